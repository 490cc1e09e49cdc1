// The server imports this file too, so it holds nothing but plain constants.

const LIBC = 0x63000000;

export const OPCODES = {
  noop: LIBC,
  exit: LIBC + 1,
  writeToStdout: LIBC + 2,
  writeToStderr: LIBC + 3,
  writeToStream: LIBC + 4,
  writeLine: LIBC + 5,
  read: LIBC + 6,
  fgets: LIBC + 7,
  open: LIBC + 8,
  close: LIBC + 9,
  malloc: LIBC + 10,
  free: LIBC + 11,
  hostCall: LIBC + 12,
  abort: LIBC + 13,
  feof: LIBC + 14,
  ferror: LIBC + 15,
  clearerr: LIBC + 16,
  fseek: LIBC + 17,
  ftell: LIBC + 18,
  fflush: LIBC + 19,
  ungetc: LIBC + 20,
  printfToStdout: LIBC + 21,
  printfToStderr: LIBC + 22,
  printfToStream: LIBC + 23,
  packedPrintfToStdout: LIBC + 24,
  packedPrintfToStderr: LIBC + 25,
  packedPrintfToStream: LIBC + 26,
  remove: LIBC + 27,
  rename: LIBC + 28,
  system: LIBC + 29,
  increment: LIBC + 0x8000,
  interface: LIBC + 0x8001,
  stream: LIBC + 0x8002,
  offloadHostCall: 0x6f000000,
  /** Lanewise's own. */
  collective: 0x6c000000,
};

export const PACKET_BYTES = 64;
/** The bytes of a stream that travel in its first packet, after the size. */
export const INLINE_BYTES = 56;

/** The standard streams, as the low bits of a `FILE *` name them. */
export const STDIN = 1;
export const STDOUT = 2;
export const STDERR = 3;
