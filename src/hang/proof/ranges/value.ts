// The abstract domain: strided intervals (Balakrishnan and Reps, 2004), with the exact members where those are known.

import type { Opcode } from '../../../isa/opcodes.ts';
import type { Width } from '../../../isa/operands.ts';
import { least } from '../../evaluate.ts';

/**
 * The numbers `low`, `low + stride` … `high`, modulo 2 to the width. Within one abstract state, two places that hold the
 * same object hold the same number, so that what a branch learns of one holds for the other.
 */
export interface Value {
  readonly width: Width;
  readonly low: bigint;
  readonly high: bigint;
  /** Zero for a constant. */
  readonly stride: bigint;
  /** As unsigned bits. */
  readonly members?: ReadonlySet<bigint>;
  /** How it was computed, so that it can be computed again from what a branch has learnt. */
  readonly source?: { readonly opcode: Opcode; readonly args: readonly Value[] };
  /** For an index that comes from a signed remainder: its values for as long as the dividend has not overflowed. */
  readonly beforeOverflow?: Value;
}

export const beforeOverflow = (value: Value): Value => value.beforeOverflow ?? value;

/** Applies an operation to the values, and to what they are before an overflow. */
export function lift(values: readonly Value[], operation: (values: readonly Value[]) => Value): Value {
  const result = operation(values);
  if (!values.some((value) => value.beforeOverflow)) return result;
  return { ...result, beforeOverflow: beforeOverflow(operation(values.map(beforeOverflow))) };
}

export const greatest = (a: bigint, b: bigint): bigint => a + b - least(a, b);
export const modulo = (a: bigint, b: bigint): bigint => ((a % b) + b) % b;
export const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? greatest(a, -a) : gcd(b, a % b));
export const isConstant = ({ low, high }: Value): boolean => low === high;
const sizeOf = (width: Width): bigint => 1n << BigInt(width);

export function range(width: Width, low: bigint, high: bigint, stride = 1n): Value {
  if (low === high) return { width, low, high, stride: 0n, members: new Set([BigInt.asUintN(width, low)]) };
  const value = { width, low, high, stride };
  return high - low < sizeOf(width) ? value : view(value, false);
}

export const constant = (width: Width, bits: bigint): Value => range(width, bits, bits);
export const anything = (width: Width): Value => range(width, 0n, sizeOf(width) - 1n);

/** There must be at least one. */
export function oneOf(width: Width, members: ReadonlySet<bigint>, isSigned = false): Value {
  let [low, high, stride] = [sizeOf(width), -sizeOf(width), 0n];
  const [first] = members;
  const numberOf = (bits: bigint): bigint => (isSigned ? BigInt.asIntN(width, bits) : bits);
  for (const bits of members) {
    const number = numberOf(bits);
    if (number < low) low = number;
    if (number > high) high = number;
    if (stride !== 1n) stride = gcd(stride, number - numberOf(first));
  }
  return { width, low, high, stride, members };
}

/** The same numbers or more, with bounds that are those of a signed or an unsigned integer. */
export function view(value: Value, isSigned: boolean): Value {
  const { width, members } = value;
  const size = sizeOf(width);
  const bottom = isSigned ? -size / 2n : 0n;
  const low = bottom + modulo(value.low - bottom, size);
  const high = value.high + low - value.low;
  if (high < bottom + size) return low === value.low ? value : { ...value, low, high };
  if (members) return oneOf(width, members, isSigned);
  const stride = gcd(value.stride, size);
  const first = bottom + modulo(low - bottom, stride);
  return { width, low: first, high: first + size - stride, stride };
}

export function has(value: Value, bits: bigint): boolean {
  if (value.members) return value.members.has(bits);
  const offset = modulo(bits - value.low, sizeOf(value.width));
  return offset <= value.high - value.low && offset % value.stride === 0n;
}

export function areDisjoint(a: Value, b: Value): boolean {
  const [fewer, more] = (a.members?.size ?? Infinity) <= (b.members?.size ?? Infinity) ? [a, b] : [b, a];
  if (fewer.members) return ![...fewer.members].some((bits) => has(more, bits));
  const [left, right] = [view(a, false), view(b, false)];
  return (
    left.high < right.low || right.high < left.low || (left.low - right.low) % gcd(left.stride, right.stride) !== 0n
  );
}

export function includes(outer: Value, inner: Value): boolean {
  if (outer.beforeOverflow && !includes(outer.beforeOverflow, beforeOverflow(inner))) return false;
  if (inner.members) return outer.members === inner.members || [...inner.members].every((bits) => has(outer, bits));
  if (outer.members || inner.stride % outer.stride !== 0n) return false;
  const size = sizeOf(outer.width);
  const offset = modulo(inner.low - outer.low, size);
  const isWhole = outer.high - outer.low + outer.stride === size;
  return offset % outer.stride === 0n && (isWhole || offset + inner.high - inner.low <= outer.high - outer.low);
}

const MAX_JOINED_MEMBERS = 64;

export function join(a: Value, b: Value): Value {
  if (a.members && b.members && a.members.size + b.members.size <= MAX_JOINED_MEMBERS) {
    return oneOf(a.width, new Set([...a.members, ...b.members]));
  }
  return hull(a, b);
}

function hull(a: Value, b: Value): Value {
  const [left, right] = [a, b].map((value) => view(value, a.low < 0n || b.low < 0n));
  const stride = gcd(gcd(left.stride, right.stride), left.low - right.low);
  return range(a.width, least(left.low, right.low), greatest(left.high, right.high), stride);
}

/** Covers both, and moves each bound that `next` has passed to the nearest threshold, so that a loop's values settle. */
export function widen(old: Value, next: Value, thresholds: Iterable<bigint>): Value {
  const both = hull(old, next);
  const before = view(old, both.low < 0n);
  const { width, stride } = both;
  if (stride === 0n) return both;
  let [low, high] = [both.low - sizeOf(width), both.high + sizeOf(width)];
  for (const threshold of thresholds) {
    for (const bound of [threshold, -threshold]) {
      if (bound <= both.low) low = greatest(low, bound);
      if (bound >= both.high) high = least(high, bound);
    }
  }
  low = both.low < before.low ? low + modulo(both.low - low, stride) : both.low;
  high = both.high > before.high ? high - modulo(high - both.high, stride) : both.high;
  return range(width, low, high, stride);
}

/** Those of its numbers that lie between two bounds, if any do. */
export function clip(value: Value, isSigned: boolean, from: bigint, to: bigint): Value | undefined {
  const { width, low, high, stride } = view(value, isSigned);
  if (from <= low && high <= to) return value;
  if (stride === 0n) return undefined;
  const first = from > low ? from + modulo(low - from, stride) : low;
  const last = to < high ? to - modulo(to - high, stride) : high;
  return first <= last ? range(width, first, last, stride) : undefined;
}
