// The Tiny Encryption Algorithm, chained over eight blocks in each thread.
extern "C" __global__ void encrypt(unsigned *data, int count) {
  unsigned t = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x, a = 0, b = 0;
  for (int i = 0; i < count; i++) {
    a ^= data[2 * i * threads + t];
    b ^= data[(2 * i + 1) * threads + t];
    for (unsigned round = 0, sum = 0; round < 32; round++) {
      sum += 0x9e3779b9u;
      a += ((b << 4) + 0x1234567u) ^ (b + sum) ^ ((b >> 5) + 0x89abcdeu);
      b += ((a << 4) + 0x7654321u) ^ (a + sum) ^ ((a >> 5) + 0xedcba98u);
    }
    data[2 * i * threads + t] = a;
    data[(2 * i + 1) * threads + t] = b;
  }
}
