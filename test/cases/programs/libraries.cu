// Thrust holds the buffer, cuRAND draws the numbers and CUB adds them up, with halves beside them.
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cuda_fp16.h>
#include <curand_kernel.h>
#include <thrust/device_vector.h>

__global__ void draw(unsigned *out) {
  using Sum = cub::BlockReduce<unsigned, 64>;
  __shared__ Sum::TempStorage scratch;
  unsigned total = Sum(scratch).Sum(out[0]);
  if (threadIdx.x > 0) return;

  curandStatePhilox4_32_10_t state;
  curand_init(1234, 0, 0, &state);
  out[1] = total;
  out[2] = curand(&state);
  out[3] = __half2int_rn(__hfma(__uint2half_rn(total), __float2half(0.5f), __float2half(1)));
}

int main() {
  thrust::device_vector<unsigned> values(4, 3);
  draw<<<1, 64>>>(thrust::raw_pointer_cast(values.data()));
  printf("%u %08x %u\n", (unsigned)values[1], (unsigned)values[2], (unsigned)values[3]);
}
