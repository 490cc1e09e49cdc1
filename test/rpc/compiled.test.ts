import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { folderWith, lanewise, refusalOf, runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';
import { HOSTS } from './support.ts';

const here = (name) => join(process.cwd(), 'test/rpc', name);

function exchanges(options, flags = [], [grid, block] = [4, 128]) {
  const scenario = {
    program: [here('device/exchanges.ts'), here('client.c')],
    flags,
    host: { threads: 2 },
    buffers: { faults: { type: 'u32', length: grid * block, fill: 1 } },
    launch: { kernel: 'exchange', grid, block, args: ['faults'] },
    expect: { buffers: { faults: Array(grid * block).fill(0) } },
  };
  return runText(JSON.stringify(scenario), {}, { timing: false, checks: 'basic', ...options });
}

describeWithClang('a client in C', () => {
  const cases = ['p100', 'mi250'].flatMap((device) => HOSTS.map((host) => ({ device, host })));
  test.each(cases)('passes every exchange on $device with the $host host', async (options) => {
    expect(await exchanges(options)).toMatchObject({ verdict: 'ok', findings: [] });
  });

  test('passes under independent scheduling, with every check', async () => {
    const result = await exchanges({ device: 'h100', host: 'simulated', checks: 'all' }, [], [1, 40]);
    expect(result).toMatchObject({ verdict: 'ok', findings: [] });
  });

  test('is served without a doorbell, and refused at any other size', async () => {
    const options = { device: 'mi250', host: 'workers' };
    expect((await exchanges(options, ['-DNO_DOORBELL', '-DLOCK_WORDS=128'], [1, 70])).verdict).toBe('ok');
    expect(await refusalOf(() => exchanges(options, ['-DLOCK_WORDS=16']))).toContain('__llvm_rpc_client has 112 bytes');
  });
});

describeWithClang('the C library', () => {
  const KERNELS = {
    'k.cu': '__global__ void k() { int *p = new int(threadIdx.x); printf("%d %.1f %s\\n", *p, 1.5f, "x"); delete p; }',
    'k.cl': 'kernel void k() { printf("%d %.1v2hlf %s\\n", (int)get_local_id(0), (float2)(1.5f, 2), "x"); }',
  };
  test.each([
    ['k.cu', 'h100', '0 1.5 x\n1 1.5 x\n'],
    ['k.cu', 'mi250', '0 1.5 x\n1 1.5 x\n'],
    ['k.cl', 'mi250', '0 1.5,2.0 x\n1 1.5,2.0 x\n'],
  ])('prints from %s on %s', async (program, device, stdout) => {
    const scenario = `{ program: ${program}, launch: { kernel: k, grid: 1, block: 2 } }`;
    expect(await runText(scenario, KERNELS, { device, host: 'simulated' })).toMatchObject({ verdict: 'ok', stdout });
  });

  const HELLO = `#include <gpuintrin.h>
    #include <stdio.h>
    int main(int argc, char **argv) {
      printf("%u:%s ", __gpu_thread_id(0), argv[argc - 1]);
      if (argc > 2) return 1 << (2 * __gpu_block_id(0) + __gpu_thread_id(0));
    }`;

  test('every thread runs main, and the status is the OR of their results', () => {
    const args = ['run', 'hello.c', '--blocks', '2', '--threads', '2', '--json', '--', '-a', 'b'];
    const { status, stdout } = lanewise(args, folderWith({ 'hello.c': HELLO }));
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { verdict: 'wrong-result', exit: 15, stdout: '0:b 1:b 0:b 1:b ' },
    ]);
  });

  test('a scenario can launch main, which returns 0 by reaching its end', async () => {
    const scenario = '{ program: hello.c, argv: [7], launch: { kernel: main, grid: 1, block: 1 } }';
    const result = await runText(scenario, { 'hello.c': HELLO }, { host: 'simulated' });
    expect(result).toMatchObject({ verdict: 'ok', exit: 0, stdout: '0:7 ' });
  });

  test('a program with no main needs a scenario', async () => {
    expect(await refusalOf(() => runScenario(join(folderWith(KERNELS), 'k.cl')))).toContain('no main');
  });
});
