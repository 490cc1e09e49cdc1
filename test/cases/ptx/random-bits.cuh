// Pseudo-random operands for the tensor cores.
#pragma once

struct Source {
  unsigned state;

  __device__ unsigned next() {
    state = state * 747796405u + 2891336453u;
    unsigned bits = (state >> ((state >> 28) + 4) ^ state) * 277803737u;
    return bits >> 22 ^ bits;
  }

  /** `exponents` has the high bits of each exponent. Rounds give moderate, small, mixed and arbitrary values in turn. */
  __device__ unsigned floats(unsigned exponents) {
    unsigned top = exponents & ~(exponents >> 1);
    unsigned bits = next();
    switch (blockIdx.x % 4) {
    case 0:
      return (bits | exponents) & ~top;
    case 1:
      return bits & ~exponents;
    case 2:
      return bits & ~top;
    default:
      return bits;
    }
  }
};

constexpr unsigned F32 = 0x7c000000, BF16 = 0x7c007c00, F16 = 0x60006000, FP8 = 0x60606060, INTEGER = 0;
