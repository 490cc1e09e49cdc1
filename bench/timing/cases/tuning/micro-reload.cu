// Each thread loads a word that another has just stored: whether stores fill L1.
extern "C" __global__ void reload(unsigned *data, int rounds) {
  unsigned v = threadIdx.x;
#pragma unroll 1
  for (int r = 0; r < rounds; r++) {
    data[r * 256 + threadIdx.x] = v;
    __syncthreads();
    v += data[r * 256 + (threadIdx.x ^ 33)];
  }
  data[threadIdx.x] = v;
}
