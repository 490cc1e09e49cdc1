// Included once for CUDA and once for HIP.
#include "../lanewise/runtime-api.h"

#define LANEWISE_DEFINE(name, ...) extern "C" LANEWISE_API(Error_t) LANEWISE_API(name)(__VA_ARGS__)
#define LANEWISE_SUCCESS LANEWISE_API(Success)

#define LANEWISE_ERRORS(X) \
  X(Success, "no error") \
  X(ErrorInvalidValue, "invalid argument") \
  X(ErrorMemoryAllocation, "out of memory") \
  X(ErrorInvalidConfiguration, "invalid configuration argument") \
  X(ErrorInvalidMemcpyDirection, "invalid copy direction for memcpy") \
  X(ErrorInvalidDeviceFunction, "invalid device function") \
  X(ErrorInvalidDevice, "invalid device ordinal") \
  X(ErrorInvalidResourceHandle, "invalid resource handle") \
  X(ErrorNotReady, "device not ready") \
  X(ErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch")
#define LANEWISE_TEXT(name, text) if (error == LANEWISE_API(name)) return text;
#define LANEWISE_NAME(name, text) LANEWISE_TEXT(name, LANEWISE_PREFIX #name)

extern "C" const char *LANEWISE_API(GetErrorString)(LANEWISE_API(Error_t) error) {
  LANEWISE_ERRORS(LANEWISE_TEXT)
  return "unrecognized error code";
}

extern "C" const char *LANEWISE_API(GetErrorName)(LANEWISE_API(Error_t) error) {
  LANEWISE_ERRORS(LANEWISE_NAME)
  return "unrecognized error code";
}

// Once the work has ended, synchronising takes no time and orders the host after it.
LANEWISE_DEFINE(StreamQuery, LANEWISE_API(Stream_t) stream) {
  return is_busy(stream ? (void *)stream : &__lanewise_default_stream) ? LANEWISE_API(ErrorNotReady) : LANEWISE_API(StreamSynchronize)(stream);
}
LANEWISE_DEFINE(EventQuery, LANEWISE_API(Event_t) event) { return is_busy(event) ? LANEWISE_API(ErrorNotReady) : LANEWISE_API(EventSynchronize)(event); }

LANEWISE_DEFINE(GetDeviceCount, int *count) { return *count = 1, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(GetDevice, int *device) { return *device = 0, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DriverGetVersion, int *version) { return *version = 12000, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(RuntimeGetVersion, int *version) { return *version = 12000, LANEWISE_SUCCESS; }

// These change only how fast a real device is.
LANEWISE_DEFINE(SetDeviceFlags, unsigned) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DeviceSetCacheConfig, LANEWISE_API(FuncCache)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(FuncSetCacheConfig, const void *, LANEWISE_API(FuncCache)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(MemPrefetchAsync, const void *, size_t, int, LANEWISE_API(Stream_t)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(ProfilerStart) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(ProfilerStop) { return LANEWISE_SUCCESS; }

/** What a device profile does not say is the same round figure for every device. */
LANEWISE_DEFINE(GetDeviceProperties, LANEWISE_API(DeviceProp) *result, int device) {
  if (LANEWISE_API(Error_t) error = LANEWISE_API(SetDevice)(device)) return error;
  LANEWISE_API(DeviceProp) &p = *result = {};
  __lanewise_device_text("description", p.name);
  __lanewise_device_text("architecture", p.gcnArchName);
  // sm_90 is 9.0, gfx90a 9.0 and gfx1100 11.0.
  const char *digits = p.gcnArchName + 3;
  bool is_nvidia = p.gcnArchName[0] == 's';
  for (size_t length = strlen(digits) - (is_nvidia ? 1 : 2); length > 0; length--) p.major = 10 * p.major + *digits++ - '0';
  p.minor = *digits - '0';
  p.warpSize = __lanewise_device_limit("lanes");
  p.multiProcessorCount = __lanewise_device_limit("multiprocessors");
  p.maxBlocksPerMultiProcessor = __lanewise_device_limit("residentBlocks");
  p.maxThreadsPerMultiProcessor = __lanewise_device_limit("residentWarps") * p.warpSize;
  p.maxThreadsDim[0] = p.maxThreadsDim[1] = p.maxThreadsPerBlock = __lanewise_device_limit("threadsPerBlock");
  p.maxThreadsDim[2] = is_nvidia ? 64 : p.maxThreadsPerBlock;
  p.maxGridSize[0] = INT_MAX;
  p.maxGridSize[1] = p.maxGridSize[2] = 65535;
  p.sharedMemPerMultiprocessor = __lanewise_device_limit("residentSharedBytes");
  p.sharedMemPerBlock = p.sharedMemPerBlockOptin = __lanewise_device_limit("sharedBytesPerBlock");
  if (is_nvidia && p.sharedMemPerBlock > 48 << 10) p.sharedMemPerBlock = 48 << 10;
  size_t unused;
  LANEWISE_API(MemGetInfo)(&unused, &p.totalGlobalMem);
  p.memPitch = INT_MAX;
  p.textureAlignment = 512;
  p.totalConstMem = p.regsPerBlock = p.regsPerMultiprocessor = 65536;
  p.clockRate = p.memoryClockRate = 1000000;
  p.memoryBusWidth = 4096;
  p.l2CacheSize = 4 << 20;
  p.asyncEngineCount = 2;
  p.deviceOverlap = p.concurrentKernels = p.canMapHostMemory = p.unifiedAddressing = 1;
  p.managedMemory = p.concurrentManagedAccess = p.cooperativeLaunch = 1;
  return LANEWISE_SUCCESS;
}
