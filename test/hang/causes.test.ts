import { expect, test } from 'vitest';
import { runKernel } from '../support/machine.ts';

test('blocks that wait in a chain for one that cannot start are not blamed on the order of locks', () => {
  const body = `if (blockIdx.x + 1 < gridDim.x) while (atomicLoad(flags[blockIdx.x + 1]) === 0) {}
    atomicStore(flags[blockIdx.x], 1);`;
  const { finding } = runKernel(body, { device: 'toy', grid: 20, block: 1 });
  expect(finding.message).toContain('the rest cannot start');
  expect(finding.notes[0].memory).toMatchObject({ name: 'flags', offset: 64 });
});

test('blocks that cannot start are not blamed for a flag that the kernel never writes', () => {
  const { finding } = runKernel('while (atomicLoad(flags[0]) === 0) {} out[t] = 1;', { device: 'toy', grid: 20 });
  expect(finding.message).toContain('nothing that can still run ends the wait');
  expect(finding.hint).toBeUndefined();
});

test('a count that has passed the awaited value is the cause, whoever else waits', () => {
  const body = `if (blockIdx.x === 0) { atomicStore(flags[0], 3); while (atomicLoad(flags[1]) === 0) {} atomicStore(flags[0], 4); }
    else { while (atomicLoad(flags[0]) !== 2) {} atomicStore(flags[1], 1); }`;
  const { finding } = runKernel(body, { grid: 2, block: 1 });
  expect(finding.message).toContain('flags[0] to be exactly 2, but it has gone past that, to 3');
  expect(finding.notes[0]).toMatchObject({ value: '3', awaitedValue: '2', threads: { block: 1, lanes: [0] } });
});

test('flags that are awaited in a cycle are not called locks', () => {
  const body = 'while (atomicLoad(flags[1 - blockIdx.x]) === 0) {} atomicStore(flags[blockIdx.x], 1);';
  expect(runKernel(body, { grid: 2, block: 1 }).finding.hint).toContain('make its write before it waits');
});

test('a lock whose holder has exited is said never to be released', () => {
  const { text } = runKernel('while (atomicExchange(flags[0], 1) !== 0) {}', { grid: 2, block: 1 });
  expect(text).toMatch(/no thread that can still run releases it.*already exited, with all of block 0/s);
});

test('a loop that reads its flag atomically is not told to', () => {
  const { finding } = runKernel('while ((atomicLoad(flags[0]) & 0) === 0) {}');
  expect([finding.kind, finding.hint]).toEqual(['deadlock', undefined]);
});

test('minus one is not shown as four billion', () => {
  const { text } = runKernel('atomicStore(flags[0], 0xffffffff); while (atomicLoad(flags[0]) !== 0) {}');
  expect(text).toContain('flags[0], which is -1 and would have to become 0');
});

test('two launches are told apart', () => {
  const drive = ({ process, enqueue, request }) => {
    for (const _ of [1, 2]) enqueue(request, process.streams.create(false));
  };
  const { text } = runKernel('while (atomicLoad(flags[0]) === 0) {}', { drive });
  expect(text).toMatch(/block 0 of k \(launch 1\) spin.*block 0 of k \(launch 2\) spin/s);
});

test.each([
  ['skips a round', 'if (i === t / 32) continue;', 'barrier-divergence'],
  ['skips the same rounds as the rest', 'if (out[t] + i === 1) continue;', 'ok'],
])('a warp that %s of a loop with a barrier', (_, skip, verdict) => {
  const body = `for (let i: u32 = 0; i < 3; i++) { ${skip} syncThreads(); }`;
  for (const device of ['h100', 'p100']) {
    const result = runKernel(body, { device, block: 64, checks: 'basic' });
    expect([result.verdict, result.finding?.severity ?? 'error']).toEqual([verdict, 'error']);
  }
});

test('a count that an earlier launch left behind is traced to that launch', () => {
  const body = 'while (atomicAdd(flags[0], 0) !== blockIdx.x) {} atomicStore(flags[0], blockIdx.x + 1);';
  const drive = ({ enqueue, request }) => [enqueue(request), enqueue(request)];
  const { text, finding } = runKernel(body, { grid: 3, block: 1, drive });
  expect(text).toContain('An earlier launch of k');
  expect(finding.hint).toContain('reset it before each launch');
});
