import { productError } from './fma.ts';

const SQRT_PI = 1.772453850905516;
export const EULER_GAMMA = 0.5772156649015329;
/** Below this erf's series is used, and above it erfc's continued fraction. */
const ERF_CROSSOVER = 0.75;
const ERFC_UNDERFLOW = 28;
const GAMMA_OVERFLOW = 171.7;
const GAMMA_UNDERFLOW = -200;
const STIRLING_FROM = 100;
const NEWTON_ROUNDS = 6;

/** The continued fraction takes hundreds of terms near the crossover. So up to `until` it is computed only on a grid. */
const GRID = { pointsPerUnit: 32, until: 8, terms: 10 };

export const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const ERF_SERIES = Array.from({ length: 16 }, (_, n) => (-1) ** n / (factorial(n) * (2 * n + 1)));

function polynomial(coefficients: readonly number[], x: number): number {
  let sum = 0;
  for (let n = coefficients.length - 1; n >= 0; n--) sum = coefficients[n] + sum * x;
  return sum;
}

const erfSeries = (x: number): number => x * ((2 * polynomial(ERF_SERIES, x * x)) / SQRT_PI);

/** Laplace's continued fraction for exp(−x²) / erfc x, evaluated from its far end. */
function laplaceFraction(x: number): number {
  let denominator = x;
  for (let n = Math.ceil(12 + 250 / (x * x)); n > 0; n--) denominator = x + n / 2 / denominator;
  return SQRT_PI * denominator;
}

/** By the point of the grid. */
const expansions = new Array<number[] | undefined>(GRID.pointsPerUnit * GRID.until + 1);

/** The Taylor series of y = exp(x²) erfc x at a point, from y′ = 2xy − 2 / √π. */
function expansionAt(x: number): number[] {
  const terms = [1 / laplaceFraction(x)];
  terms.push(2 * x * terms[0] - 2 / SQRT_PI);
  for (let n = 2; n < GRID.terms; n++) terms.push((2 * (x * terms[n - 1] + terms[n - 2])) / n);
  return terms;
}

/** exp(x²) erfc x, from the crossover on. */
function scaledErfc(x: number): number {
  if (x >= GRID.until) return 1 / laplaceFraction(x);
  const point = Math.round(x * GRID.pointsPerUnit);
  expansions[point] ??= expansionAt(point / GRID.pointsPerUnit);
  return polynomial(expansions[point], x - point / GRID.pointsPerUnit);
}

function erfcFraction(x: number): number {
  if (x > ERFC_UNDERFLOW) return 0;
  const square = x * x;
  return Math.exp(-square) * ((1 - productError(x, x, square)) * scaledErfc(x));
}

export function erf(x: number): number {
  return Math.abs(x) >= ERF_CROSSOVER ? Math.sign(x) * (1 - erfcFraction(Math.abs(x))) : erfSeries(x);
}

export function erfc(x: number): number {
  return x >= ERF_CROSSOVER ? erfcFraction(x) : 1 - erf(x);
}

/** exp(x²) erfc x. */
export function erfcx(x: number): number {
  if (x >= ERF_CROSSOVER) return scaledErfc(x);
  const square = x * x;
  return x < -ERFC_UNDERFLOW ? Infinity : Math.exp(square) * (1 + productError(x, x, square)) * erfc(x);
}

/** Both inverses apply Newton's method to a concave function, from a side on which it cannot overshoot. */
function newton(start: number, step: (x: number) => number): number {
  let x = start;
  for (let round = 0; round < NEWTON_ROUNDS; round++) x += step(x);
  return x;
}

export function erfinv(y: number): number {
  if (Math.abs(y) > 0.5) return Math.sign(y) * erfcinv(1 - Math.abs(y));
  return y === 0 ? y : newton(0, (x) => ((y - erf(x)) * Math.exp(x * x) * SQRT_PI) / 2);
}

export function erfcinv(y: number): number {
  if (y > 1.5) return -erfcinv(2 - y);
  if (y >= 0.5) return erfinv(1 - y);
  if (y === 0) return Infinity;
  const target = Math.log(y);
  return newton(Math.sqrt(-target), (x) => {
    const scaled = erfcx(x);
    return ((Math.log(scaled) - x * x - target) * scaled * SQRT_PI) / 2;
  });
}

/** ζ(k) − 1, with the tail summed by the Euler–Maclaurin formula. */
function zetaLessOne(k: number): number {
  const cut = 100;
  const third = k * (k + 1) * (k + 2);
  const corrections = k / (12 * cut) - third / (720 * cut ** 3) + (third * (k + 3) * (k + 4)) / (30240 * cut ** 5);
  let sum = cut ** -k * (cut / (k - 1) + 0.5 + corrections);
  for (let n = cut - 1; n > 1; n--) sum += n ** -k;
  return sum;
}

let taylorCoefficients: number[] | undefined;

/** ln Γ(2 + offset) for an offset of at most a half, by its Taylor series. */
function logGammaNearTwo(offset: number): number {
  taylorCoefficients ??= Array.from({ length: 28 }, (_, i) => zetaLessOne(i + 2) / (i + 2));
  const sum = taylorCoefficients.reduceRight((sum, coefficient) => coefficient - sum * offset, 0);
  return offset * (1 - EULER_GAMMA + offset * sum);
}

export function tgamma(x: number): number {
  if (x === 0) return 1 / x;
  if (x > GAMMA_OVERFLOW) return Infinity;
  if (!Number.isFinite(x) || (x < 0 && Number.isInteger(x))) return NaN;
  if (x < GAMMA_UNDERFLOW) return Math.floor(x) % 2 === 0 ? 0 : -0;
  const whole = Math.round(x);
  const offset = x - whole;
  let result = Math.exp(logGammaNearTwo(offset));
  for (let n = 2; n < whole; n++) result *= n + offset;
  for (let n = 1; n >= whole; n--) result /= n + offset;
  return result;
}

export function lgamma(x: number): number {
  if (Number.isNaN(x)) return x;
  if (!Number.isFinite(x) || (x <= 0 && Number.isInteger(x))) return Infinity;
  if (x >= STIRLING_FROM) {
    const correction = (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x;
    return (x - 0.5) * (Math.log(x) - 1) + (Math.log(2 * Math.PI) - 1) / 2 + correction;
  }
  const whole = Math.round(x);
  const offset = x - whole;
  if (x <= -STIRLING_FROM) return Math.log(Math.PI / Math.abs(x * Math.sin(Math.PI * offset))) - lgamma(-x);
  // The logarithm of Γ would lose the digits of the zeros at 1 and 2, and Γ overflows next to 0.
  if (whole === 2) return logGammaNearTwo(offset);
  if (whole === 1) return logGammaNearTwo(offset) - Math.log1p(offset);
  if (whole === 0) return logGammaNearTwo(offset) - Math.log1p(offset) - Math.log(Math.abs(x));
  return Math.log(Math.abs(tgamma(x)));
}
