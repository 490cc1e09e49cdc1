// One warp takes one side of a branch, or both, and rejoins in every round.
extern "C" __global__ void rejoin(float *data, unsigned mask, int rounds) {
  float v = data[threadIdx.x];
#pragma unroll 1
  for (int r = 0; r < rounds; r++) {
    if (((threadIdx.x & mask) + r) & 1) {
#pragma unroll
      for (int i = 0; i < 20; i++) v = fmaf(v, 0.5f, 1.0f);
    } else {
#pragma unroll
      for (int i = 0; i < 20; i++) v = fmaf(v, v, -0.25f);
      v = fminf(v, 1.0f);
    }
  }
  data[threadIdx.x] = v;
}
