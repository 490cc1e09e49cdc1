import type { OutputListener, OutputStream } from '../../libc/io/output.ts';

const CAPACITY = 2 ** 18;
/** The counts of entries, which wrap. */
const [WRITTEN, READ] = [0, 1];
const HEADER_BYTES = 8;
const STDERR_BIT = 0x100;

/**
 * Carries a program's output between two threads, in order and in bounded memory, with no message for each write. An
 * entry is a byte and the stream that it belongs to.
 */
export class OutputRing {
  private readonly counts: Int32Array;
  private readonly entries: Uint16Array;

  constructor(readonly buffer = new SharedArrayBuffer(HEADER_BYTES + 2 * CAPACITY)) {
    this.counts = new Int32Array(buffer, 0, 2);
    this.entries = new Uint16Array(buffer, HEADER_BYTES);
  }

  /** @param onFull should make the other thread `drain`, which this one then waits for. */
  write(stream: OutputStream, bytes: Uint8Array, onFull: () => void): void {
    const { counts, entries } = this;
    const tag = stream === 'stderr' ? STDERR_BIT : 0;
    for (let done = 0; done < bytes.length; ) {
      const [written, read] = [counts[WRITTEN], Atomics.load(counts, READ)];
      const length = Math.min(bytes.length - done, CAPACITY - ((written - read) | 0));
      for (let i = 0; i < length; i++) entries[(written + i) & (CAPACITY - 1)] = bytes[done++] | tag;
      Atomics.add(counts, WRITTEN, length);
      if (length > 0) continue;
      onFull();
      Atomics.wait(counts, READ, read);
    }
  }

  drain(listener: OutputListener): void {
    const { counts, entries } = this;
    const read = counts[READ];
    const bytes = new Uint8Array((Atomics.load(counts, WRITTEN) - read) | 0);
    const entryAt = (i: number): number => entries[(read + i) & (CAPACITY - 1)];
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      const tag = entryAt(start) & STDERR_BIT;
      for (; end < bytes.length && (entryAt(end) & STDERR_BIT) === tag; end++) bytes[end] = entryAt(end);
      listener(tag ? 'stderr' : 'stdout', bytes.subarray(start, end));
    }
    Atomics.add(counts, READ, bytes.length);
    Atomics.notify(counts, READ);
  }
}
