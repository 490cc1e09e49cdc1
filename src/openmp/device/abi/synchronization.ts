import { fence, native, TARGET } from 'lanewise/device';
import { barrier, blockBarrier, workerBarrier } from '../barrier.ts';
import { acquireTeamLock, FREE, releaseTeamLock, tryTeamLock } from '../locks.ts';
import { threadNum } from '../queries.ts';
import type { Ident } from './kernel.ts';

export const __kmpc_barrier = (_ident: Ident, _thread: i32): void => barrier();
export const __kmpc_barrier_simple_spmd = (_ident: Ident, _thread: i32): void => blockBarrier();
export const __kmpc_barrier_simple_generic = (_ident: Ident, _thread: i32): void => workerBarrier();
export const __kmpc_flush = (_ident: Ident): void => fence('seq_cst', 'device');

// Cancellation is off, so nothing is ever cancelled.
export const __kmpc_cancel = (_ident: Ident, _thread: i32, _kind: i32): i32 => 0;
export const __kmpc_cancellationpoint = (_ident: Ident, _thread: i32, _kind: i32): i32 => 0;

export function __kmpc_cancel_barrier(_ident: Ident, _thread: i32): i32 {
  barrier();
  return 0;
}

export const __kmpc_masked = (_ident: Ident, _thread: i32, filter: i32): i32 => i32(threadNum() === filter);
export const __kmpc_master = (_ident: Ident, _thread: i32): i32 => i32(threadNum() === 0);
export const __kmpc_single = (_ident: Ident, _thread: i32): i32 => i32(threadNum() === 0);
export function __kmpc_end_masked(_ident: Ident, _thread: i32): void {}
export function __kmpc_end_master(_ident: Ident, _thread: i32): void {}
export function __kmpc_end_single(_ident: Ident, _thread: i32): void {}

// One thread runs the whole of an ordered loop.
export function __kmpc_ordered(_ident: Ident, _thread: i32): void {}
export function __kmpc_end_ordered(_ident: Ident, _thread: i32): void {}

// Clang lets a warp's lanes in one at a time, so the lock only has to keep warps apart.
export const __kmpc_critical = (_ident: Ident, _thread: i32, lock: Ptr<u32>): void => acquireTeamLock(lock);
export const __kmpc_critical_with_hint = (_ident: Ident, _thread: i32, lock: Ptr<u32>, _hint: u32): void =>
  acquireTeamLock(lock);
export const __kmpc_end_critical = (_ident: Ident, _thread: i32, lock: Ptr<u32>): void => releaseTeamLock(lock);

export function omp_init_lock(lock: Ptr<u32>): void {
  if (TARGET === 'amdgcn') native('openmp.lock-traps');
  lock[0] = FREE;
}

export function omp_destroy_lock(_lock: Ptr<u32>): void {}
export const omp_set_lock = (lock: Ptr<u32>): void => acquireTeamLock(lock);
export const omp_unset_lock = (lock: Ptr<u32>): void => releaseTeamLock(lock);

export function omp_test_lock(lock: Ptr<u32>): i32 {
  if (TARGET === 'nvptx64') native('openmp.test-lock');
  return i32(tryTeamLock(lock));
}
