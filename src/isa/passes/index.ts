import type { DeviceFunction } from '../program.ts';
import { completeBarriers } from './barriers.ts';
import { simplifyBlocks } from './blocks.ts';
import { coalesce, hoistEdgeMoves } from './copies.ts';
import { removeDeadCode } from './dead-code.ts';
import { renumber } from './registers.ts';

/**
 * Removes what lowering one instruction at a time leaves behind, since every instruction costs the simulator time and
 * counts in its statistics. `ranks` gives the order in which the blocks should end up.
 */
export function tidy(fn: DeviceFunction, ranks: readonly number[]): DeviceFunction {
  const coalesced = coalesce(removeDeadCode(simplifyBlocks(fn, ranks)));
  return completeBarriers(renumber(simplifyBlocks(hoistEdgeMoves(simplifyBlocks(coalesced)))));
}
