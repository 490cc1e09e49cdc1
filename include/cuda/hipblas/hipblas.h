#pragma once
#include <hip/hip_fp16.h>
#include <hip/hip_runtime_api.h>
#include <stdint.h>

#include "../../lanewise/complex-class.h"

#ifndef __cplusplus
typedef struct __half __half;
#endif

#include "../../lanewise/api/hipblas.h"

#define hipblasVersionMajor 2
#define hipblasVersionMinor 2

typedef __half hipblasHalf;
typedef __lanewise_float_complex hipblasComplex;
typedef __lanewise_double_complex hipblasDoubleComplex;
typedef long long hipblasStride;
#define hipblasStatusToString hipblasGetStatusString

// The older names of the runtime's data types.
typedef hipDataType hipblasDatatype_t;
#define HIPBLAS_R_16F HIP_R_16F
#define HIPBLAS_R_16B HIP_R_16BF
#define HIPBLAS_R_32F HIP_R_32F
#define HIPBLAS_R_64F HIP_R_64F
#define HIPBLAS_C_32F HIP_C_32F
#define HIPBLAS_C_64F HIP_C_64F
#define HIPBLAS_R_8I HIP_R_8I
#define HIPBLAS_R_32I HIP_R_32I
