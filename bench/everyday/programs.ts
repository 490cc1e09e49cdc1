import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LANEWISE, type Measurement, measure, ROOT, SCRATCH } from '../support/process.ts';

export interface Program {
  readonly name: string;
  /** What it allocates on the device at its own size. The native build, which has no device, shows the rest. */
  readonly deviceBytes: number;
  /** An argument with which it does next to nothing. */
  readonly smallest: number;
  /** An argument to which its work is proportional, if it has one, and ten times which still fits in memory. */
  readonly linear?: number;
}

/** The headline figures are of these. */
export const EVERYDAY: readonly Program[] = [
  { name: 'add', deviceBytes: 12 * 2 ** 24, smallest: 1, linear: 2 ** 22 },
  { name: 'heat', deviceBytes: 8 * 512 ** 2, smallest: 1, linear: 100 },
  { name: 'histogram', deviceBytes: 2 ** 26, smallest: 1, linear: 2 ** 24 },
  { name: 'levels', deviceBytes: 40 * 500_000, smallest: 2, linear: 125_000 },
  { name: 'matmul', deviceBytes: 12 * 640 ** 2, smallest: 16 },
  { name: 'softmax', deviceBytes: 8 * 2048 * 6144, smallest: 1, linear: 1536 },
];

/** Other shapes, which show whether the engine has been tuned to the first six. */
export const OTHERS: readonly Program[] = [
  { name: 'bitonic', deviceBytes: 2 ** 20, smallest: 256 },
  { name: 'dot', deviceBytes: 0, smallest: 1 },
  { name: 'nearest', deviceBytes: 20 * 10_000, smallest: 1 },
  { name: 'sparse', deviceBytes: 46 * 200_000, smallest: 0 },
  { name: 'transpose', deviceBytes: 8 * 1000 ** 2, smallest: 0 },
];

export const HOST_ONLY: Program = { name: 'host', deviceBytes: 0, smallest: 1 };

const sourceOf = ({ name }: Program): string => join(ROOT, `bench/everyday/programs/${name}.cu`);

function checked(program: Program, run: Measurement): Measurement {
  if (!/^right$/m.test(run.stdout)) throw new Error(`${program.name} gave a wrong answer:\n${run.stdout}`);
  return run;
}

/** Built as C++, a program runs a plain loop in its kernel's place. */
export function native(program: Program, ...flags: string[]): Measurement {
  const binary = join(SCRATCH, [program.name, ...flags].join(''));
  if (!existsSync(binary)) measure(['g++', '-O2', ...flags, '-x', 'c++', sourceOf(program), '-o', binary]);
  return checked(program, measure([binary]));
}

const cached = new Set<string>();

/** With a warm compiler cache. Any verdict but `ok` fails, and ends the benchmark. */
export function simulated(program: Program, options: readonly string[] = [], size?: number): Measurement {
  const run = (argument?: number): Measurement =>
    measure([
      ...LANEWISE,
      'run',
      sourceOf(program),
      ...options,
      ...(argument === undefined ? [] : ['--', `${argument}`]),
    ]);
  if (!cached.has(program.name)) run(program.smallest);
  cached.add(program.name);
  return checked(program, run(size));
}
