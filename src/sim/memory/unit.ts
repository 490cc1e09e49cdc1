import type { InstructionOf, Space } from '../../isa/instructions.ts';
import type { Operand } from '../../isa/operands.ts';
import type { Choose } from '../device/reconvergence/model.ts';
import type { Warp } from '../device/warp.ts';
import { ACCESSED_SPACES, CONTROL, MAX_LANES } from '../engine/control.ts';
import type { Row } from '../engine/frame.ts';
import { instructionAt, type Position } from '../engine/splits.ts';
import type { Access, Events } from '../events/observer.ts';
import type { MemorySpace } from './addresses.ts';
import type { Arena } from './arena.ts';
import { type Intent, resolveAddress } from './resolve.ts';

type Addressed = InstructionOf<'load' | 'store' | 'atomic'>;

function bytesOf(instruction: Addressed): number {
  if (instruction.kind === 'atomic') return instruction.size;
  return instruction.size * (instruction.kind === 'load' ? instruction.dests : instruction.values).length;
}

/** The simulator's half of every access: unusual addresses, faults, events, conflicts, atomics and block moves. */
export class MemoryUnit {
  private addressView: Uint32Array = new Uint32Array();

  /** @param skipsHostOnly leaves out of the events what no other agent can reach, so that host code runs at full speed. */
  constructor(
    private readonly arena: Arena,
    private readonly events: Events,
    private readonly choose?: Choose,
    private readonly skipsHostOnly = false,
  ) {}

  get wantsEveryAccess(): boolean {
    if (this.skipsHostOnly) return false;
    return (
      this.events.memoryAccess.length + this.events.atomicEnd.length > 0 ||
      this.choose !== undefined ||
      this.arena.shared
    );
  }

  /** Translates lane by lane, so the lanes may address different regions and even different spaces. */
  resolve(warp: Warp, position: Position, lanes: readonly number[]): void {
    const instruction = instructionAt(position) as Addressed;
    const align = instruction.kind === 'atomic' ? instruction.size : instruction.align;
    const intent: Intent = {
      warp,
      position,
      space: instruction.space,
      bytes: bytesOf(instruction),
      align,
      writes: instruction.kind !== 'load',
    };
    const pointers = position.call.frame.row(instruction.address);
    const addresses = this.addresses.fill(CONTROL.sink);
    const bySpace: Record<MemorySpace, number[]> = { global: [], shared: [], private: [] };
    for (const lane of lanes) {
      const low = pointers.low(lane) + instruction.offset;
      const high = pointers.high(lane) + Math.floor(low / 2 ** 32);
      const { space, physical, isHostOnly } = resolveAddress(intent, lane, high >>> 0, low >>> 0);
      addresses[lane] = physical;
      if (isHostOnly && this.skipsHostOnly) return;
      bySpace[space].push(lane);
    }
    // Generated code asks this flag whether to report the end of an atomic.
    if (this.skipsHostOnly && instruction.kind === 'atomic') this.arena.u32[CONTROL.reportAccesses / 4] = 1;
    for (const space of ACCESSED_SPACES)
      if (bySpace[space].length > 0) this.report(warp, position, bySpace[space], space);
  }

  /** For an access whose addresses have been translated, before it takes effect. */
  report(warp: Warp, position: Position, lanes: readonly number[], space: MemorySpace): void {
    const { call, pc } = position;
    const instruction = instructionAt(position) as Addressed;
    const [reads, writes] = [instruction.kind !== 'store', instruction.kind !== 'load'];
    this.publish({
      warp,
      call,
      pc,
      instruction,
      reads,
      writes,
      space,
      lanes,
      addresses: this.addresses,
      bytes: bytesOf(instruction),
      source: undefined,
    });
    if (space === 'private' || lanes.length === 1) return;
    // The lanes store one after another, and a real thread must not see a loser's value go by.
    const isWatched = this.arena.shared && instruction.kind === 'store' && (instruction.atomic || instruction.volatile);
    const choose = this.choose ?? (isWatched ? () => 0 : undefined);
    if (!choose) return;
    if (instruction.kind === 'store') {
      const values = instruction.values.map((value) => call.frame.row(value));
      this.chooseWinners(warp, values, lanes, choose);
    } else if (
      instruction.kind === 'atomic' &&
      (instruction.operation === 'cas' || instruction.operation === 'exchange')
    ) {
      this.chooseFirstToSwap(warp, lanes, choose);
    }
  }

  /** After an atomic. Observers get the lanes in the order in which it served them. */
  reportAtomic(warp: Warp, position: Position, lanes: readonly number[]): void {
    const { u32 } = this.arena;
    const first = lanes.indexOf(u32[CONTROL.firstLane / 4]);
    const order = first <= 0 ? lanes : [...lanes.slice(first), ...lanes.slice(0, first)];
    u32[CONTROL.firstLane / 4] = 0;
    if (this.skipsHostOnly) u32[CONTROL.reportAccesses / 4] = 0;
    for (const observer of this.events.atomicEnd) observer.atomicEnd(warp, position, order);
  }

  moveBytes(
    warp: Warp,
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
        const intent: Intent = { warp, position, space: declared, bytes, align: 1, writes };
        const { space, physical, isHostOnly } = resolveAddress(intent, lane, pointers.high(lane), pointers.low(lane));
        addresses[lane] = physical;
        if (isHostOnly && this.skipsHostOnly) return physical;
        this.publish({
          warp,
          call,
          pc,
          instruction,
          reads: !writes,
          writes,
          space,
          lanes: [lane],
          addresses,
          bytes,
          source,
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

  private publish(access: Access): void {
    for (const observer of this.events.memoryAccess) observer.memoryAccess(access);
  }

  /** Lanes go in ascending order, as on an H100, but need not. */
  private chooseFirstToSwap(warp: Warp, lanes: readonly number[], choose: Choose): void {
    const { addresses } = this;
    if (new Set(lanes.map((lane) => addresses[lane])).size === lanes.length) return;
    this.arena.u32[CONTROL.firstLane / 4] = lanes[choose('winner', lanes.length, warp)];
  }

  /** Where lanes store different values to one address, sends all but the chosen one to the sink. */
  private chooseWinners(warp: Warp, values: readonly Row[], lanes: readonly number[], choose: Choose): void {
    const { addresses } = this;
    const rivalsAt = new Map<number, number[]>();
    for (const lane of lanes) rivalsAt.get(addresses[lane])?.unshift(lane) ?? rivalsAt.set(addresses[lane], [lane]);
    const agree = (a: number, b: number): boolean =>
      values.every((row) => row.low(a) === row.low(b) && row.high(a) === row.high(b));
    for (const rivals of rivalsAt.values()) {
      const distinct = rivals.filter((lane) => rivals.find((other) => agree(lane, other)) === lane);
      if (distinct.length === 1) continue;
      const winner = distinct[choose('winner', distinct.length, warp)];
      for (const lane of rivals) if (lane !== winner) addresses[lane] = CONTROL.sink;
    }
  }
}
