/* The element-wise updates of `cp.reduce.async.bulk`. */
import type { TensorType } from '../../isa/tensor-map.ts';
import { decodeHalf, encodeHalf } from '../engine/math/half.ts';

export type BulkReduction = 'add' | 'min' | 'max' | 'inc' | 'dec' | 'and' | 'or' | 'xor';
export type ReducedType = TensorType | 'b32' | 'b64';

const INTEGERS: Record<BulkReduction, (old: bigint, value: bigint) => bigint> = {
  add: (old, value) => old + value,
  min: (old, value) => (value - old < 0n ? value : old),
  max: (old, value) => (value - old > 0n ? value : old),
  inc: (old, value) => (old >= value ? 0n : old + 1n),
  dec: (old, value) => (old === 0n || old > value ? value : old - 1n),
  and: (old, value) => old & value,
  or: (old, value) => old | value,
  xor: (old, value) => old ^ value,
};

/** A NaN loses to a number. */
const choosing =
  (choose: (a: number, b: number) => number) =>
  (old: number, value: number): number =>
    Number.isNaN(old) ? value : Number.isNaN(value) ? old : choose(old, value);

const FLOATS: Partial<Record<BulkReduction, (old: number, value: number) => number>> = {
  add: (old, value) => old + value,
  min: choosing(Math.min),
  max: choosing(Math.max),
};

interface Format<Value> {
  get(view: DataView, at: number): Value;
  set(view: DataView, at: number, value: Value): void;
}

const SCRATCH = new DataView(new ArrayBuffer(4));
const flushed = (value: number): number => (Math.abs(value) < 2 ** -126 ? value * 0 : value);

const single = (adjust: (value: number) => number): Format<number> => ({
  get: (view, at) => adjust(view.getFloat32(at, true)),
  set: (view, at, value) =>
    Number.isNaN(value) ? view.setUint32(at, 0x7fffffff, true) : view.setFloat32(at, adjust(value), true),
});

const FLOAT_FORMATS: Partial<Record<ReducedType, Format<number>>> = {
  f16: {
    get: (view, at) => decodeHalf(view.getUint16(at, true)),
    set: (view, at, value) => view.setUint16(at, encodeHalf(value), true),
  },
  bf16: {
    get(view, at) {
      SCRATCH.setUint32(0, view.getUint16(at, true) << 16);
      return SCRATCH.getFloat32(0);
    },
    set(view, at, value) {
      SCRATCH.setFloat32(0, value);
      const bits = SCRATCH.getUint32(0);
      view.setUint16(at, Number.isNaN(value) ? 0x7fff : (bits + 0x7fff + ((bits >> 16) & 1)) >>> 16, true);
    },
  },
  f32: single((value) => value),
  tf32: single((value) => value),
  'f32.ftz': single(flushed),
  'tf32.ftz': single(flushed),
  f64: { get: (view, at) => view.getFloat64(at, true), set: (view, at, value) => view.setFloat64(at, value, true) },
};

const integerFormat = (type: ReducedType, size: number): Format<bigint> => ({
  get(view, at) {
    const bits = size === 8 ? view.getBigUint64(at, true) : BigInt(view.getUint32(at, true));
    return type.startsWith('s') ? BigInt.asIntN(8 * size, bits) : bits;
  },
  set: (view, at, value) =>
    size === 8 ? view.setBigUint64(at, value, true) : view.setUint32(at, Number(BigInt.asUintN(32, value)), true),
});

/** Whether the hardware has the operation for a type. */
export function canReduce(operation: BulkReduction, type: ReducedType): boolean {
  if (operation === 'inc' || operation === 'dec') return type === 'u32';
  if (type in FLOAT_FORMATS) return operation === 'add' || (operation in FLOATS && type.endsWith('16'));
  return /32|64/.test(type) && !(operation === 'add' && type === 's64');
}

/** Updates the `bytes` at `to` with those at `from`. */
export function reduceInto(
  view: DataView,
  to: number,
  from: number,
  bytes: number,
  operation: BulkReduction,
  type: ReducedType,
): void {
  const size = Number(/\d+/.exec(type)?.[0]) / 8;
  const update = <Value>({ get, set }: Format<Value>, combine: (old: Value, value: Value) => Value): void => {
    for (let at = 0; at < bytes; at += size) set(view, to + at, combine(get(view, to + at), get(view, from + at)));
  };
  const [format, combine] = [FLOAT_FORMATS[type], FLOATS[operation]];
  if (format && combine) update(format, combine);
  else update(integerFormat(type, size), INTEGERS[operation]);
}
