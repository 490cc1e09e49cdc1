// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum hipblasStatus_t {
  HIPBLAS_STATUS_SUCCESS = 0,
  HIPBLAS_STATUS_NOT_INITIALIZED = 1,
  HIPBLAS_STATUS_ALLOC_FAILED = 3,
  HIPBLAS_STATUS_INVALID_VALUE = 7,
  HIPBLAS_STATUS_ARCH_MISMATCH = 8,
  HIPBLAS_STATUS_MAPPING_ERROR = 11,
  HIPBLAS_STATUS_EXECUTION_FAILED = 13,
  HIPBLAS_STATUS_INTERNAL_ERROR = 14,
  HIPBLAS_STATUS_NOT_SUPPORTED = 15,
  HIPBLAS_STATUS_LICENSE_ERROR = 16,
} hipblasStatus_t;

typedef struct hipblasLtContext *hipblasLtHandle_t;

typedef struct hipblasLtMatmulDescOpaque *hipblasLtMatmulDesc_t;

typedef enum hipblasComputeType_t {
  HIPBLAS_COMPUTE_16F = 64,
  HIPBLAS_COMPUTE_16F_PEDANTIC = 65,
  HIPBLAS_COMPUTE_32F = 68,
  HIPBLAS_COMPUTE_32F_PEDANTIC = 69,
  HIPBLAS_COMPUTE_64F = 70,
  HIPBLAS_COMPUTE_64F_PEDANTIC = 71,
  HIPBLAS_COMPUTE_32I = 72,
  HIPBLAS_COMPUTE_32I_PEDANTIC = 73,
  HIPBLAS_COMPUTE_32F_FAST_16F = 74,
  HIPBLAS_COMPUTE_32F_FAST_16BF = 75,
  HIPBLAS_COMPUTE_32F_FAST_TF32 = 77,
} hipblasComputeType_t;

typedef enum hipblasLtMatmulDescAttributes_t {
  HIPBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
  HIPBLASLT_MATMUL_DESC_POINTER_MODE = 2,
  HIPBLASLT_MATMUL_DESC_TRANSA = 3,
  HIPBLASLT_MATMUL_DESC_TRANSB = 4,
  HIPBLASLT_MATMUL_DESC_EPILOGUE = 7,
  HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
  HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
} hipblasLtMatmulDescAttributes_t;

typedef struct hipblasLtMatrixLayoutOpaque *hipblasLtMatrixLayout_t;

typedef enum hipblasLtMatrixLayoutAttribute_t {
  HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
  HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
} hipblasLtMatrixLayoutAttribute_t;

typedef struct hipblasLtMatmulPreferenceOpaque *hipblasLtMatmulPreference_t;

typedef enum hipblasLtMatmulPreferenceAttributes_t {
  HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
} hipblasLtMatmulPreferenceAttributes_t;

typedef struct hipblasLtMatmulAlgo_t {
  unsigned long long data[8];
} hipblasLtMatmulAlgo_t;

typedef struct hipblasLtMatmulHeuristicResult_t {
  hipblasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  hipblasStatus_t state;
  float wavesCount;
} hipblasLtMatmulHeuristicResult_t;

typedef struct hipblasContext *hipblasHandle_t;

typedef enum hipblasPointerMode_t {
  HIPBLAS_POINTER_MODE_HOST = 0,
  HIPBLAS_POINTER_MODE_DEVICE = 1,
} hipblasPointerMode_t;

typedef enum hipblasMath_t {
  HIPBLAS_DEFAULT_MATH = 0,
  HIPBLAS_TENSOR_OP_MATH = 1,
  HIPBLAS_PEDANTIC_MATH = 2,
  HIPBLAS_TF32_TENSOR_OP_MATH = 3,
  HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} hipblasMath_t;

typedef enum hipblasOperation_t {
  HIPBLAS_OP_N = 0,
  HIPBLAS_OP_T = 1,
  HIPBLAS_OP_C = 2,
} hipblasOperation_t;

typedef enum hipblasGemmAlgo_t {
  HIPBLAS_GEMM_DEFAULT = -1,
  HIPBLAS_GEMM_DFALT = -1,
  HIPBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  HIPBLAS_GEMM_DFALT_TENSOR_OP = 99,
} hipblasGemmAlgo_t;

typedef enum hipblasFillMode_t {
  HIPBLAS_FILL_MODE_LOWER = 0,
  HIPBLAS_FILL_MODE_UPPER = 1,
  HIPBLAS_FILL_MODE_FULL = 2,
} hipblasFillMode_t;

typedef enum hipblasDiagType_t {
  HIPBLAS_DIAG_NON_UNIT = 0,
  HIPBLAS_DIAG_UNIT = 1,
} hipblasDiagType_t;

typedef enum hipblasSideMode_t {
  HIPBLAS_SIDE_LEFT = 0,
  HIPBLAS_SIDE_RIGHT = 1,
} hipblasSideMode_t;

typedef enum hipblasLtEpilogue_t {
  HIPBLASLT_EPILOGUE_DEFAULT = 1,
  HIPBLASLT_EPILOGUE_RELU = 2,
  HIPBLASLT_EPILOGUE_BIAS = 4,
  HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
  HIPBLASLT_EPILOGUE_GELU = 32,
  HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
  HIPBLASLT_EPILOGUE_GELU_AUX = 160,
  HIPBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  HIPBLASLT_EPILOGUE_DGELU = 192,
  HIPBLASLT_EPILOGUE_BGRADB = 512,
} hipblasLtEpilogue_t;

typedef enum hipblasLtPointerMode_t {
  HIPBLASLT_POINTER_MODE_HOST = 0,
  HIPBLASLT_POINTER_MODE_DEVICE = 1,
} hipblasLtPointerMode_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipblasLtMatmul hipblasLtMatmul_ptsz
#pragma redefine_extname hipblasSetStream hipblasSetStream_ptsz
#pragma redefine_extname hipblasSetVectorAsync hipblasSetVectorAsync_ptsz
#pragma redefine_extname hipblasGetVectorAsync hipblasGetVectorAsync_ptsz
#pragma redefine_extname hipblasSetMatrixAsync hipblasSetMatrixAsync_ptsz
#pragma redefine_extname hipblasGetMatrixAsync hipblasGetMatrixAsync_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t *handle);
hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t object);
hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *operation, hipblasComputeType_t computeType,
                                          hipDataType scaleType);
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t object, hipblasLtMatmulDescAttributes_t attr,
                                                const void *value, size_t size);
hipblasStatus_t hipblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t object);
hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *layout, hipDataType type, size_t rows, size_t cols,
                                            long long ld);
hipblasStatus_t hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t object, hipblasLtMatrixLayoutAttribute_t attr,
                                                  const void *value, size_t size);
hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t object);
hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *preference);
hipblasStatus_t hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t object,
                                                      hipblasLtMatmulPreferenceAttributes_t attr, const void *value,
                                                      size_t size);
hipblasStatus_t hipblasLtMatmulPreferenceDestroy(hipblasLtMatmulPreference_t object);
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t operation,
                                                hipblasLtMatrixLayout_t Adesc, hipblasLtMatrixLayout_t Bdesc,
                                                hipblasLtMatrixLayout_t Cdesc, hipblasLtMatrixLayout_t Ddesc,
                                                hipblasLtMatmulPreference_t preference, int requested,
                                                hipblasLtMatmulHeuristicResult_t *results, int *returned);
hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t operation, const void *alpha,
                                const void *a, hipblasLtMatrixLayout_t Adesc, const void *b,
                                hipblasLtMatrixLayout_t Bdesc, const void *beta, const void *c,
                                hipblasLtMatrixLayout_t Cdesc, void *d, hipblasLtMatrixLayout_t Ddesc,
                                const hipblasLtMatmulAlgo_t *algo, void *workspace, size_t workspaceSize,
                                hipStream_t stream);
hipblasStatus_t hipblasCreate(hipblasHandle_t *handle);
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle);
hipblasStatus_t hipblasGetVersion(hipblasHandle_t handle, int *version);
const char *hipblasGetStatusName(hipblasStatus_t status);
const char *hipblasGetStatusString(hipblasStatus_t status);
hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t *stream);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode);
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t size);
hipblasStatus_t hipblasSetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasGetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasSetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
hipblasStatus_t hipblasGetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
hipblasStatus_t hipblasSetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                      hipStream_t stream);
hipblasStatus_t hipblasGetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                      hipStream_t stream);
hipblasStatus_t hipblasSetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                      hipStream_t stream);
hipblasStatus_t hipblasGetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                      hipStream_t stream);
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
                             int k, const __half *alpha, const __half *a, int lda, const __half *b, int ldb,
                             const __half *beta, __half *c, int ldc);
hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
                             int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                             const float *beta, float *c, int ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
                             int k, const double *alpha, const double *a, int lda, const double *b, int ldb,
                             const double *beta, double *c, int ldc);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb,
                                           int m, int n, int k, const __half *alpha, const __half *a, int lda,
                                           long long strideA, const __half *b, int ldb, long long strideB,
                                           const __half *beta, __half *c, int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb,
                                           int m, int n, int k, const float *alpha, const float *a, int lda,
                                           long long strideA, const float *b, int ldb, long long strideB,
                                           const float *beta, float *c, int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb,
                                           int m, int n, int k, const double *alpha, const double *a, int lda,
                                           long long strideA, const double *b, int ldb, long long strideB,
                                           const double *beta, double *c, int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m,
                              int n, int k, const void *alpha, const void *a, hipDataType Atype, int lda, const void *b,
                              hipDataType Btype, int ldb, const void *beta, void *c, hipDataType Ctype, int ldc,
                              hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmExByDataType(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb,
                                        int m, int n, int k, const void *alpha, const void *a, hipDataType Atype,
                                        int lda, const void *b, hipDataType Btype, int ldb, const void *beta, void *c,
                                        hipDataType Ctype, int ldc, hipDataType computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transa,
                                            hipblasOperation_t transb, int m, int n, int k, const void *alpha,
                                            const void *a, hipDataType Atype, int lda, long long strideA, const void *b,
                                            hipDataType Btype, int ldb, long long strideB, const void *beta, void *c,
                                            hipDataType Ctype, int ldc, long long strideC, int batchCount,
                                            hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedExByDataType(hipblasHandle_t handle, hipblasOperation_t transa,
                                                      hipblasOperation_t transb, int m, int n, int k, const void *alpha,
                                                      const void *a, hipDataType Atype, int lda, long long strideA,
                                                      const void *b, hipDataType Btype, int ldb, long long strideB,
                                                      const void *beta, void *c, hipDataType Ctype, int ldc,
                                                      long long strideC, int batchCount, hipDataType computeType,
                                                      hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m,
                                    int n, int k, const __half *alpha, const __half *const *a, int lda,
                                    const __half *const *b, int ldb, const __half *beta, __half *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m,
                                    int n, int k, const float *alpha, const float *const *a, int lda,
                                    const float *const *b, int ldb, const float *beta, float *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m,
                                    int n, int k, const double *alpha, const double *const *a, int lda,
                                    const double *const *b, int ldb, const double *beta, double *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasSgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
                             const float *alpha, const float *a, int lda, const float *beta, const float *b, int ldb,
                             float *c, int ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t handle, hipblasOperation_t transa, hipblasOperation_t transb, int m, int n,
                             const double *alpha, const double *a, int lda, const double *beta, const double *b,
                             int ldb, double *c, int ldc);
hipblasStatus_t hipblasSgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float *alpha,
                             const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
hipblasStatus_t hipblasSger(hipblasHandle_t handle, int m, int n, const float *alpha, const float *x, int incx,
                            const float *y, int incy, float *a, int lda);
hipblasStatus_t hipblasDger(hipblasHandle_t handle, int m, int n, const double *alpha, const double *x, int incx,
                            const double *y, int incy, double *a, int lda);
hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float *alpha, const float *x, int incx, float *y,
                             int incy);
hipblasStatus_t hipblasDaxpy(hipblasHandle_t handle, int n, const double *alpha, const double *x, int incx, double *y,
                             int incy);
hipblasStatus_t hipblasAxpyEx(hipblasHandle_t handle, int n, const void *alpha, hipDataType alphaType, const void *x,
                              hipDataType xType, int incx, void *y, hipDataType yType, int incy,
                              hipDataType executionType);
hipblasStatus_t hipblasSscal(hipblasHandle_t handle, int n, const float *alpha, float *x, int incx);
hipblasStatus_t hipblasDscal(hipblasHandle_t handle, int n, const double *alpha, double *x, int incx);
hipblasStatus_t hipblasScopy(hipblasHandle_t handle, int n, const float *x, int incx, float *y, int incy);
hipblasStatus_t hipblasDcopy(hipblasHandle_t handle, int n, const double *x, int incx, double *y, int incy);
hipblasStatus_t hipblasSswap(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy);
hipblasStatus_t hipblasDswap(hipblasHandle_t handle, int n, double *x, int incx, double *y, int incy);
hipblasStatus_t hipblasSdot(hipblasHandle_t handle, int n, const float *x, int incx, const float *y, int incy,
                            float *result);
hipblasStatus_t hipblasDdot(hipblasHandle_t handle, int n, const double *x, int incx, const double *y, int incy,
                            double *result);
hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, const void *y,
                             hipDataType yType, int incy, void *result, hipDataType resultType,
                             hipDataType executionType);
hipblasStatus_t hipblasSnrm2(hipblasHandle_t handle, int n, const float *x, int incx, float *result);
hipblasStatus_t hipblasDnrm2(hipblasHandle_t handle, int n, const double *x, int incx, double *result);
hipblasStatus_t hipblasSasum(hipblasHandle_t handle, int n, const float *x, int incx, float *result);
hipblasStatus_t hipblasDasum(hipblasHandle_t handle, int n, const double *x, int incx, double *result);
hipblasStatus_t hipblasIsamax(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamax(hipblasHandle_t handle, int n, const double *x, int incx, int *result);
hipblasStatus_t hipblasIsamin(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamin(hipblasHandle_t handle, int n, const double *x, int incx, int *result);

#ifdef __cplusplus
}

static inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transa,
                                            hipblasOperation_t transb, int m, int n, int k, const void *alpha,
                                            const void *a, hipDataType Atype, int lda, const void *b, hipDataType Btype,
                                            int ldb, const void *beta, void *c, hipDataType Ctype, int ldc,
                                            hipDataType computeType, hipblasGemmAlgo_t algo) {
  return hipblasGemmExByDataType(handle, transa, transb, m, n, k, alpha, a, Atype, lda, b, Btype, ldb, beta, c, Ctype,
                                 ldc, computeType, algo);
}

static inline hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transa,
                                                          hipblasOperation_t transb, int m, int n, int k,
                                                          const void *alpha, const void *a, hipDataType Atype, int lda,
                                                          long long strideA, const void *b, hipDataType Btype, int ldb,
                                                          long long strideB, const void *beta, void *c,
                                                          hipDataType Ctype, int ldc, long long strideC, int batchCount,
                                                          hipDataType computeType, hipblasGemmAlgo_t algo) {
  return hipblasGemmStridedBatchedExByDataType(handle, transa, transb, m, n, k, alpha, a, Atype, lda, strideA, b, Btype,
                                               ldb, strideB, beta, c, Ctype, ldc, strideC, batchCount, computeType,
                                               algo);
}

#endif
