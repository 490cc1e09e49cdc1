import { concatBytes } from '@noble/hashes/utils.js';
import { type Conversion, type Format, isFloating, untilZero } from './conversions.ts';
import { decodeDouble, decodeLongDouble, formatFinite, type Real } from './floats.ts';

/** A call whose widths and precisions add up to more fails, as one past `INT_MAX` does in C. */
const MAX_PADDING = 2 ** 20;
const RADIX: Readonly<Record<string, number>> = { o: 8, x: 16, b: 2 };

/** What a `%s` prints. No more than `limit` bytes are read, so with a precision it needs no terminator. */
export interface StringArgument {
  readonly address: bigint;
  readonly limit?: number;
  readonly isWide?: boolean;
}

/** A conversion with its stars filled in. */
interface FormatField {
  readonly flags: string;
  readonly width: number;
  readonly precision?: number;
}

const encoder = new TextEncoder();
const ascii = (text: string): Uint8Array => encoder.encode(text);
const isConversion = (piece: Uint8Array | Conversion): piece is Conversion => 'letter' in piece;

/** The strings that `render` needs, in order. A null pointer needs none. */
export function stringArguments({ pieces }: Format, values: readonly bigint[]): StringArgument[] {
  return pieces
    .filter(isConversion)
    .filter(({ letter, arguments: [index] }) => letter === 's' && values[index] !== 0n)
    .map((conversion) => ({
      address: values[conversion.arguments[0]],
      limit: fieldOf(conversion, values).precision,
      isWide: conversion.isWide,
    }));
}

/**
 * What glibc's `printf` writes, or nothing if it would fail.
 * @param values the bits of each of the format's slots.
 * @param strings the bytes of each of `stringArguments`.
 * @param storeCount serves `%n`.
 */
export function render(
  format: Format,
  values: readonly bigint[],
  strings: readonly Uint8Array[],
  storeCount?: (address: bigint, count: number, bits: number) => void,
): Uint8Array | undefined {
  const unused = [...strings];
  const output: Uint8Array[] = [];
  let padding = 0;
  for (const piece of format.pieces) {
    if (!isConversion(piece)) {
      output.push(piece);
      continue;
    }
    if (piece.letter === 'n') storeCount?.(values[piece.arguments[0]], concatBytes(...output).length, piece.bits);
    const field = fieldOf(piece, values);
    padding += Math.max(field.width, piece.letter === 's' ? 0 : (field.precision ?? 0)) * piece.arguments.length;
    if (padding > MAX_PADDING) return undefined;
    piece.arguments.forEach((index, element) => {
      if (element > 0) output.push(ascii(','));
      output.push(convert(piece, field, values[index], () => unused.shift() ?? ascii('')));
    });
  }
  return concatBytes(...output);
}

function fieldOf({ flags, width = 0, precision = -1 }: Conversion, values: readonly bigint[]): FormatField {
  const [wide, precise] = [width, precision].map((amount) =>
    typeof amount === 'number' ? amount : Number(BigInt.asIntN(32, values[amount.argument])),
  );
  return { flags: wide < 0 ? `${flags}-` : flags, width: Math.abs(wide), precision: precise < 0 ? undefined : precise };
}

function convert(
  { letter, bits }: Conversion,
  field: FormatField,
  value: bigint,
  nextString: () => Uint8Array,
): Uint8Array {
  const { flags, precision } = field;
  switch (letter) {
    case 'n':
      return ascii('');
    case 'c':
      return justify(Uint8Array.of(Number(value & 0xffn)), field);
    case 's':
      if (value === 0n) return justify(ascii((precision ?? 6) < 6 ? '' : '(null)'), field);
      return justify(untilZero(nextString()).subarray(0, precision), field);
    case 'p':
      return justify(ascii(value === 0n ? '(nil)' : integer('p', { ...field, flags: `${flags}#` }, value)), field);
  }
  const lower = letter.toLowerCase();
  const text = isFloating(letter)
    ? floating(lower, field, bits === 80 ? decodeLongDouble(value) : decodeDouble(bits === 32 ? widen(value) : value))
    : integer(lower, field, 'di'.includes(letter) ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  return justify(ascii(letter === lower ? text : text.toUpperCase()), field);
}

function integer(letter: string, field: FormatField, value: bigint): string {
  const { flags, precision } = field;
  const base = letter === 'p' ? 'x' : letter;
  const magnitude = value === 0n ? '' : (value < 0n ? -value : value).toString(RADIX[base] ?? 10);
  let digits = magnitude.padStart(precision ?? 1, '0');
  let prefix = 'dip'.includes(letter) ? signOf(value < 0n, flags) : '';
  if (flags.includes('#') && base === 'o' && !digits.startsWith('0')) digits = `0${digits}`;
  if (flags.includes('#') && 'xb'.includes(base) && value !== 0n) prefix += `0${base}`;
  return precision === undefined ? withZeros(prefix, digits, field) : prefix + digits;
}

function floating(letter: string, field: FormatField, value: Real): string {
  const { flags, precision } = field;
  const sign = signOf(value.isNegative, flags);
  if (value.nonFinite) return sign + value.nonFinite;
  const digits = formatFinite(value, letter, precision, flags.includes('#'));
  return withZeros(letter === 'a' ? `${sign}0x` : sign, digits, field);
}

function widen(bits: bigint): bigint {
  const [value] = new Float32Array(Uint32Array.of(Number(bits)).buffer);
  return new BigUint64Array(Float64Array.of(value).buffer)[0];
}

function signOf(isNegative: boolean, flags: string): string {
  return isNegative ? '-' : (['+', ' '].find((flag) => flags.includes(flag)) ?? '');
}

function withZeros(prefix: string, digits: string, { flags, width }: FormatField): string {
  return prefix + (flags.includes('0') && !flags.includes('-') ? digits.padStart(width - prefix.length, '0') : digits);
}

function justify(text: Uint8Array, { flags, width }: FormatField): Uint8Array {
  if (text.length >= width) return text;
  const padding = ascii(' '.repeat(width - text.length));
  return flags.includes('-') ? concatBytes(text, padding) : concatBytes(padding, text);
}
