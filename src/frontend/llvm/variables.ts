import type { Relocation, Variable } from '../../isa/program.ts';
import type { SourceLocation } from '../../support/source.ts';
import { bitsOf, type Layout, scalarName } from './layout.ts';
import { type GlobalVariable, type Instruction, memberType, type Type, type Value, VOID } from './syntax/tree.ts';
import { linkageOf, type ModuleLowering, resolveAlias, variableSpace } from './unit.ts';
import { Unsupported, unsupported } from './unsupported.ts';

/** Where our header puts `__managed__` variables. */
const MANAGED_SECTION = '.lanewise.managed';
/** Where LLVM keeps its notes about symbols, which are no part of the program. */
const METADATA_SECTION = 'llvm.metadata';
const MAX_INITIALISED_BYTES = 2 ** 28;

/** A constant that is known once `symbol`, if there is one, has an address. */
interface Relocatable {
  readonly symbol?: string;
  readonly addend: bigint;
}

/** Undefined unless the module defines a variable of this name. */
export function variableNamed(unit: ModuleLowering, name: string): Variable | Unsupported | undefined {
  const variable = unit.module.variables.get(name);
  if (!variable || unit.variables.has(name) || variable.section === METADATA_SECTION) return unit.variables.get(name);
  try {
    unit.variables.set(name, lowerVariable(unit, variable));
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    unit.variables.set(name, new Unsupported(`${name}: ${error.message}`));
  }
  return unit.variables.get(name);
}

function lowerVariable(unit: ModuleLowering, variable: GlobalVariable): Variable | undefined {
  const { name, type, initializer } = variable;
  const space = variableSpace(variable);
  const size = unit.layout.size(type);
  const common = {
    name,
    sourceName: unit.debug.sourceName(variable),
    space,
    size,
    align: variable.align ?? unit.layout.align(type),
    element: elementName(type),
    ...(unit.debug.isUnsigned(variable) && { unsigned: true }),
    location: locationOf(unit, variable),
    ...(variable.section === MANAGED_SECTION && { managed: true }),
  };
  if (!initializer)
    return space === 'shared' && size === 0 ? { ...common, linkage: 'internal', dynamic: true } : undefined;
  if (initializer.kind === 'zero') return { ...common, linkage: linkageOf(variable) };
  if (space === 'shared') unsupported('an initial value in shared memory');
  if (size > MAX_INITIALISED_BYTES) unsupported(`an initial value of ${size} bytes`);
  const image = { data: new Uint8Array(size), relocations: [] };
  write(unit, image, initializer, 0);
  return { ...common, linkage: linkageOf(variable), ...image };
}

function elementName(type: Type): Variable['element'] {
  if ('element' in type) return elementName(type.element);
  // Clang splits an array that ends in zeros into a packed struct.
  const names = new Set(type.kind === 'struct' ? type.fields.map(elementName) : [scalarName(type)]);
  return names.size === 1 ? [...names][0] : undefined;
}

function write(
  unit: ModuleLowering,
  image: { data: Uint8Array; relocations: Relocation[] },
  value: Value,
  offset: number,
): void {
  if (value.kind === 'zero') return;
  const size = unit.layout.storeSize(value.type);
  if (value.kind === 'string') {
    image.data.set(value.bytes.subarray(0, size), offset);
  } else if (value.kind === 'aggregate') {
    if (value.type.kind === 'vector' && bitsOf(value.type) % 8 !== 0) unsupported('a constant vector of bits');
    for (const [i, member] of value.members.entries())
      write(unit, image, member, offset + unit.layout.offset(value.type, i));
  } else {
    const { symbol, addend } = evaluate(unit, value);
    if (symbol === undefined) {
      for (let i = 0; i < size; i++) image.data[offset + i] = Number(BigInt.asUintN(8, addend >> BigInt(8 * i)));
      return;
    }
    // A shared pointer is 32 bits wide even where the data layout gives it 8 bytes.
    const bits = bitsOf(value.type);
    if (bits !== 64 && (bits !== 32 || value.type.kind !== 'pointer')) unsupported('part of an address as a constant');
    image.relocations.push({ offset, size: bits === 32 ? 4 : 8, symbol, addend: Number(BigInt.asIntN(64, addend)) });
  }
}

function evaluate(unit: ModuleLowering, written: Value): Relocatable {
  const value = resolveAlias(unit.module, written);
  if (value.kind === 'zero') return { addend: 0n };
  if (value.kind === 'bits') return { addend: value.bits };
  if (value.kind === 'global') return { symbol: value.name, addend: 0n };
  if (value.kind !== 'expression') return unsupported('this kind of constant');
  const { opcode, operands } = value.instruction;
  const [first, second] = operands.map((operand) => evaluate(unit, operand));
  if (/cast$|^ptrto|^inttoptr$|^trunc$/.test(opcode)) return first;
  if (opcode === 'getelementptr')
    return { ...first, addend: first.addend + offsetsOf(unit.layout, value.instruction).offset };
  if (opcode === 'add' && !(first.symbol && second.symbol)) {
    return { symbol: first.symbol ?? second.symbol, addend: first.addend + second.addend };
  }
  if (opcode === 'sub' && (!second.symbol || second.symbol === first.symbol)) {
    return { symbol: second.symbol ? undefined : first.symbol, addend: first.addend - second.addend };
  }
  return unsupported(`this constant \`${opcode}\``);
}

export interface ElementOffsets {
  readonly offset: bigint;
  readonly scaled: readonly { readonly index: Value; readonly stride: number }[];
}

/** Splits what a `getelementptr` adds into a constant and indices that are known only when it runs. */
export function offsetsOf(layout: Layout, { elementType = VOID, operands }: Instruction): ElementOffsets {
  let type: Type = { kind: 'array', length: 0, element: elementType };
  let offset = 0n;
  const scaled: { index: Value; stride: number }[] = [];
  for (const index of operands.slice(1)) {
    const field: Value = type.kind === 'struct' && index.kind === 'aggregate' ? index.members[0] : index;
    const constant: bigint = field.kind === 'bits' ? BigInt.asIntN(bitsOf(field.type), field.bits) : 0n;
    if (type.kind === 'struct') offset += BigInt(layout.offset(type, Number(constant)));
    else if (index.kind === 'bits' || index.kind === 'zero') offset += constant * BigInt(layout.offset(type, 1));
    else scaled.push({ index, stride: layout.offset(type, 1) });
    type = memberType(type, Number(constant)) ?? VOID;
  }
  return { offset, scaled };
}

const STATIC_GUARD = /^(host\.)?_ZGV/;

/** The guard of a static local has no debug information. It is the program's all the same, and orders its threads. */
function locationOf(unit: ModuleLowering, variable: GlobalVariable): SourceLocation {
  const location = unit.debug.definition(variable);
  return STATIC_GUARD.test(variable.name) ? { ...location, library: false } : location;
}
