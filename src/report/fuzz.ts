import type { CampaignOptions } from '../fuzz/campaign.ts';
import type { JoinedSearch } from '../fuzz/merge.ts';
import type { FoundFailure, FuzzResult } from '../fuzz/result.ts';
import { describeInputs } from '../support/schedule.ts';
import { withSeparators } from '../support/text.ts';
import { findingJson, jsonLine } from './json.ts';
import { labelled, printable, printableName, type Style, wrap } from './terminal.ts';
import { findingSections, ignoredLines, paragraphs, suppressionLines } from './text.ts';

/** Where a reproducer was written, and the arguments of `lanewise` that replay it. */
interface Saved {
  readonly reproducer?: string;
  readonly replay?: readonly string[];
}

export interface FailureReport extends Omit<FoundFailure, 'reproducer'>, Saved {}

interface Subject {
  /** The scenario's file, or else the suite. */
  readonly scenario?: string;
  readonly suite?: string;
  readonly bug?: string;
  /** What the command line put in place of the scenario's or the suite's code. */
  readonly program?: string;
  readonly openmpRuntime?: string;
  /** Of a shard: the rest of its command line that changes what is run or checked. */
  readonly options?: string;
  readonly device?: string;
  readonly seed: number;
}

/** One search, and what the command knows about it besides. */
export interface FuzzReport
  extends Omit<FuzzResult, 'reproducer' | 'failures'>,
    Saved,
    Subject,
    Pick<CampaignOptions, 'shard'> {
  readonly failures?: readonly FailureReport[];
  /** Of a shard: how many more searches its command has to make. */
  readonly remaining?: number;
  /** Of an exhaustive search: whom the device owes progress. */
  readonly progress?: string;
  /** A sentence for each key or option that had no effect. */
  readonly ignored: readonly string[];
}

const amount = (count: number, noun: string): string => `${withSeparators(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Quoted for a POSIX shell. */
const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${printableName(word).replaceAll("'", "'\\''")}'`;

function failureJson({ verdict, findings, runs, reproducer, inputs, needsStaleValue }: FailureReport): object {
  return { verdict, findings: findings.map(findingJson), runs, reproducer, inputs, needsStaleValue };
}

export function formatFuzzJson(report: FuzzReport): string {
  const { scenario, suite, bug, program, openmpRuntime, options, device, seed, shard, remaining } = report;
  const { states, complete, memory, progress, covered, interrupted, ignored } = report;
  return jsonLine({
    ...{ scenario, suite, bug, program, openmpRuntime, options, device, seed, shard, remaining },
    ...failureJson(report),
    failures: report.failures?.map(failureJson),
    ...{ states, complete, memory, progress, covered, interrupted, ignored },
    suppressed: report.suppressed?.map(({ finding, suppression }) => ({ ...findingJson(finding), suppression })) ?? [],
    unusedSuppressions: report.unusedSuppressions ?? [],
  });
}

export function formatFuzz(report: FuzzReport, style: Style): string {
  const { failures, findings, sources, suppressed = [], unusedSuppressions = [] } = report;
  const listed = failures?.flatMap((failure, index) => [
    [
      style.bold(`Failure ${index + 1} of ${failures.length}: ${failure.verdict}`),
      ...wrap(circumstances(failure), '  '),
    ],
    ...findingSections(failure.findings, failure.sources, style),
    replayLines(failure, style),
  ]);
  return paragraphs([
    [headline(report, report.verdict, style), ...wrap(coverage(report), '  ')],
    ...(listed ?? findingSections(findings, sources, style)),
    ignoredLines(report.ignored, style),
    suppressionLines({ suppressed, unusedSuppressions }, style),
    listed ? [] : replayLines(report, style),
  ]);
}

/** The shards' sources are not at hand, so a finding is given by its message and its lines. */
export function formatJoined(search: JoinedSearch, style: Style): string {
  const { verdict, runs, shards, failures, findings, problems, suppressed, unusedSuppressions } = search;
  const outcome = failures.length === 0 ? 'No failure' : amount(failures.length, 'distinct failure');
  const findingLines = ({ severity, kind, message, locations }: JoinedSearch['findings'][number]): string[] => [
    ...labelled(`${severity}[${kind}]:`, severity === 'error' ? style.red : style.yellow, message),
    ...locations.slice(0, 2).map(({ file, line }) => `    at ${printableName(file)}:${line}`),
  ];
  const places = unusedSuppressions.map(({ location }) => `${printableName(location.file)}:${location.line}`);
  return paragraphs([
    [headline(search, verdict, style), `  ${outcome} in ${amount(runs, 'run')} of ${amount(shards, 'shard')}.`],
    problems.flatMap((problem) => labelled('incomplete:', style.red, problem)),
    ...failures.map(({ findings: [cause], reproducer, shard }) => [
      ...findingLines(cause),
      `  From shard ${shard}.${reproducer ? ` Its reproducer is ${style.cyan(printable(reproducer))}` : ''}`,
    ]),
    ...(failures.length > 0 ? [] : findings.map(findingLines)),
    suppressed.length > 0 ? labelled('suppressed:', style.yellow, amount(suppressed.length, 'finding')) : [],
    places.length > 0 ? labelled('unused suppressions:', style.yellow, places.join(', ')) : [],
  ]);
}

function headline(search: Subject, verdict: string, style: Style): string {
  const { scenario, suite, bug, program, openmpRuntime, options, device, seed } = search;
  const changes = [bug, program, openmpRuntime, options].filter(Boolean).join(' and ');
  const subject = printableName(`${scenario ?? `the ${suite} suite`}${changes && ` with ${changes}`}`);
  const label = style.bold((verdict === 'ok' ? style.green : style.red)(`${verdict}:`));
  return `${label} ${subject}${device ? ` on ${printable(device)}` : ''}${seed === 0 ? '' : `, seed ${seed}`}`;
}

function replayLines({ reproducer, replay = [] }: Saved, style: Style): string[] {
  return reproducer === undefined
    ? []
    : [`To replay it: ${style.cyan(['lanewise', ...replay].map(shellWord).join(' '))}`];
}

function circumstances({ runs, inputs, needsStaleValue }: FailureReport, states?: number): string {
  return [
    needsStaleValue && 'This failure needs a stale value: none was found under sequentially consistent memory.',
    states === undefined ? `Found in run ${withSeparators(runs)}.` : `Found after ${amount(states, 'state')}.`,
    inputs && `It fails with ${describeInputs(inputs)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function coverage(report: FuzzReport): string {
  const { verdict, runs, reproducer, failures, states, complete, memory, progress, interrupted } = report;
  const unshrunk = interrupted ? ' Shrinking was interrupted.' : '';
  if (failures) return `${amount(failures.length, 'distinct failure')} in ${amount(runs, 'run')}.${unshrunk}`;
  if (reproducer !== undefined) return circumstances(report, states) + unshrunk;
  if (states === undefined) {
    const tried = verdict === 'ok' ? `No failure in ${amount(runs, 'run')}. Other schedules may still fail.` : '';
    return `${interrupted ? 'Interrupted. ' : ''}${tried}`.trim() || 'The time was up.';
  }
  if (!complete) return `Stopped after ${amount(states, 'state')}.`;
  const model = memory === 'weak' ? 'weak memory without load buffering' : 'sequentially consistent memory';
  const outcome = report.suppressed?.length
    ? 'No schedule has an error that is not suppressed'
    : 'Every schedule ends without an error';
  return `${outcome}: ${amount(states, 'state')}, all visited. This assumes ${model} and \`progress: ${progress}\`.`;
}
