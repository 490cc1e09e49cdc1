import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { B32, integerType, signOf } from '../types.ts';
import { saturate } from './integers.ts';

const WORD = /^[su]32$/;
const RELATIONS = { eq: 'eq.i', ne: 'ne.i', lt: 'lt.s', le: 'le.s', gt: 'gt.s', ge: 'ge.s' } as const;

/** Its operands are halves or bytes, extended to words, so nothing overflows. */
type Operate = (code: FoldingBuilder, a: Operand, b: Operand) => Operand;

const OPERATIONS: Readonly<Record<string, Operate>> = {
  vadd: (code, a, b) => code.op('add.i', a, b),
  vsub: (code, a, b) => code.op('sub.i', a, b),
  vabsdiff: (code, a, b) => code.op('abs.s', code.op('sub.i', a, b)),
  vmin: (code, a, b) => code.op('min.s', a, b),
  vmax: (code, a, b) => code.op('max.s', a, b),
  vavrg(code, a, b) {
    const sum = code.op('add.i', a, b);
    return code.op('shr.s', code.op('add.i', sum, code.op('ge.s', sum, 0)), 1);
  },
};

/** The results are packed, or with `.add` are summed with the last operand. */
function elementwise(ptx: PtxInstruction, count: number, operate: Operate): void {
  const { code } = ptx;
  const bits = 32 / count;
  const [a, b, c] = ptx.sources(3);
  const [left, right] = [a, b].map((value) => code.unpack(value, count, bits, signOf(ptx.type(WORD))));
  const results = left.map((value, i) => operate(code, value, right[i]));
  const narrowed = (value: Operand): Operand => code.extract(value, 0, bits);
  ptx.result(B32, ptx.flag('add') ? code.sum([c, ...results]) : code.pack(results.map(narrowed), bits));
}

const arithmetic =
  (operate: Operate, count: number): Lower =>
  (ptx) => {
    const [range, saturates] = [integerType(signOf(ptx.type(WORD)), 32 / count), ptx.flag('sat')];
    elementwise(ptx, count, (code, a, b) => {
      const exact = operate(code, a, b);
      return saturates ? saturate(code, exact, integerType('s', 32), range) : exact;
    });
  };

const comparison =
  (count: number): Lower =>
  (ptx) => {
    const relation = ptx.oneOf(RELATIONS);
    elementwise(ptx, count, (code, a, b) => code.op(relation, a, b));
  };

/** The video instructions on two halves or four bytes, without selectors. */
export const VIDEO: Lowerings = Object.fromEntries(
  [2, 4].flatMap((count) => [
    ...Object.entries(OPERATIONS).map(([name, operate]) => [name + count, arithmetic(operate, count)]),
    [`vset${count}`, comparison(count)],
  ]),
);
