import { BoundsTable } from '../memory/bounds-table.ts';
import type { Allocation } from '../memory/global.ts';
import type { Process } from '../process/process.ts';

/**
 * A process's address space as one of its devices sees it. With several devices each has a table of its own, in which
 * another's memory is closed until it is a peer, and a device variable's address leads to this device's copy.
 */
export class GpuMemory {
  readonly table: BoundsTable<Allocation>;
  private readonly peers = new Set<number>();
  private readonly copies = new Map<Allocation, Allocation>();

  constructor(
    private readonly process: Process,
    private readonly index: number,
    isOnlyDevice: boolean,
  ) {
    this.table = isOnlyDevice ? process.memory.table : new BoundsTable(process.arena);
    if (isOnlyDevice) return;
    process.memory.listeners.push((allocation) => this.map(allocation));
    process.memory.swapListeners.push((allocation) => this.table.follow(allocation.id, allocation));
  }

  /** Whether memory is its own, a peer's, or on no one device. */
  canReach({ gpu = this.index }: Pick<Allocation, 'gpu'>): boolean {
    return gpu === this.index || this.peers.has(gpu);
  }

  setPeerAccess(peer: number, isEnabled: boolean): void {
    if (isEnabled) this.peers.add(peer);
    else this.peers.delete(peer);
    for (const allocation of this.process.memory.table.entries) if (allocation?.gpu === peer) this.map(allocation);
  }

  useCopyOf(variable: Allocation, copy: Allocation): void {
    this.copies.set(variable, copy);
    this.table.set(variable.id, copy);
  }

  /** This device's instance of a device variable. */
  instanceOf(variable: Allocation): Allocation {
    return this.copies.get(variable) ?? variable;
  }

  private map(allocation: Allocation): void {
    this.table.set(allocation.id, allocation);
    const { residence, freedAt, isPending } = allocation;
    const isOpen = residence !== 'host' && !freedAt && !isPending && this.canReach(allocation);
    if (!isOpen) this.table.revoke(allocation.id);
  }
}
