// Which calls wait for a kernel that is running on a non-blocking stream, and how much may be queued behind it.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>

// Waits for the host, for about half a second at most, and says whether it gave up.
__global__ void gate(volatile int *box) {
  for (int i = 0; i < 20000 && !box[0]; i++)
    __nanosleep(20000);
  box[1] = !box[0];
}
template <int Number> __global__ void fresh() {}
__device__ int symbol;

volatile int *box;
cudaStream_t busy, idle;

template <class Action> void report(const char *what, Action action) {
  box[0] = 0;
  gate<<<1, 1, 0, busy>>>(box);
  cudaStreamQuery(busy);
  action();
  box[0] = 1;
  cudaDeviceSynchronize();
  printf("%s %s\n", box[1] ? "waits  " : "returns", what);
}
#define TRY(...) report(#__VA_ARGS__, [&] { __VA_ARGS__; })

void launch(int count, cudaStream_t stream) {
  while (count--)
    fresh<0><<<1, 1, 0, stream>>>();
}

int main() {
  char *device, *pointer, *host = (char *)calloc(1, 8 << 20);
  int blocks;
  cudaFuncAttributes attributes;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocHost((void **)&box, 8);
  cudaMalloc(&device, 8 << 20);
  cudaStreamCreateWithFlags(&busy, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&idle, cudaStreamNonBlocking);
  TRY(fresh<0><<<1, 1, 0, idle>>>());
  TRY(fresh<0><<<1, 1, 0, idle>>>());
  TRY(fresh<1><<<1, 1, 0, busy>>>());
  TRY(cudaFuncGetAttributes(&attributes, fresh<2>));
  TRY(fresh<2><<<1, 1, 0, idle>>>());
  TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, fresh<3>, 32, 0));
  TRY(fresh<3><<<1, 1, 0, idle>>>());
  TRY(cudaFuncSetAttribute(fresh<4>, cudaFuncAttributeMaxDynamicSharedMemorySize, 64));
  TRY(fresh<4><<<1, 1, 0, idle>>>());
  TRY(cudaFuncSetCacheConfig(fresh<5>, cudaFuncCachePreferL1));
  TRY(fresh<5><<<1, 1, 0, idle>>>());
  cudaStreamBeginCapture(idle, cudaStreamCaptureModeRelaxed);
  fresh<6><<<1, 1, 0, idle>>>();
  cudaStreamEndCapture(idle, &graph);
  TRY(fresh<6><<<1, 1, 0, idle>>>());
  TRY(cudaGraphInstantiate(&executable, graph, 0));
  TRY(cudaGraphLaunch(executable, idle));
  TRY(cudaGetSymbolAddress((void **)&pointer, symbol));
  TRY(cudaMemsetAsync(device, 0, 4096, idle));
  TRY(cudaMemcpyAsync(device, host, 64 << 10, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 65 << 10, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 512 << 10, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 1 << 20, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 2 << 20, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 4 << 20, cudaMemcpyHostToDevice, busy));
  TRY(cudaMemcpyAsync(device, host, 8 << 20, cudaMemcpyHostToDevice, idle));
  TRY(cudaMemcpy(host, device, 4, cudaMemcpyDeviceToHost));
  TRY(cudaMallocAsync(&pointer, 64, idle));
  TRY(cudaFreeAsync(pointer, idle));
  TRY(cudaMallocAsync(&pointer, 64, idle));
  TRY(cudaFree(pointer));
  TRY(cudaMallocManaged(&pointer, 64));
  TRY(cudaFree(pointer));
  TRY(cudaMallocArray(&array, &format, 4, 4));
  TRY(cudaFreeArray(array));
  TRY(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  TRY(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
  TRY(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 16 << 20));
  TRY(launch(1000, busy));
  TRY(launch(1020, busy));
  TRY(launch(1030, busy));
  TRY(launch(2000, busy));
  TRY(launch(2000, idle));
  printf("last error %d\n", (int)cudaGetLastError());
}
