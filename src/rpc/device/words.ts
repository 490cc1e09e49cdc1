import { cast } from 'lanewise/device';
import { type Port, recv, send } from './port.ts';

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
