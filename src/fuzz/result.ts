import type { Result } from '../runner/result.ts';
import type { Reproducer } from './reproducer.ts';

/** All that is known of one search, as plain data. The findings are the reproducer's, or else the runs' warnings. */
export interface FuzzResult extends Pick<Result, 'verdict' | 'findings' | 'sources'> {
  /** Made until the first failure, or in all. */
  readonly runs: number;
  readonly reproducer?: Reproducer;
  /** It was told to stop before its runs or its time were used up. */
  readonly interrupted?: boolean;
  /** From an exhaustive search: how many it reached, and whether those are all. */
  readonly states?: number;
  readonly complete?: boolean;
}

/** A search that ended before it could say either way. */
export function inconclusive(message: string, hint?: string): Pick<FuzzResult, 'verdict' | 'findings' | 'sources'> {
  return {
    verdict: 'inconclusive',
    findings: [{ kind: 'inconclusive', severity: 'error', message, notes: [], hint }],
    sources: {},
  };
}
