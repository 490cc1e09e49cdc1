// A bitonic sort in global memory, with a launch for each stage. Half of the lanes sit out, and a random half of the rest.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using Ints = std::vector<int>;

static void plain(Ints &keys) {
  for (int n = keys.size(), size = 2; size <= n; size *= 2)
    for (int gap = size / 2; gap > 0; gap /= 2)
      for (int i = 0; i < n; i++)
        if ((i ^ gap) > i && (keys[i] > keys[i ^ gap]) == ((i & size) == 0)) std::swap(keys[i], keys[i ^ gap]);
}

#ifdef __CUDACC__
__global__ void stage(int *keys, int size, int gap) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, other = i ^ gap;
  if (other < i) return;
  int mine = keys[i], theirs = keys[other];
  if ((mine > theirs) == ((i & size) == 0)) keys[i] = theirs, keys[other] = mine;
}
static void solve(Ints &keys) {
  int n = keys.size(), *copy;
  cudaMalloc(&copy, sizeof(int) * n);
  cudaMemcpy(copy, keys.data(), sizeof(int) * n, cudaMemcpyHostToDevice);
  for (int size = 2; size <= n; size *= 2)
    for (int gap = size / 2; gap > 0; gap /= 2) stage<<<n / 256, 256>>>(copy, size, gap);
  cudaMemcpy(keys.data(), copy, sizeof(int) * n, cudaMemcpyDeviceToHost);
  cudaFree(copy);
}
#else
#define solve plain
#endif

int main(int argc, char **argv) {
  Ints got(argc > 1 ? atoi(argv[1]) : 1 << 18);
  for (int &key : got) key = rand();
  Ints want = got;
  solve(got), plain(want);
  puts(got == want ? "right" : "wrong");
  return got != want;
}
