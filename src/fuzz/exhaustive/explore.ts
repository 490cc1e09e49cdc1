/*
 * Explicit-state model checking, as in SPIN (Holzmann, 1997). It expands every reachable state, those that need the fewest
 * preemptions first, and then looks for a weakly fair cycle. invisible-turns.ts and symmetry.ts keep the graph small.
 */
import type { Prepared } from '../../runner/prepare.ts';
import { Runner } from '../../runner/runner.ts';
import { inputsIn, isRange } from '../../scenario/format/ranges.ts';
import type { LaunchView } from '../../sim/index.ts';
import type { Schedule } from '../../support/schedule.ts';
import { counted, withSeparators } from '../../support/text.ts';
import { Baseline } from '../baseline.ts';
import { failureOf } from '../failure.ts';
import { type FuzzResult, inconclusive } from '../result.ts';
import { ScheduleRecorder } from '../search/recorder.ts';
import { tidy } from '../shrink/entries.ts';
import { minimize } from '../shrink/minimize.ts';
import { Tally } from '../tally.ts';
import { replay, runOptions, type SearchSettings, searcher } from '../trials.ts';
import { preemptionsCovered } from './coverage.ts';
import { findFairCycle } from './cycles.ts';
import { after, movesOf, type Outcome, runningAfter, type State, scheduleOf, wayTo } from './graph.ts';
import { Ownership } from './ownership.ts';
import { ABANDONED, type ExploreRules, ReplayDriver } from './replay-driver.ts';
import { HiddenState, StateStore } from './state-store.ts';
import { hasOpenMove } from './stutters.ts';

const DEFAULT_MAX_STATES = 2_000_000;
/** Fair cycles are looked for at this many expanded states, and then whenever their number has grown fourfold. */
const FIRST_CYCLE_SEARCH = 1000;
/** One run in so many follows a random schedule, which meets a deep failure long before the search does. Later ones add less. */
const RUNS_PER_SAMPLE = { early: 16, late: 128, lateFrom: 1024 };
/** Such a run proves nothing by ending, so one that goes on for this long is dropped. */
const SAMPLE_STEPS = 1_000_000;
/** A wider warp is first searched with its lanes kept together, so that there is something to show if the rest cannot finish. */
const NARROW_WARP = 4;

export interface ExploreOptions extends SearchSettings {
  readonly maxStates?: number;
  /** The most runs that it may simulate, and the most seconds that it may take. */
  readonly runs?: number;
  readonly time?: number;
  /** Whether a counterexample is shrunk, as it is by default. */
  readonly shrinks?: boolean;
  /** Whether it uses partial-order reduction and symmetry, as it does by default. */
  readonly reduces?: boolean;
  /** Called every few milliseconds. Returning true ends the search. */
  readonly shouldStop?: (states: number) => boolean;
  /** Called with each run that gets to its end, while its memory can be read. */
  readonly onEnd?: (runner: Runner) => void;
}

const isWide = ({ gpu: { device }, threadsPerBlock }: LaunchView): boolean =>
  device.reconvergence === 'independent' && Math.min(device.lanes, threadsPerBlock) > NARROW_WARP;

/** Ends the search with its answer. */
class Conclusion {
  constructor(readonly result: Omit<FuzzResult, 'runs'>) {}
}

class Explorer {
  private readonly deadline: number;
  private readonly ownership = new Ownership();
  private store = new StateStore();
  private rules: ExploreRules;
  /** The states that are still to be expanded, by their preemptions. */
  private queues: State[][] = [];
  private readonly tally = new Tally();
  private readonly baseline: Baseline;
  private readonly sampling: SearchSettings;
  private readonly covered: string[] = [];
  private hasWideWarp = false;
  private usedSymmetry = false;
  private mustRestart = false;
  private runs = 1;

  constructor(
    private readonly prepared: Prepared,
    private readonly options: ExploreOptions,
  ) {
    const { reduces = true, isSequential = prepared.device.memory === 'sequential' } = options;
    this.deadline = performance.now() + 1000 * (options.time ?? Infinity);
    this.sampling = { ...options, isSequential, maxSteps: Math.min(options.maxSteps ?? Infinity, SAMPLE_STEPS) };
    this.baseline = new Baseline(prepared, this.sampling);
    this.rules = { isWeak: !isSequential, isReduced: reduces, usesSymmetry: reduces, splitsLanes: true };
  }

  run(): FuzzResult {
    const memory = this.rules.isWeak ? 'weak' : 'sequential';
    const common = (): Pick<FuzzResult, 'runs' | 'states' | 'memory'> => ({
      runs: this.runs,
      states: this.store.states.length,
      memory,
    });
    try {
      const { result, schedule } = this.baseline;
      this.tally.add(result);
      if (result.verdict !== 'ok' && result.verdict !== 'inconclusive') this.fail(schedule);
      this.sample();
      for (const splitsLanes of this.hasWideWarp ? [false, true] : [true]) {
        this.rules = { ...this.rules, splitsLanes };
        while (!this.search());
        if (!splitsLanes) this.covered.push('No schedule fails in which the lanes of a warp part only at branches.');
      }
      return { verdict: 'ok', ...this.tally.summary, complete: true, ...common() };
    } catch (error) {
      if (error instanceof HiddenState) return { ...inconclusive(error.message), complete: false, ...common() };
      if (error instanceof Conclusion) return { ...this.tally.summary, ...error.result, complete: false, ...common() };
      throw error;
    }
  }

  private get isVoid(): boolean {
    return this.ownership.wasWrong || this.mustRestart;
  }

  /** Says whether it got to the end, with every assumption holding. */
  private search(): boolean {
    this.ownership.forgetAssumptions();
    this.store = new StateStore();
    this.queues = [];
    this.usedSymmetry = this.mustRestart = false;
    const { start } = this.store;
    while (start.untried && !this.isVoid) this.walk();
    for (const outcome of start.outcomes) this.reach(undefined, outcome, 0);
    let expanded = 0;
    let cycleSearchAt = FIRST_CYCLE_SEARCH;
    for (let level = 0; level < this.queues.length; level++) {
      for (const state of this.queues[level] ?? []) {
        if (state.successors) continue;
        this.expand(state);
        if (this.isVoid) return false;
        if (++expanded % 256 === 0) this.checkLimits();
        if (expanded < cycleSearchAt) continue;
        cycleSearchAt *= 4;
        this.searchCycles();
      }
      this.queues[level] = [];
    }
    if (!this.isVoid) this.searchCycles();
    return !this.isVoid;
  }

  private expand(state: State): void {
    const moves = movesOf(state);
    // Nothing can move here, and only a run can say why.
    if (moves.length === 0) this.fail(scheduleOf(wayTo(state)));
    while (hasOpenMove(state)) {
      this.walk(state);
      if (this.isVoid) return;
    }
    const running = runningAfter(state.by, moves);
    const successors: State[] = [];
    state.successors = successors;
    for (const { agent, outcomes } of moves) {
      const preemptions = state.preemptions + Number(running !== undefined && agent !== running);
      for (const outcome of outcomes) successors.push(this.reach(state, outcome, preemptions));
    }
  }

  private reach(from: State | undefined, by: Outcome, preemptions: number): State {
    const state = this.store.add(after(from, by), from, by);
    if (preemptions < state.preemptions) {
      state.from = from;
      state.by = by;
      state.preemptions = preemptions;
      this.queues[preemptions] ??= [];
      this.queues[preemptions].push(state);
    }
    return state;
  }

  private walk(goal?: State): void {
    this.checkLimits();
    this.runs++;
    const driver = new ReplayDriver(this.store, this.ownership, this.rules, goal);
    const runner = new Runner(this.prepared, {
      ...runOptions(this.options),
      scheduler: driver,
      onOutput: driver.onOutput,
    });
    try {
      const result = runner.simulate();
      if (result.verdict !== 'ok' && result.findings[0] !== ABANDONED.finding) this.fail(driver.taken);
      if (!driver.hasAbandoned) {
        driver.finish();
        this.options.onEnd?.(runner);
      }
      this.usedSymmetry ||= driver.usedSymmetry;
      const suppressed = result.suppressed.filter(({ finding }) => finding !== ABANDONED.finding);
      this.tally.add(driver.hasAbandoned ? { ...result, suppressed } : this.baseline.compare(runner, result));
    } finally {
      runner.dispose();
    }
    const { early, late, lateFrom } = RUNS_PER_SAMPLE;
    if (this.runs % (this.runs < lateFrom ? early : late) === 0 && this.options.reduces !== false) this.sample();
  }

  /** It also shows early who uses which memory, which saves starting again later. */
  private sample(): void {
    const { prepared, sampling, baseline } = this;
    const scheduler = new ScheduleRecorder(searcher(sampling, this.runs++, baseline.extent));
    const runner = new Runner(prepared, { ...runOptions(sampling), scheduler });
    try {
      runner.observe(this.ownership.observerOf(runner.view));
      runner.observe({
        launchStart: (launch) => {
          this.hasWideWarp ||= isWide(launch);
        },
      });
      const { verdict } = runner.simulate();
      if (verdict !== 'ok' && verdict !== 'inconclusive') this.fail(scheduler.finish());
    } finally {
      runner.dispose();
    }
  }

  private searchCycles(): void {
    const cycle = findFairCycle(this.store.states);
    if (!cycle) return;
    const turns = cycle.flatMap(({ outcome }) => outcome.turns);
    const schedule = scheduleOf(wayTo(cycle[0].from), turns);
    if (!this.usedSymmetry || replay(this.prepared, schedule, this.sampling).verdict === 'deadlock')
      this.fail(schedule);
    // The cycle is fair only if like lanes take it in turn, so the search must tell them apart to find the real one.
    this.rules = { ...this.rules, usesSymmetry: false };
    this.mustRestart = true;
  }

  private fail(found: Schedule): never {
    const { prepared, options } = this;
    const whole = { schedule: tidy(found), result: replay(prepared, found, options) };
    if (whole.result.verdict === 'ok') {
      const isSuppressed = whole.result.suppressed.some(({ finding }) => finding.kind === 'deadlock');
      throw new HiddenState(
        isSuppressed
          ? 'The search met a livelock that is suppressed, and cannot look past it for others.'
          : 'A failure that the search met did not happen again.',
      );
    }
    throw new Conclusion(
      failureOf({ prepared, files: {} }, options.shrinks === false ? whole : minimize(prepared, whole, options)),
    );
  }

  private checkLimits(): void {
    const { maxStates = DEFAULT_MAX_STATES, runs = Infinity, time, shouldStop } = this.options;
    const states = this.store.states.length;
    const interrupted = shouldStop?.(states) || undefined;
    const [reason] = [
      interrupted && 'it was told to',
      performance.now() > this.deadline && `its ${time} seconds were up (--time)`,
      this.runs >= runs && `it had made ${counted(runs, 'run')} (--runs)`,
      states > maxStates && `it had passed ${withSeparators(maxStates)} states (--max-states)`,
    ].filter(Boolean);
    if (!reason) return;
    if (!this.isVoid) this.searchCycles();
    const covered = [...this.covered, ...this.boundCovered()];
    const hint = 'Make the scenario smaller, above all its warps, as with `device: { base: h100, lanes: 2 }`.';
    const message = [
      `The search found no failure in ${withSeparators(states)} states, and stopped as ${reason}.`,
      ...covered,
    ];
    throw new Conclusion({ ...inconclusive(message.join(' '), interrupted ? undefined : hint), covered, interrupted });
  }

  private boundCovered(): string[] {
    const { store, rules } = this;
    if (this.isVoid || store.start.untried) return [];
    const bound = preemptionsCovered(
      store.start.outcomes.map((by) => [store.add(after(undefined, by), undefined, by), by]),
    );
    const preemptions = bound === 0 ? 'no preemption' : `at most ${counted(bound, 'preemption')}`;
    return bound < 0
      ? []
      : [
          `No schedule fails that has ${preemptions}${rules.splitsLanes ? '' : ' and in which lanes part only at branches'}.`,
        ];
  }
}

/** Tries every schedule of a small scenario. */
export function explore(prepared: Prepared, options: ExploreOptions = {}): FuzzResult {
  const { written, place } = prepared.scenario;
  const [name] = Object.entries(inputsIn(written)).find(([, spec]) => isRange(spec)) ?? [];
  if (name !== undefined) {
    throw place
      .at('inputs', name)
      .error(
        `an exhaustive search needs one value for ${name}, and not a range`,
        'Give it a number, or leave out --exhaustive.',
      );
  }
  return new Explorer(prepared, options).run();
}
