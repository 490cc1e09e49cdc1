import {
  addressOf,
  assert,
  blockDim,
  callWithWords,
  cast,
  copyBytes,
  native,
  privateArray,
  sharedArray,
  sharedVariable,
  syncThreads,
  threadIdx,
  warpSize,
} from 'lanewise/device';
import { workerBarrier } from './barrier.ts';
import { mayUseNestedParallelism } from './environment.ts';
import { isSpmd, maxTeamThreads } from './mapping.ts';
import { allocateGlobal, freeGlobal } from './memory.ts';
import { level, maxActiveLevels } from './queries.ts';
import {
  enterDataEnvironment,
  exitDataEnvironment,
  get,
  hasThreadState,
  icvsToModify,
  icvsToRead,
  type RegionWrapper,
  set,
  team,
  topState,
  withValue,
} from './state.ts';

export const NO_CLAUSE = -1;
const SHARED_ARGUMENT_SLOTS = 64;

/** An outlined parallel region. */
export interface Region {
  /** Takes pointers to the thread's number and to a zero, and then the arguments. */
  readonly body: Ptr<void>;
  readonly wrapper: RegionWrapper | null;
  readonly args: Ptr<u64>;
  readonly count: u32;
}

const argumentSlots = sharedArray<u64>(SHARED_ARGUMENT_SLOTS);
export const sharing = sharedVariable<{ args: Ptr<u64> }>();

function invoke(body: Ptr<void>, args: Ptr<u64>, count: u32): void {
  const ids = privateArray<i32>([threadIdx.x, 0]);
  callWithWords(body, args, count, cast<Ptr<i32>>(ids), cast<Ptr<i32>>(addressOf(ids[1])));
}

/** How many threads the program asks for, up to what the block has. */
function wantedThreads(clause: i32): u32 {
  const asked = u32(clause === NO_CLAUSE ? get(addressOf(icvsToRead(false).threads)) : clause);
  return asked === 0 ? maxTeamThreads() : Math.min(asked, maxTeamThreads());
}

export function runParallel(region: Region, condition: boolean, clause: i32): void {
  const isNested = level() > 0;
  assert(!isNested || mayUseNestedParallelism(), 'a parallel region is nested, and nesting was assumed away');
  if (isNested || !condition || hasThreadState()) {
    if (!isNested) warnIfSurprising(condition, clause);
    runSerialized(region);
    return;
  }
  const wanted = wantedThreads(clause);
  // Workers come in whole warps.
  const threads = isSpmd() ? wanted : Math.max(1, wanted - (wanted % warpSize()));
  if (threads === 1 && (wanted > 1 || clause > 1) && !isSpmd()) native('openmp.too-few-workers', warpSize());
  if (threads > 1 && maxActiveLevels() === 0) native('openmp.active-despite-limit');
  if (isSpmd()) runOnAllThreads(region, threads);
  else if (threads > 1) runOnWorkers(region, threads);
  else withValue(addressOf(team.icvs.level), 1, 0, true, () => runAsMember(region));
}

function warnIfSurprising(condition: boolean, clause: i32): void {
  if (condition && wantedThreads(clause) > 1) native('openmp.serialized');
  if (isSpmd() && blockDim.x > 1) native('openmp.replicated', blockDim.x);
}

function runSerialized(region: Region): void {
  enterDataEnvironment();
  const place = addressOf(icvsToModify(false).level);
  set(place, get(place) + 1);
  invoke(region.body, region.args, region.count);
  exitDataEnvironment();
}

/** Nothing drops a state that the thread makes here by setting an ICV, so it keeps the region's level afterwards. */
function runAsMember(region: Region): void {
  invoke(region.body, region.args, region.count);
  if (topState() !== null) native('openmp.keep');
}

/** The level comes last, as in LLVM. */
function withActiveTeam(threads: u32, isWriter: boolean, body: () => void): void {
  const icvs = icvsToModify(true);
  withValue(addressOf(team.teamSize), threads === maxTeamThreads() ? 0 : threads, 1, isWriter, () =>
    withValue(addressOf(icvs.activeLevel), 1, 0, isWriter, () =>
      withValue(addressOf(icvs.level), 1, 0, isWriter, body),
    ),
  );
}

/** Each thread checks the level between two barriers, when nobody can be changing it. */
function agreeOnLevel(expected: i32): void {
  syncThreads();
  assert(get(addressOf(icvsToRead(true).level)) === expected, 'the threads of a team passed different barriers');
  syncThreads();
}

function runOnAllThreads(region: Region, threads: u32): void {
  syncThreads();
  withActiveTeam(threads, threadIdx.x === 0, () => {
    agreeOnLevel(1);
    if (threadIdx.x < threads) runAsMember(region);
    syncThreads();
  });
  agreeOnLevel(0);
}

function runOnWorkers(region: Region, threads: u32): void {
  const bytes = region.count * 8;
  const fits = region.count <= SHARED_ARGUMENT_SLOTS;
  const args = cast<Ptr<u64>>(fits ? argumentSlots : allocateGlobal(bytes));
  if (bytes > 0) copyBytes(args, region.args, bytes);
  sharing.args = args;
  withValue(addressOf(team.region), region.wrapper, null, true, () =>
    withActiveTeam(threads, true, () => {
      workerBarrier();
      workerBarrier();
    }),
  );
  if (!fits) freeGlobal(args);
}
