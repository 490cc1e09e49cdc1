import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import type { Operand } from '../../../isa/operands.ts';
import type { Lowerings, PtxInstruction } from '../instruction.ts';
import { PREDICATE, type PtxType, signOf } from '../types.ts';
import { elementsOf, flush, isNotANumber, widen } from './formats.ts';

type Compare = (code: FoldingBuilder, a: Operand, b: Operand) => Operand;
type Relation = 'lt' | 'le' | 'gt' | 'ge';

const by =
  (stem: `${Relation}.${'s' | 'u' | 'f'}` | `${'eq' | 'ne'}.${'i' | 'f'}`): Compare =>
  (code, a, b) =>
    code.op(stem, a, b);

const not =
  (compare: Compare): Compare =>
  (code, a, b) =>
    code.not(compare(code, a, b));

const ordering = (kind: 's' | 'u' | 'f'): Record<Relation, Compare> => ({
  lt: by(`lt.${kind}`),
  le: by(`le.${kind}`),
  gt: by(`gt.${kind}`),
  ge: by(`ge.${kind}`),
});

const EQUALITY = { eq: by('eq.i'), ne: by('ne.i'), lo: by('lt.u'), ls: by('le.u'), hi: by('gt.u'), hs: by('ge.u') };
const INTEGER_COMPARISONS = { s: { ...EQUALITY, ...ordering('s') }, u: { ...EQUALITY, ...ordering('u') } };

const differ: Compare = (code, a, b) => code.op('or.i', code.op('lt.f', a, b), code.op('gt.f', a, b));
const unordered: Compare = (code, a, b) =>
  a === b ? isNotANumber(code, a) : code.op('or.i', isNotANumber(code, a), isNotANumber(code, b));

/** A name that ends in `u` is also true of a NaN. */
const FLOAT_COMPARISONS = {
  ...ordering('f'),
  eq: by('eq.f'),
  ne: differ,
  equ: not(differ),
  neu: by('ne.f'),
  ltu: not(by('ge.f')),
  leu: not(by('gt.f')),
  gtu: not(by('le.f')),
  geu: not(by('lt.f')),
  num: not(unordered),
  nan: unordered,
};

/** 1.0 in each float format that `set` can give. */
const ONES: Readonly<Record<string, number | undefined>> = { f32: 0x3f800000, f16: 0x3c00, bf16: 0x3f80 };

/** One outcome for each element. */
function compare(ptx: PtxInstruction, type: PtxType): Operand[] {
  const { code } = ptx;
  if (type.kind !== 'f') {
    const [a, b] = ptx.sources(2, type);
    return [ptx.oneOf(INTEGER_COMPARISONS[signOf(type)])(code, a, b)];
  }
  const [relation, flushes, element] = [ptx.oneOf(FLOAT_COMPARISONS), ptx.flag('ftz'), type.half ?? type];
  const [left, right] = ptx
    .sources(2, type)
    .map((source) => elementsOf(code, source, type))
    .map((elements) => elements.map((bits) => widen(code, flushes ? flush(code, bits, element) : bits, element)));
  return left.map((a, index) => relation(code, a, right[index]));
}

/** Reads the predicate that an outcome may be combined with. */
function combining(ptx: PtxInstruction): (outcome: Operand) => Operand {
  const stem = ptx.lookUp({ and: 'and.i', or: 'or.i', xor: 'xor.i' } as const);
  return (outcome) => (stem ? ptx.code.op(stem, outcome, ptx.source(3, PREDICATE)) : outcome);
}

export const COMPARISONS: Lowerings = {
  setp(ptx) {
    const [first, second] = compare(ptx, ptx.type());
    const combine = combining(ptx);
    const [dest, other] = ptx.pair(0);
    ptx.assign(dest, PREDICATE, combine(first));
    if (other) ptx.assign(other, PREDICATE, combine(second ?? ptx.code.not(first)));
  },
  set(ptx) {
    const { code } = ptx;
    const to = ptx.type(/^([su](16|32)|f32|b?f16(x2)?)$/);
    const outcomes = compare(ptx, ptx.type()).map(combining(ptx));
    const bits = to.bits / outcomes.length;
    const values = outcomes.map((outcome) => code.select(outcome, ONES[(to.half ?? to).name] ?? 2 ** bits - 1, 0));
    ptx.assign(0, to, code.pack(values, bits));
  },
  selp(ptx) {
    const type = ptx.type();
    const [a, b] = ptx.sources(2, type, 'u');
    ptx.assign(0, type, ptx.code.select(ptx.source(3, PREDICATE), a, b));
  },
  slct(ptx) {
    const { code } = ptx;
    const [type, selectorType] = [ptx.type(), ptx.type(/^[sf]32$/)];
    const [a, b] = ptx.sources(2, type, 'u');
    const written = ptx.source(3, selectorType);
    const selector = ptx.flag('ftz') ? flush(code, written, selectorType) : written;
    ptx.assign(0, type, code.select(code.op(selectorType.kind === 'f' ? 'ge.f' : 'ge.s', selector, 0), a, b));
  },
};
