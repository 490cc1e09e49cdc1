// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum cusparseStatus_t {
  CUSPARSE_STATUS_SUCCESS = 0,
  CUSPARSE_STATUS_NOT_INITIALIZED = 1,
  CUSPARSE_STATUS_ALLOC_FAILED = 2,
  CUSPARSE_STATUS_INVALID_VALUE = 3,
  CUSPARSE_STATUS_ARCH_MISMATCH = 4,
  CUSPARSE_STATUS_MAPPING_ERROR = 5,
  CUSPARSE_STATUS_EXECUTION_FAILED = 6,
  CUSPARSE_STATUS_INTERNAL_ERROR = 7,
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSPARSE_STATUS_ZERO_PIVOT = 9,
  CUSPARSE_STATUS_NOT_SUPPORTED = 10,
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11,
} cusparseStatus_t;

typedef struct cusparseContext *cusparseHandle_t;

typedef enum cusparsePointerMode_t {
  CUSPARSE_POINTER_MODE_HOST = 0,
  CUSPARSE_POINTER_MODE_DEVICE = 1,
} cusparsePointerMode_t;

typedef struct cusparseMatDescr *cusparseMatDescr_t;

typedef enum cusparseIndexBase_t {
  CUSPARSE_INDEX_BASE_ZERO = 0,
  CUSPARSE_INDEX_BASE_ONE = 1,
} cusparseIndexBase_t;

typedef enum cusparseMatrixType_t {
  CUSPARSE_MATRIX_TYPE_GENERAL = 0,
  CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
  CUSPARSE_MATRIX_TYPE_HERMITIAN = 2,
  CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3,
} cusparseMatrixType_t;

typedef enum cusparseFillMode_t {
  CUSPARSE_FILL_MODE_LOWER = 0,
  CUSPARSE_FILL_MODE_UPPER = 1,
} cusparseFillMode_t;

typedef enum cusparseDiagType_t {
  CUSPARSE_DIAG_TYPE_NON_UNIT = 0,
  CUSPARSE_DIAG_TYPE_UNIT = 1,
} cusparseDiagType_t;

typedef struct csrsv2Info *csrsv2Info_t;

typedef struct bsrsv2Info *bsrsv2Info_t;

typedef struct bsrsm2Info *bsrsm2Info_t;

typedef struct csrilu02Info *csrilu02Info_t;

typedef struct bsrilu02Info *bsrilu02Info_t;

typedef struct csric02Info *csric02Info_t;

typedef struct bsric02Info *bsric02Info_t;

typedef struct cusparseSpSVDescr *cusparseSpSVDescr_t;

typedef struct cusparseSpSMDescr *cusparseSpSMDescr_t;

typedef struct cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;

typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;

typedef const struct cusparseDnVecDescr *cusparseConstDnVecDescr_t;

typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;

typedef enum cusparseOrder_t {
  CUSPARSE_ORDER_COL = 1,
  CUSPARSE_ORDER_ROW = 2,
} cusparseOrder_t;

typedef const struct cusparseDnMatDescr *cusparseConstDnMatDescr_t;

typedef struct cusparseSpVecDescr *cusparseSpVecDescr_t;

typedef enum cusparseIndexType_t {
  CUSPARSE_INDEX_16U = 1,
  CUSPARSE_INDEX_32I = 2,
  CUSPARSE_INDEX_64I = 3,
} cusparseIndexType_t;

typedef const struct cusparseSpVecDescr *cusparseConstSpVecDescr_t;

typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;

typedef const struct cusparseSpMatDescr *cusparseConstSpMatDescr_t;

typedef enum cusparseFormat_t {
  CUSPARSE_FORMAT_CSR = 1,
  CUSPARSE_FORMAT_CSC = 2,
  CUSPARSE_FORMAT_COO = 3,
  CUSPARSE_FORMAT_BLOCKED_ELL = 5,
  CUSPARSE_FORMAT_BSR = 6,
} cusparseFormat_t;

typedef enum cusparseSpMatAttribute_t {
  CUSPARSE_SPMAT_FILL_MODE = 0,
  CUSPARSE_SPMAT_DIAG_TYPE = 1,
} cusparseSpMatAttribute_t;

typedef enum cusparseOperation_t {
  CUSPARSE_OPERATION_NON_TRANSPOSE = 0,
  CUSPARSE_OPERATION_TRANSPOSE = 1,
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2,
} cusparseOperation_t;

typedef enum cusparseAction_t {
  CUSPARSE_ACTION_SYMBOLIC = 0,
  CUSPARSE_ACTION_NUMERIC = 1,
} cusparseAction_t;

typedef enum cusparseDirection_t {
  CUSPARSE_DIRECTION_ROW = 0,
  CUSPARSE_DIRECTION_COLUMN = 1,
} cusparseDirection_t;

typedef enum cusparseSolvePolicy_t {
  CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0,
  CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1,
} cusparseSolvePolicy_t;

typedef enum cusparseCsr2CscAlg_t {
  CUSPARSE_CSR2CSC_ALG_DEFAULT = 1,
  CUSPARSE_CSR2CSC_ALG1 = 1,
  CUSPARSE_CSR2CSC_ALG2 = 2,
} cusparseCsr2CscAlg_t;

typedef enum cusparseSpMVAlg_t {
  CUSPARSE_SPMV_ALG_DEFAULT = 0,
  CUSPARSE_SPMV_COO_ALG1 = 1,
  CUSPARSE_SPMV_CSR_ALG1 = 2,
  CUSPARSE_SPMV_CSR_ALG2 = 3,
  CUSPARSE_SPMV_COO_ALG2 = 4,
  CUSPARSE_SPMV_SELL_ALG1 = 5,
  CUSPARSE_SPMV_BSR_ALG1 = 6,
} cusparseSpMVAlg_t;

typedef enum cusparseSpMMAlg_t {
  CUSPARSE_SPMM_ALG_DEFAULT = 0,
  CUSPARSE_SPMM_COO_ALG1 = 1,
  CUSPARSE_SPMM_COO_ALG2 = 2,
  CUSPARSE_SPMM_COO_ALG3 = 3,
  CUSPARSE_SPMM_CSR_ALG1 = 4,
  CUSPARSE_SPMM_COO_ALG4 = 5,
  CUSPARSE_SPMM_CSR_ALG2 = 6,
  CUSPARSE_SPMM_CSR_ALG3 = 12,
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13,
  CUSPARSE_SPMM_BSR_ALG1 = 14,
} cusparseSpMMAlg_t;

typedef enum cusparseSDDMMAlg_t {
  CUSPARSE_SDDMM_ALG_DEFAULT = 0,
} cusparseSDDMMAlg_t;

typedef enum cusparseSpSVAlg_t {
  CUSPARSE_SPSV_ALG_DEFAULT = 0,
} cusparseSpSVAlg_t;

typedef enum cusparseSpSMAlg_t {
  CUSPARSE_SPSM_ALG_DEFAULT = 0,
} cusparseSpSMAlg_t;

typedef enum cusparseSparseToDenseAlg_t {
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0,
} cusparseSparseToDenseAlg_t;

typedef enum cusparseDenseToSparseAlg_t {
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0,
} cusparseDenseToSparseAlg_t;

typedef enum cusparseSpGEMMAlg_t {
  CUSPARSE_SPGEMM_DEFAULT = 0,
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1,
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2,
  CUSPARSE_SPGEMM_ALG1 = 3,
  CUSPARSE_SPGEMM_ALG2 = 4,
  CUSPARSE_SPGEMM_ALG3 = 5,
} cusparseSpGEMMAlg_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname cusparseSetStream cusparseSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

cusparseStatus_t cusparseCreate(cusparseHandle_t *object);
cusparseStatus_t cusparseDestroy(cusparseHandle_t object);
cusparseStatus_t cusparseSetStream(cusparseHandle_t object, cudaStream_t stream);
cusparseStatus_t cusparseGetStream(cusparseHandle_t object, cudaStream_t *stream);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t object, cusparsePointerMode_t pointerMode);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t object, cusparsePointerMode_t *pointerMode);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t handle, int *version);
const char *cusparseGetErrorName(cusparseStatus_t status);
const char *cusparseGetErrorString(cusparseStatus_t status);
cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t *object);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t object);
cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t object, cusparseIndexBase_t base);
cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t object, cusparseMatrixType_t structure);
cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t object, cusparseFillMode_t fill);
cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t object, cusparseDiagType_t diag);
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t object);
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t object);
cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t object);
cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t object);
cusparseStatus_t cusparseCreateCsrsv2Info(csrsv2Info_t *object);
cusparseStatus_t cusparseDestroyCsrsv2Info(csrsv2Info_t object);
cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t *object);
cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t object);
cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t *object);
cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t object);
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t *object);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t object);
cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t *object);
cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t object);
cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t *object);
cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t object);
cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t *object);
cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t object);
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t *object);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t object);
cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t *object);
cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t object);
cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t *object);
cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t object);
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *object, int64_t size, const void *val, cudaDataType valType);
cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t *object, int64_t size, const void *val,
                                          cudaDataType valType);
cusparseStatus_t cusparseDnVecGet(cusparseConstDnVecDescr_t object, int64_t *size, void **val, cudaDataType *valType);
cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t object, int64_t *size, const void **val,
                                       cudaDataType *valType);
cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t *object, int64_t rows, int64_t cols, int64_t ld,
                                     const void *val, cudaDataType valType, cusparseOrder_t order);
cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t *object, int64_t rows, int64_t cols, int64_t ld,
                                          const void *val, cudaDataType valType, cusparseOrder_t order);
cusparseStatus_t cusparseDnMatGet(cusparseConstDnMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *ld,
                                  void **val, cudaDataType *valType, cusparseOrder_t *order);
cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *ld,
                                       const void **val, cudaDataType *valType, cusparseOrder_t *order);
cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t *object, int64_t cols, int64_t nnz, const void *ind,
                                     const void *val, cusparseIndexType_t indType, cusparseIndexBase_t base,
                                     cudaDataType valType);
cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t *object, int64_t cols, int64_t nnz, const void *ind,
                                          const void *val, cusparseIndexType_t indType, cusparseIndexBase_t base,
                                          cudaDataType valType);
cusparseStatus_t cusparseSpVecGet(cusparseConstSpVecDescr_t object, int64_t *cols, int64_t *nnz, void **ind, void **val,
                                  cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t object, int64_t *cols, int64_t *nnz, const void **ind,
                                       const void **val, cusparseIndexType_t *indType, cusparseIndexBase_t *base,
                                       cudaDataType *valType);
cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                   const void *ptr, const void *ind, const void *val, cusparseIndexType_t ptrType,
                                   cusparseIndexType_t indType, cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                        const void *ptr, const void *ind, const void *val, cusparseIndexType_t ptrType,
                                        cusparseIndexType_t indType, cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCsrGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **ptr, void **ind, void **val, cusparseIndexType_t *ptrType,
                                cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                     const void **ptr, const void **ind, const void **val, cusparseIndexType_t *ptrType,
                                     cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                   const void *ptr, const void *ind, const void *val, cusparseIndexType_t ptrType,
                                   cusparseIndexType_t indType, cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                        const void *ptr, const void *ind, const void *val, cusparseIndexType_t ptrType,
                                        cusparseIndexType_t indType, cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCscGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **ptr, void **ind, void **val, cusparseIndexType_t *ptrType,
                                cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                     const void **ptr, const void **ind, const void **val, cusparseIndexType_t *ptrType,
                                     cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                   const void *ptr, const void *ind, const void *val, cusparseIndexType_t indType,
                                   cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                        const void *ptr, const void *ind, const void *val, cusparseIndexType_t indType,
                                        cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCooGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **ptr, void **ind, void **val, cusparseIndexType_t *indType,
                                cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                     const void **ptr, const void **ind, const void **val, cusparseIndexType_t *indType,
                                     cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t blockRows,
                                          int64_t width, const void *ind, const void *val, cusparseIndexType_t indType,
                                          cusparseIndexBase_t base, cudaDataType valType);
cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t *object, int64_t rows, int64_t cols,
                                               int64_t blockRows, int64_t width, const void *ind, const void *val,
                                               cusparseIndexType_t indType, cusparseIndexBase_t base,
                                               cudaDataType valType);
cusparseStatus_t cusparseBlockedEllGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols,
                                       int64_t *blockRows, int64_t *width, void **ind, void **val,
                                       cusparseIndexType_t *indType, cusparseIndexBase_t *base, cudaDataType *valType);
cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols,
                                            int64_t *blockRows, int64_t *width, const void **ind, const void **val,
                                            cusparseIndexType_t *indType, cusparseIndexBase_t *base,
                                            cudaDataType *valType);
cusparseStatus_t cusparseCreateBsr(cusparseSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                   int64_t blockRows, int64_t blockColumns, const void *ptr, const void *ind,
                                   const void *val, cusparseIndexType_t ptrType, cusparseIndexType_t indType,
                                   cusparseIndexBase_t base, cudaDataType valType, cusparseOrder_t order);
cusparseStatus_t cusparseCreateConstBsr(cusparseConstSpMatDescr_t *object, int64_t rows, int64_t cols, int64_t nnz,
                                        int64_t blockRows, int64_t blockColumns, const void *ptr, const void *ind,
                                        const void *val, cusparseIndexType_t ptrType, cusparseIndexType_t indType,
                                        cusparseIndexBase_t base, cudaDataType valType, cusparseOrder_t order);
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t object);
cusparseStatus_t cusparseSpMatGetValues(cusparseConstSpMatDescr_t object, void **val);
cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t object, const void **val);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t object, const void *val);
cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t object);
cusparseStatus_t cusparseSpVecGetValues(cusparseConstSpVecDescr_t object, void **val);
cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t object, const void **val);
cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t object, const void *val);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t object);
cusparseStatus_t cusparseDnMatGetValues(cusparseConstDnMatDescr_t object, void **val);
cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t object, const void **val);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t object, const void *val);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t object);
cusparseStatus_t cusparseDnVecGetValues(cusparseConstDnVecDescr_t object, void **val);
cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t object, const void **val);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t object, const void *val);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t object, const void *ptr, const void *ind, const void *val);
cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t object, const void *ptr, const void *ind, const void *val);
cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t object, const void *ptr, const void *ind, const void *val);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t object, int64_t *rows, int64_t *cols, int64_t *nnz);
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t object, cusparseFormat_t *format);
cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t object, cusparseIndexBase_t *base);
cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t object, cusparseIndexBase_t *base);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t object, cusparseSpMatAttribute_t attribute,
                                           const void *data, size_t size);
cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t object, cusparseSpMatAttribute_t attribute,
                                           void *data, size_t size);
cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t object, int *batchCount);
cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t object, int batchCount, int64_t stride);
cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t object, int batchCount, int64_t ptrStride,
                                            int64_t stride);
cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t object, int batchCount, int64_t ptrStride,
                                            int64_t stride, int64_t valStride);
cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t object, int batchCount, int64_t stride);
cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t object, int *batchCount, int64_t *stride);
cusparseStatus_t cusparseSaxpyi(cusparseHandle_t handle, int nnzA, const float *alpha, const float *valA,
                                const int *indA, float *y, cusparseIndexBase_t base);
cusparseStatus_t cusparseDaxpyi(cusparseHandle_t handle, int nnzA, const double *alpha, const double *valA,
                                const int *indA, double *y, cusparseIndexBase_t base);
cusparseStatus_t cusparseCaxpyi(cusparseHandle_t handle, int nnzA, const cuComplex *alpha, const cuComplex *valA,
                                const int *indA, cuComplex *y, cusparseIndexBase_t base);
cusparseStatus_t cusparseZaxpyi(cusparseHandle_t handle, int nnzA, const cuDoubleComplex *alpha,
                                const cuDoubleComplex *valA, const int *indA, cuDoubleComplex *y,
                                cusparseIndexBase_t base);
cusparseStatus_t cusparseSdoti(cusparseHandle_t handle, int nnzA, const float *valA, const int *indA, const float *y,
                               float *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseDdoti(cusparseHandle_t handle, int nnzA, const double *valA, const int *indA, const double *y,
                               double *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseCdoti(cusparseHandle_t handle, int nnzA, const cuComplex *valA, const int *indA,
                               const cuComplex *y, cuComplex *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseZdoti(cusparseHandle_t handle, int nnzA, const cuDoubleComplex *valA, const int *indA,
                               const cuDoubleComplex *y, cuDoubleComplex *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseCdotci(cusparseHandle_t handle, int nnzA, const cuComplex *valA, const int *indA,
                                const cuComplex *y, cuComplex *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseZdotci(cusparseHandle_t handle, int nnzA, const cuDoubleComplex *valA, const int *indA,
                                const cuDoubleComplex *y, cuDoubleComplex *result, cusparseIndexBase_t base);
cusparseStatus_t cusparseSgthr(cusparseHandle_t handle, int nnzA, const float *y, float *valA, const int *indA,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseDgthr(cusparseHandle_t handle, int nnzA, const double *y, double *valA, const int *indA,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseCgthr(cusparseHandle_t handle, int nnzA, const cuComplex *y, cuComplex *valA, const int *indA,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseZgthr(cusparseHandle_t handle, int nnzA, const cuDoubleComplex *y, cuDoubleComplex *valA,
                               const int *indA, cusparseIndexBase_t base);
cusparseStatus_t cusparseSgthrz(cusparseHandle_t handle, int nnzA, float *y, float *valA, const int *indA,
                                cusparseIndexBase_t base);
cusparseStatus_t cusparseDgthrz(cusparseHandle_t handle, int nnzA, double *y, double *valA, const int *indA,
                                cusparseIndexBase_t base);
cusparseStatus_t cusparseCgthrz(cusparseHandle_t handle, int nnzA, cuComplex *y, cuComplex *valA, const int *indA,
                                cusparseIndexBase_t base);
cusparseStatus_t cusparseZgthrz(cusparseHandle_t handle, int nnzA, cuDoubleComplex *y, cuDoubleComplex *valA,
                                const int *indA, cusparseIndexBase_t base);
cusparseStatus_t cusparseSsctr(cusparseHandle_t handle, int nnzA, const float *valA, const int *indA, float *y,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseDsctr(cusparseHandle_t handle, int nnzA, const double *valA, const int *indA, double *y,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseCsctr(cusparseHandle_t handle, int nnzA, const cuComplex *valA, const int *indA, cuComplex *y,
                               cusparseIndexBase_t base);
cusparseStatus_t cusparseZsctr(cusparseHandle_t handle, int nnzA, const cuDoubleComplex *valA, const int *indA,
                               cuDoubleComplex *y, cusparseIndexBase_t base);
cusparseStatus_t cusparseSroti(cusparseHandle_t handle, int nnzA, float *valA, const int *indA, float *y,
                               const float *c, const float *s, cusparseIndexBase_t base);
cusparseStatus_t cusparseDroti(cusparseHandle_t handle, int nnzA, double *valA, const int *indA, double *y,
                               const double *c, const double *s, cusparseIndexBase_t base);
cusparseStatus_t cusparseScsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzA,
                                const float *alpha, cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                const int *indA, const float *x, const float *beta, float *y);
cusparseStatus_t cusparseDcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzA,
                                const double *alpha, cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                const int *indA, const double *x, const double *beta, double *y);
cusparseStatus_t cusparseCcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzA,
                                const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *valA,
                                const int *ptrA, const int *indA, const cuComplex *x, const cuComplex *beta,
                                cuComplex *y);
cusparseStatus_t cusparseZcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzA,
                                const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                const int *ptrA, const int *indA, const cuDoubleComplex *x, const cuDoubleComplex *beta,
                                cuDoubleComplex *y);
cusparseStatus_t cusparseScsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nrhs, int n, int nnzA,
                                const float *alpha, cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                const int *indA, const float *b, int ldb, const float *beta, float *c, int ldc);
cusparseStatus_t cusparseDcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nrhs, int n, int nnzA,
                                const double *alpha, cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                const int *indA, const double *b, int ldb, const double *beta, double *c, int ldc);
cusparseStatus_t cusparseCcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nrhs, int n, int nnzA,
                                const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *valA,
                                const int *ptrA, const int *indA, const cuComplex *b, int ldb, const cuComplex *beta,
                                cuComplex *c, int ldc);
cusparseStatus_t cusparseZcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nrhs, int n, int nnzA,
                                const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                const int *ptrA, const int *indA, const cuDoubleComplex *b, int ldb,
                                const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cusparseStatus_t cusparseScsrmm2(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m,
                                 int nrhs, int n, int nnzA, const float *alpha, cusparseMatDescr_t descrA,
                                 const float *valA, const int *ptrA, const int *indA, const float *b, int ldb,
                                 const float *beta, float *c, int ldc);
cusparseStatus_t cusparseDcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m,
                                 int nrhs, int n, int nnzA, const double *alpha, cusparseMatDescr_t descrA,
                                 const double *valA, const int *ptrA, const int *indA, const double *b, int ldb,
                                 const double *beta, double *c, int ldc);
cusparseStatus_t cusparseCcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m,
                                 int nrhs, int n, int nnzA, const cuComplex *alpha, cusparseMatDescr_t descrA,
                                 const cuComplex *valA, const int *ptrA, const int *indA, const cuComplex *b, int ldb,
                                 const cuComplex *beta, cuComplex *c, int ldc);
cusparseStatus_t cusparseZcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB, int m,
                                 int nrhs, int n, int nnzA, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
                                 const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                 const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                                 int ldc);
cusparseStatus_t cusparseScsr2csc(cusparseHandle_t handle, int m, int n, int nnzA, const float *valA, const int *ptrA,
                                  const int *indA, float *valC, int *indC, int *ptrC, cusparseAction_t action,
                                  cusparseIndexBase_t base);
cusparseStatus_t cusparseDcsr2csc(cusparseHandle_t handle, int m, int n, int nnzA, const double *valA, const int *ptrA,
                                  const int *indA, double *valC, int *indC, int *ptrC, cusparseAction_t action,
                                  cusparseIndexBase_t base);
cusparseStatus_t cusparseCcsr2csc(cusparseHandle_t handle, int m, int n, int nnzA, const cuComplex *valA,
                                  const int *ptrA, const int *indA, cuComplex *valC, int *indC, int *ptrC,
                                  cusparseAction_t action, cusparseIndexBase_t base);
cusparseStatus_t cusparseZcsr2csc(cusparseHandle_t handle, int m, int n, int nnzA, const cuDoubleComplex *valA,
                                  const int *ptrA, const int *indA, cuDoubleComplex *valC, int *indC, int *ptrC,
                                  cusparseAction_t action, cusparseIndexBase_t base);
cusparseStatus_t cusparseScsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA, const float *valA,
                                    const int *ptrA, const int *indA, float *b, int ldb);
cusparseStatus_t cusparseDcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const double *valA, const int *ptrA, const int *indA, double *b, int ldb);
cusparseStatus_t cusparseCcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const cuComplex *valA, const int *ptrA, const int *indA, cuComplex *b, int ldb);
cusparseStatus_t cusparseZcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const cuDoubleComplex *valA, const int *ptrA, const int *indA, cuDoubleComplex *b,
                                    int ldb);
cusparseStatus_t cusparseScsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA, const float *valA,
                                    const int *indA, const int *ptrA, float *b, int ldb);
cusparseStatus_t cusparseDcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const double *valA, const int *indA, const int *ptrA, double *b, int ldb);
cusparseStatus_t cusparseCcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const cuComplex *valA, const int *indA, const int *ptrA, cuComplex *b, int ldb);
cusparseStatus_t cusparseZcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
                                    const cuDoubleComplex *valA, const int *indA, const int *ptrA, cuDoubleComplex *b,
                                    int ldb);
cusparseStatus_t cusparseSdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC, const float *a,
                                    int lda, const int *counts, float *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseDdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC, const double *a,
                                    int lda, const int *counts, double *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseCdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC,
                                    const cuComplex *a, int lda, const int *counts, cuComplex *valC, int *ptrC,
                                    int *indC);
cusparseStatus_t cusparseZdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC,
                                    const cuDoubleComplex *a, int lda, const int *counts, cuDoubleComplex *valC,
                                    int *ptrC, int *indC);
cusparseStatus_t cusparseSdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC, const float *a,
                                    int lda, const int *counts, float *valC, int *indC, int *ptrC);
cusparseStatus_t cusparseDdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC, const double *a,
                                    int lda, const int *counts, double *valC, int *indC, int *ptrC);
cusparseStatus_t cusparseCdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC,
                                    const cuComplex *a, int lda, const int *counts, cuComplex *valC, int *indC,
                                    int *ptrC);
cusparseStatus_t cusparseZdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrC,
                                    const cuDoubleComplex *a, int lda, const int *counts, cuDoubleComplex *valC,
                                    int *indC, int *ptrC);
cusparseStatus_t cusparseSgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const float *alpha,
                                const float *a, int lda, int nnzB, const float *valB, const int *indB,
                                const float *beta, float *y, cusparseIndexBase_t base, void *buffer);
cusparseStatus_t cusparseDgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const double *alpha,
                                const double *a, int lda, int nnzB, const double *valB, const int *indB,
                                const double *beta, double *y, cusparseIndexBase_t base, void *buffer);
cusparseStatus_t cusparseCgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
                                const cuComplex *alpha, const cuComplex *a, int lda, int nnzB, const cuComplex *valB,
                                const int *indB, const cuComplex *beta, cuComplex *y, cusparseIndexBase_t base,
                                void *buffer);
cusparseStatus_t cusparseZgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
                                const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, int nnzB,
                                const cuDoubleComplex *valB, const int *indB, const cuDoubleComplex *beta,
                                cuDoubleComplex *y, cusparseIndexBase_t base, void *buffer);
cusparseStatus_t cusparseSgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzB,
                                           int *intBytes);
cusparseStatus_t cusparseDgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzB,
                                           int *intBytes);
cusparseStatus_t cusparseCgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzB,
                                           int *intBytes);
cusparseStatus_t cusparseZgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnzB,
                                           int *intBytes);
cusparseStatus_t cusparseSbsrmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA, int m,
                                int n, int nnzA, const float *alpha, cusparseMatDescr_t descrA, const float *valA,
                                const int *ptrA, const int *indA, int blockA, const float *x, const float *beta,
                                float *y);
cusparseStatus_t cusparseDbsrmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA, int m,
                                int n, int nnzA, const double *alpha, cusparseMatDescr_t descrA, const double *valA,
                                const int *ptrA, const int *indA, int blockA, const double *x, const double *beta,
                                double *y);
cusparseStatus_t cusparseCbsrmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA, int m,
                                int n, int nnzA, const cuComplex *alpha, cusparseMatDescr_t descrA,
                                const cuComplex *valA, const int *ptrA, const int *indA, int blockA, const cuComplex *x,
                                const cuComplex *beta, cuComplex *y);
cusparseStatus_t cusparseZbsrmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA, int m,
                                int n, int nnzA, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
                                const cuDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                const cuDoubleComplex *x, const cuDoubleComplex *beta, cuDoubleComplex *y);
cusparseStatus_t cusparseSbsrxmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                 int maskSize, int m, int n, int nnzA, const float *alpha, cusparseMatDescr_t descrA,
                                 const float *valA, const int *mask, const int *ptrA, const int *ends, const int *indA,
                                 int blockA, const float *x, const float *beta, float *y);
cusparseStatus_t cusparseDbsrxmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                 int maskSize, int m, int n, int nnzA, const double *alpha, cusparseMatDescr_t descrA,
                                 const double *valA, const int *mask, const int *ptrA, const int *ends, const int *indA,
                                 int blockA, const double *x, const double *beta, double *y);
cusparseStatus_t cusparseCbsrxmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                 int maskSize, int m, int n, int nnzA, const cuComplex *alpha,
                                 cusparseMatDescr_t descrA, const cuComplex *valA, const int *mask, const int *ptrA,
                                 const int *ends, const int *indA, int blockA, const cuComplex *x,
                                 const cuComplex *beta, cuComplex *y);
cusparseStatus_t cusparseZbsrxmv(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                 int maskSize, int m, int n, int nnzA, const cuDoubleComplex *alpha,
                                 cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *mask,
                                 const int *ptrA, const int *ends, const int *indA, int blockA,
                                 const cuDoubleComplex *x, const cuDoubleComplex *beta, cuDoubleComplex *y);
cusparseStatus_t cusparseSbsrmm(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                cusparseOperation_t transB, int m, int nrhs, int n, int nnzA, const float *alpha,
                                cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                int blockA, const float *b, int ldb, const float *beta, float *c, int ldc);
cusparseStatus_t cusparseDbsrmm(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                cusparseOperation_t transB, int m, int nrhs, int n, int nnzA, const double *alpha,
                                cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                int blockA, const double *b, int ldb, const double *beta, double *c, int ldc);
cusparseStatus_t cusparseCbsrmm(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                cusparseOperation_t transB, int m, int nrhs, int n, int nnzA, const cuComplex *alpha,
                                cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA, const int *indA,
                                int blockA, const cuComplex *b, int ldb, const cuComplex *beta, cuComplex *c, int ldc);
cusparseStatus_t cusparseZbsrmm(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                cusparseOperation_t transB, int m, int nrhs, int n, int nnzA,
                                const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                const int *ptrA, const int *indA, int blockA, const cuDoubleComplex *b, int ldb,
                                const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cusparseStatus_t cusparseScsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseDcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseCcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseZcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                            const int *indA, csrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseScsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                               cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                               const int *indA, csrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseDcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                               cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                               const int *indA, csrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseCcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                               cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                               const int *indA, csrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseZcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                               cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                               const int *indA, csrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseScsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                          cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                          const int *indA, csrsv2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseDcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                          cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                          const int *indA, csrsv2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseCcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                          cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                          const int *indA, csrsv2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseZcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                          cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                          const int *indA, csrsv2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseXcsrsv2_zeroPivot(cusparseHandle_t handle, csrsv2Info_t info, int *position);
cusparseStatus_t cusparseScsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                       const float *alpha, cusparseMatDescr_t descrA, const float *valA,
                                       const int *ptrA, const int *indA, csrsv2Info_t info, const float *x, float *y,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                       const double *alpha, cusparseMatDescr_t descrA, const double *valA,
                                       const int *ptrA, const int *indA, csrsv2Info_t info, const double *x, double *y,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                       const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *valA,
                                       const int *ptrA, const int *indA, csrsv2Info_t info, const cuComplex *x,
                                       cuComplex *y, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnzA,
                                       const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
                                       const cuDoubleComplex *valA, const int *ptrA, const int *indA, csrsv2Info_t info,
                                       const cuDoubleComplex *x, cuDoubleComplex *y, cusparseSolvePolicy_t policy,
                                       void *buffer);
cusparseStatus_t cusparseSbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const float *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseDbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const double *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseCbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const cuComplex *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseZbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const cuDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                            bsrsv2Info_t info, int *intBytes);
cusparseStatus_t cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                               const float *valA, const int *ptrA, const int *indA, int blockA,
                                               bsrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                               const double *valA, const int *ptrA, const int *indA, int blockA,
                                               bsrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                               const cuComplex *valA, const int *ptrA, const int *indA, int blockA,
                                               bsrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, int m, int nnzA, cusparseMatDescr_t descrA,
                                               const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                               int blockA, bsrsv2Info_t info, size_t *bytes);
cusparseStatus_t cusparseSbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          int m, int nnzA, cusparseMatDescr_t descrA, const float *valA,
                                          const int *ptrA, const int *indA, int blockA, bsrsv2Info_t info,
                                          cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          int m, int nnzA, cusparseMatDescr_t descrA, const double *valA,
                                          const int *ptrA, const int *indA, int blockA, bsrsv2Info_t info,
                                          cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          int m, int nnzA, cusparseMatDescr_t descrA, const cuComplex *valA,
                                          const int *ptrA, const int *indA, int blockA, bsrsv2Info_t info,
                                          cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          int m, int nnzA, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                          const int *ptrA, const int *indA, int blockA, bsrsv2Info_t info,
                                          cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t handle, bsrsv2Info_t info, int *position);
cusparseStatus_t cusparseSbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       int m, int nnzA, const float *alpha, cusparseMatDescr_t descrA,
                                       const float *valA, const int *ptrA, const int *indA, int blockA,
                                       bsrsv2Info_t info, const float *x, float *y, cusparseSolvePolicy_t policy,
                                       void *buffer);
cusparseStatus_t cusparseDbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       int m, int nnzA, const double *alpha, cusparseMatDescr_t descrA,
                                       const double *valA, const int *ptrA, const int *indA, int blockA,
                                       bsrsv2Info_t info, const double *x, double *y, cusparseSolvePolicy_t policy,
                                       void *buffer);
cusparseStatus_t cusparseCbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       int m, int nnzA, const cuComplex *alpha, cusparseMatDescr_t descrA,
                                       const cuComplex *valA, const int *ptrA, const int *indA, int blockA,
                                       bsrsv2Info_t info, const cuComplex *x, cuComplex *y,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       int m, int nnzA, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
                                       const cuDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                       bsrsv2Info_t info, const cuDoubleComplex *x, cuDoubleComplex *y,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseSbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                            int nnzA, cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrsm2Info_t info, int *intBytes);
cusparseStatus_t cusparseDbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                            int nnzA, cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrsm2Info_t info, int *intBytes);
cusparseStatus_t cusparseCbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                            int nnzA, cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrsm2Info_t info, int *intBytes);
cusparseStatus_t cusparseZbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir,
                                            cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                            int nnzA, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                            const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                            int *intBytes);
cusparseStatus_t cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                               int nnzA, cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                               const int *indA, int blockA, bsrsm2Info_t info, size_t *bytes);
cusparseStatus_t cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                               int nnzA, cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                               const int *indA, int blockA, bsrsm2Info_t info, size_t *bytes);
cusparseStatus_t cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                               int nnzA, cusparseMatDescr_t descrA, const cuComplex *valA,
                                               const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                               size_t *bytes);
cusparseStatus_t cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir,
                                               cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs,
                                               int nnzA, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                               const int *ptrA, const int *indA, int blockA, bsrsm2Info_t info,
                                               size_t *bytes);
cusparseStatus_t cusparseSbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          cusparseOperation_t transB, int m, int nrhs, int nnzA,
                                          cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                          const int *indA, int blockA, bsrsm2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseDbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          cusparseOperation_t transB, int m, int nrhs, int nnzA,
                                          cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                          const int *indA, int blockA, bsrsm2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseCbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          cusparseOperation_t transB, int m, int nrhs, int nnzA,
                                          cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                          const int *indA, int blockA, bsrsm2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseZbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                          cusparseOperation_t transB, int m, int nrhs, int nnzA,
                                          cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                          const int *indA, int blockA, bsrsm2Info_t info, cusparseSolvePolicy_t policy,
                                          void *buffer);
cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t handle, bsrsm2Info_t info, int *position);
cusparseStatus_t cusparseSbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       cusparseOperation_t transB, int m, int nrhs, int nnzA, const float *alpha,
                                       cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                       int blockA, bsrsm2Info_t info, const float *b, int ldb, float *x, int ldx,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       cusparseOperation_t transB, int m, int nrhs, int nnzA, const double *alpha,
                                       cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                       int blockA, bsrsm2Info_t info, const double *b, int ldb, double *x, int ldx,
                                       cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       cusparseOperation_t transB, int m, int nrhs, int nnzA, const cuComplex *alpha,
                                       cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                       const int *indA, int blockA, bsrsm2Info_t info, const cuComplex *b, int ldb,
                                       cuComplex *x, int ldx, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dir, cusparseOperation_t transA,
                                       cusparseOperation_t transB, int m, int nrhs, int nnzA,
                                       const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
                                       const cuDoubleComplex *valA, const int *ptrA, const int *indA, int blockA,
                                       bsrsm2Info_t info, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                       int ldx, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const float *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                              int *intBytes);
cusparseStatus_t cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const double *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                              int *intBytes);
cusparseStatus_t cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuComplex *valA, const int *ptrA, const int *indA,
                                              csrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                              const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                              csrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                 const float *valA, const int *ptrA, const int *indA,
                                                 csrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                 const double *valA, const int *ptrA, const int *indA,
                                                 csrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                 const cuComplex *valA, const int *ptrA, const int *indA,
                                                 csrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                 const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                                 csrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const float *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const double *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const cuComplex *valA, const int *ptrA, const int *indA,
                                            csrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                            const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                            csrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int *position);
cusparseStatus_t cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                             const float *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                             int *intBytes);
cusparseStatus_t cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                             const double *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                             int *intBytes);
cusparseStatus_t cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                             const cuComplex *valA, const int *ptrA, const int *indA,
                                             csric02Info_t info, int *intBytes);
cusparseStatus_t cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                             const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                             csric02Info_t info, int *intBytes);
cusparseStatus_t cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                const float *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                                size_t *bytes);
cusparseStatus_t cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                const double *valA, const int *ptrA, const int *indA,
                                                csric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                const cuComplex *valA, const int *ptrA, const int *indA,
                                                csric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                                const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                                csric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const float *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const double *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const cuComplex *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                           const cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                           csric02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int *position);
cusparseStatus_t cusparseScsrilu02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, float *valA,
                                   const int *ptrA, const int *indA, csrilu02Info_t info, cusparseSolvePolicy_t policy,
                                   void *buffer);
cusparseStatus_t cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, double *valA,
                                   const int *ptrA, const int *indA, csrilu02Info_t info, cusparseSolvePolicy_t policy,
                                   void *buffer);
cusparseStatus_t cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, cuComplex *valA,
                                   const int *ptrA, const int *indA, csrilu02Info_t info, cusparseSolvePolicy_t policy,
                                   void *buffer);
cusparseStatus_t cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                   cuDoubleComplex *valA, const int *ptrA, const int *indA, csrilu02Info_t info,
                                   cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseScsric02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, float *valA,
                                  const int *ptrA, const int *indA, csric02Info_t info, cusparseSolvePolicy_t policy,
                                  void *buffer);
cusparseStatus_t cusparseDcsric02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, double *valA,
                                  const int *ptrA, const int *indA, csric02Info_t info, cusparseSolvePolicy_t policy,
                                  void *buffer);
cusparseStatus_t cusparseCcsric02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA, cuComplex *valA,
                                  const int *ptrA, const int *indA, csric02Info_t info, cusparseSolvePolicy_t policy,
                                  void *buffer);
cusparseStatus_t cusparseZcsric02(cusparseHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
                                  cuDoubleComplex *valA, const int *ptrA, const int *indA, csric02Info_t info,
                                  cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                const double *tolerance, const float *boost);
cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                const double *tolerance, const double *boost);
cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                const double *tolerance, const cuComplex *boost);
cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int boosts,
                                                const double *tolerance, const cuDoubleComplex *boost);
cusparseStatus_t cusparseSbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                              cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseDbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                              cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseCbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                              cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseZbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                              cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                              const int *indA, int blockA, bsrilu02Info_t info, int *intBytes);
cusparseStatus_t cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                 cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                 cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                 cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                                 const int *indA, int blockA, bsrilu02Info_t info, size_t *bytes);
cusparseStatus_t cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                 cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, int blockA, bsrilu02Info_t info,
                                                 size_t *bytes);
cusparseStatus_t cusparseSbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                            cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                            const int *indA, int blockA, bsrilu02Info_t info,
                                            cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t handle, bsrilu02Info_t info, int *position);
cusparseStatus_t cusparseSbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                             cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info, int *intBytes);
cusparseStatus_t cusparseDbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                             cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info, int *intBytes);
cusparseStatus_t cusparseCbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                             cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info, int *intBytes);
cusparseStatus_t cusparseZbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                             cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                             const int *indA, int blockA, bsric02Info_t info, int *intBytes);
cusparseStatus_t cusparseSbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                                const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseDbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                                const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseCbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                                const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseZbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                                cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                                const int *indA, int blockA, bsric02Info_t info, size_t *bytes);
cusparseStatus_t cusparseSbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                           cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                           const int *indA, int blockA, bsric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                           cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                           const int *indA, int blockA, bsric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                           cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                           const int *indA, int blockA, bsric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                           cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                           const int *indA, int blockA, bsric02Info_t info,
                                           cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int *position);
cusparseStatus_t cusparseSbsrilu02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                   cusparseMatDescr_t descrA, float *valA, const int *ptrA, const int *indA, int blockA,
                                   bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsrilu02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                   cusparseMatDescr_t descrA, double *valA, const int *ptrA, const int *indA,
                                   int blockA, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsrilu02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                   cusparseMatDescr_t descrA, cuComplex *valA, const int *ptrA, const int *indA,
                                   int blockA, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsrilu02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                   cusparseMatDescr_t descrA, cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                   int blockA, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseSbsric02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                  cusparseMatDescr_t descrA, float *valA, const int *ptrA, const int *indA, int blockA,
                                  bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseDbsric02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                  cusparseMatDescr_t descrA, double *valA, const int *ptrA, const int *indA, int blockA,
                                  bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseCbsric02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                  cusparseMatDescr_t descrA, cuComplex *valA, const int *ptrA, const int *indA,
                                  int blockA, bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseZbsric02(cusparseHandle_t handle, cusparseDirection_t dir, int m, int nnzA,
                                  cusparseMatDescr_t descrA, cuDoubleComplex *valA, const int *ptrA, const int *indA,
                                  int blockA, bsric02Info_t info, cusparseSolvePolicy_t policy, void *buffer);
cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                const double *tolerance, const float *boost);
cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                const double *tolerance, const double *boost);
cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                const double *tolerance, const cuComplex *boost);
cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int boosts,
                                                const double *tolerance, const cuDoubleComplex *boost);
cusparseStatus_t cusparseSgtsv2(cusparseHandle_t handle, int m, int nrhs, const float *dl, const float *d,
                                const float *du, float *b, int ldb, void *buffer);
cusparseStatus_t cusparseDgtsv2(cusparseHandle_t handle, int m, int nrhs, const double *dl, const double *d,
                                const double *du, double *b, int ldb, void *buffer);
cusparseStatus_t cusparseCgtsv2(cusparseHandle_t handle, int m, int nrhs, const cuComplex *dl, const cuComplex *d,
                                const cuComplex *du, cuComplex *b, int ldb, void *buffer);
cusparseStatus_t cusparseZgtsv2(cusparseHandle_t handle, int m, int nrhs, const cuDoubleComplex *dl,
                                const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *b, int ldb,
                                void *buffer);
cusparseStatus_t cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const float *dl, const float *d,
                                              const float *du, const float *b, int ldb, size_t *bytes);
cusparseStatus_t cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const double *dl,
                                              const double *d, const double *du, const double *b, int ldb,
                                              size_t *bytes);
cusparseStatus_t cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const cuComplex *dl,
                                              const cuComplex *d, const cuComplex *du, const cuComplex *b, int ldb,
                                              size_t *bytes);
cusparseStatus_t cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const cuDoubleComplex *dl,
                                              const cuDoubleComplex *d, const cuDoubleComplex *du,
                                              const cuDoubleComplex *b, int ldb, size_t *bytes);
cusparseStatus_t cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int nrhs, const float *dl, const float *d,
                                        const float *du, float *b, int ldb, void *buffer);
cusparseStatus_t cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int nrhs, const double *dl, const double *d,
                                        const double *du, double *b, int ldb, void *buffer);
cusparseStatus_t cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int nrhs, const cuComplex *dl,
                                        const cuComplex *d, const cuComplex *du, cuComplex *b, int ldb, void *buffer);
cusparseStatus_t cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int nrhs, const cuDoubleComplex *dl,
                                        const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *b,
                                        int ldb, void *buffer);
cusparseStatus_t cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const float *dl,
                                                      const float *d, const float *du, const float *b, int ldb,
                                                      size_t *bytes);
cusparseStatus_t cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const double *dl,
                                                      const double *d, const double *du, const double *b, int ldb,
                                                      size_t *bytes);
cusparseStatus_t cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs, const cuComplex *dl,
                                                      const cuComplex *d, const cuComplex *du, const cuComplex *b,
                                                      int ldb, size_t *bytes);
cusparseStatus_t cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int nrhs,
                                                      const cuDoubleComplex *dl, const cuDoubleComplex *d,
                                                      const cuDoubleComplex *du, const cuDoubleComplex *b, int ldb,
                                                      size_t *bytes);
cusparseStatus_t cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float *dl, const float *d,
                                            const float *du, float *x, int systems, int spacing, void *buffer);
cusparseStatus_t cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double *dl, const double *d,
                                            const double *du, double *x, int systems, int spacing, void *buffer);
cusparseStatus_t cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex *dl, const cuComplex *d,
                                            const cuComplex *du, cuComplex *x, int systems, int spacing, void *buffer);
cusparseStatus_t cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex *dl,
                                            const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *x,
                                            int systems, int spacing, void *buffer);
cusparseStatus_t cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const float *dl,
                                                          const float *d, const float *du, const float *x, int systems,
                                                          int spacing, size_t *bytes);
cusparseStatus_t cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const double *dl,
                                                          const double *d, const double *du, const double *x,
                                                          int systems, int spacing, size_t *bytes);
cusparseStatus_t cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuComplex *dl,
                                                          const cuComplex *d, const cuComplex *du, const cuComplex *x,
                                                          int systems, int spacing, size_t *bytes);
cusparseStatus_t cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuDoubleComplex *dl,
                                                          const cuDoubleComplex *d, const cuDoubleComplex *du,
                                                          const cuDoubleComplex *x, int systems, int spacing,
                                                          size_t *bytes);
cusparseStatus_t cusparseSgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float *dl, float *d, float *du,
                                               float *x, int systems, void *buffer);
cusparseStatus_t cusparseDgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double *dl, double *d,
                                               double *du, double *x, int systems, void *buffer);
cusparseStatus_t cusparseCgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex *dl, cuComplex *d,
                                               cuComplex *du, cuComplex *x, int systems, void *buffer);
cusparseStatus_t cusparseZgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex *dl,
                                               cuDoubleComplex *d, cuDoubleComplex *du, cuDoubleComplex *x, int systems,
                                               void *buffer);
cusparseStatus_t cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float *dl,
                                                             const float *d, const float *du, const float *x,
                                                             int systems, size_t *bytes);
cusparseStatus_t cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double *dl,
                                                             const double *d, const double *du, const double *x,
                                                             int systems, size_t *bytes);
cusparseStatus_t cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
                                                             const cuComplex *dl, const cuComplex *d,
                                                             const cuComplex *du, const cuComplex *x, int systems,
                                                             size_t *bytes);
cusparseStatus_t cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
                                                             const cuDoubleComplex *dl, const cuDoubleComplex *d,
                                                             const cuDoubleComplex *du, const cuDoubleComplex *x,
                                                             int systems, size_t *bytes);
cusparseStatus_t cusparseSgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float *ds, float *dl, float *d,
                                               float *du, float *dw, float *x, int systems, void *buffer);
cusparseStatus_t cusparseDgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double *ds, double *dl,
                                               double *d, double *du, double *dw, double *x, int systems, void *buffer);
cusparseStatus_t cusparseCgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex *ds, cuComplex *dl,
                                               cuComplex *d, cuComplex *du, cuComplex *dw, cuComplex *x, int systems,
                                               void *buffer);
cusparseStatus_t cusparseZgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuDoubleComplex *ds,
                                               cuDoubleComplex *dl, cuDoubleComplex *d, cuDoubleComplex *du,
                                               cuDoubleComplex *dw, cuDoubleComplex *x, int systems, void *buffer);
cusparseStatus_t cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const float *ds,
                                                             const float *dl, const float *d, const float *du,
                                                             const float *dw, const float *x, int systems,
                                                             size_t *bytes);
cusparseStatus_t cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m, const double *ds,
                                                             const double *dl, const double *d, const double *du,
                                                             const double *dw, const double *x, int systems,
                                                             size_t *bytes);
cusparseStatus_t cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
                                                             const cuComplex *ds, const cuComplex *dl,
                                                             const cuComplex *d, const cuComplex *du,
                                                             const cuComplex *dw, const cuComplex *x, int systems,
                                                             size_t *bytes);
cusparseStatus_t cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
                                                             const cuDoubleComplex *ds, const cuDoubleComplex *dl,
                                                             const cuDoubleComplex *d, const cuDoubleComplex *du,
                                                             const cuDoubleComplex *dw, const cuDoubleComplex *x,
                                                             int systems, size_t *bytes);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                  cusparseIndexBase_t base);
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                  cusparseIndexBase_t base);
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnzA, const void *valA, const int *ptrA,
                                    const int *indA, void *valC, int *ptrC, int *indC, cudaDataType computeType,
                                    cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t algo,
                                    void *buffer);
cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnzA, const void *valA,
                                               const int *ptrA, const int *indA, const void *valC, const int *ptrC,
                                               const int *indC, cudaDataType computeType, cusparseAction_t action,
                                               cusparseIndexBase_t base, cusparseCsr2CscAlg_t algo, size_t *bytes);
cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                     cusparseMatDescr_t descrA, const int *ptrA, const int *indA, int blockC,
                                     cusparseMatDescr_t descrC, int *ptrC, int *total);
cusparseStatus_t cusparseScsr2bsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                  int blockC, cusparseMatDescr_t descrC, float *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseDcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                  int blockC, cusparseMatDescr_t descrC, double *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseCcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA, const int *indA,
                                  int blockC, cusparseMatDescr_t descrC, cuComplex *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseZcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                  const int *indA, int blockC, cusparseMatDescr_t descrC, cuDoubleComplex *valC,
                                  int *ptrC, int *indC);
cusparseStatus_t cusparseSbsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                  int blockA, cusparseMatDescr_t descrC, float *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseDbsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                  int blockA, cusparseMatDescr_t descrC, double *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseCbsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA, const int *indA,
                                  int blockA, cusparseMatDescr_t descrC, cuComplex *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseZbsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                  cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                  const int *indA, int blockA, cusparseMatDescr_t descrC, cuDoubleComplex *valC,
                                  int *ptrC, int *indC);
cusparseStatus_t cusparseSgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC, float *valC,
                                    int *ptrC, int *indC);
cusparseStatus_t cusparseDgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC, double *valC,
                                    int *ptrC, int *indC);
cusparseStatus_t cusparseCgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC, cuComplex *valC,
                                    int *ptrC, int *indC);
cusparseStatus_t cusparseZgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                    const int *indA, int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC,
                                    cuDoubleComplex *valC, int *ptrC, int *indC);
cusparseStatus_t cusparseScsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                               cusparseMatDescr_t descrA, const float *valA, const int *ptrA,
                                               const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseDcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                               cusparseMatDescr_t descrA, const double *valA, const int *ptrA,
                                               const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseCcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                               cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                               const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseZcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                               cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                               const int *indA, int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                       cusparseMatDescr_t descrA, const int *ptrA, const int *indA,
                                       cusparseMatDescr_t descrC, int *ptrC, int blockRowsC, int blockColumnsC,
                                       int *total, void *buffer);
cusparseStatus_t cusparseScsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                    cusparseMatDescr_t descrC, float *valC, int *ptrC, int *indC, int blockRowsC,
                                    int blockColumnsC, void *buffer);
cusparseStatus_t cusparseDcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                    cusparseMatDescr_t descrC, double *valC, int *ptrC, int *indC, int blockRowsC,
                                    int blockColumnsC, void *buffer);
cusparseStatus_t cusparseCcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA, const int *indA,
                                    cusparseMatDescr_t descrC, cuComplex *valC, int *ptrC, int *indC, int blockRowsC,
                                    int blockColumnsC, void *buffer);
cusparseStatus_t cusparseZcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                    cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                    const int *indA, cusparseMatDescr_t descrC, cuDoubleComplex *valC, int *ptrC,
                                    int *indC, int blockRowsC, int blockColumnsC, void *buffer);
cusparseStatus_t cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                                 int nnzA, cusparseMatDescr_t descrA, const float *valA,
                                                 const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                 int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                                 int nnzA, cusparseMatDescr_t descrA, const double *valA,
                                                 const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                 int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                                 int nnzA, cusparseMatDescr_t descrA, const cuComplex *valA,
                                                 const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                 int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,
                                                 int nnzA, cusparseMatDescr_t descrA, const cuDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                 int blockRowsC, int blockColumnsC, int *intBytes);
cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, int nnzA,
                                         cusparseMatDescr_t descrA, const int *ptrA, const int *indA, int blockRowsA,
                                         int blockColumnsA, cusparseMatDescr_t descrC, int *ptrC, int blockRowsC,
                                         int blockColumnsC, int *total, void *buffer);
cusparseStatus_t cusparseSgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, int nnzA,
                                      cusparseMatDescr_t descrA, const float *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC, float *valC,
                                      int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
cusparseStatus_t cusparseDgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, int nnzA,
                                      cusparseMatDescr_t descrA, const double *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC, double *valC,
                                      int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
cusparseStatus_t cusparseCgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, int nnzA,
                                      cusparseMatDescr_t descrA, const cuComplex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC,
                                      cuComplex *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                      void *buffer);
cusparseStatus_t cusparseZgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, int nnzA,
                                      cusparseMatDescr_t descrA, const cuDoubleComplex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, cusparseMatDescr_t descrC,
                                      cuDoubleComplex *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                      void *buffer);
cusparseStatus_t cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, cusparseMatDescr_t descrA,
                              const float *a, int lda, int *counts, int *total);
cusparseStatus_t cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, cusparseMatDescr_t descrA,
                              const double *a, int lda, int *counts, int *total);
cusparseStatus_t cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, cusparseMatDescr_t descrA,
                              const cuComplex *a, int lda, int *counts, int *total);
cusparseStatus_t cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n, cusparseMatDescr_t descrA,
                              const cuDoubleComplex *a, int lda, int *counts, int *total);
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int *perm);
cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                const int *indA, size_t *bytes);
cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                const int *indA, size_t *bytes);
cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA, const int *ptrA,
                                                const int *indA, size_t *bytes);
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                  const int *ptrA, int *indA, int *perm, void *buffer);
cusparseStatus_t cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
                                  const int *ptrA, int *indA, int *perm, void *buffer);
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnzA, int *ptrA, int *indA, int *perm,
                                       void *buffer);
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnzA, int *ptrA, int *indA,
                                          int *perm, void *buffer);
cusparseStatus_t cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *alpha,
                                                 cusparseMatDescr_t descrA, int nnzA, const float *valA,
                                                 const int *ptrA, const int *indA, const float *beta,
                                                 cusparseMatDescr_t descrB, int nnzB, const float *valB,
                                                 const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                                 const float *valC, const int *ptrC, const int *indC, size_t *bytes);
cusparseStatus_t cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *alpha,
                                                 cusparseMatDescr_t descrA, int nnzA, const double *valA,
                                                 const int *ptrA, const int *indA, const double *beta,
                                                 cusparseMatDescr_t descrB, int nnzB, const double *valB,
                                                 const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                                 const double *valC, const int *ptrC, const int *indC, size_t *bytes);
cusparseStatus_t cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
                                                 cusparseMatDescr_t descrA, int nnzA, const cuComplex *valA,
                                                 const int *ptrA, const int *indA, const cuComplex *beta,
                                                 cusparseMatDescr_t descrB, int nnzB, const cuComplex *valB,
                                                 const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                                 const cuComplex *valC, const int *ptrC, const int *indC,
                                                 size_t *bytes);
cusparseStatus_t cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
                                                 cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *valA,
                                                 const int *ptrA, const int *indA, const cuDoubleComplex *beta,
                                                 cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex *valB,
                                                 const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                                 const cuDoubleComplex *valC, const int *ptrC, const int *indC,
                                                 size_t *bytes);
cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA, int nnzA,
                                      const int *ptrA, const int *indA, cusparseMatDescr_t descrB, int nnzB,
                                      const int *ptrB, const int *indB, cusparseMatDescr_t descrC, int *ptrC,
                                      int *total, void *buffer);
cusparseStatus_t cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float *alpha, cusparseMatDescr_t descrA,
                                   int nnzA, const float *valA, const int *ptrA, const int *indA, const float *beta,
                                   cusparseMatDescr_t descrB, int nnzB, const float *valB, const int *ptrB,
                                   const int *indB, cusparseMatDescr_t descrC, float *valC, int *ptrC, int *indC,
                                   void *buffer);
cusparseStatus_t cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double *alpha,
                                   cusparseMatDescr_t descrA, int nnzA, const double *valA, const int *ptrA,
                                   const int *indA, const double *beta, cusparseMatDescr_t descrB, int nnzB,
                                   const double *valB, const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                   double *valC, int *ptrC, int *indC, void *buffer);
cusparseStatus_t cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
                                   cusparseMatDescr_t descrA, int nnzA, const cuComplex *valA, const int *ptrA,
                                   const int *indA, const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB,
                                   const cuComplex *valB, const int *ptrB, const int *indB, cusparseMatDescr_t descrC,
                                   cuComplex *valC, int *ptrC, int *indC, void *buffer);
cusparseStatus_t cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
                                   cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *valA, const int *ptrA,
                                   const int *indA, const cuDoubleComplex *beta, cusparseMatDescr_t descrB, int nnzB,
                                   const cuDoubleComplex *valB, const int *ptrB, const int *indB,
                                   cusparseMatDescr_t descrC, cuDoubleComplex *valC, int *ptrC, int *indC,
                                   void *buffer);
cusparseStatus_t cusparseAxpby(cusparseHandle_t handle, const void *alpha, cusparseConstSpVecDescr_t spVec,
                               const void *beta, cusparseConstDnVecDescr_t vecY);
cusparseStatus_t cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY,
                                cusparseConstSpVecDescr_t spVec);
cusparseStatus_t cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t spVec,
                                 cusparseConstDnVecDescr_t vecY);
cusparseStatus_t cusparseRot(cusparseHandle_t handle, const void *c, const void *s, cusparseConstSpVecDescr_t spVec,
                             cusparseConstDnVecDescr_t vecY);
cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA,
                                         cusparseConstSpVecDescr_t spVec, cusparseConstDnVecDescr_t vecY,
                                         const void *result, cudaDataType computeType, size_t *bytes);
cusparseStatus_t cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t transA, cusparseConstSpVecDescr_t spVec,
                              cusparseConstDnVecDescr_t vecY, void *result, cudaDataType computeType, void *buffer);
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                                         cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX,
                                         const void *beta, cusparseConstDnVecDescr_t vecY, cudaDataType computeType,
                                         cusparseSpMVAlg_t algo, size_t *bytes);
cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                                         cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX,
                                         const void *beta, cusparseConstDnVecDescr_t vecY, cudaDataType computeType,
                                         cusparseSpMVAlg_t algo, void *buffer);
cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                              cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX, const void *beta,
                              cusparseConstDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t algo,
                              void *buffer);
cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA,
                                         cusparseOperation_t transB, const void *alpha, cusparseConstSpMatDescr_t spA,
                                         cusparseConstDnMatDescr_t dnB, const void *beta, cusparseConstDnMatDescr_t dnC,
                                         cudaDataType computeType, cusparseSpMMAlg_t algo, size_t *bytes);
cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t transA,
                                         cusparseOperation_t transB, const void *alpha, cusparseConstSpMatDescr_t spA,
                                         cusparseConstDnMatDescr_t dnB, const void *beta, cusparseConstDnMatDescr_t dnC,
                                         cudaDataType computeType, cusparseSpMMAlg_t algo, void *buffer);
cusparseStatus_t cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                              const void *alpha, cusparseConstSpMatDescr_t spA, cusparseConstDnMatDescr_t dnB,
                              const void *beta, cusparseConstDnMatDescr_t dnC, cudaDataType computeType,
                              cusparseSpMMAlg_t algo, void *buffer);
cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA,
                                          cusparseOperation_t transB, const void *alpha, cusparseConstDnMatDescr_t dnA,
                                          cusparseConstDnMatDescr_t dnB, const void *beta,
                                          cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                                          cusparseSDDMMAlg_t algo, size_t *bytes);
cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t transA,
                                          cusparseOperation_t transB, const void *alpha, cusparseConstDnMatDescr_t dnA,
                                          cusparseConstDnMatDescr_t dnB, const void *beta,
                                          cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                                          cusparseSDDMMAlg_t algo, void *buffer);
cusparseStatus_t cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                               const void *alpha, cusparseConstDnMatDescr_t dnA, cusparseConstDnMatDescr_t dnB,
                               const void *beta, cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                               cusparseSDDMMAlg_t algo, void *buffer);
cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                                         cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX,
                                         cusparseConstDnVecDescr_t vecY, cudaDataType computeType,
                                         cusparseSpSVAlg_t algo, cusparseSpSVDescr_t info, size_t *bytes);
cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                                       cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX,
                                       cusparseConstDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t algo,
                                       cusparseSpSVDescr_t info, void *buffer);
cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t transA, const void *alpha,
                                    cusparseConstSpMatDescr_t spA, cusparseConstDnVecDescr_t vecX,
                                    cusparseConstDnVecDescr_t vecY, cudaDataType computeType, cusparseSpSVAlg_t algo,
                                    cusparseSpSVDescr_t info);
cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA,
                                         cusparseOperation_t transB, const void *alpha, cusparseConstSpMatDescr_t spA,
                                         cusparseConstDnMatDescr_t dnB, cusparseConstDnMatDescr_t dnC,
                                         cudaDataType computeType, cusparseSpSMAlg_t algo, cusparseSpSMDescr_t info,
                                         size_t *bytes);
cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                                       const void *alpha, cusparseConstSpMatDescr_t spA, cusparseConstDnMatDescr_t dnB,
                                       cusparseConstDnMatDescr_t dnC, cudaDataType computeType, cusparseSpSMAlg_t algo,
                                       cusparseSpSMDescr_t info, void *buffer);
cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                                    const void *alpha, cusparseConstSpMatDescr_t spA, cusparseConstDnMatDescr_t dnB,
                                    cusparseConstDnMatDescr_t dnC, cudaDataType computeType, cusparseSpSMAlg_t algo,
                                    cusparseSpSMDescr_t info);
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t spA,
                                                  cusparseConstDnMatDescr_t dnB, cusparseSparseToDenseAlg_t algo,
                                                  size_t *bytes);
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t spA,
                                       cusparseConstDnMatDescr_t dnB, cusparseSparseToDenseAlg_t algo, void *buffer);
cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t dnA,
                                                  cusparseConstSpMatDescr_t spB, cusparseDenseToSparseAlg_t algo,
                                                  size_t *bytes);
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t dnA,
                                                cusparseConstSpMatDescr_t spB, cusparseDenseToSparseAlg_t algo,
                                                void *buffer);
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t dnA,
                                               cusparseConstSpMatDescr_t spB, cusparseDenseToSparseAlg_t algo,
                                               void *buffer);
cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t transA,
                                               cusparseOperation_t transB, const void *alpha,
                                               cusparseConstSpMatDescr_t spA, cusparseConstSpMatDescr_t spB,
                                               const void *beta, cusparseConstSpMatDescr_t spC,
                                               cudaDataType computeType, cusparseSpGEMMAlg_t algo,
                                               cusparseSpGEMMDescr_t info, size_t *bytes, void *buffer);
cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t transA,
                                               cusparseOperation_t transB, const void *alpha,
                                               cusparseConstSpMatDescr_t spA, cusparseConstSpMatDescr_t spB,
                                               const void *beta, cusparseConstSpMatDescr_t spC,
                                               cudaDataType computeType, cusparseSpGEMMAlg_t algo,
                                               cusparseSpGEMMDescr_t info, float fraction, size_t *bytes, void *buffer,
                                               size_t *secondBytes);
cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                                        const void *alpha, cusparseConstSpMatDescr_t spA, cusparseConstSpMatDescr_t spB,
                                        const void *beta, cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                                        cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info, size_t *bytes,
                                        void *buffer);
cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t transA, cusparseOperation_t transB,
                                     const void *alpha, cusparseConstSpMatDescr_t spA, cusparseConstSpMatDescr_t spB,
                                     const void *beta, cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                                     cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info);
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t transA,
                                                    cusparseOperation_t transB, cusparseConstSpMatDescr_t spA,
                                                    cusparseConstSpMatDescr_t spB, cusparseConstSpMatDescr_t spC,
                                                    cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info, size_t *bytes,
                                                    void *buffer);
cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t transA,
                                         cusparseOperation_t transB, cusparseConstSpMatDescr_t spA,
                                         cusparseConstSpMatDescr_t spB, cusparseConstSpMatDescr_t spC,
                                         cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info, size_t *bytes,
                                         void *buffer, size_t *secondBytes, void *secondBuffer, size_t *thirdBytes,
                                         void *thirdBuffer);
cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t transA,
                                          cusparseOperation_t transB, cusparseConstSpMatDescr_t spA,
                                          cusparseConstSpMatDescr_t spB, cusparseConstSpMatDescr_t spC,
                                          cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info, size_t *bytes,
                                          void *buffer);
cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t transA,
                                             cusparseOperation_t transB, const void *alpha,
                                             cusparseConstSpMatDescr_t spA, cusparseConstSpMatDescr_t spB,
                                             const void *beta, cusparseConstSpMatDescr_t spC, cudaDataType computeType,
                                             cusparseSpGEMMAlg_t algo, cusparseSpGEMMDescr_t info);

#ifdef __cplusplus
}

#endif
