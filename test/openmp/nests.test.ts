import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nests } from '../../src/fuzz/suites/openmp/nest.ts';
import { scenarioOf } from '../../src/fuzz/suites/openmp/scenario.ts';
import { sourceOf } from '../../src/fuzz/suites/openmp/source.ts';
import { prepareFile } from '../../src/scenario/load.ts';
import { Run } from '../../src/scenario/run.ts';
import { folderWith } from '../support/scenarios.ts';

test('random nests of regions, tasks and ICV writes agree with the model, on both paths of the shared stack', async () => {
  const arrays = { heap: 0, shared: 0 };
  const property = fc.asyncProperty(nests, fc.nat(), async (nest, seed) => {
    const folder = folderWith({ 'nest.ts': sourceOf(nest), 'nest.json': scenarioOf(nest, 'nest.ts') });
    const prepared = await prepareFile(join(folder, 'nest.json'), {});
    const run = new Run(prepared, { seed, timing: false });
    const { findings } = run.simulate();
    const [heap, shared] = new Uint32Array(run.bytes(prepared.buffers.get('paths')).slice().buffer);
    run.dispose();
    expect(
      findings.filter(({ severity }) => severity === 'error'),
      sourceOf(nest),
    ).toEqual([]);
    arrays.heap += heap;
    arrays.shared += shared;
  });
  await fc.assert(property, { numRuns: Number(process.env.LANEWISE_TEST_RUNS ?? 12) });
  expect(arrays.heap).toBeGreaterThan(0);
  expect(arrays.shared).toBeGreaterThan(0);
});
