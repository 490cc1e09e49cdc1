#pragma once
#include <cuComplex.h>

typedef float2 hipFloatComplex;
LANEWISE_BOTH hipFloatComplex make_hipFloatComplex(float real, float imaginary) { return make_float2(real, imaginary); }
LANEWISE_BOTH float hipCrealf(hipFloatComplex a) { return cuCrealf(a); }
LANEWISE_BOTH float hipCimagf(hipFloatComplex a) { return cuCimagf(a); }
LANEWISE_BOTH float hipCabsf(hipFloatComplex a) { return cuCabsf(a); }
LANEWISE_BOTH hipFloatComplex hipConjf(hipFloatComplex a) { return cuConjf(a); }
LANEWISE_BOTH hipFloatComplex hipCaddf(hipFloatComplex a, hipFloatComplex b) { return cuCaddf(a, b); }
LANEWISE_BOTH hipFloatComplex hipCsubf(hipFloatComplex a, hipFloatComplex b) { return cuCsubf(a, b); }
LANEWISE_BOTH hipFloatComplex hipCmulf(hipFloatComplex a, hipFloatComplex b) { return cuCmulf(a, b); }
LANEWISE_BOTH hipFloatComplex hipCfmaf(hipFloatComplex a, hipFloatComplex b, hipFloatComplex c) {
  return cuCfmaf(a, b, c);
}
LANEWISE_BOTH hipFloatComplex hipCdivf(hipFloatComplex a, hipFloatComplex b) { return cuCdivf(a, b); }

typedef double2 hipDoubleComplex;
LANEWISE_BOTH hipDoubleComplex make_hipDoubleComplex(double real, double imaginary) {
  return make_double2(real, imaginary);
}
LANEWISE_BOTH double hipCreal(hipDoubleComplex a) { return cuCreal(a); }
LANEWISE_BOTH double hipCimag(hipDoubleComplex a) { return cuCimag(a); }
LANEWISE_BOTH double hipCabs(hipDoubleComplex a) { return cuCabs(a); }
LANEWISE_BOTH hipDoubleComplex hipConj(hipDoubleComplex a) { return cuConj(a); }
LANEWISE_BOTH hipDoubleComplex hipCadd(hipDoubleComplex a, hipDoubleComplex b) { return cuCadd(a, b); }
LANEWISE_BOTH hipDoubleComplex hipCsub(hipDoubleComplex a, hipDoubleComplex b) { return cuCsub(a, b); }
LANEWISE_BOTH hipDoubleComplex hipCmul(hipDoubleComplex a, hipDoubleComplex b) { return cuCmul(a, b); }
LANEWISE_BOTH hipDoubleComplex hipCfma(hipDoubleComplex a, hipDoubleComplex b, hipDoubleComplex c) {
  return cuCfma(a, b, c);
}
LANEWISE_BOTH hipDoubleComplex hipCdiv(hipDoubleComplex a, hipDoubleComplex b) { return cuCdiv(a, b); }

typedef float2 hipComplex;
LANEWISE_BOTH float2 make_hipComplex(float real, float imaginary) { return make_float2(real, imaginary); }
LANEWISE_BOTH double2 hipComplexFloatToDouble(float2 a) { return make_double2(a.x, a.y); }
LANEWISE_BOTH float2 hipComplexDoubleToFloat(double2 a) { return make_float2(a.x, a.y); }
