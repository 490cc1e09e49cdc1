/*
 * Constant folding and algebraic identities for integer opcodes. Front ends write general formulas, and rely on this
 * to remove what a constant operand makes needless. Floats are left to the simulator, which alone defines their
 * rounding. test/isa/folding.test.ts holds these results against the simulator's reference.
 */
import { OPCODES, type Opcode, widthOf } from './opcodes.ts';
import { immediate, type Operand } from './operands.ts';

type IntegerOperation = (a: bigint, b: bigint) => bigint | boolean;

/** What the first word of an opcode means on integers of unlimited size. A divisor is not zero. */
export const INTEGER_OPERATIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  rem: (a, b) => a % b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  shr: (a, b) => a >> b,
  min: (a, b) => (a - b < 0n ? a : b),
  max: (a, b) => (a - b > 0n ? a : b),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
} as const satisfies Record<string, IntegerOperation>;

/** Undefined where a constant that it needs is unknown. Each is signed or unsigned, as the opcode reads it. */
type ConstantFolder = (args: readonly Operand[], a: bigint | undefined, b: bigint | undefined) => Operand | undefined;

function folderFor(opcode: Opcode): ConstantFolder | undefined {
  const { result, operands } = OPCODES[opcode];
  const [name, to, from] = opcode.split('.');
  const width = widthOf(result);
  const zero = immediate(width, 0);
  if (name === 'select') return (args, a) => (a === undefined ? undefined : args[a === 0n ? 2 : 1]);
  if (name === 'cast') return (_, a) => (a === 0n ? zero : undefined);
  if (name === 'mulhi') return (_, a, b) => (a === 0n || b === 0n ? zero : undefined);
  if (operands[0][0] === 'f' || to[0] === 'f') return undefined;
  if (name === 'cvt') {
    const extend = from[0] === 's' ? BigInt.asIntN : BigInt.asUintN;
    return (_, a) => (a === undefined ? undefined : immediate(width, extend(Number(from.slice(1)), a)));
  }
  if (!Object.hasOwn(INTEGER_OPERATIONS, name)) return undefined;
  const operate: IntegerOperation = INTEGER_OPERATIONS[name as keyof typeof INTEGER_OPERATIONS];
  const shifts = name === 'shl' || name === 'shr';
  const divides = name === 'div' || name === 'rem';
  const commutes = /^(add|or|xor|and|mul)$/.test(name);
  const annihilates = name === 'and' || name === 'mul';
  const identity = name === 'and' ? BigInt.asUintN(width, -1n) : name === 'mul' ? 1n : 0n;
  const hasIdentity = commutes || shifts || name === 'sub';
  return ([first, second], a, written) => {
    const b = shifts && written !== undefined ? written & BigInt(width - 1) : written;
    if (a !== undefined && b !== undefined && !(divides && b === 0n)) return immediate(width, BigInt(operate(a, b)));
    if (annihilates && (a === 0n || b === 0n)) return zero;
    if (hasIdentity && b === identity) return first;
    return commutes && a === identity ? second : undefined;
  };
}

const folders = new Map<Opcode, ConstantFolder | undefined>();

/** The result, where it is a constant or one of the operands. */
export function fold(opcode: Opcode, args: readonly Operand[]): Operand | undefined {
  if (args[0].kind !== 'immediate' && args[1]?.kind !== 'immediate') return undefined;
  if (!folders.has(opcode)) folders.set(opcode, folderFor(opcode));
  const constant = (index: number): bigint | undefined => {
    const arg = args[index];
    if (arg?.kind !== 'immediate') return undefined;
    return OPCODES[opcode].operands[index][0] === 's' ? BigInt.asIntN(arg.width, arg.bits) : arg.bits;
  };
  return folders.get(opcode)?.(args, constant(0), constant(1));
}
