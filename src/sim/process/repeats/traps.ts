/*
 * Finds the allocations that a launch reads and writes, as an operating system finds dirty pages: a trap in the table of
 * bounds sends the first access of each kind to the simulator, which notes it and clears the trap.
 */
import { type BoundsTable, TRAP } from '../../memory/bounds-table.ts';
import type { Allocation } from '../../memory/global.ts';

export class Traps {
  /** Those that lack a trap, and which. */
  private readonly cleared = new Map<Allocation, number>();

  constructor(private readonly table: BoundsTable<Allocation>) {}

  /** For an allocation that has been made, moved or freed. */
  reset(allocation: Allocation): void {
    this.cleared.delete(allocation);
    if (allocation.residence !== 'host') this.table.setTraps(allocation.id, TRAP.reads | TRAP.writes);
  }

  clear(allocation: Allocation, traps: number): void {
    const before = this.cleared.get(allocation) ?? 0;
    if ((before | traps) === before) return;
    this.cleared.set(allocation, before | traps);
    this.table.setTraps(allocation.id, (TRAP.reads | TRAP.writes) & ~(before | traps));
  }

  resetWhere(matters: (allocation: Allocation) => boolean): void {
    for (const allocation of this.cleared.keys()) if (matters(allocation)) this.reset(allocation);
  }
}
