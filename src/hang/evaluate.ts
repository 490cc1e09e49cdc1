// Opcodes on single values, for analyses that must not run the lanes. Each gives nothing where it is not sure.

import { fold, INTEGER_OPERATIONS } from '../isa/folding.ts';
import { OPCODES, type Opcode, type ValueType, widthOf } from '../isa/opcodes.ts';
import { float32, float64, immediate } from '../isa/operands.ts';

const integerOf = (type: ValueType, bits: bigint): bigint =>
  type[0] === 's' ? BigInt.asIntN(widthOf(type), bits) : bits;

export function numberOf(type: ValueType, bits: bigint): number {
  if (type[0] !== 'f') return Number(integerOf(type, bits));
  const { buffer } = BigUint64Array.of(bits);
  return (type === 'f32' ? new Float32Array(buffer) : new Float64Array(buffer))[0];
}

export const least = INTEGER_OPERATIONS.min;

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
  if (name === 'mov') return args[0];
  if ([result, ...operands].some((type) => type[0] === 'f')) {
    const [a, b] = args.map((bits, i) => numberOf(operands[i], bits));
    const value = /^cvt\.f(32|64)\.f(32|64)$/.test(opcode)
      ? a
      : suffixes.length === 1
        ? FLOAT[name]?.(a, b)
        : undefined;
    return value === undefined ? undefined : (result === 'f32' ? float32 : float64)(value).bits;
  }
  const folded = fold(
    opcode,
    args.map((bits, i) => immediate(widthOf(operands[i]), bits)),
  );
  return folded?.kind === 'immediate' ? folded.bits : undefined;
}
