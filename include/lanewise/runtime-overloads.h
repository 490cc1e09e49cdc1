// The C++ overloads of runtime-api.h, which spare callers the casts.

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
LANEWISE_OVERLOAD LANEWISE_API(GetSymbolSize)(size_t *size, const T &symbol) { return LANEWISE_API(GetSymbolSize)(size, (const void *)&symbol); }
LANEWISE_OVERLOAD LANEWISE_API(MemcpyToSymbolAsync)(const T &symbol, const void *from, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyHostToDevice), LANEWISE_STREAM) {
  return LANEWISE_API(MemcpyToSymbolAsync)((const void *)&symbol, from, size, offset, kind, stream);
}
LANEWISE_OVERLOAD LANEWISE_API(MemcpyFromSymbolAsync)(void *to, const T &symbol, size_t size, size_t offset = 0, LANEWISE_API(MemcpyKind) kind = LANEWISE_API(MemcpyDeviceToHost), LANEWISE_STREAM) {
  return LANEWISE_API(MemcpyFromSymbolAsync)(to, (const void *)&symbol, size, offset, kind, stream);
}
LANEWISE_OVERLOAD LANEWISE_API(LaunchKernel)(T *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, LANEWISE_STREAM) {
  return LANEWISE_API(LaunchKernel)((const void *)kernel, grid, block, args, shared, stream);
}
LANEWISE_OVERLOAD LANEWISE_API(LaunchCooperativeKernel)(T *kernel, dim3 grid, dim3 block, void **args, size_t shared = 0, LANEWISE_STREAM) {
  return LANEWISE_API(LaunchCooperativeKernel)((const void *)kernel, grid, block, args, shared, stream);
}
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

static inline LANEWISE_API(Error_t) LANEWISE_API(EventCreate)(LANEWISE_API(Event_t) *event, unsigned flags) { return LANEWISE_API(EventCreateWithFlags)(event, flags); }
// CUDA 13 says where with a struct.
static inline LANEWISE_API(Error_t) LANEWISE_API(MemPrefetchAsync)(const void *pointer, size_t size, LANEWISE_API(MemLocation) where, unsigned flags, LANEWISE_STREAM) {
  return LANEWISE_API(MemPrefetchAsync)(pointer, size, where.id, stream);
}
static inline LANEWISE_API(Error_t) LANEWISE_API(MemAdvise)(const void *pointer, size_t size, LANEWISE_API(MemoryAdvise) advice, LANEWISE_API(MemLocation) where) {
  return LANEWISE_API(MemAdvise)(pointer, size, advice, where.id);
}
