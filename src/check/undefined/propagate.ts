import type { InstructionOf } from '../../isa/instructions.ts';
import { allBits, type Taint } from './taint.ts';

type Taints = readonly (Taint | undefined)[];

/** The undefined bits of a result, from those of the operands and from their values. Excess bits are cut off. */
type Rule = (bits: readonly bigint[], values: readonly bigint[], width: number) => bigint;

const EVERYTHING = -1n;
const keep: Rule = ([a]) => a;
const signExtend =
  (width: number): Rule =>
  ([a]) =>
    BigInt.asIntN(width, a);
/** A carry spoils only the bits above it. */
const carry: Rule = ([a, b]) => a | b | -(a | b);
const shift =
  (move: (bits: bigint, count: bigint, width: number) => bigint): Rule =>
  ([a, count], values, width) =>
    count === 0n ? move(a, values[1] % BigInt(width), width) : EVERYTHING;

/** These only move or mask bits, as the code for bit fields and packed structures does. */
const MOVES: readonly (readonly [RegExp, Rule])[] = [
  [/^(mov\.|cvt\.i32\.i64|cvt\.i64\.u32)/, keep],
  [/^cvt\.s32\.s8/, signExtend(8)],
  [/^cvt\.s32\.s16/, signExtend(16)],
  [/^cvt\.i64\.s32/, signExtend(32)],
  [/^and\./, ([a, b], [x, y]) => (a & b) | (a & y) | (b & x)],
  [/^or\./, ([a, b], [x, y]) => (a & b) | (a & ~y) | (b & ~x)],
  [/^shl\./, shift((bits, count) => bits << count)],
  [/^shr\.u/, shift((bits, count) => bits >> count)],
  [/^shr\.s/, shift((bits, count, width) => BigInt.asIntN(width, bits) >> count)],
];

const ARITHMETIC: readonly (readonly [RegExp, Rule])[] = [
  [/^xor\./, ([a, b]) => a | b],
  [/^(add|sub)\.i/, carry],
  [/^mul\.i/, (bits, values, width) => (values.some((x, i) => (x | bits[i]) === 0n) ? 0n : carry(bits, values, width))],
  [/^(eq|ne)\.i/, ([a, b], [x, y]) => (((x ^ y) & ~(a | b)) === 0n ? 1n : 0n)],
  [/^(eq|ne|lt|le|gt|ge|is)\./, () => 1n],
  [/./, () => EVERYTHING],
];

/** A condition with a defined bit that is set is true whatever the rest holds. */
export const isUndecided = (taint: Taint, value: bigint): boolean => (value & ~taint.bits) === 0n;

function select([condition, ifTrue, ifFalse]: Taints, values: readonly bigint[], width: number): Taint | undefined {
  if (!condition || !isUndecided(condition, values[0])) return values[0] === 0n ? ifFalse : ifTrue;
  if (!ifTrue && !ifFalse && values[1] === values[2]) return undefined;
  const isBoolean = !ifTrue && !ifFalse && (values[1] | values[2]) === 1n;
  return { bits: isBoolean ? 1n : allBits(width), origin: condition.origin, copied: false };
}

/** Gives the taint of one lane's result. At least one of the lane's operands must have a taint. */
export type Propagation = (taints: Taints, values: readonly bigint[]) => Taint | undefined;

export function propagationOf({ opcode, dest: { width } }: InstructionOf<'compute'>): Propagation {
  if (opcode.startsWith('select.')) return (taints, values) => select(taints, values, width);
  const matches = ([pattern]: readonly [RegExp, Rule]): boolean => pattern.test(opcode);
  const move = MOVES.find(matches);
  const [, rule] = move ?? (ARITHMETIC.find(matches) as [RegExp, Rule]);
  // An `or` that leaves some bits undefined is how a field is put into a word that has yet to be filled.
  const inserts = opcode.startsWith('or.');
  return (taints, values) => {
    const operandBits = taints.map((taint) => taint?.bits ?? 0n);
    const bits = BigInt.asUintN(width, rule(operandBits, values, width));
    if (bits === 0n) return undefined;
    const { origin, copied } = taints.find((taint) => taint && !taint.copied) ?? (taints.find(Boolean) as Taint);
    const isField = inserts && origin.kind === 'memory' && bits !== 1n && !operandBits.includes(allBits(width));
    return { bits, origin, copied: move !== undefined && (copied || isField) };
  };
}
