// The host API, which CUDA and HIP share up to a prefix. Whoever includes this defines LANEWISE_API(name) to add it.

typedef enum LANEWISE_API(Error) {
  LANEWISE_API(Success) = 0,
  LANEWISE_API(ErrorInvalidValue) = 1,
  LANEWISE_API(ErrorMemoryAllocation) = 2,
  LANEWISE_API(ErrorInitializationError) = 3,
  LANEWISE_API(ErrorInvalidConfiguration) = 9,
  LANEWISE_API(ErrorInvalidSymbol) = 13,
  LANEWISE_API(ErrorInvalidDevicePointer) = 17,
  LANEWISE_API(ErrorInvalidMemcpyDirection) = 21,
  LANEWISE_API(ErrorInsufficientDriver) = 35,
  LANEWISE_API(ErrorInvalidDeviceFunction) = 98,
  LANEWISE_API(ErrorNoDevice) = 100,
  LANEWISE_API(ErrorInvalidDevice) = 101,
  LANEWISE_API(ErrorInvalidResourceHandle) = 400,
  LANEWISE_API(ErrorNotReady) = 600,
  LANEWISE_API(ErrorIllegalAddress) = 700,
  LANEWISE_API(ErrorLaunchOutOfResources) = 701,
  LANEWISE_API(ErrorLaunchTimeout) = 702,
  LANEWISE_API(ErrorAssert) = 710,
  LANEWISE_API(ErrorLaunchFailure) = 719,
  LANEWISE_API(ErrorCooperativeLaunchTooLarge) = 720,
  LANEWISE_API(ErrorNotSupported) = 801,
  LANEWISE_API(ErrorUnknown) = 999,
} LANEWISE_API(Error_t);

enum LANEWISE_API(MemcpyKind) {
  LANEWISE_API(MemcpyHostToHost),
  LANEWISE_API(MemcpyHostToDevice),
  LANEWISE_API(MemcpyDeviceToHost),
  LANEWISE_API(MemcpyDeviceToDevice),
  LANEWISE_API(MemcpyDefault),
};
enum LANEWISE_API(FuncCache) { LANEWISE_API(FuncCachePreferNone), LANEWISE_API(FuncCachePreferShared), LANEWISE_API(FuncCachePreferL1), LANEWISE_API(FuncCachePreferEqual) };
enum LANEWISE_API(FuncAttribute) { LANEWISE_API(FuncAttributeMaxDynamicSharedMemorySize) = 8, LANEWISE_API(FuncAttributePreferredSharedMemoryCarveout) };
enum LANEWISE_API(Limit) { LANEWISE_API(LimitStackSize), LANEWISE_API(LimitPrintfFifoSize), LANEWISE_API(LimitMallocHeapSize) };
enum LANEWISE_API(ComputeMode) { LANEWISE_API(ComputeModeDefault), LANEWISE_API(ComputeModeExclusive), LANEWISE_API(ComputeModeProhibited) };
enum : unsigned {
  LANEWISE_API(HostAllocDefault) = 0, LANEWISE_API(HostAllocPortable) = 1, LANEWISE_API(HostAllocMapped) = 2, LANEWISE_API(HostAllocWriteCombined) = 4,
  LANEWISE_API(HostRegisterDefault) = 0, LANEWISE_API(HostRegisterPortable) = 1, LANEWISE_API(HostRegisterMapped) = 2,
  LANEWISE_API(MemAttachGlobal) = 1, LANEWISE_API(MemAttachHost) = 2,
  LANEWISE_API(StreamDefault) = 0, LANEWISE_API(StreamNonBlocking) = 1,
  LANEWISE_API(EventDefault) = 0, LANEWISE_API(EventBlockingSync) = 1, LANEWISE_API(EventDisableTiming) = 2,
  LANEWISE_API(DeviceScheduleAuto) = 0, LANEWISE_API(DeviceScheduleSpin) = 1, LANEWISE_API(DeviceScheduleYield) = 2, LANEWISE_API(DeviceScheduleBlockingSync) = 4,
  LANEWISE_API(DeviceMapHost) = 8,
};
enum { LANEWISE_API(CpuDeviceId) = -1 };

typedef CUstream_st *LANEWISE_API(Stream_t);
typedef CUevent_st *LANEWISE_API(Event_t);

struct LANEWISE_API(DeviceProp) {
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock, sharedMemPerBlockOptin, sharedMemPerMultiprocessor, totalConstMem;
  size_t memPitch, textureAlignment;
  int major, minor, warpSize, multiProcessorCount, regsPerBlock, regsPerMultiprocessor;
  int maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3];
  int clockRate, memoryClockRate, memoryBusWidth, l2CacheSize, computeMode, asyncEngineCount;
  int deviceOverlap, concurrentKernels, kernelExecTimeoutEnabled, integrated, canMapHostMemory, ECCEnabled;
  int unifiedAddressing, managedMemory, concurrentManagedAccess, cooperativeLaunch, pciBusID, pciDeviceID, pciDomainID;
  char gcnArchName[256];
};

struct LANEWISE_API(FuncAttributes) {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion;
};

#define LANEWISE_CALL(name, ...) extern "C" LANEWISE_API(Error_t) LANEWISE_API(name)(__VA_ARGS__);
#define LANEWISE_STREAM LANEWISE_API(Stream_t) stream = 0

extern "C" const char *LANEWISE_API(GetErrorString)(LANEWISE_API(Error_t) error);
extern "C" const char *LANEWISE_API(GetErrorName)(LANEWISE_API(Error_t) error);
LANEWISE_CALL(GetLastError)
LANEWISE_CALL(PeekAtLastError)

LANEWISE_CALL(GetDeviceCount, int *count)
LANEWISE_CALL(GetDevice, int *device)
LANEWISE_CALL(SetDevice, int device)
LANEWISE_CALL(SetDeviceFlags, unsigned flags)
LANEWISE_CALL(GetDeviceProperties, LANEWISE_API(DeviceProp) *properties, int device)
LANEWISE_CALL(DeviceSetLimit, LANEWISE_API(Limit) limit, size_t value)
LANEWISE_CALL(DeviceGetLimit, size_t *value, LANEWISE_API(Limit) limit)
LANEWISE_CALL(DeviceSetCacheConfig, LANEWISE_API(FuncCache) preference)
LANEWISE_CALL(DeviceSynchronize)
LANEWISE_CALL(DeviceReset)
LANEWISE_CALL(ThreadSynchronize)
LANEWISE_CALL(ThreadExit)
LANEWISE_CALL(DriverGetVersion, int *version)
LANEWISE_CALL(RuntimeGetVersion, int *version)
LANEWISE_CALL(ProfilerStart)
LANEWISE_CALL(ProfilerStop)

LANEWISE_CALL(Malloc, void **pointer, size_t size)
LANEWISE_CALL(MallocAsync, void **pointer, size_t size, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(MallocHost, void **pointer, size_t size)
LANEWISE_CALL(MallocManaged, void **pointer, size_t size, unsigned flags = LANEWISE_API(MemAttachGlobal))
LANEWISE_CALL(MallocPitch, void **pointer, size_t *pitch, size_t width, size_t height)
LANEWISE_CALL(HostAlloc, void **pointer, size_t size, unsigned flags)
LANEWISE_CALL(HostGetDevicePointer, void **pointer, void *host, unsigned flags)
LANEWISE_CALL(HostRegister, void *pointer, size_t size, unsigned flags)
LANEWISE_CALL(HostUnregister, void *pointer)
LANEWISE_CALL(Free, void *pointer)
LANEWISE_CALL(FreeAsync, void *pointer, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(FreeHost, void *pointer)
LANEWISE_CALL(MemGetInfo, size_t *free, size_t *total)
LANEWISE_CALL(MemPrefetchAsync, const void *pointer, size_t size, int device, LANEWISE_STREAM)

LANEWISE_CALL(Memcpy, void *to, const void *from, size_t size, LANEWISE_API(MemcpyKind) kind)
LANEWISE_CALL(MemcpyAsync, void *to, const void *from, size_t size, LANEWISE_API(MemcpyKind) kind, LANEWISE_STREAM)
LANEWISE_CALL(Memcpy2D, void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height, LANEWISE_API(MemcpyKind) kind)
LANEWISE_CALL(MemcpyToSymbol, const void *symbol, const void *from, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyHostToDevice))
LANEWISE_CALL(MemcpyFromSymbol, void *to, const void *symbol, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyDeviceToHost))
LANEWISE_CALL(GetSymbolAddress, void **pointer, const void *symbol)
LANEWISE_CALL(Memset, void *pointer, int byte, size_t size)
LANEWISE_CALL(MemsetAsync, void *pointer, int byte, size_t size, LANEWISE_STREAM)

LANEWISE_CALL(StreamCreate, LANEWISE_API(Stream_t) *stream)
LANEWISE_CALL(StreamCreateWithFlags, LANEWISE_API(Stream_t) *stream, unsigned flags)
LANEWISE_CALL(StreamDestroy, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamSynchronize, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamQuery, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamWaitEvent, LANEWISE_API(Stream_t) stream, LANEWISE_API(Event_t) event, unsigned flags = 0)
LANEWISE_CALL(EventCreate, LANEWISE_API(Event_t) *event)
LANEWISE_CALL(EventCreateWithFlags, LANEWISE_API(Event_t) *event, unsigned flags)
LANEWISE_CALL(EventDestroy, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventRecord, LANEWISE_API(Event_t) event, LANEWISE_STREAM)
LANEWISE_CALL(EventSynchronize, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventQuery, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventElapsedTime, float *milliseconds, LANEWISE_API(Event_t) start, LANEWISE_API(Event_t) end)

LANEWISE_CALL(ConfigureCall, dim3 grid, dim3 block, size_t shared = 0, LANEWISE_STREAM)
LANEWISE_CALL(LaunchKernel, const void *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, LANEWISE_STREAM)
LANEWISE_CALL(LaunchCooperativeKernel, const void *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, LANEWISE_STREAM)
LANEWISE_CALL(FuncSetCacheConfig, const void *kernel, LANEWISE_API(FuncCache) preference)
LANEWISE_CALL(FuncSetAttribute, const void *kernel, LANEWISE_API(FuncAttribute) attribute, int value)
LANEWISE_CALL(FuncGetAttributes, LANEWISE_API(FuncAttributes) *attributes, const void *kernel)
LANEWISE_CALL(OccupancyMaxActiveBlocksPerMultiprocessor, int *blocks, const void *kernel, int threads, size_t shared)

// The C++ overloads, which spare callers the casts.
#define LANEWISE_OVERLOAD template <class T> static inline LANEWISE_API(Error_t)
LANEWISE_OVERLOAD LANEWISE_API(Malloc)(T **pointer, size_t size) { return LANEWISE_API(Malloc)((void **)pointer, size); }
LANEWISE_OVERLOAD LANEWISE_API(MallocAsync)(T **pointer, size_t size, LANEWISE_API(Stream_t) stream) { return LANEWISE_API(MallocAsync)((void **)pointer, size, stream); }
LANEWISE_OVERLOAD LANEWISE_API(MallocHost)(T **pointer, size_t size, unsigned flags = 0) { return LANEWISE_API(HostAlloc)((void **)pointer, size, flags); }
LANEWISE_OVERLOAD LANEWISE_API(HostAlloc)(T **pointer, size_t size, unsigned flags) { return LANEWISE_API(HostAlloc)((void **)pointer, size, flags); }
LANEWISE_OVERLOAD LANEWISE_API(MallocManaged)(T **pointer, size_t size, unsigned flags = LANEWISE_API(MemAttachGlobal)) {
  return LANEWISE_API(MallocManaged)((void **)pointer, size, flags);
}
LANEWISE_OVERLOAD LANEWISE_API(MallocPitch)(T **pointer, size_t *pitch, size_t width, size_t height) {
  return LANEWISE_API(MallocPitch)((void **)pointer, pitch, width, height);
}
LANEWISE_OVERLOAD LANEWISE_API(HostGetDevicePointer)(T **pointer, void *host, unsigned flags) {
  return LANEWISE_API(HostGetDevicePointer)((void **)pointer, host, flags);
}
LANEWISE_OVERLOAD LANEWISE_API(MemcpyToSymbol)(const T &symbol, const void *from, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyHostToDevice)) {
  return LANEWISE_API(MemcpyToSymbol)((const void *)&symbol, from, size, offset, kind);
}
LANEWISE_OVERLOAD LANEWISE_API(MemcpyFromSymbol)(void *to, const T &symbol, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyDeviceToHost)) {
  return LANEWISE_API(MemcpyFromSymbol)(to, (const void *)&symbol, size, offset, kind);
}
LANEWISE_OVERLOAD LANEWISE_API(GetSymbolAddress)(void **pointer, const T &symbol) { return LANEWISE_API(GetSymbolAddress)(pointer, (const void *)&symbol); }
LANEWISE_OVERLOAD LANEWISE_API(FuncSetCacheConfig)(T *kernel, LANEWISE_API(FuncCache) preference) { return LANEWISE_API(FuncSetCacheConfig)((const void *)kernel, preference); }
LANEWISE_OVERLOAD LANEWISE_API(FuncSetAttribute)(T *kernel, LANEWISE_API(FuncAttribute) attribute, int value) {
  return LANEWISE_API(FuncSetAttribute)((const void *)kernel, attribute, value);
}
LANEWISE_OVERLOAD LANEWISE_API(FuncGetAttributes)(LANEWISE_API(FuncAttributes) *attributes, T *kernel) { return LANEWISE_API(FuncGetAttributes)(attributes, (const void *)kernel); }
LANEWISE_OVERLOAD LANEWISE_API(OccupancyMaxActiveBlocksPerMultiprocessor)(int *blocks, T *kernel, int threads, size_t shared) {
  return LANEWISE_API(OccupancyMaxActiveBlocksPerMultiprocessor)(blocks, (const void *)kernel, threads, shared);
}
LANEWISE_OVERLOAD LANEWISE_API(OccupancyMaxPotentialBlockSize)(int *blocks, int *threads, T *kernel, size_t shared = 0, int limit = 0) {
  LANEWISE_API(DeviceProp) device;
  LANEWISE_API(GetDeviceProperties)(&device, 0);
  *threads = limit > 0 && limit < device.maxThreadsPerBlock ? limit : device.maxThreadsPerBlock;
  LANEWISE_API(Error_t) error = LANEWISE_API(OccupancyMaxActiveBlocksPerMultiprocessor)(blocks, kernel, *threads, shared);
  *blocks *= device.multiProcessorCount;
  return error;
}
