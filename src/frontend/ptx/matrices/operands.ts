/* What the lowerings of whole-warp instructions share: modifiers, operands, and a lane's place in isa/matrix.ts's layout. */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import {
  ELEMENT_BITS,
  type MatrixElement,
  type MatrixRole,
  type MatrixShape,
  parseShape,
  registerCount,
} from '../../../isa/matrix.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';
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

export function syncWarp(code: FoldingBuilder): void {
  code.emit({ kind: 'lanes', operation: 'sync', mask: WHOLE_WARP, args: [] });
}
