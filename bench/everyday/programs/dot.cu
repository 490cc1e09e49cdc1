// A dot product in managed memory: a tree in shared memory, then shuffles, then one atomic for each block.
#include <cstdio>
#include <cstdlib>

static unsigned plain(const unsigned *a, const unsigned *b, int n) {
  unsigned sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

#ifdef __CUDACC__
__global__ void dot(const unsigned *a, const unsigned *b, int n, unsigned *total) {
  __shared__ unsigned sums[256];
  int t = threadIdx.x, i = blockIdx.x * 256 + t;
  sums[t] = i < n ? a[i] * b[i] : 0;
  __syncthreads();
  for (int half = 128; half >= 32; half /= 2) {
    if (t < half) sums[t] += sums[t + half];
    __syncthreads();
  }
  if (t >= 32) return;
  unsigned sum = sums[t];
  for (int step = 16; step; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (t == 0) atomicAdd(total, sum);
}
static unsigned *allocate(int n) {
  unsigned *words;
  cudaMallocManaged(&words, sizeof(unsigned) * n);
  return words;
}
static unsigned solve(const unsigned *a, const unsigned *b, int n) {
  unsigned *total = allocate(1);
  *total = 0;
  dot<<<(n + 255) / 256, 256>>>(a, b, n, total);
  cudaDeviceSynchronize();
  return *total;
}
#else
#define solve plain
#define allocate(n) new unsigned[n]
#endif

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 1 << 23;
  unsigned *a = allocate(n), *b = allocate(n);
  for (int i = 0; i < n; i++) a[i] = rand(), b[i] = rand();
  bool isRight = solve(a, b, n) == plain(a, b, n);
  puts(isRight ? "right" : "wrong");
  return !isRight;
}
