import { addressOf, blockIdx, gridDim, isShared, native, threadIdx } from 'lanewise/device';
import { maxTeamThreads } from './mapping.ts';
import { get, icvsToModify, icvsToRead, set, team, teamSize } from './state.ts';

/** As `omp_sched_t` numbers them. */
export enum Schedule {
  Static = 1,
  Dynamic,
  Guided,
  Auto,
}

export const level = (): i32 => get(addressOf(icvsToRead(false).level));
export const activeLevel = (): i32 => get(addressOf(icvsToRead(false).activeLevel));
export const maxActiveLevels = (): i32 => get(addressOf(icvsToRead(false).maxActiveLevels));
export const schedule = (): i32 => get(addressOf(icvsToRead(false).schedule));
export const chunkSize = (): i32 => get(addressOf(icvsToRead(false).chunk));
export const inParallel = (): boolean => activeLevel() !== 0;
export const teamNum = (): i32 => blockIdx.x;
export const numTeams = (): i32 => gridDim.x;
export const threadLimit = (): i32 => maxTeamThreads();

/** Only the active level has more than one thread. */
function atLevel(wanted: i32, ifActive: i32, otherwise: i32): i32 {
  const icvs = icvsToRead(false);
  if (wanted < 0 || wanted > get(addressOf(icvs.level))) return -1;
  return wanted > 0 && wanted === get(addressOf(icvs.activeLevel)) ? ifActive : otherwise;
}

export const ancestorThreadNum = (wanted: i32): i32 => atLevel(wanted, threadIdx.x, 0);
export const teamSizeAt = (wanted: i32): i32 => atLevel(wanted, teamSize(), 1);
export const threadNum = (): i32 => ancestorThreadNum(level());
export const numThreads = (): i32 => (level() === 1 ? teamSize() : 1);

export function maxThreads(): i32 {
  const threads = get(addressOf(icvsToRead(false).threads));
  return threads > 0 ? threads : maxTeamThreads();
}

/** Inside a region, OpenMP keeps the change to the calling thread. LLVM does only once the team has thread states. */
function setIcv(place: Ptr<i32>, value: i32): void {
  if (isShared(place) && get(addressOf(team.icvs.level)) > 0 && get(place) !== value) native('openmp.icv-leak');
  set(place, value);
}

export const setNumThreads = (threads: i32): void => setIcv(addressOf(icvsToModify(false).threads), threads);

export const setMaxActiveLevels = (levels: i32): void =>
  setIcv(addressOf(icvsToModify(false).maxActiveLevels), i32(levels > 0));

export function setSchedule(kind: i32, chunk: i32): void {
  const icvs = icvsToModify(false);
  setIcv(addressOf(icvs.schedule), kind);
  setIcv(addressOf(icvs.chunk), chunk);
}
