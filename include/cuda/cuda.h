#pragma once
#include <cuda_runtime_api.h>
#include <stdint.h>

#include "../lanewise/api/cuda-driver.h"

typedef struct CUstream_st *CUstream;
typedef unsigned long long CUdeviceptr;

// CUTLASS names this in a way to launch that needs more of the driver than Lanewise has.
typedef struct CUlaunchAttribute_st {
  uint64_t opaque[9];
} CUlaunchAttribute;

/** Each byte of the value is a column to fill. */
static inline CUresult __lanewise_fill(CUdeviceptr to, unsigned value, size_t size, size_t count, CUstream stream) {
  cudaError_t error = to % size ? cudaErrorInvalidValue : cudaSuccess;
  if (!error && (value ^ value >> 8) % (1u << 8 * (size - 1)) == 0)
    error = cudaMemsetAsync((void *)to, value & 255, size * count, stream);
  else
    for (size_t i = 0; i < size && !error; i++)
      error = cudaMemset2DAsync((char *)to + i, size, value >> 8 * i & 255, 1, count, stream);
  return error ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

static inline CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream) {
  return __lanewise_fill(to, value, 1, count, stream);
}

static inline CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream) {
  return __lanewise_fill(to, value, 2, count, stream);
}

static inline CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, size_t count, CUstream stream) {
  return __lanewise_fill(to, value, 4, count, stream);
}

#define CUDAAPI
#define CUDA_VERSION 12000
