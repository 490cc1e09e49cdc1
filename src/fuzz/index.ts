/*
 * Searches the schedules of a program for one that fails. Nothing here but node/ uses files or threads.
 *
 * A random search (campaign.ts, search/) is swarm testing (Groce et al., ISSTA 2012): each run draws a strategy, such as PCT
 * (Burckhardt et al., ASPLOS 2010), and runs that reach new conflicts are kept and mutated. An exhaustive search
 * (exhaustive/) is explicit-state model checking. Either way a failure is recorded as a schedule, shrunk by delta debugging
 * (shrink/), and written as a scenario that replays it.
 */
import type { Prepared } from '../runner/prepare.ts';
import { type CampaignOptions, onThisThread, runCampaign } from './campaign.ts';
import type { FuzzResult } from './result.ts';
import { ScenarioSearch } from './scenario-target.ts';
import type { SearchSettings } from './trials.ts';

export { type ExploreOptions, explore } from './exhaustive/explore.ts';
export { formatScenario, type Reproducer } from './reproducer.ts';
export type { FuzzResult } from './result.ts';

export interface FuzzOptions extends SearchSettings, CampaignOptions {}

/** Tries random schedules on this thread, and shrinks the first that fails. */
export function fuzz(prepared: Prepared, options: FuzzOptions = {}): Promise<FuzzResult> {
  return runCampaign(onThisThread(new ScenarioSearch(prepared, options)), options);
}
