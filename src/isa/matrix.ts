/*
 * The `mma` instruction: one warp computes D = A·B + C on its tensor core. It stands for PTX's `mma` and `wmma.mma`, and
 * for one warp's 16 rows of a `wgmma`.
 *
 * The matrices lie in registers as the PTX ISA's "Warp Level Matrix Multiply-Accumulate Instructions" has it. Lane 4g + q
 * is member q of quad g. A matrix is cut into tiles of 8 rows (for B, columns), one for each quad. Along the other axis,
 * a tile gives each member one register's worth of neighbouring elements, or two accumulators. `wmma` does not publish
 * its layout, and uses this one too.
 */
import type { Operand, Register, Width } from './operands.ts';

export const ELEMENT_BITS = {
  ...{ b1: 1, s4: 4, u4: 4, s8: 8, u8: 8, e4m3: 8, e5m2: 8 },
  ...{ f16: 16, bf16: 16, tf32: 32, f32: 32, s32: 32, f64: 64 },
} as const;
export type MatrixElement = keyof typeof ELEMENT_BITS;

export const MATRIX_LANES = 32;
export const WARPGROUP_WARPS = 4;

export interface MatrixShape {
  readonly m: number;
  readonly n: number;
  readonly k: number;
}

export const MATRIX_FLAGS = [
  /** An integer sum is clamped, and does not wrap. */
  'satfinite',
  /** Single bits are multiplied by `xor`, and not by `and`. */
  'xor',
  /** It is part of a `wgmma`: B is in shared memory, and an operand says whether to add C. */
  'warpgroup',
  /** A is in shared memory too. The warp takes the rows that its place in its warpgroup gives it. */
  'shared',
  /** In shared memory, A's or B's neighbouring elements run along M or N, and not along K. */
  'transposea',
  'transposeb',
  /** It subtracts the product. */
  'negated',
  /** Half of A is zero and is left out. Two operands say where the rest belongs. */
  'sparse',
] as const;
export type MatrixFlag = (typeof MATRIX_FLAGS)[number];

export interface MatrixForm extends MatrixShape, Readonly<Record<'a' | 'b' | 'c' | 'd', MatrixElement>> {
  readonly flags: readonly MatrixFlag[];
}

/** All 32 lanes must be at it together, which a `lanes.sync` just before it sees to. `matrixOperands` names its `args`. */
export interface MatrixProduct {
  readonly kind: 'mma';
  readonly form: MatrixForm;
  readonly dests: readonly Register[];
  readonly args: readonly Operand[];
}

export type MatrixRole = 'a' | 'b' | 'c';

/** An operand in shared memory is one 64-bit descriptor. */
export interface MatrixOperands<Item> extends Readonly<Record<MatrixRole, readonly Item[]>> {
  /** For a warpgroup, the condition under which C counts. */
  readonly accumulates: readonly Item[];
  /** For a sparse A, the word of indices and the selector of the lanes whose words count. */
  readonly metadata: readonly Item[];
}

export const perRegister = (type: MatrixElement): number => Math.max(32 / ELEMENT_BITS[type], 1);
export const registerWidth = (type: MatrixElement): Width => (type === 'f64' ? 64 : 32);

export function registerCount({ m, n, k }: MatrixShape, role: MatrixRole, type: MatrixElement): number {
  return { a: m * k, b: k * n, c: m * n }[role] / (MATRIX_LANES * perRegister(type));
}

/** The shape that an operand is stored in. */
export const storedShape = (form: MatrixForm, role: MatrixRole): MatrixShape =>
  role === 'a' && form.flags.includes('sparse') ? { m: form.m, n: form.n, k: form.k / 2 } : form;

export const isInShared = ({ flags }: MatrixForm, role: MatrixRole): boolean =>
  role !== 'c' && flags.includes(role === 'a' ? 'shared' : 'warpgroup');

const fragmentWidths = (form: MatrixForm, role: MatrixRole, type: MatrixElement): Width[] =>
  isInShared(form, role) ? [64] : Array(registerCount(storedShape(form, role), role, type)).fill(registerWidth(type));

export const resultWidths = (form: MatrixForm): Width[] => fragmentWidths(form, 'c', form.d);

/** In the order of `args`. */
export const operandWidths = (form: MatrixForm): MatrixOperands<Width> => ({
  a: fragmentWidths(form, 'a', form.a),
  b: fragmentWidths(form, 'b', form.b),
  c: fragmentWidths(form, 'c', form.c),
  accumulates: form.flags.includes('warpgroup') ? [32] : [],
  metadata: form.flags.includes('sparse') ? [32, 32] : [],
});

export function matrixOperands({ form, args }: MatrixProduct): MatrixOperands<Operand> {
  const { a, b, c, accumulates, metadata } = operandWidths(form);
  const rest = [...args];
  const take = ({ length }: readonly Width[]): Operand[] => rest.splice(0, length);
  return { a: take(a), b: take(b), c: take(c), accumulates: take(accumulates), metadata: take(metadata) };
}

/** Where a register's first element lies for lane 0. Other lanes add g `across` and q times `span` `along`. */
export interface FragmentPlacement {
  /** A row of A or C, or a column of B. */
  readonly across: number;
  readonly along: number;
  readonly span: number;
}

export function placementOf(
  { m, k }: MatrixShape,
  role: MatrixRole,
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

export function parseShape(text: string): MatrixShape | undefined {
  const [, m, n, k] = /^m(\d{1,2})n(\d{1,3})k(\d{1,3})$/.exec(text)?.map(Number) ?? [];
  return m ? { m, n, k } : undefined;
}

/** What each type of factor can be summed into. */
function accumulatorsOf(type: MatrixElement): readonly MatrixElement[] {
  if (/^([su][48]|b1)$/.test(type)) return ['s32'];
  if (type === 'f64') return ['f64'];
  return /^(f16|e\d)/.test(type) ? ['f32', 'f16'] : /^(bf16|tf32)$/.test(type) ? ['f32'] : [];
}

export const MAX_MATRIX_ROWS = 32;
export const MAX_MATRIX_COLUMNS = 256;
/** Of a row of A as it is stored. */
const MAX_ROW_BITS = 256;
const MAX_DOUBLES = 16;

/** Why there is no such product, as the end of a sentence that names it. */
export function formProblem(form: MatrixForm): string | undefined {
  const { m, n, k, a, b, c, d, flags } = form;
  const has = (flag: MatrixFlag): boolean => flags.includes(flag);
  const bits = ELEMENT_BITS[a];
  const isMixed = a !== b && (bits > 8 || bits !== ELEMENT_BITS[b]);
  if (isMixed || ![a, b].every((type) => [c, d].every((sum) => accumulatorsOf(type).includes(sum))))
    return 'does not exist for these types';
  const rowBits = storedShape(form, 'a').k * bits;
  const fits =
    [8, 16, MAX_MATRIX_ROWS].includes(m) &&
    n > 0 &&
    n % 8 === 0 &&
    n <= (has('warpgroup') ? MAX_MATRIX_COLUMNS : 32) &&
    (a === 'f64' ? [4, 8, MAX_DOUBLES].includes(k) : rowBits === MAX_ROW_BITS || rowBits === MAX_ROW_BITS / 2);
  if (!fits || (has('warpgroup') && (m !== 16 || rowBits !== MAX_ROW_BITS || bits === 4 || bits === 64 || c !== d)))
    return `has no such shape for .${a}`;
  const allowed: Record<MatrixFlag, boolean> = {
    satfinite: d === 's32',
    xor: a === 'b1',
    warpgroup: true,
    shared: has('warpgroup'),
    transposea: has('shared') && bits === 16,
    transposeb: has('warpgroup') && bits === 16,
    negated: has('warpgroup') && d !== 's32',
    sparse: m === 16 && a !== 'b1' && a !== 'f64',
  };
  const flag = flags.find((name) => !allowed[name]);
  return flag && `cannot be ${flag} for these operands`;
}

/** The text form's suffixes, as in `m16n8k16.f32.f16.f16.f32`. */
export const printForm = ({ m, n, k, d, a, b, c, flags }: MatrixForm): string =>
  [`m${m}n${n}k${k}`, d, a, b, c, ...flags].join('.');

export function parseForm([geometry = '', ...suffixes]: readonly string[]): MatrixForm | undefined {
  const shape = parseShape(geometry);
  const [d, a, b, c] = suffixes as MatrixElement[];
  const flags = suffixes.slice(4) as MatrixFlag[];
  const isKnown =
    [d, a, b, c].every((type) => Object.hasOwn(ELEMENT_BITS, type)) &&
    flags.every((flag) => MATRIX_FLAGS.includes(flag));
  const form = shape && isKnown ? { ...shape, a, b, c, d, flags } : undefined;
  return form && !formProblem(form) ? form : undefined;
}

export const REGROUP_TARGETS = ['fragments', 'rows'] as const;
/** A row of 8 elements of 16 bits. */
export const ROW_REGISTERS = 4;

/**
 * Moves up to four matrices of 8 by 8 elements of 16 bits between two layouts, for `ldmatrix` and `stmatrix`. As `rows`,
 * lane 8j + r has row r of matrix j, in four registers. As `fragments`, register j of lane 4g + q has columns 2q and 2q + 1
 * of its row g. It needs the whole warp, as `mma` does. Rows of matrices that are not there become zero.
 */
export interface Regroup {
  readonly kind: 'regroup';
  readonly to: (typeof REGROUP_TARGETS)[number];
  /** The fragments have the matrices' columns in the place of their rows. */
  readonly transposed?: boolean;
  readonly dests: readonly Register[];
  readonly args: readonly Operand[];
}
