import type { InstructionOf } from '../../isa/instructions.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import { ACCESSED_SPACES, CONTROL, KIND, MAX_LANES } from '../engine/control.ts';
import { type Call, instructionAt, type Position } from '../engine/splits.ts';
import type { Audience } from '../events/audience.ts';
import type { Access } from '../events/observer.ts';
import type { MemorySpace } from './addresses.ts';
import type { Arena } from './arena.ts';
import { BlockMoves } from './block-moves.ts';
import type { MemoryModel } from './model/model.ts';
import { type Intent, resolveAddress, strideOf } from './resolve.ts';

type Addressed = InstructionOf<'load' | 'store' | 'atomic'>;

function bytesOf(instruction: Addressed): number {
  if (instruction.kind === 'atomic') return instruction.size;
  return instruction.size * (instruction.kind === 'load' ? instruction.dests : instruction.values).length;
}

/** The simulator's half of every access: unusual addresses, faults, events, the memory model and block moves. */
export class MemoryUnit {
  /** That of the turn. */
  audience!: Audience;
  readonly blockMoves = new BlockMoves((access) => this.publish(access));
  private addressView: Uint32Array = new Uint32Array();

  constructor(
    private readonly arena: Arena,
    private readonly model: MemoryModel,
  ) {}

  /** Translates lane by lane, so the lanes may address different regions and even different spaces. */
  resolve(agent: CodeAgent, position: Position, lanes: readonly number[]): void {
    const instruction = instructionAt(position) as Addressed;
    const align = instruction.kind === 'atomic' ? instruction.size : instruction.align;
    const intent: Intent = {
      agent,
      position,
      space: instruction.space,
      bytes: bytesOf(instruction),
      align,
      writes: instruction.kind !== 'load',
      root: position.call.frame.routine.rootAt(position.pc),
    };
    const pointers = position.call.frame.row(instruction.address);
    const addresses = this.addresses.fill(CONTROL.sink);
    this.arena.i32[CONTROL.accessFlags >> 2] = 0;
    const bySpace: Record<MemorySpace, number[]> = { global: [], shared: [], private: [] };
    for (const lane of lanes) {
      const low = pointers.low(lane) + instruction.offset;
      const high = pointers.high(lane) + Math.floor(low / 2 ** 32);
      const { space, physical } = resolveAddress(intent, lane, high >>> 0, low >>> 0);
      addresses[lane] = physical;
      bySpace[space].push(lane);
    }
    for (const space of ACCESSED_SPACES) {
      const some = bySpace[space];
      if (some.length > 0) this.report(agent, position.call, position.pc, some, space, strideOf(addresses, some));
    }
  }

  /** For an access whose addresses have been translated, before it takes effect. */
  report(
    agent: CodeAgent,
    call: Call,
    pc: number,
    lanes: readonly number[],
    space: MemorySpace,
    stride: number | undefined,
  ): void {
    const instruction = call.frame.routine.code[pc] as Addressed;
    const reads = instruction.kind !== 'store';
    const writes = instruction.kind !== 'load';
    const { addresses } = this;
    const flags = this.arena.i32[CONTROL.accessFlags >> 2];
    const isIsolated = (flags & KIND.isolated) !== 0;
    const access: Access<CodeAgent> = {
      agent,
      call,
      pc,
      instruction,
      reads,
      writes,
      space,
      lanes,
      addresses,
      stride,
      bytes: bytesOf(instruction),
      sources: undefined,
      isReadOnly: (flags & KIND.readOnly) !== 0,
      isIsolated,
      isOnlyUpdated: isIsolated && reads && writes && agent.process.isolation?.isOnlyUpdated(addresses[lanes[0]]),
      isUnwatched: (flags & KIND.unwatched) !== 0,
    };
    this.publish(access);
    if (space !== 'private' && !this.model.isInlined) this.model[instruction.kind](access);
  }

  /** After an atomic. Observers get the lanes in the order in which it served them. */
  reportAtomic(agent: CodeAgent, position: Position, lanes: readonly number[]): void {
    const { u32 } = this.arena;
    const first = u32[CONTROL.firstLane / 4] === 0 ? 0 : lanes.indexOf(u32[CONTROL.firstLane / 4]);
    const order = first <= 0 ? lanes : [...lanes.slice(first), ...lanes.slice(0, first)];
    u32[CONTROL.firstLane / 4] = 0;
    const observers = this.audience.atomicEnd;
    for (let i = 0; i < observers.length; i++) observers[i].atomicEnd(agent, position, order);
  }

  private get addresses(): Uint32Array {
    // Growing an unshared arena empties its old views.
    if (this.addressView.length === 0) {
      this.addressView = this.arena.u32.subarray(CONTROL.addresses / 4, CONTROL.addresses / 4 + MAX_LANES);
    }
    return this.addressView;
  }

  private publish(access: Access<CodeAgent>): void {
    const observers = this.audience.memoryAccess;
    for (let i = 0; i < observers.length; i++) observers[i].memoryAccess(access);
  }
}
