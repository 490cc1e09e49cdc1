/* Which bytes one tensor copy moves. Its box is a list of rows along the innermost dimension, packed in shared memory. */
import { tensorElementBytes } from '../../isa/tensor-map.ts';
import { TENSOR_GRANULE, type TensorMap } from './map.ts';
import { swizzled } from './swizzle.ts';

/** Bytes that are consecutive on both sides. */
export interface BoxRun {
  /** From the copy's address in shared memory. */
  readonly shared: number;
  /** From the map's address. Undefined outside the tensor, where a load fills and a store writes nothing. */
  readonly global: number | undefined;
  readonly bytes: number;
}

export interface Box {
  /** What a load completes on its barrier: the whole box, whatever part of it is inside the tensor. */
  readonly bytes: number;
  /** In the order of the tensor's elements. */
  readonly runs: readonly BoxRun[];
}

/** For each row, the offset of its element 0 in the tensor, or undefined if it is outside. */
type Rows = (number | undefined)[];

function tiledRows({ sizes, strides, box, elementStrides }: TensorMap, coordinates: readonly number[]): Rows {
  let rows: Rows = [0];
  for (let dimension = 1; dimension < sizes.length; dimension++) {
    const inner = rows;
    rows = [];
    for (let step = 0; step < box[dimension]; step += elementStrides[dimension]) {
      const index = coordinates[dimension] + step;
      const isInside = index >= 0 && index < sizes[dimension];
      for (const row of inner)
        rows.push(isInside && row !== undefined ? row + index * strides[dimension - 1] : undefined);
    }
  }
  return rows;
}

/** A row for each pixel. The walk wraps at the corners, on to the next image, and `offsets` move what it reads. */
function im2colRows(map: TensorMap, coordinates: readonly number[], offsets: readonly number[]): Rows {
  const { sizes, strides, box, elementStrides, corners: { lower = [], upper = [] } = {} } = map;
  const pixel = coordinates.slice(1);
  return Array.from({ length: box[1] }, () => {
    const indices = pixel.map((index, i) => index + (offsets[i] ?? 0));
    for (let i = 0; i < pixel.length; i++) {
      pixel[i] += elementStrides[i + 1];
      if (i === lower.length || pixel[i] < sizes[i + 1] + upper[i]) break;
      pixel[i] = lower[i];
    }
    const isInside = indices.every((index, i) => index >= 0 && index < sizes[i + 1]);
    return isInside ? indices.reduce((offset, index, i) => offset + index * strides[i], 0) : undefined;
  });
}

/**
 * @param coordinates of the box's first element, innermost first. They are signed.
 * @param sharedAddress decides the swizzle.
 * @param offsets of an im2col load.
 */
export function boxOf(
  map: TensorMap,
  coordinates: readonly number[],
  sharedAddress: number,
  offsets: readonly number[] = [],
): Box {
  const { swizzle } = map;
  const element = tensorElementBytes(map.type);
  const rows = map.corners ? im2colRows(map, coordinates, offsets) : tiledRows(map, coordinates);
  const [first, rowBytes, end] = [coordinates[0] * element, map.box[0] * element, map.sizes[0] * element];
  const base = sharedAddress & 0xffff;
  const runs: { -readonly [Key in keyof BoxRun]: BoxRun[Key] }[] = [];
  const add = (shared: number, global: number | undefined, bytes: number): void => {
    const last = runs[runs.length - 1];
    const follows = last?.global === undefined ? global === undefined : global === last.global + last.bytes;
    if (last && follows && shared === last.shared + last.bytes) last.bytes += bytes;
    else if (bytes > 0) runs.push({ shared, global, bytes });
  };
  const piece = swizzle ? TENSOR_GRANULE : rowBytes;
  rows.forEach((row, index) => {
    for (let at = 0; at < rowBytes; at += piece) {
      const shared = swizzled(base + index * (swizzle || rowBytes) + at, swizzle) - base;
      const before = row === undefined ? piece : Math.min(Math.max(-first - at, 0), piece);
      const inside = Math.max(Math.min(end - first - at, piece) - before, 0);
      add(shared, undefined, before);
      add(shared + before, (row ?? 0) + first + at + before, inside);
      add(shared + before + inside, undefined, piece - before - inside);
    }
  });
  return { bytes: rows.length * rowBytes, runs };
}

/** These 16 bits, repeated, are a NaN of every floating type. */
const NAN_FILL = [0xf7, 0x7f];

/** What a load puts in the place of elements that are outside the tensor. */
export function fillOutside({ fillsNan }: TensorMap, target: Uint8Array): void {
  if (!fillsNan) target.fill(0);
  else for (let i = 0; i < target.length; i++) target[i] = NAN_FILL[i & 1];
}

/** Finishes the elements that a load has copied. A tf32 is a single in the tensor, and is rounded on its way. */
export function convertLoaded({ type }: TensorMap, target: Uint8Array): void {
  if (!type.startsWith('tf32')) return;
  const words = new Int32Array(target.buffer, target.byteOffset, target.length / 4);
  words.forEach((word, i) => {
    const isNan = (word & 0x7fffffff) > 0x7f800000;
    words[i] = isNan ? 0x7fffe000 : (word + 0xfff + ((word >> 13) & 1)) & ~0x1fff;
  });
}
