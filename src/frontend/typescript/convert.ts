import { addressWidth, type Space } from '../../isa/instructions.ts';
import type { Opcode } from '../../isa/opcodes.ts';
import { float32, float64, immediate, int32, type Operand } from '../../isa/operands.ts';
import type { StructuredBuilder } from './emitter.ts';
import type { LoweringContext } from './scope.ts';
import { signatureOf } from './signatures.ts';
import {
  BOOLEAN,
  type DeviceScalarType,
  F64,
  I32,
  I64,
  isInteger,
  type NumberType,
  opcodeSuffix,
  type PointerType,
  pointerTo,
  registerWidth,
  sameType,
  showType,
  U8,
  U32,
  U64,
} from './types.ts';
import { boolean, constantOf, type DeviceValue, describe, integer, type ScalarValue, scalar } from './values.ts';

function typeOfLiteral(value: bigint | number): NumberType {
  if (typeof value === 'number') return F64;
  return [I32, U32, I64].find((type) => constantOf(integer(type, value)) === value) ?? U64;
}

/** The type that a value takes when nothing asks for another. Objects, lists and null have none. */
export function naturalType(value: DeviceValue): DeviceScalarType | undefined {
  if (value.kind === 'scalar') return value.type;
  if (value.kind === 'literal') return typeOfLiteral(value.value);
  if (value.kind === 'string') return pointerTo(U8, 'constant');
  return value.kind === 'function' ? signatureOf(value) : undefined;
}

export function toScalar(context: LoweringContext, value: DeviceValue): ScalarValue {
  if (value.kind === 'scalar') return value;
  const type = naturalType(value);
  if (type) return convert(context, value, type);
  throw context.code.error(
    `expected a number or a pointer but found ${describe(value)}`,
    value.kind === 'null' ? 'Give it a type, such as Ptr<u8> | null.' : 'Objects and lists exist only while compiling.',
  );
}

export function toNumber(context: LoweringContext, value: DeviceValue): ScalarValue<NumberType> {
  const { type, operand } = value.kind === 'literal' ? toScalar(context, value) : value.kind === 'scalar' ? value : {};
  if (type?.kind === 'number' && operand) return scalar(type, operand);
  const hint = type?.kind === 'pointer' ? 'For pointer arithmetic, write addressOf(p[n]).' : undefined;
  throw context.code.error(`expected a number but found ${describe(value)}`, hint);
}

/** An implicit conversion: one that loses no bits, or goes from an integer to a float. */
export function convert<To extends DeviceScalarType>(
  context: LoweringContext,
  value: DeviceValue,
  to: To,
): ScalarValue<To> {
  if (!isImplicit(value, to)) {
    const name = showType(to);
    const spelling = to.kind === 'number' && to !== BOOLEAN ? `${name}(…)` : `cast<${name}>(…)`;
    const hint = value.kind === 'scalar' || value.kind === 'literal' ? `To convert it, write ${spelling}.` : undefined;
    throw context.code.error(`expected ${name} but found ${describe(value)}`, hint);
  }
  return cast(context, value, to);
}

function isImplicit(value: DeviceValue, to: DeviceScalarType): boolean {
  if (value.kind === 'null') return to.kind !== 'number';
  if (value.kind === 'function') return to.kind === 'function' && sameType(signatureOf(value, to), to);
  if (value.kind === 'literal') return to.kind === 'number' && fits(value.value, to);
  const from = naturalType(value);
  if (from?.kind === 'number' && to.kind === 'number') {
    if (from === BOOLEAN || to === BOOLEAN) return from === to;
    return from.family === 'float'
      ? to.family === 'float' && to.size >= from.size
      : !isInteger(to) || to.size >= from.size;
  }
  if (from?.kind === 'pointer' && to.kind === 'pointer') {
    return (to.space === from.space || to.space === 'generic') && (to.to.kind === 'void' || sameType(from.to, to.to));
  }
  return from !== undefined && sameType(from, to);
}

/** An integer fits if its bits do, under either sign, so that `~0` is a mask of any width. */
function fits(value: bigint | number, type: NumberType): boolean {
  if (type.family === 'float') return true;
  const range = 1n << BigInt(type.size * 8);
  return isInteger(type) && typeof value === 'bigint' && value >= -range / 2n && value < range;
}

/** An explicit conversion, as in C. */
export function cast<To extends DeviceScalarType>(
  context: LoweringContext,
  value: DeviceValue,
  to: To,
): ScalarValue<To> {
  return scalar(to, castOperand(context, value, to));
}

function castOperand(context: LoweringContext, value: DeviceValue, to: DeviceScalarType): Operand {
  const { code, symbols } = context;
  if (to === BOOLEAN) return truthOf(context, value).operand;
  if (value.kind === 'null') return immediate(registerWidth(to), 0);
  if (value.kind === 'string' || value.kind === 'function') {
    const expected = to.kind === 'function' ? to : undefined;
    const name =
      value.kind === 'string' ? symbols.string(value.text, code.location) : symbols.function(value, expected);
    const address = code.define(64, (dest) => ({ kind: 'symbol', dest, name }));
    return castOperand(context, scalar(U64, address), to);
  }
  if (value.kind === 'literal' && to.kind === 'number') return constantAs(code, value.value, to);
  const { type: from, operand } = toScalar(context, value);
  if (from.kind === 'pointer' && to.kind === 'pointer') return changeSpace(code, operand, from, to.space);
  const [source, target] = [asNumberType(from), asNumberType(to)];
  if (from.kind !== to.kind && !(isInteger(source) && isInteger(target))) {
    throw code.error(`cannot convert ${showType(from)} to ${showType(to)}`, 'Addresses convert only to integers.');
  }
  return changeNumber(code, scalar(source, operand), target);
}

/** An address counts as an unsigned integer of its width. */
export function asNumberType(type: DeviceScalarType): NumberType {
  if (type.kind === 'number') return type;
  return registerWidth(type) === 32 ? U32 : U64;
}

function constantAs(code: StructuredBuilder, value: bigint | number, to: NumberType): Operand {
  if (to.family === 'float') return (to.size === 4 ? float32 : float64)(Number(value));
  if (typeof value === 'bigint') return integer(to, value).operand;
  const whole = Number.isFinite(value) ? BigInt(Math.trunc(value)) : undefined;
  if (whole !== undefined && constantOf(integer(to, whole)) === whole) return integer(to, whole).operand;
  return wrap(code, code.apply(`cvt.${opcodeSuffix(to)}.f64` as Opcode, float64(value)), to);
}

function changeNumber(code: StructuredBuilder, value: ScalarValue<NumberType>, to: NumberType): Operand {
  const { type: from, operand } = value;
  if (from === to) return operand;
  const constant = constantOf(value);
  if (constant !== undefined) return constantAs(code, constant, to);
  if (from.family === 'float' || to.family === 'float') {
    return wrap(code, code.apply(`cvt.${opcodeSuffix(to)}.${opcodeSuffix(from)}` as Opcode, operand), to);
  }
  if (operand.width === registerWidth(to)) return wrap(code, operand, to);
  if (operand.width === 64) return wrap(code, code.apply('cvt.i32.i64', operand), to);
  return code.apply(from.family === 'signed' ? 'cvt.i64.s32' : 'cvt.i64.u32', operand);
}

/** Extends the low bits of a register as a narrow type requires. */
function wrap(code: StructuredBuilder, operand: Operand, { size, family }: NumberType): Operand {
  if (size >= 4) return operand;
  if (family === 'signed') return code.apply(size === 1 ? 'cvt.s32.s8' : 'cvt.s32.s16', operand);
  return code.apply('and.i32', operand, int32(2 ** (size * 8) - 1));
}

const isNarrowSigned = (type: DeviceScalarType): type is NumberType =>
  type.kind === 'number' && type.family === 'signed' && type.size < 4;

/** Loads, calls and launches deliver narrow integers zero-extended. */
export function fromZeroExtended(code: StructuredBuilder, type: DeviceScalarType, operand: Operand): ScalarValue {
  return scalar(type, isNarrowSigned(type) ? wrap(code, operand, type) : operand);
}

export function toZeroExtended(code: StructuredBuilder, { type, operand }: ScalarValue): Operand {
  return isNarrowSigned(type) ? wrap(code, operand, { ...type, family: 'unsigned' }) : operand;
}

function changeSpace(code: StructuredBuilder, address: Operand, from: PointerType, to: Space): Operand {
  if (from.space === to) return address;
  if (address.kind === 'immediate' && address.bits === 0n) return immediate(addressWidth(to), 0);
  const isWindow = (space: Space): space is 'shared' | 'private' => addressWidth(space) === 32;
  const generic = isWindow(from.space) ? code.apply(`cast.generic.${from.space}`, address) : address;
  return isWindow(to) ? code.apply(`cast.${to}.generic`, generic) : generic;
}

/** Zero, null, undefined and the empty string are false. Unlike JavaScript's, a NaN is true. */
export function truthOf({ code }: LoweringContext, value: DeviceValue): ScalarValue<NumberType> {
  if (value.kind === 'literal') return boolean(Number(value.value) !== 0);
  if (value.kind === 'string') return boolean(value.text !== '');
  if (value.kind !== 'scalar') return boolean(value.kind !== 'null' && value.kind !== 'undefined');
  const { operand } = value;
  const type = asNumberType(value.type);
  if (type === BOOLEAN) return scalar(BOOLEAN, operand);
  if (operand.kind === 'immediate') return boolean(Number(constantOf(scalar(type, operand))) !== 0);
  const opcode = `ne.${type.family === 'float' ? 'f' : 'i'}${operand.width}` as const;
  return scalar(BOOLEAN, code.apply(opcode, operand, immediate(operand.width, 0)));
}
