#pragma once
#include <hip/hip_fp16.h>
#include <hip/hip_runtime_api.h>
#include <stdint.h>

#include "../../lanewise/complex-class.h"

#ifndef __cplusplus
typedef struct __half __half;
#endif

#define ROCBLAS_VERSION_MAJOR 4
#define ROCBLAS_VERSION_MINOR 2

typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;
typedef __half rocblas_half;
typedef __lanewise_float_complex rocblas_float_complex;
typedef __lanewise_double_complex rocblas_double_complex;

#include "../../lanewise/api/rocblas.h"

// It only loads the library's kernels early.
static inline void rocblas_initialize(void) {}
