import { expect, test } from 'vitest';
import { deviceOf } from '../../src/runner/device.ts';
import { diskToolchain } from '../../src/runner/load/toolchain.ts';
import { prepare } from '../../src/runner/prepare.ts';
import { Runner } from '../../src/runner/runner.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { folderWith } from '../support/scenarios.ts';

const KERNEL = `
  import { kernel, threadIdx, blockIdx } from 'lanewise/device';
  import { close, open, sendAndRecv } from 'lanewise/rpc';
  export const k = kernel((out: Global<u64>) => {
    const port = open(0x63008000);
    sendAndRecv(port, (packet) => { packet.words[0] = 1; }, (packet) => { out[blockIdx.x * 64 + threadIdx.x] = packet.words[0]; });
    close(port);
  });`;

async function prepared(device) {
  const text = `
    program: ${folderWith({ 'k.ts': KERNEL })}/k.ts
    host: { ports: 1 }
    buffers: { out: { type: u64, length: 192 } }
    launch: { kernel: k, grid: 3, block: 32, args: [out] }`;
  const scenario = parseScenario(text, 'rpc.yaml');
  return prepare(scenario, deviceOf(scenario, device), diskToolchain());
}

const placeOf = ({ location: { file, line } }) => `${file.split('/').at(-1)}:${line}`;
const instructionsIn = ({ functions }) =>
  functions.flatMap(({ blocks }) => blocks.flatMap((block) => block.instructions));

/** The same program with the fences of one source line changed, or dropped if `change` gives nothing. */
function withFences(original, place, change) {
  const revise = (step) => (step.kind === 'fence' && placeOf(step) === place ? (change(step) ?? []) : step);
  const functions = original.program.functions.map((fn) => ({
    ...fn,
    blocks: fn.blocks.map((block) => ({ ...block, instructions: block.instructions.flatMap(revise) })),
  }));
  return { ...original, program: { ...original.program, functions } };
}

async function findingsOf(scenario, host = 'simulated') {
  const run = new Runner(scenario, { host, timing: false });
  return (await run.complete().finally(() => run.dispose())).findings;
}

test.each(['h100', 'mi250'])(
  'on %s, the client is clean, and races without any fence that guards data',
  async (device) => {
    const original = await prepared(device);
    expect(await findingsOf(original)).toEqual([]);
    const fences = instructionsIn(original.program).filter(({ kind }) => kind === 'fence');
    // The doorbell's fence orders an interrupt, which is not modelled.
    const needed = new Map(
      fences.filter((fence) => !placeOf(fence).startsWith('doorbell')).map((fence) => [placeOf(fence), fence]),
    );
    expect(needed.size).toBe(4);
    for (const [place, { atomic }] of needed) {
      const narrowed = (fence) => ({
        ...fence,
        atomic: { ...atomic, scope: atomic.scope === 'system' ? 'device' : 'block' },
      });
      for (const change of [() => undefined, narrowed]) {
        expect((await findingsOf(withFences(original, place, change)))[0], place).toMatchObject({
          kind: 'race',
          severity: 'error',
        });
      }
    }
  },
);
