import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compiledOnce, linesOf, programFile } from '../../support/programs.ts';
import { describeWithClang } from '../../support/tools.ts';

/** Without it, a C or C++ file is a program for the device. */
const HOST = { flags: ['-fopenmp'] };

/** What the program printed when GCC built it for x86-64 Linux. */
const nativeOutput = (name) => readFileSync(programFile(`frontend/llvm/programs/${name}.txt`), 'utf8');

describeWithClang('host code', () => {
  const run = compiledOnce('frontend/llvm/programs/x86.cpp', HOST);

  test('converts, shifts and draws random numbers as on x86-64', () => {
    expect(run()).toMatchObject({ findings: [], exit: 0, stdout: nativeOutput('x86') });
  });

  test.each([
    ['d', '100 / zero', 'division by zero'],
    ['r', '100ul % zero', 'division by zero'],
    ['o', 'most_negative / (zero - 1)', 'division overflows'],
  ])('traps in case %s, at %s', (input, line, message) => {
    const [finding] = run(input).findings;
    expect(finding).toMatchObject({ kind: 'trap', message: expect.stringContaining(message) });
    expect(linesOf(finding)).toContain(line);
  });
});

describeWithClang('long double', () => {
  const run = compiledOnce('frontend/llvm/programs/long-double.c', HOST);

  test('has the bits that x87 gives', { timeout: 60_000 }, () => {
    expect(run()).toMatchObject({ findings: [], exit: 0, stdout: nativeOutput('long-double') });
  });
});

describeWithClang('exceptions', () => {
  const run = compiledOnce('frontend/llvm/programs/exceptions.cpp', HOST);

  test('are caught by type, and run destructors on the way', () => {
    expect(run()).toMatchObject({ findings: [], exit: 0, stdout: nativeOutput('exceptions') });
  });

  test.each([
    ['u', 'The host throws app::Failure, and nothing catches it: nobody listens', '"nobody listens"'],
    ['n', 'The host throws int, and nothing catches it.', 'throw value'],
  ])('end the run in case %s, at the line that threw', (input, message, line) => {
    const [finding] = run(input).findings;
    expect(finding).toMatchObject({ kind: 'trap', message });
    expect(linesOf(finding)).toContain(line);
  });
});
