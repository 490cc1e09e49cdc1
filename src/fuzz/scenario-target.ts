import type { Prepared } from '../runner/prepare.ts';
import type { Result } from '../runner/result.ts';
import { Runner } from '../runner/runner.ts';
import { Baseline } from './baseline.ts';
import { reproducerOf } from './reproducer.ts';
import type { Failure, SearchTarget } from './search-target.ts';
import { minimize, record, runOptions, type SearchSettings, searcher } from './trials.ts';

/** Searches the schedules of one scenario. Run 0 is the baseline. */
export class ScenarioHunt implements SearchTarget {
  private readonly baseline: Baseline;

  constructor(
    private readonly prepared: Prepared,
    private readonly settings: SearchSettings = {},
  ) {
    this.baseline = new Baseline(prepared, settings);
  }

  async attempt(number: number): Promise<Result> {
    const { prepared, settings, baseline } = this;
    if (this.isBaseline(number)) return baseline.result;
    const run = new Runner(prepared, {
      ...runOptions(settings),
      scheduler: searcher(settings, number, baseline.extent),
    });
    try {
      return baseline.compare(run, run.simulate());
    } finally {
      run.dispose();
    }
  }

  async reproduce(number: number, shrinks: boolean): Promise<Failure> {
    const { prepared, settings, baseline } = this;
    const found = this.isBaseline(number)
      ? baseline
      : record(prepared, searcher(settings, number, baseline.extent), settings);
    const { schedule, result } = shrinks ? minimize(prepared, found, settings) : found;
    return { result, reproducer: reproducerOf(prepared, schedule) };
  }

  /** Every shard makes the first run, and none should pass over its failure. */
  private isBaseline(number: number): boolean {
    return number === 0 || this.baseline.result.verdict !== 'ok';
  }
}
