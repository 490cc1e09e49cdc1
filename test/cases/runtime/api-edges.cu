// The error codes of calls that are given odd arguments, and what queries give back.
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <cuda_runtime.h>

#define SHOW(...) (printf("%s: %d", #__VA_ARGS__, (int)(__VA_ARGS__)), printf(", last %d\n", (int)cudaGetLastError()))

__device__ int table[4];
__global__ void nothing() {}
__global__ void __launch_bounds__(128) bounded() {}
int inCallback[3];
void CUDART_CB callsTheApi(void *) {
  void *pointer;
  int device;
  inCallback[0] = cudaMalloc(&pointer, 4);
  inCallback[1] = cudaGetDevice(&device);
  inCallback[2] = cudaDeviceSynchronize();
}

int main() {
  int value, host[8] = {}, *device, *managed, *pinned;
  unsigned flags;
  size_t size;
  float time;
  void *pointer;
  cudaStream_t stream;
  cudaEvent_t event, untimed;
  cudaMalloc(&device, 64);
  cudaMallocManaged(&managed, 64);
  SHOW(cudaStreamCreateWithFlags(&stream, 2));
  SHOW(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -100));
  cudaStreamGetPriority(stream, &value);
  cudaStreamGetFlags(stream, &flags);
  printf("priority %d, flags %u\n", value, flags);
  SHOW(cudaStreamDestroy(0));
  SHOW(cudaEventCreateWithFlags(&event, 64));
  cudaEventCreate(&event);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  SHOW(cudaEventQuery(event));
  SHOW(cudaEventElapsedTime(&time, event, event));
  cudaEventRecord(event);
  cudaEventRecord(untimed);
  cudaDeviceSynchronize();
  SHOW(cudaEventElapsedTime(&time, event, untimed));
  SHOW(cudaEventRecord(nullptr));
  SHOW(cudaEventDestroy(nullptr));
  SHOW(cudaStreamWaitEvent(stream, event, 8));
  SHOW(cudaHostAlloc(&pinned, 64, 64));
  SHOW(cudaHostAlloc(&pinned, 64, cudaHostAllocPortable));
  cudaHostGetFlags(&flags, pinned);
  printf("flags %u\n", flags);
  SHOW(cudaHostGetDevicePointer(&pointer, managed, 0));
  SHOW(cudaHostRegister(device, 64, 0));
  SHOW(cudaHostRegister(host, 0, 0));
  SHOW(cudaHostUnregister(pinned));
  SHOW(cudaMalloc(nullptr, 4));
  SHOW(cudaGetDevice(nullptr));
  cudaMemLocation here = {cudaMemLocationTypeDevice, 0}, nowhere = {cudaMemLocationTypeDevice, 99};
  SHOW(cudaMemPrefetchAsync(managed, 64, here, 0, stream));
  SHOW(cudaMemPrefetchAsync(device, 64, here, 0, stream));
  SHOW(cudaMemPrefetchAsync(managed, 64, nowhere, 0, stream));
  SHOW(cudaMemAdvise(managed, 64, cudaMemAdviseSetReadMostly, here));
  SHOW(cudaMemAdvise(device, 64, cudaMemAdviseSetReadMostly, here));
  SHOW(cudaStreamAttachMemAsync(stream, device));
  SHOW(cudaMemcpyToSymbol(table, host, 4, 0, cudaMemcpyDeviceToHost));
  SHOW(cudaDeviceCanAccessPeer(&value, 0, 0));
  printf("can %d\n", value);
  SHOW(cudaDeviceEnablePeerAccess(0, 0));
  SHOW(cudaDeviceDisablePeerAccess(0));
  SHOW(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  cudaGetDeviceFlags(&flags);
  printf("flags %u\n", flags);
  SHOW(cudaSetDeviceFlags(3));
  SHOW(cudaDeviceGetLimit(&size, (cudaLimit)99));
  for (int limit = 0; limit <= 6; limit++) {
    size = 1;
    int error = cudaDeviceGetLimit(&size, (cudaLimit)limit);
    printf("limit %d: error %d, %zu\n", limit, error, size);
  }
  cudaGetLastError();
  SHOW(cudaDeviceSetLimit(cudaLimitStackSize, 1 << 20));
  SHOW(cudaDeviceSetLimit(cudaLimitStackSize, 2001));
  cudaDeviceGetLimit(&size, cudaLimitStackSize);
  printf("stack %zu\n", size);
  SHOW(cudaFuncSetAttribute(nothing, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
  SHOW(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, 0, 0));
  for (int shared : {0, 6272, 6273, 49152, 49153}) {
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, 32, shared);
    printf("%d blocks with %d bytes\n", value, shared);
  }
  for (int threads : {128, 256, 2048}) {
    int error = cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, bounded, threads, 0);
    printf("error %d, %d blocks of %d threads\n", error, value, threads);
  }
  cudaOccupancyAvailableDynamicSMemPerBlock(&size, nothing, 8, 128);
  printf("%zu bytes for each of 8 blocks\n", size);
  cudaFuncAttributes a;
  cudaFuncGetAttributes(&a, nothing);
  printf("versions %d %d, dynamic %d, carveout %d\n", a.ptxVersion, a.binaryVersion, a.maxDynamicSharedSizeBytes,
         a.preferredShmemCarveout);
  SHOW(cudaLaunchKernel((void *)callsTheApi, 1, 1, nullptr, 0, 0));
  cudaMemPool_t pool;
  unsigned long long used;
  cudaDeviceGetDefaultMemPool(&pool, 0);
  SHOW(cudaMallocAsync(&pointer, 1000, stream));
  cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used);
  printf("pool uses %llu", used);
  cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReservedMemCurrent, &used);
  printf(" of %llu\n", used);
  SHOW(cudaMemPoolDestroy(pool));
  SHOW(cudaFreeAsync(device, stream));
  cudaLaunchHostFunc(stream, callsTheApi, nullptr);
  cudaStreamSynchronize(stream);
  printf("in a callback: %d %d %d\n", inCallback[0], inCallback[1], inCallback[2]);
}
