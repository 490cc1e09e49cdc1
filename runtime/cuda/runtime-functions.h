// Included once for CUDA and once for HIP.
#include "../../include/lanewise/runtime-api.h"

#define LANEWISE_DEFINE(name, ...) extern "C" LANEWISE_API(Error_t) LANEWISE_API(name)(__VA_ARGS__)
#define LANEWISE_SUCCESS LANEWISE_API(Success)
#define LANEWISE_TRY(name, ...) if (LANEWISE_API(Error_t) error = LANEWISE_API(name)(__VA_ARGS__)) return error

extern "C" const char *LANEWISE_API(GetErrorString)(LANEWISE_API(Error_t) error) {
#define LANEWISE_ERROR(name, number, text) if (error == number) return text;
#include "../../include/lanewise/runtime-errors.h"
#undef LANEWISE_ERROR
  return "unrecognized error code";
}

extern "C" const char *LANEWISE_API(GetErrorName)(LANEWISE_API(Error_t) error) {
#define LANEWISE_ERROR(name, number, text) if (error == number) return LANEWISE_PREFIX #name;
#include "../../include/lanewise/runtime-errors.h"
#undef LANEWISE_ERROR
  return "unrecognized error code";
}

// Once the work has ended, synchronising takes no time and orders the host after it.
LANEWISE_DEFINE(StreamQuery, LANEWISE_API(Stream_t) stream) {
  const void *word = (size_t)stream < 3 ? (void *)&__lanewise_stream_is_busy[(size_t)stream] : stream;
  return is_busy(word) ? LANEWISE_API(ErrorNotReady) : LANEWISE_API(StreamSynchronize)(stream);
}
LANEWISE_DEFINE(EventQuery, LANEWISE_API(Event_t) event) { return is_busy(event) ? LANEWISE_API(ErrorNotReady) : LANEWISE_API(EventSynchronize)(event); }

LANEWISE_DEFINE(GetDeviceCount, int *count) { return *count = 1, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(GetDevice, int *device) { return *device = 0, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(ChooseDevice, int *device, const LANEWISE_API(DeviceProp) *) { return *device = 0, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DriverGetVersion, int *version) { return *version = 12000, LANEWISE_SUCCESS; }
LANEWISE_DEFINE(RuntimeGetVersion, int *version) { return *version = 12000, LANEWISE_SUCCESS; }

// The one device has no peer, and is not its own.
LANEWISE_DEFINE(DeviceCanAccessPeer, int *can, int device, int peer) { return *can = 0, LANEWISE_API(SetDevice)(device | peer); }
LANEWISE_DEFINE(DeviceEnablePeerAccess, int, unsigned) { return LANEWISE_API(SetDevice)(-1); }
LANEWISE_DEFINE(DeviceDisablePeerAccess, int) { return LANEWISE_API(SetDevice)(-1); }

// These change only how fast a real device is.
LANEWISE_DEFINE(SetDeviceFlags, unsigned) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DeviceSetCacheConfig, LANEWISE_API(FuncCache)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(FuncSetCacheConfig, const void *, LANEWISE_API(FuncCache)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(MemPrefetchAsync, const void *, size_t, int, LANEWISE_API(Stream_t)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(MemAdvise, const void *, size_t, LANEWISE_API(MemoryAdvise), int) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(StreamAttachMemAsync, LANEWISE_API(Stream_t), void *, size_t, unsigned) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DeviceSetSharedMemConfig, LANEWISE_API(SharedMemConfig)) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(DeviceGetStreamPriorityRange, int *least, int *greatest) {
  if (least) *least = 0;
  if (greatest) *greatest = 0;
  return LANEWISE_SUCCESS;
}
LANEWISE_DEFINE(StreamCreateWithPriority, LANEWISE_API(Stream_t) *stream, unsigned flags, int) { return LANEWISE_API(StreamCreateWithFlags)(stream, flags); }
LANEWISE_DEFINE(ProfilerStart) { return LANEWISE_SUCCESS; }
LANEWISE_DEFINE(ProfilerStop) { return LANEWISE_SUCCESS; }

/** What a device profile does not say is the same round figure for every device. */
LANEWISE_DEFINE(GetDeviceProperties, LANEWISE_API(DeviceProp) *result, int device) {
  LANEWISE_TRY(SetDevice, device);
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
  p.maxSharedMemoryPerMultiProcessor = p.sharedMemPerMultiprocessor = __lanewise_device_limit("residentSharedBytes");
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
  p.managedMemory = p.concurrentManagedAccess = p.cooperativeLaunch = p.memoryPoolsSupported = p.hostNativeAtomicSupported = 1;
  return LANEWISE_SUCCESS;
}

LANEWISE_DEFINE(DeviceGetAttribute, int *value, LANEWISE_API(DeviceAttr) attribute, int device) {
  LANEWISE_API(DeviceProp) properties;
  LANEWISE_TRY(GetDeviceProperties, &properties, device);
#define LANEWISE_ATTRIBUTE(name, number, property) if (attribute == number) return *value = properties.property, LANEWISE_SUCCESS;
#include "../../include/lanewise/runtime-attributes.h"
#undef LANEWISE_ATTRIBUTE
  return LANEWISE_API(ErrorInvalidValue);
}

LANEWISE_DEFINE(MemcpyPeer, void *to, int toDevice, const void *from, int fromDevice, size_t size) {
  return LANEWISE_API(MemcpyPeerAsync)(to, toDevice, from, fromDevice, size, 0);
}
LANEWISE_DEFINE(MemcpyPeerAsync, void *to, int toDevice, const void *from, int fromDevice, size_t size, LANEWISE_API(Stream_t) stream) {
  LANEWISE_TRY(SetDevice, toDevice | fromDevice);
  return LANEWISE_API(MemcpyAsync)(to, from, size, LANEWISE_API(MemcpyDeviceToDevice), stream);
}

// A box is a stack of rectangles.

static char *corner(LANEWISE_API(PitchedPtr) box, LANEWISE_API(Pos) at, size_t slice) {
  return (char *)box.ptr + ((at.z + slice) * box.ysize + at.y) * box.pitch + at.x;
}
#define LANEWISE_COPY_SLICES(name, ...) \
  for (size_t z = 0; z < c->extent.depth; z++) \
    LANEWISE_TRY(name, corner(c->dstPtr, c->dstPos, z), c->dstPtr.pitch, corner(c->srcPtr, c->srcPos, z), c->srcPtr.pitch, \
                 c->extent.width, c->extent.height, c->kind, ##__VA_ARGS__); \
  return LANEWISE_SUCCESS;
LANEWISE_DEFINE(Memcpy3D, const LANEWISE_API(Memcpy3DParms) *c) { LANEWISE_COPY_SLICES(Memcpy2D) }
LANEWISE_DEFINE(Memcpy3DAsync, const LANEWISE_API(Memcpy3DParms) *c, LANEWISE_API(Stream_t) stream) { LANEWISE_COPY_SLICES(Memcpy2DAsync, stream) }

LANEWISE_DEFINE(Memset3D, LANEWISE_API(PitchedPtr) box, int byte, LANEWISE_API(Extent) extent) {
  for (size_t z = 0; z < extent.depth; z++) LANEWISE_TRY(Memset2D, corner(box, {}, z), box.pitch, byte, extent.width, extent.height);
  return LANEWISE_SUCCESS;
}

LANEWISE_DEFINE(Malloc3D, LANEWISE_API(PitchedPtr) *box, LANEWISE_API(Extent) extent) {
  box->xsize = extent.width, box->ysize = extent.height;
  return LANEWISE_API(MallocPitch)(&box->ptr, &box->pitch, extent.width, extent.height * extent.depth);
}
