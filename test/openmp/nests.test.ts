import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openMpPrograms, schedules, suiteRunner } from '../../src/fuzz/node/api.ts';

test('random nests of regions, tasks and ICV writes agree with the model, on both paths of the shared stack', async () => {
  const arrays = { heap: 0, shared: 0 };
  const run = await suiteRunner('openmp');
  const property = fc.asyncProperty(openMpPrograms(), schedules(), async (program, schedule) => {
    const { findings, buffers } = await run(program, schedule);
    const [heap, shared] = new Uint32Array(buffers.paths);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    arrays.heap += heap;
    arrays.shared += shared;
  });
  const shape = { base: 'h100', lanes: 2, blocks: 1, warps: 2, lastWarp: 2 };
  const body = [1, 200].map((words) => ({ kind: 'shared', words, body: [] }));
  const examples = [[{ shape, mode: 'spmd', body }, 1]];
  await fc.assert(property, { examples, numRuns: Number(process.env.LANEWISE_TEST_RUNS ?? 12) });
  expect(arrays.heap).toBeGreaterThan(0);
  expect(arrays.shared).toBeGreaterThan(0);
});

test('no random nest gives the threads of a team different schedules, which OpenMP forbids', () => {
  const stepsIn = ({ body = [] }) => body.flatMap((step) => [step, ...stepsIn(step)]);
  const steps = fc.sample(openMpPrograms(), { seed: 1, numRuns: 300 }).flatMap(stepsIn);
  const moduli = steps.filter(({ icv }) => icv === 'schedule').map(({ guard }) => guard.modulus);
  expect(new Set(moduli)).toEqual(new Set([1]));
});
