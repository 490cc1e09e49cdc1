/*
 * Usage: npm run bench -- [--rows default,basic,host,memory,scaling,kernels,fuzzing] [--only NAME,...]
 *                         [--release FOLDER] [--repeats N] [--cpu]
 *
 * `--only` names programs and kernels. `--cpu` takes CPU time for whole programs, in place of wall time, for a busy machine.
 * It needs clang, g++ with ThreadSanitizer, Oclgrind and GNU time.
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { EVERYDAY, OTHERS } from '../everyday/programs.ts';
import { ProgramTables } from '../everyday/tables.ts';
import { printFuzzing } from './fuzzing.ts';
import { printKernels } from './kernels.ts';
import { KERNELS } from './tools.ts';

const { values } = parseArgs({
  options: {
    rows: { type: 'string' },
    only: { type: 'string' },
    release: { type: 'string' },
    repeats: { type: 'string', default: '1' },
    cpu: { type: 'boolean' },
  },
});

function chosen(list: string | undefined, known: readonly string[]): readonly string[] {
  const names = list?.split(',') ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`there is no ${unknown}; choose from ${known.join(', ')}`);
  return names;
}

const programs = [...EVERYDAY, ...OTHERS];
const names = chosen(values.only, [...programs.map(({ name }) => name), ...KERNELS.keys()]);
const clock = values.cpu ? 'cpuSeconds' : 'wallSeconds';
const tables = new ProgramTables(
  programs.filter(({ name }) => names.includes(name)),
  { clock, repeats: Number(values.repeats) },
);

const ROWS: Record<string, () => void> = {
  default: () => tables.defaultOptions(),
  basic: () => tables.basicChecks(),
  host: () => tables.hostOnly(),
  memory: () => tables.memory(),
  scaling: () => tables.scaling(),
  kernels: () => printKernels([...KERNELS.keys()].filter((name) => names.includes(name))),
  fuzzing: () => printFuzzing(values.release),
};

console.log(`${cpus()[0].model}, Node ${process.version}, whole programs in ${values.cpu ? 'CPU' : 'wall'} time\n`);
for (const row of chosen(values.rows, Object.keys(ROWS))) ROWS[row]();
