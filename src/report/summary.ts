import type { TestCase } from './junit.ts';
import { printableName } from './terminal.ts';

/** What follows the reports of several scenarios. There are fewer cases than `planned` if it was interrupted. */
export function formatSummary(cases: readonly TestCase[], planned: number): string {
  const others = cases.filter((one) => 'error' in one || !one.passed);
  const lines = [
    `${cases.length - others.length} of ${planned} scenarios passed.`,
    ...others.map(
      (one) => `  ${'error' in one ? 'could not run' : `failed (${one.verdict})`}: ${printableName(one.scenario)}`,
    ),
    ...(cases.length < planned ? [`  not run: ${planned - cases.length}`] : []),
    ...unusedEverywhere(cases).map((place) => `  suppression that no scenario used: ${printableName(place)}`),
  ];
  return `\n${lines.join('\n')}\n`;
}

function unusedEverywhere(cases: readonly TestCase[]): string[] {
  const results = cases.flatMap((one) => ('error' in one ? [] : one));
  const placeOf = ({ location }: { location: { file: string; line: number } }): string =>
    `${location.file}:${location.line}`;
  const used = new Set(results.flatMap(({ suppressed }) => suppressed.map(({ suppression }) => placeOf(suppression))));
  const unused = new Set(results.flatMap(({ unusedSuppressions }) => unusedSuppressions.map(placeOf)));
  return [...unused].filter((place) => !used.has(place));
}
