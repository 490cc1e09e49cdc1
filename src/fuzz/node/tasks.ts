import type { InputError } from '../../isa/source.ts';
import type { PrepareOptions } from '../../scenario/load.ts';
import type { Batch } from '../batch.ts';
import type { ExploreOptions } from '../exhaustive/explore.ts';
import type { SearchSettings } from '../trials.ts';

/** What to search, as plain data from which each worker builds the same hunt. */
export interface Target extends PrepareOptions, SearchSettings {
  readonly file: string;
}

export type Limits = Pick<ExploreOptions, 'runs' | 'time' | 'maxStates'>;

/** The words through which an exhaustive search shows its progress and is stopped. */
export const GAUGE = { stop: 0, states: 1, words: 2 };

export type Task = { readonly target: Target } & (
  | { readonly kind: 'batch'; readonly batch: Batch }
  | { readonly kind: 'reproduce'; readonly run: number; readonly shrinks: boolean }
  | { readonly kind: 'explore'; readonly limits: Limits; readonly gauge: Int32Array }
);

/** An error loses its class and its fields between threads. */
export type Reply =
  { readonly value: unknown } | { readonly refusal: Pick<InputError, 'message' | 'location' | 'hint'> };
