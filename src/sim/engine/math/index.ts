import { DIRECTED_ROUNDINGS, type Opcode } from '../../../isa/opcodes.ts';
import { directedOperations } from './directed.ts';
import { fma } from './fma.ts';
import { LIBM } from './libm.ts';

/** One lane's result, under WebAssembly's calling rules: integers are signed, and those of 64 bits are bigints. */
export type MathFunction = (...args: never[]) => number | bigint;

function reverse32(x: number): number {
  let bits = ((x >>> 1) & 0x55555555) | ((x & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}

function reverse64(x: bigint): bigint {
  const high = reverse32(Number(BigInt.asIntN(32, x)));
  return (BigInt(high) << 32n) | BigInt(reverse32(Number(x >> 32n)) >>> 0);
}

const library = Object.entries(LIBM).map(([name, evaluate]) => [`${name}.f64`, evaluate]);

const directed = DIRECTED_ROUNDINGS.flatMap((rounding) =>
  Object.entries(directedOperations(rounding)).map(([name, evaluate]) => [`${name}.${rounding}`, evaluate]),
);

/** The opcodes that WebAssembly lacks. Generated code imports them. */
export const MATH_OPCODES: Partial<Record<Opcode, MathFunction>> = {
  ...Object.fromEntries([...library, ...directed]),
  'fma.f64': fma,
  'brev.i32': reverse32,
  'brev.i64': reverse64,
};

/** The one of those that an opcode needs, if any. The library's functions of floats are those of doubles. */
export const mathOpcodeOf = (opcode: Opcode): Opcode | undefined =>
  [opcode, opcode.replace(/^(\w+)\.f32$/, '$1.f64') as Opcode].find((name) => name in MATH_OPCODES);
