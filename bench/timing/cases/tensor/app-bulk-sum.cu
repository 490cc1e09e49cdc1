// Each block adds up its part of an array, which bulk copies bring in through two buffers.
#include "pipeline.cuh"

constexpr int THREADS = 256, WORDS = 4096;

extern "C" __global__ void sum(const int *in, int *out, int tiles) {
  __shared__ __align__(128) int buffers[2][WORDS];
  __shared__ uint64_t full[2];
  auto start = [&](int t) {
    if (threadIdx.x > 0 || t >= tiles) return;
    expect(&full[t % 2], sizeof buffers[0]);
    asm volatile("fence.proxy.async.shared::cta;"
                 "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
                 :
                 : "r"(shared_address(buffers[t % 2])), "l"(in + (blockIdx.x * tiles + t) * WORDS), "n"(4 * WORDS),
                   "r"(shared_address(&full[t % 2]))
                 : "memory");
  };
  if (threadIdx.x == 0) init(&full[0], 1), init(&full[1], 1);
  __syncthreads();
  start(0), start(1);
  int total = 0;
  for (int t = 0; t < tiles; t++) {
    wait(&full[t % 2], t / 2 & 1);
    for (int i = 0; i < WORDS; i += THREADS) total += buffers[t % 2][i + threadIdx.x];
    __syncthreads();
    start(t + 2);
  }
  out[blockIdx.x * THREADS + threadIdx.x] = total;
}
