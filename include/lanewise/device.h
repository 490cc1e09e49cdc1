// The CUDA and HIP device API. Every .cu and .hip file starts with it, whichever target it is compiled for.
// Functions named __lanewise_* and __nv_* have no definition: the front end turns their calls into instructions.
#pragma once
#pragma clang system_header

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
// Clang puts every `const` table in constant memory too. The annotation says which count towards its limit.
#define __constant__ __attribute__((constant, annotate("lanewise.constant")))
#define __managed__ __attribute__((device, used, section(".lanewise.managed")))
#if __has_attribute(grid_constant) && !defined(__HIP__)
#define __grid_constant__ __attribute__((grid_constant))
#else
#define __grid_constant__
#endif
// CUTLASS leaves it off under clang, and a GPU cannot read the tensor maps in a copy of an argument.
#define CUTLASS_GRID_CONSTANT __grid_constant__
#define __inline_hint__
#define __maxnreg__(registers)
#define __prof_trigger(counter) ((void)0)
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#ifdef __HIP__
#define __launch_bounds__(threads, ...) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#else
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#endif

// A file sees the macros of its own language, also when the device belongs to the other vendor. As under hipcc for an
// NVIDIA device, a HIP file that uses the toolkit's headers sees CUDA's too.
#if defined(__LANEWISE_CUDA__) || (defined(__LANEWISE_TOOLKIT__) && defined(__CUDA__))
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 140
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1
// NVIDIA's libraries take this to promise nvcc's own built-ins. Beside them, the user's files get another name for it.
#define __lwNVCC 1
#ifndef __LANEWISE_TOOLKIT__
#define __NVCC__ 1
#endif
#define CUDA_VERSION 12000
#define CUDART_VERSION 12000
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ 600
#endif
#endif
#ifndef __LANEWISE_CUDA__
#ifndef __HIPCC__
#define __HIPCC__ 1
#endif
#if defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define __HIP_DEVICE_COMPILE__ 1
#endif
#define __HIP_PLATFORM_AMD__ 1
#endif

// Without debug information of their own, these functions' instructions get the line that calls them.
#define LANEWISE_METHOD __device__ inline __attribute__((always_inline, nodebug))
#define LANEWISE_DEVICE static LANEWISE_METHOD
#define LANEWISE_BOTH static __host__ LANEWISE_METHOD
#define LANEWISE_PURE __device__ __attribute__((const, nothrow))

typedef __SIZE_TYPE__ size_t;
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
#ifndef NULL
#define NULL __null
#endif

namespace __lanewise {
template <class Type> struct Same {
  typedef Type type;
};
template <bool, class Type> struct If {};
template <class Type> struct If<true, Type> {
  typedef Type type;
};
template <class Type, class... Others> struct IsOneOf {
  static constexpr bool value = (__is_same(Type, Others) || ...);
};

/** The type of a parameter that takes no part in deducing Type. */
template <class Type> using Given = typename Same<Type>::type;

#ifdef __LANEWISE_HIP__
constexpr bool isHip = true;
#else
constexpr bool isHip = false;
#endif
} // namespace __lanewise

#include "vectors.h"
#include "threads.h"
#include "lanes.h"
#include "cluster.h"
#include "atomics.h"
#include "math-constants.h"
#include "math-functions.h"
#include "math-promotions.h"
#include "float-intrinsics.h"
#include "integer-intrinsics.h"
#include "packed.h"

extern "C" {
__device__ int printf(const char *format, ...);
__device__ void *malloc(size_t size) __attribute__((nothrow));
__device__ void free(void *block) __attribute__((nothrow));
__device__ void *__lanewise_memcpy(void *to, const void *from, size_t size) __asm__("memcpy") __attribute__((nothrow));
// Reinterpreting a scalar costs nothing on a GPU. Other copies stay calls, so that the optimiser hides no overrun.
LANEWISE_DEVICE void *memcpy(void *to, const void *from, size_t size) {
  size_t room = __builtin_object_size(to, 0), held = __builtin_object_size(from, 0);
  bool isScalar = __builtin_constant_p(size) && size <= 8 && size == (room < held ? room : held);
  return isScalar ? __builtin_memcpy(to, from, size) : __lanewise_memcpy(to, from, size);
}
__device__ void *memmove(void *to, const void *from, size_t size) __attribute__((nothrow));
__device__ void *memset(void *to, int byte, size_t size) __attribute__((nothrow));
__device__ int memcmp(const void *a, const void *b, size_t size) __attribute__((nothrow));
__device__ int strcmp(const char *a, const char *b) __attribute__((nothrow));
__device__ int strncmp(const char *a, const char *b, size_t limit) __attribute__((nothrow));
__device__ size_t strlen(const char *text) __attribute__((nothrow));
__device__ void __assert_fail(const char *text, const char *file, unsigned line, const char *function)
    __attribute__((noreturn));
}
LANEWISE_DEVICE void abort() { __builtin_trap(); }
LANEWISE_DEVICE void __trap() { __builtin_trap(); }
LANEWISE_DEVICE void __brkpt() { __builtin_trap(); }

// <assert.h> replaces this with its own, which calls the same function.
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) ((condition) ? (void)0 : __assert_fail(#condition, __FILE__, __LINE__, __func__))
#endif
