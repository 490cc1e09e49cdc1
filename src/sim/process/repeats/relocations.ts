/*
 * Matches a launch with an earlier one whose buffers have since been freed and allocated anew, as by a function that
 * allocates, copies, launches and frees. Each opaque pointer counts by its role: which of the launch's allocations it points
 * into, and where. A role's allocations agree in size, residence and name, which is all that a finding says of one.
 */
import type { LaunchRequest } from '../../device/launch.ts';
import type { Allocation } from '../../memory/global.ts';
import { allocationsOf } from '../launch-footprint.ts';
import type { Process } from '../process.ts';
import { isTracked } from './contents.ts';
import { keyOfRequest } from './keys.ts';
import { opaquePointersOf } from './opaque-pointers.ts';

interface Roles {
  /** The launch's key, with roles in place of allocations. */
  readonly key: string;
  readonly allocations: readonly Allocation[];
}

export interface Relocation {
  /** That of the earlier launch. */
  readonly key: string;
  readonly moves: ReadonlyMap<Allocation, Allocation>;
}

/** For each kernel, so many launches are kept. */
const MAX_KEPT = 256;

const canMove = (allocation: Allocation): boolean =>
  isTracked(allocation) && !allocation.isPending && !allocation.heap && !allocation.readOnly;

export class Relocations {
  /** By kernel and then by key, oldest first. */
  private readonly kept = new Map<string, Map<string, Roles>>();

  constructor(private readonly process: Process) {}

  /** For a launch that has run. */
  add(request: LaunchRequest, key: string): void {
    const kept = this.kept.get(request.kernel) ?? new Map<string, Roles>();
    const roles = kept.has(key) ? undefined : this.rolesOf(request);
    if (!roles) return;
    if (kept.size >= MAX_KEPT) kept.clear();
    this.kept.set(request.kernel, kept.set(key, roles));
  }

  /** The earlier launch that this one replaces. One whose allocations are still there may be made again, so it stays. */
  takeOver(request: LaunchRequest, key: string): Relocation | undefined {
    const kept = this.kept.get(request.kernel);
    const roles = kept && this.rolesOf(request);
    if (!roles) return undefined;
    for (const [earlierKey, earlier] of kept) {
      if (earlier.key !== roles.key) continue;
      const moves = earlier.allocations.flatMap((from, i) => {
        const to = roles.allocations[i];
        return from === to ? [] : [[from, to] as const];
      });
      if (moves.length === 0 || !moves.every(([from]) => from.freedAt)) continue;
      kept.delete(earlierKey);
      kept.set(key, roles);
      return { key: earlierKey, moves: new Map(moves) };
    }
    return undefined;
  }

  private rolesOf(request: LaunchRequest): Roles | undefined {
    const { process } = this;
    const { offsets, others } = opaquePointersOf(process.image.routine(request.kernel));
    // An allocation that the kernel also reaches in another way has no role.
    const fixed = offsets.length > 0 ? allocationsOf(process, request, others) : undefined;
    if (!fixed || !request.parameters) return undefined;
    const parameters = request.parameters.slice();
    const view = new DataView(parameters.buffer);
    const allocations: Allocation[] = [];
    const roles = offsets.map((offset) => {
      const allocation = process.memory.find(view.getBigUint64(offset, true));
      if (!allocation || !canMove(allocation) || fixed.has(allocation)) return 'none';
      if (!allocations.includes(allocation)) allocations.push(allocation);
      view.setUint32(offset + 4, 0, true);
      return [allocations.indexOf(allocation), allocation.size, allocation.residence, allocation.name];
    });
    return { key: keyOfRequest(request, parameters) + JSON.stringify(roles), allocations };
  }
}
