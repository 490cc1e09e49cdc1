import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEVICE_MODULE } from '../../../src/frontend/typescript/intrinsics/index.ts';
import { link } from '../../../src/isa/link.ts';
import { inlineChain } from '../../../src/support/source.ts';
import { compile, kernelOf, outputOf } from './support.ts';

const modules = { 'lanewise/tally': 'lib/index.ts' };
const LIBRARY = {
  'lib/index.ts': "export * from './core.ts'; export { other } from './missing.ts';",
  'lib/core.ts': `let total: i32 = 0;
    const step = (): i32 => 1;
    export function add(then: (now: i32) => void): void { total += step(); then(total); }`,
  'lib/symbols.ts': `import { add } from './core.ts';
    export function tally(): void { add(() => {}); }
    export function unused(): void { nonsense(); }`,
  'lib/bug.ts': 'export const step = (): i32 => 10;',
  'k.ts': kernelOf(
    '\nconst before = out[1]; tally(); add((now) => {\nout[0] = now + before; });',
    "import { add } from 'lanewise/tally'; declare function tally(): void;",
  ),
};

function linked(options = {}) {
  const runtime = compile(LIBRARY, { modules, entries: ['lib/symbols.ts'], needed: ['tally'], ...options });
  return link([compile(LIBRARY, { modules, ...options })], [runtime]);
}

test('modules compiled apart share a runtime’s variables, and lower only what they need', () => {
  expect(outputOf(linked(), 1)).toEqual([2]);
});

test('an override reaches every caller, inlined or not', () => {
  expect(outputOf(linked({ overrides: [{ target: 'lib/core.ts', file: 'lib/bug.ts' }] }), 1)).toEqual([20]);
});

test('an override that replaces nothing is refused', () => {
  const overrides = [{ target: 'lib/index.ts', file: 'lib/bug.ts' }];
  expect(() => linked({ overrides })).toThrow('step replaces nothing');
});

test('a callback keeps its line and the calls that it was inlined into, and registers keep their names', () => {
  const [kernel] = compile(LIBRARY, { modules }).functions;
  const store = kernel.blocks.flatMap(({ instructions }) => instructions).findLast(({ kind }) => kind === 'store');
  const chain = inlineChain(store.location).map(({ file, line, library }) => [file, line, library]);
  expect(chain).toEqual([
    ['k.ts', 3, undefined],
    ['lib/core.ts', 3, true],
    ['k.ts', 2, undefined],
  ]);
  expect([...kernel.registerNames.values()]).toEqual(expect.arrayContaining(['out', 'before', 'now']));
});

test('exports become symbols, and a kernel says how its arguments are passed', () => {
  const { functions, variables } = compile({
    'k.ts': `interface Box { a: u8; b: f64 }
      export let limit: f32 = 1;
      export const SIZE = 4;
      export function generic<T>(x: T): T { return x; }
      export const k = kernel((a: i16, b: Shared<u8>, c: Box, d: f64) => {});`,
  });
  expect(variables).toMatchObject([{ name: 'limit', linkage: 'external', element: 'f32' }]);
  expect(functions.map(({ name }) => name)).toEqual(['k']);
  const passed = functions[0].kernel.parameters.map(({ type, size }) => `${type} ${size}`);
  expect(passed).toEqual(['i16 2', 'pointer 4', 'aggregate 16', 'f64 8']);
});

test('the declarations name exactly the compiler’s intrinsics', () => {
  const text = readFileSync('src/frontend/typescript/device/index.d.ts', 'utf8');
  const declared = [...text.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name);
  expect(declared.sort()).toEqual([...DEVICE_MODULE.keys()].sort());
});
