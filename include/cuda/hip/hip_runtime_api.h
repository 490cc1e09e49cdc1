#pragma once
#include "../../lanewise/host.h"

#define LANEWISE_API(name) hip##name
#define LANEWISE_ATTRIBUTE_NAME(name) hipDeviceAttribute##name
#include "../../lanewise/runtime-api.h"
#undef LANEWISE_API
#undef LANEWISE_ATTRIBUTE_NAME

#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 0
#define HIP_VERSION 60000000
#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

// Where HIP's name is not CUDA's.
typedef hipDeviceProp hipDeviceProp_t;
typedef hipDeviceAttr hipDeviceAttribute_t;
typedef hipFuncCache hipFuncCache_t;
typedef hipPointerAttributes hipPointerAttribute_t;
typedef void *hipDeviceptr_t;
#define hipErrorOutOfMemory hipErrorMemoryAllocation
#define hipErrorNotInitialized hipErrorInitializationError
#define hipErrorInvalidHandle hipErrorInvalidResourceHandle
#define hipDeviceAttributeMultiprocessorCount hipDeviceAttributeMultiProcessorCount
#define hipDeviceAttributeMemoryBusWidth hipDeviceAttributeGlobalMemoryBusWidth
#define hipDeviceAttributeSharedMemPerBlockOptin hipDeviceAttributeMaxSharedMemoryPerBlockOptin
#define hipDeviceAttributeMaxBlocksPerMultiProcessor hipDeviceAttributeMaxBlocksPerMultiprocessor

enum {
  hipHostMallocDefault = 0, hipHostMallocPortable = 1, hipHostMallocMapped = 2, hipHostMallocWriteCombined = 4,
  hipHostMallocCoherent = 1 << 30, hipHostMallocNonCoherent = 1u << 31,
};
static inline hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags LANEWISE_OR(0)) { return hipHostAlloc(pointer, size, flags); }
static inline hipError_t hipHostFree(void *pointer) { return hipFreeHost(pointer); }
static inline hipError_t hipInit(unsigned flags) { return hipSuccess; }
static inline hipError_t hipMemcpyHtoD(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyHostToDevice); }
static inline hipError_t hipMemcpyDtoH(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyDeviceToHost); }
static inline hipError_t hipMemcpyDtoD(void *to, const void *from, size_t size) { return hipMemcpy(to, from, size, hipMemcpyDeviceToDevice); }
static inline hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  hipError_t error = hipMemcpyAsync(to, from, size, kind, stream);
  return error ? error : hipStreamSynchronize(stream);
}

#ifdef __cplusplus
template <class T> static inline hipError_t hipHostMalloc(T **pointer, size_t size, unsigned flags = 0) {
  return hipHostAlloc((void **)pointer, size, flags);
}
#endif

#ifdef __CUDA__
// On an NVIDIA device clang reads the file as CUDA, and looks this up for <<<...>>>.
extern "C" int cudaConfigureCall(dim3 grid, dim3 block, size_t shared = 0, hipStream_t stream = 0) __asm__("hipConfigureCall");
#endif
