import { type AgentView, type Allocation, type Call, isWarp } from '../../sim/index.ts';

/** `free`, and the forms of `operator delete`. */
const FREES = /^(free$|_Zd[la]Pv)/;

/**
 * The heap block that a lane's call is about to free, if any. The call counts and not the freeing,
 * since the allocator's own locks would order it after accesses that the program does not.
 */
export function blockFreedBy(warp: AgentView, { frame }: Call, lane: number): Allocation | undefined {
  const address = frame.row(frame.routine.fn.parameters[0]).get(lane);
  const block = warp.process.memory.find(address);
  return block?.heap && block.address === address && !block.freedAt ? block : undefined;
}

/** Whether the user's device code is calling the library to free a block. */
export function isFree(warp: AgentView, { frame, site }: Call): boolean {
  const { name, location } = frame.routine.fn;
  if (!location.library || !isWarp(warp) || !site || site.call.frame.routine.fn.location.library) return false;
  return FREES.test(name);
}
