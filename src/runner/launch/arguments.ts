import type { KernelParameter } from '../../isa/program.ts';
import { TENSOR_MAP_ALIGN, TENSOR_MAP_FIELDS } from '../../isa/tensor-map.ts';
import type { InitialRegion } from '../../scenario/data/contents.ts';
import {
  ELEMENT_TYPES,
  ELEMENTS,
  type ElementType,
  encode,
  isFloat,
  type Numeric,
} from '../../scenario/data/elements.ts';
import { parseNumeric } from '../../scenario/format/fields.ts';
import type { Place } from '../../scenario/format/place.ts';
import type { ArgumentMapping, ArgumentSpec, TensorMapSpec } from '../../scenario/format/schema.ts';
import { alignUp } from '../../support/align.ts';
import { suggest } from '../../support/suggest.ts';
import { tensorMapBytes } from './tensor-map.ts';

export const POINTER_SIZE = 8;

/** A device address inside an argument. It is known only once the buffers are allocated. */
export interface Pointer {
  /** Where it lies in the argument's bytes. */
  readonly at: number;
  readonly buffer: InitialRegion;
  readonly byteOffset: number;
}

/** A value on the host, as the caller of a launch holds it. It need not suit the kernel. */
export interface Argument {
  readonly type: ElementType | 'pointer' | 'aggregate' | 'local';
  readonly bytes: Uint8Array;
  readonly align: number;
  readonly pointers: readonly Pointer[];
  /** What a correct caller declares: the size of the value, or of the local memory to allocate. */
  readonly size: number;
}

export type Buffers = ReadonlyMap<string, InitialRegion>;

const KINDS = ['buffer', 'struct', 'local', 'tensorMap', ...ELEMENT_TYPES] as const;
const NULL: Argument = {
  type: 'pointer',
  bytes: new Uint8Array(POINTER_SIZE),
  align: POINTER_SIZE,
  pointers: [],
  size: POINTER_SIZE,
};

export const isLocal = (parameter: KernelParameter): boolean => parameter.space === 'shared';

/** `parameter` gives a bare number its type. A struct's members have none. */
export function argumentOf(
  spec: ArgumentSpec,
  parameter: KernelParameter | undefined,
  buffers: Buffers,
  place: Place,
): Argument {
  if (spec === null) return NULL;
  if (typeof spec === 'object') return fromMapping(spec, parameter, buffers, place);
  if (typeof spec === 'boolean')
    return parameter ? fromNumber(Number(spec), parameter, place) : typed('u8', [Number(spec)], place);
  if (typeof spec !== 'string') return fromNumber(spec, parameter, place);
  const number = buffers.has(spec) ? undefined : parseNumeric(spec);
  return number === undefined ? pointerTo(spec, 0, buffers, place) : fromNumber(number, parameter, place);
}

function fromNumber(value: Numeric, parameter: KernelParameter | undefined, place: Place): Argument {
  if (!parameter)
    throw place.error(`${value} needs a type here`, `Write it as { i32: ${value} } or { f32: ${value} }, say.`);
  const { name, type } = parameter;
  if (type === 'aggregate') {
    throw place.error(
      `${name} is a struct or vector, not a number`,
      'Write { struct: [{ i32: 1 }, ...] } or { f32: [1, 2, ...] }.',
    );
  }
  if (isLocal(parameter))
    throw place.error(`${name} points to local memory`, `Write { local: ${value} } for that many bytes.`);
  if (type === 'pointer') {
    if (value === 0) return NULL;
    throw place.error(
      `${name} is a pointer, not a number`,
      'Pass a buffer or null. Are the arguments in the right order?',
    );
  }
  if (!isFloat(type) && typeof value === 'number' && !Number.isInteger(value)) {
    throw place.error(`${name} is an integer, and ${value} is not`, `To pass a float's bits, write { f32: ${value} }.`);
  }
  return typed(type, [value], place);
}

function fromMapping(
  spec: ArgumentMapping,
  parameter: KernelParameter | undefined,
  buffers: Buffers,
  place: Place,
): Argument {
  const [kind, extra] = KINDS.filter((key) => spec[key] !== undefined);
  if (!kind || extra)
    throw place.error('an argument has one of `buffer`, `struct`, `local`, `tensorMap` or a type such as `i32`');
  if (spec.offset !== undefined && kind !== 'buffer') throw place.at('offset').error('`offset` goes with `buffer`');
  if (spec.align !== undefined && kind !== 'struct') throw place.at('align').error('`align` goes with `struct`');
  const { buffer = '', offset = 0, struct = [], align = 1, local = 0 } = spec;
  if (kind === 'buffer') return pointerTo(buffer, offset, buffers, place.at(kind));
  if (kind === 'local') return { type: 'local', bytes: new Uint8Array(0), align: 1, pointers: [], size: local };
  if (kind === 'tensorMap') return tensorMapOf(spec.tensorMap as TensorMapSpec, buffers, place.at(kind));
  if (kind !== 'struct') return typed(kind, spec[kind] ?? [], place.at(kind));

  const members = struct.map((member, index) => argumentOf(member, undefined, buffers, place.at(kind, index)));
  if (members.some(({ type }) => type === 'local')) throw place.error('a struct cannot hold local memory');
  return structOf(members, Math.max(align, parameter?.type === 'aggregate' ? parameter.align : 1));
}

function typed(type: ElementType, values: readonly Numeric[], place: Place): Argument {
  const bytes = encode(type, values, place);
  return {
    type: values.length === 1 ? type : 'aggregate',
    bytes,
    align: ELEMENTS[type].size,
    pointers: [],
    size: bytes.length,
  };
}

function pointerTo(name: string, offset: number, buffers: Buffers, place: Place): Argument {
  const buffer = buffers.get(name);
  if (!buffer) throw place.error(`unknown buffer "${name}"; ${suggest(name, [...buffers.keys()])}`);
  return { ...NULL, pointers: [{ at: 0, buffer, byteOffset: offset * ELEMENTS[buffer.type].size }] };
}

function tensorMapOf(spec: TensorMapSpec, buffers: Buffers, place: Place): Argument {
  const [pointer] = pointerTo(spec.buffer, spec.offset, buffers, place.at('buffer')).pointers;
  const bytes = tensorMapBytes(spec, pointer, place);
  const pointers = [{ ...pointer, at: TENSOR_MAP_FIELDS.global_address.offset }];
  return { type: 'aggregate', bytes, align: TENSOR_MAP_ALIGN, pointers, size: bytes.length };
}

/** Lays members out as C does. */
function structOf(members: readonly Argument[], leastAlign: number): Argument {
  let end = 0;
  const placed = members.map((member) => {
    const offset = alignUp(end, member.align);
    end = offset + member.size;
    return { member, offset };
  });
  const align = members.reduce((widest, member) => Math.max(widest, member.align), leastAlign);
  const bytes = new Uint8Array(alignUp(end, align));
  for (const { member, offset } of placed) bytes.set(member.bytes, offset);
  const pointers = placed.flatMap(({ member, offset }) =>
    member.pointers.map((pointer) => ({ ...pointer, at: offset + pointer.at })),
  );
  return { type: 'aggregate', bytes, align, pointers, size: bytes.length };
}
