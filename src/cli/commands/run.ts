import { type Command, Option } from 'commander';
import { formatJson } from '../../report/json.ts';
import { formatJunit, type TestCase } from '../../report/junit.ts';
import { formatProfile } from '../../report/profile.ts';
import { formatSarif } from '../../report/sarif.ts';
import { formatSummary } from '../../report/summary.ts';
import { formatResult } from '../../report/text.ts';
import { findScenarios } from '../../runner/load/discover.ts';
import type { Result } from '../../runner/result.ts';
import { InputError } from '../../support/errors.ts';
import { examples, manifest, statusOf } from '../command.ts';
import { Interrupts } from '../interrupts.ts';
import { operandsOf } from '../operands.ts';
import { addRunningOptions, deviceOption, oneOf, programOption, seedOption, timeoutOption } from '../options.ts';
import { describeError, printError, styleFor } from '../output.ts';
import { addRecordingOptions, needsRecording, type RecordingOptions, showRecording } from '../recording.ts';
import { keepFiles } from '../run/kept-files.ts';
import { checkRunOutputs, dumpPath, type OutputOptions, type Subject, stemOf, subjectsOf } from '../run/outputs.ts';
import type { Job, Outcome } from '../run/protocol.ts';
import { RunThread } from '../run/thread.ts';
import { writeWhole } from '../write.ts';

type Options = Job['options'] &
  RecordingOptions &
  OutputOptions & { readonly profile?: boolean; readonly writeSuppressions?: string };

export function define(command: Command): void {
  command
    .description('run scenarios, and explain what goes wrong in them')
    .argument('<scenario...>', 'scenarios or folders of them; or a program or compile_commands.json, and its arguments')
    .addOption(deviceOption())
    .addOption(programOption())
    .addOption(seedOption())
    .option('--host <kind>', 'workers (default), or simulated: exactly repeatable', oneOf(['workers', 'simulated']));
  addRunningOptions(command)
    .addOption(timeoutOption())
    .option('--keep-going', 'after a fault, end only its warp, and list each distinct failure once')
    .option('--write-suppressions <file>', "add an entry for each of the runs' errors to this file")
    .option('--no-timing', 'do not model cycles')
    .addOption(new Option('--full-timing', 'time every block of a long run, and extrapolate none').conflicts('timing'))
    .addOption(new Option('--profile', 'show where the cycles go, line by line').conflicts('timing'))
    .option('--json', 'print one JSON object for each scenario, one to a line')
    .option('--dump <dir>', "write each buffer's final bytes to DIR/NAME.bin")
    .option('--junit <file>', 'also write the results as JUnit XML')
    .option('--sarif <file>', 'also write the findings as SARIF, for code scanning');
  addRecordingOptions(command);
  examples(
    command,
    'run lock.yaml --device mi250 --html lock.html',
    'run bfs.cu --timeout 60 -- data/graph.txt',
    'run build/compile_commands.json --target solver',
    'run tests/ --junit results.xml',
    'run saxpy.yaml --program answer.cu --json',
  );
}

export async function execute(command: Command, line: readonly string[]): Promise<number> {
  const { paths, ...operands } = operandsOf(command, line);
  const options: Options = { ...command.opts(), ...operands, record: needsRecording(command.opts()) };
  const subjects = subjectsOf(paths.flatMap(findScenarios));
  await checkRunOutputs(subjects, options);
  const { writeSuppressions: path } = options;
  const additions = path === undefined ? undefined : new (await import('../suppressions.ts')).SuppressionWriter(path);
  const thread = new RunThread();
  const interrupts = new Interrupts((signal) => thread.stop(signal));
  const cases: TestCase[] = [];
  try {
    for (const subject of subjects) {
      if (interrupts.signal) break;
      if (cases.length > 0 && !options.json) process.stdout.write('\n');
      cases.push(await attempt(thread, subject, options));
    }
    if (options.junit !== undefined) await writeWhole(options.junit, formatJunit(cases));
    if (options.sarif !== undefined)
      await writeWhole(options.sarif, formatSarif(cases, manifest().version, process.cwd()));
    if (subjects.length > 1 && !options.json) process.stdout.write(formatSummary(cases, subjects.length));
    await additions?.add(cases.flatMap((one) => ('error' in one || one.passed ? [] : one.findings)));
  } finally {
    await thread.close();
    await interrupts.close();
  }
  return interrupts.signal ? interrupts.exit(thread.wasInterrupted && thread.hasStarted) : statusOf(cases);
}

/** Bad input in one scenario does not stop the others. */
async function attempt(thread: RunThread, subject: Subject, options: Options): Promise<TestCase> {
  try {
    const job = { file: subject.file, options, showsOutput: !options.json, wantsBuffers: options.dump !== undefined };
    return await report(await thread.run(job), subject, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error);
    return { scenario: subject.file, error: describeError(error) };
  }
}

async function report(
  { buffers, files, ...outcome }: Outcome,
  { file, label }: Subject,
  options: Options,
): Promise<Result> {
  const { json, profile, dump } = options;
  const idle = dump !== undefined && buffers.size === 0 ? ['--dump has no effect: there are no `buffers`.'] : [];
  const outputFolder = await keepFiles(stemOf(options.target ?? file), files);
  const result = { ...outcome.result, ignored: [...outcome.result.ignored, ...idle], outputFolder };
  const style = styleFor(process.stdout);
  // The output has already been shown.
  process.stdout.write(json ? formatJson(result, profile) : formatResult({ ...result, stdout: '', stderr: '' }, style));
  if (profile && !json) process.stdout.write(`\n${formatProfile(result, style)}`);
  await showRecording(result, options, label);
  for (const [name, bytes] of buffers) await writeWhole(dumpPath(dump as string, label, name), bytes);
  // A folder of scenarios would otherwise hold every recording until the end.
  const { recording: _, ...kept } = result;
  return kept;
}
