// A toolkit's libraries include their neighbours, such as "vector_types.h", which no include path can replace with
// ours. So those headers' guards are defined here, with the macros that the libraries want from them.
#pragma once

#define __HOST_DEFINES_H__
#define __VECTOR_TYPES_H__
#define __VECTOR_FUNCTIONS_H__

#define __device_builtin__
#define __NV_SILENCE_DEPRECATION_BEGIN
#define __NV_SILENCE_DEPRECATION_END
#define __VECTOR_FUNCTIONS_DECL__ static inline __host__ __device__

// Cooperative groups have clusters only under nvcc, or with this promise of the functions in cluster.h.
#define _CG_CLUSTER_INTRINSICS_AVAILABLE

// Debian's CUB names this in a branch that is never taken.
#define __cudaDeviceSynchronizeDeprecationAvoidance cudaDeviceSynchronize

// On the host's side Debian's Thrust names the calls with which a kernel launches another, in code that is never
// emitted.
#if defined(__LANEWISE_TOOLKIT__) && defined(__CUDA__) && !defined(__CUDA_ARCH__) && !defined(__CLANG_RDC__)
#define cudaGetParameterBuffer(alignment, size) nullptr
#define cudaLaunchDevice(...) cudaErrorNotSupported
#endif
