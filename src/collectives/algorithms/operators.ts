import type { OPERATORS, TYPES } from '../device/wire.ts';
import type { Combine } from '../engine/calls.ts';

export type TypeName = keyof typeof TYPES;
export type OperatorName = keyof typeof OPERATORS;

interface ElementArray<Value> {
  readonly length: number;
  [index: number]: Value;
}

type ReductionArithmetic<Value> = Record<OperatorName, (left: Value, right: Value) => Value>;

const lesser = <Value>(left: Value, right: Value): Value => (left < right ? left : right);
const greater = <Value>(left: Value, right: Value): Value => (left > right ? left : right);

/** Storing a result in a typed array wraps or rounds it as C would. */
const FLOATS: ReductionArithmetic<number> = {
  add: (left, right) => left + right,
  multiply: (left, right) => left * right,
  min: lesser,
  max: greater,
  and: (left, right) => left & right,
  or: (left, right) => left | right,
  xor: (left, right) => left ^ right,
};
const WORDS: ReductionArithmetic<number> = { ...FLOATS, multiply: Math.imul };
// The same operators serve for bigints, though no type can say so.
const LONGS = FLOATS as unknown as ReductionArithmetic<bigint>;

function elementwise<Value>(
  View: { new (buffer: ArrayBuffer): ElementArray<Value>; readonly BYTES_PER_ELEMENT: number },
  arithmetic: ReductionArithmetic<Value>,
): ReductionType {
  return {
    bytes: View.BYTES_PER_ELEMENT,
    combine: (operator) => (left, right) => {
      const [lefts, rights] = [left, right].map(({ buffer }) => new View(buffer as ArrayBuffer));
      const apply = arithmetic[operator];
      for (let index = 0; index < rights.length; index++) rights[index] = apply(lefts[index], rights[index]);
      return undefined;
    },
  };
}

interface ReductionType {
  readonly bytes: number;
  /** Its operands must each be the whole of a buffer, as a span's copies are. */
  combine(operator: OperatorName): Combine;
}

export const ELEMENT_TYPES: Readonly<Record<TypeName, ReductionType>> = {
  i32: elementwise(Int32Array, WORDS),
  u32: elementwise(Uint32Array, WORDS),
  i64: elementwise(BigInt64Array, LONGS),
  u64: elementwise(BigUint64Array, LONGS),
  f32: elementwise(Float32Array, FLOATS),
  f64: elementwise(Float64Array, FLOATS),
};

export const isDefinedOn = (operator: OperatorName, type: TypeName): boolean =>
  !type.startsWith('f') || !['and', 'or', 'xor'].includes(operator);
