// Sums that do not fit in a float: one 64 x 32 x 16 product of random halves, and the same bytes again as 64 x 32 x 32
// in e4m3. The recorded files hold the H100's exact bits.
#include "hopper.cuh"

#define MMA(SHAPE, d, a, b0, b1) \
  asm volatile("mma.sync.aligned." SHAPE " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
               : D4(d, 0) : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1))

extern "C" __global__ void round_off(const uint32_t *a, const uint32_t *b, const float *c, float *warp, float *warp8) {
  const uint32_t TAME = 0xbfbfbfbf; // every e4m3 is then below 2, and none is a NaN
  int t = threadIdx.x, g = t % 32 / 4, q = t % 4, row = t / 32 * 16 + g;
  uint32_t halves[4], bytes[4];
  for (int i = 0; i < 4; i++) {
    halves[i] = a[(row + i % 2 * 8) * 8 + i / 2 * 4 + q];
    bytes[i] = halves[i] & TAME;
  }
  for (int n = 0; n < 4; n++) {
    const auto at = [&](int i) { return (row + i / 2 * 8) * 32 + n * 8 + q * 2 + i % 2; };
    uint32_t b0 = b[(n * 8 + g) * 8 + q], b1 = b[(n * 8 + g) * 8 + q + 4];
    float d[4], d8[4];
    for (int i = 0; i < 4; i++) d[i] = d8[i] = c[at(i)];
    MMA("m16n8k16.row.col.f32.f16.f16.f32", d, halves, b0, b1);
    MMA("m16n8k32.row.col.f32.e4m3.e4m3.f32", d8, bytes, b0 & TAME, b1 & TAME);
    for (int i = 0; i < 4; i++) {
      warp[at(i)] = d[i];
      warp8[at(i)] = d8[i];
    }
  }
}
