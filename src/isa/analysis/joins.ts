/*
 * Where the two sides of a branch meet. Only latches jump backwards, so visiting what the sides can reach in the order
 * of the layout is how a warp would run them: the sides first cross at a pc that both have reached, and have wholly met
 * once a single pc is left to visit, which is the branch's post-dominator.
 */
import { type Instruction, nextPcs } from './layout.ts';

/** The code between a branch and a join, without either. */
export interface BranchRegion {
  readonly pcs: ReadonlySet<number>;
  /** Absent if both sides return or exit before they meet. */
  readonly join?: number;
}

/**
 * @param until `crossing` stops where the sides first cross, though some paths may go past that pc, as by a `break`.
 * @param admits ends the walk with no result at the first pc that fails it.
 */
export function regionOf(
  code: readonly Instruction[],
  branchPc: number,
  until: 'crossing' | 'post-dominator',
  admits: (pc: number) => boolean = () => true,
): BranchRegion | undefined {
  const BOTH = 3;
  const pcs = new Set<number>();
  // For each pc that is yet to be visited, a bit for each side that reaches it.
  const frontier = new Map<number, number>();
  const reach = (pc: number, sides: number): void => {
    if (pc !== branchPc && !pcs.has(pc)) frontier.set(pc, (frontier.get(pc) ?? 0) | sides);
  };
  for (const [side, pc] of nextPcs(code[branchPc], branchPc).entries()) reach(pc, 1 << side);
  for (let hasEnded = false; frontier.size > 0; ) {
    const pc = Math.min(...frontier.keys());
    const sides = frontier.get(pc) as number;
    if (until === 'crossing' ? sides === BOTH : frontier.size === 1 && !hasEnded) return { pcs, join: pc };
    if (!admits(pc)) return undefined;
    frontier.delete(pc);
    pcs.add(pc);
    const following = nextPcs(code[pc], pc);
    hasEnded ||= following.length === 0;
    for (const next of following) reach(next, sides);
  }
  return { pcs };
}
