// How an all-reduce scales with ranks and with size. Every result is checked.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printTable } from '../support/figures.ts';
import { LANEWISE, measure, ROOT, SCRATCH } from '../support/process.ts';

const CASES = [
  { ranks: 64, count: 1024, host: 'simulated' },
  { ranks: 256, count: 1, host: 'simulated' },
  { ranks: 256, count: 1024, host: 'simulated' },
  { ranks: 256, count: 1024, host: 'workers' },
  { ranks: 256, count: 8192, host: 'simulated' },
];

function allReduce({ ranks, count, host }: (typeof CASES)[number]): (string | number)[] {
  const file = join(SCRATCH, 'all-reduce.json');
  const scenario = {
    program: join(ROOT, 'bench/collectives/device/all-reduce.ts'),
    ranks,
    buffers: { sums: { type: 'u32', length: count }, values: { type: 'u32', length: count, fill: 'iota' } },
    launch: { kernel: 'allReduce', grid: 1, block: 1, args: ['sums', 'values', count] },
    expect: { buffers: { sums: Array.from({ length: count }, (_, index) => index * ranks) } },
  };
  writeFileSync(file, JSON.stringify(scenario));
  const { stdout, cpuSeconds, peakMebibytes } = measure([...LANEWISE, 'run', file, '--host', host, '--json']);
  const { shortMessages, mediumMessages, longMessages, networkNanoseconds } = JSON.parse(stdout).stats;
  const messages = shortMessages + mediumMessages + longMessages;
  return [`${ranks}`, `${count}`, host, `${messages}`, networkNanoseconds / 1000, cpuSeconds, peakMebibytes];
}

printTable(['Ranks', 'Elements', 'Host', 'Messages', 'Modelled µs', 'CPU seconds', 'Peak MiB'], CASES.map(allReduce));
