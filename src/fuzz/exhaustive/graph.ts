/*
 * The state graph. A state is a shared part and the own state of each code agent. A move depends only on the shared part and
 * on the agent that makes it, so it is simulated once for each such pair, whatever the other agents are doing.
 */
import { type EnabledLanes, WHOLE } from '../../hang/fairness/weak-fairness.ts';
import type { Mask } from '../../support/masks.ts';
import type { Schedule, Turn } from '../../support/schedule.ts';
import type { Footprint } from './footprint.ts';

/** Memory, barriers, resident blocks and host agents. */
export interface SharedState {
  readonly id: number;
  /** The names of the live code agents, in order, and whether each is owed progress. */
  readonly agents: readonly string[];
  readonly owed: readonly boolean[];
  /** The host agents that can go on, each with its move. */
  readonly hostMoves: readonly Move[];
  /** For each code agent, by its own state. */
  readonly moves: readonly Map<AgentState, Move>[];
  /** No thread can read a stale value, so lanes differ only in their own state. */
  readonly isSettled: boolean;
  /** Some of the moves that lead here from other shared states. */
  readonly sources: Source[];
}

interface Source {
  readonly from: SharedState;
  readonly agent: string;
  /** Of a code agent, before the move. */
  readonly own: AgentState | undefined;
  readonly outcome: Outcome;
  readonly footprint: Footprint;
}

export interface AgentState {
  readonly id: number;
  readonly movable: Mask;
  /** Its move has kept the shared state at least once. This only steers the search. */
  mayStutter: boolean;
}

export interface Configuration {
  readonly shared: SharedState;
  /** One for each of `shared.agents`. */
  readonly own: readonly AgentState[];
}

/** One way in which a move can go. */
export interface Outcome {
  readonly turns: readonly Turn[];
  readonly blocks: readonly number[];
  /** The lanes that moved, and those that symmetry let them stand for. */
  readonly served: Mask;
  /** Its agent failed a poll, so that going to another is no preemption. */
  readonly hasSpun: boolean;
  readonly isStale: boolean;
  readonly shared: SharedState;
  /** By name, for the code agents that it changed or started. */
  readonly changed: ReadonlyMap<string, AgentState>;
}

/** A turn of one agent from one shared state and one state of its own, with the invisible turns that follow it. */
export interface Move {
  readonly agent: string;
  /** One that ends the run leads to no state, and is not listed. */
  outcomes: Outcome[];
  /** The next answers to try. There are none once every outcome is known. */
  untried: readonly number[] | undefined;
  /** All that it uses, if every outcome so far keeps the shared state. */
  stutter: Footprint | undefined;
  /** All that a host agent has said that it uses. */
  declared: Footprint | undefined;
  /** The agent's stutters from here have all been tried. */
  leadsToNoStutter: boolean;
}

export interface State extends Configuration {
  /** The best way here that is known. An initial state has no `from`. */
  from: State | undefined;
  by: Outcome;
  /** On that way. It is infinite until the state is queued. */
  preemptions: number;
  /** Once it has been expanded: one for each outcome of each of its moves, in order. */
  successors: readonly State[] | undefined;
  /** No state that it leads to has an untried move. */
  isDeadEnd: boolean;
  /** The store's chain of the states that have one hash. */
  readonly nextInBucket: State | undefined;
}

export interface Edge {
  readonly from: State;
  readonly outcome: Outcome;
  readonly to: State;
}

export const newMove = (agent: string): Move => ({
  agent,
  outcomes: [],
  untried: [],
  stutter: undefined,
  declared: undefined,
  leadsToNoStutter: false,
});

/** That of the code agent with this index. */
export function moveOf(shared: SharedState, index: number, own: AgentState): Move {
  let move = shared.moves[index].get(own);
  if (!move) {
    move = newMove(shared.agents[index]);
    shared.moves[index].set(own, move);
  }
  return move;
}

export const isSame = (one: Configuration, other: Configuration): boolean =>
  one.shared === other.shared && one.own.every((own, i) => own === other.own[i]);

export function movesOf({ shared, own }: Configuration): Move[] {
  const moves: Move[] = [];
  for (let i = 0; i < own.length; i++) if (own[i].movable !== 0n) moves.push(moveOf(shared, i, own[i]));
  for (const move of shared.hostMoves) moves.push(move);
  return moves;
}

export function after(
  before: Configuration | undefined,
  { shared, changed }: Pick<Outcome, 'shared' | 'changed'>,
): Configuration {
  const own: AgentState[] = [];
  for (const name of shared.agents)
    own.push(changed.get(name) ?? (before?.own[before.shared.agents.indexOf(name)] as AgentState));
  return { shared, own };
}

export function edgesOf(from: State): Edge[] {
  if (!from.successors) return [];
  const edges: Edge[] = [];
  for (const { outcomes } of movesOf(from))
    for (const outcome of outcomes) edges.push({ from, outcome, to: from.successors[edges.length] });
  return edges;
}

export function enabledIn({ shared, own }: Configuration): EnabledLanes {
  const agents = shared.agents.map((name, i) => [name, shared.owed[i] ? own[i].movable : 0n] as const);
  return new Map([...agents, ...shared.hostMoves.map(({ agent }) => [agent, WHOLE] as const)]);
}

/** The agent that a run which came to a state by `outcome` can leave only by a preemption. */
export function runningAfter({ turns, hasSpun }: Outcome, moves: readonly Move[]): string | undefined {
  const last = turns[0]?.agent;
  return !hasSpun && moves.some(({ agent }) => agent === last) ? last : undefined;
}

/** The outcomes that lead to a state, from the start of the run. */
export function wayTo(state: State): Outcome[] {
  const way: Outcome[] = [];
  for (let at: State | undefined = state; at; at = at.from) way.push(at.by);
  return way.reverse();
}

export function scheduleOf(way: readonly Pick<Outcome, 'turns' | 'blocks'>[], cycle: readonly Turn[] = []): Schedule {
  const blocks: number[] = [];
  const turns: Turn[] = [];
  for (const outcome of way) {
    for (const block of outcome.blocks) blocks.push(block);
    for (const turn of outcome.turns) turns.push(turn);
  }
  return { blocks, turns, cycle };
}
