import { wordsOf } from '../../support/masks.ts';
import { LINEAR, SCATTERED } from '../engine/control.ts';
import { instructionAt, type WarpSplit } from '../engine/splits.ts';
import type { EventBatch } from '../events/batch.ts';
import type { Access, Observer } from '../events/observer.ts';
import type { WarpView } from '../events/views.ts';
import { Granules, LINE_BITS, STAMP, USE } from './granules.ts';
import { SharedStamps } from './shared-stamps.ts';
import { type KernelTraits, useOf } from './traits.ts';

const PLACE = 2 ** LINE_BITS - 1;

/** Stands in for the race checker in screened blocks, and throws a `Doubt` at any two accesses that may race. */
export class ConflictScreen implements Observer {
  readonly screens = true;
  readonly ignoresReadOnly = true;
  /** Until it is set, the blocks are under the full checks, and their global accesses are only noted. */
  isScreening = false;
  private readonly global = new Granules();
  private readonly shared = new SharedStamps();
  private globalBits = 0;
  /** That of the running warp's lane 0. */
  private stamp = 0;
  // Of the current access.
  private use = USE.read;

  /** For a launch that is starting. */
  reset({ granuleBits }: KernelTraits, sharedBytes: number): void {
    this.global.clear();
    this.shared.reset(sharedBytes, granuleBits.shared);
    this.globalBits = granuleBits.global;
    this.isScreening = false;
  }

  /** Before each warp goes on to its next barrier. A sweep says so in the batch. */
  beginWarp(index: number): void {
    this.stamp = index * STAMP.warp;
    this.shared.beginWarp();
  }

  endPhase(): void {
    this.shared.barrier();
    this.global.barrier();
  }

  endBlock(): void {
    this.global.endBlock();
  }

  laneOperation(warp: WarpView, splits: readonly WarpSplit[]): void {
    const instruction = instructionAt(splits[0]);
    if (instruction.kind !== 'lanes' || instruction.operation !== 'sync' || splits[0].lanes !== warp.live) return;
    if ((this.stamp + STAMP.sync) % STAMP.warp === 0) return;
    this.stamp += STAMP.sync;
    this.shared.syncWarp();
  }

  batch(events: EventBatch): void {
    while (events.next()) {
      if (!events.isAccess) {
        this.beginWarp(events.pc);
        continue;
      }
      if (events.isReadOnly) continue;
      this.use = events.writes ? USE.write : USE.read;
      if (events.space === 'shared' && this.isScreening) this.claimSharedRecord(events);
      if (events.space !== 'global') continue;
      if (!this.claimRows(events)) this.claimEach(events.lanes, events.addresses, events.bytes);
    }
  }

  memoryAccess(access: Access): void {
    const { agent, instruction, space } = access;
    if (access.isReadOnly || access.isOnlyUpdated || space === 'private') return;
    this.use = useOf(instruction, access.writes, space);
    const { lanes, addresses, bytes, stride } = access;
    if (space === 'shared') {
      if (!this.isScreening || bytes === 0) return;
      const { low, high } = wordsOf(lanes);
      this.claimSharedList(low, high, addresses, agent.sharedStart, bytes);
      return;
    }
    const isWhole = stride !== undefined && lanes.length === 32 && lanes[31] === 31;
    if (!isWhole || !this.claimRow(addresses[0], stride, bytes, -1, 0)) this.claimEach(lanes, addresses, bytes);
  }

  private claimSharedRecord(events: EventBatch): void {
    const { base, stride, rowLanes, bytes, maskLow, maskHigh } = events;
    const { sharedStart } = events.agent;
    if (rowLanes !== LINEAR || maskHigh !== 0)
      this.claimSharedList(maskLow, maskHigh, events.addresses, sharedStart, bytes);
    else this.shared.claim(this.use, maskLow, 0, (base - sharedStart) | 0, stride, undefined, bytes);
  }

  private claimSharedList(low: number, high: number, addresses: Uint32Array, sharedStart: number, bytes: number): void {
    this.shared.claim(this.use, low, 0, -sharedStart | 0, 0, addresses, bytes);
    if (high !== 0) this.shared.claim(this.use, high, 32, -sharedStart | 0, 0, addresses, bytes);
  }

  /** These two say whether the pattern was one that they know. To claim a granule twice does no harm. */
  private claimRows(events: EventBatch): boolean {
    const { base, stride, pitch, rowLanes, bytes, maskLow, maskHigh } = events;
    if (rowLanes === SCATTERED) return false;
    if (rowLanes === LINEAR) {
      const isLowDone = maskLow === 0 || this.claimRow(base, stride, bytes, maskLow, 0);
      return isLowDone && (maskHigh === 0 || this.claimRow(base + 32 * stride, stride, bytes, maskHigh, 32));
    }
    const { length } = events.lanes;
    for (let lane = 0, row = base; lane < length; lane += rowLanes, row += pitch)
      if (!this.claimRow(row, stride, bytes, -1 >>> (32 - rowLanes), lane)) return false;
    return true;
  }

  /** @param lanes has a bit for each lane from `firstLane` on. */
  private claimRow(base: number, stride: number, bytes: number, lanes: number, firstLane: number): boolean {
    const bits = this.globalBits;
    const skipped = 31 - Math.clz32(lanes & -lanes);
    const mask = (lanes >>> skipped) | 0;
    const start = (base + skipped * stride) >>> 0;
    const lane = firstLane + skipped;
    if (mask === 1 || (stride === 0 && this.use !== USE.write)) {
      this.claimBytes(start, bytes, mask === 1 ? lane : STAMP.anyLane);
      return true;
    }
    const spread = 31 - Math.clz32(stride >> bits);
    if (stride <= 0 || stride !== 1 << (spread + bits) || spread < 0 || spread >= LINE_BITS) return false;
    if ((start & (stride - 1)) + bytes > stride) return false;
    const first = start >>> bits;
    const place = first & PLACE;
    const owner = this.stamp + lane - (place >> spread);
    if (spread === 0) {
      this.claim(first >>> LINE_BITS, mask << place, owner, 0);
      const rest = place === 0 ? 0 : mask >>> (32 - place);
      if (rest !== 0) this.claim((first >>> LINE_BITS) + 1, rest, owner + 32, 0);
      return true;
    }
    if (bytes !== stride || (mask & (mask + 1)) !== 0) return false;
    this.claimRange(first, first + ((32 - Math.clz32(mask)) << spread) - 1, owner, spread);
    return true;
  }

  private claimEach(lanes: readonly number[], addresses: Uint32Array, bytes: number): void {
    if (bytes === 0) return;
    const { global, globalBits: bits, use, stamp, isScreening } = this;
    for (let i = 0; i < lanes.length; i++) {
      const start = addresses[lanes[i]];
      const granule = start >>> bits;
      if (isScreening && granule === (start + bytes - 1) >>> bits) global.claimOne(granule, use, stamp + lanes[i]);
      else this.claimBytes(start, bytes, lanes[i]);
    }
  }

  private claimBytes(start: number, bytes: number, lane: number): void {
    this.claimRange(start >>> this.globalBits, (start + bytes - 1) >>> this.globalBits, this.stamp + lane, LINE_BITS);
  }

  /** @param owner is as for the first line. */
  private claimRange(first: number, last: number, owner: number, spread: number): void {
    let granules = -1 << first;
    let lineOwner = owner;
    for (let line = first >>> LINE_BITS; line < last >>> LINE_BITS; line++) {
      this.claim(line, granules, lineOwner, spread);
      granules = -1;
      if (spread < LINE_BITS) lineOwner += 32 >> spread;
    }
    this.claim(last >>> LINE_BITS, granules & (-1 >>> ~last), lineOwner, spread);
  }

  private claim(line: number, granules: number, owner: number, spread: number): void {
    if (this.isScreening) this.global.claim(line, granules, this.use, owner, spread);
    else this.global.noteOthers(line, granules, this.use);
  }
}
