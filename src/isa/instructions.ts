import type { SourceLocation } from '../support/source.ts';
import type { MatrixProduct, Regroup } from './matrix.ts';
import type { Opcode } from './opcodes.ts';
import { isRegister, type Operand, type Register, type Width } from './operands.ts';
import type { MbarrierInstruction, PipelineInstruction } from './pipeline.ts';

export const SPACES = ['generic', 'global', 'shared', 'private', 'constant'] as const;
export type Space = (typeof SPACES)[number];

/** Shared and private addresses are 32 bits wide; the others are 64. Null is 0 in all of them. */
export function addressWidth(space: Space): Width {
  return space === 'shared' || space === 'private' ? 32 : 64;
}

export const ORDERINGS = ['relaxed', 'acquire', 'release', 'acq_rel', 'seq_cst'] as const;
export type Ordering = (typeof ORDERINGS)[number];

/** Narrowest first. */
export const SCOPES = ['thread', 'warp', 'block', 'cluster', 'device', 'system'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Atomicity {
  readonly ordering: Ordering;
  readonly scope: Scope;
}

export const SPECIAL_REGISTERS = [
  ...['tid.x', 'tid.y', 'tid.z', 'ntid.x', 'ntid.y', 'ntid.z'],
  ...['ctaid.x', 'ctaid.y', 'ctaid.z', 'nctaid.x', 'nctaid.y', 'nctaid.z'],
  ...['laneid', 'warpid', 'warpsize', 'smid', 'nsmid', 'dynamicshared', 'workdim', 'cooperative', 'rank', 'nranks'],
  ...['ncluster.x', 'ncluster.y', 'ncluster.z', 'explicitcluster'],
] as const;
export type SpecialRegister = (typeof SPECIAL_REGISTERS)[number];

/** `inc` and `dec` wrap at their operand, as CUDA's do. `cas` takes the expected value, then the new one. */
export const ATOMIC_OPERATIONS = [
  ...['exchange', 'cas', 'add', 'sub', 'and', 'nand', 'or', 'xor', 'smin', 'smax', 'umin', 'umax', 'inc', 'dec'],
  ...['fadd', 'fsub', 'fmin', 'fmax'],
] as const;
export type AtomicOperation = (typeof ATOMIC_OPERATIONS)[number];

/** In a lane operation's signature, the width of the value that it exchanges: 32 or 64. */
export const VALUE = 0;
export type LaneWidth = Width | typeof VALUE;

const SHUFFLE = { result: VALUE, operands: [VALUE, 32, 32] } as const;
const VOTE = { result: 32, operands: [32] } as const;

/** Operations among the lanes that a mask names. The mask is not listed among the operands. */
export const LANE_OPERATIONS = {
  sync: { result: undefined, operands: [] },
  ballot: { result: 64, operands: [32] },
  any: VOTE,
  all: VOTE,
  uniform: VOTE,
  /** The value of the lowest lane that takes part. */
  broadcast: { result: VALUE, operands: [VALUE] },
  // (value, lane or distance, segment width) as in CUDA. A width past the warp's means the warp's.
  'shuffle.index': SHUFFLE,
  'shuffle.up': SHUFFLE,
  'shuffle.down': SHUFFLE,
  'shuffle.xor': SHUFFLE,
  /** The lanes whose value equals the caller's. */
  'match.any': { result: 64, operands: [VALUE] },
  /** The lanes that take part if all their values are equal, else 0. */
  'match.all': { result: 64, operands: [VALUE] },
  'reduce.add': VOTE,
  'reduce.smin': VOTE,
  'reduce.smax': VOTE,
  'reduce.umin': VOTE,
  'reduce.umax': VOTE,
  'reduce.and': VOTE,
  'reduce.or': VOTE,
  'reduce.xor': VOTE,
} as const satisfies Record<string, { result: LaneWidth | undefined; operands: readonly LaneWidth[] }>;
export type LaneOperation = keyof typeof LANE_OPERATIONS;

/** `arrive` counts without waiting. `count`, `and` and `or` wait, and reduce a predicate over the threads. */
export const BARRIER_MODES = ['sync', 'arrive', 'count', 'and', 'or'] as const;
export type BarrierMode = (typeof BARRIER_MODES)[number];

export const FENCED_SPACES = ['shared', 'global'] as const;
export type FencedSpace = (typeof FENCED_SPACES)[number];

export type AccessSize = 1 | 2 | 4 | 8;

export interface Addressed {
  readonly space: Space;
  readonly address: Operand;
  /** Bytes added to the address. Fits a signed 32-bit integer. */
  readonly offset: number;
  /** Bytes in each element. Elements of 8 bytes use 64-bit registers; narrower ones are zero-extended to 32. */
  readonly size: AccessSize;
}

interface LoadOrStore extends Addressed {
  /** The alignment that the compiler relied on. An address without it is a fault. */
  readonly align: number;
  readonly volatile?: boolean;
  readonly atomic?: Atomicity;
  /** Part of an asynchronous copy: see `fence`. */
  readonly async?: boolean;
}

/** An instruction without its location. */
export type Operation =
  | {
      readonly kind: 'compute';
      readonly opcode: Opcode;
      readonly dest: Register;
      readonly args: readonly Operand[];
      /** The source allows the hardware's fast form. That changes the cost, and not the result. */
      readonly approximate?: boolean;
      /** An `f32` operand or result that is subnormal counts as the zero of its sign. */
      readonly flushes?: boolean;
      /** An `f32` result that is a NaN is 0x7fffffff. */
      readonly canonical?: boolean;
    }
  | { readonly kind: 'special'; readonly dest: Register; readonly name: SpecialRegister }
  /** The address of a variable, in the variable's own space, or of a function (64 bits). */
  | { readonly kind: 'symbol'; readonly dest: Register; readonly name: string }
  /** The private address of one of the function's locals. */
  | { readonly kind: 'local'; readonly dest: Register; readonly index: number }
  /** Several registers make a vector access of consecutive elements. */
  | ({ readonly kind: 'load'; readonly dests: readonly Register[] } & LoadOrStore)
  | ({ readonly kind: 'store'; readonly values: readonly Operand[] } & LoadOrStore)
  /** `dest` receives the old value. */
  | ({
      readonly kind: 'atomic';
      readonly operation: AtomicOperation;
      readonly dest: Register;
      readonly args: readonly Operand[];
      readonly atomic: Atomicity;
      /** In global memory, an `fadd` of 32 bits takes subnormal operands and results as zero. */
      readonly flushes?: boolean;
    } & Addressed)
  /** `memmove`. The length is 64 bits wide. */
  | {
      readonly kind: 'copy';
      readonly space: Space;
      readonly address: Operand;
      readonly sourceSpace: Space;
      readonly source: Operand;
      readonly length: Operand;
      readonly async?: boolean;
    }
  /** `memset`. */
  | {
      readonly kind: 'fill';
      readonly space: Space;
      readonly address: Operand;
      readonly value: Operand;
      readonly length: Operand;
    }
  /**
   * An `async` access takes effect at once, but is in flight until its thread waits for it, and is ordered before
   * nothing until then. Fences gather those accesses into groups and wait for them.
   */
  | {
      readonly kind: 'fence';
      readonly atomic: Atomicity;
      /** The thread's `async` accesses since its last commit become a group, which may be empty. */
      readonly commits?: boolean;
      /** After any commit, it waits for all of the thread's groups but this many of the latest. */
      readonly maxPending?: number;
    }
  /** The lanes that happen to be together, as 64 bits. An operation without a mask takes this one. */
  | { readonly kind: 'activemask'; readonly dest: Register }
  | {
      readonly kind: 'lanes';
      readonly operation: LaneOperation;
      readonly dest?: Register;
      readonly mask: Operand;
      readonly args: readonly Operand[];
    }
  | {
      readonly kind: 'barrier';
      readonly mode: BarrierMode;
      /** Every thread must arrive at this very instruction, as `__syncthreads` demands. */
      readonly aligned: boolean;
      /** The one space whose accesses it orders, as an OpenCL barrier's flags may say. By default it orders both. */
      readonly only?: FencedSpace;
      /** It orders only what its warp has released by a fence of block scope, as AMD's `s_barrier` does. */
      readonly bare?: boolean;
      readonly id: Operand;
      /** How many threads take part. Zero means all of the block's that have not exited. */
      readonly threads: Operand;
      readonly predicate?: Operand;
      readonly dest?: Register;
    }
  | MbarrierInstruction
  | PipelineInstruction
  | MatrixProduct
  | Regroup
  /** A name calls directly; an operand holds each lane's function address. */
  | {
      readonly kind: 'call';
      readonly callee: string | Operand;
      readonly dests: readonly Register[];
      readonly args: readonly Operand[];
      /** Whether the callee threw. The block ends by branching on it. Only before linking: see passes/exceptions.ts. */
      readonly status?: Register;
    }
  /** A function of the simulator or of a runtime plugged into it, such as `heap.allocate`. */
  | {
      readonly kind: 'native';
      readonly name: string;
      readonly dests: readonly Register[];
      readonly args: readonly Operand[];
    }
  | { readonly kind: 'sleep'; readonly nanoseconds: Operand }
  | { readonly kind: 'clock'; readonly dest: Register };

/** The last instruction of a block. Targets index the function's blocks. */
export type Transition =
  | { readonly kind: 'jump'; readonly target: number }
  | {
      readonly kind: 'branch';
      readonly condition: Operand;
      readonly ifTrue: number;
      readonly ifFalse: number;
      /** It closes a loop that the back end must not unroll. That changes only the cost. */
      readonly rolled?: boolean;
    }
  /** One that `throws` has no values, and sets its caller's `status`. */
  | { readonly kind: 'return'; readonly values: readonly Operand[]; readonly throws?: boolean }
  /** Ends the thread from any depth of calls. */
  | { readonly kind: 'exit' }
  | {
      /** Ends the run with the verdict `trap`. */
      readonly kind: 'trap';
      readonly message: string;
      /** The generic address of a C string to show too. */
      readonly text?: Operand;
      /** 64 bits, signed. With it the verdict is `out-of-bounds`, and the message names the array that it leaves. */
      readonly index?: Operand;
    }
  /** Stands for a construct that a front end cannot lower. Linking refuses it if a kernel can reach it. */
  | { readonly kind: 'unsupported'; readonly message: string };

interface WithLocation {
  readonly location: SourceLocation;
}

export type BodyInstruction = Operation & WithLocation;
export type Terminator = Transition & WithLocation;
export type InstructionOf<Kind extends (BodyInstruction | Terminator)['kind']> = Extract<
  BodyInstruction | Terminator,
  { kind: Kind }
>;

export function definedRegisters(instruction: Operation | Transition): readonly Register[] {
  if (instruction.kind === 'call' && instruction.status) return [...instruction.dests, instruction.status];
  if ('dests' in instruction) return instruction.dests;
  return 'dest' in instruction && instruction.dest ? [instruction.dest] : [];
}

export function usedRegisters(instruction: Operation | Transition): Register[] {
  return operandsOf(instruction).filter(isRegister);
}

function operandsOf(instruction: Operation | Transition): readonly (Operand | undefined)[] {
  switch (instruction.kind) {
    case 'compute':
    case 'native':
    case 'pipeline':
    case 'mma':
    case 'regroup':
      return instruction.args;
    case 'load':
      return [instruction.address];
    case 'store':
      return [instruction.address, ...instruction.values];
    case 'atomic':
    case 'mbarrier':
      return [instruction.address, ...instruction.args];
    case 'copy':
      return [instruction.address, instruction.source, instruction.length];
    case 'fill':
      return [instruction.address, instruction.value, instruction.length];
    case 'lanes':
      return [instruction.mask, ...instruction.args];
    case 'barrier':
      return [instruction.id, instruction.threads, instruction.predicate];
    case 'call':
      return typeof instruction.callee === 'string' ? instruction.args : [instruction.callee, ...instruction.args];
    case 'sleep':
      return [instruction.nanoseconds];
    case 'branch':
      return [instruction.condition];
    case 'return':
      return instruction.values;
    case 'trap':
      return [instruction.text, instruction.index];
    case 'special':
    case 'symbol':
    case 'local':
    case 'fence':
    case 'activemask':
    case 'clock':
    case 'jump':
    case 'exit':
    case 'unsupported':
      return [];
  }
}

export function successorsOf(transition: Transition): number[] {
  if (transition.kind === 'jump') return [transition.target];
  return transition.kind === 'branch' ? [transition.ifTrue, transition.ifFalse] : [];
}
