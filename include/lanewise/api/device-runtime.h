// The runtime API that kernels can call, for dynamic parallelism. src/cuda/device-runtime.ts serves the functions that
// are only declared here.
#pragma once

#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

extern "C" {
__device__ void *__cudaDeviceParameterBuffer(size_t size);
__device__ cudaError_t __cudaDeviceLaunch(void *kernel, void *parameters, unsigned gridX, unsigned gridY,
                                          unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                          unsigned sharedBytes, cudaStream_t stream);
__device__ cudaError_t __cudaDeviceLastError(int clears);
__device__ const char *__cudaDeviceErrorText(cudaError_t error, int wantsName);
__device__ int __cudaDeviceOrdinal();
__device__ int __cudaDeviceAttribute(cudaDeviceAttr attribute);
__device__ void *__cudaDeviceCreateHandle();
__device__ cudaError_t __cudaDeviceRecordEvent(cudaEvent_t event, cudaStream_t stream);
__device__ cudaError_t __cudaDeviceWaitEvent(cudaStream_t stream, cudaEvent_t event);
__device__ cudaError_t __cudaDeviceCopy(void *to, const void *from, size_t size, cudaStream_t stream);
__device__ cudaError_t __cudaDeviceFill(void *to, int byte, size_t size, cudaStream_t stream);
}

// Clang turns a kernel's <<<...>>> into these two.
LANEWISE_DEVICE void *cudaGetParameterBuffer(size_t alignment, size_t size) {
  return __cudaDeviceParameterBuffer(size);
}

LANEWISE_DEVICE cudaError_t cudaLaunchDevice(void *func, void *parameters, dim3 grid, dim3 block,
                                             unsigned sharedBytes = 0, cudaStream_t stream = 0) {
  return __cudaDeviceLaunch(func, parameters, grid.x, grid.y, grid.z, block.x, block.y, block.z, sharedBytes, stream);
}

LANEWISE_DEVICE cudaError_t cudaGetLastError() { return __cudaDeviceLastError(true); }
LANEWISE_DEVICE cudaError_t cudaPeekAtLastError() { return __cudaDeviceLastError(false); }
LANEWISE_DEVICE const char *cudaGetErrorName(cudaError_t error) { return __cudaDeviceErrorText(error, true); }
LANEWISE_DEVICE const char *cudaGetErrorString(cudaError_t error) { return __cudaDeviceErrorText(error, false); }

LANEWISE_DEVICE cudaError_t cudaGetDevice(int *device) {
  *device = __cudaDeviceOrdinal();
  return cudaSuccess;
}

LANEWISE_DEVICE cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device) {
  *value = __cudaDeviceAttribute(attribute);
  return *value < 0 ? cudaErrorInvalidValue : cudaSuccess;
}

// A kernel's streams and events last until its launch has ended, so destroying one does nothing.
LANEWISE_DEVICE cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned flags) {
  *stream = (cudaStream_t)__cudaDeviceCreateHandle();
  return cudaSuccess;
}

LANEWISE_DEVICE cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) {
  *event = (cudaEvent_t)__cudaDeviceCreateHandle();
  return cudaSuccess;
}

LANEWISE_DEVICE cudaError_t cudaStreamDestroy(cudaStream_t stream) { return cudaSuccess; }
LANEWISE_DEVICE cudaError_t cudaEventDestroy(cudaEvent_t event) { return cudaSuccess; }

LANEWISE_DEVICE cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0) {
  return __cudaDeviceRecordEvent(event, stream);
}

LANEWISE_DEVICE cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags = 0) {
  return __cudaDeviceWaitEvent(stream, event);
}

LANEWISE_DEVICE cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
                                            cudaStream_t stream = 0) {
  return __cudaDeviceCopy(dst, src, count, stream);
}

LANEWISE_DEVICE cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream = 0) {
  return __cudaDeviceFill(devPtr, value, count, stream);
}

LANEWISE_DEVICE cudaError_t cudaMalloc(void **devPtr, size_t size) {
  *devPtr = malloc(size);
  return *devPtr || size == 0 ? cudaSuccess : cudaErrorMemoryAllocation;
}

template <class Value> LANEWISE_DEVICE cudaError_t cudaMalloc(Value **devPtr, size_t size) {
  return cudaMalloc((void **)devPtr, size);
}

LANEWISE_DEVICE cudaError_t cudaFree(void *devPtr) {
  free(devPtr);
  return cudaSuccess;
}
