import type { Instruction } from '../../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../../isa/analysis/liveness.ts';
import { isPure } from '../../../isa/effects.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import type { Span } from './plan.ts';

/** Compilers put the pointer first. */
const KEEPS_ALLOCATION = /^(add|sub|and|or|mov)\.[ib]64$/;
/** How many instructions back a pointer is followed. */
const MAX_STEPS = 8;

/** Guesses which of a function's accesses keep to one allocation, and so gain from a window. A wrong guess only costs time. */
export class SteadyAccesses {
  /** By register, the pcs that assign it. */
  private readonly assignments = new Map<number, number[]>();
  /** By pc, the innermost loop. */
  private readonly loops: (Span | undefined)[];

  /** @param varying is given for a function that is inlined in a loop: the parameters that may go from one allocation to another. */
  constructor(
    private readonly code: readonly Instruction[],
    private readonly varying?: ReadonlySet<number>,
  ) {
    this.loops = new Array(code.length);
    for (const [pc, instruction] of code.entries()) {
      for (const { id } of definedBy(instruction)) {
        if (!this.assignments.get(id)?.push(pc)) this.assignments.set(id, [pc]);
      }
      if (instruction.kind !== 'latch') continue;
      const loop = { start: instruction.target, end: pc + 1 };
      for (let inside = loop.start; inside < loop.end; inside++) this.loops[inside] ??= loop;
    }
  }

  isInOwnLoop(pc: number): boolean {
    return this.loops[pc] !== undefined;
  }

  /** What the constructor takes for a callee that is inlined at `pc`. */
  varyingOf(parameters: readonly Register[], args: readonly Operand[], pc: number): Set<number> | undefined {
    if (!this.loopAround(pc)) return undefined;
    return new Set(parameters.filter((_, i) => this.rootOf(args[i], pc) === undefined).map(({ id }) => id));
  }

  /** The variable or register that a pointer comes from, if it is likely to be in the same allocation next time. */
  rootOf(pointer: Operand, pc: number): string | number | undefined {
    const around = this.loopAround(pc);
    const root = this.follow(pointer, MAX_STEPS);
    return typeof root === 'string' || (around && this.staysInAllocation(pointer, around, new Set()))
      ? root
      : undefined;
  }

  private loopAround(pc: number): Span | undefined {
    return this.loops[pc] ?? (this.varying && { start: 0, end: this.code.length });
  }

  private follow(pointer: Operand, steps: number): string | number | undefined {
    if (pointer.kind !== 'register') return undefined;
    const pcs = this.assignments.get(pointer.id);
    const source = pcs?.length === 1 && steps > 0 ? this.code[pcs[0]] : undefined;
    if (source?.kind === 'symbol') return source.name;
    const isDerived = source?.kind === 'compute' && KEEPS_ALLOCATION.test(source.opcode);
    return isDerived ? this.follow(source.args[0], steps - 1) : pointer.id;
  }

  private staysInAllocation(pointer: Operand, loop: Span, seen: Set<number>): boolean {
    if (pointer.kind !== 'register' || seen.has(pointer.id)) return true;
    if (loop.end === this.code.length && this.varying?.has(pointer.id)) return false;
    seen.add(pointer.id);
    return this.assignedIn(loop, pointer).every((source) =>
      source.kind === 'compute' && KEEPS_ALLOCATION.test(source.opcode)
        ? this.staysInAllocation(source.args[0], loop, seen)
        : this.repeats(source, loop, MAX_STEPS),
    );
  }

  /** Whether an instruction is likely to give the same each round, as a load of a vector's `data` does. */
  private repeats(instruction: Instruction, loop: Span, steps: number): boolean {
    if (steps === 0 || !(isPure(instruction) || instruction.kind === 'load')) return false;
    return usedBy(instruction).every((register) => {
      const [source, another] = this.assignedIn(loop, register);
      return !another && (!source || this.repeats(source, loop, steps - 1));
    });
  }

  private assignedIn({ start, end }: Span, operand: Operand): Instruction[] {
    const pcs = operand.kind === 'register' ? (this.assignments.get(operand.id) ?? []) : [];
    return pcs.filter((pc) => pc >= start && pc < end).map((pc) => this.code[pc]);
  }
}
