export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Three significant digits. */
export const figure = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en-US');

/** As Markdown, ready for the docs. */
export function printTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  for (const row of [header, header.map(() => '---'), ...cells]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}
