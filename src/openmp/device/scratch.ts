import { addressOf, sharedVariable, sizeOf, threadIdx } from 'lanewise/device';
import { partialBarrier } from './barrier.ts';
import type { Dispatch } from './dispatch.ts';
import { freeGlobal, threadTable } from './memory.ts';
import { get, set } from './state.ts';

/** What a thread keeps between calls, apart from its ICVs. */
export interface Scratch {
  /** The innermost loop that it draws chunks from. */
  loop: Ptr<Dispatch> | null;
  offered: u64;
}

export const scratchTable = sharedVariable<Ptr<Scratch> | null>();

export const initializeScratch = (): void => set(addressOf(scratchTable), null);
export const releaseScratch = (): void => freeGlobal(get(addressOf(scratchTable)));

export function scratchOf(thread: u32): Ptr<Scratch> {
  const table = threadTable(addressOf(scratchTable), sizeOf<Scratch>());
  return addressOf(table[thread]);
}

/** A shuffle across a whole team, all of whose `threads` must call it. */
export function exchange(value: u64, source: u32, threads: u32): u64 {
  scratchOf(threadIdx.x).offered = value;
  partialBarrier(threads);
  const received = scratchOf(source).offered;
  partialBarrier(threads);
  return received;
}
