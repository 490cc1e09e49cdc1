// Opcodes on single values, for analyses that must not run the lanes. Each gives nothing where it is not sure.

import { OPCODES, type Opcode, type ValueType, widthOf } from '../isa/opcodes.ts';
import { float32, float64 } from '../isa/operands.ts';

const integerOf = (type: ValueType, bits: bigint): bigint =>
  type[0] === 's' ? BigInt.asIntN(widthOf(type), bits) : bits;

export function numberOf(type: ValueType, bits: bigint): number {
  if (type[0] !== 'f') return Number(integerOf(type, bits));
  const { buffer } = BigUint64Array.of(bits);
  return (type === 'f32' ? new Float32Array(buffer) : new Float64Array(buffer))[0];
}

export const least = (a: bigint, b: bigint): bigint => (a - b < 0n ? a : b);

type IntegerOperation = (a: bigint, b: bigint, width: bigint) => bigint | boolean | undefined;

const INTEGER: Readonly<Record<string, IntegerOperation | undefined>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  mulhi: (a, b, width) => (a * b) >> width,
  div: (a, b) => (b > 0n ? a / b : undefined),
  rem: (a, b) => (b > 0n ? a % b : undefined),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, width) => a << (b & (width - 1n)),
  shr: (a, b, width) => a >> (b & (width - 1n)),
  min: least,
  max: (a, b) => a + b - least(a, b),
  abs: (a) => (a < 0n ? -a : a),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  mov: (a) => a,
};

const FLOAT: Readonly<Record<string, ((a: number, b: number) => number) | undefined>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  abs: Math.abs,
  sqrt: Math.sqrt,
};

export function compute(opcode: Opcode, args: readonly bigint[]): bigint | undefined {
  const { result, operands } = OPCODES[opcode];
  const [name, ...suffixes] = opcode.split('.');
  if (name === 'select') return args[0] === 0n ? args[2] : args[1];
  if ([result, ...operands].some((type) => type[0] === 'f')) {
    const [a, b] = args.map((bits, i) => numberOf(operands[i], bits));
    const value = /^cvt\.f(32|64)\.f(32|64)$/.test(opcode)
      ? a
      : suffixes.length === 1
        ? FLOAT[name]?.(a, b)
        : undefined;
    return value === undefined ? undefined : (result === 'f32' ? float32 : float64)(value).bits;
  }
  const [a, b] = args.map((bits, i) => integerOf(operands[i], bits));
  const width = widthOf(result);
  if (name === 'cvt')
    return BigInt.asUintN(width, /^s(8|16)$/.test(suffixes[1]) ? BigInt.asIntN(Number(suffixes[1].slice(1)), a) : a);
  const value = INTEGER[name]?.(a, b, BigInt(width));
  return value === undefined ? undefined : BigInt.asUintN(width, BigInt(value));
}
