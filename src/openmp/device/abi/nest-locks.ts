import { addressOf, atomicLoad, atomicStore, blockDim, blockIdx, sleep, threadIdx } from 'lanewise/device';
import { FREE, releaseTeamLock, tryTeamLock } from '../locks.ts';

/** As in include/openmp/omp.h. Only its owner uses `depth`. */
interface NestLock {
  word: u32;
  owner: u32;
  depth: u32;
}

const NOBODY = 0;
const self = (): u32 => blockIdx.x * blockDim.x + threadIdx.x + 1;

export function omp_init_nest_lock(lock: Ptr<NestLock>): void {
  lock[0] = { word: FREE, owner: NOBODY, depth: 0 };
}

export function omp_destroy_nest_lock(_lock: Ptr<NestLock>): void {}

export function omp_test_nest_lock(lock: Ptr<NestLock>): i32 {
  if (atomicLoad(lock.owner, 'relaxed', 'device') !== self()) {
    if (!tryTeamLock(addressOf(lock.word))) return 0;
    atomicStore(lock.owner, self(), 'relaxed', 'device');
  }
  return ++lock.depth;
}

export function omp_set_nest_lock(lock: Ptr<NestLock>): void {
  while (omp_test_nest_lock(lock) === 0) sleep(64);
}

export function omp_unset_nest_lock(lock: Ptr<NestLock>): void {
  if (--lock.depth > 0) return;
  atomicStore(lock.owner, NOBODY, 'relaxed', 'device');
  releaseTeamLock(addressOf(lock.word));
}
