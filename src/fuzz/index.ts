// The search, free of files and threads.
import type { Prepared } from '../runner/prepare.ts';
import { type CampaignOptions, onThisThread, runCampaign } from './campaign.ts';
import type { FuzzResult } from './result.ts';
import { ScenarioHunt } from './scenario-target.ts';
import type { SearchSettings } from './trials.ts';

export { type ExploreOptions, explore } from './exhaustive/explore.ts';
export { formatScenario, type Reproducer } from './reproducer.ts';
export type { FuzzResult } from './result.ts';

export interface FuzzOptions extends SearchSettings, CampaignOptions {}

/** Tries hostile schedules on this thread, and shrinks the first that fails. */
export function fuzz(prepared: Prepared, options: FuzzOptions = {}): Promise<FuzzResult> {
  return runCampaign(onThisThread(new ScenarioHunt(prepared, options)), options);
}
