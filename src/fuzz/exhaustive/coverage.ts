import { movesOf, type Outcome, runningAfter, type State } from './graph.ts';

/**
 * The most preemptions with which no run leaves the states that have been expanded, or -1. This is the guarantee of iterative
 * context bounding (Musuvathi and Qadeer, PLDI 2007). A preemption takes the turn from an agent that can go on and has not
 * just failed a poll.
 */
export function preemptionsCovered(initial: readonly (readonly [State, Outcome])[]): number {
  const seen = new Map<State, (string | undefined)[]>();
  let level = [...initial];
  for (let bound = 0; ; bound++) {
    if (level.length === 0) return bound - 1;
    const next: (readonly [State, Outcome])[] = [];
    for (let entry = level.pop(); entry; entry = level.pop()) {
      const [state, by] = entry;
      if (!state.successors) return bound - 1;
      const moves = movesOf(state);
      const running = runningAfter(by, moves);
      const earlier = seen.get(state) ?? [];
      if (earlier.includes(running) || earlier.includes(undefined)) continue;
      seen.set(state, [...earlier, running]);
      let index = 0;
      for (const { agent, outcomes } of moves) {
        const isFree = running === undefined || agent === running;
        for (const outcome of outcomes) (isFree ? level : next).push([state.successors[index++], outcome]);
      }
    }
    level = next;
  }
}
