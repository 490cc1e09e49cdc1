import { TurnMeter } from '../../hang/fairness/weak-fairness.ts';
import { ReplayScheduler } from '../../runner/replay-scheduler.ts';
import { type Agent, CodeAgent, type WarpSplit } from '../../sim/index.ts';
import { Fault } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import type { ChoiceKind, Schedule } from '../../support/schedule.ts';
import { ChoiceEnumerator } from './choice-enumerator.ts';
import { after, type Configuration, keyOf, type Local, type Move, movesOf, type Outcome, scheduleOf } from './graph.ts';
import { HiddenState, type StateStore } from './state-store.ts';

/** Ends a run that has nothing more to teach. Any error that a checker has found by then outranks it. */
export const ABANDONED = new Fault({ kind: 'inconclusive', severity: 'error', message: 'Abandoned.', notes: [] });

/** A walk that is left to itself ends, so that the search can look at its limits. */
const MAX_NEW_MOVES = 200;
/** A loop of unseen turns must not keep the other agents from theirs. */
const MAX_TURNS_IN_MOVE = 64;

/**
 * One run of an exhaustive search. Checkers and host threads cannot be copied, so it gets to a state
 * by replaying the way there. From there it makes moves for as long as it meets any that are new.
 */
export class ReplayDriver extends ReplayScheduler {
  private knownTurns: number;
  private meter?: TurnMeter;
  private here?: Configuration;
  private readonly made: ChoiceEnumerator[] = [];
  private trying?: { readonly move: Move; readonly questions: ChoiceEnumerator; agent?: Agent };

  /** @param way leads to `goal`. With none, the walk tries the next way of beginning. */
  constructor(
    private readonly store: StateStore,
    private readonly way: readonly Outcome[],
    private readonly goal?: Configuration,
  ) {
    super(scheduleOf(way));
    this.knownTurns = this.schedule.turns.length;
    if (!goal) this.try(store.start);
  }

  get taken(): Schedule {
    return scheduleOf([...this.way, ...this.made]);
  }

  /** The run has ended within the present move. */
  finish(): void {
    if (!this.trying) throw new HiddenState('A run ended on a way that had led further before.');
    for (const gpu of this.machine?.gpus ?? []) this.store.unseen.inspect(gpu);
    this.trying.move.untried = this.trying.questions.following;
  }

  protected override pick(): Agent | undefined {
    if (this.ready.size === 0 || this.knownTurns-- > 0) return super.pick();
    const { trying, store } = this;
    const mayGoOn = trying?.agent instanceof CodeAgent && trying.questions.turns.length < MAX_TURNS_IN_MOVE;
    const unseen = mayGoOn ? store.unseen.nextOf(trying.agent as CodeAgent) : undefined;
    if (trying?.agent && unseen) {
      const lanes = (trying.agent as CodeAgent).reconvergence.owesEveryLane ? unseen.lanes : undefined;
      trying.questions.turns.push({ agent: trying.move.agent, lanes, steps: unseen.steps });
      return this.take(trying.move.agent);
    }
    const move = movesOf(this.arrive()).find(({ untried }) => untried);
    if (!move || this.made.length > MAX_NEW_MOVES || store.unseen.wasWrong) throw ABANDONED;
    const agent = this.take(move.agent);
    this.try(move, agent).turns.push({ agent: move.agent, steps: 1 });
    return agent;
  }

  protected override quantum(): number {
    return this.trying ? this.trying.questions.turn.steps : super.quantum();
  }

  override choose(kind: ChoiceKind, options: number): number {
    return this.trying ? this.trying.questions.choose(kind, options) : super.choose(kind, options);
  }

  override chooseLanes(ready: readonly WarpSplit[]): Mask {
    return this.trying ? this.trying.questions.chooseLanes(ready) : super.chooseLanes(ready);
  }

  private try(move: Move, agent?: Agent): ChoiceEnumerator {
    const questions = new ChoiceEnumerator(move.untried as readonly number[]);
    this.trying = { move, questions, agent };
    this.made.push(questions);
    return questions;
  }

  private arrive(): Configuration {
    const { here: before, trying } = this;
    const here = this.store.read(this.machine);
    this.here = here;
    this.meter ??= new TurnMeter(this.machine);
    if (!trying) {
      if (keyOf(here) === keyOf(this.goal as Configuration)) return here;
      throw new HiddenState('The same turns led to two different states.');
    }
    const { move, questions, agent } = trying;
    const { turns, blocks, following } = questions;
    const changed = new Map<string, Local>();
    const outcome = { turns, blocks, served: agent ? this.meter.take(agent) : 0n, world: here.world, changed };
    const unchanged = after(before, outcome).locals;
    for (const [i, name] of here.world.warps.entries()) {
      if (here.locals[i] !== unchanged[i]) changed.set(name, here.locals[i]);
    }
    this.store.outcomes++;
    move.outcomes.push(outcome);
    move.untried = following;
    return here;
  }
}
