/* Moves of 8 by 8 matrices of 16-bit elements. In memory, lane 8j + r accesses row r of matrix j. */
import { MATRIX_LANES, ROW_REGISTERS } from '../../../isa/matrix.ts';
import { int32 } from '../../../isa/operands.ts';
import type { Lowerings, PtxInstruction } from '../instruction.ts';
import { fromLane, quadOf, syncWarp } from '../matrices/operands.ts';
import { refuse } from '../refusal.ts';
import { B32 } from '../types.ts';
import { placeOf, SHARED } from './addresses.ts';

const ROWS = 8;

function takeShape(ptx: PtxInstruction): void {
  if (!['sync', 'aligned', 'm8n8', 'b16'].every((modifier) => ptx.flag(modifier))) {
    refuse('is supported only with .sync.aligned.m8n8 and .b16');
  }
}

/** @param index is that of the address. */
function operandsOf(ptx: PtxInstruction, index: number) {
  const { code } = ptx;
  takeShape(ptx);
  const [count, transposed] = [ptx.oneOf({ x1: 1, x2: 2, x4: 4 }), ptx.flag('trans')];
  const registers = ptx.elements(1 - index);
  if (registers.length !== count) refuse('has a vector of the wrong length');
  const row = { ...placeOf(ptx, index, ptx.lookUp(SHARED)), size: 4, align: 4 * ROW_REGISTERS } as const;
  const words = Array.from({ length: ROW_REGISTERS }, () => code.variable(32));
  /** The other lanes' addresses are not used. The access is the whole warp's, so it is ordered with every lane's own. */
  const inLanesWithRows = (access: () => void): void => {
    syncWarp(code);
    if (count * ROWS === MATRIX_LANES) access();
    else code.when(code.op('lt.u', code.special('laneid'), count * ROWS), true, access);
    syncWarp(code);
  };
  return { registers, row, words, inLanesWithRows, order: transposed ? { transposed } : {} };
}

export const MATRIX_MOVES: Lowerings = {
  ldmatrix(ptx) {
    const { code } = ptx;
    const { registers, row, words, inLanesWithRows, order } = operandsOf(ptx, 1);
    const dests = registers.map(() => code.register(32));
    if (dests.length * ROWS < MATRIX_LANES) for (const word of words) code.move(word, int32(0));
    inLanesWithRows(() => code.emit({ kind: 'load', dests: words, ...row }));
    code.emit({ kind: 'regroup', to: 'fragments', ...order, dests, args: words });
    for (const [i, register] of registers.entries()) ptx.assign(register, B32, dests[i]);
  },
  stmatrix(ptx) {
    const { code } = ptx;
    const { registers, row, words, inLanesWithRows, order } = operandsOf(ptx, 0);
    const args = registers.map((register) => ptx.source(register));
    syncWarp(code);
    code.emit({ kind: 'regroup', to: 'rows', ...order, dests: words, args });
    inLanesWithRows(() => code.emit({ kind: 'store', values: words, ...row }));
  },
  movmatrix(ptx) {
    const { code } = ptx;
    takeShape(ptx);
    if (!ptx.flag('trans')) refuse('needs .trans');
    const { g, q } = quadOf(code);
    const halves = [0, 4].map((odd) => {
      const lane = code.sum([code.op('shl.i', q, 3), code.op('add.i', code.op('shr.u', g, 1), odd)]);
      const pair = fromLane(code, ptx.source(1), lane);
      return code.extract(code.op('shr.u', pair, code.op('shl.i', g, 4)), 0, 16);
    });
    ptx.result(B32, code.pack(halves, 16));
  },
};
