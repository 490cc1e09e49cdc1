// The host API, which CUDA and HIP share up to a prefix. Whoever includes this defines LANEWISE_API(name) to add it,
// and LANEWISE_ATTRIBUTE_NAME(name) likewise.
#include "runtime-types.h"

#ifdef __cplusplus
#define LANEWISE_EXTERN extern "C"
#define LANEWISE_OR(value) = value
#else
#define LANEWISE_EXTERN
#define LANEWISE_OR(value)
#endif
#define LANEWISE_CALL(name, ...) LANEWISE_EXTERN LANEWISE_API(Error_t) LANEWISE_API(name)(__VA_ARGS__);
#define LANEWISE_STREAM LANEWISE_API(Stream_t) stream LANEWISE_OR(0)

LANEWISE_EXTERN const char *LANEWISE_API(GetErrorString)(LANEWISE_API(Error_t) error);
LANEWISE_EXTERN const char *LANEWISE_API(GetErrorName)(LANEWISE_API(Error_t) error);
LANEWISE_CALL(GetLastError)
LANEWISE_CALL(PeekAtLastError)

LANEWISE_CALL(GetDeviceCount, int *count)
LANEWISE_CALL(GetDevice, int *device)
LANEWISE_CALL(SetDevice, int device)
LANEWISE_CALL(SetDeviceFlags, unsigned flags)
LANEWISE_CALL(GetDeviceProperties, LANEWISE_API(DeviceProp) *properties, int device)
LANEWISE_CALL(DeviceGetAttribute, int *value, LANEWISE_API(DeviceAttr) attribute, int device)
LANEWISE_CALL(ChooseDevice, int *device, const LANEWISE_API(DeviceProp) *wanted)
LANEWISE_CALL(DeviceCanAccessPeer, int *can, int device, int peer)
LANEWISE_CALL(DeviceEnablePeerAccess, int peer, unsigned flags)
LANEWISE_CALL(DeviceDisablePeerAccess, int peer)
LANEWISE_CALL(DeviceSetLimit, LANEWISE_API(Limit) limit, size_t value)
LANEWISE_CALL(DeviceGetLimit, size_t *value, LANEWISE_API(Limit) limit)
LANEWISE_CALL(DeviceSetCacheConfig, LANEWISE_API(FuncCache) preference)
LANEWISE_CALL(DeviceSetSharedMemConfig, LANEWISE_API(SharedMemConfig) banks)
LANEWISE_CALL(DeviceGetStreamPriorityRange, int *least, int *greatest)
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
LANEWISE_CALL(MallocManaged, void **pointer, size_t size, unsigned flags LANEWISE_OR(LANEWISE_API(MemAttachGlobal)))
LANEWISE_CALL(MallocPitch, void **pointer, size_t *pitch, size_t width, size_t height)
LANEWISE_CALL(Malloc3D, LANEWISE_API(PitchedPtr) *pointer, LANEWISE_API(Extent) extent)
LANEWISE_CALL(HostAlloc, void **pointer, size_t size, unsigned flags)
LANEWISE_CALL(HostGetDevicePointer, void **pointer, void *host, unsigned flags)
LANEWISE_CALL(HostRegister, void *pointer, size_t size, unsigned flags)
LANEWISE_CALL(HostUnregister, void *pointer)
LANEWISE_CALL(Free, void *pointer)
LANEWISE_CALL(FreeAsync, void *pointer, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(FreeHost, void *pointer)
LANEWISE_CALL(MemGetInfo, size_t *free, size_t *total)
LANEWISE_CALL(MemPrefetchAsync, const void *pointer, size_t size, int device, LANEWISE_STREAM)
LANEWISE_CALL(MemAdvise, const void *pointer, size_t size, LANEWISE_API(MemoryAdvise) advice, int device)
LANEWISE_CALL(StreamAttachMemAsync, LANEWISE_API(Stream_t) stream, void *pointer, size_t size LANEWISE_OR(0), unsigned flags LANEWISE_OR(4))
LANEWISE_CALL(PointerGetAttributes, LANEWISE_API(PointerAttributes) *attributes, const void *pointer)

LANEWISE_CALL(Memcpy, void *to, const void *from, size_t size, LANEWISE_API(MemcpyKind) kind)
LANEWISE_CALL(MemcpyAsync, void *to, const void *from, size_t size, LANEWISE_API(MemcpyKind) kind, LANEWISE_STREAM)
LANEWISE_CALL(Memcpy2D, void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height, LANEWISE_API(MemcpyKind) kind)
LANEWISE_CALL(Memcpy2DAsync, void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width, size_t height, LANEWISE_API(MemcpyKind) kind, LANEWISE_STREAM)
LANEWISE_CALL(Memcpy3D, const LANEWISE_API(Memcpy3DParms) *copy)
LANEWISE_CALL(Memcpy3DAsync, const LANEWISE_API(Memcpy3DParms) *copy, LANEWISE_STREAM)
LANEWISE_CALL(MemcpyPeer, void *to, int toDevice, const void *from, int fromDevice, size_t size)
LANEWISE_CALL(MemcpyPeerAsync, void *to, int toDevice, const void *from, int fromDevice, size_t size, LANEWISE_STREAM)
LANEWISE_CALL(MemcpyToSymbol, const void *symbol, const void *from, size_t size, size_t offset LANEWISE_OR(0), LANEWISE_API(MemcpyKind) kind LANEWISE_OR(LANEWISE_API(MemcpyHostToDevice)))
LANEWISE_CALL(MemcpyFromSymbol, void *to, const void *symbol, size_t size, size_t offset LANEWISE_OR(0), LANEWISE_API(MemcpyKind) kind LANEWISE_OR(LANEWISE_API(MemcpyDeviceToHost)))
LANEWISE_CALL(MemcpyToSymbolAsync, const void *symbol, const void *from, size_t size, size_t offset, LANEWISE_API(MemcpyKind) kind, LANEWISE_STREAM)
LANEWISE_CALL(MemcpyFromSymbolAsync, void *to, const void *symbol, size_t size, size_t offset, LANEWISE_API(MemcpyKind) kind, LANEWISE_STREAM)
LANEWISE_CALL(GetSymbolSize, size_t *size, const void *symbol)
LANEWISE_CALL(GetSymbolAddress, void **pointer, const void *symbol)
LANEWISE_CALL(Memset, void *pointer, int byte, size_t size)
LANEWISE_CALL(MemsetAsync, void *pointer, int byte, size_t size, LANEWISE_STREAM)
LANEWISE_CALL(Memset2D, void *pointer, size_t pitch, int byte, size_t width, size_t height)
LANEWISE_CALL(Memset2DAsync, void *pointer, size_t pitch, int byte, size_t width, size_t height, LANEWISE_STREAM)
LANEWISE_CALL(Memset3D, LANEWISE_API(PitchedPtr) pointer, int byte, LANEWISE_API(Extent) extent)

LANEWISE_CALL(StreamCreate, LANEWISE_API(Stream_t) *stream)
LANEWISE_CALL(StreamCreateWithFlags, LANEWISE_API(Stream_t) *stream, unsigned flags)
LANEWISE_CALL(StreamCreateWithPriority, LANEWISE_API(Stream_t) *stream, unsigned flags, int priority)
LANEWISE_CALL(StreamDestroy, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamSynchronize, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamQuery, LANEWISE_API(Stream_t) stream)
LANEWISE_CALL(StreamWaitEvent, LANEWISE_API(Stream_t) stream, LANEWISE_API(Event_t) event, unsigned flags LANEWISE_OR(0))
LANEWISE_CALL(EventCreate, LANEWISE_API(Event_t) *event)
LANEWISE_CALL(EventCreateWithFlags, LANEWISE_API(Event_t) *event, unsigned flags)
LANEWISE_CALL(EventDestroy, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventRecord, LANEWISE_API(Event_t) event, LANEWISE_STREAM)
LANEWISE_CALL(EventSynchronize, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventQuery, LANEWISE_API(Event_t) event)
LANEWISE_CALL(EventElapsedTime, float *milliseconds, LANEWISE_API(Event_t) start, LANEWISE_API(Event_t) end)

LANEWISE_CALL(ConfigureCall, dim3 grid, dim3 block, size_t shared LANEWISE_OR(0), LANEWISE_STREAM)
LANEWISE_CALL(LaunchKernel, const void *kernel, dim3 grid, dim3 block, void **args, size_t shared LANEWISE_OR(0), LANEWISE_STREAM)
LANEWISE_CALL(LaunchCooperativeKernel, const void *kernel, dim3 grid, dim3 block, void **args, size_t shared LANEWISE_OR(0), LANEWISE_STREAM)
LANEWISE_CALL(FuncSetCacheConfig, const void *kernel, LANEWISE_API(FuncCache) preference)
LANEWISE_CALL(FuncSetAttribute, const void *kernel, LANEWISE_API(FuncAttribute) attribute, int value)
LANEWISE_CALL(FuncGetAttributes, LANEWISE_API(FuncAttributes) *attributes, const void *kernel)
LANEWISE_CALL(OccupancyMaxActiveBlocksPerMultiprocessor, int *blocks, const void *kernel, int threads, size_t shared)

#ifdef __cplusplus
#include "runtime-overloads.h"
#endif
