/*
 * The loops of a product of floats, in WebAssembly SIMD over four elements at a time. Each float is first split into a
 * significand and an exponent, so that no product overflows a single. Each result then takes the largest exponent among
 * its terms, cuts every term toward zero to a fixed point below that, and adds them as integers.
 */
import { demote, double } from '../engine/vector/doubles.ts';
import {
  access,
  type Code,
  type FunctionScope,
  i32,
  i32x4,
  ModuleBuilder,
  op,
  shuffleWords,
  type WasmLocal,
} from '../engine/wasm.ts';
import { AT, matrixMemory, PLANE_BYTES } from './matrices.ts';

const SINGLE_BIAS = 127;
const SINGLE_FRACTION_BITS = 23;
/** A zero's exponent: so low that no product with it has the largest. */
const ZERO_EXPONENT = -400;
/** A matrix's significands and exponents lie this far after its elements. A significand has the sign, and is below 2. */
const [SIGNIFICANDS, EXPONENTS] = [PLANE_BYTES, 2 * PLANE_BYTES];

export interface FloatLoops {
  /**
   * A subnormal keeps the least exponent, and is not normalised. It gives the largest magnitude's bits, which tell whether
   * all are finite. If not, the sums that the others reach mean nothing.
   */
  split(
    at: number,
    count: number,
    ignoredBits: number,
    exponentBits: number,
    fractionBits: number,
    negates: number,
  ): number;
  /** Leaves doubles in `sums`. The products fit 32 bits if depth × 2^(keptBits + 2) does 31. */
  add(rows: number, columns: number, depth: number, keptBits: number): void;
  /** From `sums` to C, cut toward zero and then masked. A sum that is too large is infinite. */
  toSingles(count: number, mask: number): void;
}

const bytes = (count: Code): Code => op('i32.shl', count, i32(2));
const plus = (a: Code, b: Code): Code => op('i32.add', a, b);
const words = (value: number): Code => i32x4(value, value, value, value);
const splat = (value: Code): Code => op('i32x4.splat', value);
const lowBits = (count: Code): Code => op('i32.sub', op('i32.shl', i32(1), count), i32(1));

/** Runs at least once. */
function repeat(scope: FunctionScope, counter: WasmLocal, [first, end, step]: Code[], body: () => Code): Code {
  return [
    counter.set(first),
    scope.loop((again) => [
      body(),
      counter.set(plus(counter.get, step)),
      scope.brIf(again, op('i32.lt_u', counter.get, end)),
    ]),
  ];
}

function split(scope: FunctionScope): Code {
  const [start, count, ignoredBits, exponentBits, fractionBits, negates] = scope.parameters.map(({ get }) => get);
  const at = scope.local('i32');
  const [word, magnitude, field, largest] = Array.from({ length: 4 }, () => scope.local('v128'));
  const width = plus(exponentBits, fractionBits);
  // Taking the field away, but for 1, leaves the fraction with its leading bit.
  const units = op('i32x4.sub', magnitude.get, op('i32x4.shl', op('i32x4.sub', field.get, words(1)), fractionBits));
  const unit = splat(op('i32.shl', op('i32.sub', i32(SINGLE_BIAS), fractionBits), i32(SINGLE_FRACTION_BITS)));
  const sign = op('i32x4.shl', op('v128.xor', op('i32x4.shr_u', word.get, width), splat(negates)), i32(31));
  const exponent = op('i32x4.sub', field.get, splat(lowBits(op('i32.sub', exponentBits, i32(1)))));
  const isZero = op('i32x4.eq', magnitude.get, words(0));
  return [
    repeat(scope, at, [start, plus(start, bytes(count)), i32(16)], () => [
      word.set(op('i32x4.shr_u', access('v128.load', 0, at.get), ignoredBits)),
      magnitude.set(op('v128.and', word.get, splat(lowBits(width)))),
      largest.set(op('i32x4.max_s', largest.get, magnitude.get)),
      field.set(op('i32x4.max_s', op('i32x4.shr_u', magnitude.get, fractionBits), words(1))),
      access(
        'v128.store',
        SIGNIFICANDS,
        at.get,
        op('v128.or', op('f32x4.mul', op('f32x4.convert_s', units), unit), sign),
      ),
      access('v128.store', EXPONENTS, at.get, op('v128.bitselect', words(ZERO_EXPONENT), exponent, isZero)),
    ]),
    largest.set(op('i32x4.max_s', largest.get, shuffleWords(largest.get, largest.get, 2, 3, 0, 1))),
    largest.set(op('i32x4.max_s', largest.get, shuffleWords(largest.get, largest.get, 1, 0, 3, 2))),
    [op('i32x4.extract_lane', largest.get), 0],
  ];
}

function add(scope: FunctionScope): Code {
  const [rows, columns, depth, keptBits] = scope.parameters.map(({ get }) => get);
  const [row, column, result, term, inB] = Array.from({ length: 5 }, () => scope.local('i32'));
  const [largest, shift, sum, addend] = Array.from({ length: 4 }, () => scope.local('v128'));
  const eachTerm = (body: Code): Code =>
    repeat(scope, term, [row.get, plus(row.get, bytes(depth)), i32(4)], () => [
      inB.set(plus(op('i32.mul', access('i32.load', AT.partners, term.get), bytes(columns)), column.get)),
      body,
    ]);
  const factors = (plane: number): Code[] => [
    access('v128.load32_splat', AT.a + plane, term.get),
    access('v128.load', AT.b + plane, inB.get),
  ];
  const ofC = (plane: number): Code => access('v128.load', AT.c + plane, result.get);
  // Any scale below 2^-2 cuts a term to zero. Stopping there keeps the scaled term from being subnormal, which is slow.
  const cut = (significand: Code, exponent: Code): Code => {
    const biased = op('i32x4.max_s', op('i32x4.add', exponent, shift.get), words(SINGLE_BIAS - 2));
    return op(
      'i32x4.trunc_sat_f32_s',
      op('f32x4.mul', significand, op('i32x4.shl', biased, i32(SINGLE_FRACTION_BITS))),
    );
  };
  const productExponent = op('i32x4.add', ...factors(EXPONENTS));
  const store = (half: number): Code => {
    const pair = ({ get }: WasmLocal): Code => shuffleWords(get, get, 2 * half, 2 * half + 1, 0, 0);
    const biased = op('i32x4.sub', words(1023 + SINGLE_BIAS), pair(shift));
    const unit = op('i64x2.shl', op('i64x2.extend_low_u', biased), i32(52));
    const units = op('f64x2.add', op('f64x2.convert_s', pair(sum)), op('f64x2.convert_s', pair(addend)));
    return access('v128.store', AT.sums + 16 * half, plus(result.get, result.get), op('f64x2.mul', units, unit));
  };
  return repeat(scope, row, [i32(0), bytes(op('i32.mul', rows, depth)), bytes(depth)], () =>
    repeat(scope, column, [i32(0), bytes(columns), i32(16)], () => [
      largest.set(ofC(EXPONENTS)),
      eachTerm(largest.set(op('i32x4.max_s', largest.get, productExponent))),
      shift.set(op('i32x4.sub', splat(plus(keptBits, i32(SINGLE_BIAS))), largest.get)),
      sum.set(words(0)),
      eachTerm(sum.set(op('i32x4.add', sum.get, cut(op('f32x4.mul', ...factors(SIGNIFICANDS)), productExponent)))),
      addend.set(cut(ofC(SIGNIFICANDS), ofC(EXPONENTS))),
      [0, 1].map(store),
      result.set(plus(result.get, i32(16))),
    ]),
  );
}

function toSingles(scope: FunctionScope): Code {
  const [count, mask] = scope.parameters.map(({ get }) => get);
  const [at, singles] = [scope.local('i32'), scope.local('v128')];
  // A single has 24 bits, and none below 2^-149. With only those, the conversion is exact. A zero loses its sign.
  const cut = (half: number): Code => {
    const sum = op(
      'v128.and',
      access('v128.load', AT.sums + 16 * half, plus(at.get, at.get)),
      i32x4(-1 << 29, -1, -1 << 29, -1),
    );
    const units = op('f64x2.add', op('f64x2.trunc', op('f64x2.mul', sum, double(2 ** 149))), double(0));
    return op('f64x2.mul', units, double(2 ** -149));
  };
  const isNumber = op('f32x4.eq', singles.get, singles.get);
  return repeat(scope, at, [i32(0), bytes(count), i32(16)], () => [
    singles.set(demote([0, 1].map(cut))[0]),
    access(
      'v128.store',
      AT.c,
      at.get,
      op('v128.bitselect', op('v128.and', singles.get, splat(mask)), words(0x7fffffff), isNumber),
    ),
  ]);
}

let loops: FloatLoops | undefined;

export function floatLoops(): FloatLoops {
  if (loops) return loops;
  const module = new ModuleBuilder();
  const taking = (count: number) => ({ parameters: Array(count).fill('i32') });
  module.define({ ...taking(6), result: 'i32' }, split, 'split');
  module.define(taking(4), add, 'add');
  module.define(taking(2), toSingles, 'toSingles');
  const { exports } = new WebAssembly.Instance(module.compile(false), { env: { memory: matrixMemory().memory } });
  loops = exports as unknown as FloatLoops;
  return loops;
}
