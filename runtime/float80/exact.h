// The functions of <math.h> whose results are exact or correctly rounded.
#pragma once
#include "format.h"

/** From this magnitude on, every `long double` is a whole number. */
constexpr long double ALL_WHOLE = 0x1p63L;

/** The remainder of two magnitudes, and whether the quotient is odd. */
static long double remainder_of(Wide a, Wide b, bool &odd) {
  odd = false;
  if (a.exponent < b.exponent)
    return narrow(a.magnitude());
  u128 rest = a.significand >> 64;
  u128 divisor = b.significand >> 64;
  for (int steps = a.exponent - b.exponent;; steps--) {
    odd = rest >= divisor;
    if (odd)
      rest -= divisor;
    if (steps == 0)
      return narrow({rest << 64, b.exponent, false});
    rest <<= 1;
  }
}

/** Newton's method, from a double's estimate. */
static Wide square_root(Wide x) {
  if (x.is_zero())
    return x;
  int half = x.exponent >> 1;
  Wide root = widen(__builtin_sqrt((double)narrow(x.scaled(-2 * half)))).scaled(half);
  for (int round = 0; round < 2; round++)
    root = (root + x / root).scaled(-1);
  return root;
}

extern "C" {

long double fabsl(long double x) { return __builtin_fabsl(x); }
long double copysignl(long double x, long double sign) { return __builtin_copysignl(x, sign); }
long double fminl(long double a, long double b) { return bits_of(b).is_nan() || a < b ? a : b; }
long double fmaxl(long double a, long double b) { return bits_of(b).is_nan() || a > b ? a : b; }
long double fdiml(long double a, long double b) { return a <= b ? 0 : a - b; }
long double nanl(const char *) { return __builtin_nanl(""); }

long double truncl(long double x) {
  Float80 bits = bits_of(x);
  int exponent = bits.field() - BIAS;
  if (exponent < 0)
    return from_bits(zero(bits.is_negative()));
  if (exponent < 63)
    bits.significand &= ~0ul << (63 - exponent);
  return from_bits(bits);
}

long double floorl(long double x) { return truncl(x) > x ? truncl(x) - 1 : truncl(x); }
long double ceill(long double x) { return truncl(x) < x ? truncl(x) + 1 : truncl(x); }
long double roundl(long double x) { return fabsl(x - truncl(x)) >= 0.5 ? truncl(x) + copysignl(1, x) : truncl(x); }
long double rintl(long double x) { return fabsl(x) < ALL_WHOLE ? copysignl(fabsl(x) + ALL_WHOLE - ALL_WHOLE, x) : x; }
long double nearbyintl(long double x) { return rintl(x); }
long lrintl(long double x) { return rintl(x); }
long lroundl(long double x) { return roundl(x); }
long long llrintl(long double x) { return rintl(x); }
long long llroundl(long double x) { return roundl(x); }

long double modfl(long double x, long double *whole) {
  *whole = truncl(x);
  return copysignl(x == *whole ? 0 : x - *whole, x);
}

long double scalblnl(long double x, long power) {
  constexpr long ENOUGH = 4 * BIAS;
  return is_ordinary(x) ? narrow(widen(x).scaled(power > ENOUGH ? ENOUGH : power < -ENOUGH ? -ENOUGH : power)) : x;
}

long double scalbnl(long double x, int power) { return scalblnl(x, power); }
long double ldexpl(long double x, int power) { return scalblnl(x, power); }

long double frexpl(long double x, int *power) {
  *power = is_ordinary(x) ? widen(x).exponent + 1 : 0;
  return scalblnl(x, -*power);
}

long double logbl(long double x) { return is_ordinary(x) ? widen(x).exponent : __builtin_logb(x); }
int ilogbl(long double x) { return is_ordinary(x) ? widen(x).exponent : __builtin_ilogb(x); }

long double nextafterl(long double x, long double toward) {
  if (!(x < toward || x > toward))
    return x == toward ? toward : x + toward;
  if (x == 0)
    return copysignl(__LDBL_DENORM_MIN__, toward);
  // Without the explicit leading bit, neighbours are consecutive integers.
  Float80 bits = bits_of(x);
  u128 rank = (u128(bits.field()) << 63 | (bits.significand & ~TOP_BIT)) + ((x < toward) == (x > 0) ? 1 : -1);
  u64 field = rank >> 63;
  return from_bits({((u64)rank & ~TOP_BIT) | (field ? TOP_BIT : 0), (bits.sign_and_exponent & SIGN) | field});
}

long double fmal(long double a, long double b, long double c) {
  if (!is_ordinary(a) || !is_ordinary(b))
    return a * b + c;
  if (!bits_of(c).is_finite())
    return c;
  Wide product = widen(a) * widen(b);
  int distance = product.exponent - widen(c).exponent;
  if (distance < -2 || distance > 2)
    return narrow(product + widen(c));
  // The leading bits may cancel, and then even the product's last bit counts. So its lower half is added afterwards.
  Wide upper = {product.significand >> 64 << 64, product.exponent, product.negative};
  Wide lower = {(u64)product.significand, product.exponent, product.negative};
  return narrow(upper + widen(c) + lower);
}

long double fmodl(long double a, long double b) {
  if (!bits_of(a).is_finite() || bits_of(b).is_nan() || b == 0)
    return a * b / (a * b);
  bool odd;
  return a == 0 || !bits_of(b).is_finite() ? a : copysignl(remainder_of(widen(a), widen(b), odd), a);
}

long double remainderl(long double a, long double b) {
  if (!is_ordinary(a) || !is_ordinary(b))
    return fmodl(a, b);
  bool odd;
  long double rest = remainder_of(widen(a), widen(b), odd);
  long double beyond = fabsl(b) - rest;
  return copysignl(1, a) * (rest > beyond || (rest == beyond && odd) ? -beyond : rest);
}

long double sqrtl(long double x) {
  if (!is_ordinary(x) || x < 0)
    return x < 0 ? from_bits(INDEFINITE) : x;
  // The root of an integer of 127 or 128 bits has 64, and the remainder says exactly how to round it.
  Wide wide = widen(x);
  u128 square = wide.significand >> (wide.exponent & 1 ? 0 : 1);
  u64 root = narrow(square_root({square, 127, false}) - 1);
  while (square > u128(root) * root + root)
    root++;
  return narrow({u128(root) << 64, wide.exponent >> 1, false});
}

} // extern "C"
