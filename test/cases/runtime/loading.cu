// What loads a kernel ahead of its launch, and which launches wait while one is being loaded.
#include <cstdio>
#include <cuda_runtime.h>

// Waits to be let go, for about half a second at most, and says whether it gave up.
__global__ void gate(volatile int *box) {
  for (int i = 0; i < 20000 && !box[0]; i++)
    __nanosleep(20000);
  box[1] = !box[0];
}
template <int Number> __global__ void rel(volatile int *box) {
  if (box)
    box[0] = 1;
}

volatile int *box;
cudaStream_t a, b, c;

template <class Action> void report(const char *what, Action action) {
  box[0] = 0;
  gate<<<1, 1, 0, a>>>(box);
  cudaStreamQuery(a);
  action();
  cudaDeviceSynchronize();
  printf("%s %s\n", box[1] ? "gave up " : "released", what);
}
#define TRY(...) report(#__VA_ARGS__, [&] { __VA_ARGS__; })

int main() {
  cudaFuncAttributes at;
  int blocks;
  cudaMallocHost((void **)&box, 8);
  cudaStreamCreateWithFlags(&a, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&b, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&c, cudaStreamNonBlocking);
  TRY(rel<0><<<1,1,0,b>>>(box));
  TRY(rel<0><<<1,1,0,b>>>(box));
  TRY(rel<1><<<1,1,0,b>>>(box));
  TRY(cudaFuncGetAttributes(&at,rel<2>); rel<2><<<1,1,0,b>>>(box));
  cudaFuncGetAttributes(&at, rel<3>);
  TRY(rel<3><<<1,1,0,b>>>(box));
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, rel<4>, 32, 0);
  TRY(rel<4><<<1,1,0,b>>>(box));
  cudaFuncSetAttribute(rel<5>, cudaFuncAttributeMaxDynamicSharedMemorySize, 64);
  TRY(rel<5><<<1,1,0,b>>>(box));
  cudaFuncSetCacheConfig(rel<6>, cudaFuncCachePreferL1);
  TRY(rel<6><<<1,1,0,b>>>(box));
  TRY(rel<7><<<1,1,0,c>>>(0); rel<0><<<1,1,0,b>>>(box));
  TRY(rel<8><<<1,1,0,a>>>(0); rel<0><<<1,1,0,b>>>(box));
  TRY(cudaFuncGetAttributes(&at,rel<9>); rel<0><<<1,1,0,b>>>(box));
}
