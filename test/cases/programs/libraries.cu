// Thrust holds the buffer and CUB adds it up, with halves beside them.
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cuda_fp16.h>
#include <thrust/device_vector.h>

__global__ void add(unsigned *out) {
  using Sum = cub::BlockReduce<unsigned, 64>;
  __shared__ Sum::TempStorage scratch;
  unsigned total = Sum(scratch).Sum(out[0]);
  if (threadIdx.x > 0) return;

  out[1] = total;
  out[2] = __half2int_rn(__hfma(__uint2half_rn(total), __float2half(0.5f), __float2half(1)));
}

int main() {
  thrust::device_vector<unsigned> values(3, 3);
  add<<<1, 64>>>(thrust::raw_pointer_cast(values.data()));
  printf("%u %u\n", (unsigned)values[1], (unsigned)values[2]);
}
