import type { Mask } from '../../support/masks.ts';
import type { Snapshot, Trace } from './probe.ts';

/** A state that one group can be in, up to what is relevant. */
export interface State {
  readonly snapshot: Snapshot;
  readonly edges: Edge[];
}

export interface Edge {
  readonly from: State;
  readonly to: State;
  readonly trace: Trace;
}

/** A cycle of edges that all pass `allowed`, if there is one. */
export function findCycle(states: readonly State[], allowed: (edge: Edge) => boolean = () => true): Edge[] | undefined {
  const finished = new Set<State>();
  for (const root of states) {
    const walk: Edge[] = [];
    const depthOf = new Map([[root, 0]]);
    for (let state: State | undefined = root; state; ) {
      const edge: Edge | undefined = state.edges.find((candidate) => !finished.has(candidate.to) && allowed(candidate));
      if (!edge) {
        finished.add(state);
        state = walk.pop()?.from;
        continue;
      }
      walk.push(edge);
      const depth = depthOf.get(edge.to);
      if (depth !== undefined) return walk.slice(depth);
      depthOf.set(edge.to, walk.length);
      state = edge.to;
    }
  }
  return undefined;
}

export const lanesRunning = (edges: readonly Edge[]): Mask =>
  edges.reduce((lanes, edge) => lanes | edge.trace.lanes, 0n);

/** Lanes that could go round a cycle forever while others, which are ready, stand still. */
export function findStarvingLanes(states: readonly State[]): Mask | undefined {
  const idleLanes = ({ from, trace }: Edge): Mask[] =>
    from.snapshot.splits.filter(({ wait, lanes }) => !wait && (lanes & trace.lanes) === 0n).map(({ lanes }) => lanes);
  for (const idle of new Set(states.flatMap(({ edges }) => edges.flatMap(idleLanes)))) {
    const cycle = findCycle(states, (edge) => idleLanes(edge).some((lanes) => (lanes & idle) === idle));
    if (cycle) return lanesRunning(cycle);
  }
  return undefined;
}
