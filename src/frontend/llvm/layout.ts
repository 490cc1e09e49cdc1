import { addressWidth, type Space } from '../../isa/instructions.ts';
import { immediate, type Operand, type Width } from '../../isa/operands.ts';
import { SCALAR_TYPES } from '../../isa/program.ts';
import { alignUp } from '../../support/align.ts';
import { isScalar, type LlvmScalarType, memberType, type Type } from './syntax/tree.ts';
import { malformed, unsupported } from './unsupported.ts';

/** Both targets number their address spaces alike. 101 holds NVPTX's parameters. */
const ADDRESS_SPACES = new Map<number, Space>([
  [0, 'generic'],
  [1, 'global'],
  [3, 'shared'],
  [4, 'constant'],
  [5, 'private'],
  // A cluster's shared memory.
  [7, 'shared'],
  [101, 'constant'],
]);
const MAX_LEAVES = 8192;

/**
 * An integer, a float or a pointer in registers: one, or 64-bit limbs from the lowest up. The bits above its type's
 * are always zero.
 */
export type Scalar = readonly Operand[];

export interface Leaf {
  readonly type: LlvmScalarType;
  readonly offset: number;
}

const powerOfTwoAbove = (size: number): number => 2 ** Math.ceil(Math.log2(Math.max(size, 1)));

export function spaceOf(type: Type): Space {
  if (type.kind !== 'pointer') return malformed('expected a pointer');
  return ADDRESS_SPACES.get(type.addressSpace) ?? unsupported(`address space ${type.addressSpace}`);
}

export function elementOf(type: Type): LlvmScalarType {
  if (type.kind === 'vector') return type.element;
  return isScalar(type) ? type : malformed('expected a scalar or a vector');
}

/** How many bits a scalar, or each element of a vector, has in registers. */
export function bitsOf(type: Type): number {
  const element = elementOf(type);
  return element.kind === 'pointer' ? addressWidth(spaceOf(element)) : element.bits;
}

/** The ISA's name for a type, if it has one. */
export function scalarName(type: Type): (typeof SCALAR_TYPES)[number] | undefined {
  const name = type.kind === 'integer' ? `i${Math.max(type.bits, 8)}` : type.kind === 'float' ? `f${type.bits}` : '';
  return SCALAR_TYPES.find((known) => known === name);
}

export function limbWidths(bits: number): Width[] {
  return bits <= 32 ? [32] : new Array<Width>(Math.ceil(bits / 64)).fill(64);
}

export function constantScalar(bits: number, value: bigint | number): Scalar {
  const unsigned = BigInt.asUintN(bits, BigInt(value));
  return limbWidths(bits).map((width, i) => immediate(width, unsigned >> BigInt(64 * i)));
}

/** The scalars that a value of the type is made of, in order. */
export function scalarsOf(type: Type): LlvmScalarType[] {
  if (isScalar(type)) return [type];
  if (type.kind === 'void') return [];
  if (type.kind === 'struct') return type.fields.flatMap(scalarsOf);
  const element = scalarsOf(type.element);
  if (type.length * Math.max(element.length, 1) > MAX_LEAVES) unsupported(`a value of over ${MAX_LEAVES} scalars`);
  return Array.from({ length: type.length }, () => element).flat();
}

export function registerWidths(type: Type): Width[] {
  return scalarsOf(type).flatMap((scalar) => limbWidths(bitsOf(scalar)));
}

/** Sizes, alignments and offsets in memory, as a module's `target datalayout` gives them. */
export class Layout {
  /** The numbers after each key, such as `i64` or `p3`, in bits. */
  private readonly specifications = new Map<string, number[]>();
  private readonly structs = new WeakMap<Type, { offsets: number[]; size: number; align: number }>();

  constructor(dataLayout: string) {
    for (const specification of dataLayout.split('-')) {
      const [key, ...numbers] = specification.split(':');
      if (numbers.every((text) => /^[1-9]\d{0,3}$/.test(text))) this.specifications.set(key, numbers.map(Number));
    }
  }

  /** How many bytes a load or a store touches. */
  storeSize(type: Type): number {
    if (isScalar(type)) return Math.ceil(this.bitsInMemory(type) / 8);
    if (type.kind === 'vector') return Math.ceil((type.length * this.bitsInMemory(type.element)) / 8);
    if (type.kind === 'array') return type.length * this.size(type.element);
    return type.kind === 'struct' ? this.struct(type).size : 0;
  }

  /** The distance between elements of an array. */
  size(type: Type): number {
    return alignUp(this.storeSize(type), this.align(type));
  }

  align(type: Type): number {
    if (type.kind === 'array') return this.align(type.element);
    if (type.kind === 'struct') return this.struct(type).align;
    const size = this.storeSize(type);
    if (type.kind === 'integer' && type.bits > 64) return (this.specifications.get('i128')?.[0] ?? 64) / 8;
    const specified = type.kind === 'vector' ? this.specifications.get(`v${8 * size}`) : undefined;
    return powerOfTwoAbove(specified ? specified[0] / 8 : size);
  }

  offset(type: Type, index: number): number {
    const member = memberType(type, index) ?? malformed(`this type has no member ${index}`);
    if (type.kind === 'struct') return this.struct(type).offsets[index];
    return index * (type.kind === 'vector' ? this.storeSize(member) : this.size(member));
  }

  leaves(type: Type, offset = 0): Leaf[] {
    if (isScalar(type)) return [{ type, offset }];
    if (type.kind === 'void' || scalarsOf(type).length === 0) return [];
    if (type.kind === 'vector' && bitsOf(type) % 8 !== 0) unsupported('a vector of bits inside an aggregate');
    const members = type.kind === 'struct' ? type.fields : new Array<Type>(type.length).fill(type.element);
    return members.flatMap((member, i) => this.leaves(member, offset + this.offset(type, i)));
  }

  private bitsInMemory(type: LlvmScalarType): number {
    if (type.kind !== 'pointer') return type.bits;
    return this.specifications.get(`p${type.addressSpace || ''}`)?.[0] ?? 64;
  }

  private struct(type: Type & { kind: 'struct' }): { offsets: number[]; size: number; align: number } {
    const known = this.structs.get(type);
    if (known) return known;
    const struct = { offsets: [] as number[], size: 0, align: 1 };
    for (const field of type.fields) {
      const align = type.packed ? 1 : this.align(field);
      const offset = alignUp(struct.size, align);
      struct.offsets.push(offset);
      struct.size = offset + this.size(field);
      struct.align = Math.max(struct.align, align);
    }
    struct.size = alignUp(struct.size, struct.align);
    this.structs.set(type, struct);
    return struct;
  }
}
