/*
 * Looks for an abstraction under which the prover's states have an end, from the exact one to the coarsest:
 *
 * 1. Back-offs are one step each (back-off.ts).
 * 2. Lanes that range over too much to visit are shown to stay in their loops, and taken out (ranges/).
 * 3. The clock stands still, and what it could end is a time-out (time-outs.ts).
 * 4. Counters are sums of contributions (interference.ts) or only go up (tickets.ts).
 * 5. Branches on a count go both ways (nondeterministic-branches.ts).
 *
 * A proof that is found is then checked against the ways in which the lanes of one group could be scheduled.
 */

import { effectsOf } from '../../isa/effects.ts';
import { ConvergenceGroup, isWarp, type Machine, type WarpSplit } from '../../sim/index.ts';
import { laneBit, lanesOf, type Mask } from '../../support/masks.ts';
import { findStarvingLanes } from './graph.ts';
import { type Abstraction, type Attempt, Prover, type Subject, type Task } from './prover.ts';
import { type Confined, findConfined } from './ranges/confinement.ts';
import { type Span, touches } from './ranges/memory.ts';
import { findTimeOuts, type TimeOut } from './time-outs.ts';

export interface Proof {
  readonly prover: Prover;
  readonly subjects: readonly Subject[];
  readonly confined: readonly Confined[];
  readonly timeOuts: readonly TimeOut[];
  /** Lanes affect each other in their loop, and were tried only as they converge by default. */
  readonly assumesConvergence: boolean;
}

export interface Failure {
  readonly outcome: Attempt;
  readonly culprit?: Subject;
}

const EXACT: Abstraction = { skipsBackOffs: false, counters: new Map(), stopsClock: false };
/** Most are short: each ends as soon as it rules out one conditional. */
const MAX_ATTEMPTS = 32;
const RANGE_STEPS = { base: 20_000, perBudget: 50 };
/** How much of memory the analysis of ranges may read. */
const RANGE_ELEMENTS = { base: 2 ** 16, perBudget: 256 };
const MAX_SINGLE_LANES = 1024;

const subjectOf = ({ agent }: Subject, splits: readonly WarpSplit[], mayExit?: boolean): Subject => ({
  agent,
  group: new ConvergenceGroup([...splits]),
  mayExit,
  states: [],
});

const splitsWithin = ({ group }: Subject, mask: Mask): WarpSplit[] =>
  group.splits.map((split) => ({ ...split, lanes: split.lanes & mask })).filter(({ lanes }) => lanes !== 0n);

/** Only a thorough search goes on to the slow abstractions, 4 and 5. */
export class ProofSearch {
  private subjects: readonly Subject[];
  private abstraction = EXACT;
  private ranges?: { readonly confined: readonly Confined[]; readonly written: readonly Span[] };

  constructor(
    private readonly machine: Machine,
    private readonly task: Task,
    private readonly isThorough: boolean,
  ) {
    this.subjects = task.subjects;
  }

  run(): Proof | Failure {
    for (let attempts = 1; ; attempts++) {
      const ruledOut = this.abstraction.ruledOut?.size;
      const prover = new Prover(this.machine, { ...this.task, subjects: this.subjects }, this.abstraction);
      const outcome = prover.attempt();
      const failure = { outcome: outcome === 'proved' ? 'moving' : outcome, culprit: prover.culprit } as const;
      if (outcome === 'converging' || attempts === MAX_ATTEMPTS) return failure;
      if (outcome === 'proved') {
        const freed = this.freeParkedLanes();
        if (freed === 'none') return this.conclude(prover) ?? failure;
        if (freed === 'cannot') return failure;
      } else if (this.abstraction.ruledOut?.size === ruledOut && !this.coarsen(outcome === 'unbounded', prover)) {
        return failure;
      }
    }
  }

  private coarsen(isUnbounded: boolean, prover: Prover): boolean {
    const last = this.abstraction;
    const use = (change: Partial<Abstraction>): true => {
      this.abstraction = { ...last, ...change };
      return true;
    };
    if (isUnbounded && !last.skipsBackOffs && prover.slice.hasBackOffs) return use({ skipsBackOffs: true });
    if (isUnbounded && !this.ranges && prover.culprit && this.confine(prover.culprit)) return true;
    if (isUnbounded && !last.stopsClock && prover.slice.clockReadings.size > 0) return use({ stopsClock: true });
    if (!this.isThorough) return false;
    // Too many values for a tally can also let a group get further than it really could.
    const news = [...prover.interference.countersSeen].filter(([word, kind]) =>
      kind === 'tally' ? last.counters.get(word) !== kind : isUnbounded && last.counters.size === 0,
    );
    if (news.length > 0) return use({ counters: new Map([...last.counters, ...news]) });
    return isUnbounded && !last.ruledOut && use({ skipsBackOffs: true, ruledOut: new Set() });
  }

  private confine(culprit: Subject): boolean {
    const { budget, isOutput } = this.task;
    const stepsLeft = RANGE_STEPS.base + RANGE_STEPS.perBudget * budget;
    const elements = RANGE_ELEMENTS.base + RANGE_ELEMENTS.perBudget * budget;
    this.ranges = findConfined(this.subjects, culprit, { isOutput, stepsLeft, elements });
    if (!this.ranges) return false;
    const bySubject = new Map(this.ranges.confined.map((confined) => [confined.subject, confined]));
    this.subjects = this.subjects.flatMap((subject) => {
      const others = bySubject.get(subject)?.others;
      if (!others) return subject;
      return others.length > 0 && subject.agent.reconvergence.owesEveryLane ? subjectOf(subject, others, true) : [];
    });
    return true;
  }

  /** A device that owes every lane progress will let go of lanes that are parked behind an endless loop. */
  private freeParkedLanes(): 'none' | 'freed' | 'cannot' {
    const before = this.subjects.length;
    let isStuck = false;
    this.subjects = this.subjects.flatMap((subject) => {
      const looping = subject.agent.reconvergence.owesEveryLane ? findStarvingLanes(subject.states) : undefined;
      if (looping === undefined) return subject;
      const parked = splitsWithin(subject, ~looping);
      isStuck ||= parked.length === 0;
      return [subjectOf(subject, splitsWithin(subject, looping), subject.mayExit), subjectOf(subject, parked, true)];
    });
    return isStuck ? 'cannot' : this.subjects.length > before ? 'freed' : 'none';
  }

  private conclude(prover: Prover): Proof | undefined {
    const { machine, subjects, ranges } = this;
    if (ranges && this.disturbsRanges(prover)) return undefined;
    const timeOuts = findTimeOuts(machine, { ...this.task, subjects }, prover);
    const lanes = timeOuts && this.checkLaneSchedules(prover);
    if (!timeOuts || lanes === 'refuted') return undefined;
    return { prover, subjects, confined: ranges?.confined ?? [], timeOuts, assumesConvergence: lanes === 'assumed' };
  }

  /** Whether the lanes that were taken out and the rest could affect each other after all. */
  private disturbsRanges({ interference, slice }: Prover): boolean {
    const { confined = [], written = [] } = this.ranges ?? {};
    const summaries = [...new Set(confined.flatMap((one) => one.summaries))];
    const read = summaries.flatMap(({ reads }) => [...reads.values()].flat()).flatMap(({ spans }) => spans);
    const hits = (spans: readonly Span[], words: Iterable<number>): boolean =>
      [...words].some((word) => spans.some((span) => touches(span, 4 * word, 4)));
    if (hits(read, interference.changedWords) || hits(written, this.task.watched) || hits(written, slice.words))
      return true;
    const exchanges = summaries.some(({ instructions }) => [...instructions].some(({ kind }) => kind === 'lanes'));
    const agents = new Set(exchanges ? confined.map(({ subject }) => subject.agent) : []);
    const waitsForLanes = ({ states }: Subject): boolean =>
      states.some(({ snapshot }) => snapshot.splits.some(({ wait }) => wait?.kind === 'lanes'));
    return this.subjects.some((subject) => agents.has(subject.agent) && waitsForLanes(subject));
  }

  /**
   * The prover runs a group's lanes in the default order. That covers every other order unless they affect each other,
   * and then they are tried again: each lane alone under independent scheduling, and with every choice in lockstep.
   */
  private checkLaneSchedules({ interference, slice }: Prover): 'covered' | 'assumed' | 'refuted' {
    const isOrdered = (subject: Subject): boolean =>
      subject.agent.reconvergence.owesEveryLane ? slice.hasActiveMask : findStarvingLanes(subject.states) !== undefined;
    const sensitive = new Set(
      this.subjects.filter((subject) => {
        const isWide = isWarp(subject.agent) && lanesOf(subject.group.lanes).length > 1;
        return isWide && subject.states.length > 1 && (interference.isWriter(subject) || isOrdered(subject));
      }),
    );
    if (sensitive.size === 0) return 'covered';
    const isIndependent = [...sensitive][0].agent.reconvergence.owesEveryLane;
    const synchronizes = ({ states }: Subject): boolean =>
      states.some(({ edges }) =>
        edges.some(({ trace }) =>
          [...trace.instructions].some((one) => effectsOf(one).convergent && effectsOf(one).orders),
        ),
      );
    if (isIndependent && [...sensitive].some(synchronizes)) return 'assumed';
    const subjects = this.subjects.flatMap((subject) =>
      isIndependent && sensitive.has(subject)
        ? lanesOf(subject.group.lanes).map((lane) =>
            subjectOf(subject, splitsWithin(subject, laneBit(lane)), subject.mayExit),
          )
        : { ...subject, states: [] },
    );
    if (subjects.length > this.subjects.length + MAX_SINGLE_LANES) return 'assumed';
    const abstraction = { ...this.abstraction, triesAllChoices: !isIndependent };
    const outcome = new Prover(this.machine, { ...this.task, subjects }, abstraction).attempt();
    if (outcome === 'moving') return 'refuted';
    return outcome === 'proved' && !(isIndependent && slice.hasActiveMask) ? 'covered' : 'assumed';
  }
}
