import type { Prepared } from '../../runner/prepare.ts';
import { Runner } from '../../runner/runner.ts';
import type { Schedule } from '../../support/schedule.ts';
import { counted } from '../../support/text.ts';
import { Baseline } from '../baseline.ts';
import { reproducerOf } from '../reproducer.ts';
import { type FuzzResult, inconclusive } from '../result.ts';
import { tidy } from '../shrink/entries.ts';
import { minimize } from '../shrink/minimize.ts';
import { Tally } from '../tally.ts';
import { record, replay, runOptions, type SearchSettings, searcher } from '../trials.ts';
import { findFairCycle } from './cycles.ts';
import { after, keyOf, movesOf, type Outcome, type State, scheduleOf, wayTo } from './graph.ts';
import { InvisibleTurns } from './invisible-turns.ts';
import { ABANDONED, ReplayDriver } from './replay-driver.ts';
import { HiddenState, StateStore } from './state-store.ts';

const DEFAULT_MAX_STATES = 1_000_000;
/** A state with a wide warp has more outcomes than there is room for, so they count against the limit too. */
const OUTCOMES_PER_STATE = 0.25;
/** Fair cycles are looked for at this many states, and then whenever their number has grown fourfold. */
const FIRST_CYCLE_SEARCH = 1000;
/** One run in so many follows a random schedule, which meets a deep failure long before breadth-first search does. */
const RUNS_PER_SAMPLE = 16;
/** Such a run proves nothing by ending, so one that goes on for this long is dropped. */
const SAMPLE_STEPS = 1_000_000;

export interface ExploreOptions extends SearchSettings {
  readonly maxStates?: number;
  /** The most runs that it may simulate, and the most seconds that it may take. */
  readonly runs?: number;
  readonly time?: number;
  /** Whether a counterexample is shrunk, as it is by default. */
  readonly shrinks?: boolean;
  /** Called every few milliseconds. Returning true ends the search. */
  readonly shouldStop?: (states: number) => boolean;
}

/** Ends the search with its answer. */
class Conclusion {
  constructor(readonly result: Omit<FuzzResult, 'runs'>) {}
}

/** Visits the states breadth first, so that the way to each is short. */
class Explorer {
  private readonly deadline: number;
  private readonly unseen = new InvisibleTurns();
  private store = new StateStore(this.unseen);
  private states: State[] = [];
  private readonly byKey = new Map<string, State>();
  private readonly warnings = new Tally();
  private readonly baseline: Baseline;
  private readonly sampling: SearchSettings;
  private runs = 1;

  constructor(
    private readonly prepared: Prepared,
    private readonly options: ExploreOptions,
  ) {
    this.deadline = performance.now() + 1000 * (options.time ?? Infinity);
    this.sampling = { ...options, maxSteps: Math.min(options.maxSteps ?? Infinity, SAMPLE_STEPS) };
    this.baseline = new Baseline(prepared, this.sampling);
  }

  run(): FuzzResult {
    const counts = (): Pick<FuzzResult, 'runs' | 'states'> => ({ runs: this.runs, states: this.states.length });
    try {
      const { result, schedule } = this.baseline;
      if (result.verdict !== 'ok' && result.verdict !== 'inconclusive') this.fail(schedule);
      while (!this.search()) this.startAgain();
      return { verdict: 'ok', ...this.warnings.summary, complete: true, ...counts() };
    } catch (error) {
      if (error instanceof HiddenState) return { ...inconclusive(error.message), complete: false, ...counts() };
      if (error instanceof Conclusion) return { ...error.result, complete: false, ...counts() };
      throw error;
    }
  }

  /** Says whether it got to the end, with every assumption about memory holding. */
  private search(): boolean {
    const { states, unseen } = this;
    const { start } = this.store;
    while (start.untried && !unseen.wasWrong) this.walk();
    for (const outcome of start.outcomes) this.reach(undefined, outcome);
    let cycleSearchAt = FIRST_CYCLE_SEARCH;
    for (const [index, state] of states.entries()) {
      const moves = movesOf(state);
      // Nothing can move here, and only a run can say why.
      if (moves.length === 0) this.fail(scheduleOf(wayTo(state)));
      while (moves.some(({ untried }) => untried) && !unseen.wasWrong) this.walk(state);
      if (unseen.wasWrong) break;
      state.successors = moves.flatMap(({ outcomes }) => outcomes).map((outcome) => this.reach(state, outcome));
      if (index % 256 === 0) this.checkLimits();
      if (index < cycleSearchAt) continue;
      cycleSearchAt *= 4;
      this.searchCycles();
    }
    this.searchCycles();
    return !unseen.wasWrong;
  }

  private startAgain(): void {
    this.unseen.forgetAssumptions();
    this.store = new StateStore(this.unseen);
    this.states = [];
    this.byKey.clear();
  }

  private reach(from: State | undefined, by: Outcome): State {
    const configuration = after(from, by);
    const key = keyOf(configuration);
    let state = this.byKey.get(key);
    if (!state) {
      state = { world: configuration.world, locals: configuration.locals, from, by, successors: [] };
      this.byKey.set(key, state);
      this.states.push(state);
    }
    return state;
  }

  private walk(goal?: State): void {
    this.checkLimits();
    this.runs++;
    const walker = new ReplayDriver(this.store, goal ? wayTo(goal) : [], goal);
    const run = new Runner(this.prepared, { ...runOptions(this.options), scheduler: walker });
    try {
      const result = run.simulate();
      const isAbandoned = result.findings[0] === ABANDONED.finding;
      if (result.verdict !== 'ok' && !isAbandoned) this.fail(walker.taken);
      if (!isAbandoned) walker.finish();
      this.warnings.add(this.baseline.compare(run, result));
    } finally {
      run.dispose();
    }
    if (this.runs % RUNS_PER_SAMPLE === 0) this.sample();
  }

  private sample(): void {
    const { prepared, sampling, baseline } = this;
    const { result, schedule } = record(prepared, searcher(sampling, this.runs++, baseline.extent), sampling);
    if (result.verdict !== 'ok' && result.verdict !== 'inconclusive') this.fail(schedule);
  }

  private searchCycles(): void {
    const cycle = findFairCycle(this.states);
    if (!cycle) return;
    const turns = cycle.flatMap(({ outcome }) => outcome.turns);
    this.fail(scheduleOf(wayTo(cycle[0].from), turns));
  }

  private fail(found: Schedule): never {
    const { prepared, options } = this;
    const whole = { schedule: tidy(found), result: replay(prepared, found, options) };
    if (whole.result.verdict === 'ok') throw new HiddenState('A failure that the search met did not happen again.');
    const { schedule, result } = options.shrinks === false ? whole : minimize(prepared, whole, options);
    const { verdict, findings, sources } = result;
    throw new Conclusion({ verdict, findings, sources, reproducer: reproducerOf(prepared, schedule) });
  }

  private checkLimits(): void {
    const { maxStates = DEFAULT_MAX_STATES, runs = Infinity, shouldStop } = this.options;
    const interrupted = shouldStop?.(this.states.length) || undefined;
    const limits = {
      'it was told to': interrupted,
      'its time was up': performance.now() > this.deadline,
      [`it had made ${counted(runs, 'run')}`]: this.runs >= runs,
      'it had reached its limit of states':
        Math.max(this.states.length, this.store.outcomes / OUTCOMES_PER_STATE) > maxStates,
    };
    const reason = Object.keys(limits).find((limit) => limits[limit]);
    if (reason === undefined) return;
    this.searchCycles();
    const hint = 'Make the scenario smaller, above all its warps, as with `device: { base: h100, lanes: 2 }`.';
    const message = `The search found no failure in ${counted(this.states.length, 'state')}, and stopped as ${reason}.`;
    throw new Conclusion({ ...inconclusive(message, interrupted ? undefined : hint), interrupted });
  }
}

/** Tries every schedule of a small scenario. */
export function explore(prepared: Prepared, options: ExploreOptions = {}): FuzzResult {
  return new Explorer(prepared, options).run();
}
