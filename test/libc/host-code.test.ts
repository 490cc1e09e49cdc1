import { expect, test } from 'vitest';
import { machineKey } from '../../src/sim/index.ts';
import { compiledOnce, linesOf } from '../support/programs.ts';
import { describeWithClang } from '../support/tools.ts';

/** Gives turns of many lengths in rotation, and notes the steps and the state before each. */
function tracingScheduler(trace, observer?) {
  const offered = [];
  return {
    offer: (agent) => offered.push(agent),
    next(machine) {
      if (observer && trace.length === 0) machine.observe(observer);
      trace.push(`${machine.steps} ${machineKey(machine)}`);
      const agent = offered.shift();
      return agent && { agent, quantum: 1 + ((trace.length * 61) % 300) };
    },
  };
}

describeWithClang('host code', () => {
  const run = compiledOnce('libc/programs/host-cases.cu');

  test('ends each turn in the same state whether it is compiled or interpreted', () => {
    const [compiled, interpreted] = [[], []];
    const everyBlock = { watchesHost: true, basicBlockStart() {} };
    const expected = { findings: [], stdout: '1 300\n' };
    expect(run('mixture', { scheduler: tracingScheduler(compiled) })).toMatchObject(expected);
    expect(run('mixture', { scheduler: tracingScheduler(interpreted, everyBlock) })).toMatchObject(expected);
    expect(compiled.length).toBeGreaterThan(50);
    expect(compiled).toEqual(interpreted);
  });

  test('recurses as deep as it does natively', () => {
    expect(run('deep')).toMatchObject({ findings: [], stdout: '100001\n' });
  });

  test('reads each allocation that one loop is given in turn', () => {
    expect(run('hot-alternating')).toMatchObject({ findings: [], stdout: '969696\n' });
  });

  test('publishes none of the gaps between the stripes that a thread updates', () => {
    expect(run('hot-stripes')).toMatchObject({ findings: [], stdout: '3999\n' });
  });

  test('takes no turn for each round of a volatile counter', () => {
    let turns = 0;
    const offered = [];
    const next = () => {
      turns++;
      return offered.length > 0 ? { agent: offered.shift(), quantum: 2 ** 20 } : undefined;
    };
    expect(run('delay', { scheduler: { offer: (agent) => offered.push(agent), next } }).findings).toEqual([]);
    expect(turns).toBeLessThan(1000);
  });

  test('sleeps for as long as it asks, however often', () => {
    expect(run('many-sleeps')).toMatchObject({ findings: [], stdout: '10' });
  });

  test.each([
    ['endless', 'trap', 'overflows its stack of 8 MiB', 'descend(depth + 1'],
    ['dangling', 'out-of-bounds', 'gone, a local variable of a call that has returned', '*dangling()'],
    ['hot-overrun', 'out-of-bounds', 'values[4000]', 'counter += element'],
    ['hot-underrun', 'out-of-bounds', 'values[-1]', 'from the end'],
    ['hot-straddle', 'out-of-bounds', 'byte 15996', 'one of the total'],
    ['hot-freed', 'out-of-bounds', 'freed', 'one of the total'],
    ['hot-dangling', 'out-of-bounds', 'reads 4 bytes', 'one of the total'],
    ['hot-device-race', 'race', '[3993]', 'before the synchronise'],
    ['hot-after-synchronise', 'race', '[3993]', 'with no third synchronise'],
    ['hot-thread-race', 'race', 'values[2000]', 'the halves overlap'],
    ['hot-downward-race', 'race', 'values[1999]', '// downward'],
    ['hot-column-race', 'race', 'values[3050]', 'one strays'],
    ['hot-unwritten', 'uninitialized', 'byte 15852 of partly', 'never written'],
    ['library-orders-nothing', 'race', 'counter', 'between two calls'],
    ['lock-order', 'deadlock', 'second_lock', 'inner(second)'],
    ['lost-wake-up', 'deadlock', 'changed', 'changed.wait'],
    ['sleepy-spin', 'deadlock', 'counter', '// sleepy'],
    ['lock-in-callback', 'deadlock', 'cycle: host thread 2 for the mutex first_lock, and the host for', 'wanted(*'],
    ['spin', 'deadlock', 'counter', '__atomic_load_n(&counter'],
  ])('%s is found', (name, verdict, words, line) => {
    const result = run(name);
    const finding = result.findings.find(({ kind }) => kind === verdict);
    expect(result.verdict).toBe(verdict);
    expect([finding.message, ...finding.notes.map(({ text }) => text)].join('\n')).toContain(words);
    expect(linesOf(finding)).toContain(line);
  });
});
