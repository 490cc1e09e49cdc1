import { allOnes, type FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { B32, integerType, type PtxType, signOf } from '../types.ts';

const INTEGER = /^[su](16|32|64)$/;
const PACKED_TOO = /^[su](16|32|64|16x2)$/;
const WORD = /^[su]32$/;

/** Clamps a value of `from`, extended to its register, to the range of `to`. */
export function saturate(code: FoldingBuilder, value: Operand, from: PtxType, to: PtxType): Operand {
  const magnitudeBits = ({ kind, bits }: PtxType): number => (kind === 's' ? bits - 1 : bits);
  const largest = allOnes(magnitudeBits(to));
  const capped = magnitudeBits(from) > magnitudeBits(to) ? code.op(`min.${signOf(from)}`, value, largest) : value;
  if (from.kind !== 's' || (to.kind === 's' && to.bits >= from.bits)) return capped;
  return code.op('max.s', capped, to.kind === 's' ? ~largest : 0);
}

function saturatingSum(code: FoldingBuilder, stem: 'add.i' | 'sub.i', a: Operand, b: Operand): Operand {
  const exact = code.op(stem, code.resize(a, 64, 's'), code.resize(b, 64, 's'));
  return code.resize(saturate(code, exact, integerType('s', 64), integerType('s', 32)), 32);
}

/** a ± b, with whatever `addc`, `.cc` and `.sat` ask for. */
function accumulate(ptx: PtxInstruction, stem: 'add.i' | 'sub.i', type: PtxType, a: Operand, b: Operand): Operand {
  const { code, frame } = ptx;
  if (type.name === 's32' && ptx.flag('sat')) return saturatingSum(code, stem, a, b);
  const adds = stem === 'add.i';
  // The hardware subtracts by adding the complement, so after a subtraction its flag means that nothing was borrowed.
  const flag = (value: Operand): Operand => (adds ? value : code.not(value));
  const incoming = ptx.name.endsWith('c') ? code.resize(flag(frame.carry), a.width) : undefined;
  const partial = code.op(stem, a, b);
  const total = incoming ? code.op(stem, partial, incoming) : partial;
  if (!ptx.flag('cc')) return total;
  const wrapped = (before: Operand, after: Operand): Operand => code.op(adds ? 'lt.u' : 'gt.u', after, before);
  ptx.setCarry(flag(code.op('or.i', wrapped(a, partial), incoming ? wrapped(partial, total) : int32(0))));
  return total;
}

/** Applies `operate` to the sources, or to each half of packed ones. */
function eachHalf(ptx: PtxInstruction, type: PtxType, operate: (a: Operand, b: Operand) => Operand): void {
  const { code } = ptx;
  const [a, b] = ptx.sources(2, type);
  const [left, right] = [a, b].map((value) => (type.half ? code.unpack(value, 2, 16, signOf(type)) : [value]));
  const { bits } = type.half ?? type;
  const results = left.map((value, index) => code.extract(operate(value, right[index]), 0, bits));
  ptx.assign(0, type, type.half ? code.pack(results, bits) : results[0]);
}

const sum =
  (stem: 'add.i' | 'sub.i'): Lower =>
  (ptx) => {
    const type = ptx.type(PACKED_TOO);
    eachHalf(ptx, type, (a, b) => accumulate(ptx, stem, type, a, b));
  };

const extreme =
  (name: 'min' | 'max'): Lower =>
  (ptx) => {
    const [type, relu] = [ptx.type(PACKED_TOO), ptx.flag('relu')];
    eachHalf(ptx, type, (a, b) => {
      const value = ptx.code.op(`${name}.${signOf(type)}`, a, b);
      return relu ? ptx.code.op('max.s', value, 0) : value;
    });
  };

const quotient =
  (name: 'div' | 'rem'): Lower =>
  (ptx) => {
    const type = ptx.type(INTEGER);
    eachHalf(ptx, type, (a, b) => ptx.code.op(`${name}.${signOf(type)}`, a, b));
  };

type Product = (ptx: PtxInstruction) => { type: PtxType; value: Operand };

const fullProduct: Product = (ptx) => {
  const { code } = ptx;
  const [part, type] = [ptx.oneOf({ lo: 'lo', hi: 'hi', wide: 'wide' }), ptx.type(INTEGER)];
  const sign = signOf(type);
  const [a, b] = ptx.sources(2, type, part === 'lo' ? 'u' : sign);
  if (part === 'lo') return { type, value: code.op('mul.i', a, b) };
  if (part === 'hi') {
    return {
      type,
      value: type.bits === 16 ? code.op('shr.u', code.op('mul.i', a, b), 16) : code.op(`mulhi.${sign}`, a, b),
    };
  }
  if (type.bits === 64) refuse('has no result type');
  const wide = integerType(sign, 2 * type.bits);
  return { type: wide, value: code.op('mul.i', code.resize(a, wide.width, sign), code.resize(b, wide.width, sign)) };
};

const product24: Product = (ptx) => {
  const { code } = ptx;
  const [shift, type] = [ptx.oneOf({ lo: 0, hi: 16 }), ptx.type(WORD)];
  const sign = signOf(type);
  const [a, b] = ptx.sources(2).map((value) => code.resize(code.extract(value, 0, 24, sign), shift ? 64 : 32, sign));
  return { type, value: code.resize(code.op('shr.u', code.op('mul.i', a, b), shift), 32) };
};

const multiply =
  (product: Product): Lower =>
  (ptx) => {
    const { type, value } = product(ptx);
    ptx.result(type, value);
  };

const multiplyAdd =
  (product: Product): Lower =>
  (ptx) => {
    const { type, value } = product(ptx);
    ptx.result(type, accumulate(ptx, 'add.i', type, value, ptx.source(3, type, 'u')));
  };

const dotProduct =
  (count: 2 | 4): Lower =>
  (ptx) => {
    const { code } = ptx;
    const first = count === 2 ? ptx.oneOf({ lo: 0, hi: 2 }) : 0;
    const [a, b, c] = ptx.sources(3);
    const left = code.unpack(a, count, 32 / count, signOf(ptx.type(WORD)));
    const right = code.unpack(b, 4, 8, signOf(ptx.type(WORD)));
    ptx.result(B32, code.sum([c, ...left.map((term, index) => code.op('mul.i', term, right[first + index]))]));
  };

export const INTEGER_ARITHMETIC: Lowerings = {
  add: sum('add.i'),
  addc: sum('add.i'),
  sub: sum('sub.i'),
  subc: sum('sub.i'),
  mul: multiply(fullProduct),
  mul24: multiply(product24),
  mad: multiplyAdd(fullProduct),
  madc: multiplyAdd(fullProduct),
  mad24: multiplyAdd(product24),
  div: quotient('div'),
  rem: quotient('rem'),
  min: extreme('min'),
  max: extreme('max'),
  dp2a: dotProduct(2),
  dp4a: dotProduct(4),
  abs(ptx) {
    const type = ptx.type(/^s(16|32|64)$/);
    ptx.result(type, ptx.code.op('abs.s', ptx.source(1, type)));
  },
  neg(ptx) {
    const type = ptx.type(/^s(16|32|64)$/);
    ptx.result(type, ptx.code.apply(`sub.i${type.width}`, 0, ptx.source(1, type, 'u')));
  },
  sad(ptx) {
    const { code } = ptx;
    const type = ptx.type(INTEGER);
    const [a, b, c] = ptx.sources(3, type);
    const distance = code.op('sub.i', code.op(`max.${signOf(type)}`, a, b), code.op(`min.${signOf(type)}`, a, b));
    ptx.result(type, code.op('add.i', distance, c));
  },
};
