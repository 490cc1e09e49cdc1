import { expect, test } from 'vitest';
import { runStages } from '../../../src/frontend/clang/stages.ts';

/** Compiles an OpenMP file with a clang that writes an empty module, and gives the optimiser's arguments. */
async function optimiserArgumentsOf(version) {
  const runs = [];
  const clang = {
    run: async (args) => runs.push(args) && '',
    read: async (path) => (path === 'headers' ? '' : `!0 = !{!"Debian clang version ${version}.1.0"}\n`),
    write: async () => {},
    temporary: (name) => name,
  };
  const job = { file: 'k.c', options: { flags: ['-fopenmp'] }, side: 'device', purpose: 'kernels', extra: [] };
  await runStages(clang, job, { attempts: [[]], optimiser: [] });
  return runs.at(-1);
}

test('only a clang that has the option is told to keep merged lines', async () => {
  expect(await optimiserArgumentsOf(22)).toContain('-pick-merged-source-locations');
  expect(await optimiserArgumentsOf(19)).not.toContain('-pick-merged-source-locations');
});

test('a clang that passes the launch environment last is refused', async () => {
  await expect(optimiserArgumentsOf(23)).rejects.toThrow('OpenMP offloading by clang 23 is not supported');
});
