// OpenMP's constructs in terms of the runtime's C symbols, as clang would call them.
import {
  addressOf,
  cast,
  constantVariable,
  countTrailingZeros,
  globalArray,
  laneId,
  outline,
  privateArray,
  sizeOf,
} from 'lanewise/device';
import { HAS_CRITICAL, HAS_PARALLEL_60 } from './abi.ts';

type Ident = Ptr<void> | null;
type Outlined = (captures: Ptr<u64>) => void;

interface Environment {
  useGenericStateMachine: boolean;
  mayUseNestedParallelism: boolean;
  executionMode: u8;
  minThreads: i32;
  maxThreads: i32;
  minTeams: i32;
  maxTeams: i32;
  reductionDataSize: i32;
  reductionBufferLength: i32;
  ident: Ident;
  dynamicEnvironment: Ptr<void> | null;
}

interface Task {
  shared: Ptr<void>;
  entry: Ptr<void>;
}

declare function __kmpc_target_init(kernel: Ptr<Environment>, launch: Ptr<void> | null): i32;
declare function __kmpc_target_deinit(): void;
declare function __kmpc_parallel_51(
  ident: Ident,
  thread: i32,
  condition: i32,
  threads: i32,
  binding: i32,
  body: Ptr<void>,
  wrapper: Ptr<void>,
  args: Ptr<u64>,
  count: i64,
): void;
declare function __kmpc_parallel_60(
  ident: Ident,
  thread: i32,
  condition: i32,
  threads: i32,
  binding: i32,
  body: Ptr<void>,
  wrapper: Ptr<void>,
  args: Ptr<u64>,
  count: i64,
  isStrict: i32,
): void;
declare function __kmpc_get_shared_variables(args: Ptr<Ptr<u64>>): void;
declare function __kmpc_alloc_shared(bytes: u64): Ptr<void>;
declare function __kmpc_free_shared(memory: Ptr<void>, bytes: u64): void;
declare function __kmpc_barrier(ident: Ident, thread: i32): void;
declare function __kmpc_critical(ident: Ident, thread: i32, lock: Ptr<u32>): void;
declare function __kmpc_end_critical(ident: Ident, thread: i32, lock: Ptr<u32>): void;
declare function __kmpc_warp_active_thread_mask(): u64;
declare function __kmpc_syncwarp(mask: u64): void;
declare function __kmpc_for_static_init_4(
  ident: Ident,
  thread: i32,
  schedule: i32,
  last: Ptr<i32>,
  lower: Ptr<i32>,
  upper: Ptr<i32>,
  stride: Ptr<i32>,
  step: i32,
  chunk: i32,
): void;
declare function __kmpc_for_static_fini(ident: Ident, thread: i32): void;
declare function __kmpc_dispatch_init_4(
  ident: Ident,
  thread: i32,
  schedule: i32,
  lower: i32,
  upper: i32,
  step: i32,
  chunk: i32,
): void;
declare function __kmpc_dispatch_next_4(
  ident: Ident,
  thread: i32,
  last: Ptr<i32>,
  lower: Ptr<i32>,
  upper: Ptr<i32>,
  stride: Ptr<i32>,
): i32;
declare function __kmpc_dispatch_deinit(ident: Ident, thread: i32): void;
declare function __kmpc_omp_task_alloc(
  ident: Ident,
  thread: i32,
  flags: i32,
  taskBytes: u64,
  sharedBytes: u64,
  entry: Ptr<void> | null,
): Ptr<Task>;
declare function __kmpc_omp_task_begin_if0(ident: Ident, thread: i32, task: Ptr<Task>): void;
declare function __kmpc_omp_task_complete_if0(ident: Ident, thread: i32, task: Ptr<Task>): void;
declare function omp_set_lock(lock: Ptr<u32>): void;
declare function omp_unset_lock(lock: Ptr<u32>): void;
declare function omp_get_schedule(kind: Ptr<i32>, chunk: Ptr<i32>): void;
declare function omp_get_level(): i32;
declare function omp_get_active_level(): i32;
declare function omp_get_thread_num(): i32;
declare function omp_get_num_threads(): i32;
declare function omp_get_ancestor_thread_num(level: i32): i32;
declare function omp_get_team_size(level: i32): i32;
declare function omp_get_max_threads(): i32;
declare function omp_get_max_active_levels(): i32;
declare function omp_set_num_threads(threads: i32): void;
declare function omp_set_max_active_levels(levels: i32): void;
declare function omp_set_schedule(kind: i32, chunk: i32): void;

export {
  omp_get_active_level as activeLevel,
  omp_get_ancestor_thread_num as ancestorThreadNum,
  omp_get_level as level,
  omp_get_max_active_levels as maxActiveLevels,
  omp_get_max_threads as maxThreads,
  omp_get_num_threads as numThreads,
  omp_get_team_size as teamSizeAt,
  omp_get_thread_num as threadNum,
  omp_set_max_active_levels as setMaxActiveLevels,
  omp_set_num_threads as setNumThreads,
  omp_set_schedule as setSchedule,
};

const COMMON = {
  mayUseNestedParallelism: true,
  minThreads: 1,
  maxThreads: 0,
  minTeams: 1,
  maxTeams: 1,
  reductionDataSize: 0,
  reductionBufferLength: 0,
  ident: null,
  dynamicEnvironment: null,
};
const generic_kernel_environment = constantVariable<Environment>({
  ...COMMON,
  useGenericStateMachine: true,
  executionMode: 1,
});
const spmd_kernel_environment = constantVariable<Environment>({
  ...COMMON,
  useGenericStateMachine: false,
  executionMode: 2,
});

export function target(mode: 'generic' | 'spmd', body: () => void): void {
  const environment = mode === 'spmd' ? addressOf(spmd_kernel_environment) : addressOf(generic_kernel_environment);
  if (__kmpc_target_init(environment, null) !== -1) return;
  body();
  __kmpc_target_deinit();
}

export function withSharedArray<T>(length: u32, body: (array: Ptr<T>) => void): void {
  const array = __kmpc_alloc_shared(length * sizeOf<T>());
  body(cast<Ptr<T>>(array));
  __kmpc_free_shared(array, length * sizeOf<T>());
}

function regionBody(_thread: Ptr<i32>, _zero: Ptr<i32>, entry: Outlined, captures: Ptr<u64>): void {
  entry(captures);
}

function regionWrapper(_level: u16, _thread: u32): void {
  const args = privateArray<Ptr<u64>>(1);
  __kmpc_get_shared_variables(args);
  cast<Outlined>(args[0][0])(cast<Ptr<u64>>(args[0][1]));
}

export function parallel(clauses: { readonly threads?: i32; readonly if?: boolean }, body: () => void): void {
  const { entry, words, count } = outline(body);
  withSharedArray<u64>(count, (captures) => {
    for (let i = 0; i < count; i++) captures[i] = words[i];
    const args = privateArray<u64>([cast<u64>(entry), cast<u64>(captures)]);
    const region = cast<Ptr<void>>(regionBody);
    const wrapper = cast<Ptr<void>>(regionWrapper);
    const condition = i32(clauses.if ?? true);
    const threads = clauses.threads ?? -1;
    if (HAS_PARALLEL_60) __kmpc_parallel_60(null, 0, condition, threads, -1, region, wrapper, args, 2, 0);
    else __kmpc_parallel_51(null, 0, condition, threads, -1, region, wrapper, args, 2);
  });
}

export const barrier = (): void => __kmpc_barrier(null, 0);

export function task(body: () => void): void {
  const record = __kmpc_omp_task_alloc(null, 0, 1, sizeOf<Task>(), 0, null);
  __kmpc_omp_task_begin_if0(null, 0, record);
  body();
  __kmpc_omp_task_complete_if0(null, 0, record);
}

const lock = globalArray<u32>(8);

/** The lanes that are together take turns, so the lock only has to keep warps apart. */
export function critical(body: () => void): void {
  const mask = __kmpc_warp_active_thread_mask();
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    if (countTrailingZeros(rest) === laneId()) {
      if (HAS_CRITICAL) __kmpc_critical(null, 0, lock);
      else omp_set_lock(lock);
      body();
      if (HAS_CRITICAL) __kmpc_end_critical(null, 0, lock);
      else omp_unset_lock(lock);
    }
    __kmpc_syncwarp(mask);
  }
}

function scheduleWord(index: u32): i32 {
  const words = privateArray<i32>(2);
  omp_get_schedule(words, addressOf(words[1]));
  return words[index];
}

export const schedule = (): i32 => scheduleWord(0);
export const chunkSize = (): i32 => scheduleWord(1);

/** The schedules, as clang numbers them. */
enum Code {
  StaticChunked = 33,
  Static,
  Dynamic,
  Guided,
  Runtime,
  Auto,
}

export function forLoop(
  trips: i32,
  clauses: { readonly schedule: string; readonly chunk: i32; readonly nowait?: boolean },
  body: (index: i32) => void,
): void {
  const name = clauses.schedule;
  const chunk = clauses.chunk;
  const bounds = privateArray<i32>([0, 0, trips - 1, 1]);
  const last = addressOf(bounds[0]);
  const lower = addressOf(bounds[1]);
  const upper = addressOf(bounds[2]);
  const stride = addressOf(bounds[3]);
  if (trips > 0 && name === 'static') {
    __kmpc_for_static_init_4(
      null,
      0,
      chunk > 0 ? Code.StaticChunked : Code.Static,
      last,
      lower,
      upper,
      stride,
      1,
      Math.max(chunk, 1),
    );
    do {
      for (let i = lower[0]; i <= Math.min(upper[0], trips - 1); i++) body(i);
      lower[0] += stride[0];
      upper[0] += stride[0];
    } while (chunk > 0 && lower[0] < trips);
    __kmpc_for_static_fini(null, 0);
  } else if (trips > 0) {
    const code =
      name === 'dynamic' ? Code.Dynamic : name === 'guided' ? Code.Guided : name === 'auto' ? Code.Auto : Code.Runtime;
    // LLVM deals static chunks by the thread that it is told.
    __kmpc_dispatch_init_4(null, omp_get_thread_num(), code, 0, trips - 1, 1, Math.max(chunk, 1));
    while (__kmpc_dispatch_next_4(null, 0, last, lower, upper, stride)) {
      for (let i = lower[0]; i <= upper[0]; i++) body(i);
    }
    __kmpc_dispatch_deinit(null, 0);
  }
  if (!(clauses.nowait ?? false)) barrier();
}
