/*
 * Knows when an allocation that kernels can reach holds what it held before. Each state of an allocation is a `Contents`, which
 * lasts until something may have written there. Two states are equal if they are one object, or have the same key.
 *
 * A write whose result is known may be deferred until something touches the allocation. In a loop that clears a buffer
 * and then adds into it, the second write undoes the first, and neither is ever made.
 */
import { hashOfBytes } from '../../memory/content-hash.ts';
import type { Allocation } from '../../memory/global.ts';
import type { Process } from '../process.ts';

export interface Contents {
  /** A hash of the bytes, once one has been needed, or the byte that they all are. */
  key?: string;
  /** What observers keep about the bytes. It is empty if they keep nothing. */
  readonly observed: string;
}

/** The bytes themselves, or the value of each. */
type Write = Uint8Array | number;

/** All that is needed to bring some contents back. */
export interface Saved {
  readonly bytes: Uint8Array;
  /** Each puts back what an observer kept. */
  readonly restores: readonly ((start: number) => void)[];
}

/** Host agents and ordinary host code write the rest unseen. */
export const isTracked = ({ residence, pinned, freedAt }: Allocation): boolean =>
  residence !== 'host' && !pinned && !freedAt;

export const filledWith = (byte: number): Contents => ({ key: `all ${byte}`, observed: '' });

export const areEqual = (a: Contents | undefined, b: Contents | undefined): boolean =>
  a !== undefined && (a === b || (a.key !== undefined && a.key === b?.key && a.observed === b.observed));

export class ContentsTable {
  /** What the arena has. */
  private readonly stored = new Map<Allocation, Contents>();
  private readonly deferred = new Map<Allocation, { readonly contents: Contents; readonly write: Write }>();

  /** The stored allocations that the host can reach. Their writes are never deferred. */
  private readonly exposed = new Set<Allocation>();

  /** @param onChange is called before an allocation is assigned other contents. */
  constructor(
    private readonly process: Process,
    private readonly onChange: (allocation: Allocation) => void,
  ) {}

  known(allocation: Allocation): Contents | undefined {
    return this.deferred.get(allocation)?.contents ?? this.stored.get(allocation);
  }

  of(allocation: Allocation): Contents {
    return (
      this.known(allocation) ??
      this.note(allocation, { observed: this.observedIn(this.startOf(allocation), allocation.size) })
    );
  }

  observedIn(start: number, bytes: number): string {
    return this.process.machine.events.keyOfMemory.map((observer) => observer.keyOfMemory(start, bytes)).join('');
  }

  isUnwritten(allocation: Allocation): boolean {
    const { isUnwritten } = this.process.machine.events;
    return isUnwritten.some((observer) => observer.isUnwritten(this.startOf(allocation), allocation.size));
  }

  hashed(allocation: Allocation): Contents {
    const contents = this.of(allocation);
    contents.key ??= hashOfBytes(this.process.arena, this.startOf(allocation), allocation.size);
    return contents;
  }

  /** A view of what the arena has. */
  bytesOf(allocation: Allocation): Uint8Array {
    const start = this.startOf(allocation);
    return this.process.arena.u8.subarray(start, start + allocation.size);
  }

  /** For an allocation with no deferred write. */
  save(allocation: Allocation, withObserved: boolean): Saved {
    const bytes = this.bytesOf(allocation).slice();
    const observers = withObserved ? this.process.machine.events.copyOfMemory : [];
    return { bytes, restores: observers.map((observer) => observer.copyOfMemory(allocation.start, allocation.size)) };
  }

  /** A deferred write never changes what observers keep, so one that does is made at once. */
  restore(allocation: Allocation, contents: Contents, saved: Saved | undefined): void {
    const changesObserved = this.of(allocation).observed !== contents.observed;
    this.assign(allocation, contents, saved?.bytes);
    if (!changesObserved) return;
    this.settle(allocation);
    for (const restore of saved?.restores ?? []) restore(this.startOf(allocation));
  }

  /** For contents that the arena already has. */
  note(allocation: Allocation, contents: Contents): Contents {
    this.stored.set(allocation, contents);
    if (allocation.residence) this.exposed.add(allocation);
    return contents;
  }

  /** For one that a postponed launch writes. Its contents equal no others, and must not be hashed until that has run. */
  noteUnknown(allocation: Allocation): void {
    this.note(allocation, { observed: this.of(allocation).observed });
  }

  isStored(allocation: Allocation, contents: Contents): boolean {
    return areEqual(this.stored.get(allocation), contents);
  }

  /** @param write is needed unless the contents are stored. They then have a key. */
  assign(allocation: Allocation, contents: Contents, write?: Write): void {
    if (!areEqual(this.known(allocation), contents)) this.onChange(allocation);
    if (write === undefined || this.isStored(allocation, contents)) this.deferred.delete(allocation);
    else this.deferred.set(allocation, { contents, write });
    if (allocation.residence) this.settle(allocation);
  }

  /** Makes the write that was deferred, if any. */
  settle(allocation: Allocation): void {
    const deferred = this.deferred.get(allocation);
    if (!deferred) return;
    const { contents, write } = deferred;
    const start = this.startOf(allocation);
    const { u8 } = this.process.arena;
    if (typeof write === 'number') u8.fill(write, start, start + allocation.size);
    else u8.set(write, start);
    this.deferred.delete(allocation);
    this.note(allocation, contents);
  }

  /** Gives what is stored. */
  dropDeferred(allocation: Allocation): Contents | undefined {
    this.deferred.delete(allocation);
    return this.stored.get(allocation);
  }

  get hasDeferred(): boolean {
    return this.deferred.size > 0;
  }

  settleAll(allocations: Iterable<Allocation> = this.deferred.keys()): void {
    for (const allocation of allocations) this.settle(allocation);
  }

  /** It drops a deferred write too. */
  forget(allocation: Allocation): void {
    this.stored.delete(allocation);
    this.deferred.delete(allocation);
  }

  /** Compiled host code writes these without a call to the simulator. */
  forgetExposed(): void {
    if (this.exposed.size === 0) return;
    for (const allocation of this.exposed) this.forget(allocation);
    this.exposed.clear();
  }

  forgetAll(): void {
    this.settleAll();
    if (this.stored.size > 0) this.stored.clear();
  }

  private startOf(allocation: Allocation): number {
    this.process.memory.swap?.bringIn(allocation);
    return allocation.start;
  }
}
