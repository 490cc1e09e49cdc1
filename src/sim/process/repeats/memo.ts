/*
 * What one launch or library call did to each allocation that it touched. Another with the same arguments does the same if
 * what it reads is as it was. An allocation that it only writes may also be as the launch left it, since the same stores
 * change nothing the second time. One that it overwrites may hold anything.
 */
import type { Counters } from '../../engine/entrance.ts';
import type { LaunchView } from '../../events/views.ts';
import { type Allocation, isDeviceOnly } from '../../memory/global.ts';
import { areEqual, type Contents, type ContentsTable, isTracked, type Saved } from './contents.ts';

export interface Effect {
  readonly isRead: boolean;
  readonly isWritten: boolean;
  /** Whether it is known that every byte was written, and none was read. */
  readonly isOverwritten: boolean;
  /** Missing if it was written, and nothing was known of it. */
  readonly before: Contents | undefined;
  readonly after: Contents;
  /** A copy of the result, for when the arena no longer has it. */
  saved?: Saved;
}

/** Observers put back whole lines, unless they keep nothing. A block of the heap or of the host shares its lines. */
export function canBeRedone(allocation: Allocation, { isOverwritten, before, after }: Effect): boolean {
  if (!before || areEqual(before, after)) return isOverwritten;
  return after.observed === '' || before.observed === after.observed || (isDeviceOnly(allocation) && !allocation.heap);
}

export class Memo {
  /** @param cost is in warp instructions. */
  constructor(
    readonly effects: ReadonlyMap<Allocation, Effect>,
    readonly cost: number,
    readonly launch?: { readonly view: LaunchView; readonly counters: Counters },
  ) {}

  get isDeviceOnly(): boolean {
    return [...this.effects.keys()].every(isDeviceOnly);
  }

  get savedBytes(): number {
    return [...this.effects.values()].reduce((sum, { saved }) => sum + (saved?.bytes.length ?? 0), 0);
  }

  /** For a launch that is given other allocations in place of some. */
  moved(moves: ReadonlyMap<Allocation, Allocation>): Memo {
    const effects = new Map(
      [...this.effects].map(([allocation, effect]) => [moves.get(allocation) ?? allocation, effect]),
    );
    return new Memo(effects, this.cost, this.launch);
  }

  withoutResults(): Memo {
    const effects = new Map(
      [...this.effects].map(([allocation, effect]) => [allocation, { ...effect, saved: undefined }]),
    );
    return new Memo(effects, this.cost, this.launch);
  }

  /** Whether the launch would now give the same results, and those are at hand. */
  holds(table: ContentsTable): boolean {
    for (const [allocation, effect] of this.effects) {
      const { isRead, isOverwritten, before, after, saved } = effect;
      const now = table.known(allocation);
      const isDone = areEqual(now, after) && (!isRead || areEqual(before, after));
      const isAtHand = saved !== undefined || table.isStored(allocation, after);
      const isAsBefore = isOverwritten ? isTracked(allocation) && !allocation.isPending : areEqual(now, before);
      if (!isDone && !(isAsBefore && canBeRedone(allocation, effect) && isAtHand)) return false;
    }
    return true;
  }

  apply(table: ContentsTable): void {
    for (const [allocation, { after, saved }] of this.effects)
      if (!areEqual(table.known(allocation), after)) table.restore(allocation, after, saved);
  }
}
