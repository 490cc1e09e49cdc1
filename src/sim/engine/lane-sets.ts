import { lanesOf, type Mask } from '../../support/masks.ts';

/** One set of lanes in each of its forms. It never changes. */
export interface LaneSet {
  /** Lanes 0 to 31 and 32 to 63, as signed words. */
  readonly low: number;
  readonly high: number;
  readonly mask: Mask;
  readonly lanes: readonly number[];
}

const CACHE_BITS = 8;
const recent: LaneSet[] = Array(2 ** CACHE_BITS).fill({ low: 0, high: 0, mask: 0n, lanes: [] });

/** Making a bigint and a list takes longer than most basic blocks, and a program has few masks, so they are cached. */
export function laneSetOf(low: number, high: number): LaneSet {
  const slot = Math.imul(low ^ Math.imul(high, 31), 0x9e3779b1) >>> (32 - CACHE_BITS);
  if (recent[slot].low !== low || recent[slot].high !== high) {
    const mask = (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
    recent[slot] = { low, high, mask, lanes: lanesOf(mask) };
  }
  return recent[slot];
}
