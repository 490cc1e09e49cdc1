import type { Result } from '../runner/result.ts';
import type { Failure } from './search-target.ts';
import type { Summary } from './tally.ts';

/** A failure, with the run that first had it, counted from 1. */
export interface FoundFailure extends Failure {
  readonly runs: number;
}

/**
 * All that is known of one search, as plain data. If it found a failure, the fields of `Failure` are the first one's.
 * Otherwise the findings are the runs' warnings.
 */
export interface FuzzResult
  extends Pick<Result, 'verdict' | 'findings' | 'sources'>,
    Partial<Pick<Failure, 'reproducer' | 'inputs' | 'needsStaleValue'>>,
    Partial<Pick<Summary, 'suppressed' | 'unusedSuppressions'>> {
  /** Made until the first failure. With none, or with `keepGoing`, all that were made. */
  readonly runs: number;
  /** With `keepGoing`: each distinct failure, in the order in which they were found. */
  readonly failures?: readonly FoundFailure[];
  /** It was told to stop before its runs or its time were used up. */
  readonly interrupted?: boolean;
  /** From an exhaustive search: how many it reached, and whether those are all. */
  readonly states?: number;
  readonly complete?: boolean;
  /** What an exhaustive search assumed. */
  readonly memory?: 'weak' | 'sequential';
  /** What one that did not finish has shown all the same, as sentences. */
  readonly covered?: readonly string[];
}

/** A search that ended before it could say either way. */
export function inconclusive(message: string, hint?: string): Pick<FuzzResult, 'verdict' | 'findings' | 'sources'> {
  return {
    verdict: 'inconclusive',
    findings: [{ kind: 'inconclusive', severity: 'error', message, notes: [], hint }],
    sources: {},
  };
}
