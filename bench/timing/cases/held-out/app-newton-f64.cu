// Newton's method for cube roots in double precision, until each lane has converged.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void roots(double *out, int count) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  double total = 0;
  for (int i = 0; i < count; i++) {
    double target = 1 + mix(t * count + i) % 4096, x = 4, step = 1;
    while (fabs(step) > 1e-9) {
      step = (x * x * x - target) / (3 * x * x);
      x -= step;
    }
    total += x;
  }
  out[t] = total;
}
