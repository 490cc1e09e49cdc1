import { geometricMean, printTable } from '../support/figures.ts';
import { lanewise, oclgrind, type Tool } from './tools.ts';

const CHECKED_ROUNDS = 4;
/** A timed run takes at least this many times its start-up, and this many seconds. */
const START_UP_FACTOR = 10;
const LEAST_SECONDS = 1.5;
/** Oclgrind does not fuse multiply-adds, so these may differ from it a little. */
const FLOAT_KERNELS = new Set(['mandelbrot', 'gravity', 'stencil', 'horner', 'waves']);

function checkResults(kernel: string, actual: readonly number[], expected: readonly number[]): void {
  const slack = (value: number): number => (FLOAT_KERNELS.has(kernel) ? 1 + value / 1000 : 0);
  const wrong = expected.filter((value, i) => !(Math.abs(actual[i] - value) <= slack(value))).length;
  // An orbit at the edge of the set can escape a round sooner or later.
  const allowed = kernel === 'mandelbrot' ? expected.length / 100 : 0;
  if (expected.length === 0 || wrong > allowed)
    throw new Error(`Lanewise differs from Oclgrind in ${wrong} results of ${kernel}`);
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

function speedUp(kernel: string): number {
  checkResults(kernel, lanewise(kernel, CHECKED_ROUNDS).out, oclgrind(kernel, CHECKED_ROUNDS).out);
  return secondsPerRound(oclgrind, kernel) / secondsPerRound(lanewise, kernel);
}

/** In CPU time, of all threads. */
export function printKernels(kernels: readonly string[]): void {
  const speedUps = kernels.map(speedUp);
  printTable(
    ['Kernel', 'Times as fast as Oclgrind, `--checks basic --no-timing`'],
    [...kernels.map((kernel, i) => [kernel, speedUps[i]]), ['Geometric mean', geometricMean(speedUps)]],
  );
}
