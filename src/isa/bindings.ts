/*
 * What the source's variables hold, for the viewer. As in LLVM's debug records, a binding says "from here on, this
 * variable has this value". It rides on the instruction that follows it and is no use of a register, so it changes
 * neither the code nor a run. A pass that removes an instruction hands its bindings on, and one that makes a value
 * unknowable drops the value: a variable may be unknown, but never stale.
 */
import type { SourceLocation } from '../support/source.ts';
import type { Space } from './instructions.ts';
import type { Operand, Register } from './operands.ts';
import type { BasicBlock } from './program.ts';

export interface SourceType {
  /** As the source spells it. */
  readonly name: string;
  readonly notation: 'signed' | 'unsigned' | 'float' | 'boolean' | 'pointer';
  readonly bits: number;
}

/** A variable, or one scalar member of it. Its name and place identify it, wherever its function is inlined. */
export interface SourceVariable {
  readonly name: string;
  readonly type: SourceType;
  /** It is in scope from `line` to `lastLine`. */
  readonly file: string;
  readonly line: number;
  readonly lastLine: number;
  readonly library?: boolean;
}

export type Operator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '>>>' | '==' | '!=';

/** The optimiser may keep only what a value can be worked out from. Operators work on integers of `bits` bits. */
export type Expression =
  | Operand
  | { readonly kind: Operator | 'signed' | 'unsigned'; readonly bits: number; readonly args: readonly Expression[] };

export interface VariableBinding {
  readonly variable: SourceVariable;
  /** A string stands for a value in words, and an empty one hides the variable. With none, the variable has been optimised away. */
  readonly value?: Expression | string;
  /** Where a pointer of 32 bits points. */
  readonly space?: Space;
  /** On a branch: it holds only for the lanes whose condition is this. */
  readonly edge?: boolean;
  /** For the whole call, its value is whatever is stored at this byte of one of the function's locals. */
  readonly home?: { readonly local: number; readonly offset: number };
}

interface Carrier {
  readonly location: SourceLocation;
  readonly bindings?: readonly VariableBinding[];
}

const NONE: readonly VariableBinding[] = [];

/** Those that take effect just before an instruction, in order. */
export const bindingsOf = (instruction: Carrier): readonly VariableBinding[] => instruction.bindings ?? NONE;

export function withBindings<Item extends Carrier>(instruction: Item, bindings: readonly VariableBinding[]): Item {
  return bindings.length === 0 && !instruction.bindings ? instruction : { ...instruction, bindings };
}

export function precededBy<Item extends Carrier>(bindings: readonly VariableBinding[], instruction: Item): Item {
  return bindings.length === 0 ? instruction : withBindings(instruction, [...bindings, ...bindingsOf(instruction)]);
}

export function registersIn(value: VariableBinding['value']): Register[] {
  if (typeof value !== 'object' || value.kind === 'immediate') return [];
  return value.kind === 'register' ? [value] : value.args.flatMap(registersIn);
}

/** Replaces the registers that an instruction's bindings name. A value is lost if one of them has no replacement. */
export function rebound<Item extends Carrier>(
  instruction: Item,
  replace: (register: Register) => Register | undefined,
): Item {
  if (!instruction.bindings) return instruction;
  const rewrite = (value: Expression): Expression => {
    if (value.kind === 'immediate') return value;
    return value.kind === 'register' ? (replace(value) as Register) : { ...value, args: value.args.map(rewrite) };
  };
  const bindings = instruction.bindings.map((binding) => {
    const { value } = binding;
    if (typeof value !== 'object') return binding;
    return { ...binding, value: registersIn(value).every(replace) ? rewrite(value) : undefined };
  });
  return { ...instruction, bindings };
}

/** Removes instructions from a block, and hands their bindings to the next that stays. */
export function keepingOnly(
  block: BasicBlock,
  stays: (instruction: BasicBlock['instructions'][number]) => boolean,
): BasicBlock {
  const orphans: VariableBinding[] = [];
  const instructions = [];
  for (const instruction of block.instructions) {
    if (stays(instruction))
      instructions.push(orphans.length > 0 ? precededBy(orphans.splice(0), instruction) : instruction);
    else orphans.push(...bindingsOf(instruction));
  }
  return { instructions, terminator: precededBy(orphans, block.terminator) };
}
