/*
 * Lets a program allocate more than the arena holds. When the arena is full, the large blocks that were touched longest
 * ago are copied out of it, and each comes back, wherever there is then room, when something next touches it. A program's
 * addresses name allocations and not places, so it cannot tell. Observers take what they know of a block along with it.
 */
import { InputError } from '../../support/errors.ts';
import { Fault } from '../../support/findings.ts';
import type { Events } from '../events/observer.ts';
import type { SwappedState } from '../events/swapping.ts';
import { SWAPPED_OUT } from './addresses.ts';
import { type Arena, OUT_OF_ROOM } from './arena.ts';
import type { Allocation } from './global.ts';

/** What was in a block. Chunks that hold only zeros are left out. */
interface Saved {
  readonly chunks: ReadonlyMap<number, Uint8Array>;
  readonly states: readonly SwappedState[];
}

/** Of a block that keeps coming back. */
interface Returns {
  count: number;
  work: number;
}

const CHUNK_BYTES = 2 ** 16;
const MAX_SAVED_BYTES = 2 ** 33;
/** A step counts as the use of this many bytes. */
const BYTES_PER_STEP = 64;
/** A block that comes back this often in a row, with next to nothing done in between, is needed with too many others. */
const MAX_IDLE_RETURNS = 4;
const IDLE_SHARE = 1 / 64;

export interface SwapHost {
  readonly arena: Arena;
  readonly events: Events;
  /** It stays the same throughout one stretch of generated code, so host code also calls `letGo`. */
  readonly steps: number;
  /** Publishes the accesses that observers have yet to hear of, since those name physical addresses. */
  publishPendingAccesses(): void;
}

export class Swap {
  private isFrozen = false;
  /** Those in the arena, each with the number of its latest touch. */
  private readonly resident = new Map<Allocation, { touch: number }>();
  private touches = 0;
  /** One that is out and has no entry has never been touched. */
  private readonly saved = new Map<Allocation, Saved>();
  private savedBytes = 0;
  /** The current instruction. It may hold the physical address of whatever has been touched after `touch`. */
  private readonly holder = { steps: -1, pc: -1, touch: 0 };
  private readonly returns = new WeakMap<Allocation, Returns>();
  private movedBytes = 0;

  /** @param onMove is called when a block has gone out or come in. */
  constructor(
    private readonly host: SwapHost,
    private readonly onMove: (allocation: Allocation) => void,
  ) {
    host.arena.makeRoom = () => this.swapOutOne();
  }

  /** For while code runs that will be undone. Every block then stays where it is, and to touch one that is out is a fault. */
  freeze(isFrozen: boolean): void {
    this.isFrozen = isFrozen;
  }

  /** A new block takes no other's place until it is touched. */
  add(allocation: Allocation): void {
    allocation.start = this.host.arena.allocateIfRoom(allocation.size) ?? SWAPPED_OUT;
    if (allocation.start !== SWAPPED_OUT) this.resident.set(allocation, { touch: this.holder.touch });
  }

  remove(allocation: Allocation): void {
    if (this.resident.delete(allocation)) this.host.arena.release(allocation.start, allocation.size);
    else this.forget(allocation);
  }

  /** Drops what was saved of a block, which then comes back as a new one. */
  forget(allocation: Allocation): void {
    for (const state of this.takeSaved(allocation)?.states ?? []) state.discard?.();
  }

  /** Brings a block in, and keeps it in place for as long as the instruction at `pc` runs. */
  touch(allocation: Allocation, pc = this.holder.pc): void {
    const { steps } = this.host;
    if (steps !== this.holder.steps || pc !== this.holder.pc) {
      this.letGo();
      this.holder.steps = steps;
      this.holder.pc = pc;
    }
    (this.resident.get(allocation) ?? this.swapIn(allocation)).touch = ++this.touches;
  }

  /** A copy is one step, however much it moves. */
  countMoved(bytes: number): void {
    this.movedBytes += bytes;
  }

  /** For when no physical address is held any more. */
  letGo(): void {
    this.holder.touch = this.touches;
  }

  /** It may go out again with the next that comes in. */
  bringIn(allocation: Allocation): void {
    if (allocation.isSwappable && !this.resident.has(allocation)) this.swapIn(allocation);
  }

  private swapIn(allocation: Allocation): { touch: number } {
    if (this.isFrozen) throw new Fault({ kind: 'inconclusive', severity: 'error', message: OUT_OF_ROOM, notes: [] });
    this.noteReturn(allocation);
    const { arena, events } = this.host;
    const start = arena.allocate(allocation.size);
    const saved = this.takeSaved(allocation);
    for (const [offset, chunk] of saved?.chunks ?? []) arena.u8.set(chunk, start + offset);
    allocation.start = start;
    this.onMove(allocation);
    if (saved) for (const state of saved.states) state.restore(start);
    else for (const observer of events.memoryAllocate) observer.memoryAllocate(allocation);
    const use = { touch: this.holder.touch };
    this.resident.set(allocation, use);
    return use;
  }

  private noteReturn(allocation: Allocation): void {
    const work = this.movedBytes + BYTES_PER_STEP * this.host.steps;
    const last = this.returns.get(allocation);
    const count = last && work - last.work < IDLE_SHARE * allocation.size ? last.count + 1 : 0;
    if (count >= MAX_IDLE_RETURNS) throw new InputError(OUT_OF_ROOM);
    this.returns.set(allocation, { count, work });
  }

  /** Says whether there was one that could go. */
  private swapOutOne(): boolean {
    if (this.isFrozen) return false;
    const { pinsMemory } = this.host.events;
    for (const [allocation, { touch }] of [...this.resident].sort(([, a], [, b]) => a.touch - b.touch)) {
      if (touch > this.holder.touch || pinsMemory.some((observer) => observer.pinsMemory(allocation))) continue;
      this.swapOut(allocation);
      return true;
    }
    return false;
  }

  private swapOut(allocation: Allocation): void {
    const { arena, events } = this.host;
    const { start, size } = allocation;
    this.host.publishPendingAccesses();
    const chunks = new Map<number, Uint8Array>();
    for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, size - offset);
      if (!arena.isZero(start + offset, length))
        chunks.set(offset, arena.u8.slice(start + offset, start + offset + length));
      if (this.savedBytes + chunks.size * CHUNK_BYTES > MAX_SAVED_BYTES)
        throw new InputError(
          `the program holds more data than the arena's 3.8 GiB and the ${MAX_SAVED_BYTES / 2 ** 30} GiB that the simulator keeps beside it`,
        );
    }
    const states = events.memorySwapOut.flatMap((observer) => observer.memorySwapOut(allocation) ?? []);
    this.saved.set(allocation, { chunks, states });
    this.savedBytes += chunks.size * CHUNK_BYTES;
    this.resident.delete(allocation);
    arena.release(start, size);
    allocation.start = SWAPPED_OUT;
    this.onMove(allocation);
  }

  private takeSaved(allocation: Allocation): Saved | undefined {
    const saved = this.saved.get(allocation);
    this.saved.delete(allocation);
    this.savedBytes -= (saved?.chunks.size ?? 0) * CHUNK_BYTES;
    return saved;
  }
}
