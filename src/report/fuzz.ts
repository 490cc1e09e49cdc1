import type { FuzzResult } from '../fuzz/result.ts';
import { withSeparators } from '../support/text.ts';
import { findingJson, jsonLine } from './json.ts';
import { printableName, type Style, wrap } from './terminal.ts';
import { findingSections, ignoredLines, paragraphs } from './text.ts';

/** One search, and what the command knows about it besides. */
export interface FuzzReport extends Omit<FuzzResult, 'reproducer'> {
  /** The scenario's file, or else the suite. */
  readonly scenario?: string;
  readonly suite?: string;
  readonly bug?: string;
  readonly device?: string;
  /** Of an exhaustive search: whom the device owes progress. */
  readonly progress?: string;
  readonly seed: number;
  /** A sentence for each key or option that had no effect. */
  readonly ignored: readonly string[];
  /** Where it was written, and the arguments of `lanewise` that replay it. */
  readonly reproducer?: string;
  readonly replay?: readonly string[];
}

const amount = (count: number, noun: string): string => `${withSeparators(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Quoted for a POSIX shell. */
const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${printableName(word).replaceAll("'", "'\\''")}'`;

export function formatFuzzJson(report: FuzzReport): string {
  const { scenario, suite, bug, device, seed, verdict, runs, reproducer, states, complete, progress, interrupted } =
    report;
  const findings = report.findings.map(findingJson);
  return jsonLine({
    scenario,
    suite,
    bug,
    device,
    seed,
    verdict,
    findings,
    runs,
    reproducer,
    states,
    complete,
    progress,
    interrupted,
    ignored: report.ignored,
  });
}

export function formatFuzz(report: FuzzReport, style: Style): string {
  const { scenario, suite, bug, device, seed, verdict, findings, sources, reproducer, replay = [] } = report;
  const subject = scenario === undefined ? `the ${suite} suite${bug ? ` with ${bug}` : ''}` : printableName(scenario);
  const label = style.bold((verdict === 'ok' ? style.green : style.red)(`${verdict}:`));
  const headline = [`${label} ${subject}${device ? ` on ${device}` : ''}${seed === 0 ? '' : `, seed ${seed}`}`];
  const ending =
    reproducer === undefined ? [] : [`To replay it: ${style.cyan(['lanewise', ...replay].map(shellWord).join(' '))}`];
  return paragraphs([
    [...headline, ...wrap(coverage(report), '  ')],
    ...findingSections(findings, sources, style),
    ignoredLines(report.ignored, style),
    ending,
  ]);
}

function coverage({ verdict, runs, reproducer, states, complete, progress, interrupted }: FuzzReport): string {
  const unshrunk = interrupted ? ' Shrinking was interrupted.' : '';
  if (states === undefined) {
    if (reproducer !== undefined) return `Found in run ${withSeparators(runs)}.${unshrunk}`;
    const tried = verdict === 'ok' ? `No failure in ${amount(runs, 'run')}. Other schedules may still fail.` : '';
    return `${interrupted ? 'Interrupted. ' : ''}${tried}`.trim() || 'The time was up.';
  }
  if (reproducer !== undefined) return `Found after ${amount(states, 'state')}.`;
  if (!complete) return `Stopped after ${amount(states, 'state')}.`;
  return (
    `Every schedule ends without an error: ${amount(states, 'state')}, all visited. ` +
    `This assumes sequentially consistent memory and \`progress: ${progress}\`.`
  );
}
