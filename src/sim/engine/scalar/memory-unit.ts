import type { InstructionOf, Space } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Access, Events } from '../../events/observer.ts';
import type { Arena } from '../../memory/arena.ts';
import { isSwappedOut } from '../../memory/global.ts';
import type { MemoryModel } from '../../memory/model/model.ts';
import type { HostCode } from '../../process/host-code.ts';
import { type Located, rangeAccess } from '../../process/host-memory.ts';
import { instructionAt, type Position } from '../splits.ts';
import { bytesOf } from './accesses.ts';
import { OpenRanges } from './ranges.ts';
import type { HostPosition } from './stack.ts';

type Addressed = InstructionOf<'load' | 'store' | 'atomic'>;

export const ONLY_LANE: readonly number[] = [0];

/** The simulator's half of host code's accesses: faults, events and the memory model. */
export class HostMemoryUnit {
  agent!: HostCode;
  readonly ranges: OpenRanges;
  /** Whether the last address that was translated was published. */
  wasPublished = false;
  private readonly addresses = new Uint32Array(1);

  /** @param publishesAll even where no other agent can reach. */
  constructor(
    private readonly arena: Arena,
    private readonly events: Events,
    private readonly model: MemoryModel,
    private readonly publishesAll: boolean,
  ) {
    this.ranges = new OpenRanges(arena, this.publishRange.bind(this));
  }

  /** For the interpreter. It publishes the access, and gives the physical address that it is to use. */
  translate(position: HostPosition, instruction: Addressed): number {
    const bytes = bytesOf(instruction);
    const align = instruction.kind === 'atomic' ? instruction.size : instruction.align;
    const writes = instruction.kind !== 'load';
    this.agent.process.memory.swap?.letGo();
    const located = this.locate(
      position,
      instruction.space,
      instruction.address,
      instruction.offset,
      bytes,
      align,
      writes,
    );
    this.wasPublished = this.publishesAll || located.isShared;
    if (!this.wasPublished) return located.physical;
    const access = this.publish(position, instruction, located, bytes, writes);
    if (!this.model.isInlined && located.isShared) this.model[instruction.kind](access);
    return this.addresses[0];
  }

  /** For a plain access by compiled code, which opens a range if observers need to hear of it. */
  translatePlain(position: Position, high: number, low: number, key: number, slot: number): number {
    const { agent } = this;
    const instruction = instructionAt(position) as Addressed;
    const bytes = bytesOf(instruction);
    const intent = {
      agent,
      position,
      space: 'generic',
      bytes,
      align: 1,
      writes: instruction.kind === 'store',
    } as const;
    agent.process.memory.swap?.letGo();
    const { physical, allocation, isShared } = agent.memory.locate(intent, high, low);
    const isOpen = agent.memory.reconsider(allocation);
    agent.memory.allowQuietAccesses();
    if (isShared && !isOpen) this.ranges.open(slot, key, high, position, physical, bytes);
    return physical;
  }

  moveBytes(position: HostPosition, instruction: InstructionOf<'copy' | 'fill'>): void {
    const { frame } = position.call;
    const length = frame.row(instruction.length);
    const bytes = length.low(0) + 2 ** 32 * length.high(0);
    if (bytes === 0) return;
    this.gather(position, instruction, bytes);
    const from =
      instruction.kind === 'copy'
        ? this.locate(position, instruction.sourceSpace, instruction.source, 0, bytes, 1, false)
        : undefined;
    if (from && (from.isShared || this.publishesAll)) this.publish(position, instruction, from, bytes, false);
    const to = this.locate(position, instruction.space, instruction.address, 0, bytes, 1, true);
    // Ordinary host memory is always taken to be defined, since most writes to it are not published.
    const source = to.allocation.residence === 'host' && !this.publishesAll ? undefined : from?.physical;
    if (to.isShared || this.publishesAll) this.publish(position, instruction, to, bytes, true, source);
    this.agent.process.memory.swap?.countMoved(bytes);
    const { u8 } = this.arena;
    if (from) u8.copyWithin(to.physical, from.physical, from.physical + bytes);
    else if (instruction.kind === 'fill') u8.fill(frame.low(instruction.value, 0), to.physical, to.physical + bytes);
  }

  /** Both sides of a copy must be in the arena at once. */
  private gather(position: HostPosition, instruction: InstructionOf<'copy' | 'fill'>, bytes: number): void {
    const { swap, table } = this.agent.process.memory;
    swap?.letGo();
    if (!swap || instruction.kind === 'fill') return;
    const [source, target] = [instruction.source, instruction.address].map(
      (pointer) => table.entries[position.call.frame.row(pointer).high(0)],
    );
    // The first may be in the middle of the only range that has room for both. It then goes out, and comes back elsewhere.
    while (source?.isSwappable && target?.isSwappable && [source, target].some(isSwappedOut)) {
      this.locate(position, instruction.sourceSpace, instruction.source, 0, bytes, 1, false);
      swap.letGo();
      this.locate(position, instruction.space, instruction.address, 0, bytes, 1, true);
      swap.letGo();
    }
  }

  private locate(
    position: HostPosition,
    space: Space,
    pointer: Operand,
    offset: number,
    bytes: number,
    align: number,
    writes: boolean,
  ): Located {
    const { agent } = this;
    const { frame } = position.call;
    const row = frame.row(pointer);
    let [high, low] = [row.high(0), row.low(0)];
    if (space === 'private') {
      const address = frame.genericAddress(low, frame.plan.localOf(pointer));
      [high, low] = [Number(address >> 32n), Number(address & 0xffffffffn)];
    }
    low += offset;
    const intent = { agent, position, space: 'generic', bytes, align, writes } as const;
    const located = agent.memory.locate(intent, (high + Math.floor(low / 2 ** 32)) >>> 0, low >>> 0);
    if (!this.publishesAll) agent.memory.reconsider(located.allocation);
    return located;
  }

  private publish(
    { call, pc }: Position,
    instruction: Access['instruction'],
    { physical, allocation, isShared }: Located,
    bytes: number,
    writes: boolean,
    source?: number,
  ): Access<HostCode> {
    const { agent, addresses } = this;
    this.ranges.closeAll();
    addresses[0] = physical;
    const access: Access<HostCode> = {
      agent,
      call,
      pc,
      instruction,
      reads: !writes || instruction.kind === 'atomic',
      writes,
      space: allocation.isLocal && !isShared ? 'private' : 'global',
      lanes: ONLY_LANE,
      addresses,
      stride: 0,
      bytes,
      sources: source === undefined ? undefined : [source],
      isIsolated: agent.isIsolatedIn(allocation),
    };
    for (const observer of this.events.memoryAccess) observer.memoryAccess(access);
    return access;
  }

  /** The rows no longer hold what was stored, so a range of stores is given as a copy. */
  private publishRange(position: Position, id: number, start: number, bytes: number, writes: boolean): void {
    this.agent.memory.countRange(id, bytes);
    const load = writes ? undefined : (instructionAt(position) as Addressed);
    const access = rangeAccess(this.agent, position, start, bytes, writes, undefined, load);
    for (const observer of this.events.memoryAccess) observer.memoryAccess(access);
  }
}
