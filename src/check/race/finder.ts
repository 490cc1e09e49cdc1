import { releases } from '../../isa/effects.ts';
import type { Atomicity, InstructionOf } from '../../isa/instructions.ts';
import {
  type Access,
  type Agent,
  type AgentView,
  type BlockView,
  type EventBatch,
  HappensBefore,
  type HostAccess,
  isWarp,
  type LaunchState,
  SCOPE,
  type WarpState,
} from '../../sim/index.ts';
import type { OnConflict } from './comparison.ts';
import { CurrentAccess } from './current.ts';
import { History } from './history.ts';
import { Locks } from './locks.ts';
import { extremeOf, visitAddresses, visitPattern } from './patterns.ts';
import { isWrite, scopeIn, TAG } from './records.ts';
import { KIND } from './shadow.ts';
import { EVERY_PART, SharedLog } from './shared-log.ts';
import { type AtomicOutcomes, OUTCOME, storesOneValue } from './values.ts';

const RELAXED: Atomicity = { ordering: 'relaxed', scope: 'system' };
/** An x86 keeps its accesses in order around a volatile one, with no fence. */
const HOST: Atomicity = { ordering: 'acq_rel', scope: 'system' };
const HOST_ATOMIC = TAG.atomic | (SCOPE.system * TAG.scopeUnit);
const HOST_TAGS = { read: TAG.read, write: 0, acquire: HOST_ATOMIC | TAG.read, release: HOST_ATOMIC };
/** A compare-and-swap that fails only reads. */
const OUTCOME_TAGS = { [OUTCOME.changed]: 0, [OUTCOME.unchanged]: TAG.unchanged, [OUTCOME.failed]: TAG.read };

const swaps = ({ operation }: InstructionOf<'atomic'>): boolean => operation === 'cas' || operation === 'exchange';

/** Finds the accesses to some memory that conflict, and that one happens-before order leaves unordered. */
export class ConflictFinder {
  readonly access = new CurrentAccess();
  readonly order: HappensBefore;
  readonly locks: Locks;
  readonly history: History;
  private readonly sharedLog: SharedLog;
  /** The shared memory that was last accessed: its address, its size and its first slot. */
  private sharedStart = 0;
  private sharedBytes = 0;
  private sharedSlot = 0;

  /** Whose access was the latest, and when the latest of any other launch, copy or thread was. */
  private recentLaunch: LaunchState | undefined = undefined;
  private earlierAccess = 0;

  constructor(hostAgents: readonly Agent[], onConflict: OnConflict) {
    this.order = new HappensBefore(hostAgents);
    this.locks = new Locks(this.order.launches);
    this.history = new History(this.access, this.order.launches, this.locks, onConflict);
    this.sharedLog = new SharedLog(this.access, this.history);
  }

  forget(start: number, bytes: number): void {
    this.history.shadow.forget(start, bytes);
    this.order.sequences.end(start, bytes);
  }

  /** Before each access, or each series of them by one agent to one space with no synchronisation in between. */
  begin(agent: AgentView, isShared: boolean, ordersSelectively: boolean): void {
    const { access } = this;
    const warp = this.order.warpOf(agent);
    this.beginGlobal(warp, ordersSelectively);
    if (!isShared || !isWarp(agent) || agent.launch.blocksPerCluster > 1) return;
    const { sharedStart } = agent;
    const bytes = agent.launch.sharedFootprint;
    if (sharedStart !== this.sharedStart || bytes !== this.sharedBytes) {
      this.sharedSlot = this.history.shadow.sharedSlotOf(sharedStart, bytes);
      this.sharedStart = sharedStart;
      this.sharedBytes = bytes;
    }
    access.sharedSlot = this.sharedSlot;
    access.sharedStart = sharedStart;
    access.sharedBytes = bytes;
    access.barrier = warp.block.sharedBarrier;
    // Only its block can reach shared memory, so what came before the barrier can race with nothing more.
    access.horizon = access.deadBefore = access.barrier;
  }

  /** Whether any access so far, but those of the block's own launch, may not happen before that launch. */
  hasUnordered(block: BlockView): boolean {
    const { launch } = this.order.blockOf(block);
    const latest = launch === this.recentLaunch ? this.earlierAccess : (this.recentLaunch?.lastAccess ?? 0);
    return latest >= launch.horizon;
  }

  hasUnorderedBefore(request: object): boolean {
    return this.recentLaunch !== undefined && this.recentLaunch.lastAccess >= this.order.horizonBefore(request);
  }

  /** A plain load or store from a batch. */
  deferred(events: EventBatch<AgentView>, tag: number): void {
    const writes = isWrite(tag);
    this.access.setIsolated(events.isIsolated);
    if (this.access.sharedSlot !== 0) {
      const parts = this.sharedLog.partsOf(events);
      if ((!writes || this.storesOrderNothing) && this.sharedLog.addDeferred(events, tag, parts)) return;
      this.sharedLog.prepare(parts, writes);
    }
    if (events.rowLanes === 0 || (writes && this.mayEndRelease(events))) {
      this.transfer(events.lanes, events.addresses, events.bytes, tag, undefined);
      return;
    }
    const { access } = this;
    const followsFence = writes && access.warp.releaseCount > 0;
    access.setTag(followsFence && access.warp.hasFenced(events.lanes[0]) ? tag | TAG.fenced : tag);
    visitPattern(this.history, events);
    if (followsFence) this.order.fencedStores.add(access.warp, access.time);
  }

  /** Before anything looks at the history for an access that is not from a batch. */
  prepareLive(writes: boolean): void {
    if (this.access.sharedSlot !== 0) this.sharedLog.prepare(EVERY_PART, writes);
  }

  blockEnd(block: BlockView): void {
    this.sharedLog.blockEnd(this.order.blockOf(block));
    this.order.blockEnd(block);
    if (!this.order.sequences.isEmpty) this.order.sequences.end(block.sharedStart, block.launch.sharedFootprint);
  }

  /**
   * A load, a store or one side of a copy.
   * @param isChecked is unset for memory that another finder checks. The access then only synchronises.
   */
  live(access: Access<AgentView>, lanes: readonly number[], tag: number, isChecked = true): void {
    const { agent, instruction, addresses, bytes } = access;
    const atomic = 'atomic' in instruction ? instruction.atomic : undefined;
    const isVolatile = 'volatile' in instruction && instruction.volatile;
    // A volatile access passes on what fences release, as in PTX, but still conflicts as a plain one does.
    const strength = atomic ?? (isVolatile ? (isWarp(agent) ? RELAXED : HOST) : undefined);
    if (this.access.sharedSlot !== 0 && instruction.kind === 'store' && !strength && this.storesOrderNothing) {
      const parts = this.sharedLog.scatteredParts(access);
      if (this.sharedLog.addStore(access, tag, parts)) return;
      this.sharedLog.prepare(parts, true);
    } else {
      this.prepareLive(access.writes);
    }
    if (isChecked || strength) this.transfer(lanes, addresses, bytes, tag, strength, isChecked, storesOneValue(access));
  }

  /** An atomic update that has taken effect, with its lanes in the order in which they were served. */
  update(
    access: Access<AgentView>,
    lanes: readonly number[],
    tag: number,
    outcomes: AtomicOutcomes,
    isChecked = true,
  ): void {
    const { addresses, bytes } = access;
    const instruction = access.instruction as InstructionOf<'atomic'>;
    const { atomic } = instruction;
    const { warp } = this.access;
    if (!this.maySynchronise(atomic, tag)) {
      if (isChecked) this.checkUpdate(access, lanes, tag, outcomes);
      return;
    }
    this.prepareLive(true);
    for (const lane of lanes) {
      const address = addresses[lane];
      const outcome = outcomes.of(lane, address);
      if (isChecked && outcome === OUTCOME.changed) this.noteChange(instruction, lane, address, outcomes);
      this.read(lane, address, atomic);
      this.access.setTag(tag | OUTCOME_TAGS[outcome]);
      if (isChecked) this.history.visitLanes(lane, 1, address, 0, bytes);
      if (outcome !== OUTCOME.failed) this.order.write(warp, lane, address, atomic);
    }
  }

  hostAccess({ thread, kind, address, bytes }: HostAccess): void {
    const warp = this.order.hostOf(thread);
    this.beginGlobal(warp, false);
    if (kind === 'acquire') this.read(0, address, HOST);
    this.access.setTag(HOST_TAGS[kind]);
    this.history.visitLanes(0, 1, address, 0, bytes);
    if (kind === 'release') this.order.write(warp, 0, address, HOST);
  }

  /** An update that orders nothing. Lanes that follow each other and fare alike are checked together. */
  private checkUpdate(
    access: Access<AgentView>,
    lanes: readonly number[],
    tag: number,
    outcomes: AtomicOutcomes,
  ): void {
    const { addresses, bytes } = access;
    const instruction = access.instruction as InstructionOf<'atomic'>;
    const isShared = this.access.sharedSlot !== 0;
    // One that may be part of an idiom keeps its record, to explain other races.
    const isPlain =
      (tag & TAG.idiom) === 0 && !swaps(instruction) && scopeIn(tag) >= (isShared ? SCOPE.block : SCOPE.device);
    if (isPlain && access.isOnlyUpdated) return;
    const parts = isShared && isPlain ? this.sharedLog.scatteredParts(access) : EVERY_PART;
    for (let start = 0, end = 0; start < lanes.length; start = end) {
      const outcome = outcomes.alwaysChange ? OUTCOME.changed : outcomes.of(lanes[start], addresses[lanes[start]]);
      end = outcomes.alwaysChange ? lanes.length : start + 1;
      while (end < lanes.length && outcomes.of(lanes[end], addresses[lanes[end]]) === outcome) end++;
      const alike = end - start === lanes.length ? lanes : lanes.slice(start, end);
      if (outcome === OUTCOME.changed && swaps(instruction))
        for (const lane of alike) this.noteChange(instruction, lane, addresses[lane], outcomes);
      const tagged = tag | OUTCOME_TAGS[outcome];
      if (isShared && isPlain && this.sharedLog.addUpdate({ lanes: alike, addresses, bytes }, tagged, parts)) continue;
      if (isShared) this.sharedLog.prepare(parts, true);
      this.access.setTag(tagged);
      visitAddresses(this.history, alike, addresses, bytes);
    }
  }

  /** A swap that finds zero may take a lock, and any other change may give one up. */
  private noteChange(
    instruction: InstructionOf<'atomic'>,
    lane: number,
    address: number,
    outcomes: AtomicOutcomes,
  ): void {
    const { warp, time, holdsLock } = this.access;
    if (swaps(instruction) && outcomes.foundZero(lane)) this.locks.take(warp, lane, address, instruction.atomic, time);
    else if (holdsLock) this.locks.write(warp, lane, address, time);
  }

  /** Whether the current warp's plain stores to shared memory can neither start nor end a release sequence, nor give up a lock. */
  private get storesOrderNothing(): boolean {
    const { warp, holdsLock, sharedStart, sharedBytes } = this.access;
    const { sequences } = this.order;
    if (holdsLock || warp.releaseCount > 0) return false;
    return sequences.isEmpty || !sequences.mayLieIn(sharedStart, sharedStart + sharedBytes - 1);
  }

  /** Whether a plain store may end a release sequence, or give up a lock. */
  private mayEndRelease(events: EventBatch<AgentView>): boolean {
    const { sequences } = this.order;
    if (this.access.holdsLock) return true;
    return !sequences.isEmpty && sequences.mayLieIn(extremeOf(events, -1), extremeOf(events, 1) + events.bytes - 1);
  }

  /** Whether an atomic update may release or acquire anything, or give up a lock. */
  private maySynchronise(atomic: Atomicity, tag: number): boolean {
    const { warp, holdsLock, ordersSelectively } = this.access;
    if (releases(atomic) || warp.releaseCount > 0 || holdsLock) return true;
    // In a kernel with no fence, what an atomic observes can only help to explain a race, if its result is used.
    if (warp.block.launch.view && !ordersSelectively && (tag & TAG.idiom) === 0) return false;
    return !this.order.sequences.isEmpty || !this.order.fencedStores.isEmpty;
  }

  private beginGlobal(warp: WarpState, ordersSelectively: boolean): void {
    const { access } = this;
    access.warp = warp;
    access.time = this.order.now;
    access.horizon = warp.horizon;
    access.barrier = warp.block.globalBarrier;
    access.deadBefore = 0;
    access.sharedSlot = 0;
    access.sharedStart = 0;
    access.ordersSelectively = ordersSelectively;
    access.holdsLock = this.locks.isHeldBy(warp);
    const { launch } = warp.block;
    if (launch !== this.recentLaunch) {
      this.earlierAccess = this.recentLaunch?.lastAccess ?? 0;
      this.recentLaunch = launch;
    }
    launch.lastAccess = access.time;
  }

  private transfer(
    lanes: readonly number[],
    addresses: Uint32Array,
    bytes: number,
    tag: number,
    strength: Atomicity | undefined,
    isChecked = true,
    isOneValue = false,
  ): void {
    const { order, access } = this;
    const { warp, time } = access;
    if (lanes.length === 0) return;
    const writes = isWrite(tag);
    if (strength && !writes) for (const lane of lanes) this.read(lane, addresses[lane], strength);
    const isFenced = writes && (tag & TAG.atomic) === 0 && warp.releaseCount > 0 && warp.hasFenced(lanes[0]);
    access.setTag(isFenced ? tag | TAG.fenced : tag);
    access.storesOneValue = isOneValue;
    if (isChecked) visitAddresses(this.history, lanes, addresses, bytes);
    if (!writes) return;
    if (!order.sequences.isEmpty) for (const lane of lanes) order.sequences.end(addresses[lane], bytes);
    if (access.holdsLock) for (const lane of lanes) this.locks.write(warp, lane, addresses[lane], time);
    if (!strength) {
      order.fencedStores.add(warp, time);
      return;
    }
    // An atomic store leaves the record of the last plain one, whose sequence a read must not take up again.
    const hidesStore = (tag & TAG.atomic) !== 0 && !order.fencedStores.isEmpty;
    if (hidesStore) for (const lane of lanes) order.sequences.set(addresses[lane], new Map());
    for (const lane of lanes) order.write(warp, lane, addresses[lane], strength);
  }

  private read(lane: number, address: number, atomic: Atomicity): void {
    const { order, access } = this;
    let sequence = order.sequences.at(address);
    if (!sequence && !order.fencedStores.isEmpty) {
      const [store] = this.history.epochsAt(KIND.write, address, access.sharedSlot === 0 ? 1 : access.horizon, {
        most: 1,
      });
      sequence = store && order.fencedStores.sequenceOf(store.serial, store.lane, store.time);
      if (sequence) order.sequences.set(address, sequence);
    }
    if (sequence) order.read(access.warp, lane, sequence, atomic);
  }
}
