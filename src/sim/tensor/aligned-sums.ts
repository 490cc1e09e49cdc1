/*
 * The inner loop of a product of floats, in WebAssembly SIMD over four columns at a time. Each factor comes as a
 * significand and an exponent, so that no product overflows a single. For each result it finds the largest exponent among
 * the products, cuts each product toward zero to a fixed point below that, and adds them as integers.
 */
import { MAX_MATRIX_COLUMNS, MAX_MATRIX_ROWS } from '../../isa/matrix.ts';
import {
  access,
  type Code,
  type FunctionScope,
  i32,
  i32x4,
  ModuleBuilder,
  op,
  type WasmLocal,
} from '../engine/wasm.ts';

/** The most elements in a row of A, and twice that in a column of B if A is sparse. */
const MAX_DEPTH = 32;
const A_BYTES = 4 * MAX_MATRIX_ROWS * MAX_DEPTH;
const B_BYTES = 4 * 2 * MAX_DEPTH * MAX_MATRIX_COLUMNS;
const D_BYTES = 4 * MAX_MATRIX_ROWS * MAX_MATRIX_COLUMNS;

const AT = {
  aSignificands: 0,
  aExponents: A_BYTES,
  partners: 2 * A_BYTES,
  bSignificands: 3 * A_BYTES,
  bExponents: 3 * A_BYTES + B_BYTES,
  exponents: 3 * A_BYTES + 2 * B_BYTES,
  sums: 3 * A_BYTES + 2 * B_BYTES + D_BYTES,
};
const PAGES = Math.ceil((AT.sums + D_BYTES) / 65536);
const SINGLE_BIAS = 127;
const SINGLE_FRACTION_BITS = 23;

/** Floats taken apart. A significand has the sign, and is below 2. */
export interface SplitFloats {
  readonly significands: Float32Array;
  readonly exponents: Int32Array;
}

/** All matrices are row-major and packed. */
export interface AlignedSums {
  readonly a: SplitFloats;
  readonly b: SplitFloats;
  /** For each element of A, the byte offset in B's arrays of the row that it multiplies. */
  readonly partners: Int32Array;
  /** For each result, the least exponent to align to. `run` raises it to that of the largest product. */
  readonly exponents: Int32Array;
  /** For each result, in units of 2^(exponent - keptBits). */
  readonly sums: Int32Array;
  /** The sums fit 32 bits if depth × 2^(keptBits + 2) does 31. */
  run(rows: number, columns: number, depth: number, keptBits: number): void;
}

function emit(scope: FunctionScope): Code {
  const [rows, columns, depth, keptBits] = scope.parameters.map(({ get }) => get);
  const [row, column, result, term] = Array.from({ length: 4 }, () => scope.local('i32'));
  const [largest, shift, sum] = Array.from({ length: 3 }, () => scope.local('v128'));
  const inB = scope.local('i32');
  const bytes = (count: Code): Code => op('i32.shl', count, i32(2));
  const add = (a: Code, b: Code): Code => op('i32.add', a, b);
  const repeat = (counter: WasmLocal, first: Code, end: Code, step: Code, body: () => Code): Code => [
    counter.set(first),
    scope.loop((again) => [
      body(),
      counter.set(add(counter.get, step)),
      scope.brIf(again, op('i32.lt_u', counter.get, end)),
    ]),
  ];
  const eachTerm = (body: Code): Code =>
    repeat(term, row.get, add(row.get, bytes(depth)), i32(4), () => [
      inB.set(add(access('i32.load', AT.partners, term.get), column.get)),
      body,
    ]);
  const factors = (a: number, b: number): Code[] => [
    access('v128.load32_splat', a, term.get),
    access('v128.load', b, inB.get),
  ];
  const exponent = op('i32x4.add', ...factors(AT.aExponents, AT.bExponents));
  const product = op('f32x4.mul', ...factors(AT.aSignificands, AT.bSignificands));
  // Any scale below 2^-2 cuts a product to zero. Stopping there keeps the scaled product from being subnormal, which is slow.
  const biased = op('i32x4.max_s', op('i32x4.add', exponent, shift.get), i32x4(...Array(4).fill(SINGLE_BIAS - 2)));
  const scaled = op('f32x4.mul', product, op('i32x4.shl', biased, i32(SINGLE_FRACTION_BITS)));
  return repeat(row, i32(0), bytes(op('i32.mul', rows, depth)), bytes(depth), () =>
    repeat(column, i32(0), bytes(columns), i32(16), () => [
      largest.set(access('v128.load', AT.exponents, result.get)),
      eachTerm(largest.set(op('i32x4.max_s', largest.get, exponent))),
      shift.set(op('i32x4.sub', op('i32x4.splat', add(keptBits, i32(SINGLE_BIAS))), largest.get)),
      sum.set(i32x4(0, 0, 0, 0)),
      eachTerm(sum.set(op('i32x4.add', sum.get, op('i32x4.trunc_sat_f32_s', scaled)))),
      access('v128.store', AT.exponents, result.get, largest.get),
      access('v128.store', AT.sums, result.get, sum.get),
      result.set(add(result.get, i32(16))),
    ]),
  );
}

let instance: AlignedSums | undefined;

export function alignedSums(): AlignedSums {
  instance ??= instantiate();
  return instance;
}

function instantiate(): AlignedSums {
  const module = new ModuleBuilder();
  module.define({ parameters: ['i32', 'i32', 'i32', 'i32'] }, emit, 'run');
  const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  const { exports } = new WebAssembly.Instance(module.compile(false), { env: { memory } });
  const words = (at: number, bytes: number): Int32Array => new Int32Array(memory.buffer, at, bytes / 4);
  const split = (significands: number, exponents: number, bytes: number): SplitFloats => ({
    significands: new Float32Array(memory.buffer, significands, bytes / 4),
    exponents: words(exponents, bytes),
  });
  return {
    a: split(AT.aSignificands, AT.aExponents, A_BYTES),
    b: split(AT.bSignificands, AT.bExponents, B_BYTES),
    partners: words(AT.partners, A_BYTES),
    exponents: words(AT.exponents, D_BYTES),
    sums: words(AT.sums, D_BYTES),
    run: exports.run as AlignedSums['run'],
  };
}
