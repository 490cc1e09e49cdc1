import { expect, test } from 'vitest';
import { refusalOf, runText } from '../support/scenarios.ts';

const FILES = {
  'k.ts': `import { globalVariable, kernel, rank, rankCount } from 'lanewise/device';
    export let step = globalVariable<u32>();
    export const k = kernel((x: Global<u32>) => { x[0] += 10 * rank() + rankCount() + step; });`,
};
const run = (lines) =>
  runText(
    ['program: k.ts', 'ranks: 3', 'launch: { kernel: k, grid: 1, block: 1, args: [x], repeat: 2 }', ...lines].join(
      '\n',
    ),
    FILES,
  );
const BUFFERS = 'buffers: { x: { type: u32, data: [1, 7] }, x@2: { data: [100] } }';

test('each rank has its own data, launches and expectations', async () => {
  const result = await run([
    BUFFERS,
    'globals: { step@1: 1000 }',
    'expect: { buffers: { x: [7, 7], x@1: [2027, 7], x@2: [146, 0] } }',
  ]);
  expect(result.findings).toEqual([]);
});

test('a wrong result names the first rank, and counts the others', async () => {
  const { findings } = await run([BUFFERS, 'expect: { buffers: { x: [7] } }']);
  expect(findings.map(({ message }) => message)).toEqual([
    'On rank 1: x[0] is 27, not 7. It is wrong on 1 other rank too.',
  ]);
});

test.each([
  ['x@3: { fill: 1 }', '4: there is no rank 3: the scenario has 3 ranks'],
  ['y@1: { fill: 1 }', '4: there is no buffer called y'],
  ['x@1: { length: 9 }', '4: x must have the same type and length on every rank'],
])('%s is refused', async (entry, refusal) => {
  expect(await refusalOf(() => run([`buffers: { x: { type: u32, length: 1 }, ${entry} }`]))).toBe(refusal);
});
