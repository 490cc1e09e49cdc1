import { assert, blockDim, syncThreads } from 'lanewise/device';
import { maxTeamThreads } from '../mapping.ts';

/** Works out the team's size, which reads the shared SPMD flag, before the barrier that publishes the flag. */
export function awaitInitialState(): void {
  const threads = maxTeamThreads();
  syncThreads();
  assert(threads === blockDim.x, 'a thread of an SPMD kernel took it for a generic one');
}
