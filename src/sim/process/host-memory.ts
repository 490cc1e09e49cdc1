/*
 * What host code may access, and which of its accesses observers hear of.
 *
 * An access is published only if it could race or could leave memory undefined. Ordinary host memory is exclusive while
 * the process has one thread, counting those that have ended and were never joined. Pinned and managed memory is also
 * left out of compiled code's events once that thread has waited for all of the device's work, if no observer objects.
 * Either way all earlier accesses happen before the thread's, and all later ones are by agents that it has yet to start.
 *
 * Compiled code sees these rules as a table by allocation id. An entry that is too strict only costs a call to the
 * simulator, which then rewrites it. So entries are relaxed lazily, and tightened at once.
 */
import { int64 } from '../../isa/operands.ts';
import { Fault } from '../../support/findings.ts';
import type { SourceLocation } from '../../support/source.ts';
import { counted } from '../../support/text.ts';
import { CHUNK_SLOT_BITS, ENTRY, HOST, ID_SHIFT, RECORD_SHIFT } from '../engine/scalar/control.ts';
import { KEY_MASKS } from '../engine/scalar/ranges.ts';
import { closeWindows } from '../engine/scalar/windows.ts';
import { instructionAt, type Position, stackOf } from '../engine/splits.ts';
import type { Access } from '../events/observer.ts';
import type { AgentView, HostCodeView } from '../events/views.ts';
import { wideAddress } from '../memory/addresses.ts';
import type { Arena } from '../memory/arena.ts';
import { type Allocation, isSwappedOut } from '../memory/global.ts';
import { type Intent, resolveAddress } from '../memory/resolve.ts';
import type { Process } from './process.ts';
import type { Stream } from './streams.ts';
import { ThreadLocals } from './thread-locals.ts';
import type { Work } from './work.ts';

export interface StackSegment {
  readonly start: number;
  /** Of each half. */
  readonly bytes: number;
  readonly firstId: number;
}

export interface Located {
  readonly physical: number;
  readonly allocation: Allocation;
  /** Whether another agent may reach it. */
  readonly isShared: boolean;
}

const SEGMENT_BYTES = 2 ** 16;
/** Asking whether observers need an allocation's accesses takes a pass over it, which one slow access pays for this much of. */
const BYTES_PER_MISS = 4096;
/** To grow a range by this much takes about as long as one slow access. */
const RANGE_BYTES_PER_MISS = 64;

/** Between two calls to the simulator, which then gets to relax the table's entries. */
const QUIET_ACCESSES = 1024;
const NULL = int64(0);

const copyAt = (location: SourceLocation, bytes: number): Access['instruction'] => ({
  kind: 'copy',
  space: 'global',
  address: NULL,
  sourceSpace: 'global',
  source: NULL,
  length: int64(bytes),
  location,
});

/** An access to some bytes by something other than one instruction: a library function, or many rounds of a loop. */
export function rangeAccess<Who extends AgentView>(
  agent: Who,
  position: Position,
  physical: number,
  bytes: number,
  writes: boolean,
  location = instructionAt(position).location,
  instruction: Access['instruction'] = copyAt(location, bytes),
): Access<Who> {
  return {
    agent,
    call: position.call,
    pc: position.pc,
    instruction,
    reads: !writes,
    writes,
    space: 'global',
    lanes: [0],
    addresses: Uint32Array.of(physical),
    stride: 0,
    bytes,
    sources: undefined,
  };
}

export class HostMemory {
  readonly arena: Arena;
  private readonly threadLocals: ThreadLocals;
  private table = 0;
  private capacity = 0;
  private chunkRanges = 0;
  /** Whether the only accesses that matter are those to lines with watchpoints. */
  private isQuiet = false;
  /** The threads that have started, and that no other has waited for. */
  private readonly threads = new Set<HostCodeView>();
  /** The streams with work that the host has not waited for. */
  private readonly unawaited = new Set<number | undefined>();
  /** The ids whose entries may leave accesses unpublished only as long as those two sets allow. */
  private readonly relaxed = { host: new Set<number>(), pinned: new Set<number>() };
  /** Slow accesses to each allocation since observers last needed to hear of them. */
  private readonly misses = new WeakMap<Allocation, number>();
  private readonly idleSegments: StackSegment[] = [];
  /** By id, the last local that had it. */
  private readonly pastLocals: string[] = [];
  /** How many threads the process has made. */
  threadCount = 0;
  private hadObservers = false;

  constructor(private readonly process: Process) {
    const { arena, image, memory, machine } = process;
    this.arena = arena;
    this.threadLocals = new ThreadLocals(process);
    for (const { name, location } of image.globalVariables) {
      const allocation = location.library ? memory.find(image.addressOf(name)) : undefined;
      if (allocation?.residence === 'host') allocation.isUnchecked = true;
    }
    for (const listeners of [memory.listeners, memory.swapListeners])
      listeners.push((allocation) => this.map(allocation));
    machine.observe({
      launchStart: ({ gpu, request }) => gpu.process === process && this.unawaited.add(request.stream),
    });
  }

  /** Whether ordinary host memory is one thread's alone. */
  get isExclusive(): boolean {
    return this.threads.size <= 1;
  }

  private get isSynchronised(): boolean {
    return this.isExclusive && this.unawaited.size === 0 && this.process.streams.pending.size === 0;
  }

  private get hasObservers(): boolean {
    return this.process.machine.hostEvents.memoryAccess.length > 0;
  }

  hasUnawaitedWork(stream: Stream): boolean {
    return stream.isBusy || this.unawaited.has(stream.id);
  }

  started(agent: HostCodeView, isThread: boolean): void {
    if (isThread) this.threads.add(agent);
    if (agent.request.stream !== undefined) this.unawaited.add(agent.request.stream);
  }

  joined(thread: HostCodeView): void {
    this.threads.delete(thread);
  }

  /** A thread has waited for some work to end. */
  awaited(waiter: HostCodeView, { stream, serial, followsEverything, incidental }: Work): void {
    const { streams } = this.process;
    const callbacks = [...this.threads].filter((thread) => thread !== waiter);
    if (streams.pending.size > 0 || callbacks.some(({ request }) => request.stream === undefined)) return;
    if (incidental?.orders === false) return;
    if (followsEverything) this.unawaited.clear();
    else if (stream?.last?.serial === serial) this.unawaited.delete(stream.id);
    for (const callback of callbacks) if (!this.unawaited.has(callback.request.stream)) this.threads.delete(callback);
  }

  /** Brings what compiled code sees up to date. It must be called before that runs, and after anything that starts an agent. */
  update(): void {
    const { isExclusive, isSynchronised, hasObservers, relaxed } = this;
    if (hasObservers && !this.hadObservers)
      this.arena.u8.fill(0, this.table, this.table + (this.capacity << RECORD_SHIFT));
    this.hadObservers = hasObservers;
    if (!isExclusive) this.tighten(relaxed.host);
    if (!isSynchronised) this.tighten(relaxed.pinned);
    const { u32 } = this.arena;
    closeWindows(u32);
    u32[HOST.table / 4] = this.table;
    u32[HOST.capacity / 4] = this.capacity;
    u32[HOST.exclusiveMask / 4] = isExclusive || !hasObservers ? -1 : 0;
    u32[HOST.keyMask / 4] = isSynchronised ? KEY_MASKS.direction : KEY_MASKS.line;
    u32[HOST.chunkRanges / 4] = this.chunkRanges;
    // An observer that needs the accesses to no bytes needs them all.
    this.isQuiet =
      isSynchronised && !this.process.machine.hostEvents.needsAccesses.some((it) => it.needsAccesses(0, 0));
    this.allowQuietAccesses();
  }

  allowQuietAccesses(): void {
    this.arena.u32[HOST.quietAccesses / 4] = this.isQuiet ? QUIET_ACCESSES : 0;
  }

  /** Throws the fault if an access cannot be made. */
  locate(intent: Intent, high: number, low: number): Located {
    const allocation = (this.process.memory.table.entries[high] ?? this.threadLocals.create(high)) as Allocation;
    if (!allocation && this.pastLocals[high] && low < 2 ** 31) throw danglingFault(intent, this.pastLocals[high]);
    const { physical, isExclusive } = resolveAddress(intent, 0, high, low);
    return { physical, allocation, isShared: !isExclusive && !this.isNeverPublished(allocation) };
  }

  /** For an allocation that has been accessed the slow way. It says whether compiled code now need not publish its accesses. */
  reconsider(allocation: Allocation): boolean {
    if (allocation.residence === undefined || allocation.id >= this.capacity) return false;
    if (this.arena.u32[(this.table + (allocation.id << RECORD_SHIFT) + ENTRY.readable) / 4] !== 0) return true;
    if (allocation.residence === 'host' || !this.isSynchronised) return this.map(allocation);
    const misses = (this.misses.get(allocation) ?? 0) + 1;
    const isDue = misses * BYTES_PER_MISS >= allocation.size;
    this.misses.set(allocation, isDue ? 0 : misses);
    const { needsAccesses } = this.process.machine.hostEvents;
    return this.map(
      allocation,
      isDue && !needsAccesses.some((it) => it.needsAccesses(allocation.start, allocation.size)),
    );
  }

  /** A loop that goes straight through an allocation asks the simulator only once a turn, but is slow all the way. */
  countRange(id: number, bytes: number): void {
    const allocation = bytes >= RANGE_BYTES_PER_MISS && this.process.memory.table.entries[id];
    if (allocation) this.misses.set(allocation, (this.misses.get(allocation) ?? 0) + bytes / RANGE_BYTES_PER_MISS);
  }

  /** What a thread adds to the allocation id of a thread-local variable, for that of its own copy. */
  displacementOf(controlBlock: Allocation): number {
    return this.threadLocals.displacementOf(controlBlock, (ids) => this.reserve(ids));
  }

  addLocal(local: Allocation): void {
    this.process.memory.table.entries[local.id] = local;
    this.map(local);
  }

  removeLocal(local: Allocation): void {
    const { memory } = this.process;
    if (local.residence !== 'host') memory.move(local, 'host');
    memory.table.entries[local.id] = undefined;
    this.pastLocals[local.id] = local.name;
    this.unmap(local.id);
  }

  takeSegment(least: number): StackSegment {
    const idle = this.idleSegments.findIndex(({ bytes }) => bytes >= least);
    const segment = idle < 0 ? this.newSegment(Math.max(least, SEGMENT_BYTES)) : this.idleSegments.splice(idle, 1)[0];
    const { start, bytes, firstId: id } = segment;
    // Observers forget what was done there before.
    const data: Allocation = {
      name: 'a stack',
      residence: 'host',
      id,
      address: wideAddress(id),
      start: start + bytes,
      size: bytes,
    };
    for (const observer of this.process.machine.events.memoryAllocate) observer.memoryAllocate(data);
    return segment;
  }

  releaseSegment(segment: StackSegment): void {
    this.idleSegments.push(segment);
  }

  private newSegment(bytes: number): StackSegment {
    const ids = bytes >>> ID_SHIFT;
    const firstId = this.process.memory.reserveIds(ids);
    while (this.pastLocals.length < firstId + ids) this.pastLocals.push('');
    this.reserve(firstId + ids);
    this.chunkRanges ||= this.arena.allocate(1 << (CHUNK_SLOT_BITS + RECORD_SHIFT));
    // A call that is declined at the very end of the first half still writes a header.
    return { start: this.arena.allocate(2 * bytes + 2 ** ID_SHIFT), bytes, firstId };
  }

  private isNeverPublished({ residence, readOnly, isUnchecked }: Allocation): boolean {
    return isUnchecked === true || (residence === 'host' && readOnly === true);
  }

  /** Says whether the entry leaves accesses unpublished. @param isQuiet relaxes pinned or managed memory. */
  private map(allocation: Allocation, isQuiet = false): boolean {
    const { id, start, size, residence, readOnly, freedAt } = allocation;
    if (residence === undefined || freedAt || isSwappedOut(allocation)) {
      this.unmap(id);
      return false;
    }
    this.reserve(id + 1);
    const isAlwaysOpen = !this.hasObservers || this.isNeverPublished(allocation);
    const isOpen = isAlwaysOpen || (residence === 'host' ? this.isExclusive : isQuiet);
    if (isOpen && !isAlwaysOpen) this.relaxed[residence === 'host' ? 'host' : 'pinned'].add(id);
    this.write(id, start, isOpen ? size : 0, isOpen && !readOnly ? size : 0, readOnly ? 0 : size);
    return isOpen;
  }

  private unmap(id: number): void {
    if (id < this.capacity) this.write(id, 0, 0, 0, 0);
  }

  private tighten(ids: Set<number>): void {
    if (ids.size === 0) return;
    const stale = [...ids];
    ids.clear();
    for (const id of stale) {
      const allocation = this.process.memory.table.entries[id];
      if (allocation) this.map(allocation);
    }
  }

  private write(id: number, start: number, readable: number, writable: number, watched: number): void {
    const { u32 } = this.arena;
    const at = (this.table + (id << RECORD_SHIFT)) / 4;
    if ((u32[at + ENTRY.readable / 4] | u32[at + ENTRY.watched / 4]) !== 0) closeWindows(u32);
    u32[at + ENTRY.start / 4] = start;
    u32[at + ENTRY.readable / 4] = readable;
    u32[at + ENTRY.writable / 4] = writable;
    u32[at + ENTRY.watched / 4] = watched;
  }

  private reserve(ids: number): void {
    const { arena, table, capacity } = this;
    if (ids <= capacity) return;
    this.capacity = 2 * ids;
    this.table = arena.allocate(this.capacity << RECORD_SHIFT);
    if (capacity === 0) return;
    arena.u8.copyWithin(this.table, table, table + (capacity << RECORD_SHIFT));
    arena.release(table, capacity << RECORD_SHIFT);
  }
}

function danglingFault({ agent, position, bytes, writes }: Intent, name: string): Fault {
  const access = writes ? 'write' : 'read';
  return new Fault({
    kind: 'out-of-bounds',
    severity: 'error',
    message: `${agent.subject} ${access}s ${counted(bytes, 'byte')} of ${name}, a local variable of a call that has returned.`,
    notes: [
      { text: `${agent.subject} makes the access here.`, stack: stackOf(position), threads: agent.identify(), access },
    ],
    hint: 'Keep data that outlives a call on the heap, or in the caller.',
  });
}
