/*
 * Between two barriers, most of a block's shared memory is only read, only updated by atomics, or used by one thread for
 * each word. Such accesses conflict with nothing so far, so they are logged as they come, with no look at the shadow, and
 * the next barrier discards the log. Only if an access may conflict with them, or another block takes a turn, do they go
 * into the history.
 */
import { type AgentView, type EventBatch, MAX_LANES, type WarpState } from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import { CellOwners } from './cell-owners.ts';
import type { CurrentAccess } from './current.ts';
import type { History } from './history.ts';
import { ENTRY, entryWords, patternAt } from './log-entries.ts';
import { extremeOf, type Pattern, visitAddresses, visitPattern } from './patterns.ts';
import { bitRange, isWrite, LINE } from './records.ts';
import { SHARED } from './shadow.ts';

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
  /** The parts that the log's accesses read, write and update. */
  private readParts = 0;
  private writtenParts = 0;
  private updatedParts = 0;
  /** Cells are claimed only in parts that are written and used twice. These parts have entries that have claimed none. */
  private unclaimedParts = 0;
  private readonly owners = new CellOwners();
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
  partsOf(events: EventBatch<AgentView>): number {
    if (events.rowLanes === 0) return this.scatteredParts(events);
    const shift = partBits(this.access.sharedBytes);
    const low = extremeOf(events, -1) - this.access.sharedStart;
    const high = extremeOf(events, 1) - this.access.sharedStart + events.bytes - 1;
    return bitRange(Math.max(0, low >> shift), Math.min(31, high >> shift));
  }

  scatteredParts({ lanes, addresses, bytes }: Scattered): number {
    const { sharedStart, sharedBytes } = this.access;
    const shift = partBits(sharedBytes);
    let parts = 0;
    for (let i = 0; i < lanes.length; i++) {
      const offset = addresses[lanes[i]] - sharedStart;
      parts |= (1 << (offset >> shift)) | (1 << ((offset + bytes - 1) >> shift));
    }
    return parts;
  }

  /** Takes the current access, a plain load or store from a batch, unless it must be checked. */
  addDeferred(events: EventBatch<AgentView>, tag: number, parts: number): boolean {
    if (!this.admitsPlain(isWrite(tag), parts)) return false;
    this.write(events, tag);
    if (events.rowLanes === 0) this.entries.set(events.addresses, this.length + ENTRY.words);
    return this.keepPlain(isWrite(tag), parts, 0);
  }

  /** The same for a plain store whose lanes may overlap. */
  addStore(store: Scattered, tag: number, parts: number): boolean {
    if (!this.admitsPlain(true, parts)) return false;
    this.writeScattered(store, tag);
    return this.keepPlain(true, parts, parts);
  }

  /** The same for an atomic update that orders nothing, in a scope that holds the block. */
  addUpdate(update: Scattered, tag: number, parts: number): boolean {
    if ((this.checkedParts(SHARED.readParts) & parts) !== 0) return false;
    if (this.makeRoom()) return this.addUpdate(update, tag, parts);
    if (((this.readParts | this.writtenParts) & parts) !== 0) return false;
    this.writeScattered(update, tag);
    this.length += ENTRY.words + MAX_LANES;
    this.updatedParts |= parts;
    return true;
  }

  /** Before the current access, to shared memory, is checked against the history. */
  prepare(parts: number, writes: boolean): void {
    const logged = this.readParts | this.writtenParts | this.updatedParts;
    if (this.access.barrier === this.barrier && (logged & parts) !== 0) this.flush();
    this.history.shadow.words[this.header + (writes ? SHARED.writtenParts : SHARED.readParts)] |= parts;
  }

  /** Before a block's shared memory may get another owner. */
  blockEnd(block: WarpState['block']): void {
    if (this.owner?.block === block) this.clear();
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

  /** The parts that the history has had written since the barrier, or used in the `other` way. */
  private checkedParts(other: SHARED): number {
    const { header } = this;
    const { words } = this.history.shadow;
    return words[header + SHARED.writtenParts] | words[header + other];
  }

  private admitsPlain(writes: boolean, parts: number): boolean {
    const checked = this.checkedParts(SHARED.updatedParts) | (writes ? this.checkedParts(SHARED.readParts) : 0);
    if ((checked & parts) !== 0) return false;
    return this.makeRoom() ? this.admitsPlain(writes, parts) : (this.updatedParts & parts) === 0;
  }

  /**
   * Keeps the entry that has just been written, unless it may conflict with another.
   * @param overlapping are the parts in which its own lanes may overlap.
   */
  private keepPlain(writes: boolean, parts: number, overlapping: number): boolean {
    const { entries, length } = this;
    const contested = overlapping | (parts & (writes ? this.readParts | this.writtenParts : this.writtenParts));
    if (contested === 0) {
      entries[length + ENTRY.unclaimedParts] = parts;
      this.unclaimedParts |= parts;
    } else if (!this.claimEarlier(contested) || !this.claim(length)) {
      this.flush();
      return false;
    }
    this.length += entryWords(entries, length);
    if (writes) this.writtenParts |= parts;
    else this.readParts |= parts;
    return true;
  }

  /** Has the entries that touch some parts claim their cells. */
  private claimEarlier(parts: number): boolean {
    if ((this.unclaimedParts & parts) === 0) return true;
    const { entries } = this;
    this.unclaimedParts &= ~parts;
    for (let at = 0; at < this.length; at += entryWords(entries, at)) {
      if ((entries[at + ENTRY.unclaimedParts] & parts) === 0) continue;
      entries[at + ENTRY.unclaimedParts] = 0;
      if (!this.claim(at)) return false;
    }
    return true;
  }

  private claim(at: number): boolean {
    return this.owners.claim(this.entries, at, this.sharedStart, this.access.sharedBytes);
  }

  /** Puts an entry after the last. It counts once `length` is moved past it. */
  private write(pattern: Pattern, tag: number): void {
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
    entries[at + ENTRY.unclaimedParts] = 0;
  }

  private writeScattered({ lanes, addresses, bytes }: Scattered, tag: number): void {
    let maskLow = 0;
    let maskHigh = 0;
    for (let i = 0; i < lanes.length; i++) {
      if (lanes[i] < 32) maskLow |= 1 << lanes[i];
      else maskHigh |= 1 << lanes[i];
    }
    this.write({ maskLow, maskHigh, base: 0, stride: 0, pitch: 0, rowLanes: 0, bytes }, tag);
    this.entries.set(addresses, this.length + ENTRY.words);
  }

  /** For an entry of the current access's block. It says whether that has put the block's own entries into the history. */
  private makeRoom(): boolean {
    // No two blocks have a barrier at the same time.
    if (this.access.barrier !== this.barrier) this.handOver();
    if (this.length + ENTRY.words + MAX_LANES <= this.entries.length) return false;
    if (this.entries.length >= MAX_WORDS) {
      this.flush();
      return true;
    }
    const entries = new Int32Array(Math.max(INITIAL_WORDS, 2 * this.entries.length));
    entries.set(this.entries);
    this.entries = entries;
    return false;
  }

  private handOver(): void {
    const { access, owner } = this;
    if (this.length > 0 && owner?.block.sharedBarrier === this.barrier) this.flush();
    if (owner?.block.launch !== access.warp.block.launch) this.owners.useWords();
    this.clear();
    this.owner = access.warp;
    this.sharedSlot = access.sharedSlot;
    this.sharedStart = access.sharedStart;
    this.barrier = access.barrier;
    this.ordersSelectively = access.ordersSelectively;
  }

  private flush(): void {
    const { access, entries, history, sharedSlot, sharedStart, barrier, ordersSelectively } = this;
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
    for (let at = 0; at < this.length; at += entryWords(entries, at)) {
      access.warp = block.warp(entries[at + ENTRY.warp]);
      access.time = entries[at + ENTRY.time];
      access.setTag(entries[at + ENTRY.tag]);
      const pattern = patternAt(entries, at);
      if (pattern.rowLanes !== 0) {
        visitPattern(history, pattern);
        continue;
      }
      const lanes = lanesOf((BigInt(pattern.maskHigh >>> 0) << 32n) | BigInt(pattern.maskLow >>> 0));
      visitAddresses(history, lanes, new Uint32Array(entries.buffer, 4 * (at + ENTRY.words), MAX_LANES), pattern.bytes);
    }
    const { words } = history.shadow;
    words[sharedSlot + SHARED.readParts] |= this.readParts;
    words[sharedSlot + SHARED.writtenParts] |= this.writtenParts;
    words[sharedSlot + SHARED.updatedParts] |= this.updatedParts;
    this.clear();
    Object.assign(access, interrupted);
  }

  private clear(): void {
    this.length = this.readParts = this.writtenParts = this.updatedParts = this.unclaimedParts = 0;
    this.owners.clear();
  }
}
