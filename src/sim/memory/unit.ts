import type { InstructionOf, Space } from '../../isa/instructions.ts';
import type { Operand } from '../../isa/operands.ts';
import type { CodeAgent } from '../engine/code-agent.ts';
import { ACCESSED_SPACES, CONTROL, KIND, MAX_LANES } from '../engine/control.ts';
import { type Call, instructionAt, type Position } from '../engine/splits.ts';
import type { Audience } from '../events/audience.ts';
import type { Access } from '../events/observer.ts';
import type { MemorySpace } from './addresses.ts';
import type { Arena } from './arena.ts';
import type { MemoryModel } from './model/model.ts';
import { type Intent, resolveAddress } from './resolve.ts';

type Addressed = InstructionOf<'load' | 'store' | 'atomic'>;

function bytesOf(instruction: Addressed): number {
  if (instruction.kind === 'atomic') return instruction.size;
  return instruction.size * (instruction.kind === 'load' ? instruction.dests : instruction.values).length;
}

function strideOf(addresses: Uint32Array, lanes: readonly number[]): number | undefined {
  if (lanes.length === 1) return 0;
  const first = lanes[0];
  const stride = ((addresses[lanes[1]] - addresses[first]) / (lanes[1] - first)) | 0;
  for (let i = 1; i < lanes.length; i++) {
    if (addresses[lanes[i]] !== addresses[first] + stride * (lanes[i] - first)) return undefined;
  }
  return stride;
}

/** The simulator's half of every access: unusual addresses, faults, events, the memory model and block moves. */
export class MemoryUnit {
  /** That of the turn. */
  audience!: Audience;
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
      source: undefined,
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

  moveBytes(
    agent: CodeAgent,
    position: Position,
    instruction: InstructionOf<'copy' | 'fill'>,
    lanes: readonly number[],
  ): void {
    const { call, pc } = position;
    const { addresses, arena } = this;
    for (const lane of lanes) {
      const bytes = Number(call.frame.row(instruction.length).get(lane));
      if (bytes === 0) continue;
      const locate = (declared: Space, operand: Operand, writes: boolean, source?: number): number => {
        const pointers = call.frame.row(operand);
        const intent: Intent = {
          agent,
          position,
          space: declared,
          bytes,
          align: 1,
          writes,
          root: call.frame.routine.rootAt(pc, writes ? 0 : 1),
        };
        const { space, physical } = resolveAddress(intent, lane, pointers.high(lane), pointers.low(lane));
        addresses[lane] = physical;
        this.publish({
          agent,
          call,
          pc,
          instruction,
          reads: !writes,
          writes,
          space,
          lanes: [lane],
          stride: 0,
          addresses,
          bytes,
          source,
          isReadOnly: false,
          isIsolated: false,
          isUnwatched: false,
        });
        return physical;
      };
      if (instruction.kind === 'copy') {
        const source = locate(instruction.sourceSpace, instruction.source, false);
        arena.u8.copyWithin(locate(instruction.space, instruction.address, true, source), source, source + bytes);
      } else {
        const start = locate(instruction.space, instruction.address, true);
        arena.u8.fill(call.frame.row(instruction.value).low(lane), start, start + bytes);
      }
    }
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
