/*
 * `run` simulates in a worker thread. Node hears signals only in the main thread's event loop, so a main thread that
 * simulated would be deaf for as long as one turn, one proof or one read of standard input took. The main thread keeps
 * the time, prints, and asks the worker to stop through a shared word, which the worker reads whenever its run pauses.
 */
import type { InterruptCause } from '../../runner/interruption.ts';
import type { PrepareOptions } from '../../runner/load/load.ts';
import type { RunOptions } from '../../runner/options.ts';
import type { Result, RunResult } from '../../runner/result.ts';
import type { InputError } from '../../support/errors.ts';
import type { Finding, Note } from '../../support/findings.ts';

export const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
export const STOP_REASONS = ['timeout', ...SIGNALS] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** `stop` is 0, or 1 more than an index of `STOP_REASONS`. `events` counts the stops and replies, and is waited on. */
export const CONTROL = { stop: 0, events: 1, words: 2 };

export const causeOf = (reason: StopReason, { timeout = 0 }: Job['options']): InterruptCause =>
  reason === 'timeout' ? { timeout } : { signal: reason };

export interface SharedMemory {
  readonly control: Int32Array;
  readonly output: SharedArrayBuffer;
}

export interface Job {
  readonly file: string;
  readonly options: PrepareOptions & Partial<Omit<RunOptions, 'scheduler' | 'onOutput'>>;
  readonly showsOutput: boolean;
  readonly wantsBuffers: boolean;
}

export type Request =
  | { readonly kind: 'run'; readonly job: Job }
  | { readonly kind: 'stop-compiling' }
  | { readonly kind: 'stdin'; readonly bytes: Uint8Array };

export interface KernelProgress {
  readonly kernel: string;
  readonly finishedBlocks: number;
  readonly blocks: number;
  readonly secondsLeft?: number;
}

export interface Outcome {
  readonly result: RunResult;
  /** By their labels, if they were asked for. */
  readonly buffers: ReadonlyMap<string, Uint8Array>;
  /** For each rank, what the program wrote, by path. */
  readonly files: readonly ReadonlyMap<string, Uint8Array>[];
}

export type Message =
  | { readonly kind: 'loaded'; readonly device: string }
  | { readonly kind: 'started' | 'output-full' | 'needs-stdin' | 'stopped-compiling' }
  | { readonly kind: 'progress'; readonly steps: number; readonly launch?: KernelProgress }
  /** What to report if the worker does not answer. Once it `isStopping`, only the judging is left. */
  | { readonly kind: 'snapshot'; readonly result: Result; readonly isStopping: boolean }
  | { readonly kind: 'stalled'; readonly seconds: number; readonly note: Note }
  | { readonly kind: 'found'; readonly finding: Finding }
  | { readonly kind: 'ended'; readonly outcome: Outcome; readonly isStuck?: boolean }
  | { readonly kind: 'refused'; readonly error: Pick<InputError, 'message' | 'location' | 'hint'> };
