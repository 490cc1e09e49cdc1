// C's complex functions by the plain formulas, which do not recover an infinity from a NaN. The host's C library and
// OpenMP's device code both have them. Each gets its name from a label, so that it need not match a system header's.
#pragma once

#define LANEWISE_DEFINE_AS(result, name, ...) \
  result __lanewise_##name(__VA_ARGS__) __asm__(#name); \
  __attribute__((weak, nodebug)) result __lanewise_##name(__VA_ARGS__)
#define LANEWISE_RECTANGULAR(T, real, imaginary) __builtin_complex((T)(real), (T)(imaginary))

#define LANEWISE_COMPLEX_FUNCTIONS(T, f, code) \
  LANEWISE_DEFINE_AS(_Complex T, __mul##code##c3, T a, T b, T c, T d) { return LANEWISE_RECTANGULAR(T, a * c - b * d, a * d + b * c); } \
  LANEWISE_DEFINE_AS(_Complex T, __div##code##c3, T a, T b, T c, T d) { \
    double scale = __builtin_fmax(__builtin_fabs(c), __builtin_fabs(d)), x = c / scale, y = d / scale, norm = c * x + d * y; \
    return LANEWISE_RECTANGULAR(T, (a * x + b * y) / norm, (b * x - a * y) / norm); \
  } \
  LANEWISE_DEFINE_AS(T, cabs##f, _Complex T z) { return __builtin_hypot(__real__ z, __imag__ z); } \
  LANEWISE_DEFINE_AS(T, carg##f, _Complex T z) { return __builtin_atan2(__imag__ z, __real__ z); } \
  LANEWISE_DEFINE_AS(_Complex T, cexp##f, _Complex T z) { \
    double size = __builtin_exp(__real__ z); \
    return LANEWISE_RECTANGULAR(T, size * __builtin_cos(__imag__ z), size * __builtin_sin(__imag__ z)); \
  } \
  LANEWISE_DEFINE_AS(_Complex T, clog##f, _Complex T z) { \
    return LANEWISE_RECTANGULAR(T, __builtin_log(__lanewise_cabs##f(z)), __lanewise_carg##f(z)); \
  } \
  LANEWISE_DEFINE_AS(_Complex T, cpow##f, _Complex T z, _Complex T power) { \
    if (z == 0) return power == 0; \
    _Complex T logarithm = __lanewise_clog##f(z); \
    return __lanewise_cexp##f(__lanewise___mul##code##c3(__real__ power, __imag__ power, __real__ logarithm, __imag__ logarithm)); \
  } \
  LANEWISE_DEFINE_AS(_Complex T, csqrt##f, _Complex T z) { \
    double x = __real__ z, y = __imag__ z, large = __builtin_sqrt((__builtin_hypot(x, y) + __builtin_fabs(x)) / 2); \
    double small = large ? __builtin_fabs(y) / (2 * large) : 0; \
    return LANEWISE_RECTANGULAR(T, x < 0 ? small : large, __builtin_copysign(x < 0 ? large : small, y)); \
  } \
  LANEWISE_DEFINE_AS(_Complex T, csin##f, _Complex T z) { \
    return LANEWISE_RECTANGULAR(T, __builtin_sin(__real__ z) * __builtin_cosh(__imag__ z), __builtin_cos(__real__ z) * __builtin_sinh(__imag__ z)); \
  } \
  LANEWISE_DEFINE_AS(_Complex T, ccos##f, _Complex T z) { \
    return LANEWISE_RECTANGULAR(T, __builtin_cos(__real__ z) * __builtin_cosh(__imag__ z), -__builtin_sin(__real__ z) * __builtin_sinh(__imag__ z)); \
  }

LANEWISE_COMPLEX_FUNCTIONS(double, , d)
LANEWISE_COMPLEX_FUNCTIONS(float, f, s)
