// C = A times B transposed, in halves, as on Ampere: three stages of cp.async, ldmatrix, and a 32 x 64 tile for each warp.
#include <cuda_fp16.h>

#include "pipeline.cuh"

constexpr int TILE = 128, DEPTH = 32, PITCH = DEPTH + 8, STAGES = 3;

struct Stage {
  half a[TILE][PITCH], b[TILE][PITCH];
};

__device__ void fetch(half (*to)[PITCH], const half *from, int depth) {
  for (int i = 0; i < 2; i++) {
    int row = threadIdx.x / 4 + 64 * i, k = threadIdx.x % 4 * 8;
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared_address(&to[row][k])), "l"(from + row * depth + k) : "memory");
  }
}

__device__ void load_fragments(uint32_t *x, const half *row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3])
               : "r"(shared_address(row))
               : "memory");
}

__device__ void multiply(float *d, const uint32_t *a, uint32_t b0, uint32_t b1) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

extern "C" __global__ void __launch_bounds__(256) gemm(const half *a, const half *b, float *c, int n, int depth) {
  extern __shared__ __align__(16) Stage ring[];
  int lane = threadIdx.x % 32, top = threadIdx.x / 64 * 32, left = threadIdx.x / 32 % 2 * 64, tiles = depth / DEPTH;
  auto start = [&](int t) {
    if (t < tiles) {
      fetch(ring[t % STAGES].a, a + blockIdx.y * TILE * depth + t * DEPTH, depth);
      fetch(ring[t % STAGES].b, b + blockIdx.x * TILE * depth + t * DEPTH, depth);
    }
    asm volatile("cp.async.commit_group;" ::: "memory");
  };
  float d[2][8][4] = {};
  start(0), start(1);
  for (int t = 0; t < tiles; t++) {
    asm volatile("cp.async.wait_group 1;" ::: "memory");
    __syncthreads();
    start(t + 2);
    Stage &stage = ring[t % STAGES];
#pragma unroll
    for (int k = 0; k < DEPTH; k += 16) {
      uint32_t x[2][4], y[4][4];
      for (int i = 0; i < 2; i++) load_fragments(x[i], &stage.a[top + 16 * i + lane % 16][k + lane / 16 * 8]);
      for (int j = 0; j < 4; j++) load_fragments(y[j], &stage.b[left + 16 * j + lane % 16][k + lane / 16 * 8]);
#pragma unroll
      for (int i = 0; i < 16; i++) multiply(d[i / 8][i % 8], x[i / 8], y[i % 8 / 2][i % 2], y[i % 8 / 2][i % 2 + 2]);
    }
  }
  c += (blockIdx.y * TILE + top + lane / 4) * n + blockIdx.x * TILE + left + lane % 4 * 2;
#pragma unroll
  for (int i = 0; i < 32; i++) {
    float *sums = d[i / 16][i / 2 % 8] + i % 2 * 2;
    *(float2 *)&c[(i / 16 * 16 + i % 2 * 8) * n + i / 2 % 8 * 8] = make_float2(sums[0], sums[1]);
  }
}
