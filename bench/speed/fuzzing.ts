import { join } from 'node:path';
import { printTable } from '../support/figures.ts';
import { LANEWISE, measure, ROOT } from '../support/process.ts';

/** The time of the shorter campaign is taken off, which leaves out starting and warming up. */
const RUNS = [10_000, 40_000];

function runsPerSecond(lanewise: readonly string[]): number {
  const scenario = join(ROOT, 'bench/fuzz/one-warp.yaml');
  const [short, long] = RUNS.map(
    (runs) => measure([...lanewise, 'fuzz', scenario, '--runs', `${runs}`, '--jobs', '1']).cpuSeconds,
  );
  return (RUNS[1] - RUNS[0]) / (long - short);
}

/** @param release is the folder of an earlier release that has been built. */
export function printFuzzing(release?: string): void {
  const rate = runsPerSecond(LANEWISE);
  const earlier = release && runsPerSecond([process.execPath, join(release, 'dist/cli/main.js')]);
  printTable(
    ['Fuzzing, all checks', 'Runs a CPU second', ...(earlier ? ['The release', 'Ratio'] : [])],
    [['The one-warp RPC scenario', rate, ...(earlier ? [earlier, rate / earlier] : [])]],
  );
}
