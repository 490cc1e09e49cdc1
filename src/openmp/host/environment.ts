import { MAPPED_GLOBAL_SYMBOL, UNIFIED_MEMORY_SYMBOL } from '../../isa/program.ts';
import type { HostCall } from '../../libc/call.ts';
import { type Allocation, Handover, type Process, WaitQueue, type Work } from '../../sim/index.ts';
import type { MapFields } from './items.ts';

/** A range of host memory that has a copy on the device. */
export interface Mapping {
  readonly host: bigint;
  readonly size: bigint;
  readonly device: bigint;
  /** Infinite for a `declare target` variable. */
  references: number;
  readonly allocation: Allocation;
  /** The device's value of each pointer in it that is attached, by the pointer's host address. */
  readonly attached: Map<bigint, bigint>;
  /** The last copy that set it up. Another thread's construct that finds it present waits for that. */
  setup?: Work;
  /** Set from when its count falls to zero until it has been copied back. */
  isEnding?: boolean;
}

/**
 * A count and the copy that goes with it change as one atomic step. So threads that map the same variable, and do not
 * race in their regions, do not race in these copies either.
 */
export class MapOrder {
  /** A copy back follows the constructs that have left the variable, and a copy to the device the last copy back. */
  readonly exits = new Handover();
  readonly copiesBack = new Handover();
}

/** OpenMP's device data environment. */
export class DataEnvironment {
  /** What mappers have pushed for the construct that is about to start, by their item's slot. */
  readonly components = new Map<bigint, MapFields[]>();
  readonly mappings = new Set<Mapping>();
  /** From `omp_target_alloc`. */
  readonly blocks = new Set<Allocation>();
  /** The hidden first argument of each region's kernel, on the default stream. */
  readonly launchEnvironments = new Map<string, bigint>();
  /** By the host's address. */
  readonly orders = new Map<bigint, MapOrder>();
  /** Constructs that wait for a mapping to end. */
  readonly endings = new WaitQueue();
  /** Whether the program requires unified shared memory. No map then makes a copy. */
  readonly isUnified: boolean;

  constructor({ image, memory }: Process) {
    this.isUnified = image.globalVariables.some(({ name }) => name === UNIFIED_MEMORY_SYMBOL);
    for (const { name, relocations = [] } of image.globalVariables) {
      if (!name.startsWith(MAPPED_GLOBAL_SYMBOL)) continue;
      const [host, device] = relocations.map(({ symbol }) => image.addressOf(symbol));
      const allocation = memory.find(device) as Allocation;
      const size = BigInt(allocation.size);
      if (!this.isUnified)
        this.mappings.add({ host, size, device, references: Infinity, allocation, attached: new Map() });
      // With unified memory the device has only a pointer to the host's variable.
      else if (name.endsWith('_decl_tgt_ref_ptr'))
        memory.bytes(allocation).set(memory.bytes(memory.find(host) as Allocation));
    }
  }

  /** The mapping that holds any of these bytes. With no size, the one that the address points into or just past. */
  find(host: bigint, size = 0n): Mapping | undefined {
    let ending: Mapping | undefined;
    for (const mapping of this.mappings) {
      const end = mapping.host + mapping.size;
      if (host < end && mapping.host < host + (size || 1n)) return mapping;
      if (host === end && size === 0n) ending = mapping;
    }
    return ending;
  }

  translate(host: bigint, size = 0n): bigint | undefined {
    const mapping = this.find(host, size);
    return mapping && mapping.device + host - mapping.host;
  }
}

export const openMpOf = ({ process }: HostCall): DataEnvironment => process.stateOf(DataEnvironment);
