// LLVM's test services. A client of the user's own stands in for ours by defining these four symbols.
import { close, open, send } from './port.ts';
import { recvN, sendN } from './streams.ts';
import { OPCODES } from './wire.ts';
import { recvWord, sendWords } from './words.ts';

/** One packet, and no reply. */
export function rpc_test_noop(): void {
  const port = open(OPCODES.noop);
  send(port, () => {});
  close(port);
}

/** Returns `value + 1`. */
export function rpc_test_increment(value: u64): u64 {
  const port = open(OPCODES.increment);
  sendWords(port, value);
  const result = recvWord(port);
  close(port);
  return result;
}

/** Takes every pair of operations in turn, each with a counter plus one. Returns 9. */
export function rpc_test_interface(endsWithSend: u32): u64 {
  // The lanes on one port must all do the same, so each ending has its own call.
  return endsWithSend ? alternate(true) : alternate(false);
}

/** Has the server send `size` bytes back into `echo`. Returns how many came. */
export function rpc_test_stream(data: Ptr<void>, size: u64, echo: Ptr<void>): u64 {
  const port = open(OPCODES.stream);
  sendN(port, data, size);
  const received = recvN(port, () => echo);
  close(port);
  return received;
}

function alternate(endsWithSend: boolean): u64 {
  const port = open(OPCODES.interface);
  let count: u64 = 0;
  sendWords(port, u64(endsWithSend));
  for (const sends of [true, false, true, false, true, true, false, false, endsWithSend]) {
    if (sends) sendWords(port, ++count);
    else count = recvWord(port);
  }
  close(port);
  return count;
}
