#pragma once
#include "../../lanewise/host.h"

#define LANEWISE_API(name) hip##name
#include "../../lanewise/runtime-api.h"
#undef LANEWISE_API

typedef hipDeviceProp hipDeviceProp_t;
enum : unsigned { hipHostMallocDefault = 0, hipHostMallocPortable = 1, hipHostMallocMapped = 2, hipHostMallocCoherent = 1u << 30 };
template <class T> static inline hipError_t hipHostMalloc(T **pointer, size_t size, unsigned flags = 0) {
  return hipHostAlloc((void **)pointer, size, flags);
}
static inline hipError_t hipHostFree(void *pointer) { return hipFreeHost(pointer); }

#ifdef __CUDA__
// On an NVIDIA device clang reads the file as CUDA, and looks this up for <<<...>>>.
extern "C" int cudaConfigureCall(dim3 grid, dim3 block, size_t shared = 0, hipStream_t stream = 0) __asm__("hipConfigureCall");
#endif
