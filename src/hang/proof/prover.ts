import type { Instruction } from '../../isa/analysis/layout.ts';
import {
  type CodeAgent,
  type ConvergenceGroup,
  digestGroup,
  isWarp,
  type Machine,
  type Position,
  type Routine,
  type Warp,
} from '../../sim/index.ts';
import { Digest } from '../../support/digest.ts';
import { BarrierArrivals, exitsReleaseLanes, GroupsMeet, groupsCanMeet } from './barrier-arrivals.ts';
import { Choices } from './choices.ts';
import type { State } from './graph.ts';
import { type CounterKind, Interference } from './interference.ts';
import { NondeterministicBranches } from './nondeterministic-branches.ts';
import { Escape, Probe, type Snapshot, type Trace, Unbounded, wordsOf } from './probe.ts';
import { Slice } from './slice.ts';
import { Tickets } from './tickets.ts';

/** A convergence group, and every state that it can reach. */
export interface Subject {
  readonly agent: CodeAgent;
  readonly group: ConvergenceGroup;
  /** Its lanes may exit, since other lanes of its warp never do. */
  readonly mayExit?: boolean;
  states: State[];
}

/**
 * `unbounded`: some group has more states than the budget allows. `moving`: some group can get further.
 * `converging`: the groups of a warp can meet, so they cannot be explored alone.
 */
export type Attempt = 'proved' | 'unbounded' | 'moving' | 'converging';

/** What an attempt leaves out of its states, so that there is an end to them. */
export interface Abstraction {
  readonly skipsBackOffs: boolean;
  /** By word. */
  readonly counters: ReadonlyMap<number, CounterKind>;
  /** If this is given, every conditional but these is sent both ways. */
  readonly ruledOut?: Set<Instruction>;
  /** Then what is proved holds only for as long as no time-out runs out. */
  readonly stopsClock: boolean;
  /** Tries every order of a branch's sides, and every winner among lanes that write one word. */
  readonly triesAllChoices?: boolean;
}

export interface Task {
  /** Those that are likeliest to move come first. */
  readonly subjects: readonly Subject[];
  /** The steps that one group's exploration may take. */
  readonly budget: number;
  /** The words that would wake a host agent. */
  readonly watched: ReadonlySet<number>;
  readonly isOutput: (routine: Routine) => boolean;
  /** No agent can take a turn, so no barrier opens, whatever count of threads each warp gave it. */
  readonly isBlocked: boolean;
}

const MAX_ROUNDS = 16;
/** Running an instruction at a time is slow, and what it leaves of a spin is short. */
const MAX_TRACED_BUDGET = 2000;
/** Host code runs so much faster than a proof that a thread which does more than this is taken to be at work. */
const HOST_LIMITS = { steps: 1000, words: 256 };
/** What all the states of one attempt may take. */
const MAX_BYTES = { base: 2 ** 27, group: 2 ** 16 };
const BYTES = { state: 1024, word: 64 };
/** Saving and comparing this many changed words costs as much as a step. */
const WORDS_PER_STEP = 128;

function bytesOf({ registers, words }: Snapshot): number {
  return [...registers.values()].reduce((sum, rows) => sum + rows.byteLength, BYTES.state + BYTES.word * words.size);
}

/**
 * Proves that no lane can ever finish, whatever the schedule. This is thread-modular model checking
 * (Flanagan and Qadeer, 2003): each group is explored alone, and where it reads a word that another
 * changes, it is tried with every value that the word is seen to take. Once a round over all groups
 * learns nothing new, the states found cover every interleaving.
 */
export class Prover {
  readonly probe: Probe;
  readonly slice: Slice;
  readonly interference: Interference<Subject>;
  readonly tickets?: Tickets;
  /** The group that the attempt failed on. */
  culprit?: Subject;
  private readonly choices = new Choices();
  private readonly conditionals?: NondeterministicBranches;
  private readonly arrivals = new BarrierArrivals();
  private readonly subjects: readonly Subject[];
  private readonly budget: number;
  private readonly isBlocked: boolean;
  private budgetLeft = 0;
  private bytesLeft: number;
  private readonly bytesHeld = new Map<Subject, number>();

  constructor(machine: Machine, { subjects, budget, watched, isOutput, isBlocked }: Task, abstraction: Abstraction) {
    const { counters, ruledOut, triesAllChoices } = abstraction;
    this.subjects = subjects;
    this.isBlocked = isBlocked;
    this.bytesLeft = MAX_BYTES.base + MAX_BYTES.group * subjects.length;
    const rising = new Set([...counters.keys()].filter((word) => counters.get(word) === 'rising'));
    this.conditionals = ruledOut && new NondeterministicBranches(ruledOut, this.choices);
    const isTraced = this.conditionals !== undefined || rising.size > 0;
    this.budget = isTraced ? Math.min(budget, MAX_TRACED_BUDGET) : budget;
    this.slice = new Slice({ ...abstraction, goesBothWays: (branch) => this.conditionals?.has(branch) === true });
    const beforeInstruction = (position: Position, lanes: readonly number[]): void => {
      this.conditionals?.steer(position, lanes);
      this.conditionals?.check(position, lanes, this.slice);
      this.tickets?.follow(position, lanes);
    };
    this.probe = new Probe(machine, {
      isOutput,
      choose: triesAllChoices ? (options) => this.choices.choose(options) : undefined,
      beforeInstruction: isTraced ? beforeInstruction : undefined,
      beforeAccess: (access) => {
        this.interference.noteAccess(access);
        this.tickets?.followAccess(access);
      },
    });
    this.interference = new Interference(this.probe, this.slice, counters, watched);
    if (rising.size > 0) this.tickets = new Tickets(this.probe, this.slice, rising);
  }

  attempt(): Attempt {
    for (let round = 0, known = -1; known !== this.knowledge; round++) {
      if (round === MAX_ROUNDS) return 'unbounded';
      known = this.knowledge;
      for (const subject of this.subjects) {
        const failure = this.settle(subject);
        if (!failure) continue;
        this.culprit = subject;
        return failure;
      }
    }
    if (groupsCanMeet(this.subjects)) return 'converging';
    return exitsReleaseLanes(this.subjects) ? 'moving' : 'proved';
  }

  private get knowledge(): number {
    return this.interference.version + this.arrivals.version + this.slice.version + (this.tickets?.version ?? 0);
  }

  /** Explores one group until that teaches nothing more, so that a group that is getting somewhere fails early. */
  private settle(subject: Subject): Attempt | undefined {
    let failure: Attempt | undefined = 'moving';
    this.probe.mayExit = subject.mayExit === true;
    this.probe.with(subject.agent, subject.group, (start) => {
      try {
        for (let round = 0, known = -1; known !== this.knowledge; round++) {
          if (round === MAX_ROUNDS) throw new Unbounded();
          known = this.knowledge;
          subject.states = this.explore(subject, start);
        }
        failure = undefined;
      } catch (error) {
        if (error instanceof GroupsMeet) failure = 'converging';
        if (error instanceof Unbounded) failure = 'unbounded';
        if (failure === 'moving') this.conditionals?.blameEscape();
        throw error;
      }
    });
    return failure;
  }

  private explore(subject: Subject, start: Snapshot): State[] {
    const { probe, slice, interference } = this;
    const isHost = !isWarp(subject.agent);
    this.budgetLeft = isHost ? Math.min(this.budget, HOST_LIMITS.steps) : this.budget;
    subject.states = [];
    this.hold(subject, -(this.bytesHeld.get(subject) ?? 0));
    const states = new Map<string, State>();
    const stateAt = (snapshot: Snapshot): State => {
      const digest = new Digest();
      digestGroup(digest, probe.group, (routine, register) => slice.bitsOf(routine, register));
      // A probe lists words in the order in which it first touched them, so they need no sorting.
      for (const [word, value] of snapshot.words) {
        if (!interference.isOwn(subject, word)) continue;
        digest.word(word);
        digest.word(value);
      }
      const key = digest.toString();
      const state = states.get(key) ?? { snapshot, edges: [] };
      if (!states.has(key)) this.hold(subject, bytesOf(snapshot));
      states.set(key, state);
      return state;
    };
    probe.restore(start);
    stateAt(start);
    for (const from of states.values()) {
      this.forEachSuccessor(subject, from.snapshot, (trace) => {
        this.holdCounters(subject);
        const snapshot = probe.save();
        if (isHost && snapshot.words.size > HOST_LIMITS.words) throw new Escape();
        this.budgetLeft -= Math.floor(snapshot.words.size / WORDS_PER_STEP);
        for (const [word, value] of snapshot.words) interference.recordChange(subject, word, value);
        from.edges.push({ from, to: stateAt(snapshot), trace });
      });
    }
    return [...states.values()];
  }

  private hold(subject: Subject, bytes: number): void {
    this.bytesHeld.set(subject, (this.bytesHeld.get(subject) ?? 0) + bytes);
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new Unbounded();
  }

  /** Takes back what a step added to the counters that hand out tickets. */
  private holdCounters(subject: Subject): void {
    const { probe } = this;
    for (const word of this.tickets?.counters ?? []) {
      if (probe.arena.u32[word] === probe.original(word)) continue;
      this.interference.recordChange(subject, word, probe.arena.u32[word]);
      probe.poke(word, probe.original(word));
    }
  }

  /** Calls `visit` with the probe in each state that can follow. */
  private forEachSuccessor(subject: Subject, from: Snapshot, visit: (trace: Trace) => void): void {
    const { probe, interference } = this;
    probe.restore(from);
    if (!probe.runnable) {
      const wait = !this.isBlocked && subject.agent.reconvergence.barrierReached(subject.agent);
      for (const votes of wait ? this.arrivals.barrierOutcomes(subject, wait) : []) {
        probe.restore(from);
        (subject.agent as Warp).leaveBarrier(votes);
        visit(probe.takeTrace());
      }
      return;
    }
    const forEachWay = (step: () => Trace): void =>
      this.choices.forEachSequence(() => {
        probe.restore(from);
        visit(step());
      });
    // A step's addresses do not depend on what it reads, so these tries show which words are contested.
    const words = new Set<number>();
    forEachWay(() => {
      const trace = this.step();
      for (const access of trace.accesses) for (const word of wordsOf(access)) words.add(word);
      return trace;
    });
    for (const outcome of interference.outcomes(subject, words)) {
      forEachWay(() => interference.under(subject, outcome, () => this.step()));
    }
  }

  private step(): Trace {
    const { probe, slice } = this;
    const inBackOff = (): boolean => {
      const split = probe.agent.reconvergence.nextSplit(probe.group);
      return split !== undefined && slice.isInBackOff(split);
    };
    do {
      if (this.budgetLeft-- <= 0) throw new Unbounded();
      probe.step();
      slice.learn(probe.trace);
      probe.trace.basicBlocks.length = 0;
    } while (inBackOff());
    this.conditionals?.review(probe.trace, slice, (word) => this.interference.isChanged(word));
    return probe.takeTrace();
  }
}
