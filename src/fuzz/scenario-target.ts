import type fc from 'fast-check';
import type { Prepared } from '../runner/prepare.ts';
import { Runner } from '../runner/runner.ts';
import { inputsIn, isRange } from '../scenario/format/ranges.ts';
import { planOf, schedulerFor } from './aim.ts';
import { Baseline } from './baseline.ts';
import { failureOf } from './failure.ts';
import type { Draw, InputSource } from './inputs.ts';
import { ConflictObserver } from './search/conflicts.ts';
import { type Corpus, discoveryOf, EMPTY_CORPUS, type Plan } from './search/corpus.ts';
import type { SearchScheduler } from './search/scheduler.ts';
import type { FailedRun, Failure, RunReport, SearchTarget } from './search-target.ts';
import { minimize } from './shrink/minimize.ts';
import type { Built } from './shrink/program.ts';
import { record, runOptions, type SearchSettings } from './trials.ts';

/** A scenario with ranges gets new values this often. */
const RUNS_PER_INPUT = 4;

/** The scenario with one value for each of its ranges. */
interface Variant extends Built {
  readonly number: number;
  readonly baseline: Baseline;
  readonly value?: fc.Value<Draw>;
}

/** How one run is made. With no scheduler, it is the baseline. */
interface Setup {
  readonly variant: Variant;
  readonly scheduler?: SearchScheduler;
  readonly plan?: Plan;
}

/** Searches the schedules and the inputs of one scenario. */
export class ScenarioSearch implements SearchTarget {
  private readonly settings: SearchSettings;
  private readonly hasRanges: boolean;
  private readonly keepGoing: boolean;
  private inputs?: InputSource;
  private latest?: Variant;

  constructor(
    private readonly prepared: Prepared,
    settings: SearchSettings & { readonly keepGoing?: boolean } = {},
  ) {
    this.keepGoing = settings.keepGoing ?? false;
    this.settings = { ...settings, isSequential: settings.isSequential || prepared.device.memory === 'sequential' };
    this.hasRanges = Object.values(inputsIn(prepared.scenario.written)).some(isRange);
  }

  async attempt(run: number, corpus = EMPTY_CORPUS): Promise<RunReport> {
    const { variant, scheduler, plan } = await this.setUp(run, corpus);
    const { prepared, baseline } = variant;
    if (!scheduler) return baseline.result;
    const runner = new Runner(prepared, { ...runOptions(this.settings), scheduler });
    try {
      const conflicts = plan && new ConflictObserver(() => scheduler.decisions);
      if (conflicts) runner.observe(conflicts);
      const result = baseline.compare(runner, runner.simulate());
      return conflicts ? { ...result, discovery: discoveryOf(plan, conflicts, corpus) } : result;
    } finally {
      runner.dispose();
    }
  }

  async reproduce({ run, corpus, signature }: FailedRun, shrinks: boolean): Promise<Failure> {
    const { settings, inputs = await this.inputSource() } = this;
    const { variant, scheduler } = await this.setUp(run, corpus);
    const { value, prepared, files, baseline } = variant;
    const { schedule, result } = scheduler ? record(prepared, scheduler, settings) : baseline;
    let best = { prepared, files, schedule, result };
    if (shrinks && inputs && value) {
      const { shrinkProgram } = await import('./shrink/program.ts');
      best = await shrinkProgram({ ...best, value }, inputs, settings, signature);
    }
    return failureOf(best, shrinks ? minimize(best.prepared, best, settings, signature) : best, signature);
  }

  private async setUp(run: number, corpus: Corpus): Promise<Setup> {
    const { settings } = this;
    const isFirst = this.hasRanges ? run % RUNS_PER_INPUT === 0 : run === 0;
    const plan = isFirst ? undefined : planOf(settings, run, corpus);
    const variant = await this.variantOf(plan?.run ?? run);
    const { baseline } = variant;
    // Every shard makes the baseline, and none should pass over its failure.
    if (isFirst || (baseline.result.verdict !== 'ok' && !this.keepGoing)) return { variant };
    return { variant, ...schedulerFor(settings, run, baseline, corpus, plan) };
  }

  private async variantOf(run: number): Promise<Variant> {
    const number = this.hasRanges ? Math.floor(run / RUNS_PER_INPUT) : 0;
    if (this.latest?.number === number) return this.latest;
    const inputs = await this.inputSource();
    const value = inputs?.draw(this.settings.seed ?? 0, number);
    const built = inputs && value ? await inputs.build(value.value) : { prepared: this.prepared, files: {} };
    const variant = { ...built, number, value, baseline: new Baseline(built.prepared, this.settings) };
    this.latest = variant;
    return variant;
  }

  /** fast-check is loaded only for a scenario that needs it. */
  private async inputSource(): Promise<InputSource | undefined> {
    if (this.hasRanges) this.inputs ??= new (await import('./inputs.ts')).InputSource(this.prepared);
    return this.inputs;
  }
}
