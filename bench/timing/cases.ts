import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadScenario } from '../../src/runner/load/load.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { DEVICES } from '../../src/sim/index.ts';
import { ROOT } from '../support/process.ts';

/** The model was made with the first two in view. The third was recorded once its parameters were fixed. The last is of tensor cores and asynchronous copies, and has only nvcc's code recorded. */
export const SETS = {
  reference: 'test/cases/timing',
  tuning: 'bench/timing/cases/tuning',
  'held-out': 'bench/timing/cases/held-out',
  tensor: 'bench/timing/cases/tensor',
} as const;
export type SetName = keyof typeof SETS;

const COUNTERS = { clang: 'counters-clang.json', nvcc: 'counters.json' } as const;
export type Compiler = keyof typeof COUNTERS;

export interface Figures {
  readonly cycles: number;
  readonly sectors: number;
  readonly conflicts: number;
}

export interface Comparison {
  readonly set: SetName;
  readonly name: string;
  readonly measured: Figures;
  readonly predicted: Figures;
}

export const errorOf = ({ measured, predicted }: Comparison, figure: keyof Figures = 'cycles'): number =>
  predicted[figure] === measured[figure] ? 0 : predicted[figure] / measured[figure] - 1;

/** Simulates each of a set's cases whose name matches. */
export async function compareSet(set: SetName, compiler: Compiler, names: RegExp): Promise<Comparison[]> {
  const folder = join(ROOT, SETS[set]);
  if (!existsSync(join(folder, COUNTERS[compiler]))) return [];
  const recorded: { cases: Record<string, Record<string, number>> } = JSON.parse(
    readFileSync(join(folder, COUNTERS[compiler]), 'utf8'),
  );
  const comparisons: Comparison[] = [];
  for (const [name, counters] of Object.entries(recorded.cases)) {
    if (!names.test(name)) continue;
    const predicted = await predict(join(folder, `${name}.yaml`), compiler);
    comparisons.push({ set, name, measured: figuresOf(counters), predicted });
  }
  return comparisons;
}

function figuresOf(counters: Readonly<Record<string, number>>): Figures {
  const both = (metric: string): number => counters[`${metric}_op_ld.sum`] + counters[`${metric}_op_st.sum`];
  return {
    cycles: counters['sm__cycles_active.max'],
    sectors: both('l1tex__t_sectors_pipe_lsu_mem_global'),
    conflicts: both('l1tex__data_bank_conflicts_pipe_lsu_mem_shared'),
  };
}

async function predict(file: string, compiler: Compiler): Promise<Figures> {
  const scenario = loadScenario(file);
  const optimised = { ...scenario, spec: { ...scenario.spec, compiler, flags: ['-O3'] } };
  const { verdict, stats } = simulate(await prepare(optimised, DEVICES.h100, diskToolchain()), { checks: 'basic' });
  if (verdict !== 'ok') console.warn(`${file} gives ${verdict} with ${compiler}`);
  return { cycles: stats.cycles, sectors: stats.globalSectors, conflicts: stats.bankConflicts };
}
