// C = A times B transposed, in halves. One warp fills a ring of stages by tensor copies, and two warpgroups run wgmma on it.
#include <cuda.h>
#include <cuda_fp16.h>

#include "pipeline.cuh"

constexpr int TILE = 128, DEPTH = 64, STAGES = 4, CONSUMER_WARPS = 8;

struct Stage {
  half a[TILE][DEPTH], b[TILE][DEPTH];
};

__device__ void load_tile(void *to, const CUtensorMap *map, int k, int row, uint64_t *barrier) {
  asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
               :
               : "r"(shared_address(to)), "l"(map), "r"(k), "r"(row), "r"(shared_address(barrier))
               : "memory");
}

/** Rows of 128 bytes, swizzled. */
__device__ uint64_t descriptor(const half *start) { return (shared_address(start) & 0x3ffff) / 16 | 64ull << 32 | 1ull << 62; }

#define FOUR(i) "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3])
#define SIXTEEN(i) FOUR(i), FOUR(i + 4), FOUR(i + 8), FOUR(i + 12)
#define SUMS SIXTEEN(0), SIXTEEN(16), SIXTEEN(32), SIXTEEN(48)
#define TEN(n) ", %" #n "0, %" #n "1, %" #n "2, %" #n "3, %" #n "4, %" #n "5, %" #n "6, %" #n "7, %" #n "8, %" #n "9"
#define NAMES "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9" TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) ", %60, %61, %62, %63}"

extern "C" __global__ void __launch_bounds__(288)
    gemm(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b, float *c, int n, int depth) {
  extern __shared__ __align__(1024) Stage ring[];
  __shared__ uint64_t full[STAGES], empty[STAGES];
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32, tiles = depth / DEPTH;
  if (threadIdx.x == 0)
    for (int s = 0; s < STAGES; s++) init(&full[s], 1), init(&empty[s], CONSUMER_WARPS);
  __syncthreads();
  if (warp == CONSUMER_WARPS) {
    for (int t = 0; t < tiles && lane == 0; t++) {
      int s = t % STAGES;
      wait(&empty[s], (t / STAGES & 1) ^ 1);
      expect(&full[s], sizeof(Stage));
      load_tile(ring[s].a, &a, t * DEPTH, blockIdx.y * TILE, &full[s]);
      load_tile(ring[s].b, &b, t * DEPTH, blockIdx.x * TILE, &full[s]);
    }
    return;
  }
  float d[64] = {};
  for (int t = 0; t < tiles; t++) {
    Stage &stage = ring[t % STAGES];
    wait(&full[t % STAGES], t / STAGES & 1);
    asm volatile("wgmma.fence.sync.aligned;" : SUMS::"memory");
#pragma unroll
    for (int k = 0; k < DEPTH; k += 16)
      asm volatile("wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 " NAMES ", %64, %65, 1, 1, 1, 0, 0;"
                   : SUMS
                   : "l"(descriptor(&stage.a[warp / 4 * 64][k])), "l"(descriptor(&stage.b[0][k])));
    asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (t > 0 && lane == 0) arrive(&empty[(t - 1) % STAGES]);
  }
  asm volatile("wgmma.wait_group.sync.aligned 0;" : SUMS::"memory");
  c += (blockIdx.y * TILE + warp * 16 + lane / 4) * n + blockIdx.x * TILE + lane % 4 * 2;
#pragma unroll
  for (int i = 0; i < 64; i += 2) *(float2 *)&c[i / 2 % 2 * 8 * n + i / 4 * 8] = make_float2(d[i], d[i + 1]);
}
