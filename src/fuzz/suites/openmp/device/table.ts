// Runs a nest that is given as a table. The runtime is then compiled once, and not again with each program.
import { atomicAdd, blockDim, blockIdx, kernel, syncThreads, threadIdx } from 'lanewise/device';
import { reduce } from 'lanewise/openmp';
import { HAS_REDUCTIONS, IS_FOREIGN } from './abi.ts';
import {
  activeLevel,
  ancestorThreadNum,
  barrier,
  chunkSize,
  critical,
  forLoop,
  level,
  maxActiveLevels,
  maxThreads,
  numThreads,
  parallel,
  schedule,
  setMaxActiveLevels,
  setNumThreads,
  setSchedule,
  target,
  task,
  teamSizeAt,
  threadNum,
  withSharedArray,
} from './symbols.ts';

enum Kind {
  Record,
  SetThreads,
  SetLevels,
  SetSchedule,
  Task,
  Parallel,
  Shared,
  Critical,
  Loop,
  Reduce,
  GenericBarrier,
  SpmdBarrier,
  SyncThreads,
}

/** A step's body is the rows after it, up to `end`. */
interface Row {
  kind: u32;
  modulus: u32;
  remainder: u32;
  first: i32;
  second: i32;
  third: i32;
  end: u32;
}

function fold(seen: Global<u32>, value: u32): void {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  seen[thread] = seen[thread] * 31 + value;
}

function record(seen: Global<u32>): void {
  const thread = blockIdx.x * blockDim.x + threadIdx.x;
  let folded = seen[thread];
  for (const value of [level(), activeLevel(), threadNum(), numThreads(), ancestorThreadNum(1), teamSizeAt(1)])
    folded = folded * 31 + value;
  for (const value of [maxThreads(), maxActiveLevels(), schedule(), chunkSize()]) folded = folded * 31 + value;
  seen[thread] = folded;
}

function loop(totals: Global<u32>, kind: i32, trips: i32, chunk: i32): void {
  const add = (i: i32): void => {
    atomicAdd(totals[1], (i + 1) * (i + 1));
  };
  if (kind === 0) forLoop(trips, { schedule: 'static', chunk, nowait: IS_FOREIGN }, add);
  else if (kind === 1) forLoop(trips, { schedule: 'dynamic', chunk, nowait: IS_FOREIGN }, add);
  else if (kind === 2) forLoop(trips, { schedule: 'guided', chunk, nowait: IS_FOREIGN }, add);
  else if (kind === 3) forLoop(trips, { schedule: 'auto', chunk, nowait: IS_FOREIGN }, add);
  else forLoop(trips, { schedule: 'runtime', chunk, nowait: IS_FOREIGN }, add);
}

/** `guarded` is only there to race if the lock does not exclude, so that a suppression can name it. */
function run(
  rows: Global<Row>,
  start: u32,
  stop: u32,
  seen: Global<u32>,
  totals: Global<u32>,
  guarded: Global<u32>,
): void {
  for (let at = start; at < stop; at = rows[at].end) {
    const kind = rows[at].kind;
    const first = rows[at].first;
    const second = rows[at].second;
    const inner = at + 1;
    const end = rows[at].end;
    if (threadIdx.x % rows[at].modulus !== rows[at].remainder) continue;
    if (kind === Kind.Record) record(seen);
    else if (kind === Kind.SetThreads) setNumThreads(first);
    else if (kind === Kind.SetLevels) setMaxActiveLevels(first);
    else if (kind === Kind.SetSchedule) setSchedule(first, second);
    else if (kind === Kind.Task) task(() => run(rows, inner, end, seen, totals, guarded));
    else if (kind === Kind.Loop) loop(totals, first, second, rows[at].third);
    else if (kind === Kind.SyncThreads) syncThreads();
    else if (kind === Kind.Reduce) {
      if (HAS_REDUCTIONS)
        fold(
          seen,
          reduce(threadIdx.x + 1, (a, b) => a + b),
        );
    } else if (kind === Kind.GenericBarrier) {
      if (!IS_FOREIGN || level() === 1) barrier();
    } else if (kind === Kind.SpmdBarrier) {
      if (!IS_FOREIGN || (level() === 1 && activeLevel() === 1 && numThreads() === i32(blockDim.x))) barrier();
    } else if (kind === Kind.Parallel) {
      parallel({ threads: first, if: second !== 0 }, () => run(rows, inner, end, seen, totals, guarded));
    } else if (kind === Kind.Critical) {
      critical(() => {
        if (IS_FOREIGN) {
          guarded[blockIdx.x]++;
          atomicAdd(totals[0], 1);
        } else totals[0]++;
      });
    } else {
      withSharedArray<u32>(first, (array) => {
        for (const i of [0, first - 1]) array[i] = threadIdx.x + first;
        run(rows, inner, end, seen, totals, guarded);
        fold(seen, array[0] + array[first - 1]);
      });
    }
  }
}

export const nest = kernel(
  (isSpmd: u32, rows: Global<Row>, count: u32, seen: Global<u32>, totals: Global<u32>, guarded: Global<u32>) => {
    if (isSpmd !== 0) target('spmd', () => run(rows, 0, count, seen, totals, guarded));
    else target('generic', () => run(rows, 0, count, seen, totals, guarded));
  },
);
