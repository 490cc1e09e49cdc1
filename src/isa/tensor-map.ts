/*
 * A tensor map describes an array in global memory and the box that one bulk copy moves. Programs hold it as 128 opaque
 * bytes. NVIDIA does not publish their layout, so this one is ours: the driver's encoder, `tensormap.replace` and the
 * copies all go by the table below.
 */

export const TENSOR_MAP_BYTES = 128;
export const TENSOR_MAP_ALIGN = 64;
export const MAX_TENSOR_RANK = 5;

/** Numbered as `tensormap.replace` does. `cuda.h` has another order. */
export const TENSOR_TYPES = [
  ...['u8', 'u16', 'u32', 's32', 'u64', 's64', 'f16', 'f32'],
  ...['f32.ftz', 'f64', 'bf16', 'tf32', 'tf32.ftz'],
] as const;
export type TensorType = (typeof TENSOR_TYPES)[number];

export const tensorElementBytes = (type: TensorType): number => Number(/\d+/.exec(type)?.[0]) / 8;

/** In bytes, by the number that PTX and `cuda.h` give each. Zero is none. */
export const TENSOR_INTERLEAVES = [0, 16, 32] as const;
export const TENSOR_SWIZZLES = [0, 32, 64, 128] as const;

/**
 * Named as in PTX. A field with a `count` has an entry for each dimension. Byte 10 stays unused, because CUTLASS and
 * Triton clear a bit there to work around a driver's bug.
 */
export const TENSOR_MAP_FIELDS = {
  global_address: { offset: 0, size: 8 },
  /** One less than the number of dimensions. */
  rank: { offset: 8, size: 1 },
  elemtype: { offset: 9, size: 1 },
  interleave_layout: { offset: 11, size: 1 },
  swizzle_mode: { offset: 12, size: 1 },
  fill_mode: { offset: 13, size: 1 },
  im2col: { offset: 14, size: 1 },
  /** Entry 0 is dimension 1's. */
  global_stride: { offset: 16, size: 8, count: MAX_TENSOR_RANK },
  global_dim: { offset: 56, size: 4, count: MAX_TENSOR_RANK },
  box_dim: { offset: 76, size: 4, count: MAX_TENSOR_RANK },
  element_stride: { offset: 96, size: 4, count: MAX_TENSOR_RANK },
  lower_corner: { offset: 116, size: 2, count: MAX_TENSOR_RANK - 2 },
  upper_corner: { offset: 122, size: 2, count: MAX_TENSOR_RANK - 2 },
} as const;
export type TensorMapField = keyof typeof TENSOR_MAP_FIELDS;
