import type { PrepareOptions } from '../../runner/load/load.ts';
import type { InputError } from '../../support/errors.ts';
import type { Batch } from '../batch.ts';
import type { CampaignOptions } from '../campaign.ts';
import type { ExploreOptions } from '../exhaustive/explore.ts';
import type { FailedRun } from '../search-target.ts';
import type { SuiteName } from '../suites/index.ts';
import type { SuiteOptions } from '../suites/program-cache.ts';
import type { SearchSettings } from '../trials.ts';

export interface Settings extends PrepareOptions, SuiteOptions, SearchSettings, Pick<CampaignOptions, 'keepGoing'> {}

/** What to search, as plain data from which each worker builds the same search. */
export type Target = Settings & ({ readonly file: string } | { readonly suite: SuiteName });

export type Limits = Pick<ExploreOptions, 'runs' | 'time' | 'maxStates'>;

/** The words through which an exhaustive search shows its progress and is stopped. */
export const GAUGE = { stop: 0, states: 1, words: 2 };

export type Task =
  | { readonly kind: 'batch'; readonly target: Target; readonly batch: Batch }
  | { readonly kind: 'reproduce'; readonly target: Target; readonly failed: FailedRun; readonly shrinks: boolean }
  | {
      readonly kind: 'explore';
      readonly file: string;
      readonly options: Settings & Limits;
      readonly gauge: Int32Array;
    };

/** An error loses its class and its fields between threads. */
export type Reply =
  { readonly value: unknown } | { readonly refusal: Pick<InputError, 'message' | 'location' | 'hint' | 'code'> };
