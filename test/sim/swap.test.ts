import { expect, test } from 'vitest';
import { RoundRobinScheduler } from '../../src/sim/schedule/round-robin.ts';
import { compiledOnce, linesOf } from '../support/programs.ts';
import { refusalOf } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const SLOW = 120_000;

describeWithClang('a program that allocates more than the arena holds', () => {
  const run = compiledOnce('sim/swap.cu');

  test('finds its data as it left them, on the host and on the device', { timeout: SLOW }, () => {
    expect(run('values')).toMatchObject({ verdict: 'ok', stdout: '210 212 7 8 ' });
  });

  test('still has the one byte that it wrote, and not the next', { timeout: SLOW }, () => {
    const { findings } = run('unwritten');
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('byte 4098')]);
  });

  test('races with an access from before the block went out', { timeout: SLOW }, () => {
    const { verdict, findings } = run('race');
    expect(verdict).toBe('race');
    expect(linesOf(findings[0])).toMatch(/void put\(/);
  });

  test('is proved to hang', { timeout: SLOW }, () => {
    expect(run('hang').verdict).toBe('deadlock');
  });

  test("may fill the card's 80 GiB, and no more", { timeout: SLOW }, () => {
    expect(run('untouched')).toMatchObject({ verdict: 'ok', stdout: '74' });
  });

  test('is refused at the line that asks for one block which cannot fit', async () => {
    expect(await refusalOf(() => run('too-large'))).toMatch(/^\d+: the host asks for 4613734400 bytes/);
  });

  test('is refused at the line that asks, under a search, which allows no swapping', async () => {
    const scheduler = Object.assign(new RoundRobinScheduler(), { choose: () => 0 });
    expect(await refusalOf(() => run('untouched', { scheduler }))).toMatch(/^\d+: with these .*more than the 3.8 GiB/);
  });

  test('is refused at the line that needs too much at once', { timeout: SLOW }, async () => {
    expect(await refusalOf(() => run('all-at-once'))).toMatch(/^19: with .*more than the 3.8 GiB .* at once/);
  });
});
