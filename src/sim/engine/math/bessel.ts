import { EULER_GAMMA } from './special.ts';

/** From here Hankel's expansion reaches double precision before it diverges. */
const ASYMPTOTIC_FROM = 25;
/** Below this a series' first term is all of it. */
const TINY = 1e-9;
const RESCALE = 2 ** 500;

/** J and Y of order 0 or 1, for a large x. */
function hankel(x: number, order: number): [j: number, y: number] {
  const sums = [0, 0];
  for (let k = 0, term = 1; k < 40; k++) {
    sums[k % 2] += k % 4 < 2 ? term : -term;
    term *= (4 * order - (2 * k + 1) ** 2) / (8 * x * (k + 1));
  }
  const [p, q] = sums.map((sum) => sum / Math.sqrt(Math.PI * x));
  const [plus, minus] = [Math.sin(x) + Math.cos(x), Math.sin(x) - Math.cos(x)];
  const [cos, sin] = order === 0 ? [plus, minus] : [minus, -plus];
  return [p * cos - q * sin, p * sin + q * cos];
}

/** J of each order up to well past both x and `order`, by Miller's backward recurrence. */
function miller(x: number, order: number): Float64Array {
  const reach = Math.max(x, order);
  const top = Math.ceil(reach + 20 + 8 * Math.sqrt(reach));
  let values = new Float64Array(top + 2);
  values[top] = 1;
  for (let n = top; n > 0; n--) {
    values[n - 1] = ((2 * n) / x) * values[n] - values[n + 1];
    if (Math.abs(values[n - 1]) > RESCALE) values = values.map((value) => value / RESCALE);
  }
  const total = values.reduce((sum, value, n) => (n % 2 === 0 ? sum + 2 * value : sum), -values[0]);
  return values.map((value) => value / total);
}

function recurUpward(x: number, order: number, [zeroth, first]: readonly number[]): number {
  let [lower, upper] = [zeroth, first];
  for (let n = 1; n < order && Number.isFinite(upper); n++) [lower, upper] = [upper, ((2 * n) / x) * upper - lower];
  return order === 0 ? lower : upper;
}

const parity = (n: number): number => (n % 2 === 0 ? 1 : -1);

export function besselJ(x: number, order: number): number {
  if (order < 0) return parity(order) * besselJ(x, -order);
  if (x < 0) return parity(order) * besselJ(-x, order);
  if (!Number.isFinite(x)) return 1 / x;
  if (x >= ASYMPTOTIC_FROM && order < x) return recurUpward(x, order, [hankel(x, 0)[0], hankel(x, 1)[0]]);
  // The series' first term is also a bound, which spares the recurrence an order that can only give zero.
  let leading = 1;
  for (let n = 1; n <= order && leading > 0; n++) leading *= x / (2 * n);
  return x < TINY || leading === 0 ? leading : miller(x, order)[order];
}

/** Y of orders 0 and 1: Neumann's series in J, and its derivative. */
function neumann(x: number): number[] {
  const j = x < TINY ? [1, x / 2] : miller(x, 1);
  const logarithm = Math.log(x / 2) + EULER_GAMMA;
  let [zeroth, first] = [logarithm * j[0], logarithm * j[1] - j[0] / x];
  for (let k = 1; 2 * k + 1 < j.length; k++) {
    zeroth -= (2 * parity(k) * j[2 * k]) / k;
    first += (parity(k) * (j[2 * k - 1] - j[2 * k + 1])) / k;
  }
  return [zeroth, first].map((sum) => (2 * sum) / Math.PI);
}

export function besselY(x: number, order: number): number {
  if (order < 0) return parity(order) * besselY(x, -order);
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return 0;
  return recurUpward(x, order, x >= ASYMPTOTIC_FROM ? [hankel(x, 0)[1], hankel(x, 1)[1]] : neumann(x));
}

/** The power series, whose terms all have one sign. */
export function besselI(x: number, order: 0 | 1): number {
  let term = order === 0 ? 1 : x / 2;
  let sum = term;
  for (let k = 1; Math.abs(term) > 1e-18 * Math.abs(sum); k++) {
    term *= (x * x) / (4 * k * (k + order));
    sum += term;
  }
  return sum;
}
