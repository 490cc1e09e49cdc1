import { type ValueType, widthOf } from '../opcodes.ts';
import { float32, float64, type Immediate } from '../operands.ts';
import type { ParameterType } from '../program.ts';
import { refuse, type SimtToken } from './tokens.ts';

const NAMED_FLOATS = new Map([
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['nan', NaN],
]);
const MAX_DECIMAL = 0xffffn;

export const isLiteral = (token: SimtToken): boolean => token.kind === 'number' || NAMED_FLOATS.has(token.text);

/** Hexadecimal always gives bits. A decimal is a float if it is spelled as one, or if `kind` is `f`. */
export function literalBits(token: SimtToken, width: number, kind: string): bigint {
  const { text } = token;
  if (text.includes('0x') || (kind !== 'f' && /^-?\d+$/.test(text))) {
    const value = text.startsWith('-') ? -BigInt(text.slice(1)) : BigInt(text);
    const bits = BigInt.asUintN(width, value);
    const fits = value === bits || value === BigInt.asIntN(width, value);
    return fits ? bits : refuse(token, `${text} does not fit ${width} bits`);
  }
  if ((kind !== 'f' && kind !== 'b') || width < 32) refuse(token, `expected an integer but found ${text}`);
  return (width === 32 ? float32 : float64)(NAMED_FLOATS.get(text) ?? Number(text)).bits;
}

export function printLiteral({ width, bits }: Immediate, type?: ValueType): string {
  const hexadecimal = `0x${bits.toString(16)}`;
  if (type?.startsWith('f')) return printFloat(bits, widthOf(type)) ?? hexadecimal;
  const signed = BigInt.asIntN(width, bits);
  return signed >= -MAX_DECIMAL && signed <= MAX_DECIMAL ? String(signed) : hexadecimal;
}

/** The shortest decimal that reads back the same. A NaN has none, since its payload would be lost. */
function printFloat(bits: bigint, width: number): string | undefined {
  const [value] =
    width === 32
      ? new Float32Array(Uint32Array.of(Number(bits)).buffer)
      : new Float64Array(BigUint64Array.of(bits).buffer);
  if (Number.isNaN(value)) return undefined;
  if (!Number.isFinite(value)) return value < 0 ? '-inf' : 'inf';
  if (Object.is(value, -0)) return '-0.0';
  let shortest = value;
  for (let digits = 9; width === 32 && digits > 0; digits--) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === value) shortest = candidate;
  }
  return /[.e]/.test(String(shortest)) ? String(shortest) : `${shortest}.0`;
}

/** The size and alignment that a kernel parameter has unless the text gives others. */
export function defaultParameterSize(type: ParameterType): number | undefined {
  if (type === 'aggregate') return undefined;
  return type === 'pointer' ? 8 : Number(type.slice(1)) / 8;
}
