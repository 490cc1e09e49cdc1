import type { BlockView, Hang, Machine, Warp } from '../sim/index.ts';
import { addChecks } from './checks.ts';
import { decodeTeam, type TeamView } from './decode.ts';
import { explainHang } from './explain.ts';

const teams = new WeakSet<BlockView>();

/** The OpenMP state of a resident block, once its initial thread has set it up. */
export const teamOf = (block: BlockView): TeamView | undefined => (teams.has(block) ? decodeTeam(block) : undefined);

/** Serves the natives that the device code calls, and adds the teams' state to the report of a hang. */
export function attachOpenMp(machine: Machine): void {
  addChecks(machine);
  machine.natives.set('openmp.initialized', ({ agent }) => void teams.add((agent as Warp).block));
  machine.observe({ hang: ({ warpWaiters }: Hang) => explainHang(warpWaiters, (block) => teams.has(block)) });
}
