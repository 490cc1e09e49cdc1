// The functions of <math.h> that can set errno. The instruction set computes them, under the names of NVIDIA's
// libdevice.
#include "simulator.h"

#include <errno.h>
#include <fenv.h>

#include "../../include/lanewise/complex-functions.h"

/** A NaN from numbers is a domain error, and an infinity from finite ones a pole or an overflow. */
static inline double checked(double result, double x, double y) {
  if (__builtin_isfinite(result))
    return result;
  if (result != result && x == x && y == y)
    errno = EDOM;
  else if (__builtin_isinf(result) && __builtin_isfinite(x) && __builtin_isfinite(y))
    errno = ERANGE;
  return result;
}

/** For a function that is zero only where `is_exact` says, and so has underflowed if it is zero elsewhere. */
static inline double checked_nonzero(double result, double x, double y, int is_exact) {
  if (result == 0 && !is_exact && __builtin_isfinite(x) && __builtin_isfinite(y))
    errno = ERANGE;
  return checked(result, x, y);
}

double __nv_acos(double x);
double __nv_acosh(double x);
double __nv_asin(double x);
double __nv_atanh(double x);
double __nv_cos(double x);
double __nv_cosh(double x);
double __nv_expm1(double x);
double __nv_lgamma(double x);
double __nv_log(double x);
double __nv_log10(double x);
double __nv_log1p(double x);
double __nv_log2(double x);
double __nv_sin(double x);
double __nv_sinh(double x);
double __nv_sqrt(double x);
double __nv_tan(double x);
double __nv_erfc(double x);
double __nv_exp(double x);
double __nv_exp10(double x);
double __nv_exp2(double x);
double __nv_tgamma(double x);
double __nv_fmod(double x, double y);
double __nv_hypot(double x, double y);
double __nv_remainder(double x, double y);
double __nv_pow(double x, double y);
double __nv_ldexp(double x, int n);
double __nv_scalbn(double x, int n);

double acos(double x) { return checked(__nv_acos(x), x, 0); }
double acosh(double x) { return checked(__nv_acosh(x), x, 0); }
double asin(double x) { return checked(__nv_asin(x), x, 0); }
double atanh(double x) { return checked(__nv_atanh(x), x, 0); }
double cos(double x) { return checked(__nv_cos(x), x, 0); }
double cosh(double x) { return checked(__nv_cosh(x), x, 0); }
double expm1(double x) { return checked(__nv_expm1(x), x, 0); }
double lgamma(double x) { return checked(__nv_lgamma(x), x, 0); }
double log(double x) { return checked(__nv_log(x), x, 0); }
double log10(double x) { return checked(__nv_log10(x), x, 0); }
double log1p(double x) { return checked(__nv_log1p(x), x, 0); }
double log2(double x) { return checked(__nv_log2(x), x, 0); }
double sin(double x) { return checked(__nv_sin(x), x, 0); }
double sinh(double x) { return checked(__nv_sinh(x), x, 0); }
double sqrt(double x) { return checked(__nv_sqrt(x), x, 0); }
double tan(double x) { return checked(__nv_tan(x), x, 0); }
double erfc(double x) { return checked_nonzero(__nv_erfc(x), x, 0, 0); }
double exp(double x) { return checked_nonzero(__nv_exp(x), x, 0, 0); }
double exp10(double x) { return checked_nonzero(__nv_exp10(x), x, 0, 0); }
double exp2(double x) { return checked_nonzero(__nv_exp2(x), x, 0, 0); }
double tgamma(double x) { return checked_nonzero(__nv_tgamma(x), x, 0, 0); }
double fmod(double x, double y) { return checked(__nv_fmod(x, y), x, y); }
double hypot(double x, double y) { return checked(__nv_hypot(x, y), x, y); }
double remainder(double x, double y) { return checked(__nv_remainder(x, y), x, y); }
double pow(double x, double y) { return checked_nonzero(__nv_pow(x, y), x, y, x == 0); }
double ldexp(double x, int n) { return checked_nonzero(__nv_ldexp(x, n), x, 0, x == 0); }
double scalbn(double x, int n) { return checked_nonzero(__nv_scalbn(x, n), x, 0, x == 0); }

float __nv_acosf(float x);
float __nv_acoshf(float x);
float __nv_asinf(float x);
float __nv_atanhf(float x);
float __nv_cosf(float x);
float __nv_coshf(float x);
float __nv_expm1f(float x);
float __nv_lgammaf(float x);
float __nv_logf(float x);
float __nv_log10f(float x);
float __nv_log1pf(float x);
float __nv_log2f(float x);
float __nv_sinf(float x);
float __nv_sinhf(float x);
float __nv_sqrtf(float x);
float __nv_tanf(float x);
float __nv_erfcf(float x);
float __nv_expf(float x);
float __nv_exp10f(float x);
float __nv_exp2f(float x);
float __nv_tgammaf(float x);
float __nv_fmodf(float x, float y);
float __nv_hypotf(float x, float y);
float __nv_remainderf(float x, float y);
float __nv_powf(float x, float y);
float __nv_ldexpf(float x, int n);
float __nv_scalbnf(float x, int n);

float acosf(float x) { return checked(__nv_acosf(x), x, 0); }
float acoshf(float x) { return checked(__nv_acoshf(x), x, 0); }
float asinf(float x) { return checked(__nv_asinf(x), x, 0); }
float atanhf(float x) { return checked(__nv_atanhf(x), x, 0); }
float cosf(float x) { return checked(__nv_cosf(x), x, 0); }
float coshf(float x) { return checked(__nv_coshf(x), x, 0); }
float expm1f(float x) { return checked(__nv_expm1f(x), x, 0); }
float lgammaf(float x) { return checked(__nv_lgammaf(x), x, 0); }
float logf(float x) { return checked(__nv_logf(x), x, 0); }
float log10f(float x) { return checked(__nv_log10f(x), x, 0); }
float log1pf(float x) { return checked(__nv_log1pf(x), x, 0); }
float log2f(float x) { return checked(__nv_log2f(x), x, 0); }
float sinf(float x) { return checked(__nv_sinf(x), x, 0); }
float sinhf(float x) { return checked(__nv_sinhf(x), x, 0); }
float sqrtf(float x) { return checked(__nv_sqrtf(x), x, 0); }
float tanf(float x) { return checked(__nv_tanf(x), x, 0); }
float erfcf(float x) { return checked_nonzero(__nv_erfcf(x), x, 0, 0); }
float expf(float x) { return checked_nonzero(__nv_expf(x), x, 0, 0); }
float exp10f(float x) { return checked_nonzero(__nv_exp10f(x), x, 0, 0); }
float exp2f(float x) { return checked_nonzero(__nv_exp2f(x), x, 0, 0); }
float tgammaf(float x) { return checked_nonzero(__nv_tgammaf(x), x, 0, 0); }
float fmodf(float x, float y) { return checked(__nv_fmodf(x, y), x, y); }
float hypotf(float x, float y) { return checked(__nv_hypotf(x, y), x, y); }
float remainderf(float x, float y) { return checked(__nv_remainderf(x, y), x, y); }
float powf(float x, float y) { return checked_nonzero(__nv_powf(x, y), x, y, x == 0); }
float ldexpf(float x, int n) { return checked_nonzero(__nv_ldexpf(x, n), x, 0, x == 0); }
float scalbnf(float x, int n) { return checked_nonzero(__nv_scalbnf(x, n), x, 0, x == 0); }

int fegetround(void) { return FE_TONEAREST; }

int fesetround(int mode) {
  if (mode != FE_TONEAREST)
    __lanewise_refuse("host code always rounds to nearest, so fesetround cannot set another mode");
  return 0;
}
