import type { InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type AgentView,
  type Allocation,
  type BlockView,
  type BulkCopy,
  type Call,
  describeAddress,
  type EventBatch,
  type HostAccess,
  type HostCodeView,
  type HostObserver,
  identifyAddress,
  instructionAt,
  isWarp,
  LINEAR,
  type Position,
  type SwappedState,
  WATCHED_LINE_BITS,
  type WarpgroupProduct,
} from '../../sim/index.ts';
import type { Sites } from '../sites.ts';
import type { Flow } from './flow.ts';
import { LaneTaints } from './lane-taints.ts';
import { sharedOperandResults } from './matrices.ts';
import { UndefinedMemory, type Watchpoints } from './memory.ts';
import { USES } from './messages.ts';
import { isByteOfCopy, isSliceOfCopy } from './padding.ts';
import { allBits, type Origin, type Taint } from './taint.ts';
import type { Uses } from './uses.ts';

/** Padding always shares a unit of this many bytes with a member. */
const PADDED_UNIT = 8;
/** Up to this stride, one look at a warp's whole range is quicker than one for each lane. */
const SHORT_STRIDE = 64;

/**
 * Follows undefined values through memory. To move one about is no error, since it may be padding
 * or a load that the optimiser speculated. To leave one in a buffer, where the host looks, is.
 */
export class Transfers implements HostObserver {
  readonly watchesHost = true;
  readonly screens = true;
  readonly ignoresReadOnly = true;
  private readonly memory: UndefinedMemory;

  /** @param tracksUnwritten makes new memory start undefined. Without it, only shuffles give undefined values. */
  constructor(
    arena: Watchpoints,
    private readonly flow: Flow,
    private readonly uses: Uses,
    private readonly sites: Sites,
    private readonly tracksUnwritten: boolean,
  ) {
    this.memory = new UndefinedMemory(arena);
  }

  memoryAllocate({ start, size, heap, unwrittenFrom = heap ? 0 : size }: Allocation): void {
    this.memory.define(start, unwrittenFrom);
    this.renew(start + unwrittenFrom, size - unwrittenFrom);
  }

  memorySwapOut({ start, size }: Allocation): SwappedState {
    return { restore: this.memory.save(start, size) };
  }

  blockStart({ sharedStart, launch }: BlockView): void {
    if (launch.sharedFootprint === 0) return;
    this.renew(sharedStart, launch.sharedFootprint);
    for (const { start, size } of launch.sharedScratch) this.memory.define(sharedStart + start, size);
  }

  callEnter(agent: AgentView, { frame }: Call, lanes: readonly number[]): void {
    const { locals } = frame;
    for (let i = 0; i < locals.length; i++) {
      const { start, laneStride, size } = locals[i];
      const first = lanes[0];
      const areNeighbours = lanes[lanes.length - 1] - first + 1 === lanes.length;
      if (!isWarp(agent)) this.memory.define(start, size);
      else if (areNeighbours && size === laneStride) this.renew(start + first * size, lanes.length * size);
      else for (const lane of lanes) this.renew(start + lane * laneStride, size);
    }
  }

  needsAccesses(start: number, bytes: number): boolean {
    return !this.memory.isDefined(start, bytes);
  }

  keyOfMemory(start: number, bytes: number): string {
    return this.memory.keyOf(start, bytes);
  }

  isUnwritten(start: number, bytes: number): boolean {
    return this.memory.isUnwritten(start, bytes);
  }

  copyOfMemory(start: number, bytes: number): (target: number) => void {
    const { memory } = this;
    if (memory.isDefined(start, bytes)) return (target) => memory.define(target, bytes);
    const offset = start % 2 ** WATCHED_LINE_BITS;
    const restore = memory.save(start - offset, offset + bytes);
    return (target) => restore(target - offset);
  }

  hostAccess({ kind, address, bytes }: HostAccess): void {
    if (kind === 'write' || kind === 'release') this.memory.define(address, bytes);
  }

  /** A load is in a batch only if its lines have no watchpoint, and a store only if its values are defined. */
  batch(events: EventBatch<AgentView>): void {
    while (events.nextAccess()) {
      if (events.writes && !events.isUnwatched) this.defineStored(events);
    }
  }

  private defineStored(events: EventBatch<AgentView>): void {
    const { memory } = this;
    const { maskLow, maskHigh, bytes, base, stride, rowLanes, pitch } = events;
    const count = maskLow !== -1 ? 0 : maskHigh === 0 ? 32 : maskHigh === -1 ? 64 : 0;
    if (rowLanes === LINEAR && stride >= 0 && stride <= SHORT_STRIDE && count > 0) {
      if (stride === bytes) memory.define(base, count * bytes);
      if (stride === bytes || memory.isDefined(base, (count - 1) * stride + bytes)) return;
    }
    if (rowLanes === 0 || stride !== bytes) {
      memory.defineEach(events.lanes, events.addresses, bytes);
    } else if (rowLanes !== LINEAR) {
      for (let row = 0; row * rowLanes < events.lanes.length; row++)
        memory.define(base + row * pitch, rowLanes * bytes);
    } else {
      const { lanes } = events;
      const start = (base + lanes[0] * bytes) >>> 0;
      const extent = (lanes[lanes.length - 1] - lanes[0] + 1) * bytes;
      if (extent === lanes.length * bytes) memory.define(start, extent);
      else if (!memory.isDefined(start, extent)) memory.defineEach(lanes, events.addresses, bytes);
    }
  }

  memoryAccess(access: Access<AgentView>): void {
    const { agent, instruction, lanes, addresses, bytes, sources } = access;
    if (access.isUnwatched && !agent.traced) return;
    if (sources && lanes.some((lane) => !this.memory.isDefined(sources[lane], bytes))) {
      for (const lane of lanes) this.copy(access, lane, sources[lane]);
    } else if (!access.reads) {
      if (isRange(access)) this.memory.define(addresses[lanes[0]], lanes.length * bytes);
      else this.memory.defineEach(lanes, addresses, bytes);
      if (instruction.kind === 'store' && agent.traced) this.store(access, instruction);
    } else if (!this.readsDefined(access)) {
      if (instruction.kind === 'atomic') this.update(access, instruction);
      else if (!isWarp(agent)) this.hostRead(access);
      else if (instruction.kind === 'load') this.load(access, instruction);
    }
  }

  bulkCopy(copy: BulkCopy): void {
    const { warp, lanes, target, moves } = copy;
    const { memory } = this;
    for (let i = 0; i < moves.length; i += 3) {
      const [to, from, bytes] = [moves[i], moves[i + 1], moves[i + 2]];
      const isDefined = from === 0 || memory.isDefined(from, bytes);
      if (isDefined || !target.block) memory.define(to, bytes);
      else memory.copy(to, from, bytes);
      for (let at = from; !isDefined && !target.block && at + PADDED_UNIT <= from + bytes; at += PADDED_UNIT) {
        if (!memory.isUnwritten(at, PADDED_UNIT)) continue;
        const origin = this.originAt({ ...copy, agent: warp }, lanes[0], at, PADDED_UNIT);
        this.uses.report(origin, warp, lanes[0], copy, USES.result);
        break;
      }
    }
  }

  /** The results already have the taints of the operands in registers. */
  warpgroupProduct(share: WarpgroupProduct): void {
    const { warp, call, lanes } = share;
    if (this.uses.isExhausted(this.sites.at(share))) return;
    const originAt = (address: number): Origin => this.originAt({ ...share, agent: warp }, 0, address, 1);
    const results = sharedOperandResults(share, this.memory, originAt);
    if (!results) return;
    for (const [i, dest] of (instructionAt(share) as InstructionOf<'mma'>).dests.entries()) {
      const held = this.flow.taintsOf(warp, call.frame, dest);
      const taints = results[i].map((taint, lane) => {
        const earlier = held?.get(lane);
        return taint && earlier ? { ...earlier, bits: earlier.bits | taint.bits } : (taint ?? earlier);
      });
      this.flow.assign(warp, call.frame, dest, lanes, LaneTaints.of(lanes, taints));
    }
  }

  private readsDefined(access: Access<AgentView>): boolean {
    const { lanes, addresses, bytes, stride } = access;
    const { memory } = this;
    if (stride === 0) return memory.isDefined(addresses[lanes[0]], bytes);
    if (isRange(access)) return memory.isDefined(addresses[lanes[0]], lanes.length * bytes);
    for (let i = 0; i < lanes.length; i++) if (!memory.isDefined(addresses[lanes[i]], bytes)) return false;
    return true;
  }

  /** The host's registers are not followed, so to load an element that nothing has written is to use it. It may be one of a range. */
  private hostRead(access: Access<AgentView>): void {
    const { agent, lanes, addresses, bytes } = access;
    const load = instructionAt(access);
    if ((agent as HostCodeView).request.usesValues) this.libraryRead(access);
    if (load.kind !== 'load' || access.space !== 'global' || this.uses.isExhausted(this.sites.at(access))) return;
    const [lane] = lanes;
    const element = load.size * load.dests.length;
    for (let at = addresses[lane]; at < addresses[lane] + bytes; at += element) {
      if (this.memory.isDefined(at, element) || this.mayBePadding(access, at, element)) continue;
      this.uses.report(this.originAt(access, lane, at, element), agent, lane, access, USES.hostRead);
      return;
    }
  }

  /** A library's arrays hold numbers and no padding, so any undefined byte counts. */
  private libraryRead(access: Access<AgentView>): void {
    const { agent, addresses } = access;
    if (this.uses.isExhausted(this.sites.at(access))) return;
    let first = addresses[0];
    for (let step = 2 ** Math.floor(Math.log2(access.bytes)); step >= 1; step /= 2)
      if (first + step < addresses[0] + access.bytes && this.memory.isDefined(first, step)) first += step;
    this.uses.report(this.originAt(access, 0, first, 1), agent, 0, access, USES.operand);
  }

  private renew(address: number, bytes: number): void {
    if (this.tracksUnwritten) this.memory.undefine(address, bytes);
    else this.memory.define(address, bytes);
  }

  private load(access: Access<AgentView>, { dests, size }: InstructionOf<'load'>): void {
    const { agent: warp, call, lanes, addresses } = access;
    if (this.uses.isExhausted(this.sites.at(access))) return;
    const isShared = this.readsUnsetLocal(access);
    for (const [i, dest] of dests.entries()) {
      const taintOf = (lane: number): Taint | undefined => this.taintAt(access, lane, addresses[lane] + i * size, size);
      const taints = isShared
        ? LaneTaints.everywhere(lanes, taintOf(lanes[0]) as Taint)
        : LaneTaints.of(lanes, lanes.map(taintOf));
      this.flow.assign(warp, call.frame, dest, lanes, taints);
    }
  }

  /** Whether all lanes read one place in a local, which none has written. Correct code does, and they can share one taint. */
  private readsUnsetLocal({ space, lanes, addresses, bytes, call, instruction }: Access<AgentView>): boolean {
    if (space !== 'private') return false;
    const pointers = call.frame.row(instruction.address);
    const pointer = pointers.low(lanes[0]);
    for (let i = 0; i < lanes.length; i++)
      if (pointers.low(lanes[i]) !== pointer || !this.memory.isUnwritten(addresses[lanes[i]], bytes)) return false;
    return true;
  }

  /** Every atomic but an exchange makes its new value from the old. */
  private update(access: Access<AgentView>, { operation, dest, size }: InstructionOf<'atomic'>): void {
    const { agent: warp, call, lanes, addresses } = access;
    for (const lane of lanes) {
      const taint = this.taintAt(access, lane, addresses[lane], size);
      if (!taint) continue;
      if (operation !== 'exchange') this.uses.report(taint.origin, warp, lane, access, USES.atomicTarget);
      else if (isWarp(warp)) this.flow.assign(warp, call.frame, dest, [lane], LaneTaints.everywhere([lane], taint));
      this.memory.define(addresses[lane], size);
    }
  }

  private store(access: Access<AgentView>, { values, size }: InstructionOf<'store'>): void {
    const { agent: warp, call, lanes, addresses } = access;
    for (const [i, value] of values.entries()) {
      const taints = this.flow.taintsOf(warp, call.frame, value);
      for (const lane of taints ? lanes : []) {
        const taint = taints?.get(lane);
        if (!taint || BigInt.asUintN(8 * size, taint.bits) === 0n) continue;
        if (writesResult(access, lane)) {
          if (!taint.copied) this.uses.report(taint.origin, warp, lane, access, USES.result);
          continue;
        }
        for (let byte = 0; byte < size; byte++) {
          const bits = Number((taint.bits >> BigInt(8 * byte)) & 0xffn);
          this.memory.setByte(addresses[lane] + i * size + byte, bits, taint.origin);
        }
      }
    }
  }

  private copy(access: Access<AgentView>, lane: number, source: number): void {
    const { agent: warp, addresses, bytes } = access;
    const { memory } = this;
    const target = addresses[lane];
    if (isWarp(warp) && writesResult(access, lane)) {
      if (!memory.isDefined(source, bytes) && !this.mayBePadding(access, source, bytes)) {
        this.uses.report(this.originAt(access, lane, source, bytes), warp, lane, access, USES.result);
      }
      memory.define(target, bytes);
      return;
    }
    memory.copy(target, source, bytes);
  }

  private taintAt(access: Access<AgentView>, lane: number, address: number, size: number): Taint | undefined {
    if (this.memory.isDefined(address, size)) return undefined;
    if (access.bytes > 1 && this.memory.isUnwritten(access.addresses[lane], access.bytes))
      return {
        bits: allBits(8 * size),
        origin: this.originAt(access, lane, address, size),
        copied: isSliceOfCopy(access),
      };
    let bits = 0n;
    let first = address;
    for (let at = address + size - 1; at >= address; at--) {
      bits = (bits << 8n) | BigInt(this.memory.bitsAt(at));
      if (this.memory.bitsAt(at) !== 0) first = at;
    }
    const origin = this.originAt(access, lane, first, size);
    const copied = origin.kind === 'memory' && this.mayBePadding(access, access.addresses[lane], access.bytes);
    return { bits, origin, copied };
  }

  private originAt(
    access: Position & { readonly agent: AgentView },
    lane: number,
    address: number,
    bytes: number,
  ): Origin {
    const { agent } = access;
    return (
      this.memory.originAt(address) ?? {
        kind: 'memory',
        site: this.sites.at(access),
        describe: () => describeAddress(agent, lane, address, bytes),
        identify: () => identifyAddress(agent, lane, address, bytes),
      }
    );
  }

  /** Padding comes with defined bytes: in the same access, in other pieces of one copy, or in a loop over bytes. */
  private mayBePadding(access: Access<AgentView>, address: number, bytes: number): boolean {
    const isByte = bytes === 1 && isByteOfCopy(access);
    const start = isByte ? address - (address % PADDED_UNIT) : address;
    const end = start + (isByte ? PADDED_UNIT : bytes);
    for (let at = start; at < end; at++) if (this.memory.bitsAt(at) !== 0xff) return true;
    return isSliceOfCopy(access);
  }
}

/** Whether the lanes touch one unbroken run of bytes. */
const isRange = ({ lanes, stride, bytes }: Access<AgentView>): boolean =>
  stride === bytes && lanes[lanes.length - 1] - lanes[0] + 1 === lanes.length;

/** Whether a lane writes to global memory other than the heap. */
function writesResult({ agent: warp, call, instruction, space }: Access<AgentView>, lane: number): boolean {
  return space === 'global' && !warp.process.memory.find(call.frame.row(instruction.address).get(lane))?.heap;
}
