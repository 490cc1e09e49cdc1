import type { Operand } from '../../../isa/operands.ts';
import { bitsOf, registerWidths, type Scalar, scalarsOf } from '../layout.ts';
import { type Address, type FunctionLowering, isAddress, type Lowered } from '../lower/context.ts';
import { constantOf, type LlvmBuilder } from '../lower/emitter.ts';
import { Floats } from '../lower/floats.ts';
import { Integers } from '../lower/integers.ts';
import type { Instruction, Type, Value } from '../syntax/tree.ts';
import { malformed, unsupported } from '../unsupported.ts';

/** A lone operand is fitted to the call's type, so a built-in need not care whether a mask is wanted in 32 bits or 64. */
export type BuiltinResult = Operand | Lowered | undefined;
export type Builtin = (call: BuiltinCall) => BuiltinResult;

/** A family of functions, whose lowering receives the groups that the pattern captures from the name. */
export type Rule = readonly [RegExp, (call: BuiltinCall, ...groups: string[]) => BuiltinResult];

export function match(rules: readonly Rule[], name: string): Builtin | undefined {
  for (const [pattern, lower] of rules) {
    const groups = pattern.exec(name)?.slice(1);
    if (groups) return (call) => lower(call, ...groups.map((group) => group ?? ''));
  }
  return undefined;
}

/** A call to a function that becomes instructions. */
export class BuiltinCall {
  readonly code: LlvmBuilder;
  readonly type: Type;
  readonly args: readonly Value[];

  constructor(
    readonly context: FunctionLowering,
    readonly instruction: Instruction,
  ) {
    this.code = context.code;
    this.type = instruction.type;
    this.args = instruction.operands.slice(0, -1);
  }

  lower(builtin: Builtin): Lowered {
    const result = builtin(this) ?? [];
    if (this.type.kind === 'void') return [];
    if ('width' in result) return [new Integers(this.code, result.width).resize([result], bitsOf(this.type))];
    const fits = isAddress(result) || `${result.flat().map(({ width }) => width)}` === `${registerWidths(this.type)}`;
    return fits || this.code.terminated ? result : malformed('a built-in function is declared with the wrong result');
  }

  value(index: number): Value {
    return this.args.at(index) ?? malformed('a built-in function has too few arguments');
  }

  operand(index: number): Operand {
    return this.context.operand(this.value(index));
  }

  operands(): Operand[] {
    return this.args.map((value) => this.context.operand(value));
  }

  scalars(index: number): readonly Scalar[] {
    return this.context.scalars(this.value(index));
  }

  address(index: number): Address {
    return this.context.address(this.value(index));
  }

  constant(index: number): number {
    return Number(
      constantOf(this.operand(index)) ?? unsupported(`a variable as argument ${index + 1} of this built-in`),
    );
  }

  /** Arithmetic on the type of an argument. */
  integers(index = 0): Integers {
    return new Integers(this.code, bitsOf(this.value(index).type));
  }

  floats(index = 0): Floats {
    return new Floats(this.code, this.value(index).type);
  }

  /** Applies a function to each element of the first `count` arguments. A scalar among vectors serves every element. */
  map(each: (...elements: Scalar[]) => Scalar | Operand, count = this.args.length): Scalar[] {
    const values = this.args.slice(0, count);
    const operands = values.map((value) => this.context.scalars(value));
    const length = Math.max(...values.map(({ type }) => scalarsOf(type).length));
    return Array.from({ length }, (_, i) => {
      const result = each(...operands.map((elements) => elements[i] ?? elements[0]));
      return 'width' in result ? [result] : result;
    });
  }
}
