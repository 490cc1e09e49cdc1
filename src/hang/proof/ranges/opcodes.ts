// What each opcode does to abstract values, and what a branch tells about them.

import { OPCODES, type Opcode, widthOf } from '../../../isa/opcodes.ts';
import type { Width } from '../../../isa/operands.ts';
import { PRIVATE_WINDOW, SHARED_WINDOW } from '../../../sim/index.ts';
import { compute, least } from '../../evaluate.ts';
import {
  anything,
  areDisjoint,
  clip,
  constant,
  gcd,
  greatest,
  has,
  isConstant,
  join,
  lift,
  oneOf,
  range,
  type Value,
  view,
} from './value.ts';

/** How many combinations of members are tried one by one. More are for the opcodes that pick a field out of a slot. */
const MAX_COMBINATIONS = { any: 64, field: 2 ** 16 };
const COMPARISON = /^(eq|ne|lt|le|gt|ge)\./;
const WINDOWS: Readonly<Record<string, bigint>> = { shared: BigInt(SHARED_WINDOW), private: BigInt(PRIVATE_WINDOW) };
const HUGE = 1n << 65n;

type Rule = (a: Value, b: Value, width: Width, isSigned: boolean) => Value | undefined;

const sum: Rule = (a, b, width) => range(width, a.low + b.low, a.high + b.high, gcd(a.stride, b.stride));

function scale(value: Value, factor: bigint, width: Width): Value {
  const [one, other] = [value.low * factor, value.high * factor];
  return range(width, least(one, other), greatest(one, other), gcd(value.stride * factor, 0n));
}

/** The largest power of two that divides all its numbers. */
function alignmentOf({ low, stride }: Value): bigint {
  const divisor = gcd(low, stride);
  return divisor === 0n ? HUGE : divisor & -divisor;
}

const bitwise: Rule = (a, b, width) =>
  range(width, 0n, (1n << BigInt(greatest(a.high, b.high).toString(2).length)) - 1n);

/** Operands are viewed as signed or unsigned, as the opcode says, but for those that wrap alike in both views. */
const RULES: Readonly<Record<string, Rule | undefined>> = {
  add: sum,
  sub: (a, b, width) => range(width, a.low - b.high, a.high - b.low, gcd(a.stride, b.stride)),
  mul(a, b, width) {
    if (isConstant(a) || isConstant(b)) return isConstant(a) ? scale(b, a.low, width) : scale(a, b.low, width);
    return a.low >= 0n && b.low >= 0n ? range(width, a.low * b.low, a.high * b.high) : undefined;
  },
  shl: (a, b, width) => (isConstant(b) ? scale(a, 1n << (b.low & BigInt(width - 1)), width) : undefined),
  shr(a, b, width) {
    const count = b.low & BigInt(width - 1);
    if (!isConstant(b)) return undefined;
    return range(width, a.low >> count, a.high >> count, a.stride % (1n << count) === 0n ? a.stride >> count : 1n);
  },
  div: (a, b, width) => (isConstant(b) && b.low > 0n ? range(width, a.low / b.low, a.high / b.low) : undefined),
  mulhi: (a, b, width) =>
    a.low >= 0n && b.low >= 0n
      ? range(width, (a.low * b.low) >> BigInt(width), (a.high * b.high) >> BigInt(width))
      : undefined,
  rem(a, b, width) {
    if (b.low <= 0n) return undefined;
    if (a.low < 0n) return { ...range(width, 1n - b.high, b.high - 1n), beforeOverflow: range(width, 0n, b.high - 1n) };
    const stride = isConstant(b) ? gcd(a.stride, b.low) : 1n;
    return a.high < b.low ? a : range(width, a.low % stride, b.high - stride + (a.low % stride), stride);
  },
  and(a, b, width) {
    const stride = greatest(alignmentOf(a), alignmentOf(b));
    const high = least(a.high, b.high);
    return range(width, 0n, high - (high % stride), stride);
  },
  or(a, b, width, isSigned) {
    if (b.high < alignmentOf(a) || a.high < alignmentOf(b)) return sum(a, b, width, isSigned);
    return clip(bitwise(a, b, width, isSigned) as Value, false, greatest(a.low, b.low), HUGE);
  },
  xor: bitwise,
  min: (a, b, width) => range(width, least(a.low, b.low), least(a.high, b.high)),
  max: (a, b, width) => range(width, greatest(a.low, b.low), greatest(a.high, b.high)),
  abs: (a, _, width) => (a.low >= 0n ? a : range(width, 0n, greatest(-a.low, a.high))),
};
const WRAPS_ALIKE = new Set(['add', 'sub', 'mul', 'shl']);

export function apply(opcode: Opcode, args: readonly Value[]): Value {
  if (opcode.startsWith('mov.')) return args[0];
  if (opcode.startsWith('select.')) return select(args);
  return { ...lift(args, (values) => estimate(opcode, values)), source: { opcode, args } };
}

function estimate(opcode: Opcode, args: readonly Value[]): Value {
  const width = widthOf(OPCODES[opcode].result);
  const isComparison = COMPARISON.test(opcode);
  const limit = isComparison || /^(and|shr|cvt)\./.test(opcode) ? MAX_COMBINATIONS.field : MAX_COMBINATIONS.any;
  return (
    (isComparison ? decide(opcode, args) : undefined) ??
    byMembers(opcode, args, width, limit) ??
    (isComparison ? range(32, 0n, 1n) : byBounds(opcode, args, width)) ??
    anything(width)
  );
}

function select([condition, ...sides]: readonly Value[]): Value {
  const possible = sides.flatMap((side, i) => assume(condition, i === 0)?.(side) ?? []);
  return possible.length === 2 ? lift(possible, ([a, b]) => join(a, b)) : (possible[0] ?? sides[0]);
}

function byMembers(opcode: Opcode, args: readonly Value[], width: Width, limit: number): Value | undefined {
  if (args.reduce((count, { members }) => count * (members?.size ?? Infinity), 1) > limit) return undefined;
  let combinations: bigint[][] = [[]];
  for (const { members = [] } of args)
    combinations = combinations.flatMap((some) => [...members].map((bits) => [...some, bits]));
  const results = new Set(combinations.map((combination) => compute(opcode, combination)));
  return results.has(undefined) ? undefined : oneOf(width, results as Set<bigint>);
}

function byBounds(opcode: Opcode, args: readonly Value[], width: Width): Value | undefined {
  const [name, type, from] = opcode.split('.');
  if (name === 'cast') {
    const { low, high, stride } = view(args[0], false);
    const window = WINDOWS[from ?? ''] ?? WINDOWS[type];
    if (type === 'generic')
      return low > 0n ? range(64, (window << 32n) + low, (window << 32n) + high, stride) : undefined;
    return low >> 32n === window && high >> 32n === window ? range(32, low, high, stride) : undefined;
  }
  if (name === 'cvt') {
    if (type[0] !== 'i') return undefined;
    const { low, high, stride } = from === 'i64' ? args[0] : view(args[0], from === 's32');
    return range(width, low, high, stride);
  }
  if (type.startsWith('f')) return undefined;
  const isSigned = type.startsWith('s');
  const [a, b] = WRAPS_ALIKE.has(name) ? args : args.map((arg) => view(arg, isSigned));
  return RULES[name]?.(a, b, width, isSigned);
}

function decide(opcode: Opcode, args: readonly Value[]): Value | undefined {
  const [canHold, canFail] = [true, false].map((holds) => narrow(opcode, args, holds) !== undefined);
  return canHold && canFail ? undefined : constant(32, BigInt(canHold));
}

const OPPOSITES: Readonly<Record<string, string>> = { eq: 'ne', ne: 'eq', lt: 'ge', le: 'gt', gt: 'le', ge: 'lt' };

/** The operands of a comparison that has this outcome, or nothing if it cannot have it. */
function narrow(opcode: Opcode, [a, b]: readonly Value[], holds: boolean): readonly Value[] | undefined {
  const [written, type] = opcode.split('.');
  if (type.startsWith('f')) return [a, b];
  const name = holds ? written : OPPOSITES[written];
  if (name === 'eq') return areDisjoint(a, b) ? undefined : [isConstant(b) ? b : a, isConstant(a) ? a : b];
  const isSigned = type.startsWith('s');
  const [lesser, greater] = name[0] === 'g' ? [b, a] : [a, b];
  const margin = BigInt(name[1] === 't');
  const sides =
    name === 'ne'
      ? [without(a, b), without(b, a)]
      : [
          clip(lesser, isSigned, -HUGE, view(greater, isSigned).high - margin),
          clip(greater, isSigned, view(lesser, isSigned).low + margin, HUGE),
        ];
  if (!sides.every((side) => side !== undefined)) return undefined;
  return name[0] === 'g' ? sides.reverse() : sides;
}

function without(value: Value, other: Value): Value | undefined {
  const bits = BigInt.asUintN(value.width, other.low);
  if (!isConstant(other) || !has(value, bits)) return value;
  if (isConstant(value)) return undefined;
  if (value.members) return oneOf(value.width, new Set([...value.members].filter((member) => member !== bits)));
  const { low, high } = view(value, false);
  return clip(value, false, low + BigInt(bits === low), high - BigInt(bits === high));
}

const MAX_DEPTH = 3;

/** What values become once a condition is known to be true, or false. Nothing, if it cannot be. */
export function assume(condition: Value, isTrue: boolean): ((value: Value) => Value) | undefined {
  const learnt = new Map<Value, Value>();
  const learn = (value: Value, holds: boolean): boolean => {
    const zero = constant(value.width, 0n);
    const soFar = learnt.get(value) ?? value;
    const narrowed = holds ? without(soFar, zero) : has(soFar, 0n) && zero;
    if (!narrowed) return false;
    learnt.set(value, narrowed);
    const { opcode, args = [] } = value.source ?? {};
    if (!opcode || isConstant(value)) return true;
    if (opcode.startsWith(holds ? 'and.' : 'or.')) return args.every((arg) => learn(arg, holds));
    if (!COMPARISON.test(opcode)) return true;
    const sides = narrow(opcode, args, holds);
    for (const [i, side] of sides?.entries() ?? []) if (side !== args[i]) learnt.set(args[i], side);
    if (!sides) return false;
    // A condition is often compared with zero before it is branched on.
    const mayBeZero = has(sides[0], 0n);
    return (mayBeZero && !isConstant(sides[0])) || learn(args[0], !mayBeZero);
  };
  const update = (value: Value, depth: number): Value => {
    const known = learnt.get(value);
    if (known || depth === 0 || !value.source || isConstant(value)) return known ?? value;
    const { opcode, args } = value.source;
    const updated = args.map((arg) => update(arg, depth - 1));
    if (updated.some((arg, i) => arg !== args[i])) learnt.set(value, apply(opcode, updated));
    return learnt.get(value) ?? value;
  };
  return learn(condition, isTrue) ? (value) => update(value, MAX_DEPTH) : undefined;
}
