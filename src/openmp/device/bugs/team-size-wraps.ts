import { blockDim, threadIdx, warpSize } from 'lanewise/device';
import { isSpmd } from '../mapping.ts';

/** With less than a warp in a generic block, this wraps to about four billion. */
export const maxTeamThreads = (): u32 => (isSpmd() ? blockDim.x : blockDim.x - warpSize());

export const isWorker = (): boolean => threadIdx.x < blockDim.x - warpSize();
