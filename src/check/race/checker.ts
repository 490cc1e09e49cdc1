/*
 * The race checker. Two accesses race if they share a byte, one writes, they are not atomics in a scope that holds both
 * threads, and neither happens before the other. It works in three steps:
 *
 *   1. A `ConflictFinder` finds such pairs. The order is `HappensBefore`, in sim/memory/happens-before. Earlier accesses
 *      are in a shadow memory, as in FastTrack (Flanagan and Freund, PLDI 2009), but a record there stands for a range of
 *      bytes and lanes, as in BigFoot (Rhodes, Flanagan and Freund, PLDI 2017), so that a warp's access is one step.
 *   2. The `Classifier` lowers a pair to a warning if it is an idiom that works on hardware.
 *   3. The `RaceReporter` merges pairs by source line and variable, and explains each.
 *
 * A private runtime, such as the RPC client behind `printf`, has a second finder for its own memory. That one hears of all
 * synchronisation, and the user's hears of none that is in the runtime's code or on its words.
 */
import type { InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type AgentView,
  type Allocation,
  type BlockView,
  type Call,
  type EventBatch,
  type Extent,
  type HappensBefore,
  type HostAccess,
  type HostObserver,
  instructionAt,
  isWarp,
  type LaunchView,
  type Position,
  type PrivateRuntime,
  type ReportingMachine,
  SCOPE,
  type SwappedState,
  type WarpAction,
  type Work,
} from '../../sim/index.ts';
import type { FindingSet } from '../finding-set.ts';
import type { Sites } from '../sites.ts';
import { Classifier, type WrittenValues } from './classifier.ts';
import type { Conflict } from './conflict.ts';
import { ConflictFinder } from './finder.ts';
import { blockFreedBy, isFree } from './frees.ts';
import { isConditional } from './kernels.ts';
import { Prechecks } from './prechecks.ts';
import { siteIn, TAG } from './records.ts';
import { RaceReporter } from './reporter.ts';
import { guardOf, keepingLanes } from './speculation.ts';
import { Synchronization } from './synchronization.ts';
import { Tags, UNKNOWN_TAG } from './tags.ts';
import { AtomicOutcomes, storesAlongside, writesSameValue } from './values.ts';

/** Takes the events of a run, and hands each to the finders that it concerns. */
export class RaceChecker extends Synchronization implements HostObserver, WrittenValues {
  readonly watchesHost = true;
  readonly ignoresReadOnly = true;
  private readonly user: ConflictFinder;
  private readonly prechecks: Prechecks;
  private readonly tags: Tags;
  private readonly classifier: Classifier;
  private readonly reporter: RaceReporter;
  /** The access that is being checked, if it is live, and its agent. */
  private live: Access<AgentView> | undefined = undefined;
  private agent: AgentView | undefined = undefined;
  /** Otherwise, the batch that it is in. */
  private events: EventBatch<AgentView> | undefined = undefined;
  /** The atomic update that is under way, once for each space. */
  private readonly updates: Access<AgentView>[] = [];
  private readonly outcomes = new AtomicOutcomes();
  private conflicts = 0;

  constructor(
    private readonly machine: ReportingMachine,
    findingSet: FindingSet,
    private readonly sites: Sites,
  ) {
    super();
    this.prechecks = new Prechecks(sites);
    this.tags = new Tags(sites, this.prechecks, this.runtimes);
    this.classifier = new Classifier(sites, this.prechecks, this);
    this.reporter = new RaceReporter(machine, findingSet, this.prechecks);
    this.user = this.newFinder();
    this.finders.push(this.user);
  }

  runtimeInstall(runtime: PrivateRuntime): void {
    this.runtimes.add(runtime);
    this.finders[1] ??= this.newFinder();
  }

  workQueue(work: Readonly<Work>): void {
    this.reporter.streams.add(work);
  }

  hasUnordered(launch: LaunchView): boolean {
    const [block] = launch.gpu.residentBlocks;
    return !block || this.finders.some((finder) => finder.hasUnordered(block));
  }

  hasUnorderedBefore(work: object): boolean {
    return this.finders.some((finder) => finder.hasUnorderedBefore(work));
  }

  /** Whether a conflict is benign may depend on what is written. */
  valueJudgements(): number {
    return this.conflicts;
  }

  /** That of the user's memory. */
  get order(): HappensBefore {
    return this.user.order;
  }

  /** A cluster's blocks can reach each other's shared memory, so that is checked as global memory is. */
  override blockStart(block: BlockView): void {
    super.blockStart(block);
    if (block.launch.blocksPerCluster > 1) this.user.forget(block.sharedStart, block.launch.sharedFootprint);
  }

  /** One side of a bulk copy, as an access by the lane that starts it. check/pipeline follows it from there. */
  checkRuns(action: WarpAction, { block, runs }: Extent, kind: 'read' | 'write' | 'update'): void {
    const flags = kind === 'update' ? TAG.atomic | (SCOPE.system * TAG.scopeUnit) : kind === 'read' ? TAG.read : 0;
    this.events = undefined;
    const finder = this.begin(this.user, action.warp, block !== undefined, undefined);
    finder.prepareLive(kind !== 'read');
    finder.access.setTag((this.sites.at(action).id << TAG.siteShift) | flags);
    for (let i = 0; i < runs.length; i += 2)
      if (runs[i + 1] > 0) finder.history.visitLanes(action.lanes[0], 1, runs[i], 0, runs[i + 1]);
  }

  memoryAllocate({ start, size }: Allocation): void {
    this.user.forget(start, size);
    this.classifier.forget(start, size);
  }

  memorySwapOut({ start, size }: Allocation): SwappedState {
    const { shadow } = this.user.history;
    const pages = shadow.detach(start, size);
    const restores = [this.user.order.sequences.detach(start, size), this.classifier.detach(start, size)];
    return {
      restore: (target) => {
        shadow.attach(target, pages);
        for (const restore of restores) restore(target);
      },
      discard: () => shadow.recycle(pages),
    };
  }

  pinsMemory({ start, size }: Allocation): boolean {
    return this.user.locks.isAnyHeldIn(start, size);
  }

  /** Freeing a block is a write to all of it. */
  callEnter(agent: AgentView, call: Call, lanes: readonly number[]): void {
    if (!call.site || !isFree(agent, call)) return;
    this.begin(this.user, agent, false, undefined).access.setTag(this.sites.at(call.site).id << TAG.siteShift);
    for (const lane of lanes) {
      const block = blockFreedBy(agent, call, lane);
      if (block) this.user.history.checkLastWrite(lane, block.start, block.size);
    }
  }

  needsLiveState(position: Position): boolean {
    const instruction = instructionAt(position) as InstructionOf<'load' | 'store'>;
    if (instruction.space === 'private' || instruction.space === 'constant') return false;
    return Boolean(instruction.volatile || instruction.atomic || guardOf(position));
  }

  batch(events: EventBatch<AgentView>): void {
    const { agent } = events;
    const tags = this.tags.tableOf(events.call);
    this.events = events;
    let finder: ConflictFinder | undefined;
    let wasShared = false;
    while (events.nextAccess()) {
      if (events.space === 'private' || events.isReadOnly) continue;
      const tag = tags[events.pc] === UNKNOWN_TAG ? this.tags.at(events) : tags[events.pc];
      const isShared = events.space === 'shared';
      const next = isShared || this.finders.length === 1 ? this.user : this.finderOf(firstAddressIn(events));
      if (next !== finder || isShared !== wasShared) finder = this.begin(next, agent, isShared, undefined);
      wasShared = isShared;
      next.deferred(events, tag);
    }
  }

  memoryAccess(access: Access<AgentView>): void {
    const { agent, instruction, space, lanes, addresses, writes } = access;
    // A copy is one thread, so in memory that it has to itself it cannot race.
    if (space === 'private' || (access.isIsolated && !isWarp(agent))) return;
    const tag = this.tags.of(access);
    if (access.isReadOnly && (tag & (TAG.atomic | TAG.idiom)) === 0) return;
    if (instruction.kind === 'atomic') {
      this.updates.push(access);
      this.outcomes.begin(access, instruction);
      return;
    }
    if (instruction.kind === 'load' && instruction.volatile)
      this.classifier.noteLoad(this.sites.at(access), lanes, addresses);
    const finder = this.finderOf(addresses[lanes[0]]);
    this.begin(finder, agent, space === 'shared', access).live(access, writes ? lanes : keepingLanes(access), tag);
    const runtime = (tag & (TAG.atomic | TAG.idiom)) !== 0 && this.alsoHears(finder);
    if (runtime) this.begin(runtime, agent, false, access).live(access, lanes, tag, false);
  }

  /** Only now are the lanes' order and the outcome of each compare-and-swap known. */
  atomicEnd(agent: AgentView, _position: Position, order: readonly number[]): void {
    const { updates, outcomes, prechecks } = this;
    for (let access = updates.pop(); access; access = updates.pop()) {
      const { addresses, lanes: unordered } = access;
      const lanes = unordered.length === order.length ? order : order.filter((lane) => unordered.includes(lane));
      const finder = this.begin(this.finderOf(addresses[lanes[0]]), agent, access.space === 'shared', access);
      const tag = this.tags.of(access);
      outcomes.end(access);
      if (prechecks.hasUnconfirmed && isConditional((access.instruction as InstructionOf<'atomic'>).operation)) {
        finder.prepareLive(true);
        for (const lane of lanes) prechecks.confirm(finder, lane, addresses[lane]);
      }
      finder.update(access, lanes, tag, outcomes);
      const runtime = this.alsoHears(finder);
      if (runtime) this.begin(runtime, agent, false, access).update(access, lanes, tag, outcomes, false);
    }
  }

  hostAccess(access: HostAccess): void {
    this.live = undefined;
    this.agent = undefined;
    this.finderOf(access.address).hostAccess(access);
  }

  isTwin(other: number, lane: number): boolean {
    return this.live !== undefined && storesAlongside(this.live, other, lane);
  }

  isSame(lane: number, twin: number | undefined, address: number, bytes: number): boolean {
    if (this.live) return writesSameValue(this.live, lane, twin, address, bytes);
    const events = this.agent && this.events;
    return events !== undefined && (((lane < 32 ? events.changedLow : events.changedHigh) >>> lane) & 1) === 0;
  }

  /** The runtimes' finder, if the user's atomic that a finder has just checked may order their memory too. */
  private alsoHears(finder: ConflictFinder): ConflictFinder | undefined {
    return finder === this.user && finder.access.ordersSelectively ? this.finders[1] : undefined;
  }

  private finderOf(address: number): ConflictFinder {
    return this.runtimes.ownsAddress(address) ? this.finders[1] : this.user;
  }

  private begin(
    finder: ConflictFinder,
    agent: AgentView,
    isShared: boolean,
    live: Access<AgentView> | undefined,
  ): ConflictFinder {
    this.live = live;
    this.agent = agent;
    finder.begin(agent, isShared, finder !== this.user || this.tags.traitsOf(agent).ordersSelectively);
    if (live) finder.access.setIsolated(live.isIsolated);
    return finder;
  }

  private newFinder(): ConflictFinder {
    const finder: ConflictFinder = new ConflictFinder(this.machine.hostAgents, (lane, earlier, address, bytes) => {
      const [site, earlierSite] = [
        this.sites.withId(siteIn(finder.access.tag)),
        this.sites.withId(siteIn(earlier.tag)),
      ];
      this.judge({ finder, agent: this.agent, lane, site, earlier, earlierSite, address, bytes });
    });
    return finder;
  }

  protected judge(conflict: Conflict): void {
    this.conflicts++;
    const reason = this.classifier.classify(conflict);
    if (reason === 'harmless') return;
    this.reporter.add(conflict, reason, reason === 'precheck' ? this.classifier.precheckIn(conflict) : undefined);
  }
}

function firstAddressIn(events: EventBatch<AgentView>): number {
  if (events.rowLanes === 0) return events.addresses[events.lanes[0]];
  return events.maskLow & 1 ? events.base : (events.base + events.lanes[0] * events.stride) >>> 0;
}
