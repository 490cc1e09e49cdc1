// Usage: tsx bench/fuzz/throughput.ts [rate] [jobs] [memory], after a build. Needs GNU time.
import { join } from 'node:path';
import { printTable } from '../support/figures.ts';
import { LANEWISE, type Measurement, measure, ROOT } from '../support/process.ts';

const SCENARIOS = ['one-warp', 'two-warps'];
/** The time of the shorter campaign is taken off, which leaves out starting and warming up. */
const RATE_RUNS = [5000, 20_000];
const JOBS_RUNS = 30_000;
const MEMORY_RUNS = [100_000, 1_000_000];

function fuzz(scenario: string, runs: number, ...options: string[]): Measurement {
  return measure([...LANEWISE, 'fuzz', join(ROOT, `bench/fuzz/${scenario}.yaml`), '--runs', `${runs}`, ...options]);
}

function rateOf(scenario: string, checks: string): number {
  const [short, long] = RATE_RUNS.map((runs) => fuzz(scenario, runs, '--jobs', '1', '--checks', checks).cpuSeconds);
  return (RATE_RUNS[1] - RATE_RUNS[0]) / (long - short);
}

const PARTS: Record<string, () => void> = {
  rate() {
    const rows = SCENARIOS.map((scenario) => [scenario, rateOf(scenario, 'all'), rateOf(scenario, 'basic')]);
    printTable(['Scenario', 'Runs a CPU second', 'With `--checks basic`'], rows);
  },
  jobs() {
    const [one, two] = ['1', '2'].map((jobs) => fuzz('two-warps', JOBS_RUNS, '--jobs', jobs).wallSeconds);
    printTable(['Runs', 'Seconds, `--jobs 1`', 'Seconds, `--jobs 2`', 'Ratio'], [[JOBS_RUNS, one, two, one / two]]);
  },
  memory() {
    const rows = MEMORY_RUNS.map((runs) => {
      const { peakMebibytes, cpuSeconds } = fuzz('one-warp', runs, '--jobs', '1');
      return [runs, peakMebibytes, runs / cpuSeconds];
    });
    printTable(['Runs', 'Peak MiB', 'Runs a CPU second'], rows);
  },
};

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) part();
