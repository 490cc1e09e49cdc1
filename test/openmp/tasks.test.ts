import { expect, test } from 'vitest';
import { compiledOnce, linesOf } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

describeWithClang('OpenMP tasks on the host', () => {
  const run = compiledOnce('openmp/programs/tasks.cpp');

  test.each([
    ['recursion', '144'],
    ['alone', '144'],
    ['siblings', '2'],
    ['inherited', '3 1 1'],
    ['readers', '10'],
    ['sets', '3'],
    ['grandchild', '5'],
    ['loop', '1023 63'],
    ['reductions', '8 8'],
    ['by-thread', '1200'],
    ['destructors', '1 3'],
    ['lock', 'done'],
    ['barrier', 'done'],
    ['taskwait', '4'],
    ['pipeline', '5'],
    ['update', '4'],
    ['one-map', '66'],
    ['threads', '12'],
    ['exit', 'late'],
  ])('%s prints %s', (name, stdout) => {
    expect(run(name)).toMatchObject({ findings: [], stdout });
  });

  test.each([
    ['siblings', 'y = x + 1'],
    ['readers', 'x = 7'],
    ['sets', 'a[broken ? 0 : i] = i'],
    ['grandchild', 'y = x'],
    ['loop', 'z = i'],
    ['taskwait', 'printf("%d", a[1])'],
    ['pipeline', 'b[1] = a[1] + 1'],
    ['update', 'target update from(a)'],
    ['one-map', '+= b[0] + i'],
    ['threads', 'sum += a['],
  ])('%s races without its wait', (name, line) => {
    const { verdict, findings } = run(`${name} 1`);
    expect(verdict).toBe('race');
    expect(linesOf(findings[0])).toContain(line);
    expect(findings[0].hint).toContain('taskwait');
  });

  test.each([
    ['lock', 'in a cycle', 'omp taskwait'],
    ['barrier', '3 of its 4 threads', 'omp barrier'],
  ])('a wait that a %s keeps from ending is a deadlock', (name, message, line) => {
    const { verdict, findings } = run(`${name} 1`);
    expect(verdict).toBe('deadlock');
    expect(findings[0].message).toContain(message);
    expect(linesOf(findings[0])).toContain(line);
  });
});
