// Vector types, with CUDA's alignments.
#pragma once

// clang-format off
typedef struct char1 { signed char x; } char1;
typedef struct __align__(2) char2 { signed char x, y; } char2;
typedef struct char3 { signed char x, y, z; } char3;
typedef struct __align__(4) char4 { signed char x, y, z, w; } char4;

typedef struct uchar1 { unsigned char x; } uchar1;
typedef struct __align__(2) uchar2 { unsigned char x, y; } uchar2;
typedef struct uchar3 { unsigned char x, y, z; } uchar3;
typedef struct __align__(4) uchar4 { unsigned char x, y, z, w; } uchar4;

typedef struct short1 { short x; } short1;
typedef struct __align__(4) short2 { short x, y; } short2;
typedef struct short3 { short x, y, z; } short3;
typedef struct __align__(8) short4 { short x, y, z, w; } short4;

typedef struct ushort1 { unsigned short x; } ushort1;
typedef struct __align__(4) ushort2 { unsigned short x, y; } ushort2;
typedef struct ushort3 { unsigned short x, y, z; } ushort3;
typedef struct __align__(8) ushort4 { unsigned short x, y, z, w; } ushort4;

typedef struct int1 { int x; } int1;
typedef struct __align__(8) int2 { int x, y; } int2;
typedef struct int3 { int x, y, z; } int3;
typedef struct __align__(16) int4 { int x, y, z, w; } int4;

typedef struct uint1 { unsigned x; } uint1;
typedef struct __align__(8) uint2 { unsigned x, y; } uint2;
typedef struct uint3 { unsigned x, y, z; } uint3;
typedef struct __align__(16) uint4 { unsigned x, y, z, w; } uint4;

typedef struct long1 { long x; } long1;
typedef struct __align__(2 * sizeof(long)) long2 { long x, y; } long2;
typedef struct long3 { long x, y, z; } long3;
typedef struct __align__(16) long4 { long x, y, z, w; } long4;

typedef struct ulong1 { unsigned long x; } ulong1;
typedef struct __align__(2 * sizeof(long)) ulong2 { unsigned long x, y; } ulong2;
typedef struct ulong3 { unsigned long x, y, z; } ulong3;
typedef struct __align__(16) ulong4 { unsigned long x, y, z, w; } ulong4;

typedef struct longlong1 { long long x; } longlong1;
typedef struct __align__(16) longlong2 { long long x, y; } longlong2;
typedef struct longlong3 { long long x, y, z; } longlong3;
typedef struct __align__(16) longlong4 { long long x, y, z, w; } longlong4;

typedef struct ulonglong1 { unsigned long long x; } ulonglong1;
typedef struct __align__(16) ulonglong2 { unsigned long long x, y; } ulonglong2;
typedef struct ulonglong3 { unsigned long long x, y, z; } ulonglong3;
typedef struct __align__(16) ulonglong4 { unsigned long long x, y, z, w; } ulonglong4;

typedef struct float1 { float x; } float1;
typedef struct __align__(8) float2 { float x, y; } float2;
typedef struct float3 { float x, y, z; } float3;
typedef struct __align__(16) float4 { float x, y, z, w; } float4;

typedef struct double1 { double x; } double1;
typedef struct __align__(16) double2 { double x, y; } double2;
typedef struct double3 { double x, y, z; } double3;
typedef struct __align__(16) double4 { double x, y, z, w; } double4;
typedef struct __align__(16) long4_16a { long x, y, z, w; } long4_16a;
typedef struct __align__(32) long4_32a { long x, y, z, w; } long4_32a;
typedef struct __align__(16) ulong4_16a { unsigned long x, y, z, w; } ulong4_16a;
typedef struct __align__(32) ulong4_32a { unsigned long x, y, z, w; } ulong4_32a;
typedef struct __align__(16) longlong4_16a { long long x, y, z, w; } longlong4_16a;
typedef struct __align__(32) longlong4_32a { long long x, y, z, w; } longlong4_32a;
typedef struct __align__(16) ulonglong4_16a { unsigned long long x, y, z, w; } ulonglong4_16a;
typedef struct __align__(32) ulonglong4_32a { unsigned long long x, y, z, w; } ulonglong4_32a;
typedef struct __align__(16) double4_16a { double x, y, z, w; } double4_16a;
typedef struct __align__(32) double4_32a { double x, y, z, w; } double4_32a;
// clang-format on

LANEWISE_BOTH char1 make_char1(signed char x) { return (char1){x}; }
LANEWISE_BOTH char2 make_char2(signed char x, signed char y) { return (char2){x, y}; }
LANEWISE_BOTH char3 make_char3(signed char x, signed char y, signed char z) { return (char3){x, y, z}; }
LANEWISE_BOTH char4 make_char4(signed char x, signed char y, signed char z, signed char w) {
  return (char4){x, y, z, w};
}
LANEWISE_BOTH uchar1 make_uchar1(unsigned char x) { return (uchar1){x}; }
LANEWISE_BOTH uchar2 make_uchar2(unsigned char x, unsigned char y) { return (uchar2){x, y}; }
LANEWISE_BOTH uchar3 make_uchar3(unsigned char x, unsigned char y, unsigned char z) { return (uchar3){x, y, z}; }
LANEWISE_BOTH uchar4 make_uchar4(unsigned char x, unsigned char y, unsigned char z, unsigned char w) {
  return (uchar4){x, y, z, w};
}
LANEWISE_BOTH short1 make_short1(short x) { return (short1){x}; }
LANEWISE_BOTH short2 make_short2(short x, short y) { return (short2){x, y}; }
LANEWISE_BOTH short3 make_short3(short x, short y, short z) { return (short3){x, y, z}; }
LANEWISE_BOTH short4 make_short4(short x, short y, short z, short w) { return (short4){x, y, z, w}; }
LANEWISE_BOTH ushort1 make_ushort1(unsigned short x) { return (ushort1){x}; }
LANEWISE_BOTH ushort2 make_ushort2(unsigned short x, unsigned short y) { return (ushort2){x, y}; }
LANEWISE_BOTH ushort3 make_ushort3(unsigned short x, unsigned short y, unsigned short z) { return (ushort3){x, y, z}; }
LANEWISE_BOTH ushort4 make_ushort4(unsigned short x, unsigned short y, unsigned short z, unsigned short w) {
  return (ushort4){x, y, z, w};
}
LANEWISE_BOTH int1 make_int1(int x) { return (int1){x}; }
LANEWISE_BOTH int2 make_int2(int x, int y) { return (int2){x, y}; }
LANEWISE_BOTH int3 make_int3(int x, int y, int z) { return (int3){x, y, z}; }
LANEWISE_BOTH int4 make_int4(int x, int y, int z, int w) { return (int4){x, y, z, w}; }
LANEWISE_BOTH uint1 make_uint1(unsigned x) { return (uint1){x}; }
LANEWISE_BOTH uint2 make_uint2(unsigned x, unsigned y) { return (uint2){x, y}; }
LANEWISE_BOTH uint3 make_uint3(unsigned x, unsigned y, unsigned z) { return (uint3){x, y, z}; }
LANEWISE_BOTH uint4 make_uint4(unsigned x, unsigned y, unsigned z, unsigned w) { return (uint4){x, y, z, w}; }
LANEWISE_BOTH long1 make_long1(long x) { return (long1){x}; }
LANEWISE_BOTH long2 make_long2(long x, long y) { return (long2){x, y}; }
LANEWISE_BOTH long3 make_long3(long x, long y, long z) { return (long3){x, y, z}; }
LANEWISE_BOTH long4 make_long4(long x, long y, long z, long w) { return (long4){x, y, z, w}; }
LANEWISE_BOTH ulong1 make_ulong1(unsigned long x) { return (ulong1){x}; }
LANEWISE_BOTH ulong2 make_ulong2(unsigned long x, unsigned long y) { return (ulong2){x, y}; }
LANEWISE_BOTH ulong3 make_ulong3(unsigned long x, unsigned long y, unsigned long z) { return (ulong3){x, y, z}; }
LANEWISE_BOTH ulong4 make_ulong4(unsigned long x, unsigned long y, unsigned long z, unsigned long w) {
  return (ulong4){x, y, z, w};
}
LANEWISE_BOTH longlong1 make_longlong1(long long x) { return (longlong1){x}; }
LANEWISE_BOTH longlong2 make_longlong2(long long x, long long y) { return (longlong2){x, y}; }
LANEWISE_BOTH longlong3 make_longlong3(long long x, long long y, long long z) { return (longlong3){x, y, z}; }
LANEWISE_BOTH longlong4 make_longlong4(long long x, long long y, long long z, long long w) {
  return (longlong4){x, y, z, w};
}
LANEWISE_BOTH ulonglong1 make_ulonglong1(unsigned long long x) { return (ulonglong1){x}; }
LANEWISE_BOTH ulonglong2 make_ulonglong2(unsigned long long x, unsigned long long y) { return (ulonglong2){x, y}; }
LANEWISE_BOTH ulonglong3 make_ulonglong3(unsigned long long x, unsigned long long y, unsigned long long z) {
  return (ulonglong3){x, y, z};
}
LANEWISE_BOTH ulonglong4 make_ulonglong4(unsigned long long x, unsigned long long y, unsigned long long z,
                                         unsigned long long w) {
  return (ulonglong4){x, y, z, w};
}
LANEWISE_BOTH float1 make_float1(float x) { return (float1){x}; }
LANEWISE_BOTH float2 make_float2(float x, float y) { return (float2){x, y}; }
LANEWISE_BOTH float3 make_float3(float x, float y, float z) { return (float3){x, y, z}; }
LANEWISE_BOTH float4 make_float4(float x, float y, float z, float w) { return (float4){x, y, z, w}; }
LANEWISE_BOTH double1 make_double1(double x) { return (double1){x}; }
LANEWISE_BOTH double2 make_double2(double x, double y) { return (double2){x, y}; }
LANEWISE_BOTH double3 make_double3(double x, double y, double z) { return (double3){x, y, z}; }
LANEWISE_BOTH double4 make_double4(double x, double y, double z, double w) { return (double4){x, y, z, w}; }
LANEWISE_BOTH long4_16a make_long4_16a(long x, long y, long z, long w) { return (long4_16a){x, y, z, w}; }
LANEWISE_BOTH long4_32a make_long4_32a(long x, long y, long z, long w) { return (long4_32a){x, y, z, w}; }
LANEWISE_BOTH ulong4_16a make_ulong4_16a(unsigned long x, unsigned long y, unsigned long z, unsigned long w) {
  return (ulong4_16a){x, y, z, w};
}
LANEWISE_BOTH ulong4_32a make_ulong4_32a(unsigned long x, unsigned long y, unsigned long z, unsigned long w) {
  return (ulong4_32a){x, y, z, w};
}
LANEWISE_BOTH longlong4_16a make_longlong4_16a(long long x, long long y, long long z, long long w) {
  return (longlong4_16a){x, y, z, w};
}
LANEWISE_BOTH longlong4_32a make_longlong4_32a(long long x, long long y, long long z, long long w) {
  return (longlong4_32a){x, y, z, w};
}
LANEWISE_BOTH ulonglong4_16a make_ulonglong4_16a(unsigned long long x, unsigned long long y, unsigned long long z,
                                                 unsigned long long w) {
  return (ulonglong4_16a){x, y, z, w};
}
LANEWISE_BOTH ulonglong4_32a make_ulonglong4_32a(unsigned long long x, unsigned long long y, unsigned long long z,
                                                 unsigned long long w) {
  return (ulonglong4_32a){x, y, z, w};
}
LANEWISE_BOTH double4_16a make_double4_16a(double x, double y, double z, double w) { return (double4_16a){x, y, z, w}; }
LANEWISE_BOTH double4_32a make_double4_32a(double x, double y, double z, double w) { return (double4_32a){x, y, z, w}; }

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __host__ LANEWISE_METHOD constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __host__ LANEWISE_METHOD constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ LANEWISE_METHOD constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;

// src/frontend/clang/repairs puts LANEWISE_VECTOR around the arguments of a constructor, which only HIP's vectors have.
#ifdef __LANEWISE_HIP__
#include "vector-operators.h"
#define LANEWISE_VECTOR(Vector, ...) __lanewise::vectorOf<Vector>(__VA_ARGS__)
#else
#define LANEWISE_VECTOR(Vector, ...) __VA_ARGS__
#endif

#include "toolkit.h"
