import { hasReleased, type Knowledge, type ReleaseSequence } from './knowledge.ts';
import { SCOPE } from './scopes.ts';
import type { WarpState } from './threads.ts';

const PAGE_BITS = 8;

/** The release sequence of each word that has one, by physical address. */
export class ReleaseSequences {
  private readonly pages = new Map<number, Map<number, ReleaseSequence>>();
  private lowest = Infinity;
  private highest = 0;

  get isEmpty(): boolean {
    return this.pages.size === 0;
  }

  /** Whether some word between two addresses may have one. */
  mayLieIn(low: number, high: number): boolean {
    if (this.pages.size === 0 || high < this.lowest || low > this.highest) return false;
    if (high - low > 4 << PAGE_BITS) return true;
    for (let index = low >>> PAGE_BITS; index <= high >>> PAGE_BITS; index++) if (this.pages.has(index)) return true;
    return false;
  }

  at(address: number): ReleaseSequence | undefined {
    return this.pages.get(address >>> PAGE_BITS)?.get(address);
  }

  set(address: number, sequence: ReleaseSequence): ReleaseSequence {
    const page = this.pages.get(address >>> PAGE_BITS) ?? new Map<number, ReleaseSequence>();
    this.pages.set(address >>> PAGE_BITS, page.set(address, sequence));
    this.lowest = Math.min(this.lowest, address);
    this.highest = Math.max(this.highest, address);
    return sequence;
  }

  /** Forgets a range, and gives the function that brings it back at another address. */
  detach(start: number, bytes: number): (target: number) => void {
    const all = [...this.pages.values()].flatMap((page) => [...page]);
    const own = all.filter(([address]) => address >= start && address < start + bytes);
    this.end(start, bytes);
    return (target) => {
      this.end(target, bytes);
      for (const [address, sequence] of own) this.set(address - start + target, sequence);
    };
  }

  /** A store ends the sequences of the words that it covers. */
  end(start: number, bytes: number): void {
    if (bytes === 0 || start > this.highest || start + bytes <= this.lowest) return;
    const [first, last] = [start >>> PAGE_BITS, (start + bytes - 1) >>> PAGE_BITS];
    for (let index = first; index <= last && this.pages.size > 0; index++) {
      const page = this.pages.get(index);
      if (!page) continue;
      for (const address of page.keys()) if (address >= start && address < start + bytes) page.delete(address);
      if (page.size === 0) this.pages.delete(index);
    }
  }
}

/** What a warp's lanes had released when it made the plain stores from a time on. */
interface StoreEpoch {
  readonly time: number;
  readonly lanes: readonly Knowledge[];
  readonly warp: WarpState;
}

/** At least so many are remembered, and at most twice as many. */
const MAX_STORE_EPOCHS = 2 ** 15;

/**
 * Any store after a release fence starts a release sequence, but hardly any plain store is ever read as a flag. So a
 * warp leaves one entry here for each fence that such stores follow, and a sequence is made when it is read.
 */
export class FencedStores {
  private recent = new Map<number, StoreEpoch[]>();
  private older = new Map<number, StoreEpoch[]>();
  private count = 0;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  add(warp: WarpState, time: number): void {
    if (warp.storedAtCount === warp.releaseCount) return;
    warp.storedAtCount = warp.releaseCount;
    if (++this.count % MAX_STORE_EPOCHS === 0) [this.older, this.recent] = [this.recent, new Map()];
    const epochs = this.recent.get(warp.serial) ?? [];
    epochs.push({ time, lanes: [...warp.allKnowledge], warp });
    this.recent.set(warp.serial, epochs);
  }

  /** The sequence that a lane's plain store at a time began. */
  sequenceOf(serial: number, lane: number, time: number): ReleaseSequence | undefined {
    const isBefore = (epoch: StoreEpoch): boolean => epoch.time <= time;
    const epoch = this.recent.get(serial)?.findLast(isBefore) ?? this.older.get(serial)?.findLast(isBefore);
    const knowledge = epoch?.lanes[epoch.warp.lockstep ? 0 : lane];
    if (!epoch || !knowledge || !hasReleased(knowledge)) return undefined;
    const scopes = [SCOPE.warp, SCOPE.block, SCOPE.cluster, SCOPE.device, SCOPE.system];
    return new Map(scopes.map((scope) => [epoch.warp.scopeId(scope), knowledge.released[scope]]));
  }
}
