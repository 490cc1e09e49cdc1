/* Undefined values in the instructions that work on a whole warp's matrices. */
import type { InstructionOf } from '../../isa/instructions.ts';
import { MATRIX_LANES, WARPGROUP_WARPS } from '../../isa/matrix.ts';
import type { Operand } from '../../isa/operands.ts';
import {
  depthOf,
  Fragment,
  type Frame,
  instructionAt,
  PIECE_BYTES,
  productPlan,
  regroupSources,
  type SharedOperand,
  sharedReads,
  type WarpgroupProduct,
} from '../../sim/index.ts';
import type { LaneTaints } from './lane-taints.ts';
import type { UndefinedMemory } from './memory.ts';
import type { Origin, Taint, TaintedRegisters } from './taint.ts';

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
  const taintsOf = (operand?: Operand): LaneTaints | undefined => operand && registers.of(frame, operand);
  if (!instruction.args.some(taintsOf)) return undefined;
  return instruction.kind === 'mma' ? product(instruction, frame, taintsOf) : regrouped(instruction, taintsOf);
}

type TaintsOf = (operand?: Operand) => LaneTaints | undefined;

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
  const { form } = instruction;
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
  const { sources } = plan;
  const rows = spoiled(sources.a, (element) => Math.floor(element / depthOf(form, 'a')));
  const columns = spoiled(sources.b, (element) => element % form.n);
  const addends = spoiled(plan.accumulates(frame) && sources.c, (element) => element);
  return spread(instruction, rows, columns, addends);
}

/** What the operands in shared memory add to the taints of a `wgmma`'s results. Undefined if they are wholly defined. */
export function sharedOperandResults(
  share: WarpgroupProduct,
  memory: UndefinedMemory,
  originAt: (address: number) => Origin,
): Results | undefined {
  const { warp, call, operands } = share;
  if (operands.every(({ runs }) => runs.every((at, i) => i % 2 === 1 || memory.isDefined(at, runs[i + 1]))))
    return undefined;
  const instruction = instructionAt(share) as InstructionOf<'mma'>;
  const reads = sharedReads(instruction, call.frame, warp.index % WARPGROUP_WARPS);
  const spoiled: Record<'a' | 'b', Spoiled> = { a: new Map(), b: new Map() };
  for (const [i, { role, pieces, runs }] of reads.entries()) {
    const source = productPlan(instruction).sources[role] as SharedOperand;
    const base = operands[i].runs[0] - runs[0];
    for (const [piece, offset] of pieces.entries()) {
      if (memory.isDefined(base + offset, PIECE_BYTES)) continue;
      for (let byte = 0; byte < PIECE_BYTES; byte++) {
        const [address, line] = [base + offset + byte, source.lineOf(piece, byte)];
        if (!spoiled[role].has(line) && !memory.isDefined(address, 1))
          spoiled[role].set(line, { origin: originAt(address) });
      }
    }
  }
  return spread(instruction, spoiled.a, spoiled.b, new Map());
}

/** By row, column or element. */
type Spoiled = Map<number, Pick<Taint, 'origin'>>;

function spread(instruction: InstructionOf<'mma'>, rows: Spoiled, columns: Spoiled, addends: Spoiled): Results {
  const { form, dests } = instruction;
  const { results } = productPlan(instruction);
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
