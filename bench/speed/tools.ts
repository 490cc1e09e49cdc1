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
export type Tool = (kernel: string, rounds: number, blocks?: number) => Sample;

const sourceOf = (kernel: string): string => KERNELS.get(kernel) ?? kernel;

export function lanewise(...flags: string[]): Tool {
  return (kernel, rounds, blocks = BLOCKS) => {
    const scenario = join(SCRATCH, 'kernel.json');
    const buffers = {
      out: { type: 'u32', length: blocks * BLOCK },
      data: { type: 'u32', length: Math.max(DATA, blocks * BLOCK), fill: 'iota' },
    };
    const launch = [{ kernel: 'k', grid: blocks, block: BLOCK, args: ['out', 'data', rounds] }];
    writeFileSync(scenario, JSON.stringify({ program: sourceOf(kernel), buffers, launch }));
    const run = measure([...LANEWISE, 'run', scenario, '--max-steps', '1000000000000', '--dump', SCRATCH, ...flags]);
    return { ...run, out: [...new Uint32Array(Uint8Array.from(readFileSync(join(SCRATCH, 'out.bin'))).buffer)] };
  };
}

export function oclgrind(...flags: string[]): Tool {
  return (kernel, rounds) => {
    const file = join(SCRATCH, 'kernel.sim');
    const threads = BLOCKS * BLOCK;
    const args = [
      `<size=${4 * threads} fill=0 dump>`,
      `<size=${4 * DATA} range=0:1:${DATA - 1}>`,
      `<size=4> ${rounds}`,
    ];
    writeFileSync(file, [sourceOf(kernel), 'k', `${threads} 1 1`, `${BLOCK} 1 1`, ...args, ''].join('\n'));
    const run = measure(['oclgrind-kernel', '--num-threads', '1', ...flags, file]);
    return { ...run, out: [...run.stdout.matchAll(/\] = (\d+)/g)].map((match) => Number(match[1])) };
  };
}

export function pocl(): Tool {
  const program = join(SCRATCH, 'native');
  measure(['cc', '-O2', join(ROOT, 'bench/speed/native.c'), '-lOpenCL', '-o', program]);
  const oneThread = { POCL_MAX_PTHREAD_COUNT: '1', POCL_CPU_MAX_CU_COUNT: '1' };
  return (kernel, rounds) => {
    const run = measure([program, sourceOf(kernel), String(rounds)], oneThread);
    return { ...run, out: run.stdout.trim().split('\n').map(Number) };
  };
}
