// Single runs under a search's schedulers: to try, to record and to replay.
import type { RunOptions } from '../runner/options.ts';
import type { Prepared } from '../runner/prepare.ts';
import { ReplayScheduler } from '../runner/replay-scheduler.ts';
import type { Result } from '../runner/result.ts';
import { Runner, simulate } from '../runner/runner.ts';
import type { Observer } from '../sim/index.ts';
import type { Schedule } from '../support/schedule.ts';
import { Random, STREAM } from './random.ts';
import type { Fork } from './search/corpus.ts';
import { type DrawStrategy, portfolio, sparse, withWeakMemory } from './search/portfolio.ts';
import { ScheduleRecorder } from './search/recorder.ts';
import { RANDOM_TURNS, SearchScheduler } from './search/scheduler.ts';

/** What every run of a search has in common. */
export interface SearchSettings extends Partial<Pick<RunOptions, 'checks' | 'maxSteps'>> {
  readonly seed?: number;
  /** Leaves out stale values, as a device's `memory: sequential` does. */
  readonly isSequential?: boolean;
}

/** The size of a run, which sets how long turns may be and where the disturbance may begin. */
export interface Extent {
  readonly choicePoints: number;
  readonly turns: number;
  /** The lengths of its long stretches of plain accesses. */
  readonly stretches?: readonly number[];
}

/** A schedule that fails, and how. */
export interface Counterexample {
  readonly schedule: Schedule;
  readonly result: Result;
}

/** A variation on a run may take this many more steps than four times the run's. */
const EXTRA_STEPS = 200_000;
/** The share of runs that cross long stretches of plain accesses in a few turns. */
const STRIDING_SHARE = 0.9;
/** Of a generated program, which is never long. */
export const USUAL_EXTENT: Extent = { choicePoints: 1000, turns: 0 };

export const runOptions = ({ seed, checks, maxSteps }: SearchSettings): Partial<RunOptions> => ({
  seed,
  checks,
  maxSteps,
  timing: false,
  acceptsSuppressedEnd: true,
});

export function replay(prepared: Prepared, schedule: Schedule, settings: SearchSettings): Result {
  return simulate(prepared, { ...runOptions(settings), scheduler: new ReplayScheduler(schedule) });
}

/** The scheduler of a campaign's run number `run`. */
export function searcher(
  { seed = 0, isSequential }: SearchSettings,
  run: number,
  { choicePoints, turns, stretches = [] }: Extent = USUAL_EXTENT,
  draw: DrawStrategy = portfolio,
  forks?: readonly Fork[],
): SearchScheduler {
  const random = new Random(seed, run, draw === sparse ? STREAM.sparse : STREAM.search);
  const startsLate = Math.max(choicePoints, turns) > RANDOM_TURNS && random.chance(0.5);
  const strategy = draw(random, choicePoints);
  const defaultTurns = startsLate ? random.below(turns) : 0;
  return new SearchScheduler(isSequential ? strategy : withWeakMemory(strategy, random), random, {
    defaultTurns,
    forks,
    stretches: stretches.length > 0 && random.chance(STRIDING_SHARE) ? stretches : undefined,
  });
}

/** Follows the default rule throughout. Unlike a plain run, it notices a livelock. */
export function defaultSearcher(): SearchScheduler {
  const random = new Random(0, 0, STREAM.search);
  return new SearchScheduler(sparse(random, 0), random, { defaultTurns: Infinity });
}

/** For a variation on a run, which may never end though the original did. */
export function withBudgetOf({ verdict, stats }: Result, settings: SearchSettings): SearchSettings {
  const enough = 4 * stats.warpInstructions + EXTRA_STEPS;
  return verdict === 'inconclusive'
    ? settings
    : { ...settings, maxSteps: Math.min(settings.maxSteps ?? enough, enough) };
}

interface Onlookers {
  readonly observer?: Observer;
  /** May add to the result, while the run's memory can still be read. */
  readonly review?: (runner: Runner, result: Result) => Result;
}

export function record(
  prepared: Prepared,
  search: SearchScheduler,
  settings: SearchSettings,
  { observer, review = (_, result) => result }: Onlookers = {},
): Counterexample {
  const scheduler = new ScheduleRecorder(search);
  const runner = new Runner(prepared, { ...runOptions(settings), scheduler });
  try {
    if (observer) runner.observe(observer);
    return { result: review(runner, runner.simulate()), schedule: scheduler.finish() };
  } finally {
    runner.dispose();
  }
}
