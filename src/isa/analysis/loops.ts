/*
 * The loops of laid-out code. The layout makes each one contiguous and ends it with a latch, so a loop is a range of pcs.
 */
import type { InstructionOf } from '../instructions.ts';
import type { Operand, Register } from '../operands.ts';
import { type Instruction, nextPcs } from './layout.ts';
import { definedBy } from './liveness.ts';

export interface Loop {
  readonly start: number;
  /** The pc of its latch, which is its last instruction. */
  readonly latch: number;
}

const loopsByCode = new WeakMap<readonly Instruction[], readonly Loop[]>();

/** Outermost first. The same loop is always the same object. */
export function loopsAround(code: readonly Instruction[], pc: number): Loop[] {
  const loops =
    loopsByCode.get(code) ??
    code.flatMap((last, latch) => (last.kind === 'latch' ? { start: last.target, latch } : [])).reverse();
  loopsByCode.set(code, loops);
  return loops.filter(({ start, latch }) => start <= pc && pc <= latch);
}

export const bodyOf = (code: readonly Instruction[], { start, latch }: Loop): readonly Instruction[] =>
  code.slice(start, latch);

/** The pcs of the branches that can leave the loop. */
export function exitsOf(code: readonly Instruction[], loop: Loop): number[] {
  const leaves = (branch: Instruction, pc: number): boolean => nextPcs(branch, pc).some((next) => next > loop.latch);
  return bodyOf(code, loop).flatMap((instruction, i) =>
    instruction.kind === 'branch' && leaves(instruction, loop.start + i) ? loop.start + i : [],
  );
}

/** For each list of instructions, those that define each register. */
const definitions = new WeakMap<readonly Instruction[], Map<number, Instruction[]>>();

export function definitionsIn(instructions: readonly Instruction[], { id }: Register): readonly Instruction[] {
  let byId = definitions.get(instructions);
  if (!byId) {
    byId = new Map();
    for (const instruction of instructions)
      for (const dest of definedBy(instruction)) byId.set(dest.id, [...(byId.get(dest.id) ?? []), instruction]);
    definitions.set(instructions, byId);
  }
  return byId.get(id) ?? [];
}

export const isComparison = (instruction: Instruction): boolean =>
  instruction.kind === 'compute' && /^(eq|ne|lt|le|gt|ge)\./.test(instruction.opcode);

const COMBINES_CONDITIONS = /^(mov|and|or|xor|select)\.[bi]32/;

/** The comparisons whose results decide, perhaps combined with others, whether lanes leave the loop. */
export function exitComparisons(code: readonly Instruction[], loop: Loop): InstructionOf<'compute'>[] {
  const body = bodyOf(code, loop);
  const sources = (operand: Operand): readonly Instruction[] =>
    operand.kind === 'register' ? definitionsIn(body, operand) : [];
  const reached = new Set(
    exitsOf(code, loop).flatMap((pc) => sources((code[pc] as InstructionOf<'branch'>).condition)),
  );
  const comparisons: InstructionOf<'compute'>[] = [];
  for (const instruction of reached) {
    if (instruction.kind !== 'compute') continue;
    if (isComparison(instruction)) comparisons.push(instruction);
    const inputs = instruction.args.flatMap(sources);
    const combines = COMBINES_CONDITIONS.test(instruction.opcode) || inputs.some(isComparison);
    if (combines) for (const input of inputs) reached.add(input);
  }
  return comparisons;
}
