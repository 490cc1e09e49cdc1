/*
 * `requires unified_shared_memory`. Host code is fast because no kernel can reach its memory. So we give that up only
 * when a region starts: all of the program's memory then becomes pinned, and is checked for races with the device.
 */
import type { Process } from '../../sim/index.ts';

export function shareWithDevice({ memory }: Process): void {
  for (const allocation of memory.table.entries)
    if (allocation?.residence === 'host' && !allocation.freedAt) memory.move(allocation, 'pinned');
}
