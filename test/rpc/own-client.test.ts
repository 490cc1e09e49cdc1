import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { folderWith, runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';
import { HOSTS } from './support.ts';

const INTERRUPT = '__builtin_amdgcn_s_sendmsg(1, 1);';
const COUNT = '__atomic_fetch_add(C.bell[0], 1, __ATOMIC_RELAXED);';

/** Each block makes a call on the one port, and rings for it in the given way. */
const asker = (ring, after = '') => `#include <gpuintrin.h>
  #include <stdint.h>
  #include <stdio.h>
  struct { uint32_t ports; uint64_t **bell; uint32_t *in, *out; uint64_t *head, *packet; uint32_t locks[512]; } __llvm_rpc_client;
  #define C __llvm_rpc_client
  __gpu_kernel void ask(int round) {
    __atomic_fetch_or(C.locks, 1, __ATOMIC_ACQUIRE);
    uint32_t out = !__atomic_load_n(C.out, __ATOMIC_RELAXED);
    C.head[0] = 1; ((uint32_t *)C.head)[2] = 0x63008000;
    ${ring}
    C.packet[0] = 1;
    __atomic_store_n(C.out, out, __ATOMIC_RELEASE);
    while (__atomic_load_n(C.in, __ATOMIC_ACQUIRE) != out) {}
    __atomic_fetch_and(C.locks, 0, __ATOMIC_RELEASE);
    while (__atomic_load_n(C.bell[0], __ATOMIC_RELAXED)) {}
    ${after}
  }`;

function ask(source, options) {
  const launch = [0, 1].map((round) => ({ kernel: 'ask', grid: 1, block: 1, args: [round] }));
  const scenario = JSON.stringify({ program: 'k.c', device: 'mi250', host: { ports: 1 }, launch });
  return runText(scenario, { 'k.c': source }, { timing: false, host: 'simulated', ...options });
}

describeWithClang("AMD's sleeping server", () => {
  test.each(HOSTS)('is woken by the interrupt, and by the C library, with the %s host', async (host) => {
    const result = await ask(asker(COUNT + INTERRUPT, 'putchar(48 + round);'), { host });
    expect(result).toMatchObject({ verdict: 'ok', stdout: '01' });
  });

  test.each([
    ['never comes', COUNT],
    ['comes before the count', INTERRUPT + COUNT],
    ['comes only the first time', `${COUNT} if (round == 0) ${INTERRUPT}`],
  ])('sleeps on if the interrupt %s', async (_, ring) => {
    const { verdict, findings } = await ask(asker(ring));
    expect([verdict, findings[0].message]).toEqual(['deadlock', expect.stringContaining('no interrupt')]);
  });

  test("is not NVIDIA's, which polls", async () => {
    expect((await ask(asker(COUNT), { device: 'h100' })).verdict).toBe('ok');
  });
});

describeWithClang('a client that is not ours to serve', () => {
  const OLD_CLIENT = 'struct Client { unsigned ports; void *parts[4]; unsigned locks[128]; };';
  const run = (name, source) => runScenario(join(folderWith({ [name]: source }), name), { host: 'simulated' });

  test('may have any layout if no kernel reaches it', async () => {
    const source = `#include <stdio.h>\n${OLD_CLIENT} __attribute__((weak)) struct Client __llvm_rpc_client;
      unsigned unused(void) { return __llvm_rpc_client.ports; }
      int main(void) { puts("hi"); }`;
    expect(await run('old.c', source)).toMatchObject({ verdict: 'ok', stdout: 'hi\n' });
  });

  test('is left to the host code that sets it up', async () => {
    const source = `${OLD_CLIENT} __device__ Client client asm("__llvm_rpc_client");
      __global__ void show() { printf("%u\\n", client.ports); }
      int main() { Client own = {7}; cudaMemcpyToSymbol(client, &own, sizeof own); show<<<1, 1>>>(); cudaDeviceSynchronize(); }`;
    expect(await run('own.cu', source)).toMatchObject({ verdict: 'ok', stdout: '7\n' });
  });
});
