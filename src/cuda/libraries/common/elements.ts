// How the libraries' arrays hold numbers. All arithmetic is done in doubles, and rounded once.

import { decodeHalf, encodeHalf } from '../../../sim/index.ts';
import type { Matrix } from '../math/matrix.ts';

export interface Element {
  readonly bytes: number;
  /** For a complex number, the type of its two parts. */
  readonly part?: Element;
  /** The difference between 1 and the next number, or 0 for an integer. */
  readonly epsilon: number;
  /** Each moves all of the memory's elements, to or from a matrix's from `at` on. */
  decode(memory: Uint8Array, to: Matrix, at: number): void;
  encode(memory: Uint8Array, from: Matrix, at: number): void;
}

interface Words<Word> {
  readonly length: number;
  [index: number]: Word;
}

interface WordsConstructor<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): View;
}

const viewOf = <View>(Type: WordsConstructor<View>, { buffer, byteOffset, length }: Uint8Array): View =>
  new Type(buffer as ArrayBuffer, byteOffset, length / Type.BYTES_PER_ELEMENT);

type Numbers = Int8Array | Uint8Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A type that JavaScript has arrays of. */
const native = (Type: WordsConstructor<Numbers>, epsilon = 0): Element => ({
  bytes: Type.BYTES_PER_ELEMENT,
  epsilon,
  decode: (memory, { re }, at) => re.set(viewOf(Type, memory), at),
  encode: (memory, { re }, at) =>
    viewOf(Type, memory).set(re.subarray(at, at + memory.length / Type.BYTES_PER_ELEMENT)),
});

function converted<Word>(
  Type: WordsConstructor<Words<Word>>,
  toNumber: (word: Word) => number,
  toWord: (value: number) => Word,
  epsilon = 0,
): Element {
  return {
    bytes: Type.BYTES_PER_ELEMENT,
    epsilon,
    decode(memory, { re }, at) {
      const words = viewOf(Type, memory);
      for (let i = 0; i < words.length; i++) re[at + i] = toNumber(words[i]);
    },
    encode(memory, { re }, at) {
      const words = viewOf(Type, memory);
      for (let i = 0; i < words.length; i++) words[i] = toWord(re[at + i]);
    },
  };
}

const complex = (Type: WordsConstructor<Numbers>, part: Element): Element => ({
  bytes: 2 * part.bytes,
  part,
  epsilon: part.epsilon,
  decode(memory, { re, im }, at) {
    const parts = viewOf(Type, memory);
    for (let i = 0; i < parts.length / 2; i++) {
      re[at + i] = parts[2 * i];
      if (im) im[at + i] = parts[2 * i + 1];
    }
  },
  encode(memory, { re, im }, at) {
    const parts = viewOf(Type, memory);
    for (let i = 0; i < parts.length / 2; i++) {
      parts[2 * i] = re[at + i];
      parts[2 * i + 1] = im ? im[at + i] : 0;
    }
  },
});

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

export const F16 = converted(Uint16Array, decodeHalf, encodeHalf, 2 ** -10);
export const BF16 = converted(Uint16Array, decodeBfloat, encodeBfloat, 2 ** -7);
export const F32 = native(Float32Array, 2 ** -23);
export const F64 = native(Float64Array, 2 ** -52);
export const C32 = complex(Float32Array, F32);
export const C64 = complex(Float64Array, F64);
export const I8 = native(Int8Array);
export const U8 = native(Uint8Array);
export const U16 = native(Uint16Array);
export const I32 = native(Int32Array);
export const U32 = native(Uint32Array);
export const I64 = converted(BigInt64Array, Number, BigInt);

/** By the letter in a routine's name. */
export const PRECISIONS = { h: F16, s: F32, d: F64, c: C32, z: C64 };
export type Precision = keyof typeof PRECISIONS;

export const realOf = (element: Element): Element => element.part ?? element;
export const complexOf = (element: Element): Element => [C32, C64].find(({ part }) => part === element) ?? element;

/** Whether a double holds the product of any two. */
export const isNarrow = (element: Element): boolean => element.epsilon >= F32.epsilon || element.bytes < 4;
