#pragma once
#include "../lanewise/math-constants.h"

#define isnan(x) __builtin_isnan(x)
#define isinf(x) __builtin_isinf(x)
#define isfinite(x) __builtin_isfinite(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)

LANEWISE_BEGIN_C
#define LANEWISE_REAL double
#define LANEWISE_MATH(result, name, parameters) __attribute__((const)) result name parameters;
#include "../lanewise/math-functions.h"
#undef LANEWISE_MATH
#undef LANEWISE_REAL

#define LANEWISE_REAL float
#define LANEWISE_MATH(result, name, parameters) __attribute__((const)) result name##f parameters;
#include "../lanewise/math-functions.h"

double frexp(double x, int *exponent);
float frexpf(float x, int *exponent);
double modf(double x, double *whole);
float modff(float x, float *whole);
LANEWISE_END_C
