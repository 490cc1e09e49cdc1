// The module `lanewise/rpc`.
export type { Packet } from './client.ts';
export { rpc_test_increment, rpc_test_interface, rpc_test_noop, rpc_test_stream } from './exchanges.ts';
export * from './libc/files.ts';
export * from './libc/process.ts';
export { fprintf, printf } from './libc/variadic.ts';
export { close, open, type Port, recv, recvAndSend, send, sendAndRecv } from './port.ts';
export { recvN, recvValue, sendN, sendValue } from './streams.ts';
export { OPCODES, STDERR as stderr, STDIN as stdin, STDOUT as stdout } from './wire.ts';
export { recvWord, sendWords } from './words.ts';
