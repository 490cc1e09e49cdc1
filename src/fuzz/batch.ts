import type { Corpus, Discovery } from './search/corpus.ts';
import type { SearchTarget } from './search-target.ts';
import { causesIn, signatureOf } from './signature.ts';
import { type Summary, Tally } from './tally.ts';

/** The runs `first`, `first + stride` and so on. */
export interface Batch {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
  readonly corpus: Corpus;
  /** If not, it ends with its first failure. */
  readonly keepGoing: boolean;
}

export interface BatchReport {
  /** How many of its runs were made. */
  readonly made: number;
  /** The first run, counted within the batch, to have an error of each signature. */
  readonly failures: ReadonlyMap<string, number>;
  readonly discoveries: readonly Discovery[];
  readonly summary: Summary;
  readonly milliseconds: number;
}

export async function runBatch(target: SearchTarget, batch: Batch): Promise<BatchReport> {
  const { first, stride, count, corpus, keepGoing } = batch;
  const start = performance.now();
  const tally = new Tally();
  const failures = new Map<string, number>();
  const discoveries: Discovery[] = [];
  let made = 0;
  for (; made < count && (keepGoing || failures.size === 0); made++) {
    const report = await target.attempt(first + made * stride, corpus);
    tally.add(report);
    if (report.discovery) discoveries.push(report.discovery);
    for (const signature of causesIn(report.findings).map(signatureOf)) {
      if (!failures.has(signature)) failures.set(signature, made);
    }
  }
  return { made, failures, discoveries, summary: tally.summary, milliseconds: performance.now() - start };
}
