import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Place } from '../format/place.ts';
import type { FillSpec } from '../format/schema.ts';
import { ELEMENTS, type ElementType, encode, isFloat, type Numeric, viewOf } from './elements.ts';

/** Writes into memory that is already zero. */
export type Writer = (bytes: Uint8Array) => void;

type RandomFill = Extract<FillSpec, { random: number }>;

/** What `fill: none` leaves, so that a kernel which counts on zeros gives a wrong result. */
const GARBAGE = 0xcd;

export function fillWriter(type: ElementType, fill: FillSpec, place: Place): Writer {
  if (fill === 'none') return (bytes) => bytes.fill(GARBAGE);
  if (fill === 'iota') return (bytes) => writeEach(type, bytes, (index) => index);
  if (typeof fill === 'object') {
    const draw = distribution(type, fill, place);
    return (bytes) => {
      const generator = mersenne(fill.random);
      writeEach(type, bytes, () => draw(generator));
    };
  }
  const isZero = encode(type, [fill], place).every((byte) => byte === 0);
  return isZero ? () => {} : (bytes) => writeEach(type, bytes, () => fill);
}

function writeEach(type: ElementType, bytes: Uint8Array, valueAt: (index: number) => Numeric): void {
  const { size, set } = ELEMENTS[type];
  const view = viewOf(bytes);
  const length = Math.floor(bytes.length / size);
  for (let index = 0; index < length; index++) set(view, index * size, valueAt(index));
}

/** Floats default to the range from 0 to 1, and integers to all of their type's. */
function distribution(type: ElementType, fill: RandomFill, place: Place): (generator: RandomGenerator) => Numeric {
  const bits = BigInt(ELEMENTS[type].size * 8);
  const lowest = type.startsWith('i') ? -(1n << (bits - 1n)) : 0n;
  const { min = lowest, max = isFloat(type) ? 1 : lowest + (1n << bits) - 1n } = fill;
  encode(type, [min, max], place);
  const [low, high] = [Number(min), Number(max)];
  if (!(min <= max && Number.isFinite(high - low))) throw place.error(`there are no values from ${min} to ${max}`);
  if (isFloat(type)) {
    const fraction = type === 'f64' ? uniformFloat64 : uniformFloat32;
    return (generator) => low + (high - low) * fraction(generator);
  }
  if (bits === 64n) return (generator) => uniformBigInt(generator, BigInt(min), BigInt(max));
  return (generator) => uniformInt(generator, low, high);
}
