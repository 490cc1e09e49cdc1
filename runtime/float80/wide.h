// A float with a 128-bit significand and no limits on its exponent. Sums and products of two `long double`s are exact
// in it, or keep a sticky bit, so rounding them gives x87's result. The math functions sum their series in it, where 64
// spare bits make error analysis needless.
#pragma once

using u64 = unsigned long;
using u128 = unsigned __int128;

#define INLINE inline __attribute__((always_inline))

constexpr u64 TOP_BIT = 1ul << 63;

/** Shifts right, and sets the lowest bit if any that falls off is set. */
static INLINE u128 shift_sticky(u128 bits, int count) {
  if (count >= 128)
    return bits != 0;
  u128 kept = bits >> count;
  return kept | (kept << count != bits);
}

/** The value is significand × 2^(exponent − 127). The significand's top bit is set unless the value is zero. */
struct Wide {
  u128 significand;
  int exponent;
  bool negative;

  INLINE Wide(u128 bits, int exponent, bool negative) : significand(bits), exponent(exponent), negative(negative) {
    if (bits == 0 || bits >> 127)
      return;
    u64 high = bits >> 64;
    int zeros = high ? __builtin_clzl(high) : 64 + __builtin_clzl((u64)bits);
    significand <<= zeros;
    this->exponent -= zeros;
  }

  INLINE Wide(long value) : Wide(u128(value < 0 ? -(u64)value : value) << 64, 63, value < 0) {}

  INLINE bool is_zero() const { return significand == 0; }
  INLINE Wide operator-() const { return {significand, exponent, !negative}; }
  INLINE Wide magnitude() const { return {significand, exponent, false}; }
  INLINE Wide scaled(int power) const { return {significand, exponent + power, negative}; }
};

static INLINE Wide operator+(Wide a, Wide b) {
  if (b.is_zero())
    return {a.significand, a.exponent, a.negative && (b.negative || !a.is_zero())};
  if (a.is_zero())
    return b;
  bool a_is_larger = a.exponent == b.exponent ? a.significand >= b.significand : a.exponent > b.exponent;
  Wide large = a_is_larger ? a : b;
  Wide small = a_is_larger ? b : a;
  // One bit of room for a carry.
  u128 upper = shift_sticky(large.significand, 1);
  u128 lower = shift_sticky(small.significand, large.exponent - small.exponent + 1);
  u128 sum = a.negative == b.negative ? upper + lower : upper - lower;
  return {sum, large.exponent + 1, large.negative && sum != 0};
}

static INLINE Wide operator-(Wide a, Wide b) { return a + -b; }

static INLINE Wide operator*(Wide a, Wide b) {
  u128 a_high = a.significand >> 64;
  u128 b_high = b.significand >> 64;
  u128 product = a_high * b_high + (a_high * (u64)b.significand >> 64) + (b_high * (u64)a.significand >> 64);
  return {product, a.exponent + b.exponent + 1, a.negative != b.negative};
}

/**
 * Divides `rest` × 2^64 by a divisor that is larger than `rest` and has its top bit set, and leaves the remainder in
 * `rest`. This is Knuth's algorithm D (TAOCP 4.3.1) with two digits of 32 bits.
 */
static INLINE u64 divide_limb(u64 &rest, u64 divisor) {
  u64 quotient = 0;
  for (int step = 0; step < 2; step++) {
    u128 dividend = u128(rest) << 32;
    u64 digit = rest / (divisor >> 32);
    while (u128(digit) * divisor > dividend)
      digit--;
    rest = dividend - u128(digit) * divisor;
    quotient = quotient << 32 | digit;
  }
  return quotient;
}

/** Divides by the divisor's upper 64 bits, which is all that a `long double` or a `long` has. */
static INLINE Wide divide_by_short(Wide a, Wide b) {
  u64 divisor = b.significand >> 64;
  u64 rest = a.significand >> 64;
  bool leading = rest >= divisor;
  if (leading)
    rest -= divisor;
  u128 quotient = u128(divide_limb(rest, divisor)) << 64;
  quotient |= divide_limb(rest, divisor);
  quotient = u128(leading) << 127 | shift_sticky(quotient, 1) | (rest != 0);
  return {quotient, a.exponent - b.exponent, a.negative != b.negative};
}

/** Long division: each round adds about 63 bits. */
static Wide operator/(Wide a, Wide b) {
  Wide quotient = divide_by_short(a, b);
  for (int round = 0; round < 2; round++)
    quotient = quotient + divide_by_short(a - quotient * b, b);
  return quotient;
}
