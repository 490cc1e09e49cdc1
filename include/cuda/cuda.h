#pragma once
#include <cuda_runtime_api.h>
#include <stdint.h>

#include "../lanewise/api/cuda-driver.h"

// Libraries name these in the calls of the driver that they offer and that Lanewise does not have.
typedef struct CUstream_st *CUstream;
typedef unsigned long long CUdeviceptr;
typedef struct CUlaunchAttribute_st {
  uint64_t opaque[9];
} CUlaunchAttribute;

#define CUDAAPI
#define CUDA_VERSION 12000
