import { concatBytes } from '@noble/hashes/utils.js';
import { OPCODES, STDERR, STDOUT } from '../device/wire.ts';
import type { Handler, Handlers } from '../host/server.ts';
import { decode, int, recvHandles, recvStrings, recvWords, sendWords } from './words.ts';

const NEWLINE = Uint8Array.of(10);
const TERMINATOR = Uint8Array.of(0);

/** @param handle is sent by each lane, if there is none. */
const write = (handle?: number, ending: Uint8Array = new Uint8Array()): Handler =>
  function* (port) {
    const handles = handle ? port.lanes.map(() => handle) : yield* recvHandles(port);
    const data = yield* port.recvN();
    const calls = data.map((bytes, place): [number, Uint8Array] => [handles[place], concatBytes(bytes, ending)]);
    yield* sendWords(port, port.server.ask('stdio', 'fwrite', calls));
  };

const query = (method: 'fclose' | 'feof' | 'ferror' | 'clearerr' | 'ftell' | 'fflush'): Handler =>
  function* (port) {
    const calls = (yield* recvHandles(port)).map((handle): [number] => [handle]);
    yield* sendWords(port, port.server.ask('stdio', method, calls));
  };

export const FILE_HANDLERS: Handlers = {
  [OPCODES.writeToStdout]: write(STDOUT),
  [OPCODES.writeToStderr]: write(STDERR),
  [OPCODES.writeToStream]: write(),
  [OPCODES.writeLine]: write(STDOUT, NEWLINE),
  [OPCODES.close]: query('fclose'),
  [OPCODES.feof]: query('feof'),
  [OPCODES.ferror]: query('ferror'),
  [OPCODES.clearerr]: query('clearerr'),
  [OPCODES.ftell]: query('ftell'),
  [OPCODES.fflush]: query('fflush'),

  *[OPCODES.read](port) {
    const calls = (yield* recvWords(port)).map(([size, handle]): [number, number] => [Number(handle), Number(size)]);
    const data = port.server.ask('stdio', 'fread', calls);
    const counts = data.map(({ length }) => length);
    yield* port.sendN(data);
    yield* sendWords(port, counts);
  },

  *[OPCODES.fgets](port) {
    const calls = (yield* recvWords(port)).map(([size, handle]): [number, number] => [Number(handle), int(size)]);
    const lines = port.server.ask('stdio', 'fgets', calls);
    // With room for the terminator alone, nothing is read and that is no failure.
    yield* port.sendN(
      lines.map((line, i) => (line.length > 0 || calls[i][1] === 1 ? concatBytes(line, TERMINATOR) : line)),
    );
  },

  *[OPCODES.open](port) {
    const paths = yield* recvStrings(port);
    const modes = (yield* recvWords(port)).map(({ buffer }) => decode(new Uint8Array(buffer)));
    const calls = paths.map((path, place): [string, string] => [path, modes[place]]);
    yield* sendWords(port, port.server.ask('stdio', 'fopen', calls));
  },

  *[OPCODES.fseek](port) {
    const calls = (yield* recvWords(port)).map(([handle, offset, whence]): [number, number, number] => [
      Number(handle),
      Number(BigInt.asIntN(64, offset)),
      int(whence),
    ]);
    yield* sendWords(port, port.server.ask('stdio', 'fseek', calls));
  },

  *[OPCODES.ungetc](port) {
    const calls = (yield* recvWords(port)).map(([byte, handle]): [number, number] => [int(byte), Number(handle)]);
    yield* sendWords(port, port.server.ask('stdio', 'ungetc', calls));
  },

  *[OPCODES.remove](port) {
    const calls = (yield* recvStrings(port)).map((path): [string] => [path]);
    yield* sendWords(port, port.server.ask('stdio', 'remove', calls));
  },

  *[OPCODES.rename](port) {
    const [from, to] = [yield* recvStrings(port), yield* recvStrings(port)];
    const calls = from.map((path, place): [string, string] => [path, to[place]]);
    yield* sendWords(port, port.server.ask('stdio', 'rename', calls));
  },
};
