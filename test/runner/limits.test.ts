import { describe, expect, test } from 'vitest';
import { refusalOf, runText } from '../support/scenarios.ts';

const IMPORTS = `import { globalArray, kernel, native, privateArray, syncThreads } from 'lanewise/device';
import { printf } from 'lanewise/rpc';`;

function run(body, { top = '', launch = 'grid: 1, block: 1', expected = '[0]', host = 'simulated' } = {}) {
  const scenario = `program: k.ts
buffers: { out: { type: u32, length: 4 } }
launch: { kernel: k, ${launch}, args: [out] }
expect: { buffers: { out: ${expected} } }`;
  const source = `${IMPORTS} ${top}\nexport const k = kernel((out: Global<u32>) => { ${body} });`;
  return runText(scenario, { 'k.ts': source }, { checks: 'basic', timing: false, host });
}

/** Forty declarations, each made from the one before. */
const chain = (declare) => Array.from({ length: 40 }, (_, i) => declare(`c${i + 1}`, `c${i}`)).join(' ');

describe('device TypeScript', () => {
  test.each([
    ['parentheses', `out[0] = ${'('.repeat(50_000)}1${')'.repeat(50_000)};`, '', 'nests too deeply'],
    ['a long sum', `out[0] = 1${' + out[1]'.repeat(5000)};`, '', 'nests too deeply'],
    ['squares', 'out[0] = u32(c40);', `const c0 = 9; ${chain((a, b) => `const ${a} = ${b} * ${b};`)}`, 'too large'],
    ['spreads', 'c40.length;', `const c0 = [1]; ${chain((a, b) => `const ${a} = [...${b}, ...${b}];`)}`, 'be spread'],
    ['inlining', `const c0 = () => 1; ${chain((a, b) => `const ${a} = () => ${b}() | ${b}();`)} c40();`, '', 'inlined'],
  ])('refuses %s without end', async (_, body, top, message) => {
    expect(await refusalOf(() => run(body, { top }))).toContain(message);
  });

  test('takes a long table and a long chain of cases', async () => {
    const top = `const table = globalArray<u32>([${Array.from({ length: 30_000 }, (_, i) => i)}]);`;
    const body = `${'if (out[1] === 1) out[0] = 1; else '.repeat(150)} out[0] = table[29999];`;
    expect((await run(body, { top, expected: '[29999]' })).verdict).toBe('ok');
  });
});

test('a full heap returns null, and has room again after a free', async () => {
  const body = `const take = (): u64 => native<u64>('heap.allocate', u64(300000000));
    const first = take();
    out[0] = u32(first !== 0);
    out[1] = u32(take() !== 0);
    native('heap.free', first);
    out[2] = u32(take() !== 0);`;
  expect((await run(body, { expected: '[1, 0, 1]' })).verdict).toBe('ok');
});

test('the stacks of resident threads are bounded together', async () => {
  const body = 'const big = privateArray<u32>(100000); big[out[1]] = 1; syncThreads();';
  expect(await refusalOf(() => run(body, { launch: 'grid: 2, block: 1024' }))).toMatch(/^3: the stacks .* 1 GiB/);
});

test.each(['simulated', 'workers'])('endless output ends the run, with the %s host', async (host) => {
  const body = "for (;;) printf('%1000000d', 1);";
  expect(await refusalOf(() => run(body, { host }))).toContain('output passes the limit of 64 MiB');
});
