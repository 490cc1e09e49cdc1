import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { packageFile } from '../../src/support/package.ts';
import { lanewise, refusalOf } from '../support/scenarios.ts';
import { HOSTS, scenarioFor } from './support.ts';

function withHandlers(body, module, keys = {}) {
  const file = scenarioFor(body, keys, { 'handlers.mjs': module });
  return [file, join(dirname(file), 'handlers.mjs')];
}

const HANDLERS = `
  export const handlers = {
    *0x100(port) {
      const values = yield* port.recvValue(80);
      yield* port.sendValue(values.map((bytes) => bytes.reverse()));
      yield* port.send((words, place) => { words[0] = BigInt(port.lanes[place]); });
      yield* port.recv((words) => { if (words[0] !== BigInt(port.lanes[0]) * 2n) throw new Error('not doubled'); });
    },
  };
  export const hostFunctions = { 7: (data, lane) => data.length + 100 * lane };`;

test.each(HOSTS)("a user's handlers and host functions run with the %s host", async (host) => {
  const body = `
    if (threadIdx.x !== 2) return;
    const value = privateVariable<{ bytes: FixedArray<u8, 80> }>();
    for (let i = 0; i < 80; i++) value.bytes[i] = u8(i);
    const port = open(0x100);
    sendValue(port, addressOf(value));
    recvValue(port, addressOf(value));
    recvAndSend(port, (packet) => { packet.words[0] *= 2; });
    close(port);
    printf('%d %d %d', value.bytes[0], value.bytes[79], i32(rpc_host_call(7, 'abc', 3)));`;
  const [file, handlers] = withHandlers(body, HANDLERS, { block: 4 });
  expect(await runScenario(file, { host, handlers })).toMatchObject({ verdict: 'ok', stdout: '79 0 203' });
});

const CALL = 'const port = open(1); sendWords(port, 0); recvWord(port); close(port);';

test.each(HOSTS)('a handler that throws ends the run at its line with the %s host', async (host) => {
  const [file, handlers] = withHandlers(CALL, "export const handlers = {\n*1() { throw new Error('no luck'); } };");
  const { status, stderr } = lanewise(['run', file, '--handlers', handlers, '--host', host]);
  expect([status, stderr.split('\n')[0]]).toEqual([
    2,
    `${handlers}:2: error: the handler for opcode 0x1 threw Error: no luck`,
  ]);
});

describe('a handler that never returns', () => {
  const STUCK = 'export const timeLimit = 0.1; export const handlers = { *1() { for (;;); } };';
  const STALL = 'the handler for opcode 0x1 has neither returned nor moved a packet in 0.1 seconds';

  test('is stopped on a worker, and is no deadlock', async () => {
    const [file, handlers] = withHandlers(CALL, STUCK);
    expect(await refusalOf(() => runScenario(file, { handlers }))).toBe(`0: ${STALL}`);
  });

  test('is named by the simulated host', async () => {
    const [file, handlers] = withHandlers(CALL, STUCK);
    const args = [packageFile('dist/cli/main.js'), 'run', file, '--handlers', handlers, '--host', 'simulated'];
    const child = spawn(process.execPath, args);
    onTestFinished(() => child.kill());
    expect(String(await once(child.stderr, 'data'))).toContain(`${handlers}: warning: ${STALL}`);
  });
});

test('a worker that dies ends the run', () => {
  const [file, handlers] = withHandlers(CALL, 'export const handlers = { *1() { process.exit(9); } };', {
    host: { threads: 2 },
  });
  const { status, stderr } = lanewise(['run', file, '--handlers', handlers]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/a server thread died: .*9/)]);
});

test.each([
  ['export const other = 1;', 'exports neither'],
  ['export const handlers = { one() {} };', 'the key "one" is not an opcode'],
  ['export const handlers = { 1: 2 };', 'not a function'],
])('the module `%s` is refused', async (module, message) => {
  const [file, handlers] = withHandlers(CALL, module);
  expect(await refusalOf(() => runScenario(file, { handlers }))).toContain(message);
});

test('a slow handler is neither a hang nor a drain on the steps', async () => {
  const module = `export const handlers = { *1(port) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    yield* port.recvAndSend(() => {});
  } };`;
  const [file, handlers] = withHandlers(CALL, module);
  expect((await runScenario(file, { handlers, maxSteps: 1000 })).verdict).toBe('ok');
});

test.each(HOSTS)('64 warps through 4 ports and 4 threads lose and repeat nothing with the %s host', async (host) => {
  const file = scenarioFor('', {
    program: join(process.cwd(), 'bench/rpc/device/calls.ts'),
    device: { base: 'h100', lanes: 4 },
    host: { ports: 4, threads: 4 },
    buffers: { gains: { type: 'u32', length: 256 } },
    launch: { kernel: 'count', grid: 64, block: 4, args: ['gains', 5] },
    expect: { buffers: { gains: Array(256).fill(5) }, stats: { rpcPackets: 2 * 64 * 5 } },
  });
  expect(await runScenario(file, { host, checks: 'basic', timing: false })).toMatchObject({
    verdict: 'ok',
    passed: true,
  });
});
