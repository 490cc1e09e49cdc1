#pragma once
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime_api.h>

#ifndef __cplusplus
typedef struct __half __half;
#endif

#include "../lanewise/api/cublas.h"

#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 0
#define CUBLAS_VERSION 120000

// The toolkit's include guards, which programs test.
#define CUBLAS_API_H_
#define CUBLAS_V2_H_
