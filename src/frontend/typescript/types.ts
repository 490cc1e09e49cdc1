import { addressWidth, type Space } from '../../isa/instructions.ts';
import type { Width } from '../../isa/operands.ts';
import type { Variable } from '../../isa/program.ts';
import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';

export interface NumberType {
  readonly kind: 'number';
  readonly name: string;
  readonly family: 'signed' | 'unsigned' | 'float' | 'boolean';
  readonly size: 1 | 2 | 4 | 8;
}

export interface PointerType {
  readonly kind: 'pointer';
  readonly space: Space;
  readonly to: DeviceType;
  /** Known when the pointer came from an array. */
  readonly length?: number;
}

export interface FunctionType {
  readonly kind: 'function';
  readonly parameters: readonly DeviceType[];
  readonly result: DeviceType;
}

export interface Field {
  readonly name: string;
  readonly type: DeviceType;
  readonly optional: boolean;
  readonly readonly: boolean;
}

export interface StructType {
  readonly kind: 'struct';
  readonly name: string;
  /** Resolved on demand, since a struct may point to itself. */
  readonly fields: () => readonly Field[];
  readonly location: SourceLocation;
}

/** What fits in one register. */
export type DeviceScalarType = NumberType | PointerType | FunctionType;

export type DeviceType =
  | DeviceScalarType
  | StructType
  | { readonly kind: 'array'; readonly of: DeviceType; readonly length: number }
  | { readonly kind: 'void' }
  /** Such as `number` or `string`: takes any argument as it is, so the function has to be inlined. */
  | { readonly kind: 'open' };

const number = (name: string, family: NumberType['family'], size: NumberType['size']): NumberType => ({
  kind: 'number',
  name,
  family,
  size,
});

export const BOOLEAN = number('boolean', 'boolean', 1);
export const U8 = number('u8', 'unsigned', 1);
export const I32 = number('i32', 'signed', 4);
export const U32 = number('u32', 'unsigned', 4);
export const I64 = number('i64', 'signed', 8);
export const U64 = number('u64', 'unsigned', 8);
export const F64 = number('f64', 'float', 8);
export const VOID: DeviceType = { kind: 'void' };
export const OPEN: DeviceType = { kind: 'open' };

const NARROW = [number('i8', 'signed', 1), U8, number('i16', 'signed', 2), number('u16', 'unsigned', 2)];
export const NUMBER_TYPES: ReadonlyMap<string, NumberType> = new Map(
  [...NARROW, I32, U32, I64, U64, number('f32', 'float', 4), F64].map((type) => [type.name, type]),
);

export const POINTER_NAMES = {
  generic: 'Ptr',
  global: 'Global',
  shared: 'Shared',
  private: 'Private',
  constant: 'Constant',
} as const satisfies Record<Space, string>;

export const pointerTo = (to: DeviceType, space: Space = 'generic'): PointerType => ({ kind: 'pointer', space, to });
export const C_STRING = pointerTo(U8);

export function isScalarType(type: DeviceType): type is DeviceScalarType {
  return type.kind === 'number' || type.kind === 'pointer' || type.kind === 'function';
}

export function isInteger(type: DeviceType): boolean {
  return type.kind === 'number' && (type.family === 'signed' || type.family === 'unsigned');
}

export function registerWidth(type: DeviceScalarType): Width {
  if (type.kind === 'pointer') return addressWidth(type.space);
  return type.kind === 'number' && type.size < 8 ? 32 : 64;
}

/** The suffix of the opcodes that read a type with its sign, such as `s32`. */
export function opcodeSuffix(type: NumberType): `${'s' | 'u' | 'f'}${Width}` {
  const letter = ({ signed: 's', unsigned: 'u', boolean: 'u', float: 'f' } as const)[type.family];
  return `${letter}${registerWidth(type)}`;
}

/** How a scenario writes the values of a number, or of an array of them. */
export function elementOf(type: DeviceType): Variable['element'] {
  if (type.kind === 'array') return elementOf(type.of);
  if (type.kind !== 'number') return undefined;
  return `${type.family === 'float' ? 'f' : 'i'}${type.size * 8}` as Variable['element'];
}

/** Outside memory, a struct or an array stands for a generic pointer to it. */
export function decayed(type: DeviceType): DeviceType {
  if (type.kind === 'array') return { ...pointerTo(type.of), length: type.length };
  return type.kind === 'struct' ? pointerTo(type) : type;
}

export function showType(type: DeviceType): string {
  switch (type.kind) {
    case 'number':
    case 'struct':
      return type.name;
    case 'pointer':
      return `${POINTER_NAMES[type.space]}<${showType(type.to)}>`;
    case 'array':
      return `FixedArray<${showType(type.of)}, ${type.length}>`;
    case 'function':
      return `(${type.parameters.map(showType).join(', ')}) => ${showType(type.result)}`;
    case 'void':
      return 'void';
    case 'open':
      return 'a type with no size';
  }
}

export function sameType(a: DeviceType, b: DeviceType): boolean {
  if (a.kind === 'pointer' && b.kind === 'pointer') return a.space === b.space && sameType(a.to, b.to);
  return a.kind === 'struct' ? a === b : showType(a) === showType(b);
}

export interface TypeLayout {
  readonly size: number;
  readonly align: number;
  /** A struct's fields. */
  readonly offsets?: ReadonlyMap<string, number>;
}

const structLayouts = new WeakMap<StructType, TypeLayout | 'pending'>();

/** The layout that C gives the type. */
export function layoutOf(type: DeviceType, location: SourceLocation): TypeLayout {
  if (isScalarType(type)) {
    const size = type.kind === 'number' ? type.size : registerWidth(type) / 8;
    return { size, align: size };
  }
  if (type.kind === 'struct') return structLayout(type);
  if (type.kind !== 'array') {
    throw new InputError(`${showType(type)} cannot be in memory`, location, 'Use a sized type, such as i32 or f32.');
  }
  const { size, align } = layoutOf(type.of, location);
  return { size: size * type.length, align };
}

function structLayout(type: StructType): TypeLayout {
  const known = structLayouts.get(type);
  if (known === 'pending') {
    throw new InputError(`${type.name} contains itself`, type.location, `Use a pointer: Ptr<${type.name}>.`);
  }
  if (known) return known;
  structLayouts.set(type, 'pending');
  const offsets = new Map<string, number>();
  let end = 0;
  let align = 1;
  for (const field of type.fields()) {
    const inner = layoutOf(field.type, type.location);
    const offset = alignUp(end, inner.align);
    offsets.set(field.name, offset);
    end = offset + inner.size;
    align = Math.max(align, inner.align);
  }
  const layout = { size: alignUp(end, align), align, offsets };
  structLayouts.set(type, layout);
  return layout;
}
