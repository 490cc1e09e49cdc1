// What instructions on `long double` are lowered to. The names are those of libgcc's soft floats.
#pragma once
#include "format.h"

static INLINE Float80 either_nan(Float80 a, Float80 b) { return (a.is_nan() ? a : b).quieted(); }

/** `Bits` holds an IEEE binary format with `precision` significant bits. */
template <typename Bits, int precision> struct Ieee {
  static constexpr int WIDTH = 8 * sizeof(Bits);
  static constexpr int FRACTION = precision - 1;
  static constexpr int OWN_BIAS = (1 << (WIDTH - precision - 1)) - 1;
  static constexpr int SPECIAL = 2 * OWN_BIAS + 1;

  static INLINE Float80 extend(Bits bits) {
    u64 sign = bits >> (WIDTH - 1) ? SIGN : 0;
    int field = bits >> FRACTION & SPECIAL;
    u64 fraction = (u64)bits << (63 - FRACTION) & ~TOP_BIT;
    if (field == SPECIAL)
      return {TOP_BIT | fraction | (fraction ? QUIET : 0), sign | MAX_FIELD};
    if (field != 0)
      return {TOP_BIT | fraction, sign | (field - OWN_BIAS + BIAS)};
    return rounded({u128(fraction) << 64, 1 - OWN_BIAS, sign != 0});
  }

  static INLINE Bits truncate(Float80 value) {
    Rounded result = round_to(value.widened(), precision, OWN_BIAS);
    if (value.is_nan())
      result = {value.quieted().significand >> (64 - precision), SPECIAL};
    Bits fraction = result.significand & ((1ul << FRACTION) - 1);
    return Bits(value.is_negative()) << (WIDTH - 1) | Bits(result.field) << FRACTION | fraction;
  }
};

using Single = Ieee<unsigned, 24>;
using Double = Ieee<u64, 53>;

extern "C" {

Float80 __addxf3(Float80 a, Float80 b) {
  if (a.is_finite() && b.is_finite())
    return rounded(a.widened() + b.widened());
  if (a.is_nan() || b.is_nan())
    return either_nan(a, b);
  if (a.is_finite())
    return b;
  return b.is_finite() || a.is_negative() == b.is_negative() ? a : INDEFINITE;
}

Float80 __subxf3(Float80 a, Float80 b) {
  return __addxf3(a, b.is_nan() ? b : Float80{b.significand, b.sign_and_exponent ^ SIGN});
}

Float80 __mulxf3(Float80 a, Float80 b) {
  if (a.is_finite() && b.is_finite())
    return rounded(a.widened() * b.widened());
  if (a.is_nan() || b.is_nan())
    return either_nan(a, b);
  return a.is_zero() || b.is_zero() ? INDEFINITE : infinity(a.is_negative() != b.is_negative());
}

Float80 __divxf3(Float80 a, Float80 b) {
  bool negative = a.is_negative() != b.is_negative();
  if (a.is_finite() && b.is_finite() && !b.is_zero())
    return rounded(divide_by_short(a.widened(), b.widened()));
  if (a.is_nan() || b.is_nan())
    return either_nan(a, b);
  if (!b.is_finite())
    return a.is_finite() ? zero(negative) : INDEFINITE;
  return a.is_zero() ? INDEFINITE : infinity(negative);
}

/** One bit for the relation, as LLVM numbers its predicates: 1 equal, 2 greater, 4 less, 8 unordered. */
int __relationxf2(Float80 a, Float80 b) {
  if (a.is_nan() || b.is_nan())
    return 8;
  auto rank = [](Float80 x) {
    __int128 magnitude = u128(x.field()) << 64 | x.significand;
    return x.is_negative() ? -magnitude : magnitude;
  };
  return rank(a) == rank(b) ? 1 : rank(a) > rank(b) ? 2 : 4;
}

/** One bit for the class, as `llvm.is.fpclass` numbers them. */
int __classxf2(Float80 x) {
  if (x.is_nan())
    return x.significand & QUIET ? 2 : 1;
  int distance_from_zero = x.is_zero() ? 0 : x.field() == 0 ? 1 : x.is_finite() ? 2 : 3;
  return x.is_negative() ? 32 >> distance_from_zero : 64 << distance_from_zero;
}

Float80 __extendsfxf2(unsigned bits) { return Single::extend(bits); }
Float80 __extenddfxf2(u64 bits) { return Double::extend(bits); }
unsigned __truncxfsf2(Float80 x) { return Single::truncate(x); }
u64 __truncxfdf2(Float80 x) { return Double::truncate(x); }

/** `(double)((long double)x * y)`. A product of at most 64 bits is exact in a long double, so it is rounded only once.
 */
double __lanewise_scale_double(double x, double y) {
  u64 a = __builtin_bit_cast(u64, x), b = __builtin_bit_cast(u64, y);
  if (x == x && __builtin_ctzl(a | 1UL << 52) + __builtin_ctzl(b | 1UL << 52) >= 2 * 53 - 64)
    return x * y;
  return __builtin_bit_cast(double, Double::truncate(__mulxf3(Double::extend(a), Double::extend(b))));
}

Float80 __floatdixf(long n) { return rounded(n); }
Float80 __floatundixf(u64 n) { return rounded({u128(n) << 64, 63, false}); }
Float80 __floattixf(__int128 n) { return rounded({n < 0 ? -u128(n) : n, 127, n < 0}); }
Float80 __floatuntixf(u128 n) { return rounded({n, 127, false}); }

/** Like `fistp`, it gives the most negative integer for what does not fit. */
long __fixxfdi(Float80 x) {
  int exponent = x.field() - BIAS;
  if (exponent > 62)
    return TOP_BIT;
  u64 magnitude = exponent < 0 ? 0 : x.significand >> (63 - exponent);
  return x.is_negative() ? -magnitude : magnitude;
}

int __fixxfsi(Float80 x) {
  long whole = __fixxfdi(x);
  return whole == (int)whole ? whole : 1u << 31;
}

u64 __fixunsxfdi(Float80 x) {
  int exponent = x.field() - BIAS;
  if (exponent < 63 || x.is_negative() || x.is_nan())
    return __fixxfdi(x);
  return exponent == 63 ? x.significand : 0;
}

__int128 __fixxfti(Float80 x) {
  int exponent = x.field() - BIAS;
  if (exponent > 127)
    return u128(1) << 127;
  u128 magnitude = exponent < 0 ? 0 : u128(x.significand) << 64 >> (127 - exponent);
  return x.is_negative() ? -magnitude : magnitude;
}

} // extern "C"
