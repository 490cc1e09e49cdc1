import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deviceOf } from '../../src/runner/device.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { InputError } from '../../src/support/errors.ts';
import { mutationsOf } from '../support/mutate.ts';
import { refusalOf } from '../support/scenarios.ts';

const CLEAN = `program: k.ts
device: h100
buffers:
  x: { type: u64, length: 4, data: [1, 2] }
launch:
  - kernel: k
    grid: 1
    block: [32, 2]
    args: [x, { i32: 4 }]
expect:
  verdict: { mi250: deadlock, default: ok }
  buffers: { x: [1, 2] }
`;
const parse = (text) => parseScenario(text, 'k.yaml');
const dataOf = (list) => parse(CLEAN.replace('[1, 2]', list)).spec.buffers.x.data;

describe('a mistake is reported with its line and cause', () => {
  test.each([
    ['program:', 'programme:', '1: unknown key "programme"; did you mean "program"?'],
    ['length', 'lenght', '4: unknown key "lenght"; did you mean "length"?'],
    ['grid', 'gird', '7: unknown key "gird"; did you mean "grid"?'],
    ['i32: 4', 'i23: 4', '9: unknown key "i23"; did you mean'],
    ['mi250', 'mi205', '11: unknown key "mi205"; did you mean "mi250"?'],
    ['deadlock', 'deadlok', '11: expect.verdict.mi250: unknown verdict "deadlok"; did you mean "deadlock"?'],
    ['h100', 'gtx1080ti', '2: device: unknown device "gtx1080ti"; choose from h100, p100, mi250, rx7900, toy'],
    ['h100', '{ base: toy, lanes: 65 }', '2: device.lanes: expected a whole number from 1 to 64'],
    ['u64', 'float', '4: buffers.x.type: unknown type "float"'],
    ['data: [1, 2]', 'data: [1, two]', '4: buffers.x.data[1]: expected a number, found "two"'],
    ['data: [1, 2]', 'fill: iotta', '4: buffers.x.fill: unknown fill "iotta"; did you mean "iota"?'],
    ['data: [1, 2]', 'fill: { randon: 1 }', '4: unknown key "randon"; did you mean "random"?'],
    ['  x: {', '  ../x: {', "4: buffers.../x: a buffer's name starts with a letter"],
    ['[32, 2]', '[32, 2.5]', '8: launch[0].block[1]: expected a whole number'],
    ['[32, 2]', '[1, 1, 1, 1]', '8: launch[0].block: expected at most three dimensions'],
    ['[32, 2]', 'many', '8: launch[0].block: expected a number or [x, y, z]'],
    ['- kernel: k\n   ', '-', '6: launch[0].kernel is missing'],
    ['program: k.ts', 'about: none', '1: program is missing'],
    ['device: h100', 'version: 2', '2: version: this Lanewise reads version 1 of the format'],
    ['device: h100', 'program: j.ts', '2: bad YAML: this key appears twice'],
    ['device: h100', 'about: Locks: a study', '2: bad YAML: a key starts inside this value'],
    ['device: h100', 'device:\u00a0h100', '2: bad YAML: expected `key: value` here'],
    ['{ x: [1, 2] }', '{ __proto__: [1] }', '12: bad YAML: __proto__ cannot be a key'],
    ['    grid', '\tgrid', '7: bad YAML: Tabs are not allowed as indentation'],
    ['device: h100', 'device: *gpu', '2: bad YAML: no anchor &gpu comes before this alias'],
    ['{ i32: 4 }', '&self { struct: [*self] }', '9: bad YAML: *self is inside its own anchor'],
    ['{ i32: 4 }', '['.repeat(5000) + ']'.repeat(5000), '9: bad YAML: values nest more than 64 deep'],
    ['expect:', '---\nexpect:', '10: bad YAML: a file holds one scenario'],
    [CLEAN, '# nothing\n', '1: the scenario is empty'],
  ])('%#', async (right, wrong, refusal) => {
    const found = await refusalOf(() => parse(CLEAN.replace(right, wrong)));
    expect(found.slice(0, refusal.length)).toBe(refusal);
  });

  test('aliases that multiply are refused', async () => {
    const levels = Array.from({ length: 12 }, (_, level) => `- &a${level + 1} [${`*a${level}, `.repeat(9)}]`);
    expect(await refusalOf(() => parse(`- &a0 [1]\n${levels.join('\n')}`))).toMatch(/aliases repeat more than/);
    const wide = `- &a ${'1'.repeat(1000)}\n${'- *a\n'.repeat(3000)}`;
    expect(await refusalOf(() => parse(wide))).toMatch(/aliases repeat more than/);
    const many = `- &a 1\n${'- *a\n'.repeat(10_001)}`;
    expect(await refusalOf(() => parse(many))).toBe('10002: bad YAML: there are more than 10000 aliases');
  });

  test('a damaged file is accepted or refused, never a crash', () => {
    fc.assert(
      fc.property(mutationsOf(CLEAN), (text) => {
        try {
          parse(text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.location.line).toBeGreaterThan(0);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('files as people save them', () => {
  const asJson = {
    program: ['k.ts'],
    buffers: { x: { type: 'u64', length: 4, data: [1, 2] } },
    launch: { kernel: 'k', grid: [1], block: [32, 2], args: ['x', { i32: 4 }] },
    expect: { verdict: { mi250: 'deadlock', default: 'ok' }, buffers: { x: { data: [1, 2] } } },
  };
  test.each([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['an empty section', `${CLEAN}globals:\n  # table: [1]\n`],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['capitals', CLEAN.replace('h100', 'H100').replace('mi250', 'MI250').replace('u64', 'U64')],
    ['JSON indented with tabs', JSON.stringify(asJson, null, '\t')],
  ])('%s', (_, text) => expect(parse(text).spec).toEqual(parse(CLEAN).spec));

  test('64-bit numbers are exact', () => {
    const list = '[18446744073709551615, 0xfffffffffffffffd, 9007199254740993, "-9223372036854775807"]';
    expect(dataOf(list)).toEqual([2n ** 64n - 1n, 2n ** 64n - 3n, 2n ** 53n + 1n, 1n - 2n ** 63n]);
  });

  test('other spellings of numbers', () => {
    const list = '[-0x10, 0XFF, 0b101, 1_000, 1e3, -0, .nan, -inf]';
    expect(dataOf(list)).toEqual([-16, 255, 5, 1000, 1000, -0, Number.NaN, Number.NEGATIVE_INFINITY]);
  });
});

test('overrides apply to their own base device only', () => {
  const scenario = parse(CLEAN.replace('h100', '{ base: P100, lanes: 8 }'));
  expect(deviceOf(scenario)).toMatchObject({ name: 'p100', lanes: 8, multiprocessors: 56 });
  expect(deviceOf(scenario, 'p100').lanes).toBe(8);
  expect(deviceOf(scenario, 'mi250').lanes).toBe(64);
});
