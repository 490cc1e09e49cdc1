import fc from 'fast-check';
import type { Toolchain } from '../../runner/prepare.ts';
import { simulate } from '../../runner/runner.ts';
import { planOf, schedulerFor } from '../aim.ts';
import { Baseline } from '../baseline.ts';
import { failureOf } from '../failure.ts';
import { Random, STREAM } from '../random.ts';
import { EMPTY_CORPUS } from '../search/corpus.ts';
import type { SearchScheduler } from '../search/scheduler.ts';
import type { FailedRun, Failure, RunReport, SearchTarget } from '../search-target.ts';
import { minimize } from '../shrink/minimize.ts';
import { type Built, type FailingProgram, shrinkProgram } from '../shrink/program.ts';
import { record, runOptions, type SearchSettings, searcher } from '../trials.ts';
import { ProgramCache, type SuiteOptions } from './program-cache.ts';
import type { Suite } from './suite.ts';

/** Aiming takes one more run of a program, to learn its conflicts. So it is done for one in so many. */
const AIMED_PROGRAMS = 2;

interface Drawn<Program> extends Built {
  readonly number: number;
  readonly value: fc.Value<Program>;
  baseline?: Baseline;
}

/** The opening's programs count down from -1, so that none comes again later. */
function programNumber({ runsPerProgram, opening }: Pick<Suite, 'runsPerProgram' | 'opening'>, run: number): number {
  if (opening && run < opening.runs) return -1 - Math.floor(run / opening.runsPerProgram);
  return Math.floor(run / runsPerProgram);
}

/** Searches generated programs, each under a few schedules. */
export class SuiteSearch<Program> implements SearchTarget {
  private opened?: Promise<ProgramCache<Program>>;
  private latest?: Drawn<Program>;

  constructor(
    private readonly suite: Suite<Program>,
    private readonly toolchain: Toolchain,
    private readonly settings: SearchSettings & SuiteOptions = {},
  ) {}

  /** Warnings about a program that nobody wrote are of no use. */
  async attempt(run: number): Promise<RunReport> {
    const drawn = await this.programOf(run);
    const result = simulate(drawn.prepared, { ...runOptions(this.settings), scheduler: this.schedulerOf(run, drawn) });
    return { ...result, findings: result.findings.filter(({ severity }) => severity === 'error') };
  }

  async reproduce({ run, signature }: FailedRun, shrinks: boolean): Promise<Failure> {
    const { settings } = this;
    const drawn = await this.programOf(run);
    const { prepared, files, value } = drawn;
    const failure = record(prepared, this.schedulerOf(run, drawn), settings);
    const found: FailingProgram<Program> = { prepared, files, value, ...failure };
    const best = shrinks ? await shrinkProgram(found, await this.programs, settings, signature) : found;
    return failureOf(best, shrinks ? minimize(best.prepared, best, settings, signature) : best, signature);
  }

  private get programs(): Promise<ProgramCache<Program>> {
    this.opened ??= ProgramCache.open(this.suite, this.toolchain, this.settings);
    return this.opened;
  }

  /** Programs come and go, so no schedules are kept. A run aims at where its program's threads conflict by default. */
  private schedulerOf(run: number, drawn: Drawn<Program>): SearchScheduler {
    const { settings } = this;
    const plan = drawn.number % AIMED_PROGRAMS === 0 && planOf(settings, run, EMPTY_CORPUS);
    if (!plan) return searcher(settings, run);
    drawn.baseline ??= new Baseline(drawn.prepared, { ...settings, checks: 'basic' });
    return schedulerFor(settings, run, drawn.baseline, EMPTY_CORPUS, plan).scheduler;
  }

  private async programOf(run: number): Promise<Drawn<Program>> {
    const cache = await this.programs;
    const number = programNumber(cache.suite, run);
    if (this.latest?.number !== number) {
      const { generator } = new Random(this.settings.seed ?? 0, number, STREAM.program);
      const value = cache.programs.generate(new fc.Random(generator), undefined);
      this.latest = { ...(await cache.build(value.value)), number, value };
    }
    return this.latest;
  }
}
