#pragma once
#include "../lanewise/math-constants.h"

#define isnan(x) __builtin_isnan(x)
#define isinf(x) __builtin_isinf(x)
#define isfinite(x) __builtin_isfinite(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((const)) double sin(double);
__attribute__((const)) float sinf(float);
__attribute__((const)) double cos(double);
__attribute__((const)) float cosf(float);
__attribute__((const)) double tan(double);
__attribute__((const)) float tanf(float);
__attribute__((const)) double asin(double);
__attribute__((const)) float asinf(float);
__attribute__((const)) double acos(double);
__attribute__((const)) float acosf(float);
__attribute__((const)) double atan(double);
__attribute__((const)) float atanf(float);
__attribute__((const)) double sinh(double);
__attribute__((const)) float sinhf(float);
__attribute__((const)) double cosh(double);
__attribute__((const)) float coshf(float);
__attribute__((const)) double tanh(double);
__attribute__((const)) float tanhf(float);
__attribute__((const)) double asinh(double);
__attribute__((const)) float asinhf(float);
__attribute__((const)) double acosh(double);
__attribute__((const)) float acoshf(float);
__attribute__((const)) double atanh(double);
__attribute__((const)) float atanhf(float);
__attribute__((const)) double exp(double);
__attribute__((const)) float expf(float);
__attribute__((const)) double exp2(double);
__attribute__((const)) float exp2f(float);
__attribute__((const)) double exp10(double);
__attribute__((const)) float exp10f(float);
__attribute__((const)) double expm1(double);
__attribute__((const)) float expm1f(float);
__attribute__((const)) double log(double);
__attribute__((const)) float logf(float);
__attribute__((const)) double log2(double);
__attribute__((const)) float log2f(float);
__attribute__((const)) double log10(double);
__attribute__((const)) float log10f(float);
__attribute__((const)) double log1p(double);
__attribute__((const)) float log1pf(float);
__attribute__((const)) double logb(double);
__attribute__((const)) float logbf(float);
__attribute__((const)) double sqrt(double);
__attribute__((const)) float sqrtf(float);
__attribute__((const)) double cbrt(double);
__attribute__((const)) float cbrtf(float);
__attribute__((const)) double erf(double);
__attribute__((const)) float erff(float);
__attribute__((const)) double erfc(double);
__attribute__((const)) float erfcf(float);
__attribute__((const)) double lgamma(double);
__attribute__((const)) float lgammaf(float);
__attribute__((const)) double tgamma(double);
__attribute__((const)) float tgammaf(float);
__attribute__((const)) double fabs(double);
__attribute__((const)) float fabsf(float);
__attribute__((const)) double floor(double);
__attribute__((const)) float floorf(float);
__attribute__((const)) double ceil(double);
__attribute__((const)) float ceilf(float);
__attribute__((const)) double trunc(double);
__attribute__((const)) float truncf(float);
__attribute__((const)) double round(double);
__attribute__((const)) float roundf(float);
__attribute__((const)) double rint(double);
__attribute__((const)) float rintf(float);
__attribute__((const)) double nearbyint(double);
__attribute__((const)) float nearbyintf(float);
__attribute__((const)) double pow(double, double);
__attribute__((const)) float powf(float, float);
__attribute__((const)) double atan2(double, double);
__attribute__((const)) float atan2f(float, float);
__attribute__((const)) double hypot(double, double);
__attribute__((const)) float hypotf(float, float);
__attribute__((const)) double fmod(double, double);
__attribute__((const)) float fmodf(float, float);
__attribute__((const)) double remainder(double, double);
__attribute__((const)) float remainderf(float, float);
__attribute__((const)) double fmin(double, double);
__attribute__((const)) float fminf(float, float);
__attribute__((const)) double fmax(double, double);
__attribute__((const)) float fmaxf(float, float);
__attribute__((const)) double fdim(double, double);
__attribute__((const)) float fdimf(float, float);
__attribute__((const)) double copysign(double, double);
__attribute__((const)) float copysignf(float, float);
__attribute__((const)) double nextafter(double, double);
__attribute__((const)) float nextafterf(float, float);
__attribute__((const)) double fma(double, double, double);
__attribute__((const)) float fmaf(float, float, float);
__attribute__((const)) double ldexp(double, int);
__attribute__((const)) float ldexpf(float, int);
__attribute__((const)) double scalbn(double, int);
__attribute__((const)) float scalbnf(float, int);
__attribute__((const)) double scalbln(double, long);
__attribute__((const)) float scalblnf(float, long);
__attribute__((const)) int ilogb(double);
__attribute__((const)) int ilogbf(float);
__attribute__((const)) long lrint(double);
__attribute__((const)) long lrintf(float);
__attribute__((const)) long lround(double);
__attribute__((const)) long lroundf(float);
__attribute__((const)) long long llrint(double);
__attribute__((const)) long long llrintf(float);
__attribute__((const)) long long llround(double);
__attribute__((const)) long long llroundf(float);

double frexp(double x, int *exponent);
float frexpf(float x, int *exponent);
double modf(double x, double *whole);
float modff(float x, float *whole);
#ifdef __cplusplus
}
#endif
