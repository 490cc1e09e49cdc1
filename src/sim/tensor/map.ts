/* Tensor maps as data: their bytes, and the rules that the driver's encoder enforces (cuTensorMapEncodeTiled in cuda.h). */
import {
  MAX_TENSOR_RANK,
  TENSOR_INTERLEAVES,
  TENSOR_MAP_BYTES,
  TENSOR_MAP_FIELDS,
  TENSOR_SWIZZLES,
  TENSOR_TYPES,
  type TensorMapField,
  type TensorType,
  tensorElementBytes,
} from '../../isa/tensor-map.ts';

/** Every list has the innermost dimension first. */
export interface TensorMap {
  readonly address: bigint;
  readonly type: TensorType;
  /** In elements. */
  readonly sizes: readonly number[];
  /** In bytes, for every dimension but the innermost. */
  readonly strides: readonly number[];
  /** The elements that a copy spans in each dimension. For im2col: the channels in a pixel, and the pixels. */
  readonly box: readonly number[];
  /** A copy takes every so many elements. */
  readonly elementStrides: readonly number[];
  /** In bytes, or 0 for none. */
  readonly interleave: number;
  readonly swizzle: number;
  /** What lies outside the tensor is loaded as NaN, and not as zero. */
  readonly fillsNan: boolean;
  /** For im2col: how far the pixels that a copy walks reach beyond each spatial dimension's first and last. */
  readonly corners?: { readonly lower: readonly number[]; readonly upper: readonly number[] };
}

const MAX_SIZE = 2 ** 32;
const MAX_STRIDE = 2 ** 40;
const MAX_BOX = 256;
const MAX_BOX_BYTES = 228 * 1024;
const MAX_PIXELS = 1024;
const MAX_ELEMENT_STRIDE = 8;
/** Copies move whole pieces of this many bytes. */
export const TENSOR_GRANULE = 16;

const isOutside = (values: readonly number[], least: number, most: number): boolean =>
  values.some((value) => value < least || value > most);

/** Why the driver would not encode it, if it would not. */
export function tensorMapProblem(map: TensorMap): string | undefined {
  const { address, type, sizes, strides, box, elementStrides, interleave, swizzle, fillsNan, corners } = map;
  const leastRank = interleave || corners ? 3 : 1;
  const align = Math.max(interleave, TENSOR_GRANULE);
  const rowBytes = box[0] * tensorElementBytes(type);
  if (isOutside([sizes.length], leastRank, MAX_TENSOR_RANK))
    return `it must have ${leastRank} to ${MAX_TENSOR_RANK} dimensions, and has ${sizes.length}`;
  if (address % BigInt(align) !== 0n) return `its address is not a multiple of ${align}`;
  if (isOutside(sizes, 1, MAX_SIZE)) return `its sizes (${sizes.join(', ')}) must be from 1 to 2^32`;
  if (strides.some((stride) => stride % align !== 0 || stride >= MAX_STRIDE))
    return `its strides (${strides.join(', ')}) must be multiples of ${align} bytes, and below 2^40`;
  if (isOutside(corners ? box.slice(0, 1) : box, 1, MAX_BOX))
    return `the sides of its box (${box.join(', ')}) must be from 1 to ${MAX_BOX}`;
  if (isOutside(elementStrides, 1, MAX_ELEMENT_STRIDE))
    return `its element strides (${elementStrides.join(', ')}) must be from 1 to ${MAX_ELEMENT_STRIDE}`;
  if (rowBytes % TENSOR_GRANULE !== 0)
    return `a row of its box has ${rowBytes} bytes, which is not a multiple of ${TENSOR_GRANULE}`;
  if (!interleave && swizzle && rowBytes > swizzle)
    return `a row of its box has ${rowBytes} bytes, which is more than its swizzle of ${swizzle}`;
  const boxBytes = box.reduce(
    (bytes, side, i) => bytes * Math.ceil(side / (i && !corners ? elementStrides[i] : 1)),
    tensorElementBytes(type),
  );
  if (boxBytes > MAX_BOX_BYTES) return `its box has ${boxBytes} bytes, which is more than shared memory holds`;
  if (fillsNan && !type.includes('f')) return `it fills with NaN, which ${type} does not have`;
  return corners && im2colProblem(map, corners);
}

function im2colProblem(
  { sizes, box }: TensorMap,
  { lower, upper }: NonNullable<TensorMap['corners']>,
): string | undefined {
  // The spatial dimensions share 16 bits.
  const limit = 2 ** (Math.floor(16 / lower.length) - 1);
  if (isOutside([box[1]], 1, MAX_PIXELS)) return `it must take 1 to ${MAX_PIXELS} pixels, and takes ${box[1]}`;
  if (isOutside([...lower, ...upper], -limit, limit - 1)) return `its corners must be from ${-limit} to ${limit - 1}`;
  return lower.some((first, i) => first >= sizes[i + 1] + upper[i])
    ? 'there is no pixel between its corners'
    : undefined;
}

export function encodeTensorMap(map: TensorMap): Uint8Array {
  const fields: Record<TensorMapField, readonly (number | bigint)[]> = {
    global_address: [map.address],
    rank: [map.sizes.length - 1],
    elemtype: [TENSOR_TYPES.indexOf(map.type)],
    interleave_layout: [(TENSOR_INTERLEAVES as readonly number[]).indexOf(map.interleave)],
    swizzle_mode: [(TENSOR_SWIZZLES as readonly number[]).indexOf(map.swizzle)],
    fill_mode: [Number(map.fillsNan)],
    im2col: [Number(map.corners !== undefined)],
    global_stride: map.strides,
    global_dim: map.sizes,
    box_dim: map.box,
    element_stride: map.elementStrides,
    lower_corner: map.corners?.lower ?? [],
    upper_corner: map.corners?.upper ?? [],
  };
  const bytes = new Uint8Array(TENSOR_MAP_BYTES);
  for (const [name, { offset, size }] of Object.entries(TENSOR_MAP_FIELDS)) {
    for (const [i, value] of fields[name as TensorMapField].entries())
      bytes.set(new Uint8Array(BigUint64Array.of(BigInt(value)).buffer, 0, size), offset + i * size);
  }
  return bytes;
}

/** The map in 128 bytes, or else why they are not one. */
export function decodeTensorMap(bytes: Readonly<Uint8Array>): TensorMap | string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, TENSOR_MAP_BYTES);
  const list = (name: TensorMapField, length: number): number[] => {
    const { offset, size } = TENSOR_MAP_FIELDS[name];
    const values: number[] = [];
    for (let at = offset; values.length < length; at += size) {
      if (size === 2) values.push(view.getInt16(at, true));
      else values.push(view.getUint32(at, true) + (size === 8 ? view.getUint32(at + 4, true) * 2 ** 32 : 0));
    }
    return values;
  };
  const byte = (name: TensorMapField): number => bytes[TENSOR_MAP_FIELDS[name].offset];
  const rank = byte('rank') + 1;
  const type = TENSOR_TYPES[byte('elemtype')];
  const [interleave, swizzle] = [TENSOR_INTERLEAVES[byte('interleave_layout')], TENSOR_SWIZZLES[byte('swizzle_mode')]];
  if (bytes.every((value) => value === 0)) return 'it is all zeros';
  if (rank > MAX_TENSOR_RANK || [type, interleave, swizzle].some((field) => field === undefined))
    return 'its bytes were not written by the encoder or by tensormap.replace';
  const isIm2col = byte('im2col') !== 0;
  const map: TensorMap = {
    address: view.getBigUint64(TENSOR_MAP_FIELDS.global_address.offset, true),
    type,
    // The hardware keeps each size less one, so 0 wraps round to the largest.
    sizes: list('global_dim', rank).map((size) => size || MAX_SIZE),
    strides: list('global_stride', rank - 1),
    box: list('box_dim', isIm2col ? 2 : rank),
    elementStrides: list('element_stride', rank),
    interleave,
    swizzle,
    fillsNan: byte('fill_mode') !== 0,
    ...(isIm2col && { corners: { lower: list('lower_corner', rank - 2), upper: list('upper_corner', rank - 2) } }),
  };
  return tensorMapProblem(map) ?? map;
}
