// wgmma and the sparse products on pseudo-random bits. Block b of 128 threads is round b, with its own kind of values,
// swizzle and offsets. Each form fills ROUNDS * 2048 words of `out`. With -DRECORD, this is a program that writes those
// words to standard output: nvcc -gencode=arch=compute_90a,code=sm_90a -DRECORD warpgroups.cu
#include "random-bits.cuh"

constexpr int ROUNDS = 16, FORMS = 34, TILE_WORDS = 2048;

struct Operands {
  unsigned d[16], a[4], b[4], indices;
  unsigned long long aDescriptor, bDescriptor;
};

__device__ unsigned long long descriptor(unsigned *tile, Source &uniform) {
  unsigned long long swizzle = blockIdx.x / 4, unit = swizzle ? 8 : 1;
  unsigned long long start = (__cvta_generic_to_shared(tile) & 0x3ffff) / 16 + uniform.next() % 4 * 8;
  unsigned long long leading = (1 + uniform.next() % 7) * unit, stride = (1 + uniform.next() % 4) * unit;
  unsigned long long base = blockIdx.x % 4 == 2 && swizzle ? uniform.next() % 8 : 0;
  return start | leading << 16 | stride << 32 | base << 49 | swizzle << 62;
}

__device__ __noinline__ void prepare(Operands &x, unsigned *tile, Source &source, unsigned factors, unsigned sums) {
  __syncthreads();
  for (int i = threadIdx.x; i < TILE_WORDS; i += 128) tile[i] = source.floats(factors);
  for (unsigned &word : x.a) word = source.floats(factors);
  for (unsigned &word : x.b) word = source.floats(factors);
  for (unsigned &word : x.d) word = source.floats(sums);
  // Each four bits are a rising pair of indices. For tf32 the pair names the halves of one element.
  for (int i = 0; i < 8; i++)
    x.indices = x.indices << 4 | 0xed9c8e4 >> 4 * (source.next() % (factors == F32 ? 2 : 6)) & 15;
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  __syncthreads();
}

#define FOUR(i) "+r"(d[i]), "+r"(d[i + 1]), "+r"(d[i + 2]), "+r"(d[i + 3])
#define FORM(factors, sums, text)                                                                                      \
  {                                                                                                                    \
    prepare(x, tile, source, factors, sums);                                                                           \
    x.aDescriptor = descriptor(tile, uniform), x.bDescriptor = descriptor(tile, uniform);                              \
    unsigned *d = x.d;                                                                                                 \
    asm volatile(text                                                                                                  \
                 : FOUR(0), FOUR(4), FOUR(8), FOUR(12)                                                                 \
                 : "r"(x.a[0]), "r"(x.a[1]), "r"(x.a[2]), "r"(x.a[3]), "l"(x.aDescriptor), "l"(x.bDescriptor),         \
                   "r"(x.indices), "r"(x.b[0]), "r"(x.b[1]), "r"(x.b[2]), "r"(x.b[3])                                  \
                 : "memory");                                                                                          \
    save(out, x);                                                                                                      \
  }

__device__ __noinline__ void save(unsigned *&out, const Operands &x) {
  for (int i = 0; i < 16; i++) out[16 * (blockIdx.x * 128 + threadIdx.x) + i] = x.d[i];
  out += ROUNDS * 2048;
}

#define GROUP(text) "wgmma.fence.sync.aligned; wgmma.mma_async." text "; wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"
#define DENSE(shape, operands) GROUP("sync.aligned.m64n32" shape operands)
#define SPARSE(shape, operands) GROUP("sp.sync.aligned.m64n32" shape operands)
#define WORDS " {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15}, "
#define HALVES " {%0, %1, %2, %3, %4, %5, %6, %7}, "
#define RS "{%16, %17, %18, %19}, %21, "
#define SS "%20, %21, "
#define WARP(shape, operands) "mma.sp::ordered_metadata.sync.aligned.m16n8" shape operands ";"
#define LONG " {%0, %1, %2, %3}, {%16, %17, %18, %19}, {%23, %24, %25, %26}, {%0, %1, %2, %3}, %22, "
#define SHORT " {%0, %1, %2, %3}, {%16, %17}, {%23, %24}, {%0, %1, %2, %3}, %22, "

extern "C" __global__ void k(unsigned *out, unsigned *flags) {
  __shared__ __align__(1024) unsigned tile[TILE_WORDS];
  Source source = {(blockIdx.x * 128 + threadIdx.x) * 2654435761u}, uniform = {blockIdx.x};
  Operands x = {};
  FORM(F16, F32, DENSE("k16.f32.f16.f16", WORDS RS "1, 1, 1, 0"))
  FORM(F16, F32, DENSE("k16.f32.f16.f16", WORDS SS "1, -1, 1, 0, 1"))
  FORM(F16, F32, DENSE("k16.f32.f16.f16", WORDS SS "0, -1, -1, 1, 0"))
  FORM(F16, F16, DENSE("k16.f16.f16.f16", HALVES SS "1, 1, 1, 0, 0"))
  FORM(BF16, F32, DENSE("k16.f32.bf16.bf16", WORDS SS "1, 1, -1, 1, 1"))
  FORM(F32, F32, DENSE("k8.f32.tf32.tf32", WORDS SS "1, 1, 1"))
  FORM(F32, F32, DENSE("k8.f32.tf32.tf32", WORDS RS "1, -1, 1"))
  FORM(FP8, F32, DENSE("k32.f32.e4m3.e4m3", WORDS SS "1, 1, 1"))
  FORM(FP8, F32, DENSE("k32.f32.e5m2.e4m3", WORDS RS "1, 1, 1"))
  FORM(FP8, F32, DENSE("k32.f32.e5m2.e5m2", WORDS SS "0, 1, 1"))
  FORM(FP8, F16, DENSE("k32.f16.e4m3.e5m2", HALVES SS "1, 1, 1"))
  FORM(INTEGER, INTEGER, DENSE("k32.s32.s8.u8.satfinite", WORDS SS "1"))
  FORM(INTEGER, INTEGER, DENSE("k32.s32.u8.s8", WORDS RS "1"))
  FORM(INTEGER, INTEGER, DENSE("k256.s32.b1.b1.and.popc", WORDS SS "1"))
  FORM(F16, F32, SPARSE("k32.f32.f16.f16", WORDS SS "%22, 0, 1, 1, 1, 0, 0"))
  FORM(F16, F32, SPARSE("k32.f32.f16.f16", WORDS RS "%22, 1, 1, 1, 1, 1"))
  FORM(BF16, F32, SPARSE("k32.f32.bf16.bf16", WORDS SS "%22, 1, 1, 1, 1, 1, 0"))
  FORM(F32, F32, SPARSE("k16.f32.tf32.tf32", WORDS SS "%22, 1, 1, 1, 1"))
  FORM(FP8, F32, SPARSE("k64.f32.e4m3.e4m3", WORDS RS "%22, 0, 1, 1, 1"))
  FORM(INTEGER, INTEGER, SPARSE("k64.s32.s8.s8", WORDS SS "%22, 0, 1"))
  FORM(F16, F32, WARP("k32.row.col.f32.f16.f16.f32", LONG "1"))
  FORM(F16, F32, WARP("k16.row.col.f32.f16.f16.f32", SHORT "3"))
  FORM(BF16, F32, WARP("k32.row.col.f32.bf16.bf16.f32", LONG "0"))
  FORM(F32, F32, WARP("k16.row.col.f32.tf32.tf32.f32", LONG "1"))
  FORM(F32, F32, WARP("k8.row.col.f32.tf32.tf32.f32", SHORT "2"))
  FORM(INTEGER, INTEGER, WARP("k64.row.col.s32.s8.u8.s32", LONG "0"))
  FORM(INTEGER, INTEGER, WARP("k32.row.col.s32.s8.s8.s32", SHORT "1"))
  FORM(INTEGER, INTEGER, WARP("k128.row.col.s32.s4.u4.s32", LONG "0"))
  FORM(INTEGER, INTEGER, WARP("k64.row.col.s32.u4.s4.s32", SHORT "1"))
  FORM(FP8, F32, WARP("k64.row.col.f32.e4m3.e5m2.f32", LONG "0"))
  FORM(FP8, F32,
       "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%16, %17}, {%23}, {%0, %1, %2, %3};")
  FORM(FP8, F16,
       "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16 {%0, %1}, {%16, %17, %18, %19}, {%23, %24}, {%0, %1};")
  FORM(F16, F16, SPARSE("k32.f16.f16.f16", HALVES SS "%22, 0, 1, 1, 1, 0, 1"))
  FORM(FP8, F32, DENSE("k32.f32.e4m3.e4m3", WORDS RS "0, -1, 1"))
}

#ifdef RECORD
#include <cstdio>

int main() {
  constexpr int COUNT = FORMS * ROUNDS * 2048;
  static unsigned words[COUNT];
  unsigned *out;
  cudaMalloc(&out, sizeof words);
  k<<<ROUNDS, 128>>>(out, nullptr);
  return cudaMemcpy(words, out, sizeof words, cudaMemcpyDeviceToHost) || fwrite(words, 4, COUNT, stdout) != COUNT;
}
#endif
