/* <stdio.h> for host code. The streams and files are those that the device reaches over RPC. */
import { concatBytes } from '@noble/hashes/utils.js';
import type { HostCall } from '../call.ts';
import type { Stdio } from '../io/stdio.ts';
import { STDIN, STDOUT } from '../io/streams.ts';
import { type DeclaredFunction, type DeclaredFunctions, declare } from '../signature.ts';
import { setErrno } from './errno.ts';

export const EOF = -1;
export const TERMINATOR = Uint8Array.of(0);
const NEWLINE = Uint8Array.of(10);

/** Uses the streams, and sets errno if that fails. */
function withStdio<Result>(call: HostCall, use: (stdio: Stdio) => Result): Result {
  const { stdio } = call.libc.invocation;
  stdio.error = undefined;
  const result = use(stdio);
  if (stdio.error) setErrno(call, stdio.error);
  return result;
}

/** The same for a call whose result depends on the files. */
export function withInput<Result>(call: HostCall, use: (stdio: Stdio) => Result): Result {
  call.libc.inputsRead++;
  return withStdio(call, use);
}

/** A null stream crashes a real program. */
export function handleOf(call: HostCall, stream: bigint): number {
  const hint = 'Check what fopen returns. The program sees only the files that it is given.';
  return Number(stream) || call.fail('out-of-bounds', `The host calls ${call.name} with a null stream.`, hint);
}

export function put(call: HostCall, stream: bigint, bytes: Uint8Array | undefined): number {
  const handle = handleOf(call, stream);
  return bytes && withStdio(call, (stdio) => stdio.fwrite(handle, bytes)) === bytes.length ? bytes.length : EOF;
}

function fopen(call: HostCall, pathAt: bigint, modeAt: bigint): number {
  const [path, mode] = [call.text(pathAt), call.text(modeAt)];
  const handle = withInput(call, (stdio) => stdio.fopen(path, mode));
  if (call.libc.invocation.stdio.error === 'ENOENT') warnIfOutside(call, path);
  return handle;
}

/** For a call that has just failed. The program's own message would only say that the file is missing. */
export function warnIfOutside(call: HostCall, given: string): void {
  const { stdio } = call.libc.invocation;
  const path = stdio.onDisk(given);
  if (stdio.disk.reaches(path)) return;
  const folder = call.name.endsWith('open') ? path.replace(/\/?[^/]*$/, '') || '.' : path;
  const hint = `Grant a folder with \`--allow-dir ${folder}\`, or give the file under \`files\` in a scenario.`;
  const what = `${call.name.replace('__lanewise_', '')}(${JSON.stringify(given)})`;
  call.warn('protocol', `${what} fails: the path is outside what the program can see.`, hint);
}

const query = (result: 'int' | 'long', method: 'fclose' | 'feof' | 'ferror' | 'clearerr' | 'ftell'): DeclaredFunction =>
  declare(result, ['pointer'], (call, stream) => withInput(call, (stdio) => stdio[method](handleOf(call, stream))));

const putByte = (call: HostCall, byte: number, stream: bigint): number =>
  put(call, stream, Uint8Array.of(byte)) === EOF ? EOF : byte & 0xff;
const getByte = (call: HostCall, stream: bigint): number =>
  withInput(call, (stdio) => stdio.fread(handleOf(call, stream), 1)[0] ?? EOF);

const fputc = declare('int', ['int', 'pointer'], putByte);
const fgetc = declare('int', ['pointer'], getByte);
const fseek = declare('int', ['pointer', 'long', 'int'], (call, stream, offset, whence) =>
  withInput(call, (stdio) => stdio.fseek(handleOf(call, stream), Number(offset), whence)),
);

export const STDIO: DeclaredFunctions = {
  fopen: declare('pointer', ['pointer', 'pointer'], fopen),
  freopen: declare('pointer', ['pointer', 'pointer', 'pointer'], (call, path, mode, stream) => {
    if (path === 0n) call.refuse('freopen with no path is not supported');
    const opened = fopen(call, path, mode);
    return withStdio(call, (stdio) => stdio.freopen(opened, handleOf(call, stream)));
  }),
  __lanewise_dup: declare('pointer', ['pointer', 'pointer'], (call, stream, twin) =>
    withInput(call, (stdio) => stdio.dup(Number(stream), Number(twin))),
  ),
  fclose: query('int', 'fclose'),
  feof: query('int', 'feof'),
  ferror: query('int', 'ferror'),
  clearerr: query('int', 'clearerr'),
  ftell: query('long', 'ftell'),
  ftello: query('long', 'ftell'),
  fseek,
  fseeko: fseek,
  rewind: declare('void', ['pointer'], (call, stream) => {
    withInput(call, (stdio) => [stdio.fseek(handleOf(call, stream), 0, 0), stdio.clearerr(Number(stream))]);
  }),
  fflush: declare('int', ['pointer'], (call, stream) => withStdio(call, (stdio) => stdio.fflush(Number(stream)))),
  remove: declare('int', ['pointer'], (call, path) => withInput(call, (stdio) => stdio.remove(call.text(path)))),
  rename: declare('int', ['pointer', 'pointer'], (call, from, to) =>
    withInput(call, (stdio) => stdio.rename(call.text(from), call.text(to))),
  ),
  mkdir: declare('int', ['pointer', 'int'], (call, path) => withInput(call, (stdio) => stdio.mkdir(call.text(path)))),

  fputc,
  putc: fputc,
  putchar: declare('int', ['int'], (call, byte) => putByte(call, byte, BigInt(STDOUT))),
  fputs: declare('int', ['pointer', 'pointer'], (call, text, stream) =>
    put(call, stream, call.string(text)) === EOF ? EOF : 1,
  ),
  puts: declare('int', ['pointer'], (call, text) => put(call, BigInt(STDOUT), concatBytes(call.string(text), NEWLINE))),
  fwrite: declare('size', ['pointer', 'size', 'size', 'pointer'], (call, data, size, count, stream) =>
    size > 0n && put(call, stream, call.read(data, Number(size * count))) !== EOF ? count : 0,
  ),

  fgetc,
  getc: fgetc,
  getchar: declare('int', [], (call) => getByte(call, BigInt(STDIN))),
  ungetc: declare('int', ['int', 'pointer'], (call, byte, stream) =>
    withInput(call, (stdio) => stdio.ungetc(byte, handleOf(call, stream))),
  ),
  fgets: declare('pointer', ['pointer', 'int', 'pointer'], (call, buffer, size, stream) => {
    const line = withInput(call, (stdio) => stdio.fgets(handleOf(call, stream), size));
    if (line.length === 0 && size !== 1) return 0;
    call.write(buffer, concatBytes(line, TERMINATOR));
    return buffer;
  }),
  fread: declare('size', ['pointer', 'size', 'size', 'pointer'], (call, buffer, size, count, stream) => {
    const data = withInput(call, (stdio) => stdio.fread(handleOf(call, stream), Number(size * count)));
    call.write(buffer, data);
    return size > 0n ? BigInt(data.length) / size : 0;
  }),
};
