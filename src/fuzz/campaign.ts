import { type Batch, type BatchReport, runBatch, WarningSet } from './batch.ts';
import { type FuzzResult, inconclusive } from './result.ts';
import type { Failure, SearchTarget } from './search-target.ts';

export const DEFAULT_RUNS = 1000;
/** Long enough to hide the cost of handing a batch over, and short enough for a prompt stop. */
const BATCH_MILLISECONDS = 100;
/** A timer cannot be set for longer. */
export const MAX_SECONDS = 2_000_000;

export interface CampaignOptions {
  /** Over all shards. The default is 1,000, or no limit if there is a `time`. */
  readonly runs?: number;
  /** In seconds. Shrinking takes its own. */
  readonly time?: number;
  /** Makes only the runs whose number, counted from 1, leaves the remainder that `index` does. */
  readonly shard?: { readonly index: number; readonly count: number };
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

/** Whoever makes a hunt's runs: this thread, or a pool. Work that is aborted may reject, or end as usual. */
export interface Crew {
  readonly size: number;
  runBatch(batch: Batch, signal: AbortSignal): Promise<BatchReport>;
  reproduce(run: number, shrinks: boolean, signal?: AbortSignal): Promise<Failure>;
}

export function onThisThread(hunt: SearchTarget): Crew {
  return {
    size: 1,
    async runBatch(batch) {
      // Timers and events get their turn.
      await new Promise((resolve) => setTimeout(resolve));
      return runBatch(hunt, batch);
    },
    reproduce: (run, shrinks) => hunt.reproduce(run, shrinks),
  };
}

/**
 * Hands out batches in order, and counts them in order, whichever ends first. So the failure that it
 * reports is the one with the lowest number, however many work on it.
 */
class Campaign {
  private readonly start = performance.now();
  private readonly stop = new AbortController();
  private readonly warnings = new WarningSet();
  private readonly first: number;
  private readonly stride: number;
  private readonly planned: number;
  /** Batches that ended before an earlier one, by how many runs come before them. */
  private readonly early = new Map<number, { readonly count: number; readonly report: BatchReport }>();
  private handedOut = 0;
  private passed = 0;
  private anyHasFailed = false;
  private nextHasFailed = false;

  constructor(
    private readonly crew: Crew,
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
      await Promise.all(Array.from({ length: this.crew.size }, () => this.work()));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', halt);
      halt();
    }
    return this.anyHasFailed ? this.failure() : this.success();
  }

  private async work(): Promise<void> {
    const { signal } = this.stop;
    for (let size = 1; !signal.aborted && !this.anyHasFailed && this.handedOut < this.planned; ) {
      const before = this.handedOut;
      const count = Math.min(size, Math.ceil((this.planned - before) / this.crew.size));
      this.handedOut += count;
      const batch = { first: this.first + before * this.stride, stride: this.stride, count };
      const report = await unlessAborted(this.crew.runBatch(batch, signal), signal);
      if (!report) return;
      this.early.set(before, { count, report });
      this.anyHasFailed ||= report.passed < count;
      this.tally();
      size = Math.max(1, Math.min(2 * count, Math.floor((count * BATCH_MILLISECONDS) / report.milliseconds)));
    }
  }

  private tally(): void {
    for (let next = this.early.get(this.passed); next && !this.nextHasFailed; next = this.early.get(this.passed)) {
      this.early.delete(this.passed);
      this.warnings.add(next.report);
      this.passed += next.report.passed;
      this.nextHasFailed = next.report.passed < next.count;
    }
    this.showProgress(false);
  }

  private showProgress(isShrinking: boolean): void {
    const seconds = (performance.now() - this.start) / 1000;
    const share = Math.min(1, Math.max(this.passed / this.planned, seconds / (this.options.time ?? Infinity)));
    this.options.onProgress?.({ runs: this.passed, seconds, share, isShrinking });
  }

  private success(): FuzzResult {
    const { findings, sources } = this.warnings;
    const interrupted = this.options.signal?.aborted || undefined;
    if (this.passed > 0 || this.planned === 0)
      return { verdict: 'ok', findings, sources, runs: this.passed, interrupted };
    return { ...inconclusive('The search was stopped before any run had ended.'), runs: 0, interrupted };
  }

  private async failure(): Promise<FuzzResult> {
    const { crew } = this;
    const { signal } = this.options;
    // If time ran out on an earlier batch, a later failure is still a failure.
    const later = [...this.early].filter(([, { count, report }]) => report.passed < count);
    const position = this.nextHasFailed
      ? this.passed
      : Math.min(...later.map(([before, { report }]) => before + report.passed));
    const run = this.first + position * this.stride;
    this.showProgress(true);
    const shrunk = signal?.aborted ? undefined : await unlessAborted(crew.reproduce(run, true, signal), signal);
    const { result, reproducer } = shrunk ?? (await crew.reproduce(run, false));
    const { verdict, findings, sources } = result;
    return { verdict, findings, sources, runs: position + 1, reproducer, interrupted: shrunk ? undefined : true };
  }
}

export function runCampaign(crew: Crew, options: CampaignOptions = {}): Promise<FuzzResult> {
  return new Campaign(crew, options).run();
}

export async function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  }
}
