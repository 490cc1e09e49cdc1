// 32 warps shuffle at once.
extern "C" __global__ void shuffles(unsigned *data, int rounds) {
  unsigned v = data[threadIdx.x];
#pragma unroll 1
  for (int r = 0; r < rounds; r++)
#pragma unroll
    for (int i = 0; i < 16; i++) v += __shfl_xor_sync(0xffffffffu, v, 1 + i) * 3;
  data[threadIdx.x] = v;
}
