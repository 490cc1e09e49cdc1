#include <cuda/ptx>
#include <stdint.h>
using namespace cuda::ptx;

constexpr unsigned STAGES = 2, TILE = 32;

__global__ void sum(const unsigned *tiles, unsigned *sums, unsigned count) {
  __shared__ alignas(16) unsigned ring[STAGES][TILE];
  __shared__ uint64_t full[STAGES], empty[STAGES];
  unsigned t = threadIdx.x;
  if (t < STAGES) {
    mbarrier_init(&full[t], 1);
    mbarrier_init(&empty[t], TILE);
    fence_proxy_async();
  }
  __syncthreads();
  for (unsigned k = 0; k < count; k++) {
    unsigned stage = k % STAGES, parity = k / STAGES & 1;
    if (t == TILE) {
      while (!mbarrier_try_wait_parity(&empty[stage], parity ^ 1)) {}
      mbarrier_arrive_expect_tx(sem_release, scope_cta, space_shared, &full[stage], 4 * TILE);
      cp_async_bulk(space_cluster, space_global, ring[stage], tiles + k * TILE, 4 * TILE, &full[stage]);
    } else {
      while (!mbarrier_try_wait_parity(&full[stage], parity)) {}
      sums[t] += ring[stage][t];
      mbarrier_arrive(&empty[stage]);
    }
  }
}
