/*
 * The PTX memory model (Lustig, Sahasrabuddhe and Giroux, ASPLOS 2019), run operationally in the manner of tsan11 (Lidbury
 * and Donaldson, POPL 2017). Threads execute in program order, each location keeps its latest writes, and the scheduler
 * says which of those a load reads. It may be any that is not hidden. A write is hidden from a thread once a later one in
 * coherence order, or an atomic read of that later one, happens before the thread's next access.
 *
 * Happens-before is the race checker's relation, with the order of `seq_cst` fences added. So a plain load that does not
 * race never has a choice. Coherence order is partial, as in PTX: it joins two writes if one happens before the other, or
 * if they are morally strong, which means atomic or volatile with a scope that holds both threads.
 *
 * No load can read a write that is yet to be executed, so there is no load buffering. docs/memory-model.md has the rest.
 */

import { acquires, releases } from '../../../isa/effects.ts';
import type { Atomicity, InstructionOf } from '../../../isa/instructions.ts';
import type { Digest } from '../../../support/digest.ts';
import { lanesOf, maskOf } from '../../../support/masks.ts';
import { CodeAgent } from '../../engine/code-agent.ts';
import { CONTROL, MAX_LANES } from '../../engine/control.ts';
import type { Access, HostObserver } from '../../events/observer.ts';
import { isWarp } from '../../events/views.ts';
import type { Machine } from '../../machine.ts';
import type { Choose, Scheduler } from '../../schedule/scheduler.ts';
import type { ReleaseSequence, ScopedClocks } from '../happens-before/knowledge.ts';
import { HappensBefore } from '../happens-before/order.ts';
import { PipelineOrder } from '../happens-before/pipelines.ts';
import { SCOPE } from '../happens-before/scopes.ts';
import type { WarpState } from '../happens-before/threads.ts';
import { Histories } from './histories.ts';
import { type History, happensBefore, type MemoryEvent, type Write } from './history.ts';
import { digestHistories } from './history-digest.ts';
import { type Fence, LateFences } from './late-fences.ts';
import { lanesByAddress, SequentialMemory } from './sequential.ts';
import { StaleAccesses } from './stale-accesses.ts';

const RELAXED: Atomicity = { ordering: 'relaxed', scope: 'system' };
/** An x86 keeps its accesses in order around a volatile one. */
const HOST_VOLATILE: Atomicity = { ordering: 'acq_rel', scope: 'system' };
/** `seq_cst` fences are ordered as if each updated one word. No access has this address, nor the next. */
const SEQ_CST_WORD = CONTROL.mask;
/** Holds a write's release sequence while happens-before extends it. */
const SCRATCH_WORD = CONTROL.basicBlock;
/** The most that one lane loads at once. */
const MAX_LOAD_BYTES = 128;

type Transfer = InstructionOf<'load' | 'store' | 'atomic'>;

export class WeakMemory extends SequentialMemory {
  override readonly isInlined = false;
  readonly stale: StaleAccesses;
  readonly lateFences = new LateFences((fence) => this.orderFence(fence));
  /**
   * Says which histories are part of the machine's state, and gives each a number that is the same in every run. By default
   * none is, which is right for a livelock: its cycle may read no stale value, since every store is visible in the end.
   */
  compares?: (address: number) => number | undefined;
  private readonly order: HappensBefore;
  private readonly histories: Histories;
  /** Where a load is sent for an older value. */
  private readonly copies: number;
  private events = 0;
  /** Updates under way that come before the newest store. The arena holds their result until they end. */
  private readonly earlyUpdates: { history: History; write: Write }[] = [];
  private lastPlainStore?: { warp: WarpState; released: ScopedClocks; sequence: ReleaseSequence | undefined };

  constructor(
    private readonly machine: Machine,
    private readonly chooseWrite: NonNullable<Scheduler['chooseWrite']>,
    choose?: Choose,
  ) {
    super(machine.arena, choose);
    this.order = new HappensBefore(machine.hostAgents);
    this.histories = new Histories(machine.arena);
    this.stale = new StaleAccesses(machine, this.order, this.histories);
    this.copies = machine.arena.allocate(MAX_LANES * MAX_LOAD_BYTES);
    machine.observe(this.synchronization());
    machine.observe(new PipelineOrder(this.order));
  }

  override load(access: Access<CodeAgent>): void {
    if (!this.begin(access)) return;
    const { addresses, bytes } = access;
    const { size } = access.instruction as Transfer;
    const { histories } = this;
    const block = this.blockOf(access);
    for (const [start, lanes] of lanesByAddress(access)) {
      const copy = this.copies + lanes[0] * MAX_LOAD_BYTES;
      for (let offset = 0; offset < Math.min(bytes, MAX_LOAD_BYTES); offset += size) {
        const history = histories.find(start + offset, size, block);
        const age = history ? this.read(history, this.eventOf(access, lanes)) : 0;
        if (!history || age === 0) continue;
        if (addresses[lanes[0]] === start) this.machine.arena.u8.copyWithin(copy, start, start + bytes);
        histories.setValue(copy + offset, size, history.writes[age].value);
        for (const lane of lanes) addresses[lane] = copy;
      }
    }
    this.end(access);
  }

  override store(access: Access<CodeAgent>): void {
    // A lane that loses a conflicting store has still made it, so it can no longer read an older write.
    const rivals = lanesByAddress(access);
    super.store(access);
    if (!this.begin(access)) return;
    const { addresses, bytes, call } = access;
    const { size, values } = access.instruction as InstructionOf<'store'>;
    const block = this.blockOf(access);
    for (const [start, lanes] of rivals) {
      const event = this.eventOf(access, lanes);
      const winner = lanes.find((lane) => addresses[lane] === start) as number;
      for (let offset = 0; offset < bytes && start !== CONTROL.sink; offset += size) {
        const history = this.histories.findOrAdd(start + offset, size, block);
        const age = bytes === size && this.isOverwritten(history, event) ? 1 : 0;
        const write = this.write(history, event, age);
        if (age === 0) this.histories.expectValue(history);
        else write.value = BigInt.asUintN(8 * size, call.frame.row(values[0]).get(winner));
        if (age === 1) for (const lane of lanes) addresses[lane] = CONTROL.sink;
      }
    }
    this.end(access);
  }

  override atomic(access: Access<CodeAgent>): void {
    super.atomic(access);
    if (!this.begin(access)) return;
    const { size, atomic } = access.instruction as InstructionOf<'atomic'>;
    const { order, histories } = this;
    const block = this.blockOf(access);
    const first = this.machine.arena.u32[CONTROL.firstLane / 4];
    for (const [address, lanes] of lanesByAddress(access)) {
      const history = histories.findOrAdd(address, size, block);
      const event = this.eventOf(access, lanes);
      const age = this.updatedBy(history, event);
      const source = history.writes[age];
      const isEarly = age > 0 && !history.writes[0].isUpdate;
      if (age > 0) histories.setValue(address, size, source.value);
      const sequence = order.sequences.set(SCRATCH_WORD, new Map(source.sequence));
      for (const lane of [...lanes.filter((lane) => lane >= first), ...lanes.filter((lane) => lane < first)]) {
        // An update goes on to change the sequence, and what was read must not change with it.
        const read = lanes.length === 1 ? source.sequence : new Map(sequence);
        if (read?.size) order.read(event.warp, lane, read, atomic);
        order.write(event.warp, lane, SCRATCH_WORD, atomic);
      }
      if (acquires(atomic)) this.stale.acquired(event.warp, atomic, this.events);
      const carried = sequence.size > 0 ? sequence : undefined;
      const write = { value: 0n, witnesses: [event], overwrites: -1, sequence: carried, isUpdate: true };
      if (isEarly) {
        this.earlyUpdates.push({ history, write });
      } else {
        history.insert(write, 0);
        histories.expectValue(history);
      }
    }
    this.end(access);
  }

  override fence(agent: CodeAgent, lanes: readonly number[], atomic: Atomicity): void {
    const warp = this.order.warpOf(agent);
    const { lateFences } = this;
    const fence = { agent, warp, lanes, atomic };
    const mayBeLate = releases(atomic) && lateFences.noteFence(fence) && agent.process.device.memory !== 'sequential';
    this.order.fence(agent, lanes, atomic);
    if (atomic.ordering === 'seq_cst') {
      const isLate = lateFences.holds(agent, maskOf(lanes)) || (mayBeLate && this.chooseWrite(2, SEQ_CST_WORD) === 1);
      if (isLate) lateFences.add(fence);
      else this.orderFence(fence);
    }
    if (acquires(atomic)) this.stale.acquired(warp, atomic, this.events);
  }

  override digest(digest: Digest): void {
    this.histories.settle();
    if (!this.compares) return;
    this.lateFences.digest(digest);
    digestHistories(digest, this.machine, this.order, this.histories, this.compares, SEQ_CST_WORD);
  }

  /** Says whether the device's memory is weak. A `seq_cst` access follows all earlier ones, and all such fences. */
  private begin({ agent, lanes, instruction, addresses, writes }: Access<CodeAgent>): boolean {
    if (agent.process.device.memory === 'sequential') return false;
    this.histories.settle();
    const { atomic } = instruction as Transfer;
    const warp = this.order.warpOf(agent);
    const isMarked = Boolean(atomic || ('volatile' in instruction && instruction.volatile));
    this.lateFences.flushLanes(warp, lanes);
    if (writes || isMarked) this.lateFences.noteAccess(warp, lanes, addresses, writes && isMarked);
    if (atomic?.ordering === 'seq_cst') this.followTotalOrder(warp, lanes, atomic);
    return true;
  }

  private end({ agent, lanes, instruction }: Access<CodeAgent>): void {
    const { atomic } = instruction as Transfer;
    if (atomic?.ordering === 'seq_cst') this.enterTotalOrder(this.order.warpOf(agent), lanes, atomic);
  }

  /** Gives a `seq_cst` fence its place in the total order. */
  private orderFence({ agent, warp, lanes, atomic }: Fence): void {
    // Threads that have ended can pass on nothing more, so all that the fence could order becomes visible instead.
    if (agent.live === 0n) {
      this.histories.settle();
      this.histories.byAddress.clear();
      return;
    }
    this.enterTotalOrder(warp, lanes, atomic);
    this.followTotalOrder(warp, lanes, atomic);
    this.order.fence(agent, lanes, atomic);
  }

  private endUpdates(): void {
    for (const { history, write } of this.earlyUpdates.splice(0)) {
      const { address, size, writes } = history;
      write.value = this.histories.valueAt(address, size);
      this.histories.setValue(address, size, writes[0].value);
      // A failed try for a lock is only a stale read.
      if (write.value !== writes[1].value) this.stale.doubtLaterRaces();
      history.insertEarlyUpdate(write);
    }
  }

  private enterTotalOrder(warp: WarpState, lanes: readonly number[], atomic: Atomicity): void {
    const { order } = this;
    // What a thread has read of the old sequence must not change with the new one.
    order.sequences.set(SEQ_CST_WORD, new Map(order.sequences.at(SEQ_CST_WORD)));
    for (const lane of warp.lockstep ? [lanes[0]] : lanes) order.write(warp, lane, SEQ_CST_WORD, atomic);
  }

  private followTotalOrder(warp: WarpState, lanes: readonly number[], atomic: Atomicity): void {
    const sequence = this.order.sequences.at(SEQ_CST_WORD);
    if (!sequence) return;
    for (const lane of warp.lockstep ? [lanes[0]] : lanes) this.order.read(warp, lane, sequence, atomic);
  }

  /** Gives the age of the write that the lanes read. They all read the same one, as they do on hardware. */
  private read(history: History, event: MemoryEvent): number {
    const { warp, lanes, strength } = event;
    const ages = readableAges(history, event);
    const age = ages.length > 1 ? ages[this.chooseWrite(ages.length, history.address)] : 0;
    if (age > 0) this.stale.add('load', history, age, event);
    if (!strength) return age;
    const write = history.writes[age];
    if (write.sequence) {
      for (const lane of warp.lockstep ? [lanes[0]] : lanes) this.order.read(warp, lane, write.sequence, strength);
    }
    if (acquires(strength)) this.stale.acquired(warp, strength, this.events);
    if (this.areMorallyStrong(write, event)) history.witness(age, event);
    return age;
  }

  private write(history: History, event: MemoryEvent, age: number): Write {
    const { warp, lanes, strength = RELAXED } = event;
    let overwrites = 0;
    for (let index = 0; age + index < history.writes.length; index++) {
      const older = history.writes[age + index];
      const isOrdered = older.witnesses.length === 0 || this.areMorallyStrong(older, event) || isSeenBy(older, event);
      if (isOrdered) overwrites |= (1 | (older.overwrites << 1)) << index;
    }
    const mayRelease = strength.ordering !== 'relaxed' || warp.hasKnowledge;
    // In PTX, a thread's later atomic store to a location carries on the release of its earlier one.
    const isOwn = ({ witnesses: [write] }: Write): boolean => write?.warp === warp && write.lanes.includes(lanes[0]);
    const inherited =
      event.strength && strength.ordering === 'relaxed' ? history.writes.find(isOwn)?.sequence : undefined;
    const carried = inherited || mayRelease ? this.sequenceOf(event, inherited) : undefined;
    const write = {
      value: 0n,
      witnesses: [event],
      overwrites,
      sequence: carried,
      isUpdate: false,
      inherits: Boolean(inherited),
    };
    history.insert(write, age);
    return write;
  }

  /** What an acquire gets from a store. It never changes, so the plain stores that follow one fence share it. */
  private sequenceOf({ warp, lanes, strength }: MemoryEvent, inherited?: ReleaseSequence): ReleaseSequence | undefined {
    const { order, lastPlainStore: last } = this;
    const released = strength || lanes.length > 1 ? undefined : warp.knowledge(lanes[0]).released;
    if (last?.warp === warp && last.released === released) return last.sequence;
    const filled = order.sequences.set(SCRATCH_WORD, new Map(inherited));
    for (const lane of lanes) order.write(warp, lane, SCRATCH_WORD, strength ?? RELAXED);
    const sequence = filled.size > 0 ? filled : undefined;
    if (released) this.lastPlainStore = { warp, released, sequence };
    return sequence;
  }

  /** A store may come before the newest write in coherence order, if that is a store which its thread has not seen. */
  private isOverwritten(history: History, event: MemoryEvent): boolean {
    const [newest, previous] = history.writes;
    if (!previous || newest.isUpdate || isSeenBy(newest, event)) return false;
    if (this.chooseWrite(2, history.address) === 0) return false;
    this.stale.add('store', history, 1, event);
    return true;
  }

  /**
   * The age of the write that an update reads. It may come before a store that its thread has not seen, which then overwrites
   * it. Only an atomic whose scope is too narrow can miss another.
   */
  private updatedBy(history: History, event: MemoryEvent): number {
    const [newest, previous] = history.writes;
    const mayMiss = previous && !(newest.isUpdate && this.areMorallyStrong(newest, event)) && !isSeenBy(newest, event);
    if (!mayMiss || this.chooseWrite(2, history.address) === 0) return 0;
    this.stale.add(newest.isUpdate ? 'update' : 'early update', history, 1, event);
    return 1;
  }

  private areMorallyStrong({ witnesses: [write] }: Write, { warp, strength }: MemoryEvent): boolean {
    if (!write?.strength || !strength) return false;
    const distance = this.order.launches.distance(warp, write.warp.serial);
    return SCOPE[write.strength.scope] >= distance && SCOPE[strength.scope] >= distance;
  }

  private blockOf({ agent, space }: Access<CodeAgent>): History['block'] {
    const isOwn = space === 'shared' && isWarp(agent) && agent.launch.blocksPerCluster === 1;
    return isOwn ? this.order.warpOf(agent).block : undefined;
  }

  private eventOf({ agent, call, pc, instruction }: Access<CodeAgent>, lanes: readonly number[]): MemoryEvent {
    const isVolatile = 'volatile' in instruction && instruction.volatile;
    const strength =
      (instruction as Transfer).atomic ?? (isVolatile ? (isWarp(agent) ? RELAXED : HOST_VOLATILE) : undefined);
    const { order } = this;
    return { agent, call, pc, warp: order.warpOf(agent), lanes, time: order.now, serial: ++this.events, strength };
  }

  private synchronization(): HostObserver {
    const { order, histories, lateFences } = this;
    // These are rare, and it is always legal for a fence to take effect.
    const flush = (): void => lateFences.flush();
    // A thread's last fence may wait until another could tell that the thread has ended.
    const flushEnded = (): void => lateFences.flush(({ agent }) => agent.live === 0n);
    return {
      watchesHost: true,
      atomicEnd: () => this.earlyUpdates.length > 0 && this.endUpdates(),
      mbarrierUpdate: flush,
      mbarrierTest: flush,
      pipelineStep: flush,
      launchStart: (launch) => {
        flushEnded();
        order.launchStart(launch);
      },
      launchEnd: (launch) => order.launchEnd(launch),
      hostStart: (agent) => {
        flushEnded();
        order.hostStart(agent);
      },
      hostEnd: (agent) => order.hostEnd(agent),
      blockStart: (block) => {
        order.blockStart(block);
        if (block.launch.blocksPerCluster > 1) histories.forget(block.sharedStart, block.launch.sharedFootprint);
      },
      bulkCopy: ({ target: { runs } }) => {
        histories.settle();
        for (let i = 0; i < runs.length; i += 2) histories.forget(runs[i], runs[i + 1]);
      },
      blockEnd: (block) => order.blockEnd(block),
      precede: (earlier, later) => {
        lateFences.flush(({ agent }) => agent === earlier || agent === later);
        if (later instanceof CodeAgent) flushEnded();
        order.precede(earlier, later);
      },
      barrierArrive: (warp, wait) => {
        lateFences.noteMeeting(order.warpOf(warp), lanesOf(warp.live));
        order.barrierArrive(warp, wait);
      },
      barrierOpen: (block, id, warps) => {
        lateFences.flush(({ warp }) => warp.block === order.blockOf(block));
        order.barrierOpen(block, id, warps);
      },
      laneOperation: (agent, splits) => {
        for (const { lanes } of splits) lateFences.noteMeeting(order.warpOf(agent), lanesOf(lanes));
        order.laneOperation(agent, splits);
      },
      memoryAllocate: ({ start, size }) => histories.forget(start, size),
      memoryFree: ({ start, size }) => histories.forget(start, size),
      turnEnd: (agent) => {
        histories.settle();
        // A runtime's host agent uses the arena directly, and may pass on whatever it finds there.
        if (!(agent instanceof CodeAgent)) histories.byAddress.clear();
      },
    };
  }
}

const isSeenBy = ({ witnesses }: Write, { warp, lanes }: MemoryEvent): boolean =>
  witnesses.some((event) => lanes.some((lane) => happensBefore(event, warp, lane)));

/** From the newest. Of writes with one value only the oldest is listed, since it commits the reader to least. */
function readableAges(history: History, { warp, lanes, strength }: MemoryEvent): number[] {
  const { writes, all } = history;
  let hidden = 0;
  for (let i = 0; i < (warp.lockstep ? 1 : lanes.length) && hidden !== all - 1; i++) {
    hidden |= history.hiddenFrom(warp, lanes[i]);
  }
  const ages = [0];
  for (let age = 1; age < writes.length; age++) {
    const { value } = writes[age];
    if (hidden & (1 << age) || (value === writes[0].value && !(strength && writes[0].sequence))) continue;
    const twin = ages.findIndex((other) => other > 0 && writes[other].value === value);
    if (twin > 0) ages.splice(twin, 1);
    ages.push(age);
  }
  return ages;
}
