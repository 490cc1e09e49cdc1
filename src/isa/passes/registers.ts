import { rebound } from '../bindings.ts';
import { isRegister, type Operand, type Register } from '../operands.ts';
import type { DeviceFunction } from '../program.ts';

/** Replaces registers throughout a function. A register keeps the first name of those that it replaces. */
export function replaceRegisters(fn: DeviceFunction, replace: (register: Register) => Register): DeviceFunction {
  const registerNames = new Map<number, string>();
  const replaced = new Map<number, Register>();
  const visit = (register: Register): Register => {
    const replacement = replace(register);
    replaced.set(register.id, replacement);
    const name = fn.registerNames.get(register.id);
    if (name !== undefined && !registerNames.has(replacement.id)) registerNames.set(replacement.id, name);
    return replacement;
  };
  const field = (value: Operand | Operand[]): Operand | Operand[] => {
    if (Array.isArray(value)) return value.map((operand) => (isRegister(operand) ? visit(operand) : operand));
    return isRegister(value) ? visit(value) : value;
  };
  const rewrite = <Item extends object>(item: Item): Item => {
    const copy = { ...item };
    for (const key in copy) {
      const value = copy[key];
      if (typeof value === 'object') copy[key] = field(value as Operand | Operand[]) as typeof value;
    }
    return copy;
  };
  const parameters = fn.parameters.map(visit);
  const blocks = fn.blocks.map((block) => ({
    instructions: block.instructions.map(rewrite),
    terminator: rewrite(block.terminator),
  }));
  // Bindings come last, since one may name a register that the code no longer has.
  const lookUp = ({ id }: Register): Register | undefined => replaced.get(id);
  const bound = blocks.map(({ instructions, terminator }) => ({
    instructions: instructions.map((instruction) => rebound(instruction, lookUp)),
    terminator: rebound(terminator, lookUp),
  }));
  return { ...fn, parameters, blocks: bound, registerNames };
}

/** Closes the gaps that removed registers leave. */
export function renumber(fn: DeviceFunction): DeviceFunction {
  const registers = new Map<number, Register>();
  const renumbered = replaceRegisters(fn, (register) => {
    const replacement = registers.get(register.id) ?? { ...register, id: registers.size };
    registers.set(register.id, replacement);
    return replacement;
  });
  return { ...renumbered, registerCount: registers.size };
}
