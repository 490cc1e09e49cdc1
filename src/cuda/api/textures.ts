// Texture and surface objects. One is the address of a descriptor in constant memory, which include/lanewise/texture.h reads.

import { offsetOf } from '../../libc/call.ts';
import type { Allocation } from '../../sim/index.ts';
import { packedAt, rowOf } from '../copies.ts';
import { badHandle, hostPointer } from '../messages.ts';
import { nameHandle } from '../names.ts';
import { propertiesOf } from '../properties.ts';
import {
  ADDRESS,
  address,
  alias,
  arrayOf,
  constPointerTo,
  encodeValue,
  enumeration,
  FLOAT,
  INT,
  type Pointer,
  pointerTo,
  SIZE,
  type Stored,
  struct,
  UINT64,
  UNSIGNED,
  union,
  type ValueOf,
} from '../table/c-types.ts';
import { call, type Entries } from '../table/entry.ts';
import { sideOf } from '../transfers.ts';
import { ARRAY } from '../types/common.ts';
import { arrayAt, channelsOf, FORMAT, type Format } from './arrays.ts';
import type { ApiCall } from './call.ts';

const TEXTURE = alias('cudaTextureObject_t', UINT64);
const SURFACE = alias('cudaSurfaceObject_t', UINT64);

const ADDRESS_MODE = enumeration('cudaTextureAddressMode', [
  'cudaAddressModeWrap',
  'cudaAddressModeClamp',
  'cudaAddressModeMirror',
  'cudaAddressModeBorder',
]);
const FILTER_MODE = enumeration('cudaTextureFilterMode', ['cudaFilterModePoint', 'cudaFilterModeLinear']);

const RESOURCE = struct('cudaResourceDesc', {
  resType: enumeration('cudaResourceType', {
    cudaResourceTypeArray: 0,
    cudaResourceTypeLinear: 2,
    cudaResourceTypePitch2D: 3,
  }),
  res: union(undefined, {
    array: struct(undefined, { array: ARRAY }),
    linear: struct(undefined, { devPtr: ADDRESS, desc: FORMAT, sizeInBytes: SIZE }),
    pitch2D: struct(undefined, { devPtr: ADDRESS, desc: FORMAT, width: SIZE, height: SIZE, pitchInBytes: SIZE }),
  }),
});
type Resource = ValueOf<typeof RESOURCE>;

const SAMPLING = struct('cudaTextureDesc', {
  addressMode: arrayOf(ADDRESS_MODE, 3),
  filterMode: FILTER_MODE,
  readMode: enumeration('cudaTextureReadMode', ['cudaReadModeElementType', 'cudaReadModeNormalizedFloat']),
  sRGB: INT,
  borderColor: arrayOf(FLOAT, 4),
  normalizedCoords: INT,
  maxAnisotropy: UNSIGNED,
  mipmapFilterMode: FILTER_MODE,
  mipmapLevelBias: FLOAT,
  minMipmapLevelClamp: FLOAT,
  maxMipmapLevelClamp: FLOAT,
  disableTrilinearOptimization: INT,
  seamlessCubemap: INT,
});
type Sampling = ValueOf<typeof SAMPLING>;

/** Device code knows CUDA's numbers for the modes, so the type is the same for HIP and names none of them. */
export const DESCRIPTOR = struct('LanewiseTexture', {
  texels: address('char *'),
  /** In bytes. */
  pitch: SIZE,
  slicePitch: SIZE,
  /** In texels, and at least 1. */
  size: arrayOf(INT, 3),
  channels: INT,
  channelBytes: INT,
  isFloat: INT,
  isSigned: INT,
  isFiltered: INT,
  normalizesCoordinates: INT,
  normalizesValues: INT,
  addressMode: arrayOf(INT, 3),
  borderColor: arrayOf(FLOAT, 4),
});
type Descriptor = Stored<ValueOf<typeof DESCRIPTOR>>;

interface TextureObject {
  readonly descriptor: Allocation;
  readonly resource: Resource;
  readonly sampling?: Sampling;
}

class TextureObjects {
  readonly live = new Map<bigint, TextureObject>();
}

function objectAt(api: ApiCall, handle: bigint): TextureObject {
  return api.process.stateOf(TextureObjects).live.get(handle) ?? api.fail(badHandle(api.name, 'an object'));
}

function describeTexels(api: ApiCall, { resType, res }: Resource): Descriptor {
  const describe = (format: Format, texels: bigint, pitch: number, size: number[]): Descriptor => ({
    ...channelsOf(api, format),
    isFloat: Number(format.f === 'cudaChannelFormatKindFloat'),
    isSigned: Number(format.f === 'cudaChannelFormatKindSigned'),
    texels,
    pitch,
    slicePitch: pitch * size[1],
    size,
  });
  api.require(resType);
  if (resType === 'cudaResourceTypeArray') {
    const { format, allocation, extent, whole } = arrayAt(api, res.array.array);
    return describe(format, allocation.address, whole.width, [extent.width, whole.height, whole.depth]);
  }
  const { devPtr, desc } = res.linear;
  const { channels, channelBytes } = channelsOf(api, desc);
  const elementBytes = channels * channelBytes;
  const isLinear = resType === 'cudaResourceTypeLinear';
  const line = { width: Math.floor(res.linear.sizeInBytes / elementBytes), height: 1, pitchInBytes: 0 };
  const { width, height, pitchInBytes } = isLinear ? line : res.pitch2D;
  const { textureAlignment = 1, texturePitchAlignment = 1 } = propertiesOf(api.gpu);
  api.require(devPtr && offsetOf(devPtr) % textureAlignment === 0 && pitchInBytes % texturePitchAlignment === 0);
  api.require(width * height > 0 && (isLinear || width * elementBytes <= pitchInBytes));
  // Only the first byte, since programs often give more than they have, and never fetch the rest.
  if (sideOf(api, packedAt(devPtr, rowOf(1)), rowOf(1), false) === 'host') api.fail(hostPointer(api.name));
  return describe(desc, devPtr, pitchInBytes, [width, height, 1]);
}

function describeSampling(api: ApiCall, { isFloat, channelBytes }: Descriptor, sampling: Sampling): Descriptor {
  const { addressMode, filterMode, readMode, normalizedCoords, borderColor } = sampling;
  const isFiltered = filterMode === 'cudaFilterModeLinear';
  const normalizesValues = readMode === 'cudaReadModeNormalizedFloat';
  if (normalizesValues && (isFloat || channelBytes === 4)) api.reject('cudaErrorInvalidNormSetting');
  if (isFiltered && !isFloat && !normalizesValues) api.reject('cudaErrorInvalidFilterSetting');
  if (sampling.sRGB || sampling.seamlessCubemap)
    api.refuse('asks for sRGB or a seamless cubemap, which is not supported');
  // Wrapping and mirroring need normalised coordinates, and otherwise clamp.
  const modes = addressMode.map((mode) => (normalizedCoords || mode === 'cudaAddressModeBorder' ? mode : undefined));
  return {
    isFiltered: Number(isFiltered),
    normalizesValues: Number(normalizesValues),
    normalizesCoordinates: normalizedCoords,
    addressMode: modes.map((mode) => ADDRESS_MODE.numbers[mode ?? 'cudaAddressModeClamp']),
    borderColor,
  };
}

function create(api: ApiCall, result: Pointer<bigint>, resource: Resource, sampling?: Sampling): void {
  const { process, host } = api;
  const texels = describeTexels(api, resource);
  const bytes = encodeValue(DESCRIPTOR, { ...texels, ...(sampling && describeSampling(api, texels, sampling)) });
  const name = nameHandle(api, sampling ? 'texture' : 'surface', result);
  const descriptor = host.allocate({ size: bytes.length, readOnly: true, gpu: api.gpu.index }, name);
  process.memory.bytes(descriptor).set(bytes);
  process.stateOf(TextureObjects).live.set(descriptor.address, { descriptor, resource, sampling });
  api.store(result, descriptor.address);
}

/** Kernels that are already queued may go on using it, as they can on hardware. */
function destroy(api: ApiCall, { object }: { object: bigint }): void {
  if (object === 0n) return;
  const { process, host } = api;
  const [{ descriptor }, { stack }] = [objectAt(api, object), host];
  process.stateOf(TextureObjects).live.delete(object);
  api.afterAllWork(process.gpus).whenOver(() => process.memory.free(descriptor, stack));
}

export const TEXTURE_CALLS: Entries = {
  // A view's type is never defined, so a program can only pass null.
  cudaCreateTextureObject: call(
    {
      object: pointerTo(TEXTURE),
      resDesc: constPointerTo(RESOURCE),
      texDesc: constPointerTo(SAMPLING),
      resViewDesc: address('const struct cudaResourceViewDesc *'),
    },
    (api, { object, resDesc, texDesc }) => create(api, object, api.load(resDesc), api.load(texDesc)),
  ),
  cudaDestroyTextureObject: call({ object: TEXTURE }, destroy),
  cudaGetTextureObjectResourceDesc: call(
    { resDesc: pointerTo(RESOURCE), object: TEXTURE },
    (api, { resDesc, object }) => api.store(resDesc, objectAt(api, object).resource),
  ),
  cudaGetTextureObjectTextureDesc: call({ texDesc: pointerTo(SAMPLING), object: TEXTURE }, (api, { texDesc, object }) =>
    api.store(texDesc, objectAt(api, object).sampling ?? api.reject('cudaErrorInvalidValue')),
  ),

  cudaCreateSurfaceObject: call(
    { object: pointerTo(SURFACE), resDesc: constPointerTo(RESOURCE) },
    (api, { object, resDesc }) => {
      const resource = api.load(resDesc);
      api.require(resource.resType === 'cudaResourceTypeArray');
      create(api, object, resource);
    },
  ),
  cudaDestroySurfaceObject: call({ object: SURFACE }, destroy),
};

export const BOUNDARY_MODE = enumeration('cudaSurfaceBoundaryMode', [
  'cudaBoundaryModeZero',
  'cudaBoundaryModeClamp',
  'cudaBoundaryModeTrap',
]);
