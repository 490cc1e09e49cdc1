/*
 * A move stutters if it leaves the shared state as it was, as a failed try for a lock does. If another agent's move leads from
 * that shared state to a second, and the two commute, then the first stutters there too, and in the same ways. So it need not
 * be simulated again. This is the diamond of sleep sets (Godefroid, 1996), but the graph keeps every state and every edge.
 */
import type { Footprint } from './footprint.ts';
import { type AgentState, type Configuration, type Move, moveOf, type Outcome, type SharedState } from './graph.ts';
import { inferredHostMove } from './host-moves.ts';

const MAX_SOURCES = 8;
/** How many earlier shared states are asked for one move. */
const MAX_ASKED = 24;

/** Call it for each outcome that has been simulated, while `move.untried` still has its answers. */
export function noteOutcome(before: Configuration, move: Move, outcome: Outcome, footprint: Footprint): void {
  const { shared: from, own } = before;
  const { shared, changed } = outcome;
  const { agent } = move;
  const hasSameAgents =
    shared.agents.length === from.agents.length && [...changed.keys()].every((one) => one === agent);
  if (!hasSameAgents) footprint.giveUp();
  const index = from.agents.indexOf(agent);
  if (shared === from && footprint.isComplete) {
    if (move.untried?.length === 0) move.stutter = footprint;
    else move.stutter?.add(footprint);
    if (move.stutter?.isPlain && index >= 0) own[index].mayStutter = true;
    return;
  }
  move.stutter = undefined;
  const { sources } = shared;
  if (!footprint.isComplete || sources.length === MAX_SOURCES) return;
  if (!sources.some((source) => source.from === from && source.agent === agent))
    sources.push({ from, agent, own: own[index], outcome, footprint });
}

/** The move of one code agent, with its outcomes filled in if an earlier shared state has them. */
function inheritedMove(shared: SharedState, index: number, own: AgentState): Move {
  const move = moveOf(shared, index, own);
  const model = move.untried && own.mayStutter ? stutterIn(shared, index, own, []) : undefined;
  if (!model) return move;
  move.outcomes = model.outcomes.map((outcome) => ({ ...outcome, shared }));
  move.stutter = model.stutter;
  move.untried = undefined;
  return move;
}

/** A move, of this shared state or an earlier one, whose outcomes hold in this one. */
function stutterIn(shared: SharedState, index: number, own: AgentState, asked: SharedState[]): Move | undefined {
  const known = shared.moves[index].get(own);
  if (known && !known.untried) return known.stutter?.isPlain ? known : undefined;
  if (asked.includes(shared) || asked.push(shared) > MAX_ASKED) return undefined;
  for (const { from, agent, footprint } of shared.sources) {
    const model = agent === shared.agents[index] ? undefined : stutterIn(from, index, own, asked);
    if (model?.stutter?.commutesWith(footprint)) return model;
  }
  return undefined;
}

/** The moves that have yet to be simulated. Those that are likely to stutter come first, so that later states inherit them. */
export function openMovesOf({ shared, own }: Configuration): { likely: Move[]; others: Move[] } {
  const likely: Move[] = [];
  const others: Move[] = [];
  for (let index = 0; index < own.length; index++) {
    const move = own[index].movable === 0n ? undefined : inheritedMove(shared, index, own[index]);
    if (move?.untried) (own[index].mayStutter ? likely : others).push(move);
  }
  for (const move of shared.hostMoves) if (inferredHostMove(shared, move).untried) others.push(move);
  return { likely, others };
}

export function hasOpenMove(configuration: Configuration): boolean {
  const { likely, others } = openMovesOf(configuration);
  return likely.length + others.length > 0;
}

/** Outcomes that keep the shared state, and lead to an open move that is likely to stutter. */
export function wayToStutter({ shared, own }: Configuration): Outcome[] | undefined {
  for (const [index, start] of own.entries()) {
    if (start.movable === 0n || !start.mayStutter || moveOf(shared, index, start).leadsToNoStutter) continue;
    const ways = new Map<AgentState, Outcome[]>([[start, []]]);
    for (const [state, way] of ways) {
      const move = inheritedMove(shared, index, state);
      if (move.untried) return way;
      for (const outcome of move.stutter && !move.leadsToNoStutter ? move.outcomes : []) {
        const next = outcome.changed.get(move.agent);
        if (next?.mayStutter && !ways.has(next)) ways.set(next, [...way, outcome]);
      }
    }
    for (const state of ways.keys()) moveOf(shared, index, state).leadsToNoStutter = true;
  }
  return undefined;
}
