#pragma once
#include <cuComplex.h>
#include <cuda_runtime_api.h>
#include <stdint.h>

// With the toolkit's own header a program's other calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<cusparse.h>)
#include_next <cusparse.h>
#else
#include "../lanewise/api/cusparse.h"

#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 0
#define CUSPARSE_VERSION 12000

// Older names, which CUDA 12 has dropped.
#define CUSPARSE_MV_ALG_DEFAULT CUSPARSE_SPMV_ALG_DEFAULT
#define CUSPARSE_MM_ALG_DEFAULT CUSPARSE_SPMM_ALG_DEFAULT
#define CUSPARSE_COOMV_ALG CUSPARSE_SPMV_COO_ALG1
#define CUSPARSE_CSRMV_ALG1 CUSPARSE_SPMV_CSR_ALG1
#define CUSPARSE_CSRMV_ALG2 CUSPARSE_SPMV_CSR_ALG2

// Programs test this to see whether the header was included.
#define CUSPARSEAPI
#endif
