import type { Immediate, Operand, Register } from '../../isa/operands.ts';
import type { Region } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import type { Bounds } from '../memory/bounds-table.ts';
import { FRAME, type Routine } from './routine.ts';

/** Two views of one value, which convert between a bigint and its words with no arithmetic on bigints. */
const BITS = new BigUint64Array(1);
const WORDS = new Int32Array(BITS.buffer);

/** An operand's value in every lane. It lasts until the arena next grows. */
export class Row {
  /** @param stride words from one lane to the next: 0 for an immediate. */
  constructor(
    readonly words: Uint32Array,
    readonly start: number,
    readonly stride: number,
  ) {}

  low(lane: number): number {
    return this.words[this.start + lane * this.stride];
  }

  high(lane: number): number {
    return this.stride === 1 ? 0 : this.words[this.start + lane * this.stride + 1];
  }

  get(lane: number): bigint {
    WORDS[0] = this.low(lane);
    WORDS[1] = this.high(lane);
    return BITS[0];
  }

  setWords(lane: number, low: number, high = 0): void {
    this.words[this.start + lane * this.stride] = low;
    if (this.stride === 2) this.words[this.start + lane * 2 + 1] = high;
  }

  set(lane: number, value: bigint): void {
    BITS[0] = value;
    this.setWords(lane, WORDS[0], WORDS[1]);
  }
}

const immediateRows = new WeakMap<Immediate, Row>();

function immediateRow(immediate: Immediate): Row {
  let row = immediateRows.get(immediate);
  if (!row) {
    row = new Row(new Uint32Array(BigUint64Array.of(immediate.bits).buffer), 0, 0);
    immediateRows.set(immediate, row);
  }
  return row;
}

export interface PrivateVariable extends Region, Bounds {
  readonly laneStride: number;
  readonly frame: Frame;
}

/**
 * One warp's registers and locals for a routine at one depth of recursion. Lanes that got there by
 * different calls share it, since each touches only its own slots.
 */
export class Frame {
  readonly locals: PrivateVariable[] = [];
  private linked?: Map<number, Frame>;

  /**
   * @param address of the rows of registers. The lanes' locals follow them.
   * @param bytes of both.
   */
  constructor(
    private readonly arena: Arena,
    readonly routine: Routine,
    readonly recursion: number,
    readonly address: number,
    readonly bytes: number,
  ) {}

  row(operand: Operand): Row {
    if (operand.kind === 'immediate') return immediateRow(operand);
    return new Row(this.arena.u32, (this.address + this.routine.rowOf(operand)) / 4, operand.width / 32);
  }

  /** One lane's value of a 32-bit operand. Most of a barrier's are zero. */
  low(operand: Operand, lane: number): number {
    if (operand.kind === 'immediate') return operand.bits === 0n ? 0 : immediateRow(operand).low(lane);
    return this.arena.u32[((this.address + this.routine.rowOf(operand)) >>> 2) + lane * (operand.width >> 5)];
  }

  /** For lanes that begin a call. Their locals exist until they leave it. */
  enter(lanes: readonly number[]): void {
    const { unsetRegisters } = this.routine;
    for (let i = 0; i < unsetRegisters.length; i++) this.fill(unsetRegisters[i], 0n, lanes);
    if (this.locals.length === 0) return;
    const { i32 } = this.arena;
    for (let i = 0; i < lanes.length; i++) i32[this.wordOf(lanes[i])] |= 1 << lanes[i];
  }

  leave(lanes: readonly number[]): void {
    if (this.locals.length === 0) return;
    const { i32 } = this.arena;
    for (let i = 0; i < lanes.length; i++) i32[this.wordOf(lanes[i])] &= ~(1 << lanes[i]);
  }

  /** Whether a lane is in the call. Only a frame with locals knows. */
  holds(lane: number): boolean {
    return (this.arena.i32[this.wordOf(lane)] & (1 << lane)) !== 0;
  }

  clearLocals(): void {
    const { u8 } = this.arena;
    u8.fill(0, this.address + FRAME.lanes, this.address + FRAME.lanes + 8);
    for (const { start, laneStride } of this.locals) u8.fill(0, start, start + laneStride * this.routine.lanes);
  }

  /** Lets generated code make the call at `pc` by itself. */
  link(pc: number, callee: Frame): void {
    this.linked ??= new Map();
    this.linked.set(pc, callee);
    this.arena.u32[(this.address + this.routine.linkOf(pc)) >>> 2] = callee.address;
  }

  /** The frame that the call at `pc` has been linked to. */
  calleeAt(pc: number): Frame | undefined {
    return this.arena.u32[(this.address + this.routine.linkOf(pc)) >>> 2] === 0 ? undefined : this.linked?.get(pc);
  }

  unlink(): void {
    for (const pc of this.linked?.keys() ?? []) this.arena.u32[(this.address + this.routine.linkOf(pc)) >>> 2] = 0;
    this.linked = undefined;
  }

  /** Widens with zeros or truncates, as an indirect call through the wrong type needs. */
  assign(register: Register, from: Frame, operand: Operand, lanes: readonly number[]): void {
    const first = lanes[0];
    const isContiguous = lanes[lanes.length - 1] - first + 1 === lanes.length;
    if (isContiguous && operand.kind === 'register' && operand.width === register.width) {
      const { u32 } = this.arena;
      const stride = register.width >> 5;
      const target = ((this.address + this.routine.rowOf(register)) >>> 2) + first * stride;
      const source = ((from.address + from.routine.rowOf(operand)) >>> 2) + first * stride;
      for (let i = lanes.length * stride - 1; i >= 0; i--) u32[target + i] = u32[source + i];
      return;
    }
    const row = this.row(register);
    const source = from.row(operand);
    for (let i = 0; i < lanes.length; i++) row.setWords(lanes[i], source.low(lanes[i]), source.high(lanes[i]));
  }

  fill(register: Register, value: bigint, lanes: readonly number[]): void {
    const row = this.row(register);
    BITS[0] = value;
    for (let i = 0; i < lanes.length; i++) row.setWords(lanes[i], WORDS[0], WORDS[1]);
  }

  /** The same for the first `count` lanes. */
  fillRow(register: Register, value: bigint, count: number): void {
    const { i32 } = this.arena;
    const start = (this.address + this.routine.rowOf(register)) >>> 2;
    const words = register.width >> 5;
    BITS[0] = value;
    for (let i = 0; i < count * words; i++) i32[start + i] = WORDS[i & (words - 1)];
  }

  /** The index of the word of FRAME.lanes that has a lane's bit. */
  private wordOf(lane: number): number {
    return ((this.address + FRAME.lanes) >>> 2) + (lane >> 5);
  }
}
