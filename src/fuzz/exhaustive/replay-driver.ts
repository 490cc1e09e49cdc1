import { movableLanes } from '../../hang/fairness/weak-fairness.ts';
import {
  type Agent,
  CodeAgent,
  type Machine,
  type NextTurn,
  type Readiness,
  type Scheduler,
  Warp,
  type WarpSplit,
  WeakMemory,
} from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { Fault } from '../../support/findings.ts';
import type { Mask } from '../../support/masks.ts';
import {
  type ChoiceKind,
  noChoices,
  type Schedule,
  TURN_CHOICES,
  type Turn,
  type TurnChoice,
} from '../../support/schedule.ts';
import { ChoiceEnumerator, type DraftTurn, type LaneRules } from './choice-enumerator.ts';
import { findDetour } from './detour.ts';
import { Footprint, MoveMeter } from './footprint.ts';
import { type AgentState, after, isSame, type Move, type Outcome, type State, scheduleOf, wayTo } from './graph.ts';
import { invisibleTurnOf, mustGoOn } from './invisible-turns.ts';
import type { Ownership } from './ownership.ts';
import { HiddenState, type StateStore } from './state-store.ts';
import { noteOutcome, openMovesOf, wayToStutter } from './stutters.ts';

/** Ends a run that has nothing more to teach. Any error that a checker has found by then outranks it. */
export const ABANDONED = new Fault({ kind: 'inconclusive', severity: 'error', message: 'Abandoned.', notes: [] });

/** A run ends after so many moves, so that the search can look at its limits. */
const MAX_NEW_MOVES = 1000;
/** A loop of invisible turns must not keep the other agents from theirs. */
const MAX_TURNS_IN_MOVE = 1024;

export interface ExploreRules extends LaneRules {
  readonly isWeak: boolean;
}

interface Attempt {
  readonly move: Move;
  readonly choices: ChoiceEnumerator;
  readonly agent?: Agent;
  readonly footprint: Footprint;
  /** Its lanes that could move when the move began. */
  readonly movable: Mask;
  hasSpun: boolean;
  /** The turns that go on from the one before with the same lanes, so that a replay can take both as one. */
  readonly continuations: Set<DraftTurn>;
  /** The lanes that the latest turn began with, unless a spin ended it. */
  mayContinue: Mask;
}

/**
 * One run of an exhaustive search. Checkers and host agents cannot be copied, so it gets to a state by replaying the way
 * there. From there it makes moves for as long as it finds any nearby that are new.
 */
export class ReplayDriver implements Scheduler {
  readonly chooseWrite?: Scheduler['chooseWrite'];
  /** Whether symmetry let some lanes stand for others. */
  usedSymmetry = false;
  /** It ended its run before the program did. The run's findings cannot tell, since a suppression may take that one. */
  hasAbandoned = false;
  private readonly output = new Digest();
  private machine!: Machine;
  private meter!: MoveMeter;
  private readonly ready = new Map<string, Agent>();
  private readonly path: Pick<Outcome, 'turns' | 'blocks'>[] = [];
  /** What is still to be replayed, last first. */
  private turns: Turn[] = [];
  private blocks: number[] = [];
  private turn?: Turn;
  private asked = noChoices();
  private trying?: Attempt;
  private newMoves = 0;

  /** @param here is the state to go to. With none, the run tries the next way of beginning. */
  constructor(
    private readonly store: StateStore,
    private readonly ownership: Ownership,
    private readonly rules: ExploreRules,
    private here?: State,
  ) {
    if (here) this.follow(wayTo(here));
    else this.try(store.start);
    if (rules.isWeak) {
      this.chooseWrite = (options, address) => {
        ownership.noteStaleChoice(this.machine, address);
        if (this.trying) this.trying.footprint.usesHistories = true;
        return this.choose('stale', options);
      };
    }
  }

  get taken(): Schedule {
    return scheduleOf(this.path);
  }

  readonly onOutput = (_stream: string, bytes: Uint8Array): void => {
    for (const byte of bytes) this.output.word(byte);
  };

  /** The run has ended within the present move. */
  finish(): void {
    const { trying } = this;
    if (trying) {
      trying.move.untried = trying.choices.following;
      trying.move.stutter = undefined;
    } else if (!this.ownership.wasWrong) throw new HiddenState('A run ended on a way that had led further before.');
  }

  offer(agent: Agent, readiness: Readiness): void {
    this.ready.set(agent.name, agent);
    const { trying } = this;
    if (!trying || agent !== trying.agent) return;
    trying.hasSpun ||= readiness === 'spun';
    if (readiness !== 'ready') trying.mayContinue = 0n;
  }

  next(machine: Machine): NextTurn | undefined {
    if (!this.machine) this.attach(machine);
    if (this.ready.size === 0) return undefined;
    if (this.turns.length === 0 && !this.goOn()) this.beginMove();
    if (!this.trying) [this.turn, this.asked] = [this.turns.pop(), noChoices()];
    const { agent: name, steps } = this.trying?.choices.turn ?? (this.turn as Turn);
    const agent = this.ready.get(name);
    if (!agent) throw this.lostWay();
    this.ready.delete(name);
    return { agent, quantum: steps as number };
  }

  choose(kind: ChoiceKind | TurnChoice, options: number): number {
    if (this.trying) return this.trying.choices.choose(kind, options);
    const answer = (kind === 'block' ? this.blocks.pop() : this.turn?.[kind]?.[this.asked[kind]++]) ?? 0;
    if (answer >= options) throw this.lostWay();
    return answer;
  }

  chooseLanes(ready: readonly WarpSplit[], agent: Agent): Mask {
    const { trying } = this;
    if (!trying) return this.turn?.lanes ?? ready[0].lanes;
    const lanes = trying.choices.chooseLanes(ready, agent as CodeAgent);
    if (agent instanceof Warp && agent.reconvergence.owesEveryLane) trying.mayContinue = lanes;
    return lanes;
  }

  private attach(machine: Machine): void {
    const { ownership } = this;
    this.machine = machine;
    machine.observe(ownership.observerOf(machine, () => this.trying?.footprint));
    this.meter = new MoveMeter(machine, () => this.trying?.footprint);
    if (machine.memoryModel instanceof WeakMemory)
      machine.memoryModel.compares = (address) => ownership.historyName(machine, address);
  }

  /** Adds an invisible turn to the move that is being tried, if it has one. */
  private goOn(): boolean {
    const { trying } = this;
    if (!trying || !this.ready.has(trying.move.agent)) return false;
    const { agent, choices } = trying;
    if (!(agent instanceof CodeAgent)) return this.goOnWithHost(trying);
    const turn = invisibleTurnOf(agent, this.rules.isReduced ? this.ownership : undefined);
    // After a failed poll, the lanes only go as far as their next access.
    const isLong = choices.turns.length >= (trying.hasSpun ? MAX_TURNS_IN_MOVE / 16 : MAX_TURNS_IN_MOVE);
    if (isLong) return false;
    if (!turn) return this.goOnFromMask(trying, agent);
    if (turn.steps > 0 && (turn.lanes & ~(choices.maskReaders ?? 0n)) !== 0n) choices.maskReaders = undefined;
    choices.turns.push({
      agent: trying.move.agent,
      lanes: agent.reconvergence.owesEveryLane ? turn.lanes : undefined,
      steps: turn.steps,
    });
    const isGroup = agent.groups.some(({ splits }) => splits.length === 1 && splits[0].lanes === turn.lanes);
    if (isGroup && (trying.mayContinue & turn.lanes) !== 0n) trying.continuations.add(choices.turn);
    // Under independent scheduling, `chooseLanes` sets it.
    trying.mayContinue = agent instanceof Warp && agent.splits.length === 1 ? turn.lanes : 0n;
    return true;
  }

  private goOnWithHost({ move, choices, continuations }: Attempt): boolean {
    if (this.wordsOfNextStep(move)?.length !== 0) return false;
    choices.turns.push({ agent: move.agent, steps: 1 });
    continuations.add(choices.turn);
    return true;
  }

  /** Several host agents share more than words. */
  private wordsOfNextStep({ agent }: Move): readonly number[] | undefined {
    const [host, second] = this.machine.hostAgents;
    return this.rules.isReduced && host?.name === agent && !second ? host.nextStepUses : undefined;
  }

  private goOnFromMask(trying: Attempt, agent: CodeAgent): boolean {
    const { choices, movable } = trying;
    const { maskReaders: readers, turns } = choices;
    if (readers === undefined || !mustGoOn(agent, readers, movable & ~readers)) return false;
    turns.push({ agent: trying.move.agent, steps: 1 });
    trying.mayContinue = 0n;
    return true;
  }

  private beginMove(): void {
    const here = this.arrive();
    if (this.newMoves++ > MAX_NEW_MOVES || this.ownership.wasWrong) throw this.abandon();
    const { likely, others } = openMovesOf(here);
    const way = likely.length > 0 ? undefined : wayToStutter(here);
    const last = this.path.at(-1)?.turns[0]?.agent;
    const move = likely[0] ?? others.find(({ agent }) => agent === last) ?? others[0];
    if (way || !move) {
      this.take(here, way ?? findDetour(this.store, here));
      return;
    }
    const agent = this.ready.get(move.agent);
    // Lanes that may part go together as far as their first choice point.
    const mayPart = agent instanceof CodeAgent && agent.reconvergence.owesEveryLane && agent.lanes !== 1n;
    const steps = mayPart && !agent.hasStarted && this.rules.isReduced ? 0 : 1;
    if (agent) this.meter.take(agent);
    const words = this.wordsOfNextStep(move);
    move.declared = words && this.ownership.footprintOf(this.machine, words);
    this.try(move, agent).turns.push({ agent: move.agent, steps });
  }

  private take(start: State, way: readonly Outcome[] | undefined): void {
    if (!way) throw this.abandon();
    this.here = way.reduce((state, by) => this.store.add(after(state, by), state, by), start);
    this.follow(way);
  }

  private follow(way: readonly Outcome[]): void {
    const { turns, blocks } = scheduleOf(way);
    for (const outcome of way) this.path.push(outcome);
    this.turns = (turns as Turn[]).reverse();
    this.blocks = blocks.toReversed();
  }

  private try(move: Move, agent?: Agent): ChoiceEnumerator {
    const usesSymmetry = this.rules.usesSymmetry && this.here?.shared.isSettled === true;
    const choices = new ChoiceEnumerator(move.untried as readonly number[], { ...this.rules, usesSymmetry });
    const movable = agent instanceof CodeAgent ? movableLanes(agent) : 0n;
    const footprint = new Footprint(!(agent instanceof CodeAgent));
    // Host code has more to its state than words. Without the reduction, every move is simulated.
    if ((agent instanceof CodeAgent && !(agent instanceof Warp)) || !this.rules.isReduced) footprint.giveUp();
    this.trying = {
      move,
      choices,
      agent,
      footprint,
      movable,
      hasSpun: false,
      continuations: new Set(),
      mayContinue: 0n,
    };
    this.path.push(choices);
    return choices;
  }

  /** Reads the state that the last move or replay has led to. */
  private arrive(): State {
    const { here: before, trying, store } = this;
    const reached = store.read(this.machine, this.output, before && trying?.agent && { before, agent: trying.agent });
    if (!trying) {
      if (isSame(reached, before as State)) return before as State;
      throw this.lostWay();
    }
    const { move, choices, agent, footprint, hasSpun } = trying;
    const { blocks, following, represented } = choices;
    const turns = joined(choices.turns, trying.continuations);
    const { shared } = reached;
    const changed = new Map<string, AgentState>();
    const unchanged = after(before, { shared, changed }).own;
    for (let i = 0; i < unchanged.length; i++)
      if (reached.own[i] !== unchanged[i]) changed.set(shared.agents[i], reached.own[i]);
    const served = agent ? this.meter.take(agent) : 0n;
    const usedSymmetry = (represented & ~served) !== 0n;
    this.usedSymmetry ||= usedSymmetry;
    const isStale = turns.some(({ stale }) => stale?.some(Boolean));
    const outcome = { turns, blocks, served: served | represented, hasSpun, isStale, shared, changed };
    move.outcomes.push(outcome);
    // Lanes that are alike here may have seen different writes elsewhere.
    if (usedSymmetry) footprint.giveUp();
    if (before) noteOutcome(before, move, outcome, footprint);
    move.untried = following;
    this.trying = undefined;
    this.here = store.add(reached, before, outcome);
    return this.here;
  }

  private lostWay(): Error {
    return this.ownership.wasWrong ? this.abandon() : new HiddenState('The same turns led to two different states.');
  }

  private abandon(): Fault {
    this.hasAbandoned = true;
    return ABANDONED;
  }
}

function joined(turns: readonly DraftTurn[], continuations: ReadonlySet<DraftTurn>): DraftTurn[] {
  const fewer: DraftTurn[] = [];
  const hasChoices = (turn: DraftTurn): boolean => TURN_CHOICES.some((kind) => turn[kind]);
  for (const turn of turns) {
    const last = fewer.at(-1);
    if (last && continuations.has(turn) && !hasChoices(last) && !hasChoices(turn)) last.steps += turn.steps;
    else fewer.push({ ...turn });
  }
  return fewer;
}
