import { WARPGROUP_WARPS } from '../../isa/matrix.ts';
import type { Digest } from '../../support/digest.ts';

interface Products {
  issued: number;
  /** How many had been issued at each commit, oldest first. */
  readonly commits: number[];
}

/** No wait leaves this many groups in flight, so older commits need not be kept. */
const MAX_COMMITS = 64;

/**
 * A block's `wgmma`s. Each warp computes its rows when it issues one, but a product is the whole warpgroup's: no warp
 * sees it done before all four have issued it. CUTLASS relies on that, when one thread releases a stage for all.
 */
export class Warpgroups {
  private readonly warps: Products[];

  constructor(warps: number) {
    this.warps = Array.from({ length: warps }, () => ({ issued: 0, commits: [] }));
  }

  /** Gives the product's index. */
  issue(warp: number): number {
    return this.warps[warp].issued++;
  }

  commit(warp: number): void {
    const { issued, commits } = this.warps[warp];
    if (commits.push(issued) > MAX_COMMITS) commits.shift();
  }

  /** How many of a warp's products are in all but its last few groups. */
  covered(warp: number, pendingGroups: number): number {
    return this.warps[warp].commits.at(-1 - pendingGroups) ?? 0;
  }

  /** The warps of its group that have issued fewer products than that. They may not exist. */
  laggards(warp: number, products: number): number[] {
    const first = warp - (warp % WARPGROUP_WARPS);
    const members = Array.from({ length: WARPGROUP_WARPS }, (_, i) => first + i);
    return members.filter((member) => (this.warps[member]?.issued ?? 0) < products);
  }

  digest(digest: Digest): void {
    for (const { issued, commits } of this.warps)
      for (const word of [issued, commits.length, ...commits]) digest.word(word);
  }
}
