import type { RunOptions } from '../runner/options.ts';
import type { Prepared } from '../runner/prepare.ts';
import { ReplayScheduler } from '../runner/replay-scheduler.ts';
import type { Result, Verdict } from '../runner/result.ts';
import { simulate } from '../runner/runner.ts';
import type { Schedule } from '../support/schedule.ts';
import { Narrator } from './narrator.ts';
import { Random, STREAM } from './random.ts';
import { type DrawStrategy, portfolio, sparse } from './search/portfolio.ts';
import { ScheduleRecorder } from './search/recorder.ts';
import { HOSTILE_TURNS, SearchScheduler } from './search/scheduler.ts';
import { sizeOf } from './shrink/entries.ts';
import { type Oracle, shrinkSchedule } from './shrink/schedule.ts';

/** What every run of a search has in common. */
export interface SearchSettings extends Partial<Pick<RunOptions, 'checks' | 'maxSteps'>> {
  readonly seed?: number;
}

/** The size of a run, which sets how long turns may be and where the disturbance may begin. */
export interface Extent {
  readonly choicePoints: number;
  readonly turns: number;
}

/** A schedule that fails, and how. */
export interface Counterexample {
  readonly schedule: Schedule;
  readonly result: Result;
}

/** Shrinking counts steps and not seconds, so that it ends the same way on every machine. */
const SHRINK_STEPS = { budget: 12_000_000, perRun: 3000, perFailure: 30_000, leeway: 200_000 };
/** A long schedule is first compared with those of this many runs that depart little from the default. */
const SPARSE_RUNS = 300;
const SHORT_SCHEDULE = 16;
/** Of a generated program, which is never long. */
const USUAL_EXTENT: Extent = { choicePoints: 1000, turns: 0 };

export const runOptions = ({ seed, checks, maxSteps }: SearchSettings): Partial<RunOptions> => ({
  seed,
  checks,
  maxSteps,
  timing: false,
});

export function replay(prepared: Prepared, schedule: Schedule, settings: SearchSettings): Result {
  return simulate(prepared, { ...runOptions(settings), scheduler: new ReplayScheduler(schedule) });
}

/** The scheduler of a campaign's run number `run`. */
export function searcher(
  { seed = 0 }: SearchSettings,
  run: number,
  { choicePoints, turns }: Extent = USUAL_EXTENT,
  draw: DrawStrategy = portfolio,
): SearchScheduler {
  const random = new Random(seed, run, draw === sparse ? STREAM.sparse : STREAM.search);
  const startsLate = Math.max(choicePoints, turns) > HOSTILE_TURNS && random.chance(0.5);
  return new SearchScheduler(draw(random, choicePoints), random, startsLate ? random.below(turns) : 0);
}

/** Follows the default rule throughout. Unlike a plain run, it notices a livelock. */
export function quietSearcher(): SearchScheduler {
  const random = new Random(0, 0, STREAM.search);
  return new SearchScheduler(sparse(random, 0), random, Infinity);
}

/** For a variation on a run, which may never end though the original did. */
export function withBudgetOf({ verdict, stats }: Result, settings: SearchSettings): SearchSettings {
  const enough = 4 * stats.warpInstructions + SHRINK_STEPS.leeway;
  return verdict === 'inconclusive'
    ? settings
    : { ...settings, maxSteps: Math.min(settings.maxSteps ?? enough, enough) };
}

export function record(prepared: Prepared, search: SearchScheduler, settings: SearchSettings): Counterexample {
  const scheduler = new ScheduleRecorder(search);
  const result = simulate(prepared, { ...runOptions(settings), scheduler });
  return { result, schedule: scheduler.finish() };
}

/** Accepts a run that ends in the same verdict as the one being shrunk. */
class SameVerdict implements Oracle {
  readonly settings: SearchSettings;
  private readonly verdict: Verdict;
  private left = SHRINK_STEPS.budget;

  constructor(
    private readonly prepared: Prepared,
    result: Result,
    settings: SearchSettings,
  ) {
    this.verdict = result.verdict;
    this.settings = withBudgetOf(result, settings);
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  stillFails(schedule: Schedule): boolean {
    return this.accepts(replay(this.prepared, schedule, this.settings));
  }

  accepts({ verdict, stats }: Result): boolean {
    this.left -= stats.warpInstructions + (verdict === 'ok' ? SHRINK_STEPS.perRun : SHRINK_STEPS.perFailure);
    return verdict === this.verdict;
  }
}

/** A shorter schedule with the same verdict, and the result of replaying it. */
export function minimize(prepared: Prepared, found: Counterexample, settings: SearchSettings): Counterexample {
  const oracle = new SameVerdict(prepared, found.result, settings);
  let schedule = shrinkSchedule(found.schedule, oracle);
  const retries = new SameVerdict(prepared, found.result, settings);
  const isLong = (): boolean => schedule.cycle.length === 0 && sizeOf(schedule) > SHORT_SCHEDULE;
  for (let run = 0; run < SPARSE_RUNS && isLong() && !retries.isSpent; run++) {
    const other = record(prepared, searcher(settings, run, USUAL_EXTENT, sparse), retries.settings);
    if (!retries.accepts(other.result)) continue;
    const shrunk = shrinkSchedule(other.schedule, retries);
    if (sizeOf(shrunk) < sizeOf(schedule)) schedule = shrunk;
  }
  const narrator = new Narrator(schedule);
  const result = simulate(prepared, { ...runOptions(settings), scheduler: narrator });
  return { schedule, result: narrator.annotate(result, prepared.source) };
}
