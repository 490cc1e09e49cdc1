import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { dirname, join, parse } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { removeTemporaryFolders } from '../../frontend/compiler.ts';
import { type CampaignOptions, DEFAULT_RUNS, MAX_SECONDS, type Progress } from '../../fuzz/campaign.ts';
import { bundle } from '../../fuzz/node/bundle.ts';
import { Pool } from '../../fuzz/node/pool.ts';
import type { Limits, Settings } from '../../fuzz/node/tasks.ts';
import type { Reproducer } from '../../fuzz/reproducer.ts';
import type { FuzzResult } from '../../fuzz/result.ts';
import { checkBug, SUITES, type SuiteName } from '../../fuzz/suites/index.ts';
import { InputError } from '../../isa/source.ts';
import { type FuzzReport, formatFuzz, formatFuzzJson } from '../../report/fuzz.ts';
import { withSeparators } from '../../report/text.ts';
import { findScenarios, loadScenario } from '../../scenario/load.ts';
import type { Verdict } from '../../scenario/result.ts';
import { deviceOf } from '../../scenario/scenario.ts';
import { isProgramFile } from '../../scenario/toolchain.ts';
import {
  allowDirOption,
  deviceOption,
  EXIT,
  examples,
  flagsOption,
  oneOf,
  programOperands,
  wholeNumber,
} from '../command.ts';
import { printError, showProgress, styleFor, writeWhole } from '../output.ts';

interface Options extends Settings, Limits, Pick<CampaignOptions, 'shard'> {
  readonly suite?: SuiteName;
  readonly jobs?: number;
  readonly exhaustive?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

type Subject = { readonly file: string } | { readonly suite: SuiteName };

/** Each job compiles the program for itself, so more than this seldom pay in a short search. */
const MOST_DEFAULT_JOBS = 8;
const DEFAULT_OUT = 'reproducers';
const BAR_WIDTH = 24;

export function define(command: Command): void {
  command
    .description('search for a schedule that fails, and write a small scenario that replays it')
    .argument('[scenario...]', 'scenario files or folders of them; or a program with a main, and its arguments')
    .addOption(
      new Option('--suite <name>', `search generated programs instead: ${Object.keys(SUITES).join(', ')}`)
        .argParser(oneOf(Object.keys(SUITES)))
        .conflicts(['exhaustive', 'handlers']),
    )
    .option('--bug <name>', "link a known bug into the suite's runtime")
    .addOption(deviceOption())
    .option('--program <file>', "use this source in place of the scenario's own, or of the suite's runtime")
    .option('--handlers <module>', 'add the RPC handlers that this JavaScript module exports')
    .addOption(allowDirOption())
    .addOption(flagsOption())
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
    .option('--checks <level>', 'all (default), or basic, as for run', oneOf(['all', 'basic']))
    .option('--max-steps <n>', 'end a run as inconclusive after this many steps', wholeNumber(1))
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
  const isProgram = command.args.length > 0 && isProgramFile(command.args[0]);
  const options = {
    ...command.opts<Options>(),
    ...(isProgram && { ...programOperands(command, line), hasInput: false }),
  };
  const subjects = subjectsOf(isProgram ? command.args.slice(0, 1) : command.args, options);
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
    const { reproducer, ...result } = await search(pool, subject, options, signal).finally(() => showProgress(''));
    const report: FuzzReport = {
      ...result,
      ...(reproducer && save(reproducer, result.verdict, subject, options)),
      ...{ scenario, suite, bug, seed },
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

function search(pool: Pool, subject: Subject, options: Options, signal: AbortSignal): Promise<FuzzResult> {
  const { device, program, handlers, bug, seed, checks, maxSteps, runs, time, shard, maxStates, exhaustive } = options;
  const { sources, args, flags, allowDir, hasInput } = options;
  const loading = { device, program, handlers, sources, args, flags, allowDir, hasInput };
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

/** The folder's name ends in a hash of what it holds, so that searches which share `--out` keep each other's. */
function save(
  reproducer: Reproducer,
  verdict: Verdict,
  subject: Subject,
  options: Options,
): Pick<FuzzReport, 'reproducer' | 'replay'> {
  const { out = DEFAULT_OUT, checks, maxSteps, bug } = options;
  // A generated scenario already names the user's program, from the current folder.
  const origin = 'file' in subject ? { ...options, folder: dirname(subject.file) } : { folder: '.' };
  const stem = 'file' in subject ? parse(subject.file).name : (bug ?? subject.suite);
  const { scenario, files, handlers } = bundle(reproducer, origin);
  const hash = [...files.values()].reduce(
    (sum, contents) => sum.update(contents),
    createHash('sha256').update(scenario),
  );
  const folder = join(out, `${stem}-${verdict}-${hash.digest('hex').slice(0, 6)}`);
  for (const [name, contents] of files) writeWhole(join(folder, name), contents);
  const path = join(folder, 'reproducer.yaml');
  writeWhole(path, scenario);
  const flags = {
    '--checks': checks,
    '--max-steps': maxSteps,
    '--allow-dir': options.allowDir,
    '--handlers': handlers && join(folder, handlers),
  };
  const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  return { reproducer: path, replay: ['run', path, ...given] };
}
