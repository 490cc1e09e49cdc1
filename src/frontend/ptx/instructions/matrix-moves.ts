/*
 * Moves of 8 by 8 matrices of 16-bit elements. Lanes 8j to 8j + 7 give the addresses of the rows of matrix j, and
 * register j of lane 4g + q holds columns 2q and 2q + 1 of its row g. `.trans` swaps rows and columns.
 */
import type { Addressed } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lowerings, PtxInstruction } from '../instruction.ts';
import { fromLane, quadOf } from '../matrices/operands.ts';
import { refuse } from '../refusal.ts';
import type { PtxOperand } from '../syntax/tree.ts';
import { B32 } from '../types.ts';
import { placeOf, SHARED } from './addresses.ts';

const ROW_BYTES = 16;

export function checkAlignment({ code, name }: PtxInstruction, address: Operand, align: number): void {
  const misalignment = code.op('and.i', code.resize(address, 32), align - 1);
  code.trapIf(misalignment, `${name} has a misaligned address: it must be a multiple of ${align}`);
}

function takeShape(ptx: PtxInstruction): void {
  if (!['sync', 'aligned', 'm8n8', 'b16'].every((modifier) => ptx.flag(modifier))) {
    refuse('is supported only with .sync.aligned.m8n8 and .b16');
  }
}

/** For each register, where it lies: as one word, or as two halves. */
function accessesOf(ptx: PtxInstruction, index: number): [PtxOperand, (Addressed & { align: number })[]][] {
  const { code } = ptx;
  takeShape(ptx);
  const [count, transposes] = [ptx.oneOf({ x1: 1, x2: 2, x4: 4 }), ptx.flag('trans')];
  const registers = ptx.elements(1 - index);
  if (registers.length !== count) refuse('has a vector of the wrong length');
  const { space, address, offset } = placeOf(ptx, index, ptx.lookUp(SHARED));
  const { g, q } = quadOf(code);
  const own = code.op('add.i', address, offset);
  // The addresses of the other lanes are not used.
  checkAlignment(ptx, code.select(code.op('lt.u', g, 2 * count), own, 0), ROW_BYTES);
  const size = transposes ? 2 : 4;
  const rows = transposes ? [0, 1].map((half) => code.op('add.i', code.op('shl.i', q, 1), half)) : [g];
  const within = code.resize(code.op('mul.i', transposes ? g : q, size), own.width);
  return registers.map((register, matrix) => [
    register,
    rows.map((row) => {
      const start = fromLane(code, own, code.op('add.i', row, 8 * matrix));
      return { space, address: code.op('add.i', start, within), offset: 0, size, align: size };
    }),
  ]);
}

export const MATRIX_MOVES: Lowerings = {
  ldmatrix(ptx) {
    const { code } = ptx;
    for (const [register, accesses] of accessesOf(ptx, 1)) {
      const parts = accesses.map((access) => code.define(32, (dest) => ({ kind: 'load', dests: [dest], ...access })));
      ptx.assign(register, B32, code.pack(parts, 32 / parts.length));
    }
  },
  stmatrix(ptx) {
    const { code } = ptx;
    for (const [register, accesses] of accessesOf(ptx, 0)) {
      const parts = code.unpack(ptx.source(register), accesses.length, 32 / accesses.length);
      for (const [i, access] of accesses.entries()) code.emit({ kind: 'store', values: [parts[i]], ...access });
    }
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
