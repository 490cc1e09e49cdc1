import { join } from 'node:path';
import { expect, test } from 'vitest';
import { registerCounter } from '../../src/frontend/registers/index.ts';
import { DEVICES } from '../../src/sim/device/devices.ts';
import { blocksPerMultiprocessor, footprintOf, Multiprocessor } from '../../src/sim/device/occupancy.ts';
import { describeWithNvcc } from '../frontend/nvcc/support.ts';
import { COMPILE_TIME } from '../support/programs.ts';
import { runText } from '../support/scenarios.ts';
import { describeWithClang } from '../support/tools.ts';

// The h100's rows are what an H100 gave. The mi250's follow from 512 registers for each lane of four SIMDs.
test.each([
  ['h100', 256, 0, 64, 4],
  ['h100', 256, 0, 255, 1],
  ['h100', 128, 0, 255, 2],
  ['h100', 257, 0, 255, 0],
  ['h100', 512, 0, 126, 1],
  ['h100', 32, 6272, 8, 32],
  ['h100', 32, 6273, 8, 31],
  ['mi250', 256, 0, 128, 4],
  ['mi250', 256, 0, 129, 3],
])('on %s, %i threads with %i bytes and %i registers give %i blocks', (name, threads, bytes, registers, blocks) => {
  const footprint = footprintOf(DEVICES[name], threads, bytes, registers);
  const multiprocessor = new Multiprocessor(DEVICES[name]);
  let resident = 0;
  for (; multiprocessor.hasRoomFor(footprint); resident++) multiprocessor.add(footprint);
  expect([blocksPerMultiprocessor(DEVICES[name], footprint), resident]).toEqual([blocks, blocks]);
});

const HUNGRY = join(import.meta.dirname, 'programs/hungry.cu');
const kernel = { name: '_Z6hungryPVf', sourceName: 'hungry', location: { file: HUNGRY, line: 1 } };

describeWithClang('a barrier across three blocks on two multiprocessors', () => {
  const run = (registers) =>
    runText(`
program: ${JSON.stringify(HUNGRY)}
device: { base: h100, multiprocessors: 2 }
registers: { hungry: ${registers} }
buffers: { data: { type: f32, length: 100 } }
launch: { kernel: hungry, grid: 3, block: 512, args: [data] }`);

  test(
    'hangs only if the registers leave room for one block on each',
    async () => {
      expect((await run(64)).verdict).toBe('ok');
      const { verdict, findings } = await run(65);
      expect([verdict, JSON.stringify(findings)]).toEqual(['deadlock', expect.stringContaining('65 registers')]);
    },
    COMPILE_TIME,
  );

  test(
    "gets a count from clang's amdgcn back end",
    () => {
      const { count, source } = registerCounter([{ file: HUNGRY, flags: [] }], DEVICES.mi250)(kernel);
      expect([count >= 96 && count <= 128, source]).toEqual([true, 'amdgcn']);
    },
    COMPILE_TIME,
  );
});

describeWithNvcc('ptxas', () => {
  test(
    'gives a count',
    () => {
      const { count, source } = registerCounter([{ file: HUNGRY, flags: [] }], DEVICES.h100)(kernel);
      expect([count >= 96 && count <= 160, source]).toEqual([true, 'ptxas']);
    },
    COMPILE_TIME,
  );
});
