import { SCOPES, type Scope } from '../../isa/instructions.ts';
import { LINEAR, SCATTERED } from '../engine/control.ts';
import { instructionAt, type WarpSplit } from '../engine/splits.ts';
import type { EventBatch } from '../events/batch.ts';
import type { Access, Observer } from '../events/observer.ts';
import type { BlockView, WarpView } from '../events/views.ts';
import { Granules, LINE_BITS, STAMP, USE } from './granules.ts';
import type { KernelTraits, RacedSpace } from './traits.ts';

const PLACE = 2 ** LINE_BITS - 1;
const WIDEST_SCOPE: Record<RacedSpace, Scope> = { global: 'device', shared: 'block' };

/** Stands in for the race checker in screened blocks, and throws a `Doubt` at any two accesses that may race. */
export class ConflictScreen implements Observer {
  readonly screens = true;
  readonly ignoresReadOnly = true;
  /** Until it is set, the blocks are under the full checks, and their global accesses are only noted. */
  isScreening = false;
  private readonly global = new Granules();
  private readonly shared = new Granules();
  private globalBits = 0;
  private sharedBits = 0;
  /** That of the running warp's lane 0. */
  private stamp = 0;
  // Of the current access.
  private granules = this.global;
  private bits = 0;
  private use = USE.read;
  private origin = 0;

  /** For a launch that is starting. */
  reset({ granuleBits }: KernelTraits): void {
    this.global.clear();
    this.shared.clear();
    this.globalBits = granuleBits.global;
    this.sharedBits = granuleBits.shared;
    this.isScreening = false;
  }

  /** Before each warp goes on to its next barrier. */
  beginWarp(index: number): void {
    this.stamp = index * STAMP.warp;
  }

  endPhase(): void {
    this.shared.barrier();
    this.global.barrier();
  }

  endBlock(): void {
    this.global.keepBlock();
    this.shared.dropBlock();
  }

  laneOperation(warp: WarpView, splits: readonly WarpSplit[]): void {
    const instruction = instructionAt(splits[0]);
    if (instruction.kind !== 'lanes' || instruction.operation !== 'sync' || splits[0].lanes !== warp.live) return;
    if ((this.stamp + STAMP.sync) % STAMP.warp !== 0) this.stamp += STAMP.sync;
  }

  batch(events: EventBatch): void {
    const { block } = events.agent;
    while (events.nextAccess()) {
      if (events.isReadOnly || !this.begin(block, events.space, events.writes ? USE.write : USE.read)) continue;
      const { base, stride, pitch, rowLanes, bytes, maskLow, maskHigh } = events;
      const start = (base - this.origin) >>> 0;
      const granule = 1 << this.bits;
      const isDense = rowLanes !== SCATTERED && stride === granule && (start & (granule - 1)) + bytes <= granule;
      if (isDense && rowLanes === LINEAR) {
        if (maskLow !== 0) this.claimRun(start, maskLow, 0);
        if (maskHigh !== 0) this.claimRun(start + 32 * stride, maskHigh, 32);
      } else if (isDense && (pitch & (granule - 1)) === 0) {
        const { length } = events.lanes;
        for (let lane = 0, row = start; lane < length; lane += rowLanes, row += pitch)
          this.claimRun(row, -1 >>> (32 - rowLanes), lane);
      } else if (rowLanes === LINEAR && stride === 0 && events.lanes.length > 1) {
        this.claimBytes(start, bytes, STAMP.anyLane);
      } else {
        this.claimEach(events.lanes, events.addresses, bytes);
      }
    }
  }

  memoryAccess(access: Access): void {
    const { agent, instruction, space } = access;
    if (access.isReadOnly || access.isOnlyUpdated || space === 'private') return;
    const isUpdate =
      instruction.kind === 'atomic' && SCOPES.indexOf(instruction.atomic.scope) >= SCOPES.indexOf(WIDEST_SCOPE[space]);
    if (this.begin(agent.block, space, isUpdate ? USE.update : access.writes ? USE.write : USE.read))
      this.claimEach(access.lanes, access.addresses, access.bytes);
  }

  /** Says whether the access counts. */
  private begin({ sharedStart }: BlockView, space: Access['space'], use: USE): boolean {
    const isGlobal = space === 'global';
    this.granules = isGlobal ? this.global : this.shared;
    this.bits = isGlobal ? this.globalBits : this.sharedBits;
    this.origin = isGlobal ? 0 : sharedStart;
    this.use = use;
    return isGlobal || (space === 'shared' && this.isScreening);
  }

  /** Neighbouring lanes, from `firstLane` on, have neighbouring granules. */
  private claimRun(start: number, lanes: number, firstLane: number): void {
    // A lane that is off may have an address below zero.
    const skipped = 31 - Math.clz32(lanes & -lanes);
    const first = (start + (skipped << this.bits)) >>> this.bits;
    const mask = lanes >>> skipped;
    const place = first & PLACE;
    const owner = this.stamp + firstLane + skipped - place;
    this.claim(first >>> LINE_BITS, mask << place, owner);
    const rest = place === 0 ? 0 : mask >>> (32 - place);
    if (rest !== 0) this.claim((first >>> LINE_BITS) + 1, rest, owner + 32);
  }

  private claimEach(lanes: readonly number[], addresses: Uint32Array, bytes: number): void {
    if (bytes === 0) return;
    for (let i = 0; i < lanes.length; i++) this.claimBytes(addresses[lanes[i]] - this.origin, bytes, lanes[i]);
  }

  private claimBytes(start: number, bytes: number, lane: number): void {
    const last = (start + bytes - 1) >>> this.bits;
    for (let granule = start >>> this.bits; granule <= last; granule++)
      this.claim(granule >>> LINE_BITS, 1 << granule, this.stamp + lane - (granule & PLACE));
  }

  private claim(line: number, granules: number, owner: number): void {
    if (this.isScreening) this.granules.claim(line, granules, this.use, owner);
    else this.granules.noteOthers(line, granules, this.use);
  }
}
