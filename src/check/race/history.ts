import type { Actor, Grids } from './actors.ts';
import {
  CELL,
  isAtomic,
  KIND,
  type Kind,
  laneIn,
  PAGE_BYTES,
  type Page,
  reachIn,
  type Shadow,
  tagOf,
} from './shadow.ts';

/** One instruction's access, apart from its lanes and their addresses. */
export interface Touch {
  readonly actor: Actor;
  readonly kind: Kind;
  /** A site's id, or 0 for the host. */
  readonly site: number;
  /** An atomic's scope. */
  readonly reach: number;
  readonly time: number;
  /** What is older than this is ordered before the access, or was done to an earlier tenant of the memory. */
  readonly horizon: number;
}

/** An access that the shadow remembers. */
export interface Earlier {
  readonly kind: number;
  readonly serial: number;
  readonly time: number;
  readonly tag: number;
}

/** `address` is that of a cell of `page` that both accesses touch. */
export type OnConflict = (touch: Touch, lane: number, earlier: Earlier, page: Page, address: number) => void;

/** For each kind, the first planes of the kinds that it conflicts with. */
const RIVALS: Record<Kind, readonly Kind[]> = {
  [KIND.write]: [KIND.write, KIND.read, KIND.atomicWrite, KIND.atomicRead],
  [KIND.read]: [KIND.write, KIND.atomicWrite],
  [KIND.atomicWrite]: [KIND.write, KIND.read, KIND.atomicWrite, KIND.atomicRead],
  [KIND.atomicRead]: [KIND.write, KIND.atomicWrite],
};

/** Checks each access against those that the shadow has, and adds it to them. This is the hot path. */
export class History {
  constructor(
    private readonly shadow: Shadow,
    private readonly grids: Grids,
    private readonly onConflict: OnConflict,
  ) {}

  visit(touch: Touch, lane: number, address: number, bytes: number): void {
    const end = address + bytes;
    for (let at = address; at < end; ) {
      const page = this.shadow.pageAt(at);
      const stop = Math.min(end, at - (at & (PAGE_BYTES - 1)) + PAGE_BYTES);
      while (((at | stop) & ((1 << page.shift) - 1)) !== 0) page.split();
      for (; at < stop; at += 1 << page.shift) {
        const cell = page.cellAt(at);
        this.check(touch, lane, page, cell, at);
        this.record(touch, lane, page, cell);
      }
    }
  }

  private check(touch: Touch, lane: number, page: Page, cell: number, address: number): void {
    const rivals = RIVALS[touch.kind];
    for (let i = 0; i < rivals.length; i++) {
      const kind = rivals[i];
      for (let index = kind; index < kind + 2; index++) {
        const plane = page.planes[index];
        if (plane === undefined || plane[cell + CELL.time] < touch.horizon) continue;
        const serial = plane[cell + CELL.serial];
        const time = plane[cell + CELL.time];
        const tag = plane[cell + CELL.tag];
        if (isAtomic(kind) && isAtomic(touch.kind)) {
          if (Math.min(touch.reach, reachIn(tag)) >= this.grids.distance(touch.actor, serial)) continue;
        }
        if (touch.actor.follows(lane, serial, laneIn(tag), time)) continue;
        this.onConflict(touch, lane, { kind, serial, time, tag }, page, address);
      }
    }
  }

  /**
   * Of accesses that are not ordered, the second plane keeps the one that is farthest from the latest.
   * No barrier or warp sync can then order both before a third without ordering all that were dropped.
   */
  private record(touch: Touch, lane: number, page: Page, cell: number): void {
    const { actor, kind } = touch;
    const latest = page.plane(kind);
    if (isConcurrent(touch, lane, latest, cell)) {
      const kept = page.plane(kind + 1);
      const distance = this.grids.distance(actor, latest[cell + CELL.serial]);
      if (distance >= this.grids.distance(actor, kept[cell + CELL.serial]) || !isConcurrent(touch, lane, kept, cell)) {
        kept[cell + CELL.time] = latest[cell + CELL.time];
        kept[cell + CELL.serial] = latest[cell + CELL.serial];
        kept[cell + CELL.tag] = latest[cell + CELL.tag];
      }
    }
    latest[cell + CELL.time] = touch.time;
    latest[cell + CELL.serial] = actor.serial;
    latest[cell + CELL.tag] = tagOf(touch.site, touch.reach) | lane;
  }
}

function isConcurrent({ actor, horizon }: Touch, lane: number, plane: Uint32Array, cell: number): boolean {
  const time = plane[cell + CELL.time];
  return time >= horizon && !actor.follows(lane, plane[cell + CELL.serial], laneIn(plane[cell + CELL.tag]), time);
}
