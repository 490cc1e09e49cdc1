import type { DirectedRounding, Opcode } from '../../../isa/opcodes.ts';
import { exact, exactProduct, exactSum, nextDouble } from './binary64.ts';
import { fma, sumError } from './fma.ts';
import { encodeHalf } from './half.ts';

// Each operation rounds to nearest, finds on which side the true result lies, and steps there if the mode says so.

type RoundedOpcode<Name = Opcode> = Name extends `${infer Base}.${DirectedRounding}` ? Base : never;

const single = new Float32Array(1);
const singleBits = new Int32Array(single.buffer);
const MIN_SINGLE = 2 ** -149;

function nextSingle(x: number, direction: number): number {
  if (x === 0) return Math.sign(direction) * MIN_SINGLE;
  single[0] = x;
  singleBits[0] += x > 0 === direction > 0 ? 1 : -1;
  return single[0];
}

/** `error` has the sign of the true result less the nearest. It is 0 or NaN when they are the same. */
function mustStep(rounding: DirectedRounding, nearest: number, error: number): boolean {
  if (rounding === 'rz') return error < 0 ? nearest > 0 : error > 0 && nearest < 0;
  return rounding === 'ru' ? error > 0 : error < 0;
}

/** The sign of a × b + c − nearest. */
function residualSign(a: number, b: number, c: number, nearest: number): number {
  if (![a, b, c].every(Number.isFinite)) return 0;
  if (!Number.isFinite(nearest)) return -nearest;
  return Number(exactSum(exactSum(exactProduct(a, b), exact(c)), exact(-nearest)).significand);
}

function quotientError(a: number, b: number, nearest: number): number {
  if (b === 0 || !Number.isFinite(a)) return 0;
  return Number.isFinite(nearest) ? residualSign(-nearest, b, a, 0) * Math.sign(b) : -nearest;
}

const conversionError = (x: bigint, nearest: number): number => Number(x - BigInt(nearest));

/** Every opcode that takes a directed rounding, by its name without the suffix. */
export function directedOperations(rounding: DirectedRounding): Record<RoundedOpcode, (...args: never[]) => number> {
  const toDouble = (nearest: number, error: number): number =>
    mustStep(rounding, nearest, error) ? nextDouble(nearest, error) : nearest;
  const toSingle = (double: number, lost: number): number => {
    const nearest = Math.fround(double);
    const error = double - nearest || lost;
    return mustStep(rounding, nearest, error) ? nextSingle(nearest, error) : nearest;
  };
  // Terms that cancel give −0 when rounding down and +0 otherwise, which negating them twice arranges.
  const addSingles = (a: number, b: number): number => {
    const sum = rounding === 'rd' ? -(-a - b) : a + b;
    return toSingle(sum, sumError(a, b, sum));
  };
  const fmaDoubles = (a: number, b: number, c: number): number => {
    const nearest = rounding === 'rd' ? -fma(-a, b, -c) : fma(a, b, c);
    return toDouble(nearest, residualSign(a, b, c, nearest));
  };
  const longToSingle = (x: bigint): number => toSingle(Number(x), conversionError(x, Number(x)));
  const longToDouble = (x: bigint): number => toDouble(Number(x), conversionError(x, Number(x)));
  const toHalf = (x: number): number => encodeHalf(x, rounding);
  return {
    'add.f32': addSingles,
    'sub.f32': (a: number, b: number) => addSingles(a, -b),
    // A double holds the product of two singles exactly.
    'mul.f32': (a: number, b: number) => toSingle(a * b, 0),
    'fma.f32': (a: number, b: number, c: number) => addSingles(a * b, c),
    // An inexact quotient or root of singles is never so near a single that a double would round to it.
    'div.f32': (a: number, b: number) => toSingle(a / b, 0),
    'sqrt.f32': (x: number) => toSingle(Math.sqrt(x), 0),
    'add.f64': (a: number, b: number) => fmaDoubles(a, 1, b),
    'sub.f64': (a: number, b: number) => fmaDoubles(a, 1, -b),
    'mul.f64': (a: number, b: number) => toDouble(a * b, residualSign(a, b, 0, a * b)),
    'fma.f64': fmaDoubles,
    'div.f64': (a: number, b: number) => toDouble(a / b, quotientError(a, b, a / b)),
    'sqrt.f64': (x: number) => toDouble(Math.sqrt(x), residualSign(-Math.sqrt(x), Math.sqrt(x), x, 0)),
    'cvt.f32.s32': (x: number) => toSingle(x, 0),
    'cvt.f32.u32': (x: number) => toSingle(x >>> 0, 0),
    'cvt.f32.s64': longToSingle,
    'cvt.f32.u64': (x: bigint) => longToSingle(BigInt.asUintN(64, x)),
    'cvt.f32.f64': (x: number) => toSingle(x, 0),
    'cvt.f64.s32': (x: number) => x,
    'cvt.f64.u32': (x: number) => x >>> 0,
    'cvt.f64.s64': longToDouble,
    'cvt.f64.u64': (x: bigint) => longToDouble(BigInt.asUintN(64, x)),
    'cvt.f16.f32': toHalf,
    'cvt.f16.f64': toHalf,
  };
}
