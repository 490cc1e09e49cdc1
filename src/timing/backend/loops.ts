import type { Instruction } from '../../isa/analysis/layout.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { isRenaming, type RegisterFacts, verbOf } from './facts.ts';

const COMPARISONS = new Set(['eq', 'ne', 'lt', 'le', 'gt', 'ge']);

export const isComparison = (opcode: string): boolean => COMPARISONS.has(verbOf(opcode));

/** The instructions from `start` up to the latch. */
export class Loop {
  constructor(
    private readonly code: readonly Instruction[],
    readonly facts: RegisterFacts,
    readonly start: number,
    readonly latch: number,
  ) {}

  get body(): Instruction[] {
    return this.code.slice(this.start, this.latch);
  }

  isInvariant(operand: Operand): boolean {
    return operand.kind === 'immediate' || this.assignments(operand).length === 0;
  }

  /** The instruction that gives a register its value, if the loop has just one. */
  definition(operand: Operand): Instruction | undefined {
    const instructions = operand.kind === 'register' ? this.assignments(operand) : [];
    return instructions.length === 1 ? instructions[0] : undefined;
  }

  /** If the instruction compares a counter with a bound that the loop leaves alone, the constant by which the counter moves. */
  strideTestedBy(instruction: Instruction | undefined): number | undefined {
    if (instruction?.kind !== 'compute' || !isComparison(instruction.opcode)) return undefined;
    const [a, b] = instruction.args;
    if (this.isInvariant(b)) return this.strideOf(a);
    return this.isInvariant(a) ? this.strideOf(b) : undefined;
  }

  /** Follows copies and additions of constants back round the loop. */
  private strideOf(operand: Operand): number | undefined {
    const addedBefore = new Map<Instruction, number>();
    let added = 0;
    for (
      let instruction = this.definition(operand);
      instruction?.kind === 'compute';
      instruction = this.definition(instruction.args[0])
    ) {
      if (addedBefore.has(instruction)) return added - Number(addedBefore.get(instruction));
      addedBefore.set(instruction, added);
      if (isRenaming(instruction)) continue;
      const [, by] = instruction.args;
      if (!/^(add|sub)\.i/.test(instruction.opcode) || by.kind !== 'immediate') break;
      added += Number(BigInt.asIntN(by.width, by.bits)) * (instruction.opcode.startsWith('sub') ? -1 : 1);
    }
    return undefined;
  }

  private assignments({ id }: Register): Instruction[] {
    return this.facts.definitions[id].filter((pc) => pc >= this.start && pc < this.latch).map((pc) => this.code[pc]);
  }
}

/** Inner loops come before those around them. */
export function findLoops(code: readonly Instruction[], facts: RegisterFacts): Loop[] {
  return code.flatMap((instruction, pc) =>
    instruction.kind === 'latch' ? new Loop(code, facts, instruction.target, pc) : [],
  );
}
