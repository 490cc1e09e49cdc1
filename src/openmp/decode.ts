import { type ArenaView, type BlockView, OFFSET_BITS } from '../sim/index.ts';
import { hasLane } from '../support/masks.ts';

// The symbols and layouts of device/state.ts and device/environment.ts.
const TEAM_STATE = 'lanewise.openmp.state.team';
const THREAD_STATES = 'lanewise.openmp.state.threadStates';
const ENVIRONMENTS = 'lanewise.openmp.environment.environments';
const TEAM_SIZE = 28;
const HAS_THREAD_STATE = 32;
const PREVIOUS = 32;

export interface Icvs {
  readonly threads: number;
  readonly level: number;
  readonly activeLevel: number;
  readonly maxActiveLevels: number;
  readonly schedule: number;
  readonly chunk: number;
}

/** A `member` runs the outermost region. An `idle` thread has no part in it, or waits for one to begin. */
export type ThreadRole = 'main' | 'member' | 'idle' | 'sequential' | 'exited';

export interface ThreadView {
  readonly role: ThreadRole;
  readonly level: number;
  /** The thread's own states, innermost first. Without any, it reads the team's ICVs. */
  readonly states: readonly Icvs[];
}

export interface TeamView {
  readonly mode: 'generic' | 'spmd';
  readonly icvs: Icvs;
  readonly size: number;
  readonly hasThreadState: boolean;
  readonly threads: readonly ThreadView[];
}

function icvsAt(view: ArenaView['view'], start: number): Icvs {
  const word = (index: number): number => view.getInt32(start + 4 * index, true);
  return {
    threads: word(0),
    level: word(1),
    activeLevel: word(2),
    maxActiveLevels: word(4),
    schedule: word(5),
    chunk: word(6),
  };
}

function sharedAddress({ launch, sharedStart }: BlockView, symbol: string): number {
  const id = Number(launch.gpu.process.image.addressOf(symbol)) >>> OFFSET_BITS;
  return sharedStart + (launch.sharedTable.entries[id]?.start ?? 0);
}

/** Follows a thread's chain of states. It stops at a stray pointer or a cycle, since a bug may have made either. */
function statesOf(block: BlockView, thread: number): Icvs[] {
  const { memory, arena } = block.launch.gpu.process;
  const { view } = arena;
  const follow = (pointerAt: number, bytes: number): number | undefined => {
    const allocation = memory.find(view.getBigUint64(pointerAt, true));
    return allocation && !allocation.freedAt && allocation.size >= bytes ? allocation.start : undefined;
  };
  const table = follow(sharedAddress(block, THREAD_STATES), 8 * block.launch.threadsPerBlock);
  const starts = new Set<number>();
  let start = table === undefined ? undefined : follow(table + 8 * thread, PREVIOUS + 8);
  while (start !== undefined && !starts.has(start)) {
    starts.add(start);
    start = follow(start + PREVIOUS, PREVIOUS + 8);
  }
  return [...starts].map((at) => icvsAt(view, at));
}

/** Reads a team's state from simulated memory. Its initial thread must have filled it in. */
export function decodeTeam(block: BlockView): TeamView {
  const {
    gpu: { process },
    threadsPerBlock,
  } = block.launch;
  const { view } = process.arena;
  const { lanes } = process.device;
  const start = sharedAddress(block, TEAM_STATE);
  const icvs = icvsAt(view, start);
  const isSpmd = view.getUint8(sharedAddress(block, ENVIRONMENTS)) !== 0;
  const size = view.getUint32(start + TEAM_SIZE, true) || Math.max(1, threadsPerBlock - (isSpmd ? 0 : lanes));
  const main = isSpmd ? -1 : (block.warps.length - 1) * lanes;
  const roleOf = (thread: number): ThreadRole => {
    if (!hasLane(block.warps[Math.floor(thread / lanes)].live, thread % lanes)) return 'exited';
    if (thread === main) return 'main';
    if (icvs.activeLevel === 0) return isSpmd ? 'sequential' : 'idle';
    return thread < size ? 'member' : 'idle';
  };
  const threads = Array.from({ length: threadsPerBlock }, (_, thread): ThreadView => {
    const states = statesOf(block, thread);
    return { role: roleOf(thread), level: (states[0] ?? icvs).level, states };
  });
  const hasThreadState = view.getUint32(start + HAS_THREAD_STATE, true) !== 0;
  return { mode: isSpmd ? 'spmd' : 'generic', icvs, size, hasThreadState, threads };
}
