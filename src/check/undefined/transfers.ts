import type { InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type AgentView,
  type Allocation,
  type BlockView,
  type Call,
  describeAddress,
  type HostAccess,
  type HostObserver,
  isWarp,
} from '../../sim/index.ts';
import type { Sites } from '../sites.ts';
import type { Flow } from './flow.ts';
import { UndefinedMemory } from './memory.ts';
import { isByteOfCopy, isSliceOfCopy } from './padding.ts';
import type { Origin, Taint } from './taint.ts';
import type { Uses } from './uses.ts';

/** Padding always shares a unit of this many bytes with a member. */
const PADDED_UNIT = 8;

/**
 * Follows undefined values through memory. To move one about is no error, since it may be padding
 * or a load that the optimiser speculated. To leave one in a buffer, where the host looks, is.
 */
export class Transfers implements HostObserver {
  readonly watchesHost = true;
  private readonly memory = new UndefinedMemory();

  /** @param tracksUnwritten makes new memory start undefined. Without it, only shuffles give undefined values. */
  constructor(
    private readonly flow: Flow,
    private readonly uses: Uses,
    private readonly sites: Sites,
    private readonly tracksUnwritten: boolean,
  ) {}

  memoryAllocate({ start, size, heap, unwrittenFrom = heap ? 0 : size }: Allocation): void {
    this.memory.define(start, unwrittenFrom);
    this.renew(start + unwrittenFrom, size - unwrittenFrom);
  }

  blockStart({ sharedStart, launch }: BlockView): void {
    this.renew(sharedStart, launch.sharedFootprint);
    for (const { start, size } of launch.sharedScratch) this.memory.define(sharedStart + start, size);
  }

  callEnter(warp: AgentView, { frame }: Call, lanes: readonly number[]): void {
    for (const { start, laneStride = 0 } of warp.stack.localsOf(frame)) {
      const [first, last] = [lanes[0], lanes[lanes.length - 1]];
      if (!isWarp(warp)) this.memory.define(start, laneStride);
      else if (last - first + 1 === lanes.length) this.renew(start + first * laneStride, lanes.length * laneStride);
      else for (const lane of lanes) this.renew(start + lane * laneStride, laneStride);
    }
  }

  needsAccesses(start: number, bytes: number): boolean {
    return !this.memory.isDefined(start, bytes);
  }

  hostAccess({ kind, address, bytes }: HostAccess): void {
    if (kind === 'write' || kind === 'release') this.memory.define(address, bytes);
  }

  memoryAccess(access: Access<AgentView>): void {
    const { instruction, lanes, addresses, bytes, source } = access;
    const { memory } = this;
    if (instruction.kind === 'load' || instruction.kind === 'atomic') {
      if (!isWarp(access.agent)) return;
      let isDefined = true;
      for (let i = 0; i < lanes.length && isDefined; i++) isDefined = memory.isDefined(addresses[lanes[i]], bytes);
      if (isDefined) return;
      if (instruction.kind === 'load') this.load(access, instruction);
      else this.update(access, instruction);
    } else if (source !== undefined && !memory.isDefined(source, bytes)) {
      this.copy(access, source);
    } else if (access.writes) {
      for (const lane of lanes) memory.define(addresses[lane], bytes);
      if (instruction.kind === 'store' && access.agent.traced) this.store(access, instruction);
    }
  }

  private renew(address: number, bytes: number): void {
    if (this.tracksUnwritten) this.memory.undefine(address, bytes);
    else this.memory.define(address, bytes);
  }

  private load(access: Access<AgentView>, { dests, size }: InstructionOf<'load'>): void {
    const { agent: warp, call, lanes, addresses } = access;
    if (this.uses.isExhausted(this.sites.at(access))) return;
    for (const [i, dest] of dests.entries()) {
      const taints = lanes.map((lane) => this.taintAt(access, lane, addresses[lane] + i * size, size));
      this.flow.assign(warp, call.frame, dest, lanes, taints);
    }
  }

  /** Every atomic but an exchange makes its new value from the old. */
  private update(access: Access<AgentView>, { operation, dest, size }: InstructionOf<'atomic'>): void {
    const { agent: warp, call, lanes, addresses } = access;
    for (const lane of lanes) {
      const taint = this.taintAt(access, lane, addresses[lane], size);
      if (!taint) continue;
      if (operation === 'exchange') this.flow.assign(warp, call.frame, dest, [lane], [taint]);
      else this.uses.report(taint.origin, warp, lane, access, 'update it atomically');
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
          if (!taint.copied) this.uses.report(taint.origin, warp, lane, access, 'store it in a buffer');
          continue;
        }
        for (let byte = 0; byte < size; byte++) {
          const bits = Number((taint.bits >> BigInt(8 * byte)) & 0xffn);
          this.memory.setByte(addresses[lane] + i * size + byte, bits, taint.origin);
        }
      }
    }
  }

  private copy(access: Access<AgentView>, source: number): void {
    const { agent: warp, lanes, addresses, bytes } = access;
    const { memory } = this;
    const [lane] = lanes;
    const target = addresses[lane];
    if (isWarp(warp) && writesResult(access, lane)) {
      if (!this.mayBePadding(access, source, bytes)) {
        this.uses.report(this.originAt(access, lane, source, bytes), warp, lane, access, 'store it in a buffer');
      }
      memory.define(target, bytes);
      return;
    }
    // The two ranges may overlap.
    for (let i = 0; i < bytes; i++) {
      const offset = target < source ? i : bytes - 1 - i;
      const bits = memory.bitsAt(source + offset);
      memory.setByte(target + offset, bits, bits === 0 ? undefined : memory.originAt(source + offset));
    }
  }

  private taintAt(access: Access<AgentView>, lane: number, address: number, size: number): Taint | undefined {
    if (this.memory.isDefined(address, size)) return undefined;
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

  private originAt(access: Access<AgentView>, lane: number, address: number, bytes: number): Origin {
    const describe = (): string => describeAddress(access.agent, lane, address, bytes);
    return this.memory.originAt(address) ?? { kind: 'memory', site: this.sites.at(access), describe };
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

/** Whether a lane writes to global memory other than the heap. */
function writesResult({ agent: warp, call, instruction, space }: Access<AgentView>, lane: number): boolean {
  return space === 'global' && !warp.process.memory.find(call.frame.row(instruction.address).get(lane))?.heap;
}
