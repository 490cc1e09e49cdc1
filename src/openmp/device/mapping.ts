import { blockDim, laneId, threadIdx, warpSize } from 'lanewise/device';
import { environments } from './environment.ts';

export const MAX_THREADS_PER_TEAM = 1024;

export const isSpmd = (): boolean => environments.isSpmd;

/** The first lane of the last warp runs a generic kernel's sequential code. */
export const mainThread = (): u32 => blockDim.x - 1 - ((blockDim.x - 1) % warpSize());

export const isMainThread = (): boolean => !isSpmd() && threadIdx.x === mainThread();

/** The rest of the main thread's warp stays out: in lockstep, their arrival at a barrier would count for it. */
export const isWorker = (): boolean => threadIdx.x + warpSize() < blockDim.x;

/** A generic block of one warp has no workers, and its main thread is the team. */
export function maxTeamThreads(): u32 {
  if (isSpmd()) return blockDim.x;
  return blockDim.x > warpSize() ? blockDim.x - warpSize() : 1;
}

/** How many lanes of the caller's warp belong to a team of the block's first `threads`. */
export const lanesInTeam = (threads: u32): u32 => Math.min(warpSize(), threads - (threadIdx.x - laneId()));

export const lowLanes = (count: u32): u64 => ~u64(0) >> (64 - count);

export const warpsFor = (threads: u32): u32 => (threads + warpSize() - 1) / warpSize();
