/*
 * Keeps the latest memo of each series of work with one key, and decides when memory is worth hashing. Mostly nothing has
 * written it between two of a series, or a fill has reset it, and then no hash is needed. An iteration that never repeats,
 * such as a solver's, is hashed ever more seldom.
 */
import type { Allocation } from '../../memory/global.ts';
import { type ContentsTable, isTracked } from './contents.ts';
import { canBeRedone, type Effect, Memo } from './memo.ts';
import type { Recording } from './recording.ts';

interface Series {
  /** How many in a row have found nothing to repeat, and how many pass before the next looks. */
  misses: number;
  wait: number;
  /** Whether memory was hashed for the one that is running, so that its results are worth hashing and saving. */
  isHashed: boolean;
  memo?: Memo;
}

/** For each warp instruction of the work, so many bytes may be hashed, or have their observers asked about them. */
const BYTES_PER_INSTRUCTION = { hashed: 128, observed: 2048 };
/** A second hash follows the first at once, since a first launch often finds other data than the rest. */
const FREE_MISSES = 2;
const MAX_SERIES = 4096;
/** Saved results may take this much, and as much as the one footprint. */
const SAVED_BYTES = 2 ** 28;

export const sizeOf = (allocations: Iterable<Allocation>): number =>
  [...allocations].reduce((sum, { size }) => sum + size, 0);

export class SeriesTable {
  private readonly all = new Map<string, Series>();
  private savedBytes = 0;

  constructor(private readonly contents: ContentsTable) {}

  has(key: string): boolean {
    return this.all.has(key);
  }

  memoOf(key: string): Memo | undefined {
    return this.all.get(key)?.memo;
  }

  /** Whether the next of a series will look for a memo. */
  isDue(key: string): boolean {
    return (this.all.get(key)?.wait ?? 0) <= 0;
  }

  /** A memo that holds now. */
  find(key: string, mayUse: (memo: Memo) => boolean): Memo | undefined {
    const series = this.all.get(key);
    if (!series || series.wait-- > 0 || !series.memo || !mayUse(series.memo)) return undefined;
    const { memo } = series;
    series.isHashed = !memo.holds(this.contents) && this.hash(memo);
    if (memo.holds(this.contents)) {
      series.misses = 0;
      return memo;
    }
    series.wait = ++series.misses > FREE_MISSES && series.misses % 2 === 0 ? 2 ** series.misses : 0;
    return undefined;
  }

  /** For work that has run. @param cost is what it took, in warp instructions. */
  add(key: string, recording: Recording | undefined, cost: number, launch?: Memo['launch']): void {
    if (this.all.size >= MAX_SERIES) {
      this.all.clear();
      this.savedBytes = 0;
    }
    const series = this.all.get(key) ?? { misses: 0, wait: 0, isHashed: false };
    this.all.set(key, series);
    this.savedBytes -= series.memo?.savedBytes ?? 0;
    const effects = recording && this.effectsOf(recording, cost, series.isHashed);
    series.memo = effects && new Memo(effects, cost, launch);
    series.isHashed = false;
    this.savedBytes += series.memo?.savedBytes ?? 0;
  }

  /** Hashes what the work touched the last time, if that costs little beside running it. */
  private hash({ effects, cost }: Memo): boolean {
    const footprint = [...effects.keys()];
    const unknown = footprint.filter((allocation) => this.contents.known(allocation)?.key === undefined);
    if (!footprint.every(isTracked) || sizeOf(unknown) > BYTES_PER_INSTRUCTION.hashed * cost) return false;
    for (const allocation of unknown) this.contents.hashed(allocation);
    return true;
  }

  private effectsOf(recording: Recording, cost: number, saves: boolean): Map<Allocation, Effect> | undefined {
    const { footprint } = recording;
    const unknownBytes = sizeOf(footprint?.filter((allocation) => !this.contents.known(allocation)) ?? []);
    if (!footprint || unknownBytes > BYTES_PER_INSTRUCTION.observed * cost) return undefined;
    const effects = new Map(footprint.map((it) => [it, recording.effectOn(it, this.contents)]));
    if (saves && unknownBytes <= BYTES_PER_INSTRUCTION.hashed * cost) this.save(effects);
    return effects;
  }

  private save(effects: ReadonlyMap<Allocation, Effect>): void {
    for (const allocation of effects.keys()) this.contents.hashed(allocation);
    const changed = [...effects].filter(([, effect]) => canBeRedone(effect));
    if (this.savedBytes + sizeOf(changed.map(([it]) => it)) > SAVED_BYTES + sizeOf(effects.keys())) return;
    for (const [allocation, effect] of changed) effect.bytes = this.contents.copyOf(allocation);
  }
}
