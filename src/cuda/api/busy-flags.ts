/*
 * A query of a stream or an event first reads a word of host memory, in runtime/cuda/runtime.cpp, and calls into the
 * simulator only if that is 0. So a host that polls for a kernel's end spins on a word like any other agent, and its hang
 * can be proved. The word is 1 only while the last query's answer, "not ready", is sure to hold.
 */

import { offsetOf } from '../../libc/call.ts';
import type { Blocking, Process, Work } from '../../sim/index.ts';
import type { ErrorName } from '../types/errors.ts';
import type { ApiCall } from './call.ts';

export function setBusyFlag({ memory, arena }: Process, flag: bigint, isBusy: boolean): void {
  const allocation = memory.find(flag);
  if (allocation && !allocation.freedAt) arena.u32[(allocation.start + offsetOf(flag)) / 4] = Number(isBusy);
}

/** The built-in streams' handles are about to mean something else to the calling thread. */
export function clearBusyFlags({ process, thread }: ApiCall): void {
  for (const flag of thread.busyFlags) setBusyFlag(process, flag, false);
}

/** If the work has ended, the host is ordered after it, as by a wait that takes no time. */
export function* query(
  { process }: ApiCall,
  flag: bigint,
  awaited: readonly (Work | undefined)[],
): Blocking<ErrorName> {
  const unfinished = awaited.find((work) => work?.isDone === false);
  if (unfinished) {
    setBusyFlag(process, flag, true);
    unfinished.whenOver(() => setBusyFlag(process, flag, false));
    return 'cudaErrorNotReady';
  }
  for (const work of awaited) if (work) yield work;
  return 'cudaSuccess';
}
