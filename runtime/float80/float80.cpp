// x86-64's `long double` in software: its arithmetic, and the functions of <math.h> that end in `l`.
//
// At zeros, infinities, NaNs and outside its domain, each function here gives what the one for doubles does, so it
// passes those arguments on.
#include "arithmetic.h"
#include "series.h"

/** A double of the same sign and class that is on the same side of ±1, and is odd or whole only if x is. */
static double representative(long double x) {
  if (!is_ordinary(x) || fabsl(x) == 1)
    return x;
  if (x != truncl(x))
    return copysignl(fabsl(x) < 1 ? 0.5 : 1.5, x);
  return copysignl(fmodl(x, 2) == 0 ? 2 : 3, x);
}

static bool is_positive(long double x) { return is_ordinary(x) && x > 0; }
static bool is_inside_unit(long double x) { return x != 0 && fabsl(x) < 1; }
static bool is_gamma_pole(long double x) { return x < 0 && x == truncl(x); }

/** sqrt(1 − x²) */
static Wide other_leg(Wide x) { return square_root((Wide(1) - x) * (x + 1)); }

extern "C" {

long double expl(long double x) { return is_ordinary(x) ? narrow(exponential(widen(x))) : __builtin_exp(x); }
long double exp2l(long double x) { return is_ordinary(x) ? narrow(exponential(widen(x) * ln_2())) : expl(x); }
long double exp10l(long double x) { return is_ordinary(x) ? narrow(exponential(widen(x) * ln_10())) : expl(x); }
long double expm1l(long double x) { return is_ordinary(x) ? narrow(exp_minus_one(widen(x))) : __builtin_expm1(x); }

long double logl(long double x) {
  return is_positive(x) ? narrow(logarithm(widen(x))) : __builtin_log(representative(x));
}

long double log2l(long double x) { return is_positive(x) ? narrow(logarithm(widen(x)) / ln_2()) : logl(x); }
long double log10l(long double x) { return is_positive(x) ? narrow(logarithm(widen(x)) / ln_10()) : logl(x); }

long double log1pl(long double x) {
  return is_ordinary(x) && x > -1 ? narrow(log_one_plus(widen(x))) : __builtin_log1p(representative(x));
}

long double powl(long double x, long double y) {
  // This also gives the sign of an odd power, and a NaN for a root of a negative number.
  double like = __builtin_pow(representative(x), representative(y));
  if (!is_ordinary(x) || !is_ordinary(y) || like != like)
    return like;
  return copysignl(narrow(exponential(widen(y) * logarithm(widen(x).magnitude()))), like);
}

long double __powixf2(long double x, int n) { return powl(x, n); }

long double cbrtl(long double x) {
  return is_ordinary(x) ? copysignl(narrow(exponential(over(logarithm(widen(x).magnitude()), 3))), x) : x;
}

long double hypotl(long double x, long double y) {
  if (!bits_of(x).is_finite() || !bits_of(y).is_finite())
    return __builtin_hypot(representative(x), representative(y));
  return narrow(square_root(widen(x) * widen(x) + widen(y) * widen(y)));
}

// The compiler calls these for complex products and quotients. Infinite parts get no special care.

_Complex long double __mulxc3(long double a, long double b, long double c, long double d) {
  return {a * c - b * d, a * d + b * c};
}

/** Smith's method, which does not overflow on the way. */
_Complex long double __divxc3(long double a, long double b, long double c, long double d) {
  if (c == 0 && d == 0)
    return {a / c, b / c};
  if (fabsl(c) < fabsl(d))
    return __divxc3(b, -a, d, -c);
  long double ratio = d / c;
  long double divisor = c + d * ratio;
  return {(a + b * ratio) / divisor, (b - a * ratio) / divisor};
}

long double cabsl(_Complex long double z) { return hypotl(__real__ z, __imag__ z); }

long double sinl(long double x) { return is_ordinary(x) ? narrow(sine(x, 0)) : __builtin_sin(x); }
long double cosl(long double x) { return is_ordinary(x) ? narrow(sine(x, 1)) : __builtin_cos(x); }
long double tanl(long double x) { return is_ordinary(x) ? narrow(sine(x, 0) / sine(x, 1)) : __builtin_tan(x); }

void sincosl(long double x, long double *sin, long double *cos) {
  *sin = sinl(x);
  *cos = cosl(x);
}

long double atan2l(long double y, long double x) {
  if (is_ordinary(y) && is_ordinary(x))
    return narrow(angle_of(widen(y), widen(x)));
  // Every other angle is a multiple of π/4.
  double like = __builtin_atan2(representative(y), representative(x));
  return is_ordinary(like) ? narrow(pi().scaled(-2) * lrintl(like / 0.785)) : like;
}

long double atanl(long double x) { return atan2l(x, 1); }

long double asinl(long double x) {
  return x != 0 && fabsl(x) <= 1 ? narrow(angle_of(widen(x), other_leg(widen(x)))) : __builtin_asin(representative(x));
}

long double acosl(long double x) {
  return fabsl(x) <= 1 ? narrow(angle_of(other_leg(widen(x)), widen(x))) : __builtin_acos(representative(x));
}

long double sinhl(long double x) {
  return is_ordinary(x) ? narrow((exp_minus_one(widen(x)) - exp_minus_one(-widen(x))).scaled(-1)) : x;
}

long double coshl(long double x) {
  return is_ordinary(x) ? narrow((exponential(widen(x)) + exponential(-widen(x))).scaled(-1)) : __builtin_cosh(x);
}

long double tanhl(long double x) {
  if (!is_ordinary(x))
    return __builtin_tanh(x);
  Wide growth = exp_minus_one(widen(x).scaled(1));
  return narrow(growth / (growth + 2));
}

long double asinhl(long double x) {
  if (!is_ordinary(x))
    return x;
  Wide size = widen(x).magnitude();
  return copysignl(narrow(log_one_plus(size + size * size / (square_root(size * size + 1) + 1))), x);
}

long double acoshl(long double x) {
  if (!is_ordinary(x) || x <= 1)
    return __builtin_acosh(representative(x));
  Wide excess = widen(x) - 1;
  return narrow(log_one_plus(excess + square_root(excess * (excess + 2))));
}

long double atanhl(long double x) {
  if (!is_inside_unit(x))
    return __builtin_atanh(representative(x));
  return narrow((log_one_plus(widen(x)) - log_one_plus(-widen(x))).scaled(-1));
}

long double erfl(long double x) { return is_ordinary(x) ? narrow(error_function(widen(x))) : __builtin_erf(x); }

long double erfcl(long double x) {
  if (!is_ordinary(x))
    return __builtin_erfc(x);
  return narrow(x >= 4 ? error_tail(widen(x)) : Wide(1) - error_function(widen(x)));
}

long double tgammal(long double x) {
  if (!is_ordinary(x) || is_gamma_pole(x))
    return __builtin_tgamma(representative(x));
  return narrow(x > 0 ? exponential(log_gamma(widen(x))) : reflection(x) * exponential(-log_gamma(Wide(1) - widen(x))));
}

long double lgammal(long double x) {
  if (!is_ordinary(x) || is_gamma_pole(x) || x == 1 || x == 2)
    return __builtin_lgamma(representative(x));
  return narrow(x > 0 ? log_gamma(widen(x)) : logarithm(reflection(x).magnitude()) - log_gamma(Wide(1) - widen(x)));
}

} // extern "C"
