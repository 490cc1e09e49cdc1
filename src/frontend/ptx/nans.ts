/*
 * NVIDIA's single-precision arithmetic gives one NaN, 0x7fffffff, where the machine that simulates it may give another,
 * which prints as `-nan`. Which NaN it is shows only once a value is stored or widened, so only the instructions whose
 * results can get there through moves and selects are marked, and the rest of a computation costs no more.
 */
import { type BodyInstruction, definedRegisters } from '../../isa/instructions.ts';
import { OPCODES } from '../../isa/opcodes.ts';
import { isRegister, type Operand } from '../../isa/operands.ts';
import type { DeviceFunction } from '../../isa/program.ts';

const KEEPS_NAN = /^(mov|select)\./;
const MAKES_NO_NAN = /^(cvt|neg|abs|copysign|min|max)\./;

function exposedBy(instruction: BodyInstruction): readonly Operand[] {
  if (instruction.kind === 'store') return instruction.size === 4 ? instruction.values : [];
  return instruction.kind === 'compute' && instruction.opcode === 'cvt.f64.f32' ? instruction.args : [];
}

export function withCanonicalNans(fn: DeviceFunction): DeviceFunction {
  const sources = new Map<number, Operand[]>();
  const exposed = new Set<number>();
  const expose = (operands: readonly Operand[] = []): void => {
    for (const operand of operands) if (isRegister(operand)) exposed.add(operand.id);
  };
  for (const { instructions, terminator } of fn.blocks) {
    if (terminator.kind === 'return') expose(terminator.values);
    for (const instruction of instructions) {
      expose(exposedBy(instruction));
      if (instruction.kind !== 'compute' || !KEEPS_NAN.test(instruction.opcode)) continue;
      const [{ id }] = definedRegisters(instruction);
      sources.set(id, [...(sources.get(id) ?? []), ...instruction.args.slice(-2)]);
    }
  }
  for (const id of exposed) expose(sources.get(id));
  const mark = (instruction: BodyInstruction): BodyInstruction => {
    if (instruction.kind !== 'compute' || !exposed.has(instruction.dest.id)) return instruction;
    const { opcode } = instruction;
    return OPCODES[opcode].result === 'f32' && !MAKES_NO_NAN.test(opcode)
      ? { ...instruction, canonical: true }
      : instruction;
  };
  return { ...fn, blocks: fn.blocks.map((block) => ({ ...block, instructions: block.instructions.map(mark) })) };
}
