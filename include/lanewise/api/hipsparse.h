// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum hipsparseStatus_t {
  HIPSPARSE_STATUS_SUCCESS = 0,
  HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
  HIPSPARSE_STATUS_ALLOC_FAILED = 2,
  HIPSPARSE_STATUS_INVALID_VALUE = 3,
  HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
  HIPSPARSE_STATUS_MAPPING_ERROR = 5,
  HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
  HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
  HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  HIPSPARSE_STATUS_ZERO_PIVOT = 9,
  HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
  HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
} hipsparseStatus_t;

typedef struct hipsparseContext *hipsparseHandle_t;

typedef enum hipsparsePointerMode_t {
  HIPSPARSE_POINTER_MODE_HOST = 0,
  HIPSPARSE_POINTER_MODE_DEVICE = 1,
} hipsparsePointerMode_t;

typedef struct hipsparseMatDescr *hipsparseMatDescr_t;

typedef enum hipsparseIndexBase_t {
  HIPSPARSE_INDEX_BASE_ZERO = 0,
  HIPSPARSE_INDEX_BASE_ONE = 1,
} hipsparseIndexBase_t;

typedef enum hipsparseMatrixType_t {
  HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
  HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
} hipsparseMatrixType_t;

typedef enum hipsparseFillMode_t {
  HIPSPARSE_FILL_MODE_LOWER = 0,
  HIPSPARSE_FILL_MODE_UPPER = 1,
} hipsparseFillMode_t;

typedef enum hipsparseDiagType_t {
  HIPSPARSE_DIAG_TYPE_NON_UNIT = 0,
  HIPSPARSE_DIAG_TYPE_UNIT = 1,
} hipsparseDiagType_t;

typedef struct csrsv2Info *csrsv2Info_t;

typedef struct bsrsv2Info *bsrsv2Info_t;

typedef struct bsrsm2Info *bsrsm2Info_t;

typedef struct csrilu02Info *csrilu02Info_t;

typedef struct bsrilu02Info *bsrilu02Info_t;

typedef struct csric02Info *csric02Info_t;

typedef struct bsric02Info *bsric02Info_t;

typedef struct hipsparseSpSVDescr *hipsparseSpSVDescr_t;

typedef struct hipsparseSpSMDescr *hipsparseSpSMDescr_t;

typedef struct hipsparseSpGEMMDescr *hipsparseSpGEMMDescr_t;

typedef struct hipsparseDnVecDescr *hipsparseDnVecDescr_t;

typedef const struct hipsparseDnVecDescr *hipsparseConstDnVecDescr_t;

typedef struct hipsparseDnMatDescr *hipsparseDnMatDescr_t;

typedef enum hipsparseOrder_t {
  HIPSPARSE_ORDER_COL = 1,
  HIPSPARSE_ORDER_ROW = 2,
} hipsparseOrder_t;

typedef const struct hipsparseDnMatDescr *hipsparseConstDnMatDescr_t;

typedef struct hipsparseSpVecDescr *hipsparseSpVecDescr_t;

typedef enum hipsparseIndexType_t {
  HIPSPARSE_INDEX_16U = 1,
  HIPSPARSE_INDEX_32I = 2,
  HIPSPARSE_INDEX_64I = 3,
} hipsparseIndexType_t;

typedef const struct hipsparseSpVecDescr *hipsparseConstSpVecDescr_t;

typedef struct hipsparseSpMatDescr *hipsparseSpMatDescr_t;

typedef const struct hipsparseSpMatDescr *hipsparseConstSpMatDescr_t;

typedef enum hipsparseFormat_t {
  HIPSPARSE_FORMAT_CSR = 1,
  HIPSPARSE_FORMAT_CSC = 2,
  HIPSPARSE_FORMAT_COO = 3,
  HIPSPARSE_FORMAT_BLOCKED_ELL = 5,
  HIPSPARSE_FORMAT_BSR = 6,
} hipsparseFormat_t;

typedef enum hipsparseSpMatAttribute_t {
  HIPSPARSE_SPMAT_FILL_MODE = 0,
  HIPSPARSE_SPMAT_DIAG_TYPE = 1,
} hipsparseSpMatAttribute_t;

typedef enum hipsparseOperation_t {
  HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
  HIPSPARSE_OPERATION_TRANSPOSE = 1,
  HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
} hipsparseOperation_t;

typedef enum hipsparseAction_t {
  HIPSPARSE_ACTION_SYMBOLIC = 0,
  HIPSPARSE_ACTION_NUMERIC = 1,
} hipsparseAction_t;

typedef enum hipsparseDirection_t {
  HIPSPARSE_DIRECTION_ROW = 0,
  HIPSPARSE_DIRECTION_COLUMN = 1,
} hipsparseDirection_t;

typedef enum hipsparseSolvePolicy_t {
  HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
} hipsparseSolvePolicy_t;

typedef enum hipsparseCsr2CscAlg_t {
  HIPSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  HIPSPARSE_CSR2CSC_ALG1 = 1,
  HIPSPARSE_CSR2CSC_ALG2 = 2,
} hipsparseCsr2CscAlg_t;

typedef enum hipsparseSpMVAlg_t {
  HIPSPARSE_SPMV_ALG_DEFAULT = 0,
  HIPSPARSE_SPMV_COO_ALG1 = 1,
  HIPSPARSE_SPMV_CSR_ALG1 = 2,
  HIPSPARSE_SPMV_CSR_ALG2 = 3,
  HIPSPARSE_SPMV_COO_ALG2 = 4,
  HIPSPARSE_SPMV_SELL_ALG1 = 5,
  HIPSPARSE_SPMV_BSR_ALG1 = 6,
} hipsparseSpMVAlg_t;

typedef enum hipsparseSpMMAlg_t {
  HIPSPARSE_SPMM_ALG_DEFAULT = 0,
  HIPSPARSE_SPMM_COO_ALG1 = 1,
  HIPSPARSE_SPMM_COO_ALG2 = 2,
  HIPSPARSE_SPMM_COO_ALG3 = 3,
  HIPSPARSE_SPMM_CSR_ALG1 = 4,
  HIPSPARSE_SPMM_COO_ALG4 = 5,
  HIPSPARSE_SPMM_CSR_ALG2 = 6,
  HIPSPARSE_SPMM_CSR_ALG3 = 12,
  HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  HIPSPARSE_SPMM_BSR_ALG1 = 14,
} hipsparseSpMMAlg_t;

typedef enum hipsparseSDDMMAlg_t {
  HIPSPARSE_SDDMM_ALG_DEFAULT = 0,
} hipsparseSDDMMAlg_t;

typedef enum hipsparseSpSVAlg_t {
  HIPSPARSE_SPSV_ALG_DEFAULT = 0,
} hipsparseSpSVAlg_t;

typedef enum hipsparseSpSMAlg_t {
  HIPSPARSE_SPSM_ALG_DEFAULT = 0,
} hipsparseSpSMAlg_t;

typedef enum hipsparseSparseToDenseAlg_t {
  HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
} hipsparseSparseToDenseAlg_t;

typedef enum hipsparseDenseToSparseAlg_t {
  HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
} hipsparseDenseToSparseAlg_t;

typedef enum hipsparseSpGEMMAlg_t {
  HIPSPARSE_SPGEMM_DEFAULT = 0,
  HIPSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  HIPSPARSE_SPGEMM_ALG1 = 3,
  HIPSPARSE_SPGEMM_ALG2 = 4,
  HIPSPARSE_SPGEMM_ALG3 = 5,
} hipsparseSpGEMMAlg_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipsparseSetStream hipsparseSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *object);
hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t object);
hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t object, hipStream_t stream);
hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t object, hipStream_t *stream);
hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t object, hipsparsePointerMode_t pointerMode);
hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t object, hipsparsePointerMode_t *pointerMode);
hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version);
const char *hipsparseGetErrorName(hipsparseStatus_t status);
const char *hipsparseGetErrorString(hipsparseStatus_t status);
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *object);
hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t object);
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t object, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t object, hipsparseMatrixType_t structure);
hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t object, hipsparseFillMode_t fill);
hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t object, hipsparseDiagType_t diag);
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t object);
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t object);
hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t object);
hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t object);
hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *object);
hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t object);
hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *object);
hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t object);
hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *object);
hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t object);
hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *object);
hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t object);
hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *object);
hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t object);
hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *object);
hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t object);
hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *object);
hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t object);
hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *object);
hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t object);
hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *object);
hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t object);
hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *object);
hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t object);
hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *object, int64_t size, const void *val,
                                       hipDataType valType);
hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *object, int64_t size, const void *val,
                                            hipDataType valType);
hipsparseStatus_t hipsparseDnVecGet(hipsparseConstDnVecDescr_t object, int64_t *size, void **val, hipDataType *valType);
hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t object, int64_t *size, const void **val,
                                         hipDataType *valType);
hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *object, int64_t rows, int64_t cols, int64_t ld,
                                       const void *val, hipDataType valType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *object, int64_t rows, int64_t cols, int64_t ld,
                                            const void *val, hipDataType valType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseDnMatGet(hipsparseConstDnMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *ld,
                                    void **val, hipDataType *valType, hipsparseOrder_t *order);
hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *ld,
                                         const void **val, hipDataType *valType, hipsparseOrder_t *order);
hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *object, int64_t cols, int64_t nnz, const void *ind,
                                       const void *val, hipsparseIndexType_t indType, hipsparseIndexBase_t base,
                                       hipDataType valType);
hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *object, int64_t cols, int64_t nnz,
                                            const void *ind, const void *val, hipsparseIndexType_t indType,
                                            hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseSpVecGet(hipsparseConstSpVecDescr_t object, int64_t *cols, int64_t *nnz, void **ind,
                                    void **val, hipsparseIndexType_t *indType, hipsparseIndexBase_t *base,
                                    hipDataType *valType);
hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t object, int64_t *cols, int64_t *nnz,
                                         const void **ind, const void **val, hipsparseIndexType_t *indType,
                                         hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                     const void *ptr, const void *ind, const void *val, hipsparseIndexType_t ptrType,
                                     hipsparseIndexType_t indType, hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                          const void *ptr, const void *ind, const void *val,
                                          hipsparseIndexType_t ptrType, hipsparseIndexType_t indType,
                                          hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCsrGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **ptr, void **ind, void **val, hipsparseIndexType_t *ptrType,
                                  hipsparseIndexType_t *indType, hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                       const void **ptr, const void **ind, const void **val,
                                       hipsparseIndexType_t *ptrType, hipsparseIndexType_t *indType,
                                       hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                     const void *ptr, const void *ind, const void *val, hipsparseIndexType_t ptrType,
                                     hipsparseIndexType_t indType, hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                          const void *ptr, const void *ind, const void *val,
                                          hipsparseIndexType_t ptrType, hipsparseIndexType_t indType,
                                          hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCscGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **ptr, void **ind, void **val, hipsparseIndexType_t *ptrType,
                                  hipsparseIndexType_t *indType, hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                       const void **ptr, const void **ind, const void **val,
                                       hipsparseIndexType_t *ptrType, hipsparseIndexType_t *indType,
                                       hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                     const void *ptr, const void *ind, const void *val, hipsparseIndexType_t indType,
                                     hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                          const void *ptr, const void *ind, const void *val,
                                          hipsparseIndexType_t indType, hipsparseIndexBase_t base, hipDataType valType);
hipsparseStatus_t hipsparseCooGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **ptr, void **ind, void **val, hipsparseIndexType_t *indType,
                                  hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                       const void **ptr, const void **ind, const void **val,
                                       hipsparseIndexType_t *indType, hipsparseIndexBase_t *base, hipDataType *valType);
hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *object, int64_t rows, int64_t cols,
                                            int64_t blockRows, int64_t width, const void *ind, const void *val,
                                            hipsparseIndexType_t indType, hipsparseIndexBase_t base,
                                            hipDataType valType);
hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *object, int64_t rows, int64_t cols,
                                                 int64_t blockRows, int64_t width, const void *ind, const void *val,
                                                 hipsparseIndexType_t indType, hipsparseIndexBase_t base,
                                                 hipDataType valType);
hipsparseStatus_t hipsparseBlockedEllGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols,
                                         int64_t *blockRows, int64_t *width, void **ind, void **val,
                                         hipsparseIndexType_t *indType, hipsparseIndexBase_t *base,
                                         hipDataType *valType);
hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols,
                                              int64_t *blockRows, int64_t *width, const void **ind, const void **val,
                                              hipsparseIndexType_t *indType, hipsparseIndexBase_t *base,
                                              hipDataType *valType);
hipsparseStatus_t hipsparseCreateBsr(hipsparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                     int64_t blockRows, int64_t blockColumns, const void *ptr, const void *ind,
                                     const void *val, hipsparseIndexType_t ptrType, hipsparseIndexType_t indType,
                                     hipsparseIndexBase_t base, hipDataType valType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseCreateConstBsr(hipsparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                          int64_t blockRows, int64_t blockColumns, const void *ptr, const void *ind,
                                          const void *val, hipsparseIndexType_t ptrType, hipsparseIndexType_t indType,
                                          hipsparseIndexBase_t base, hipDataType valType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t object);
hipsparseStatus_t hipsparseSpMatGetValues(hipsparseConstSpMatDescr_t object, void **val);
hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t object, const void **val);
hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t object, const void *val);
hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t object);
hipsparseStatus_t hipsparseSpVecGetValues(hipsparseConstSpVecDescr_t object, void **val);
hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t object, const void **val);
hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t object, const void *val);
hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t object);
hipsparseStatus_t hipsparseDnMatGetValues(hipsparseConstDnMatDescr_t object, void **val);
hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t object, const void **val);
hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t object, const void *val);
hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t object);
hipsparseStatus_t hipsparseDnVecGetValues(hipsparseConstDnVecDescr_t object, void **val);
hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t object, const void **val);
hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t object, const void *val);
hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t object, const void *ptr, const void *ind,
                                          const void *val);
hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t object, const void *ptr, const void *ind,
                                          const void *val);
hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t object, const void *ptr, const void *ind,
                                          const void *val);
hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz);
hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t object, hipsparseFormat_t *format);
hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t object, hipsparseIndexBase_t *base);
hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t object, hipsparseIndexBase_t *base);
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t object, hipsparseSpMatAttribute_t attribute,
                                             const void *data, size_t size);
hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t object, hipsparseSpMatAttribute_t attribute,
                                             void *data, size_t size);
hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t object, int *batchCount);
hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t object, int batchCount, int64_t stride);
hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t object, int batchCount, int64_t ptrStride,
                                              int64_t stride);
hipsparseStatus_t hipsparseBsrSetStridedBatch(hipsparseSpMatDescr_t object, int batchCount, int64_t ptrStride,
                                              int64_t stride, int64_t valStride);
hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t object, int batchCount, int64_t stride);
hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t object, int *batchCount, int64_t *stride);
hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnzA, const float *alpha, const float *valA,
                                  const int *indA, float *y, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnzA, const double *alpha, const double *valA,
                                  const int *indA, double *y, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnzA, const hipComplex *alpha, const hipComplex *valA,
                                  const int *indA, hipComplex *y, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnzA, const hipDoubleComplex *alpha,
                                  const hipDoubleComplex *valA, const int *indA, hipDoubleComplex *y,
                                  hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnzA, const float *valA, const int *indA, const float *y,
                                 float *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnzA, const double *valA, const int *indA,
                                 const double *y, double *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnzA, const hipComplex *valA, const int *indA,
                                 const hipComplex *y, hipComplex *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnzA, const hipDoubleComplex *valA, const int *indA,
                                 const hipDoubleComplex *y, hipDoubleComplex *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnzA, const hipComplex *valA, const int *indA,
                                  const hipComplex *y, hipComplex *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnzA, const hipDoubleComplex *valA, const int *indA,
                                  const hipDoubleComplex *y, hipDoubleComplex *result, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnzA, const float *y, float *valA, const int *indA,
                                 hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnzA, const double *y, double *valA, const int *indA,
                                 hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnzA, const hipComplex *y, hipComplex *valA,
                                 const int *indA, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnzA, const hipDoubleComplex *y, hipDoubleComplex *valA,
                                 const int *indA, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnzA, float *y, float *valA, const int *indA,
                                  hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnzA, double *y, double *valA, const int *indA,
                                  hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnzA, hipComplex *y, hipComplex *valA, const int *indA,
                                  hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnzA, hipDoubleComplex *y, hipDoubleComplex *valA,
                                  const int *indA, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnzA, const float *valA, const int *indA, float *y,
                                 hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnzA, const double *valA, const int *indA, double *y,
                                 hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnzA, const hipComplex *valA, const int *indA,
                                 hipComplex *y, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnzA, const hipDoubleComplex *valA, const int *indA,
                                 hipDoubleComplex *y, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnzA, float *valA, const int *indA, float *y,
                                 const float *c, const float *s, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnzA, double *valA, const int *indA, double *y,
                                 const double *c, const double *s, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnzA,
                                  const float *alpha, hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                  const int *indA, const float *x, const float *beta, float *y);
hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnzA,
                                  const double *alpha, hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                  const int *indA, const double *x, const double *beta, double *y);
hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnzA,
                                  const hipComplex *alpha, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                  const int *ptrA, const int *indA, const hipComplex *x, const hipComplex *beta,
                                  hipComplex *y);
hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnzA,
                                  const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                  const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                  const hipDoubleComplex *x, const hipDoubleComplex *beta, hipDoubleComplex *y);
hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nrhs, int n,
                                  int nnzA, const float *alpha, hipsparseMatDescr_t descrA, const float *valA,
                                  const int *ptrA, const int *indA, const float *b, int ldb, const float *beta,
                                  float *c, int ldc);
hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nrhs, int n,
                                  int nnzA, const double *alpha, hipsparseMatDescr_t descrA, const double *valA,
                                  const int *ptrA, const int *indA, const double *b, int ldb, const double *beta,
                                  double *c, int ldc);
hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nrhs, int n,
                                  int nnzA, const hipComplex *alpha, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                  const int *ptrA, const int *indA, const hipComplex *b, int ldb,
                                  const hipComplex *beta, hipComplex *c, int ldc);
hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nrhs, int n,
                                  int nnzA, const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                  const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                  const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                                  int ldc);
hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                   int m, int nrhs, int n, int nnzA, const float *alpha, hipsparseMatDescr_t descrA,
                                   const float *valA, const int *ptrA, const int *indA, const float *b, int ldb,
                                   const float *beta, float *c, int ldc);
hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                   int m, int nrhs, int n, int nnzA, const double *alpha, hipsparseMatDescr_t descrA,
                                   const double *valA, const int *ptrA, const int *indA, const double *b, int ldb,
                                   const double *beta, double *c, int ldc);
hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                   int m, int nrhs, int n, int nnzA, const hipComplex *alpha,
                                   hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA, const int *indA,
                                   const hipComplex *b, int ldb, const hipComplex *beta, hipComplex *c, int ldc);
hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                   int m, int nrhs, int n, int nnzA, const hipDoubleComplex *alpha,
                                   hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                   const int *indA, const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta,
                                   hipDoubleComplex *c, int ldc);
hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnzA, const float *valA,
                                    const int *ptrA, const int *indA, float *valC, int *indC, int *ptrC,
                                    hipsparseAction_t action, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnzA, const double *valA,
                                    const int *ptrA, const int *indA, double *valC, int *indC, int *ptrC,
                                    hipsparseAction_t action, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnzA, const hipComplex *valA,
                                    const int *ptrA, const int *indA, hipComplex *valC, int *indC, int *ptrC,
                                    hipsparseAction_t action, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnzA, const hipDoubleComplex *valA,
                                    const int *ptrA, const int *indA, hipDoubleComplex *valC, int *indC, int *ptrC,
                                    hipsparseAction_t action, hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const float *valA, const int *ptrA, const int *indA, float *b, int ldb);
hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const double *valA, const int *ptrA, const int *indA, double *b, int ldb);
hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const hipComplex *valA, const int *ptrA, const int *indA, hipComplex *b, int ldb);
hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                      hipDoubleComplex *b, int ldb);
hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const float *valA, const int *indA, const int *ptrA, float *b, int ldb);
hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const double *valA, const int *indA, const int *ptrA, double *b, int ldb);
hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const hipComplex *valA, const int *indA, const int *ptrA, hipComplex *b, int ldb);
hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA,
                                      const hipDoubleComplex *valA, const int *indA, const int *ptrA,
                                      hipDoubleComplex *b, int ldb);
hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const float *a, int lda, const int *counts, float *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const double *a, int lda, const int *counts, double *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const hipComplex *a, int lda, const int *counts, hipComplex *valC, int *ptrC,
                                      int *indC);
hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const hipDoubleComplex *a, int lda, const int *counts, hipDoubleComplex *valC,
                                      int *ptrC, int *indC);
hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const float *a, int lda, const int *counts, float *valC, int *indC, int *ptrC);
hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const double *a, int lda, const int *counts, double *valC, int *indC, int *ptrC);
hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const hipComplex *a, int lda, const int *counts, hipComplex *valC, int *indC,
                                      int *ptrC);
hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrC,
                                      const hipDoubleComplex *a, int lda, const int *counts, hipDoubleComplex *valC,
                                      int *indC, int *ptrC);
hipsparseStatus_t hipsparseSgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                  const float *alpha, const float *a, int lda, int nnzB, const float *valB,
                                  const int *indB, const float *beta, float *y, hipsparseIndexBase_t base,
                                  void *buffer);
hipsparseStatus_t hipsparseDgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                  const double *alpha, const double *a, int lda, int nnzB, const double *valB,
                                  const int *indB, const double *beta, double *y, hipsparseIndexBase_t base,
                                  void *buffer);
hipsparseStatus_t hipsparseCgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                  const hipComplex *alpha, const hipComplex *a, int lda, int nnzB,
                                  const hipComplex *valB, const int *indB, const hipComplex *beta, hipComplex *y,
                                  hipsparseIndexBase_t base, void *buffer);
hipsparseStatus_t hipsparseZgemvi(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                  const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda, int nnzB,
                                  const hipDoubleComplex *valB, const int *indB, const hipDoubleComplex *beta,
                                  hipDoubleComplex *y, hipsparseIndexBase_t base, void *buffer);
hipsparseStatus_t hipsparseSgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                             int nnzB, int *intBytes);
hipsparseStatus_t hipsparseDgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                             int nnzB, int *intBytes);
hipsparseStatus_t hipsparseCgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                             int nnzB, int *intBytes);
hipsparseStatus_t hipsparseZgemvi_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                             int nnzB, int *intBytes);
hipsparseStatus_t hipsparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  int m, int n, int nnzA, const float *alpha, hipsparseMatDescr_t descrA,
                                  const float *valA, const int *ptrA, const int *indA, int blockA, const float *x,
                                  const float *beta, float *y);
hipsparseStatus_t hipsparseDbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  int m, int n, int nnzA, const double *alpha, hipsparseMatDescr_t descrA,
                                  const double *valA, const int *ptrA, const int *indA, int blockA, const double *x,
                                  const double *beta, double *y);
hipsparseStatus_t hipsparseCbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  int m, int n, int nnzA, const hipComplex *alpha, hipsparseMatDescr_t descrA,
                                  const hipComplex *valA, const int *ptrA, const int *indA, int blockA,
                                  const hipComplex *x, const hipComplex *beta, hipComplex *y);
hipsparseStatus_t hipsparseZbsrmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  int m, int n, int nnzA, const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                  const hipDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                  const hipDoubleComplex *x, const hipDoubleComplex *beta, hipDoubleComplex *y);
hipsparseStatus_t hipsparseSbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                   int maskSize, int m, int n, int nnzA, const float *alpha, hipsparseMatDescr_t descrA,
                                   const float *valA, const int *mask, const int *ptrA, const int *ends,
                                   const int *indA, int blockA, const float *x, const float *beta, float *y);
hipsparseStatus_t hipsparseDbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                   int maskSize, int m, int n, int nnzA, const double *alpha,
                                   hipsparseMatDescr_t descrA, const double *valA, const int *mask, const int *ptrA,
                                   const int *ends, const int *indA, int blockA, const double *x, const double *beta,
                                   double *y);
hipsparseStatus_t hipsparseCbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                   int maskSize, int m, int n, int nnzA, const hipComplex *alpha,
                                   hipsparseMatDescr_t descrA, const hipComplex *valA, const int *mask, const int *ptrA,
                                   const int *ends, const int *indA, int blockA, const hipComplex *x,
                                   const hipComplex *beta, hipComplex *y);
hipsparseStatus_t hipsparseZbsrxmv(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                   int maskSize, int m, int n, int nnzA, const hipDoubleComplex *alpha,
                                   hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *mask,
                                   const int *ptrA, const int *ends, const int *indA, int blockA,
                                   const hipDoubleComplex *x, const hipDoubleComplex *beta, hipDoubleComplex *y);
hipsparseStatus_t hipsparseSbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  hipsparseOperation_t transB, int m, int nrhs, int n, int nnzA, const float *alpha,
                                  hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                  int blockA, const float *b, int ldb, const float *beta, float *c, int ldc);
hipsparseStatus_t hipsparseDbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  hipsparseOperation_t transB, int m, int nrhs, int n, int nnzA, const double *alpha,
                                  hipsparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                  int blockA, const double *b, int ldb, const double *beta, double *c, int ldc);
hipsparseStatus_t hipsparseCbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  hipsparseOperation_t transB, int m, int nrhs, int n, int nnzA,
                                  const hipComplex *alpha, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                  const int *ptrA, const int *indA, int blockA, const hipComplex *b, int ldb,
                                  const hipComplex *beta, hipComplex *c, int ldc);
hipsparseStatus_t hipsparseZbsrmm(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t transA,
                                  hipsparseOperation_t transB, int m, int nrhs, int n, int nnzA,
                                  const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                  const hipDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                  const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                                  int ldc);
hipsparseStatus_t hipsparseScsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                              const int *indA, csrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                              const int *indA, csrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                              const int *indA, csrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZcsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                              const int *indA, csrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseScsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                 const int *indA, csrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                 const int *indA, csrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                 const int *indA, csrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZcsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, csrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseScsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                            hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                            void *buffer);
hipsparseStatus_t hipsparseDcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                            hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                            void *buffer);
hipsparseStatus_t hipsparseCcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                            hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                            void *buffer);
hipsparseStatus_t hipsparseZcsrsv2_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                            hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, hipsparseSolvePolicy_t policy,
                                            void *buffer);
hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int *position);
hipsparseStatus_t hipsparseScsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                         const float *alpha, hipsparseMatDescr_t descrA, const float *valA,
                                         const int *ptrA, const int *indA, csrsv2Info_t info, const float *x, float *y,
                                         hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                         const double *alpha, hipsparseMatDescr_t descrA, const double *valA,
                                         const int *ptrA, const int *indA, csrsv2Info_t info, const double *x,
                                         double *y, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                         const hipComplex *alpha, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                         const int *ptrA, const int *indA, csrsv2Info_t info, const hipComplex *x,
                                         hipComplex *y, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZcsrsv2_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnzA,
                                         const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                         const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                         csrsv2Info_t info, const hipDoubleComplex *x, hipDoubleComplex *y,
                                         hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseSbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const float *valA, const int *ptrA, const int *indA, int blockA,
                                              bsrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const double *valA, const int *ptrA, const int *indA, int blockA,
                                              bsrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const hipComplex *valA, const int *ptrA, const int *indA, int blockA,
                                              bsrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZbsrsv2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                              int blockA, bsrsv2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseSbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrsv2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZbsrsv2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, int m, int nnzA,
                                                 hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, int blockA, bsrsv2Info_t info,
                                                 size_t *bytes);
hipsparseStatus_t hipsparseSbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                            const float *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                            const double *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                            const hipComplex *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrsv2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, int m, int nnzA, hipsparseMatDescr_t descrA,
                                            const hipDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t handle, bsrsv2Info_t info, int *position);
hipsparseStatus_t hipsparseSbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, int m, int nnzA, const float *alpha,
                                         hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                         const int *indA, int blockA, bsrsv2Info_t info, const float *x, float *y,
                                         hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, int m, int nnzA, const double *alpha,
                                         hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                         const int *indA, int blockA, bsrsv2Info_t info, const double *x, double *y,
                                         hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, int m, int nnzA, const hipComplex *alpha,
                                         hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                         const int *indA, int blockA, bsrsv2Info_t info, const hipComplex *x,
                                         hipComplex *y, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrsv2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, int m, int nnzA, const hipDoubleComplex *alpha,
                                         hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                         const int *indA, int blockA, bsrsv2Info_t info, const hipDoubleComplex *x,
                                         hipDoubleComplex *y, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseSbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                              int nnzA, hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrsm2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                              int nnzA, hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrsm2Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                              int nnzA, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                              const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                              int *intBytes);
hipsparseStatus_t hipsparseZbsrsm2_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                              hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                              int nnzA, hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                              const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                              int *intBytes);
hipsparseStatus_t hipsparseSbsrsm2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, hipsparseOperation_t transB, int m,
                                                 int nrhs, int nnzA, hipsparseMatDescr_t descrA, const float *valA,
                                                 const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                                 size_t *bytes);
hipsparseStatus_t hipsparseDbsrsm2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, hipsparseOperation_t transB, int m,
                                                 int nrhs, int nnzA, hipsparseMatDescr_t descrA, const double *valA,
                                                 const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                                 size_t *bytes);
hipsparseStatus_t hipsparseCbsrsm2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, hipsparseOperation_t transB, int m,
                                                 int nrhs, int nnzA, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                                 const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                                 size_t *bytes);
hipsparseStatus_t hipsparseZbsrsm2_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                 hipsparseOperation_t transA, hipsparseOperation_t transB, int m,
                                                 int nrhs, int nnzA, hipsparseMatDescr_t descrA,
                                                 const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                                 int blockA, bsrsm2Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseSbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                            int nnzA, hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrsm2Info_t info,
                                            hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                            int nnzA, hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrsm2Info_t info,
                                            hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                            int nnzA, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                            const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                            hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrsm2_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                            hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                            int nnzA, hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                            const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                            hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t handle, bsrsm2Info_t info, int *position);
hipsparseStatus_t hipsparseSbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                         int nnzA, const float *alpha, hipsparseMatDescr_t descrA, const float *valA,
                                         const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                         const float *b, int ldb, float *x, int ldx, hipsparseSolvePolicy_t policy,
                                         void *buffer);
hipsparseStatus_t hipsparseDbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                         int nnzA, const double *alpha, hipsparseMatDescr_t descrA, const double *valA,
                                         const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                         const double *b, int ldb, double *x, int ldx, hipsparseSolvePolicy_t policy,
                                         void *buffer);
hipsparseStatus_t hipsparseCbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                         int nnzA, const hipComplex *alpha, hipsparseMatDescr_t descrA,
                                         const hipComplex *valA, const int *ptrA, const int *indA, int blockA,
                                         bsrsm2Info_t info, const hipComplex *b, int ldb, hipComplex *x, int ldx,
                                         hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrsm2_solve(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int nrhs,
                                         int nnzA, const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                         const hipDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                         bsrsm2Info_t info, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x,
                                         int ldx, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                const float *valA, const int *ptrA, const int *indA,
                                                csrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                const double *valA, const int *ptrA, const int *indA,
                                                csrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                const hipComplex *valA, const int *ptrA, const int *indA,
                                                csrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                                csrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                   const int *indA, csrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                   const int *indA, csrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                   const int *indA, csrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                   const int *ptrA, const int *indA, csrilu02Info_t info,
                                                   size_t *bytes);
hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const float *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const double *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const hipComplex *valA, const int *ptrA, const int *indA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                              const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int *position);
hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                               const float *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                               int *intBytes);
hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                               const double *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                               int *intBytes);
hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                               const hipComplex *valA, const int *ptrA, const int *indA,
                                               csric02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                               const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                               csric02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                  const float *valA, const int *ptrA, const int *indA,
                                                  csric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                  const double *valA, const int *ptrA, const int *indA,
                                                  csric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                  const hipComplex *valA, const int *ptrA, const int *indA,
                                                  csric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                                  const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                                  csric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                             const float *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                             const double *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                             const hipComplex *valA, const int *ptrA, const int *indA,
                                             csric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                             const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                             csric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int *position);
hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA, float *valA,
                                     const int *ptrA, const int *indA, csrilu02Info_t info,
                                     hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                     double *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                     hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                     hipComplex *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                     hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                     hipDoubleComplex *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                     hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA, float *valA,
                                    const int *ptrA, const int *indA, csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *buffer);
hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA, double *valA,
                                    const int *ptrA, const int *indA, csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *buffer);
hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                    hipComplex *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                    hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnzA, hipsparseMatDescr_t descrA,
                                    hipDoubleComplex *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                    hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseScsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                  const double *tolerance, const float *boost);
hipsparseStatus_t hipsparseDcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                  const double *tolerance, const double *boost);
hipsparseStatus_t hipsparseCcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                  const double *tolerance, const hipComplex *boost);
hipsparseStatus_t hipsparseZcsrilu02_numericBoost(hipsparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                  const double *tolerance, const hipDoubleComplex *boost);
hipsparseStatus_t hipsparseSbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZbsrilu02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                const int *ptrA, const int *indA, int blockA, bsrilu02Info_t info,
                                                int *intBytes);
hipsparseStatus_t hipsparseSbsrilu02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                   const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDbsrilu02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                   const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCbsrilu02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                   const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZbsrilu02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                   hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                   const int *ptrA, const int *indA, int blockA, bsrilu02Info_t info,
                                                   size_t *bytes);
hipsparseStatus_t hipsparseSbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrilu02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                              hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info,
                                              hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info, int *position);
hipsparseStatus_t hipsparseSbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                               hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                               const int *indA, int blockA, bsric02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseDbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                               hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                               const int *indA, int blockA, bsric02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseCbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                               hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                               const int *indA, int blockA, bsric02Info_t info, int *intBytes);
hipsparseStatus_t hipsparseZbsric02_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                               hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                               const int *ptrA, const int *indA, int blockA, bsric02Info_t info,
                                               int *intBytes);
hipsparseStatus_t hipsparseSbsric02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                  hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                  const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseDbsric02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                  hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                  const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseCbsric02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                  hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                  const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
hipsparseStatus_t hipsparseZbsric02_bufferSizeExt(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                                  hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                  const int *ptrA, const int *indA, int blockA, bsric02Info_t info,
                                                  size_t *bytes);
hipsparseStatus_t hipsparseSbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                             hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                             hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                             hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsric02_analysis(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                             hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info, int *position);
hipsparseStatus_t hipsparseSbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                     hipsparseMatDescr_t descrA, float *valA, const int *ptrA, const int *indA,
                                     int blockA, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                     hipsparseMatDescr_t descrA, double *valA, const int *ptrA, const int *indA,
                                     int blockA, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                     hipsparseMatDescr_t descrA, hipComplex *valA, const int *ptrA, const int *indA,
                                     int blockA, bsrilu02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsrilu02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                     hipsparseMatDescr_t descrA, hipDoubleComplex *valA, const int *ptrA,
                                     const int *indA, int blockA, bsrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                     void *buffer);
hipsparseStatus_t hipsparseSbsric02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                    hipsparseMatDescr_t descrA, float *valA, const int *ptrA, const int *indA,
                                    int blockA, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseDbsric02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                    hipsparseMatDescr_t descrA, double *valA, const int *ptrA, const int *indA,
                                    int blockA, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseCbsric02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                    hipsparseMatDescr_t descrA, hipComplex *valA, const int *ptrA, const int *indA,
                                    int blockA, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *buffer);
hipsparseStatus_t hipsparseZbsric02(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int nnzA,
                                    hipsparseMatDescr_t descrA, hipDoubleComplex *valA, const int *ptrA,
                                    const int *indA, int blockA, bsric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *buffer);
hipsparseStatus_t hipsparseSbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                  const double *tolerance, const float *boost);
hipsparseStatus_t hipsparseDbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                  const double *tolerance, const double *boost);
hipsparseStatus_t hipsparseCbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                  const double *tolerance, const hipComplex *boost);
hipsparseStatus_t hipsparseZbsrilu02_numericBoost(hipsparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                  const double *tolerance, const hipDoubleComplex *boost);
hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int nrhs, const float *dl, const float *d,
                                  const float *du, float *b, int ldb, void *buffer);
hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int nrhs, const double *dl, const double *d,
                                  const double *du, double *b, int ldb, void *buffer);
hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int nrhs, const hipComplex *dl, const hipComplex *d,
                                  const hipComplex *du, hipComplex *b, int ldb, void *buffer);
hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int nrhs, const hipDoubleComplex *dl,
                                  const hipDoubleComplex *d, const hipDoubleComplex *du, hipDoubleComplex *b, int ldb,
                                  void *buffer);
hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const float *dl,
                                                const float *d, const float *du, const float *b, int ldb,
                                                size_t *bytes);
hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const double *dl,
                                                const double *d, const double *du, const double *b, int ldb,
                                                size_t *bytes);
hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const hipComplex *dl,
                                                const hipComplex *d, const hipComplex *du, const hipComplex *b, int ldb,
                                                size_t *bytes);
hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const hipDoubleComplex *dl,
                                                const hipDoubleComplex *d, const hipDoubleComplex *du,
                                                const hipDoubleComplex *b, int ldb, size_t *bytes);
hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int nrhs, const float *dl, const float *d,
                                          const float *du, float *b, int ldb, void *buffer);
hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int nrhs, const double *dl, const double *d,
                                          const double *du, double *b, int ldb, void *buffer);
hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int nrhs, const hipComplex *dl,
                                          const hipComplex *d, const hipComplex *du, hipComplex *b, int ldb,
                                          void *buffer);
hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int nrhs, const hipDoubleComplex *dl,
                                          const hipDoubleComplex *d, const hipDoubleComplex *du, hipDoubleComplex *b,
                                          int ldb, void *buffer);
hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const float *dl,
                                                        const float *d, const float *du, const float *b, int ldb,
                                                        size_t *bytes);
hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const double *dl,
                                                        const double *d, const double *du, const double *b, int ldb,
                                                        size_t *bytes);
hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs, const hipComplex *dl,
                                                        const hipComplex *d, const hipComplex *du, const hipComplex *b,
                                                        int ldb, size_t *bytes);
hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int nrhs,
                                                        const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                                        const hipDoubleComplex *du, const hipDoubleComplex *b, int ldb,
                                                        size_t *bytes);
hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float *dl, const float *d,
                                              const float *du, float *x, int systems, int spacing, void *buffer);
hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double *dl, const double *d,
                                              const double *du, double *x, int systems, int spacing, void *buffer);
hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex *dl,
                                              const hipComplex *d, const hipComplex *du, hipComplex *x, int systems,
                                              int spacing, void *buffer);
hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipDoubleComplex *dl,
                                              const hipDoubleComplex *d, const hipDoubleComplex *du,
                                              hipDoubleComplex *x, int systems, int spacing, void *buffer);
hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const float *dl,
                                                            const float *d, const float *du, const float *x,
                                                            int systems, int spacing, size_t *bytes);
hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const double *dl,
                                                            const double *d, const double *du, const double *x,
                                                            int systems, int spacing, size_t *bytes);
hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipComplex *dl,
                                                            const hipComplex *d, const hipComplex *du,
                                                            const hipComplex *x, int systems, int spacing,
                                                            size_t *bytes);
hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m, const hipDoubleComplex *dl,
                                                            const hipDoubleComplex *d, const hipDoubleComplex *du,
                                                            const hipDoubleComplex *x, int systems, int spacing,
                                                            size_t *bytes);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float *dl, float *d,
                                                 float *du, float *x, int systems, void *buffer);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double *dl, double *d,
                                                 double *du, double *x, int systems, void *buffer);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex *dl,
                                                 hipComplex *d, hipComplex *du, hipComplex *x, int systems,
                                                 void *buffer);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex *dl,
                                                 hipDoubleComplex *d, hipDoubleComplex *du, hipDoubleComplex *x,
                                                 int systems, void *buffer);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const float *dl, const float *d, const float *du,
                                                               const float *x, int systems, size_t *bytes);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const double *dl, const double *d, const double *du,
                                                               const double *x, int systems, size_t *bytes);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const hipComplex *dl, const hipComplex *d,
                                                               const hipComplex *du, const hipComplex *x, int systems,
                                                               size_t *bytes);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                                               const hipDoubleComplex *du, const hipDoubleComplex *x,
                                                               int systems, size_t *bytes);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float *ds, float *dl,
                                                 float *d, float *du, float *dw, float *x, int systems, void *buffer);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double *ds, double *dl,
                                                 double *d, double *du, double *dw, double *x, int systems,
                                                 void *buffer);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipComplex *ds,
                                                 hipComplex *dl, hipComplex *d, hipComplex *du, hipComplex *dw,
                                                 hipComplex *x, int systems, void *buffer);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, hipDoubleComplex *ds,
                                                 hipDoubleComplex *dl, hipDoubleComplex *d, hipDoubleComplex *du,
                                                 hipDoubleComplex *dw, hipDoubleComplex *x, int systems, void *buffer);
hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const float *ds, const float *dl, const float *d,
                                                               const float *du, const float *dw, const float *x,
                                                               int systems, size_t *bytes);
hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const double *ds, const double *dl, const double *d,
                                                               const double *du, const double *dw, const double *x,
                                                               int systems, size_t *bytes);
hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const hipComplex *ds, const hipComplex *dl,
                                                               const hipComplex *d, const hipComplex *du,
                                                               const hipComplex *dw, const hipComplex *x, int systems,
                                                               size_t *bytes);
hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo, int m,
                                                               const hipDoubleComplex *ds, const hipDoubleComplex *dl,
                                                               const hipDoubleComplex *d, const hipDoubleComplex *du,
                                                               const hipDoubleComplex *dw, const hipDoubleComplex *x,
                                                               int systems, size_t *bytes);
hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                    hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                    hipsparseIndexBase_t base);
hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnzA, const void *valA,
                                      const int *ptrA, const int *indA, void *valC, int *ptrC, int *indC,
                                      hipDataType computeType, hipsparseAction_t action, hipsparseIndexBase_t base,
                                      hipsparseCsr2CscAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnzA, const void *valA,
                                                 const int *ptrA, const int *indA, const void *valC, const int *ptrC,
                                                 const int *indC, hipDataType computeType, hipsparseAction_t action,
                                                 hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t algo, size_t *bytes);
hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                       hipsparseMatDescr_t descrA, const int *ptrA, const int *indA, int blockC,
                                       hipsparseMatDescr_t descrC, int *ptrC, int *total);
hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockC, hipsparseMatDescr_t descrC, float *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockC, hipsparseMatDescr_t descrC, double *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                    const int *indA, int blockC, hipsparseMatDescr_t descrC, hipComplex *valC,
                                    int *ptrC, int *indC);
hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                    const int *indA, int blockC, hipsparseMatDescr_t descrC, hipDoubleComplex *valC,
                                    int *ptrC, int *indC);
hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockA, hipsparseMatDescr_t descrC, float *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockA, hipsparseMatDescr_t descrC, double *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                    const int *indA, int blockA, hipsparseMatDescr_t descrC, hipComplex *valC,
                                    int *ptrC, int *indC);
hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                    hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                    const int *indA, int blockA, hipsparseMatDescr_t descrC, hipDoubleComplex *valC,
                                    int *ptrC, int *indC);
hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC, float *valC,
                                      int *ptrC, int *indC);
hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC, double *valC,
                                      int *ptrC, int *indC);
hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC,
                                      hipComplex *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC,
                                      hipDoubleComplex *valC, int *ptrC, int *indC);
hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                 hipsparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                 const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                 hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                 const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                 hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                                 const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                 hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, int blockRowsC, int blockColumnsC,
                                                 int *intBytes);
hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                         hipsparseMatDescr_t descrA, const int *ptrA, const int *indA,
                                         hipsparseMatDescr_t descrC, int *ptrC, int blockRowsC, int blockColumnsC,
                                         int *total, void *buffer);
hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                      hipsparseMatDescr_t descrC, float *valC, int *ptrC, int *indC, int blockRowsC,
                                      int blockColumnsC, void *buffer);
hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                      hipsparseMatDescr_t descrC, double *valC, int *ptrC, int *indC, int blockRowsC,
                                      int blockColumnsC, void *buffer);
hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                      const int *indA, hipsparseMatDescr_t descrC, hipComplex *valC, int *ptrC,
                                      int *indC, int blockRowsC, int blockColumnsC, void *buffer);
hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                      hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                      const int *indA, hipsparseMatDescr_t descrC, hipDoubleComplex *valC, int *ptrC,
                                      int *indC, int blockRowsC, int blockColumnsC, void *buffer);
hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                   int nnzA, hipsparseMatDescr_t descrA, const float *valA,
                                                   const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                   int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                   int nnzA, hipsparseMatDescr_t descrA, const double *valA,
                                                   const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                   int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                   int nnzA, hipsparseMatDescr_t descrA, const hipComplex *valA,
                                                   const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                   int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                   int nnzA, hipsparseMatDescr_t descrA, const hipDoubleComplex *valA,
                                                   const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                   int blockRowsC, int blockColumnsC, int *intBytes);
hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, int nnzA,
                                           hipsparseMatDescr_t descrA, const int *ptrA, const int *indA, int blockRowsA,
                                           int blockColumnsA, hipsparseMatDescr_t descrC, int *ptrC, int blockRowsC,
                                           int blockColumnsC, int *total, void *buffer);
hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, int nnzA,
                                        hipsparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                        int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC, float *valC,
                                        int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, int nnzA,
                                        hipsparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                        const int *indA, int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC,
                                        double *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                        void *buffer);
hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, int nnzA,
                                        hipsparseMatDescr_t descrA, const hipComplex *valA, const int *ptrA,
                                        const int *indA, int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC,
                                        hipComplex *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                        void *buffer);
hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n, int nnzA,
                                        hipsparseMatDescr_t descrA, const hipDoubleComplex *valA, const int *ptrA,
                                        const int *indA, int blockRowsA, int blockColumnsA, hipsparseMatDescr_t descrC,
                                        hipDoubleComplex *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                        void *buffer);
hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                hipsparseMatDescr_t descrA, const float *a, int lda, int *counts, int *total);
hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                hipsparseMatDescr_t descrA, const double *a, int lda, int *counts, int *total);
hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                hipsparseMatDescr_t descrA, const hipComplex *a, int lda, int *counts, int *total);
hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                hipsparseMatDescr_t descrA, const hipDoubleComplex *a, int lda, int *counts,
                                int *total);
hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *perm);
hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                  const int *indA, size_t *bytes);
hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                  const int *indA, size_t *bytes);
hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                  const int *indA, size_t *bytes);
hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnzA, hipsparseMatDescr_t descrA,
                                    const int *ptrA, int *indA, int *perm, void *buffer);
hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnzA, hipsparseMatDescr_t descrA,
                                    const int *ptrA, int *indA, int *perm, void *buffer);
hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnzA, int *ptrA, int *indA,
                                         int *perm, void *buffer);
hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnzA, int *ptrA, int *indA,
                                            int *perm, void *buffer);
hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                                   hipsparseMatDescr_t descrA, int nnzA, const float *valA,
                                                   const int *ptrA, const int *indA, const float *beta,
                                                   hipsparseMatDescr_t descrB, int nnzB, const float *valB,
                                                   const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                                   const float *valC, const int *ptrC, const int *indC, size_t *bytes);
hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                                   hipsparseMatDescr_t descrA, int nnzA, const double *valA,
                                                   const int *ptrA, const int *indA, const double *beta,
                                                   hipsparseMatDescr_t descrB, int nnzB, const double *valB,
                                                   const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                                   const double *valC, const int *ptrC, const int *indC, size_t *bytes);
hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
                                                   hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valA,
                                                   const int *ptrA, const int *indA, const hipComplex *beta,
                                                   hipsparseMatDescr_t descrB, int nnzB, const hipComplex *valB,
                                                   const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                                   const hipComplex *valC, const int *ptrC, const int *indC,
                                                   size_t *bytes);
hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                   const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA, int nnzA,
                                                   const hipDoubleComplex *valA, const int *ptrA, const int *indA,
                                                   const hipDoubleComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
                                                   const hipDoubleComplex *valB, const int *ptrB, const int *indB,
                                                   hipsparseMatDescr_t descrC, const hipDoubleComplex *valC,
                                                   const int *ptrC, const int *indC, size_t *bytes);
hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA, int nnzA,
                                        const int *ptrA, const int *indA, hipsparseMatDescr_t descrB, int nnzB,
                                        const int *ptrB, const int *indB, hipsparseMatDescr_t descrC, int *ptrC,
                                        int *total, void *buffer);
hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const float *valA, const int *ptrA,
                                     const int *indA, const float *beta, hipsparseMatDescr_t descrB, int nnzB,
                                     const float *valB, const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                     float *valC, int *ptrC, int *indC, void *buffer);
hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const double *valA, const int *ptrA,
                                     const int *indA, const double *beta, hipsparseMatDescr_t descrB, int nnzB,
                                     const double *valB, const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                     double *valC, int *ptrC, int *indC, void *buffer);
hipsparseStatus_t hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const hipComplex *valA, const int *ptrA,
                                     const int *indA, const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
                                     const hipComplex *valB, const int *ptrB, const int *indB,
                                     hipsparseMatDescr_t descrC, hipComplex *valC, int *ptrC, int *indC, void *buffer);
hipsparseStatus_t hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *valA,
                                     const int *ptrA, const int *indA, const hipDoubleComplex *beta,
                                     hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *valB,
                                     const int *ptrB, const int *indB, hipsparseMatDescr_t descrC,
                                     hipDoubleComplex *valC, int *ptrC, int *indC, void *buffer);
hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha, hipsparseConstSpVecDescr_t spVec,
                                 const void *beta, hipsparseConstDnVecDescr_t vecY);
hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                  hipsparseConstSpVecDescr_t spVec);
hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t spVec,
                                   hipsparseConstDnVecDescr_t vecY);
hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c, const void *s, hipsparseConstSpVecDescr_t spVec,
                               hipsparseConstDnVecDescr_t vecY);
hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                           hipsparseConstSpVecDescr_t spVec, hipsparseConstDnVecDescr_t vecY,
                                           const void *result, hipDataType computeType, size_t *bytes);
hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseConstSpVecDescr_t spVec,
                                hipsparseConstDnVecDescr_t vecY, void *result, hipDataType computeType, void *buffer);
hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, hipsparseConstDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t algo, size_t *bytes);
hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX,
                                           const void *beta, hipsparseConstDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX, const void *beta,
                                hipsparseConstDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t algo,
                                void *buffer);
hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                           hipsparseOperation_t transB, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnMatDescr_t dnB,
                                           const void *beta, hipsparseConstDnMatDescr_t dnC, hipDataType computeType,
                                           hipsparseSpMMAlg_t algo, size_t *bytes);
hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                           hipsparseOperation_t transB, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnMatDescr_t dnB,
                                           const void *beta, hipsparseConstDnMatDescr_t dnC, hipDataType computeType,
                                           hipsparseSpMMAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                const void *alpha, hipsparseConstSpMatDescr_t spA, hipsparseConstDnMatDescr_t dnB,
                                const void *beta, hipsparseConstDnMatDescr_t dnC, hipDataType computeType,
                                hipsparseSpMMAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                            hipsparseOperation_t transB, const void *alpha,
                                            hipsparseConstDnMatDescr_t dnA, hipsparseConstDnMatDescr_t dnB,
                                            const void *beta, hipsparseConstSpMatDescr_t spC, hipDataType computeType,
                                            hipsparseSDDMMAlg_t algo, size_t *bytes);
hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                            hipsparseOperation_t transB, const void *alpha,
                                            hipsparseConstDnMatDescr_t dnA, hipsparseConstDnMatDescr_t dnB,
                                            const void *beta, hipsparseConstSpMatDescr_t spC, hipDataType computeType,
                                            hipsparseSDDMMAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB,
                                 const void *alpha, hipsparseConstDnMatDescr_t dnA, hipsparseConstDnMatDescr_t dnB,
                                 const void *beta, hipsparseConstSpMatDescr_t spC, hipDataType computeType,
                                 hipsparseSDDMMAlg_t algo, void *buffer);
hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX,
                                           hipsparseConstDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpSVAlg_t algo, hipsparseSpSVDescr_t info, size_t *bytes);
hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                         hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX,
                                         hipsparseConstDnVecDescr_t vecY, hipDataType computeType,
                                         hipsparseSpSVAlg_t algo, hipsparseSpSVDescr_t info, void *buffer);
hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t transA, const void *alpha,
                                      hipsparseConstSpMatDescr_t spA, hipsparseConstDnVecDescr_t vecX,
                                      hipsparseConstDnVecDescr_t vecY, hipDataType computeType, hipsparseSpSVAlg_t algo,
                                      hipsparseSpSVDescr_t info);
hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                           hipsparseOperation_t transB, const void *alpha,
                                           hipsparseConstSpMatDescr_t spA, hipsparseConstDnMatDescr_t dnB,
                                           hipsparseConstDnMatDescr_t dnC, hipDataType computeType,
                                           hipsparseSpSMAlg_t algo, hipsparseSpSMDescr_t info, size_t *bytes);
hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                         hipsparseOperation_t transB, const void *alpha, hipsparseConstSpMatDescr_t spA,
                                         hipsparseConstDnMatDescr_t dnB, hipsparseConstDnMatDescr_t dnC,
                                         hipDataType computeType, hipsparseSpSMAlg_t algo, hipsparseSpSMDescr_t info,
                                         void *buffer);
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                      hipsparseOperation_t transB, const void *alpha, hipsparseConstSpMatDescr_t spA,
                                      hipsparseConstDnMatDescr_t dnB, hipsparseConstDnMatDescr_t dnC,
                                      hipDataType computeType, hipsparseSpSMAlg_t algo, hipsparseSpSMDescr_t info);
hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t spA,
                                                    hipsparseConstDnMatDescr_t dnB, hipsparseSparseToDenseAlg_t algo,
                                                    size_t *bytes);
hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t spA,
                                         hipsparseConstDnMatDescr_t dnB, hipsparseSparseToDenseAlg_t algo,
                                         void *buffer);
hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t dnA,
                                                    hipsparseConstSpMatDescr_t spB, hipsparseDenseToSparseAlg_t algo,
                                                    size_t *bytes);
hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t dnA,
                                                  hipsparseConstSpMatDescr_t spB, hipsparseDenseToSparseAlg_t algo,
                                                  void *buffer);
hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t dnA,
                                                 hipsparseConstSpMatDescr_t spB, hipsparseDenseToSparseAlg_t algo,
                                                 void *buffer);
hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                 hipsparseOperation_t transB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t spA, hipsparseConstSpMatDescr_t spB,
                                                 const void *beta, hipsparseConstSpMatDescr_t spC,
                                                 hipDataType computeType, hipsparseSpGEMMAlg_t algo,
                                                 hipsparseSpGEMMDescr_t info, size_t *bytes, void *buffer);
hipsparseStatus_t hipsparseSpGEMM_estimateMemory(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                 hipsparseOperation_t transB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t spA, hipsparseConstSpMatDescr_t spB,
                                                 const void *beta, hipsparseConstSpMatDescr_t spC,
                                                 hipDataType computeType, hipsparseSpGEMMAlg_t algo,
                                                 hipsparseSpGEMMDescr_t info, float fraction, size_t *bytes,
                                                 void *buffer, size_t *secondBytes);
hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                          hipsparseOperation_t transB, const void *alpha,
                                          hipsparseConstSpMatDescr_t spA, hipsparseConstSpMatDescr_t spB,
                                          const void *beta, hipsparseConstSpMatDescr_t spC, hipDataType computeType,
                                          hipsparseSpGEMMAlg_t algo, hipsparseSpGEMMDescr_t info, size_t *bytes,
                                          void *buffer);
hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                       hipsparseOperation_t transB, const void *alpha, hipsparseConstSpMatDescr_t spA,
                                       hipsparseConstSpMatDescr_t spB, const void *beta, hipsparseConstSpMatDescr_t spC,
                                       hipDataType computeType, hipsparseSpGEMMAlg_t algo, hipsparseSpGEMMDescr_t info);
hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                      hipsparseOperation_t transB, hipsparseConstSpMatDescr_t spA,
                                                      hipsparseConstSpMatDescr_t spB, hipsparseConstSpMatDescr_t spC,
                                                      hipsparseSpGEMMAlg_t algo, hipsparseSpGEMMDescr_t info,
                                                      size_t *bytes, void *buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                           hipsparseOperation_t transB, hipsparseConstSpMatDescr_t spA,
                                           hipsparseConstSpMatDescr_t spB, hipsparseConstSpMatDescr_t spC,
                                           hipsparseSpGEMMAlg_t algo, hipsparseSpGEMMDescr_t info, size_t *bytes,
                                           void *buffer, size_t *secondBytes, void *secondBuffer, size_t *thirdBytes,
                                           void *thirdBuffer);
hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                            hipsparseOperation_t transB, hipsparseConstSpMatDescr_t spA,
                                            hipsparseConstSpMatDescr_t spB, hipsparseConstSpMatDescr_t spC,
                                            hipsparseSpGEMMAlg_t algo, hipsparseSpGEMMDescr_t info, size_t *bytes,
                                            void *buffer);
hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                               hipsparseOperation_t transB, const void *alpha,
                                               hipsparseConstSpMatDescr_t spA, hipsparseConstSpMatDescr_t spB,
                                               const void *beta, hipsparseConstSpMatDescr_t spC,
                                               hipDataType computeType, hipsparseSpGEMMAlg_t algo,
                                               hipsparseSpGEMMDescr_t info);

#ifdef __cplusplus
}

#endif
