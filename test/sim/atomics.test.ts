import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ATOMIC_OPERATIONS } from '../../src/isa/instructions.ts';
import { parseProgram } from '../../src/isa/text/parse.ts';
import { DEVICES } from '../../src/sim/device/devices.ts';
import { Machine } from '../../src/sim/machine.ts';
import { Process } from '../../src/sim/process/process.ts';
import { seededScheduler } from '../../src/sim/schedule/seeded.ts';

function onFloats(bits, compute) {
  const [Ints, Floats, fit] =
    bits === 64 ? [BigUint64Array, Float64Array, BigInt] : [Uint32Array, Float32Array, Number];
  return (a, b) => BigInt(new Ints(Floats.of(compute(...new Floats(Ints.of(fit(a), fit(b)).buffer))).buffer)[0]);
}

function reference(operation, bits) {
  const signed = (value) => BigInt.asIntN(bits, value);
  return {
    exchange: (_, b) => b,
    cas: (a, b) => (a === b ? 77n : a),
    add: (a, b) => a + b,
    sub: (a, b) => a - b,
    and: (a, b) => a & b,
    nand: (a, b) => ~(a & b),
    or: (a, b) => a | b,
    xor: (a, b) => a ^ b,
    smin: (a, b) => (signed(a) <= signed(b) ? a : b),
    smax: (a, b) => (signed(a) >= signed(b) ? a : b),
    umin: (a, b) => (a - b <= 0n ? a : b),
    umax: (a, b) => (a - b >= 0n ? a : b),
    inc: (a, b) => (a >= b ? 0n : a + 1n),
    dec: (a, b) => (a === 0n || a > b ? b : a - 1n),
    fadd: onFloats(bits, (a, b) => a + b),
    fsub: onFloats(bits, (a, b) => a - b),
    fmin: onFloats(bits, Math.min),
    fmax: onFloats(bits, Math.max),
  }[operation];
}

// Lane i applies the operand in cell i + 1 to cell 0, and leaves the old value in its place.
const kernel = (operation, bits) =>
  parseProgram(
    `simt 1
    kernel k(%cells: pointer global) {
      %lane = special laneid
      %wide = cvt.i64.u32 %lane
      %offset = shl.i64 %wide, 3
      %mine = add.i64 %cells, %offset
      %operand = load.global.b${bits} [%mine + 8]
      %old = atomic.${operation}.global.b${bits} [%cells], %operand${operation === 'cas' ? ', 77' : ''} relaxed device
      store.global.b${bits} [%mine + 8], %old
      exit
    }`,
    'atomic.simt',
  );

test.each(ATOMIC_OPERATIONS)('atomic %s serves lanes in ascending order, in both kinds of memory', (operation) => {
  const isFloat = operation.startsWith('f');
  for (const bits of isFloat ? [32, 64] : [8, 16, 32, 64]) {
    const program = kernel(operation, bits);
    const edges = fc.constantFrom(0n, 1n, 2n, 77n, -1n, 1n << BigInt(bits - 1), (1n << BigInt(bits - 1)) - 1n);
    const floats = fc.integer({ min: -99, max: 99 }).map((n) => onFloats(bits, () => n / 7)(0n, 0n));
    const value = (isFloat ? floats : edges).map((raw) => BigInt.asUintN(bits, raw));
    const property = fc.property(
      fc.array(value, { minLength: 2, maxLength: 9 }),
      fc.boolean(),
      (values, sharedMemory) => {
        const machine = new Machine({ scheduler: seededScheduler(0), sharedMemory });
        const process = new Process(machine, DEVICES.h100, program);
        const cells = process.memory.allocate({ name: 'cells', size: 8 * values.length });
        const view = () => machine.arena.u64.subarray(cells.start / 8, cells.start / 8 + values.length);
        view().set(values);
        const parameters = new Uint8Array(BigUint64Array.of(cells.address).buffer);
        process.streams.enqueue(process.streams.default, {
          name: 'k',
          launch: { kernel: 'k', grid: [1, 1, 1], block: [values.length - 1, 1, 1], parameters },
        });
        expect(machine.run()).toBe('finished');
        const history = values.slice(0, 1);
        for (const operand of values.slice(1))
          history.push(BigInt.asUintN(bits, reference(operation, bits)(history.at(-1), operand)));
        expect([...view()]).toEqual([history.at(-1), ...history.slice(0, -1)]);
        machine.dispose();
      },
    );
    fc.assert(property, { numRuns: 12 });
  }
});
