import { expect, test } from 'vitest';
import { explore, fuzz } from '../../../src/fuzz/index.ts';
import { simulate } from '../../../src/runner/runner.ts';
import { prepareKernel, replayOn } from '../../fuzz/support.ts';

/** `rest` follows two loads, which complete on a barrier each. It closes the kernel, so that declarations can follow. */
const afterTwoLoads = (rest) => `
  for (let i: u32 = 0; i < 2; i++) {
    mbarrierInit(full[i], 1);
    mbarrierArrive(full[i], 16);
    bulkLoad(full[i], addressOf(tiles[4 * i]), addressOf(w[4]), 16);
  }
  ${rest} });
  import { addressOf, bulkLoad, mbarrierArrive, mbarrierInit, mbarrierTest, sharedArray } from 'lanewise/device';
  const tiles = sharedArray<u32>(8);
  const full = sharedArray<u64>(2);
  export const other = kernel(() => {`;

const wait = (stage, parity = 0) => `while (!mbarrierTest(full[${stage}], ${parity})) {}`;
const ONE_THREAD = { grid: 1 };

test.each([explore, fuzz])(
  'a search finds that copies to different barriers end in any order, and replays it',
  async (search) => {
    const body = afterTwoLoads(`${wait(1)} if (!mbarrierTest(full[0], 0)) trap('overtaken');`);
    const prepared = await prepareKernel(body, ONE_THREAD);
    expect(simulate(prepared).verdict).toBe('ok');
    const { verdict, reproducer } = await search(prepared);
    expect(verdict).toBe('trap');
    expect(JSON.stringify(reproducer.scenario.schedule)).toContain('mbarrier');
    expect((await replayOn(body, reproducer)).verdict).toBe('trap');
  },
);

test('a copy ends in every schedule, so a search proves that the waits for it end', async () => {
  const prepared = await prepareKernel(afterTwoLoads(wait(1) + wait(0)), ONE_THREAD);
  expect(await explore(prepared)).toMatchObject({ verdict: 'ok', complete: true });
});

test('a recording shows what each barrier has and lacks', async () => {
  const body = afterTwoLoads(`${wait(0)} ${wait(1)} mbarrierArrive(full[1], 32); ${wait(1, 1)}`);
  const { verdict, recording } = simulate(await prepareKernel(body, ONE_THREAD), { record: true });
  expect(verdict).toBe('deadlock');
  expect(recording.panels.at(-1)[0].rows).toEqual([
    ['full[0]', '1', '1', '0 of 1', ''],
    ['full[1]', '1', '1', '1 of 1', '0 of 32'],
  ]);
});
