/*
 * The check for undefined values, after Memcheck (Seward and Nethercote, "Using Valgrind to Detect Undefined Value Errors
 * with Bit-Precision", 2005). A value is undefined if it comes from memory that nothing has written, or from a shuffle of
 * a lane that takes no part. It may be copied freely. It is reported where it decides something or becomes a result.
 *
 * Correct programs seldom load one, so registers have no shadow: a warp is traced only while it holds such a value.
 */
import type { Machine } from '../../sim/index.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Sites } from '../sites.ts';
import { Exchanges } from './exchanges.ts';
import { Flow } from './flow.ts';
import { Transfers } from './transfers.ts';
import { Uses } from './uses.ts';

/** @param tracksUnwritten makes new memory start undefined. Without it, memory is watched only once a shuffle has read an absent lane. */
export function followUndefinedValues(
  machine: Machine,
  findingSet: FindingSet,
  sites: Sites,
  tracksUnwritten: boolean,
): void {
  const uses = new Uses(findingSet, sites);
  const flow: Flow = new Flow(
    uses,
    once(() => machine.observe(flow)),
  );
  const watchMemory = once(() => machine.observe(new Transfers(machine.arena, flow, uses, sites, tracksUnwritten)));
  machine.observe(new Exchanges(flow, uses, sites, watchMemory));
  if (tracksUnwritten) watchMemory();
}

function once(action: () => void): () => void {
  let isDone = false;
  return () => {
    if (!isDone) action();
    isDone = true;
  };
}
