/*
 * Keeps the latest memos of each series of work with one key, and decides when memory is worth hashing. Mostly nothing has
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
  /** The latest first. The one before is for work that alternates between two states, as a grid's barrier does. */
  memos: Memo[];
}

/** For each warp instruction of the work, so many bytes may be hashed, or have their observers asked about them. A result that is `small` is saved before it is known to be of use. */
const BYTES_PER_INSTRUCTION = { small: 2, hashed: 128, observed: 2048 };
/** A second hash follows the first at once, since a first launch often finds other data than the rest. */
const FREE_MISSES = 2;
const MAX_SERIES = 4096;
/** Saved results may take this much, and as much as the one footprint. */
const SAVED_BYTES = 2 ** 28;
const SAVED_BYTES_OF_OLDER = 2 ** 24;

export const sizeOf = (allocations: Iterable<Allocation>): number =>
  [...allocations].reduce((sum, { size }) => sum + size, 0);

const savedIn = ({ memos }: Series): number => memos.reduce((sum, { savedBytes }) => sum + savedBytes, 0);

export class SeriesTable {
  private readonly all = new Map<string, Series>();
  private savedBytes = 0;

  constructor(private readonly contents: ContentsTable) {}

  has(key: string): boolean {
    return this.all.has(key);
  }

  memoOf(key: string): Memo | undefined {
    return this.all.get(key)?.memos[0];
  }

  /** Goes on with a series under another key, whose work has other allocations in place of some. */
  move(from: string, to: string, moves: ReadonlyMap<Allocation, Allocation>): void {
    const series = this.all.get(from);
    if (!series) return;
    series.memos = series.memos.map((memo) => memo.moved(moves));
    this.all.delete(from);
    this.all.set(to, series);
  }

  /** Whether the next of a series will look for a memo. */
  isDue(key: string): boolean {
    return (this.all.get(key)?.wait ?? 0) <= 0;
  }

  /** A memo that holds now. */
  find(key: string, mayUse: (memo: Memo) => boolean): Memo | undefined {
    const series = this.all.get(key);
    if (!series || series.wait-- > 0) return undefined;
    const memos = series.memos.filter(mayUse);
    if (memos.length === 0) return undefined;
    const holds = (memo: Memo): boolean => memo.holds(this.contents);
    series.isHashed = !memos.some(holds) && this.hash(memos[0]);
    const memo = memos.find(holds);
    if (memo) {
      series.misses = 0;
      return memo;
    }
    series.wait = ++series.misses > FREE_MISSES && series.misses % 2 === 0 ? 2 ** series.misses : 0;
    return undefined;
  }

  /** For work that has run. @param cost is what it took, in warp instructions. */
  add(key: string, recording: Recording | undefined, cost: number, launch?: Memo['launch']): Memo | undefined {
    if (this.all.size >= MAX_SERIES) {
      this.all.clear();
      this.savedBytes = 0;
    }
    const series = this.all.get(key) ?? { misses: 0, wait: 0, isHashed: false, memos: [] };
    this.all.set(key, series);
    this.savedBytes -= savedIn(series);
    series.memos = series.memos.slice(0, 1).filter((memo) => memo.savedBytes <= SAVED_BYTES_OF_OLDER);
    const effects = recording && this.effectsOf(recording, cost, series.isHashed);
    const memo = effects && new Memo(effects, cost, launch);
    series.memos = memo ? [memo, ...series.memos] : [];
    series.isHashed = false;
    this.savedBytes += savedIn(series);
    return memo;
  }

  /** Hashes what the work touched the last time, if that costs little beside running it. */
  private hash({ effects, cost }: Memo): boolean {
    const footprint = [...effects.keys()];
    const matters = (effect?: Effect): boolean => !effect?.isOverwritten || !effect.saved;
    const unknown = footprint.filter((it) => matters(effects.get(it)) && this.contents.known(it)?.key === undefined);
    if (!footprint.every(isTracked) || sizeOf(unknown) > BYTES_PER_INSTRUCTION.hashed * cost) return false;
    for (const allocation of unknown) this.contents.hashed(allocation);
    return true;
  }

  private effectsOf(recording: Recording, cost: number, saves: boolean): Map<Allocation, Effect> | undefined {
    const { footprint } = recording;
    const unknownBytes = sizeOf(footprint?.filter((allocation) => !this.contents.known(allocation)) ?? []);
    if (!footprint || unknownBytes > BYTES_PER_INSTRUCTION.observed * cost) return undefined;
    const effects = new Map(footprint.map((it) => [it, recording.effectOn(it, this.contents)]));
    const savesAll = saves && unknownBytes <= BYTES_PER_INSTRUCTION.hashed * cost;
    this.save([...effects].filter(([{ size }]) => savesAll || size <= BYTES_PER_INSTRUCTION.small * cost));
    return effects;
  }

  private save(effects: readonly (readonly [Allocation, Effect])[]): void {
    for (const [allocation] of effects) this.contents.hashed(allocation);
    const changed = effects.filter(([allocation, effect]) => canBeRedone(allocation, effect));
    const [changedBytes, allBytes] = [changed, effects].map((some) => sizeOf(some.map(([it]) => it)));
    if (this.savedBytes + changedBytes > SAVED_BYTES + allBytes) return;
    for (const [allocation, effect] of changed)
      effect.saved = this.contents.save(allocation, effect.before?.observed !== effect.after.observed);
  }
}
