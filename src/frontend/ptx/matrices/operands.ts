/* What the lowerings of whole-warp instructions share. */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int64 } from '../../../isa/operands.ts';
import type { PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';

const WHOLE_WARP = int64(0xffffffffn);

export function syncWarp(code: FoldingBuilder): void {
  code.emit({ kind: 'lanes', operation: 'sync', mask: WHOLE_WARP, args: [] });
}

/** Signed. */
export function constantOperand(ptx: PtxInstruction, index: number): number {
  const value = ptx.source(index);
  return value.kind === 'immediate' ? Number(value.bits) | 0 : refuse(`needs a constant as operand ${index + 1}`);
}
