import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '../src');
const RUNTIMES = ['libc', 'rpc', 'openmp', 'collectives', 'cuda'];
const MACHINE = ['support', 'isa', 'sim'];
const BELOW_RUNNER = [...MACHINE, 'frontend', 'hang', 'check', 'timing', ...RUNTIMES, 'scenario'];

/** The table in docs/architecture.md. */
const MAY_IMPORT = {
  support: [],
  isa: ['support'],
  frontend: ['support', 'isa'],
  sim: ['support', 'isa'],
  hang: MACHINE,
  check: MACHINE,
  timing: MACHINE,
  ...Object.fromEntries(RUNTIMES.map((runtime) => [runtime, [...MACHINE, ...RUNTIMES]])),
  scenario: ['support'],
  runner: BELOW_RUNNER,
  fuzz: [...BELOW_RUNNER, 'runner'],
  compare: [...BELOW_RUNNER, 'runner'],
  report: ['support'],
  cli: [...BELOW_RUNNER, 'runner', 'fuzz', 'compare', 'report'],
};

/** Device code is compiled by Lanewise, and imports by rules of its own. */
const isDeviceCode = (path) => path.includes('/device/') && !path.startsWith('sim/');

const imports = readdirSync(SRC, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.includes('/') && path.endsWith('.ts') && !isDeviceCode(path))
  .flatMap((path) => {
    const text = readFileSync(join(SRC, path), 'utf8');
    const found = text.matchAll(/(?:^(?:import|export) (type )?[^;']*from |import\()'(\.[^']+)'/gm);
    return [...found].map(([, typeOnly, specifier]) => {
      const target = posix.join(posix.dirname(path), specifier);
      return { path, target, from: path.split('/')[0], to: target.split('/')[0], typeOnly };
    });
  })
  .filter(({ from, to }) => from !== to);

const describeAll = (found) => found.map(({ path, target }) => `${path} imports ${target}`);

test('each folder imports only from those below it, and reports import only types', () => {
  const isAllowed = ({ from, to, typeOnly }) => MAY_IMPORT[from].includes(to) || (from === 'report' && typeOnly);
  expect(describeAll(imports.filter((found) => !isAllowed(found)))).toEqual([]);
});

test('no cycle joins two folders, type imports included', () => {
  const reaches = (start) => {
    const reached = new Set(imports.filter(({ from }) => from === start).map(({ to }) => to));
    for (const folder of reached) for (const { from, to } of imports) if (from === folder) reached.add(to);
    return reached;
  };
  expect(Object.keys(MAY_IMPORT).filter((folder) => reaches(folder).has(folder))).toEqual([]);
});

test('nothing outside the simulator imports past its index', () => {
  expect(describeAll(imports.filter(({ to, target }) => to === 'sim' && target !== 'sim/index.ts'))).toEqual([]);
});
