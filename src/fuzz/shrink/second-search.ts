/*
 * The first failure ends a search, and may hide one that matters more: the harm that a race does, or the same failure with no
 * stale value. This looks for that one, for as long as it keeps reaching new pairs of conflicting accesses.
 */
import type { Prepared } from '../../runner/prepare.ts';
import type { Result } from '../../runner/result.ts';
import type { Finding } from '../../support/findings.ts';
import type { Schedule } from '../../support/schedule.ts';
import { planOf, schedulerFor } from '../aim.ts';
import { Baseline } from '../baseline.ts';
import { ConflictObserver, isNotable } from '../search/conflicts.ts';
import { discoveryOf, EMPTY_CORPUS, extended } from '../search/corpus.ts';
import { record, type SearchSettings } from '../trials.ts';

/** In steps and not in seconds, so that it ends the same way on every machine. */
const STEPS = { atFirst: 2_000_000, perDiscovery: 400_000, perRun: 3000 };
/** It goes on for this many runs, and until twice as many as its latest discovery took. */
const FEWEST_RUNS = 300;

export interface SecondSearch {
  readonly runs: number;
  /** One that meets the goal. */
  readonly schedule?: Schedule;
  /** Results that the scenario says nothing of differed between runs. */
  readonly difference?: Finding;
}

export function searchAgain(
  prepared: Prepared,
  settings: SearchSettings,
  goal: (result: Result) => boolean,
  mostSteps: number,
): SecondSearch {
  const baseline = new Baseline(prepared, settings);
  let corpus = EMPTY_CORPUS;
  let difference: Finding | undefined;
  let [runs, enough, spent, allowed] = [0, FEWEST_RUNS, 0, STEPS.atFirst];
  while (runs < enough && spent < Math.min(allowed, mostSteps)) {
    const run = runs++;
    const { scheduler, plan } = schedulerFor(settings, run, baseline, corpus, planOf(settings, run, corpus));
    const conflicts = plan && new ConflictObserver(() => scheduler.decisions);
    const { schedule, result } = record(prepared, scheduler, settings, {
      observer: conflicts,
      review: (runner, ended) => baseline.compare(runner, ended),
    });
    if (goal(result)) return { runs, schedule };
    difference ??= result.findings.find(({ kind }) => kind === 'wrong-result');
    spent += result.stats.warpInstructions + STEPS.perRun;
    const discovery = conflicts && discoveryOf(plan, conflicts, corpus);
    if (discovery) corpus = extended(corpus, [discovery]);
    if (!discovery?.pairs.some(isNotable)) continue;
    enough = Math.max(enough, 2 * runs);
    allowed += STEPS.perDiscovery;
  }
  return { runs, difference };
}
