import { after, movesOf, type Outcome, type State } from './graph.ts';
import type { StateStore } from './state-store.ts';
import { hasOpenMove } from './stutters.ts';

/** How many known states are searched. A new run costs about as much as that. */
const MAX_STATES = 400;

/** Known moves that lead to the nearest state that has an untried one. It only saves a replay, so it may miss one. */
export function findDetour(store: StateStore, start: State): Outcome[] | undefined {
  const reached = new Map<State, { from: State; by: Outcome } | undefined>([[start, undefined]]);
  for (const state of reached.keys()) {
    if (hasOpenMove(state)) {
      const way: Outcome[] = [];
      for (let step = reached.get(state); step; step = reached.get(step.from)) way.push(step.by);
      return way.reverse();
    }
    if (reached.size > MAX_STATES) continue;
    for (const { outcomes } of movesOf(state)) {
      for (const by of outcomes) {
        const next = store.add(after(state, by), state, by);
        if (!next.isDeadEnd && !reached.has(next)) reached.set(next, { from: state, by });
      }
    }
  }
  if (reached.size <= MAX_STATES) for (const state of reached.keys()) state.isDeadEnd = true;
  return undefined;
}
