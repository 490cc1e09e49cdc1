// The midpoint method on the Lorenz system, from a different start in each thread.
extern "C" __global__ void lorenz(float *out, int steps) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  float x = 1 + t / 65536.0f, y = 1, z = 1, h = 0.002f;
  for (int i = 0; i < steps; i++) {
    float mx = x + h * 10 * (y - x), my = y + h * (x * (28 - z) - y), mz = z + h * (x * y - 2.5f * z);
    x += 2 * h * 10 * (my - mx);
    y += 2 * h * (mx * (28 - mz) - my);
    z += 2 * h * (mx * my - 2.5f * mz);
  }
  out[t] = x + y + z;
}
