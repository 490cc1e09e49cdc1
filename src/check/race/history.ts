import type { LaunchStates, WarpState } from './actors.ts';
import type { Locks } from './locks.ts';
import { SpilledReads } from './readers.ts';
import {
  CELL,
  isAtomic,
  isWrite,
  KIND,
  type Kind,
  laneIn,
  PAGE_BITS,
  PAGE_BYTES,
  type Page,
  reachIn,
  type Shadow,
  tagOf,
} from './shadow.ts';
import { REACH } from './view.ts';

/** One instruction's access, apart from its lanes and their addresses. */
export interface Touch {
  readonly actor: WarpState;
  readonly kind: Kind;
  /** A site's id, or 0 for the host. */
  readonly site: number;
  /** An atomic's scope. */
  readonly reach: number;
  readonly time: number;
  /** What is older than this is ordered before the access, or was done to an earlier tenant of the memory. */
  readonly horizon: number;
  /** When the block last met at a barrier that orders this memory. */
  readonly barrier: number;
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

const planesOf = (...kinds: Kind[]): number => kinds.reduce<number>((planes, kind) => planes | (3 << kind), 0);
const WRITE_PLANES = planesOf(KIND.write, KIND.atomicWrite);
const READ_PLANES = planesOf(KIND.read, KIND.atomicRead);

const { time: TIME, serial: SERIAL, tag: TAG, words: WORDS } = CELL;

/** Whether an access after the horizon happens before what a lane does now. */
export function follows({ actor, barrier }: Touch, lane: number, serial: number, tag: number, time: number): boolean {
  if (serial === actor.serial && (laneIn(tag) === lane || time < actor.floor)) return true;
  if (time < barrier && actor.isTeammate(serial)) return true;
  return actor.hasClocks && actor.knows(lane, serial, laneIn(tag), time);
}

/** Checks each access against those that the shadow has, and adds it to them. This is the hot path. */
export class History {
  readonly spilled = new SpilledReads();

  constructor(
    private readonly shadow: Shadow,
    private readonly grids: LaunchStates,
    private readonly locks: Locks,
    private readonly onConflict: OnConflict,
  ) {}

  visitLanes(touch: Touch, lanes: readonly number[], addresses: Uint32Array, bytes: number): void {
    if (lanes.length === 0) return;
    const rivals = rivalsOf(touch.kind);
    let pageIndex = addresses[lanes[0]] >>> PAGE_BITS;
    let page = this.shadow.pageAt(addresses[lanes[0]]);
    for (let i = 0; i < lanes.length; i++) {
      const lane = lanes[i];
      const address = addresses[lane];
      if (address >>> PAGE_BITS !== pageIndex) {
        pageIndex = address >>> PAGE_BITS;
        page = this.shadow.pageAt(address);
      }
      if (bytes !== 1 << page.shift || (address & (bytes - 1)) !== 0) {
        this.visit(touch, lane, address, bytes);
        continue;
      }
      const cell = WORDS * ((address & (PAGE_BYTES - 1)) >> page.shift);
      if ((page.used & rivals) !== 0) this.check(touch, lane, page, cell, address, page.used & rivals);
      this.record(touch, lane, page, cell, address);
    }
  }

  visit(touch: Touch, lane: number, address: number, bytes: number): void {
    const rivals = rivalsOf(touch.kind);
    const end = address + bytes;
    for (let at = address; at < end; ) {
      const page = this.shadow.pageAt(at);
      const stop = Math.min(end, at - (at & (PAGE_BYTES - 1)) + PAGE_BYTES);
      if (((at | stop) & ((1 << page.shift) - 1)) !== 0) page.split(at | stop);
      for (; at < stop; at += 1 << page.shift) {
        const cell = page.cellAt(at);
        this.check(touch, lane, page, cell, at, page.used & rivals);
        this.record(touch, lane, page, cell, at);
      }
    }
  }

  /** Checks a write to all of a block that nothing will touch again. */
  visitLast(touch: Touch, lane: number, address: number, bytes: number): void {
    for (let at = address; at < address + bytes; ) {
      const page = this.shadow.pageAt(at);
      this.check(touch, lane, page, page.cellAt(at), at, page.used);
      const stride = page.used === 0 ? PAGE_BYTES : 1 << page.shift;
      at += stride - (at % stride);
    }
  }

  /** @param planes has a bit for each plane to look in. */
  private check(touch: Touch, lane: number, page: Page, cell: number, address: number, planes: number): void {
    for (let rest = planes; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      const plane = page.planes[index] as Uint32Array;
      const time = plane[cell + TIME];
      if (time < touch.horizon) continue;
      const serial = plane[cell + SERIAL];
      const tag = plane[cell + TAG];
      if (isAtomic(index) && isAtomic(touch.kind)) {
        const reach = Math.min(touch.reach, reachIn(tag));
        if (reach === REACH.system || reach >= this.grids.distance(touch.actor, serial)) continue;
      }
      const isOrdered = follows(touch, lane, serial, tag, time);
      if (isOrdered && !this.locks.isInUse) continue;
      const earlier = { kind: index & ~1, serial, time, tag };
      if (isOrdered && !this.locks.isUnguarded(touch.actor, lane, earlier)) continue;
      this.onConflict(touch, lane, earlier, page, address);
    }
    if (page.readers && isWrite(touch.kind)) this.checkSpilled(touch, lane, page, address);
  }

  private checkSpilled(touch: Touch, lane: number, page: Page, address: number): void {
    for (const read of this.spilled.take(page, address, touch.horizon)) {
      if (!follows(touch, lane, read.serial, read.tag, read.time)) this.onConflict(touch, lane, read, page, address);
    }
  }

  private record(touch: Touch, lane: number, page: Page, cell: number, address: number): void {
    const latest = page.planes[touch.kind] ?? page.addPlane(touch.kind);
    if (isConcurrent(touch, lane, latest, cell)) this.keep(touch, lane, page, cell, address, latest);
    latest[cell + TIME] = touch.time;
    latest[cell + SERIAL] = touch.actor.serial;
    latest[cell + TAG] = tagOf(touch.site, touch.reach) | lane;
  }

  /**
   * Of accesses that are not ordered, the second plane keeps the one that is farthest from the latest.
   * No barrier or warp sync can then order both before a third without ordering all that were dropped.
   * Flags and partial syncs can, so with those a read that is dropped is spilled.
   */
  private keep(touch: Touch, lane: number, page: Page, cell: number, address: number, latest: Uint32Array): void {
    const kept = page.planes[touch.kind + 1] ?? page.addPlane(touch.kind + 1);
    const { grids } = this;
    const isFarther =
      grids.distance(touch.actor, kept[cell + SERIAL]) > grids.distance(touch.actor, latest[cell + SERIAL]);
    const spills = touch.kind === KIND.read && this.spilled.isOpen;
    if ((isFarther || spills) && isConcurrent(touch, lane, kept, cell)) {
      const dropped = isFarther ? latest : kept;
      if (spills) this.spilled.add(page, address, dropped[cell + SERIAL], dropped[cell + TIME], dropped[cell + TAG]);
      if (isFarther) return;
    }
    kept[cell + TIME] = latest[cell + TIME];
    kept[cell + SERIAL] = latest[cell + SERIAL];
    kept[cell + TAG] = latest[cell + TAG];
  }
}

const rivalsOf = (kind: Kind): number => ((READ_PLANES >> kind) & 1 ? WRITE_PLANES : WRITE_PLANES | READ_PLANES);

function isConcurrent(touch: Touch, lane: number, plane: Uint32Array, cell: number): boolean {
  const time = plane[cell + TIME];
  return time >= touch.horizon && !follows(touch, lane, plane[cell + SERIAL], plane[cell + TAG], time);
}
