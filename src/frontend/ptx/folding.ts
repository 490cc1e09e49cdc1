import { OPCODES, type Opcode, widthOf } from '../../isa/opcodes.ts';
import { immediate, type Operand } from '../../isa/operands.ts';

type Evaluate = (a: bigint, b: bigint, width: bigint) => bigint | boolean;

/** By an opcode's first word. Operands arrive signed or unsigned, as the opcode reads them. */
const EVALUATE: Readonly<Record<string, Evaluate | undefined>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b, width) => a << (b & (width - 1n)),
  shr: (a, b, width) => a >> (b & (width - 1n)),
  min: (a, b) => (a - b < 0n ? a : b),
  eq: (a, b) => a === b,
  lt: (a, b) => a < b,
};

/** The result of an integer opcode, where it is known without running it. */
export function fold(opcode: Opcode, args: readonly Operand[]): Operand | undefined {
  const { result, operands } = OPCODES[opcode];
  const [name] = opcode.split('.');
  const [a, b] = args.map((arg, index) => {
    if (arg.kind !== 'immediate') return undefined;
    return operands[index].startsWith('s') ? BigInt.asIntN(arg.width, arg.bits) : arg.bits;
  });
  if (name === 'select') return a === undefined ? undefined : args[a === 0n ? 2 : 1];
  if (operands[0].startsWith('f')) return undefined;
  if (a !== undefined && opcode.startsWith('cvt.i')) return immediate(widthOf(result), a);
  const evaluate = EVALUATE[name];
  if (evaluate && a !== undefined && b !== undefined) {
    return immediate(widthOf(result), BigInt(evaluate(a, b, BigInt(args[0].width))));
  }
  if (b === 0n && /^(add|sub|or|xor|shl|shr)$/.test(name)) return args[0];
  if (a === 0n && /^(add|or|xor)$/.test(name)) return args[1];
  return name === 'and' && (a === 0n || b === 0n) ? immediate(args[0].width, 0) : undefined;
}
