/*
 * Bulk copies and `wgmma` read memory through the *async proxy*. An ordinary store reaches them only if a
 * `fence.proxy.async` lies between the two: after the store, in happens-before, and before the read. Any thread may
 * make it. Barriers and other fences do not take its place, so this keeps each word's last ordinary store past them.
 */
import {
  type HappensBefore,
  knows,
  threadNumber,
  type VectorClock,
  type WarpState,
  type WarpView,
} from '../../sim/index.ts';
import type { Site } from '../sites.ts';
import { forEachLine, LineTable, lowestWord } from './lines.ts';
import type { Actor } from './operations.ts';

/** One instruction of one warp. */
export interface PlainStore {
  readonly warp: WarpView;
  readonly state: WarpState;
  readonly site: Site;
  readonly time: number;
  /** The lanes whose stores are known to reach what the last reader starts. */
  reader: WarpState | undefined;
  visibleLanes: number;
}

interface StoredLine {
  words: number;
  readonly stores: PlainStore[];
  readonly lanes: Uint8Array;
}

interface ProxyFence {
  readonly state: WarpState;
  readonly lanes: readonly number[];
  readonly time: number;
  /** What happens before it. */
  readonly after: VectorClock;
}

/** Of a cluster's or a launch's fences, at least so many are kept. A store that is older than all of them is let pass. */
const FENCES_KEPT = 1024;

/** A kernel's results can be large. Past this many lines, the stores so far are let pass. */
const LINES_KEPT = 2 ** 15;

/** What is missing between a store and an asynchronous read of it. */
export type ProxyGap = 'order' | 'fence';

/** For shared memory, or for global memory. */
export class ProxyStores {
  private readonly lines = new LineTable<StoredLine>();
  private lineCount = 0;
  private readonly fences = new WeakMap<object, { list: ProxyFence[]; since: number }>();

  constructor(
    private readonly order: HappensBefore,
    private readonly isShared: boolean,
  ) {}

  get isEmpty(): boolean {
    return this.lines.isEmpty;
  }

  add(store: PlainStore, lane: number, line: number, words: number): void {
    let stored = this.lines.get(line);
    if (!stored) {
      if (!this.isShared && this.lineCount === LINES_KEPT) this.clear();
      this.lineCount++;
      stored = { words: 0, stores: new Array(32), lanes: new Uint8Array(32) };
      this.lines.set(line, stored);
    }
    stored.words |= words;
    for (let rest = words; rest !== 0; rest &= rest - 1) {
      stored.stores[lowestWord(rest)] = store;
      stored.lanes[lowestWord(rest)] = lane;
    }
  }

  /** For words that something else has written. */
  forget(line: number, words: number): void {
    const stored = this.lines.get(line);
    if (!stored) return;
    stored.words &= ~words;
    if (stored.words !== 0) return;
    this.lines.set(line, undefined);
    this.lineCount--;
  }

  clear(): void {
    this.lines.clear();
    this.lineCount = 0;
  }

  release(address: number, bytes: number): void {
    if (!this.isEmpty) forEachLine(address, bytes, (line, words) => this.forget(line, words));
  }

  fence(warp: WarpView, lanes: readonly number[]): void {
    const { order } = this;
    const fences = this.fences.get(this.usersOf(warp)) ?? { list: [], since: 0 };
    this.fences.set(this.usersOf(warp), fences);
    const fence = { state: order.warpOf(warp), lanes, time: order.now, after: order.snapshotOf(warp, lanes) };
    if (fences.list.push(fence) < 2 * FENCES_KEPT) return;
    fences.list.splice(0, FENCES_KEPT);
    fences.since = fences.list[0].time;
  }

  check(
    reader: Actor,
    line: number,
    words: number,
    onGap: (gap: ProxyGap, store: PlainStore, lane: number, word: number) => void,
  ): void {
    const stored = this.lines.get(line);
    if (!stored) return;
    for (let rest = words & stored.words; rest !== 0; rest &= rest - 1) {
      const word = lowestWord(rest);
      const store = stored.stores[word];
      const lane = stored.lanes[word];
      if (store.reader !== reader.state) [store.reader, store.visibleLanes] = [reader.state, 0];
      if ((store.visibleLanes >>> lane) & 1) continue;
      store.visibleLanes |= 1 << lane;
      const gap = this.gapBetween(store, lane, reader);
      if (gap) onGap(gap, store, lane, word);
    }
  }

  /** The threads whose fences can lie between a store and a read. */
  private usersOf({ block, launch }: WarpView): object {
    return this.isShared ? block.cluster : launch;
  }

  private gapBetween({ warp, state: { serial }, time }: PlainStore, lane: number, reader: Actor): ProxyGap | undefined {
    const { state } = reader;
    const follows = (other: number, otherLane: number, at: number): boolean =>
      state.follows(reader.lane, other, otherLane, at, state.block.lastBarrier);
    if (warp.launch !== reader.warp.launch) return undefined;
    // Only copies read global memory, and the race checker is told of those.
    if (!follows(serial, lane, time)) return this.isShared ? 'order' : undefined;
    const { list = [], since = 0 } = this.fences.get(this.usersOf(reader.warp)) ?? {};
    if (time < since) return undefined;
    for (let i = firstFrom(list, time); i < list.length; i++) {
      const fence = list[i];
      if (!knows(fence.after, threadNumber(serial, lane), time)) continue;
      if (fence.lanes.some((fencer) => follows(fence.state.serial, fencer, fence.time))) return undefined;
    }
    return 'fence';
  }
}

function firstFrom(fences: readonly ProxyFence[], time: number): number {
  let low = 0;
  for (let high = fences.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (fences[middle].time >= time) high = middle;
    else low = middle + 1;
  }
  return low;
}
