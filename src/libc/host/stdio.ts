import { concatBytes } from '@noble/hashes/utils.js';
import { type HostCall, type HostFunction, type HostFunctions, int, long } from '../call.ts';
import { parseFormat } from '../io/conversions.ts';
import { render, stringArguments } from '../io/format.ts';
import type { Stdio } from '../io/stdio.ts';
import { STDIN, STDOUT } from '../io/streams.ts';
import { ERRNO, setErrno } from './numbers.ts';
import { type Scan, scan } from './scan.ts';

const EOF = -1;
const SEEK_CUR = 1;
const TERMINATOR = Uint8Array.of(0);
const NEWLINE = Uint8Array.of(10);
/** How far `fscanf` reads ahead at first, and how much of that must be left for a field to be known whole. */
const WINDOW = { bytes: 512, margin: 64 };

const stdioOf = (call: HostCall): Stdio => call.libc.invocation.stdio;

/** A null stream crashes a real program. */
function handleOf(call: HostCall, stream: bigint): number {
  const hint = 'Check what fopen returns. The program sees only the files that it is given.';
  return Number(stream) || call.fail('out-of-bounds', `The host calls ${call.name} with a null stream.`, hint);
}

/** Each variadic argument of host code takes eight bytes. */
function formatted(call: HostCall, formatAt: bigint, args: bigint): Uint8Array | undefined {
  const format = parseFormat(call.string(formatAt));
  const values = format.slots.map(({ size }, i) => call.load(args + BigInt(8 * i), size));
  const strings = stringArguments(format, values).map(({ address, limit }) => call.string(address, limit));
  return render(format, values, strings);
}

function put(call: HostCall, stream: bigint, bytes: Uint8Array | undefined): number {
  return bytes && stdioOf(call).fwrite(handleOf(call, stream), bytes) === bytes.length ? bytes.length : EOF;
}

function snprintf(call: HostCall, buffer: bigint, size: bigint, format: bigint, args: bigint): number {
  const bytes = formatted(call, format, args);
  if (bytes && size > 0n) call.write(buffer, concatBytes(bytes.subarray(0, Number(size) - 1), TERMINATOR));
  return bytes?.length ?? EOF;
}

function assign(call: HostCall, { values, count }: Scan, args: bigint): number {
  for (const [i, bytes] of values.entries()) call.write(call.load(args + BigInt(8 * i)), bytes);
  return count;
}

function fscanf(call: HostCall, stream: bigint, formatAt: bigint, args: bigint): number {
  const [stdio, handle, format] = [stdioOf(call), handleOf(call, stream), call.string(formatAt)];
  for (let size = WINDOW.bytes; ; size *= 4) {
    const input = stdio.fread(handle, size);
    const result = scan(input, format);
    const isSettled = input.length < size || result.consumed + WINDOW.margin < size;
    if (isSettled && result.reachedEnd) return assign(call, result, args);
    stdio.fseek(handle, (isSettled ? result.consumed : 0) - input.length, SEEK_CUR);
    if (isSettled) return assign(call, result, args);
  }
}

function fopen(call: HostCall, pathAt: bigint, modeAt: bigint): number {
  const path = call.text(pathAt);
  const handle = stdioOf(call).fopen(path, call.text(modeAt));
  if (handle !== 0) return handle;
  setErrno(call, ERRNO.noEntry);
  if (!call.libc.invocation.hasDisk) {
    const hint = 'Grant a folder with --allow-dir, or give the file under `files` in a scenario.';
    call.warn('protocol', `fopen(${JSON.stringify(path)}) fails: the program sees none of the real disk.`, hint);
  }
  return 0;
}

const FORMATTED: HostFunctions = {
  printf: (call, format, args) => put(call, BigInt(STDOUT), formatted(call, format, args)),
  fprintf: (call, stream, format, args) => put(call, stream, formatted(call, format, args)),
  sprintf: (call, buffer, format, args) => snprintf(call, buffer, 2n ** 32n, format, args),
  snprintf,
  scanf: (call, format, args) => fscanf(call, BigInt(STDIN), format, args),
  fscanf,
  sscanf: (call, text, format, args) => assign(call, scan(call.string(text), call.string(format)), args),
};

/** An x86-64 `va_list` holds the address of the next argument in its second word. */
function withList(fn: HostFunction): HostFunction {
  const listed: HostFunction = (call, ...args) => fn(call, ...args.slice(0, -1), call.load(args[args.length - 1] + 8n));
  // The length is all that tells the parameters of a function that is only called through a pointer.
  return Object.defineProperty(listed, 'length', { value: fn.length });
}

const query =
  (method: 'fclose' | 'feof' | 'ferror' | 'clearerr' | 'ftell'): HostFunction =>
  (call, stream) =>
    stdioOf(call)[method](handleOf(call, stream));

const fputc: HostFunction = (call, byte, stream) =>
  put(call, stream, Uint8Array.of(int(byte))) === EOF ? EOF : byte & 0xffn;
const fgetc: HostFunction = (call, stream) => stdioOf(call).fread(handleOf(call, stream), 1)[0] ?? EOF;
const fseek: HostFunction = (call, stream, offset, whence) =>
  stdioOf(call).fseek(handleOf(call, stream), long(offset), int(whence));

/** The streams and files are those that the device reaches over RPC. */
export const STDIO: HostFunctions = {
  ...FORMATTED,
  ...Object.fromEntries(Object.entries(FORMATTED).map(([name, fn]) => [`v${name}`, withList(fn)])),
  fopen,
  fclose: query('fclose'),
  feof: query('feof'),
  ferror: query('ferror'),
  clearerr: query('clearerr'),
  ftell: query('ftell'),
  ftello: query('ftell'),
  fseek,
  fseeko: fseek,
  rewind: (call, stream) => fseek(call, stream, 0n, 0n),
  fflush: (call, stream) => stdioOf(call).fflush(Number(stream)),
  remove: (call, path) => stdioOf(call).remove(call.text(path)),
  rename: (call, from, to) => stdioOf(call).rename(call.text(from), call.text(to)),

  fputc,
  putc: fputc,
  putchar: (call, byte) => fputc(call, byte, BigInt(STDOUT)),
  fputs: (call, text, stream) => put(call, stream, call.string(text)),
  puts: (call, text) => put(call, BigInt(STDOUT), concatBytes(call.string(text), NEWLINE)),
  fwrite: (call, data, size, count, stream) =>
    size > 0n && put(call, stream, call.read(data, Number(size * count))) !== EOF ? count : 0,

  fgetc,
  getc: fgetc,
  getchar: (call) => fgetc(call, BigInt(STDIN)),
  ungetc: (call, byte, stream) => stdioOf(call).ungetc(int(byte), handleOf(call, stream)),
  fgets(call, buffer, size, stream) {
    const line = stdioOf(call).fgets(handleOf(call, stream), int(size));
    if (line.length === 0 && size !== 1n) return 0;
    call.write(buffer, concatBytes(line, TERMINATOR));
    return buffer;
  },
  fread(call, buffer, size, count, stream) {
    const data = stdioOf(call).fread(handleOf(call, stream), Number(size * count));
    call.write(buffer, data);
    return size > 0n ? BigInt(data.length) / size : 0;
  },
};
