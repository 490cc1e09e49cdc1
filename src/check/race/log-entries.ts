// How an access is written down in the log of shared memory.

import { MAX_LANES } from '../../sim/index.ts';
import type { Pattern } from './patterns.ts';

/** The words of an entry. One with no pattern is followed by each lane's address. */
export enum ENTRY {
  warp = 0,
  time = 1,
  tag = 2,
  maskLow = 3,
  maskHigh = 4,
  base = 5,
  stride = 6,
  pitch = 7,
  rowLanes = 8,
  bytes = 9,
  /** The parts that it touches, until its cells have been given owners. */
  unclaimedParts = 10,
  words = 11,
}

export const entryWords = (entries: Int32Array, at: number): number =>
  entries[at + ENTRY.rowLanes] === 0 ? ENTRY.words + MAX_LANES : ENTRY.words;

export const patternAt = (entries: Int32Array, at: number): Pattern => ({
  maskLow: entries[at + ENTRY.maskLow],
  maskHigh: entries[at + ENTRY.maskHigh],
  base: entries[at + ENTRY.base] >>> 0,
  stride: entries[at + ENTRY.stride],
  pitch: entries[at + ENTRY.pitch],
  rowLanes: entries[at + ENTRY.rowLanes],
  bytes: entries[at + ENTRY.bytes],
});
