import { untilZero } from '../../libc/io/conversions.ts';
import type { Port } from '../host/port.ts';
import type { ServerCode } from '../host/steps.ts';

/** A copy of each lane's packet. */
export function* recvWords(port: Port): ServerCode<BigUint64Array[]> {
  const packets: BigUint64Array[] = [];
  yield* port.recv((words) => packets.push(words.slice()));
  return packets;
}

/** Gives each lane its result in the first word. A negative one is sign-extended. */
export function sendWords(port: Port, results: readonly (bigint | number)[]): ServerCode {
  return port.send((words, place) => {
    words[0] = BigInt(results[place]);
  });
}

/** Each lane's stream, from the first word of a packet. */
export function* recvHandles(port: Port): ServerCode<number[]> {
  return (yield* recvWords(port)).map(([handle]) => Number(handle));
}

export function* recvStrings(port: Port): ServerCode<string[]> {
  return (yield* port.recvN()).map(decode);
}

export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(untilZero(bytes));

/** A C `int` in a word, whether or not the client extended its sign. */
export const int = (word: bigint): number => Number(BigInt.asIntN(32, word));
