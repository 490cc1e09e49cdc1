import {
  addressOf,
  bitCast,
  cast,
  constantVariable,
  copyBytes,
  globalVariable,
  outline,
  privateArray,
  sizeOf,
  threadIdx,
  trap,
} from 'lanewise/device';
import { barrier } from './barrier.ts';
import { beginDispatch, currentLoop, endDispatch, nextChunk, RUNTIME_SCHEDULE } from './dispatch.ts';
import { GENERIC, type KernelEnvironment, SPMD } from './environment.ts';
import { finishKernel, initializeKernel } from './kernel.ts';
import { releaseLock, tryLock } from './locks.ts';
import { isMainThread } from './mapping.ts';
import { allocateShared, freeShared } from './memory.ts';
import { NO_CLAUSE, runParallel, sharing } from './parallel.ts';
import { numTeams, numThreads, Schedule, teamNum, threadNum } from './queries.ts';
import { exchange } from './scratch.ts';
import { type Share, shareOf } from './shares.ts';
import { enterDataEnvironment, exitDataEnvironment } from './state.ts';

const CONFIGURATION = {
  useGenericStateMachine: true,
  mayUseNestedParallelism: true,
  executionMode: GENERIC,
  minThreads: 1,
  maxThreads: 0,
  minTeams: 1,
  maxTeams: 1,
  reductionDataSize: 0,
  reductionBufferLength: 0,
};
const ENVIRONMENT = { configuration: CONFIGURATION, ident: null, dynamicEnvironment: null };

// Named as clang names a kernel's environment, which is how the host finds it.
const generic_kernel_environment = constantVariable<KernelEnvironment>(ENVIRONMENT);
const spmd_kernel_environment = constantVariable<KernelEnvironment>({
  ...ENVIRONMENT,
  configuration: { ...CONFIGURATION, useGenericStateMachine: false, executionMode: SPMD },
});

/** The whole of a kernel. One thread runs `body` in generic mode, and every thread in SPMD mode. */
export function target(mode: 'generic' | 'spmd', body: () => void): void {
  if (mode !== 'generic' && mode !== 'spmd') trap("the mode must be 'generic' or 'spmd'");
  const environment = mode === 'spmd' ? addressOf(spmd_kernel_environment) : addressOf(generic_kernel_environment);
  if (!initializeKernel(environment, null)) return;
  body();
  finishKernel();
}

type Outlined = (captures: Ptr<u64>) => void;

function regionBody(_thread: Ptr<i32>, _zero: Ptr<i32>, entry: Outlined, captures: Ptr<u64>): void {
  entry(captures);
}

function regionWrapper(_level: u16, _thread: u32): void {
  cast<Outlined>(sharing.args[0])(cast<Ptr<u64>>(sharing.args[1]));
}

export interface ParallelClauses {
  readonly threads?: i32;
  readonly if?: boolean;
}

function fork(entry: Outlined, words: Ptr<u64>, bytes: u32, condition: boolean, threads: i32): void {
  // Workers cannot see the main thread's private memory.
  const captures = isMainThread() ? cast<Ptr<u64>>(allocateShared(bytes)) : words;
  if (isMainThread()) copyBytes(captures, words, bytes);
  const args = privateArray<u64>([cast<u64>(entry), cast<u64>(captures)]);
  runParallel({ body: cast<Ptr<void>>(regionBody), wrapper: regionWrapper, args, count: 2 }, condition, threads);
  if (isMainThread()) freeShared(captures, bytes);
}

/** Each thread gets its own copy of the variables that `body` reads, and may not assign them. */
export function parallel(clauses: ParallelClauses, body: () => void): void {
  const { entry, words, count } = outline(body);
  fork(entry, words, count * 8, clauses.if ?? true, clauses.threads ?? NO_CLAUSE);
}

export interface LoopClauses {
  readonly schedule?: 'static' | 'dynamic' | 'guided' | 'auto' | 'runtime';
  readonly chunk?: i64;
  readonly nowait?: boolean;
}

function runShare<Index extends number>(share: Share, trips: u64, body: (index: Index) => void): void {
  for (let first = share.first; first < trips; first += share.stride) {
    for (let i = first; i < Math.min(first + share.length, trips); i++) body(cast<Index>(i));
  }
}

/** Shares the iterations from 0 up to `trips` among the teams. */
export function distribute<Index extends number>(
  trips: Index,
  clauses: { readonly chunk?: i64 },
  body: (index: Index) => void,
): void {
  const count = u64(Math.max(trips, 0));
  runShare<Index>(shareOf(count, clauses.chunk ?? 0, teamNum(), numTeams()), count, body);
}

function scheduleNamed(name: string): i32 {
  if (name === 'dynamic') return Schedule.Dynamic;
  if (name === 'guided') return Schedule.Guided;
  if (name === 'auto') return Schedule.Auto;
  if (name === 'runtime') return RUNTIME_SCHEDULE;
  trap('there is no such schedule');
}

/** Shares the iterations from 0 up to `trips` among the threads of the innermost region. */
export function forLoop<Index extends number>(trips: Index, clauses: LoopClauses, body: (index: Index) => void): void {
  const count = u64(Math.max(trips, 0));
  const kind = clauses.schedule ?? 'static';
  const chunk = clauses.chunk ?? 0;
  if (kind === 'static') runShare<Index>(shareOf(count, chunk, threadNum(), numThreads()), count, body);
  else {
    beginDispatch(0, count, scheduleNamed(kind), chunk);
    for (;;) {
      const { first, end } = nextChunk(currentLoop());
      if (first === end) break;
      for (let i = first; i < end; i++) body(cast<Index>(i));
    }
    endDispatch();
  }
  if (!(clauses.nowait ?? false)) barrier();
}

export function sections(...bodies: (() => void)[]): void {
  forLoop(bodies.length, {}, (wanted) => {
    let index = 0;
    for (const body of bodies) if (index++ === wanted) body();
  });
}

export function masked(filter: i32, body: () => void): void {
  if (threadNum() === filter) body();
}

export function single(body: () => void): void {
  masked(0, body);
  barrier();
}

/** Runs at once, with its own copy of the ICVs. */
export function task(body: () => void): void {
  enterDataEnvironment();
  body();
  exitDataEnvironment();
}

const unnamedLock = globalVariable<u32>();

/** The winner runs `body` inside the loop, so lanes of one warp take turns even in lockstep. */
export function critical(body: () => void, lock: Ptr<u32> = addressOf(unnamedLock)): void {
  let isDone = false;
  while (!isDone) {
    isDone = tryLock(lock);
    if (isDone) {
      body();
      releaseLock(lock);
    }
  }
}

function valueOfThread<T extends number>(value: T, source: u32, threads: u32): T {
  if (sizeOf<T>() === 8) return bitCast<T>(exchange(bitCast<u64>(value), source, threads));
  return bitCast<T>(u32(exchange(bitCast<u32>(value), source, threads)));
}

/** Combines a 32- or 64-bit number from each thread of the innermost region, and gives them all the result. */
export function reduce<T extends number>(value: T, combine: (left: T, right: T) => number): T {
  const threads = u32(numThreads());
  if (threads === 1) return value;
  const thread = threadIdx.x;
  let total = value;
  for (let offset = 1; offset < threads; offset *= 2) {
    const other = valueOfThread(total, Math.min(thread + offset, threads - 1), threads);
    if (thread % (2 * offset) === 0 && thread + offset < threads) total = cast<T>(combine(total, other));
  }
  return valueOfThread(total, 0, threads);
}

/** Lends `body` an array from the shared-memory stack, which the threads of its regions can see. */
export function withSharedArray<T>(length: u32, body: (array: Ptr<T>) => void): void {
  const array = allocateShared(length * sizeOf<T>());
  body(cast<Ptr<T>>(array));
  freeShared(array, length * sizeOf<T>());
}
