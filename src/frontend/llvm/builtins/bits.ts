import { int32, type Operand } from '../../../isa/operands.ts';
import { bitsOf, type Scalar } from '../layout.ts';
import { regroup } from '../lower/casts.ts';
import type { LlvmBuilder } from '../lower/emitter.ts';
import { Integers } from '../lower/integers.ts';
import type { BuiltinCall, Rule } from './call.ts';

/** @param opcode is `popc`, `clz` or `ctz`. */
export function countBits(integers: Integers, opcode: string, value: Scalar): Scalar {
  const { code, bits } = integers;
  const { width } = value[0];
  const counts = value.map((limb) => code.resize(code.apply(`${opcode}.i${width}`, limb), 32));
  const total = (opcode === 'clz' ? counts : counts.toReversed()).reduce((further, count) => {
    const sum = code.apply('add.i32', count, further);
    return opcode === 'popc' ? sum : code.select(code.apply('eq.i32', count, int32(width)), sum, count);
  });
  const spare = width * value.length - bits;
  if (spare === 0 || opcode === 'popc') return new Integers(code, 32).resize([total], bits);
  const exact =
    opcode === 'clz' ? code.apply('sub.i32', total, int32(spare)) : code.apply('min.u32', total, int32(bits));
  return new Integers(code, 32).resize([exact], bits);
}

export function absolute(integers: Integers, value: Scalar): Scalar {
  if (integers.bits === 32 || integers.bits === 64) return [integers.code.apply(`abs.s${integers.bits}`, value[0])];
  return integers.select(integers.isNegative(value), integers.apply('sub', integers.constant(0), value), value);
}

/** The upper half of `high:low` shifted left, or the lower half of it shifted right. */
export function funnelShift(integers: Integers, left: boolean, high: Scalar, low: Scalar, count: Scalar): Scalar {
  const [toward, away] = left ? ['shl', 'lshr'] : ['lshr', 'shl'];
  const [kept, entering] = left ? [high, low] : [low, high];
  const { bits } = integers;
  const isPowerOfTwo = (bits & (bits - 1)) === 0;
  const shift = isPowerOfTwo
    ? integers.apply('and', count, integers.constant(bits - 1))
    : integers.apply('urem', count, integers.constant(bits));
  const rest = integers.apply('sub', integers.constant(bits), shift);
  const shifted = integers.apply('or', integers.apply(toward, kept, shift), integers.apply(away, entering, rest));
  return integers.select(integers.compare('ne', shift, integers.constant(0)), shifted, kept);
}

/** Integers wide enough for the exact result of an operation, and a way to bring an operand to them. */
export function widened(integers: Integers, signed: boolean, bits: number): [Integers, (value: Scalar) => Scalar] {
  const wide = new Integers(integers.code, bits <= 32 ? 32 : 64 * Math.ceil(bits / 64));
  return [wide, (value) => integers.resize(value, wide.bits, signed)];
}

/** Converts between integer types, and gives the nearest value where it does not fit. */
export function saturate(from: Integers, value: Scalar, signed: boolean, bits: number, toSigned: boolean): Scalar {
  const limit = 1n << BigInt(toSigned ? bits - 1 : bits);
  const ownLimit = 1n << BigInt(signed ? from.bits - 1 : from.bits);
  const capped = limit < ownLimit ? from.apply(signed ? 'smin' : 'umin', value, from.constant(limit - 1n)) : value;
  const floored =
    signed && (!toSigned || limit < ownLimit)
      ? from.apply('smax', capped, from.constant(toSigned ? -limit : 0))
      : capped;
  return from.resize(floored, bits, signed);
}

export function saturating(integers: Integers, operation: string, signed: boolean, a: Scalar, b: Scalar): Scalar {
  const [wide, widen] = widened(integers, signed, integers.bits + 2);
  return saturate(wide, wide.apply(operation, widen(a), widen(b)), true, integers.bits, signed);
}

export function multiplyHigh(integers: Integers, signed: boolean, a: Scalar, b: Scalar): Scalar {
  const { bits, code } = integers;
  if (bits === 32 || bits === 64) return [code.apply(`mulhi.${signed ? 's' : 'u'}${bits}`, a[0], b[0])];
  const [wide, widen] = widened(integers, signed, 2 * bits);
  return wide.resize(wide.apply('lshr', wide.apply('mul', widen(a), widen(b)), wide.constant(bits)), bits);
}

export function multiply24(code: LlvmBuilder, signed: boolean, a: Operand, b: Operand): Operand {
  const low = new Integers(code, 24);
  return code.apply('mul.i32', ...[a, b].map((value) => low.resize(low.wrap([value]), 32, signed)[0]));
}

export function absoluteDifference(integers: Integers, signed: boolean, a: Scalar, b: Scalar): Scalar {
  const sign = signed ? 's' : 'u';
  return integers.apply('sub', integers.apply(`${sign}max`, a, b), integers.apply(`${sign}min`, a, b));
}

/** The mean without overflow, rounded down or up. */
export function halvingAdd(integers: Integers, signed: boolean, up: boolean, a: Scalar, b: Scalar): Scalar {
  const half = integers.apply(signed ? 'ashr' : 'lshr', integers.apply('xor', a, b), integers.constant(1));
  return integers.apply(up ? 'sub' : 'add', integers.apply(up ? 'or' : 'and', a, b), half);
}

function withOverflow(call: BuiltinCall, sign: string, operation: string): Scalar[] {
  const integers = call.integers();
  const signed = sign === 's';
  const [wide, widen] = widened(integers, signed, operation === 'mul' ? 2 * integers.bits : integers.bits + 1);
  const results = call.map((a, b) => integers.apply(operation, a, b));
  const overflows = call.map((a, b) =>
    wide.compare('ne', wide.apply(operation, widen(a), widen(b)), widen(integers.apply(operation, a, b))),
  );
  return [...results, ...overflows];
}

function reverseBits(integers: Integers, value: Scalar): Scalar {
  const { code, bits } = integers;
  const whole = new Integers(code, value[0].width * value.length);
  const reversed = value.map((limb) => code.apply(`brev.i${limb.width}`, limb)).reverse();
  return whole.apply('lshr', reversed, whole.constant(whole.bits - bits));
}

function threeWay(call: BuiltinCall, sign: string): Scalar[] {
  return call.map((a, b) => {
    const [above, below] = ['gt', 'lt'].map((relation) => call.integers().compare(sign + relation, a, b));
    return new Integers(call.code, 32).resize([call.code.apply('sub.i32', above, below)], bitsOf(call.type), true);
  });
}

const COUNTS = new Map(Object.entries({ ctpop: 'popc', ctlz: 'clz', cttz: 'ctz' }));

export const BIT_INTRINSICS: readonly Rule[] = [
  [/^([su]m(?:in|ax))\./, (call, name) => call.map((a, b) => call.integers().apply(name, a, b))],
  [/^abs\./, (call) => call.map((value) => absolute(call.integers(), value), 1)],
  [
    /^(ctpop|ctlz|cttz)\./,
    (call, name) => call.map((value) => countBits(call.integers(), COUNTS.get(name) ?? name, value), 1),
  ],
  [/^bitreverse\./, (call) => call.map((value) => reverseBits(call.integers(), value))],
  [
    /^bswap\./,
    (call) =>
      call.map(
        (value) =>
          regroup(call.code, regroup(call.code, [value], bitsOf(call.type), 8).reverse(), 8, bitsOf(call.type))[0],
      ),
  ],
  [
    /^fsh([lr])\./,
    (call, side) => call.map((high, low, count) => funnelShift(call.integers(), side === 'l', high, low, count)),
  ],
  [/^([su])(add|sub|mul)\.with\.overflow\./, withOverflow],
  [
    /^([su])(add|sub)\.sat\./,
    (call, sign, name) => call.map((a, b) => saturating(call.integers(), name, sign === 's', a, b)),
  ],
  [/^([su])cmp\./, threeWay],
];
