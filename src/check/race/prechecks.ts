import type { Site, Sites } from '../sites.ts';
import type { Conflict } from './conflict.ts';
import type { ConflictFinder } from './finder.ts';
import { siteIn } from './records.ts';
import { decidesBranch, feedsCompareAndSwap, placeOf } from './roles.ts';
import { KIND } from './shadow.ts';

const NO_SITES: readonly Site[] = [];

/**
 * A precheck is a load that looks at a word before a conditional atomic on the same word looks again: the first guess of
 * a compare-and-swap loop, the probe of a hash table's slot, or the test before an `atomicMin`. The code says which
 * loads could be one. Only the run can say that the address is the same, however it was computed, so a load counts once
 * some thread has gone on from it to the atomic.
 */
export class Prechecks {
  /** Each candidate's place in the source, which its unrolled and peeled copies share. */
  private readonly places = new Map<Site, string>();
  /** Candidates that are not in `places` yet. Naming one takes its whole stack, and most runs never ask. */
  private readonly unnamed: Site[] = [];
  private readonly confirmed = new Set<string>();
  private readonly unconfirmed = new Set<string>();
  private last?: { site: Site; serial: number; lane: number; address: number };

  constructor(private readonly sites: Sites) {}

  get hasUnconfirmed(): boolean {
    return this.unnamed.length > 0 || this.unconfirmed.size > 0;
  }

  /** For a load that is not atomic, in a kernel with a conditional atomic. Says whether it is a candidate. */
  consider(site: Site): boolean {
    if (!feedsCompareAndSwap(site) && !decidesBranch(site)) return false;
    this.unnamed.push(site);
    return true;
  }

  /** Only for a candidate. */
  placeOf(site: Site | undefined): string | undefined {
    if (site) this.nameAll();
    return site && this.places.get(site);
  }

  isConfirmed(site: Site): boolean {
    return this.confirmed.has(this.placeOf(site) ?? '');
  }

  /** Whether the atomic is given the very value that was read, so that a stale one costs only another round. */
  isVerified(site: Site): boolean {
    return this.isConfirmed(site) && feedsCompareAndSwap(site);
  }

  /** A lane of the finder's current access is making a conditional atomic. */
  confirm(finder: ConflictFinder, lane: number, address: number): void {
    this.nameAll();
    for (const site of this.ownReads(finder, lane, address)) this.add(site);
  }

  /** A candidate that reads again what its thread has prechecked is one too: the optimiser would merge the two. */
  confirmRepeat({ finder, lane, address }: Conflict, site: Site): void {
    if (this.confirmed.size === 0 || this.isConfirmed(site)) return;
    // One read may conflict with thousands of earlier accesses, and going through the word's readers for each is cubic.
    const { last } = this;
    const { serial } = finder.access.warp;
    if (last?.site === site && last.serial === serial && last.lane === lane && last.address === address) return;
    this.last = { site, serial, lane, address };
    if (this.ownReads(finder, lane, address).some((earlier) => this.isConfirmed(earlier))) this.add(site);
  }

  private nameAll(): void {
    for (let site = this.unnamed.pop(); site; site = this.unnamed.pop()) {
      const { instruction } = site;
      const place = instruction.location.column ? `${site.lines} ${placeOf(instruction)}` : `site ${site.id}`;
      this.places.set(site, place);
      if (!this.confirmed.has(place)) this.unconfirmed.add(place);
    }
  }

  private add(site: Site): void {
    const place = this.placeOf(site);
    if (place && this.unconfirmed.delete(place)) this.confirmed.add(place);
  }

  private ownReads({ access, history }: ConflictFinder, lane: number, address: number): readonly Site[] {
    const reads = history.epochsAt(KIND.read, address, access.horizon);
    if (reads.length === 0) return NO_SITES;
    return reads
      .filter((read) => read.serial === access.warp.serial && read.lane === lane)
      .flatMap((read) => this.sites.withId(siteIn(read.tag)) ?? []);
  }
}
