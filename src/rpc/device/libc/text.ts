import { cast } from 'lanewise/device';
import type { Port } from '../port.ts';
import { sendN } from '../streams.ts';

/** `strnlen`. */
export function lengthOf(text: CString, limit: u64): u64 {
  let length: u64 = 0;
  while (length < limit && cast<Ptr<u8>>(text)[length] !== 0) length++;
  return length;
}

export const stringLength = (text: CString): u64 => lengthOf(text, u64(-1));

/** With its terminator. */
export function sendString(port: Port, text: CString): void {
  sendN(port, cast<Ptr<u8>>(text), stringLength(text) + 1);
}
