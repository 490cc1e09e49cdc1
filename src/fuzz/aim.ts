// What a search of one program does with what its earlier runs have learnt.
import type { Baseline } from './baseline.ts';
import { Random, STREAM } from './random.ts';
import { type Corpus, drawPlan, type Plan } from './search/corpus.ts';
import { aimed } from './search/portfolio.ts';
import type { SearchScheduler } from './search/scheduler.ts';
import { type SearchSettings, searcher } from './trials.ts';

/** The share of runs that aim at conflicts. The rest draw from the portfolio. */
const AIMED_SHARE = 0.6;

/** There is none for a run that does not aim. */
export function planOf({ seed = 0 }: SearchSettings, run: number, corpus: Corpus): Plan | undefined {
  const random = new Random(seed, run, STREAM.plan);
  return random.chance(AIMED_SHARE) ? drawPlan(corpus, run, random) : undefined;
}

/** It gives the plan back if there is anything to aim at. */
export function schedulerFor(
  settings: SearchSettings,
  run: number,
  { extent, sites }: Baseline,
  corpus: Corpus,
  plan: Plan | undefined,
): { scheduler: SearchScheduler; plan?: Plan } {
  if (!plan || sites.size + plan.sites === 0) return { scheduler: searcher(settings, run, extent) };
  const strategy = aimed(new Set([...sites, ...corpus.sites.slice(0, plan.sites)]));
  return { plan, scheduler: searcher(settings, plan.run, extent, strategy, plan.forks) };
}
