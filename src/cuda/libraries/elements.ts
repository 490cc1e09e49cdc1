import { decodeHalf, encodeHalf } from '../../sim/index.ts';
import type { ApiCall } from '../api/call.ts';
import type { DATA_TYPE } from '../types/common.ts';

/** How a library's arrays hold numbers. All arithmetic is done in doubles, and rounded once. */
export interface Element {
  readonly bytes: number;
  decode(memory: Uint8Array): Float64Array;
  encode(memory: Uint8Array, values: ArrayLike<number>): void;
}

type Elements = Int8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

interface ElementsConstructor {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
}

function stored(
  Type: ElementsConstructor,
  fromBits?: (bits: number) => number,
  toBits?: (value: number) => number,
): Element {
  const bytes = Type.BYTES_PER_ELEMENT;
  const view = ({ buffer, byteOffset, length }: Uint8Array): Elements =>
    new Type(buffer as ArrayBuffer, byteOffset, length / bytes);
  return {
    bytes,
    decode: (memory) => (fromBits ? Float64Array.from(view(memory), fromBits) : new Float64Array(view(memory))),
    encode: (memory, values) => view(memory).set(toBits ? Array.from(values, (value) => toBits(value)) : values),
  };
}

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** A bfloat16 is the high half of a float. */
function decodeBfloat(bits: number): number {
  singleBits[0] = bits << 16;
  return single[0];
}

function encodeBfloat(value: number): number {
  single[0] = value;
  const [bits] = singleBits;
  return Number.isNaN(value) ? 0x7fff : (bits + 0x7fff + ((bits >>> 16) & 1)) >>> 16;
}

export const F16 = stored(Uint16Array, decodeHalf, encodeHalf);
export const F32 = stored(Float32Array);
export const F64 = stored(Float64Array);
export const I32 = stored(Int32Array);
export const U32 = stored(Uint32Array);

const ELEMENT_OF: Partial<Record<keyof typeof DATA_TYPE.numbers, Element>> = {
  CUDA_R_16F: F16,
  CUDA_R_16BF: stored(Uint16Array, decodeBfloat, encodeBfloat),
  CUDA_R_32F: F32,
  CUDA_R_64F: F64,
  CUDA_R_8I: stored(Int8Array),
  CUDA_R_32I: I32,
};

export type DataType = keyof typeof DATA_TYPE.numbers | undefined;

export const elementFor = (api: ApiCall, type: DataType): Element =>
  ELEMENT_OF[type ?? api.reject('cudaErrorInvalidValue')] ?? api.refuse(`is given ${type}, which is not supported`);
