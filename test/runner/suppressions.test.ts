import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';

const KERNELS = `import { blockIdx, kernel } from 'lanewise/device';
function note(to: Global<u32>): void { to[0] = blockIdx.x; }
export const racy = kernel((a: Global<u32>, b: Global<u32>) => {
  note(a);
  b[0] = blockIdx.x;
});
export const stray = kernel((a: Global<u32>, b: Global<u32>) => {
  if (blockIdx.x === 0) a[9] = 1;
  else b[9] = 1;
});
export const handover = kernel((a: Global<u32>, b: Global<u32>) => {
  if (blockIdx.x === 0) a[0] = 1;
  else b[0] = a[0];
});
export const takeover = kernel((a: Global<u32>, b: Global<u32>) => {
  if (blockIdx.x === 1) a[0] = 1;
  else b[0] = a[0];
});`;

const scenario = (kernel, rest = '') => `program: lib/k.ts
buffers: { a: { type: u32, length: 1 }, b: { type: u32, length: 1 } }
launch: { kernel: ${kernel}, grid: 2, block: 1, args: [a, b] }
${rest}`;

const run = (kernel, entries, rest = '', options = {}) => {
  const list = JSON.stringify(entries.map((entry) => ({ reason: 'known', ...entry })));
  return runText(scenario(kernel, `suppressions: ${list}\n${rest}`), { 'lib/k.ts': KERNELS }, options);
};

test.each([
  [{ kind: 'race', function: 'note' }, 1],
  [{ kind: 'race', function: 'no*' }, 1],
  [{ kind: 'race', function: 'not' }, 0],
  [{ kind: 'race', variable: 'b' }, 1],
  [{ kind: 'race', variable: 'b', function: 'note' }, 0],
  [{ kind: 'race', file: 'lib/k.ts' }, 2],
  [{ kind: 'race', file: 'ib/k.ts' }, 0],
  [{ kind: 'trap', file: '*' }, 0],
])('%j suppresses %i of two races', async (entry, count) => {
  const { verdict, findings, suppressed, unusedSuppressions } = await run('racy', [entry]);
  expect([suppressed.length, findings.length]).toEqual([count, 2 - count]);
  expect([verdict, unusedSuppressions.length]).toEqual([count === 2 ? 'ok' : 'race', Number(count === 0)]);
});

test('a suppressed error hides no wrong result', async () => {
  expect((await run('racy', [{ kind: 'race' }], 'expect: { buffers: { a: [7] } }')).verdict).toBe('wrong-result');
});

test("an entry with `consequences` takes a run's later errors, only where it matches and only in a search", async () => {
  const verdictOf = async (entry, acceptsSuppressedEnd) =>
    (await run('racy', [{ kind: 'race', ...entry }], 'expect: { buffers: { a: [7] } }', { acceptsSuppressedEnd }))
      .verdict;
  expect(await verdictOf({ variable: 'a', consequences: true }, true)).toBe('ok');
  expect(await verdictOf({ variable: 'a' }, true)).toBe('race');
  expect(await verdictOf({ variable: 'c', consequences: true }, true)).toBe('race');
  expect(await verdictOf({ variable: 'a', consequences: true }, false)).toBe('race');
});

test('an error that comes before its cause is no consequence', async () => {
  const entry = { kind: 'race', variable: 'b', consequences: true };
  const { findings } = await run('racy', [entry], 'expect: { buffers: { a: [7] } }', { acceptsSuppressedEnd: true });
  expect(findings.map(({ kind, notes }) => [kind, notes[0].memory.name])).toEqual([['race', 'a']]);
});

test('`after-write` has consequences only where an access came after the racing write', async () => {
  const entry = { kind: 'race', variable: 'a', consequences: 'after-write' };
  const verdictOf = async (kernel) =>
    (await run(kernel, [entry], 'expect: { buffers: { b: [7] } }', { acceptsSuppressedEnd: true })).verdict;
  expect([await verdictOf('handover'), await verdictOf('takeover')]).toEqual(['ok', 'wrong-result']);
});

test('a run that a suppressed error ends is not ok', async () => {
  const files = {
    'k.ts':
      "import { atomicLoad, kernel } from 'lanewise/device';\nexport const k = kernel((a: Global<u32>) => { while (atomicLoad(a[0]) === 0) {} });",
  };
  const text = `program: k.ts
buffers: { a: { type: u32, length: 1 } }
launch: { kernel: k, grid: 1, block: 1, args: [a] }
suppressions: [{ kind: deadlock, reason: known }]`;
  expect((await runText(text, files)).verdict).toBe('inconclusive');
});

test('a run that keeps going lists each fault once, also behind a suppressed one', async () => {
  const text = scenario('stray').replace('grid: 2', 'grid: 5');
  const linesOf = async (options) =>
    (await runText(text, { 'lib/k.ts': KERNELS }, options)).findings.map(({ notes }) => notes[0].stack[0].line);
  expect([await linesOf({}), await linesOf({ keepGoing: true })]).toEqual([[8], [8, 9]]);
  const known = (variable) => run('stray', [{ kind: 'out-of-bounds', variable }], '', { keepGoing: true });
  expect([(await known('a')).verdict, (await known('*')).verdict]).toEqual(['out-of-bounds', 'inconclusive']);
});

test('an entry needs a reason', async () => {
  expect(await refusalOf(() => run('racy', [{ kind: 'race', reason: undefined }]))).toMatch(/^4: .*reason is missing/);
});

test('the command writes entries that pass the next run, keeps what is there, and marks them in SARIF', () => {
  const folder = folderWith({ 'lib/k.ts': KERNELS, 'k.yaml': scenario('racy') });
  const old = '# Ours.\nsuppressions:\n  - { kind: trap, reason: long gone }\n';
  writeFileSync(join(folder, 'known.yaml'), old);
  expect(lanewise(['run', 'k.yaml', '--write-suppressions', 'known.yaml'], folder).status).toBe(1);
  expect(readFileSync(join(folder, 'known.yaml'), 'utf8').slice(0, old.length)).toBe(old);

  const { status, stdout } = lanewise(['run', '.', '--suppressions', 'known.yaml', '--sarif', 'k.sarif'], folder);
  expect([status, stdout.match(/^suppressed: 1 race finding/gm).length]).toEqual([0, 2]);
  expect(stdout).toContain('unused suppressions: known.yaml:3');
  const [{ results }] = JSON.parse(readFileSync(join(folder, 'k.sarif'), 'utf8')).runs;
  expect(results[0]).toMatchObject({
    ruleId: 'race',
    suppressions: [{ kind: 'external' }],
    locations: [{ physicalLocation: { artifactLocation: { uri: 'lib/k.ts' }, region: { startLine: 2 } } }],
  });
});

test.each([
  ['a search', ['fuzz', 'k.yaml', '--runs', '1', '--jobs', '1']],
  ['a reproducer', ['run', 'found']],
])('entries that are written from %s match the original sources', (_, command) => {
  const copies = { 'found/k.ts': KERNELS, 'found/reproducer.yaml': scenario('racy').replace('lib/', '') };
  const folder = folderWith({ 'lib/k.ts': KERNELS, 'k.yaml': scenario('racy'), ...copies });
  expect(lanewise([...command, '--write-suppressions', 'known.yaml'], folder).status).toBe(1);
  expect(lanewise(['run', 'k.yaml', '--suppressions', 'known.yaml'], folder).status).toBe(0);
});
