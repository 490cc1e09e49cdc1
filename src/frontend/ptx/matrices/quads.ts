/* A lane's place in the layout of isa/matrix.ts, and values from other lanes. */
import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int32, int64, type Operand } from '../../../isa/operands.ts';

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
