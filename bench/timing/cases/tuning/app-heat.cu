// Explicit heat diffusion along a rod in shared memory, with two buffers.
extern "C" __global__ void heat(float *rod, int steps) {
  __shared__ float cells[2][258];
  int t = threadIdx.x + 1, side = 0;
  cells[0][t] = rod[blockIdx.x * 256 + t - 1];
  if (t == 1) cells[0][0] = cells[1][0] = cells[0][257] = cells[1][257] = 0;
  __syncthreads();
  for (int s = 0; s < steps; s++, side ^= 1) {
    cells[side ^ 1][t] = fmaf(0.25f, cells[side][t - 1] + cells[side][t + 1], 0.5f * cells[side][t]);
    __syncthreads();
  }
  rod[blockIdx.x * 256 + t - 1] = cells[side][t];
}
