/*
 * The instructions of asynchronous pipelines, as NVIDIA has them from Hopper on. None of them blocks. One that may have
 * to wait gives 0 if it must be tried again, so every wait is a polling loop, and is scheduled and proved as one.
 */
import type { Operand, Register, Width } from './operands.ts';

interface Signature {
  readonly results: readonly Width[];
  readonly operands: readonly Width[];
  /** Any number of 32-bit operands follow. */
  readonly isVariadic?: boolean;
  /** It gives 0 until another agent has moved. */
  readonly polls?: boolean;
}

const takes = (...operands: Width[]): Signature => ({ results: [], operands });
const tries = (...operands: Width[]): Signature => ({ results: [32], operands, polls: true });
const variadic = (...operands: Width[]): Signature => ({ results: [], operands, isVariadic: true });

/** The operands follow the barrier's address. */
export const MBARRIER_OPERATIONS = {
  /** (arrivals in each phase) */
  init: takes(32),
  inval: takes(),
  /** (arrivals, bytes to expect first). It gives the barrier's bits from before the arrival. */
  arrive: { results: [64], operands: [32, 32] },
  /** The same, and later phases expect that many arrivals fewer. */
  'arrive.drop': { results: [64], operands: [32, 32] },
  /** (whether to expect one more arrival first). It arrives once the thread's `async` accesses so far are done. */
  'arrive.async': takes(32),
  /** (bytes) */
  expect: takes(32),
  complete: takes(32),
  /** (parity). It gives 1 unless the current phase has that parity. */
  test: tries(32),
} as const satisfies Record<string, Signature>;
export type MbarrierOperation = keyof typeof MBARRIER_OPERATIONS;

/** Of a barrier's 64 bits, the highest is its phase's parity, and the lowest count the arrivals that it lacks. */
export const MBARRIER_PHASE_BIT = 63;
export const MBARRIER_COUNT_BITS = 20;

export interface MbarrierInstruction {
  readonly kind: 'mbarrier';
  readonly operation: MbarrierOperation;
  readonly space: 'shared';
  readonly address: Operand;
  readonly offset: number;
  readonly size: 8;
  readonly dests: readonly Register[];
  readonly args: readonly Operand[];
  /** Otherwise an arrival releases, and a test that passes acquires. */
  readonly relaxed?: boolean;
}

/** In place of a mask of blocks, for a copy that is not a multicast. */
export const NO_MULTICAST = 0xffffffff;

/** The bits of a proxy fence's operand. */
export const PROXY_SPACES = { shared: 1, global: 2 } as const;

/** Shared addresses have 32 bits, and global ones 64. A copy completes its bytes on a barrier, or else is in a group. */
export const PIPELINE_OPERATIONS = {
  /** (to, from, bytes, barrier, blocks) */
  'bulk.load': takes(32, 64, 32, 32, 32),
  /** (to, from, bytes) */
  'bulk.store': takes(64, 32, 32),
  /** (to, from, bytes, barrier), from shared memory to that of a block in the cluster. */
  'bulk.send': takes(32, 32, 32, 32),
  /** (to, barrier, words...), from registers. */
  'words.send': variadic(32, 32),
  /** (to, map, barrier, blocks, rank, coordinates..., im2col offsets...) */
  'tensor.load': variadic(32, 64, 32, 32, 32),
  /** (map, from, coordinates...) */
  'tensor.store': variadic(64, 32),
  'bulk.commit': takes(),
  /** (groups that may stay in flight). With `read`, only the sources are free again. */
  'bulk.wait': takes(32),
  'bulk.wait.read': takes(32),
  /** (`PROXY_SPACES`). Orders earlier ordinary stores to those before what bulk copies and `wgmma` read later. */
  'proxy.fence': takes(32),
  /** Has the block's tensor copies read their maps again. */
  'tensormap.acquire': takes(),
  'wgmma.fence': takes(),
  'wgmma.commit': takes(),
  /** (groups that may stay in flight). It fails until all four warps have issued the products that it covers. */
  'wgmma.wait': tries(32),
  'cluster.arrive': takes(),
  'cluster.arrive.relaxed': takes(),
  'cluster.wait': tries(),
  /** (registers for each thread) */
  'setmaxnreg.inc': tries(32),
  'setmaxnreg.dec': takes(32),
} as const satisfies Record<string, Signature>;
export type PipelineOperation = keyof typeof PIPELINE_OPERATIONS;

export const REDUCTIONS = ['add', 'min', 'max', 'inc', 'dec', 'and', 'or', 'xor'] as const;
export const REDUCED_TYPES = ['f16', 'bf16', 'f32', 'f64', 's32', 'u32', 's64', 'u64'] as const;
export type Reduction = (typeof REDUCTIONS)[number];
export type ReducedType = (typeof REDUCED_TYPES)[number];

export interface PipelineInstruction {
  readonly kind: 'pipeline';
  readonly operation: PipelineOperation;
  readonly dests: readonly Register[];
  readonly args: readonly Operand[];
  /** A copy with this combines its elements atomically with those that are there. */
  readonly reduction?: Reduction;
  /** Of those elements. A tensor map has its own. */
  readonly element?: ReducedType;
}

export function signatureOf(instruction: MbarrierInstruction | PipelineInstruction): Signature {
  return instruction.kind === 'mbarrier'
    ? MBARRIER_OPERATIONS[instruction.operation]
    : PIPELINE_OPERATIONS[instruction.operation];
}

/** A shared address in another block of the cluster has that block's rank, plus one, from this bit up. */
export const CLUSTER_RANK_SHIFT = 27;
export const MAX_CLUSTER_BLOCKS = 16;
