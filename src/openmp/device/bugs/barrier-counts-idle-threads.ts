import { blockBarrier, partialBarrier } from '../barrier.ts';
import { isSpmd } from '../mapping.ts';
import { numThreads } from '../queries.ts';

/** In SPMD mode this waits for the whole block, so threads outside the region take it for the region's end. */
export function barrier(): void {
  if (isSpmd()) blockBarrier();
  else partialBarrier(numThreads());
}
