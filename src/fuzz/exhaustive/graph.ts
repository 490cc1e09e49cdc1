import { type EnabledLanes, WHOLE } from '../../hang/fairness/weak-fairness.ts';
import type { Mask } from '../../support/masks.ts';
import type { Schedule, Turn } from '../../support/schedule.ts';

/*
 * A state is a world and the own state of each of its warps. A move depends only on the world and on
 * the warp that makes it, so it is simulated once for each such pair, whatever the other warps are doing.
 */

/** Memory, barriers, resident blocks and host threads. */
export interface World {
  readonly id: number;
  /** The names of the live warps, in order, and whether each is owed progress. */
  readonly warps: readonly string[];
  readonly owed: readonly boolean[];
  /** The host threads that can go on. */
  readonly hosts: readonly string[];
  readonly moves: Map<string, Move>;
}

/** One warp's own state. */
export interface Local {
  readonly id: number;
  readonly movable: Mask;
}

export interface Configuration {
  readonly world: World;
  /** One for each of the world's warps. */
  readonly locals: readonly Local[];
}

/** One way in which a move can go. */
export interface Outcome {
  readonly turns: readonly Turn[];
  readonly blocks: readonly number[];
  readonly served: Mask;
  readonly world: World;
  /** By name, for the warps that it changed or started. */
  readonly changed: ReadonlyMap<string, Local>;
}

/** A turn of one agent from one world and one state of its own, with the unseen turns that follow it. */
export interface Move {
  readonly agent: string;
  /** One that ends the run leads to no state, and is not listed. */
  readonly outcomes: Outcome[];
  /** The next answers to try. There are none once every outcome is known. */
  untried?: readonly number[];
}

export interface State extends Configuration {
  /** How the search first came here, which is by a shortest way. An initial state has no `from`. */
  readonly from: State | undefined;
  readonly by: Outcome;
  /** One for each outcome of each of its moves, in order. */
  successors: readonly State[];
}

export interface Edge {
  readonly from: State;
  readonly outcome: Outcome;
  readonly to: State;
}

export const keyOf = ({ world, locals }: Configuration): string => `${world.id} ${locals.map(({ id }) => id)}`;

export function movesOf({ world, locals }: Configuration): Move[] {
  const moveOf = (agent: string, own = -1): Move => {
    const key = `${agent} ${own}`;
    const move = world.moves.get(key) ?? { agent, outcomes: [], untried: [] };
    world.moves.set(key, move);
    return move;
  };
  const warps = world.warps.flatMap((name, i) => (locals[i].movable === 0n ? [] : moveOf(name, locals[i].id)));
  return [...warps, ...world.hosts.map((name) => moveOf(name))];
}

export function after(before: Configuration | undefined, { world, changed }: Outcome): Configuration {
  const kept = (name: string): Local => before?.locals[before.world.warps.indexOf(name)] as Local;
  return { world, locals: world.warps.map((name) => changed.get(name) ?? kept(name)) };
}

export function edgesOf(from: State): Edge[] {
  const outcomes = from.successors.length > 0 ? movesOf(from).flatMap((move) => move.outcomes) : [];
  return from.successors.map((to, i) => ({ from, outcome: outcomes[i], to }));
}

export function debtsIn({ world, locals }: Configuration): EnabledLanes {
  const warps = world.warps.map((name, i) => [name, world.owed[i] ? locals[i].movable : 0n] as const);
  return new Map([...warps, ...world.hosts.map((name) => [name, WHOLE] as const)]);
}

/** The outcomes that lead to a state, from the start of the run. */
export function wayTo(state: State): Outcome[] {
  const way: Outcome[] = [];
  for (let at: State | undefined = state; at; at = at.from) way.push(at.by);
  return way.reverse();
}

export function scheduleOf(way: readonly Pick<Outcome, 'turns' | 'blocks'>[], cycle: readonly Turn[] = []): Schedule {
  const [blocks, turns]: [number[], Turn[]] = [[], []];
  for (const outcome of way) {
    blocks.push(...outcome.blocks);
    turns.push(...outcome.turns);
  }
  return { blocks, turns, cycle };
}
