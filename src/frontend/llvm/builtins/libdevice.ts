import { int32, type Operand } from '../../../isa/operands.ts';
import { bitsOf, type Scalar } from '../layout.ts';
import { regroup, toFloat } from '../lower/casts.ts';
import { Floats, HALF } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import { absolute, absoluteDifference, countBits, halvingAdd, multiply24, multiplyHigh, permuteBytes } from './bits.ts';
import type { Call, Result, Rule } from './call.ts';
import { convertToInteger, rounding } from './conversions.ts';

/** One IEEE operation in a given rounding mode, which is never fused with another. */
export function roundedArithmetic(floats: Floats, name: string, mode: string, args: readonly Operand[]): Operand {
  const { suffix } = rounding(mode);
  return name === 'rcp' ? floats.apply('div', [floats.constant(1), ...args], suffix) : floats.apply(name, args, suffix);
}

/** Between any two number types. `unsigned` describes whichever is an integer. */
export function convertNumber(call: Call, unsigned: boolean, mode: string): Result {
  const [from, to] = [call.value(0).type.kind, call.type.kind];
  const value = call.operand(0);
  if (to === 'integer') {
    const [floats, integers] = [call.floats(), new Integers(call.code, bitsOf(call.type))];
    const result = convertToInteger(floats, value, !unsigned, integers.bits, mode);
    if (floats.bits < 64 && integers.bits < 64) return [result];
    // Where either side has 64 bits, NVIDIA's hardware takes NaN to the top bit and not to zero.
    return [
      integers.select(floats.test('une', value, value), integers.constant(1n << BigInt(integers.bits - 1)), result),
    ];
  }
  const floats = new Floats(call.code, call.type);
  const { suffix } = rounding(mode);
  return from === 'float'
    ? call.floats().convert(value, floats, suffix)
    : toFloat(call.integers(), [value], !unsigned, floats, suffix);
}

export function sumOfDifference(call: Call, signed: boolean): Scalar[] {
  return call.map((a, b, c) => call.integers().apply('add', absoluteDifference(call.integers(), signed, a, b), c));
}

export const halves = (call: Call): Scalar[] => regroup(call.code, call.scalars(0), 64, 32);

function firstSet(call: Call): Operand {
  const { code } = call;
  const [value] = call.scalars(0);
  const position = code.apply('add.i32', code.toWidth(countBits(call.integers(), 'ctz', value)[0], 32), int32(1));
  return code.select(call.integers().compare('ne', value, call.integers().constant(0)), position, int32(0));
}

/** CUDA's `__nv_*` functions, apart from those of `math.h`. */
export const LIBDEVICE: readonly Rule[] = [
  [
    /^[fd]?(add|sub|mul|div|rcp|sqrt|fma)f?(?:_ieee)?_(r[nzud])$/,
    (call, name, mode) => roundedArithmetic(call.floats(), name, mode, call.operands()),
  ],
  [/^frsqrt_rn$/, (call) => call.floats().op('rsqrt', call.operand(0))],
  [/^float2half_rn$/, (call) => new Floats(call.code, HALF).round(call.operand(0))],
  [/^half2float$/, (call) => new Floats(call.code, HALF).widen(call.operand(0))],
  [
    /^(u?)(?:int|ll|float|double)2(u?)(?:int|ll|float|double)_(r[nzud])$/,
    (call, from, to, mode) => convertNumber(call, from + to !== '', mode),
  ],
  [/^\w+_as_\w+$/, (call) => call.operand(0)],
  [/^double2(lo|hi)int$/, (call, half) => [halves(call)[half === 'lo' ? 0 : 1]]],
  [/^hiloint2double$/, (call) => regroup(call.code, [[call.operand(1)], [call.operand(0)]], 32, 64)],
  [/^(clz|popc|brev)(?:ll)?$/, (call, name) => call.code.apply(`${name}.i${call.operand(0).width}`, call.operand(0))],
  [/^ffs(?:ll)?$/, firstSet],
  [/^(?:ll)?abs$/, (call) => call.map((value) => absolute(call.integers(), value))],
  [
    /^(u?)(?:ll)?(min|max)$/,
    (call, sign, name) => call.map((a, b) => call.integers().apply(`${sign || 's'}${name}`, a, b)),
  ],
  [/^(u?)mul(?:64)?hi$/, (call, sign) => call.map((a, b) => multiplyHigh(call.integers(), !sign, a, b))],
  [/^(u?)mul24$/, (call, sign) => multiply24(call.code, !sign, call.operand(0), call.operand(1))],
  [/^(u?)sad$/, (call, sign) => sumOfDifference(call, !sign)],
  [/^(u?)(r?)hadd$/, (call, sign, up) => call.map((a, b) => halvingAdd(call.integers(), !sign, up !== '', a, b))],
  [
    /^byte_perm$/,
    (call) =>
      permuteBytes(
        call.code,
        call.operand(0),
        call.operand(1),
        call.code.apply('and.i32', call.operand(2), int32(0x7777)),
      ),
  ],
];
