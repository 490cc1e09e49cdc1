import type { BINARY_MATH, UNARY_MATH } from '../../../isa/opcodes.ts';
import { exponentOf, ldexp } from './binary64.ts';
import { productError, sumError } from './fma.ts';
import { erf, erfc, lgamma, tgamma } from './special.ts';

type Name = (typeof UNARY_MATH)[number] | (typeof BINARY_MATH)[number] | 'ldexp';

/** The C library's functions, in double precision. */
export const LIBM: Record<Name, (x: number, y: number) => number> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  asinh: Math.asinh,
  acosh: Math.acosh,
  atanh: Math.atanh,
  exp: Math.exp,
  exp2: (x) => (Number.isInteger(x) ? ldexp(1, x) : 2 ** x),
  // Reading a literal rounds correctly, which `**` does not promise.
  exp10: (x) => ((x | 0) === x ? Number(`1e${x}`) : 10 ** x),
  expm1: Math.expm1,
  log: Math.log,
  log2: Math.log2,
  log10: Math.log10,
  log1p: Math.log1p,
  logb: (x) => (x === 0 ? -Infinity : Number.isFinite(x) ? exponentOf(x) : Math.abs(x)),
  rsqrt: (x) => 1 / Math.sqrt(x),
  cbrt: Math.cbrt,
  erf,
  erfc,
  lgamma,
  tgamma,
  round: (x) => (x < 0 ? -Math.round(-x) : Math.round(x)),
  // JavaScript gives NaN for these.
  pow: (x, y) => (x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y),
  atan2: Math.atan2,
  hypot,
  fmod: (x, y) => x % y,
  remainder,
  ldexp,
};

/** Between these, no square overflows or loses bits that matter. */
const SAFE_SQUARES = { least: 2 ** -800, most: 2 ** 800 };

/** `Math.hypot` is many times slower. One step of Newton's method takes back what the roundings lost. */
function hypot(x: number, y: number): number {
  const [xx, yy] = [x * x, y * y];
  const sum = xx + yy;
  if (!(sum > SAFE_SQUARES.least && sum < SAFE_SQUARES.most)) return Math.hypot(x, y);
  const root = Math.sqrt(sum);
  const square = root * root;
  const lost = sumError(xx, yy, sum) + productError(x, x, xx) + productError(y, y, yy);
  return root + (sum - square + lost - productError(root, root, square)) / (2 * root);
}

/** x less the multiple of y that is nearest to it, the even one in a tie. Every step is exact. */
function remainder(x: number, y: number): number {
  if (x === 0) return x % y;
  const divisor = Math.abs(y);
  const withParity = Math.abs(x) % (2 * divisor);
  const odd = withParity >= divisor;
  const rest = odd ? withParity - divisor : withParity;
  const roundsUp = odd ? 2 * rest >= divisor : 2 * rest > divisor;
  return Math.sign(x) * (roundsUp ? rest - divisor : rest);
}
