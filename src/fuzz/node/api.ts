// The module `lanewise/fuzz`.
import { type PrepareOptions, prepareFile } from '../../runner/load/load.ts';
import { diskToolchain } from '../../runner/load/toolchain.ts';
import type { Prepared } from '../../runner/prepare.ts';
import type { Result } from '../../runner/result.ts';
import { Runner } from '../../runner/runner.ts';
import { Baseline } from '../baseline.ts';
import { onThisThread, runCampaign } from '../campaign.ts';
import { type ExploreOptions, explore, type FuzzOptions, type FuzzResult, fuzz } from '../index.ts';
import { DrawnSchedule } from '../schedule-arbitrary.ts';
import { checkBug, SUITES, type SuiteName } from '../suites/index.ts';
import { ProgramCache, type SuiteOptions } from '../suites/program-cache.ts';
import type { Suite } from '../suites/suite.ts';
import { SuiteSearch } from '../suites/suite-target.ts';
import { runOptions, type SearchSettings } from '../trials.ts';

export { formatScenario, type Reproducer } from '../reproducer.ts';
export { DrawnSchedule, schedules } from '../schedule-arbitrary.ts';
export { type OpenMpProgram, openMpPrograms } from '../suites/openmp/index.ts';
export { type RpcProgram, rpcPrograms } from '../suites/rpc/program.ts';
export type { ExploreOptions, FuzzOptions, FuzzResult, SuiteName, SuiteOptions };

/** A run's result, with the final bytes of each buffer. */
export interface Outcome extends Result {
  readonly buffers: Readonly<Record<string, ArrayBuffer>>;
}

type ProgramOf<Name extends SuiteName> =
  Awaited<ReturnType<(typeof SUITES)[Name]>> extends Suite<infer Program> ? Program : never;

function runUnder(
  prepared: Prepared,
  schedule: DrawnSchedule | number,
  settings: SearchSettings,
  baseline?: Baseline,
): Outcome {
  const drawn = typeof schedule === 'number' ? new DrawnSchedule(schedule) : schedule;
  const run = new Runner(prepared, { ...runOptions(settings), scheduler: drawn.scheduler(settings, baseline) });
  try {
    const result = run.simulate();
    const buffers = [...prepared.buffers].map(([name, buffer]) => [name, run.bytes(buffer).slice().buffer]);
    return { ...result, buffers: Object.fromEntries(buffers) };
  } finally {
    run.dispose();
  }
}

/** Compiles a scenario once, for a property to run under many `schedules`. */
export async function scenarioRunner(
  file: string,
  options: PrepareOptions & SearchSettings = {},
): Promise<(schedule: DrawnSchedule | number) => Outcome> {
  const prepared = await prepareFile(file, options);
  const baseline = new Baseline(prepared, options);
  return (schedule) => runUnder(prepared, schedule, options, baseline);
}

/** The same for a suite's programs, from its arbitrary or written by hand. The verdict includes the suite's oracle. */
export async function suiteRunner<Name extends SuiteName>(
  name: Name,
  options: SuiteOptions & SearchSettings = {},
): Promise<(program: ProgramOf<Name>, schedule: DrawnSchedule | number) => Promise<Outcome>> {
  checkBug(name, options.bug);
  const programs = await ProgramCache.open<unknown>(await SUITES[name](), diskToolchain(), options);
  return async (program, schedule) => {
    const { prepared } = (await programs.spellOut(program)) ?? (await programs.build(program));
    return runUnder(prepared, schedule, options);
  };
}

// What `lanewise fuzz` does, on this thread, and without writing the reproducer.

export async function fuzzScenario(file: string, options: PrepareOptions & FuzzOptions = {}): Promise<FuzzResult> {
  return fuzz(await prepareFile(file, options), options);
}

export async function exploreScenario(
  file: string,
  options: PrepareOptions & ExploreOptions = {},
): Promise<FuzzResult> {
  return explore(await prepareFile(file, options), options);
}

export async function fuzzSuite(name: SuiteName, options: SuiteOptions & FuzzOptions = {}): Promise<FuzzResult> {
  checkBug(name, options.bug);
  return runCampaign(onThisThread(new SuiteSearch<unknown>(await SUITES[name](), diskToolchain(), options)), options);
}
