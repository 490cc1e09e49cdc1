/*
 * Scoped happens-before, after the causality order of the PTX memory model (Lustig, Sahasrabuddhe and Giroux, ASPLOS
 * 2019). It is the transitive closure of:
 *
 *   - each thread's program order;
 *   - barriers and warp syncs, among the threads that take part. A bare barrier passes on only what a fence has released;
 *   - mbarriers, clusters' barriers and the waits for asynchronous operations (pipelines.ts);
 *   - `precede` events, which are how streams, events, joins and mutexes reach it;
 *   - a release and an acquire that reads from it, where every fence and atomic involved has a scope that holds both
 *     threads. A release is a releasing atomic, or a fence and a later write. An acquire is an acquiring atomic, or an
 *     atomic or volatile read and a later fence. Atomic updates in between carry the release on.
 *
 * It departs from PTX in three ways, each of which holds on the hardware. The fence and the access of one side may be in
 * threads that meet in between. A lockstep warp fences as one thread. The write after a release fence may be plain,
 * though it then races with the read.
 *
 * One counter, `now`, stamps all accesses, and every synchronisation advances it. An access is thus known by its
 * epoch, a thread and a time (Flanagan and Freund, FastTrack, PLDI 2009), and is ordered by one comparison or one
 * look-up in a vector clock. Nothing here depends on the shape of the code.
 */

import { acquires, releases } from '../../../isa/effects.ts';
import type { Atomicity, InstructionOf } from '../../../isa/instructions.ts';
import { Churn } from '../../../support/churn.ts';
import { lanesOf } from '../../../support/masks.ts';
import { type BarrierWait, instructionAt, type WarpSplit } from '../../engine/splits.ts';
import {
  type AgentView,
  type BlockView,
  type HostCodeView,
  isWarp,
  type LaunchView,
  type WarpView,
} from '../../events/views.ts';
import type { Agent } from '../../schedule/scheduler.ts';
import { clockOf, everythingUntil, horizonOf, join, type VectorClock } from './clock.ts';
import { Horizons } from './horizon.ts';
import {
  afterAcquireFence,
  afterReleaseFence,
  type Knowledge,
  learn,
  merge,
  NO_KNOWLEDGE,
  observe,
  type ReleaseSequence,
  within,
} from './knowledge.ts';
import { FencedStores, ReleaseSequences } from './releases.ts';
import { SCOPE } from './scopes.ts';
import {
  BlockState,
  type LaunchState,
  LaunchTable,
  threadNumber,
  tooLong,
  type WarpState,
  warpsUntil,
} from './threads.ts';

const MAX_TIME = 2 ** 31 - 1;

/** The order of one run. Its methods are named for the events that they take. */
export class HappensBefore {
  now = 1;
  readonly launches = new LaunchTable();
  readonly sequences = new ReleaseSequences();
  readonly fencedStores = new FencedStores();
  private readonly horizons = new Horizons();
  private readonly running = new Map<LaunchView, LaunchState>();
  private blocks = new Map<BlockView, BlockState>();
  private readonly churn = new Churn();
  private readonly hosts = new Map<object, WarpState>();
  /** What `precede` events have left with mutexes and the like, and with work that has ended or is yet to start. */
  private readonly tokens = new WeakMap<object, VectorClock>();
  private recentAgent: AgentView | undefined = undefined;
  private recentWarp: WarpState | undefined = undefined;
  private recentBlock: BlockView | undefined = undefined;
  private recentBlockState: BlockState | undefined = undefined;

  constructor(private readonly hostAgents: readonly Agent[]) {}

  warpOf(agent: AgentView): WarpState {
    if (agent !== this.recentAgent) {
      this.recentWarp = isWarp(agent) ? this.blockOf(agent.block).warp(agent.index) : this.hostOf(agent);
      this.recentAgent = agent;
    }
    return this.recentWarp as WarpState;
  }

  hostOf(agent: Agent): WarpState {
    return this.hosts.get(agent) ?? this.addHost(agent, undefined);
  }

  launchStart(view: LaunchView): void {
    this.running.set(view, this.start(view, view, this.tokens.get(view.request)));
  }

  launchEnd(view: LaunchView): void {
    this.end(this.running.get(view) as LaunchState, view.request);
    this.running.delete(view);
  }

  hostStart(agent: HostCodeView): void {
    this.addHost(agent, this.tokens.get(agent.request));
  }

  hostEnd(agent: HostCodeView): void {
    const warp = this.hostOf(agent);
    warp.block.launch.learnt = warp.knowledge(0).known;
    this.end(warp.block.launch, agent.request);
    this.hosts.delete(agent);
  }

  blockStart(block: BlockView): void {
    this.blocks.set(block, new BlockState(this.running.get(block.launch) as LaunchState, block.index, this.tick()));
  }

  blockEnd(block: BlockView): void {
    const { launch, warps, hasKnowledge } = this.blockOf(block);
    for (const warp of hasKnowledge ? warps : []) {
      for (const { known } of new Set(warp?.allKnowledge)) launch.learnt = join(launch.learnt, known);
    }
    this.blocks.delete(block);
    if (this.churn.isDue(this.blocks)) this.blocks = new Map(this.blocks);
    this.recentAgent = undefined;
    this.recentBlock = undefined;
  }

  precede(earlier: object, later: object): void {
    const [from, to] = [this.threadOf(earlier), this.threadOf(later)];
    const clock = from ? this.clockOfAll(from) : this.tokens.get(earlier);
    if (to) to.setKnowledge(0, learn(to.knowledge(0), clock));
    else this.tokens.set(later, join(this.tokens.get(later), clock));
  }

  barrierArrive(view: WarpView, { id, instruction }: BarrierWait): void {
    if (instruction.mode !== 'arrive') return;
    const warp = this.warpOf(view);
    const { block } = warp;
    block.arrivals ??= new Map();
    block.arrivals.set(id, pool(block.arrivals.get(id) ?? NO_KNOWLEDGE, [warp], this.tick()));
  }

  barrierOpen(view: BlockView, id: number, waiting: readonly WarpView[]): void {
    const block = this.blockOf(view);
    const time = this.tick();
    const isWhole = waiting.length === view.liveWarps;
    const isBare = waiting.some(waitsBare);
    if (isBare) block.lastBareBarrier = time;
    else if (isWhole) {
      const only = waiting[0] && barrierOf(waiting[0])?.only;
      if (only !== 'global') block.sharedBarrier = time;
      if (only !== 'shared') block.globalBarrier = time;
      block.lastBarrier = time;
      if (!block.hasKnowledge && !block.arrivals) return;
    }
    const warps = waiting.map(({ index }) => block.warp(index));
    // A barrier of the whole block also follows the warps that have exited.
    const sources = isWhole ? block.warps.filter((warp) => warp !== undefined) : warps;
    const arrived = block.arrivals?.get(id) ?? NO_KNOWLEDGE;
    const bare = warps.filter((_, i) => isBare && waitsBare(waiting[i]));
    for (const warp of bare) warp.lastSync = warp.lastExchange = time;
    const pooled = isBare ? poolReleased(arrived, sources, bare, time) : pool(arrived, sources, isWhole ? 0 : time);
    block.arrivals?.delete(id);
    for (const [i, warp] of warps.entries()) warp.changeKnowledge(lanesOf(waiting[i].lanes), () => pooled);
  }

  /** Only `sync` orders the lanes' own accesses. Any operation passes on what they know of other threads. */
  laneOperation(agent: AgentView, splits: readonly WarpSplit[]): void {
    const warp = this.warpOf(agent);
    const present = splits.length === 1 ? splits[0].lanes : splits.reduce((all, split) => all | split.lanes, 0n);
    const isSync = (instructionAt(splits[0]) as InstructionOf<'lanes'>).operation === 'sync';
    const isWhole = present === agent.live;
    const time = this.tick();
    if (isWhole) warp.lastExchange = time;
    if (isWhole && isSync) warp.lastSync = time;
    const ordersSome = isSync && !isWhole;
    if (!ordersSome && (warp.lockstep || !warp.hasKnowledge)) return;
    const lanes = lanesOf(present);
    let pooled = NO_KNOWLEDGE;
    let previous = NO_KNOWLEDGE;
    for (const lane of lanes) {
      if (warp.knowledge(lane) !== previous) pooled = merge(pooled, warp.knowledge(lane));
      previous = warp.knowledge(lane);
    }
    if (ordersSome) pooled = learn(pooled, lanesUntil(warp.serial, lanes, time));
    warp.changeKnowledge(lanes, () => pooled);
  }

  fence(agent: AgentView, lanes: readonly number[], atomic: Atomicity): void {
    const warp = this.warpOf(agent);
    const scope = SCOPE[atomic.scope];
    if (acquires(atomic)) warp.changeKnowledge(lanes, (knowledge) => afterAcquireFence(knowledge, scope));
    const time = this.tick();
    if (!releases(atomic)) return;
    const { commonClock } = warp;
    for (const lane of warp.lockstep ? [0] : lanes) {
      const clock = snapshot(warp, lane, commonClock, time);
      warp.setKnowledge(lane, afterReleaseFence(warp.knowledge(lane), scope, clock));
    }
  }

  /** An atomic or volatile read. What it finds counts at once if it acquires, and otherwise after a fence. */
  read(warp: WarpState, lane: number, sequence: ReleaseSequence, atomic: Atomicity): void {
    const scope = SCOPE[atomic.scope];
    const clocks = NO_KNOWLEDGE.observed.map((_, at) =>
      at > 0 && at <= scope ? sequence.get(warp.scopeId(at)) : undefined,
    );
    const knowledge = observe(warp.knowledge(lane), sequence, clocks);
    warp.setKnowledge(lane, acquires(atomic) ? learn(knowledge, within(clocks, scope)) : knowledge);
  }

  /** An atomic or volatile write. It passes on all before it if it releases, and otherwise what came before a fence. */
  write(warp: WarpState, lane: number, address: number, atomic: Atomicity): void {
    if (!releases(atomic) && !warp.hasFenced(lane)) return;
    const sequence = this.sequences.at(address) ?? this.sequences.set(address, new Map());
    const { released } = warp.knowledge(lane);
    const own = releases(atomic) ? snapshot(warp, lane, warp.commonClock, this.tick()) : undefined;
    let [previous, before, after]: VectorClock[] = [];
    for (let scope: number = SCOPE.warp; scope <= SCOPE[atomic.scope]; scope++) {
      const clock = own ?? released[scope];
      if (!clock) continue;
      const id = warp.scopeId(scope);
      if (clock !== previous || sequence.get(id) !== before) {
        [previous, before] = [clock, sequence.get(id)];
        after = join(clock, before);
      }
      sequence.set(id, after);
    }
  }

  /** All that some lanes have done so far, and all that they know. */
  snapshotOf(agent: AgentView, lanes: readonly number[]): VectorClock {
    const warp = this.warpOf(agent);
    const time = this.tick();
    let clock = join(
      warp.commonClock,
      warp.lockstep ? warpsUntil(warp.serial, 1, time) : lanesUntil(warp.serial, lanes, time),
    );
    let previous: VectorClock;
    for (const lane of lanes) {
      const { known } = warp.knowledge(lane);
      if (known !== previous) clock = join(clock, known);
      previous = known;
    }
    return clock;
  }

  /** The time before which everything happens before work that has yet to start. */
  horizonBefore(request: object): number {
    return this.horizons.of(this.tokens.get(request), this.now + 1);
  }

  tick(): number {
    if (this.now === MAX_TIME) throw tooLong();
    return ++this.now;
  }

  blockOf(block: BlockView): BlockState {
    if (block !== this.recentBlock) {
      this.recentBlockState = this.blocks.get(block);
      this.recentBlock = block;
    }
    return this.recentBlockState as BlockState;
  }

  private start(agent: Agent, view: LaunchView | undefined, before: VectorClock): LaunchState {
    const time = this.tick();
    const launch = this.launches.add(agent, view, time);
    launch.before = join(before, everythingUntil(this.horizons.of(before, time)));
    launch.horizon = Math.max(1, horizonOf(launch.before));
    this.horizons.start(launch);
    return launch;
  }

  private end(launch: LaunchState, request: object): void {
    const time = this.tick();
    this.horizons.end(launch, time);
    this.tokens.set(request, join(this.tokens.get(request), launch.ended(time)));
    launch.learnt = undefined;
  }

  private addHost(agent: Agent, before: VectorClock): WarpState {
    const warp = new BlockState(this.start(agent, undefined, before), 0, this.now).warp(0);
    this.hosts.set(agent, warp);
    return warp;
  }

  /** All that the lanes of a warp have done or know. */
  private clockOfAll(warp: WarpState): VectorClock {
    const own = join(warp.commonClock, warpsUntil(warp.serial, 1, this.tick()));
    return warp.allKnowledge.reduce((clock, { known }) => join(clock, known), own);
  }

  /** The side of a `precede` event that is a thread, and not a token. */
  private threadOf(party: object): WarpState | undefined {
    if (this.hosts.has(party) || this.hostAgents.includes(party as Agent)) return this.hostOf(party as Agent);
    const { block } = party as Partial<WarpView>;
    return block && this.blocks.has(block) ? this.warpOf(party as WarpView) : undefined;
  }
}

/** All that a lane has done before a time, and all that it knows. */
function snapshot(warp: WarpState, lane: number, commonClock: VectorClock, time: number): VectorClock {
  const { serial, lockstep } = warp;
  const own = lockstep ? warpsUntil(serial, 1, time) : clockOf(threadNumber(serial, lane), 1, time);
  return join(join(commonClock, own), warp.knowledge(lane).known);
}

/** Adds all that some warps know, and their own accesses before `time`. */
function pool(start: Knowledge, warps: readonly WarpState[], time: number): Knowledge {
  const distinct = new Set(warps.flatMap((warp) => [...new Set(warp.allKnowledge)]));
  const merged = [...distinct].reduce(merge, start);
  return warps.reduce((knowledge, { serial }) => learn(knowledge, warpsUntil(serial, 1, time)), merged);
}

/** As `pool`, but of the `bare` warps' own accesses it adds only those before their last release fence. */
function poolReleased(
  start: Knowledge,
  warps: readonly WarpState[],
  bare: readonly WarpState[],
  time: number,
): Knowledge {
  const others = warps.filter((warp) => !bare.includes(warp));
  const pooled = pool(pool(start, bare, 0), others, time);
  return learn(pooled, pooled.released[SCOPE.block]);
}

function barrierOf({ splits }: WarpView): InstructionOf<'barrier'> | undefined {
  for (const { wait } of splits) if (wait) return (wait as BarrierWait).instruction;
  return undefined;
}

const waitsBare = (warp: WarpView): boolean => barrierOf(warp)?.bare === true;

/** The lanes ascend. Each aligned range of them is one node. */
function lanesUntil(serial: number, lanes: readonly number[], time: number): VectorClock {
  let clock: VectorClock;
  for (let i = 0, size = 1; i < lanes.length; i += size) {
    const first = lanes[i];
    for (size = 1; first % (2 * size) === 0 && lanes[i + 2 * size - 1] === first + 2 * size - 1; ) size *= 2;
    clock = join(clock, clockOf(threadNumber(serial, first), size, time));
  }
  return clock;
}
