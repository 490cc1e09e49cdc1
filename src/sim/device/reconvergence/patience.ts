import { loopsAround } from '../../../isa/analysis/loops.ts';
import { isSteadyLoop } from '../../../isa/analysis/polling.ts';
import type { CodeAgent } from '../../engine/code-agent.ts';
import type { ConvergenceGroup, Position, WarpSplit } from '../../engine/splits.ts';

/**
 * For how many ticks of the warp's clock lanes stay parked behind others that loop. A steady loop can only be waiting.
 * Any other is most likely working, and lanes that are let go early lose their convergence for nothing.
 */
const PATIENCE = { steady: 2 ** 12, other: 2 ** 22 };

/** A split is replaced when lanes join it, so these are times at which it was last joined, or a little later. */
const parkedSince = new WeakMap<WarpSplit, number>();
const steadyLoops = new WeakMap<object, boolean>();

function isInSteadyLoop({ call, pc }: Position): boolean {
  const { code, liveness } = call.frame.routine;
  const loop = loopsAround(code, pc).at(-1);
  if (!loop) return call.site !== undefined && isInSteadyLoop(call.site);
  if (!steadyLoops.has(loop)) steadyLoops.set(loop, isSteadyLoop(code, loop.latch, liveness));
  return steadyLoops.get(loop) as boolean;
}

/** The first split of the group that has waited too long for the lanes before it. Every lane is owed progress. */
export function overdueSplit(agent: CodeAgent, group: ConvergenceGroup): WarpSplit | undefined {
  const running = group.next();
  for (const split of group.splits) {
    if (!running || split === running || split.wait) continue;
    if (!parkedSince.has(split)) parkedSince.set(split, agent.clock);
    const waited = agent.clock - (parkedSince.get(split) as number);
    if (waited > PATIENCE.other || (waited > PATIENCE.steady && isInSteadyLoop(running))) return split;
  }
  return undefined;
}
