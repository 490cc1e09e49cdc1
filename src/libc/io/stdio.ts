import { concatBytes } from '@noble/hashes/utils.js';
import { DEVICES } from './devices.ts';
import { type Contents, type FileError, type MemoryDisk, type Mode, parseMode } from './disk.ts';
import { MemoryFile } from './memory-file.ts';
import type { Output } from './output.ts';
import { STDERR, STDIN, STDOUT } from './streams.ts';

const EOF = -1;
const NEWLINE = 10;
/** Handles look like the addresses of `FILE`s, whose low two bits are free for the standard streams. */
const FIRST_HANDLE = 0x1000;
const HANDLE_STEP = 16;
/** How far `fgets` reads ahead in search of a line's end. */
const LINE_CHUNK = 256;
const STANDARD_STREAMS = new Map([
  ['/dev/stdin', STDIN],
  ['/dev/stdout', STDOUT],
  ['/dev/stderr', STDERR],
]);

interface OpenFile {
  readonly contents: Contents;
  readonly mode: Mode;
  position: number;
  /** What `ungetc` gave back, the next byte first. */
  pushed: number[];
  atEnd: boolean;
  failed: boolean;
}

/** C's streams, by handle. Each method is its namesake in <stdio.h>, and fails as that does on a handle that is not open. */
export class Stdio {
  /** Why the latest call to fail did so. A caller that sets `errno` clears it. */
  error?: FileError;
  /** The working directory, as a path on the disk. */
  folder = '';
  private readonly streams = new Map<number, OpenFile>();
  private nextHandle = FIRST_HANDLE;

  /** @param stdin is asked for when it is first read. */
  constructor(
    readonly disk: MemoryDisk,
    output: Output,
    private stdin: (() => Uint8Array) | undefined,
  ) {
    this.add(STDOUT, output.open('stdout'), parseMode('a') as Mode);
    this.add(STDERR, output.open('stderr'), parseMode('a') as Mode);
  }

  /** For the end of a run. */
  closeAll(): void {
    for (const handle of this.streams.keys()) this.fclose(handle);
  }

  /** What the disk calls a path that starts from the working directory. */
  onDisk(path: string): string {
    return this.folder === '' || path === '' || path.startsWith('/') ? path : `${this.folder}/${path}`;
  }

  fopen(given: string, modeText: string): number {
    const [path, mode] = [this.onDisk(given), parseMode(modeText)];
    const standard = STANDARD_STREAMS.get(path);
    if (mode && standard) return this.dup(standard, 0);
    if (mode && /[^/]\/+$/.test(path)) return this.fail(mode.creates ? 'EISDIR' : this.whyNotFolder(path), 0);
    const contents = mode && (DEVICES.get(path) ?? this.disk.open(path, mode));
    if (!mode || !contents) return this.fail(mode ? this.disk.whyNot(path, mode) : 'EINVAL', 0);
    this.nextHandle += HANDLE_STEP;
    this.add(this.nextHandle, contents, mode);
    return this.nextHandle;
  }

  /** The handle takes over the stream that `opened` stands for, or is closed if that is 0. */
  freopen(opened: number, handle: number): number {
    const key = handle & 3 || handle;
    const stream = this.streams.get(opened);
    if (key === STDIN) this.stdin = undefined;
    if (this.streams.has(key)) this.fclose(key);
    if (!stream) return 0;
    this.streams.delete(opened);
    this.streams.set(key, stream);
    return handle;
  }

  /** Makes `twin`, or a new handle if that is 0, stand for the same stream. It gives 0 if it fails. */
  dup(handle: number, twin: number): number {
    const stream = this.find(handle);
    if (!stream) return 0;
    if (twin === 0) this.nextHandle += HANDLE_STEP;
    const key = twin || this.nextHandle;
    if (key === STDIN) this.stdin = undefined;
    if (this.streams.has(key) && this.streams.get(key) !== stream) this.fclose(key);
    this.streams.set(key, stream);
    return key;
  }

  fclose(handle: number): number {
    const stream = this.find(handle);
    if (!stream) return EOF;
    this.streams.delete(handle & 3 || handle);
    if (![...this.streams.values()].includes(stream)) stream.contents.close?.();
    return 0;
  }

  /** Returns how many bytes it wrote. */
  fwrite(handle: number, data: Uint8Array): number {
    const stream = this.find(handle);
    if (!stream || data.length === 0) return 0;
    const position = stream.mode.appends ? stream.contents.size : stream.position - stream.pushed.length;
    if (!stream.mode.writes || position < 0 || !stream.contents.write(position, data)) {
      stream.failed = true;
      return this.fail(stream.mode.writes ? 'ENOSPC' : 'EBADF', 0);
    }
    stream.position = position + data.length;
    stream.pushed = [];
    return data.length;
  }

  fread(handle: number, length: number): Uint8Array {
    return this.read(handle, length, () => undefined);
  }

  /** The line without a terminator, which leaves room for one in `size`. It is empty at the end of the file. */
  fgets(handle: number, size: number): Uint8Array {
    const chunks: Uint8Array[] = [];
    for (let room = size - 1; room > 0; room -= LINE_CHUNK) {
      const chunk = this.read(handle, Math.min(room, LINE_CHUNK), (data) => data.indexOf(NEWLINE) + 1 || undefined);
      chunks.push(chunk);
      if (chunk.length < LINE_CHUNK || chunk.at(-1) === NEWLINE) break;
    }
    return concatBytes(...chunks);
  }

  ungetc(character: number, handle: number): number {
    const stream = this.find(handle);
    if (!stream?.mode.reads || character === EOF) return EOF;
    stream.pushed.unshift(character & 0xff);
    stream.atEnd = false;
    return character & 0xff;
  }

  fseek(handle: number, offset: number, whence: number): number {
    const stream = this.find(handle);
    if (!stream) return EOF;
    const position = [0, this.ftell(handle), stream.contents.size][whence] + offset;
    if (!Number.isSafeInteger(position) || position < 0) return this.fail('EINVAL', EOF);
    Object.assign(stream, { position, pushed: [], atEnd: false });
    return 0;
  }

  ftell(handle: number): number {
    const stream = this.find(handle);
    return stream ? stream.position - stream.pushed.length : EOF;
  }

  /** Nothing is buffered. */
  fflush(handle: number): number {
    return handle === 0 || this.find(handle) ? 0 : EOF;
  }

  feof(handle: number): number {
    return Number(this.find(handle)?.atEnd ?? false);
  }

  ferror(handle: number): number {
    return Number(this.find(handle)?.failed ?? true);
  }

  clearerr(handle: number): number {
    Object.assign(this.find(handle) ?? {}, { atEnd: false, failed: false });
    return 0;
  }

  remove(given: string): number {
    const path = this.onDisk(given);
    if (this.disk.remove(path)) return 0;
    const error = this.disk.whyNot(path);
    return this.fail(error === 'EISDIR' ? 'ENOTEMPTY' : error, EOF);
  }

  rename(from: string, to: string): number {
    const path = this.onDisk(from);
    return this.disk.rename(path, this.onDisk(to)) ? 0 : this.fail(this.disk.whyNot(path), EOF);
  }

  mkdir(given: string): number {
    const path = this.onDisk(given);
    return this.disk.mkdir(path) ? 0 : this.fail(this.disk.whyNot(path, { exclusive: true }), EOF);
  }

  /** A path that ends in a slash can only name a folder, and a folder cannot be opened. */
  private whyNotFolder(given: string): FileError {
    const path = given.replace(/\/+$/, '');
    const error = this.disk.whyNot(path);
    return error !== 'EISDIR' && this.disk.whyNot(path, { exclusive: true }) === 'EEXIST' ? 'ENOTDIR' : error;
  }

  /** @param stop may say how many of the bytes are enough. */
  private read(handle: number, length: number, stop: (data: Uint8Array) => number | undefined): Uint8Array {
    const stream = this.find(handle);
    if (stream && !stream.mode.reads) stream.failed = this.fail('EBADF', true);
    if (!stream?.mode.reads || stream.atEnd) return new Uint8Array();
    const pushed = Uint8Array.from(stream.pushed.slice(0, length));
    const available = concatBytes(pushed, stream.contents.read(stream.position, length - pushed.length));
    const enough = stop(available);
    const data = available.subarray(0, enough);
    stream.position += data.length - stream.pushed.splice(0, data.length).length;
    stream.atEnd = enough === undefined && data.length < length;
    return data;
  }

  private find(handle: number): OpenFile | undefined {
    const key = handle & 3 || handle;
    if (key === STDIN && this.stdin) {
      this.add(STDIN, new MemoryFile(this.stdin(), { bytes: 0 }), parseMode('r') as Mode);
      this.stdin = undefined;
    }
    return this.streams.get(key) ?? this.fail('EBADF', undefined);
  }

  private fail<Value>(error: FileError, result: Value): Value {
    this.error = error;
    return result;
  }

  private add(handle: number, contents: Contents, mode: Mode): void {
    const position = mode.appends && !mode.reads ? contents.size : 0;
    this.streams.set(handle, { contents, mode, position, pushed: [], atEnd: false, failed: false });
  }
}
