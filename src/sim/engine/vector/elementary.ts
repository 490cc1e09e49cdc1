import { factorial } from '../math/special.ts';
import { type Code, i32, i64, op } from '../wasm.ts';
import { abs, add, div, double, type Keep, mul, sqrt, sub } from './doubles.ts';
import { hardwareFuses } from './relaxed.ts';

/*
 * The commonest library functions of floats, from Taylor series in vectors of two doubles. Where an estimate is too
 * close to a rounding boundary to settle the float, the lane goes to ../math (Ziv's strategy), so both always agree.
 */

/** No estimate is off by this much of itself. */
export const ESTIMATE_ERROR = 2 ** -40;

/** Gives an estimate, or NaN for an operand outside its range. */
type Estimator = (operands: readonly Code[], keep: Keep) => Code;

/** Adding this leaves the nearest integer in the low bits. */
export const ROUNDER = 1.5 * 2 ** 52;
export const SIGNIFICAND_BITS = 52;
/** π in three parts. The first two are short, so their products with a count of half turns are exact. */
const PI_PARTS = [3.1415926534682512, 1.2154201012607932e-10, 4.044532497591901e-21];
const LARGEST_ANGLE = 2 ** 20;
/** Past these powers of two, every float is zero or infinite. */
const EXPONENT_LIMIT = 160;
/** Below this, e^2x - 1 loses too many bits. */
export const SMALLEST_TANH = 2 ** -9;
/** Past this, the hyperbolic sine and cosine of a float are infinite. */
const LARGEST_SINH = 90;

const series = (length: number, term: (n: number) => number): number[] => Array.from({ length }, (_, n) => term(n));
const EXP2 = series(12, (n) => Math.LN2 ** n / factorial(n));
const SINE = series(9, (n) => (-1) ** n / factorial(2 * n + 1));
const ATANH = series(10, (n) => 1 / (2 * n + 1));
const ATAN = series(10, (n) => (-1) ** n / (2 * n + 1));

/** Rounded once or twice: the bound on the error holds either way. */
const multiplyAdd = (a: Code, b: Code, c: Code): Code =>
  hardwareFuses() ? op('f64x2.relaxed_madd', a, b, c) : add(mul(a, b), c);

/** Estrin's scheme, whose chain of dependent operations is short. */
function polynomial(coefficients: readonly Code[], x: Code, keep: Keep): Code {
  const pairs = series(Math.ceil(coefficients.length / 2), (n) => 2 * n).map((i) =>
    i + 1 < coefficients.length ? multiplyAdd(coefficients[i + 1], x, coefficients[i]) : coefficients[i],
  );
  return pairs.length === 1 ? pairs[0] : polynomial(pairs, keep(mul(x, x)), keep);
}

const oddSeries = (coefficients: readonly number[], x: Code, keep: Keep): Code =>
  mul(x, polynomial(coefficients.map(double), keep(mul(x, x)), keep));

/** All ones is a NaN. */
const onlyWhere = (valid: Code, estimate: Code): Code => op('v128.or', estimate, op('v128.not', valid));

function exp2(power: Code, keep: Keep): Code {
  const x = keep(op('f64x2.pmax', op('f64x2.pmin', power, double(EXPONENT_LIMIT)), double(-EXPONENT_LIMIT)));
  const rounded = keep(add(x, double(ROUNDER)));
  const fraction = keep(sub(x, sub(rounded, double(ROUNDER))));
  const scale = op('i64x2.add', op('i64x2.shl', rounded, i32(SIGNIFICAND_BITS)), double(1));
  return mul(polynomial(EXP2.map(double), fraction, keep), scale);
}

/** x is a power of two times m, which is within √2 of 1, and ln m = 2 atanh((m - 1) / (m + 1)). */
function log2(x: Code, keep: Keep): Code {
  const shifted = keep(op('i64x2.add', x, op('i64x2.sub', double(1), double(Math.SQRT1_2))));
  const biased = op('v128.or', op('i64x2.shr_u', shifted, i32(SIGNIFICAND_BITS)), double(2 ** SIGNIFICAND_BITS));
  const significand = op('v128.and', shifted, op('i64x2.splat', i64(2n ** BigInt(SIGNIFICAND_BITS) - 1n)));
  const m = keep(op('i64x2.add', significand, double(Math.SQRT1_2)));
  const ratio = keep(div(sub(m, double(1)), add(m, double(1))));
  const ofM = mul(oddSeries(ATANH, ratio, keep), double(2 * Math.LOG2E));
  const valid = op('v128.and', op('f64x2.gt', x, double(0)), op('f64x2.lt', x, double(Infinity)));
  return onlyWhere(valid, add(sub(biased, double(2 ** SIGNIFICAND_BITS + 1023)), ofM));
}

/** sin(x + phase × π). */
function sine(x: Code, phase: number, keep: Keep): Code {
  const rounded = keep(add(add(mul(x, double(1 / Math.PI)), double(phase)), double(ROUNDER)));
  const halfTurns = keep(sub(sub(rounded, double(ROUNDER)), double(phase)));
  const rest = keep(PI_PARTS.reduce((angle: Code, part) => multiplyAdd(halfTurns, double(-part), angle), x));
  const signed = op('v128.xor', oddSeries(SINE, rest, keep), op('i64x2.shl', rounded, i32(63)));
  return onlyWhere(op('f64x2.lt', abs(x), double(LARGEST_ANGLE)), signed);
}

function tanh(x: Code, keep: Keep): Code {
  const power = keep(exp2(mul(x, double(2 * Math.LOG2E)), keep));
  const estimate = div(sub(power, double(1)), add(power, double(1)));
  return onlyWhere(op('f64x2.gt', abs(x), double(SMALLEST_TANH)), estimate);
}

/** (e^x + sign × e^-x) / 2. */
function hyperbolic(x: Code, sign: 1 | -1, keep: Keep): Code {
  const power = keep(exp2(mul(x, double(Math.LOG2E)), keep));
  const estimate = add(mul(power, double(0.5)), div(double(sign / 2), power));
  const least = double(sign < 0 ? SMALLEST_TANH : -1);
  return onlyWhere(
    op('v128.and', op('f64x2.gt', abs(x), least), op('f64x2.lt', abs(x), double(LARGEST_SINH))),
    estimate,
  );
}

const hypot = (x: Code, y: Code): Code => sqrt(multiplyAdd(x, x, mul(y, y)));

/** Three times, tan(a / 2) = tan a / (1 + √(1 + tan² a)). The first is taken of a point, so that it covers all quadrants. */
function atan2(y: Code, x: Code, keep: Keep): Code {
  const halved = (tangent: Code): Code => keep(div(tangent, add(double(1), hypot(tangent, double(1)))));
  const right = keep(div(y, add(abs(x), hypot(x, y))));
  const inRightHalf = keep(mul(oddSeries(ATAN, halved(halved(right)), keep), double(8)));
  const halfTurn = op('v128.bitselect', y, double(Math.PI), double(-0));
  return op('v128.bitselect', sub(halfTurn, inRightHalf), inRightHalf, op('f64x2.lt', x, double(0)));
}

/** The cosine of the angle whose sine is x. */
const otherLeg = (x: Code, keep: Keep): Code => keep(sqrt(mul(sub(double(1), x), add(double(1), x))));

export const ESTIMATORS: Record<string, Estimator> = {
  sin: ([x], keep) => sine(x, 0, keep),
  cos: ([x], keep) => sine(x, 0.5, keep),
  tan: ([x], keep) => div(sine(x, 0, keep), sine(x, 0.5, keep)),
  tanh: ([x], keep) => tanh(x, keep),
  sinh: ([x], keep) => hyperbolic(x, -1, keep),
  cosh: ([x], keep) => hyperbolic(x, 1, keep),
  asin: ([x], keep) => atan2(x, otherLeg(x, keep), keep),
  acos: ([x], keep) => atan2(otherLeg(x, keep), x, keep),
  atan: ([x], keep) => atan2(x, double(1), keep),
  atan2: ([y, x], keep) => atan2(y, x, keep),
  hypot: ([x, y]) => hypot(x, y),
  exp: ([x], keep) => exp2(mul(x, double(Math.LOG2E)), keep),
  exp2: ([x], keep) => exp2(x, keep),
  exp10: ([x], keep) => exp2(mul(x, double(Math.log2(10))), keep),
  log: ([x], keep) => mul(log2(x, keep), double(Math.LN2)),
  log2: ([x], keep) => log2(x, keep),
  log10: ([x], keep) => mul(log2(x, keep), double(Math.log10(2))),
  pow: ([x, y], keep) => exp2(mul(y, log2(x, keep)), keep),
};
