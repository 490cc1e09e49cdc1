import { describe, expect, test } from 'vitest';
import { formatJson } from '../../src/report/json.ts';
import { formatJunit } from '../../src/report/junit.ts';
import { formatError, formatResult } from '../../src/report/text.ts';
import { InputError } from '../../src/support/errors.ts';

const inLibrary = { file: 'lib/lock.ts', line: 1, column: 8, library: true };
const call = { file: 'k.cu', line: 2, column: 3 };
const outer = { file: 'k.cu', line: 4, column: 1 };
const hang = {
  kind: 'deadlock',
  severity: 'error',
  message: 'Lanes 1-31 spin on a lock that lane 0 holds, and lane 0 cannot move until they leave the loop.',
  notes: [{ text: 'Lanes 1-31 spin here.', stack: [inLibrary, call, outer, outer] }, { text: 'The lock is 1.' }],
  hint: 'Release the lock inside the loop.',
};
const result = (changes = {}) => ({
  scenario: 'k.yaml',
  device: 'p100',
  seed: 0,
  verdict: 'deadlock',
  expectedVerdict: 'ok',
  passed: false,
  findings: [hang],
  unmet: [],
  unchecked: [],
  suppressed: [],
  unusedSuppressions: [],
  ignored: [],
  stdout: '',
  exit: 0,
  stats: { cycles: 0, warpInstructions: 1200, laneInstructions: 38400 },
  sources: { 'k.cu': 'void f() {\r\n\t\tlock(&m);\r\n}\r\nf();', 'lib/lock.ts': 'while (cas(m));' },
  ...changes,
});

describe('text', () => {
  test("the verdict comes first, and the user's line before the runtime's", () => {
    expect(formatResult(result())).toBe(`deadlock: k.yaml on p100 (FAILED: expected ok)

error[deadlock]: Lanes 1-31 spin on a lock that lane 0 holds, and lane 0 cannot
  move until they leave the loop.

  Lanes 1-31 spin here.
    at k.cu:2:3
      2 | lock(&m);
        | ^
    called from k.cu:4:1
      4 | f();
    in the runtime at lib/lock.ts:1:8
      1 | while (cas(m));
        |        ^

  The lock is 1.

  hint: Release the lock inside the loop.

  warp instructions 1,200; lane instructions 38,400
`);
  });

  test('a clean run takes two lines', () => {
    expect(formatResult(result({ verdict: 'ok', passed: true, findings: [], seed: 7 }))).toBe(
      'ok: k.yaml on p100, seed 7\n  warp instructions 1,200; lane instructions 38,400\n',
    );
  });

  test.each([1, 50, 60, 150, 290, 301])('a long line is cut to 80 columns around column %i', (column) => {
    const source = `${'x'.repeat(column - 1)}@${'x'.repeat(301 - column)}`;
    const [, code, caret] = formatError(new InputError('bad', { file: 'k.ts', line: 1, column }), source).split('\n');
    expect(code.length).toBeLessThanOrEqual(80);
    expect(code[caret.indexOf('^')]).toBe('@');
  });

  test('an error reads as a compiler would put it', () => {
    const error = new InputError('y is not defined', { file: 'k.ts', line: 2, column: 7 }, 'Did you mean x?');
    expect(formatError(error, 'let x;\n  x = y;')).toBe(
      'k.ts:2:7: error: y is not defined\n    2 | x = y;\n      |     ^\n  hint: Did you mean x?\n',
    );
  });
});

describe("users' text stays text", () => {
  const hostile = '\x1b[2J\x07\x9b\r\u202e<b a="&">';
  const location = { file: hostile, line: 1, column: 1 };
  const finding = { ...hang, message: hostile, hint: hostile, notes: [{ text: hostile, stack: [location] }] };
  const tainted = result({
    scenario: hostile,
    stdout: hostile,
    unmet: [hostile],
    findings: [finding],
    sources: { [hostile]: hostile },
  });

  test.each([
    ['text', formatResult(tainted)],
    ['errors', formatError(new InputError(hostile, location, hostile), hostile)],
    ['JSON', formatJson(tainted)],
    ['JUnit', formatJunit([tainted, { scenario: hostile, error: hostile }])],
  ])('in %s', (_, report) => {
    expect(report).toContain('\\u001b[2J');
    expect(report).toMatch(/^[\n -~]*$/);
  });

  test('JSON reads back unchanged', () => expect(JSON.parse(formatJson(tainted)).stdout).toBe(hostile));
  test('XML has no markup of theirs', () => expect(formatJunit([tainted])).not.toMatch(/<b|&"/));
});

describe('JSON', () => {
  const locations = (notes) => JSON.parse(formatJson(result({ findings: [{ ...hang, notes }] }))).findings[0].locations;

  test("locations are the user's lines from every note, each once", () => {
    expect(locations([...hang.notes, { text: '', stack: [{ file: 'k.cu', line: 1 }, call] }])).toEqual([
      { file: 'k.cu', line: 2 },
      { file: 'k.cu', line: 4 },
      { file: 'k.cu', line: 1 },
    ]);
  });

  test("a runtime's lines stand in when the user has none", () => {
    expect(locations([{ text: '', stack: [inLibrary] }])).toEqual([{ file: 'lib/lock.ts', line: 1 }]);
  });
});

test('JUnit counts failures and errors apart', () => {
  const xml = formatJunit([result(), result({ passed: true }), { scenario: 'bad.yaml', error: 'bad YAML' }]);
  expect(xml).toContain('<testsuite name="lanewise" tests="3" failures="1" errors="1">');
  expect(xml).toContain('<failure type="deadlock"');
  expect(xml).toContain('<error message="bad YAML">');
});
