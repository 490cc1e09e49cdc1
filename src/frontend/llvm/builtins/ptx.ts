import type { Space } from '../../../isa/instructions.ts';
import type { Operand } from '../../../isa/operands.ts';
import { type InlineOperand, lowerInlinePtx } from '../../ptx/inline.ts';
import type { Supplier } from '../../ptx/instruction.ts';
import { bitsOf, type Scalar, scalarsOf } from '../layout.ts';
import { regroup } from '../lower/casts.ts';
import { Integers } from '../lower/integers.ts';
import type { Type } from '../syntax/tree.ts';
import type { BuiltinCall } from './call.ts';

/** Gives a template for `ptx` from the groups that its pattern captures. `$1` and so on are operands, and not groups. */
export type Spelling = readonly [RegExp, string | ((call: BuiltinCall, ...groups: string[]) => string)];

const STATE_SPACES: Readonly<Record<Space, string>> = {
  generic: '',
  global: '.global',
  shared: '.shared',
  private: '.local',
  constant: '.const',
};

/** A vector, such as a pair of halves, is one register. */
const registerBits = (type: Type): number => bitsOf(type) * scalarsOf(type).length;

export const resultTypes = ({ type }: BuiltinCall): readonly Type[] =>
  type.kind === 'struct' ? type.fields : type.kind === 'void' ? [] : [type];

/** `count` operands from `$first` on, between commas. */
export const operandList = (first: number, count: number): string =>
  Array.from({ length: count }, (_, i) => `$${first + i}`).join(', ');

/** Runs PTX text, and gives what each of its operands then holds. */
export function runPtx({ code, context }: BuiltinCall, text: string, operands: readonly InlineOperand[]): Operand[] {
  const { added, debug } = context.unit;
  const supplier: Supplier = {
    supply: (variable) =>
      added.set(variable.name, { ...variable, linkage: 'weak', location: debug.definition(context.fn) }),
    supplyFunction: (fn) => added.set(fn.name, fn),
  };
  return lowerInlinePtx(code, text, operands, supplier).map((register) => code.snapshot(register));
}

/**
 * Lowers a call as one PTX instruction, in which `$0`, `$1` and so on are its results and then its arguments. A bare
 * mnemonic takes them all in that order. `.$space` stands for the state space that the first pointer is known to be in.
 */
export function ptx(call: BuiltinCall, template: string): Scalar[] {
  const { code, context, args } = call;
  const results = resultTypes(call);
  const pointer = template.includes('.$space') ? args.find(({ type }) => type.kind === 'pointer') : undefined;
  const address = pointer && context.address(pointer);
  const inputs = args.map((arg): InlineOperand => {
    if (arg === pointer && address) {
      const value = context.materialise(address);
      return { bits: value.width, value };
    }
    const bits = registerBits(arg.type);
    return { bits, value: regroup(code, context.scalars(arg), bitsOf(arg.type), bits)[0][0] };
  });
  const operands = [...results.map((type) => ({ bits: registerBits(type) })), ...inputs];
  const text = template.includes(' ') ? template : `${template} ${operandList(0, operands.length)}`;
  const values = runPtx(call, text.replace('.$space', STATE_SPACES[address?.space ?? 'generic']), operands);
  return results.flatMap((type, i) => {
    const whole = new Integers(code, registerBits(type));
    return regroup(code, [[values[i]]], whole.bits, bitsOf(type));
  });
}
