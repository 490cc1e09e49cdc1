import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { formatScenario } from '../../fuzz/reproducer.ts';
import { printable, printableName, table, wrap } from '../../report/terminal.ts';
import { formatResult, paragraphs } from '../../report/text.ts';
import { findLessons, type Lesson } from '../../runner/load/lessons.ts';
import { prepareFile } from '../../runner/load/load.ts';
import type { Prepared } from '../../runner/prepare.ts';
import { simulate } from '../../runner/runner.ts';
import { InputError } from '../../support/errors.ts';
import { suggest } from '../../support/suggest.ts';
import { EXIT, examples } from '../command.ts';
import { styleFor } from '../output.ts';

const UNSHOWN_KEYS = ['about', 'program', 'expect'];

const style = styleFor(process.stdout);

export function define(command: Command): void {
  command
    .description('list the lessons on divergence, or go through one')
    .argument('[lesson]', "a lesson's number or name, or a folder of your own")
    .option('--cuda', 'take its CUDA version, which needs clang');
  examples(command, 'learn', 'learn 3', 'learn spin-lock --cuda', 'learn course/week-2');
}

export async function execute(command: Command): Promise<number> {
  const [wanted] = command.args;
  if (wanted === undefined) return list(findLessons(), 'its number or name');
  const lessons = existsSync(wanted) ? findLessons(wanted) : [bundledLesson(wanted)];
  if (lessons.length > 1) return list(lessons, 'its folder');
  const lesson = command.opts().cuda ? lessons[0].cuda : lessons[0];
  if (!lesson) throw new InputError(`the lesson ${lessons[0].name} has no CUDA version`);
  return teach(lesson);
}

function bundledLesson(wanted: string): Lesson {
  const lessons = findLessons();
  const shortName = ({ name }: Lesson): string => name.replace(/^\d+-/, '');
  const lesson = lessons.find(
    (one) =>
      [one.name, shortName(one)].includes(wanted.toLowerCase()) || Number.parseInt(one.name, 10) === Number(wanted),
  );
  if (!lesson)
    throw new InputError(`there is no lesson or folder "${wanted}"; ${suggest(wanted, lessons.map(shortName))}`);
  return lesson;
}

function list(lessons: readonly Lesson[], how: string): number {
  const rows = table(lessons.map(({ name, title }) => [printableName(name), printableName(title)]));
  print(rows, [`To go through one, give "lanewise learn" ${how}.`]);
  return EXIT.ok;
}

async function teach({ title, explanation, question, answer, ...scenarios }: Lesson): Promise<number> {
  const bug = await prepareFile(relative('', scenarios.bug));
  const fixed = await prepareFile(relative('', scenarios.fixed));
  print(
    [style.bold(printable(title))],
    prose(explanation),
    ...listings(bug),
    ...changedKeys(bug, fixed),
    [style.bold('Predict')],
    prose(question),
  );
  await pause('Press Enter to run it.');
  const bugPassed = runAndReport(bug);
  print([style.bold('Answer')], prose(answer));
  await pause('Press Enter for the fix.');
  print(...listings(fixed), ...changedKeys(fixed, bug));
  return runAndReport(fixed) && bugPassed ? EXIT.ok : EXIT.failed;
}

function runAndReport(prepared: Prepared): boolean {
  const result = simulate(prepared, { host: 'simulated' });
  process.stdout.write(`${formatResult(result, style)}\n`);
  return result.passed;
}

function listings({ scenario, source }: Prepared): string[][] {
  return scenario.programs.map(({ path }) => {
    const lines = (source(path) ?? '').trimEnd().split(/\r?\n/);
    const numbered = lines.map((line, i) =>
      `${style.dim(`${String(i + 1).padStart(4)} |`)} ${printable(line)}`.trimEnd(),
    );
    return [style.cyan(printableName(path)), ...numbered];
  });
}

/** Where the fix is in the scenario, the programs alone would not show it. `expect` would give the answer away. */
function changedKeys({ scenario }: Prepared, other: Prepared): string[][] {
  const changed = Object.entries(scenario.written).filter(
    ([key, value]) => !UNSHOWN_KEYS.includes(key) && !isDeepStrictEqual(value, other.scenario.written[key]),
  );
  const text = changed.length > 0 ? formatScenario(Object.fromEntries(changed)).trimEnd().split('\n') : [];
  const lines = text.map((line) => `       ${printable(line)}`);
  return lines.length > 0 ? [[style.cyan(printableName(scenario.file)), ...lines]] : [];
}

/** Joins the lines of each paragraph, as Markdown does, and breaks them again for the terminal. */
const prose = (text: string): string[] => wrap(text.replace(/(?<=\S) *\n(?=[^\s*-])/g, ' '));

function print(...parts: readonly (readonly string[])[]): void {
  process.stdout.write(`${paragraphs(parts)}\n`);
}

/** Only where someone is there to answer. */
async function pause(prompt: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return;
  process.stdout.write(style.dim(prompt));
  await Promise.race([once(process.stdin.resume(), 'data'), once(process.stdin, 'end')]);
  process.stdin.pause();
}
