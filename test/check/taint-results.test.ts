import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LaneTaints } from '../../src/check/undefined/lane-taints.ts';
import { propagationOf } from '../../src/check/undefined/propagate.ts';
import { resultTaints } from '../../src/check/undefined/results.ts';
import { TaintedRegisters } from '../../src/check/undefined/taint.ts';
import { OPCODES, widthOf } from '../../src/isa/opcodes.ts';
import { lanesOf } from '../../src/support/masks.ts';

const ALL = lanesOf(2n ** 64n - 1n);
const mask = fc.oneof(fc.constantFrom(2n ** 64n - 1n, 2n ** 32n - 1n, 0xffffn << 24n), fc.bigInt(1n, 2n ** 64n - 1n));
const value = fc.constantFrom(0n, 1n, 8n, 0xff00n, -1n);
const shape = fc.record({
  bits: fc.constantFrom(-1n, -1n, 1n, 0xff00n, 0xffffffffn),
  copied: fc.boolean(),
  kind: fc.constantFrom('memory', 'shuffle'),
});
const operand = fc.record({
  isImmediate: fc.constantFrom(false, false, true),
  values: fc.array(value, { minLength: 1, maxLength: 3 }),
  tainted: fc.oneof(fc.constant(0n), mask),
  shapes: fc.oneof(fc.tuple(shape), fc.tuple(shape), fc.tuple(shape, shape)),
  hasOneOrigin: fc.boolean(),
});
const opcode = fc.oneof(
  fc.constantFrom(...Object.keys(OPCODES)),
  fc.constantFrom(
    ...Object.keys(OPCODES).filter((name) => /^(select|and|or|sh[lr]|mul|eq|add|mov|cvt)\.[ibsu]/.test(name)),
  ),
);

test("a warp's taints are those that the rule gives each lane, and other lanes keep theirs", () => {
  fc.assert(
    fc.property(opcode, fc.tuple(operand, operand, operand), mask, (name, given, running) => {
      const { result, operands } = OPCODES[name];
      const args = operands.map((type, id) => {
        const width = widthOf(type);
        const values = given[id].values.map((bits) => BigInt.asUintN(width, bits));
        return { kind: given[id].isImmediate ? 'immediate' : 'register', id, width, bits: values[0], values };
      });
      const valueIn = ({ kind, values }, lane) => values[kind === 'immediate' ? 0 : lane % values.length];
      const row = (arg) => ({ get: (lane) => valueIn(arg, lane), low: (lane) => Number(valueIn(arg, lane)) });
      const frame = { routine: { lastUseOf: () => 0 }, row };
      const registers = new TaintedRegisters();
      const before = args.map((arg, i) => {
        const { tainted, shapes, hasOneOrigin, isImmediate } = given[i];
        const lanes = isImmediate ? [] : lanesOf(tainted);
        const isShared = hasOneOrigin && shapes.length === 1 && lanes.length > 0;
        const taints = lanes.map((lane) => {
          const { bits, copied, kind } = shapes[lane % shapes.length];
          return { bits: BigInt.asUintN(arg.width, bits), copied, origin: { kind, from: [i, isShared ? 0 : lane] } };
        });
        registers.set(
          frame,
          arg,
          lanes,
          isShared ? LaneTaints.everywhere(lanes, taints[0]) : LaneTaints.of(lanes, taints),
        );
        return new Map(lanes.map((lane, j) => [lane, taints[j]]));
      });

      const instruction = {
        kind: 'compute',
        opcode: name,
        args,
        dest: { kind: 'register', id: 0, width: widthOf(result) },
      };
      const lanes = lanesOf(running);
      registers.set(frame, instruction.dest, lanes, resultTaints(registers, frame, instruction, lanes));
      const { apply } = propagationOf(instruction);
      const wanted = ALL.map((lane) => {
        const taints = before.map((byLane) => byLane.get(lane));
        if (!lanes.includes(lane)) return taints[0];
        const values = args.map((arg) => valueIn(arg, lane));
        return taints.some(Boolean) ? apply(taints, values) : undefined;
      });
      expect(ALL.map((lane) => registers.of(frame, instruction.dest)?.get(lane))).toEqual(wanted);
    }),
    { numRuns: 2000, seed: 1 },
  );
});
