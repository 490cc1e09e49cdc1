// The device's math functions. Each has an overload for floats, as well as the name that ends in f.
#pragma once

// C's math.h.
LANEWISE_PURE double sin(double) __asm__("__nv_sin");
LANEWISE_PURE float sin(float) __asm__("__nv_sinf");
LANEWISE_PURE float sinf(float) __asm__("__nv_sinf");
LANEWISE_PURE double cos(double) __asm__("__nv_cos");
LANEWISE_PURE float cos(float) __asm__("__nv_cosf");
LANEWISE_PURE float cosf(float) __asm__("__nv_cosf");
LANEWISE_PURE double tan(double) __asm__("__nv_tan");
LANEWISE_PURE float tan(float) __asm__("__nv_tanf");
LANEWISE_PURE float tanf(float) __asm__("__nv_tanf");
LANEWISE_PURE double asin(double) __asm__("__nv_asin");
LANEWISE_PURE float asin(float) __asm__("__nv_asinf");
LANEWISE_PURE float asinf(float) __asm__("__nv_asinf");
LANEWISE_PURE double acos(double) __asm__("__nv_acos");
LANEWISE_PURE float acos(float) __asm__("__nv_acosf");
LANEWISE_PURE float acosf(float) __asm__("__nv_acosf");
LANEWISE_PURE double atan(double) __asm__("__nv_atan");
LANEWISE_PURE float atan(float) __asm__("__nv_atanf");
LANEWISE_PURE float atanf(float) __asm__("__nv_atanf");
LANEWISE_PURE double sinh(double) __asm__("__nv_sinh");
LANEWISE_PURE float sinh(float) __asm__("__nv_sinhf");
LANEWISE_PURE float sinhf(float) __asm__("__nv_sinhf");
LANEWISE_PURE double cosh(double) __asm__("__nv_cosh");
LANEWISE_PURE float cosh(float) __asm__("__nv_coshf");
LANEWISE_PURE float coshf(float) __asm__("__nv_coshf");
LANEWISE_PURE double tanh(double) __asm__("__nv_tanh");
LANEWISE_PURE float tanh(float) __asm__("__nv_tanhf");
LANEWISE_PURE float tanhf(float) __asm__("__nv_tanhf");
LANEWISE_PURE double asinh(double) __asm__("__nv_asinh");
LANEWISE_PURE float asinh(float) __asm__("__nv_asinhf");
LANEWISE_PURE float asinhf(float) __asm__("__nv_asinhf");
LANEWISE_PURE double acosh(double) __asm__("__nv_acosh");
LANEWISE_PURE float acosh(float) __asm__("__nv_acoshf");
LANEWISE_PURE float acoshf(float) __asm__("__nv_acoshf");
LANEWISE_PURE double atanh(double) __asm__("__nv_atanh");
LANEWISE_PURE float atanh(float) __asm__("__nv_atanhf");
LANEWISE_PURE float atanhf(float) __asm__("__nv_atanhf");
LANEWISE_PURE double exp(double) __asm__("__nv_exp");
LANEWISE_PURE float exp(float) __asm__("__nv_expf");
LANEWISE_PURE float expf(float) __asm__("__nv_expf");
LANEWISE_PURE double exp2(double) __asm__("__nv_exp2");
LANEWISE_PURE float exp2(float) __asm__("__nv_exp2f");
LANEWISE_PURE float exp2f(float) __asm__("__nv_exp2f");
LANEWISE_PURE double exp10(double) __asm__("__nv_exp10");
LANEWISE_PURE float exp10(float) __asm__("__nv_exp10f");
LANEWISE_PURE float exp10f(float) __asm__("__nv_exp10f");
LANEWISE_PURE double expm1(double) __asm__("__nv_expm1");
LANEWISE_PURE float expm1(float) __asm__("__nv_expm1f");
LANEWISE_PURE float expm1f(float) __asm__("__nv_expm1f");
LANEWISE_PURE double log(double) __asm__("__nv_log");
LANEWISE_PURE float log(float) __asm__("__nv_logf");
LANEWISE_PURE float logf(float) __asm__("__nv_logf");
LANEWISE_PURE double log2(double) __asm__("__nv_log2");
LANEWISE_PURE float log2(float) __asm__("__nv_log2f");
LANEWISE_PURE float log2f(float) __asm__("__nv_log2f");
LANEWISE_PURE double log10(double) __asm__("__nv_log10");
LANEWISE_PURE float log10(float) __asm__("__nv_log10f");
LANEWISE_PURE float log10f(float) __asm__("__nv_log10f");
LANEWISE_PURE double log1p(double) __asm__("__nv_log1p");
LANEWISE_PURE float log1p(float) __asm__("__nv_log1pf");
LANEWISE_PURE float log1pf(float) __asm__("__nv_log1pf");
LANEWISE_PURE double logb(double) __asm__("__nv_logb");
LANEWISE_PURE float logb(float) __asm__("__nv_logbf");
LANEWISE_PURE float logbf(float) __asm__("__nv_logbf");
LANEWISE_PURE double sqrt(double) __asm__("__nv_sqrt");
LANEWISE_PURE float sqrt(float) __asm__("__nv_sqrtf");
LANEWISE_PURE float sqrtf(float) __asm__("__nv_sqrtf");
LANEWISE_PURE double cbrt(double) __asm__("__nv_cbrt");
LANEWISE_PURE float cbrt(float) __asm__("__nv_cbrtf");
LANEWISE_PURE float cbrtf(float) __asm__("__nv_cbrtf");
LANEWISE_PURE double erf(double) __asm__("__nv_erf");
LANEWISE_PURE float erf(float) __asm__("__nv_erff");
LANEWISE_PURE float erff(float) __asm__("__nv_erff");
LANEWISE_PURE double erfc(double) __asm__("__nv_erfc");
LANEWISE_PURE float erfc(float) __asm__("__nv_erfcf");
LANEWISE_PURE float erfcf(float) __asm__("__nv_erfcf");
LANEWISE_PURE double lgamma(double) __asm__("__nv_lgamma");
LANEWISE_PURE float lgamma(float) __asm__("__nv_lgammaf");
LANEWISE_PURE float lgammaf(float) __asm__("__nv_lgammaf");
LANEWISE_PURE double tgamma(double) __asm__("__nv_tgamma");
LANEWISE_PURE float tgamma(float) __asm__("__nv_tgammaf");
LANEWISE_PURE float tgammaf(float) __asm__("__nv_tgammaf");
LANEWISE_PURE double fabs(double) __asm__("__nv_fabs");
LANEWISE_PURE float fabs(float) __asm__("__nv_fabsf");
LANEWISE_PURE float fabsf(float) __asm__("__nv_fabsf");
LANEWISE_PURE double floor(double) __asm__("__nv_floor");
LANEWISE_PURE float floor(float) __asm__("__nv_floorf");
LANEWISE_PURE float floorf(float) __asm__("__nv_floorf");
LANEWISE_PURE double ceil(double) __asm__("__nv_ceil");
LANEWISE_PURE float ceil(float) __asm__("__nv_ceilf");
LANEWISE_PURE float ceilf(float) __asm__("__nv_ceilf");
LANEWISE_PURE double trunc(double) __asm__("__nv_trunc");
LANEWISE_PURE float trunc(float) __asm__("__nv_truncf");
LANEWISE_PURE float truncf(float) __asm__("__nv_truncf");
LANEWISE_PURE double round(double) __asm__("__nv_round");
LANEWISE_PURE float round(float) __asm__("__nv_roundf");
LANEWISE_PURE float roundf(float) __asm__("__nv_roundf");
LANEWISE_PURE double rint(double) __asm__("__nv_rint");
LANEWISE_PURE float rint(float) __asm__("__nv_rintf");
LANEWISE_PURE float rintf(float) __asm__("__nv_rintf");
LANEWISE_PURE double nearbyint(double) __asm__("__nv_nearbyint");
LANEWISE_PURE float nearbyint(float) __asm__("__nv_nearbyintf");
LANEWISE_PURE float nearbyintf(float) __asm__("__nv_nearbyintf");
LANEWISE_PURE double pow(double, double) __asm__("__nv_pow");
LANEWISE_PURE float pow(float, float) __asm__("__nv_powf");
LANEWISE_PURE float powf(float, float) __asm__("__nv_powf");
LANEWISE_PURE double atan2(double, double) __asm__("__nv_atan2");
LANEWISE_PURE float atan2(float, float) __asm__("__nv_atan2f");
LANEWISE_PURE float atan2f(float, float) __asm__("__nv_atan2f");
LANEWISE_PURE double hypot(double, double) __asm__("__nv_hypot");
LANEWISE_PURE float hypot(float, float) __asm__("__nv_hypotf");
LANEWISE_PURE float hypotf(float, float) __asm__("__nv_hypotf");
LANEWISE_PURE double fmod(double, double) __asm__("__nv_fmod");
LANEWISE_PURE float fmod(float, float) __asm__("__nv_fmodf");
LANEWISE_PURE float fmodf(float, float) __asm__("__nv_fmodf");
LANEWISE_PURE double remainder(double, double) __asm__("__nv_remainder");
LANEWISE_PURE float remainder(float, float) __asm__("__nv_remainderf");
LANEWISE_PURE float remainderf(float, float) __asm__("__nv_remainderf");
LANEWISE_PURE double fmin(double, double) __asm__("__nv_fmin");
LANEWISE_PURE float fmin(float, float) __asm__("__nv_fminf");
LANEWISE_PURE float fminf(float, float) __asm__("__nv_fminf");
LANEWISE_PURE double fmax(double, double) __asm__("__nv_fmax");
LANEWISE_PURE float fmax(float, float) __asm__("__nv_fmaxf");
LANEWISE_PURE float fmaxf(float, float) __asm__("__nv_fmaxf");
LANEWISE_PURE double fdim(double, double) __asm__("__nv_fdim");
LANEWISE_PURE float fdim(float, float) __asm__("__nv_fdimf");
LANEWISE_PURE float fdimf(float, float) __asm__("__nv_fdimf");
LANEWISE_PURE double copysign(double, double) __asm__("__nv_copysign");
LANEWISE_PURE float copysign(float, float) __asm__("__nv_copysignf");
LANEWISE_PURE float copysignf(float, float) __asm__("__nv_copysignf");
LANEWISE_PURE double nextafter(double, double) __asm__("__nv_nextafter");
LANEWISE_PURE float nextafter(float, float) __asm__("__nv_nextafterf");
LANEWISE_PURE float nextafterf(float, float) __asm__("__nv_nextafterf");
LANEWISE_PURE double fma(double, double, double) __asm__("__nv_fma");
LANEWISE_PURE float fma(float, float, float) __asm__("__nv_fmaf");
LANEWISE_PURE float fmaf(float, float, float) __asm__("__nv_fmaf");
LANEWISE_PURE double ldexp(double, int) __asm__("__nv_ldexp");
LANEWISE_PURE float ldexp(float, int) __asm__("__nv_ldexpf");
LANEWISE_PURE float ldexpf(float, int) __asm__("__nv_ldexpf");
LANEWISE_PURE double scalbn(double, int) __asm__("__nv_scalbn");
LANEWISE_PURE float scalbn(float, int) __asm__("__nv_scalbnf");
LANEWISE_PURE float scalbnf(float, int) __asm__("__nv_scalbnf");
LANEWISE_PURE double scalbln(double, long) __asm__("__nv_scalbln");
LANEWISE_PURE float scalbln(float, long) __asm__("__nv_scalblnf");
LANEWISE_PURE float scalblnf(float, long) __asm__("__nv_scalblnf");
LANEWISE_PURE int ilogb(double) __asm__("__nv_ilogb");
LANEWISE_PURE int ilogb(float) __asm__("__nv_ilogbf");
LANEWISE_PURE int ilogbf(float) __asm__("__nv_ilogbf");
LANEWISE_PURE long lrint(double) __asm__("__nv_lrint");
LANEWISE_PURE long lrint(float) __asm__("__nv_lrintf");
LANEWISE_PURE long lrintf(float) __asm__("__nv_lrintf");
LANEWISE_PURE long lround(double) __asm__("__nv_lround");
LANEWISE_PURE long lround(float) __asm__("__nv_lroundf");
LANEWISE_PURE long lroundf(float) __asm__("__nv_lroundf");
LANEWISE_PURE long long llrint(double) __asm__("__nv_llrint");
LANEWISE_PURE long long llrint(float) __asm__("__nv_llrintf");
LANEWISE_PURE long long llrintf(float) __asm__("__nv_llrintf");
LANEWISE_PURE long long llround(double) __asm__("__nv_llround");
LANEWISE_PURE long long llround(float) __asm__("__nv_llroundf");
LANEWISE_PURE long long llroundf(float) __asm__("__nv_llroundf");

// CUDA's additions.
LANEWISE_PURE double rsqrt(double) __asm__("__nv_rsqrt");
LANEWISE_PURE float rsqrt(float) __asm__("__nv_rsqrtf");
LANEWISE_PURE float rsqrtf(float) __asm__("__nv_rsqrtf");
LANEWISE_PURE double rcbrt(double) __asm__("__nv_rcbrt");
LANEWISE_PURE float rcbrt(float) __asm__("__nv_rcbrtf");
LANEWISE_PURE float rcbrtf(float) __asm__("__nv_rcbrtf");
LANEWISE_PURE double sinpi(double) __asm__("__nv_sinpi");
LANEWISE_PURE float sinpi(float) __asm__("__nv_sinpif");
LANEWISE_PURE float sinpif(float) __asm__("__nv_sinpif");
LANEWISE_PURE double cospi(double) __asm__("__nv_cospi");
LANEWISE_PURE float cospi(float) __asm__("__nv_cospif");
LANEWISE_PURE float cospif(float) __asm__("__nv_cospif");
LANEWISE_PURE double normcdf(double) __asm__("__nv_normcdf");
LANEWISE_PURE float normcdf(float) __asm__("__nv_normcdff");
LANEWISE_PURE float normcdff(float) __asm__("__nv_normcdff");
LANEWISE_PURE double erfinv(double) __asm__("__nv_erfinv");
LANEWISE_PURE float erfinv(float) __asm__("__nv_erfinvf");
LANEWISE_PURE float erfinvf(float) __asm__("__nv_erfinvf");
LANEWISE_PURE double erfcinv(double) __asm__("__nv_erfcinv");
LANEWISE_PURE float erfcinv(float) __asm__("__nv_erfcinvf");
LANEWISE_PURE float erfcinvf(float) __asm__("__nv_erfcinvf");
LANEWISE_PURE double erfcx(double) __asm__("__nv_erfcx");
LANEWISE_PURE float erfcx(float) __asm__("__nv_erfcxf");
LANEWISE_PURE float erfcxf(float) __asm__("__nv_erfcxf");
LANEWISE_PURE double normcdfinv(double) __asm__("__nv_normcdfinv");
LANEWISE_PURE float normcdfinv(float) __asm__("__nv_normcdfinvf");
LANEWISE_PURE float normcdfinvf(float) __asm__("__nv_normcdfinvf");
LANEWISE_PURE double cyl_bessel_i0(double) __asm__("__nv_cyl_bessel_i0");
LANEWISE_PURE float cyl_bessel_i0(float) __asm__("__nv_cyl_bessel_i0f");
LANEWISE_PURE float cyl_bessel_i0f(float) __asm__("__nv_cyl_bessel_i0f");
LANEWISE_PURE double cyl_bessel_i1(double) __asm__("__nv_cyl_bessel_i1");
LANEWISE_PURE float cyl_bessel_i1(float) __asm__("__nv_cyl_bessel_i1f");
LANEWISE_PURE float cyl_bessel_i1f(float) __asm__("__nv_cyl_bessel_i1f");
LANEWISE_PURE double rhypot(double, double) __asm__("__nv_rhypot");
LANEWISE_PURE float rhypot(float, float) __asm__("__nv_rhypotf");
LANEWISE_PURE float rhypotf(float, float) __asm__("__nv_rhypotf");
LANEWISE_PURE double norm3d(double, double, double) __asm__("__nv_norm3d");
LANEWISE_PURE float norm3d(float, float, float) __asm__("__nv_norm3df");
LANEWISE_PURE float norm3df(float, float, float) __asm__("__nv_norm3df");
LANEWISE_PURE double rnorm3d(double, double, double) __asm__("__nv_rnorm3d");
LANEWISE_PURE float rnorm3d(float, float, float) __asm__("__nv_rnorm3df");
LANEWISE_PURE float rnorm3df(float, float, float) __asm__("__nv_rnorm3df");
LANEWISE_PURE double norm4d(double, double, double, double) __asm__("__nv_norm4d");
LANEWISE_PURE float norm4d(float, float, float, float) __asm__("__nv_norm4df");
LANEWISE_PURE float norm4df(float, float, float, float) __asm__("__nv_norm4df");
LANEWISE_PURE double rnorm4d(double, double, double, double) __asm__("__nv_rnorm4d");
LANEWISE_PURE float rnorm4d(float, float, float, float) __asm__("__nv_rnorm4df");
LANEWISE_PURE float rnorm4df(float, float, float, float) __asm__("__nv_rnorm4df");
LANEWISE_PURE float pow(float, int) __asm__("__nv_powif");
LANEWISE_PURE double pow(double, int) __asm__("__nv_powi");
LANEWISE_PURE float powif(float, int) __asm__("__nv_powif");
LANEWISE_PURE double powi(double, int) __asm__("__nv_powi");
LANEWISE_PURE float fdividef(float, float) __asm__("__nv_fdividef");
LANEWISE_PURE double fdivide(double, double) __asm__("__nv_fdivide");

// These have no overloads, so that a program's own global named y0 or j1 clashes with no more than it does in C.
LANEWISE_PURE double j0(double) __asm__("__nv_j0");
LANEWISE_PURE float j0f(float) __asm__("__nv_j0f");
LANEWISE_PURE double j1(double) __asm__("__nv_j1");
LANEWISE_PURE float j1f(float) __asm__("__nv_j1f");
LANEWISE_PURE double jn(int, double) __asm__("__nv_jn");
LANEWISE_PURE float jnf(int, float) __asm__("__nv_jnf");
LANEWISE_PURE double y0(double) __asm__("__nv_y0");
LANEWISE_PURE float y0f(float) __asm__("__nv_y0f");
LANEWISE_PURE double y1(double) __asm__("__nv_y1");
LANEWISE_PURE float y1f(float) __asm__("__nv_y1f");
LANEWISE_PURE double yn(int, double) __asm__("__nv_yn");
LANEWISE_PURE float ynf(int, float) __asm__("__nv_ynf");

// These give a second result through a pointer.
__device__ void sincos(double, double *, double *) __asm__("__nv_sincos");
__device__ void sincos(float, float *, float *) __asm__("__nv_sincosf");
__device__ void sincosf(float, float *, float *) __asm__("__nv_sincosf");
__device__ void sincospi(double, double *, double *) __asm__("__nv_sincospi");
__device__ void sincospi(float, float *, float *) __asm__("__nv_sincospif");
__device__ void sincospif(float, float *, float *) __asm__("__nv_sincospif");
__device__ double frexp(double, int *) __asm__("__nv_frexp");
__device__ float frexp(float, int *) __asm__("__nv_frexpf");
__device__ float frexpf(float, int *) __asm__("__nv_frexpf");
__device__ double remquo(double, double, int *) __asm__("__nv_remquo");
__device__ float remquo(float, float, int *) __asm__("__nv_remquof");
__device__ float remquof(float, float, int *) __asm__("__nv_remquof");
__device__ double modf(double, double *) __asm__("__nv_modf");
__device__ float modf(float, float *) __asm__("__nv_modff");
__device__ float modff(float, float *) __asm__("__nv_modff");

LANEWISE_DEVICE bool isnan(float x) { return __builtin_isnan(x); }
LANEWISE_DEVICE bool isnan(double x) { return __builtin_isnan(x); }
LANEWISE_DEVICE bool isinf(float x) { return __builtin_isinf(x); }
LANEWISE_DEVICE bool isinf(double x) { return __builtin_isinf(x); }
LANEWISE_DEVICE bool isfinite(float x) { return __builtin_isfinite(x); }
LANEWISE_DEVICE bool isfinite(double x) { return __builtin_isfinite(x); }
LANEWISE_DEVICE bool signbit(float x) { return __builtin_signbit(x); }
LANEWISE_DEVICE bool signbit(double x) { return __builtin_signbit(x); }
LANEWISE_DEVICE int __isnanf(float x) { return __builtin_isnan(x); }
LANEWISE_DEVICE int __isnan(double x) { return __builtin_isnan(x); }
LANEWISE_DEVICE int __isinff(float x) { return __builtin_isinf(x); }
LANEWISE_DEVICE int __isinf(double x) { return __builtin_isinf(x); }
LANEWISE_DEVICE int __finitef(float x) { return __builtin_isfinite(x); }
LANEWISE_DEVICE int __finite(double x) { return __builtin_isfinite(x); }
LANEWISE_DEVICE float abs(float x) { return fabs(x); }
LANEWISE_DEVICE double abs(double x) { return fabs(x); }
LANEWISE_DEVICE float nanf(const char *) { return __builtin_nanf(""); }
LANEWISE_DEVICE double nan(const char *) { return __builtin_nan(""); }

namespace __lanewise {
template <class Type> LANEWISE_DEVICE Type length(int count, const Type *values) {
  double length = 0;
  for (int i = 0; i < count; i++)
    length = hypot(length, (double)values[i]);
  return length;
}
} // namespace __lanewise
LANEWISE_DEVICE double norm(int count, const double *values) { return __lanewise::length(count, values); }
LANEWISE_DEVICE float normf(int count, const float *values) { return __lanewise::length(count, values); }
LANEWISE_DEVICE double rnorm(int count, const double *values) { return 1 / norm(count, values); }
LANEWISE_DEVICE float rnormf(int count, const float *values) { return 1 / normf(count, values); }
