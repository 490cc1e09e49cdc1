import type { Operand, Register, Width } from '../../../isa/operands.ts';
import { FOREIGN_ID, liveAt, narrowAddress, positionsTo, type Routine } from '../../../sim/index.ts';
import { addressOf, locate, readBytes } from '../../memory.ts';
import { Escape } from '../probe.ts';
import type { Lane } from './memory.ts';
import { anything, constant, includes, isConstant, lift, oneOf, type Value, widen } from './value.ts';

export interface AbstractCall {
  readonly routine: Routine;
  readonly pc: number;
  /** The lanes were already in it when the analysis began, so its locals are in memory. */
  readonly isReal: boolean;
}

const REGISTERS_PER_CALL = 2 ** 24;
const LOCALS_PER_CALL = 64;

/** Registers have keys from 0 up, and scalars in private memory below 0. */
const cellKey = (address: number, bytes: number): number => -(16 * address + bytes);
const cellOf = (key: number): [address: number, bytes: number] => [Math.floor(-key / 16), -key % 16];
const widthOfCell = (bytes: number): Width => (bytes === 8 ? 64 : 32);

/** What any of some lanes may hold at one place on one path. Whatever it does not list may be anything. */
export class AbstractState {
  private constructor(
    private readonly lanes: readonly Lane[],
    /** Outermost first. */
    public calls: readonly AbstractCall[],
    private readonly values: Map<number, Value>,
  ) {}

  /** The lanes must be at the same place in the same calls. */
  static of(lanes: readonly Lane[]): AbstractState {
    const chains = lanes.map(({ split }) => positionsTo(split));
    const values = new Map<number, Value>();
    for (const [depth, position] of chains[0].entries()) {
      for (const register of liveAt(position)) {
        const members = new Set(lanes.map(({ lane }, i) => chains[i][depth].call.frame.row(register).get(lane)));
        values.set(depth * REGISTERS_PER_CALL + register.id, oneOf(register.width, members));
      }
    }
    const calls = chains[0].map(({ call, pc }) => ({ routine: call.frame.routine, pc, isReal: true }));
    return new AbstractState(lanes, calls, values);
  }

  get top(): AbstractCall {
    return this.calls[this.calls.length - 1];
  }

  goTo(pc: number): this {
    this.calls = this.calls.with(-1, { ...this.top, pc });
    return this;
  }

  get(operand: Operand): Value {
    if (operand.kind === 'immediate') return constant(operand.width, operand.bits);
    return this.values.get(this.keyOf(operand)) ?? anything(operand.width);
  }

  set(register: Register, value: Value = anything(register.width)): void {
    this.values.set(this.keyOf(register), value.width === register.width ? value : anything(register.width));
  }

  map(update: (value: Value) => Value): AbstractState {
    return new AbstractState(
      this.lanes,
      this.calls,
      new Map([...this.values].map(([key, value]) => [key, update(value)])),
    );
  }

  /** The result of an instruction that has no operands. */
  sample(register: Register): Value {
    const { routine, pc, isReal } = this.top;
    const instruction = routine.code[pc];
    if (instruction.kind === 'local' && !isReal) {
      if (instruction.index >= LOCALS_PER_CALL) throw new Escape();
      return constant(32, BigInt(narrowAddress(FOREIGN_ID - LOCALS_PER_CALL * this.calls.length + instruction.index)));
    }
    const members = new Set(
      this.lanes.map(({ agent, split, lane }) => {
        const { call } = positionsTo(split)[this.calls.length - 1] ?? split;
        return addressOf(agent, call.frame, instruction, lane);
      }),
    );
    return members.has(undefined) ? anything(register.width) : oneOf(register.width, members as Set<bigint>);
  }

  /** From private memory, by an address of 32 bits. */
  load(address: number, bytes: number): Value {
    const known = this.values.get(cellKey(address, bytes));
    if (known || this.cellsOver(address, bytes).length > 0) return known ?? anything(widthOfCell(bytes));
    const members = new Set<bigint>();
    for (const { agent, split, lane } of this.lanes) {
      const found = locate(agent, split, lane, 'private', BigInt(address), bytes);
      if (!found) return anything(widthOfCell(bytes));
      members.add(readBytes(agent.process.arena, found.physical, bytes));
    }
    const value = oneOf(widthOfCell(bytes), members);
    this.values.set(cellKey(address, bytes), value);
    return value;
  }

  store(address: number, bytes: number, value: Value): void {
    for (const key of this.cellsOver(address, bytes)) this.values.set(key, anything(widthOfCell(cellOf(key)[1])));
    const fits = bytes >= 4 || (value.low >= 0n && value.high < 1n << BigInt(8 * bytes));
    this.values.set(cellKey(address, bytes), fits ? value : anything(32));
  }

  /** At the head of a loop: a state that covers both, or nothing if this one already does. */
  widenedBy(next: AbstractState, thresholds: ReadonlySet<bigint>): AbstractState | undefined {
    const values = new Map<number, Value>();
    let hasGrown = false;
    for (const key of new Set([...this.values.keys(), ...next.values.keys()])) {
      const [old, value] = [this, next].map((state) => (key < 0 ? state.load(...cellOf(key)) : state.values.get(key)));
      if (!old) continue;
      const arriving = value?.width === old.width ? value : anything(old.width);
      const isCovered = includes(old, arriving);
      hasGrown ||= !isCovered;
      values.set(key, isCovered ? old : lift([old, arriving], ([a, b]) => widen(a, b, thresholds)));
    }
    return hasGrown ? new AbstractState(this.lanes, this.calls, values) : undefined;
  }

  /** A copy for the head of a loop. It forgets dead registers, and which values are equal in this round. */
  generalized(): AbstractState {
    const copy = this.map((value) => (isConstant(value) ? value : { ...value, source: undefined }));
    const live = this.top.routine.liveness.before(this.top.pc);
    const base = (this.calls.length - 1) * REGISTERS_PER_CALL;
    for (const key of copy.values.keys()) if (key >= base && !live.has(key - base)) copy.values.delete(key);
    return copy;
  }

  private keyOf({ id }: Register): number {
    return (this.calls.length - 1) * REGISTERS_PER_CALL + id;
  }

  private cellsOver(address: number, bytes: number): number[] {
    return [...this.values.keys()].filter((key) => {
      const [start, size] = cellOf(key);
      return key < 0 && start < address + bytes && address < start + size;
    });
  }
}
