/* Looks for a livelock in the state graph. No edge that reads a stale value can be part of one, since stores become visible. */
import { type EnabledLanes, type ScheduledTurn, starvedIn, stillStarved } from '../../hang/fairness/weak-fairness.ts';
import { type Edge, edgesOf, enabledIn, type State } from './graph.ts';

/** The strongly connected components that hold a cycle. This is Tarjan's algorithm without recursion. */
function* components(states: Iterable<State>, successorsOf: (state: State) => readonly State[]): Generator<Set<State>> {
  const FINISHED = Infinity;
  const depthOf = new Map<State, number>();
  const open: State[] = [];
  const visit = (
    state: State,
  ): { state: State; depth: number; low: number; next: number; successors: readonly State[] } => {
    const depth = open.push(state) - 1;
    depthOf.set(state, depth);
    return { state, depth, low: depth, next: 0, successors: successorsOf(state) };
  };
  for (const root of states) {
    const path = depthOf.has(root) ? [] : [visit(root)];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const successor = top.successors[top.next++];
      if (successor) {
        const depth = depthOf.get(successor);
        if (depth === undefined) path.push(visit(successor));
        else top.low = Math.min(top.low, depth);
        continue;
      }
      path.pop();
      if (top.low < top.depth) {
        path[path.length - 1].low = Math.min(path[path.length - 1].low, top.low);
        continue;
      }
      const members = open.splice(top.depth);
      for (const member of members) depthOf.set(member, FINISHED);
      if (members.length > 1 || top.successors.includes(top.state)) yield new Set(members);
    }
  }
}

const scheduledTurnOf = ({ from, outcome }: Edge, enabled = enabledIn(from)): ScheduledTurn => ({
  agent: outcome.turns[0].agent,
  lanes: outcome.served,
  enabled,
});

const edgesWithin = (component: ReadonlySet<State>, state: State): Edge[] =>
  edgesOf(state).filter(({ to, outcome }) => component.has(to) && !outcome.isStale);

function* turnsIn(component: ReadonlySet<State>): Generator<ScheduledTurn> {
  for (const state of component) {
    const enabled = enabledIn(state);
    for (const edge of edgesWithin(component, state)) yield scheduledTurnOf(edge, enabled);
  }
}

/** A shortest walk inside the component that ends with a wanted edge. There must be one. */
function walkTo(component: ReadonlySet<State>, start: State, isWanted: (edge: Edge) => boolean): Edge[] {
  const walks = new Map<State, Edge[]>([[start, []]]);
  for (const [state, walk] of walks) {
    for (const edge of edgesWithin(component, state)) {
      if (isWanted(edge)) return [...walk, edge];
      if (!walks.has(edge.to)) walks.set(edge.to, [...walk, edge]);
    }
  }
  throw new Error('the component is not strongly connected');
}

/** Whether the edge schedules some of the starved lanes, or starts where some of them are not enabled. */
function lessens(open: EnabledLanes, edge: Edge): boolean {
  const left = stillStarved(open, [scheduledTurnOf(edge)]);
  return [...open].some(([name, lanes]) => left.get(name) !== lanes);
}

function fairCycleIn(component: ReadonlySet<State>, start: State): Edge[] {
  const cycle = walkTo(component, start, () => true);
  const end = (): State => cycle[cycle.length - 1].to;
  const starved = (): EnabledLanes => starvedIn(cycle.map((edge) => scheduledTurnOf(edge)));
  for (let open = starved(); open.size > 0; open = starved()) {
    cycle.push(...walkTo(component, end(), (edge) => lessens(open, edge)));
  }
  return end() === start ? cycle : [...cycle, ...walkTo(component, end(), ({ to }) => to === start)];
}

/** The usual component: warps poll, and leave the shared state as it is, while a host agent has a step that would change it. */
function starvesHost(component: ReadonlySet<State>): boolean {
  const [{ shared }] = component;
  for (const state of component) if (state.shared !== shared) return false;
  return shared.hostMoves.some(({ outcomes }) => outcomes.every((outcome) => outcome.shared !== shared));
}

/**
 * A cycle in which everything that is owed progress throughout gets some. Under weak fairness a
 * component holds one just when the walk over all of its edges is one.
 */
export function findFairCycle(states: Iterable<State>): Edge[] | undefined {
  const freshSuccessors = (state: State): readonly State[] =>
    state.shared.isSettled
      ? (state.successors ?? [])
      : edgesOf(state).flatMap(({ to, outcome }) => (outcome.isStale ? [] : to));
  for (const component of components(states, freshSuccessors)) {
    if (starvesHost(component) || starvedIn(turnsIn(component)).size > 0) continue;
    return fairCycleIn(
      component,
      [...component].reduce((best, state) => (state.preemptions < best.preemptions ? state : best)),
    );
  }
  return undefined;
}
