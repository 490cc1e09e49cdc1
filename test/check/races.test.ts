import { describe, expect, test } from 'vitest';
import { checked } from './support.ts';

const TWO_WARPS = { block: 64 };
const TWO_BLOCKS = { grid: 2, block: 1 };
const b = 'blockIdx.x';

describe('within a block', () => {
  const exchange = (between, partner) => `s[t] = t; ${between}; out[t] = s[t ^ ${partner}];`;

  test.each([
    ['', 1, 'h100', 'race'],
    ['', 1, 'p100', 'warning race'],
    ['syncWarp(ALL)', 1, 'h100', 'ok'],
    ['syncWarp(ALL)', 1, 'p100', 'ok'],
    ['ballot(ALL, true)', 1, 'h100', 'race'],
    ['syncWarp(u64(3) << (t & 30))', 1, 'h100', 'ok'],
    ['syncWarp(u64(3) << (t & 30))', 2, 'h100', 'race'],
    ["fence('seq_cst', 'device')", 1, 'h100', 'race'],
    ['syncThreads()', 32, 'h100', 'ok'],
    ['barrierSync(1, 64)', 32, 'h100', 'ok'],
    ['', 32, 'mi250', 'warning race'],
  ])('%j between a write and a read by thread t ^ %i on %s: %s', (between, partner, device, expected) => {
    expect(checked(exchange(between, partner), { ...TWO_WARPS, device }).summary).toBe(expected);
  });

  test('a missing barrier comes before the uninitialised read that it causes', () => {
    expect(checked(exchange('syncWarp(ALL)', 32), TWO_WARPS).summary).toBe('race, uninitialized');
  });

  test('order passes through a chain of partial warp syncs', () => {
    const chain = (last) => `if (t === 0) out[0] = 1; if (t < 2) syncWarp(3); ${last} if (t === 2) out[1] = out[0];`;
    expect(checked(chain('if (t === 1 || t === 2) syncWarp(6);')).summary).toBe('ok');
    expect(checked(chain('if (t === 2 || t === 3) syncWarp(12);')).summary).toBe('race');
  });

  test('a counted barrier orders only the warps that take part, and one that arrives is not ordered after it', () => {
    const pair = (
      reader,
    ) => `if (t === 0) out[0] = 1; if (t < 32) barrierArrive(1, 64); else if (t < 64) barrierSync(1, 64);
      if (t === ${reader}) out[1] = out[0];`;
    expect(checked(pair(32), { block: 96 }).summary).toBe('ok');
    expect(checked(pair(64), { block: 96 }).summary).toBe('race');
    const backwards = `if (t === 32) out[0] = 1; if (t < 32) barrierArrive(1, 64); else barrierSync(1, 64);
      if (t === 0) out[1] = out[0];`;
    expect(checked(backwards, TWO_WARPS).summary).toBe('race');
  });

  test('a write races with any of many readers, whoever read last', () => {
    for (const writer of [0, 40, 127]) {
      const body = `out[1 + t] = out[0]; syncWarp(ALL); if (t === ${writer}) out[0] = 1;`;
      expect(checked(body, { block: 128 }).summary).toBe('race');
    }
  });

  test.each(['h100', 'p100'])('lanes that store to one word at once on %s', (device) => {
    expect(checked('out[0] = t;', { device }).summary).toBe('race');
    expect(checked('out[0] += 1;', { device }).summary).toBe('race');
    expect(checked('out[0] = 7;', { device, grid: 3 }).summary).toBe('warning race');
  });

  test.each([
    ['7', 'warning race'],
    [`${b} === 399 && t === 20 ? 8 : 7`, 'race'],
    [`${b} === 399 ? 8 : 7`, 'race'],
  ])('the last of many warps stores %s to one word: %s', (value, expected) => {
    expect(checked(`out[0] = ${value};`, { grid: 400 }).summary).toBe(expected);
  });

  test('a read that only a shuffle separates from a later write is a warning', () => {
    expect(checked('const v = shuffle(ALL, out[t ^ 1], 0); out[t] = v + 1;').summary).toBe('warning race');
  });

  test('neighbouring bytes do not conflict, but a word and a byte of it do', () => {
    expect(checked('cast<Global<u8>>(out)[t] = 1;', TWO_WARPS).summary).toBe('ok');
    expect(checked('if (t === 0) out[1] = 5; if (t === 32) cast<Global<u8>>(out)[7] = 1;', TWO_WARPS).summary).toBe(
      'race',
    );
    expect(checked('if (t === 0) out[1] = 5; if (t === 32) cast<Global<u8>>(out)[8] = 1;', TWO_WARPS).summary).toBe(
      'ok',
    );
    expect(checked('if (t === 0) copyBytes(out, flags, 41); if (t === 32) flags[10] = 1;', TWO_WARPS).summary).toBe(
      'race',
    );
  });

  test('a later block may reuse the shared memory and the heap of an earlier one', () => {
    const body = `s[t] = t; const p = native<Global<u32>>('heap.allocate', u64(8)); p[0] = s[t]; native('heap.free', p);`;
    expect(checked(body, { device: 'toy', grid: 40, block: 8 }).summary).toBe('ok');
  });
});

describe('flags', () => {
  const handover = ({ release = 'device', acquire = 'device', scope = 'device', writer = `${b} === 0` }) => `
    if (${writer}) {
      out[0] = 1;
      ${release && `fence('release', '${release}');`}
      atomicStore(flags[0], 1, 'relaxed', '${scope}');
    } else if (t % 32 === 0) {
      while (atomicLoad(flags[0], 'relaxed', '${scope}') === 0) {}
      ${acquire && `fence('acquire', '${acquire}');`}
      out[1] = out[0];
    }`;

  test.each([
    [{}, 'ok'],
    [{ release: '' }, 'race'],
    [{ acquire: '' }, 'race'],
    [{ release: 'block' }, 'race'],
    [{ acquire: 'block' }, 'race'],
    [{ scope: 'block' }, 'race, race'],
  ])('between blocks with %j: %s', (parts, expected) => {
    for (const device of ['h100', 'mi250'])
      expect(checked(handover(parts), { ...TWO_BLOCKS, device }).summary).toBe(expected);
  });

  test('block scope is enough within a block', () => {
    const parts = { release: 'block', acquire: 'block', scope: 'block', writer: 't === 0' };
    expect(checked(handover(parts), TWO_WARPS).summary).toBe('ok');
  });

  test('the report shows both accesses, the later first, and says what is missing', () => {
    const { text, lines, finding } = checked(handover({ acquire: '' }), TWO_BLOCKS);
    expect(lines).toEqual([9, 3]);
    expect(text).toMatch(/out\[0\].*no acquire fence.*\nLane 0 of warp 0 in block 1 reads.*\n.*block 0 writes/);
    expect(finding.hint).toMatch(/fence of device scope/);
  });

  test('release and acquire atomics need no fence, and do not cover what comes after', () => {
    const body = (late) => `if (${b} === 0) { out[0] = 1; atomicStore(flags[0], 1, 'release', 'device'); ${late} }
      else { while (atomicLoad(flags[0], 'acquire', 'device') === 0) {} out[1] = out[0]; }`;
    expect(checked(body(''), TWO_BLOCKS).summary).toBe('ok');
    expect(checked(body('out[0] = 2;'), TWO_BLOCKS).summary).toBe('race');
  });

  test.each([
    ['fence(); syncThreads();', 'ok', 'ok'],
    ['syncThreads(); if (t === 0) fence();', 'ok', 'ok'],
    ['fence();', 'race', 'race'],
    ['syncThreads();', 'race', 'race'],
  ])('the last block sums what each wrote before %j', (before, ...expected) => {
    const body = `out[${b} * 64 + t] = 1; ${before}
      if (t === 0) s[0] = atomicAdd(flags[0], 1, 'relaxed');
      syncThreads();
      if (s[0] === 3) { fence(); for (let i: u32 = 0; i < 256; i++) flags[1 + t] += out[i]; if (t === 0) flags[0] = 0; }`;
    const verdicts = ['h100', 'p100'].map((device) => checked(body, { grid: 4, block: 64, device }).summary);
    expect(verdicts).toEqual(expected);
  });

  test('a fence by one lane covers its warp only under lockstep', () => {
    const body = `if (${b} === 0) { out[t] = 1; if (t === 0) { fence(); atomicStore(flags[0], 1, 'relaxed'); } }
      else { while (atomicLoad(flags[0], 'relaxed') === 0) {} fence(); out[32 + t] = out[t]; }`;
    expect(checked(body, { grid: 2, device: 'p100' }).summary).toBe('ok');
    expect(checked(body, { grid: 2, device: 'h100' }).summary).toBe('race');
  });

  test('a polled volatile flag is a warning, and other volatile conflicts are races', () => {
    const polled = (writer) => `if (${b} === ${writer}) { out[0] = 1; fence(); volatileStore(flags[0], 1); }
      else { while (volatileLoad(flags[0]) === 0) {} fence(); out[1] = out[0]; }`;
    for (const writer of [0, 1]) expect(checked(polled(writer), TWO_BLOCKS).summary).toBe('warning race');
    const plainlySet = polled(1).replace('volatileStore(flags[0], 1)', 'flags[0] = 1');
    expect(checked(plainlySet, TWO_BLOCKS).summary).toBe('warning race');
    const once = `if (${b} === 0) volatileStore(flags[0], 1); else for (let i: u32 = 0; i < 3; i++) out[i] = volatileLoad(flags[0]);`;
    expect(checked(once, TWO_BLOCKS).summary).toBe('race');
  });
});

describe('a write after many reads', () => {
  const afterFlags = (
    first,
  ) => `if (${b} < 5) { flags[8 + ${b}] = out[0]; fence(); atomicStore(flags[${b}], 1, 'relaxed'); }
    else { for (let i: u32 = ${first}; i < 5; i++) while (atomicLoad(flags[i], 'relaxed') === 0) {} fence(); out[0] = 1; }`;

  test('races with the one reader whose flag it does not wait for', () => {
    expect(checked(afterFlags(0), { grid: 6, block: 1 }).summary).toBe('ok');
    const { summary, text } = checked(afterFlags(1), { grid: 6, block: 1 });
    expect(summary).toBe('race');
    expect(text).toContain('Lane 0 of warp 0 in block 0 reads it');
  });

  test('races with the lanes that a warp sync leaves out', () => {
    const { text } = checked(
      'const v = out[0]; if (t >= 16) syncWarp(0xffff0000); if (t === 31) out[0] = 2; flags[t] = v;',
    );
    expect(text).toContain('Lanes 0-15 of warp 0 in block 0 read it');
  });
});

describe('locks', () => {
  const locked = (acquire, release) => `
    while (atomicCompareExchange(flags[0], 0, 1, 'relaxed') !== 0) {}
    ${acquire}; out[0] += 1; ${release};
    atomicExchange(flags[0], 0, 'relaxed');`;

  test('one that is built from a compare-and-swap and fences is understood', () => {
    const { summary, out } = checked(locked('fence()', 'fence()'), { grid: 3, block: 40 });
    expect([summary, out[0]]).toEqual(['ok', 120]);
    expect(checked(locked('fence()', ''), TWO_BLOCKS).summary).toBe('race');
  });

  test.each([0, 1])('a missing acquire in block %i is found, whoever has the lock first', (careless) => {
    expect(checked(locked(`if (${b} !== ${careless}) fence()`, 'fence()'), TWO_BLOCKS).summary).toBe('race');
  });

  test('an atomic conflicts with a plain access, but a failed compare-and-swap only reads', () => {
    const beside = (expected) =>
      `if (${b} === 0) out[1] = out[0]; else atomicCompareExchange(out[0], ${expected}, 1, 'relaxed');`;
    expect(checked(beside(0), TWO_BLOCKS).summary).toBe('race');
    expect(checked(beside(5), TWO_BLOCKS).summary).toBe('ok');
  });
});

describe('launches and the host', () => {
  const increment = `out[${b} * 32 + t] += 1;`;
  const twice = (streams, between) =>
    checked(increment, {
      grid: 2,
      drive({ machine, process, enqueue, request }) {
        const created = [process.streams.create(false), process.streams.create(false)];
        const [first, second] = streams.map((number) => created[number - 1]);
        enqueue(request, first);
        machine.run();
        between?.(process.streams, first, second);
        enqueue(request, second);
      },
    }).summary;

  test('one stream orders its launches, and two do not unless they are told to', () => {
    expect(twice([1, 1])).toBe('ok');
    expect(twice([1, 2])).toBe('race');
    const byEvent = (streams, first, second) => streams.enqueue(second, { name: 'a wait', after: [first.last] });
    expect(twice([1, 2], byEvent)).toBe('ok');
  });

  test.each([
    ['system', 'ok'],
    ['device', 'race'],
  ])('a release of %s scope to the host: %s', (scope, expected) => {
    const drive = ({ machine, enqueue, request, buffers: [out, flags] }) => {
      enqueue(request);
      machine.run();
      const thread = { name: 'the server' };
      for (const observer of machine.events.hostAccess) {
        observer.hostAccess({ thread, kind: 'acquire', address: flags.start, bytes: 4 });
        observer.hostAccess({ thread, kind: 'read', address: out.start, bytes: 4 });
      }
    };
    const body = `out[0] = 1; fence('release', '${scope}'); atomicStore(flags[0], 1, 'relaxed', 'system');`;
    expect(checked(body, { block: 1, drive }).summary).toBe(expected);
  });
});

test('races that differ only by lane or address are one finding', () => {
  const { findings, text } = checked('out[t] = out[t + 1] + 1;', { block: 128 });
  expect(findings).toHaveLength(1);
  expect(text).toMatch(/Warps of one block.*\nLane 0 of warp 1 in block 0, and lanes of 3 other warps, write/);
});

test('basic checks look for no races', () => {
  expect(checked('out[0] = t;', { checks: 'basic' }).summary).toBe('ok');
});

test('a wave of 64 lanes may be two rows of 32', () => {
  const rows = (last) => `const at = (t / 32) * 100 + (t % 32) + 32 * ${b};
    for (let i: u32 = 0; i < 3; i++) if (${b} < 2) flags[${b} * 64 + t] += out[at + 200 * i];
    if (${b} === 2 && t === 0) out[${last}] = 1;`;
  const summaries = [440, 470, 540].map((last) => checked(rows(last), { device: 'mi250', grid: 3, block: 64 }).summary);
  expect(summaries).toEqual(['race', 'ok', 'race']);
});
