import { Fault } from '../../sim/findings.ts';
import type { Machine } from '../../sim/machine.ts';
import type { Mask } from '../../sim/masks.ts';
import type { Path } from '../../sim/paths.ts';
import { LaneMeter, movableLanes, owedBlocks } from '../../sim/progress/debts.ts';
import type { Agent, ChoiceKind, Scheduler } from '../../sim/scheduler.ts';
import type { Schedule, Turn } from '../../sim/schedulers/schedule.ts';
import { warpKey, worldKey } from '../../sim/state/keys.ts';
import { tidy } from '../shrink/entries.ts';
import { after, type Configuration, keyOf, type Local, type Move, movesOf, type Outcome, type World } from './graph.ts';
import { Questions } from './questions.ts';

/** Ends a run that has nothing more to teach. Any error that a checker has found by then outranks it. */
export const ABANDONED = new Fault({ kind: 'inconclusive', severity: 'error', message: 'Abandoned.', notes: [] });

/** The search cannot tell states apart. */
export class HiddenState extends Error {}

/** A walk that is left to itself ends, so that the search can look at its limits. */
const MAX_NEW_TURNS = 200;

/** Gives one object for each distinct world and each distinct state of a warp. */
export class Atlas {
  /** How many have been simulated. */
  outcomes = 0;
  private readonly worlds = new Map<string, World>();
  private readonly locals = new Map<string, Local>();

  read(machine: Machine): Configuration {
    const key = worldKey(machine);
    if (key === undefined) throw new HiddenState('The state of a host thread cannot be compared.');
    const warps = machine.warps.sort((a, b) => (a.name < b.name ? -1 : 1));
    let world = this.worlds.get(key);
    if (!world) {
      const owed = new Set(machine.gpus.flatMap((gpu) => [...owedBlocks(gpu)]));
      world = {
        id: this.worlds.size,
        warps: warps.map(({ name }) => name),
        owed: warps.map(({ block }) => owed.has(block)),
        hosts: machine.hostThreads.filter((host) => !host.waitingOn()).map(({ name }) => name),
        moves: new Map(),
      };
      this.worlds.set(key, world);
    }
    const locals = warps.map((warp) => {
      const own = warpKey(warp);
      const local = this.locals.get(own) ?? { id: this.locals.size, movable: movableLanes(warp) };
      this.locals.set(own, local);
      return local;
    });
    return { world, locals };
  }
}

export function scheduleOf(way: readonly Pick<Outcome, 'turn' | 'blocks'>[], cycle: readonly Turn[] = []): Schedule {
  return tidy({ blocks: way.flatMap(({ blocks }) => blocks), turns: way.slice(1).map(({ turn }) => turn), cycle });
}

/**
 * One run of an exhaustive search. Checkers and host threads cannot be copied, so it gets to a state
 * by taking the way there again. From there it tries turns for as long as it meets any that are new.
 * The start of the run counts as a turn too, since it asks which blocks are first.
 */
export class Walker implements Scheduler {
  private machine!: Machine;
  private readonly meter = new LaneMeter();
  private readonly ready = new Map<string, Agent>();
  private readonly taken: Questions[] = [];
  private questions!: Questions;
  private here?: Configuration;
  /** The move that the present turn is an outcome of, if it is a new one. */
  private trying?: Move;

  /** @param way leads to `goal`. With none, the walk tries the next way of beginning. */
  constructor(
    private readonly atlas: Atlas,
    start: Move,
    private readonly way: readonly Outcome[],
    private readonly goal?: Configuration,
  ) {
    if (way.length === 0) this.try(start);
    else this.begin(start.agent, way[0].answers);
  }

  get schedule(): Schedule {
    return scheduleOf(this.taken);
  }

  /** The run has ended within the present turn. */
  finish(): void {
    if (this.trying) this.trying.untried = this.questions.following;
    else throw new HiddenState('A run ended on a way that had led further before.');
  }

  attach(machine: Machine): void {
    this.machine = machine;
  }

  offer(agent: Agent): void {
    this.ready.set(agent.name, agent);
  }

  next(): Agent | undefined {
    if (this.ready.size === 0) return undefined;
    const known = this.way[this.taken.length];
    if (known) {
      this.begin(known.turn.agent, known.answers);
    } else {
      this.arrive();
      const move = movesOf(this.here as Configuration).find(({ untried }) => untried);
      if (!move || this.taken.length > this.way.length + MAX_NEW_TURNS) throw ABANDONED;
      this.try(move);
    }
    const { agent: name } = this.questions;
    const agent = this.ready.get(name);
    if (!agent) throw new HiddenState(`${name} was not ready on a way on which it had been before.`);
    this.ready.delete(name);
    return agent;
  }

  quantum(): number {
    return 1;
  }

  choose(kind: ChoiceKind, options: number): number {
    return this.questions.choose(kind, options);
  }

  chooseLanes(ready: readonly Path[]): Mask {
    return this.questions.chooseLanes(ready);
  }

  private begin(agent: string, answers: readonly number[]): void {
    this.questions = new Questions(agent, answers);
    this.taken.push(this.questions);
  }

  private try(move: Move): void {
    this.trying = move;
    this.begin(move.agent, move.untried as readonly number[]);
  }

  private arrive(): void {
    const { here: before, trying, questions } = this;
    const here = this.atlas.read(this.machine);
    if (!before) this.machine.observe(this.meter);
    this.here = here;
    if (!trying) {
      if (keyOf(here) === keyOf(this.goal as Configuration)) return;
      throw new HiddenState('The same turns led to two different states.');
    }
    const { answers, turn, blocks, following } = questions;
    const changed = new Map<string, Local>();
    const outcome = { answers, turn, blocks, served: this.meter.take(), world: here.world, changed };
    const unchanged = after(before, outcome).locals;
    for (const [i, name] of here.world.warps.entries()) {
      if (here.locals[i] !== unchanged[i]) changed.set(name, here.locals[i]);
    }
    this.atlas.outcomes++;
    trying.outcomes.push(outcome);
    trying.untried = following;
  }
}
