import { addressOf, cast, sizeOf } from 'lanewise/device';
import { allocateGlobal, freeGlobal } from '../memory.ts';
import { enterDataEnvironment, exitDataEnvironment } from '../state.ts';
import type { Ident } from './kernel.ts';

type TaskEntry = (thread: i32, task: Ptr<Task>) => i32;

/** The start of the compiler's record, which goes on with the task's private values. */
interface Task {
  shared: Ptr<void>;
  entry: TaskEntry;
}

/** Lies before the record, and keeps it aligned. */
interface Header {
  /** An untied task submits itself again from inside. Only its outermost run may free it. */
  runs: u64;
  padding: u64;
}

const headerOf = (task: Ptr<Task>): Ptr<Header> => addressOf(cast<Ptr<Header>>(task)[-1]);

export function __kmpc_omp_task_alloc(
  _ident: Ident,
  _thread: i32,
  _flags: i32,
  taskBytes: u64,
  sharedBytes: u64,
  entry: TaskEntry,
): Ptr<Task> {
  const sharedOffset = (taskBytes + 7) & ~7;
  const header = cast<Ptr<Header>>(allocateGlobal(sizeOf<Header>() + sharedOffset + sharedBytes));
  const task = cast<Ptr<Task>>(addressOf(header[1]));
  header.runs = 0;
  task.shared = addressOf(cast<Ptr<u8>>(task)[sharedOffset]);
  task.entry = entry;
  return task;
}

export function __kmpc_omp_task_begin_if0(_ident: Ident, _thread: i32, task: Ptr<Task>): void {
  if (headerOf(task).runs++ === 0) enterDataEnvironment();
}

export function __kmpc_omp_task_complete_if0(_ident: Ident, _thread: i32, task: Ptr<Task>): void {
  if (--headerOf(task).runs > 0) return;
  exitDataEnvironment();
  freeGlobal(headerOf(task));
}

/** A task runs at once, on the thread that made it. */
export function __kmpc_omp_task(ident: Ident, thread: i32, task: Ptr<Task>): i32 {
  __kmpc_omp_task_begin_if0(ident, thread, task);
  task.entry(0, task);
  __kmpc_omp_task_complete_if0(ident, thread, task);
  return 0;
}

export function __kmpc_omp_task_with_deps(
  ident: Ident,
  thread: i32,
  task: Ptr<Task>,
  _count: i32,
  _list: Ptr<void>,
  _noAliasCount: i32,
  _noAliasList: Ptr<void>,
): i32 {
  return __kmpc_omp_task(ident, thread, task);
}

/** The whole loop is one task, whose record already holds the bounds. */
export function __kmpc_taskloop(
  ident: Ident,
  thread: i32,
  task: Ptr<Task>,
  _condition: i32,
  _lower: Ptr<u64>,
  _upper: Ptr<u64>,
  _step: i64,
  _noGroup: i32,
  _schedule: i32,
  _grain: u64,
  _duplicate: Ptr<void>,
): void {
  __kmpc_omp_task(ident, thread, task);
}

// Every earlier task has finished, so there is nothing to wait for.
export const __kmpc_omp_taskwait = (_ident: Ident, _thread: i32): i32 => 0;
export const __kmpc_omp_taskyield = (_ident: Ident, _thread: i32, _part: i32): i32 => 0;
export function __kmpc_taskgroup(_ident: Ident, _thread: i32): void {}
export function __kmpc_end_taskgroup(_ident: Ident, _thread: i32): void {}
export function __kmpc_omp_taskwait_deps_51(
  _ident: Ident,
  _thread: i32,
  _count: i32,
  _list: Ptr<void>,
  _noAliasCount: i32,
  _noAliasList: Ptr<void>,
  _noWait: i32,
): void {}
export function __kmpc_omp_wait_deps(
  _ident: Ident,
  _thread: i32,
  _count: i32,
  _list: Ptr<void>,
  _noAliasCount: i32,
  _noAliasList: Ptr<void>,
): void {}

// A task runs on the thread that made it, so it can reduce straight into that thread's variable.
export const __kmpc_taskred_init = (_thread: i32, _count: i32, items: Ptr<void>): Ptr<void> => items;
export const __kmpc_taskred_modifier_init = (
  _ident: Ident,
  _thread: i32,
  _isLoop: i32,
  _count: i32,
  items: Ptr<void>,
): Ptr<void> => items;
export const __kmpc_task_reduction_get_th_data = (_thread: i32, _group: Ptr<void>, variable: Ptr<void>): Ptr<void> =>
  variable;
export function __kmpc_task_reduction_modifier_fini(_ident: Ident, _thread: i32, _isLoop: i32): void {}
