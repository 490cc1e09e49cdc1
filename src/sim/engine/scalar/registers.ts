import type { Instruction } from '../../../isa/analysis/layout.ts';
import { definedBy, usedBy } from '../../../isa/analysis/liveness.ts';
import { OPCODES } from '../../../isa/opcodes.ts';
import type { Operand, Register } from '../../../isa/operands.ts';
import type { Routine } from '../routine.ts';
import { access, type Code, type FunctionScope, i32, i64, type WasmLocal, type WasmType } from '../wasm.ts';
import { HEADER } from './control.ts';
import { reinterpret } from './opcodes.ts';

export const bitsType = ({ width }: Operand): WasmType => `i${width}`;

/** A region's registers as WebAssembly locals. One that floating-point code uses is a float, to keep it in an FP register. */
export class Registers {
  private readonly locals = new Map<number, WasmLocal>();
  private readonly floats = new Set<number>();
  /** Registers that pass through a loop unchanged, so that their rows stay right. */
  private readonly unchanged = new Set<number>();

  constructor(
    private readonly scope: FunctionScope,
    private readonly routine: Routine,
    private readonly code: readonly Instruction[],
    private readonly frame: Code,
  ) {
    const moves: Operand[][] = [];
    for (const instruction of code) {
      if (instruction.kind !== 'compute') continue;
      const { opcode, dest, args } = instruction;
      const { result, operands } = OPCODES[opcode];
      if (result[0] === 'f') this.floats.add(dest.id);
      for (const [i, arg] of args.entries()) if (operands[i][0] === 'f') this.markFloat(arg);
      if (opcode.startsWith('mov.')) moves.push([dest, args[0]]);
      if (opcode.startsWith('select.')) moves.push([dest, args[1], args[2]]);
    }
    for (const operands of [...moves, ...moves.toReversed()]) {
      if (operands.some((operand) => this.typeOf(operand)[0] === 'f')) operands.forEach(this.markFloat, this);
    }
  }

  typeOf(operand: Operand): WasmType {
    return operand.kind === 'register' && this.floats.has(operand.id) ? `f${operand.width}` : bitsType(operand);
  }

  get(operand: Operand, as = bitsType(operand)): Code {
    if (operand.kind === 'register') return reinterpret(this.local(operand).get, this.typeOf(operand), as);
    return reinterpret(operand.width === 64 ? i64(operand.bits) : i32(Number(operand.bits)), bitsType(operand), as);
  }

  set(register: Register, value: Code, type = bitsType(register)): Code {
    return this.local(register).set(reinterpret(value, type, this.typeOf(register)));
  }

  load(register: Register, offset: number, address: Code): Code {
    return this.local(register).set(access(`${this.typeOf(register)}.load`, offset, address));
  }

  store(operand: Operand, offset: number, address: Code): Code {
    const type = this.typeOf(operand);
    return access(`${type}.store`, offset, address, this.get(operand, type));
  }

  /** Assigns another function's operands, of the same widths. */
  take(registers: readonly Register[], from: Registers, operands: readonly Operand[]): Code {
    return registers.map((register, i) => this.local(register).set(from.get(operands[i], this.typeOf(register))));
  }

  clear(registers: readonly Register[]): Code {
    return registers.map((register) => this.set(register, register.width === 64 ? i64(0n) : i32(0)));
  }

  /** Writes registers to their rows in the frame, where the simulator looks for them. */
  spill(registers: Iterable<Register>): Code {
    return [...registers]
      .filter(({ id }) => !this.unchanged.has(id))
      .map((register) => this.store(register, this.rowOf(register), this.frame));
  }

  /** Loads what a loop needs of the registers that are live at its top. */
  enterLoop(live: Iterable<Register>): Code {
    const [used, defined] = [usedBy, definedBy].map((of) => new Set(this.code.flatMap(of).map(({ id }) => id)));
    const registers = [...live];
    for (const { id } of registers) if (!defined.has(id)) this.unchanged.add(id);
    return this.reload(registers.filter(({ id }) => used.has(id) || defined.has(id)));
  }

  reload(registers: Iterable<Register>): Code {
    return Array.from(registers, (register) => this.load(register, this.rowOf(register), this.frame));
  }

  private rowOf(register: Register): number {
    return HEADER.bytes + this.routine.rowOf(register);
  }

  private markFloat(operand: Operand): void {
    if (operand.kind === 'register') this.floats.add(operand.id);
  }

  private local(register: Register): WasmLocal {
    const local = this.locals.get(register.id) ?? this.scope.local(this.typeOf(register));
    this.locals.set(register.id, local);
    return local;
  }
}
