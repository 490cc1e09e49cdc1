/* Undefined values in the instructions that work on a whole warp's matrices. */
import type { InstructionOf } from '../../isa/instructions.ts';
import { MATRIX_LANES } from '../../isa/matrix.ts';
import type { Operand } from '../../isa/operands.ts';
import { depthOf, Fragment, type Frame, productPlan, regroupSources } from '../../sim/index.ts';
import type { Taint, TaintedRegisters } from './taint.ts';

/** By result and lane. */
type Results = (Taint | undefined)[][];

const byLane = <Item>(item: (lane: number) => Item): Item[] =>
  Array.from({ length: MATRIX_LANES }, (_, lane) => item(lane));

/** Undefined if no operand has a taint. */
export function matrixResults(
  registers: TaintedRegisters,
  frame: Frame,
  instruction: InstructionOf<'mma' | 'regroup'>,
): Results | undefined {
  const taintsOf = (operand?: Operand): ReadonlyMap<number, Taint> | undefined =>
    operand && registers.of(frame, operand);
  if (!instruction.args.some(taintsOf)) return undefined;
  return instruction.kind === 'mma' ? product(instruction, frame, taintsOf) : regrouped(instruction, taintsOf);
}

type TaintsOf = (operand?: Operand) => ReadonlyMap<number, Taint> | undefined;

function regrouped(instruction: InstructionOf<'regroup'>, taintsOf: TaintsOf): Results {
  const sources = regroupSources(instruction);
  return instruction.dests.map((_, register) =>
    byLane((lane) => {
      let result: Taint | undefined;
      for (const half of [0, 1]) {
        const source = sources[2 * (register * MATRIX_LANES + lane) + half];
        const taint = taintsOf(instruction.args[source >> 6])?.get((source >> 1) % MATRIX_LANES);
        const bits = (((taint?.bits ?? 0n) >> BigInt(16 * (source & 1))) & 0xffffn) << BigInt(16 * half);
        if (taint && bits !== 0n) result = { ...taint, bits: bits | (result?.bits ?? 0n) };
      }
      return result;
    }),
  );
}

/** A result is undefined if any of its row of A or its column of B is, or its own element of C. */
function product(instruction: InstructionOf<'mma'>, frame: Frame, taintsOf: TaintsOf): Results {
  const { form, dests } = instruction;
  const plan = productPlan(instruction);
  const spoiled = (source: unknown, keyOf: (element: number) => number): Map<number, Taint> => {
    const found = new Map<number, Taint>();
    if (!(source instanceof Fragment)) return found;
    for (const [register, operand] of source.registers.entries()) {
      for (const [lane, taint] of taintsOf(operand) ?? []) {
        const first = source.firsts[register * MATRIX_LANES + lane];
        for (let i = 0; i < source.elements; i++)
          if (source.bitsOf(i) & taint.bits) found.set(keyOf(first + i * source.step), taint);
      }
    }
    return found;
  };
  const { sources, results } = plan;
  const rows = spoiled(sources.a, (element) => Math.floor(element / depthOf(form, 'a')));
  const columns = spoiled(sources.b, (element) => element % form.n);
  const addends = spoiled(plan.accumulates(frame) && sources.c, (element) => element);
  return dests.map((_, register) =>
    byLane((lane) => {
      let result: Taint | undefined;
      for (let i = 0; i < results.elements; i++) {
        const element = results.firsts[register * MATRIX_LANES + lane] + i;
        const taint = addends.get(element) ?? rows.get(Math.floor(element / form.n)) ?? columns.get(element % form.n);
        if (taint) result = { bits: results.bitsOf(i) | (result?.bits ?? 0n), origin: taint.origin, copied: false };
      }
      return result;
    }),
  );
}
