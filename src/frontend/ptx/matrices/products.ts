/* `mma`, `wmma.mma` and `wgmma.mma_async`, dense and sparse. Each is one `mma` instruction for every warp. */
import {
  ELEMENT_BITS,
  formProblem,
  isInShared,
  type MatrixElement,
  type MatrixFlag,
  type MatrixForm,
  type MatrixRole,
  registerCount,
  resultWidths,
  storedShape,
  WARPGROUP_WARPS,
} from '../../../isa/matrix.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { B64, PREDICATE } from '../types.ts';
import { constantOperand, elementType, fragmentAt, holderOf, MATRIX_TYPES, shapeOf, syncWarp } from './operands.ts';

const LAYOUTS = ['row', 'col'] as const;
const WARP_ROWS = 16;

const present = (flags: Partial<Record<MatrixFlag, boolean>>): MatrixFlag[] =>
  (Object.keys(flags) as MatrixFlag[]).filter((flag) => flags[flag]);

/** Those that the mnemonic gives. */
function flagsOf(ptx: PtxInstruction, a: MatrixElement, d: MatrixElement): MatrixFlag[] {
  if (d === 'f64') ptx.flag('rn');
  return present({
    satfinite: d === 's32' && ptx.flag('satfinite'),
    xor: a === 'b1' && (ptx.flag('popc') || refuse('needs .popc')) && ptx.oneOf({ and: false, xor: true }),
    sparse: ptx.choice(['sp', 'sp::ordered_metadata']) !== undefined,
  });
}

function checked(form: MatrixForm): MatrixForm {
  const problem = formProblem(form);
  return problem ? refuse(problem) : form;
}

function operandAt(ptx: PtxInstruction, index: number, form: MatrixForm, role: MatrixRole): Operand[] {
  if (isInShared(form, role)) return [ptx.source(index, B64)];
  const [shape, type] = [storedShape(form, role), form[role]];
  return fragmentAt(ptx, index, shape, role, type)
    .slice(0, registerCount(shape, role, type))
    .map((register) => ptx.source(register, holderOf(type)));
}

function metadataAt(ptx: PtxInstruction, index: number, { flags, k, a }: MatrixForm): Operand[] {
  if (!flags.includes('sparse')) return [];
  const selector = constantOperand(ptx, index + 1);
  // A quad has 128 bits of indices for its two rows, and each 8 or 16 bits that are stored take two.
  const choices = (64 * (ELEMENT_BITS[a] > 8 ? 16 : 8)) / (k * ELEMENT_BITS[a]);
  if (selector < 0 || selector >= choices) refuse(`needs a sparsity selector below ${choices}`);
  return [ptx.source(index), int32(selector)];
}

function emitProduct(ptx: PtxInstruction, form: MatrixForm, args: readonly Operand[]): void {
  const results = fragmentAt(ptx, 0, form, 'c', form.d);
  const dests = resultWidths(form).map((width) => ptx.code.register(width));
  syncWarp(ptx.code);
  ptx.code.emit({ kind: 'mma', form, dests, args });
  for (const [i, result] of results.entries()) ptx.assign(result, holderOf(form.d), dests[i]);
}

export const multiplyInWarp: Lower = (ptx) => {
  const shape = shapeOf(ptx);
  const layouts = [ptx.choice(LAYOUTS), ptx.choice(LAYOUTS)];
  // A `wmma` fragment has been brought to one layout by its load.
  if (ptx.name === 'mma' && `${layouts}` !== 'row,col') refuse('is supported only with .row.col');
  const [d, second, third] = [elementType(ptx), elementType(ptx), ptx.choice(MATRIX_TYPES)];
  const [a, b, c] = third ? [second, third, elementType(ptx)] : (['f16', 'f16', second] as const);
  const form = checked({ ...shape, a, b, c, d, flags: flagsOf(ptx, a, d) });
  const matrices = (['a', 'b', 'c'] as const).flatMap((role, i) => operandAt(ptx, i + 1, form, role));
  emitProduct(ptx, form, [...matrices, ...metadataAt(ptx, 4, form)]);
};

/** An `asm` statement may give the predicate as a number. */
function conditionAt(ptx: PtxInstruction, index: number): Operand {
  const binding = ptx.binding(index);
  if (binding?.kind !== 'register' || binding.type === PREDICATE) return ptx.source(index, PREDICATE);
  return int32(constantOperand(ptx, index));
}

/** The constants that end a `wgmma`: the factors' signs, and for 16-bit types which of them are transposed. */
function trailingFlags(ptx: PtxInstruction, first: number, { a, d, flags }: MatrixForm): MatrixFlag[] {
  let index = first;
  const is = (yes: number, no: number): boolean => {
    const value = constantOperand(ptx, index++);
    return value === yes || (value !== no && refuse(`needs ${no} or ${yes} as operand ${index}`));
  };
  const mayTranspose = ELEMENT_BITS[a] === 16;
  return present({
    negated: d !== 's32' && [is(-1, 1), is(-1, 1)].filter(Boolean).length === 1,
    transposea: mayTranspose && flags.includes('shared') && is(1, 0),
    transposeb: mayTranspose && is(1, 0),
  });
}

export const multiplyInWarpgroup: Lower = (ptx) => {
  const { m, n, k } = shapeOf(ptx);
  if (m !== WARP_ROWS * WARPGROUP_WARPS) refuse(`needs ${WARP_ROWS * WARPGROUP_WARPS} rows`);
  const [d, a, b] = [elementType(ptx), elementType(ptx), elementType(ptx)];
  const flags = [...present({ warpgroup: true, shared: ptx.elements(1).length === 1 }), ...flagsOf(ptx, a, d)];
  const plain = checked({ m: WARP_ROWS, n, k, a, b, c: d, d, flags });
  const metadata = metadataAt(ptx, 3, plain);
  const scale = 3 + metadata.length;
  const form = { ...plain, flags: [...flags, ...trailingFlags(ptx, scale + 1, plain)] };
  const matrices = [operandAt(ptx, 1, form, 'a'), operandAt(ptx, 2, form, 'b'), operandAt(ptx, 0, form, 'c')];
  emitProduct(ptx, form, [...matrices.flat(), conditionAt(ptx, scale), ...metadata]);
};
