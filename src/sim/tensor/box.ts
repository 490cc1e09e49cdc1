/*
 * Which bytes one tensor copy moves. Its box is a list of rows along the innermost dimension, which follow each other in
 * shared memory. Where the manual is silent this follows an H100: test/sim/tensor/copies.json has what it did.
 */
import { tensorElementBytes } from '../../isa/tensor-map.ts';
import { alignUp } from '../../support/align.ts';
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

function tiledRows(
  { sizes, strides, box, elementStrides, interleave }: TensorMap,
  coordinates: readonly number[],
): Rows {
  let rows: Rows = [0];
  for (let dimension = 1; dimension < sizes.length; dimension++) {
    const inner = rows;
    // Of an interleaved tensor, such as NC/8HWC8, a copy takes one group of channels.
    const extent = interleave && dimension === sizes.length - 2 ? 1 : box[dimension];
    rows = [];
    for (let step = 0; step < extent; step += elementStrides[dimension]) {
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

export interface TensorCopy {
  readonly stores: boolean;
  /** Of the box's first element, innermost first. They are signed. */
  readonly coordinates: readonly number[];
  /** It decides the swizzle. */
  readonly sharedAddress: number;
  /** Of an im2col load. */
  readonly offsets?: readonly number[];
}

/** What the innermost dimension counts: elements, or an interleaved tensor's groups of channels. */
const cellBytes = ({ interleave, type }: TensorMap): number => interleave || tensorElementBytes(type);

/** Why the hardware would end the launch with an illegal instruction, if it would. */
export function tensorCopyProblem(map: TensorMap, { stores, coordinates }: TensorCopy): string | undefined {
  const { sizes, corners, interleave } = map;
  const [start, at] = [coordinates[0] * cellBytes(map), `(${coordinates.join(', ')})`];
  if (start % TENSOR_GRANULE !== 0)
    return `its box starts at ${at}, which is ${start} bytes along a row and not a multiple of ${TENSOR_GRANULE}`;
  if (stores && coordinates.some((index) => index < 0)) return `it stores to ${at}, and only a load may start below 0`;
  if (corners && interleave) return 'im2col copies of interleaved tensors are not simulated';
  const isOutside = (first: number, i: number): boolean =>
    coordinates[i + 1] < first || coordinates[i + 1] >= sizes[i + 1] + (corners?.upper[i] ?? 0);
  return corners?.lower.some(isOutside) ? `it starts at ${at}, which is outside the map's corners` : undefined;
}

export function boxOf(map: TensorMap, { stores, coordinates, sharedAddress, offsets = [] }: TensorCopy): Box {
  const { swizzle, interleave } = map;
  const cell = cellBytes(map);
  const step = interleave ? map.elementStrides[0] : 1;
  const rows = map.corners ? im2colRows(map, coordinates, offsets) : tiledRows(map, coordinates);
  const rowBytes = Math.ceil(map.box[0] / step) * cell;
  // A store writes whole pieces, and so goes past the end of a row that ends inside one.
  const end = alignUp(map.sizes[0] * cell, stores ? TENSOR_GRANULE : 1);
  const base = sharedAddress & 0xffff;
  const runs: { -readonly [Key in keyof BoxRun]: BoxRun[Key] }[] = [];
  const add = (shared: number, global: number | undefined, bytes: number): void => {
    const last = runs[runs.length - 1];
    const follows = last?.global === undefined ? global === undefined : global === last.global + last.bytes;
    if (last && follows && shared === last.shared + last.bytes) last.bytes += bytes;
    else if (bytes > 0) runs.push({ shared, global, bytes });
  };
  const piece = swizzle || interleave ? TENSOR_GRANULE : rowBytes;
  rows.forEach((row, index) => {
    for (let at = 0; at < rowBytes; at += piece) {
      const shared = swizzled(base + index * Math.max(swizzle, rowBytes) + at, swizzle) - base;
      const along = coordinates[0] * cell + at + (at - (at % cell)) * (step - 1);
      const before = row === undefined ? piece : Math.min(Math.max(-along, 0), piece);
      const inside = Math.max(Math.min(end - along, piece) - before, 0);
      add(shared, undefined, before);
      add(shared + before, (row ?? 0) + along + before, inside);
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
