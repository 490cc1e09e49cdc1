import { cast } from 'lanewise/device';
import { close, open, type Port, recv, send } from './port.ts';

/** Sends one packet that begins with these integers or pointers. */
export function sendWords(port: Port, ...words: unknown[]): void {
  send(port, (packet) => {
    let index = 0;
    for (const word of words) packet.words[index++] = cast<u64>(word);
  });
}

/** Receives one packet, and returns its first word. */
export function recvWord(port: Port): u64 {
  let word: u64 = 0;
  recv(port, (packet) => {
    word = packet.words[0];
  });
  return word;
}

/** Receives a request's last packet and closes the port. */
export function resultOf(port: Port): u64 {
  const result = recvWord(port);
  close(port);
  return result;
}

/** A request of one packet each way. */
export function call(opcode: u32, first: u64, second: u64, third: u64): u64 {
  const port = open(opcode);
  sendWords(port, first, second, third);
  return resultOf(port);
}
