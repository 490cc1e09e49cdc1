import type { FoldingBuilder } from '../../../isa/folding-builder.ts';
import { int32, type Operand } from '../../../isa/operands.ts';
import type { Lower, Lowerings, PtxInstruction } from '../instruction.ts';
import { refuse } from '../refusal.ts';
import { B32, PREDICATE, signOf } from '../types.ts';

const LOGICAL = /^(pred|b16|b32|b64)$/;
const WORDS = /^[bsu](32|64)$/;
const WORD = /^[bsu]32$/;

const logic =
  (stem: 'and.i' | 'or.i' | 'xor.i'): Lower =>
  (ptx) => {
    const type = ptx.type(LOGICAL);
    const [a, b] = ptx.sources(2, type);
    ptx.assign(0, type, ptx.code.op(stem, a, b));
  };

const shift: Lower = (ptx) => {
  const type = ptx.type(/^[bsu](16|32|64)$/);
  const stem = ptx.name === 'shl' ? 'shl.i' : (`shr.${signOf(type)}` as const);
  ptx.result(type, ptx.code.shift(stem, ptx.source(1, type), ptx.source(2)));
};

const countBits =
  (stem: 'popc.i' | 'clz.i'): Lower =>
  (ptx) =>
    ptx.result(B32, ptx.code.resize(ptx.code.op(stem, ptx.source(1, ptx.type(WORDS))), 32));

/** Reads `.clamp` or `.wrap`, which say what becomes of a bit count past 31. */
function countLimit(ptx: PtxInstruction): (count: Operand) => Operand {
  const clamps = ptx.oneOf({ clamp: true, wrap: false });
  return (count) => (clamps ? ptx.code.op('min.u', count, 32) : ptx.code.op('and.i', count, 31));
}

/** The position and length of a field, of which only the low byte counts. */
const field = (ptx: PtxInstruction, first: number): Operand[] =>
  [first, first + 1].map((index) => ptx.code.op('and.i', ptx.source(index), 0xff));

function lowField(code: FoldingBuilder, value: Operand, length: Operand, sign: 's' | 'u'): Operand {
  if (sign === 'u') return code.op('and.i', value, code.lowBits(length, value.width));
  const above = code.op('sub.i', int32(value.width), code.op('min.u', length, value.width));
  return code.select(length, code.op('shr.s', code.op('shl.i', value, above), above), 0);
}

/** Where the set bit of this rank lies, counting from 1 at the bottom. */
function positionOfSetBit(code: FoldingBuilder, bits: Operand, rank: Operand): Operand {
  return [16, 8, 4, 2, 1].reduce<Operand>((position, step) => {
    const further = code.op('add.i', position, step);
    const below = code.op('popc.i', code.op('and.i', bits, code.lowBits(further, 32)));
    return code.select(code.op('lt.u', below, rank), further, position);
  }, int32(0));
}

/** The selectors that each mode of `prmt` stands for, by the low two bits of its last operand. */
const PERMUTE_MODES = {
  f4e: [0x3210, 0x4321, 0x5432, 0x6543],
  b4e: [0x5670, 0x6701, 0x7012, 0x0123],
  rc8: [0x0000, 0x1111, 0x2222, 0x3333],
  ecl: [0x3210, 0x3211, 0x3222, 0x3333],
  ecr: [0x0000, 0x1110, 0x2210, 0x3210],
  rc16: [0x1010, 0x3232, 0x1010, 0x3232],
};

const permute: Lower = (ptx) => {
  const { code } = ptx;
  const [a, b, c] = ptx.sources(3, ptx.type(WORD));
  const mode = ptx.lookUp(PERMUTE_MODES);
  const choose = (low: number, high: number): Operand => code.select(code.op('and.i', c, 1), high, low);
  const selectors = mode ? code.select(code.op('and.i', c, 2), choose(mode[2], mode[3]), choose(mode[0], mode[1])) : c;
  const bytes = code.unpack(selectors, 4, 4).map((selector) => {
    const word = code.select(code.op('and.i', selector, 4), b, a);
    const byte = code.op('shr.u', word, code.op('shl.i', code.op('and.i', selector, 3), 3));
    return code.extract(code.select(code.op('and.i', selector, 8), code.extract(byte, 7, 1, 's'), byte), 0, 8);
  });
  ptx.result(B32, code.pack(bytes, 8));
};

/** Splits a truth table on its first input, as f = f₀ ⊕ (x ∧ (f₀ ⊕ f₁)). */
function truthTable(code: FoldingBuilder, table: number, [input, ...rest]: readonly Operand[]): Operand {
  if (!input) return int32(-table);
  const rows = 2 ** rest.length;
  const whenClear = table % 2 ** rows;
  const difference = truthTable(code, whenClear ^ (table >> rows), rest);
  return code.op('xor.i', truthTable(code, whenClear, rest), code.op('and.i', input, difference));
}

export const BIT_OPERATIONS: Lowerings = {
  and: logic('and.i'),
  or: logic('or.i'),
  xor: logic('xor.i'),
  shl: shift,
  shr: shift,
  popc: countBits('popc.i'),
  clz: countBits('clz.i'),
  prmt: permute,
  not(ptx) {
    const type = ptx.type(LOGICAL);
    ptx.assign(0, type, ptx.code.op('xor.i', ptx.source(1, type), BigInt.asUintN(type.bits, -1n)));
  },
  cnot(ptx) {
    const type = ptx.type(LOGICAL);
    ptx.assign(0, type, ptx.code.resize(ptx.code.op('eq.i', ptx.source(1, type), 0), type.width));
  },
  brev(ptx) {
    const type = ptx.type(WORDS);
    ptx.result(type, ptx.code.op('brev.i', ptx.source(1, type)));
  },
  lop3(ptx) {
    const { code } = ptx;
    const [a, b, c, table] = ptx.sources(4, ptx.type(WORD));
    if (table.kind !== 'immediate') refuse('needs a constant truth table');
    const value = truthTable(code, Number(table.bits & 0xffn), [a, b, c]);
    const [dest, predicate] = ptx.pair(0);
    ptx.assign(dest, B32, value);
    if (!predicate) return;
    const combine = ptx.oneOf({ and: 'and.i', or: 'or.i' } as const);
    ptx.assign(predicate, PREDICATE, code.op(combine, code.op('ne.i', value, 0), ptx.source(5, PREDICATE)));
  },
  shf(ptx) {
    const { code } = ptx;
    const [low, high, written] = ptx.sources(3, ptx.type(WORD));
    const count = countLimit(ptx)(written);
    const rest = code.op('sub.i', int32(32), count);
    const [up, down] = ptx.oneOf({ l: [count, rest], r: [rest, count] });
    ptx.result(B32, code.op('or.i', code.shift('shl.i', high, up), code.shift('shr.u', low, down)));
  },
  bfind(ptx) {
    const { code } = ptx;
    const type = ptx.type(WORDS);
    const value = ptx.source(1, type);
    const magnitude = type.kind === 's' ? code.op('xor.i', value, code.op('shr.s', value, type.bits - 1)) : value;
    const zeros = code.resize(code.op('clz.i', magnitude), 32);
    if (!ptx.flag('shiftamt')) ptx.result(B32, code.op('sub.i', int32(type.bits - 1), zeros));
    else ptx.result(B32, code.select(code.op('eq.i', zeros, type.bits), -1, zeros));
  },
  fns(ptx) {
    const { code } = ptx;
    const [mask, base, offset] = ptx.sources(3, ptx.type(WORD));
    // Searching down is searching up in the mirror image.
    const down = code.op('lt.s', offset, 0);
    const mirror = (position: Operand): Operand => code.op('xor.i', position, code.select(down, 31, 0));
    const range = code.shift('shl.i', code.select(offset, -1, 1), mirror(base));
    const bits = code.op('and.i', code.select(down, code.op('brev.i', mask), mask), range);
    const rank = code.op('max.u', code.op('abs.s', offset), 1);
    const exists = code.op('le.u', rank, code.op('popc.i', bits));
    ptx.result(B32, code.select(exists, mirror(positionOfSetBit(code, bits, rank)), -1));
  },
  bfe(ptx) {
    const type = ptx.type(WORDS);
    const [position, length] = field(ptx, 2);
    const shifted = ptx.code.shift(`shr.${signOf(type)}`, ptx.source(1, type), position);
    ptx.result(type, lowField(ptx.code, shifted, length, signOf(type)));
  },
  bfi(ptx) {
    const { code } = ptx;
    const type = ptx.type(WORDS);
    const [inserted, into] = ptx.sources(2, type);
    const [position, length] = field(ptx, 3);
    const mask = code.shift('shl.i', code.lowBits(length, type.width), position);
    const kept = code.op('and.i', into, code.op('xor.i', mask, -1));
    ptx.result(type, code.op('or.i', kept, code.op('and.i', code.op('shl.i', inserted, position), mask)));
  },
  bmsk(ptx) {
    const [position, length] = ptx.sources(2, ptx.type(WORD)).map(countLimit(ptx));
    ptx.result(B32, ptx.code.shift('shl.i', ptx.code.lowBits(length, 32), position));
  },
  szext(ptx) {
    const sign = signOf(ptx.type(WORD));
    ptx.result(B32, lowField(ptx.code, ptx.source(1), countLimit(ptx)(ptx.source(2)), sign));
  },
};
