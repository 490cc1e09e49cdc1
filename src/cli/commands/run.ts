import { join, parse } from 'node:path';
import { type Command, Option } from 'commander';
import { formatJson } from '../../report/json.ts';
import { formatJunit, type TestCase } from '../../report/junit.ts';
import { formatProfile } from '../../report/profile.ts';
import { printableName } from '../../report/terminal.ts';
import { formatResult } from '../../report/text.ts';
import { noEffect } from '../../runner/judge/ignored.ts';
import { findScenarios } from '../../runner/load/discover.ts';
import { type PrepareOptions, prepareFile } from '../../runner/load/load.ts';
import type { RunOptions } from '../../runner/options.ts';
import { everyBuffer } from '../../runner/ranks.ts';
import type { Result } from '../../runner/result.ts';
import { Runner } from '../../runner/runner.ts';
import { InputError } from '../../support/errors.ts';
import { EXIT, examples } from '../command.ts';
import { operandsOf } from '../operands.ts';
import { addRunningOptions, deviceOption, oneOf, programOption, seedOption, timeoutOption } from '../options.ts';
import { describeError, printError, showProgress, styleFor } from '../output.ts';
import { addRecordingOptions, needsRecording, type RecordingOptions, showRecording } from '../recording.ts';
import { writeWhole } from '../write.ts';

interface Options extends PrepareOptions, Partial<RunOptions>, RecordingOptions {
  readonly profile?: boolean;
  readonly dump?: string;
  readonly junit?: string;
}

export function define(command: Command): void {
  command
    .description('run scenarios, and explain what goes wrong in them')
    .argument('<scenario...>', 'scenario files or folders of them; or a program with a main, and its arguments')
    .addOption(deviceOption())
    .addOption(programOption())
    .addOption(seedOption())
    .option('--host <kind>', 'workers (default), or simulated: exactly repeatable', oneOf(['workers', 'simulated']));
  addRunningOptions(command)
    .addOption(timeoutOption())
    .option('--no-timing', 'do not model cycles')
    .addOption(new Option('--profile', 'show where the cycles go, line by line').conflicts('timing'))
    .option('--json', 'print one JSON object for each scenario, one to a line')
    .option('--dump <dir>', "write each buffer's final bytes to DIR/NAME.bin")
    .option('--junit <file>', 'also write the results as JUnit XML');
  addRecordingOptions(command);
  examples(
    command,
    'run lock.yaml --device mi250 --html lock.html',
    'run hello.c --threads 4 -- world',
    'run bfs.cu --allow-dir data -- data/graph.txt',
    'run tests/ --junit results.xml',
    'run saxpy.yaml --program answer.cu --json',
  );
}

export async function execute(command: Command, line: readonly string[]): Promise<number> {
  const { paths, ...operands } = operandsOf(command, line);
  const options = { ...command.opts<Options>(), ...operands, record: needsRecording(command.opts()) };
  const files = paths.flatMap(findScenarios);
  const labels = files.length > 1 ? labelsOf(files) : [];
  const cases: TestCase[] = [];
  for (const [index, file] of files.entries()) {
    if (index > 0 && !options.json) process.stdout.write('\n');
    cases.push(await attempt(file, options, labels[index]));
  }
  if (options.junit !== undefined) await writeWhole(options.junit, formatJunit(cases));
  if (cases.length > 1 && !options.json) process.stdout.write(summary(cases));
  if (cases.some((one) => 'error' in one)) return EXIT.badInput;
  return cases.every(hasPassed) ? EXIT.ok : EXIT.failed;
}

/** Bad input in one scenario does not stop the others. */
async function attempt(file: string, options: Options, label: string | undefined): Promise<TestCase> {
  try {
    return await runAndReport(new Runner(await prepareFile(file, options), options), options, label);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error);
    return { scenario: file, error: describeError(error) };
  }
}

async function runAndReport(run: Runner, options: Options, label = ''): Promise<Result> {
  const { json, profile, dump } = options;
  try {
    const progress = (steps: number): void => showProgress(`running: ${Math.round(steps / 1e6)} million steps`);
    const outcome = await run.complete(progress).finally(() => showProgress(''));
    const idle =
      dump !== undefined && run.prepared.buffers.size === 0 ? [noEffect('--dump', 'there are no `buffers`')] : [];
    const result = { ...outcome, ignored: [...outcome.ignored, ...idle] };
    const style = styleFor(process.stdout);
    process.stdout.write(json ? formatJson(result, profile) : formatResult(result, style));
    if (profile && !json) process.stdout.write(`\n${formatProfile(result, style)}`);
    await showRecording(result, options, label);
    if (dump === undefined) return result;
    for (const { buffer, rank, label: name } of everyBuffer(run.prepared)) {
      await writeWhole(join(dump, label, `${name}.bin`), run.bytes(buffer, rank));
    }
    return result;
  } finally {
    run.dispose();
  }
}

/** Several scenarios each get folders and files of their name, numbered where names repeat. */
function labelsOf(files: readonly string[]): string[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const stem = parse(file).name.replace(/^\.+/, '_');
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    return name;
  });
}

const hasPassed = (one: TestCase): boolean => 'passed' in one && one.passed;

function summary(cases: readonly TestCase[]): string {
  const others = cases.filter((one) => !hasPassed(one));
  const lines = others.map(
    (one) => `  ${'error' in one ? 'could not run' : `failed (${one.verdict})`}: ${printableName(one.scenario)}\n`,
  );
  return `\n${cases.length - others.length} of ${cases.length} scenarios passed.\n${lines.join('')}`;
}
