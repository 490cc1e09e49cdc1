import { describe, expect, test } from 'vitest';
import { compileTypeScript } from '../../src/frontend/typescript/index.ts';
import { formatJson } from '../../src/report/json.ts';
import { deviceOf } from '../../src/runner/device.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { Runner, simulate } from '../../src/runner/runner.ts';
import { defineScenario } from '../../src/scenario/scenario.ts';
import { seededScheduler } from '../../src/sim/index.ts';
import { refusalOf } from '../support/scenarios.ts';

const SOURCES = {
  'k.ts': `import { atomicAdd, atomicLoad, blockIdx, constantArray, kernel } from 'lanewise/device';
export const table = constantArray<f32>([1, 2, 3]);
export let total: f32 = 0;
export const sum = kernel((_out: Global<i32>) => { total += table[0] + table[1] + table[2]; });
export const ticket = kernel((out: Global<i32>) => { out[1 + atomicAdd(out[0], 1)] = i32(blockIdx.x); });
export const wait = kernel((out: Global<i32>) => {
  while (atomicLoad(out[0]) === 0) {}
});`,
  'client.ts': `import { kernel } from 'lanewise/device';
declare function answer(): i32;
export const ask = kernel((hidden: i32, out: Global<i32>) => { out[0] = answer() + hidden; });`,
  'library.ts': 'export function answer(): i32 { return 40; }',
};

/** No disk is involved. */
const toolchain = {
  source: (file) => SOURCES[file],
  compile: async (files, { device, needed }) => [
    compileTypeScript(
      files.map(({ path }) => path),
      { read: toolchain.source, modules: {}, target: device.target, needed },
    ),
  ],
};

function prepared(kernel, rest = {}, { device, providers = [] } = {}) {
  const launch = { kernel, grid: kernel === 'ticket' ? 8 : 1, block: 1, args: ['out'] };
  const scenario = defineScenario(
    { program: 'k.ts', buffers: { out: { type: 'i32', length: 9 } }, launch, ...rest },
    'k',
  );
  return prepare(scenario, deviceOf(scenario, device), toolchain, providers);
}

const resultOf = async (...args) => simulate(await prepared(...args));
const contributing = (contribution) => ({
  providers: [{ provide: async () => ({ attach: () => ({ finish: () => contribution }) }) }],
});
const finding = (kind, severity = 'error') => ({ kind, severity, message: '', notes: [] });

describe('a prepared scenario', () => {
  test('starts afresh in every run', async () => {
    const scenario = await prepared('sum', { expect: { buffers: { total: 6 } } });
    const [first, second] = [1, 2].map(() => simulate(scenario));
    expect(first.verdict).toBe('ok');
    expect(formatJson(second)).toBe(formatJson(first));
  });

  test('follows the scheduler that it is given', async () => {
    const scenario = await prepared('ticket');
    const order = (options) => {
      const run = new Runner(scenario, options);
      run.simulate();
      return String(run.bytes(scenario.buffers.get('out')));
    };
    expect(order({ scheduler: seededScheduler(3) })).toBe(order({ seed: 3 }));
    expect(order({ seed: 3 })).not.toBe(order({}));
  });

  test('gives a result that is plain data, with the sources of its findings', async () => {
    const result = await resultOf('wait');
    expect(structuredClone(result)).toEqual(result);
    expect(result.sources).toEqual({ 'k.ts': SOURCES['k.ts'] });
  });
});

describe('globals', () => {
  test.each([
    [[10, 20], 33],
    [{ fill: 0, data: [10] }, 10],
    [{ type: 'u32', data: [0x40800000] }, 9],
  ])('%j', async (table, total) => {
    expect((await resultOf('sum', { globals: { table }, expect: { buffers: { total: [total] } } })).findings).toEqual(
      [],
    );
  });

  test.each([
    [{ globals: { tabel: [1] } }, 'unknown global "tabel"; did you mean "table"?'],
    [{ globals: { table: [1, 2, 3, 4] } }, 'table has 3 elements, but the list has 4'],
    [{ expect: { buffers: { totl: [1] } } }, 'unknown buffer or global "totl"; did you mean "total"?'],
  ])('refuses %j', async (rest, message) => expect(await refusalOf(() => prepared('sum', rest))).toBe(`0: ${message}`));
});

describe('the verdict', () => {
  test('is the cause, and symptoms and warnings follow it', async () => {
    const others = contributing({ findings: [finding('launch', 'warning'), finding('race')] });
    const kinds = async (kernel) => {
      const { verdict, findings } = await resultOf(kernel, { expect: { buffers: { out: [99] } } }, others);
      return [verdict, ...findings.map(({ kind }) => kind)];
    };
    expect(await kinds('sum')).toEqual(['race', 'race', 'wrong-result', 'launch']);
    expect(await kinds('wait')).toEqual(['race', 'race', 'deadlock', 'launch']);
  });

  test('may be expected by device, with findings only where it applies', async () => {
    const rest = { expect: { verdict: { toy: 'deadlock' }, findings: [{ kind: 'deadlock', line: 7 }] } };
    const passed = async (kernel, device) => (await resultOf(kernel, rest, { device })).passed;
    expect([await passed('wait', 'toy'), await passed('sum', 'p100')]).toEqual([true, true]);
    expect([await passed('wait', 'p100'), await passed('sum', 'toy')]).toEqual([false, false]);
  });

  test('is wrong-result for other output or another exit status', async () => {
    const { findings } = await resultOf(
      'sum',
      { expect: { stdout: 'a\nb\n', exit: 0 } },
      contributing({ stdout: 'a\nb', exit: 3 }),
    );
    expect(findings.map(({ message }) => message)).toEqual([
      'At line 2 the output has "b" where "b\\n" was expected.',
      'The exit status is 3, not 0.',
    ]);
  });
});

describe('other expectations', () => {
  test('a finding must be on its line', async () => {
    const result = await resultOf('wait', {
      expect: { verdict: 'deadlock', findings: [{ kind: 'deadlock', line: 2 }] },
    });
    expect(result).toMatchObject({ passed: false, unmet: ['There is no deadlock finding at line 2.'] });
  });

  test.each([
    [5, []],
    [{ min: 5, max: 6 }, []],
    [4, ['rpcPackets is 5, not 4.']],
    [{ max: 0 }, ['rpcPackets is 5, over the maximum of 0.']],
    [{ min: 6 }, ['rpcPackets is 5, under the minimum of 6.']],
  ])('a count of 5 against %j', async (rpcPackets, unmet) => {
    const result = await resultOf(
      'sum',
      { expect: { stats: { rpcPackets } } },
      contributing({ stats: { rpcPackets: 5 } }),
    );
    expect(result).toMatchObject({ verdict: 'ok', passed: unmet.length === 0, unmet });
  });

  test('cycles go unchecked aloud without timing', async () => {
    const scenario = await prepared('sum', { expect: { stats: { cycles: { min: 1 } } } });
    const result = simulate(scenario, { timing: false });
    expect(result).toMatchObject({ passed: true, unchecked: ['cycles is not counted with timing off.'] });
  });

  test('an unknown count is bad input', async () => {
    expect(await refusalOf(() => resultOf('sum', { expect: { stats: { cycels: 1 } } }))).toMatch(
      /did you mean "cycles"/,
    );
  });
});

describe('a runtime', () => {
  const provider = (attachment) => ({
    provide: async ({ missing, compile }) =>
      missing.has('answer')
        ? {
            libraries: [await compile('library.ts')],
            launch: (spec, program) => ({
              kernel: program.functions.find(({ name }) => name === 'ask'),
              spec: { ...spec, grid: [1], block: [1], args: [2, ...spec.args] },
            }),
            attach: () => attachment,
          }
        : undefined,
  });
  const client = (attachment) => {
    const rest = {
      program: 'client.ts',
      launch: { kernel: 'region', args: ['out'] },
      expect: { buffers: { out: [42] } },
    };
    return prepared('', rest, { providers: [provider(attachment)] });
  };

  test('supplies code, names kernels and shapes launches', async () => {
    const calls = [];
    const attachment = {
      start: async () => calls.push('start'),
      launching: (request) => calls.push(request.kernel) && request,
      finish: (completed) => ({ stdout: `${completed}` }),
      stop: async () => calls.push('stop'),
    };
    expect(await new Runner(await client(attachment)).complete()).toMatchObject({ verdict: 'ok', stdout: 'true' });
    expect(calls).toEqual(['start', 'ask', 'stop']);
  });

  test('is stopped even when it fails to start', async () => {
    let stopped = false;
    const attachment = {
      start: () => Promise.reject(new Error('no threads')),
      stop: async () => {
        stopped = true;
      },
    };
    await expect(new Runner(await client(attachment)).complete()).rejects.toThrow('no threads');
    expect(stopped).toBe(true);
  });
});
