/* Text to floating point with one rounding, by exact arithmetic on big integers (Clinger, 1990, algorithm M). */

export interface FloatFormat {
  /** Of the significand, with its leading one. */
  readonly precision: number;
  readonly exponentBits: number;
  /** The x87 stores the leading one. */
  readonly isExplicit?: boolean;
}

export const FLOAT: FloatFormat = { precision: 24, exponentBits: 8 };
export const DOUBLE: FloatFormat = { precision: 53, exponentBits: 11 };
export const LONG_DOUBLE: FloatFormat = { precision: 64, exponentBits: 15, isExplicit: true };

export interface ParsedReal {
  readonly bits: bigint;
  /** It overflowed, or it is inexact and below the normal numbers. */
  readonly isOutOfRange: boolean;
  /** Of the text that was used, with any leading space. */
  readonly length: number;
}

type Magnitude = Omit<ParsedReal, 'length'>;

const REAL =
  /^[ \t-\r]*([+-]?)(?:0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+))?|(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?|(inf(?:inity)?)|nan(?:\(\w*\))?)/i;
/** An exponent past this overflows or underflows every format, with as many digits as are read. */
const MAX_EXPONENT = 40_000;

const bitLength = (value: bigint): number => value.toString(2).length;
const fractionBits = ({ precision, isExplicit }: FloatFormat): bigint => BigInt(precision - Number(!isExplicit));
const exponentIn = (text: string): number => Math.max(-MAX_EXPONENT, Math.min(Number(text), MAX_EXPONENT));

function encode(format: FloatFormat, biased: number, significand: bigint): bigint {
  return (BigInt(biased) << fractionBits(format)) | BigInt.asUintN(Number(fractionBits(format)), significand);
}

function nonFinite(format: FloatFormat, isNumber: boolean): bigint {
  return encode(format, 2 ** format.exponentBits - 1, (isNumber ? 2n : 3n) << BigInt(format.precision - 2));
}

/** `digits × 10 ** tens × 2 ** twos`, to nearest with ties to even. */
function round(format: FloatFormat, digits: bigint, tens: number, twos: number): Magnitude {
  if (digits === 0n) return { bits: 0n, isOutOfRange: false };
  const { precision } = format;
  const bias = 2 ** (format.exponentBits - 1) - 1;
  const scale = (power10: number, power2: number): bigint =>
    (10n ** BigInt(Math.max(power10, 0))) << BigInt(Math.max(power2, 0));
  const over = (unit: number): [bigint, bigint] => [digits * scale(tens, twos - unit), scale(-tens, unit - twos)];
  const [numerator, denominator] = over(0);
  const estimate = bitLength(numerator) - bitLength(denominator);
  const [high, low] = over(estimate);
  let exponent = Math.max(estimate - Number(high < low), 1 - bias);
  const [dividend, divisor] = over(exponent - precision + 1);
  const twiceRest = 2n * (dividend % divisor);
  let significand = dividend / divisor;
  if (twiceRest > divisor || (twiceRest === divisor && significand % 2n === 1n)) significand++;
  if (bitLength(significand) > precision) [significand, exponent] = [significand / 2n, exponent + 1];
  if (exponent > bias) return { bits: nonFinite(format, true), isOutOfRange: true };
  const isNormal = bitLength(significand) === precision;
  return {
    bits: encode(format, isNormal ? exponent + bias : 0, significand),
    isOutOfRange: !isNormal && twiceRest !== 0n,
  };
}

const scratch = new DataView(new ArrayBuffer(8));
/** The low bits of a double that lies halfway between two normal floats. */
const HALFWAY = { mask: 0x1fffffff, bits: 0x10000000 };

/** JavaScript rounds text to a double correctly. Rounding that again to a float goes wrong only from a halfway case. */
function roundQuickly(format: FloatFormat, text: string): Magnitude | undefined {
  const value = Number(text);
  if (format === LONG_DOUBLE || !(value > 1e-37 && value < 1e38)) return undefined;
  scratch.setFloat64(0, value);
  if (format === DOUBLE) return { bits: scratch.getBigUint64(0), isOutOfRange: false };
  if ((scratch.getUint32(4) & HALFWAY.mask) === HALFWAY.bits) return undefined;
  scratch.setFloat32(0, value);
  return { bits: BigInt(scratch.getUint32(0)), isOutOfRange: false };
}

/** What `strtod` and its like make of the start of some text. */
export function parseReal(text: string, format: FloatFormat): ParsedReal | undefined {
  const match = REAL.exec(text);
  if (!match) return undefined;
  const [used, sign, hexWhole, hexFraction, twos = '0', whole, fraction, tens = '0', infinity] = match;
  let magnitude: Magnitude;
  if (hexWhole !== undefined) {
    magnitude = round(format, BigInt(`0x${hexWhole}${hexFraction}`), 0, exponentIn(twos) - 4 * hexFraction.length);
  } else if (whole !== undefined) {
    magnitude =
      roundQuickly(format, `${whole}.${fraction}e${tens}`) ??
      round(format, BigInt(whole + fraction), exponentIn(tens) - fraction.length, 0);
  } else {
    magnitude = { bits: nonFinite(format, infinity !== undefined), isOutOfRange: false };
  }
  const signBit = sign === '-' ? 1n << (fractionBits(format) + BigInt(format.exponentBits)) : 0n;
  return { bits: magnitude.bits | signBit, isOutOfRange: magnitude.isOutOfRange, length: used.length };
}
