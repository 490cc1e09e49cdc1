// Complex numbers as pairs. CUDA's prefix is `cu`, and HIP's `hip`.
#pragma once
#include "host.h"

#define LANEWISE_COMPLEX_OF(prefix, C, T, f) \
  typedef T##2 C; \
  LANEWISE_BOTH C make_##C(T real, T imaginary) { return make_##T##2(real, imaginary); } \
  LANEWISE_BOTH T prefix##Creal##f(C a) { return a.x; } \
  LANEWISE_BOTH T prefix##Cimag##f(C a) { return a.y; } \
  LANEWISE_BOTH T prefix##Cabs##f(C a) { return hypot##f(a.x, a.y); } \
  LANEWISE_BOTH C prefix##Conj##f(C a) { return make_##C(a.x, -a.y); } \
  LANEWISE_BOTH C prefix##Cadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); } \
  LANEWISE_BOTH C prefix##Csub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); } \
  LANEWISE_BOTH C prefix##Cmul##f(C a, C b) { return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); } \
  LANEWISE_BOTH C prefix##Cfma##f(C a, C b, C c) { return prefix##Cadd##f(prefix##Cmul##f(a, b), c); } \
  LANEWISE_BOTH C prefix##Cdiv##f(C a, C b) { \
    T scale = __builtin_fmax##f(__builtin_fabs##f(b.x), __builtin_fabs##f(b.y)), x = b.x / scale, y = b.y / scale; \
    T norm = b.x * x + b.y * y; \
    return make_##C((a.x * x + a.y * y) / norm, (a.y * x - a.x * y) / norm); \
  }

#define LANEWISE_COMPLEX(prefix) \
  LANEWISE_COMPLEX_OF(prefix, prefix##FloatComplex, float, f) \
  LANEWISE_COMPLEX_OF(prefix, prefix##DoubleComplex, double, ) \
  typedef float2 prefix##Complex; \
  LANEWISE_BOTH float2 make_##prefix##Complex(float real, float imaginary) { return make_float2(real, imaginary); } \
  LANEWISE_BOTH double2 prefix##ComplexFloatToDouble(float2 a) { return make_double2(a.x, a.y); } \
  LANEWISE_BOTH float2 prefix##ComplexDoubleToFloat(double2 a) { return make_float2(a.x, a.y); }
