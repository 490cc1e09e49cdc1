/*
 * Between two barriers, most of a block's shared memory is only read, or only updated by atomics. Such accesses can
 * conflict with nothing so far, so they are logged as they come, with no look at the shadow, and the next barrier discards
 * the log. Only if that part of the memory is first used in another way, or another block takes a turn, do they go into
 * the history.
 */
import { type AgentView, type EventBatch, MAX_LANES, type WarpState } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import type { CurrentAccess } from './current.ts';
import type { History } from './history.ts';
import { extremeOf, type Pattern, visitAddresses, visitPattern } from './patterns.ts';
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

type Scattered = Pick<EventBatch, 'lanes' | 'addresses' | 'bytes'>;

const partBits = (sharedBytes: number): number => Math.max(LINE.bits, 27 - Math.clz32(sharedBytes));

/** All parts, for an access whose addresses are not worth a look. */
export const EVERY_PART = -1;

/** A block's shared memory is cut into at most 32 parts of whole lines, and a set of parts is a word of bits. */
export class SharedLog {
  private entries = new Int32Array(0);
  private length = 0;
  /** The parts that the log covers. */
  private parts = 0;
  /** Whose accesses they are: one of its warps, its shared memory, and the barrier that they follow. */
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
    if (events.rowLanes === 0) return this.scatteredParts(events, sharedBytes);
    const shift = partBits(sharedBytes);
    const low = extremeOf(events, -1) - this.access.sharedStart;
    const high = extremeOf(events, 1) - this.access.sharedStart + events.bytes - 1;
    return bitRange(Math.max(0, low >> shift), Math.min(31, high >> shift));
  }

  scatteredParts({ lanes, addresses, bytes }: Scattered, sharedBytes: number): number {
    const shift = partBits(sharedBytes);
    let parts = 0;
    for (let i = 0; i < lanes.length; i++) {
      const offset = addresses[lanes[i]] - this.access.sharedStart;
      parts |= (1 << (offset >> shift)) | (1 << ((offset + bytes - 1) >> shift));
    }
    return parts;
  }

  /** Takes the current access, a plain read, unless it must be checked. */
  addRead(events: EventBatch<AgentView>, tag: number, parts: number): boolean {
    if (!this.claim(SHARED.readParts, SHARED.updatedParts, parts)) return false;
    this.append(events, tag);
    if (events.rowLanes === 0) this.appendAddresses(events.addresses);
    return true;
  }

  /** The same for an atomic update that orders nothing, in a scope that holds the block. */
  addUpdate({ lanes, addresses, bytes }: Scattered, tag: number, parts: number): boolean {
    if (!this.claim(SHARED.updatedParts, SHARED.readParts, parts)) return false;
    let [maskLow, maskHigh] = [0, 0];
    for (let i = 0; i < lanes.length; i++) {
      if (lanes[i] < 32) maskLow |= 1 << lanes[i];
      else maskHigh |= 1 << lanes[i];
    }
    this.append({ maskLow, maskHigh, base: 0, stride: 0, pitch: 0, rowLanes: 0, bytes }, tag);
    this.appendAddresses(addresses);
    return true;
  }

  /** Before the current access, to shared memory, is checked against the history. */
  prepare(parts: number, writes: boolean): void {
    if (this.access.barrier === this.barrier && (this.parts & parts) !== 0) this.flush();
    this.history.shadow.words[this.header + (writes ? SHARED.writtenParts : SHARED.readParts)] |= parts;
  }

  /** Before a block's shared memory may get another owner. */
  blockEnd(block: WarpState['block']): void {
    if (this.owner?.block === block) this.length = this.parts = 0;
  }

  /** The current block's first slot, once the words in front of it are those of its latest barrier. */
  private get header(): number {
    const { words } = this.history.shadow;
    const { sharedSlot, barrier } = this.access;
    if (words[sharedSlot + SHARED.barrier] !== barrier) {
      words[sharedSlot + SHARED.barrier] = barrier;
      words[sharedSlot + SHARED.writtenParts] = words[sharedSlot + SHARED.readParts] = 0;
      words[sharedSlot + SHARED.updatedParts] = 0;
    }
    return sharedSlot;
  }

  /** Makes room for an entry, unless the parts have been written, or used in the `other` way. */
  private claim(own: SHARED, other: SHARED, parts: number): boolean {
    const { header } = this;
    const { words } = this.history.shadow;
    if (((words[header + SHARED.writtenParts] | words[header + other]) & parts) !== 0) return false;
    words[header + own] |= parts;
    if (this.access.barrier !== this.barrier || this.length > MAX_WORDS - ENTRY.words - MAX_LANES) this.restart();
    if (this.length + ENTRY.words + MAX_LANES > this.entries.length) this.grow();
    this.parts |= parts;
    return true;
  }

  private append(pattern: Pattern, tag: number): void {
    const { access, entries, length: at } = this;
    entries[at + ENTRY.warp] = access.warp.serial - access.warp.block.first;
    entries[at + ENTRY.time] = access.time;
    entries[at + ENTRY.tag] = tag;
    entries[at + ENTRY.maskLow] = pattern.maskLow;
    entries[at + ENTRY.maskHigh] = pattern.maskHigh;
    entries[at + ENTRY.base] = pattern.base;
    entries[at + ENTRY.stride] = pattern.stride;
    entries[at + ENTRY.pitch] = pattern.pitch;
    entries[at + ENTRY.rowLanes] = pattern.rowLanes;
    entries[at + ENTRY.bytes] = pattern.bytes;
    this.length += ENTRY.words;
  }

  private appendAddresses(addresses: Uint32Array): void {
    this.entries.set(addresses, this.length);
    this.length += MAX_LANES;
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
