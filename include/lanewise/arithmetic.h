// Math functions and integer intrinsics.
#pragma once

#define LANEWISE_AS(symbol, result, name, parameters) LANEWISE_PURE result name parameters __asm__("__nv_" symbol);
#define LANEWISE_INTRINSIC(result, name, parameters) LANEWISE_AS(#name, result, __##name, parameters)

#define LANEWISE_EXTRAS \
  LANEWISE_UNARY(rsqrt) LANEWISE_UNARY(rcbrt) LANEWISE_UNARY(sinpi) LANEWISE_UNARY(cospi) LANEWISE_UNARY(normcdf) \
  LANEWISE_UNARY(erfinv) LANEWISE_UNARY(erfcinv) LANEWISE_UNARY(erfcx) LANEWISE_UNARY(normcdfinv) \
  LANEWISE_UNARY(cyl_bessel_i0) LANEWISE_UNARY(cyl_bessel_i1) LANEWISE_BINARY(rhypot) \
  LANEWISE_MATH(LANEWISE_REAL, norm3d, (LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL)) \
  LANEWISE_MATH(LANEWISE_REAL, rnorm3d, (LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL)) \
  LANEWISE_MATH(LANEWISE_REAL, norm4d, (LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL)) \
  LANEWISE_MATH(LANEWISE_REAL, rnorm4d, (LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL, LANEWISE_REAL))

// The template takes integers and mixed arguments as doubles.
#define LANEWISE_REAL double
#define LANEWISE_MATH(result, name, parameters) \
  LANEWISE_AS(#name, result, name, parameters) \
  LANEWISE_AS(#name, result, __double_##name, parameters) \
  template <class... T, class = typename __lanewise::If<(__is_arithmetic(T) && ...), void>::type> \
  LANEWISE_DEVICE result name(T... args) { return __double_##name(args...); }
#include "math-functions.h"
LANEWISE_EXTRAS
#undef LANEWISE_MATH
#undef LANEWISE_REAL

// For floats, each has both a name of its own and an overload.
#define LANEWISE_REAL float
#define LANEWISE_MATH(result, name, parameters) \
  LANEWISE_AS(#name "f", result, name##f, parameters) \
  LANEWISE_AS(#name "f", result, name, parameters)
#include "math-functions.h"
LANEWISE_EXTRAS
#undef LANEWISE_MATH
#undef LANEWISE_REAL

// These have no overloads, so that a program's own global named y0 or j1 clashes with no more than it does in C.
#define LANEWISE_BESSEL(T, kind, suffix) \
  LANEWISE_AS(#kind "0" #suffix, T, kind##0##suffix, (T)) LANEWISE_AS(#kind "1" #suffix, T, kind##1##suffix, (T)) \
  LANEWISE_AS(#kind "n" #suffix, T, kind##n##suffix, (int, T))

#define LANEWISE_FOR_REAL(T, suffix) \
  LANEWISE_BESSEL(T, j, suffix) LANEWISE_BESSEL(T, y, suffix) \
  LANEWISE_DEVICE T norm##suffix(int count, const T *values) { \
    double length = 0; \
    for (int i = 0; i < count; i++) length = hypot(length, (double)values[i]); \
    return length; \
  } \
  LANEWISE_DEVICE T rnorm##suffix(int count, const T *values) { return 1 / norm##suffix(count, values); } \
  LANEWISE_AS("powi" #suffix, T, pow, (T, int)) \
  LANEWISE_DEVICE T abs(T x) { return fabs(x); } \
  LANEWISE_DEVICE bool isnan(T x) { return __builtin_isnan(x); } \
  LANEWISE_DEVICE bool isinf(T x) { return __builtin_isinf(x); } \
  LANEWISE_DEVICE bool isfinite(T x) { return __builtin_isfinite(x); } \
  LANEWISE_DEVICE bool signbit(T x) { return __builtin_signbit(x); } \
  LANEWISE_DEVICE T nan##suffix(const char *) { return __builtin_nan(""); }
LANEWISE_FOR_REAL(float, f)
LANEWISE_FOR_REAL(double, )

#define LANEWISE_TWO_RESULTS(T, suffix, symbol) \
  __device__ void sincos##suffix(T, T *, T *) __asm__("__nv_sincos" symbol); \
  __device__ void sincospi##suffix(T, T *, T *) __asm__("__nv_sincospi" symbol); \
  __device__ T frexp##suffix(T, int *) __asm__("__nv_frexp" symbol); \
  __device__ T remquo##suffix(T, T, int *) __asm__("__nv_remquo" symbol); \
  __device__ T modf##suffix(T, T *) __asm__("__nv_modf" symbol);
LANEWISE_TWO_RESULTS(double, , "")
LANEWISE_TWO_RESULTS(float, , "f")
LANEWISE_TWO_RESULTS(float, f, "f")

#define LANEWISE_FAST(name, parameters) LANEWISE_AS("fast_" #name, float, __##name, parameters)
LANEWISE_FAST(sinf, (float)) LANEWISE_FAST(cosf, (float)) LANEWISE_FAST(tanf, (float)) LANEWISE_FAST(tanhf, (float))
LANEWISE_FAST(expf, (float)) LANEWISE_FAST(exp10f, (float))
LANEWISE_FAST(logf, (float)) LANEWISE_FAST(log2f, (float)) LANEWISE_FAST(log10f, (float))
LANEWISE_FAST(powf, (float, float)) LANEWISE_FAST(fdividef, (float, float))
__device__ void __sincosf(float, float *, float *) __asm__("__nv_fast_sincosf");
LANEWISE_AS("fdividef", float, fdividef, (float, float))
LANEWISE_AS("fdivide", double, fdivide, (double, double))
LANEWISE_AS("powif", float, powif, (float, int))
LANEWISE_AS("powi", double, powi, (double, int))
LANEWISE_INTRINSIC(float, saturatef, (float))
LANEWISE_INTRINSIC(float, frsqrt_rn, (float))

#define LANEWISE_ROUNDED(result, name, parameters) \
  LANEWISE_INTRINSIC(result, name##_rn, parameters) LANEWISE_INTRINSIC(result, name##_rz, parameters) \
  LANEWISE_INTRINSIC(result, name##_ru, parameters) LANEWISE_INTRINSIC(result, name##_rd, parameters)
#define LANEWISE_ROUNDED_FOR(T, prefix) \
  LANEWISE_ROUNDED(T, prefix##add, (T, T)) LANEWISE_ROUNDED(T, prefix##sub, (T, T)) \
  LANEWISE_ROUNDED(T, prefix##mul, (T, T)) LANEWISE_ROUNDED(T, prefix##div, (T, T)) \
  LANEWISE_ROUNDED(T, prefix##rcp, (T)) LANEWISE_ROUNDED(T, prefix##sqrt, (T)) \
  LANEWISE_ROUNDED(int, T##2int, (T)) LANEWISE_ROUNDED(unsigned, T##2uint, (T)) \
  LANEWISE_ROUNDED(long long, T##2ll, (T)) LANEWISE_ROUNDED(unsigned long long, T##2ull, (T)) \
  LANEWISE_ROUNDED(T, int2##T, (int)) LANEWISE_ROUNDED(T, uint2##T, (unsigned)) \
  LANEWISE_ROUNDED(T, ll2##T, (long long)) LANEWISE_ROUNDED(T, ull2##T, (unsigned long long))
LANEWISE_ROUNDED_FOR(float, f)
LANEWISE_ROUNDED_FOR(double, d)
LANEWISE_ROUNDED(float, fmaf, (float, float, float))
LANEWISE_ROUNDED(float, fmaf_ieee, (float, float, float))
LANEWISE_ROUNDED(double, fma, (double, double, double))
LANEWISE_ROUNDED(float, double2float, (double))

#define LANEWISE_BIT_CAST(To, name, From) LANEWISE_DEVICE To name(From x) { return __builtin_bit_cast(To, x); }
LANEWISE_BIT_CAST(int, __float_as_int, float)
LANEWISE_BIT_CAST(unsigned, __float_as_uint, float)
LANEWISE_BIT_CAST(float, __int_as_float, int)
LANEWISE_BIT_CAST(float, __uint_as_float, unsigned)
LANEWISE_BIT_CAST(long long, __double_as_longlong, double)
LANEWISE_BIT_CAST(double, __longlong_as_double, long long)
LANEWISE_INTRINSIC(int, double2loint, (double))
LANEWISE_INTRINSIC(int, double2hiint, (double))
LANEWISE_INTRINSIC(double, hiloint2double, (int, int))

LANEWISE_INTRINSIC(int, clz, (int)) LANEWISE_INTRINSIC(int, clzll, (long long))
LANEWISE_INTRINSIC(int, ffs, (int)) LANEWISE_INTRINSIC(int, ffsll, (long long))
LANEWISE_INTRINSIC(int, popc, (unsigned)) LANEWISE_INTRINSIC(int, popcll, (unsigned long long))
LANEWISE_INTRINSIC(unsigned, brev, (unsigned)) LANEWISE_INTRINSIC(unsigned long long, brevll, (unsigned long long))
LANEWISE_INTRINSIC(unsigned, byte_perm, (unsigned, unsigned, unsigned))
#define LANEWISE_FOR_SIGN(prefix, T, Long) \
  LANEWISE_INTRINSIC(T, prefix##mulhi, (T, T)) LANEWISE_INTRINSIC(Long, prefix##mul64hi, (Long, Long)) \
  LANEWISE_INTRINSIC(T, prefix##mul24, (T, T)) LANEWISE_INTRINSIC(unsigned, prefix##sad, (T, T, unsigned)) \
  LANEWISE_INTRINSIC(T, prefix##hadd, (T, T)) LANEWISE_INTRINSIC(T, prefix##rhadd, (T, T))
LANEWISE_FOR_SIGN(, int, long long)
LANEWISE_FOR_SIGN(u, unsigned, unsigned long long)

LANEWISE_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned count) {
  return ((unsigned long long)high << 32 | low) << (count < 32 ? count : 32) >> 32;
}
LANEWISE_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned count) {
  return ((unsigned long long)high << 32 | low) >> (count < 32 ? count : 32);
}
LANEWISE_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned count) { return __funnelshift_lc(low, high, count & 31); }
LANEWISE_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned count) { return __funnelshift_rc(low, high, count & 31); }

/** The position of the offset-th set bit from `base`, upward or downward, or all ones. */
LANEWISE_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return mask >> base & 1 ? base : -1;
  for (int step = offset > 0 ? 1 : -1; base < 32; base += step)
    if (mask >> base & 1 && (offset -= step) == 0) return base;
  return -1;
}

#ifdef __LANEWISE_HIP__
LANEWISE_DEVICE unsigned __bitextract_u32(unsigned x, unsigned at, unsigned bits) { return x >> (at & 31) & (1u << (bits & 31)) - 1; }
LANEWISE_DEVICE unsigned __bitinsert_u32(unsigned x, unsigned field, unsigned at, unsigned bits) {
  unsigned mask = (1u << (bits & 31)) - 1 << (at & 31);
  return x & ~mask | field << (at & 31) & mask;
}
#endif

LANEWISE_DEVICE int abs(int x) { return __builtin_abs(x); }
LANEWISE_DEVICE long abs(long x) { return __builtin_labs(x); }
LANEWISE_DEVICE long long abs(long long x) { return __builtin_llabs(x); }
LANEWISE_DEVICE long labs(long x) { return __builtin_labs(x); }
LANEWISE_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }

// Templates over two types, so that std::min and a program's own are both better matches.
#define LANEWISE_EXTREME(name, relation) \
  template <class A, class B, class T = decltype(A() + B()), class = typename __lanewise::If<__is_arithmetic(T), void>::type> \
  LANEWISE_BOTH T name(A a, B b) { \
    if constexpr (__is_floating_point(T)) return __builtin_elementwise_##name((T)a, (T)b); \
    else return (T)a relation (T)b ? a : b; \
  } \
  LANEWISE_BOTH unsigned u##name(unsigned a, unsigned b) { return name(a, b); } \
  LANEWISE_BOTH long long ll##name(long long a, long long b) { return name(a, b); } \
  LANEWISE_BOTH unsigned long long ull##name(unsigned long long a, unsigned long long b) { return name(a, b); }
LANEWISE_EXTREME(min, <)
LANEWISE_EXTREME(max, >)

#include "math-constants.h"
