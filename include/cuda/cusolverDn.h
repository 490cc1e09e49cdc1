// Only cuSOLVER's handles and statuses, so that a program which names them and makes none of its calls compiles.
#pragma once
#include <cuComplex.h>
#include <cuda_runtime_api.h>

// With the toolkit's own header a program's calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<cusolverDn.h>)
#include_next <cusolverDn.h>
#else

typedef struct cusolverDnContext *cusolverDnHandle_t;

typedef enum {
  CUSOLVER_STATUS_SUCCESS,
  CUSOLVER_STATUS_NOT_INITIALIZED,
  CUSOLVER_STATUS_ALLOC_FAILED,
  CUSOLVER_STATUS_INVALID_VALUE,
  CUSOLVER_STATUS_ARCH_MISMATCH,
  CUSOLVER_STATUS_MAPPING_ERROR,
  CUSOLVER_STATUS_EXECUTION_FAILED,
  CUSOLVER_STATUS_INTERNAL_ERROR,
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
  CUSOLVER_STATUS_NOT_SUPPORTED,
  CUSOLVER_STATUS_ZERO_PIVOT,
  CUSOLVER_STATUS_INVALID_LICENSE,
} cusolverStatus_t;

#endif
