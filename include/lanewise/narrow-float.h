// What halves and bfloats have in common. Each is the compiler's own 16-bit type T, with P its pair.
#pragma once

// A plain C++ file of a whole program gets only what host code can call.
#ifdef LANEWISE_DEVICE
#define LANEWISE_NARROW_FLOAT(T, P, name) LANEWISE_NARROW_BOTH(T, P, name) LANEWISE_NARROW_DEVICE(T, P, name)
#else
#include "host.h"
#define LANEWISE_NARROW_FLOAT(T, P, name) LANEWISE_NARROW_BOTH(T, P, name)
#endif

namespace __lanewise {
/** Rounds toward `direction`, by stepping from the nearest value if that lies on the other side. */
template <class T> LANEWISE_BOTH T narrowed(double exact, double direction) {
  T nearest = exact;
  if (!(direction < exact ? nearest > exact : direction > exact && nearest < exact)) return nearest;
  short bits = __builtin_bit_cast(short, nearest);
  return __builtin_bit_cast(T, short((bits < 0) == (direction < exact) ? bits + 1 : bits - 1));
}
}

#define LANEWISE_NARROW_FROM(T, name, from, From) \
  LANEWISE_BOTH T __##from##2##name##_rn(From a) { return a; } \
  LANEWISE_BOTH T __##from##2##name##_rz(From a) { return __lanewise::narrowed<T>(a, 0); } \
  LANEWISE_BOTH T __##from##2##name##_rd(From a) { return __lanewise::narrowed<T>(a, -__builtin_inf()); } \
  LANEWISE_BOTH T __##from##2##name##_ru(From a) { return __lanewise::narrowed<T>(a, __builtin_inf()); }
#define LANEWISE_NARROW_BITS(T, name, bits, Bits) \
  LANEWISE_BOTH Bits __##name##_as_##bits(T a) { return __builtin_bit_cast(Bits, a); } \
  LANEWISE_BOTH T __##bits##_as_##name(Bits a) { return __builtin_bit_cast(T, a); }
#define LANEWISE_NARROW_ARITHMETIC(T, P, name, op) \
  LANEWISE_BOTH T __h##name(T a, T b) { return a op b; } \
  LANEWISE_BOTH P __h##name##2(P a, P b) { return {__h##name(a.x, b.x), __h##name(a.y, b.y)}; } \
  LANEWISE_BOTH T __h##name##_rn(T a, T b) { _Pragma("clang fp contract(off)") return a op b; } \
  LANEWISE_BOTH P __h##name##2_rn(P a, P b) { return {__h##name##_rn(a.x, b.x), __h##name##_rn(a.y, b.y)}; } \
  LANEWISE_BOTH P operator op(P a, P b) { return __h##name##2(a, b); } \
  LANEWISE_BOTH P &operator op##=(P &a, P b) { return a = a op b; }
#define LANEWISE_NARROW_TEST(T, P, name, result) \
  LANEWISE_BOTH bool __h##name(T a, T b) { return result; } \
  LANEWISE_BOTH P __h##name##2(P a, P b) { return {(T)__h##name(a.x, b.x), (T)__h##name(a.y, b.y)}; } \
  LANEWISE_BOTH bool __hb##name##2(P a, P b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  LANEWISE_BOTH unsigned __h##name##2_mask(P a, P b) { return 0xffff * __h##name(a.x, b.x) + 0xffff0000 * __h##name(a.y, b.y); }
#define LANEWISE_NARROW_RELATION(T, P, name, op, result) \
  LANEWISE_NARROW_TEST(T, P, name, result) LANEWISE_NARROW_TEST(T, P, name##u, result || a != a || b != b) \
  LANEWISE_BOTH bool operator op(P a, P b) { return a.x op b.x && a.y op b.y; }
#define LANEWISE_NARROW_EXTREME(T, P, name) \
  LANEWISE_BOTH T __h##name(T a, T b) { return __builtin_f##name##f(a, b); } \
  LANEWISE_BOTH T __h##name##_nan(T a, T b) { return a != a ? a : b != b ? b : __h##name(a, b); } \
  LANEWISE_BOTH P __h##name##2(P a, P b) { return {__h##name(a.x, b.x), __h##name(a.y, b.y)}; }

#define LANEWISE_NARROW_BOTH(T, P, name) \
  struct __align__(4) P { \
    T x, y; \
    P() = default; \
    __host__ LANEWISE_METHOD constexpr P(T x, T y) : x(x), y(y) {} \
  }; \
  LANEWISE_BOTH float __##name##2float(T a) { return a; } \
  LANEWISE_BOTH T __float2##name(float a) { return a; } \
  LANEWISE_BOTH T __double2##name(double a) { return a; } \
  LANEWISE_NARROW_FROM(T, name, float, float) \
  LANEWISE_NARROW_FROM(T, name, short, short) LANEWISE_NARROW_FROM(T, name, ushort, unsigned short) \
  LANEWISE_NARROW_FROM(T, name, int, int) LANEWISE_NARROW_FROM(T, name, uint, unsigned) \
  LANEWISE_NARROW_BITS(T, name, short, short) LANEWISE_NARROW_BITS(T, name, ushort, unsigned short) \
  LANEWISE_BOTH P make_##name##2(T x, T y) { return {x, y}; } \
  LANEWISE_BOTH P __halves2##name##2(T x, T y) { return {x, y}; } \
  LANEWISE_BOTH P __##name##2##name##2(T a) { return {a, a}; } \
  LANEWISE_BOTH P __floats2##name##2_rn(float x, float y) { return {(T)x, (T)y}; } \
  LANEWISE_BOTH P __float2##name##2_rn(float a) { return {(T)a, (T)a}; } \
  LANEWISE_BOTH P __float22##name##2_rn(float2 a) { return {(T)a.x, (T)a.y}; } \
  LANEWISE_BOTH float2 __##name##22float2(P a) { return {a.x, a.y}; } \
  LANEWISE_BOTH T __low2##name(P a) { return a.x; } \
  LANEWISE_BOTH T __high2##name(P a) { return a.y; } \
  LANEWISE_BOTH P __low2##name##2(P a) { return {a.x, a.x}; } \
  LANEWISE_BOTH P __high2##name##2(P a) { return {a.y, a.y}; } \
  LANEWISE_BOTH P __lows2##name##2(P a, P b) { return {a.x, b.x}; } \
  LANEWISE_BOTH P __highs2##name##2(P a, P b) { return {a.y, b.y}; } \
  LANEWISE_BOTH P __lowhigh2highlow(P a) { return {a.y, a.x}; } \
  LANEWISE_BOTH float __low2float(P a) { return a.x; } \
  LANEWISE_BOTH float __high2float(P a) { return a.y; } \
  LANEWISE_NARROW_ARITHMETIC(T, P, add, +) LANEWISE_NARROW_ARITHMETIC(T, P, sub, -) \
  LANEWISE_NARROW_ARITHMETIC(T, P, mul, *) LANEWISE_NARROW_ARITHMETIC(T, P, div, /) \
  LANEWISE_BOTH P __h2div(P a, P b) { return a / b; } \
  LANEWISE_NARROW_RELATION(T, P, eq, ==, a == b) \
  LANEWISE_NARROW_TEST(T, P, ne, a < b || a > b) LANEWISE_NARROW_TEST(T, P, neu, a != b) \
  LANEWISE_BOTH bool operator!=(P a, P b) { return __hbneu2(a, b); } \
  LANEWISE_NARROW_RELATION(T, P, lt, <, a < b) LANEWISE_NARROW_RELATION(T, P, le, <=, a <= b) \
  LANEWISE_NARROW_RELATION(T, P, gt, >, a > b) LANEWISE_NARROW_RELATION(T, P, ge, >=, a >= b) \
  LANEWISE_NARROW_EXTREME(T, P, min) LANEWISE_NARROW_EXTREME(T, P, max) \
  LANEWISE_BOTH T __hneg(T a) { return -a; } \
  LANEWISE_BOTH T __habs(T a) { return __builtin_fabsf(a); } \
  LANEWISE_BOTH P __hneg2(P a) { return {__hneg(a.x), __hneg(a.y)}; } \
  LANEWISE_BOTH P __habs2(P a) { return {__habs(a.x), __habs(a.y)}; } \
  LANEWISE_BOTH P operator-(P a) { return __hneg2(a); } \
  LANEWISE_BOTH bool __hisnan(T a) { return a != a; } \
  LANEWISE_BOTH int __hisinf(T a) { return __builtin_isinf_sign((float)a); }

#define LANEWISE_NARROW_TO(T, name, to) \
  LANEWISE_DEVICE auto __##name##2##to(T a) -> decltype(__float2##to(a)) { return __float2##to(a); }
#define LANEWISE_NARROW_INTEGER(T, name, to) \
  LANEWISE_NARROW_TO(T, name, to##_rn) LANEWISE_NARROW_TO(T, name, to##_rz) LANEWISE_NARROW_TO(T, name, to##_rd) LANEWISE_NARROW_TO(T, name, to##_ru)
#define LANEWISE_NARROW_FUNCTION(T, P, name, formula) \
  LANEWISE_DEVICE T h##name(T a) { return formula((float)a); } \
  LANEWISE_DEVICE P h2##name(P a) { return {h##name(a.x), h##name(a.y)}; }
#define LANEWISE_NARROW_MATH(T, P, name) LANEWISE_NARROW_FUNCTION(T, P, name, name##f)
#define LANEWISE_NARROW_FMA(T, P, suffix, finish) \
  LANEWISE_DEVICE T __hfma##suffix(T a, T b, T c) { T sum = __builtin_elementwise_fma(a, b, c); return finish; } \
  LANEWISE_DEVICE P __hfma2##suffix(P a, P b, P c) { return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)}; }
#define LANEWISE_NARROW_SATURATED(T, P, name) \
  LANEWISE_DEVICE T __h##name##_sat(T a, T b) { return __saturatef(__h##name(a, b)); } \
  LANEWISE_DEVICE P __h##name##2_sat(P a, P b) { return {__h##name##_sat(a.x, b.x), __h##name##_sat(a.y, b.y)}; }

#define LANEWISE_NARROW_DEVICE(T, P, name) \
  LANEWISE_NARROW_INTEGER(T, name, int) LANEWISE_NARROW_INTEGER(T, name, uint) \
  LANEWISE_NARROW_INTEGER(T, name, ll) LANEWISE_NARROW_INTEGER(T, name, ull) \
  LANEWISE_NARROW_MATH(T, P, sqrt) LANEWISE_NARROW_MATH(T, P, rsqrt) LANEWISE_NARROW_FUNCTION(T, P, rcp, 1 /) \
  LANEWISE_NARROW_MATH(T, P, exp) LANEWISE_NARROW_MATH(T, P, exp2) LANEWISE_NARROW_MATH(T, P, exp10) \
  LANEWISE_NARROW_MATH(T, P, log) LANEWISE_NARROW_MATH(T, P, log2) LANEWISE_NARROW_MATH(T, P, log10) \
  LANEWISE_NARROW_MATH(T, P, sin) LANEWISE_NARROW_MATH(T, P, cos) LANEWISE_NARROW_MATH(T, P, tanh) \
  LANEWISE_NARROW_MATH(T, P, floor) LANEWISE_NARROW_MATH(T, P, ceil) LANEWISE_NARROW_MATH(T, P, trunc) LANEWISE_NARROW_MATH(T, P, rint) \
  LANEWISE_NARROW_FMA(T, P, , sum) LANEWISE_NARROW_FMA(T, P, _sat, __saturatef(sum)) LANEWISE_NARROW_FMA(T, P, _relu, __hmax_nan(sum, (T)0)) \
  LANEWISE_NARROW_SATURATED(T, P, add) LANEWISE_NARROW_SATURATED(T, P, sub) LANEWISE_NARROW_SATURATED(T, P, mul) \
  LANEWISE_DEVICE P atomicAdd(P *address, P a) { return {atomicAdd(&address->x, a.x), atomicAdd(&address->y, a.y)}; }
