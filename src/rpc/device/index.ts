// The module `lanewise/rpc`.
export type { Packet } from './client.ts';
export * from './exchanges.ts';
export { close, open, type Port, recv, recvAndSend, send, sendAndRecv } from './port.ts';
export { recvN, recvValue, sendN, sendValue } from './streams.ts';
export { OPCODES } from './wire.ts';
export { recvWord, sendWords } from './words.ts';
