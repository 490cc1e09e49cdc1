// Estimates pi with a 64-bit linear congruential generator.
extern "C" __global__ void darts(unsigned *hits, int throws) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, inside = 0;
  unsigned long long state = t * 0x9e3779b97f4a7c15ull;
  for (int i = 0; i < throws; i++) {
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    float x = (unsigned)(state >> 48) / 65536.0f, y = (unsigned)(state >> 32 & 65535) / 65536.0f;
    inside += x * x + y * y < 1;
  }
  hits[t] = inside;
}
