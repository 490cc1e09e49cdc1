import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import type { Operand } from '../../isa/operands.ts';
import { type Access, instructionAt, type Position, type Routine } from '../../sim/index.ts';
import { type Probe, Unbounded, wordsOf } from './probe.ts';
import type { Slice } from './slice.ts';

const COMPARISON = /^(eq|ne|lt|le|gt|ge)\.[isu]/;
const COPY = /^(mov\.|cvt\.i64\.[su]32|cvt\.i32\.i64)/;
const SIGN_BIT = 2 ** 31;

/** The operands that an instruction passes on unchanged to its results, if that is all that it does with them. */
function copiedBy(instruction: Instruction): readonly Operand[] {
  if (instruction.kind === 'lanes')
    return /^(shuffle|broadcast)/.test(instruction.operation) ? [instruction.args[0]] : [];
  if (instruction.kind !== 'compute') return [];
  if (instruction.opcode.startsWith('select.')) return instruction.args.slice(1);
  return COPY.test(instruction.opcode) ? instruction.args : [];
}

/**
 * Counters that only go up, as when a loop draws a new ticket at each try. If a ticket is only copied,
 * and compared with numbers that the counter has already passed, then all later tickets act alike
 * until the counter wraps. So the counter is held at its present value, and this checks the rest. What is shown is
 * no deadlock: only that nothing ends the wait before the wrap.
 */
export class Tickets {
  /** For each routine, the registers that may hold a ticket, and the words that may. */
  private readonly holders = new Map<Routine, Set<number>>();
  private readonly words: Set<number>;
  private readonly lowest: number;
  private readonly highest: number;
  private found = 0;
  private largestAddition = 1;

  constructor(
    probe: Probe,
    private readonly slice: Slice,
    readonly counters: ReadonlySet<number>,
  ) {
    this.words = new Set(counters);
    this.highest = [...counters].reduce((highest, word) => Math.max(highest, probe.original(word) | 0), 0);
    this.lowest = [...counters].reduce((lowest, word) => Math.min(lowest, probe.original(word) | 0), SIGN_BIT);
  }

  /** How many additions it takes, at least, for a counter to overflow. */
  get additionsToWrap(): number {
    return Math.floor((SIGN_BIT - this.highest) / this.largestAddition);
  }

  /** Goes up whenever a ticket is found somewhere new. */
  get version(): number {
    return this.found + this.words.size;
  }

  /** Before each instruction. */
  follow(position: Position, lanes: readonly number[]): void {
    const { frame, site } = position.call;
    const { routine } = frame;
    const instruction = instructionAt(position);
    const isTicket = (operand: Operand): boolean => this.holds(routine, operand);
    if (site && position.pc === 0) {
      const call = instructionAt(site);
      const isPassed = (i: number): boolean =>
        call.kind === 'call' && this.holds(site.call.frame.routine, call.args[i]);
      this.mark(
        routine,
        routine.fn.parameters.filter((_, i) => isPassed(i)),
      );
    }
    const used = usedBy(instruction).filter(isTicket);
    if (used.length === 0) return;
    if (instruction.kind === 'return') {
      if (site) this.mark(site.call.frame.routine, definedBy(instructionAt(site)));
    } else if (instruction.kind === 'compute' && COMPARISON.test(instruction.opcode)) {
      if (this.slice.bitsOf(routine, instruction.dest) > 0)
        this.compare(position, instruction.args, instruction.opcode, lanes);
    } else if (used.length === copiedBy(instruction).filter(isTicket).length) {
      this.mark(routine, definedBy(instruction));
    } else if (!this.isHarmless(instruction, routine)) {
      throw new Unbounded();
    }
  }

  /** Before each access. */
  followAccess(access: Access): void {
    const { instruction, call, lanes, addresses, bytes } = access;
    const { routine } = call.frame;
    const words = [...wordsOf(access)];
    const stored =
      instruction.kind === 'store' ? instruction.values : instruction.kind === 'atomic' ? instruction.args : [];
    if (stored.some((value) => this.holds(routine, value))) for (const word of words) this.words.add(word);
    if (!words.some((word) => this.words.has(word))) return;
    const touchesCounter = words.some((word) => this.counters.has(word));
    const isAddition =
      instruction.kind === 'atomic' &&
      instruction.operation === 'add' &&
      lanes.every(
        (lane) => !this.counters.has(addresses[lane] >>> 2) || call.frame.low(instruction.args[0], lane) < SIGN_BIT,
      );
    if (touchesCounter && access.writes && !isAddition) throw new Unbounded();
    if (touchesCounter && isAddition)
      this.largestAddition = Math.max(this.largestAddition, ...lanes.map((lane) => call.frame.low(stored[0], lane)));
    if (!touchesCounter && instruction.kind === 'store') return;
    const isWholeRead = bytes >= 4 && (instruction.kind === 'load' || (touchesCounter && isAddition));
    if (!isWholeRead && this.slice.hasRead(instruction)) throw new Unbounded();
    this.mark(routine, definedBy(instruction));
  }

  private compare({ call }: Position, [a, b]: readonly Operand[], opcode: string, lanes: readonly number[]): void {
    const { frame } = call;
    const numberIn = (operand: Operand, lane: number): bigint => {
      const bits = frame.row(operand).get(lane);
      return opcode.includes('.s') ? BigInt.asIntN(opcode.endsWith('64') ? 64 : 32, bits) : bits;
    };
    // Whichever is the ticket, the other must be behind the counter.
    const isOpen = (lane: number): boolean => numberIn(a, lane) >= this.lowest && numberIn(b, lane) >= this.lowest;
    if (this.lowest <= 0 || lanes.some(isOpen)) throw new Unbounded();
  }

  /** Stores and calls are followed where the ticket arrives. */
  private isHarmless(instruction: Instruction, routine: Routine): boolean {
    switch (instruction.kind) {
      case 'store':
      case 'atomic':
        return !this.holds(routine, instruction.address);
      case 'call':
        return typeof instruction.callee === 'string';
      case 'compute':
        return this.slice.bitsOf(routine, instruction.dest) === 0;
      case 'branch':
        return this.lowest > 0;
      default:
        return instruction.kind === 'sleep';
    }
  }

  private holds(routine: Routine, operand: Operand): boolean {
    return operand.kind === 'register' && this.holders.get(routine)?.has(operand.id) === true;
  }

  private mark(routine: Routine, registers: readonly { readonly id: number }[]): void {
    const holders = this.holders.get(routine) ?? new Set<number>();
    this.holders.set(routine, holders);
    this.found -= holders.size;
    for (const { id } of registers) holders.add(id);
    this.found += holders.size;
  }
}
