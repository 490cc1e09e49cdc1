import type { Step } from '../../isa/layout.ts';
import { definedBy, usedBy } from '../../isa/liveness.ts';
import type { Operand } from '../../isa/operands.ts';
import type { Access } from '../observer.ts';
import { type Position, stepAt } from '../paths.ts';
import type { Routine } from '../routine.ts';
import { type Probe, Unbounded, wordsOf } from './probe.ts';
import type { Relevance } from './relevance.ts';

const COMPARISON = /^(eq|ne|lt|le|gt|ge)\.[isu]/;
const COPY = /^(mov\.|cvt\.i64\.[su]32|cvt\.i32\.i64)/;
const SIGN_BIT = 2 ** 31;

/** The operands that a step passes on unchanged to its results, if that is all that it does with them. */
function copiedBy(step: Step): readonly Operand[] {
  if (step.kind === 'lanes') return /^(shuffle|broadcast)/.test(step.operation) ? [step.args[0]] : [];
  if (step.kind !== 'compute') return [];
  if (step.opcode.startsWith('select.')) return step.args.slice(1);
  return COPY.test(step.opcode) ? step.args : [];
}

/**
 * Counters that only go up, as when a loop draws a new ticket at each try. If a ticket is only copied,
 * and compared with numbers that the counter has already passed, then all later tickets act alike
 * until the counter overflows. So the counter is held at its present value, and this checks the rest.
 */
export class Tickets {
  /** For each routine, the registers that may hold a ticket, and the words that may. */
  private readonly holders = new Map<Routine, Set<number>>();
  private readonly words: Set<number>;
  private readonly lowest: number;
  private found = 0;

  constructor(
    probe: Probe,
    private readonly relevance: Relevance,
    readonly counters: ReadonlySet<number>,
  ) {
    this.words = new Set(counters);
    this.lowest = [...counters].reduce((lowest, word) => Math.min(lowest, probe.original(word) | 0), SIGN_BIT);
  }

  /** Goes up whenever a ticket is found somewhere new. */
  get version(): number {
    return this.found + this.words.size;
  }

  /** Before each instruction. */
  follow(position: Position, lanes: readonly number[]): void {
    const { frame, site } = position.call;
    const { routine } = frame;
    const step = stepAt(position);
    const isTicket = (operand: Operand): boolean => this.holds(routine, operand);
    if (site && position.pc === 0) {
      const call = stepAt(site);
      const isPassed = (i: number): boolean =>
        call.kind === 'call' && this.holds(site.call.frame.routine, call.args[i]);
      this.mark(
        routine,
        routine.fn.parameters.filter((_, i) => isPassed(i)),
      );
    }
    const used = usedBy(step).filter(isTicket);
    if (used.length === 0) return;
    if (step.kind === 'return') {
      if (site) this.mark(site.call.frame.routine, definedBy(stepAt(site)));
    } else if (step.kind === 'compute' && COMPARISON.test(step.opcode)) {
      if (this.relevance.bitsOf(routine, step.dest) > 0) this.compare(position, step.args, step.opcode, lanes);
    } else if (used.length === copiedBy(step).filter(isTicket).length) {
      this.mark(routine, definedBy(step));
    } else if (!this.isHarmless(step, routine)) {
      throw new Unbounded();
    }
  }

  /** Before each access. */
  followAccess(access: Access): void {
    const { step, call, lanes, addresses, bytes } = access;
    const { routine } = call.frame;
    const words = [...wordsOf(access)];
    const stored = step.kind === 'store' ? step.values : step.kind === 'atomic' ? step.args : [];
    if (stored.some((value) => this.holds(routine, value))) for (const word of words) this.words.add(word);
    if (!words.some((word) => this.words.has(word))) return;
    const touchesCounter = words.some((word) => this.counters.has(word));
    const isAddition =
      step.kind === 'atomic' &&
      step.operation === 'add' &&
      lanes.every((lane) => !this.counters.has(addresses[lane] >>> 2) || call.frame.low(step.args[0], lane) < SIGN_BIT);
    if (touchesCounter && access.writes && !isAddition) throw new Unbounded();
    if (!touchesCounter && step.kind === 'store') return;
    const isWholeRead = bytes >= 4 && (step.kind === 'load' || (touchesCounter && isAddition));
    if (!isWholeRead && this.relevance.hasRead(step)) throw new Unbounded();
    this.mark(routine, definedBy(step));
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
  private isHarmless(step: Step, routine: Routine): boolean {
    switch (step.kind) {
      case 'store':
      case 'atomic':
        return !this.holds(routine, step.address);
      case 'call':
        return typeof step.callee === 'string';
      case 'compute':
        return this.relevance.bitsOf(routine, step.dest) === 0;
      case 'branch':
        return this.lowest > 0;
      default:
        return step.kind === 'sleep';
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
