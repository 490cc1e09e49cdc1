/*
 * C types as values. Each knows how it is spelled, how it lies in memory on x86-64, and what stands for it in
 * TypeScript, so the headers and the code behind them cannot disagree.
 */

import type { CType as RegisterType } from '../../libc/signature.ts';
import { alignUp } from '../../support/align.ts';

/** A value to store. Whatever it leaves out is zero. */
export type Stored<Value> = Value extends bigint | number | string | undefined | Pointer<unknown>
  ? Value
  : Value extends readonly (infer Element)[]
    ? readonly Stored<Element>[]
    : { readonly [Field in keyof Value]?: Stored<Value[Field]> };

export interface CType<Value = unknown> {
  /** What stands before a name, and after it: `int` and `[3]`. */
  readonly spelling: string;
  readonly suffix?: string;
  readonly size: number;
  readonly align: number;
  /** Set unless it is a struct or an array. */
  readonly passedAs?: RegisterType;
  /** What a header must say to define it, after it has defined the `parts`. */
  readonly definition?: string;
  readonly parts?: readonly CType[];
  /** For a parameter: its default in C++. */
  readonly defaultValue?: string;
  /** For a parameter: how a C++ template takes it with any type `Value`, and what goes before its name to pass it on. */
  readonly generic?: { readonly spelling: string; readonly cast: string };
  /** For a parameter: zero means the default stream. */
  readonly isStream?: boolean;
  read(view: DataView, at: number): Value;
  write(view: DataView, at: number, value: unknown): void;
}

export type ValueOf<Type> = Type extends CType<infer Value> ? Value : never;
export type Fields = Readonly<Record<string, CType>>;
export type ValuesOf<Types extends Fields> = { -readonly [Name in keyof Types]: ValueOf<Types[Name]> };

/** "void *data", "int sizes[3]". */
export function declaration({ spelling, suffix = '' }: Pick<CType, 'spelling' | 'suffix'>, name: string): string {
  return `${spelling}${spelling.endsWith('*') || spelling.endsWith('&') ? '' : ' '}${name}${suffix}`;
}

function numeric(
  spelling: string,
  passedAs: RegisterType,
  form: 'Uint8' | 'Int32' | 'Uint32' | 'Float32' | 'Float64',
  size: number,
): CType<number> {
  const [get, set] = [DataView.prototype[`get${form}`], DataView.prototype[`set${form}`]];
  return {
    spelling,
    size,
    align: size,
    passedAs,
    read: (view, at) => get.call(view, at, true),
    write: (view, at, value: number) => set.call(view, at, value, true),
  };
}

function wide<Value>(
  spelling: string,
  decode: (bits: bigint) => Value,
  encode: (value: Value) => bigint,
): CType<Value> {
  return {
    spelling,
    size: 8,
    align: 8,
    passedAs: 'pointer',
    read: (view, at) => decode(view.getBigUint64(at, true)),
    write: (view, at, value: Value) => view.setBigUint64(at, encode(value), true),
  };
}

export const CHAR = numeric('char', 'int', 'Uint8', 1);
export const INT = numeric('int', 'int', 'Int32', 4);
export const UNSIGNED = numeric('unsigned', 'unsigned', 'Uint32', 4);
export const FLOAT = numeric('float', 'float', 'Float32', 4);
export const DOUBLE = numeric('double', 'double', 'Float64', 8);
export const SIZE = wide<number>('size_t', Number, BigInt);
export const LONG_LONG = wide<number>('long long', (bits) => Number(BigInt.asIntN(64, bits)), BigInt);
export const UINT64 = wide<bigint>('unsigned long long', BigInt, BigInt);

/** A pointer whose target the API does not read as one value. */
export const address = (spelling: string): CType<bigint> => wide<bigint>(spelling, BigInt, BigInt);
export const ADDRESS = address('void *');
export const CONST_ADDRESS = address('const void *');

export class Pointer<Value> {
  constructor(
    readonly type: CType<Value>,
    readonly address: bigint,
  ) {}

  get isNull(): boolean {
    return this.address === 0n;
  }

  at(index: number): Pointer<Value> {
    return new Pointer(this.type, this.address + BigInt(index * this.type.size));
  }
}

export function pointerTo<Value>(type: CType<Value>, qualifier: '' | 'const ' = ''): CType<Pointer<Value>> {
  const decode = (bits: bigint): Pointer<Value> => new Pointer(type, bits);
  return { ...wide(qualifier + declaration(type, '*'), decode, (pointer) => pointer.address), parts: [type] };
}

export const constPointerTo = <Value>(type: CType<Value>): CType<Pointer<Value>> => pointerTo(type, 'const ');

export const withDefault = <Value>(type: CType<Value>, defaultValue: string): CType<Value> => ({
  ...type,
  defaultValue,
});

/** Another name for a type. */
export function alias<Value>(name: string, type: CType<Value>): CType<Value> {
  return { ...type, spelling: name, parts: [type], definition: `typedef ${declaration(type, name)};` };
}

/** A pointer to a struct that is never defined. */
export const handle = (name: string, tag: string): CType<bigint> => alias(name, address(`struct ${tag} *`));

export function functionPointer(name: string, parameters: Fields): CType<bigint> {
  const list = Object.entries(parameters).map(([parameter, type]) => declaration(type, parameter));
  return {
    ...address(name),
    parts: Object.values(parameters),
    definition: `typedef void (*${name})(${list.join(', ')});`,
  };
}

export interface Enumeration<Name extends string> extends CType<Name | undefined> {
  readonly numbers: Readonly<Record<Name, number>>;
}

/** An enumerator stands for itself by name. A number that is none of them reads as `undefined`. */
export function enumeration<const Name extends string>(
  name: string,
  enumerators: Readonly<Record<Name, number>> | readonly Name[],
  tag = name,
): Enumeration<Name> {
  const entries = (
    Array.isArray(enumerators) ? enumerators.map((enumerator, i) => [enumerator, i]) : Object.entries(enumerators)
  ) as [Name, number][];
  const numbers = Object.fromEntries(entries) as Record<Name, number>;
  // Of two names for a number, the first is the one that is read.
  const names = new Map(entries.toReversed().map(([enumerator, number]) => [number, enumerator]));
  const lines = entries.map(([enumerator, number]) => `  ${enumerator} = ${number},\n`);
  return {
    ...INT,
    spelling: name,
    numbers,
    definition: `typedef enum ${tag} {\n${lines.join('')}} ${name};`,
    read: (view, at) => names.get(INT.read(view, at)),
    write: (view, at, value: Name) => INT.write(view, at, numbers[value]),
  };
}

export function arrayOf<Value>(type: CType<Value>, length: number): CType<Value[]> {
  return {
    spelling: type.spelling,
    suffix: `[${length}]`,
    size: length * type.size,
    align: type.align,
    parts: [type],
    read: (view, at) => Array.from({ length }, (_, i) => type.read(view, at + i * type.size)),
    write(view, at, values: readonly Value[]) {
      for (const [i, value] of values.slice(0, length).entries()) type.write(view, at + i * type.size, value);
    },
  };
}

function aggregate<Types extends Fields>(
  keyword: 'struct' | 'union',
  name: string | undefined,
  types: Types,
): CType<ValuesOf<Types>> {
  let end = 0;
  const fields = Object.entries(types).map(([field, type]) => {
    const offset = keyword === 'union' ? 0 : alignUp(end, type.align);
    end = Math.max(end, offset + type.size);
    return { field, type, offset };
  });
  const align = Math.max(...fields.map(({ type }) => type.align));
  const body = `{\n${fields.map(({ field, type }) => `  ${declaration(type, field)};\n`).join('')}}`;
  return {
    spelling: name ?? `${keyword} ${body}`,
    definition: name && `typedef ${keyword} ${name} ${body} ${name};`,
    size: alignUp(end, align),
    align,
    parts: Object.values(types),
    read(view, at) {
      const value: Record<string, unknown> = {};
      for (const { field, type, offset } of fields) value[field] = type.read(view, at + offset);
      return value as ValuesOf<Types>;
    },
    write(view, at, value: Record<string, unknown>) {
      for (const { field, type, offset } of fields) {
        if (value[field] !== undefined) type.write(view, at + offset, value[field]);
      }
    },
  };
}

/** Without a name, it is spelled out where it is used. */
export const struct = <Types extends Fields>(name: string | undefined, fields: Types): CType<ValuesOf<Types>> =>
  aggregate('struct', name, fields);

/** It reads as all of its members at once. */
export const union = <Types extends Fields>(name: string | undefined, members: Types): CType<ValuesOf<Types>> =>
  aggregate('union', name, members);

export function encodeValue<Value>(type: CType<Value>, value: Stored<Value>): Uint8Array {
  const bytes = new Uint8Array(type.size);
  type.write(new DataView(bytes.buffer), 0, value);
  return bytes;
}

export function decodeValue<Value>(type: CType<Value>, bytes: Uint8Array): Value {
  return type.read(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0);
}
