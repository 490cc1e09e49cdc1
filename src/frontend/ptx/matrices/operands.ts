/* The modifiers and operands that matrix instructions have in common. */
import {
  ELEMENT_BITS,
  type MatrixElement,
  type MatrixRole,
  type MatrixShape,
  parseShape,
  registerCount,
} from '../../../isa/matrix.ts';
import type { PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import { B32, B64, type PtxType } from '../types.ts';

export const MATRIX_TYPES = Object.keys(ELEMENT_BITS) as MatrixElement[];

export const holderOf = (type: MatrixElement): PtxType => (type === 'f64' ? B64 : B32);
export const elementType = (ptx: PtxInstruction): MatrixElement => ptx.choice(MATRIX_TYPES) ?? refuse('lacks a type');

export function shapeOf(ptx: PtxInstruction): MatrixShape {
  ptx.flag('sync');
  ptx.flag('aligned');
  return parseShape(ptx.take((modifier) => parseShape(modifier) !== undefined) ?? '') ?? refuse('lacks a shape');
}

/** `wmma` has eight registers for a factor of halves whatever its shape, and repeats them to fill those. */
export const wmmaRegisterCount = (shape: MatrixShape, role: MatrixRole, type: MatrixElement): number =>
  role !== 'c' && type === 'f16' ? 8 : registerCount(shape, role, type);

export function fragmentAt(
  ptx: PtxInstruction,
  index: number,
  shape: MatrixShape,
  role: MatrixRole,
  type: MatrixElement,
): readonly PtxOperand[] {
  if (!Number.isInteger(registerCount(shape, role, type))) refuse(`has no such shape for .${type}`);
  const registers = ptx.elements(index);
  const count = (ptx.name === 'wmma' ? wmmaRegisterCount : registerCount)(shape, role, type);
  return registers.length === count ? registers : refuse(`needs ${count} registers in operand ${index + 1}`);
}

/** Signed. */
export function constantOperand(ptx: PtxInstruction, index: number): number {
  const value = ptx.source(index);
  return value.kind === 'immediate' ? Number(value.bits) | 0 : refuse(`needs a constant as operand ${index + 1}`);
}
