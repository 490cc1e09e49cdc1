// What nvcc and hipcc give a file's host code without being asked.
#pragma once
#pragma clang system_header

// A plain C or C++ file of a whole program has not seen device.h.
#ifndef LANEWISE_METHOD
#include <stddef.h>
#define __global__
#define __device__
#define __host__
#define __shared__
#define __constant__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
#define LANEWISE_METHOD inline
#define LANEWISE_BOTH static inline
#include "vectors.h"
#endif

#if defined(__cplusplus) && __has_include(<stdlib.h>) && __has_include(<cmath>)
#include <assert.h>
#include <cmath>
#include <cstdlib>
#include <ctype.h>
#include <initializer_list>
#include <limits.h>
#include <math.h>
#include <new>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <type_traits>
#include <utility>
#endif

static inline float rsqrtf(float x) { return 1 / __builtin_sqrtf(x); }
static inline double rsqrt(double x) { return 1 / __builtin_sqrt(x); }

// CUDA's other functions that the host has too. They are templates, so that glibc's or the program's own come first.
#if defined(__LANEWISE_CUDA__) && !defined(__CUDA_ARCH__)
#define LANEWISE_ON_HOST(name) \
  extern "C" double __nv_##name(double); \
  extern "C" float __nv_##name##f(float); \
  template <class = void> static inline double name(double x) { return __nv_##name(x); } \
  template <class = void> static inline float name##f(float x) { return __nv_##name##f(x); }
#elif defined(__LANEWISE_CUDA__)
#define LANEWISE_ON_HOST(name) \
  template <class = void> double name(double); \
  template <class = void> float name##f(float);
#endif
#ifdef LANEWISE_ON_HOST
LANEWISE_ON_HOST(rcbrt)
LANEWISE_ON_HOST(sinpi)
LANEWISE_ON_HOST(cospi)
LANEWISE_ON_HOST(normcdf)
LANEWISE_ON_HOST(normcdfinv)
LANEWISE_ON_HOST(erfinv)
LANEWISE_ON_HOST(erfcinv)
LANEWISE_ON_HOST(erfcx)
#undef LANEWISE_ON_HOST
template <class = void> static inline void sincospi(double x, double *sine, double *cosine) {
  *sine = sinpi(x), *cosine = cospi(x);
}
template <class = void> static inline void sincospif(float x, float *sine, float *cosine) {
  *sine = sinpif(x), *cosine = cospif(x);
}
#endif

// Stream 0 is then each thread's own. As in CUDA, the calls of such a file go to other symbols.
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname __cudaPushCallConfiguration __cudaPushCallConfiguration_ptsz
#pragma redefine_extname __hipPushCallConfiguration __hipPushCallConfiguration_ptsz
#endif

#ifndef __cplusplus
#define LANEWISE_DEFAULT(value)
#else
#define LANEWISE_DEFAULT(value) = value
#include "texture.h"

struct CUstream_st;
extern "C" {
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, CUstream_st *stream = 0);
unsigned __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, CUstream_st *stream = 0);
// Clang looks one of these up for <<<...>>> when it compiles device code, and never calls it.
unsigned cudaConfigureCall(dim3 grid, dim3 block, size_t shared = 0, CUstream_st *stream = 0);
unsigned hipConfigureCall(dim3 grid, dim3 block, size_t shared = 0, CUstream_st *stream = 0);
}
#endif

#ifdef __LANEWISE_CUDA__
#include <cuda_runtime_api.h>
#elif defined(__LANEWISE_HIP__)
#include <hip/hip_runtime_api.h>
#if defined(__LANEWISE_TOOLKIT__) && defined(__CUDA__)
// Debian's Thrust would include it while __host__ is undefined.
#include <cuda_runtime_api.h>
#endif
#endif

// Only a file that has been repaired for them pays for texture references.
#if defined(__LANEWISE_TEXTURE_REFERENCES__) && defined(__LANEWISE_CUDA__)
#include "api/cuda-texture-references.h"
#define LANEWISE_TEXTURE cudaTextureReference
#elif defined(__LANEWISE_TEXTURE_REFERENCES__) && defined(__LANEWISE_HIP__)
#include "api/hip-texture-references.h"
#define LANEWISE_TEXTURE hipTextureReference
#endif

// A kernel's stub calls the launch function of the mode that clang reads the file in, whichever the file's own language
// is. Clang needs only its shape. This is an overload, so it does not clash with that language's own header.
#if defined(__HIP__) && defined(__LANEWISE_CUDA__)
int hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **args, size_t shared,
                    struct LanewiseStream *stream);
#elif defined(__CUDA__) && defined(__LANEWISE_HIP__)
int cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **args, size_t shared,
                     struct LanewiseStream *stream);
#endif
