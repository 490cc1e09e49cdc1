import type { Result } from '../runner/result.ts';
import type { InputError } from '../support/errors.ts';
import type { CallStack, Finding } from '../support/findings.ts';
import type { SourceLocation } from '../support/source.ts';
import { counted, withSeparators } from '../support/text.ts';
import { codeFrame, locationText } from './code-frame.ts';
import { labelled, PLAIN, printable, printableName, type Style, wrap } from './terminal.ts';

const MOST_FINDINGS = 20;
const MOST_FRAMES = 5;

type Sources = Result['sources'];

/** The report of one run: the verdict, each finding, the program's output and the counts. */
export function formatResult(result: Result, style: Style = PLAIN): string {
  const { findings, sources, stdout, stderr } = result;
  const sections = [
    ...findingSections(findings, sources, style),
    result.unmet.flatMap((sentence) => labelled('unmet:', style.red, sentence)),
    result.unchecked.flatMap((sentence) => labelled('unchecked:', style.yellow, sentence)),
    ignoredLines(result.ignored, style),
    suppressionLines(result, style),
    result.outputFolder
      ? [`${style.bold('files:')} what the program wrote is in ${printableName(result.outputFolder)}`]
      : [],
    outputLines('output:', stdout, style),
    outputLines('error output:', stderr, style),
  ].filter((section) => section.length > 0);
  const counts = statsLines(result).map(style.dim);
  if (sections.length === 0) return paragraphs([[headline(result, style), ...counts]]);
  return paragraphs([[headline(result, style)], ...sections, counts]);
}

export function findingSections(findings: readonly Finding[], sources: Sources, style: Style): string[][] {
  const hidden = findings.length - MOST_FINDINGS;
  return [
    ...findings.slice(0, MOST_FINDINGS).map((finding) => findingLines(finding, sources, style)),
    hidden > 0 ? [`${hidden} more not shown. --json lists every finding.`] : [],
  ];
}

export const ignoredLines = (sentences: readonly string[], style: Style): string[] =>
  sentences.flatMap((sentence) => labelled('ignored:', style.yellow, sentence));

/** How many findings each entry has kept out of the report, and the entries that matched none. */
export function suppressionLines(
  { suppressed, unusedSuppressions }: Pick<Result, 'suppressed' | 'unusedSuppressions'>,
  style: Style,
): string[] {
  const placeOf = ({ location }: Result['unusedSuppressions'][number]): string =>
    locationText({ ...location, column: undefined });
  const used = suppressed.map(({ suppression }) => suppression);
  return [
    ...[...new Set(used)].flatMap((entry) => {
      const count = counted(used.filter((other) => other === entry).length, `${entry.kind} finding`);
      return labelled('suppressed:', style.yellow, `${count}, by ${placeOf(entry)}: ${entry.reason}`);
    }),
    ...(unusedSuppressions.length > 0
      ? labelled('unused suppressions:', style.yellow, unusedSuppressions.map(placeOf).join(', '))
      : []),
  ];
}

export function headline(
  { scenario, device, seed, verdict, expectedVerdict, passed }: Result,
  style: Style = PLAIN,
): string {
  const run = `${printableName(scenario)} on ${device}${seed === 0 ? '' : `, seed ${seed}`}`;
  const label = style.bold((passed ? style.green : style.red)(`${verdict}:`));
  if (passed) return `${label} ${run}${verdict === 'ok' ? '' : ', as expected'}`;
  return `${label} ${run} (FAILED: ${verdict === expectedVerdict ? 'see "unmet"' : `expected ${expectedVerdict}`})`;
}

/** Bad input, as a compiler would report it. The first line is never wrapped, so that tools can match it. */
export function formatError({ message, location, hint }: InputError, source?: string, style: Style = PLAIN): string {
  const where = location ? `${style.bold(`${locationText(location)}:`)} ` : '';
  return paragraphs([
    [
      `${where}${style.bold(style.red('error:'))} ${printable(message)}`,
      ...(location ? codeFrame(location, source, '  ', style) : []),
      ...hintLines(hint, style),
    ],
  ]);
}

function outputLines(label: string, text: string, style: Style): string[] {
  return text ? [style.bold(label), printable(text.replace(/\r?\n$/, '').replaceAll('\r\n', '\n'))] : [];
}

function findingLines(finding: Finding, sources: Sources, style: Style): string[] {
  const { kind, severity, message } = finding;
  const paint = severity === 'error' ? style.red : style.yellow;
  const heading = labelled(`${severity}[${kind}]:`, (label) => style.bold(paint(label)), message);
  return [paragraphs([heading, ...evidenceLines(finding, sources, style)]).trimEnd()];
}

/** A paragraph for each note, and one for the hint. */
export function evidenceLines(
  { notes, hint }: Pick<Finding, 'notes' | 'hint'>,
  sources: Sources,
  style: Style,
): string[][] {
  return [
    ...notes.map(({ text, stack = [] }) => [...wrap(text, '  '), ...stackLines(stack, sources, style)]),
    hintLines(hint, style),
  ];
}

/** The insides of the host's C and C++ libraries say nothing that the user's line does not. */
const STANDARD_LIBRARY = /\/c\+\+\/\d|^<lanewise>\/runtime\/(libc|cxx|exceptions|openmp)\//;

/** The user's own line leads, then its callers. The runtime's lines follow, from the innermost out. */
function stackLines(stack: CallStack, sources: Sources, style: Style): string[] {
  const frames = [...new Map(stack.map((frame) => [locationText(frame), frame])).values()];
  const hasOwnLine = frames.some(({ library }) => !library);
  const show = (group: readonly SourceLocation[], first: string): string[] => [
    ...group
      .slice(0, MOST_FRAMES)
      .flatMap((frame, index) => [
        `    ${index === 0 ? first : 'called from'} ${style.cyan(locationText(frame))}`,
        ...codeFrame(index === 0 ? frame : { ...frame, column: undefined }, sourceOf(sources, frame), '    ', style),
      ]),
    ...(group.length > MOST_FRAMES ? [`    and ${group.length - MOST_FRAMES} more`] : []),
  ];
  return [
    ...show(
      frames.filter(({ library }) => !library),
      'at',
    ),
    ...show(
      frames.filter(({ library, file }) => library && !(hasOwnLine && STANDARD_LIBRARY.test(file))),
      'in the runtime at',
    ),
  ];
}

export function sourceOf(sources: Sources, { file }: SourceLocation): string | undefined {
  return Object.hasOwn(sources, file) ? sources[file] : undefined;
}

function hintLines(hint: string | undefined, style: Style): string[] {
  return hint ? labelled('hint:', style.bold, hint, '  ') : [];
}

/** `warpInstructions` reads as "warp instructions". What is zero is left out. */
export function statsLines({ stats, exit }: Result): string[] {
  const words = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  const { extrapolatedLaunches, ...shown } = stats;
  const counts = Object.entries({ exitStatus: exit, ...shown })
    .filter(([, value]) => value !== 0)
    .map(([name, value]) =>
      name === 'cycles' && extrapolatedLaunches
        ? `cycles_about_${withSeparators(value)} (--full-timing_times_every_block)`
        : `${words(name)}_${withSeparators(value)}`,
    );
  // Each count is one word until the lines are broken.
  return counts.length === 0 ? [] : wrap(counts.join('; '), '  ').map((line) => line.replaceAll('_', ' '));
}

export function paragraphs(parts: readonly (readonly string[])[]): string {
  return `${parts.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
