import type { Port } from '../host/port.ts';
import type { Steps } from '../host/steps.ts';

/** A copy of each lane's packet. */
export function* recvWords(port: Port): Steps<BigUint64Array[]> {
  const packets: BigUint64Array[] = [];
  yield* port.recv((words) => packets.push(words.slice()));
  return packets;
}

/** Gives each lane its result in the first word. A negative one is sign-extended. */
export function sendWords(port: Port, results: readonly (bigint | number)[]): Steps {
  return port.send((words, place) => {
    words[0] = BigInt(results[place]);
  });
}
