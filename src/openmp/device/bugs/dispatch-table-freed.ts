import { addressOf, atomicLoad, cast, threadIdx } from 'lanewise/device';
import type { Dispatch } from '../dispatch.ts';
import { freeGlobal } from '../memory.ts';
import { initializeScratch, releaseScratch, type Scratch, scratchTable } from '../scratch.ts';

/** Takes for granted that the table is still there. */
const ownScratch = (): Ptr<Scratch> =>
  addressOf(cast<Ptr<Scratch>>(atomicLoad(scratchTable, 'acquire', 'block'))[threadIdx.x]);

export const currentLoop = (): Ptr<Dispatch> => cast<Ptr<Dispatch>>(ownScratch().loop);

/** Thread 0 frees the team's table when its own loop is over, and does not wait for the others. */
export function endDispatch(): void {
  const loop = currentLoop();
  const { outer } = loop;
  ownScratch().loop = outer;
  freeGlobal(loop);
  if (threadIdx.x !== 0 || outer !== null) return;
  releaseScratch();
  initializeScratch();
}
