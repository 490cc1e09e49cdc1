// The types and constants of runtime-api.h.

#define LANEWISE_ENUM(name, ...) typedef enum LANEWISE_API(name) { __VA_ARGS__ } LANEWISE_API(name);
#define LANEWISE_STRUCT(name, ...) typedef struct LANEWISE_API(name) { __VA_ARGS__ } LANEWISE_API(name);

typedef enum LANEWISE_API(Error) {
#define LANEWISE_ERROR(name, number, text) LANEWISE_API(name) = number,
#include "runtime-errors.h"
#undef LANEWISE_ERROR
} LANEWISE_API(Error_t);

typedef enum LANEWISE_API(DeviceAttr) {
#define LANEWISE_ATTRIBUTE(name, number, property) LANEWISE_ATTRIBUTE_NAME(name) = number,
#include "runtime-attributes.h"
#undef LANEWISE_ATTRIBUTE
} LANEWISE_API(DeviceAttr);

LANEWISE_ENUM(MemcpyKind, LANEWISE_API(MemcpyHostToHost), LANEWISE_API(MemcpyHostToDevice), LANEWISE_API(MemcpyDeviceToHost),
  LANEWISE_API(MemcpyDeviceToDevice), LANEWISE_API(MemcpyDefault))
LANEWISE_ENUM(FuncCache, LANEWISE_API(FuncCachePreferNone), LANEWISE_API(FuncCachePreferShared), LANEWISE_API(FuncCachePreferL1),
  LANEWISE_API(FuncCachePreferEqual))
LANEWISE_ENUM(SharedMemConfig, LANEWISE_API(SharedMemBankSizeDefault), LANEWISE_API(SharedMemBankSizeFourByte),
  LANEWISE_API(SharedMemBankSizeEightByte))
LANEWISE_ENUM(SharedCarveout, LANEWISE_API(SharedmemCarveoutDefault) = -1, LANEWISE_API(SharedmemCarveoutMaxL1),
  LANEWISE_API(SharedmemCarveoutMaxShared) = 100)
LANEWISE_ENUM(FuncAttribute, LANEWISE_API(FuncAttributeMaxDynamicSharedMemorySize) = 8,
  LANEWISE_API(FuncAttributePreferredSharedMemoryCarveout))
LANEWISE_ENUM(Limit, LANEWISE_API(LimitStackSize), LANEWISE_API(LimitPrintfFifoSize), LANEWISE_API(LimitMallocHeapSize))
LANEWISE_ENUM(ComputeMode, LANEWISE_API(ComputeModeDefault), LANEWISE_API(ComputeModeExclusive),
  LANEWISE_API(ComputeModeProhibited), LANEWISE_API(ComputeModeExclusiveProcess))
LANEWISE_ENUM(MemoryType, LANEWISE_API(MemoryTypeUnregistered), LANEWISE_API(MemoryTypeHost), LANEWISE_API(MemoryTypeDevice),
  LANEWISE_API(MemoryTypeManaged))
LANEWISE_ENUM(MemoryAdvise, LANEWISE_API(MemAdviseSetReadMostly) = 1, LANEWISE_API(MemAdviseUnsetReadMostly),
  LANEWISE_API(MemAdviseSetPreferredLocation), LANEWISE_API(MemAdviseUnsetPreferredLocation),
  LANEWISE_API(MemAdviseSetAccessedBy), LANEWISE_API(MemAdviseUnsetAccessedBy))
LANEWISE_ENUM(MemLocationType, LANEWISE_API(MemLocationTypeInvalid), LANEWISE_API(MemLocationTypeDevice),
  LANEWISE_API(MemLocationTypeHost))
enum {
  LANEWISE_API(HostAllocDefault) = 0, LANEWISE_API(HostAllocPortable) = 1, LANEWISE_API(HostAllocMapped) = 2, LANEWISE_API(HostAllocWriteCombined) = 4,
  LANEWISE_API(HostRegisterDefault) = 0, LANEWISE_API(HostRegisterPortable) = 1, LANEWISE_API(HostRegisterMapped) = 2,
  LANEWISE_API(MemAttachGlobal) = 1, LANEWISE_API(MemAttachHost) = 2, LANEWISE_API(MemAttachSingle) = 4,
  LANEWISE_API(StreamDefault) = 0, LANEWISE_API(StreamNonBlocking) = 1,
  LANEWISE_API(EventDefault) = 0, LANEWISE_API(EventBlockingSync) = 1, LANEWISE_API(EventDisableTiming) = 2,
  LANEWISE_API(DeviceScheduleAuto) = 0, LANEWISE_API(DeviceScheduleSpin) = 1, LANEWISE_API(DeviceScheduleYield) = 2, LANEWISE_API(DeviceScheduleBlockingSync) = 4,
  LANEWISE_API(DeviceMapHost) = 8,
};
enum { LANEWISE_API(CpuDeviceId) = -1 };

typedef struct CUstream_st *LANEWISE_API(Stream_t);
typedef struct CUevent_st *LANEWISE_API(Event_t);

LANEWISE_STRUCT(DeviceProp,
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, totalConstMem;
  size_t memPitch, textureAlignment;
  int major, minor, warpSize, multiProcessorCount, regsPerBlock, regsPerMultiprocessor;
  int maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
  int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, computeMode, asyncEngineCount;
  int deviceOverlap, concurrentKernels, kernelExecTimeoutEnabled, integrated, canMapHostMemory, ECCEnabled;
  int unifiedAddressing, managedMemory, concurrentManagedAccess, cooperativeLaunch, pciBusID, pciDeviceID, pciDomainID;
  int streamPrioritiesSupported, isMultiGpuBoard, hostNativeAtomicSupported, pageableMemoryAccess, computePreemptionSupported;
  int cooperativeMultiDeviceLaunch, memoryPoolsSupported, tccDriver, persistingL2CacheMaxSize;
  int maxTexture1D, maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2], maxTexture2DLayered[3];
  size_t surfaceAlignment, maxSharedMemoryPerMultiProcessor;
  char gcnArchName[256];
)
LANEWISE_STRUCT(FuncAttributes, size_t sharedSizeBytes, constSizeBytes, localSizeBytes; int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion;)
LANEWISE_STRUCT(PointerAttributes, LANEWISE_API(MemoryType) type; int device; void *devicePointer, *hostPointer;)
LANEWISE_STRUCT(MemLocation, LANEWISE_API(MemLocationType) type; int id;)

LANEWISE_STRUCT(Extent, size_t width, height, depth;)
LANEWISE_STRUCT(Pos, size_t x, y, z;)
LANEWISE_STRUCT(PitchedPtr, void *ptr; size_t pitch, xsize, ysize;)
// The arrays belong to textures, so nothing can make one.
LANEWISE_STRUCT(Memcpy3DParms,
  struct CUarray_st *srcArray; LANEWISE_API(Pos) srcPos; LANEWISE_API(PitchedPtr) srcPtr;
  struct CUarray_st *dstArray; LANEWISE_API(Pos) dstPos; LANEWISE_API(PitchedPtr) dstPtr;
  LANEWISE_API(Extent) extent; LANEWISE_API(MemcpyKind) kind;
)

#define LANEWISE_MAKER(type, values, ...) LANEWISE_NAMED_MAKER(type, values, __VA_ARGS__)
#define LANEWISE_NAMED_MAKER(type, values, ...) static inline type make_##type(__VA_ARGS__) { return (type){LANEWISE_LIST values}; }
#define LANEWISE_LIST(...) __VA_ARGS__
LANEWISE_MAKER(LANEWISE_API(Extent), (width, height, depth), size_t width, size_t height, size_t depth)
LANEWISE_MAKER(LANEWISE_API(Pos), (x, y, z), size_t x, size_t y, size_t z)
LANEWISE_MAKER(LANEWISE_API(PitchedPtr), (start, pitch, width, height), void *start, size_t pitch, size_t width, size_t height)
