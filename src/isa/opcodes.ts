/** How an opcode reads or writes a register's bits. `b` is untyped and `i` is of either sign. */
export type ValueType = `${'b' | 'i' | 's' | 'u' | 'f'}${32 | 64}`;

export interface Signature {
  readonly result: ValueType;
  readonly operands: readonly ValueType[];
}

export const UNARY_MATH = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'],
  ...['exp', 'exp2', 'exp10', 'expm1', 'log', 'log2', 'log10', 'log1p', 'logb'],
  ...['rsqrt', 'cbrt', 'erf', 'erfc', 'lgamma', 'tgamma', 'round'],
] as const;
export const BINARY_MATH = ['pow', 'atan2', 'hypot', 'fmod', 'remainder'] as const;
/** Toward zero, up and down. An opcode without such a suffix rounds to nearest, ties to even. */
export const DIRECTED_ROUNDINGS = ['rz', 'ru', 'rd'] as const;
export type DirectedRounding = (typeof DIRECTED_ROUNDINGS)[number];

const ANY_SIGN = ['i32', 'i64'] as const;
const INTEGERS = ['s32', 'u32', 's64', 'u64'] as const;
const FLOATS = ['f32', 'f64'] as const;
const BITS = ['b32', 'b64'] as const;

type Table<Name extends string> = Record<Name, Signature>;
type SignatureMaker = (type: ValueType) => Signature;

const unary: SignatureMaker = (type) => ({ result: type, operands: [type] });
const binary: SignatureMaker = (type) => ({ result: type, operands: [type, type] });
const ternary: SignatureMaker = (type) => ({ result: type, operands: [type, type, type] });
const comparison: SignatureMaker = (type) => ({ result: 'b32', operands: [type, type] });
const withCount: SignatureMaker = (type) => ({ result: type, operands: [type, 's32'] });
const to =
  (result: ValueType): SignatureMaker =>
  (type) => ({ result, operands: [type] });

function family<const Name extends string, const Type extends ValueType>(
  names: readonly Name[],
  types: readonly Type[],
  shape: SignatureMaker,
): Table<`${Name}.${Type}`> {
  const entries = names.flatMap((name) => types.map((type) => [`${name}.${type}`, shape(type)]));
  return Object.fromEntries(entries);
}

/** The same opcodes, and each again with every directed rounding. */
function rounded<Name extends string>(table: Table<Name>): Table<Name | `${Name}.${DirectedRounding}`> {
  const entries = Object.entries(table).flatMap(([name, signature]) => [
    [name, signature],
    ...DIRECTED_ROUNDINGS.map((rounding) => [`${name}.${rounding}`, signature]),
  ]);
  return Object.fromEntries(entries);
}

/**
 * Every opcode that computes one register from others, in each lane alone. None can fault.
 * docs/isa.md gives the results at the edges.
 */
export const OPCODES = {
  ...family(['mov'], BITS, unary),
  ...family(['select'], BITS, (type) => ({ result: type, operands: ['b32', type, type] })),

  ...family(['add', 'sub', 'mul', 'and', 'or', 'xor'], ANY_SIGN, binary),
  ...family(['div', 'rem', 'min', 'max', 'mulhi'], INTEGERS, binary),
  ...family(['abs'], ['s32', 's64'], unary),
  ...family(['popc', 'clz', 'ctz', 'brev'], ANY_SIGN, unary),
  // The count is 32 bits wide and is taken modulo the width.
  ...family(['shl'], ANY_SIGN, withCount),
  ...family(['shr'], INTEGERS, withCount),

  // A comparison gives 0 or 1. With a NaN, only `ne` gives 1.
  ...family(['eq', 'ne'], [...ANY_SIGN, ...FLOATS], comparison),
  ...family(['lt', 'le', 'gt', 'ge'], [...INTEGERS, ...FLOATS], comparison),

  ...rounded(family(['add', 'sub', 'mul', 'div'], FLOATS, binary)),
  ...rounded(family(['fma'], FLOATS, ternary)),
  ...rounded(family(['sqrt'], FLOATS, unary)),
  ...family(['neg', 'abs', 'floor', 'ceil', 'trunc', 'rint', ...UNARY_MATH], FLOATS, unary),
  // `min` and `max` return the other operand when one is NaN.
  ...family(['min', 'max', 'copysign', ...BINARY_MATH], FLOATS, binary),
  ...family(['ldexp'], FLOATS, withCount),

  // Conversions are named cvt.TO.FROM. Float to integer truncates, saturates and takes NaN to 0.
  'cvt.s32.s8': unary('s32'),
  'cvt.s32.s16': unary('s32'),
  ...family(['cvt.i32'], ['i64'], to('i32')),
  ...family(['cvt.i64'], ['s32', 'u32'], to('i64')),
  ...family(['cvt.s32'], FLOATS, to('s32')),
  ...family(['cvt.u32'], FLOATS, to('u32')),
  ...family(['cvt.s64'], FLOATS, to('s64')),
  ...family(['cvt.u64'], FLOATS, to('u64')),
  ...rounded(family(['cvt.f32'], [...INTEGERS, 'f64'], to('f32'))),
  ...rounded(family(['cvt.f64'], INTEGERS, to('f64'))),
  ...family(['cvt.f64'], ['f32'], to('f64')),
  // A half lives in the low 16 bits of a 32-bit register.
  ...rounded(family(['cvt.f16'], FLOATS, to('b32'))),
  'cvt.f32.f16': to('f32')('b32'),

  // Address-space casts, cast.TO.FROM, which keep null. Global and constant addresses are already generic.
  'cast.generic.shared': to('b64')('b32'),
  'cast.generic.private': to('b64')('b32'),
  'cast.shared.generic': to('b32')('b64'),
  'cast.private.generic': to('b32')('b64'),
  'is.shared': to('b32')('b64'),
  'is.private': to('b32')('b64'),
  'is.global': to('b32')('b64'),
} satisfies Table<string>;

export type Opcode = keyof typeof OPCODES;

export function isOpcode(name: string): name is Opcode {
  return Object.hasOwn(OPCODES, name);
}

/** Whether GPUs have a quicker and less exact way to compute it. */
export function hasFastForm(opcode: Opcode): boolean {
  return /^(div|sqrt|rsqrt|sin|cos|tan|tanh|exp|exp2|exp10|log|log2|log10|pow)\.f(32|64)$/.test(opcode);
}

export function widthOf(type: ValueType): 32 | 64 {
  return type.endsWith('64') ? 64 : 32;
}
