import { expect, test } from 'vitest';
import { fold } from '../../src/isa/folding.ts';
import { FoldingBuilder } from '../../src/isa/folding-builder.ts';
import { OPCODES, widthOf } from '../../src/isa/opcodes.ts';
import { immediate, int32 } from '../../src/isa/operands.ts';
import { reference } from '../sim/reference.ts';

const EDGES = [0n, 1n, -1n, 2n, 31n, 32n, 65n, 0x80n, 0x8000n, 2n ** 31n, 2n ** 63n];

test('folding gives what the opcode does, whichever operands are known', () => {
  const wrong = [];
  let folded = 0;
  for (const [opcode, { operands }] of Object.entries(OPCODES)) {
    if (/^(cast|is)\./.test(opcode)) continue;
    for (const values of EDGES.flatMap((a) => EDGES.map((b) => [a, b, 5n]))) {
      const constants = operands.map((type, i) => immediate(widthOf(type), values[i]));
      for (const unknown of [-1, 0, 1]) {
        const args = constants.map((arg, id) => (id === unknown ? { kind: 'register', width: arg.width, id } : arg));
        const result = fold(opcode, args);
        if (!result) continue;
        folded++;
        const bits = result.bits ?? constants[result.id].bits;
        if (
          bits !==
          reference(
            opcode,
            operands,
            constants.map((arg) => arg.bits),
          )
        )
          wrong.push(`${opcode} ${values}`);
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(folded).toBeGreaterThan(5000);
});

test('a result is reused only within its block, and never when it came from a variable', () => {
  const code = new FoldingBuilder({ file: 'k', line: 1 });
  const [fixed, variable] = [code.register(32), code.variable(32)];
  const [first, before] = [code.op('add.i', fixed, 1), code.op('add.i', variable, 1)];
  code.move(variable, int32(7));
  expect(code.op('add.i', fixed, 1)).toBe(first);
  expect(code.op('add.i', variable, 1)).not.toBe(before);
  code.enter(code.newBlock());
  expect(code.op('add.i', fixed, 1)).not.toBe(first);
});
