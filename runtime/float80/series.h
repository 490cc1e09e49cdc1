// The transcendental functions on finite arguments, as textbook series (Abramowitz and Stegun, chapters 4, 6 and 7).
#pragma once
#include "exact.h"

static INLINE Wide constant(u64 high, u64 low, int exponent) { return {u128(high) << 64 | low, exponent, false}; }
static INLINE Wide ln_2() { return constant(0xb17217f7d1cf79ab, 0xc9e3b39803f2f6af, -1); }
static INLINE Wide ln_10() { return constant(0x935d8dddaaa8ac16, 0xea56d62b82d30a29, 1); }
static INLINE Wide pi() { return constant(0xc90fdaa22168c234, 0xc4c6628b80dc1cd1, 1); }

static Wide over(Wide x, long divisor) {
  // Dividing the two halves apart keeps all 128 bits.
  Wide lower = {(u64)x.significand, x.exponent, x.negative};
  return divide_by_short(x, divisor) + divide_by_short(lower, divisor);
}

/** Sums `first` and the terms that `next` gives for n = 1, 2, …, until they are below 2^-110 of the sum. */
template <typename Next> static Wide sum_series(Wide first, Next next) {
  Wide sum = first;
  Wide term = first;
  for (long n = 1; !term.is_zero() && term.exponent > sum.exponent - 110; n++) {
    term = next(term, n);
    sum = sum + term;
  }
  return sum;
}

static long nearest_whole(Wide x) { return rintl(narrow(x)); }

static Wide exp_minus_one_near_zero(Wide x) {
  return sum_series(x, [x](Wide term, long n) { return over(term * x, n + 1); });
}

static Wide exponential(Wide x) {
  // The result is then far outside a long double's range, and only its direction matters.
  if (!x.is_zero() && x.exponent > 16)
    return Wide(1).scaled(x.negative ? -(1 << 20) : 1 << 20);
  long power = nearest_whole(divide_by_short(x, ln_2()));
  return (exp_minus_one_near_zero(x - ln_2() * power) + 1).scaled(power);
}

static Wide exp_minus_one(Wide x) { return x.exponent < -1 ? exp_minus_one_near_zero(x) : exponential(x) - 1; }

/** x + x·r/3 + x·r²/5 + …, which is atanh for r = x², and atan for r = −x². */
static Wide odd_series(Wide x, Wide ratio) {
  Wide power = x;
  return sum_series(x, [&](Wide, long n) { return over(power = power * ratio, 2 * n + 1); });
}

static Wide log_one_plus_near_zero(Wide x) {
  if (x.is_zero())
    return x;
  Wide ratio = x / (x + 2);
  return odd_series(ratio, ratio * ratio).scaled(1);
}

static Wide logarithm(Wide x) {
  // The rest is from 3/4 to 3/2.
  int power = x.exponent + (x.significand >> 126 == 3);
  return ln_2() * power + log_one_plus_near_zero(x.scaled(-power) - 1);
}

static Wide log_one_plus(Wide x) { return x.exponent < -2 ? log_one_plus_near_zero(x) : logarithm(x + 1); }

static Wide arc_tangent(Wide x) {
  int halvings = 0;
  for (; !x.is_zero() && x.exponent > -4; halvings++)
    x = x / (square_root(x * x + 1) + 1);
  return odd_series(x, -(x * x)).scaled(halvings);
}

/** The angle of a point that is not the origin. */
static Wide angle_of(Wide y, Wide x) {
  Wide half_turn = y.negative ? -pi() : pi();
  if (x.is_zero())
    return half_turn.scaled(-1);
  return x.negative ? arc_tangent(y / x) + half_turn : arc_tangent(y / x);
}

/** sin(x + quarters·π/2), for x near zero. */
static Wide sine_near_zero(Wide x, long quarters) {
  long is_cosine = quarters & 1;
  Wide ratio = -(x * x);
  auto next = [=](Wide term, long n) { return over(term * ratio, (2 * n - is_cosine) * (2 * n + 1 - is_cosine)); };
  Wide sum = sum_series(is_cosine ? Wide(1) : x, next);
  return quarters & 2 ? -sum : sum;
}

/** sin(x + quarters·π/2). */
static Wide sine(long double x, long quarters) {
  if (fabsl(x) >= ALL_WHOLE) {
    // Three pieces of π are too few here. The sum of two doubles is x exactly, and a double's sine reduces exactly.
    double upper = x;
    double lower = x - upper;
    double s = __builtin_sin(upper);
    double c = __builtin_cos(upper);
    Wide result = widen(quarters ? c : s) * widen(__builtin_cos(lower));
    return result + widen(quarters ? -s : c) * widen(__builtin_sin(lower));
  }
  // Cody and Waite's reduction: each piece of π/2 has 64 bits, so its product is exact.
  long turns = nearest_whole(divide_by_short(widen(x), pi().scaled(-1)));
  Wide rest = widen(x) - constant(0xc90fdaa22168c234, 0, 0) * turns;
  rest = rest - constant(0xc4c6628b80dc1cd1, 0, -64) * turns - constant(0x29024e088a67cc74, 0, -128) * turns;
  return sine_near_zero(rest, turns + quarters);
}

/** For x > 0: Stirling's series, after the recurrence has moved x up to where eight terms are enough. */
static Wide log_gamma(Wide x) {
  Wide product = 1;
  for (; x.exponent < 7; x = x + 1)
    product = product * x;
  Wide sum = (x - Wide(1).scaled(-1)) * logarithm(x) - x + logarithm(pi().scaled(1)).scaled(-1);
  constexpr long TERMS[][2] = {{1, 12},   {-1, 360},      {1, 1260}, {-1, 1680},
                               {1, 1188}, {-691, 360360}, {1, 156},  {-3617, 122400}};
  Wide power = x;
  for (const auto &[numerator, denominator] : TERMS) {
    sum = sum + Wide(numerator) / (power * denominator);
    power = power * x * x;
  }
  return sum - logarithm(product);
}

/** π / sin(πx), by which Γ(x) reflects to 1 / Γ(1 − x). */
static Wide reflection(long double x) {
  long halves = rintl(2 * x);
  return pi() / sine_near_zero(widen(x - halves * 0.5L) * pi(), halves);
}

/** 1 − erf(x) for x ≥ 4, by Laplace's continued fraction. */
static Wide error_tail(Wide x) {
  Wide fraction = x;
  for (long n = 80; n > 0; n--)
    fraction = x + Wide(n).scaled(-1) / fraction;
  return exponential(-(x * x)) / (fraction * square_root(pi()));
}

static Wide error_function(Wide x) {
  if (x.exponent >= 2)
    return x.negative ? error_tail(-x) - 1 : Wide(1) - error_tail(x);
  Wide sum = sum_series(x, [x](Wide term, long n) { return over((term * x * x).scaled(1), 2 * n + 1); });
  return sum.scaled(1) * exponential(-(x * x)) / square_root(pi());
}
