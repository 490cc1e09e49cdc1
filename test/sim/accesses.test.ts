import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { DEVICES } from '../../src/sim/device/devices.ts';
import { launch } from '../support/machine.ts';

/** Each block makes one case's load and store, in a window of its own. */
const WINDOW = 4096;
const CASES = 120;
const OFF = 0xffffffff;

/** Each lane's index, in elements, or OFF. */
function casesFor(lanes, elements) {
  const everyLane = (value) => Array.from({ length: lanes }, (_, lane) => value(lane));
  const step = fc.constantFrom(1, 1, 1, 0, -1, 2, 3, 16, 17);
  const patterned = fc
    .tuple(fc.nat(elements - 1), step, fc.constantFrom(64, 64, 32, 16, 8, 4), fc.constantFrom(0, 1, -20, 16, 33))
    .map(([base, stride, row, pitch]) =>
      everyLane((lane) => base + stride * (lane % row) + pitch * Math.floor(lane / row)),
    )
    .map((indices) => indices.map((index) => index - Math.min(0, ...indices)))
    .map((indices) => indices.map((index) => index % elements));
  const spoiled = fc
    .tuple(patterned, fc.nat(lanes - 1), fc.nat(elements - 1))
    .map(([indices, lane, index]) => indices.with(lane, index));
  const scattered = fc.array(fc.nat(elements - 1), { minLength: lanes, maxLength: lanes });
  const isOn = fc.oneof(
    { weight: 2, arbitrary: fc.constant(everyLane(() => true)) },
    fc.tuple(fc.nat(lanes), fc.nat(lanes)).map(([from, to]) => everyLane((lane) => lane >= from && lane <= to)),
    fc.array(fc.boolean(), { minLength: lanes, maxLength: lanes }),
  );
  const one = fc
    .tuple(fc.oneof({ weight: 4, arbitrary: patterned }, spoiled, scattered), isOn)
    .map(([indices, on]) => indices.map((index, lane) => (on[lane] ? index : OFF)));
  return fc.sample(one, { numRuns: CASES, seed: lanes + elements });
}

/** Copies the chosen elements of the block's window in `flags` to the same places in `out`, `rounds` times. */
function copier(cases, size, count, rounds) {
  const values = Array.from({ length: count }, (_, i) => `%v${i}`).join(', ');
  const text = `simt 1
    constant indices size ${4 * cases.flat().length} align 4 {
      b32 ${cases.flat().join(', ')}
    }
    kernel k(%out: pointer, %flags: pointer) {
      %lane = special tid.x
      %block = special ctaid.x
      %first = mul.i32 %block, ${cases[0].length}
      %thread = add.i32 %first, %lane
      %slot = mul.i32 %thread, 4
      %wide = cvt.i64.u32 %slot
      %indices:64 = symbol indices
      %entry = add.i64 %indices, %wide
      %index = load.constant.b32 [%entry]
      %round = mov.b32 0
      %off = eq.i32 %index, ${OFF}
      branch %off, done, copy
    copy:
      %byte = mul.i32 %index, ${size * count}
      %window = mul.i32 %block, ${WINDOW}
      %sum = add.i32 %byte, %window
      %offset = cvt.i64.u32 %sum
      %from = add.i64 %flags, %offset
      %to = add.i64 %out, %offset
      ${values} = load.global.b${8 * size} [%from]
      store.global.b${8 * size} [%to], ${values}
      %round = add.i32 %round, 1
      %again = lt.u32 %round, ${rounds}
      branch %again, copy, done
    done:
      exit
    }`;
  return parseProgram(text, 'copy.simt');
}

const byteAt = (offset) => (offset % 7 === 0 ? 0 : offset % 251);

function run(program, device, observers) {
  const drive = ({ process, enqueue, request, buffers }) => {
    process.memory.bytes(buffers[1]).set(Uint8Array.from({ length: CASES * WINDOW }, (_, i) => byteAt(i)));
    enqueue(request);
  };
  return launch(program, { device, grid: CASES, block: device.lanes, words: (CASES * WINDOW) / 4, observers, drive });
}

/** Lists accesses as text, with the lanes of each store that change memory. */
class Log {
  lines = [];
  batched = 0;

  memoryAccess(access) {
    const { call, instruction, addresses, lanes, stride, bytes, agent } = access;
    if (stride !== undefined)
      expect(lanes.every((lane) => addresses[lane] === addresses[lanes[0]] + stride * (lane - lanes[0]))).toBe(true);
    const held = (address) =>
      agent.process.arena.u8
        .slice(address, address + instruction.size)
        .reduceRight((a, b) => (a << 8n) | BigInt(b), 0n);
    const changes = (lane) =>
      instruction.values.some(
        (value, i) => call.frame.row(value).get(lane) !== held(addresses[lane] + i * instruction.size),
      );
    this.add(access, bytes, access.writes ? lanes.filter(changes) : []);
  }

  add({ pc, lanes, addresses }, bytes, changed) {
    this.lines.push(`${pc} ${bytes} ${lanes.map((lane) => `${lane}@${addresses[lane]}`)} ${changed}`);
  }
}

class BatchLog extends Log {
  batch(events) {
    while (events.nextAccess()) {
      const changes = (lane) => (lane < 32 ? events.changedLow : events.changedHigh) & (1 << lane);
      this.add(events.toAccess(), events.bytes, events.writes ? events.lanes.filter(changes) : []);
      this.batched++;
    }
  }
}

describe.each([
  ['h100', DEVICES.h100, [1, 1], [2, 1], [4, 1], [8, 1], [4, 4]],
  ['mi250', DEVICES.mi250, [4, 1], [8, 2]],
  ['a device with six lanes', { ...DEVICES.toy, lanes: 6 }, [1, 1], [8, 1]],
])('on %s, whatever the pattern and the mask,', (_, device, ...forms) => {
  test.each(forms)(
    'accesses of %i bytes times %i move the right bytes, and batches tell what live events do',
    (size, count) => {
      const cases = casesFor(device.lanes, WINDOW / size / count);
      const expected = new Uint8Array(CASES * WINDOW);
      cases.forEach((indices, block) => {
        for (const index of indices.filter((one) => one !== OFF)) {
          const start = block * WINDOW + index * size * count;
          for (let at = start; at < start + size * count; at++) expected[at] = byteAt(at);
        }
      });
      const isRight = ({ out }) => Buffer.from(Uint32Array.from(out).buffer).equals(expected);
      // Enough rounds for the code to be compiled again as hot.
      expect(isRight(run(copier(cases, size, count, 100), device, []))).toBe(true);

      const program = copier(cases, size, count, 2);
      const [live, batched] = [new Log(), new BatchLog()];
      expect(isRight(run(program, device, [live]))).toBe(true);
      expect(isRight(run(program, device, [batched]))).toBe(true);
      expect(batched.lines).toEqual(live.lines);
      expect(batched.batched).toBeGreaterThan(live.lines.length / 2);
    },
  );
});
