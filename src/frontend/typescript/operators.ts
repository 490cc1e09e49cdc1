import { INTEGER_OPERATIONS } from '../../isa/folding.ts';
import { isOpcode } from '../../isa/opcodes.ts';
import { asNumberType, cast, convert, naturalType, toNumber, truthOf } from './convert.ts';
import type { LoweringContext } from './scope.ts';
import {
  BOOLEAN,
  type DeviceScalarType,
  I32,
  type NumberType,
  opcodeSuffix,
  pointerTo,
  registerWidth,
  sameType,
  U32,
  U64,
  VOID,
} from './types.ts';
import {
  boolean,
  constantOf,
  type DeviceValue,
  describe,
  integer,
  literal,
  type ScalarValue,
  scalar,
} from './values.ts';

type Constant = bigint | number;

/** Constants are exact, up to where `f64` ends. */
const MAX_CONSTANT_BITS = 1025;

interface Arithmetic {
  readonly name: 'add' | 'sub' | 'mul' | 'div' | 'rem' | 'and' | 'or' | 'xor';
  readonly floats?: (a: number, b: number) => number;
}

const ARITHMETIC: Readonly<Record<string, Arithmetic>> = {
  '+': { name: 'add', floats: (a, b) => a + b },
  '-': { name: 'sub', floats: (a, b) => a - b },
  '*': { name: 'mul', floats: (a, b) => a * b },
  '/': { name: 'div', floats: (a, b) => a / b },
  '%': { name: 'rem', floats: (a, b) => a % b },
  '&': { name: 'and' },
  '|': { name: 'or' },
  '^': { name: 'xor' },
};

const equal = (a: Constant, b: Constant): boolean => a <= b && a >= b;
const COMPARISONS: Readonly<Record<string, readonly [string, (a: Constant, b: Constant) => boolean]>> = {
  '===': ['eq', equal],
  '!==': ['ne', (a, b) => !equal(a, b)],
  '<': ['lt', (a, b) => a < b],
  '<=': ['le', (a, b) => a <= b],
  '>': ['gt', (a, b) => a > b],
  '>=': ['ge', (a, b) => a >= b],
};

/** As in C, arithmetic is at least 32 bits wide. */
const promoted = (type: NumberType): NumberType => (type.size < 4 ? I32 : type);

/** C's usual arithmetic conversions. */
function wider(a: NumberType, b: NumberType): NumberType {
  const rank = ({ family, size }: NumberType): number =>
    family === 'float' ? 100 + size : size * 2 + (family === 'unsigned' ? 1 : 0);
  return a === b ? a : promoted(rank(a) >= rank(b) ? a : b);
}

/** The type that can hold each of the values, if they have one. A literal adapts to the others where it can. */
export function commonType(context: LoweringContext, values: readonly DeviceValue[]): DeviceScalarType | undefined {
  const typed = values.filter(({ kind }) => kind !== 'literal' && kind !== 'null');
  const types = (typed.length > 0 ? typed : values).map((value) => naturalType(value));
  const type = types.reduce((a, b) => {
    if (a?.kind === 'number' && b?.kind === 'number') return wider(a, b);
    if (a?.kind !== 'pointer' || b?.kind !== 'pointer') return a && b && sameType(a, b) ? a : undefined;
    return pointerTo(sameType(a.to, b.to) ? a.to : VOID, a.space === b.space ? a.space : 'generic');
  });
  if (type?.kind !== 'number' || type.family === 'float' || type === BOOLEAN) return type;
  return values.reduce((result, value) => {
    if (value.kind !== 'literal') return result;
    const own = toNumber(context, value).type;
    return own.family === 'float' || own.size > result.size ? wider(result, own) : result;
  }, type);
}

/** Brings numbers to one type, for arithmetic. */
export function balance(context: LoweringContext, values: readonly DeviceValue[]): ScalarValue<NumberType>[] {
  for (const value of values) {
    if (toNumber(context, value).type === BOOLEAN) {
      throw context.code.error('a boolean is not a number', 'Convert it with u32(…), or use && and ||.');
    }
  }
  const type = promoted(asNumberType(commonType(context, values) ?? I32));
  return values.map((value) => cast(context, value, type));
}

/** Emits the opcode of that name for the first operand's type. */
export function apply(
  { code }: LoweringContext,
  name: string,
  args: readonly ScalarValue<NumberType>[],
): ScalarValue<NumberType> {
  const { type } = args[0];
  const suffixes = [opcodeSuffix(type), ...(type.family === 'float' ? [] : [`i${registerWidth(type)}`])];
  const opcode = suffixes.map((suffix) => `${name}.${suffix}`).find(isOpcode);
  if (!opcode) {
    const hint = `Convert it first, with ${type.family === 'float' ? 'i32' : 'f32'}(…).`;
    throw code.error(`there is no ${name} operation on ${type.name}`, hint);
  }
  return scalar(type, code.apply(opcode, ...args.map(({ operand }) => operand)));
}

export function binary(context: LoweringContext, operator: string, left: DeviceValue, right: DeviceValue): DeviceValue {
  if (operator === '==' || operator === '!=') return compare(context, `${operator}=`, left, right);
  if (operator in COMPARISONS) return compare(context, operator, left, right);
  if (operator in ARITHMETIC) return arithmetic(context, ARITHMETIC[operator], left, right);
  if (operator === '<<' || operator === '>>' || operator === '>>>') return shift(context, operator, left, right);
  const hint =
    operator === '**' ? 'Use Math.pow for floats, or a shift for powers of two.' : 'Compare a field instead.';
  throw context.code.error(`the ${operator} operator is not part of device TypeScript`, hint);
}

function exact({ code }: LoweringContext, value: bigint): DeviceValue {
  if (BigInt.asIntN(MAX_CONSTANT_BITS, value) === value) return literal(value);
  throw code.error('this constant is too large for any type', 'Give an operand a type, as in u64(…), to make it wrap.');
}

function arithmetic(
  context: LoweringContext,
  { name, floats }: Arithmetic,
  left: DeviceValue,
  right: DeviceValue,
): DeviceValue {
  const [a, b] = left.kind === 'literal' && right.kind === 'literal' ? [left, right] : balance(context, [left, right]);
  const [x, y] = [constantOf(a), constantOf(b)];
  if (y === 0n && typeof x !== 'number' && (name === 'div' || name === 'rem')) {
    throw context.code.error('division by zero', 'The divisor is a constant, and it is 0.');
  }
  if (typeof x === 'bigint' && typeof y === 'bigint') {
    const result = INTEGER_OPERATIONS[name](x, y);
    return a.kind === 'literal' ? exact(context, result) : integer(a.type, result);
  }
  if (x !== undefined && y !== undefined && floats) {
    const result = literal(floats(Number(x), Number(y)));
    return a.kind === 'literal' ? result : cast(context, result, a.type);
  }
  const operands = balance(context, [a, b]);
  return apply(context, name === 'rem' && operands[0].type.family === 'float' ? 'fmod' : name, operands);
}

function shift(context: LoweringContext, operator: string, left: DeviceValue, right: DeviceValue): DeviceValue {
  const count = constantOf(right);
  const name = operator === '<<' ? 'shl' : 'shr';
  if (left.kind === 'literal' && typeof left.value === 'bigint') {
    const isExact = typeof count === 'bigint' && count >= 0n && count <= 64n;
    if (isExact && (operator !== '>>>' || left.value >= 0n))
      return exact(context, INTEGER_OPERATIONS[name](left.value, count));
    throw context.code.error(
      'the width of this shift is unknown',
      `Write u32(${left.value}) or u64(${left.value}). A lane mask needs u64.`,
    );
  }
  const [value] = balance(context, [left]);
  const width = registerWidth(value.type);
  const isLogical = operator === '>>>' && value.type.family === 'signed';
  const shifted = isLogical ? cast(context, value, width === 32 ? U32 : U64) : value;
  const by = cast(context, convert(context, right, toNumber(context, right).type.size === 8 ? U64 : U32), U32);
  return apply(context, name, [shifted, by]);
}

/** Whether two values are equal, where their kinds settle it. */
function staticEquality(left: DeviceValue, right: DeviceValue): boolean | undefined {
  if (left.kind === 'string' && right.kind === 'string') return left.text === right.text;
  const kinds = [left.kind, right.kind];
  const isSettled = kinds.includes('undefined') || (kinds.includes('null') && !kinds.includes('scalar'));
  return isSettled ? left.kind === right.kind : undefined;
}

function compare(context: LoweringContext, operator: string, left: DeviceValue, right: DeviceValue): DeviceValue {
  const [name, holds] = COMPARISONS[operator];
  const settled = name === 'eq' || name === 'ne' ? staticEquality(left, right) : undefined;
  if (settled !== undefined) return boolean(settled === (name === 'eq'));
  const common = commonType(context, [left, right]);
  if (!common) {
    throw context.code.error(`cannot compare ${describe(left)} with ${describe(right)}`, 'Convert one of them.');
  }
  const type = common.kind === 'number' && common !== BOOLEAN ? promoted(common) : common;
  const [a, b] = [left, right].map((value) => scalar(asNumberType(type), convert(context, value, type).operand));
  const [x, y] = [constantOf(a), constantOf(b)];
  if (x !== undefined && y !== undefined) return boolean(holds(x, y));
  return scalar(BOOLEAN, apply(context, name, [a, b]).operand);
}

export function unary(context: LoweringContext, operator: string, value: DeviceValue): DeviceValue {
  if (operator === '!') return compare(context, '===', truthOf(context, value), boolean(false));
  if (operator === '~') return binary(context, '^', value, literal(-1n));
  if (operator === '+') return binary(context, '*', value, literal(1n));
  if (operator !== '-') {
    const hint = operator === 'typeof' ? 'typeName(value) gives its device type.' : 'Remove it.';
    throw context.code.error(`the ${operator} operator is not part of device TypeScript`, hint);
  }
  if (value.kind === 'literal') return literal(-value.value);
  const [number] = balance(context, [value]);
  if (number.type.family !== 'float') return binary(context, '-', literal(0n), number);
  const constant = constantOf(number);
  return constant === undefined ? apply(context, 'neg', [number]) : cast(context, literal(-constant), number.type);
}
