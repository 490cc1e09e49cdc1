import { ballot, cast, TARGET } from 'lanewise/device';
import { close, open, recv } from '../port.ts';
import { sendN } from '../streams.ts';
import { OPCODES, STDERR, STDOUT } from '../wire.ts';
import { recvWord, sendWords } from '../words.ts';
import type { Stream } from './files.ts';
import { lengthOf, sendString } from './text.ts';

/** From an opcode to its twin for AMDGPU, where variadic arguments have no padding. */
const PACKED = OPCODES.packedPrintfToStdout - OPCODES.printfToStdout;

/** The server parses the format, and asks for as many bytes of arguments as it names and then for each string. */
function printOn(opcode: u32, stream: Stream, format: CString, args: Ptr<void>): i32 {
  const port = open(TARGET === 'amdgcn' ? opcode + PACKED : opcode);
  if (opcode === OPCODES.printfToStream) sendWords(port, stream);
  sendString(port, format);
  sendN(port, args, recvWord(port));
  let result: i32 = 0;
  let text: Ptr<u8> | null = null;
  let limit: u64 = 0;
  for (;;) {
    recv(port, (packet) => {
      result = i32(packet.words[0]);
      text = cast<Ptr<u8>>(packet.words[1]);
      limit = packet.words[2];
    });
    if (ballot(port.mask, text !== null) === 0) break;
    const length: u64 = text === null ? 0 : Math.min(lengthOf(text, limit) + 1, limit);
    sendN(port, cast<Ptr<u8>>(text), length);
  }
  close(port);
  return result;
}

export function vfprintf(stream: Stream, format: CString, args: Ptr<void>): i32 {
  if (stream === STDOUT) return printOn(OPCODES.printfToStdout, stream, format, args);
  if (stream === STDERR) return printOn(OPCODES.printfToStderr, stream, format, args);
  return printOn(OPCODES.printfToStream, stream, format, args);
}

export const vprintf = (format: CString, args: Ptr<void>): i32 => printOn(OPCODES.printfToStdout, STDOUT, format, args);
