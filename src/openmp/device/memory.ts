import {
  addressOf,
  assert,
  atomicCompareExchange,
  atomicLoad,
  blockDim,
  cast,
  fillBytes,
  isShared,
  native,
  sharedArray,
  threadIdx,
} from 'lanewise/device';
import { isMainThread, MAX_THREADS_PER_TEAM } from './mapping.ts';

const SCRATCHPAD_BYTES = 512;
const ALIGNMENT = 16;

const scratchpad = sharedArray<u64>(SCRATCHPAD_BYTES / 8);
/** How much of its slice each thread uses, in units of the alignment. */
const usage = sharedArray<u8>(MAX_THREADS_PER_TEAM);

export function allocateGlobal(bytes: u64): Ptr<void> {
  const memory = native<Ptr<void> | null>('heap.allocate', bytes);
  assert(memory !== null, 'the OpenMP runtime ran out of device heap');
  return cast<Ptr<void>>(memory);
}

export const freeGlobal = (memory: Ptr<void> | null): void => native('heap.free', memory);

/** A zeroed entry for each thread of the block, made by whichever thread needs it first. */
export function threadTable<Entry>(table: Shared<Ptr<Entry> | null>, entryBytes: u32): Ptr<Entry> {
  if (atomicLoad(table[0], 'acquire', 'block') === null) {
    const fresh = cast<Ptr<Entry>>(allocateGlobal(entryBytes * blockDim.x));
    fillBytes(fresh, 0, entryBytes * blockDim.x);
    if (atomicCompareExchange(table[0], null, fresh, 'acq_rel', 'block') !== null) freeGlobal(fresh);
  }
  return cast<Ptr<Entry>>(atomicLoad(table[0], 'acquire', 'block'));
}

export function initializeSharedStack(): void {
  usage[threadIdx.x] = 0;
}

const unitsFor = (bytes: u64): u64 => (bytes + ALIGNMENT - 1) / ALIGNMENT;

/** Memory that other threads of the team may see. Each thread must free its own, last in and first out. */
export function allocateShared(bytes: u64): Ptr<void> {
  const thread = threadIdx.x;
  const slice = SCRATCHPAD_BYTES / ALIGNMENT / blockDim.x;
  // The main thread also has the slices of its warp's other lanes, which have exited.
  const capacity = isMainThread() ? slice * (blockDim.x - thread) : slice;
  const units = Math.max(unitsFor(bytes), 1);
  const used = usage[thread];
  const fits = used + units <= capacity;
  if (fits) usage[thread] = u8(used + units);
  const top = (slice * thread + used) * ALIGNMENT;
  const memory = fits ? cast<Ptr<void>>(addressOf(cast<Shared<u8>>(scratchpad)[top])) : allocateGlobal(bytes);
  native('openmp.push', memory, bytes);
  return memory;
}

export function freeShared(memory: Ptr<void>, bytes: u64): void {
  native('openmp.pop', memory, bytes, isShared(memory));
  if (isShared(memory)) usage[threadIdx.x] -= Math.max(unitsFor(bytes), 1);
  else freeGlobal(memory);
}
