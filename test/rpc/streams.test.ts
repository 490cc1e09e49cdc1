import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { Runner, simulate } from '../../src/runner/runner.ts';
import { DEVICES, RoundRobinScheduler } from '../../src/sim/index.ts';
import { locationsOf } from '../../src/support/findings.ts';
import { lanewise } from '../support/scenarios.ts';
import { HOSTS, scenarioFor, textOf } from './support.ts';

const BUG = 'scenarios/rpc/stream-divergent-bug.yaml';
const FIXED = 'scenarios/rpc/stream-divergent-fixed.yaml';
const STALE = 'lanes 32-63 of warp 0 in block 0 have a stale copy of the outbox of port 0';

test.each(HOSTS)('the 2023 client hangs on mi250 with the %s host, and the report says why', async (host) => {
  const { verdict, findings } = await runScenario(BUG, { host });
  expect([verdict, ...findings.map(({ kind, severity }) => `${kind} ${severity}`)]).toEqual([
    'deadlock',
    'deadlock error',
    'protocol warning',
  ]);
  const text = textOf(findings[0]);
  expect(text).toContain(STALE);
  expect(text).toContain('lanes 32-63 missed 1');
  expect(text).toContain('Port 0 has inbox 1 and outbox 1');
  expect(text).toContain('The server waits for the outbox of port 0 to change from 1, so that it can send packet 2');
  expect(locationsOf(findings[0]).map(({ line }) => line)).toEqual([15, 16]);
});

test('it hangs in one way with a slow server and in another with an instant one', async () => {
  class Eager extends RoundRobinScheduler {
    next(machine) {
      const { agent } = super.next(machine) ?? {};
      return agent && { agent, quantum: agent.name.includes('server') ? 1000 : 1 };
    }
  }
  const prepared = await prepareFile(BUG);
  const [slow, instant] = [{}, { scheduler: new Eager() }].map((options) =>
    textOf(simulate(prepared, options).findings[0]),
  );
  expect(slow).toContain('lanes 0-31 wrote 0 to the outbox and lanes 32-63 wrote 1. The 1 won');
  expect(instant).toContain('the value that the inbox had before the server answered');
  expect(instant).toContain('Lanes 32-63 of warp 0 in block 0 spin here on the inbox of port 0');
  for (let seed = 1; seed <= 4; seed++) expect(simulate(prepared, { seed }).findings[0].message).toContain(STALE);
});

test.each(Object.keys(DEVICES))('the fix holds on %s', async (device) => {
  const { verdict, findings } = simulate(await prepareFile(FIXED, { device }));
  expect([verdict, findings]).toEqual(['ok', []]);
});

test('the command ends, so no worker outlives it', () => {
  const { status, stdout } = lanewise(['run', BUG, FIXED]);
  expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([0, '2 of 2 scenarios passed.']);
});

/** Lanes with a size of -1 sit out. The others echo a pattern of their own. */
async function echoRunner(keys) {
  const source = `import { addressOf, kernel, threadIdx } from 'lanewise/device';
    import { rpc_test_stream } from 'lanewise/rpc';
    export const k = kernel((sizes: Global<i32>, text: Global<u8>, echo: Global<u8>) => {
      const at = 300 * threadIdx.x;
      const size = sizes[threadIdx.x];
      if (size >= 0) sizes[threadIdx.x] = i32(rpc_test_stream(addressOf(text[at]), size, addressOf(echo[at])));
    });`;
  const bytes = { type: 'u8', length: 300 * keys.lanes };
  const prepared = await prepareFile(
    scenarioFor(
      '',
      {
        program: 'echo.ts',
        device: { base: keys.base, lanes: keys.lanes },
        bugs: keys.bugs,
        buffers: { sizes: { type: 'i32', length: keys.lanes }, text: { ...bytes, fill: { random: 1 } }, echo: bytes },
        launch: { kernel: 'k', grid: 1, block: keys.lanes, args: ['sizes', 'text', 'echo'] },
      },
      { 'echo.ts': source },
    ),
  );
  return (sizes, seed) => {
    const run = new Runner(prepared, { host: 'simulated', seed, timing: false, checks: 'basic' });
    const bytesOf = (name) => run.bytes(prepared.buffers.get(name));
    bytesOf('sizes').set(new Uint8Array(Int32Array.from(sizes).buffer));
    const result = run.simulate();
    const sent = bytesOf('text').map((byte, i) => (i % 300 < sizes[Math.floor(i / 300)] ? byte : 0));
    const intact = Buffer.compare(sent, bytesOf('echo')) === 0;
    const echoed = [...new Int32Array(bytesOf('sizes').slice().buffer)];
    run.dispose();
    return { ...result, intact, echoed };
  };
}

const size = fc.oneof(fc.constantFrom(-1, 0, 55, 56, 57, 119, 120, 121, 184, 185), fc.integer({ min: -1, max: 300 }));

test.each([
  ['mi250', 64],
  ['h100', 32],
  ['toy', 3],
])('a stream echoes any sizes under any mask on %s with %i lanes', async (base, lanes) => {
  const echo = await echoRunner({ base, lanes });
  const property = fc.property(fc.array(size, { minLength: lanes, maxLength: lanes }), fc.nat(1000), (sizes, seed) => {
    const { verdict, intact, echoed, stats } = echo(sizes, seed);
    const longest = Math.max(...sizes);
    const packets = longest < 0 ? 0 : 1 + Math.ceil(Math.max(longest - 56, 0) / 64);
    expect([verdict, intact, echoed, stats.rpcPackets]).toEqual(['ok', true, sizes, 2 * packets]);
  });
  fc.assert(property, { numRuns: 40 });
});

test('in lockstep the 2023 client is stale exactly when a lane is short by an odd number of packets', async () => {
  const echo = await echoRunner({ base: 'toy', lanes: 3, bugs: ['stale-outbox'] });
  for (let code = 0; code < 64; code++) {
    const packets = [code & 3, (code >> 2) & 3, code >> 4];
    const isOdd = packets.some((count) => (Math.max(...packets) - count) % 2 === 1);
    const { findings, intact } = echo(
      packets.map((count) => 64 * count),
      0,
    );
    expect(findings.some(({ message }) => message.includes('differs across its mask'))).toBe(isOdd);
    if (!isOdd) expect([findings, intact]).toEqual([[], true]);
  }
});
