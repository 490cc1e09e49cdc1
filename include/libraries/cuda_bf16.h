// Bfloats: their types and conversions.
#pragma once
// The BLAS headers include this one from C too, which has no use for it.
#ifdef __cplusplus
#include <cuda_fp16.h>

typedef __bf16 __nv_bfloat16, nv_bfloat16;
struct __align__(4) __nv_bfloat162 {
  __nv_bfloat16 x, y;
  __nv_bfloat162() = default;
  __host__ LANEWISE_METHOD constexpr __nv_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) : x(x), y(y) {}
};
typedef __lanewise::Raw<__nv_bfloat16> __nv_bfloat16_raw;

LANEWISE_BOTH float __bfloat162float(__nv_bfloat16 a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __float2bfloat16(float a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __double2bfloat16(double a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __float2bfloat16_rn(float a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __float2bfloat16_rz(float a) { return __lanewise::narrowed<__nv_bfloat16>(a, 0); }
LANEWISE_BOTH __nv_bfloat16 __float2bfloat16_rd(float a) { return __lanewise::narrowedDown<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __float2bfloat16_ru(float a) { return __lanewise::narrowedUp<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __short2bfloat16_rn(short a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __short2bfloat16_rz(short a) { return __lanewise::narrowed<__nv_bfloat16>(a, 0); }
LANEWISE_BOTH __nv_bfloat16 __short2bfloat16_rd(short a) { return __lanewise::narrowedDown<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __short2bfloat16_ru(short a) { return __lanewise::narrowedUp<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __ushort2bfloat16_rn(unsigned short a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __ushort2bfloat16_rz(unsigned short a) { return __lanewise::narrowed<__nv_bfloat16>(a, 0); }
LANEWISE_BOTH __nv_bfloat16 __ushort2bfloat16_rd(unsigned short a) {
  return __lanewise::narrowedDown<__nv_bfloat16>(a);
}
LANEWISE_BOTH __nv_bfloat16 __ushort2bfloat16_ru(unsigned short a) { return __lanewise::narrowedUp<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __int2bfloat16_rn(int a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __int2bfloat16_rz(int a) { return __lanewise::narrowed<__nv_bfloat16>(a, 0); }
LANEWISE_BOTH __nv_bfloat16 __int2bfloat16_rd(int a) { return __lanewise::narrowedDown<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __int2bfloat16_ru(int a) { return __lanewise::narrowedUp<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __uint2bfloat16_rn(unsigned a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __uint2bfloat16_rz(unsigned a) { return __lanewise::narrowed<__nv_bfloat16>(a, 0); }
LANEWISE_BOTH __nv_bfloat16 __uint2bfloat16_rd(unsigned a) { return __lanewise::narrowedDown<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __uint2bfloat16_ru(unsigned a) { return __lanewise::narrowedUp<__nv_bfloat16>(a); }
LANEWISE_BOTH __nv_bfloat16 __ll2bfloat16_rn(long long a) { return a; }
LANEWISE_BOTH __nv_bfloat16 __ull2bfloat16_rn(unsigned long long a) { return a; }
LANEWISE_BOTH short __bfloat16_as_short(__nv_bfloat16 a) { return __builtin_bit_cast(short, a); }
LANEWISE_BOTH __nv_bfloat16 __short_as_bfloat16(short a) { return __builtin_bit_cast(__nv_bfloat16, a); }
LANEWISE_BOTH unsigned short __bfloat16_as_ushort(__nv_bfloat16 a) { return __builtin_bit_cast(unsigned short, a); }
LANEWISE_BOTH __nv_bfloat16 __ushort_as_bfloat16(unsigned short a) { return __builtin_bit_cast(__nv_bfloat16, a); }

LANEWISE_BOTH __nv_bfloat162 make_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) { return {x, y}; }
LANEWISE_BOTH __nv_bfloat162 __halves2bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) { return {x, y}; }
LANEWISE_BOTH __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 a) { return {a, a}; }
LANEWISE_BOTH __nv_bfloat162 __floats2bfloat162_rn(float x, float y) { return __nv_bfloat162(x, y); }
LANEWISE_BOTH __nv_bfloat162 __float2bfloat162_rn(float a) { return __nv_bfloat162(a, a); }
LANEWISE_BOTH __nv_bfloat162 __float22bfloat162_rn(float2 a) { return __nv_bfloat162(a.x, a.y); }
LANEWISE_BOTH float2 __bfloat1622float2(__nv_bfloat162 a) { return {a.x, a.y}; }
LANEWISE_BOTH __nv_bfloat16 __low2bfloat16(__nv_bfloat162 a) { return a.x; }
LANEWISE_BOTH __nv_bfloat16 __high2bfloat16(__nv_bfloat162 a) { return a.y; }
LANEWISE_BOTH __nv_bfloat162 __low2bfloat162(__nv_bfloat162 a) { return {a.x, a.x}; }
LANEWISE_BOTH __nv_bfloat162 __high2bfloat162(__nv_bfloat162 a) { return {a.y, a.y}; }
LANEWISE_BOTH __nv_bfloat162 __lows2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b) { return {a.x, b.x}; }
LANEWISE_BOTH __nv_bfloat162 __highs2bfloat162(__nv_bfloat162 a, __nv_bfloat162 b) { return {a.y, b.y}; }

#ifdef LANEWISE_DEVICE
LANEWISE_DEVICE int __bfloat162int_rn(__nv_bfloat16 a) { return __float2int_rn(a); }
LANEWISE_DEVICE int __bfloat162int_rz(__nv_bfloat16 a) { return __float2int_rz(a); }
LANEWISE_DEVICE int __bfloat162int_rd(__nv_bfloat16 a) { return __float2int_rd(a); }
LANEWISE_DEVICE int __bfloat162int_ru(__nv_bfloat16 a) { return __float2int_ru(a); }
LANEWISE_DEVICE unsigned __bfloat162uint_rn(__nv_bfloat16 a) { return __float2uint_rn(a); }
LANEWISE_DEVICE unsigned __bfloat162uint_rz(__nv_bfloat16 a) { return __float2uint_rz(a); }
LANEWISE_DEVICE unsigned __bfloat162uint_rd(__nv_bfloat16 a) { return __float2uint_rd(a); }
LANEWISE_DEVICE unsigned __bfloat162uint_ru(__nv_bfloat16 a) { return __float2uint_ru(a); }
LANEWISE_DEVICE long long __bfloat162ll_rn(__nv_bfloat16 a) { return __float2ll_rn(a); }
LANEWISE_DEVICE long long __bfloat162ll_rz(__nv_bfloat16 a) { return __float2ll_rz(a); }
LANEWISE_DEVICE long long __bfloat162ll_rd(__nv_bfloat16 a) { return __float2ll_rd(a); }
LANEWISE_DEVICE long long __bfloat162ll_ru(__nv_bfloat16 a) { return __float2ll_ru(a); }
LANEWISE_DEVICE unsigned long long __bfloat162ull_rn(__nv_bfloat16 a) { return __float2ull_rn(a); }
LANEWISE_DEVICE unsigned long long __bfloat162ull_rz(__nv_bfloat16 a) { return __float2ull_rz(a); }
LANEWISE_DEVICE unsigned long long __bfloat162ull_rd(__nv_bfloat16 a) { return __float2ull_rd(a); }
LANEWISE_DEVICE unsigned long long __bfloat162ull_ru(__nv_bfloat16 a) { return __float2ull_ru(a); }
LANEWISE_DEVICE short __bfloat162short_rn(__nv_bfloat16 a) { return __lanewise::saturated<short>(__float2int_rn(a)); }
LANEWISE_DEVICE ushort __bfloat162ushort_rn(__nv_bfloat16 a) {
  return __lanewise::saturated<ushort>(__float2int_rn(a));
}
LANEWISE_DEVICE short __bfloat162short_rz(__nv_bfloat16 a) { return __lanewise::saturated<short>(__float2int_rz(a)); }
LANEWISE_DEVICE ushort __bfloat162ushort_rz(__nv_bfloat16 a) {
  return __lanewise::saturated<ushort>(__float2int_rz(a));
}
LANEWISE_DEVICE short __bfloat162short_rd(__nv_bfloat16 a) { return __lanewise::saturated<short>(__float2int_rd(a)); }
LANEWISE_DEVICE ushort __bfloat162ushort_rd(__nv_bfloat16 a) {
  return __lanewise::saturated<ushort>(__float2int_rd(a));
}
LANEWISE_DEVICE short __bfloat162short_ru(__nv_bfloat16 a) { return __lanewise::saturated<short>(__float2int_ru(a)); }
LANEWISE_DEVICE ushort __bfloat162ushort_ru(__nv_bfloat16 a) {
  return __lanewise::saturated<ushort>(__float2int_ru(a));
}
#endif

#define LANEWISE_NARROW __nv_bfloat16
#define LANEWISE_PAIR __nv_bfloat162
#include "../lanewise/narrow-arithmetic.h"

typedef __nv_bfloat162 nv_bfloat162;
#endif
