import type { CampaignOptions, Progress } from '../fuzz/campaign.ts';
import type { Pool } from '../fuzz/node/pool.ts';
import type { Limits } from '../fuzz/node/tasks.ts';
import { type FuzzResult, inconclusive } from '../fuzz/result.ts';
import type { SuiteName } from '../fuzz/suites/index.ts';
import { type FuzzReport, formatFuzz, formatFuzzJson } from '../report/fuzz.ts';
import type { SarifCase } from '../report/sarif.ts';
import { deviceOf } from '../runner/device.ts';
import { doubtfulSettings, ignoredSettings, noEffect } from '../runner/judge/ignored.ts';
import { openScenario } from '../runner/load/load.ts';
import { diskToolchain } from '../runner/load/toolchain.ts';
import { prepare } from '../runner/prepare.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { InputError } from '../support/errors.ts';
import { withSeparators } from '../support/text.ts';
import { sarifCasesOf, withSavedReproducers } from './fuzz/failures.ts';
import { readInput } from './input.ts';
import { describeError, printError, showProgress, styleFor } from './output.ts';
import type { SaveOptions, Subject } from './reproducer.ts';

export interface SearchOptions extends SaveOptions, Limits, Pick<CampaignOptions, 'shard'> {
  readonly suite?: SuiteName;
  readonly jobs?: number;
  readonly exhaustive?: boolean;
  readonly json?: boolean;
  readonly sarif?: string;
  readonly writeSuppressions?: string;
}

const BAR_WIDTH = 24;

/** Bad input in one scenario does not stop the `remaining` others. */
export async function searchAndReport(
  pool: Pool,
  subject: Subject,
  options: SearchOptions,
  signal: AbortSignal,
  remaining: number,
): Promise<SarifCase[]> {
  const name = 'file' in subject ? subject.file : (options.program ?? subject.suite);
  const { seed = 0, exhaustive, json, suite, bug, program, openmpRuntime, shard } = options;
  const scenario = 'file' in subject ? subject.file : undefined;
  const ofShard = shard && { shard, remaining, options: distinguishing(options) };
  const identity = { scenario, suite, bug, program, openmpRuntime, seed, ...ofShard };
  try {
    const opened = scenario === undefined ? undefined : await openScenario(scenario, options);
    const device = opened && deviceOf(opened, options.device);
    const result = await searchWithInput(pool, subject, options, signal).finally(() => showProgress(''));
    const report: FuzzReport = {
      ...(await withSavedReproducers(result, subject, options)),
      ...identity,
      ignored: opened && !signal.aborted ? await ignoredIn(opened, options) : [],
      device: device?.name ?? options.device,
      progress: exhaustive ? device?.progress : undefined,
    };
    process.stdout.write(json ? formatFuzzJson(report) : formatFuzz(report, styleFor(process.stdout)));
    return sarifCasesOf(report, name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error);
    // Without a line, `merge` would know nothing of a scenario that no shard could search.
    if (json && shard) {
      const refusal = inconclusive(`Bad input: ${error.message}`);
      process.stdout.write(formatFuzzJson({ ...refusal, ...identity, device: options.device, runs: 0, ignored: [] }));
    }
    return [{ scenario: name, error: describeError(error) }];
  }
}

/** The options that change what is run or checked, so that `merge` must not join shards which differ in them. */
function distinguishing(options: SearchOptions): string | undefined {
  const { checks, flags, target, devices, blocks, threads, moduleLoading, sources = [], args = [] } = options;
  const { suppressions, handlers, allowDir, maxSteps } = options;
  const given = {
    ...{ checks: checks === 'all' ? undefined : checks, flags: flags?.join(' ') || undefined },
    ...{ target, devices, blocks, threads, 'module-loading': moduleLoading },
    ...{ suppressions, handlers, 'allow-dir': allowDir, 'max-steps': maxSteps },
  };
  const named = Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${value}`));
  return [...sources, ...args, ...named].join(' ') || undefined;
}

/** Only the workers have compiled the program, so it is compiled here too if there is anything to ask of it. */
async function ignoredIn(scenario: Scenario, options: SearchOptions): Promise<string[]> {
  const hasDoubts = doubtfulSettings(scenario).length > 0;
  return [
    ...(hasDoubts ? ignoredSettings(await prepare(scenario, deviceOf(scenario, options.device), diskToolchain())) : []),
    ...(options.exhaustive && (options.jobs ?? 1) > 1 ? [noEffect('--jobs', '--exhaustive uses one thread')] : []),
  ];
}

/** The real input may never end, so it is read only once the program has asked for it. The search then starts again. */
async function searchWithInput(
  pool: Pool,
  subject: Subject,
  options: SearchOptions,
  signal: AbortSignal,
): Promise<FuzzResult> {
  try {
    return await search(pool, subject, options, signal);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== 'needs-stdin') throw error;
  }
  return search(pool, subject, { ...options, stdin: await readInput(signal) }, signal);
}

function search(pool: Pool, subject: Subject, options: SearchOptions, signal: AbortSignal): Promise<FuzzResult> {
  const {
    runs,
    time,
    shard,
    maxStates,
    exhaustive,
    jobs: _jobs,
    json: _json,
    out: _out,
    suite: _suite,
    ...settings
  } = options;
  if (exhaustive && 'file' in subject) {
    const onStates = (states: number): void => showProgress(`exploring: ${withSeparators(states)} states`);
    return pool.explore(subject.file, { ...settings, runs, time, maxStates }, { signal, onStates });
  }
  return pool.fuzz(
    { ...subject, ...settings },
    { runs, time, shard, signal, keepGoing: options.keepGoing, onProgress: showBar },
  );
}

function showBar({ runs, seconds, share, isShrinking }: Progress): void {
  const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  const pace = `[${bar}] ${withSeparators(runs)} runs, ${withSeparators(runs / seconds)} a second`;
  showProgress(isShrinking ? 'found a failure; shrinking it' : pace);
}
