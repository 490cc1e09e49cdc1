import { alignUp } from '../../support/align.ts';
import type { CallStack } from '../../support/findings.ts';
import type { Events } from '../events/observer.ts';
import { FIRST_ALLOCATION_ID, type Region, SWAPPED_OUT, wideAddress } from './addresses.ts';
import { type Arena, LARGE } from './arena.ts';
import { type Bounds, BoundsTable } from './bounds-table.ts';
import { Swap, type SwapHost } from './swap.ts';

/** Where memory is that is not the device's alone. Only the host can use `host` memory, and both can use the others. */
export type Residence = 'host' | 'pinned' | 'managed';

export interface AllocationRequest extends Region {
  residence?: Residence;
  readonly readOnly?: boolean;
  /** It lies in the host's memory, so the timing model charges the bus and the host's answers. */
  readonly pinned?: boolean;
  /** Set when the device allocated it: it may be freed there, and starts uninitialised. */
  readonly heap?: boolean;
  /** For a buffer that the host left uninitialised: the offset from which it wrote nothing. */
  readonly unwrittenFrom?: number;
  readonly allocatedAt?: CallStack;
  /** The index of the device that owns it. */
  readonly gpu?: number;
  /** For the host's stand-in for a device variable, which has no bytes: that variable's address on the first device. */
  readonly shadows?: bigint;
  /** It is a variable on a host thread's stack. */
  readonly isLocal?: boolean;
  /** It came from the host's `malloc`. */
  readonly isMalloced?: boolean;
  /** It is a host library's own. Accesses to it are not checked for races, and order none of the program's. */
  isUnchecked?: boolean;
  /** It is freed and allocated again at one address, in stream order. So a call that queues work cannot tell if it will be there. */
  readonly isRenewable?: boolean;
  /** Its name only says which line asked for it, so a better one may replace that. */
  isAnonymous?: boolean;
  /** Nothing but observers keeps its physical address from one instruction to the next. If it is large, it may then be swapped. */
  readonly isSwappable?: boolean;
}

export interface Allocation extends AllocationRequest, Bounds {
  readonly id: number;
  /** As the device sees it. */
  readonly address: bigint;
  /** Physical. It changes if the block is swapped. */
  start: number;
  name: string;
  elementSize?: number;
  freedAt?: CallStack;
  /** The program has its address, but its stream has yet to reach the allocation. */
  isPending?: boolean;
}

/** Whether only kernels, copies and the runtime's calls reach it. */
export const isDeviceOnly = ({ residence, pinned, freedAt, isPending }: Allocation): boolean =>
  !residence && !pinned && !freedAt && !isPending;

export const isSwappedOut = ({ start }: Pick<Allocation, 'start'>): boolean => start === SWAPPED_OUT;

export interface Touch {
  readonly reads: boolean;
  readonly writes: boolean;
  /** The request of the launch, copy or host thread that makes it. */
  readonly by?: object;
}

/** As `cudaMalloc` aligns. The heap packs its blocks more tightly. */
const BUFFER_ALIGN = 256;
/** So many later frees pass before an id is used again, and a stale pointer goes unnoticed. */
const QUARANTINE = 65536;
const HEAP_BYTES = 2 ** 29;
/** What the simulator keeps about a heap block counts against the heap too. */
const HEAP_BLOCK_OVERHEAD = 512;

/** One device's global and constant memory, and that of the host code which drives it. */
export class GlobalMemory {
  /** It has every allocation, and lets generated code past for those that the device can use. */
  readonly table: BoundsTable<Allocation>;
  /** Each is called when an allocation has been made, freed or moved. */
  readonly listeners: ((allocation: Allocation) => void)[] = [];
  /** Each is called when an allocation has been swapped out or in. */
  readonly swapListeners: ((allocation: Allocation) => void)[] = [];
  swap: Swap | undefined = undefined;
  /** Called before every access that generated code does not make by itself, and for every view of an allocation's bytes. */
  onTouch?: (allocation: Allocation, touch: Touch) => void;
  private nextId = FIRST_ALLOCATION_ID;
  private quarantined: number[] = [];
  private reusable: number[] = [];
  private heapLeft = HEAP_BYTES;

  constructor(
    private readonly arena: Arena,
    private readonly events: Events,
  ) {
    this.table = new BoundsTable(arena);
  }

  /** Not for a search, which saves states and goes back to them by their physical addresses. */
  allowSwapping(host: SwapHost): void {
    this.swap = new Swap(host, (allocation) => {
      this.table.follow(allocation.id, allocation);
      for (const listener of this.swapListeners) listener(allocation);
    });
  }

  heapHasRoomFor(size: number): boolean {
    return size + HEAP_BLOCK_OVERHEAD <= this.heapLeft;
  }

  /** The bytes start as zero. @param id is given only from `reserveIds`. */
  allocate(request: AllocationRequest, id = this.reusable.pop() ?? this.nextId++): Allocation {
    const isSwappable = request.isSwappable === true && request.size >= LARGE && this.swap !== undefined;
    const start = isSwappable ? 0 : this.arena.allocate(footprint(request));
    // With the common fields first, most allocations have one shape, which keeps the code that reads them fast.
    const blank = { id, address: wideAddress(id), start, name: '', size: 0, residence: undefined, freedAt: undefined };
    const allocation: Allocation = Object.assign(blank, request, { isSwappable });
    if (isSwappable) this.swap?.add(allocation);
    this.map(allocation);
    if (request.heap) this.heapLeft -= request.size + HEAP_BLOCK_OVERHEAD;
    this.publishNew(allocation);
    return allocation;
  }

  free(allocation: Allocation, stack: CallStack = []): void {
    for (const observer of this.events.memoryFree) observer.memoryFree(allocation);
    allocation.freedAt = stack;
    if (allocation.heap) this.heapLeft += allocation.size + HEAP_BLOCK_OVERHEAD;
    this.table.revoke(allocation.id);
    if (allocation.isSwappable) this.swap?.remove(allocation);
    else this.arena.release(allocation.start, footprint(allocation));
    if (this.quarantined.push(allocation.id) === 2 * QUARANTINE) {
      this.reusable = this.reusable.concat(this.quarantined.splice(0, QUARANTINE));
    }
    this.notify(allocation);
  }

  /** Frees a renewable allocation, but keeps its place. */
  suspend(allocation: Allocation, stack: CallStack): void {
    for (const observer of this.events.memoryFree) observer.memoryFree(allocation);
    allocation.freedAt = stack;
    this.table.revoke(allocation.id);
    this.notify(allocation);
  }

  /** It is then as if new, whether or not it was suspended. */
  renew(allocation: Allocation): void {
    allocation.freedAt = undefined;
    this.map(allocation);
    this.publishNew(allocation);
  }

  /** Makes every access a fault, until the function that this gives is called. */
  withhold(allocation: Allocation): () => void {
    allocation.isPending = true;
    this.table.revoke(allocation.id);
    this.notify(allocation);
    return () => {
      allocation.isPending = false;
      if (allocation.freedAt) return;
      this.map(allocation);
      this.notify(allocation);
    };
  }

  /** Gives the first of some consecutive ids, which the caller then assigns by itself. */
  reserveIds(count: number): number {
    const first = this.nextId;
    this.nextId += count;
    const { entries } = this.table;
    while (entries.length < this.nextId) entries.push(undefined);
    return first;
  }

  /** Pins host memory, or unpins it. */
  move(allocation: Allocation, residence: Residence): void {
    allocation.residence = residence;
    this.map(allocation);
    this.notify(allocation);
  }

  /** The allocation that an address was derived from. It may have been freed. */
  find(address: bigint): Allocation | undefined {
    return this.table.entries[Number(address >> 32n)];
  }

  /** A view that lasts until the next allocation or run. */
  bytes(allocation: Allocation): Uint8Array {
    if (allocation.isSwappable) this.swap?.touch(allocation);
    this.onTouch?.(allocation, { reads: true, writes: true });
    return this.arena.u8.subarray(allocation.start, allocation.start + allocation.size);
  }

  private publishNew(allocation: Allocation): void {
    if (isSwappedOut(allocation)) this.swap?.forget(allocation);
    else for (const observer of this.events.memoryAllocate) observer.memoryAllocate(allocation);
    this.notify(allocation);
  }

  private notify(allocation: Allocation): void {
    for (const listener of this.listeners) listener(allocation);
  }

  private map(allocation: Allocation): void {
    this.table.set(allocation.id, allocation);
    if (allocation.residence === 'host') this.table.revoke(allocation.id);
  }
}

function footprint({ size, heap, residence }: AllocationRequest): number {
  return heap || residence ? size : alignUp(Math.max(size, 1), BUFFER_ALIGN);
}
