import { type AccessSize, type Addressed, type Atomicity, addressWidth } from '../../isa/instructions.ts';
import { immediate, int64, type Operand } from '../../isa/operands.ts';
import { asNumberType, cast, convert, fromZeroExtended, toNumber } from './convert.ts';
import { binary } from './operators.ts';
import type { LoweringContext } from './scope.ts';
import {
  type DeviceScalarType,
  type DeviceType,
  I32,
  I64,
  isInteger,
  isScalarType,
  layoutOf,
  type PointerType,
  pointerTo,
  registerWidth,
  showType,
} from './types.ts';
import {
  type Binding,
  constantOf,
  type DeviceValue,
  describe,
  literal,
  type MemoryPlace,
  type Reference,
  type ScalarValue,
  scalar,
  UNDEFINED,
} from './values.ts';

export interface AccessOptions {
  readonly volatile?: boolean;
  readonly atomic?: Atomicity;
}

/** What a name denotes at this point in the code. */
export function resolve(context: LoweringContext, binding: Binding): Reference {
  if (binding.kind === 'computed') return binding.compute(context);
  if (binding.kind !== 'type') return binding;
  throw context.code.error(`${showType(binding.type)} is a type, not a value`, 'Pass a type in angle brackets.');
}

export function inMemory({ code, symbols }: LoweringContext, reference: Reference): MemoryPlace | undefined {
  if (reference.kind !== 'static') return reference.kind === 'memory' ? reference : undefined;
  const { type, space } = reference;
  const name = symbols.variable(reference);
  const address = code.define(addressWidth(space), (dest) => ({ kind: 'symbol', dest, name }));
  return { kind: 'memory', type, space, address, offset: 0 };
}

function pointee({ type, operand }: ScalarValue<PointerType>): MemoryPlace {
  return { kind: 'memory', type: type.to, space: type.space, address: operand, offset: 0 };
}

/** The address of an array is that of its first element. */
export function addressOf(
  { code }: LoweringContext,
  { type, space, address, offset }: MemoryPlace,
): ScalarValue<PointerType> {
  const { width } = address;
  const operand = offset === 0 ? address : code.apply(`add.i${width}`, address, immediate(width, offset));
  return scalar(
    type.kind === 'array' ? { ...pointerTo(type.of, space), length: type.length } : pointerTo(type, space),
    operand,
  );
}

export function accessTo(
  { code }: LoweringContext,
  place: MemoryPlace,
): Addressed & { readonly type: DeviceScalarType } {
  const { type, space, address, offset } = place;
  if (isScalarType(type)) return { type, space, address, offset, size: asNumberType(type).size as AccessSize };
  throw code.error(`${showType(type)} is not a number or a pointer`, 'Name one field or element, or cast the pointer.');
}

export function load(context: LoweringContext, place: MemoryPlace, options?: AccessOptions): ScalarValue {
  const { code } = context;
  const { type, ...access } = accessTo(context, place);
  const dest = code.register(registerWidth(type));
  code.emit({ kind: 'load', dests: [dest], ...access, align: access.size, ...options });
  return fromZeroExtended(code, type, dest);
}

export function store(
  context: LoweringContext,
  place: MemoryPlace,
  value: DeviceValue,
  options?: AccessOptions,
): ScalarValue {
  const { type, ...access } = accessTo(context, place);
  const stored = convert(context, value, type);
  context.code.emit({ kind: 'store', values: [stored.operand], ...access, align: access.size, ...options });
  return stored;
}

/** A struct or an array is read as a reference to it, as in JavaScript. */
export function read(context: LoweringContext, reference: Reference): DeviceValue {
  if (reference.kind === 'register') return scalar(reference.type, reference.register);
  if (reference.kind !== 'memory' && reference.kind !== 'static') return reference;
  const place = inMemory(context, reference) as MemoryPlace;
  return place.type.kind === 'struct' || place.type.kind === 'array' ? addressOf(context, place) : load(context, place);
}

/** Returns the value as it was stored. */
export function write(context: LoweringContext, target: Reference, value: DeviceValue): DeviceValue {
  const { code } = context;
  if (target.kind === 'register') {
    const converted = convert(context, value, target.type);
    code.move(target.register, converted.operand);
    return converted;
  }
  const place = inMemory(context, target);
  if (!place) throw code.error('this cannot be assigned to', 'Only let variables, writable fields and memory can.');
  if (place.space === 'constant') throw code.error('constant memory cannot be written', 'Use a global variable.');
  if (isScalarType(place.type)) return store(context, place, value);
  writeAggregate(context, place, value);
  return value;
}

function writeAggregate(context: LoweringContext, place: MemoryPlace, value: DeviceValue): void {
  const { code } = context;
  const { type } = place;
  if (type.kind === 'struct' && value.kind === 'object') {
    for (const name of new Set([...value.fields.keys(), ...type.fields().map((field) => field.name)])) {
      write(context, member(context, place, name), read(context, member(context, value, name)));
    }
    return;
  }
  const { type: pointer, operand: address } = addressOf(context, place);
  const sourceSpace = value.kind === 'scalar' && value.type.kind === 'pointer' ? value.type.space : 'generic';
  const source = convert(context, value, pointerTo(pointer.to, sourceSpace)).operand;
  const length = int64(layoutOf(type, code.location).size);
  code.emit({ kind: 'copy', space: place.space, address, sourceSpace, source, length });
}

/** The struct or array that a reference is, or points to. */
function aggregate(context: LoweringContext, reference: Reference): MemoryPlace | DeviceValue {
  const place = inMemory(context, reference);
  return place && !isScalarType(place.type) ? place : read(context, place ?? reference);
}

function lengthOf(owner: MemoryPlace | DeviceValue): number | undefined {
  if (owner.kind === 'list') return owner.items.length;
  if (owner.kind === 'string') return new TextEncoder().encode(owner.text).length;
  return 'type' in owner && 'length' in owner.type ? owner.type.length : undefined;
}

export function member(context: LoweringContext, reference: Reference, name: string): Reference {
  const { code } = context;
  const isArray = reference.kind === 'static' && reference.type.kind === 'array';
  if (isArray && name === 'length') return literal(BigInt(reference.type.length));
  const owner = aggregate(context, reference);
  const missing = (what: string, names: readonly string[]): never => {
    throw code.error(`${what} has no field ${name}`, names.length > 0 ? `It has ${names.join(', ')}.` : undefined);
  };
  if (owner.kind === 'object') {
    return resolve(context, owner.fields.get(name) ?? missing('this object', [...owner.fields.keys()]));
  }
  const length = name === 'length' ? lengthOf(owner) : undefined;
  if (length !== undefined) return literal(BigInt(length));
  const place =
    owner.kind === 'scalar' && owner.type.kind === 'pointer' ? pointee(scalar(owner.type, owner.operand)) : owner;
  if (place.kind !== 'memory') return missing(describe(place), []);
  const fields = place.type.kind === 'struct' ? place.type.fields() : [];
  const { type } =
    fields.find((field) => field.name === name) ??
    missing(
      showType(place.type),
      fields.map((field) => field.name),
    );
  return { ...place, type, offset: place.offset + (layoutOf(place.type, code.location).offsets?.get(name) ?? 0) };
}

export function element(context: LoweringContext, reference: Reference, index: DeviceValue): Reference {
  const { code } = context;
  const owner = aggregate(context, reference);
  if (!isInteger(toNumber(context, index).type)) {
    throw code.error(`an index must be an integer, not ${describe(index)}`, 'Convert it with i32(…).');
  }
  if (owner.kind === 'list') {
    const position = constantOf(index);
    if (position !== undefined) return owner.items[Number(position)] ?? UNDEFINED;
    throw code.error('a list needs a constant index', 'Put it in memory, with constantArray or privateArray.');
  }
  if (owner.kind === 'memory' && owner.type.kind === 'array') return advance(context, owner, owner.type.of, index);
  if (owner.kind === 'scalar' && owner.type.kind === 'pointer') {
    return advance(context, pointee(scalar(owner.type, owner.operand)), owner.type.to, index);
  }
  const what = owner.kind === 'memory' ? showType(owner.type) : describe(owner);
  throw code.error(`${what} cannot be indexed`, 'Only pointers and arrays can.');
}

function advance(context: LoweringContext, base: MemoryPlace, type: DeviceType, index: DeviceValue): MemoryPlace {
  const { code } = context;
  const { size } = layoutOf(type, code.location);
  const offset = base.offset + Number(constantOf(index)) * size;
  if ((offset | 0) === offset) return { ...base, type, offset };
  const { width } = base.address;
  const count = cast(context, index, width === 32 ? I32 : I64);
  const bytes: Operand =
    size === 1 ? count.operand : toNumber(context, binary(context, '*', count, literal(BigInt(size)))).operand;
  return { ...base, type, address: code.apply(`add.i${width}`, base.address, bytes) };
}
