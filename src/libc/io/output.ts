import { InputError } from '../../support/errors.ts';
import type { Contents } from './disk.ts';
import { MemoryFile } from './memory-file.ts';

export type OutputStream = 'stdout' | 'stderr';
/** The bytes are the listener's only for the call. */
export type OutputListener = (stream: OutputStream, bytes: Uint8Array) => void;

const MIB = 2 ** 20;
/** What the two streams may hold together. Few programs check these writes, so passing it ends the run. */
const LIMIT = 64 * MIB;
/** Output that a listener has seen is kept only for reports, so it has no limit and the rest is dropped. */
const KEPT_WHEN_HEARD = MIB;
const MOST_UTF8_BYTES = 3;

/** A process's standard output and error. */
export class Output {
  private readonly kept: Readonly<Record<OutputStream, MemoryFile>>;
  private readonly sizes = { stdout: 0, stderr: 0 };
  private readonly room: number;

  /** @param expectedLength is that of a text with which the output will be compared. */
  constructor(
    private readonly listener?: OutputListener,
    expectedLength = 0,
  ) {
    const quota = { bytes: listener ? Infinity : LIMIT };
    this.kept = { stdout: new MemoryFile(new Uint8Array(), quota), stderr: new MemoryFile(new Uint8Array(), quota) };
    this.room = listener ? KEPT_WHEN_HEARD + MOST_UTF8_BYTES * expectedLength : Infinity;
  }

  /** A file that can only be appended to. */
  open(stream: OutputStream): Contents {
    const { sizes } = this;
    return {
      get size() {
        return sizes[stream];
      },
      read: () => new Uint8Array(),
      write: (_, data) => this.append(stream, data),
    };
  }

  text(stream: OutputStream): string {
    const file = this.kept[stream];
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(file.bytes);
    const dropped = this.sizes[stream] - file.size;
    return dropped > 0 ? `${text}\n[${dropped} more bytes are not kept]\n` : text;
  }

  private append(stream: OutputStream, data: Uint8Array): true {
    const file = this.kept[stream];
    if (!file.write(file.size, data.subarray(0, this.room - file.size))) {
      const hint = 'Print less, or use `run` without --json, which has no limit.';
      throw new InputError(`the program's output passes the limit of ${LIMIT / MIB} MiB`, undefined, hint);
    }
    this.sizes[stream] += data.length;
    this.listener?.(stream, data);
    return true;
  }
}
