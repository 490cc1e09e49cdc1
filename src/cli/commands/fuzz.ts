import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { removeTemporaryFolders } from '../../frontend/compiler.ts';
import { type CampaignOptions, DEFAULT_RUNS, MAX_SECONDS, type Progress } from '../../fuzz/campaign.ts';
import { Pool } from '../../fuzz/node/pool.ts';
import type { Limits } from '../../fuzz/node/tasks.ts';
import type { FuzzResult } from '../../fuzz/result.ts';
import { checkBug, SUITES, type SuiteName } from '../../fuzz/suites/index.ts';
import { InputError } from '../../isa/source.ts';
import { type FuzzReport, formatFuzz, formatFuzzJson } from '../../report/fuzz.ts';
import { withSeparators } from '../../report/text.ts';
import { findScenarios } from '../../scenario/discover.ts';
import { doubtfulSettings, ignoredSettings, noEffect } from '../../scenario/ignored.ts';
import { loadScenario, prepareFile } from '../../scenario/load.ts';
import { NEEDS_STDIN } from '../../scenario/program-scenario.ts';
import { deviceOf } from '../../scenario/scenario.ts';
import { EXIT, examples } from '../command.ts';
import { readInput } from '../input.ts';
import { operandsOf } from '../operands.ts';
import {
  allowDirOption,
  blocksOption,
  checksOption,
  deviceOption,
  flagsOption,
  handlersOption,
  maxStepsOption,
  oneOf,
  threadsOption,
  wholeNumber,
} from '../options.ts';
import { printError, showProgress, styleFor } from '../output.ts';
import { DEFAULT_OUT, type SaveOptions, type Subject, saveReproducer } from '../reproducer.ts';

interface Options extends SaveOptions, Limits, Pick<CampaignOptions, 'shard'> {
  readonly suite?: SuiteName;
  readonly jobs?: number;
  readonly exhaustive?: boolean;
  readonly json?: boolean;
}

/** Each job compiles the program for itself, so more than this seldom pay in a short search. */
const MOST_DEFAULT_JOBS = 8;
const BAR_WIDTH = 24;

export function define(command: Command): void {
  command
    .description('search for a schedule that fails, and write a small scenario that replays it')
    .argument('[scenario...]', 'scenario files or folders of them; or a program with a main, and its arguments')
    .addOption(
      new Option('--suite <name>', `search generated programs instead: ${Object.keys(SUITES).join(', ')}`)
        .argParser(oneOf(Object.keys(SUITES)))
        .conflicts(['exhaustive', 'handlers', 'allowDir', 'flags', 'blocks', 'threads']),
    )
    .option('--bug <name>', "link a known bug into the suite's runtime")
    .addOption(deviceOption())
    .option('--program <file>', "use this source in place of the scenario's own, or of the suite's runtime")
    .addOption(handlersOption())
    .addOption(allowDirOption())
    .addOption(flagsOption())
    .addOption(blocksOption())
    .addOption(threadsOption())
    .option('--runs <n>', `stop after this many runs (default: ${DEFAULT_RUNS}, or none with --time)`, wholeNumber(1))
    .option('--time <seconds>', 'stop after this long', seconds)
    .option('--seed <n>', 'picks the runs (default: 0)', wholeNumber(0, 2 ** 32 - 1))
    .option(
      '--jobs <n>',
      `worker threads (default: one for each core, up to ${MOST_DEFAULT_JOBS})`,
      wholeNumber(1, 256),
    )
    .option('--shard <i/n>', 'make only every nth run, from the ith', shard)
    .addOption(new Option('--exhaustive', 'try every schedule of a small scenario').conflicts('shard'))
    .option(
      '--max-states <n>',
      'end an exhaustive search as inconclusive at this many states',
      wholeNumber(1, 2 ** 24 - 2 ** 20),
    )
    .addOption(checksOption())
    .addOption(maxStepsOption())
    .option('--out <dir>', `where reproducers go (default: ${DEFAULT_OUT})`)
    .option('--json', 'print one JSON object for each search, one to a line');
  examples(
    command,
    'fuzz lock.yaml',
    'fuzz tests/ --time 60 --shard 2/4',
    'fuzz handshake.yaml --exhaustive',
    'fuzz --suite rpc --bug stale-outbox',
    'fuzz --suite rpc --program client.c --time 30',
  );
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected a number of seconds above 0, up to ${MAX_SECONDS}.`);
}

function shard(text: string): Options['shard'] {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (count > 0 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N, as in 2/4, with I no larger than N.');
}

export async function execute(command: Command, line: readonly string[]): Promise<number> {
  const { paths, ...operands } = operandsOf(command, line);
  const options = { ...command.opts<Options>(), ...operands };
  const subjects = subjectsOf(paths, options);
  const pool = new Pool(options.jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS));
  const interrupt = new AbortController();
  // A second Ctrl-C ends the process at once.
  process.once('SIGINT', () => interrupt.abort());
  let status: number = EXIT.ok;
  try {
    for (const [index, subject] of subjects.entries()) {
      if (interrupt.signal.aborted) break;
      if (index > 0 && !options.json) process.stdout.write('\n');
      status = Math.max(status, await searchAndReport(pool, subject, options, interrupt.signal));
    }
  } finally {
    await pool.close();
    if (interrupt.signal.aborted) removeTemporaryFolders();
  }
  return interrupt.signal.aborted && status === EXIT.ok ? EXIT.interrupted : status;
}

function subjectsOf(paths: readonly string[], { suite, bug, maxStates, exhaustive }: Options): Subject[] {
  if (maxStates !== undefined && !exhaustive) throw new InputError('--max-states needs --exhaustive');
  if (suite === undefined) {
    if (bug !== undefined)
      throw new InputError('--bug needs --suite', undefined, 'A scenario lists its own under `bugs`.');
    if (paths.length === 0) throw new InputError('name a scenario, or a suite with --suite');
    return paths.flatMap(findScenarios).map((file) => ({ file }));
  }
  if (paths.length > 0) throw new InputError('name either scenarios or a suite, not both');
  checkBug(suite, bug);
  return [{ suite }];
}

/** Bad input in one scenario does not stop the others. */
async function searchAndReport(pool: Pool, subject: Subject, options: Options, signal: AbortSignal): Promise<number> {
  try {
    const { seed = 0, exhaustive, json, suite, bug } = options;
    const scenario = 'file' in subject ? subject.file : undefined;
    const device = scenario === undefined ? undefined : deviceOf(loadScenario(scenario, options), options.device);
    const { reproducer, ...result } = await searchWithInput(pool, subject, options, signal).finally(() =>
      showProgress(''),
    );
    const report: FuzzReport = {
      ...result,
      ...(reproducer && (await saveReproducer(reproducer, result.verdict, subject, options))),
      ...{ scenario, suite, bug, seed },
      ignored: scenario === undefined || signal.aborted ? [] : await ignoredIn(scenario, options),
      device: device?.name ?? options.device,
      progress: exhaustive ? device?.progress : undefined,
    };
    process.stdout.write(json ? formatFuzzJson(report) : formatFuzz(report, styleFor(process.stdout)));
    return result.verdict === 'ok' ? EXIT.ok : EXIT.failed;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error);
    return EXIT.badInput;
  }
}

/** Only the workers have compiled the program, so it is compiled here too if there is anything to ask of it. */
async function ignoredIn(file: string, options: Options): Promise<string[]> {
  const hasDoubts = doubtfulSettings(loadScenario(file, options)).length > 0;
  return [
    ...(hasDoubts ? ignoredSettings(await prepareFile(file, options)) : []),
    ...(options.exhaustive && (options.jobs ?? 1) > 1 ? [noEffect('--jobs', '--exhaustive uses one thread')] : []),
  ];
}

/** The real input may never end, so it is read only once the program has asked for it. The search then starts again. */
async function searchWithInput(
  pool: Pool,
  subject: Subject,
  options: Options,
  signal: AbortSignal,
): Promise<FuzzResult> {
  try {
    return await search(pool, subject, options, signal);
  } catch (error) {
    if (!(error instanceof InputError) || error.message !== NEEDS_STDIN) throw error;
  }
  return search(pool, subject, { ...options, stdin: await readInput(signal) }, signal);
}

function search(pool: Pool, subject: Subject, options: Options, signal: AbortSignal): Promise<FuzzResult> {
  const { device, program, handlers, bug, seed, checks, maxSteps, runs, time, shard, maxStates, exhaustive } = options;
  const { sources, args, flags, allowDir, stdin, blocks, threads } = options;
  const loading = { device, program, handlers, sources, args, flags, allowDir, stdin, blocks, threads };
  const settings = { ...loading, bug, seed, checks, maxSteps };
  if (exhaustive && 'file' in subject) {
    const onStates = (states: number): void => showProgress(`exploring: ${withSeparators(states)} states`);
    return pool.explore(subject.file, { ...settings, runs, time, maxStates }, { signal, onStates });
  }
  return pool.fuzz({ ...subject, ...settings }, { runs, time, shard, signal, onProgress: showBar });
}

function showBar({ runs, seconds, share, isShrinking }: Progress): void {
  const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  const pace = `[${bar}] ${withSeparators(runs)} runs, ${withSeparators(runs / seconds)} a second`;
  showProgress(isShrinking ? 'found a failure; shrinking it' : pace);
}
