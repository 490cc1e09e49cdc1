import { type Bundle, COUNTER, SCOREBOARD_ENTRIES } from '../backend/bundles.ts';

/** How many `s_waitcnt` instructions ran, and how many of them covered each counter. */
export interface WaitCounts {
  waitcnts: number;
  vmcntWaits: number;
  lgkmcntWaits: number;
}

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** When each of a warp's outstanding results arrives. */
export class Scoreboard {
  private readonly times = new Float64Array(SCOREBOARD_ENTRIES);
  /** For each entry, the counters of the line that set it, and the reason to charge there. */
  private readonly causes = new Array<Float64Array | undefined>(SCOREBOARD_ENTRIES).fill(undefined);
  private readonly reasons = new Uint8Array(SCOREBOARD_ENTRIES);
  /** The entries that each wait counter covers, and when it reaches zero. */
  private vectorEntries = 0;
  private localEntries = 0;
  private vectorDone = 0;
  private localDone = 0;

  /** @param counts is given on a device with wait counters. */
  constructor(private readonly counts?: WaitCounts) {}

  /** For the next warp. */
  clear(): void {
    this.times.fill(0);
    this.vectorEntries = this.localEntries = this.vectorDone = this.localDone = 0;
  }

  set(entries: number, time: number, cause: Float64Array, reason: number): void {
    for (let rest = entries; rest !== 0; rest &= rest - 1) {
      const entry = lowestBit(rest);
      if (time < this.times[entry]) continue;
      this.times[entry] = time;
      this.causes[entry] = cause;
      this.reasons[entry] = reason;
    }
  }

  /** For an entry that was set before its time was known. */
  resolve(entry: number, time: number): void {
    this.times[entry] = time;
  }

  /** The access is done at `time`. Under wait counters, it is not seen to be until those before it are. */
  complete({ sets, counters, line }: Bundle, time: number, reason: number): void {
    let seen = time;
    if (this.counts) {
      if (counters & COUNTER.vector) seen = Math.max(seen, this.vectorDone);
      if (counters & COUNTER.local) seen = Math.max(seen, this.localDone);
      if (counters & COUNTER.vector) {
        this.vectorDone = seen;
        this.vectorEntries |= sets;
      }
      if (counters & COUNTER.local) {
        this.localDone = seen;
        this.localEntries |= sets;
      }
    }
    this.set(sets, seen, line.stalls, reason);
  }

  /** When a warp that is otherwise ready at `ready` has the entries. The wait is charged unless it has no end yet. */
  wait(entries: number, ready: number): number {
    const { times } = this;
    let until = ready;
    let last = -1;
    for (let rest = entries; rest !== 0; rest &= rest - 1) {
      const entry = lowestBit(rest);
      if (times[entry] <= until) continue;
      until = times[entry];
      last = entry;
    }
    if (until === Infinity) return until;
    if (last >= 0) (this.causes[last] as Float64Array)[this.reasons[last]] += until - ready;
    if (this.counts) this.count(entries, this.counts);
    return until;
  }

  private count(entries: number, counts: WaitCounts): void {
    const [vector, local] = [entries & this.vectorEntries, entries & this.localEntries];
    if (vector !== 0 || local !== 0) counts.waitcnts++;
    if (vector !== 0) counts.vmcntWaits++;
    if (local !== 0) counts.lgkmcntWaits++;
    this.vectorEntries &= ~entries;
    this.localEntries &= ~entries;
  }
}
