import { int32, int64, type Operand } from '../../../isa/operands.ts';
import type { Scalar } from '../layout.ts';
import { malformed } from '../unsupported.ts';
import { constantOf, type LlvmBuilder } from './emitter.ts';

const ZERO = int64(0);

/** Integers of several 64-bit limbs. The operands of a signed operation fill their top limb with their sign. */
export function wideArithmetic(code: LlvmBuilder, operation: string, a: Scalar, b: Scalar): Scalar {
  if (operation === 'add' || operation === 'sub') return addOrSubtract(code, operation, a, b);
  if (operation === 'mul') return multiply(code, a, b);
  if (/^(shl|[la]shr)$/.test(operation)) return shift(code, operation, a, code.resize(b[0], 32));
  if (/^u(div|rem)$/.test(operation)) return divide(code, a, b)[operation === 'udiv' ? 0 : 1];
  if (/^[su]m(in|ax)$/.test(operation)) {
    return select(code, wideCompare(code, operation.endsWith('min') ? 'lt' : 'gt', operation[0], a, b), a, b);
  }
  if (operation !== 'sdiv' && operation !== 'srem') malformed(`${operation} on integers`);
  const [signA, signB] = [a, b].map((value) => code.apply('lt.s64', value[value.length - 1], ZERO));
  const negateIf = (sign: Operand, value: Scalar): Scalar =>
    select(code, sign, addOrSubtract(code, 'sub', zeros(value.length), value), value);
  const [quotient, remainder] = divide(code, negateIf(signA, a), negateIf(signB, b));
  return operation === 'sdiv' ? negateIf(code.apply('xor.i32', signA, signB), quotient) : negateIf(signA, remainder);
}

export function wideCompare(code: LlvmBuilder, relation: string, sign: string, a: Scalar, b: Scalar): Operand {
  // The highest limb that differs decides.
  return a
    .map((limb, i) => code.apply(`${relation}.${sign === 's' && i < a.length - 1 ? 'u' : sign}64`, limb, b[i]))
    .reduce((lower, own, i) => code.select(code.apply('eq.i64', a[i], b[i]), lower, own));
}

const zeros = (length: number): Operand[] => new Array<Operand>(length).fill(ZERO);

function select(code: LlvmBuilder, condition: Operand, a: Scalar, b: Scalar): Scalar {
  return a.map((limb, i) => code.select(condition, limb, b[i]));
}

function addOrSubtract(code: LlvmBuilder, operation: 'add' | 'sub', a: Scalar, b: Scalar): Scalar {
  const wrapped = operation === 'add' ? 'lt.u64' : 'gt.u64';
  let carry: Operand = ZERO;
  return a.map((limb, i) => {
    const partial = code.apply(`${operation}.i64`, limb, b[i]);
    const total = code.apply(`${operation}.i64`, partial, carry);
    const second = total === partial ? int32(0) : code.apply(wrapped, total, partial);
    carry = code.resize(code.apply('or.i32', code.apply(wrapped, partial, limb), second), 64);
    return total;
  });
}

function multiply(code: LlvmBuilder, a: Scalar, b: Scalar): Scalar {
  const rows = a.flatMap((limb, i) =>
    ['mul.i64', 'mulhi.u64'].map((opcode, half) =>
      [...zeros(i + half), ...b.map((other) => code.apply(opcode, limb, other))].slice(0, a.length),
    ),
  );
  return rows.reduce<Scalar>((sum, row) => addOrSubtract(code, 'add', sum, row), zeros(a.length));
}

function shift(code: LlvmBuilder, operation: string, a: Scalar, count: Operand): Scalar {
  const constant = constantOf(count);
  if (constant !== undefined) return shiftBy(code, operation, a, Number(constant));
  // First by whole limbs, and then by what is left of the count.
  let moved = a;
  for (let step = 64; step < 64 * a.length; step *= 2) {
    moved = select(code, code.apply('and.i32', count, int32(step)), shiftBy(code, operation, moved, step), moved);
  }
  const [toward, away, side] = operation === 'shl' ? ['shl.i64', 'shr.u64', -1] : ['shr.u64', 'shl.i64', 1];
  const rest = code.apply('xor.i32', count, int32(63));
  return moved.map((limb, i) => {
    const neighbour = moved[i + side];
    if (!neighbour) return code.apply(operation === 'ashr' ? 'shr.s64' : toward, limb, count);
    // Two shifts, since one by 64 would be by 0.
    const entering = code.apply(away, code.apply(away, neighbour, int32(1)), rest);
    return code.apply('or.i64', code.apply(toward, limb, count), entering);
  });
}

function shiftBy(code: LlvmBuilder, operation: string, a: Scalar, count: number): Scalar {
  const fill = operation === 'ashr' ? code.apply('shr.s64', a[a.length - 1], int32(63)) : ZERO;
  const limb = (i: number): Operand => (i < 0 ? ZERO : (a[i] ?? fill));
  return a.map((_, i) => {
    const start = 64 * i + (operation === 'shl' ? -count : count);
    const index = Math.floor(start / 64);
    const bit = start - 64 * index;
    if (bit === 0) return limb(index);
    const high = code.apply('shl.i64', limb(index + 1), int32(64 - bit));
    return code.apply('or.i64', code.apply('shr.u64', limb(index), int32(bit)), high);
  });
}

/** Long division, a bit at a time: the dividend shifts into the remainder as the quotient shifts in behind it. */
function divide(code: LlvmBuilder, a: Scalar, b: Scalar): [Scalar, Scalar] {
  const { length } = a;
  const divisor = [...b, ZERO];
  const [, ...result] = code.loop([int32(64 * length), ...a, ...zeros(length + 1)], ([count, ...pair]) => {
    const shifted = shiftBy(code, 'shl', pair, 1);
    const remainder = shifted.slice(length);
    const fits = wideCompare(code, 'ge', 'u', remainder, divisor);
    const low = code.apply('or.i64', shifted[0], code.resize(fits, 64));
    const reduced = select(code, fits, addOrSubtract(code, 'sub', remainder, divisor), remainder);
    const left = code.apply('sub.i32', count, int32(1));
    return { next: [left, low, ...shifted.slice(1, length), ...reduced], again: left };
  });
  return [result.slice(0, length), result.slice(length, 2 * length)];
}
