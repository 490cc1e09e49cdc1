import { argumentOffsets, type Format, parseFormat, readArguments } from '../../libc/io/conversions.ts';
import { render, type StringArgument, stringArguments } from '../../libc/io/format.ts';
import { OPCODES, STDERR, STDOUT } from '../device/wire.ts';
import type { Port } from '../host/port.ts';
import type { Handler, Handlers } from '../host/server.ts';
import type { ServerCode } from '../host/steps.ts';
import { recvHandles, sendWords } from './words.ts';

/** @param handle is sent by each lane, if there is none. */
const printf = (packed: boolean, handle?: number): Handler =>
  function* (port) {
    const handles = handle ? port.lanes.map(() => handle) : yield* recvHandles(port);
    const formats = parseAll(yield* port.recvN());
    const sizes = formats.map((format) => argumentOffsets(format, packed).at(-1) as number);
    yield* sendWords(port, sizes);
    const values = (yield* port.recvN()).map((bytes, place) => readArguments(formats[place], bytes, packed));
    const wanted = formats.map((format, place) => stringArguments(format, values[place]));
    const strings = yield* fetchStrings(port, wanted);

    const texts = formats.map((format, place) => render(format, values[place], strings[place]));
    const calls = texts.map((text, place): [number, Uint8Array] => [handles[place], text ?? new Uint8Array()]);
    const written = port.server.ask('stdio', 'fwrite', calls);
    yield* port.send((words, place) => {
      words[0] = written[place] === texts[place]?.length ? BigInt(written[place]) : -1n;
      words[1] = 0n;
    });
  };

/** The lanes of a warp nearly always give the same format. */
function parseAll(texts: readonly Uint8Array[]): Format[] {
  const [first = new Uint8Array()] = texts;
  const shared = parseFormat(first);
  const isSame = (text: Uint8Array): boolean =>
    text.length === first.length && text.every((byte, i) => byte === first[i]);
  return texts.map((text) => (isSame(text) ? shared : parseFormat(text)));
}

/** Asks each lane for its strings, last to first. The third word, which LLVM's client ignores, is the precision. */
function* fetchStrings(port: Port, wanted: StringArgument[][]): ServerCode<Uint8Array[][]> {
  const strings = wanted.map((): Uint8Array[] => []);
  while (wanted.some(({ length }) => length > 0)) {
    const asked = wanted.map((rest) => rest.pop());
    yield* port.send((words, place) => {
      words[1] = asked[place]?.address ?? 0n;
      words[2] = BigInt(asked[place]?.limit ?? -1);
    });
    for (const [place, bytes] of (yield* port.recvN()).entries()) if (asked[place]) strings[place].unshift(bytes);
  }
  return strings;
}

export const PRINTF_HANDLERS: Handlers = {
  [OPCODES.printfToStdout]: printf(false, STDOUT),
  [OPCODES.printfToStderr]: printf(false, STDERR),
  [OPCODES.printfToStream]: printf(false),
  [OPCODES.packedPrintfToStdout]: printf(true, STDOUT),
  [OPCODES.packedPrintfToStderr]: printf(true, STDERR),
  [OPCODES.packedPrintfToStream]: printf(true),
};
