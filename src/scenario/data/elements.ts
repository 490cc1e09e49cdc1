import type { Place } from '../format/place.ts';

export const ELEMENT_TYPES = [
  'i8',
  'u8',
  'i16',
  'u16',
  'i32',
  'u32',
  'i64',
  'u64',
  'f16',
  'bf16',
  'f32',
  'f64',
] as const;
export type ElementType = (typeof ELEMENT_TYPES)[number];

/** A bigint only where a double would round. */
export type Numeric = number | bigint;

/** How the elements of one type lie in little-endian memory. Offsets are in bytes, and integers wrap. */
interface Codec {
  readonly size: number;
  get(view: DataView, offset: number): Numeric;
  set(view: DataView, offset: number, value: Numeric): void;
}

const setInt8: Codec['set'] = (view, offset, value) => view.setInt8(offset, Number(value));
const setInt16: Codec['set'] = (view, offset, value) => view.setInt16(offset, Number(value), true);
const setInt32: Codec['set'] = (view, offset, value) => view.setInt32(offset, Number(value), true);
const setInt64: Codec['set'] = (view, offset, value) => view.setBigInt64(offset, BigInt(value), true);

export const ELEMENTS: Readonly<Record<ElementType, Codec>> = {
  i8: { size: 1, get: (view, offset) => view.getInt8(offset), set: setInt8 },
  u8: { size: 1, get: (view, offset) => view.getUint8(offset), set: setInt8 },
  i16: { size: 2, get: (view, offset) => view.getInt16(offset, true), set: setInt16 },
  u16: { size: 2, get: (view, offset) => view.getUint16(offset, true), set: setInt16 },
  i32: { size: 4, get: (view, offset) => view.getInt32(offset, true), set: setInt32 },
  u32: { size: 4, get: (view, offset) => view.getUint32(offset, true), set: setInt32 },
  i64: { size: 8, get: (view, offset) => view.getBigInt64(offset, true), set: setInt64 },
  u64: { size: 8, get: (view, offset) => view.getBigUint64(offset, true), set: setInt64 },
  f16: {
    size: 2,
    get: (view, offset) => fromHalf(view.getUint16(offset, true)),
    set: (view, offset, value) => view.setUint16(offset, toHalf(Number(value)), true),
  },
  bf16: {
    size: 2,
    get: (view, offset) => new Float32Array(Uint32Array.of(view.getUint16(offset, true) << 16).buffer)[0],
    set: (view, offset, value) => view.setUint16(offset, toBfloat(Number(value)), true),
  },
  f32: {
    size: 4,
    get: (view, offset) => view.getFloat32(offset, true),
    set: (view, offset, value) => view.setFloat32(offset, Number(value), true),
  },
  f64: {
    size: 8,
    get: (view, offset) => view.getFloat64(offset, true),
    set: (view, offset, value) => view.setFloat64(offset, Number(value), true),
  },
};

export const isFloat = (type: string): boolean => type.startsWith('f') || type === 'bf16';

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** An integer may be written signed or unsigned, so that `0xffffffff` is an i32 and `-1` a u32. */
export function encode(type: ElementType, values: readonly Numeric[], place: Place): Uint8Array {
  const { size, get, set } = ELEMENTS[type];
  const bytes = new Uint8Array(values.length * size);
  const view = viewOf(bytes);
  values.forEach((value, index) => {
    const problem = isFloat(type) ? undefined : integerProblem(value, type);
    if (problem) throw place.at(index).error(`${value} ${problem}`);
    set(view, index * size, value);
    if (Number.isFinite(Number(value)) && !Number.isFinite(Number(get(view, index * size)))) {
      throw place.at(index).error(`${value} does not fit ${type}`);
    }
  });
  return bytes;
}

function integerProblem(value: Numeric, type: ElementType): string | undefined {
  const bits = ELEMENTS[type].size * 8;
  if (typeof value === 'number' && !Number.isInteger(value)) return `is not a whole number, as ${type} needs`;
  if (value < -(2 ** (bits - 1)) || value >= 2 ** bits) return `does not fit ${type}`;
  const rounded = typeof value === 'number' && !Number.isSafeInteger(value);
  return rounded ? 'may have been rounded; write it with digits alone' : undefined;
}

/** The shortest decimal that reads back as the same element. */
export function formatElement(type: ElementType, value: Numeric): string {
  if (type !== 'f32' || typeof value === 'bigint') return String(value);
  for (let digits = 1; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(value);
}

function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}

/** Rounds to nearest, ties to even. A carry out of the fraction lands in the exponent, as it should. */
function toHalf(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const magnitude = Math.min(Math.abs(value), 65536);
  const exponent = Math.max(17 - Math.clz32(magnitude * 2 ** 14), -14);
  const steps = (magnitude * 2 ** 24) / (1 << (exponent + 14)) + 2 ** 52 - 2 ** 52;
  return sign | (((exponent + 14) << 10) + steps);
}

const SINGLE = new Float32Array(1);
const SINGLE_BITS = new Uint32Array(SINGLE.buffer);

/** By way of a single, as PyTorch does. */
function toBfloat(value: number): number {
  SINGLE[0] = value;
  return Number.isNaN(value) ? 0x7fc0 : (SINGLE_BITS[0] + 0x7fff + ((SINGLE_BITS[0] >>> 16) & 1)) >>> 16;
}
