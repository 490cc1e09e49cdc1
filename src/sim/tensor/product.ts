/* Carries out an `mma` instruction: gathers its matrices from registers and shared memory, multiplies, and scatters D. */
import { isInShared, type MatrixProduct, type MatrixRole, matrixOperands } from '../../isa/matrix.ts';
import type { Frame } from '../engine/frame.ts';
import type { ArenaView } from '../events/views.ts';
import { multiplyMatrices } from './arithmetic.ts';
import { PIECE_BYTES, SharedOperand } from './descriptors.ts';
import { Fragment, readSparseIndices } from './fragments.ts';
import { depthOf, matrixMemory } from './matrices.ts';

type Factor = 'a' | 'b';

/** What one warp reads of an operand in shared memory. Addresses are the 18 bits that a descriptor has. */
export interface SharedRead {
  readonly role: Factor;
  /** The descriptor's own address, which tells the variable. */
  readonly start: number;
  /** Pairs of an address and a count of bytes, in rising order and merged. */
  readonly runs: readonly number[];
  /** Of the pieces, in the operand's own order. */
  readonly pieces: Uint32Array;
}

/** A pipeline goes round a few stages, so the same descriptors recur. */
const REMEMBERED_READS = 256;

/** What can be worked out once for an instruction. */
export class ProductPlan {
  readonly operands: ReturnType<typeof matrixOperands>;
  readonly sources: Readonly<Record<Factor, Fragment | SharedOperand>> & { readonly c: Fragment };
  readonly results: Fragment;
  readonly densePartners: Int32Array;
  private readonly reads = new Map<string, SharedRead>();

  constructor(private readonly instruction: MatrixProduct) {
    const { form, dests } = instruction;
    this.operands = matrixOperands(instruction);
    const fragment = (role: MatrixRole): Fragment => new Fragment(form, role, form[role], this.operands[role]);
    const factor = (role: Factor) => (isInShared(form, role) ? new SharedOperand(form, role) : fragment(role));
    this.sources = { a: factor('a'), b: factor('b'), c: fragment('c') };
    const depth = depthOf(form, 'a');
    this.densePartners = new Int32Array(form.m * depth).map((_, i) => i % depth);
    this.results = new Fragment(form, 'c', form.d, dests);
  }

  /** A warpgroup's descriptors and its condition are the same in every lane. */
  accumulates(frame: Frame): boolean {
    return this.operands.accumulates.every((condition) => frame.low(condition, 0) !== 0);
  }

  sharedRead(frame: Frame, role: Factor, source: SharedOperand, warpInGroup: number): SharedRead {
    const descriptor = frame.row(this.operands[role][0]);
    const [low, high] = [descriptor.low(0), descriptor.high(0)];
    const first = role === 'a' ? warpInGroup * this.instruction.form.m : 0;
    const key = `${role}${first} ${low} ${high}`;
    let read = this.reads.get(key);
    if (!read) {
      const pieces = source.locate(low, high, first);
      read = { role, start: (low & 0x3fff) * PIECE_BYTES, runs: mergedRuns(pieces), pieces };
      if (this.reads.size >= REMEMBERED_READS) this.reads.clear();
      this.reads.set(key, read);
    }
    return read;
  }
}

function mergedRuns(pieces: Uint32Array): number[] {
  const runs: number[] = [];
  let end = -1;
  for (const address of pieces.toSorted()) {
    if (address > end) runs.push(address, 0);
    end = address + PIECE_BYTES;
    runs[runs.length - 1] = end - runs[runs.length - 2];
  }
  return runs;
}

const plans = new WeakMap<MatrixProduct, ProductPlan>();

export function productPlan(instruction: MatrixProduct): ProductPlan {
  const plan = plans.get(instruction) ?? new ProductPlan(instruction);
  plans.set(instruction, plan);
  return plan;
}

/** Of A, if that is in shared memory, and of B. An instruction that is no part of a `wgmma` has none. */
export function sharedReads(instruction: MatrixProduct, frame: Frame, warpInGroup: number): SharedRead[] {
  const plan = productPlan(instruction);
  return (['a', 'b'] as const).flatMap((role) => {
    const source = plan.sources[role];
    return source instanceof SharedOperand ? plan.sharedRead(frame, role, source, warpInGroup) : [];
  });
}

/**
 * For all 32 lanes.
 * @param shared has each of `sharedReads`, once its bounds are checked, and what to add to its addresses for physical ones.
 */
export function multiply(
  instruction: MatrixProduct,
  frame: Frame,
  arena: ArenaView,
  shared: readonly { readonly read: SharedRead; readonly base: number }[] = [],
): void {
  const { form } = instruction;
  const plan = productPlan(instruction);
  const { sources, operands } = plan;
  const matrices = matrixMemory();
  const { partners } = matrices;
  if (sources.a instanceof Fragment) sources.a.read(frame, matrices.a);
  if (sources.b instanceof Fragment) sources.b.read(frame, matrices.b);
  for (const { read, base } of shared)
    (sources[read.role] as SharedOperand).read(arena.i32, base, read.pieces, matrices[read.role]);
  if (plan.accumulates(frame)) sources.c.read(frame, matrices.c);
  else matrices.c.fill(0, 0, form.m * form.n);
  const [words, selector] = operands.metadata;
  if (words) readSparseIndices(form, frame.row(words), frame.low(selector, 0), partners);
  else partners.set(plan.densePartners);
  multiplyMatrices(form, matrices);
  plan.results.write(frame, matrices.c);
}
