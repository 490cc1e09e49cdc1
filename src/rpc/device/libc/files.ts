import { addressOf, cast, copyBytes, privateVariable } from 'lanewise/device';
import { close, open, send } from '../port.ts';
import { recvN, sendN } from '../streams.ts';
import { OPCODES, PACKET_BYTES, STDERR, STDIN, STDOUT } from '../wire.ts';
import { call, resultOf, sendWords } from '../words.ts';
import { lengthOf, sendString, stringLength } from './text.ts';

/** A `FILE *`. It means something only to the host. */
export type Stream = u64;

const EOF = -1;

function writeOn(opcode: u32, data: Ptr<void>, size: u64, stream: Stream): u64 {
  const port = open(opcode);
  if (opcode === OPCODES.writeToStream) sendWords(port, stream);
  sendN(port, data, size);
  return resultOf(port);
}

/** The lanes on one port must all give one opcode, so each has its own call. */
function write(data: Ptr<void>, size: u64, stream: Stream): u64 {
  if (stream === STDOUT) return writeOn(OPCODES.writeToStdout, data, size, stream);
  if (stream === STDERR) return writeOn(OPCODES.writeToStderr, data, size, stream);
  return writeOn(OPCODES.writeToStream, data, size, stream);
}

export function fwrite(data: Ptr<void>, size: u64, count: u64, stream: Stream): u64 {
  return size === 0 ? 0 : write(data, size * count, stream) / size;
}

export function puts(text: CString): i32 {
  const length = stringLength(text);
  return writeOn(OPCODES.writeLine, cast<Ptr<u8>>(text), length, STDOUT) === length + 1 ? 0 : EOF;
}

export function fputs(text: CString, stream: Stream): i32 {
  const length = stringLength(text);
  return write(cast<Ptr<u8>>(text), length, stream) === length ? 0 : EOF;
}

export function fputc(character: i32, stream: Stream): i32 {
  const byte = privateVariable<u8>(u8(character));
  return write(addressOf(byte), 1, stream) === 1 ? byte : EOF;
}

export const putc = (character: i32, stream: Stream): i32 => fputc(character, stream);
export const putchar = (character: i32): i32 => fputc(character, STDOUT);

export function fread(data: Ptr<void>, size: u64, count: u64, stream: Stream): u64 {
  if (size === 0) return 0;
  const port = open(OPCODES.read);
  sendWords(port, size * count, stream);
  recvN(port, () => data);
  return resultOf(port) / size;
}

export function fgetc(stream: Stream): i32 {
  const byte = privateVariable<u8>(0);
  return fread(addressOf(byte), 1, 1, stream) === 1 ? byte : EOF;
}

export const getc = (stream: Stream): i32 => fgetc(stream);
export const getchar = (): i32 => fgetc(STDIN);

/** One request for the whole line, so that threads on one stream do not split each other's. */
export function fgets(line: Ptr<u8>, size: i32, stream: Stream): Ptr<u8> | null {
  const port = open(OPCODES.fgets);
  sendWords(port, size, stream);
  const received = recvN(port, () => line);
  close(port);
  return received === 0 ? null : line;
}

export function fopen(path: CString, mode: CString): Stream {
  const port = open(OPCODES.open);
  sendString(port, path);
  send(port, (packet) => {
    const length = lengthOf(mode, PACKET_BYTES - 1);
    copyBytes(packet.words, mode, length);
    cast<Ptr<u8>>(packet.words)[length] = 0;
  });
  return resultOf(port);
}

export function remove(path: CString): i32 {
  const port = open(OPCODES.remove);
  sendString(port, path);
  return i32(resultOf(port));
}

export function rename(from: CString, to: CString): i32 {
  const port = open(OPCODES.rename);
  sendString(port, from);
  sendString(port, to);
  return i32(resultOf(port));
}

export const fclose = (stream: Stream): i32 => i32(call(OPCODES.close, stream, 0, 0));
export const feof = (stream: Stream): i32 => i32(call(OPCODES.feof, stream, 0, 0));
export const ferror = (stream: Stream): i32 => i32(call(OPCODES.ferror, stream, 0, 0));
export const fflush = (stream: Stream): i32 => i32(call(OPCODES.fflush, stream, 0, 0));
export const ftell = (stream: Stream): i64 => call(OPCODES.ftell, stream, 0, 0);
export const fseek = (stream: Stream, offset: i64, whence: i32): i32 =>
  i32(call(OPCODES.fseek, stream, offset, whence));
export const ungetc = (character: i32, stream: Stream): i32 => i32(call(OPCODES.ungetc, character, stream, 0));

export function clearerr(stream: Stream): void {
  call(OPCODES.clearerr, stream, 0, 0);
}
