/*
 * `requires unified_shared_memory`. Host code is fast because no kernel can reach its memory, so we give that up only
 * for the allocations that a region has a chain of pointers to. They become pinned, and so are checked for races.
 */
import type { Allocation, Process } from '../../sim/index.ts';

const POINTER_BYTES = 8;

/** Any aligned word may be a pointer. One that only looks like it costs some speed, and changes no result. */
export function shareWithDevice({ memory }: Process, roots: readonly bigint[]): void {
  const { entries } = memory.table;
  const reached = new Set<Allocation>();
  const reach = (allocation: Allocation | undefined, isRoot = false): void => {
    if (!allocation?.residence || allocation.freedAt) return;
    // A stale word may point to a library's own variables, whose accesses must stay unchecked.
    if (isRoot || !allocation.isUnchecked || allocation.readOnly) reached.add(allocation);
  };
  for (const root of roots) reach(memory.find(root), true);
  for (const allocation of reached) {
    if (allocation.residence === 'host') memory.move(allocation, 'pinned');
    const { buffer, byteOffset, length } = memory.bytes(allocation);
    const view = new DataView(buffer, byteOffset, length);
    for (let at = 0; at + POINTER_BYTES <= length; at += POINTER_BYTES) {
      const id = view.getUint32(at + 4, true);
      if (id < entries.length) reach(entries[id]);
    }
  }
}
