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

const COMPARISON = /^(eq|ne|lt|le|gt|ge|is)\./;

const ARITHMETIC: readonly (readonly [RegExp, Rule])[] = [
  [/^xor\./, ([a, b]) => a | b],
  [/^(add|sub)\.i/, carry],
  [/^mul\.i/, (bits, values, width) => (values.some((x, i) => (x | bits[i]) === 0n) ? 0n : carry(bits, values, width))],
  [/^(eq|ne)\.i/, ([a, b], [x, y]) => (((x ^ y) & ~(a | b)) === 0n ? 1n : 0n)],
  [COMPARISON, () => 1n],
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

export interface Propagation {
  /**
   * A `blind` rule reads no values but those of immediates, so it does the same in every lane. So does one that is
   * `spreading`, where an operand with no defined bit also leaves none in the result.
   */
  readonly form: 'move' | 'select' | 'spreading' | 'blind' | 'other';
  /** By operand: the value of an immediate, or zero. */
  readonly constants: readonly bigint[];
  /** Gives the taint of one lane's result. At least one of the lane's operands must have a taint. */
  apply(taints: Taints, values: readonly bigint[]): Taint | undefined;
}

/** The one whose origin the result takes. */
export const leadingTaint = (taints: Taints): Taint =>
  taints.find((taint) => taint && !taint.copied) ?? (taints.find(Boolean) as Taint);

function formOf({ opcode, args }: InstructionOf<'compute'>): Propagation['form'] {
  if (opcode.startsWith('mov.')) return 'move';
  if (opcode.startsWith('select.')) return 'select';
  if (/^(eq|ne)\.i/.test(opcode)) return 'other';
  // With one operand known, these need not look at the other.
  if (/^(and\.|or\.|shl\.|shr\.|mul\.i)/.test(opcode)) return args[1].kind === 'immediate' ? 'blind' : 'other';
  return COMPARISON.test(opcode) || MOVES.some(([pattern]) => pattern.test(opcode)) ? 'blind' : 'spreading';
}

export const propagationOf = (instruction: InstructionOf<'compute'>): Propagation => ({
  form: formOf(instruction),
  constants: instruction.args.map((operand) => (operand.kind === 'immediate' ? operand.bits : 0n)),
  apply: ruleOf(instruction),
});

function ruleOf({ opcode, dest: { width } }: InstructionOf<'compute'>): Propagation['apply'] {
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
    const { origin, copied } = leadingTaint(taints);
    const isField = inserts && origin.kind === 'memory' && bits !== 1n && !operandBits.includes(allBits(width));
    return { bits, origin, copied: move !== undefined && (copied || isField) };
  };
}
