import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runFile } from '../../src/runner/load/load.ts';
import { describeWithClang } from '../support/tools.ts';

const run = (name) => runFile(join(import.meta.dirname, 'race-hosts.cu'), { args: [name], devices: 2, timing: false });

describeWithClang('host threads and several devices', () => {
  test.each([
    ['unguarded', /Host thread \d and host thread \d read and write total\. No mutex/, /mutex/],
    ['local', /read and write local/, /mutex/],
    ['two mutexes', /total/, /one mutex/],
    ['printf', /total/, /mutex/],
    ['relaxed', /read with no acquire ordering/, /memory_order_acquire/],
    ['overlap', /both write cells\[32\]/, /mutex/],
    ['devices', /device 1 and .* device 0 both write data\[0\].*scope/, /system scope/],
    ['constant', /read and write factor/, /event/i],
  ])('%s is a race', { timeout: 120_000 }, async (name, message, hint) => {
    const expected = {
      kind: 'race',
      severity: 'error',
      message: expect.stringMatching(message),
      hint: expect.stringMatching(hint),
    };
    expect((await run(name)).findings).toMatchObject([expected]);
  });

  test.each([
    'one mutex',
    'acquire',
    'halves',
    'joins',
    'condition',
    'shared_ptr',
    'launches',
    'devices, system scope',
    'devices, event',
    'constant, one stream',
    'each calls its own',
  ])('%s is clean', async (name) => expect((await run(name)).findings).toEqual([]));

  test.each([
    ['device calls host', 'onHost, which is host code'],
    ['host calls device', 'onDevice, which is device code'],
  ])('%s through a pointer, and traps', async (name, message) => {
    expect((await run(name)).findings).toMatchObject([{ kind: 'trap', message: expect.stringContaining(message) }]);
  });
});
