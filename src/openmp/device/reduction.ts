import { atomicAdd, atomicLoad, atomicStore, laneId, shuffle, sleep, threadIdx, trap, warpSize } from 'lanewise/device';
import { __lanewise_compiled_warp_size, environments, type LaunchEnvironment } from './environment.ts';
import { isSpmd, lanesInTeam, lowLanes, warpsFor } from './mapping.ts';
import { numTeams, numThreads, teamNum } from './queries.ts';
import { exchange } from './scratch.ts';

/** The compiler's list of pointers to a thread's private values. */
export type List = Ptr<void>;
/** Shuffles each value down by `offset`, and folds it in on the lanes that the algorithm picks. */
export type ShuffleAndReduce = (list: List, lane: i16, offset: i16, algorithm: i16) => void;
/** Moves the values of each warp's first lane to the lanes of warp 0. */
export type CopyBetweenWarps = (list: List, warps: i32) => void;
/** Copies or folds between a list and one slot of the buffer. */
export type SlotOperation = (buffer: Ptr<void>, slot: i32, list: List) => void;

export interface SlotOperations {
  readonly store: SlotOperation;
  readonly foldIntoSlot: SlotOperation;
  readonly load: SlotOperation;
  readonly foldFromSlot: SlotOperation;
}

const FULL_WARP = 0;
const FIRST_LANES = 1;

/** The copy callback has clang's warp size built in. On any other, the team acts as one wide warp instead. */
const hasCompiledWarps = (): boolean => warpSize() === __lanewise_compiled_warp_size;

/** A thread whose source is outside the team keeps its own value. */
export function shuffleDownInTeam(value: u64, offset: u32): u64 {
  const threads = u32(numThreads());
  if (!hasCompiledWarps()) {
    return exchange(value, threadIdx.x + offset < threads ? threadIdx.x + offset : threadIdx.x, threads);
  }
  const lanes = lanesInTeam(threads);
  return shuffle(lowLanes(lanes), value, laneId() + offset < lanes ? laneId() + offset : laneId());
}

function reduceFirstLanes(list: List, step: ShuffleAndReduce, lane: u32, count: u32): void {
  for (let left = count; left > 1; left = (left + 1) / 2) step(list, i16(lane), i16(left / 2), FIRST_LANES);
}

/** Returns whether the caller holds the team's result. */
export function reduceInTeam(list: List, step: ShuffleAndReduce, copy: CopyBetweenWarps): boolean {
  const threads = u32(numThreads());
  if (threads === 1) return true;
  if (!hasCompiledWarps()) {
    reduceFirstLanes(list, step, threadIdx.x, threads);
    return threadIdx.x === 0;
  }
  const lanes = lanesInTeam(threads);
  if (lanes < warpSize()) reduceFirstLanes(list, step, laneId(), lanes);
  else for (let offset = lanes / 2; offset > 0; offset /= 2) step(list, 0, i16(offset), FULL_WARP);
  if (threads > warpSize()) {
    copy(list, warpsFor(threads));
    if (threadIdx.x < warpSize()) reduceFirstLanes(list, step, laneId(), warpsFor(threads));
  }
  return threadIdx.x === 0;
}

export function launchEnvironment(): Ptr<LaunchEnvironment> {
  const { launch } = environments;
  if (launch === null) trap('a teams reduction needs a launch environment');
  return launch;
}

/** Teams use the buffer in rounds of `slots`. Returns true to the leader of the last to arrive, which holds the result. */
export function reduceAcrossTeams(list: List, buffer: Ptr<void>, slots: u32, operations: SlotOperations): boolean {
  if (isSpmd() && threadIdx.x !== 0) return false;
  const launch = launchEnvironment();
  const slot = teamNum() % slots;
  const earlier = teamNum() - slot;
  while (atomicLoad(launch.finished, 'acquire') < earlier) sleep(64);
  if (earlier === 0) operations.store(buffer, slot, list);
  else operations.foldIntoSlot(buffer, slot, list);

  const arrived = atomicAdd(launch.arrived, 1, 'acq_rel') + 1;
  const isLast = earlier + arrived === numTeams();
  if (!isLast && arrived < slots) return false;
  atomicStore(launch.arrived, 0);
  atomicStore(launch.finished, isLast ? 0 : earlier + slots, 'release');
  if (!isLast) return false;
  operations.load(buffer, 0, list);
  for (let next = 1; next < Math.min(slots, numTeams()); next++) operations.foldFromSlot(buffer, next, list);
  return true;
}
