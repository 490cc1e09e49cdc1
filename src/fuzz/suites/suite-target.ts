import fc from 'fast-check';
import type { Toolchain } from '../../runner/prepare.ts';
import { simulate } from '../../runner/runner.ts';
import { failureOf } from '../failure.ts';
import { Random, STREAM } from '../random.ts';
import type { FailedRun, Failure, RunReport, SearchTarget } from '../search-target.ts';
import { minimize } from '../shrink/minimize.ts';
import { type Built, type FailingProgram, shrinkProgram } from '../shrink/program.ts';
import { record, runOptions, type SearchSettings, searcher } from '../trials.ts';
import { ProgramCache, type SuiteOptions } from './program-cache.ts';
import type { Suite } from './suite.ts';

/** The opening's programs count down from -1, so that none comes again later. */
function programNumber({ runsPerProgram, opening }: Pick<Suite, 'runsPerProgram' | 'opening'>, run: number): number {
  if (opening && run < opening.runs) return -1 - Math.floor(run / opening.runsPerProgram);
  return Math.floor(run / runsPerProgram);
}

/** Searches generated programs, each under a few schedules. */
export class SuiteSearch<Program> implements SearchTarget {
  private readonly programs: ProgramCache<Program>;
  private latest?: Built & { readonly number: number; readonly value: fc.Value<Program> };

  constructor(
    private readonly suite: Suite<Program>,
    toolchain: Toolchain,
    private readonly settings: SearchSettings & SuiteOptions = {},
  ) {
    this.programs = new ProgramCache(suite, toolchain, settings);
  }

  /** Warnings about a program that nobody wrote are of no use. */
  async attempt(run: number): Promise<RunReport> {
    const { prepared } = await this.programOf(run);
    const result = simulate(prepared, { ...runOptions(this.settings), scheduler: searcher(this.settings, run) });
    return { ...result, findings: result.findings.filter(({ severity }) => severity === 'error') };
  }

  async reproduce({ run, signature }: FailedRun, shrinks: boolean): Promise<Failure> {
    const { settings } = this;
    const built = await this.programOf(run);
    const found: FailingProgram<Program> = { ...built, ...record(built.prepared, searcher(settings, run), settings) };
    const best = shrinks ? await shrinkProgram(found, this.programs, settings, signature) : found;
    return failureOf(best, shrinks ? minimize(best.prepared, best, settings, signature) : best, signature);
  }

  private async programOf(run: number): Promise<Built & { value: fc.Value<Program> }> {
    const number = programNumber(this.suite, run);
    if (this.latest?.number !== number) {
      const { generator } = new Random(this.settings.seed ?? 0, number, STREAM.program);
      const value = this.programs.programs.generate(new fc.Random(generator), undefined);
      this.latest = { ...(await this.programs.build(value.value)), number, value };
    }
    return this.latest;
  }
}
