import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFormat, readArguments } from '../../src/libc/io/conversions.ts';
import { render, stringArguments } from '../../src/libc/io/format.ts';
import { prepareFile } from '../../src/runner/load/load.ts';
import { rebind } from '../../src/runner/prepare.ts';
import { simulate } from '../../src/runner/runner.ts';
import { ELEMENTS } from '../../src/scenario/data/elements.ts';
import { readNpy } from '../../src/scenario/data/npy.ts';
import { Place } from '../../src/scenario/format/place.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { InputError } from '../../src/support/errors.ts';
import { mutationsOf } from '../support/mutate.ts';
import { folderWith } from '../support/scenarios.ts';

const numRuns = Number(process.env.LANEWISE_TEST_RUNS ?? 300);

/** `use` takes the clean text, and takes or refuses each damaged copy. */
function survivesDamage(clean, use) {
  use(clean);
  const property = fc.property(mutationsOf(clean), (text) => {
    try {
      use(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { numRuns });
}

test('a damaged .npy file is read whole or refused', () => {
  const header = "{'descr': '>i4', 'fortran_order': False, 'shape': (2, 1), }\n";
  const place = new Place(() => ({ file: 'k.yaml', line: 1 }));
  survivesDamage(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}\0\0\0\x01\0\0\0\x02`, (text) => {
    const { type, bytes } = readNpy('a.npy', Buffer.from(text, 'latin1'), place);
    expect(bytes.length % ELEMENTS[type].size).toBe(0);
  });
});

test('a damaged printf format prints a bounded text or fails', () => {
  const args = Uint8Array.from({ length: 64 }, (_, i) => (i % 4 === 0 ? i : 0));
  survivesDamage('%-8.3s %08llx %*.*f %2$hhd %#a %v4hlf %.40g %c%p%n%%', (text) => {
    const format = parseFormat(Buffer.from(text));
    const values = readArguments(format, args, false);
    const strings = stringArguments(format, values).map(() => Buffer.from('text'));
    expect(render(format, values, strings)?.length ?? 0).toBeLessThan(2 ** 21);
  });
});

test('a damaged scenario with a schedule runs to a verdict or is refused', async () => {
  const source = `import { atomicAdd, kernel, threadIdx } from 'lanewise/device';
    export const k = kernel((out: Global<u32>, n: u32) => { if (threadIdx.x < n) atomicAdd(out[0], 1); });`;
  const clean = `program: k.ts
buffers: { out: { type: u32, length: 4, fill: { random: 1, max: 6 } } }
launch: { kernel: k, grid: [2, 1], block: 40, args: [{ buffer: out, offset: 1 }, { u32: 3 }] }
expect: { buffers: { out: { data: [1], tolerance: 9 } } }
schedule:
  version: 1
  blocks: [1]
  turns: [2, { agent: r0.k0.b0.w0, lanes: 0-3 8, steps: 2 }, { agent: r0.k0.b1.w0, steps: 1 }]
  cycle: [{ agent: r0.k0.b0.w1, steps: 3 }]`;
  const prepared = await prepareFile(`${folderWith({ 'k.ts': source, 'k.yaml': clean })}/k.yaml`);
  survivesDamage(clean, (text) => {
    const scenario = parseScenario(text, 'k.yaml');
    expect(simulate(rebind(prepared, scenario, prepared.device), { maxSteps: 10_000 }).verdict).toBeTypeOf('string');
  });
});
