/*
 * Who has touched each granule of a block's shared memory since the last barrier. It is small and often scattered over,
 * so every granule has a stamp for each use, and nothing is ever cleared: stamps grow, and old ones fall below a mark.
 */
import { Doubt } from './doubt.ts';
import { STAMP, USE } from './granules.ts';

/** Stamps start again at a barrier once they pass this. No stretch between barriers can use up as many again. */
const LAST_FIRST_STAMP = 2 ** 30;

/** After a granule's stamps by use comes its latest. That has a lane only while no other has touched it since the barrier. */
const LATEST = USE.count;
const SLOT_BITS = 2;

export class SharedStamps {
  private stamps = new Int32Array();
  private granuleBits = 0;
  /** The first stamps since the barrier, of the running warp, and since its last sync. A lane's is the last plus its number. */
  private sinceBarrier = 0;
  private sinceWarp = 0;
  private sinceSync = 0;

  /** For a launch that is starting. */
  reset(bytes: number, granuleBits: number): void {
    const words = ((bytes >> granuleBits) + 1) << SLOT_BITS;
    if (words > this.stamps.length) this.stamps = new Int32Array(words);
    this.granuleBits = granuleBits;
    this.barrier();
  }

  barrier(): void {
    if (this.sinceSync > LAST_FIRST_STAMP) {
      this.stamps.fill(0);
      this.sinceSync = 0;
    }
    this.beginWarp();
    this.sinceBarrier = this.sinceWarp;
  }

  beginWarp(): void {
    this.syncWarp();
    this.sinceWarp = this.sinceSync;
  }

  syncWarp(): void {
    this.sinceSync += STAMP.sync;
  }

  /** By the lanes `firstLane` + i for each bit i of the mask, each at `base + stride * i`, plus its entry in `list` if there is one. */
  claim(
    use: USE,
    mask: number,
    firstLane: number,
    base: number,
    stride: number,
    list: Uint32Array | undefined,
    bytes: number,
  ): void {
    const { stamps, granuleBits, sinceBarrier, sinceSync } = this;
    const isBroadcast = !list && stride === 0 && use !== USE.write && (mask & (mask - 1)) !== 0;
    for (let rest = isBroadcast ? 1 : mask, i = 0; rest !== 0; rest = (rest >>> 1) | 0, i++) {
      if ((rest & 1) === 0) continue;
      const start = (base + (list ? list[firstLane + i] : Math.imul(stride, i))) | 0;
      const stamp = sinceSync + (isBroadcast ? STAMP.anyLane : firstLane + i);
      const last = (start + bytes - 1) >> granuleBits;
      for (let granule = start >> granuleBits; granule <= last; granule++) {
        const at = granule << SLOT_BITS;
        const latest = stamps[at + LATEST];
        if (latest < sinceBarrier || (latest === stamp && !isBroadcast)) {
          stamps[at + use] = stamps[at + LATEST] = stamp;
        } else {
          this.compare(at, use, stamp);
        }
      }
    }
  }

  private compare(at: number, use: USE, stamp: number): void {
    const { stamps } = this;
    for (let other = 0; other < USE.count; other++)
      if ((other !== use || use === USE.write) && this.mayRace(stamps[at + other], stamp)) throw new Doubt();
    const earlier = stamps[at + use];
    // An earlier warp's stamp stays, since nothing before the next barrier can follow it.
    if (!this.mayRace(earlier, stamp)) stamps[at + use] = stamp;
    else if (earlier >= this.sinceWarp) stamps[at + use] = stamp | STAMP.anyLane;
    stamps[at + LATEST] = stamp | STAMP.anyLane;
  }

  private mayRace(earlier: number, stamp: number): boolean {
    const isOwn = earlier === stamp && (stamp & STAMP.anyLane) !== STAMP.anyLane;
    return earlier >= this.sinceBarrier && (earlier < this.sinceWarp || (earlier >= this.sinceSync && !isOwn));
  }
}
