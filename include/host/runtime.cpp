// The part of the CUDA and HIP runtime API that needs nothing of the simulator. The rest is in src/host/cuda.
#include <limits.h>
#include <stddef.h>
#include <string.h>

struct dim3 {
  unsigned x, y, z;
};
struct CUstream_st;
struct CUevent_st;

extern "C" {
int __lanewise_device_limit(const char *name);
void __lanewise_device_text(const char *name, char *result);
/** Whether the default stream has work. Another stream's handle, or an event's, points to such a word. */
int __lanewise_default_stream;
}

static bool is_busy(const void *word) { return __atomic_load_n((const int *)word, __ATOMIC_RELAXED); }

#define LANEWISE_PREFIX "cuda"
#define LANEWISE_API(name) cuda##name
#include "runtime-functions.h"
#undef LANEWISE_PREFIX
#undef LANEWISE_API

#define LANEWISE_PREFIX "hip"
#define LANEWISE_API(name) hip##name
#include "runtime-functions.h"

/** The attributes are numbered as in cuda_runtime_api.h. */
extern "C" cudaError_t cudaDeviceGetAttribute(int *value, int attribute, int device) {
  cudaDeviceProp properties;
  if (cudaError_t error = cudaGetDeviceProperties(&properties, device)) return error;
  switch (attribute) {
  case 1: *value = properties.maxThreadsPerBlock; break;
  case 8: *value = properties.sharedMemPerBlock; break;
  case 10: *value = properties.warpSize; break;
  case 13: *value = properties.clockRate; break;
  case 16: *value = properties.multiProcessorCount; break;
  case 20: *value = properties.computeMode; break;
  case 39: *value = properties.maxThreadsPerMultiProcessor; break;
  case 75: *value = properties.major; break;
  case 76: *value = properties.minor; break;
  case 95: *value = properties.cooperativeLaunch; break;
  default: return cudaErrorInvalidValue;
  }
  return cudaSuccess;
}
