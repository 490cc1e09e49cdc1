// Turns debug records into bindings (isa/bindings.ts). Their meaning is in LLVM's "Source Level Debugging with LLVM".
import type { Expression, Operator, VariableBinding } from '../../../isa/bindings.ts';
import { float32, float64, immediate, int64, type Operand } from '../../../isa/operands.ts';
import { bitsOf, scalarsOf } from '../layout.ts';
import { type DescribedVariable, SourceVariables } from '../source-variables.ts';
import { nameOf } from '../syntax/tokens.ts';
import type { Instruction } from '../syntax/tree.ts';
import { localName } from './body.ts';
import { type Address, type FunctionLowering, isAddress } from './context.ts';

const RECORD = /^#dbg_(value|declare|assign)\((.*?), (!\d+), !DIExpression\(([^)]*)\)(?:, !\d+, ([^,]*),)?/;
const FRAGMENT = /,? ?DW_OP_LLVM_fragment, (\d+), (\d+)$/;
const IN_MEMORY = 'in local memory';

const OPERATORS: Readonly<Record<string, Operator>> = {
  ...{ plus: '+', minus: '-', mul: '*', div: '/', mod: '%', and: '&', or: '|', xor: '^' },
  ...{ shl: '<<', shra: '>>', shr: '>>>', eq: '==', ne: '!=' },
};

/** One scalar of a record's value. */
interface Described extends Pick<VariableBinding, 'value' | 'space'> {
  readonly bits: number;
}

const UNKNOWN: Described = { bits: 0 };

/** Binds the variables of the function that is being lowered. It emits no code. */
export class DebugRecords {
  private readonly variables: SourceVariables;

  constructor(private readonly context: FunctionLowering) {
    this.variables = new SourceVariables(context.unit.module, context.unit.debug, context.fn);
  }

  atEntry(): void {
    for (const { whole } of this.variables.declared()) this.context.code.bind({ variable: whole });
  }

  before({ debugRecords = [] }: Instruction): void {
    for (const record of debugRecords) {
      const [, kind, value, id, expression, address = value] = RECORD.exec(record) ?? [];
      const variable = this.variables.get(id);
      if (!variable) continue;
      const home = kind === 'value' ? undefined : localIn(address);
      if (home === undefined || this.context.analyses.promoted.has(home)) {
        if (kind !== 'declare') this.assign(variable, value, expression);
      } else if (kind === 'declare' && !expression) this.declare(variable, home);
      else this.inMemory(variable);
    }
  }

  /** Without optimisation a variable is an alloca, which may have become a register. */
  after({ opcode, operands }: Instruction): void {
    const alloca = opcode === 'store' && this.context.analyses.promoted.get(localName(operands[1]) ?? '');
    if (!alloca) return;
    const variable = this.variables.get(this.context.fn.debugVariables.get(alloca.result ?? ''));
    const { type, registers, space } = this.context.slot(alloca);
    const scalars = scalarsOf(type).map((scalar, i) => ({ value: registers[i], bits: bitsOf(scalar), space }));
    if (variable) this.spread(variable, scalars.length === registers.length ? scalars : [], 0, Infinity);
  }

  /** Only a declaration promises that the memory is always current. Otherwise the optimiser may have dropped stores. */
  private declare(described: DescribedVariable, home: string): void {
    const { code } = this.context;
    const address = this.context.known(home)?.lowered;
    const { whole, members } = described;
    if (!address || !isAddress(address) || address.base.kind !== 'local' || members.length === 0) {
      this.inMemory(described);
      return;
    }
    if (members[0].variable !== whole) code.bind({ variable: whole, value: '' });
    for (const { variable, offset } of members) {
      code.bind({ variable, home: { local: address.base.index, offset: address.offset + offset / 8 } });
    }
  }

  private inMemory({ whole }: DescribedVariable): void {
    this.context.code.bind({ variable: whole, value: IN_MEMORY });
  }

  private assign(variable: DescribedVariable, written: string, expression: string): void {
    const [, offset = 0, size = Infinity] = FRAGMENT.exec(expression) ?? [];
    const words = expression.replace(FRAGMENT, '').split(', ').filter(Boolean);
    const listed = /^!DIArgList\((.*)\)$/.exec(written)?.[1].split(', ');
    const args = (listed ?? [written]).map((text) => this.scalarsIn(text));
    if (words.includes('DW_OP_deref')) this.inMemory(variable);
    else if (words.length === 0) this.spread(variable, args[0], Number(offset), Number(size));
    else {
      const single = args.map((scalars) => (scalars.length === 1 ? scalars[0] : UNKNOWN));
      this.spread(variable, [evaluate(words, single, listed ? [] : single)], Number(offset), Number(size));
    }
  }

  /** Gives scalars to the members that lie in a range of bits. */
  private spread(
    { whole, members }: DescribedVariable,
    scalars: readonly Described[],
    start: number,
    size: number,
  ): void {
    const { code } = this.context;
    const covered = members.filter(
      ({ variable, offset }) => offset < start + size && offset + variable.type.bits > start,
    );
    if (members[0]?.variable !== whole) {
      // The members' rows take the place of the whole's.
      code.bind({ variable: whole, value: members.length > 0 ? '' : undefined });
    }
    for (const [index, { variable, offset }] of covered.entries()) {
      const fits = offset >= start && offset + variable.type.bits <= start + size;
      const { value, space } = !fits
        ? UNKNOWN
        : scalars.length === covered.length
          ? scalars[index]
          : partOf(scalars, offset - start);
      code.bind({ variable, value, space });
    }
  }

  private scalarsIn(text: string): Described[] {
    const known = this.context.known(localIn(text) ?? '');
    if (!known) return [constantIn(text)];
    const { type, lowered } = known;
    if (isAddress(lowered)) return [pointerTo(lowered)];
    return scalarsOf(type).map((scalar, i) =>
      lowered[i].length === 1 ? { value: lowered[i][0], bits: bitsOf(scalar) } : UNKNOWN,
    );
  }
}

function localIn(text: string): string | undefined {
  const token = / (%"[^"]*"|%[-\w.$]+)$/.exec(text)?.[1];
  return token && nameOf(token);
}

/** Members may travel together in one integer. */
function partOf([{ value, bits } = UNKNOWN, ...others]: readonly Described[], offset: number): Described {
  if (others.length > 0 || typeof value !== 'object' || offset >= bits) return UNKNOWN;
  return { value: { kind: '>>>', bits, args: [value, int64(offset)] }, bits };
}

function pointerTo({ base, offset, space }: Address): Described {
  if (base.kind === 'local') return { value: 'points into local memory', bits: 0 };
  if (base.kind !== 'register' && base.kind !== 'immediate') return UNKNOWN;
  const bits = base.width;
  return { value: offset === 0 ? base : { kind: '+', bits, args: [base, int64(offset)] }, bits, space };
}

function constantIn(text: string): Described {
  const [, type = '', word = ''] = /^(\w+) (?:addrspace\(\d+\) )?(\S+)$/.exec(text) ?? [];
  const integer = { true: '1', false: '0', null: '0' }[word] ?? /^-?\d+$/.exec(word)?.[0];
  const bits = type === 'ptr' ? 64 : Number(/^i(\d+)$/.exec(type)?.[1]);
  if (integer && bits <= 64) return { value: immediate(64, BigInt.asUintN(bits, BigInt(integer))), bits };
  if ((type !== 'float' && type !== 'double') || !/^-?\d/.test(word)) return UNKNOWN;
  // In hexadecimal, even a float is written as a double.
  const real = word.startsWith('0x') ? new Float64Array(BigUint64Array.of(BigInt(word)).buffer)[0] : Number(word);
  const value: Operand = (type === 'float' ? float32 : float64)(real);
  return { value, bits: value.width };
}

/** Runs a DWARF expression's stack machine on formulas. One that we cannot be sure of gives no value. */
function evaluate(expression: readonly string[], args: readonly Described[], initial: readonly Described[]): Described {
  const [words, stack] = [[...expression], [...initial]];
  const constant = (digits = '0'): void => void stack.push({ value: int64(BigInt(digits)), bits: 0 });
  const apply = (kind: Exclude<Expression, Operand>['kind'], count: number, width?: number): void => {
    const operands = stack.splice(-count);
    const values = operands.flatMap(({ value }) => (typeof value === 'object' ? [value] : []));
    const bits = width ?? Math.max(...operands.map((operand) => operand.bits));
    const isKnown = values.length === count && bits > 0;
    stack.push(isKnown ? { value: { kind, bits, args: values }, bits, space: operands[0].space } : UNKNOWN);
  };
  let conversions = 0;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const name = word.replace('DW_OP_', '');
    if (Object.hasOwn(OPERATORS, name)) apply(OPERATORS[name], 2);
    else if (name === 'LLVM_arg') stack.push(args[Number(words.shift())] ?? UNKNOWN);
    else if (name === 'constu' || name === 'consts') constant(words.shift());
    else if (/^lit\d+$/.test(name)) constant(name.slice('lit'.length));
    else if (name === 'plus_uconst' || name === 'not') {
      constant(name === 'not' ? '-1' : words.shift());
      apply(name === 'not' ? '^' : '+', 2);
    } else if (name === 'LLVM_convert') {
      const [bits, encoding] = words.splice(0, 2);
      // They come in pairs, from and to. LLVM has been seen to keep a pair for a value that it has since widened and scaled.
      if (conversions++ % 2 === 0 && stack.at(-1)?.bits !== Number(bits)) return UNKNOWN;
      apply(encoding === 'DW_ATE_signed' ? 'signed' : 'unsigned', 1, Number(bits));
    } else if (name !== 'stack_value') return UNKNOWN;
  }
  return stack.at(-1) ?? UNKNOWN;
}
