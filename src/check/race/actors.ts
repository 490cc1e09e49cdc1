import { type Agent, type AgentView, describeBlock, type LaunchView, MAX_LANES } from '../../sim/index.ts';
import { alignUp } from '../../support/align.ts';
import { InputError } from '../../support/errors.ts';
import { clockOf, join, knows, type VectorClock } from './clock.ts';
import { BLANK_VIEW, REACH, type View } from './view.ts';

const MAX_SERIALS = 2 ** 32;
/** A larger launch uses its serials again, which could only hide a race. */
const MAX_LAUNCH_SERIALS = 2 ** 28;

const powerOfTwoFrom = (count: number): number => 2 ** Math.ceil(Math.log2(count));
export const threadNumber = (serial: number, lane: number): number => serial * MAX_LANES + lane;

/** A launch or a host thread. Each of its warps has a serial, and those of a block or of all are an aligned range. */
export class LaunchState {
  /** What is ordered before its start, and what its threads knew when they ended. */
  before: VectorClock;
  learnt: VectorClock;
  /** Every access from before this time is ordered before its start. Nothing happens at time 0. */
  horizon = 1;
  readonly blockSerials: number;
  readonly serials: number;
  readonly first: number;
  readonly launch?: LaunchView;

  constructor(
    readonly agent: Agent,
    firstFree: number,
  ) {
    this.launch = 'gpu' in agent ? (agent as LaunchView) : undefined;
    this.blockSerials = powerOfTwoFrom(this.launch?.warpsPerBlock ?? 1);
    this.serials = Math.min(this.blockSerials * powerOfTwoFrom(this.launch?.blockCount ?? 1), MAX_LAUNCH_SERIALS);
    this.first = alignUp(firstFree, this.serials);
    if (this.first + this.serials > MAX_SERIALS) throw tooLong();
  }

  /** Everything that is ordered before its end, which was at `time`. */
  ended(time: number): VectorClock {
    return join(join(this.before, this.learnt), warpsUntil(this.first, this.serials, time));
  }

  describe(serial: number): string {
    const { launch, first, blockSerials } = this;
    if (!launch) return 'describe' in this.agent ? (this.agent as AgentView).describe() : this.agent.name;
    const index = serial - first;
    return `warp ${index % blockSerials} in ${describeBlock(launch, Math.floor(index / blockSerials))}`;
  }
}

export function tooLong(): InputError {
  return new InputError('this run is too long for the race checker', undefined, 'Run it with --checks basic.');
}

export const warpsUntil = (serial: number, count: number, time: number): VectorClock =>
  clockOf(threadNumber(serial, 0), count * MAX_LANES, time);

/** A resident block. */
export class BlockState {
  /** When all of it last met at a barrier that orders each space. */
  readonly floors = { shared: 0, global: 0 };
  /** The range of its warps' serials. */
  readonly first: number;
  readonly end: number;
  readonly actors: WarpState[] = [];
  /** What warps have left at each barrier without waiting there. */
  arrivals?: Map<number, View>;

  constructor(
    readonly grid: LaunchState,
    index: number,
    /** Its shared memory was another block's before this time. */
    readonly started: number,
  ) {
    this.first = grid.first + ((index * grid.blockSerials) % grid.serials);
    this.end = this.first + grid.blockSerials;
  }

  get lastBarrier(): number {
    return Math.max(this.floors.shared, this.floors.global);
  }

  actor(warp: number): WarpState {
    this.actors[warp] ??= new WarpState(this, this.first + warp);
    return this.actors[warp];
  }
}

/** A warp or a host thread. Barriers and warp syncs only move a floor, so most kernels never need a clock. */
export class WarpState {
  /** When all of its lanes last synchronised, and when they last took part in any lane operation. */
  floor = 0;
  met = 0;
  /** The lanes of a lockstep warp fence as one, and share a view. */
  readonly lockstep: boolean;
  /** Whether it may know anything that its floors and its launch's horizon do not say. */
  hasClocks: boolean;
  private views?: View[];

  constructor(
    readonly team: BlockState,
    readonly serial: number,
  ) {
    this.lockstep = team.grid.launch?.gpu.device.reconvergence !== 'independent';
    this.hasClocks = team.grid.horizon === 1 && team.grid.before !== undefined;
  }

  get hasViews(): boolean {
    return this.views !== undefined;
  }

  view(lane: number): View {
    return this.views?.[this.lockstep ? 0 : lane] ?? BLANK_VIEW;
  }

  setView(lane: number, view: View): void {
    if (view === BLANK_VIEW) return;
    this.hasClocks ||= view.known !== undefined;
    this.views ??= new Array<View>(this.lockstep ? 1 : MAX_LANES).fill(BLANK_VIEW);
    this.views[this.lockstep ? 0 : lane] = view;
  }

  /** Calls `change` once for each run of lanes that share a view. */
  changeViews(lanes: readonly number[], change: (view: View) => View): void {
    let before: View | undefined;
    let after = BLANK_VIEW;
    for (const lane of this.lockstep ? [0] : lanes) {
      if (this.view(lane) !== before) {
        before = this.view(lane);
        after = change(before);
      }
      this.setView(lane, after);
    }
  }

  get distinctViews(): Iterable<View> {
    return new Set(this.views);
  }

  /** What every lane knows without its view. */
  get commonKnowledge(): VectorClock {
    const { first, grid, lastBarrier } = this.team;
    return join(
      grid.before,
      join(warpsUntil(first, grid.blockSerials, lastBarrier), warpsUntil(this.serial, 1, this.floor)),
    );
  }

  /** Tells its own warp, block or device, or the system, from all others. A host thread shares only the last. */
  scopeId(reach: number): number {
    const { team } = this;
    if (reach === REACH.system) return 0;
    if (reach === REACH.device && team.grid.launch) return -1 - team.grid.launch.gpu.process.rank;
    return REACH.system * (reach === REACH.block ? team.first : this.serial) + reach;
  }

  /** Whether a lane has come to know of an access by way of a clock. */
  knows(lane: number, serial: number, otherLane: number, time: number): boolean {
    const thread = threadNumber(serial, otherLane);
    return knows(this.view(lane).known, thread, time) || knows(this.team.grid.before, thread, time);
  }

  isTeammate(serial: number): boolean {
    const { first, end } = this.team;
    return serial >= first && serial < end;
  }
}

/** Every launch and host thread of a run, in the order of their serials. */
export class LaunchStates {
  private readonly all: LaunchState[] = [];

  add(agent: Agent): LaunchState {
    const last = this.all.at(-1);
    const grid = new LaunchState(agent, last ? last.first + last.serials : 0);
    this.all.push(grid);
    return grid;
  }

  owning(serial: number): LaunchState {
    let [low, high] = [0, this.all.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.all[middle].first <= serial) low = middle;
      else high = middle - 1;
    }
    return this.all[low];
  }

  /** How far a thread of the warp `serial` is from a different thread of `actor`. */
  distance(actor: WarpState, serial: number): number {
    if (serial === actor.serial) return REACH.warp;
    if (actor.isTeammate(serial)) return REACH.block;
    const { first, serials, launch } = actor.team.grid;
    const isSameLaunch = serial >= first && serial < first + serials;
    return isSameLaunch || (launch && this.owning(serial).launch?.gpu === launch.gpu) ? REACH.device : REACH.system;
  }
}
