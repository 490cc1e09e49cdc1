// Blocks of 16 by 16 threads that read rows and write columns, through a padded tile.
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>
using Floats = std::vector<float>;
constexpr int SIDE = 1000;

static void plain(Floats &now, int rounds) {
  Floats next(now.size());
  for (int round = 0; round < rounds; round++, now.swap(next))
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < SIDE; x++) next[x * SIDE + y] = now[y * SIDE + x] + 1;
}

#ifdef __CUDACC__
__global__ void transpose(const float *in, float *out) {
  __shared__ float tile[16][17];
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < SIDE && y < SIDE) tile[threadIdx.y][threadIdx.x] = in[y * SIDE + x];
  __syncthreads();
  x = blockIdx.y * 16 + threadIdx.x, y = blockIdx.x * 16 + threadIdx.y;
  if (x < SIDE && y < SIDE) out[y * SIDE + x] = tile[threadIdx.x][threadIdx.y] + 1;
}
static void solve(Floats &cells, int rounds) {
  size_t bytes = sizeof(float) * cells.size();
  float *now, *next;
  cudaMalloc(&now, bytes), cudaMalloc(&next, bytes);
  cudaMemcpy(now, cells.data(), bytes, cudaMemcpyHostToDevice);
  for (int round = 0; round < rounds; round++, std::swap(now, next))
    transpose<<<dim3((SIDE + 15) / 16, (SIDE + 15) / 16), dim3(16, 16)>>>(now, next);
  cudaMemcpy(cells.data(), now, bytes, cudaMemcpyDeviceToHost);
  cudaFree(now), cudaFree(next);
}
#else
#define solve plain
#endif

int main(int argc, char **argv) {
  int rounds = argc > 1 ? atoi(argv[1]) : 41;
  Floats got(SIDE * SIDE);
  for (float &cell : got) cell = rand() % 1000;
  Floats want = got;
  solve(got, rounds), plain(want, rounds);
  puts(got == want ? "right" : "wrong");
  return got != want;
}
