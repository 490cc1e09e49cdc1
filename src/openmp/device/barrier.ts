import {
  addressOf,
  atomicAdd,
  atomicLoad,
  barrierSync,
  blockDim,
  fence,
  laneId,
  native,
  sharedVariable,
  sleep,
  syncWarp,
  TARGET,
  warpSize,
} from 'lanewise/device';
import { isSpmd, lanesInTeam, lowLanes, warpsFor } from './mapping.ts';
import { numThreads } from './queries.ts';
import { set } from './state.ts';

// The ids that LLVM uses on NVIDIA.
const WHOLE_BLOCK = 0;
const TEAM = 7;
const WORKER_LOOP = 8;

const ROUND = 0x10000;
/** The low half counts the warps that have arrived, and the high half the rounds. */
const arrivals = sharedVariable<u32>();

export const initializeBarrier = (): void => set(addressOf(arrivals), 0);

/** Where a generic kernel's main thread meets its workers. */
export const workerBarrier = (): void => barrierSync(WORKER_LOOP);

export const blockBarrier = (): void => barrierSync(WHOLE_BLOCK);

/** Among the threads of the innermost region. */
export function barrier(): void {
  const threads = u32(numThreads());
  if (isSpmd() && threads === blockDim.x) {
    blockBarrier();
    return;
  }
  if (isSpmd()) native('openmp.partial-barrier', threads, blockDim.x);
  partialBarrier(threads);
}

/** Among the block's first `threads`. Only NVIDIA counts in hardware, and only whole warps. */
export function partialBarrier(threads: u32): void {
  if (threads === 1) fence('seq_cst', 'device');
  else if (TARGET === 'nvptx64' && threads % warpSize() === 0) barrierSync(TEAM, threads);
  else spinBarrier(warpsFor(threads), lowLanes(lanesInTeam(threads)));
}

/** One lane arrives for each warp, and polls until the last has come. */
export function spinBarrier(warps: u32, lanes: u64): void {
  syncWarp(lanes);
  if (laneId() === 0) {
    const ticket = atomicAdd(arrivals, 1, 'acq_rel', 'block');
    if (ticket % ROUND === warps - 1) atomicAdd(arrivals, ROUND - warps, 'acq_rel', 'block');
    else while (atomicLoad(arrivals, 'acquire', 'block') / ROUND === ticket / ROUND) sleep(64);
  }
  syncWarp(lanes);
}
