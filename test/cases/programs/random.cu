// The first number of one of cuRAND's generators.
#include <cstdio>
#include <curand_kernel.h>

__global__ void draw(unsigned *out) {
  curandStatePhilox4_32_10_t state;
  curand_init(1234, 0, 0, &state);
  *out = curand(&state);
}

int main() {
  unsigned *out;
  cudaMallocManaged(&out, sizeof *out);
  draw<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  printf("%08x\n", *out);
}
