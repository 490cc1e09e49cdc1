// Two blocks add one each, with a read and a write that are atomic apart and not together.
#include <cassert>
#include <cstdio>

__global__ void add(int *total) { atomicExch(total, atomicAdd(total, 0) + 1); }

int main(int argc, char **argv) {
  int *total, result;
  cudaMalloc(&total, sizeof(int));
  cudaMemset(total, 0, sizeof(int));
  add<<<2, 1>>>(total);
  cudaMemcpy(&result, total, sizeof(int), cudaMemcpyDeviceToHost);
  printf("%s %d\n", argv[1], result);
  assert(result == 2);
}
