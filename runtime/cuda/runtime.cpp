// The queries of streams and events, which are compiled so that polling them is a spin on a word of memory.
// src/cuda/api/busy-flags.ts has the other half. The lookup of the driver's calls is here because it takes their
// addresses. src/cuda/api has the rest of the API.
#include <cuda.h>
#include <hip/hip_runtime_api.h>

extern "C" {
cudaError_t __cudaQueryStream(cudaStream_t stream, const void *busyFlag);
cudaError_t __cudaQueryEvent(cudaEvent_t event);
cudaError_t __cudaRefuseDriverCall(const char *symbol);
}

namespace {

/** For the handles 0, `cudaStreamLegacy` and `cudaStreamPerThread`. Any other handle points to its own flag. */
thread_local int stream_is_busy[3];

bool is_set(const void *flag) { return __atomic_load_n((const int *)flag, __ATOMIC_RELAXED); }

} // namespace

extern "C" {

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  const void *flag = stream <= cudaStreamPerThread ? (void *)&stream_is_busy[(size_t)stream] : stream;
  return is_set(flag) ? cudaErrorNotReady : __cudaQueryStream(stream, flag);
}

cudaError_t cudaStreamQuery_ptsz(cudaStream_t stream) { return cudaStreamQuery(stream ? stream : cudaStreamPerThread); }

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return event && is_set(event) ? cudaErrorNotReady : __cudaQueryEvent(event);
}

cudaError_t cudaGetDriverEntryPoint(const char *symbol, void **function, unsigned long long,
                                    cudaDriverEntryPointQueryResult *status) {
  if (!symbol || !function)
    return cudaErrorInvalidValue;
  *function = nullptr;
#define OFFER(name) \
  if (!strcmp(symbol, #name)) \
  *function = (void *)name
  OFFER(cuTensorMapEncodeTiled);
  OFFER(cuTensorMapEncodeIm2col);
  OFFER(cuTensorMapReplaceAddress);
  OFFER(cuGetErrorName);
  OFFER(cuGetErrorString);
  if (!*function)
    return __cudaRefuseDriverCall(symbol);
  if (status)
    *status = cudaDriverEntryPointSuccess;
  return cudaSuccess;
}

cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **function, unsigned, unsigned long long flags,
                                             cudaDriverEntryPointQueryResult *status) {
  return cudaGetDriverEntryPoint(symbol, function, flags, status);
}

hipError_t hipStreamQuery(hipStream_t stream) { return (hipError_t)cudaStreamQuery(stream); }

hipError_t hipStreamQuery_ptsz(hipStream_t stream) { return (hipError_t)cudaStreamQuery_ptsz(stream); }

hipError_t hipEventQuery(hipEvent_t event) { return (hipError_t)cudaEventQuery(event); }
}
