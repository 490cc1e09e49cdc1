import { expect, test } from 'vitest';
import { runStages } from '../../../src/frontend/clang/stages.ts';

/** Compiles an OpenMP file with a clang that writes an empty module. */
function compileBy(version) {
  const clang = {
    run: async () => '',
    read: async (path) => (path === 'headers' ? '' : `!0 = !{!"Debian clang version ${version}.1.0"}\n`),
    write: async () => {},
    temporary: (name) => name,
  };
  const job = { file: 'k.c', options: { flags: ['-fopenmp'] }, side: 'device', purpose: 'kernels', extra: [] };
  return runStages(clang, job, { attempts: [[]], optimiser: [] });
}

test('a clang that passes the launch environment last is refused', async () => {
  expect((await compileBy(22)).assembly).toContain('version 22');
  await expect(compileBy(23)).rejects.toThrow('OpenMP offloading by clang 23 is not supported');
});
