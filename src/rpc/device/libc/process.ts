import { cast, exitThread } from 'lanewise/device';
import { close, open, sendAndRecv, waitForPackets } from '../port.ts';
import { sendN } from '../streams.ts';
import { OPCODES } from '../wire.ts';
import { call, resultOf, sendWords } from '../words.ts';
import { sendString } from './text.ts';

export const malloc = (size: u64): Ptr<void> => cast<Ptr<void>>(call(OPCODES.malloc, size, 0, 0));

export function free(block: Ptr<void>): void {
  const port = open(OPCODES.free);
  sendWords(port, block);
  // There is no reply, but once the port is back the block is gone, and any later use of it is caught.
  waitForPackets(port);
  close(port);
}

function end(opcode: u32, status: i32): void {
  const port = open(opcode);
  sendAndRecv(
    port,
    () => {},
    () => {},
  );
  sendWords(port, status);
  close(port);
  exitThread();
}

export function exit(status: i32): void {
  end(OPCODES.exit, status);
}

export function abort(): void {
  end(OPCODES.abort, 0);
}

export function system(command: CString): i32 {
  const port = open(OPCODES.system);
  sendString(port, command);
  return i32(resultOf(port));
}

/** Calls one of the `hostFunctions` of a handler module with a copy of the data. */
export function rpc_host_call(address: u64, data: Ptr<void>, size: u64): u64 {
  const port = open(OPCODES.hostCall);
  sendN(port, data, size);
  sendWords(port, address);
  return resultOf(port);
}
