/*
 * Thread-local variables. Each is an ordinary variable that keeps the initial value, and a thread's copy has that
 * variable's allocation id plus the thread's own displacement. So finding it is arithmetic, with no choice point, and the
 * copy is made when it is first accessed.
 */
import { FIRST_ALLOCATION_ID } from '../memory/addresses.ts';
import type { Allocation } from '../memory/global.ts';
import type { Process } from './process.ts';

export class ThreadLocals {
  /** By the thread's control block. */
  private readonly displacements = new Map<Allocation, number>();

  constructor(private readonly process: Process) {}

  /** @param onReserve is told how many ids there now are. */
  displacementOf(controlBlock: Allocation, onReserve: (ids: number) => void): number {
    const known = this.displacements.get(controlBlock);
    if (known !== undefined) return known;
    const { memory, image } = this.process;
    const first = memory.reserveIds(image.globalVariables.length);
    onReserve(first + image.globalVariables.length);
    this.displacements.set(controlBlock, first - FIRST_ALLOCATION_ID);
    return first - FIRST_ALLOCATION_ID;
  }

  /** Makes the copy that has this id, if the id is one of a thread's. */
  create(id: number): Allocation | undefined {
    const { memory, image } = this.process;
    for (const displacement of this.displacements.values()) {
      const index = id - displacement - FIRST_ALLOCATION_ID;
      if (index < 0 || index >= image.globalVariables.length) continue;
      const original = memory.table.entries[id - displacement] as Allocation;
      const { name, size, elementSize, isUnchecked } = original;
      const copy = memory.allocate({ name, size, elementSize, isUnchecked, residence: 'host' }, id);
      memory.bytes(copy).set(memory.bytes(original));
      return copy;
    }
    return undefined;
  }
}
