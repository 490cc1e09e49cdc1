import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LANEWISE, type Measurement, measure, ROOT, SCRATCH } from '../support/process.ts';

/** Each kernel's file, by its name. */
export const KERNELS = new Map(
  ['test/cases/speed', 'bench/speed/kernels'].flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((file) => file.endsWith('.cl'))
      .map((file) => [basename(file, '.cl'), join(ROOT, folder, file)] as const),
  ),
);
const BLOCK = 256;
const BLOCKS = 16;
const DATA = 65536;

export interface Sample extends Measurement {
  readonly out: readonly number[];
}

/** Runs `k(out, data, rounds)` from one of the kernel files, on one thread. */
export type Tool = (kernel: string, rounds: number) => Sample;

const sourceOf = (kernel: string): string => KERNELS.get(kernel) ?? kernel;

export const lanewise: Tool = (kernel, rounds) => {
  const scenario = join(SCRATCH, 'kernel.json');
  const buffers = {
    out: { type: 'u32', length: BLOCKS * BLOCK },
    data: { type: 'u32', length: DATA, fill: 'iota' },
  };
  const launch = [{ kernel: 'k', grid: BLOCKS, block: BLOCK, args: ['out', 'data', rounds] }];
  writeFileSync(scenario, JSON.stringify({ program: sourceOf(kernel), buffers, launch }));
  const run = measure([
    ...LANEWISE,
    'run',
    scenario,
    '--max-steps',
    '1000000000000',
    '--dump',
    SCRATCH,
    '--checks',
    'basic',
    '--no-timing',
  ]);
  return { ...run, out: [...new Uint32Array(Uint8Array.from(readFileSync(join(SCRATCH, 'out.bin'))).buffer)] };
};

export const oclgrind: Tool = (kernel, rounds) => {
  const file = join(SCRATCH, 'kernel.sim');
  const threads = BLOCKS * BLOCK;
  const args = [`<size=${4 * threads} fill=0 dump>`, `<size=${4 * DATA} range=0:1:${DATA - 1}>`, `<size=4> ${rounds}`];
  writeFileSync(file, [sourceOf(kernel), 'k', `${threads} 1 1`, `${BLOCK} 1 1`, ...args, ''].join('\n'));
  const run = measure(['oclgrind-kernel', '--num-threads', '1', file]);
  return { ...run, out: [...run.stdout.matchAll(/\] = (\d+)/g)].map((match) => Number(match[1])) };
};
