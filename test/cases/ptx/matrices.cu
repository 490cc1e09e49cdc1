// Tensor-core products and small-float conversions on pseudo-random bits. Block b of 32 threads is round b, and each
// form fills ROUNDS * 128 words of `out`. With -DRECORD, this is a program that writes those words to standard output.
#include "random-bits.cuh"

constexpr int ROUNDS = 8;

#define OPERANDS                                                                                                       \
  "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3]) : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])

#define FORM(factors, sums, text)                                                                                      \
  {                                                                                                                    \
    unsigned a[4], b[2], d[4];                                                                                         \
    for (unsigned &word : a) word = source.floats(factors);                                                            \
    for (unsigned &word : b) word = source.floats(factors);                                                            \
    for (unsigned &word : d) word = source.floats(sums);                                                               \
    asm volatile(text : OPERANDS);                                                                                     \
    for (int i = 0; i < 4; i++) out[4 * thread + i] = d[i];                                                            \
    out += ROUNDS * 128;                                                                                               \
  }

#define MMA "mma.sync.aligned."
#define WHOLE " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
#define HALF_K " {%0, %1, %2, %3}, {%4, %5}, {%8}, {%0, %1, %2, %3};"
#define INTO_HALVES " {%0, %1}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1};"
#define NARROW(format)                                                                                                 \
  "{ .reg .b16 x, y; cvt.rn.satfinite." format ".f32 x, %4, %5; cvt.rn.satfinite.relu." format ".f32 y, %6, %7;"       \
  "mov.b32 %0, {x, y}; cvt.rn.satfinite." format ".f16x2 x, %1; cvt.rn.satfinite.relu." format ".f16x2 y, %2;"         \
  "mov.b32 %1, {x, y}; mov.b32 {x, y}, %3; cvt.rn.f16x2." format " %2, x; cvt.rn.relu.f16x2." format " %3, y; }"

extern "C" __global__ void k(unsigned *out, unsigned *flags) {
  unsigned thread = blockIdx.x * 32 + threadIdx.x;
  Source source = {thread * 2654435761u};
  FORM(F16, F32, MMA "m16n8k16.row.col.f32.f16.f16.f32" WHOLE)
  FORM(F16, F32, MMA "m16n8k8.row.col.f32.f16.f16.f32" HALF_K)
  FORM(F16, F16, MMA "m16n8k16.row.col.f16.f16.f16.f16" INTO_HALVES)
  FORM(BF16, F32, MMA "m16n8k16.row.col.f32.bf16.bf16.f32" WHOLE)
  FORM(F32, F32, MMA "m16n8k8.row.col.f32.tf32.tf32.f32" WHOLE)
  FORM(F32, F32, MMA "m16n8k4.row.col.f32.tf32.tf32.f32" HALF_K)
  FORM(FP8, F32, MMA "m16n8k32.row.col.f32.e4m3.e4m3.f32" WHOLE)
  FORM(FP8, F32, MMA "m16n8k32.row.col.f32.e5m2.e4m3.f32" WHOLE)
  FORM(INTEGER, INTEGER, MMA "m16n8k32.row.col.satfinite.s32.s8.u8.s32" WHOLE)
  FORM(INTEGER, INTEGER, MMA "m16n8k64.row.col.s32.u4.s4.s32" WHOLE)
  FORM(INTEGER, INTEGER, MMA "m16n8k256.row.col.s32.b1.b1.s32.and.popc" WHOLE)
  FORM(F32, F32,
       "{ .reg .f64 a, b, c, d; cvt.f64.f32 a, %4; cvt.f64.f32 b, %8; cvt.f64.f32 c, %0; cvt.f64.f32 d, %1;"
       "rcp.rn.f64 a, a;" MMA "m8n8k4.row.col.f64.f64.f64.f64 {c, d}, {a}, {b}, {c, d};"
       "mov.b64 {%0, %1}, c; mov.b64 {%2, %3}, d; }")
  FORM(F32, F16, NARROW("e4m3x2"))
  FORM(F32, F16, NARROW("e5m2x2"))
  FORM(F32, F32,
       "cvt.rna.tf32.f32 %0, %4; cvt.rn.tf32.f32 %1, %5; cvt.rz.relu.tf32.f32 %2, %6; cvt.rna.satfinite.tf32.f32 %3, %7;")
}

#ifdef RECORD
#include <cstdio>

int main() {
  constexpr int WORDS = 15 * ROUNDS * 128;
  unsigned *out;
  cudaMallocManaged(&out, WORDS * sizeof *out);
  k<<<ROUNDS, 32>>>(out, nullptr);
  return cudaDeviceSynchronize() || fwrite(out, sizeof *out, WORDS, stdout) != WORDS;
}
#endif
