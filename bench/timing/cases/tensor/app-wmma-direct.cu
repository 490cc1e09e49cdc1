// C = A times B transposed, in halves, with each warp's fragments loaded straight from global memory.
#include <cuda_fp16.h>
#include <mma.h>

using namespace nvcuda::wmma;

extern "C" __global__ void gemm(const half *a, const half *b, float *c, int n, int depth) {
  int top = blockIdx.y * 16, left = (blockIdx.x * 4 + threadIdx.x / 32) * 16;
  fragment<matrix_a, 16, 16, 16, half, row_major> x;
  fragment<matrix_b, 16, 16, 16, half, col_major> y;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0);
  for (int k = 0; k < depth; k += 16) {
    load_matrix_sync(x, a + top * depth + k, depth);
    load_matrix_sync(y, b + left * depth + k, depth);
    mma_sync(sum, x, y, sum);
  }
  store_matrix_sync(c + top * n + left, sum, n, mem_row_major);
}
