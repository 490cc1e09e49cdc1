// The types and constants that several parts of the runtime API share. Fields have CUDA's names, since programs use them.

import {
  ADDRESS,
  address,
  CONST_ADDRESS,
  type CType,
  enumeration,
  handle,
  INT,
  pointerTo,
  SIZE,
  struct,
  UNSIGNED,
  withDefault,
} from '../table/c-types.ts';

export const FLAGS = {
  cudaHostAllocDefault: 0,
  cudaHostAllocPortable: 1,
  cudaHostAllocMapped: 2,
  cudaHostAllocWriteCombined: 4,
  cudaHostRegisterDefault: 0,
  cudaHostRegisterPortable: 1,
  cudaHostRegisterMapped: 2,
  cudaHostRegisterIoMemory: 4,
  cudaHostRegisterReadOnly: 8,
  cudaMemAttachGlobal: 1,
  cudaMemAttachHost: 2,
  cudaMemAttachSingle: 4,
  cudaPeerAccessDefault: 0,
  cudaStreamDefault: 0,
  cudaStreamNonBlocking: 1,
  cudaEventDefault: 0,
  cudaEventBlockingSync: 1,
  cudaEventDisableTiming: 2,
  cudaEventInterprocess: 4,
  cudaEventRecordDefault: 0,
  cudaEventRecordExternal: 1,
  cudaEventWaitDefault: 0,
  cudaEventWaitExternal: 1,
  cudaDeviceScheduleAuto: 0,
  cudaDeviceScheduleSpin: 1,
  cudaDeviceScheduleYield: 2,
  cudaDeviceScheduleBlockingSync: 4,
  cudaDeviceBlockingSync: 4,
  cudaDeviceScheduleMask: 7,
  cudaDeviceMapHost: 8,
  cudaDeviceLmemResizeToMax: 16,
  cudaArrayDefault: 0,
  cudaArrayLayered: 1,
  cudaArraySurfaceLoadStore: 2,
  cudaArrayCubemap: 4,
  cudaArrayTextureGather: 8,
  cudaOccupancyDefault: 0,
  cudaOccupancyDisableCachingOverride: 1,
  cudaCpuDeviceId: -1,
  cudaInvalidDeviceId: -2,
} as const;

export const STREAM: CType<bigint> = { ...handle('cudaStream_t', 'CUstream_st'), isStream: true };
export const OPTIONAL_STREAM = withDefault(STREAM, '0');
export const EVENT = handle('cudaEvent_t', 'CUevent_st');
export const ARRAY = handle('cudaArray_t', 'cudaArray');
export const STRING = address('const char *');

/** Where an allocating call leaves its pointer. */
export const POINTER_RESULT = { ...pointerTo(ADDRESS), generic: { spelling: 'Value **', cast: '(void **)' } };
/** A device variable, which C++ takes by reference. */
export const SYMBOL = { ...CONST_ADDRESS, generic: { spelling: 'const Value &', cast: '(const void *)&' } };
export const KERNEL = { ...CONST_ADDRESS, generic: { spelling: 'Value *', cast: '(const void *)' } };

/** It is defined with the vector types. */
export const DIM3 = { ...struct('dim3', { x: UNSIGNED, y: UNSIGNED, z: UNSIGNED }), definition: undefined };

export const COPY_KIND = enumeration('cudaMemcpyKind', [
  'cudaMemcpyHostToHost',
  'cudaMemcpyHostToDevice',
  'cudaMemcpyDeviceToHost',
  'cudaMemcpyDeviceToDevice',
  'cudaMemcpyDefault',
]);

export const EXTENT = struct('cudaExtent', { width: SIZE, height: SIZE, depth: SIZE });
const POSITION = struct('cudaPos', { x: SIZE, y: SIZE, z: SIZE });
export const PITCHED_POINTER = struct('cudaPitchedPtr', { ptr: ADDRESS, pitch: SIZE, xsize: SIZE, ysize: SIZE });

export const COPY_3D = struct('cudaMemcpy3DParms', {
  srcArray: ARRAY,
  srcPos: POSITION,
  srcPtr: PITCHED_POINTER,
  dstArray: ARRAY,
  dstPos: POSITION,
  dstPtr: PITCHED_POINTER,
  extent: EXTENT,
  kind: COPY_KIND,
});

export const LOCATION = struct('cudaMemLocation', {
  type: enumeration('cudaMemLocationType', [
    'cudaMemLocationTypeInvalid',
    'cudaMemLocationTypeDevice',
    'cudaMemLocationTypeHost',
    'cudaMemLocationTypeHostNuma',
    'cudaMemLocationTypeHostNumaCurrent',
  ]),
  id: INT,
});

export const CACHE_PREFERENCE = enumeration('cudaFuncCache', [
  'cudaFuncCachePreferNone',
  'cudaFuncCachePreferShared',
  'cudaFuncCachePreferL1',
  'cudaFuncCachePreferEqual',
]);

export const BANK_SIZE = enumeration('cudaSharedMemConfig', [
  'cudaSharedMemBankSizeDefault',
  'cudaSharedMemBankSizeFourByte',
  'cudaSharedMemBankSizeEightByte',
]);

export const DATA_TYPE = enumeration('cudaDataType', {
  CUDA_R_32F: 0,
  CUDA_R_64F: 1,
  CUDA_R_16F: 2,
  CUDA_R_8I: 3,
  CUDA_C_32F: 4,
  CUDA_C_64F: 5,
  CUDA_C_16F: 6,
  CUDA_C_8I: 7,
  CUDA_R_8U: 8,
  CUDA_C_8U: 9,
  CUDA_R_32I: 10,
  CUDA_C_32I: 11,
  CUDA_R_32U: 12,
  CUDA_C_32U: 13,
  CUDA_R_16BF: 14,
  CUDA_C_16BF: 15,
  CUDA_R_8F_E4M3: 28,
  CUDA_R_8F_E5M2: 29,
});
