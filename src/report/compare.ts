import type { ComparedRun, Comparison, Parting, Variant } from '../compare/compare.ts';
import { counted } from '../support/text.ts';
import { evidenceJson, findingJson, jsonLine } from './json.ts';
import { labelled, PLAIN, printableName, type Style, table } from './terminal.ts';
import { evidenceLines, ignoredLines, paragraphs } from './text.ts';

export function formatComparison(
  { scenario, runs, skipped, partings, ignored, sources }: Comparison,
  style: Style = PLAIN,
): string {
  const label = partings.length === 0 ? style.green('same:') : style.red('different:');
  const isOptimised = runs[0].optimization !== undefined;
  const row = ({ device, optimization, result, outcome }: ComparedRun): string[] => {
    const warnings = result.findings.filter(({ severity }) => severity === 'warning').map(({ kind }) => kind);
    return [
      device,
      ...(optimization ? [optimization] : []),
      result.verdict,
      outcome,
      [...new Set(warnings)].join(', '),
    ];
  };
  const skippedRow = ({ device, optimization }: Variant): string[] => [
    device,
    ...(optimization ? [optimization] : []),
    'skipped',
    '-',
    '',
  ];
  const columns = ['Device', ...(isOptimised ? ['Flags'] : []), 'Verdict', 'Outcome', 'Warnings'];
  const parting = (one: Parting): string[] => [
    paragraphs([labelled('parting:', style.bold, one.message), ...evidenceLines(one, sources, style)]).trimEnd(),
  ];
  return paragraphs([
    [
      `${style.bold(label)} ${printableName(scenario)} has ${counted(partings.length + 1, 'outcome')} in ${runs.length} runs`,
    ],
    table([columns, ...runs.map(row), ...skipped.map(skippedRow)]),
    skipped.flatMap(({ device, optimization = '', reason }) =>
      labelled('skipped:', style.yellow, `${`${device} ${optimization}`.trim()}: ${reason}`),
    ),
    ignoredLines(ignored, style),
    ...partings.map(parting),
  ]);
}

export function comparisonJson({ scenario, runs, skipped, partings, ignored }: Comparison): string {
  return jsonLine({
    scenario,
    same: partings.length === 0,
    runs: runs.map(({ result: { verdict, findings, stdout, exit }, ...run }) => ({
      ...run,
      verdict,
      findings: findings.map(findingJson),
      stdout,
      exit,
    })),
    skipped,
    ignored,
    partings: partings.map((parting) => ({ runs: parting.runs, message: parting.message, ...evidenceJson(parting) })),
  });
}
