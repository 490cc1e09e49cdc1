import { inlineChain, type SourceLocation } from '../support/source.ts';

/**
 * Where a warp's time goes. `issue` is the instructions themselves, `dependency` a wait for arithmetic,
 * `contention` one for a scheduler or pipeline that other warps hold, and `memoryQueue` one for room in
 * the load-store unit. A wait for a loaded value is charged to the line that loads it.
 */
export const STALLS = [
  'issue',
  'dependency',
  'contention',
  'branch',
  'globalMemory',
  'sharedMemory',
  'memoryQueue',
  'barrier',
  'fence',
  'waiting',
] as const;
export type Stall = (typeof STALLS)[number];
export const STALL = Object.fromEntries(STALLS.map((name, index) => [name, index])) as Record<Stall, number>;

/** What one line of the user's source cost. Code inlined from a runtime or a header counts for the line that calls it. */
export interface ProfileLine {
  readonly file: string;
  readonly line: number;
  /** The run's cycles, shared out by the time that warps spent here. */
  readonly cycles: number;
  /** The same cycles by reason. Those that round to zero are left out. */
  readonly stalls: Readonly<Partial<Record<Stall, number>>>;
  readonly warpInstructions: number;
  /** The share of a warp's lanes that were running, from 0 to 1. */
  readonly laneUtilisation: number;
  /** Loads and stores to global memory, once for each warp, and the 32-byte sectors that they touched. */
  readonly globalRequests: number;
  readonly globalSectors: number;
  readonly bankConflicts: number;
}

export class LineCounters {
  /** Warp cycles, by `STALL`. */
  readonly stalls = new Float64Array(STALLS.length);
  warpInstructions = 0;
  /** Each instruction's running lanes, as a share of its warp. */
  utilised = 0;
  globalRequests = 0;
  globalSectors = 0;
  bankConflicts = 0;

  constructor(readonly location: SourceLocation) {}
}

const COUNTS = ['warpInstructions', 'utilised', 'globalRequests', 'globalSectors', 'bankConflicts'] as const;

/** Each line's counters at some time. */
export type ProfileSnapshot = ReadonlyMap<LineCounters, LineCounters>;

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

export class Profile {
  private readonly lines = new Map<string, LineCounters>();

  lineAt(location: SourceLocation): LineCounters {
    const own = inlineChain(location).find(({ library }) => !library) ?? location;
    const key = `${own.line} ${own.file}`;
    const line = this.lines.get(key) ?? new LineCounters(own);
    this.lines.set(key, line);
    return line;
  }

  snapshot(): ProfileSnapshot {
    return new Map([...this.lines.values()].map((line) => [line, { ...line, stalls: line.stalls.slice() }]));
  }

  /** Multiplies what has been counted since, which was of a sample of the blocks. */
  scaleSince(snapshot: ProfileSnapshot, by: { stalls: number; counts: number }): void {
    for (const line of this.lines.values()) {
      const before = snapshot.get(line) ?? new LineCounters(line.location);
      for (const name of COUNTS) line[name] = before[name] + Math.round((line[name] - before[name]) * by.counts);
      line.stalls.set(line.stalls.map((cycles, i) => before.stalls[i] + (cycles - before.stalls[i]) * by.stalls));
    }
  }

  /** What has been counted since a snapshot, for the lines that have any. */
  since(snapshot: ProfileSnapshot): ProfileSnapshot {
    const gains = new Map<LineCounters, LineCounters>();
    for (const line of this.lines.values()) {
      const before = snapshot.get(line) ?? new LineCounters(line.location);
      const gain = { ...line, stalls: line.stalls.map((cycles, i) => cycles - before.stalls[i]) };
      for (const name of COUNTS) gain[name] -= before[name];
      if (gain.warpInstructions > 0 || sum(gain.stalls) > 0) gains.set(line, gain);
    }
    return gains;
  }

  add(gains: ProfileSnapshot, weight: number): void {
    for (const [line, gain] of gains) {
      for (const name of COUNTS) line[name] += Math.round(gain[name] * weight);
      line.stalls.set(line.stalls.map((cycles, i) => cycles + gain.stalls[i] * weight));
    }
  }

  total(counter: 'globalSectors' | 'bankConflicts'): number {
    return sum([...this.lines.values()].map((line) => line[counter]));
  }

  /** The lines that ran, worst first. */
  report(cycles: number): ProfileLine[] {
    const ran = [...this.lines.values()].filter(({ warpInstructions }) => warpInstructions > 0);
    const scale = cycles / (sum(ran.map(({ stalls }) => sum(stalls))) || 1);
    const lines = ran.map(({ location, stalls, utilised, ...counts }): ProfileLine => {
      const shares = STALLS.map((name, index) => [name, Math.round(stalls[index] * scale)] as const);
      return {
        file: location.file,
        line: location.line,
        cycles: Math.round(sum(stalls) * scale),
        stalls: Object.fromEntries(shares.filter(([, share]) => share > 0)),
        laneUtilisation: Math.round((1000 * utilised) / counts.warpInstructions) / 1000,
        ...counts,
      };
    });
    return lines.sort((a, b) => b.cycles - a.cycles || a.line - b.line);
  }
}
