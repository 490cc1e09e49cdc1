// Usage: npm run bench:checks [-- NAME...]. Needs clang and GNU time.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { printTable } from '../support/figures.ts';
import { LANEWISE, measure, ROOT, SCRATCH } from '../support/process.ts';
import { findPlanted, PLANTED } from './planted.ts';

const KERNELS = ['saxpy', 'stencil', 'bytes', 'fields', 'tickets'];
const BUFFER = { type: 'u32', length: 2 ** 23, fill: 'iota' };

/** A run that had any error finding would fail, and end the benchmark. */
function costOf(kernel: string): (string | number)[] {
  const scenario = join(SCRATCH, 'kernel.json');
  const program = join(ROOT, 'bench/checks/kernels.cu');
  const launch = { kernel, grid: 4096, block: 256, args: ['y', 'x'] };
  writeFileSync(scenario, JSON.stringify({ program, buffers: { y: BUFFER, x: BUFFER }, launch }));
  const [basic, all] = ['basic', 'all'].map((checks) =>
    measure([...LANEWISE, 'run', scenario, '--no-timing', '--checks', checks]),
  );
  return [kernel, basic.peakMebibytes, all.peakMebibytes, all.cpuSeconds / basic.cpuSeconds];
}

const chosen = (names: string[]): string[] =>
  names.filter((name) => process.argv.length === 2 || process.argv.includes(name));

console.log(`${cpus()[0].model}, Node ${process.version}\n`);
printTable(
  ['A million threads over 64 MiB', 'MiB, basic', 'MiB, all', 'Times as long with all'],
  chosen(KERNELS).map(costOf),
);
printTable(
  ['A race planted in one block', 'Found on', 'CPU seconds', 'MiB'],
  chosen(Object.keys(PLANTED)).map(findPlanted),
);
