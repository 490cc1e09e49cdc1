/*
 * Between two barriers, most of a block's shared memory is only read. Such reads can conflict with nothing so far, so they
 * are logged as they come, with no look at the shadow, and the next barrier discards the log. Only if something writes
 * that part of the memory first, or another block takes a turn, do they go into the history.
 */
import { type AgentView, type EventBatch, MAX_LANES, type WarpState } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import type { CurrentAccess } from './current.ts';
import type { History } from './history.ts';
import { extremeOf, visitAddresses, visitPattern } from './patterns.ts';
import { bitRange, LINE } from './records.ts';
import { SHARED } from './shadow.ts';

/** The words of an entry. One with no pattern is followed by each lane's address. */
enum ENTRY {
  warp = 0,
  time = 1,
  tag = 2,
  maskLow = 3,
  maskHigh = 4,
  base = 5,
  stride = 6,
  pitch = 7,
  rowLanes = 8,
  bytes = 9,
  words = 10,
}

const INITIAL_WORDS = 2 ** 9;
const MAX_WORDS = 2 ** 20;

/** All parts, for an access whose addresses are not worth a look. */
export const EVERY_PART = -1;

/** A block's shared memory is cut into at most 32 parts of whole lines, and a set of parts is a word of bits. */
export class ReadLog {
  private entries = new Int32Array(0);
  private length = 0;
  /** The parts that the log covers. */
  private parts = 0;
  /** Whose reads they are: one of its warps, its shared memory, and the barrier that they follow. */
  private owner: WarpState | undefined = undefined;
  private sharedSlot = 0;
  private sharedStart = 0;
  private barrier = 0;
  private ordersSelectively = false;

  constructor(
    private readonly access: CurrentAccess,
    private readonly history: History,
  ) {}

  /** The parts that a deferred access to the current block's shared memory may touch. */
  partsOf(events: EventBatch<AgentView>, sharedBytes: number): number {
    const shift = Math.max(LINE.bits, 27 - Math.clz32(sharedBytes));
    if (events.rowLanes === 0) return this.scatteredParts(events, shift);
    const low = extremeOf(events, -1) - this.access.sharedStart;
    const high = extremeOf(events, 1) - this.access.sharedStart + events.bytes - 1;
    return bitRange(Math.max(0, low >> shift), Math.min(31, high >> shift));
  }

  /** Takes the current access, a plain read of shared memory, unless it must be checked. */
  add(events: EventBatch<AgentView>, tag: number, parts: number): boolean {
    const { access } = this;
    if ((this.writtenParts & parts) !== 0) return false;
    if (access.barrier !== this.barrier || this.length > MAX_WORDS - ENTRY.words - MAX_LANES) this.restart();
    if (this.length + ENTRY.words + MAX_LANES > this.entries.length) this.grow();
    const { entries, length: at } = this;
    entries[at + ENTRY.warp] = access.warp.serial - access.warp.block.first;
    entries[at + ENTRY.time] = access.time;
    entries[at + ENTRY.tag] = tag;
    entries[at + ENTRY.maskLow] = events.maskLow;
    entries[at + ENTRY.maskHigh] = events.maskHigh;
    entries[at + ENTRY.base] = events.base;
    entries[at + ENTRY.stride] = events.stride;
    entries[at + ENTRY.pitch] = events.pitch;
    entries[at + ENTRY.rowLanes] = events.rowLanes;
    entries[at + ENTRY.bytes] = events.bytes;
    this.length += ENTRY.words;
    this.parts |= parts;
    if (events.rowLanes === 0) {
      entries.set(events.addresses, this.length);
      this.length += MAX_LANES;
    }
    return true;
  }

  /** Before the current access, to shared memory, is checked against the history. */
  prepare(parts: number, writes: boolean): void {
    const { sharedSlot, barrier } = this.access;
    if (barrier === this.barrier && (this.parts & parts) !== 0) this.flush();
    if (!writes) return;
    const { words } = this.history.shadow;
    words[sharedSlot + SHARED.writtenParts] = this.writtenParts | parts;
    words[sharedSlot + SHARED.writtenAfter] = barrier;
  }

  /** Before a block's shared memory may get another owner. */
  blockEnd(block: WarpState['block']): void {
    if (this.owner?.block === block) this.length = this.parts = 0;
  }

  private scatteredParts({ lanes, addresses, bytes }: EventBatch<AgentView>, shift: number): number {
    let parts = 0;
    for (let i = 0; i < lanes.length; i++) {
      const offset = addresses[lanes[i]] - this.access.sharedStart;
      parts |= (1 << (offset >> shift)) | (1 << ((offset + bytes - 1) >> shift));
    }
    return parts;
  }

  private get writtenParts(): number {
    const { words } = this.history.shadow;
    const { sharedSlot, barrier } = this.access;
    return words[sharedSlot + SHARED.writtenAfter] === barrier ? words[sharedSlot + SHARED.writtenParts] : 0;
  }

  /** Hands the log to the current access's block. No two blocks have a barrier at the same time. */
  private restart(): void {
    const { access } = this;
    if (this.length > 0 && this.owner?.block.sharedBarrier === this.barrier) this.flush();
    this.length = this.parts = 0;
    this.owner = access.warp;
    this.sharedSlot = access.sharedSlot;
    this.sharedStart = access.sharedStart;
    this.barrier = access.barrier;
    this.ordersSelectively = access.ordersSelectively;
  }

  private flush(): void {
    const { access, entries, sharedSlot, sharedStart, barrier, ordersSelectively } = this;
    const { block } = this.owner as WarpState;
    const interrupted = { ...access };
    Object.assign(access, {
      sharedSlot,
      sharedStart,
      barrier,
      horizon: barrier,
      deadBefore: barrier,
      ordersSelectively,
      holdsLock: false,
    });
    for (let at = 0; at < this.length; at += ENTRY.words) {
      access.warp = block.warp(entries[at + ENTRY.warp]);
      access.time = entries[at + ENTRY.time];
      access.setTag(entries[at + ENTRY.tag]);
      const pattern = {
        maskLow: entries[at + ENTRY.maskLow],
        maskHigh: entries[at + ENTRY.maskHigh],
        base: entries[at + ENTRY.base] >>> 0,
        stride: entries[at + ENTRY.stride],
        pitch: entries[at + ENTRY.pitch],
        rowLanes: entries[at + ENTRY.rowLanes],
        bytes: entries[at + ENTRY.bytes],
      };
      if (pattern.rowLanes !== 0) {
        visitPattern(this.history, pattern);
        continue;
      }
      const lanes = lanesOf((BigInt(pattern.maskHigh >>> 0) << 32n) | BigInt(pattern.maskLow >>> 0));
      visitAddresses(
        this.history,
        lanes,
        new Uint32Array(entries.buffer, 4 * (at + ENTRY.words), MAX_LANES),
        pattern.bytes,
      );
      at += MAX_LANES;
    }
    this.length = this.parts = 0;
    Object.assign(access, interrupted);
  }

  private grow(): void {
    const entries = new Int32Array(Math.max(INITIAL_WORDS, 4 * this.entries.length));
    entries.set(this.entries);
    this.entries = entries;
  }
}
