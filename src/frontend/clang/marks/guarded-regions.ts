// When LLVM turns a generic kernel into an SPMD one, every thread runs the serial code and only thread 0 makes its stores.
// It puts a barrier after each such guarded region but none before, so the store races with the other threads' loads.
// That race is not in the user's source, so we add the barrier.
import type { FunctionDefinition } from '../../llvm/syntax/tree.ts';
import { definitionsIn, instructionsOf, type Listing } from './listing.ts';

export const SPMD_BARRIER = '@__kmpc_barrier_simple_spmd(';
const THREAD_ID = '@__kmpc_get_hardware_thread_id_in_block(';

/** A region starts by asking for the thread's id, which the barrier at its end is given too. */
export function fenceGuardedRegions(listing: Listing, fn: FunctionDefinition): void {
  const definitionOf = definitionsIn(fn);
  for (const barrier of instructionsOf(fn).filter((one) => listing.textOf(one).includes(SPMD_BARRIER))) {
    const start = barrier.operands
      .map(definitionOf)
      .find((one) => one?.result && listing.textOf(one).includes(THREAD_ID));
    if (start) listing.replace(start, `${listing.textOf(start)}\n${listing.textOf(barrier)}`);
  }
}
