// Complex numbers as pairs.
#pragma once
#include <math.h>
#include "../lanewise/host.h"

// The toolkit's include guard.
#define CU_COMPLEX_H_

typedef float2 cuFloatComplex;
LANEWISE_BOTH cuFloatComplex make_cuFloatComplex(float real, float imaginary) { return make_float2(real, imaginary); }
LANEWISE_BOTH float cuCrealf(cuFloatComplex a) { return a.x; }
LANEWISE_BOTH float cuCimagf(cuFloatComplex a) { return a.y; }
LANEWISE_BOTH float cuCabsf(cuFloatComplex a) { return hypotf(a.x, a.y); }
LANEWISE_BOTH cuFloatComplex cuConjf(cuFloatComplex a) { return make_cuFloatComplex(a.x, -a.y); }
LANEWISE_BOTH cuFloatComplex cuCaddf(cuFloatComplex a, cuFloatComplex b) {
  return make_cuFloatComplex(a.x + b.x, a.y + b.y);
}
LANEWISE_BOTH cuFloatComplex cuCsubf(cuFloatComplex a, cuFloatComplex b) {
  return make_cuFloatComplex(a.x - b.x, a.y - b.y);
}
LANEWISE_BOTH cuFloatComplex cuCmulf(cuFloatComplex a, cuFloatComplex b) {
  return make_cuFloatComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
LANEWISE_BOTH cuFloatComplex cuCfmaf(cuFloatComplex a, cuFloatComplex b, cuFloatComplex c) {
  return cuCaddf(cuCmulf(a, b), c);
}
LANEWISE_BOTH cuFloatComplex cuCdivf(cuFloatComplex a, cuFloatComplex b) {
  float scale = __builtin_fmaxf(__builtin_fabsf(b.x), __builtin_fabsf(b.y));
  float x = b.x / scale, y = b.y / scale;
  float norm = b.x * x + b.y * y;
  return make_cuFloatComplex((a.x * x + a.y * y) / norm, (a.y * x - a.x * y) / norm);
}

typedef double2 cuDoubleComplex;
LANEWISE_BOTH cuDoubleComplex make_cuDoubleComplex(double real, double imaginary) {
  return make_double2(real, imaginary);
}
LANEWISE_BOTH double cuCreal(cuDoubleComplex a) { return a.x; }
LANEWISE_BOTH double cuCimag(cuDoubleComplex a) { return a.y; }
LANEWISE_BOTH double cuCabs(cuDoubleComplex a) { return hypot(a.x, a.y); }
LANEWISE_BOTH cuDoubleComplex cuConj(cuDoubleComplex a) { return make_cuDoubleComplex(a.x, -a.y); }
LANEWISE_BOTH cuDoubleComplex cuCadd(cuDoubleComplex a, cuDoubleComplex b) {
  return make_cuDoubleComplex(a.x + b.x, a.y + b.y);
}
LANEWISE_BOTH cuDoubleComplex cuCsub(cuDoubleComplex a, cuDoubleComplex b) {
  return make_cuDoubleComplex(a.x - b.x, a.y - b.y);
}
LANEWISE_BOTH cuDoubleComplex cuCmul(cuDoubleComplex a, cuDoubleComplex b) {
  return make_cuDoubleComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
LANEWISE_BOTH cuDoubleComplex cuCfma(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex c) {
  return cuCadd(cuCmul(a, b), c);
}
LANEWISE_BOTH cuDoubleComplex cuCdiv(cuDoubleComplex a, cuDoubleComplex b) {
  double scale = __builtin_fmax(__builtin_fabs(b.x), __builtin_fabs(b.y));
  double x = b.x / scale, y = b.y / scale;
  double norm = b.x * x + b.y * y;
  return make_cuDoubleComplex((a.x * x + a.y * y) / norm, (a.y * x - a.x * y) / norm);
}

typedef float2 cuComplex;
LANEWISE_BOTH float2 make_cuComplex(float real, float imaginary) { return make_float2(real, imaginary); }
LANEWISE_BOTH double2 cuComplexFloatToDouble(float2 a) { return make_double2(a.x, a.y); }
LANEWISE_BOTH float2 cuComplexDoubleToFloat(double2 a) { return make_float2(a.x, a.y); }
