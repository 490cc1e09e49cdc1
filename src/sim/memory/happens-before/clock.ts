/**
 * A vector clock: for each thread, the time before which its accesses are known. Threads are numbered
 * so that a warp, a block and a launch are each an aligned range, and the clock is a binary trie of
 * such ranges. It never changes and shares its nodes, so a copy is free and a join costs what differs.
 */
export type VectorClock = ClockNode | undefined;

interface ClockNode {
  readonly start: number;
  /** A power of two that divides `start`. */
  readonly size: number;
  /** The time for the whole range, and the latest for any thread in it. */
  readonly floor: number;
  readonly latest: number;
  /** What more is known within each half. */
  readonly low: VectorClock;
  readonly high: VectorClock;
  readonly id: number;
  /** The id of a range that it has all of. Many threads bring the same old clock to a word, and only the first pays. */
  covers: number;
}

export const MAX_THREADS = 2 ** 37;

let nodesMade = 0;

const isFlat = ({ floor, latest }: ClockNode, time: number): boolean => floor === time && latest === time;

function node(start: number, size: number, floor: number, low: VectorClock, high: VectorClock): ClockNode {
  // Lanes that fenced together come to share a node.
  if (low && high && low.size + high.size === size && isFlat(low, high.latest) && isFlat(high, low.latest)) {
    return node(start, size, Math.max(floor, low.floor), undefined, undefined);
  }
  const latest = Math.max(floor, low?.latest ?? 0, high?.latest ?? 0);
  return { start, size, floor, latest, low, high, id: ++nodesMade, covers: 0 };
}

export function clockOf(start: number, size: number, time: number): VectorClock {
  return time === 0 ? undefined : node(start, size, time, undefined, undefined);
}

const holds = ({ start, size }: ClockNode, thread: number): boolean => thread >= start && thread < start + size;
const isLow = ({ start, size }: ClockNode, thread: number): boolean => thread < start + size / 2;

/** Whether the clock knows what a thread did at a time. */
export function knows(clock: VectorClock, thread: number, time: number): boolean {
  for (let at = clock; at && time < at.latest && holds(at, thread); at = isLow(at, thread) ? at.low : at.high) {
    if (time < at.floor) return true;
  }
  return false;
}

/** The time before which the clock knows all that an aligned range of threads did. It may fall short of the truth. */
export function knownUntil(clock: VectorClock, start: number, size: number): number {
  let time = 0;
  for (let at = clock; at && at.size >= size && holds(at, start); at = isLow(at, start) ? at.low : at.high) {
    time = Math.max(time, at.floor);
  }
  return time;
}

/** A clock that knows all that any thread did before a time. Joining it discards the older entries of the other. */
export const everythingUntil = (time: number): VectorClock => clockOf(0, MAX_THREADS, time);

export const horizonOf = (clock: VectorClock): number => (clock?.size === MAX_THREADS ? clock.floor : 0);

/** Returns one of its arguments, preferably the second, whenever that already has everything. */
export function join(a: VectorClock, b: VectorClock): VectorClock {
  if (!a || a === b || b?.covers === a.id) return b;
  if (!b || a.covers === b.id) return a;
  const outer = a.size > b.size ? a : b;
  const inner = outer === a ? b : a;
  if (!holds(outer, inner.start)) return a.start < b.start ? beside(a, b) : beside(b, a);
  if (outer.floor >= inner.latest) return outer;
  if (outer.size > inner.size) {
    const { floor, low, high } = outer;
    if (isLow(outer, inner.start)) return revise(outer, floor, join(low, inner), high);
    return revise(outer, floor, low, join(high, inner));
  }
  if (a.floor >= b.latest) return a;
  const floor = Math.max(a.floor, b.floor);
  const low = laterThan(floor, join(a.low, b.low));
  const high = laterThan(floor, join(a.high, b.high));
  const joined = floor === b.floor && low === b.low && high === b.high ? b : revise(a, floor, low, high);
  joined.covers = joined === a ? b.id : a.id;
  return joined;
}

const laterThan = (time: number, clock: VectorClock): VectorClock => (clock && clock.latest > time ? clock : undefined);

function revise(range: ClockNode, floor: number, low: VectorClock, high: VectorClock): ClockNode {
  const same = floor === range.floor && low === range.low && high === range.high;
  return same ? range : node(range.start, range.size, floor, low, high);
}

/** The smallest range that holds two disjoint ones. */
function beside(low: ClockNode, high: ClockNode): ClockNode {
  let { start, size } = low;
  while (high.start >= start + size) {
    size *= 2;
    start = Math.floor(start / size) * size;
  }
  return node(start, size, 0, low, high);
}
