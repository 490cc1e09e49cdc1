/** A set of lanes: bit i is lane i. */
export type Mask = bigint;

export const laneBit = (lane: number): Mask => 1n << BigInt(lane);
export const firstLanes = (count: number): Mask => laneBit(count) - 1n;
export const hasLane = (mask: Mask, lane: number): boolean => (mask & laneBit(lane)) !== 0n;

/** Most masks are the one that was asked about last, and a program has few others. */
let recent = { mask: 0n, lanes: [] as readonly number[] };
const known = new Map<Mask, typeof recent>();
const MAX_KNOWN = 1024;

/** Ascending. */
export function lanesOf(mask: Mask): readonly number[] {
  if (mask !== recent.mask) recent = known.get(mask) ?? remember(mask);
  return recent.lanes;
}

function remember(mask: Mask): typeof recent {
  const lanes: number[] = [];
  for (let base = 0, rest = mask; rest !== 0n; base += 32, rest >>= 32n) {
    for (let bits = Number(rest & 0xffffffffn) | 0; bits !== 0; bits &= bits - 1) {
      lanes.push(base + 31 - Math.clz32(bits & -bits));
    }
  }
  const entry = { mask, lanes };
  if (known.size === MAX_KNOWN) known.clear();
  known.set(mask, entry);
  return entry;
}

export function maskOf(lanes: readonly number[]): Mask {
  let low = 0;
  let high = 0;
  for (const lane of lanes) {
    if (lane < 32) low |= 1 << lane;
    else high |= 1 << lane;
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

const MAX_RANGES = 8;

/** "0-3, 8, 10-11". The numbers must ascend. */
export function formatRanges(numbers: readonly number[]): string {
  const starts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
  const ends = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
  const ranges = starts.map((start, i) => (start === ends[i] ? `${start}` : `${start}-${ends[i]}`));
  if (ranges.length <= MAX_RANGES) return ranges.join(', ');
  return `${ranges.slice(0, MAX_RANGES - 2).join(', ')}, ..., ${ranges.at(-1)}`;
}

/** "lane 3" or "lanes 0-15, 31". */
export function formatLanes(mask: Mask): string {
  const lanes = lanesOf(mask);
  return `${lanes.length === 1 ? 'lane' : 'lanes'} ${formatRanges(lanes)}`;
}

/** Lanes 0 to 31 and 32 to 63, as signed words. */
export interface LaneWords {
  readonly low: number;
  readonly high: number;
}

let recentWords = { lanes: [] as readonly number[], low: 0, high: 0 };

export function wordsOf(lanes: readonly number[]): LaneWords {
  if (lanes === recentWords.lanes) return recentWords;
  let [low, high] = [0, 0];
  for (let i = 0; i < lanes.length; i++) {
    if (lanes[i] < 32) low |= 1 << lanes[i];
    else high |= 1 << lanes[i];
  }
  recentWords = { lanes, low, high };
  return recentWords;
}
