import type { Result } from '../runner/result.ts';
import type { Finding } from '../support/findings.ts';
import type { Reproducer } from './reproducer.ts';

/** What a report needs of the runs that passed. */
export interface Warnings extends Pick<Result, 'sources'> {
  readonly findings: readonly Finding[];
}

export interface Failure {
  /** Of replaying the reproducer. */
  readonly result: Result;
  readonly reproducer: Reproducer;
}

/** An endless series of runs, each a function of its number alone, so that any thread can make any of them. */
export interface SearchTarget {
  attempt(run: number): Promise<Warnings & Pick<Result, 'verdict'>>;
  /** For a run that failed. */
  reproduce(run: number, shrinks: boolean): Promise<Failure>;
}
