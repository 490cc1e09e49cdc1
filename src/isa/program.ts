import type { SourceLocation } from '../support/source.ts';
import type { BodyInstruction, Space, Terminator } from './instructions.ts';
import type { Register, Width } from './operands.ts';

export const LINKAGES = ['external', 'weak', 'internal'] as const;
/** A weak definition gives way to another of its name. An internal one is seen only by its own module. */
export type Linkage = (typeof LINKAGES)[number];

export interface BasicBlock {
  readonly instructions: readonly BodyInstruction[];
  readonly terminator: Terminator;
}

/** A variable in private memory. Each lane has its own in each call. */
export interface Local {
  readonly name: string;
  readonly size: number;
  readonly align: number;
}

export const SCALAR_TYPES = ['i8', 'i16', 'i32', 'i64', 'f16', 'f32', 'f64'] as const;
export type ScalarType = (typeof SCALAR_TYPES)[number];

export const PARAMETER_TYPES = [...SCALAR_TYPES, 'pointer', 'aggregate'] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/**
 * How a launch passes one argument. A scalar or a pointer arrives in its register, zero-extended.
 * An aggregate's register holds its address in constant memory.
 */
export interface KernelParameter {
  readonly name: string;
  readonly type: ParameterType;
  /** Size and alignment in the packed arguments. */
  readonly size: number;
  readonly align: number;
  /** Where a pointer points. One to shared memory is OpenCL's local argument, and has a 32-bit register. */
  readonly space?: Space;
  /** The type as the source spells it, such as `const float *`. */
  readonly sourceType?: string;
}

export interface Kernel {
  /** One for each of the function's parameters. */
  readonly parameters: readonly KernelParameter[];
  /** The largest block that it was compiled for, from `__launch_bounds__`. */
  readonly maxThreads?: number;
  /** How many of its blocks must fit on one multiprocessor, which bounds its registers. From `__launch_bounds__`. */
  readonly minBlocks?: number;
  /** For each thread, from `__maxnreg__`. */
  readonly maxRegisters?: number;
  /** The blocks in each of its clusters, along x, y and z, from `__cluster_dims__`. */
  readonly cluster?: readonly [number, number, number];
}

export interface DeviceFunction {
  readonly name: string;
  /** The name in the source, where it differs: demangled and without parameters. */
  readonly sourceName?: string;
  readonly linkage: Linkage;
  readonly kernel?: Kernel;
  readonly parameters: readonly Register[];
  readonly results: readonly Width[];
  readonly registerCount: number;
  /** The source's names for registers, by id. */
  readonly registerNames: ReadonlyMap<number, string>;
  readonly locals: readonly Local[];
  /** Block 0 is the entry. Where control flow allows either order, earlier blocks run first. */
  readonly blocks: readonly BasicBlock[];
  readonly location: SourceLocation;
}

/** An address inside a variable's initial value. It is generic unless its size is 4. */
export interface Relocation {
  readonly offset: number;
  readonly size: 4 | 8;
  readonly symbol: string;
  readonly addend: number;
}

export interface Variable {
  readonly name: string;
  readonly sourceName?: string;
  readonly linkage: Linkage;
  readonly space: 'global' | 'shared' | 'constant';
  readonly size: number;
  readonly align: number;
  /** The type of the variable, or of its array's elements, where that is one scalar type. Scenarios write values by it. */
  readonly element?: ScalarType;
  /** Its integers are unsigned in the source. Only reports care. */
  readonly unsigned?: boolean;
  /** All dynamic variables name the launch's dynamic shared memory, and have no size of their own. */
  readonly dynamic?: boolean;
  /** A device variable that host code may use too. */
  readonly managed?: boolean;
  /** The host's stand-in for the device variable that its one relocation names. It has an address and no contents. */
  readonly shadow?: boolean;
  /** Shared memory that may be read before it is written, because its users rely on no bit that they have not set. */
  readonly scratch?: boolean;
  /** The leading bytes; the rest are zero. Shared memory has no initial value. */
  readonly data?: Uint8Array;
  readonly relocations?: readonly Relocation[];
  readonly location: SourceLocation;
}

/** A module, or several linked. A symbol that is used and not defined is left for the linker. */
export interface Program {
  readonly functions: readonly DeviceFunction[];
  readonly variables: readonly Variable[];
  /** Of a module that came compiled, and so may be for another target than the device's. Linking drops it. */
  readonly target?: 'nvptx64' | 'amdgcn';
}

/** Starts the name of each symbol of host code, which shares one program with the device's. */
export const HOST_PREFIX = 'host.';

/** Starts the name of each variable that pairs a host variable's address with that of its copy on the device. */
export const MAPPED_GLOBAL_SYMBOL = `${HOST_PREFIX}lanewise.mapped`;
/** A program has this variable if it requires OpenMP's unified shared memory. */
export const UNIFIED_MEMORY_SYMBOL = `${HOST_PREFIX}lanewise.unified`;

export const isHostSymbol = ({ name }: { readonly name: string }): boolean => name.startsWith(HOST_PREFIX);

/** Bytes in each element of a variable that is an array of scalars. */
export function elementSizeOf({ element, size }: Variable): number | undefined {
  const bytes = element && Number(element.slice(1)) / 8;
  return bytes === size ? undefined : bytes;
}

export function displayName(symbol: DeviceFunction | Variable): string {
  const name = symbol.sourceName ?? symbol.name;
  // The template arguments of one of CUB's or Thrust's kernels fill many lines, and say nothing to its user.
  return symbol.location.library ? name.replace(/^(cub|thrust)::(?:\w+::)*(\w+)<.*/, '$1::$2') : name;
}

export function instructionsOf(block: BasicBlock): (BodyInstruction | Terminator)[] {
  return [...block.instructions, block.terminator];
}
