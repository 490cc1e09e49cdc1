/*
 * Where C leaves a result undefined, host code gets what x86-64 gives, and not what a GPU does. Shifts need nothing:
 * the instruction set takes their count modulo the width, as x86 does.
 */
import { immediate, type Operand } from '../../../isa/operands.ts';
import type { Scalar } from '../layout.ts';
import type { Floats } from './floats.ts';
import { Integers } from './integers.ts';

export const DIVISION_BY_ZERO = 'integer division by zero (SIGFPE)';
const DIVISION_OVERFLOW = 'integer division overflows: the most negative value is divided by -1 (SIGFPE)';

/** Traps where `div` and `idiv` do. */
export function checkDivision(integers: Integers, signed: boolean, dividend: Scalar, divisor: Scalar): void {
  const { code, bits } = integers;
  const equals = (value: Scalar, constant: bigint): Operand =>
    code.not(integers.compare('ne', value, integers.constant(constant)));
  code.trapIf(equals(divisor, 0n), DIVISION_BY_ZERO);
  // C divides narrower integers as `int`, and wider ones in a library.
  if (!signed || (bits !== 32 && bits !== 64)) return;
  const overflows = code.apply('and.i32', equals(divisor, -1n), equals(dividend, 1n << BigInt(bits - 1)));
  code.trapIf(overflows, DIVISION_OVERFLOW);
}

/**
 * `cvttsd2si` converts to a signed integer of 32 or 64 bits, and gives the most negative one for a NaN or a value out
 * of range. Compilers build the other conversions from it.
 */
export function truncateAsX86(from: Floats, value: Operand, signed: boolean, bits: number): Scalar {
  const { code } = from;
  const width = bits < 32 || (bits === 32 && signed) ? 32 : 64;
  const indefinite = immediate(width, 1n << BigInt(width - 1));
  const limit = 2 ** (width - 1);
  const convert = (x: Operand): Operand =>
    code.select(from.test('olt', x, limit), code.apply(`cvt.s${width}.${from.suffix}`, from.widen(x)), indefinite);
  if (signed || bits < 64) return new Integers(code, width).resize([convert(value)], bits);
  const upperHalf = code.apply('xor.i64', convert(from.op('sub', value, limit)), indefinite);
  return [code.select(from.test('oge', value, limit), upperHalf, convert(value))];
}
