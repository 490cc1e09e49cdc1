/*
 * Every warp and host thread of a run has a serial number, and a thread is a serial and a lane. The serials of a block,
 * and those of a launch, are an aligned range, so that one node of a vector clock can stand for all of them.
 */
import { alignUp } from '../../../support/align.ts';
import { InputError } from '../../../support/errors.ts';
import { blockOfRank } from '../../device/cluster.ts';
import { MAX_LANES } from '../../engine/control.ts';
import type { GpuView, LaunchView } from '../../events/views.ts';
import type { Agent } from '../../schedule/scheduler.ts';
import { clockOf, horizonOf, join, knownUntil, knows, MAX_THREADS, type VectorClock } from './clock.ts';
import { allObserved, hasReleased, type Knowledge, NO_KNOWLEDGE, within } from './knowledge.ts';
import { SCOPE } from './scopes.ts';

/** A larger launch uses its serials again, which could only hide a race. */
const MAX_LAUNCH_SERIALS = 2 ** 28;

const powerOfTwoFrom = (count: number): number => 2 ** Math.ceil(Math.log2(count));

export const threadNumber = (serial: number, lane: number): number => serial * MAX_LANES + lane;

export const warpsUntil = (serial: number, count: number, time: number): VectorClock =>
  clockOf(threadNumber(serial, 0), count * MAX_LANES, time);

export function tooLong(): InputError {
  return new InputError('this run is too long for the race checker', undefined, 'Run it with --checks basic.');
}

/** A launch. A host thread, a copy or a host agent counts as a launch of one thread, on no device. */
export class LaunchState {
  /** What happens before its start. */
  before: VectorClock;
  /** What its threads that have ended came to know. */
  learnt: VectorClock;
  /** Every access from before this time happens before its start. Nothing happens at time 0. */
  horizon = 1;
  /** The time of its latest access, which whoever watches the accesses keeps. */
  lastAccess = 0;
  readonly serialsPerBlock: number;
  /** The range of its serials. */
  readonly first: number;
  readonly end: number;
  /** The launch that `follows` was last asked about, and how much of it is known. */
  private asked: LaunchState = this;
  private askedUntil = 0;

  /** @param device tells its device from the others of the run. It is 0 for the host. */
  constructor(
    readonly agent: Agent,
    readonly view: LaunchView | undefined,
    readonly device: number,
    readonly started: number,
    private readonly table: LaunchTable,
  ) {
    this.serialsPerBlock = powerOfTwoFrom(view?.warpsPerBlock ?? 1);
    const serials = Math.min(this.serialsPerBlock * powerOfTwoFrom(view?.blockCount ?? 1), MAX_LAUNCH_SERIALS);
    const first = alignUp(table.nextSerial, serials);
    if (threadNumber(first + serials, 0) >= MAX_THREADS) throw tooLong();
    this.first = first | 0;
    this.end = (first + serials) | 0;
  }

  has(serial: number): boolean {
    return serial >= this.first && serial < this.end;
  }

  /** The first serial of the cluster that one of its warps is in. */
  clusterOf(serial: number): number {
    const { view, first, serialsPerBlock } = this;
    const index = Math.floor((serial - first) / serialsPerBlock);
    return (
      first +
      serialsPerBlock *
        (view && view.blocksPerCluster > 1 ? blockOfRank(view.request.grid, view.clusterShape, index, 0) : index)
    );
  }

  /** The time before which a clock knows all that its threads did. */
  knownBy(clock: VectorClock): number {
    return knownUntil(clock, threadNumber(this.first, 0), (this.end - this.first) * MAX_LANES);
  }

  /** Whether its start follows all that the launch of the warp `serial` had done by a time. */
  follows(serial: number, time: number): boolean {
    if (time < this.horizon) return true;
    if (this.has(serial)) return false;
    if (!this.asked.has(serial)) {
      this.asked = this.table.owning(serial);
      this.askedUntil = this.asked.knownBy(this.before);
    }
    return time < this.askedUntil;
  }

  /** Everything that happens before its end, which was at `time`. */
  ended(time: number): VectorClock {
    return join(join(this.before, this.learnt), warpsUntil(this.first, this.end - this.first, time));
  }
}

/** A resident block. */
export class BlockState {
  /** When all of it last met at a barrier that orders each space. Its shared memory was another's before it started. */
  sharedBarrier: number;
  globalBarrier = 0;
  lastBarrier = 0;
  /** When it last met at a barrier that some warp reached with no fence. That one is none of the above. */
  lastBareBarrier = 0;
  /** The range of its warps' serials. */
  readonly first: number;
  readonly end: number;
  readonly warps: (WarpState | undefined)[];
  /** Whether any of its warps has a `Knowledge`. */
  hasKnowledge = false;
  /** What warps have left at each barrier without waiting there. */
  arrivals: Map<number, Knowledge> | undefined = undefined;

  constructor(
    readonly launch: LaunchState,
    index: number,
    started: number,
  ) {
    this.first = (launch.first + ((index * launch.serialsPerBlock) % (launch.end - launch.first))) | 0;
    this.end = this.first + launch.serialsPerBlock;
    this.sharedBarrier = started;
    this.warps = new Array(launch.serialsPerBlock);
  }

  has(serial: number): boolean {
    return serial >= this.first && serial < this.end;
  }

  warp(index: number): WarpState {
    this.warps[index] ??= new WarpState(this, this.first + index);
    return this.warps[index];
  }
}

/** A warp or a host thread. Barriers and warp syncs only note their time, so most kernels never need a clock. */
export class WarpState {
  /** When all of its lanes last synchronised, and when they last took part in any lane operation. */
  lastSync = 0;
  lastExchange = 0;
  /** Every access from before this time happens before the next of each of its lanes. */
  horizon: number;
  /** How often what its lanes have released has changed, and the count when it last made a plain store. */
  releaseCount = 0;
  storedAtCount = 0;
  /** The lanes of a lockstep warp fence as one, and share their knowledge. */
  readonly lockstep: boolean;
  private lanes: Knowledge[] | undefined = undefined;

  constructor(
    readonly block: BlockState,
    readonly serial: number,
  ) {
    this.lockstep = block.launch.view?.gpu.device.reconvergence !== 'independent';
    this.horizon = block.launch.horizon;
  }

  get hasKnowledge(): boolean {
    return this.lanes !== undefined;
  }

  /** By lane, or one for all under lockstep. */
  get allKnowledge(): readonly Knowledge[] {
    return this.lanes ?? [];
  }

  knowledge(lane: number): Knowledge {
    return this.lanes?.[this.lockstep ? 0 : lane] ?? NO_KNOWLEDGE;
  }

  setKnowledge(lane: number, knowledge: Knowledge): void {
    const previous = this.knowledge(lane);
    if (knowledge === previous) return;
    if (knowledge.released !== previous.released) this.releaseCount++;
    if (this.lockstep) this.horizon = Math.max(this.horizon, horizonOf(knowledge.known));
    this.block.hasKnowledge = true;
    this.lanes ??= new Array<Knowledge>(this.lockstep ? 1 : MAX_LANES).fill(NO_KNOWLEDGE);
    this.lanes[this.lockstep ? 0 : lane] = knowledge;
  }

  /** Calls `change` once for each group of neighbouring lanes that share their knowledge. */
  changeKnowledge(lanes: readonly number[], change: (knowledge: Knowledge) => Knowledge): void {
    let before: Knowledge | undefined;
    let after = NO_KNOWLEDGE;
    for (const lane of this.lockstep ? [0] : lanes) {
      if (this.knowledge(lane) !== before) {
        before = this.knowledge(lane);
        after = change(before);
      }
      this.setKnowledge(lane, after);
    }
  }

  hasFenced(lane: number): boolean {
    return hasReleased(this.knowledge(lane));
  }

  /** What every lane knows from the start of its launch, and from barriers and syncs of the whole block or warp. */
  get commonClock(): VectorClock {
    const { first, launch, lastBarrier } = this.block;
    const met = join(warpsUntil(first, launch.serialsPerBlock, lastBarrier), warpsUntil(this.serial, 1, this.lastSync));
    return join(launch.before, met);
  }

  /** Tells its own warp, block, cluster or device, or the system, from all others. A host thread shares only the last. */
  scopeId(scope: number): number {
    const { launch, first } = this.block;
    if (scope === SCOPE.system) return 0;
    if (scope === SCOPE.device && launch.view) return -launch.device;
    if (scope === SCOPE.cluster) return SCOPE.system * launch.clusterOf(first) + scope;
    return SCOPE.system * (scope === SCOPE.block ? first : this.serial) + scope;
  }

  /**
   * Whether all that the warp `serial` did at a time happens before the next access of all lanes, as far as can be told
   * with no look at their clocks.
   * @param barrier is when the block last met at a barrier that orders the memory in question.
   */
  plainlyFollows(serial: number, time: number, barrier: number): boolean {
    if (time < this.horizon) return true;
    const { block } = this;
    if (!block.has(serial)) return block.launch.follows(serial, time);
    return time < barrier || (serial === this.serial && time < this.lastSync);
  }

  /** Whether an access happens before the next access of a lane. This is the relation itself. */
  follows(lane: number, serial: number, otherLane: number, time: number, barrier: number): boolean {
    if ((serial === this.serial && lane === otherLane) || this.plainlyFollows(serial, time, barrier)) return true;
    const thread = threadNumber(serial, otherLane);
    return knows(this.knowledge(lane).known, thread, time) || knows(this.block.launch.before, thread, time);
  }

  /** Whether an acquire fence, of a scope that is wide enough, would put an access before the next of a lane. */
  hasObserved(lane: number, serial: number, otherLane: number, time: number): boolean {
    return knows(within(allObserved(this.knowledge(lane)), SCOPE.system), threadNumber(serial, otherLane), time);
  }
}

/** Every launch of a run, in the order of their serials, which is the order in which they started. */
export class LaunchTable {
  private readonly all: LaunchState[] = [];
  private readonly gpus: GpuView[] = [];

  get nextSerial(): number {
    return this.all.at(-1)?.end ?? 0;
  }

  add(agent: Agent, view: LaunchView | undefined, time: number): LaunchState {
    if (view && !this.gpus.includes(view.gpu)) this.gpus.push(view.gpu);
    const launch = new LaunchState(agent, view, view ? this.gpus.indexOf(view.gpu) + 1 : 0, time, this);
    this.all.push(launch);
    return launch;
  }

  owning(serial: number): LaunchState {
    let low = 0;
    for (let high = this.all.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.all[middle].first <= serial) low = middle;
      else high = middle - 1;
    }
    return this.all[low];
  }

  /** The narrowest scope that holds a thread of `warp` and a different thread of the warp `serial`. */
  distance({ serial: own, block }: WarpState, serial: number): number {
    if (serial === own) return SCOPE.warp;
    if (block.has(serial)) return SCOPE.block;
    const { launch } = block;
    if (launch.view?.blocksPerCluster !== 1 && launch.has(serial) && launch.clusterOf(serial) === launch.clusterOf(own))
      return SCOPE.cluster;
    const isSameDevice = launch.has(serial) || (launch.view && this.owning(serial).device === launch.device);
    return isSameDevice ? SCOPE.device : SCOPE.system;
  }
}
