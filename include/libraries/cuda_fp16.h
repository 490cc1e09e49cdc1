// Halves: their types and conversions.
#pragma once
// The BLAS headers include this one from C too, which has no use for it.
#ifdef __cplusplus
#include "../lanewise/narrow-float.h"

// Thrust declares that __half is a class.
#ifdef __LANEWISE_TOOLKIT__
#include "../lanewise/half-class.h"
#else
typedef _Float16 __half;
#endif
typedef __half half, __nv_half, nv_half;
struct __align__(4) __half2 {
  __half x, y;
  __half2() = default;
  __host__ LANEWISE_METHOD constexpr __half2(__half x, __half y) : x(x), y(y) {}
};
typedef __lanewise::Raw<__half> __half_raw;

LANEWISE_BOTH float __half2float(__half a) { return a; }
LANEWISE_BOTH __half __float2half(float a) { return a; }
LANEWISE_BOTH __half __double2half(double a) { return a; }
LANEWISE_BOTH __half __float2half_rn(float a) { return a; }
LANEWISE_BOTH __half __float2half_rz(float a) { return __lanewise::narrowed<__half>(a, 0); }
LANEWISE_BOTH __half __float2half_rd(float a) { return __lanewise::narrowedDown<__half>(a); }
LANEWISE_BOTH __half __float2half_ru(float a) { return __lanewise::narrowedUp<__half>(a); }
LANEWISE_BOTH __half __short2half_rn(short a) { return a; }
LANEWISE_BOTH __half __short2half_rz(short a) { return __lanewise::narrowed<__half>(a, 0); }
LANEWISE_BOTH __half __short2half_rd(short a) { return __lanewise::narrowedDown<__half>(a); }
LANEWISE_BOTH __half __short2half_ru(short a) { return __lanewise::narrowedUp<__half>(a); }
LANEWISE_BOTH __half __ushort2half_rn(unsigned short a) { return a; }
LANEWISE_BOTH __half __ushort2half_rz(unsigned short a) { return __lanewise::narrowed<__half>(a, 0); }
LANEWISE_BOTH __half __ushort2half_rd(unsigned short a) { return __lanewise::narrowedDown<__half>(a); }
LANEWISE_BOTH __half __ushort2half_ru(unsigned short a) { return __lanewise::narrowedUp<__half>(a); }
LANEWISE_BOTH __half __int2half_rn(int a) { return a; }
LANEWISE_BOTH __half __int2half_rz(int a) { return __lanewise::narrowed<__half>(a, 0); }
LANEWISE_BOTH __half __int2half_rd(int a) { return __lanewise::narrowedDown<__half>(a); }
LANEWISE_BOTH __half __int2half_ru(int a) { return __lanewise::narrowedUp<__half>(a); }
LANEWISE_BOTH __half __uint2half_rn(unsigned a) { return a; }
LANEWISE_BOTH __half __uint2half_rz(unsigned a) { return __lanewise::narrowed<__half>(a, 0); }
LANEWISE_BOTH __half __uint2half_rd(unsigned a) { return __lanewise::narrowedDown<__half>(a); }
LANEWISE_BOTH __half __uint2half_ru(unsigned a) { return __lanewise::narrowedUp<__half>(a); }
LANEWISE_BOTH __half __ll2half_rn(long long a) { return a; }
LANEWISE_BOTH __half __ull2half_rn(unsigned long long a) { return a; }
LANEWISE_BOTH short __half_as_short(__half a) { return __builtin_bit_cast(short, a); }
LANEWISE_BOTH __half __short_as_half(short a) { return __builtin_bit_cast(__half, a); }
LANEWISE_BOTH unsigned short __half_as_ushort(__half a) { return __builtin_bit_cast(unsigned short, a); }
LANEWISE_BOTH __half __ushort_as_half(unsigned short a) { return __builtin_bit_cast(__half, a); }

LANEWISE_BOTH __half2 make_half2(__half x, __half y) { return {x, y}; }
LANEWISE_BOTH __half2 __halves2half2(__half x, __half y) { return {x, y}; }
LANEWISE_BOTH __half2 __half2half2(__half a) { return {a, a}; }
LANEWISE_BOTH __half2 __floats2half2_rn(float x, float y) { return __half2(x, y); }
LANEWISE_BOTH __half2 __float2half2_rn(float a) { return __half2(a, a); }
LANEWISE_BOTH __half2 __float22half2_rn(float2 a) { return __half2(a.x, a.y); }
LANEWISE_BOTH float2 __half22float2(__half2 a) { return {a.x, a.y}; }
LANEWISE_BOTH __half __low2half(__half2 a) { return a.x; }
LANEWISE_BOTH __half __high2half(__half2 a) { return a.y; }
LANEWISE_BOTH __half2 __low2half2(__half2 a) { return {a.x, a.x}; }
LANEWISE_BOTH __half2 __high2half2(__half2 a) { return {a.y, a.y}; }
LANEWISE_BOTH __half2 __lows2half2(__half2 a, __half2 b) { return {a.x, b.x}; }
LANEWISE_BOTH __half2 __highs2half2(__half2 a, __half2 b) { return {a.y, b.y}; }

#ifdef LANEWISE_DEVICE
LANEWISE_DEVICE int __half2int_rn(__half a) { return __float2int_rn(a); }
LANEWISE_DEVICE int __half2int_rz(__half a) { return __float2int_rz(a); }
LANEWISE_DEVICE int __half2int_rd(__half a) { return __float2int_rd(a); }
LANEWISE_DEVICE int __half2int_ru(__half a) { return __float2int_ru(a); }
LANEWISE_DEVICE unsigned __half2uint_rn(__half a) { return __float2uint_rn(a); }
LANEWISE_DEVICE unsigned __half2uint_rz(__half a) { return __float2uint_rz(a); }
LANEWISE_DEVICE unsigned __half2uint_rd(__half a) { return __float2uint_rd(a); }
LANEWISE_DEVICE unsigned __half2uint_ru(__half a) { return __float2uint_ru(a); }
LANEWISE_DEVICE long long __half2ll_rn(__half a) { return __float2ll_rn(a); }
LANEWISE_DEVICE long long __half2ll_rz(__half a) { return __float2ll_rz(a); }
LANEWISE_DEVICE long long __half2ll_rd(__half a) { return __float2ll_rd(a); }
LANEWISE_DEVICE long long __half2ll_ru(__half a) { return __float2ll_ru(a); }
LANEWISE_DEVICE unsigned long long __half2ull_rn(__half a) { return __float2ull_rn(a); }
LANEWISE_DEVICE unsigned long long __half2ull_rz(__half a) { return __float2ull_rz(a); }
LANEWISE_DEVICE unsigned long long __half2ull_rd(__half a) { return __float2ull_rd(a); }
LANEWISE_DEVICE unsigned long long __half2ull_ru(__half a) { return __float2ull_ru(a); }
LANEWISE_DEVICE short __half2short_rn(__half a) { return __lanewise::saturated<short>(__float2int_rn(a)); }
LANEWISE_DEVICE ushort __half2ushort_rn(__half a) { return __lanewise::saturated<ushort>(__float2int_rn(a)); }
LANEWISE_DEVICE short __half2short_rz(__half a) { return __lanewise::saturated<short>(__float2int_rz(a)); }
LANEWISE_DEVICE ushort __half2ushort_rz(__half a) { return __lanewise::saturated<ushort>(__float2int_rz(a)); }
LANEWISE_DEVICE short __half2short_rd(__half a) { return __lanewise::saturated<short>(__float2int_rd(a)); }
LANEWISE_DEVICE ushort __half2ushort_rd(__half a) { return __lanewise::saturated<ushort>(__float2int_rd(a)); }
LANEWISE_DEVICE short __half2short_ru(__half a) { return __lanewise::saturated<short>(__float2int_ru(a)); }
LANEWISE_DEVICE ushort __half2ushort_ru(__half a) { return __lanewise::saturated<ushort>(__float2int_ru(a)); }
#endif

#define LANEWISE_NARROW __half
#define LANEWISE_PAIR __half2
#include "../lanewise/narrow-arithmetic.h"

typedef __half2 half2, __nv_half2, nv_half2;
#endif
