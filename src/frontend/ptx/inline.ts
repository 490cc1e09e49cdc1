import type { FoldingBuilder } from '../../isa/folding-builder.ts';
import type { Operand, Register } from '../../isa/operands.ts';
import { InputError } from '../../support/errors.ts';
import { lowerBody } from './body.ts';
import { Contraction } from './contraction.ts';
import type { PtxFrame, Supplier } from './instruction.ts';
import { Names } from './names.ts';
import { parseStatements } from './syntax/parser.ts';
import { integerType, PREDICATE } from './types.ts';

export interface InlineOperand {
  /** 1 for a predicate. */
  readonly bits: number;
  /** Zero-extended. An operand that is only written has none. */
  readonly value?: Operand;
}

/** One `asm` statement may declare a register, or set the carry, for a later one in its function. */
const functions = new WeakMap<FoldingBuilder, { names: Names; carry: Register }>();

/**
 * Lowers an `asm` statement in which `$0` stands for the first operand, and returns the register of each.
 * Throws `InputError` for text that is not PTX.
 */
export function lowerInlinePtx(
  code: FoldingBuilder,
  text: string,
  operands: readonly InlineOperand[],
  supplier: Supplier,
): Register[] {
  const { location } = code;
  const nameOf = (index: number | string): string => `%operand$${index}`;
  const ptx = text.replace(/\$(?:(\d+)|\{(\d+)\}|\{:uid\}|\$)/g, (sequence, plain, braced) =>
    (plain ?? braced) ? nameOf(plain ?? braced) : sequence === '$$' ? '$' : String(code.block),
  );
  const statements = parseStatements(`${ptx}\n;`, location.file);
  const { names, carry } = functions.get(code) ?? { names: new Names(), carry: code.variable(32) };
  functions.set(code, { names, carry });

  const registers = operands.map(({ bits, value }, index) => {
    const type = bits === 1 ? PREDICATE : integerType('b', bits);
    const register = code.variable(type.width);
    const initial = value && code.resize(value, type.width);
    if (initial) code.move(register, initial);
    // A loop in the statement could assign the register after a use that stands before it.
    const constant = initial?.kind === 'immediate' && !/\bbra\b/.test(ptx) ? initial : undefined;
    names.declare(nameOf(index), { kind: 'register', register, type, constant });
    return register;
  });
  const frame: PtxFrame = {
    code,
    carry,
    contraction: new Contraction([]),
    assignedOnce: new Set(),
    rolledLoops: new Set(),
    parameterSpace: 'generic',
    ...supplier,
  };
  // The instructions of a statement flush only if they say so.
  const { flushes } = code;
  code.flushes = false;
  lowerBody(statements, names, frame, {
    follow: () => {},
    locate: () => location,
    variable: ({ name }) => {
      throw new InputError(`${name} must be declared outside the statement`);
    },
  });
  code.flushes = flushes;
  return registers;
}
