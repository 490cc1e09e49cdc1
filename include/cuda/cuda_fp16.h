// Half precision, as the compiler's own 16-bit type.
#pragma once

typedef _Float16 __half, half;
typedef struct __align__(4) __half2 { __half x, y; } half2;

LANEWISE_BOTH float __half2float(__half a) { return a; }
LANEWISE_BOTH __half __float2half(float a) { return a; }
LANEWISE_BOTH __half __float2half_rn(float a) { return a; }
LANEWISE_BOTH __half __double2half(double a) { return a; }
LANEWISE_BOTH __half __int2half_rn(int a) { return a; }
LANEWISE_DEVICE int __half2int_rn(__half a) { return __float2int_rn(a); }
LANEWISE_DEVICE int __half2int_rz(__half a) { return __float2int_rz(a); }
LANEWISE_BIT_CAST(short, __half_as_short, __half)
LANEWISE_BIT_CAST(unsigned short, __half_as_ushort, __half)
LANEWISE_BIT_CAST(__half, __short_as_half, short)
LANEWISE_BIT_CAST(__half, __ushort_as_half, unsigned short)

LANEWISE_BOTH half2 make_half2(__half x, __half y) { return {x, y}; }
LANEWISE_BOTH half2 __halves2half2(__half x, __half y) { return {x, y}; }
LANEWISE_BOTH half2 __half2half2(__half a) { return {a, a}; }
LANEWISE_BOTH half2 __floats2half2_rn(float x, float y) { return {(__half)x, (__half)y}; }
LANEWISE_BOTH half2 __float2half2_rn(float a) { return __floats2half2_rn(a, a); }
LANEWISE_BOTH half2 __float22half2_rn(float2 a) { return __floats2half2_rn(a.x, a.y); }
LANEWISE_BOTH float2 __half22float2(half2 a) { return {a.x, a.y}; }
LANEWISE_BOTH __half __low2half(half2 a) { return a.x; }
LANEWISE_BOTH __half __high2half(half2 a) { return a.y; }
LANEWISE_BOTH float __low2float(half2 a) { return a.x; }
LANEWISE_BOTH float __high2float(half2 a) { return a.y; }

#define LANEWISE_HALF_ARITHMETIC(name, op) \
  LANEWISE_BOTH __half __h##name(__half a, __half b) { return a op b; } \
  LANEWISE_BOTH half2 __h##name##2(half2 a, half2 b) { return {__h##name(a.x, b.x), __h##name(a.y, b.y)}; } \
  LANEWISE_BOTH half2 operator op(half2 a, half2 b) { return __h##name##2(a, b); } \
  LANEWISE_BOTH half2 &operator op##=(half2 &a, half2 b) { return a = a op b; }
LANEWISE_HALF_ARITHMETIC(add, +)
LANEWISE_HALF_ARITHMETIC(sub, -)
LANEWISE_HALF_ARITHMETIC(mul, *)
LANEWISE_HALF_ARITHMETIC(div, /)

#define LANEWISE_HALF_COMPARISON(name, result) LANEWISE_BOTH bool __h##name(__half a, __half b) { return result; }
LANEWISE_HALF_COMPARISON(eq, a == b)
LANEWISE_HALF_COMPARISON(ne, a < b || a > b)
LANEWISE_HALF_COMPARISON(lt, a < b)
LANEWISE_HALF_COMPARISON(le, a <= b)
LANEWISE_HALF_COMPARISON(gt, a > b)
LANEWISE_HALF_COMPARISON(ge, a >= b)

#define LANEWISE_HALF_FUNCTION(name) LANEWISE_DEVICE __half h##name(__half a) { return name##f(a); }
LANEWISE_HALF_FUNCTION(sqrt) LANEWISE_HALF_FUNCTION(rsqrt) LANEWISE_HALF_FUNCTION(exp) LANEWISE_HALF_FUNCTION(exp2)
LANEWISE_HALF_FUNCTION(log) LANEWISE_HALF_FUNCTION(log2) LANEWISE_HALF_FUNCTION(sin) LANEWISE_HALF_FUNCTION(cos)
LANEWISE_HALF_FUNCTION(floor) LANEWISE_HALF_FUNCTION(ceil) LANEWISE_HALF_FUNCTION(trunc) LANEWISE_HALF_FUNCTION(rint)

LANEWISE_DEVICE __half __hneg(__half a) { return -a; }
LANEWISE_DEVICE __half __habs(__half a) { return fabsf(a); }
LANEWISE_DEVICE __half __hmin(__half a, __half b) { return fminf(a, b); }
LANEWISE_DEVICE __half __hmax(__half a, __half b) { return fmaxf(a, b); }
LANEWISE_DEVICE bool __hisnan(__half a) { return a != a; }
LANEWISE_DEVICE __half __hfma(__half a, __half b, __half c) { return __builtin_fmaf16(a, b, c); }
LANEWISE_DEVICE half2 __hfma2(half2 a, half2 b, half2 c) { return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)}; }
LANEWISE_DEVICE half2 atomicAdd(half2 *address, half2 a) { return {atomicAdd(&address->x, a.x), atomicAdd(&address->y, a.y)}; }
