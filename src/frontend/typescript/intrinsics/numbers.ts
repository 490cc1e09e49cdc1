import { isOpcode, OPCODES, UNARY_MATH, widthOf } from '../../../isa/opcodes.ts';
import { asNumberType, cast, naturalType, toScalar } from '../convert.ts';
import { apply, balance } from '../operators.ts';
import { F64, NUMBER_TYPES, registerWidth, showType, U32 } from '../types.ts';
import { constantOf, type DeviceValue, describe, scalar } from '../values.ts';
import type { Intrinsic, IntrinsicCall, Intrinsics } from './call.ts';

const take = (call: IntrinsicCall, count: number): DeviceValue[] => Array.from({ length: count }, () => call.value());

const operation =
  (name: string, count = 1): Intrinsic =>
  (call) =>
    apply(call.context, name, balance(call.context, take(call, count)));

/** Integers become f64, as they do for C's functions. */
const floatOperation =
  (name: string, count = 1): Intrinsic =>
  (call) => {
    const { context } = call;
    const args = balance(context, take(call, count));
    return apply(
      context,
      name,
      args.map((value) => (value.type.family === 'float' ? value : cast(context, value, F64))),
    );
  };

const bitCount =
  (name: string): Intrinsic =>
  (call) =>
    cast(call.context, apply(call.context, name, balance(call.context, [call.value()])), U32);

const extreme =
  (name: 'min' | 'max'): Intrinsic =>
  (call) =>
    [call.value(), ...call.rest()].reduce((left, right) => {
      const [a, b] = balance(call.context, [left, right]);
      const [x, y] = [constantOf(a), constantOf(b)];
      if (typeof x !== 'bigint' || typeof y !== 'bigint') return apply(call.context, name, [a, b]);
      return x < y === (name === 'min') ? a : b;
    });

/** The ones whose opcode means what JavaScript's function does. `round` differs at negative halves. */
const UNARY_FUNCTIONS = [
  'sqrt',
  'floor',
  'ceil',
  'trunc',
  ...UNARY_MATH.filter((name) => name in Math && name !== 'round'),
];

export const MATH: Intrinsics = {
  ...Object.fromEntries(UNARY_FUNCTIONS.map((name) => [name, floatOperation(name)])),
  ...Object.fromEntries(['pow', 'atan2', 'hypot'].map((name) => [name, floatOperation(name, 2)])),
  abs: operation('abs'),
  min: extreme('min'),
  max: extreme('max'),
};

export const CONVERSIONS: Intrinsics = Object.fromEntries(
  [...NUMBER_TYPES].map(([name, type]) => [name, (call: IntrinsicCall) => cast(call.context, call.value(), type)]),
);

export const NUMBERS: Intrinsics = {
  cast: (call) => cast(call.context, call.value(), call.scalarType()),
  bitCast: (call) => {
    const [value, type] = [call.scalar(), call.scalarType()];
    if (asNumberType(value.type).size !== asNumberType(type).size) {
      throw call.error(`cannot turn ${describe(value)} into ${showType(type)}`, 'The two must have one size.');
    }
    return asNumberType(type).size < 4 ? cast(call.context, value, type) : scalar(type, value.operand);
  },
  typeName: (call) => {
    const value = call.value();
    const type = naturalType(value);
    return {
      kind: 'string',
      text: type?.kind === 'number' ? type.name : type || value.kind === 'null' ? 'pointer' : value.kind,
    };
  },
  popCount: bitCount('popc'),
  countLeadingZeros: bitCount('clz'),
  countTrailingZeros: bitCount('ctz'),
  reverseBits: operation('brev'),
  fma: floatOperation('fma', 3),
  compute: (call) => {
    const [opcode, type] = [call.text(), call.scalarType()];
    if (!isOpcode(opcode)) throw call.error(`knows no opcode ${opcode}`, 'docs/isa.md lists them.');
    const { result, operands } = OPCODES[opcode];
    const args = call.rest().map((value) => toScalar(call.context, value).operand);
    if ([registerWidth(type), ...args.map(({ width }) => width)].join() !== [result, ...operands].map(widthOf).join()) {
      throw call.error(
        `was given the wrong types for ${opcode}`,
        `It takes ${operands.join(', ')} and gives ${result}.`,
      );
    }
    return scalar(type, call.code.apply(opcode, ...args));
  },
};
