/** `mantissa × 2 ** exponent`, exactly. */
interface Exact {
  readonly mantissa: bigint;
  readonly exponent: number;
}

export interface Real extends Exact {
  readonly isNegative: boolean;
  readonly nonFinite?: 'inf' | 'nan';
  /** How many follow the point in `%a`. */
  readonly hexDigits: number;
}

export function decodeDouble(bits: bigint): Real {
  const biased = Number((bits >> 52n) & 0x7ffn);
  const fraction = BigInt.asUintN(52, bits);
  return {
    isNegative: bits >> 63n === 1n,
    nonFinite: biased < 0x7ff ? undefined : fraction === 0n ? 'inf' : 'nan',
    mantissa: biased === 0 ? fraction : fraction | (1n << 52n),
    exponent: Math.max(biased, 1) - 1075,
    hexDigits: 13,
  };
}

/** The x87's format, which stores its leading one. */
export function decodeLongDouble(bits: bigint): Real {
  const biased = Number((bits >> 64n) & 0x7fffn);
  return {
    isNegative: ((bits >> 79n) & 1n) === 1n,
    nonFinite: biased < 0x7fff ? undefined : BigInt.asUintN(63, bits) === 0n ? 'inf' : 'nan',
    mantissa: BigInt.asUintN(64, bits),
    exponent: Math.max(biased, 1) - 16446,
    hexDigits: 15,
  };
}

/** A finite number without its sign, as C prints it for a lower-case letter. `%a` is without its `0x`. */
export function formatFinite(value: Real, letter: string, precision: number | undefined, alternate: boolean): string {
  if (letter === 'a') return hexadecimal(value, precision, alternate);
  if (letter === 'f') return fixed(value, precision ?? 6, alternate);
  if (letter === 'e') return scientific(value, precision ?? 6, alternate);
  const significant = precision === 0 ? 1 : (precision ?? 6);
  const { power } = leadingDigits(value, significant);
  // glibc has chosen its digits for `%f` before it sees that rounding calls for `%e`, so `%#g` of 999999.5 is `1.e+06`.
  if (alternate && power === significant && isBelowPower(value, power)) return scientific(value, 0, true);
  const text =
    power >= -4 && power < significant
      ? fixed(value, significant - 1 - power, alternate)
      : scientific(value, significant - 1, alternate);
  return alternate ? text : text.replace(/\.(\d*[1-9])?0*(?=e|$)/, (_, kept) => (kept ? `.${kept}` : ''));
}

const isBelowPower = ({ mantissa, exponent }: Exact, power: number): boolean =>
  mantissa << BigInt(exponent) < 10n ** BigInt(power);

/** Ties go to even. */
function divide(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const excess = 2n * (numerator % denominator) - denominator;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** The digits of the value times `10 ** power`, rounded to an integer. */
function scaled({ mantissa, exponent }: Exact, power: number): string {
  // It has no digit but zero further from its point than its last bit is.
  const exact = Math.min(power, Math.max(-exponent, 0));
  const factor = (twos: number, tens: number): bigint =>
    (10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(twos, 0));
  return divide(mantissa * factor(exponent, exact), factor(-exponent, -exact)) + '0'.repeat(power - exact);
}

/** The first `count` digits after rounding, and the power of ten that the first stands for. */
function leadingDigits(value: Exact, count: number): { digits: string; power: number } {
  if (value.mantissa === 0n) return { digits: '0'.repeat(count), power: 0 };
  // The estimate is never too high.
  for (let power = Math.floor((value.mantissa.toString(2).length - 1 + value.exponent) * Math.log10(2)); ; power++) {
    const digits = scaled(value, count - 1 - power);
    if (digits.length === count) return { digits, power };
  }
}

function withPoint(digits: string, whole: number, alternate: boolean): string {
  return digits.length > whole || alternate ? `${digits.slice(0, whole)}.${digits.slice(whole)}` : digits;
}

const signed = (power: number, width: number): string =>
  (power < 0 ? '-' : '+') + String(Math.abs(power)).padStart(width, '0');

function fixed(value: Exact, precision: number, alternate: boolean): string {
  const digits = scaled(value, precision).padStart(precision + 1, '0');
  return withPoint(digits, digits.length - precision, alternate);
}

function scientific(value: Exact, precision: number, alternate: boolean): string {
  const { digits, power } = leadingDigits(value, precision + 1);
  return `${withPoint(digits, 1, alternate)}e${signed(power, 2)}`;
}

function hexadecimal(value: Real, precision: number | undefined, alternate: boolean): string {
  const { mantissa, exponent, hexDigits } = value;
  const kept = Math.min(precision ?? hexDigits, hexDigits);
  const rounded = divide(mantissa, 16n ** BigInt(hexDigits - kept)).toString(16);
  // A long double's first digit has four bits, so rounding may carry out of it.
  const carries = rounded.length > kept + 1;
  const all = rounded.padStart(kept + 1, '0').slice(0, kept + 1);
  const digits = precision === undefined ? all.replace(/(?<!^)0+$/, '') : all.padEnd(precision + 1, '0');
  const power = mantissa === 0n ? 0 : exponent + 4 * (hexDigits + Number(carries));
  return `${withPoint(digits, 1, alternate)}p${signed(power, 1)}`;
}
