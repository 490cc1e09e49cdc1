import { clock } from 'lanewise/device';
import { __lanewise_resident_warps } from '../environment.ts';
import { allocateGlobal, freeGlobal } from '../memory.ts';
import {
  ancestorThreadNum,
  chunkSize,
  inParallel,
  level,
  maxActiveLevels,
  maxThreads,
  numTeams,
  numThreads,
  schedule,
  setMaxActiveLevels,
  setNumThreads,
  setSchedule,
  teamNum,
  teamSizeAt,
  threadLimit,
  threadNum,
} from '../queries.ts';

/** The device's clock is taken to run at 1 GHz. */
const SECONDS_PER_TICK = 1e-9;

export const omp_get_level = (): i32 => level();
export const omp_get_active_level = (): i32 => i32(inParallel());
export const omp_in_parallel = (): i32 => i32(inParallel());
export const omp_get_ancestor_thread_num = (wanted: i32): i32 => ancestorThreadNum(wanted);
export const omp_get_team_size = (wanted: i32): i32 => teamSizeAt(wanted);
export const omp_get_thread_num = (): i32 => threadNum();
export const omp_get_num_threads = (): i32 => numThreads();
export const omp_get_max_threads = (): i32 => maxThreads();
export const omp_get_thread_limit = (): i32 => threadLimit();
export const omp_get_team_num = (): i32 => teamNum();
export const omp_get_num_teams = (): i32 => numTeams();
export const omp_get_max_active_levels = (): i32 => maxActiveLevels();
export const omp_set_num_threads = (threads: i32): void => setNumThreads(threads);
export const omp_set_max_active_levels = (levels: i32): void => setMaxActiveLevels(levels);
export const omp_set_schedule = (kind: i32, chunk: i32): void => setSchedule(kind, chunk);

export function omp_get_schedule(kind: Ptr<i32>, chunk: Ptr<i32>): void {
  kind[0] = schedule();
  chunk[0] = chunkSize();
}

export const omp_get_num_procs = (): i32 => __lanewise_resident_warps;
export const omp_get_place_num_procs = (_place: i32): i32 => omp_get_num_procs();
export const omp_get_wtick = (): f64 => SECONDS_PER_TICK;
export const omp_get_wtime = (): f64 => clock() * SECONDS_PER_TICK;

// Every allocator is the device's heap.
export const omp_alloc = (bytes: u64, _allocator: u64): Ptr<void> => allocateGlobal(bytes);
export const omp_free = (memory: Ptr<void>, _allocator: u64): void => freeGlobal(memory);
export const __kmpc_alloc = (_thread: i32, bytes: u64, _allocator: u64): Ptr<void> => allocateGlobal(bytes);
export const __kmpc_free = (_thread: i32, memory: Ptr<void>, _allocator: u64): void => freeGlobal(memory);

// These have fixed answers on a GPU, and setting them changes nothing.
export const omp_get_dynamic = (): i32 => 0;
export const omp_get_nested = (): i32 => 0;
export const omp_get_cancellation = (): i32 => 0;
export const omp_get_proc_bind = (): i32 => 0;
export const omp_get_num_places = (): i32 => 0;
export const omp_get_place_num = (): i32 => 0;
export const omp_get_partition_num_places = (): i32 => 0;
export const omp_get_max_task_priority = (): i32 => 0;
export const omp_get_supported_active_levels = (): i32 => 1;
export const omp_in_final = (): i32 => 1;
export const omp_is_initial_device = (): i32 => 0;
export const omp_get_initial_device = (): i32 => -1;
export const omp_get_default_device = (): i32 => -1;
export const omp_get_num_devices = (): i32 => 1;
export const omp_get_device_num = (): i32 => 0;
export function omp_set_dynamic(_enabled: i32): void {}
export function omp_set_nested(_enabled: i32): void {}
export function omp_set_default_device(_device: i32): void {}
export function omp_get_place_proc_ids(_place: i32, _ids: Ptr<i32>): void {}
export function omp_get_partition_place_nums(_places: Ptr<i32>): void {}
