import type { Contents } from './disk.ts';

/** Writing to it does nothing. */
const source = (size: number, byteAt: (position: number) => number): Contents => ({
  size,
  read: (position, length) => Uint8Array.from({ length: size && length }, (_, i) => byteAt(position + i)),
  write: () => true,
});

/** A run must repeat, so the bytes are a hash of their position: the finaliser of MurmurHash3. */
function randomByte(position: number): number {
  const first = Math.imul(position + 1, 0x9e3779b9);
  const second = Math.imul(first ^ (first >>> 16), 0x85ebca6b);
  return Math.imul(second ^ (second >>> 13), 0xc2b2ae35) >>> 24;
}

const ENDLESS = 2 ** 52;

/** The files under /dev that are not a standard stream. */
export const DEVICES: ReadonlyMap<string, Contents> = new Map([
  ['/dev/null', source(0, () => 0)],
  ['/dev/zero', source(ENDLESS, () => 0)],
  ['/dev/random', source(ENDLESS, randomByte)],
  ['/dev/urandom', source(ENDLESS, randomByte)],
]);
