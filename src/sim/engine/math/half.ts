import type { DirectedRounding } from '../../../isa/opcodes.ts';
import { exponentOf, powerOfTwo } from './binary64.ts';

const SIGN = 0x8000;
const INFINITY = 0x7c00;
const NAN = 0x7fff;
const FRACTION_BITS = 10;
const MIN_NORMAL_EXPONENT = -14;

export function decodeHalf(bits: number): number {
  const magnitude = bits & (SIGN - 1);
  if (magnitude > INFINITY) return NaN;
  const binade = Math.max((magnitude >> FRACTION_BITS) - 1, 0);
  const units = magnitude - (binade << FRACTION_BITS);
  const value = magnitude === INFINITY ? Infinity : units * powerOfTwo(binade + MIN_NORMAL_EXPONENT - FRACTION_BITS);
  return bits & SIGN ? -value : value;
}

export function encodeHalf(x: number, rounding?: DirectedRounding): number {
  if (Number.isNaN(x)) return NAN;
  const sign = x < 0 || Object.is(x, -0) ? SIGN : 0;
  if (x === 0) return sign;
  if (!Number.isFinite(x)) return sign | INFINITY;
  const exponent = Math.max(exponentOf(x), MIN_NORMAL_EXPONENT);
  const units = Math.abs(x) * powerOfTwo(FRACTION_BITS - exponent);
  const outward = rounding === (sign ? 'rd' : 'ru');
  const rounded = !rounding ? roundToEven(units) : outward ? Math.ceil(units) : Math.floor(units);
  // The leading one, and any carry from rounding, add into the exponent field.
  const magnitude = ((exponent - MIN_NORMAL_EXPONENT) << FRACTION_BITS) + rounded;
  return sign | Math.min(magnitude, rounding && !outward ? INFINITY - 1 : INFINITY);
}

function roundToEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 ? rounded & ~1 : rounded;
}
