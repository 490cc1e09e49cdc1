import {
  activeMask,
  addressOf,
  atomicAdd,
  broadcast,
  cast,
  laneId,
  popCount,
  sharedVariable,
  sizeOf,
  threadIdx,
  trap,
} from 'lanewise/device';
import { partialBarrier } from './barrier.ts';
import { allocateGlobal, freeGlobal } from './memory.ts';
import { chunkSize, numThreads, Schedule, schedule, threadNum } from './queries.ts';
import { scratchOf } from './scratch.ts';
import { chunksIn, shareOf } from './shares.ts';
import { set } from './state.ts';

/** One thread's record of a loop that hands out its chunks on request. */
export interface Dispatch {
  /** The value of the loop's variable in iteration 0. */
  base: u64;
  trips: u64;
  length: u64;
  /** Zero when chunks come from the team's counter. */
  stride: u64;
  next: u64;
  outer: Ptr<Dispatch> | null;
}

/** The iterations from `first` up to `end`. It is empty when the loop is over. */
export interface Chunk {
  readonly first: u64;
  readonly end: u64;
}

/** Stands for whatever the schedule ICVs say. */
export const RUNTIME_SCHEDULE = 0;
const MONOTONIC = 0x80000000;

const chunksDrawn = sharedVariable<u64>();

/** Every thread of the innermost region must call it. Guided loops get fixed chunks, as in LLVM. */
export function beginDispatch(base: u64, trips: u64, kind: i32, chunk: i64): void {
  if (kind === RUNTIME_SCHEDULE) {
    kind = schedule() & ~u32(MONOTONIC);
    chunk = chunkSize();
  }
  const threads = numThreads();
  const isAlone = threads === 1 || trips <= 1;
  const scratch = scratchOf(threadIdx.x);
  const loop = cast<Ptr<Dispatch>>(allocateGlobal(sizeOf<Dispatch>()));
  const outer = scratch.loop;
  scratch.loop = loop;
  if (isAlone || (kind !== Schedule.Dynamic && kind !== Schedule.Guided)) {
    const size = isAlone ? 0 : kind === Schedule.Auto ? i64(1) : chunk;
    const { first, length, stride } = shareOf(trips, size, threadNum(), threads);
    loop[0] = { base, trips, length, stride: Math.max(stride, 1), next: first, outer };
    return;
  }
  loop[0] = { base, trips, length: Math.max(chunk, 1), stride: 0, next: 0, outer };
  // The first barrier waits for threads that are still drawing from an earlier loop.
  partialBarrier(threads);
  if (threadIdx.x === 0) set(addressOf(chunksDrawn), 0);
  partialBarrier(threads);
}

export function currentLoop(): Ptr<Dispatch> {
  const { loop } = scratchOf(threadIdx.x);
  if (loop === null) trap('no OpenMP loop is handing out chunks to this thread');
  return loop;
}

/** One lane draws for all that are with it, and they take their chunks in lane order. */
function drawChunk(): u64 {
  const lanes = activeMask();
  const position = popCount(lanes & ((u64(1) << laneId()) - 1));
  const drawn = position === 0 ? atomicAdd(chunksDrawn, popCount(lanes), 'relaxed', 'block') : 0;
  return broadcast(lanes, drawn) + position;
}

export function nextChunk(loop: Dispatch): Chunk {
  const { trips, length, stride } = loop;
  let first = loop.next;
  if (stride === 0) {
    const index = drawChunk();
    first = index < chunksIn(trips, length) ? index * length : trips;
  } else loop.next = first + Math.min(stride, trips - first);
  return { first, end: first + Math.min(length, trips - first) };
}

export function endDispatch(): void {
  const loop = currentLoop();
  scratchOf(threadIdx.x).loop = loop.outer;
  freeGlobal(loop);
}
