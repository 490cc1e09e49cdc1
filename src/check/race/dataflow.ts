/*
 * Follows a value forwards through registers, local variables, calls and returns, so that an answer is the same whether
 * or not the optimiser has inlined a function or kept a variable in a register. It ignores the order of instructions.
 */
import type { Instruction } from '../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../isa/analysis/liveness.ts';
import { isPure } from '../../isa/effects.ts';
import { isRegister, type Operand, type Register } from '../../isa/operands.ts';
import type { Routine } from '../../sim/index.ts';

/** An instruction, and the calls that lead to it. */
export interface CodePoint {
  readonly routine: Routine;
  readonly pc: number;
  readonly caller?: CodePoint;
}

/** An instruction that reads a register whose value depends on the one that is followed. */
export interface Use extends CodePoint {
  readonly instruction: Instruction;
  readonly register: Register;
}

interface RegisterIndex {
  /** Pcs by register. */
  readonly readers: Map<number, number[]>;
  readonly writers: Map<number, number[]>;
}

/** A value that goes further than this is not followed, which bounds the cost in large kernels. */
const MAX_REGISTERS = 512;

const indexes = new WeakMap<Routine, RegisterIndex>();

export const isOperand = ({ register }: Use, operand: Operand): boolean =>
  isRegister(operand) && operand.id === register.id;

/** Whether the result of an instruction reaches a use that passes a test. Uses that only pass it on are not tested. */
export function reaches(source: CodePoint, test: (use: Use) => boolean): boolean {
  const seen = new Map<Routine, Set<number>>();
  const queue: (Omit<CodePoint, 'pc'> & { readonly register: Register })[] = [];
  const follow = ({ routine, caller }: Omit<CodePoint, 'pc'>, registers: readonly Register[]): void => {
    const ids = seen.get(routine) ?? new Set<number>();
    seen.set(routine, ids);
    for (const register of registers) {
      if (!ids.has(register.id) && queue.length < MAX_REGISTERS) queue.push({ routine, caller, register });
      ids.add(register.id);
    }
  };
  const followResult = (point: CodePoint): void => follow(point, definedBy(point.routine.code[point.pc]));
  followResult(source);
  for (const value of queue) {
    const { routine, caller } = value;
    for (const pc of indexOf(routine).readers.get(value.register.id) ?? []) {
      const instruction = routine.code[pc];
      const use: Use = { ...value, pc, instruction };
      const locals = instruction.kind === 'store' ? localsAt(routine, instruction.address) : [];
      if (isPure(instruction) || instruction.kind === 'load' || instruction.kind === 'lanes') {
        followResult(use);
      } else if (instruction.kind === 'store' && locals.length > 0) {
        // The variable's address stands for its value, and reaches its loads.
        if (instruction.values.some((operand) => isOperand(use, operand))) follow(use, locals);
      } else if (instruction.kind === 'return' && caller) {
        followResult(caller);
      } else if (instruction.kind === 'call' && typeof instruction.callee === 'string') {
        const callee = routine.calleeAt(pc);
        const parameters = callee.fn.parameters.filter(
          (_, i) => i < instruction.args.length && isOperand(use, instruction.args[i]),
        );
        follow({ routine: callee, caller: use }, parameters);
      } else if (test(use)) {
        return true;
      }
    }
  }
  return false;
}

/** If an address is that of a local variable, the registers in which the routine takes the variable's address. */
function localsAt(routine: Routine, address: Operand): Register[] {
  const { code } = routine;
  const sources = new Set(isRegister(address) ? [address.id] : []);
  for (const id of sources) {
    for (const pc of indexOf(routine).writers.get(id) ?? []) {
      const writer = code[pc];
      if (writer.kind === 'local') {
        return code.flatMap((other) => (other.kind === 'local' && other.index === writer.index ? [other.dest] : []));
      }
      if (isPure(writer) && sources.size < MAX_REGISTERS) for (const source of usedBy(writer)) sources.add(source.id);
    }
  }
  return [];
}

function indexOf(routine: Routine): RegisterIndex {
  const pcsBy = (registersOf: (instruction: Instruction) => readonly Register[]): Map<number, number[]> => {
    const pcs = new Map<number, number[]>();
    routine.code.forEach((instruction, pc) => {
      for (const { id } of registersOf(instruction)) pcs.get(id)?.push(pc) ?? pcs.set(id, [pc]);
    });
    return pcs;
  };
  const index = indexes.get(routine) ?? { readers: pcsBy(usedBy), writers: pcsBy(definedBy) };
  indexes.set(routine, index);
  return index;
}
