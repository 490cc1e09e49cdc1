import { laneId, warpSize } from 'lanewise/device';
import { partialBarrier, spinBarrier } from '../barrier.ts';
import { isMainThread, isSpmd, lowLanes } from '../mapping.ts';
import { level, numThreads } from '../queries.ts';

/** Only the main thread, outside every region, counts as alone. Any other team of one waits for zero warps to arrive. */
export function barrier(): void {
  const threads = u32(numThreads());
  if (isSpmd()) partialBarrier(threads);
  else if (!isMainThread() || level() > 0)
    spinBarrier(threads / warpSize(), threads > 1 ? lowLanes(warpSize()) : u64(1) << laneId());
}
