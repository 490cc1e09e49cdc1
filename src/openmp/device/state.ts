import {
  addressOf,
  assert,
  atomicLoad,
  atomicStore,
  cast,
  native,
  sharedVariable,
  sizeOf,
  threadIdx,
} from 'lanewise/device';
import { mayUseThreadStates } from './environment.ts';
import { maxTeamThreads } from './mapping.ts';
import { allocateGlobal, freeGlobal, threadTable } from './memory.ts';

// The three structs have LLVM's layout, which src/openmp/decode.ts reads.

/** OpenMP's internal control variables. */
export interface ICVState {
  /** Zero means unset. */
  threads: i32;
  level: i32;
  activeLevel: i32;
  padding: i32;
  maxActiveLevels: i32;
  schedule: i32;
  chunk: i32;
}

/** What a worker calls to take part in a region. */
export type RegionWrapper = (level: u16, thread: u32) => void;

export interface TeamState {
  icvs: ICVState;
  /** Zero means the largest team. */
  teamSize: u32;
  /** Set by the first data environment, and never cleared. */
  hasThreadState: u32;
  region: RegionWrapper | null;
}

export interface ThreadState {
  icvs: ICVState;
  previous: Ptr<ThreadState> | null;
}

const INITIAL_ICVS = { threads: 0, level: 0, activeLevel: 0, padding: 0, maxActiveLevels: 1, schedule: 1, chunk: 1 };

export const team = sharedVariable<TeamState>();
const threadStates = sharedVariable<Ptr<Ptr<ThreadState> | null> | null>();

// A correct program can reach the team's state from several threads at once, so it is only accessed atomically.
export const get = <T>(place: Ptr<T>): T => cast<T>(atomicLoad(place[0], 'relaxed', 'block'));
export const set = <T>(place: Ptr<T>, value: T): void => atomicStore(place[0], value, 'relaxed', 'block');

function copyIcvs(to: ICVState, from: ICVState): void {
  for (let i = 0; i < sizeOf<ICVState>() / 4; i++) {
    set(addressOf(cast<Ptr<i32>>(to)[i]), get(addressOf(cast<Ptr<i32>>(from)[i])));
  }
}

export function initializeTeam(): void {
  const { icvs } = team;
  set(addressOf(icvs.threads), INITIAL_ICVS.threads);
  set(addressOf(icvs.level), INITIAL_ICVS.level);
  set(addressOf(icvs.activeLevel), INITIAL_ICVS.activeLevel);
  set(addressOf(icvs.padding), INITIAL_ICVS.padding);
  set(addressOf(icvs.maxActiveLevels), INITIAL_ICVS.maxActiveLevels);
  set(addressOf(icvs.schedule), INITIAL_ICVS.schedule);
  set(addressOf(icvs.chunk), INITIAL_ICVS.chunk);
  set(addressOf(team.teamSize), 1);
  set(addressOf(team.hasThreadState), 0);
  set(addressOf(team.region), null);
  set(addressOf(threadStates), null);
}

export const hasThreadState = (): boolean => get(addressOf(team.hasThreadState)) !== 0;

/** The size of the team that runs the outermost region. */
export function teamSize(): u32 {
  const size = get(addressOf(team.teamSize));
  return size === 0 ? maxTeamThreads() : size;
}

/** Where the caller's top state is kept. */
const slot = (): Ptr<Ptr<ThreadState> | null> => addressOf(threadTable(addressOf(threadStates), 8)[threadIdx.x]);

export const topState = (): Ptr<ThreadState> | null => (hasThreadState() ? slot()[0] : null);

export function icvsToRead(forceTeam: boolean): Ptr<ICVState> {
  const top = forceTeam ? null : topState();
  return top === null ? addressOf(team.icvs) : addressOf(top.icvs);
}

/** Until some thread has entered a data environment, every write goes to the team. */
export function icvsToModify(forceTeam: boolean): Ptr<ICVState> {
  if (forceTeam || !hasThreadState()) return addressOf(team.icvs);
  return addressOf((topState() ?? pushState()).icvs);
}

function pushState(): Ptr<ThreadState> {
  const state = cast<Ptr<ThreadState>>(allocateGlobal(sizeOf<ThreadState>()));
  copyIcvs(state.icvs, icvsToRead(false));
  const top = slot();
  state.previous = top[0];
  top[0] = state;
  return state;
}

/** Gives the caller its own copy of the ICVs, as a task or a serialised region needs. */
export function enterDataEnvironment(): void {
  assert(mayUseThreadStates(), 'a task or a serialised region needs a thread state, and they were assumed away');
  pushState();
  set(addressOf(team.hasThreadState), 1);
  native('openmp.enter');
}

export function exitDataEnvironment(): void {
  native('openmp.exit');
  resetStateForThread();
}

/** Drops the caller's top state, if it has one. */
export function resetStateForThread(): void {
  const top = topState();
  if (top === null) return;
  slot()[0] = top.previous;
  freeGlobal(top);
}

export function releaseThreadStates(): void {
  freeGlobal(get(addressOf(threadStates)));
}

/** Sets a value while `body` runs, if `isWriter`. */
export function withValue<T>(place: Ptr<T>, value: T, old: T, isWriter: boolean, body: () => void): void {
  if (isWriter) {
    assert(get(place) === old, "the OpenMP runtime's state did not have the value that a region starts from");
    set(place, value);
  }
  body();
  if (isWriter) set(place, old);
}

/** What must not change across `runAndCheckState`. */
interface Snapshot {
  readonly icvs: ICVState;
  readonly teamSize: u32;
  readonly hasThreadState: boolean;
}

function snapshot(): Snapshot {
  const { icvs } = team;
  return {
    icvs: {
      threads: get(addressOf(icvs.threads)),
      level: get(addressOf(icvs.level)),
      activeLevel: get(addressOf(icvs.activeLevel)),
      padding: 0,
      maxActiveLevels: get(addressOf(icvs.maxActiveLevels)),
      schedule: get(addressOf(icvs.schedule)),
      chunk: get(addressOf(icvs.chunk)),
    },
    teamSize: get(addressOf(team.teamSize)),
    hasThreadState: hasThreadState(),
  };
}

function assertState(expected: Snapshot): void {
  const actual = snapshot();
  assert(actual.icvs.threads === expected.icvs.threads, "the team's nthreads ICV has changed");
  assert(actual.icvs.level === expected.icvs.level, "the team's level has changed");
  assert(actual.icvs.activeLevel === expected.icvs.activeLevel, "the team's active level has changed");
  assert(actual.icvs.maxActiveLevels === expected.icvs.maxActiveLevels, "the team's max-active-levels has changed");
  assert(actual.icvs.schedule === expected.icvs.schedule, "the team's schedule has changed");
  assert(actual.icvs.chunk === expected.icvs.chunk, "the team's chunk size has changed");
  assert(actual.teamSize === expected.teamSize, "the team's size has changed");
  assert(actual.hasThreadState === expected.hasThreadState, 'the team has gained thread states');
}

export function assertInitialState(): void {
  assertState({ icvs: INITIAL_ICVS, teamSize: 1, hasThreadState: false });
}

/** Traps if `body` leaves the team's state changed. */
export function runAndCheckState(body: () => void): void {
  const before = snapshot();
  body();
  assertState(before);
}
