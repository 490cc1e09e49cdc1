#pragma once
#include "../../lanewise/host.h"

#include "../../lanewise/api/hip-runtime.h"

#include "../../lanewise/api/hip-inline.h"

#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 0
#define HIP_VERSION_PATCH 0
#define HIP_VERSION 60000000

// Where HIP's name is not CUDA's.
typedef hipDeviceAttr hipDeviceAttribute_t;
typedef hipFuncCache hipFuncCache_t;
typedef hipLimit hipLimit_t;
typedef hipPointerAttributes hipPointerAttribute_t;
typedef hipUUID_t hipUUID;
typedef void *hipDeviceptr_t;
typedef int hipDevice_t;
#define hipErrorOutOfMemory hipErrorMemoryAllocation
#define hipErrorNotInitialized hipErrorInitializationError
#define hipErrorDeinitialized hipErrorCudartUnloading
#define hipErrorInvalidHandle hipErrorInvalidResourceHandle
#define hipErrorNoBinaryForGpu hipErrorNoKernelImageForDevice
#define hipErrorLaunchTimeOut hipErrorLaunchTimeout
#define hipErrorNotFound hipErrorSymbolNotFound
#define hipMemoryTypeUnified hipMemoryTypeManaged
#define hipDeviceAttributeMultiprocessorCount hipDeviceAttributeMultiProcessorCount
#define hipDeviceAttributeMemoryBusWidth hipDeviceAttributeGlobalMemoryBusWidth
#define hipDeviceAttributeSharedMemPerBlockOptin hipDeviceAttributeMaxSharedMemoryPerBlockOptin
#define hipDeviceAttributeSharedMemPerMultiprocessor hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
#define hipDeviceAttributeMaxBlocksPerMultiProcessor hipDeviceAttributeMaxBlocksPerMultiprocessor
#define hipDeviceAttributeClockInstructionRate hipDeviceAttributeClockRate
#define hipDeviceAttributePhysicalMultiProcessorCount hipDeviceAttributeMultiProcessorCount
#define hipDeviceAttributeDeviceOverlap hipDeviceAttributeGpuOverlap
#define hipDeviceAttributePciDomainID hipDeviceAttributePciDomainId
#define hipDeviceAttributePersistingL2CacheMaxSize hipDeviceAttributeMaxPersistingL2CacheSize
#define hipDeviceAttributeAccessPolicyMaxWindowSize hipDeviceAttributeMaxAccessPolicyWindowSize
#define hipDeviceAttributeReservedSharedMemPerBlock hipDeviceAttributeReservedSharedMemoryPerBlock
// Every device that Lanewise models has textures.
#define hipDeviceAttributeImageSupport hipDeviceAttributeUnifiedAddressing
#define hipDeviceAttributeWallClockRate hipDeviceAttributeClockRate

#define hipHostMallocDefault 0
#define hipHostMallocPortable 1
#define hipHostMallocMapped 2
#define hipHostMallocWriteCombined 4
#define hipHostMallocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipEventDisableSystemFence 0x20000000
#define hipEventReleaseToDevice 0x40000000
#define hipEventReleaseToSystem 0x80000000
#define hipDeviceMallocDefault 0
#define hipDeviceMallocFinegrained 1
#define hipDeviceMallocUncached 3

// The calls that CUDA has under other names, or only in its driver API.
static inline hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags LANEWISE_DEFAULT(0)) {
  return hipHostAlloc(pointer, size, flags);
}

static inline hipError_t hipHostFree(void *pointer) { return hipFreeHost(pointer); }

static inline hipError_t hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags) {
  return hipMalloc(pointer, size);
}

static inline hipError_t hipInit(unsigned flags) { return flags ? hipErrorInvalidValue : hipSuccess; }

static inline hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
  int warp;
  *device = ordinal;
  return hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, ordinal);
}

static inline hipError_t hipMemcpyHtoD(void *to, const void *from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyHostToDevice);
}

static inline hipError_t hipMemcpyDtoH(void *to, const void *from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDeviceToHost);
}

static inline hipError_t hipMemcpyDtoD(void *to, const void *from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDeviceToDevice);
}

static inline hipError_t hipMemcpyHtoDAsync(void *to, const void *from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyHostToDevice, stream);
}

static inline hipError_t hipMemcpyDtoHAsync(void *to, const void *from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToHost, stream);
}

static inline hipError_t hipMemcpyDtoDAsync(void *to, const void *from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream);
}

static inline hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind,
                                             hipStream_t stream) {
  hipError_t error = hipMemcpyAsync(to, from, size, kind, stream);
  return error ? error : hipStreamSynchronize(stream);
}

static inline hipError_t hipMemsetD8(void *to, unsigned char byte, size_t count) { return hipMemset(to, byte, count); }

static inline hipError_t hipMemsetD8Async(void *to, unsigned char byte, size_t count,
                                          hipStream_t stream LANEWISE_DEFAULT(0)) {
  return hipMemsetAsync(to, byte, count, stream);
}

static inline hipError_t hipMemAllocHost(void **pointer, size_t size) { return hipHostAlloc(pointer, size, 0); }

static inline hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device) {
  hipDeviceProp_t properties;
  hipError_t error = hipGetDeviceProperties(&properties, device);
  if (!error)
    *uuid = properties.uuid;
  return error;
}

static inline int hipGetStreamDeviceId(hipStream_t stream) {
  int device = -1;
  hipStreamGetDevice(stream, &device);
  return device;
}

#ifdef __cplusplus
template <class Value> static inline hipError_t hipHostMalloc(Value **pointer, size_t size, unsigned flags = 0) {
  return hipHostAlloc((void **)pointer, size, flags);
}
#endif
