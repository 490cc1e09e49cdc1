import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '../src');
const RUNTIMES = ['rpc', 'openmp', 'collectives', 'host'];
const BELOW_SCENARIO = ['isa', 'frontend', 'sim', 'check', ...RUNTIMES];

/** The table in docs/architecture.md. Any folder may also use package.ts. */
const MAY_IMPORT = {
  isa: [],
  frontend: ['isa'],
  sim: ['isa'],
  check: ['isa', 'sim'],
  rpc: ['isa', 'sim'],
  openmp: ['isa', 'sim'],
  collectives: ['isa', 'sim', 'rpc'],
  host: ['isa', 'sim', 'rpc', 'openmp'],
  scenario: BELOW_SCENARIO,
  fuzz: [...BELOW_SCENARIO, 'scenario'],
  report: [],
  cli: [...BELOW_SCENARIO, 'scenario', 'fuzz', 'report'],
};

const files = readdirSync(SRC, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.includes('/') && path.endsWith('.ts') && !path.includes('/device/'))
  .map((path) => ({ path, folder: path.split('/')[0], text: readFileSync(join(SRC, path), 'utf8') }));

test('each folder imports only from those below it', () => {
  const breaches = files.flatMap(({ path, folder, text }) =>
    [...text.matchAll(/(?:^(?:import|export) (type )?[^;']*from |import\()'(\.[^']+)'/gm)].flatMap(
      ([, typeOnly, specifier]) => {
        const [target] = posix.join(posix.dirname(path), specifier).split('/');
        const allowed =
          [folder, 'package.ts', ...MAY_IMPORT[folder]].includes(target) ||
          (folder === 'report' && (typeOnly || /\/sim\/(findings|prose)\.ts$/.test(specifier)));
        return allowed ? [] : [`${path} imports ${specifier}`];
      },
    ),
  );
  expect(breaches).toEqual([]);
});

test('files are found through packageFile, since a module does not stay where its source is', () => {
  expect(files.filter(({ text }) => text.includes('import.meta')).map(({ path }) => path)).toEqual([]);
});
