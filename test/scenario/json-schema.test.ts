import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { findScenarios } from '../../src/runner/load/discover.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';

const shipped = createRequire(import.meta.url)('lanewise/scenario.schema.json');
const isValid = new Ajv({ allowUnionTypes: true }).compile(shipped);
const SMALLEST = { program: 'k.ts', launch: { kernel: 'k' } };

test('every bundled scenario is valid', () => {
  const files = findScenarios('example:');
  expect(files.length).toBeGreaterThan(90);
  expect(files.filter((file) => !isValid(parse(readFileSync(file, 'utf8'), { merge: true })))).toEqual([]);
});

test.each([
  [true, { $schema: 'scenario.schema.json' }],
  [true, { device: 'H100' }],
  [true, { device: { base: 'p100', lanes: 8 } }],
  [true, { buffers: { año: { type: 'u64', data: ['0xffffffffffffffff', 1] } } }],
  [true, { expect: { verdict: { mi250: 'deadlock', default: 'ok' } } }],
  [true, { launch: [{ kernel: 'k', args: [null, { struct: ['x', { i32: 4 }] }] }] }],
  [false, { device: 'h1000' }],
  [false, { bufers: {} }],
  [false, { program: undefined }],
  [false, { ranks: 0 }],
  [false, { ranks: [1] }],
  [false, { buffers: { '../x': { type: 'u8', length: 1 } } }],
  [false, { buffers: { x: { type: 'float', length: 1 } } }],
  [false, { launch: { kernel: 'k', args: [{ struct: [{ int: 4 }] }] } }],
])('the schema and the loader both say %s of %j', (valid, keys) => {
  const text = JSON.stringify({ ...SMALLEST, ...keys });
  expect(isValid(JSON.parse(text))).toBe(valid);
  if (valid) parseScenario(text, 's.json');
  else expect(() => parseScenario(text, 's.json')).toThrow();
});
