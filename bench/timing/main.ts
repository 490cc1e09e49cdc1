// Usage: npm run bench:timing [-- [--nvcc] [PATTERN]]. Needs clang, or nvcc, and no GPU.
// Without a pattern or --nvcc it also draws docs/timing.svg.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printTable } from '../support/figures.ts';
import { ROOT } from '../support/process.ts';
import { type Comparison, compareSet, errorOf, SETS, type SetName } from './cases.ts';
import { plot } from './plot.ts';

/** Variants of one kernel, which must come in the same order as on the hardware. */
const VARIANTS = [
  ...['app-matmul-(naive|tiled)', 'app-transpose-', 'app-reduce-(interleaved|sequential)'],
  ...['micro-banks-', 'micro-stride-', 'micro-divergence-'],
];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const whole = (count: number): string => count.toLocaleString('en-US');

function printCases(set: SetName, comparisons: readonly Comparison[]): void {
  printTable(
    [set, 'Measured', 'Predicted', 'Error', 'Error in sectors', 'Bank conflicts measured', 'Predicted'],
    comparisons.map((one) => [
      one.name,
      ...[one.measured.cycles, one.predicted.cycles].map(whole),
      ...[errorOf(one), errorOf(one, 'sectors')].map(percent),
      ...[one.measured.conflicts, one.predicted.conflicts].map(whole),
    ]),
  );
}

function summary(label: string, comparisons: readonly Comparison[]): string[] {
  const mean = comparisons.reduce((sum, one) => sum + Math.abs(errorOf(one)), 0) / comparisons.length;
  const factor = (one: Comparison): number => Math.abs(Math.log(1 + errorOf(one)));
  const worst = comparisons.reduce((a, b) => (factor(b) > factor(a) ? b : a));
  const sectors = Math.max(...comparisons.map((one) => Math.abs(errorOf(one, 'sectors'))));
  return [
    label,
    whole(comparisons.length),
    percent(mean),
    `${worst.name}, ${percent(errorOf(worst))}`,
    percent(sectors),
  ];
}

function printSummary(all: readonly Comparison[]): void {
  const groups = Object.keys(SETS).flatMap((set) =>
    ['micro-', 'app-'].map((prefix) => ({
      label: `${set}, \`${prefix}*\``,
      members: all.filter((one) => one.set === set && one.name.startsWith(prefix)),
    })),
  );
  printTable(
    ['Set', 'Cases', 'Mean absolute error', 'Worst case', 'Worst error in sectors'],
    groups.filter(({ members }) => members.length > 0).map(({ label, members }) => summary(label, members)),
  );
}

function printRankings(all: readonly Comparison[]): void {
  const rows = VARIANTS.flatMap((pattern) => {
    const variants = all.filter(({ set, name }) => set !== 'held-out' && new RegExp(pattern).test(name));
    const [measured, predicted] = (['measured', 'predicted'] as const).map((side) =>
      variants
        .toSorted((a, b) => a[side].cycles - b[side].cycles)
        .map(({ name }) => name)
        .join(' < '),
    );
    return variants.length > 1 ? [[measured, predicted === measured ? 'the same' : predicted]] : [];
  });
  printTable(['Order measured', 'Order predicted'], rows);
}

const { values, positionals } = parseArgs({ options: { nvcc: { type: 'boolean' } }, allowPositionals: true });
const [pattern] = positionals;
const all: Comparison[] = [];
for (const set of Object.keys(SETS) as SetName[]) {
  const comparisons = await compareSet(set, values.nvcc ? 'nvcc' : 'clang', new RegExp(pattern ?? ''));
  if (comparisons.length > 0) printCases(set, comparisons);
  all.push(...comparisons);
}
printSummary(all);
printRankings(all);
if (pattern === undefined && !values.nvcc) writeFileSync(join(ROOT, 'docs/timing.svg'), plot(all));
