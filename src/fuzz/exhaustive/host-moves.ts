/*
 * Fills in a host agent's move from a diamond. If its step commutes with a warp's move, then the warp's move followed by the
 * step leads where the step followed by that move did. Simulating it would cost a whole run, which then ends at once in a known
 * state. The graph keeps every state and every edge.
 */
import { TURN_CHOICES, type Turn } from '../../support/schedule.ts';
import type { Move, Outcome, SharedState } from './graph.ts';

const isSameTurn = (one: Turn, other: Turn): boolean =>
  one.lanes === other.lanes &&
  one.steps === other.steps &&
  TURN_CHOICES.every((kind) => String(one[kind]) === String(other[kind]));

const goesAlike = ({ turns, changed }: Outcome, other: Outcome, agent: string): boolean =>
  changed.get(agent) === other.changed.get(agent) &&
  other.changed.size === changed.size &&
  other.turns.length === turns.length &&
  turns.every((turn, i) => isSameTurn(turn, other.turns[i]));

export function inferredHostMove(shared: SharedState, move: Move): Move {
  if (move.untried?.length !== 0) return move;
  for (const { from, agent, own, outcome, footprint } of shared.sources) {
    const earlier = from.hostMoves.find((one) => one.agent === move.agent);
    if (!own || !earlier?.declared?.commutesWith(footprint) || earlier.untried || earlier.outcomes.length !== 1)
      continue;
    const [step] = earlier.outcomes;
    const later = step.shared.moves[step.shared.agents.indexOf(agent)]?.get(own);
    const again = later?.outcomes.find((other) => goesAlike(outcome, other, agent));
    // The step makes every write visible, so the two orders agree only if the warp's move leaves nothing stale.
    if (!again?.shared.isSettled || step.changed.size > 0) continue;
    move.outcomes = [{ ...step, shared: again.shared }];
    move.declared = earlier.declared;
    move.untried = undefined;
    break;
  }
  return move;
}
