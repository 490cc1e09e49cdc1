import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_RUNS } from '../../fuzz/campaign.ts';
import { Pool } from '../../fuzz/node/pool.ts';
import { causesIn } from '../../fuzz/signature.ts';
import { checkBug, SUITES } from '../../fuzz/suites/index.ts';
import { formatSarif, type SarifCase } from '../../report/sarif.ts';
import { findScenarios } from '../../runner/load/discover.ts';
import { inputsOf } from '../../runner/load/inputs.ts';
import { InputError } from '../../support/errors.ts';
import { EXIT, examples, manifest, statusOf } from '../command.ts';
import { Interrupts } from '../interrupts.ts';
import { operandsOf } from '../operands.ts';
import { addRunningOptions, deviceOption, oneOf, seconds, wholeNumber } from '../options.ts';
import { checkOutputFolder, checkOutputs } from '../outputs.ts';
import { DEFAULT_OUT, type Subject } from '../reproducer.ts';
import { type SearchOptions, searchAndReport } from '../search.ts';
import { SuppressionWriter } from '../suppressions.ts';
import { writeWhole } from '../write.ts';

/** Each job compiles the program for itself, so more than this seldom pay in a short search. */
const MOST_DEFAULT_JOBS = 8;

export function define(command: Command): void {
  command
    .description('search for a schedule that fails, and write a small scenario that replays it')
    .argument('[scenario...]', 'scenario files or folders of them; or a program with a main, and its arguments')
    .addOption(
      new Option('--suite <name>', `search generated programs instead: ${Object.keys(SUITES).join(', ')}`)
        .argParser(oneOf(Object.keys(SUITES)))
        .conflicts([
          'exhaustive',
          'handlers',
          'allowDir',
          'flags',
          'blocks',
          'threads',
          'devices',
          'moduleLoading',
          'target',
        ]),
    )
    .option('--bug <name>', "link a known bug into the suite's runtime")
    .addOption(deviceOption())
    .option('--program <file>', "use this source in place of the scenario's own, or of the suite's runtime");
  addRunningOptions(command)
    .option('--runs <n>', `stop after this many runs (default: ${DEFAULT_RUNS}, or none with --time)`, wholeNumber(1))
    .option('--time <seconds>', 'stop after this long', seconds)
    .option('--seed <n>', 'picks the runs (default: 0)', wholeNumber(0, 2 ** 32 - 1))
    .option(
      '--jobs <n>',
      `worker threads (default: one for each core, up to ${MOST_DEFAULT_JOBS})`,
      wholeNumber(1, 256),
    )
    .option('--keep-going', 'go on after a failure, and write a reproducer for each distinct one')
    .option('--shard <i/n>', 'make only every nth run, from the ith', shard)
    .addOption(new Option('--exhaustive', 'try every schedule of a small scenario').conflicts(['shard', 'keepGoing']))
    .option(
      '--max-states <n>',
      'end an exhaustive search as inconclusive at this many states',
      wholeNumber(1, 2 ** 24 - 2 ** 20),
    )
    .option('--out <dir>', `where reproducers go (default: ${DEFAULT_OUT})`)
    .option('--write-suppressions <file>', "add an entry for each of the failures' errors to this file")
    .option('--sarif <file>', 'also write the findings as SARIF, for code scanning')
    .option('--json', 'print one JSON object for each search, one to a line');
  examples(
    command,
    'fuzz lock.yaml',
    'fuzz tests/ --time 60 --shard 2/4',
    'fuzz handshake.yaml --exhaustive',
    'fuzz --suite rpc --bug stale-outbox',
    'fuzz --suite rpc --program libc/shared/rpc.h --time 30',
    'fuzz --suite openmp --openmp-runtime libomptarget-nvptx.bc',
  );
}

function shard(text: string): SearchOptions['shard'] {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (count > 0 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N, as in 2/4, with I no larger than N.');
}

export async function execute(command: Command, line: readonly string[]): Promise<number> {
  const { paths, ...operands } = operandsOf(command, line);
  const options = { ...command.opts<SearchOptions>(), ...operands };
  const subjects = subjectsOf(paths, options);
  const { sarif, out, writeSuppressions } = options;
  if (out !== undefined) checkOutputFolder(out);
  const files = subjects.flatMap((subject) => ('file' in subject ? subject.file : []));
  const outputs = sarif === undefined ? [] : [{ option: '--sarif', path: sarif, kind: 'sarif' } as const];
  await checkOutputs(outputs, async () => inputsOf(files, options));
  const additions = writeSuppressions === undefined ? undefined : new SuppressionWriter(writeSuppressions);
  const pool = new Pool(options.jobs ?? Math.min(availableParallelism(), MOST_DEFAULT_JOBS));
  const stop = new AbortController();
  const interrupts = new Interrupts(() => stop.abort());
  const cases: SarifCase[] = [];
  try {
    for (const [index, subject] of subjects.entries()) {
      if (interrupts.signal) break;
      if (cases.length > 0 && !options.json) process.stdout.write('\n');
      cases.push(...(await searchAndReport(pool, subject, options, stop.signal, subjects.length - 1 - index)));
    }
    if (sarif !== undefined) await writeWhole(sarif, formatSarif(cases, manifest().version, process.cwd()));
    // An entry for a wrong result that a race causes would hide every other wrong result too.
    await additions?.add(cases.flatMap((one) => ('error' in one ? [] : causesIn(one.findings))));
  } finally {
    await pool.close();
    await interrupts.close();
  }
  const status = statusOf(cases);
  return interrupts.signal && status === EXIT.ok ? interrupts.exit(true) : status;
}

function subjectsOf(
  paths: readonly string[],
  { suite, bug, maxStates, exhaustive, openmpRuntime, program }: SearchOptions,
): Subject[] {
  if (maxStates !== undefined && !exhaustive) throw new InputError('--max-states needs --exhaustive');
  if (suite === undefined) {
    if (bug !== undefined)
      throw new InputError('--bug needs --suite', undefined, 'A scenario lists its own under `bugs`.');
    if (paths.length === 0) throw new InputError('name a scenario, or a suite with --suite');
    return paths.flatMap(findScenarios).map((file) => ({ file }));
  }
  if (paths.length > 0) throw new InputError('name either scenarios or a suite, not both');
  if (openmpRuntime !== undefined && suite !== 'openmp')
    throw new InputError(`the ${suite} suite has no use for --openmp-runtime`);
  if (openmpRuntime !== undefined && program !== undefined)
    throw new InputError('a suite takes --openmp-runtime or --program, not both');
  checkBug(suite, bug);
  return [{ suite }];
}
