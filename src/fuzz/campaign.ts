/*
 * Shares out the runs of a search, and gathers what they find. Its result does not depend on how many threads work on it.
 * Batches are counted in order, whichever ends first, so a failure is that of the lowest run. And runs are made in
 * generations, each of which starts from the corpus of all earlier ones.
 */
import { type Batch, type BatchReport, runBatch } from './batch.ts';
import { type FoundFailure, type FuzzResult, inconclusive } from './result.ts';
import { type Discovery, EMPTY_CORPUS, extended } from './search/corpus.ts';
import type { FailedRun, Failure, SearchTarget } from './search-target.ts';
import { Tally } from './tally.ts';

export const DEFAULT_RUNS = 1000;
/** Long enough to hide the cost of handing a batch over, and short enough for a prompt stop. */
const BATCH_MILLISECONDS = 100;
/** A generation's runs, as a share of those before it. Threads wait for each other at its end. */
const GENERATION = { least: 16, share: 1 / 8 };
/** With `keepGoing`, the search ends at this many distinct failures. */
export const MAX_FAILURES = 20;
/** A timer cannot be set for longer. */
export const MAX_SECONDS = 2_000_000;

export interface CampaignOptions {
  /** Over all shards. The default is 1,000, or no limit if there is a `time`. */
  readonly runs?: number;
  /** In seconds. Shrinking takes its own. */
  readonly time?: number;
  /** Makes only the runs whose number, counted from 1, leaves the remainder that `index` does. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** Goes on after a failure, and gives a reproducer for each that is distinct. */
  readonly keepGoing?: boolean;
  /** Ends the campaign with what it has so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Progress {
  readonly runs: number;
  readonly seconds: number;
  /** From 0 to 1. */
  readonly share: number;
  readonly isShrinking: boolean;
}

/** Whoever makes the runs: this thread, or a pool. Work that is aborted may reject, or end as usual. */
export interface Workers {
  readonly size: number;
  runBatch(batch: Batch, signal: AbortSignal): Promise<BatchReport>;
  reproduce(failed: FailedRun, shrinks: boolean, signal?: AbortSignal): Promise<Failure>;
}

export function onThisThread(target: SearchTarget): Workers {
  return {
    size: 1,
    async runBatch(batch) {
      // Timers and events get their turn.
      await new Promise((resolve) => setTimeout(resolve));
      return runBatch(target, batch);
    },
    reproduce: (failed, shrinks) => target.reproduce(failed, shrinks),
  };
}

class Campaign {
  private readonly start = performance.now();
  private readonly stop = new AbortController();
  private readonly tally = new Tally();
  private readonly first: number;
  private readonly stride: number;
  private readonly planned: number;
  /** Batches that ended before an earlier one, by how many runs come before them. */
  private readonly early = new Map<number, BatchReport>();
  /** By signature, with how many runs came before. */
  private readonly failures = new Map<string, FailedRun & { readonly position: number }>();
  private corpus = EMPTY_CORPUS;
  private discoveries: Discovery[] = [];
  private batchSize = 1;
  private handedOut = 0;
  private counted = 0;
  private anyHasFailed = false;

  constructor(
    private readonly workers: Workers,
    private readonly options: CampaignOptions,
  ) {
    const { time, runs = time === undefined ? DEFAULT_RUNS : Infinity, shard = { index: 1, count: 1 } } = options;
    this.stride = shard.count;
    this.first = (shard.index + shard.count - 1) % shard.count;
    this.planned = Math.max(0, Math.ceil((runs - this.first) / this.stride));
  }

  async run(): Promise<FuzzResult> {
    const { time, signal } = this.options;
    const halt = (): void => this.stop.abort();
    const timer = time === undefined ? undefined : setTimeout(halt, 1000 * Math.min(time, MAX_SECONDS));
    if (signal?.aborted) halt();
    signal?.addEventListener('abort', halt);
    try {
      while (this.goesOn && this.handedOut < this.planned && this.failures.size < MAX_FAILURES) {
        this.corpus = extended(this.corpus, this.discoveries.splice(0));
        const size = Math.max(GENERATION.least, Math.floor(this.handedOut * GENERATION.share));
        const end = Math.min(this.planned, this.handedOut + size);
        await Promise.all(Array.from({ length: this.workers.size }, () => this.work(end)));
      }
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', halt);
      halt();
    }
    // If time ran out on an earlier batch, a later failure is still a failure.
    for (const [before, report] of [...this.early].sort(([a], [b]) => a - b)) this.noteFailures(before, report);
    return this.failures.size > 0 ? this.failure() : this.success();
  }

  private get goesOn(): boolean {
    return !this.stop.signal.aborted && (this.options.keepGoing || !this.anyHasFailed);
  }

  private async work(end: number): Promise<void> {
    const { signal } = this.stop;
    const { stride, corpus, workers } = this;
    const { keepGoing = false } = this.options;
    while (this.goesOn && this.handedOut < end) {
      const before = this.handedOut;
      const count = Math.min(this.batchSize, Math.ceil((end - before) / workers.size));
      this.handedOut += count;
      const batch = { first: this.first + before * stride, stride, count, corpus, keepGoing };
      const report = await unlessAborted(workers.runBatch(batch, signal), signal);
      if (!report) return;
      this.early.set(before, report);
      this.anyHasFailed ||= report.failures.size > 0;
      this.count();
      const fitting = Math.floor((count * BATCH_MILLISECONDS) / report.milliseconds);
      this.batchSize = Math.max(1, Math.min(2 * this.batchSize, fitting, this.planned));
    }
  }

  private count(): void {
    const { early } = this;
    for (let next = early.get(this.counted); next; next = early.get(this.counted)) {
      if (this.failures.size > 0 && !this.options.keepGoing) break;
      early.delete(this.counted);
      this.tally.add(next.summary);
      this.discoveries.push(...next.discoveries);
      this.noteFailures(this.counted, next);
      this.counted += next.made;
    }
    this.showProgress(false);
  }

  private noteFailures(before: number, { failures }: BatchReport): void {
    const { keepGoing } = this.options;
    for (const [signature, offset] of failures) {
      if (this.failures.has(signature) || this.failures.size === (keepGoing ? MAX_FAILURES : 1)) continue;
      const position = before + offset;
      const run = this.first + position * this.stride;
      this.failures.set(signature, {
        run,
        position,
        corpus: this.corpus,
        signature: keepGoing ? signature : undefined,
      });
    }
  }

  private showProgress(isShrinking: boolean): void {
    const seconds = (performance.now() - this.start) / 1000;
    const share = Math.min(1, Math.max(this.counted / this.planned, seconds / (this.options.time ?? Infinity)));
    this.options.onProgress?.({ runs: this.counted, seconds, share, isShrinking });
  }

  private success(): FuzzResult {
    const runs = this.counted;
    const interrupted = this.options.signal?.aborted || undefined;
    if (runs > 0 || this.planned === 0) return { verdict: 'ok', ...this.tally.summary, runs, interrupted };
    return { ...inconclusive('The search was stopped before any run had ended.'), runs, interrupted };
  }

  private async failure(): Promise<FuzzResult> {
    const { workers } = this;
    const { signal, keepGoing } = this.options;
    this.showProgress(true);
    let interrupted: true | undefined;
    const reproduce = async ({ position, ...failed }: FailedRun & { position: number }): Promise<FoundFailure> => {
      const shrunk = signal?.aborted ? undefined : await unlessAborted(workers.reproduce(failed, true, signal), signal);
      if (!shrunk) interrupted = true;
      return { ...(shrunk ?? (await workers.reproduce(failed, false))), runs: position + 1 };
    };
    const failures = await Promise.all([...this.failures.values()].map(reproduce));
    const { suppressed, unusedSuppressions } = this.tally.summary;
    if (!keepGoing) return { ...failures[0], suppressed, interrupted };
    return { ...failures[0], failures, runs: this.counted, suppressed, unusedSuppressions, interrupted };
  }
}

export function runCampaign(workers: Workers, options: CampaignOptions = {}): Promise<FuzzResult> {
  return new Campaign(workers, options).run();
}

export async function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  }
}
