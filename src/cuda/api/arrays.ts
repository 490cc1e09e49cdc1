// CUDA arrays. Here one is plain device memory with no gaps, so kernels and copies that use it are checked as any are.

import type { Allocation } from '../../sim/index.ts';
import { type Box, type Extent, packedAt } from '../copies.ts';
import { badHandle, outsideArray } from '../messages.ts';
import { propertiesOf } from '../properties.ts';
import {
  constPointerTo,
  enumeration,
  INT,
  type Pointer,
  pointerTo,
  SIZE,
  struct,
  UNSIGNED,
  type ValueOf,
  withDefault,
} from '../table/c-types.ts';
import { call, type Entries, repeatable } from '../table/entry.ts';
import { ARRAY, EXTENT, FLAGS } from '../types/common.ts';
import { buffersOf } from './buffers.ts';
import type { ApiCall } from './call.ts';
import { free } from './memory.ts';

export const CHANNEL_KIND = enumeration('cudaChannelFormatKind', [
  'cudaChannelFormatKindSigned',
  'cudaChannelFormatKindUnsigned',
  'cudaChannelFormatKindFloat',
  'cudaChannelFormatKindNone',
]);

/** The bits in each of four channels. */
export const FORMAT = struct('cudaChannelFormatDesc', { x: INT, y: INT, z: INT, w: INT, f: CHANNEL_KIND });
export type Format = ValueOf<typeof FORMAT>;

const CUBE_FACES = 6;

/** A texel has one, two or four channels, all of one size. */
export function channelsOf(api: ApiCall, { x, y, z, w, f }: Format): { channels: number; channelBytes: number } {
  const channels = [1, 2, 4].find((count) => [x, y, z, w].every((bits, i) => bits === (i < count ? x : 0)));
  const sizes = f === 'cudaChannelFormatKindFloat' ? [16, 32] : [8, 16, 32];
  const isValid = channels && sizes.includes(x) && f && f !== 'cudaChannelFormatKindNone';
  return isValid ? { channels, channelBytes: x / 8 } : api.reject('cudaErrorInvalidChannelDescriptor');
}

export class CudaArray {
  /** Its size in bytes, rows and slices. */
  readonly whole: Extent;

  /** @param extent is in elements, with 0 for a dimension that it does not have. */
  constructor(
    readonly allocation: Allocation,
    readonly format: Format,
    readonly elementBytes: number,
    readonly extent: Extent,
    readonly flags: number,
  ) {
    this.whole = { width: extent.width * elementBytes, height: extent.height || 1, depth: extent.depth || 1 };
  }

  /** @param x is in bytes. */
  addressAt(x: number, y: number, z = 0): bigint {
    const { width, height } = this.whole;
    return this.allocation.address + BigInt((z * height + y) * width + x);
  }

  boxAt(api: ApiCall, x: number, y: number, z: number, { width, height, depth }: Extent): Box {
    const { whole, allocation } = this;
    if (x + width > whole.width || y + height > whole.height || z + depth > whole.depth) {
      api.fail(outsideArray(api.name, allocation.name));
    }
    return packedAt(this.addressAt(x, y, z), whole);
  }
}

/** An array's handle is the address of its memory. */
class Arrays {
  readonly live = new WeakMap<Allocation, CudaArray>();
}

export function arrayAt(api: ApiCall, handle: bigint): CudaArray {
  if (handle === 0n) api.reject('cudaErrorInvalidResourceHandle');
  const allocation = api.process.memory.find(handle);
  const array = allocation && !allocation.freedAt ? api.process.stateOf(Arrays).live.get(allocation) : undefined;
  return array ?? api.fail(badHandle(api.name, 'an array'));
}

function fitsDevice({ gpu }: ApiCall, { width, height, depth }: Extent, flags: number): boolean {
  const { maxTexture1D = 0, maxTexture2D, maxTexture3D, maxTexture3DAlt, maxTexture2DLayered } = propertiesOf(gpu);
  const plain = depth > 0 ? [maxTexture3D, maxTexture3DAlt] : [height > 0 ? maxTexture2D : [maxTexture1D]];
  const limits = flags & FLAGS.cudaArrayLayered ? [maxTexture2DLayered] : plain;
  return limits.some((most) => [width, height, depth].every((size, axis) => size <= (most?.[axis] ?? 0)));
}

function allocate(api: ApiCall, result: Pointer<bigint>, desc: Pointer<Format>, extent: Extent, flags: number): void {
  api.captures.checkUnsafeCall(api);
  const format = api.load(desc);
  const { channels, channelBytes } = channelsOf(api, format);
  const { width, height, depth } = extent;
  api.require(width > 0 && (height > 0 || depth === 0 || flags & FLAGS.cudaArrayLayered));
  api.require(!(flags & FLAGS.cudaArrayCubemap) || (width === height && depth > 0 && depth % CUBE_FACES === 0));
  api.require(fitsDevice(api, extent, flags));
  const elementBytes = channels * channelBytes;
  const size = elementBytes * width * (height || 1) * (depth || 1);
  const allocation = buffersOf(api).allocate(api, result, size, { kind: 'array', gpu: api.gpu }) as Allocation;
  api.process.stateOf(Arrays).live.set(allocation, new CudaArray(allocation, format, elementBytes, extent, flags));
}

const NEW_ARRAY = { array: pointerTo(ARRAY), desc: constPointerTo(FORMAT) };
const ARRAY_FLAGS = withDefault(UNSIGNED, '0');

export const ARRAY_CALLS: Entries = {
  cudaMallocArray: repeatable(
    call(
      { ...NEW_ARRAY, width: SIZE, height: withDefault(SIZE, '0'), flags: ARRAY_FLAGS },
      (api, { array, desc, width, height, flags }) => allocate(api, array, desc, { width, height, depth: 0 }, flags),
    ),
  ),
  cudaMalloc3DArray: repeatable(
    call({ ...NEW_ARRAY, extent: EXTENT, flags: ARRAY_FLAGS }, (api, { array, desc, extent, flags }) =>
      allocate(api, array, desc, extent, flags),
    ),
  ),
  cudaFreeArray: repeatable(call({ array: ARRAY }, (api, { array }) => free(api, array, ['array']))),
  cudaArrayGetInfo: call(
    { desc: pointerTo(FORMAT), extent: pointerTo(EXTENT), flags: pointerTo(UNSIGNED), array: ARRAY },
    (api, results) => {
      const { format, extent, flags } = arrayAt(api, results.array);
      api.storeIfWanted(results.desc, format);
      api.storeIfWanted(results.extent, extent);
      api.storeIfWanted(results.flags, flags);
    },
  ),
  cudaGetChannelDesc: call({ desc: pointerTo(FORMAT), array: ARRAY }, (api, { desc, array }) =>
    api.store(desc, arrayAt(api, array).format),
  ),
};
