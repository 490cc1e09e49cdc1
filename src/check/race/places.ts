import { type AgentView, describeAddress, describeOffset, identifyAddress, type MachineView } from '../../sim/index.ts';
import type { MemoryRange } from '../../support/findings.ts';
import type { Conflict } from './conflict.ts';

/** The variable or buffer in which a conflict lies. */
export interface Place {
  /** "scratch[3]". */
  readonly text: string;
  readonly memory?: MemoryRange;
  /** The variable's bounds: physical, or from the start of a block's shared memory. */
  readonly start: number;
  readonly end: number;
}

/** It searches, so the caller keeps the answer. */
export function placeOf(machine: MachineView, { agent, finder, address, bytes }: Conflict): Place {
  const { sharedSlot, sharedStart } = finder.access;
  const space = sharedSlot === 0 ? 'global' : 'shared';
  const tables =
    agent && space === 'shared' ? [agent.sharedTable] : machine.processes.map(({ memory }) => memory.table);
  const at = address - sharedStart;
  for (const { entries } of tables) {
    const region = entries.find(
      (entry) => entry && !('freedAt' in entry && entry.freedAt) && at >= entry.start && at < entry.start + entry.size,
    );
    if (!region) continue;
    const { name, start, size } = region;
    const memory: MemoryRange = { name, space, offset: at - start, bytes };
    return { text: describeOffset(region, at - start, bytes), memory, start, end: start + size };
  }
  // In a cluster, shared memory is checked by its physical address.
  const inCluster = agent && identifyAddress(agent, 0, address, bytes);
  if (inCluster?.space === 'shared') {
    const size = agent?.sharedTable.entries.find((entry) => entry?.name === inCluster.name)?.size ?? bytes;
    const start = at - inCluster.offset;
    return {
      text: describeAddress(agent as AgentView, 0, address, bytes),
      memory: inCluster,
      start,
      end: start + size,
    };
  }
  // Host threads can share their local variables.
  for (const owner of machine.codeAgents) {
    const memory = 'request' in owner ? identifyAddress(owner, 0, address, bytes) : undefined;
    if (memory)
      return { text: describeAddress(owner, 0, address, bytes), memory, start: at - memory.offset, end: at + bytes };
  }
  return { text: 'memory that has been freed', start: 0, end: Infinity };
}
