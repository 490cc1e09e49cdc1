// Each warp computes the running sums of its row with shuffles.
extern "C" __global__ void scan(unsigned *data, int n) {
  unsigned lane = threadIdx.x % 32, carry = 0;
  data += (blockIdx.x * blockDim.x + threadIdx.x) / 32 * n;
  for (int base = 0; base < n; base += 32) {
    unsigned v = data[base + lane];
    for (int step = 1; step < 32; step *= 2) {
      unsigned below = __shfl_up_sync(0xffffffffu, v, step);
      if (lane >= step) v += below;
    }
    data[base + lane] = carry + v;
    carry += __shfl_sync(0xffffffffu, v, 31);
  }
}
