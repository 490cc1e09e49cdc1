import type { Generated } from '../suite.ts';
import { expectedOf } from './model.ts';
import { type Enclosure, LOOP_SCHEDULES, type Nest, type Step } from './nest.ts';
import { outlineOf } from './source.ts';

export const DEVICE_FOLDER = 'fuzz/suites/openmp/device/';
export const TABLE_SOURCE = 'table.ts';

/** Constants of device/abi.ts. */
type Abi = Partial<Record<'HAS_PARALLEL_60' | 'HAS_CRITICAL' | 'HAS_REDUCTIONS' | 'IS_FOREIGN', boolean>>;

/** In the order of the kernel's own list. */
const KINDS = [
  ...['record', 'threads', 'levels', 'schedule', 'task', 'parallel', 'shared', 'critical', 'loop', 'reduce'],
  ...['generic barrier', 'spmd barrier', 'sync threads'],
] as const;

/** The fields of a `Row` in device/table.ts. */
type Row = [
  kind: number,
  modulus: number,
  remainder: number,
  first: number,
  second: number,
  third: number,
  end: number,
];

function operandsOf(step: Step): number[] {
  if (step.kind === 'parallel') return [step.threads ?? -1, Number(step.condition)];
  if (step.kind === 'shared') return [step.words];
  if (step.kind === 'loop') return [LOOP_SCHEDULES.indexOf(step.schedule), step.trips, step.chunk];
  if (step.kind !== 'set') return [];
  const { icv, value } = step;
  return { threads: [value], levels: [value % 3], schedule: [1 + (value % 4), value % 5] }[icv];
}

/** The same steps and barriers as source.ts writes, for device/table.ts to run. */
function rowsOf({ mode, body }: Nest): Row[] {
  const rows: Row[] = [];
  const add = (kind: (typeof KINDS)[number], modulus = 1, remainder = 0, [a = 0, b = 0, c = 0]: number[] = []): Row => {
    const row: Row = [KINDS.indexOf(kind), modulus, remainder, a, b, c, rows.length + 1];
    rows.push(row);
    return row;
  };
  const addSteps = (steps: readonly Step[], within: Enclosure): void => {
    for (const step of steps) {
      if ((step.kind === 'reduce' || step.kind === 'loop') && within !== 'region') continue;
      const { modulus = 1, remainder = 0 } = 'guard' in step && within !== 'kernel' ? step.guard : {};
      const row = add(step.kind === 'set' ? step.icv : step.kind, modulus, remainder, operandsOf(step));
      if (step.kind === 'parallel') addSteps([{ kind: 'record' }, ...step.body], 'region');
      else if ('body' in step) addSteps(step.body, step.kind === 'task' ? 'task' : within);
      row[6] = rows.length;
      if (within === 'region') add(`${mode} barrier`);
      else if (within === 'kernel' && mode === 'spmd') add('sync threads');
    }
  };
  addSteps([...body, { kind: 'record' }], 'kernel');
  return rows;
}

/** All of a scenario but its program and its device. */
export function tableScenario(nest: Nest): Omit<Generated['scenario'], 'program'> {
  const rows = rowsOf(nest);
  const words = (length: number): object => ({ type: 'u32', length });
  return {
    about: `The rows stand for this nest.\n${outlineOf(nest)}`,
    buffers: {
      rows: { type: 'i32', data: rows.flat() },
      seen: words(nest.teams * nest.threads),
      totals: words(2),
      guarded: words(nest.teams),
    },
    launch: {
      kernel: 'nest',
      grid: nest.teams,
      block: nest.threads,
      args: [Number(nest.mode === 'spmd'), 'rows', rows.length, 'seen', 'totals', 'guarded'],
    },
    expect: { buffers: expectedOf(nest) },
  };
}

/** The kernel's sources. With an `abi` it calls the runtime's C symbols, and otherwise lanewise/openmp. */
export function tableFiles(read: (path: string) => string, abi?: Abi): Generated['files'] {
  const [table, constants] = [TABLE_SOURCE, 'abi.ts'].map((name) => read(DEVICE_FOLDER + name));
  if (!abi) return { [TABLE_SOURCE]: table.replace('./symbols.ts', 'lanewise/openmp'), 'abi.ts': constants };
  return {
    [TABLE_SOURCE]: table,
    'symbols.ts': read(`${DEVICE_FOLDER}symbols.ts`),
    'abi.ts': constants.replace(/(\w+) = (\w+)/g, (_, name: keyof Abi, value) => `${name} = ${abi[name] ?? value}`),
  };
}
