import type { Step } from '../../../isa/layout.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import { type Facts, isRenaming, verbOf } from './facts.ts';

const COMPARISONS = new Set(['eq', 'ne', 'lt', 'le', 'gt', 'ge']);

export const isComparison = (opcode: string): boolean => COMPARISONS.has(verbOf(opcode));

/** The steps from `start` up to the latch. */
export class Loop {
  constructor(
    private readonly code: readonly Step[],
    readonly facts: Facts,
    readonly start: number,
    readonly latch: number,
  ) {}

  get body(): Step[] {
    return this.code.slice(this.start, this.latch);
  }

  isInvariant(operand: Operand): boolean {
    return operand.kind === 'immediate' || this.assignments(operand).length === 0;
  }

  /** The step that gives a register its value, if the loop has just one. */
  definition(operand: Operand): Step | undefined {
    const steps = operand.kind === 'register' ? this.assignments(operand) : [];
    return steps.length === 1 ? steps[0] : undefined;
  }

  /** If the step compares a counter with a bound that the loop leaves alone, the constant by which the counter moves. */
  strideTestedBy(step: Step | undefined): number | undefined {
    if (step?.kind !== 'compute' || !isComparison(step.opcode)) return undefined;
    const [a, b] = step.args;
    if (this.isInvariant(b)) return this.strideOf(a);
    return this.isInvariant(a) ? this.strideOf(b) : undefined;
  }

  /** Follows copies and additions of constants back round the loop. */
  private strideOf(operand: Operand): number | undefined {
    const addedBefore = new Map<Step, number>();
    let added = 0;
    for (let step = this.definition(operand); step?.kind === 'compute'; step = this.definition(step.args[0])) {
      if (addedBefore.has(step)) return added - Number(addedBefore.get(step));
      addedBefore.set(step, added);
      if (isRenaming(step)) continue;
      const [, by] = step.args;
      if (!/^(add|sub)\.i/.test(step.opcode) || by.kind !== 'immediate') break;
      added += Number(BigInt.asIntN(by.width, by.bits)) * (step.opcode.startsWith('sub') ? -1 : 1);
    }
    return undefined;
  }

  private assignments({ id }: Register): Step[] {
    return this.facts.definitions[id].filter((pc) => pc >= this.start && pc < this.latch).map((pc) => this.code[pc]);
  }
}

/** Inner loops come before those around them. */
export function findLoops(code: readonly Step[], facts: Facts): Loop[] {
  return code.flatMap((step, pc) => (step.kind === 'latch' ? new Loop(code, facts, step.target, pc) : []));
}
