import type { Result } from '../runner/result.ts';
import type { InputValues } from '../scenario/format/ranges.ts';
import type { Reproducer } from './reproducer.ts';
import type { Corpus, Discovery } from './search/corpus.ts';

/** What a campaign needs of one run. */
export interface RunReport
  extends Pick<Result, 'verdict' | 'findings' | 'sources' | 'suppressed' | 'unusedSuppressions'> {
  readonly discovery?: Discovery;
}

/** A run that failed, with all that is needed to make it again. */
export interface FailedRun {
  readonly run: number;
  readonly corpus: Corpus;
  /** Which of its errors is meant. By default any with its verdict will do. */
  readonly signature?: string;
}

export interface Failure extends Pick<Result, 'verdict' | 'findings' | 'sources'> {
  readonly reproducer: Reproducer;
  /** The values that it gives to the scenario's ranges. */
  readonly inputs?: InputValues;
  /** Its schedule reads a stale value, and none was found that fails without. */
  readonly needsStaleValue?: boolean;
}

/** An endless series of runs, each a function of its number and a corpus, so that any thread can make any of them. */
export interface SearchTarget {
  attempt(run: number, corpus: Corpus): Promise<RunReport>;
  reproduce(failed: FailedRun, shrinks: boolean): Promise<Failure>;
}
