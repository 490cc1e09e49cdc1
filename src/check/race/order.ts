import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import {
  type Agent,
  type AgentView,
  type BarrierWait,
  type BlockView,
  type HostCodeView,
  type HostObserver,
  instructionAt,
  isWarp,
  type LaunchView,
  type WarpSplit,
  type WarpView,
} from '../../sim/index.ts';
import { lanesOf } from '../../support/masks.ts';
import {
  BlockState,
  type LaunchState,
  LaunchStates,
  threadNumber,
  tooLong,
  type WarpState,
  warpsUntil,
} from './actors.ts';
import { clockOf, join, type VectorClock } from './clock.ts';
import {
  acquireFence,
  BLANK_VIEW,
  learn,
  merge,
  observe,
  REACH,
  type Signal,
  type View,
  within,
  withRelease,
} from './view.ts';

const MAX_TIME = 2 ** 32 - 1;

export const acquires = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'release';
export const releases = ({ ordering }: Atomicity): boolean => ordering !== 'relaxed' && ordering !== 'acquire';

/** The happens-before order of a run. Accesses are stamped with `now`, which every synchronisation advances. */
export class HappensBefore implements HostObserver {
  readonly watchesHost = true;
  now = 1;
  readonly grids = new LaunchStates();
  private readonly launches = new Map<LaunchView, LaunchState>();
  private readonly teams = new Map<BlockView, BlockState>();
  private readonly hosts = new Map<Agent, WarpState>();
  private readonly streams = new Map<string, VectorClock>();
  /** What `precede` events have left with tokens, and with launches that have ended or are yet to start. */
  private readonly tokens = new WeakMap<object, VectorClock>();
  private recent?: { readonly warp: AgentView; readonly actor: WarpState };

  constructor(private readonly hostThreads: readonly Agent[]) {}

  tick(): number {
    if (this.now === MAX_TIME) throw tooLong();
    return ++this.now;
  }

  actorOf(warp: AgentView): WarpState {
    if (!isWarp(warp)) return this.hostActor(warp);
    if (this.recent?.warp !== warp)
      this.recent = { warp, actor: (this.teams.get(warp.block) as BlockState).actor(warp.index) };
    return this.recent.actor;
  }

  hostActor(thread: Agent): WarpState {
    const actor = this.hosts.get(thread) ?? new BlockState(this.grids.add(thread), 0, 0).actor(0);
    this.hosts.set(thread, actor);
    return actor;
  }

  launchStart(launch: LaunchView): void {
    const grid = this.grids.add(launch);
    const stream = streamOf(launch);
    grid.before = join(this.streams.get(stream), this.tokens.get(launch.request));
    this.streams.set(stream, grid.before);
    if (this.streams.size === 1) grid.horizon = this.tick();
    this.launches.set(launch, grid);
  }

  launchEnd(launch: LaunchView): void {
    const ended = (this.launches.get(launch) as LaunchState).ended(this.tick());
    this.streams.set(streamOf(launch), ended);
    this.tokens.set(launch.request, ended);
    this.launches.delete(launch);
  }

  hostStart(agent: HostCodeView): void {
    const grid = this.grids.add(agent);
    grid.before = this.tokens.get(agent.request);
    this.streams.set(`${agent.process.rank} host`, undefined);
    this.hosts.set(agent, new BlockState(grid, 0, this.tick()).actor(0));
  }

  hostEnd(agent: HostCodeView): void {
    const actor = this.hostActor(agent);
    const { grid } = actor.team;
    grid.learnt = actor.view(0).known;
    this.tokens.set(agent.request, grid.ended(this.tick()));
    this.hosts.delete(agent);
  }

  blockStart(block: BlockView): void {
    this.teams.set(block, new BlockState(this.launches.get(block.launch) as LaunchState, block.index, this.tick()));
  }

  blockEnd(block: BlockView): void {
    const { grid, actors } = this.teams.get(block) as BlockState;
    for (const actor of actors) {
      if (actor?.hasViews) for (const { known } of actor.distinctViews) grid.learnt = join(grid.learnt, known);
    }
    this.teams.delete(block);
  }

  precede(earlier: object, later: object): void {
    const [from, to] = [this.threadOf(earlier), this.threadOf(later)];
    const clock = from ? this.snapshot(from, 0, from.commonKnowledge, this.tick()) : this.tokens.get(earlier);
    if (to) to.setView(0, learn(to.view(0), clock));
    else this.tokens.set(later, join(this.tokens.get(later), clock));
  }

  barrierArrive(warp: WarpView, { id, instruction }: BarrierWait): void {
    if (instruction.mode !== 'arrive') return;
    const actor = this.actorOf(warp);
    const { team } = actor;
    team.arrivals ??= new Map();
    team.arrivals.set(id, this.pool(team.arrivals.get(id) ?? BLANK_VIEW, [actor], this.tick()));
  }

  barrierOpen(block: BlockView, id: number, warps: readonly WarpView[]): void {
    const team = this.teams.get(block) as BlockState;
    const actors = warps.map(({ index }) => team.actor(index));
    const time = this.tick();
    const isWhole = warps.length === block.liveWarps;
    const { only } = (warps[0]?.splits.find(({ wait }) => wait)?.wait as BarrierWait | undefined)?.instruction ?? {};
    if (isWhole && only !== 'global') team.floors.shared = time;
    if (isWhole && only !== 'shared') team.floors.global = time;
    const view = this.pool(team.arrivals?.get(id) ?? BLANK_VIEW, actors, isWhole ? 0 : time);
    team.arrivals?.delete(id);
    if (view === BLANK_VIEW) return;
    for (const [i, actor] of actors.entries()) actor.changeViews(lanesOf(warps[i].lanes), () => view);
  }

  /** Only `sync` orders the lanes' own accesses. Any operation passes on what they know of other threads. */
  laneOperation(warp: AgentView, splits: readonly WarpSplit[]): void {
    const actor = this.actorOf(warp);
    const present = splits.reduce((all, split) => all | split.lanes, 0n);
    const isSync = (instructionAt(splits[0]) as InstructionOf<'lanes'>).operation === 'sync';
    const isWhole = present === warp.live;
    const time = this.tick();
    if (isWhole) actor.met = time;
    if (isWhole && isSync) actor.floor = time;
    const ordersSome = isSync && !isWhole;
    if (!ordersSome && (actor.lockstep || !actor.hasViews)) return;
    const lanes = lanesOf(present);
    let view = [...new Set(lanes.map((lane) => actor.view(lane)))].reduce(merge);
    if (ordersSome) {
      const own = lanes.map((lane) => clockOf(threadNumber(actor.serial, lane), 1, time));
      view = learn(view, own.reduce(join));
    }
    actor.changeViews(lanes, () => view);
  }

  fence(warp: AgentView, lanes: readonly number[], atomic: Atomicity): void {
    const actor = this.actorOf(warp);
    const reach = REACH[atomic.scope];
    if (acquires(atomic)) actor.changeViews(lanes, (view) => acquireFence(view, reach));
    const time = this.tick();
    if (!releases(atomic)) return;
    const { commonKnowledge } = actor;
    for (const lane of actor.lockstep ? [0] : lanes) {
      const view = actor.view(lane);
      const released = withRelease(view.released, reach, this.snapshot(actor, lane, commonKnowledge, time));
      actor.setView(lane, { ...view, released });
    }
  }

  /** An atomic read. What it finds counts at once if it acquires, and otherwise after a fence. */
  receive(actor: WarpState, lane: number, signal: Signal, atomic: Atomicity): void {
    const reach = REACH[atomic.scope];
    const clocks = BLANK_VIEW.observed.map((_, at) =>
      at > 0 && at <= reach ? signal.get(actor.scopeId(at)) : undefined,
    );
    const view = observe(actor.view(lane), signal, clocks);
    actor.setView(lane, acquires(atomic) ? learn(view, within(clocks, reach)) : view);
  }

  /** An atomic write. It passes on all that came before it if it releases, and otherwise what came before a fence. */
  send(actor: WarpState, lane: number, signal: Signal, atomic: Atomicity): void {
    const { released } = actor.view(lane);
    const own = releases(atomic) ? this.snapshot(actor, lane, actor.commonKnowledge, this.tick()) : undefined;
    for (let reach: number = REACH.warp; reach <= REACH[atomic.scope]; reach++) {
      const clock = join(released[reach], own);
      if (clock) signal.set(actor.scopeId(reach), join(clock, signal.get(actor.scopeId(reach))));
    }
  }

  private snapshot(actor: WarpState, lane: number, commonKnowledge: VectorClock, time: number): VectorClock {
    const { serial, lockstep } = actor;
    const own = lockstep ? warpsUntil(serial, 1, time) : clockOf(threadNumber(serial, lane), 1, time);
    return join(join(commonKnowledge, own), actor.view(lane).known);
  }

  /** Adds to a view all that some warps know, and their own accesses before `time`. */
  private pool(start: View, actors: readonly WarpState[], time: number): View {
    let view = start;
    for (const actor of actors) {
      if (actor.hasViews) for (const other of actor.distinctViews) view = merge(view, other);
      view = learn(view, warpsUntil(actor.serial, 1, time));
    }
    return view;
  }

  private threadOf(party: object): WarpState | undefined {
    if (this.hosts.has(party as Agent)) return this.hosts.get(party as Agent);
    const thread = this.hostThreads.find((host) => host === party);
    return thread && this.hostActor(thread);
  }
}

const streamOf = ({ gpu, request }: LaunchView): string => `${gpu.process.rank} ${request.stream ?? 0}`;
