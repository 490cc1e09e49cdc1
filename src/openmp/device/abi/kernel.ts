import {
  activeMask,
  addressOf,
  blockDim,
  dynamicSharedArray,
  gridDim,
  syncWarp,
  threadIdx,
  warpSize,
} from 'lanewise/device';
import type { KernelEnvironment, LaunchEnvironment } from '../environment.ts';
import { finishKernel, initializeKernel, leaveRegion } from '../kernel.ts';
import { isSpmd } from '../mapping.ts';
import { allocateShared, freeShared } from '../memory.ts';
import { runParallel, sharing } from '../parallel.ts';
import { level, threadNum } from '../queries.ts';
import { get, type RegionWrapper, team, teamSize } from '../state.ts';

/** The compiler's record of a source location, which no entry point reads. */
export type Ident = Ptr<void>;

export const __kmpc_target_init = (kernel: Ptr<KernelEnvironment>, launch: Ptr<LaunchEnvironment>): i32 =>
  initializeKernel(kernel, launch) ? -1 : threadIdx.x;

export const __kmpc_target_deinit = (): void => finishKernel();

export function __kmpc_parallel_51(
  _ident: Ident,
  _thread: i32,
  condition: i32,
  threads: i32,
  _binding: i32,
  body: Ptr<void>,
  wrapper: RegionWrapper | null,
  args: Ptr<u64>,
  count: i64,
): void {
  runParallel({ body, wrapper, args, count: u32(count) }, condition !== 0, threads);
}

export function __kmpc_parallel_60(
  ident: Ident,
  thread: i32,
  condition: i32,
  threads: i32,
  binding: i32,
  body: Ptr<void>,
  wrapper: RegionWrapper | null,
  args: Ptr<u64>,
  count: i64,
  _strict: i32,
): void {
  __kmpc_parallel_51(ident, thread, condition, threads, binding, body, wrapper, args, count);
}

export function __kmpc_get_shared_variables(args: Ptr<Ptr<u64>>): void {
  args[0] = sharing.args;
}

/** With the next, for a worker loop that the optimiser has built into the kernel. */
export function __kmpc_kernel_parallel(region: Ptr<RegionWrapper | null>): boolean {
  region[0] = get(addressOf(team.region));
  return region[0] !== null && threadIdx.x < teamSize();
}

export const __kmpc_kernel_end_parallel = (): void => leaveRegion();

export const __kmpc_alloc_shared = (bytes: u64): Ptr<void> => allocateShared(bytes);
export const __kmpc_free_shared = (memory: Ptr<void>, bytes: u64): void => freeShared(memory, bytes);
export const __kmpc_get_dynamic_shared = (): Ptr<void> => dynamicSharedArray<u64>();
export const llvm_omp_get_dynamic_shared = (): Ptr<void> => __kmpc_get_dynamic_shared();
export const llvm_omp_target_dynamic_shared_alloc = (): Ptr<void> => __kmpc_get_dynamic_shared();

export const __kmpc_global_thread_num = (_ident: Ident): i32 => threadNum();
export const __kmpc_parallel_level = (_ident: Ident, _thread: i32): u16 => u16(level());
export const __kmpc_is_spmd_exec_mode = (): boolean => isSpmd();
export const __kmpc_get_hardware_thread_id_in_block = (): u32 => threadIdx.x;
export const __kmpc_get_hardware_num_threads_in_block = (): u32 => blockDim.x;
export const __kmpc_get_hardware_num_blocks = (): u32 => gridDim.x;
export const __kmpc_get_warp_size = (): u32 => warpSize();
export const __kmpc_warp_active_thread_mask = (): u64 => activeMask();
export const __kmpc_syncwarp = (mask: u64): void => syncWarp(mask);

// The host has already shaped the launch, and threads are not bound to places.
export function __kmpc_push_num_teams(_ident: Ident, _thread: i32, _teams: i32, _limit: i32): void {}
export function __kmpc_push_proc_bind(_ident: Ident, _thread: i32, _binding: i32): void {}
