import type { SourceLocation } from '../support/source.ts';
import { precededBy, type VariableBinding } from './bindings.ts';
import type { BodyInstruction, Operation, SpecialRegister, Terminator, Transition } from './instructions.ts';
import { hasFastForm, OPCODES, type Opcode, widthOf } from './opcodes.ts';
import type { Operand, Register, Width } from './operands.ts';
import type { DeviceFunction, Local } from './program.ts';

interface OpenBlock {
  readonly instructions: BodyInstruction[];
  terminator?: Terminator;
  /** For the next instruction. */
  bindings?: VariableBinding[];
}

export type FunctionHeader = Omit<DeviceFunction, 'registerCount' | 'registerNames' | 'locals' | 'blocks'>;

/** Collects one function's registers, locals and blocks. It starts in the entry block. */
export class FunctionBuilder {
  /** The block that instructions are appended to. */
  block = 0;
  /** While it is set, operations that have a fast form are marked as approximate. */
  approximate = false;
  /** While it is set, arithmetic on floats takes subnormal ones as zero. */
  flushes = false;
  private readonly blocks: OpenBlock[] = [{ instructions: [] }];
  private readonly locals: Local[] = [];
  private readonly registerNames = new Map<number, string>();
  private registerCount = 0;

  /** @param location goes on every instruction until it is set again. */
  constructor(public location: SourceLocation) {}

  get terminated(): boolean {
    return this.blocks[this.block].terminator !== undefined;
  }

  register(width: Width, name?: string): Register {
    const register: Register = { kind: 'register', width, id: this.registerCount++ };
    if (name !== undefined) this.nameRegister(register, name);
    return register;
  }

  nameRegister(register: Register, name: string): void {
    this.registerNames.set(register.id, name);
  }

  /** Returns the local's index. */
  local(local: Local): number {
    return this.locals.push(local) - 1;
  }

  newBlock(): number {
    return this.blocks.push({ instructions: [] }) - 1;
  }

  emit(operation: Operation): void {
    this.openBlock().instructions.push(this.placed(operation));
  }

  terminate(transition: Transition): void {
    this.openBlock().terminator = this.placed(transition);
  }

  /** Says what a variable of the source holds from here on. */
  bind(binding: VariableBinding): void {
    const block = this.blocks[this.block];
    block.bindings ??= [];
    block.bindings.push(binding);
  }

  compute(opcode: Opcode, ...args: Operand[]): Register {
    const dest = this.register(widthOf(OPCODES[opcode].result));
    const approximate = this.approximate && hasFastForm(opcode);
    const flushes = this.flushes && (OPCODES[opcode].result === 'f32' || OPCODES[opcode].operands[0] === 'f32');
    this.emit({
      kind: 'compute',
      opcode,
      dest,
      args,
      ...(approximate && { approximate }),
      ...(flushes && { flushes }),
    });
    return dest;
  }

  move(dest: Register, value: Operand): void {
    this.emit({ kind: 'compute', opcode: `mov.b${dest.width}`, dest, args: [value] });
  }

  special(name: SpecialRegister): Register {
    const dest = this.register(32);
    this.emit({ kind: 'special', dest, name });
    return dest;
  }

  activeMask(): Register {
    const dest = this.register(64);
    this.emit({ kind: 'activemask', dest });
    return dest;
  }

  /** A block left open traps, since nothing should reach it. */
  finish(header: FunctionHeader): DeviceFunction {
    const unreachable: Terminator = { kind: 'trap', message: 'unreachable code', location: header.location };
    const blocks = this.blocks.map(({ instructions, terminator = unreachable }) => ({ instructions, terminator }));
    const { registerCount, registerNames, locals } = this;
    return { ...header, registerCount, registerNames, locals, blocks };
  }

  private placed<Step>(step: Step): Step & { location: SourceLocation } {
    return precededBy(this.blocks[this.block].bindings?.splice(0) ?? [], { ...step, location: this.location });
  }

  /** Code that follows a terminator goes to a block that nothing reaches. */
  private openBlock(): OpenBlock {
    if (this.terminated) this.block = this.newBlock();
    return this.blocks[this.block];
  }
}
