/*
 * How a warp holds the matrices of D = A·B + C (PTX ISA, "Warp Level Matrix Multiply-Accumulate Instructions").
 *
 * Lane 4g + q is member q of quad g. A matrix is cut into tiles of 8 rows (for B, columns), one for each quad. Along
 * the other axis, a tile gives each member one register's worth of neighbouring elements, or two accumulators. `wmma`
 * does not publish its layout, and uses this one too.
 */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';

export const ELEMENT_BITS = {
  ...{ b1: 1, s4: 4, u4: 4, s8: 8, u8: 8, e4m3: 8, e5m2: 8 },
  ...{ f16: 16, bf16: 16, tf32: 32, f32: 32, s32: 32, f64: 64 },
} as const;
export type MatrixElement = keyof typeof ELEMENT_BITS;

export interface MatrixShape {
  readonly m: number;
  readonly n: number;
  readonly k: number;
}

export type Role = 'a' | 'b' | 'c';

export function parseShape(text: string): MatrixShape | undefined {
  const [, m, n, k] = /^m(8|16|32)n(8|16|32)k(4|8|16|32|64|128|256)$/.exec(text)?.map(Number) ?? [];
  return m ? { m, n, k } : undefined;
}

export const perRegister = (type: MatrixElement): number => Math.max(32 / ELEMENT_BITS[type], 1);
export const registerWidth = (type: MatrixElement): 32 | 64 => (type === 'f64' ? 64 : 32);

export function registerCount({ m, n, k }: MatrixShape, role: Role, type: MatrixElement): number {
  return { a: m * k, b: k * n, c: m * n }[role] / (32 * perRegister(type));
}

/** `wmma` has eight registers for a factor of halves whatever its shape, and repeats them to fill those. */
export const wmmaRegisterCount = (shape: MatrixShape, role: Role, type: MatrixElement): number =>
  role !== 'c' && type === 'f16' ? 8 : registerCount(shape, role, type);

/** Where a register's first element lies for lane 0. Other lanes add g `across` and q times `span` `along`. */
export interface FragmentPlacement {
  /** A row of A or C, or a column of B. */
  readonly across: number;
  readonly along: number;
  readonly span: number;
}

export function placementOf(
  { m, k }: MatrixShape,
  role: Role,
  type: MatrixElement,
  register: number,
): FragmentPlacement {
  const each = perRegister(type);
  if (role === 'b') {
    const first = 4 * each * register;
    return { across: 8 * Math.floor(first / k), along: first % k, span: each };
  }
  const span = role === 'a' ? each : 2;
  const [tile, within] = [Math.floor((register * each) / span), (register * each) % span];
  return { across: 8 * (tile % (m / 8)), along: 4 * span * Math.floor(tile / (m / 8)) + within, span };
}

export function quadOf(code: FoldingBuilder): { g: Operand; q: Operand } {
  const lane = code.once('laneid', () => code.special('laneid'));
  return { g: code.op('shr.u', lane, 2), q: code.op('and.i', lane, 3) };
}

const WHOLE_WARP = int64(0xffffffffn);

/** Waits for the whole warp, as every matrix instruction does. */
export function fromLane(code: FoldingBuilder, value: Operand, lane: Operand): Operand {
  const args = [value, lane, int32(32)];
  return code.define(value.width, (dest) => ({
    kind: 'lanes',
    operation: 'shuffle.index',
    dest,
    mask: WHOLE_WARP,
    args,
  }));
}
