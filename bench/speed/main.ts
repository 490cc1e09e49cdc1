// Usage: npm run bench [-- KERNEL...]. Needs clang, Oclgrind, PoCL with the OpenCL headers, a C compiler and GNU time.
import { cpus } from 'node:os';
import { join } from 'node:path';
import { geometricMean, median, printTable } from '../support/figures.ts';
import { LANEWISE, measure, ROOT } from '../support/process.ts';
import { KERNELS, lanewise, oclgrind, pocl, type Tool } from './tools.ts';

const TOOLS = {
  Oclgrind: oclgrind(),
  'Oclgrind, checks': oclgrind('--data-races', '--uninitialized'),
  basic: lanewise('--checks', 'basic', '--no-timing'),
  timing: lanewise('--checks', 'basic'),
  checks: lanewise('--no-timing'),
  PoCL: pocl(),
};
type ToolName = keyof typeof TOOLS;

/** Each column is the first tool's speed over the second's. */
const COLUMNS: Record<string, readonly [ToolName, ToolName]> = {
  '`--checks basic --no-timing`': ['basic', 'Oclgrind'],
  '`--checks basic`': ['timing', 'Oclgrind'],
  '`--no-timing`, against Oclgrind with checks': ['checks', 'Oclgrind, checks'],
  'Native (PoCL)': ['PoCL', 'Oclgrind'],
};

const CHECKED_ROUNDS = 4;
/** A timed run takes at least this many times its start-up, and this many seconds. */
const START_UP_FACTOR = 10;
const LEAST_SECONDS = 1.5;
/** Oclgrind does not fuse multiply-adds, so these may differ from it a little. */
const FLOAT_KERNELS = new Set(['mandelbrot', 'gravity', 'stencil', 'horner', 'waves']);

function checkResults(kernel: string, name: string, actual: readonly number[], expected: readonly number[]): void {
  const slack = (value: number): number => (FLOAT_KERNELS.has(kernel) ? 1 + value / 1000 : 0);
  const wrong = expected.filter((value, i) => !(Math.abs(actual[i] - value) <= slack(value))).length;
  // An orbit at the edge of the set can escape a round sooner or later.
  const allowed = kernel === 'mandelbrot' ? expected.length / 100 : 0;
  if (expected.length === 0 || wrong > allowed)
    throw new Error(`${name} differs from Oclgrind in ${wrong} results of ${kernel}`);
}

/** Raises the rounds until start-up is negligible. Start-up is not subtracted. */
function secondsPerRound(tool: Tool, kernel: string): number {
  const startUp = tool(kernel, 0).cpuSeconds;
  const target = Math.max(LEAST_SECONDS, START_UP_FACTOR * startUp);
  for (let rounds = CHECKED_ROUNDS; ; ) {
    const { cpuSeconds } = tool(kernel, rounds);
    if (cpuSeconds >= target) return cpuSeconds / rounds;
    rounds = Math.ceil(rounds * Math.min(30, (1.3 * target) / Math.max(cpuSeconds - startUp, 0.01)));
  }
}

function speedUps(kernel: string): number[] {
  const expected = TOOLS.Oclgrind(kernel, CHECKED_ROUNDS).out;
  const times = new Map<string, number>();
  for (const [name, tool] of Object.entries(TOOLS)) {
    checkResults(kernel, name, tool(kernel, CHECKED_ROUNDS).out, expected);
    times.set(name, secondsPerRound(tool, kernel));
  }
  return Object.values(COLUMNS).map(([tool, baseline]) => Number(times.get(baseline)) / Number(times.get(tool)));
}

function printSpeed(kernels: readonly string[]): void {
  const rows = kernels.map(speedUps);
  const means = Object.keys(COLUMNS).map((_, column) => geometricMean(rows.map((row) => row[column])));
  printTable(
    ['Times as fast as Oclgrind', ...Object.keys(COLUMNS)],
    [...rows.map((row, i) => [kernels[i], ...row]), ['Geometric mean', ...means]],
  );
}

function printStartUp(): void {
  const rpc = join(ROOT, 'scenarios/rpc/stream-divergent-bug.yaml');
  const runs = {
    '`node -e 0`': () => measure([process.execPath, '-e', '0']),
    'The first RPC scenario': () => measure([...LANEWISE, 'run', rpc]),
    '`hash` with no rounds, compiled before': () => TOOLS.basic('hash', 0),
    'The same in Oclgrind': () => TOOLS.Oclgrind('hash', 0),
  };
  const rounds = Array.from({ length: 11 }, () => Object.values(runs).map((run) => run().wallSeconds));
  const seconds = Object.keys(runs).map((_, i) => median(rounds.map((round) => round[i])));
  printTable(
    ['Whole process', 'Milliseconds', 'Times `node -e 0`'],
    Object.keys(runs).map((name, i) => [name, 1000 * seconds[i], seconds[i] / seconds[0]]),
  );
}

function printScaling(): void {
  const rows = (['basic', 'timing', 'checks'] as const).flatMap((mode) => {
    // 1,056 blocks fill an h100, and memory for warps stops growing there.
    const [base, ...larger] = [
      TOOLS[mode]('gather', 60, 1056),
      TOOLS[mode]('gather', 600, 1056),
      TOOLS[mode]('gather', 60, 10560),
    ];
    return larger.map((run, i) => [
      `${['rounds', 'grid'][i]}, ${mode}`,
      run.cpuSeconds / base.cpuSeconds,
      base.peakMebibytes,
      run.peakMebibytes,
    ]);
  });
  printTable(['`gather` with ten times the', 'Times as long', 'MiB before', 'MiB after'], rows);
}

const chosen = process.argv.slice(2);
console.log(`${cpus()[0].model}, Node ${process.version}\n`);
printSpeed(chosen.length > 0 ? chosen : [...KERNELS.keys()]);
if (chosen.length === 0) {
  printStartUp();
  printScaling();
}
