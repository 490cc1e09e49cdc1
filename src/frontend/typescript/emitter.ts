import type { SourceVariable, VariableBinding } from '../../isa/bindings.ts';
import type { FunctionHeader } from '../../isa/builder.ts';
import { FoldingBuilder } from '../../isa/folding-builder.ts';
import { type Operation, successorsOf, type Transition } from '../../isa/instructions.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { reorderBlocks } from '../../isa/passes/blocks.ts';
import type { DeviceFunction } from '../../isa/program.ts';
import type { InputError } from '../../support/errors.ts';
import type { SourceLocation } from '../../support/source.ts';
import { errorAt } from './scope.ts';
import { type DeviceScalarType, registerWidth } from './types.ts';
import { type DeviceValue, type RegisterPlace, scalar } from './values.ts';

/** One of several paths that will meet, left open until the type of their common value is known. */
export interface Arm {
  readonly block: number;
  readonly value: DeviceValue;
  readonly location: SourceLocation;
}

/** A builder that drops unreachable code and keeps blocks in source order. */
export class StructuredBuilder extends FoldingBuilder {
  /** Whether control can reach the point where code is being added. */
  live = true;
  isEmpty = true;
  private readonly order = [0];
  private readonly reached = new Set([0]);
  private readonly names = new Map<Register, string>();
  private readonly holders = new Map<Register, Omit<VariableBinding, 'value'>[]>();

  error(message: string, hint?: string): InputError {
    return errorAt(this.location, message, hint);
  }

  override emit(operation: Operation): void {
    this.isEmpty = false;
    if (this.live) super.emit(operation);
  }

  override terminate(transition: Transition): void {
    if (!this.live) return;
    for (const target of successorsOf(transition)) this.reached.add(target);
    super.terminate(transition);
    this.live = false;
    this.isEmpty = false;
  }

  /** The first name wins, so that `const b = a` does not rename `a`. */
  override nameRegister(register: Register, name: string): void {
    if (this.names.has(register)) return;
    super.nameRegister(register, name);
    this.names.set(register, name);
  }

  nameOf(register: Register): string | undefined {
    return this.names.get(register);
  }

  /** Says that a variable has this value, and goes on having whatever is moved to its register. */
  describe(variable: SourceVariable, value: Operand, space?: VariableBinding['space']): void {
    if (value.kind === 'register') this.holders.set(value, [...this.holdersOf(value), { variable, space }]);
    this.bind({ variable, value, space });
  }

  holdersOf(register: Register): readonly Omit<VariableBinding, 'value'>[] {
    return this.holders.get(register) ?? [];
  }

  override bind(binding: VariableBinding): void {
    if (this.live) super.bind(binding);
  }

  override move(dest: Register, value: Operand): void {
    super.move(dest, value);
    for (const holder of this.holdersOf(dest)) this.bind({ ...holder, value: dest });
  }

  branch(condition: Operand, ifTrue: number, ifFalse: number): void {
    if (condition.kind === 'immediate') this.jump(condition.bits ? ifTrue : ifFalse);
    else this.terminate({ kind: 'branch', condition, ifTrue, ifFalse });
  }

  /** Goes on in a new block, which the current one falls into. */
  override enter(block: number): void {
    this.jump(block);
    this.block = block;
    this.live = this.reached.has(block);
    if (this.live) this.order.push(block);
  }

  /** Leaves the current block open for `resume`. Gives no arm if control cannot get here. */
  suspend(value: DeviceValue): Arm[] {
    const arms = this.live ? [{ block: this.block, value, location: this.location }] : [];
    this.live = false;
    return arms;
  }

  resume({ block }: Arm): void {
    this.block = block;
    this.live = true;
    this.forget();
  }

  isLatest({ block }: Arm): boolean {
    return this.order.at(-1) === block;
  }

  newPlace(type: DeviceScalarType, name?: string): RegisterPlace {
    return { kind: 'register', type, register: this.variable(registerWidth(type), name) };
  }

  /** A value that later assignments cannot change. */
  fixed(value: DeviceValue): DeviceValue {
    return value.kind === 'scalar' ? scalar(value.type, this.snapshot(value.operand)) : value;
  }

  override finish(header: FunctionHeader): DeviceFunction {
    return reorderBlocks(super.finish(header), this.order);
  }
}
