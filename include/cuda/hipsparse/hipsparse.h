#pragma once
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <stdint.h>

#include "../../lanewise/api/hipsparse.h"

#define hipsparseVersionMajor 3
#define hipsparseVersionMinor 1

// Older names, which cuSPARSE has dropped.
#define HIPSPARSE_ORDER_COLUMN HIPSPARSE_ORDER_COL
#define HIPSPARSE_MV_ALG_DEFAULT HIPSPARSE_SPMV_ALG_DEFAULT
#define HIPSPARSE_MM_ALG_DEFAULT HIPSPARSE_SPMM_ALG_DEFAULT
#define HIPSPARSE_COOMV_ALG HIPSPARSE_SPMV_COO_ALG1
#define HIPSPARSE_CSRMV_ALG1 HIPSPARSE_SPMV_CSR_ALG1
#define HIPSPARSE_CSRMV_ALG2 HIPSPARSE_SPMV_CSR_ALG2

// Some versions pass a solve its workspace again.
#ifdef __cplusplus
static inline hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t op,
                                                    const void *alpha, hipsparseConstSpMatDescr_t a,
                                                    hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                                    hipDataType type, hipsparseSpSVAlg_t algo,
                                                    hipsparseSpSVDescr_t info, void *) {
  return hipsparseSpSV_solve(handle, op, alpha, a, x, y, type, algo, info);
}

static inline hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                    hipsparseOperation_t opB, const void *alpha,
                                                    hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,
                                                    hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t algo,
                                                    hipsparseSpSMDescr_t info, void *) {
  return hipsparseSpSM_solve(handle, opA, opB, alpha, a, b, c, type, algo, info);
}
#endif
