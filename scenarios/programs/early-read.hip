// The host reads a result while the copy of it may still be under way. -DFIXED waits for the stream first.
#include <hip/hip_runtime.h>

__global__ void square(int *values) { values[threadIdx.x] = threadIdx.x * threadIdx.x; }

int main() {
  int *values, *results;
  hipStream_t stream;
  hipStreamCreate(&stream);
  hipMalloc(&values, 8 * sizeof(int));
  hipHostMalloc(&results, 8 * sizeof(int));
  hipLaunchKernelGGL(square, 1, 8, 0, stream, values);
  hipMemcpyAsync(results, values, 8 * sizeof(int), hipMemcpyDeviceToHost, stream);
#ifdef FIXED
  hipStreamSynchronize(stream);
#endif
  printf("%d\n", results[7]);
}
