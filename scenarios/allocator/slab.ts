// A slab that its first user builds and its last user retires, as in LLVM libc's GPU malloc.
import {
  atomicAnd,
  atomicCompareExchange,
  atomicExchange,
  atomicLoad,
  atomicOr,
  atomicStore,
  atomicSub,
  globalArray,
  globalVariable,
  kernel,
  sleep,
  trap,
} from 'lanewise/device';

const EMPTY = 0;
const BUILDING = 1;
const READY = 2;
/** In `users`: nobody may join. */
const RETIRED = 0xffff;
const CHUNKS = 4;

const state = globalVariable<u32>(EMPTY);
const users = globalVariable<u32>(RETIRED);
/** A bit for each chunk that has been handed out. */
const taken = globalVariable<u32>(0);
/** Only the test uses these. */
const inUse = globalArray<u32>(CHUNKS);

function join(): boolean {
  for (;;) {
    const count = atomicLoad(users);
    if (count === RETIRED) return false;
    if (atomicCompareExchange(users, count, count + 1, 'acq_rel') === count) return true;
  }
}

function leave(): void {
  if (atomicSub(users, 1, 'acq_rel') !== 1) return;
  if (atomicCompareExchange(users, 0, RETIRED, 'acq_rel') === 0) atomicStore(state, EMPTY, 'release');
}

/** Between these two steps, another thread can join, leave and so retire the slab. */
function publishThenJoin(): void {
  atomicStore(users, 0, 'release');
  atomicStore(state, READY, 'release');
  if (!join()) atomicStore(users, 1, 'release');
}

function joinThenPublish(): void {
  atomicStore(users, 1, 'release');
  atomicStore(state, READY, 'release');
}

function allocate(open: () => void): u32 {
  for (;;) {
    const found = atomicCompareExchange(state, EMPTY, BUILDING, 'acquire');
    if (found === EMPTY) {
      atomicStore(taken, 0);
      open();
      break;
    }
    if (found === READY && join()) break;
    sleep(32);
  }
  let chunk: u32 = 0;
  while ((atomicOr(taken, u32(1) << chunk, 'acquire') & (u32(1) << chunk)) !== 0) chunk = (chunk + 1) % CHUNKS;
  return chunk;
}

function allocateTwice(open: () => void): void {
  for (let round = 0; round < 2; round++) {
    const chunk = allocate(open);
    if (atomicExchange(inUse[chunk], 1) !== 0) trap('two live blocks overlap');
    atomicStore(inUse[chunk], 0);
    atomicAnd(taken, ~(u32(1) << chunk), 'release');
    leave();
  }
}

export const publishedEarly = kernel(() => allocateTwice(publishThenJoin));
export const fixed = kernel(() => allocateTwice(joinThenPublish));
