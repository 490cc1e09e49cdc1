import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as wire from '../../src/collectives/device/wire.ts';
import { refusalOf, runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

const IMPORTS = `import { barrier, broadcast, destroyTeam, exchange, gather, gatherAll, IN_ALLSYNC, IN_MYSYNC, OPERATORS, OUT_MYSYNC, reduceToAll, reduceToAllWith, scatter, split, startBroadcast, startReduceToAll, test, TYPES, WORLD, wait } from 'lanewise/collectives'; import { addressOf, atomicLoad, cast, kernel, native, rank, sharedArray, syncThreads, threadIdx } from 'lanewise/device';`;

/** The body starts on line 1. */
async function run(body, { keys = '', helpers = '', block = 1, ranks = 3, options = {} } = {}) {
  const source = `${IMPORTS} ${helpers} export const k = kernel((a: Global<u32>, b: Global<u32>) => { const t = threadIdx.x; ${body} });`;
  const scenario = [
    'program: k.ts',
    `ranks: ${ranks}`,
    'buffers: { a: { type: u32, length: 64, fill: iota }, b: { type: u32, length: 64, fill: 1 } }',
    `launch: { kernel: k, grid: 1, block: ${block}, args: [a, b] }`,
    keys,
  ];
  const result = await runText(
    scenario.join('\n'),
    { 'k.ts': source },
    { host: 'simulated', timing: false, ...options },
  );
  const [first] = result.findings;
  return { ...result, text: first && [first.message, ...first.notes.map(({ text }) => text)].join('\n') };
}

const SUM = 'TYPES.u32, OPERATORS.add';

describe('a bad argument is refused at its call', () => {
  test.each([
    ['broadcast(WORLD, 0, a, b, 4, OUT_MYSYNC)', 'its flags have no IN mode'],
    ['broadcast(WORLD, 0, a, b, 4, IN_MYSYNC)', 'its flags have no OUT mode'],
    ['gather(WORLD, 0, a, b, 4, IN_MYSYNC | IN_ALLSYNC | OUT_MYSYNC)', 'several IN modes: IN_MYSYNC, IN_ALLSYNC'],
    ['scatter(WORLD, 0, a, b, 4, IN_MYSYNC | OUT_MYSYNC | 64)', '0x40 is not a flag'],
    ['gatherAll(WORLD, a, b, 0)', 'its length is zero'],
    ['gatherAll(WORLD, cast<Ptr<void>>(u64(0)), b, 4)', 'its destination is null'],
    ['exchange(WORLD, a, a, 4)', 'its source and destination overlap'],
    [`reduceToAll(WORLD, a, addressOf(a[1]), 4, ${SUM})`, 'its source and destination overlap'],
    [`reduceToAll(WORLD, a, b, u64(1) << 62, ${SUM})`, 'more than any buffer holds'],
    ['reduceToAll(WORLD, a, b, 1, TYPES.f32, OPERATORS.xor)', 'xor is a bitwise operator'],
    ['reduceToAll(WORLD, a, b, 1, 256, OPERATORS.add)', 'there is no type with the code 256'],
    ['barrier(7)', 'this rank is in no team with the id 7'],
    ['barrier(split(WORLD, -1, 0))', 'its team is NO_TEAM'],
    ['const team = split(WORLD, 0, 0); destroyTeam(team); barrier(team)', 'is in no team'],
    ['destroyTeam(WORLD)', 'the world team cannot be destroyed'],
  ])('%s', async (call, reason) => {
    expect(await run(`${call};`)).toMatchObject({ verdict: 'protocol', text: expect.stringContaining(reason) });
  });

  test('a buffer in shared memory', async () => {
    const { verdict } = await run('broadcast(WORLD, 0, tile, b, 4);', { helpers: 'const tile = sharedArray<u32>(4);' });
    expect(verdict).toBe('address-space');
  });

  test('an algorithm that is forced and does not fit', async () => {
    const keys = 'collectives: { algorithms: { reduce: binomial-eager } }';
    expect((await run(`reduceToAll(WORLD, a, b, 7, ${SUM});`, { keys })).text).toContain(
      'forces binomial-eager, which on this team takes vectors of at most 24 bytes',
    );
  });
});

describe('ranks that disagree', () => {
  test('are shown side by side, the odd one first, though a third never comes', async () => {
    const body = `if (rank() === 1) barrier(WORLD);\nelse if (rank() < 3) broadcast(WORLD, 0, a, b, 400 / 4);`;
    const { verdict, findings } = await run(body, { ranks: 4 });
    expect(verdict).toBe('protocol');
    expect(findings[0].notes.map(({ text, stack }) => [text, stack?.[0].line])).toEqual([
      ['Rank 1 calls barrier() here.', 1],
      ['Ranks 0, 2 call broadcast(root 0, 100 bytes) here.', 2],
      ['Rank 3 has not come to this call.', undefined],
    ]);
  });

  test('about sync modes', async () => {
    const { text } = await run('broadcast(WORLD, 0, a, b, 4, (rank() ? IN_MYSYNC : IN_ALLSYNC) | OUT_MYSYNC);');
    expect(text).toContain('disagree about the flags');
  });

  test('a rank that stays away is named even if nothing hangs', async () => {
    expect(await run('if (rank() !== 1) broadcast(WORLD, 0, a, b, 4);')).toMatchObject({
      verdict: 'protocol',
      text: expect.stringContaining('Rank 1 never joins broadcast'),
    });
  });

  test('a rank that hangs in its own code is named beside that hang', async () => {
    const { verdict, text } = await run('if (rank() === 1) while (atomicLoad(b[0]) === 1) {} barrier(WORLD);');
    expect([verdict, text]).toEqual(['deadlock', expect.stringContaining('Rank 1 hangs before joining barrier')]);
  });

  test('buffers that one line takes in another order are only a warning', async () => {
    const body = `for (let i: u32 = 0; i < 2; i++) { const p = (i + rank()) % 2 ? a : b; reduceToAll(WORLD, p, p, 1, ${SUM}); }`;
    expect(await run(body)).toMatchObject({ verdict: 'ok', findings: [{ severity: 'warning' }] });
  });
});

describe('a lent buffer', () => {
  const start = `const event = startReduceToAll(WORLD, a, b, 4, ${SUM});`;

  test('may not be read before the wait, however long ago the call ended', async () => {
    const { text } = await run(`${start} barrier(WORLD); barrier(WORLD); b[9] = a[2]; wait(event);`, {
      options: { checks: 'basic' },
    });
    expect(text).toContain('reads a[2] while it is the destination of reduceToAll');
  });

  test('leaves its source readable, and its neighbours free', async () => {
    const keys = 'expect: { buffers: { a: [3, 3, 3, 3, 1] } }';
    expect((await run(`${start} a[4] = b[0]; while (!test(event)) {} b[0] = a[0];`, { keys })).findings).toEqual([]);
  });

  test('is lent twice if every thread makes the call', async () => {
    expect((await run('broadcast(WORLD, 0, a, b, 4);', { block: 2 })).text).toContain('makes a the destination');
  });

  test('may not be freed', async () => {
    const body = `const p = native<Global<u32>>('heap.allocate', u64(8)); const event = startBroadcast(WORLD, 0, p, b, 8); native('heap.free', p); wait(event);`;
    expect((await run(body)).text).toContain('frees a heap block');
  });

  test('needs the writes of other warps to be ordered before the call', async () => {
    const body = (sync) => `if (t === 0) b[0] = 5; ${sync} if (t === 32) reduceToAll(WORLD, a, b, 1, ${SUM});`;
    expect((await run(body(''), { block: 33 })).verdict).toBe('race');
    expect((await run(body('syncThreads();'), { block: 33 })).verdict).toBe('ok');
  });
});

test("a user's operator gets its data, under either host", async () => {
  const helpers = `function add(l: Ptr<u32>, r: Ptr<u32>, n: u64, data: Ptr<void>): void { for (let i: u64 = 0; i < n; i++) r[i] = (l[i] + r[i]) % cast<Ptr<u32>>(data)[0]; }`;
  const keys = `expect: { buffers: { a: ${JSON.stringify(Array.from({ length: 20 }, (_, index) => (3 * index) % 7))} } }`;
  for (const host of ['simulated', 'workers']) {
    const result = await run('b[0] = 7; reduceToAllWith<u32>(WORLD, a, a, 20, add, b);', {
      helpers,
      keys,
      options: { host },
    });
    expect(result.findings).toEqual([]);
  }
});

test.each([
  ['gather(WORLD, 1, a, own, 20)', 'a@1: [7, 1, 2, 3, 4, 8, 6, 7, 8, 9, 9]'],
  ['gatherAll(WORLD, a, own, 20)', 'a: [7, 1, 2, 3, 4, 8, 6, 7, 8, 9, 9]'],
  ['scatter(WORLD, 1, own, a, 20)', 'a@0: [0, 1], a@1: [0, 1, 2, 3, 4, 8]'],
])('%s works in place', async (call, buffers) => {
  const body = `const own = addressOf(a[5 * rank()]); own[0] = 7 + rank(); ${call};`;
  expect((await run(body, { keys: `expect: { buffers: { ${buffers} } }` })).findings).toEqual([]);
});

test('an operator that finds the device full is a hang that says so', async () => {
  const helpers = 'function keep(_l: Ptr<u32>, _r: Ptr<u32>, _n: u64, _data: Ptr<void>): void {}';
  const keys = 'device: { multiprocessors: 1, residentBlocks: 1 }';
  const { verdict, text } = await run('reduceToAllWith<u32>(WORLD, a, b, 1, keep);', { helpers, keys });
  expect([verdict, text]).toEqual(['deadlock', expect.stringContaining('waits for the device to run the operator')]);
});

test('a call holds up neither the server nor the other warps', async () => {
  const body = `const team = t === 0 ? split(WORLD, 0, 0) : u32(0); if (t === 0) b[0] = team; syncThreads();
    if (t % 32 === 0) barrier((t === 0) === (rank() === 0) ? u32(WORLD) : b[0]);`;
  expect((await run(body, { block: 33, keys: 'host: { threads: 1, ports: 1 }' })).findings).toEqual([]);
});

test('a team with no scratch space is warned of once, at the threshold', async () => {
  const keys = 'collectives: { scratch: 0, noScratchWarning: 3 }';
  const calls = (count) =>
    `broadcast(WORLD, 0, a, b, 16); for (let i = 0; i < ${count}; i++) broadcast(WORLD, 0, a, b, 17);`;
  expect((await run(calls(2), { keys })).findings).toEqual([]);
  expect((await run(calls(5), { keys })).findings).toMatchObject([{ severity: 'warning' }]);
});

test('the statistics count messages and bytes, and time them', async () => {
  const keys = 'collectives: { latency: 1000, overhead: 10, bandwidth: 2 }';
  const { stats } = await run('broadcast(WORLD, 0, a, b, 100);', { keys, ranks: 2 });
  // A record of 16 bytes goes to the root, and the data comes back.
  expect(stats).toMatchObject({ mediumMessages: 2, messageBytes: 116, networkNanoseconds: 2 * 1010 + 116 / 2 });
});

test('settings for a program that makes no call are refused', async () => {
  expect(await refusalOf(() => run('', { keys: 'collectives: { scratch: 0 }' }))).toContain('no collective call');
});

describeWithClang('the C header', () => {
  test('has the constants of the wire, and every call links from C', async () => {
    const { TYPES, OPERATORS, KINDS, ...plain } = wire;
    const constants = Object.entries({ ...plain, ...TYPES, ...OPERATORS });
    const header = readFileSync('include/collectives/lanewise/collectives.h', 'utf8');
    const calls = [...header.matchAll(/^LANEWISE_BOTH_FORMS\((\w+)|^LANEWISE_COLLECTIVE \w+ lanewise_(\w+)/gm)];
    const source = [
      '#include <lanewise/collectives.h>',
      ...constants.map(([name, value]) => `_Static_assert(LANEWISE_${name.toUpperCase()} == ${value}, "${name}");`),
      `void *volatile calls[] = { ${calls.map(([, both, one]) => `lanewise_${both ?? one}`)} };`,
      'int sum = 2;',
      'int main(void) {',
      '  lanewise_reduce_to_all(LANEWISE_WORLD, &sum, &sum, 1, LANEWISE_I32, LANEWISE_MULTIPLY);',
      '  lanewise_event event = lanewise_start_barrier(LANEWISE_WORLD);',
      '  while (!lanewise_test(event)) {}',
      '  return !calls[0];',
      '}',
    ];
    const scenario =
      'program: k.c\nranks: 3\nlaunch: { kernel: main, grid: 1, block: 1 }\nexpect: { buffers: { sum: [8] } }';
    expect((await runText(scenario, { 'k.c': source.join('\n') }, { host: 'simulated' })).findings).toEqual([]);
  });
});
