import {
  type AccessSize,
  type Addressed,
  type Atomicity,
  addressWidth,
  type Space,
} from '../../../isa/instructions.ts';
import { immediate, int64, type Operand } from '../../../isa/operands.ts';
import { bitsOf, elementOf, limbWidths, type Scalar, scalarsOf, spaceOf } from '../layout.ts';
import { type Instruction, integerType, isHostModule, type Type, VOID } from '../syntax/tree.ts';
import { unsupported } from '../unsupported.ts';
import { offsetsOf } from '../variables.ts';
import { regroup } from './casts.ts';
import type { Address, FunctionLowering, Lowered } from './context.ts';
import { constantOf } from './emitter.ts';
import { Integers } from './integers.ts';

const MAX_VECTOR_ELEMENTS = 16;
/**
 * No access needs more alignment than the widest that the hardware has. Up to there a narrow one keeps what it declares,
 * since back ends merge it with its neighbours, as in a `float4`.
 */
const MAX_ACCESS_BYTES = 16;
const SIZES = [8, 4, 2, 1] as const;

export interface AccessAttributes {
  readonly align?: number;
  readonly volatile?: boolean;
  readonly atomic?: Atomicity;
}

/** The part of a scalar that one element of an access carries. */
interface Piece {
  readonly offset: number;
  readonly size: AccessSize;
  readonly scalar: number;
  readonly bit: number;
}

export const displaced = (address: Address, bytes: number): Address => ({ ...address, offset: address.offset + bytes });

export function addressed(context: FunctionLowering, address: Address, size: number): Addressed {
  const exact = SIZES.find((candidate) => candidate === size) ?? unsupported(`an atomic access of ${size} bytes`);
  return { space: address.space, address: context.base(address), offset: address.offset, size: exact };
}

/** Sequences of equal neighbouring pieces, each of which is one access. */
function accessesOf(context: FunctionLowering, type: Type): Piece[][] {
  const { layout } = context.unit;
  const accesses: Piece[][] = [];
  layout.leaves(type).forEach((leaf, scalar) => {
    const total = layout.storeSize(leaf.type);
    for (let done = 0; done < total; ) {
      const size = SIZES.find((candidate) => candidate <= total - done) ?? 1;
      const piece = { offset: leaf.offset + done, size, scalar, bit: 8 * done };
      const pieces = accesses.at(-1) ?? [];
      const adjoins = pieces[0]?.size === size && pieces[0].offset + pieces.length * size === piece.offset;
      if (adjoins && pieces.length < MAX_VECTOR_ELEMENTS) pieces.push(piece);
      else accesses.push([piece]);
      done += size;
    }
  });
  return accesses;
}

function transfer(
  context: FunctionLowering,
  address: Address,
  type: Type,
  { offset, size }: Piece,
  options: AccessAttributes,
): Addressed & AccessAttributes & { align: number } {
  const whole = Math.min(options.align ?? context.unit.layout.align(type), MAX_ACCESS_BYTES);
  const align = offset === 0 ? whole : Math.min(whole, offset & -offset);
  if (options.atomic && context.unit.layout.storeSize(type) > 8) unsupported('an atomic access of more than 8 bytes');
  const { volatile, atomic } = options;
  // The analyses take private memory to be one thread's. A host thread's atomic local is a flag that others set. A volatile
  // one is more often a delay loop's counter.
  const isFlag = atomic && address.space === 'private' && isHostModule(context.unit.module);
  const place: Address = isFlag
    ? { space: 'generic', base: context.materialise(address, 'generic'), offset: 0 }
    : address;
  return {
    ...addressed(context, displaced(place, offset), size),
    align,
    ...(volatile && { volatile }),
    ...(atomic && { atomic }),
  };
}

/** The integer that a vector of less than whole bytes is packed into. */
function packedAs(type: Type): Type | undefined {
  return type.kind === 'vector' && bitsOf(type) % 8 !== 0 ? integerType(type.length * bitsOf(type)) : undefined;
}

export function load(
  context: FunctionLowering,
  address: Address,
  type: Type,
  options: AccessAttributes = {},
): readonly Scalar[] {
  const { code, unit } = context;
  const packed = packedAs(type);
  if (packed) return regroup(code, load(context, address, packed, options), bitsOf(packed), bitsOf(type));
  const { base } = address;
  if (base.kind === 'packet') {
    const field = (offset: number, scalar: Type): Scalar => [
      base.read(address.offset + offset, unit.layout.storeSize(scalar), base.shift),
    ];
    return unit.layout.leaves(type).map((leaf) => field(leaf.offset, leaf.type));
  }
  const integers = scalarsOf(type).map((scalar) => new Integers(code, bitsOf(scalar)));
  const scalars = integers.map((integer) => integer.constant(0));
  for (const pieces of accessesOf(context, type)) {
    const dests = pieces.map(({ size }) => code.register(limbWidths(8 * size)[0]));
    code.emit({ kind: 'load', ...transfer(context, address, type, pieces[0], options), dests });
    pieces.forEach(({ size, scalar, bit }, i) => {
      const integer = integers[scalar];
      const part = new Integers(code, 8 * size).resize([dests[i]], integer.bits);
      scalars[scalar] =
        bit === 0 ? part : integer.apply('or', scalars[scalar], integer.apply('shl', part, integer.constant(bit)));
    });
  }
  return scalars;
}

export function store(
  context: FunctionLowering,
  address: Address,
  type: Type,
  scalars: readonly Scalar[],
  options: AccessAttributes = {},
): void {
  const { code } = context;
  const packed = packedAs(type);
  if (packed) {
    store(context, address, packed, regroup(code, scalars, bitsOf(type), bitsOf(packed)), options);
    return;
  }
  const integers = scalarsOf(type).map((scalar) => new Integers(code, bitsOf(scalar)));
  for (const pieces of accessesOf(context, type)) {
    const values = pieces.map(({ size, scalar, bit }) => {
      const integer = integers[scalar];
      return integer.resize(integer.apply('lshr', scalars[scalar], integer.constant(bit)), 8 * size)[0];
    });
    code.emit({ kind: 'store', ...transfer(context, address, type, pieces[0], options), values });
  }
}

export function copy(context: FunctionLowering, target: Address, source: Address, length: Operand): void {
  context.code.emit({
    kind: 'copy',
    space: target.space,
    address: context.materialise(target),
    sourceSpace: source.space,
    source: context.materialise(source),
    length: context.code.resize(length, 64),
  });
}

/** A callee's own copy of what it is passed by value. */
export function privateCopy(
  context: FunctionLowering,
  name: string,
  source: Address,
  type: Type,
  align?: number,
): Address {
  const { layout } = context.unit;
  const local = context.newLocal(name, layout.size(type), align ?? layout.align(type));
  copy(context, local, source, int64(layout.size(type)));
  return local;
}

export function allocate(
  context: FunctionLowering,
  { result = '0', operands, elementType = VOID, align }: Instruction,
): Address {
  const { layout } = context.unit;
  const count = operands.length > 0 ? constantOf(context.operand(operands[0])) : 1n;
  if (count === undefined) unsupported('an array whose length is not a constant (dynamic `alloca`)');
  const name = context.sourceName(result) ?? 'a temporary';
  return context.newLocal(name, Number(count) * layout.size(elementType), align ?? layout.align(elementType));
}

export function elementPointer(context: FunctionLowering, instruction: Instruction): Lowered {
  const { code } = context;
  const { type, operands } = instruction;
  const { offset, scaled } = offsetsOf(context.unit.layout, instruction);
  const advance = (start: Operand, element: number): Operand =>
    scaled.reduce((sum, { index, stride }) => {
      const indices = context.scalars(index);
      const [steps] = new Integers(code, bitsOf(index.type)).resize(indices[element] ?? indices[0], sum.width, true);
      return code.apply(`add.i${sum.width}`, sum, code.apply(`mul.i${sum.width}`, steps, immediate(sum.width, stride)));
    }, start);
  const displace = (start: Operand, bytes: bigint): Operand =>
    code.apply(`add.i${start.width}`, start, immediate(start.width, bytes));
  if (type.kind === 'vector') {
    const starts = context.scalars(operands[0]);
    return scalarsOf(type).map((_, i) => [displace(advance((starts[i] ?? starts[0])[0], i), offset)]);
  }
  const address = context.address(operands[0]);
  const total = BigInt.asIntN(addressWidth(address.space), BigInt(address.offset) + offset);
  const moved = (start: Address['base']): Address['base'] =>
    start.kind === 'packet'
      ? { ...start, shift: advance(start.shift ?? int64(0), 0) }
      : advance(context.base(address), 0);
  const base = scaled.length > 0 ? moved(address.base) : address.base;
  if (BigInt.asIntN(31, total) === total) return { ...address, base, offset: Number(total) };
  return { ...address, base: displace(context.base({ ...address, base }), total), offset: 0 };
}

/** A cast to the generic space is put off, in the hope that only accesses will use it. */
export function castPointer(context: FunctionLowering, { operands, type }: Instruction): Address {
  const address = context.address(operands[0]);
  const space: Space = spaceOf(elementOf(type));
  if (space === 'generic' || space === address.space) return address;
  return { space, base: context.materialise(address, space), offset: 0 };
}
