// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

#define cublasSaxpy_v2 cublasSaxpy
#define cublasDaxpy_v2 cublasDaxpy
#define cublasCaxpy_v2 cublasCaxpy
#define cublasZaxpy_v2 cublasZaxpy
#define cublasSscal_v2 cublasSscal
#define cublasDscal_v2 cublasDscal
#define cublasCscal_v2 cublasCscal
#define cublasZscal_v2 cublasZscal
#define cublasCsscal_v2 cublasCsscal
#define cublasZdscal_v2 cublasZdscal
#define cublasScopy_v2 cublasScopy
#define cublasDcopy_v2 cublasDcopy
#define cublasCcopy_v2 cublasCcopy
#define cublasZcopy_v2 cublasZcopy
#define cublasSswap_v2 cublasSswap
#define cublasDswap_v2 cublasDswap
#define cublasCswap_v2 cublasCswap
#define cublasZswap_v2 cublasZswap
#define cublasSrot_v2 cublasSrot
#define cublasDrot_v2 cublasDrot
#define cublasCrot_v2 cublasCrot
#define cublasZrot_v2 cublasZrot
#define cublasCsrot_v2 cublasCsrot
#define cublasZdrot_v2 cublasZdrot
#define cublasSdot_v2 cublasSdot
#define cublasDdot_v2 cublasDdot
#define cublasCdotu_v2 cublasCdotu
#define cublasZdotu_v2 cublasZdotu
#define cublasCdotc_v2 cublasCdotc
#define cublasZdotc_v2 cublasZdotc
#define cublasSnrm2_v2 cublasSnrm2
#define cublasDnrm2_v2 cublasDnrm2
#define cublasScnrm2_v2 cublasScnrm2
#define cublasDznrm2_v2 cublasDznrm2
#define cublasSasum_v2 cublasSasum
#define cublasDasum_v2 cublasDasum
#define cublasScasum_v2 cublasScasum
#define cublasDzasum_v2 cublasDzasum
#define cublasIsamax_v2 cublasIsamax
#define cublasIdamax_v2 cublasIdamax
#define cublasIcamax_v2 cublasIcamax
#define cublasIzamax_v2 cublasIzamax
#define cublasIsamin_v2 cublasIsamin
#define cublasIdamin_v2 cublasIdamin
#define cublasIcamin_v2 cublasIcamin
#define cublasIzamin_v2 cublasIzamin
#define cublasSgemv_v2 cublasSgemv
#define cublasDgemv_v2 cublasDgemv
#define cublasCgemv_v2 cublasCgemv
#define cublasZgemv_v2 cublasZgemv
#define cublasSgbmv_v2 cublasSgbmv
#define cublasDgbmv_v2 cublasDgbmv
#define cublasCgbmv_v2 cublasCgbmv
#define cublasZgbmv_v2 cublasZgbmv
#define cublasSsymv_v2 cublasSsymv
#define cublasDsymv_v2 cublasDsymv
#define cublasCsymv_v2 cublasCsymv
#define cublasZsymv_v2 cublasZsymv
#define cublasChemv_v2 cublasChemv
#define cublasZhemv_v2 cublasZhemv
#define cublasSsbmv_v2 cublasSsbmv
#define cublasDsbmv_v2 cublasDsbmv
#define cublasChbmv_v2 cublasChbmv
#define cublasZhbmv_v2 cublasZhbmv
#define cublasSspmv_v2 cublasSspmv
#define cublasDspmv_v2 cublasDspmv
#define cublasChpmv_v2 cublasChpmv
#define cublasZhpmv_v2 cublasZhpmv
#define cublasStrmv_v2 cublasStrmv
#define cublasDtrmv_v2 cublasDtrmv
#define cublasCtrmv_v2 cublasCtrmv
#define cublasZtrmv_v2 cublasZtrmv
#define cublasStbmv_v2 cublasStbmv
#define cublasDtbmv_v2 cublasDtbmv
#define cublasCtbmv_v2 cublasCtbmv
#define cublasZtbmv_v2 cublasZtbmv
#define cublasStpmv_v2 cublasStpmv
#define cublasDtpmv_v2 cublasDtpmv
#define cublasCtpmv_v2 cublasCtpmv
#define cublasZtpmv_v2 cublasZtpmv
#define cublasStrsv_v2 cublasStrsv
#define cublasDtrsv_v2 cublasDtrsv
#define cublasCtrsv_v2 cublasCtrsv
#define cublasZtrsv_v2 cublasZtrsv
#define cublasStbsv_v2 cublasStbsv
#define cublasDtbsv_v2 cublasDtbsv
#define cublasCtbsv_v2 cublasCtbsv
#define cublasZtbsv_v2 cublasZtbsv
#define cublasStpsv_v2 cublasStpsv
#define cublasDtpsv_v2 cublasDtpsv
#define cublasCtpsv_v2 cublasCtpsv
#define cublasZtpsv_v2 cublasZtpsv
#define cublasSger_v2 cublasSger
#define cublasDger_v2 cublasDger
#define cublasCgeru_v2 cublasCgeru
#define cublasZgeru_v2 cublasZgeru
#define cublasCgerc_v2 cublasCgerc
#define cublasZgerc_v2 cublasZgerc
#define cublasSsyr_v2 cublasSsyr
#define cublasDsyr_v2 cublasDsyr
#define cublasCsyr_v2 cublasCsyr
#define cublasZsyr_v2 cublasZsyr
#define cublasCher_v2 cublasCher
#define cublasZher_v2 cublasZher
#define cublasSspr_v2 cublasSspr
#define cublasDspr_v2 cublasDspr
#define cublasChpr_v2 cublasChpr
#define cublasZhpr_v2 cublasZhpr
#define cublasSsyr2_v2 cublasSsyr2
#define cublasDsyr2_v2 cublasDsyr2
#define cublasCsyr2_v2 cublasCsyr2
#define cublasZsyr2_v2 cublasZsyr2
#define cublasCher2_v2 cublasCher2
#define cublasZher2_v2 cublasZher2
#define cublasSspr2_v2 cublasSspr2
#define cublasDspr2_v2 cublasDspr2
#define cublasChpr2_v2 cublasChpr2
#define cublasZhpr2_v2 cublasZhpr2
#define cublasHgemm_v2 cublasHgemm
#define cublasSgemm_v2 cublasSgemm
#define cublasDgemm_v2 cublasDgemm
#define cublasCgemm_v2 cublasCgemm
#define cublasZgemm_v2 cublasZgemm
#define cublasSsymm_v2 cublasSsymm
#define cublasDsymm_v2 cublasDsymm
#define cublasCsymm_v2 cublasCsymm
#define cublasZsymm_v2 cublasZsymm
#define cublasChemm_v2 cublasChemm
#define cublasZhemm_v2 cublasZhemm
#define cublasSsyrk_v2 cublasSsyrk
#define cublasDsyrk_v2 cublasDsyrk
#define cublasCsyrk_v2 cublasCsyrk
#define cublasZsyrk_v2 cublasZsyrk
#define cublasCherk_v2 cublasCherk
#define cublasZherk_v2 cublasZherk
#define cublasSsyrkx_v2 cublasSsyrkx
#define cublasDsyrkx_v2 cublasDsyrkx
#define cublasCsyrkx_v2 cublasCsyrkx
#define cublasZsyrkx_v2 cublasZsyrkx
#define cublasCherkx_v2 cublasCherkx
#define cublasZherkx_v2 cublasZherkx
#define cublasSsyr2k_v2 cublasSsyr2k
#define cublasDsyr2k_v2 cublasDsyr2k
#define cublasCsyr2k_v2 cublasCsyr2k
#define cublasZsyr2k_v2 cublasZsyr2k
#define cublasCher2k_v2 cublasCher2k
#define cublasZher2k_v2 cublasZher2k
#define cublasStrmm_v2 cublasStrmm
#define cublasDtrmm_v2 cublasDtrmm
#define cublasCtrmm_v2 cublasCtrmm
#define cublasZtrmm_v2 cublasZtrmm
#define cublasStrsm_v2 cublasStrsm
#define cublasDtrsm_v2 cublasDtrsm
#define cublasCtrsm_v2 cublasCtrsm
#define cublasZtrsm_v2 cublasZtrsm
#define cublasSgeam_v2 cublasSgeam
#define cublasDgeam_v2 cublasDgeam
#define cublasCgeam_v2 cublasCgeam
#define cublasZgeam_v2 cublasZgeam
#define cublasSdgmm_v2 cublasSdgmm
#define cublasDdgmm_v2 cublasDdgmm
#define cublasCdgmm_v2 cublasCdgmm
#define cublasZdgmm_v2 cublasZdgmm
#define cublasSrotg_v2 cublasSrotg
#define cublasDrotg_v2 cublasDrotg
#define cublasCrotg_v2 cublasCrotg
#define cublasZrotg_v2 cublasZrotg
#define cublasCreate_v2 cublasCreate
#define cublasDestroy_v2 cublasDestroy
#define cublasSetStream_v2 cublasSetStream
#define cublasGetStream_v2 cublasGetStream
#define cublasSetPointerMode_v2 cublasSetPointerMode
#define cublasGetPointerMode_v2 cublasGetPointerMode

typedef enum cublasStatus_t {
  CUBLAS_STATUS_SUCCESS = 0,
  CUBLAS_STATUS_NOT_INITIALIZED = 1,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH = 8,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR = 14,
  CUBLAS_STATUS_NOT_SUPPORTED = 15,
  CUBLAS_STATUS_LICENSE_ERROR = 16,
} cublasStatus_t;

typedef struct cublasContext *cublasHandle_t;

typedef enum cublasPointerMode_t {
  CUBLAS_POINTER_MODE_HOST = 0,
  CUBLAS_POINTER_MODE_DEVICE = 1,
} cublasPointerMode_t;

typedef enum cublasMath_t {
  CUBLAS_DEFAULT_MATH = 0,
  CUBLAS_TENSOR_OP_MATH = 1,
  CUBLAS_PEDANTIC_MATH = 2,
  CUBLAS_TF32_TENSOR_OP_MATH = 3,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} cublasMath_t;

typedef enum cublasAtomicsMode_t {
  CUBLAS_ATOMICS_NOT_ALLOWED = 0,
  CUBLAS_ATOMICS_ALLOWED = 1,
} cublasAtomicsMode_t;

typedef enum cublasOperation_t {
  CUBLAS_OP_N = 0,
  CUBLAS_OP_T = 1,
  CUBLAS_OP_C = 2,
} cublasOperation_t;

typedef enum cublasFillMode_t {
  CUBLAS_FILL_MODE_LOWER = 0,
  CUBLAS_FILL_MODE_UPPER = 1,
  CUBLAS_FILL_MODE_FULL = 2,
} cublasFillMode_t;

typedef enum cublasDiagType_t {
  CUBLAS_DIAG_NON_UNIT = 0,
  CUBLAS_DIAG_UNIT = 1,
} cublasDiagType_t;

typedef enum cublasSideMode_t {
  CUBLAS_SIDE_LEFT = 0,
  CUBLAS_SIDE_RIGHT = 1,
} cublasSideMode_t;

typedef enum cublasComputeType_t {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC = 65,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC = 69,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_64F_PEDANTIC = 71,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32I_PEDANTIC = 73,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
} cublasComputeType_t;

typedef enum cublasGemmAlgo_t {
  CUBLAS_GEMM_DEFAULT = -1,
  CUBLAS_GEMM_DFALT = -1,
  CUBLAS_GEMM_ALGO0 = 0,
  CUBLAS_GEMM_ALGO1 = 1,
  CUBLAS_GEMM_ALGO2 = 2,
  CUBLAS_GEMM_ALGO3 = 3,
  CUBLAS_GEMM_ALGO4 = 4,
  CUBLAS_GEMM_ALGO5 = 5,
  CUBLAS_GEMM_ALGO6 = 6,
  CUBLAS_GEMM_ALGO7 = 7,
  CUBLAS_GEMM_ALGO8 = 8,
  CUBLAS_GEMM_ALGO9 = 9,
  CUBLAS_GEMM_ALGO10 = 10,
  CUBLAS_GEMM_ALGO11 = 11,
  CUBLAS_GEMM_ALGO12 = 12,
  CUBLAS_GEMM_ALGO13 = 13,
  CUBLAS_GEMM_ALGO14 = 14,
  CUBLAS_GEMM_ALGO15 = 15,
  CUBLAS_GEMM_ALGO16 = 16,
  CUBLAS_GEMM_ALGO17 = 17,
  CUBLAS_GEMM_ALGO18 = 18,
  CUBLAS_GEMM_ALGO19 = 19,
  CUBLAS_GEMM_ALGO20 = 20,
  CUBLAS_GEMM_ALGO21 = 21,
  CUBLAS_GEMM_ALGO22 = 22,
  CUBLAS_GEMM_ALGO23 = 23,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
  CUBLAS_GEMM_ALGO0_TENSOR_OP = 100,
  CUBLAS_GEMM_ALGO1_TENSOR_OP = 101,
  CUBLAS_GEMM_ALGO2_TENSOR_OP = 102,
  CUBLAS_GEMM_ALGO3_TENSOR_OP = 103,
  CUBLAS_GEMM_ALGO4_TENSOR_OP = 104,
  CUBLAS_GEMM_ALGO5_TENSOR_OP = 105,
  CUBLAS_GEMM_ALGO6_TENSOR_OP = 106,
  CUBLAS_GEMM_ALGO7_TENSOR_OP = 107,
  CUBLAS_GEMM_ALGO8_TENSOR_OP = 108,
  CUBLAS_GEMM_ALGO9_TENSOR_OP = 109,
  CUBLAS_GEMM_ALGO10_TENSOR_OP = 110,
  CUBLAS_GEMM_ALGO11_TENSOR_OP = 111,
  CUBLAS_GEMM_ALGO12_TENSOR_OP = 112,
  CUBLAS_GEMM_ALGO13_TENSOR_OP = 113,
  CUBLAS_GEMM_ALGO14_TENSOR_OP = 114,
  CUBLAS_GEMM_ALGO15_TENSOR_OP = 115,
} cublasGemmAlgo_t;

typedef struct cublasLtContext *cublasLtHandle_t;

typedef struct cublasLtMatmulDescOpaque_t {
  unsigned long long data[32];
} cublasLtMatmulDescOpaque_t;

typedef cublasLtMatmulDescOpaque_t *cublasLtMatmulDesc_t;

typedef enum cublasLtMatmulDescAttributes_t {
  CUBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
  CUBLASLT_MATMUL_DESC_POINTER_MODE = 2,
  CUBLASLT_MATMUL_DESC_TRANSA = 3,
  CUBLASLT_MATMUL_DESC_TRANSB = 4,
  CUBLASLT_MATMUL_DESC_EPILOGUE = 7,
  CUBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
  CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
  CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
  CUBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
  CUBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
  CUBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
  CUBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
  CUBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
  CUBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
  CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
} cublasLtMatmulDescAttributes_t;

typedef struct cublasLtMatrixLayoutOpaque_t {
  unsigned long long data[8];
} cublasLtMatrixLayoutOpaque_t;

typedef cublasLtMatrixLayoutOpaque_t *cublasLtMatrixLayout_t;

typedef enum cublasLtMatrixLayoutAttribute_t {
  CUBLASLT_MATRIX_LAYOUT_TYPE = 0,
  CUBLASLT_MATRIX_LAYOUT_ORDER = 1,
  CUBLASLT_MATRIX_LAYOUT_ROWS = 2,
  CUBLASLT_MATRIX_LAYOUT_COLS = 3,
  CUBLASLT_MATRIX_LAYOUT_LD = 4,
  CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
  CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
} cublasLtMatrixLayoutAttribute_t;

typedef struct cublasLtMatmulPreferenceOpaque_t {
  unsigned long long data[8];
} cublasLtMatmulPreferenceOpaque_t;

typedef cublasLtMatmulPreferenceOpaque_t *cublasLtMatmulPreference_t;

typedef enum cublasLtMatmulPreferenceAttributes_t {
  CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
} cublasLtMatmulPreferenceAttributes_t;

typedef struct cublasLtMatmulAlgo_t {
  unsigned long long data[8];
} cublasLtMatmulAlgo_t;

typedef struct cublasLtMatmulHeuristicResult_t {
  cublasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  cublasStatus_t state;
  float wavesCount;
} cublasLtMatmulHeuristicResult_t;

typedef struct cublasXtContext *cublasXtHandle_t;

typedef enum cublasXtPinnedMemMode_t {
  CUBLASXT_PINNING_DISABLED = 0,
  CUBLASXT_PINNING_ENABLED = 1,
} cublasXtPinnedMemMode_t;

typedef enum cublasLtEpilogue_t {
  CUBLASLT_EPILOGUE_DEFAULT = 1,
  CUBLASLT_EPILOGUE_RELU = 2,
  CUBLASLT_EPILOGUE_BIAS = 4,
  CUBLASLT_EPILOGUE_RELU_BIAS = 6,
  CUBLASLT_EPILOGUE_GELU = 32,
  CUBLASLT_EPILOGUE_GELU_BIAS = 36,
  CUBLASLT_EPILOGUE_GELU_AUX = 160,
  CUBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  CUBLASLT_EPILOGUE_DGELU = 192,
  CUBLASLT_EPILOGUE_DGELU_BGRAD = 208,
  CUBLASLT_EPILOGUE_BGRADA = 256,
  CUBLASLT_EPILOGUE_BGRADB = 512,
  CUBLASLT_EPILOGUE_RELU_AUX = 130,
  CUBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
  CUBLASLT_EPILOGUE_DRELU = 136,
  CUBLASLT_EPILOGUE_DRELU_BGRAD = 152,
} cublasLtEpilogue_t;

typedef enum cublasLtPointerMode_t {
  CUBLASLT_POINTER_MODE_HOST = 0,
  CUBLASLT_POINTER_MODE_DEVICE = 1,
} cublasLtPointerMode_t;

typedef enum cublasLtOrder_t {
  CUBLASLT_ORDER_COL = 0,
  CUBLASLT_ORDER_ROW = 1,
  CUBLASLT_ORDER_COL32 = 2,
  CUBLASLT_ORDER_COL4_4R2_8C = 3,
  CUBLASLT_ORDER_COL32_2R_4R4 = 4,
} cublasLtOrder_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname cublasSetStream cublasSetStream_ptsz
#pragma redefine_extname cublasSetVectorAsync cublasSetVectorAsync_ptsz
#pragma redefine_extname cublasSetMatrixAsync cublasSetMatrixAsync_ptsz
#pragma redefine_extname cublasGetVectorAsync cublasGetVectorAsync_ptsz
#pragma redefine_extname cublasGetMatrixAsync cublasGetMatrixAsync_ptsz
#pragma redefine_extname cublasLtMatmul cublasLtMatmul_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

cublasStatus_t cublasCreate(cublasHandle_t *object);
cublasStatus_t cublasDestroy(cublasHandle_t handle);
cublasStatus_t cublasSetStream(cublasHandle_t object, cudaStream_t stream);
cublasStatus_t cublasGetStream(cublasHandle_t object, cudaStream_t *stream);
cublasStatus_t cublasSetPointerMode(cublasHandle_t object, cublasPointerMode_t pointerMode);
cublasStatus_t cublasGetPointerMode(cublasHandle_t object, cublasPointerMode_t *pointerMode);
cublasStatus_t cublasSetMathMode(cublasHandle_t object, cublasMath_t mathMode);
cublasStatus_t cublasGetMathMode(cublasHandle_t object, cublasMath_t *mathMode);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t object, cublasAtomicsMode_t atomicsMode);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t object, cublasAtomicsMode_t *atomicsMode);
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t object, int smCountTarget);
cublasStatus_t cublasGetSmCountTarget(cublasHandle_t object, int *smCountTarget);
cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void *workspace, size_t size);
cublasStatus_t cublasGetVersion(cublasHandle_t handle, int *version);
const char *cublasGetStatusName(cublasStatus_t status);
const char *cublasGetStatusString(cublasStatus_t status);
cublasStatus_t cublasSetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
cublasStatus_t cublasSetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
cublasStatus_t cublasSetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                    cudaStream_t stream);
cublasStatus_t cublasSetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                    cudaStream_t stream);
cublasStatus_t cublasGetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
cublasStatus_t cublasGetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
cublasStatus_t cublasGetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                    cudaStream_t stream);
cublasStatus_t cublasGetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                    cudaStream_t stream);
cublasStatus_t cublasSaxpy(cublasHandle_t handle, int n, const float *alpha, const float *x, int incx, float *y,
                           int incy);
cublasStatus_t cublasDaxpy(cublasHandle_t handle, int n, const double *alpha, const double *x, int incx, double *y,
                           int incy);
cublasStatus_t cublasCaxpy(cublasHandle_t handle, int n, const cuComplex *alpha, const cuComplex *x, int incx,
                           cuComplex *y, int incy);
cublasStatus_t cublasZaxpy(cublasHandle_t handle, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x,
                           int incx, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSscal(cublasHandle_t handle, int n, const float *alpha, float *x, int incx);
cublasStatus_t cublasDscal(cublasHandle_t handle, int n, const double *alpha, double *x, int incx);
cublasStatus_t cublasCscal(cublasHandle_t handle, int n, const cuComplex *alpha, cuComplex *x, int incx);
cublasStatus_t cublasZscal(cublasHandle_t handle, int n, const cuDoubleComplex *alpha, cuDoubleComplex *x, int incx);
cublasStatus_t cublasCsscal(cublasHandle_t handle, int n, const float *alpha, cuComplex *x, int incx);
cublasStatus_t cublasZdscal(cublasHandle_t handle, int n, const double *alpha, cuDoubleComplex *x, int incx);
cublasStatus_t cublasScopy(cublasHandle_t handle, int n, const float *x, int incx, float *y, int incy);
cublasStatus_t cublasDcopy(cublasHandle_t handle, int n, const double *x, int incx, double *y, int incy);
cublasStatus_t cublasCcopy(cublasHandle_t handle, int n, const cuComplex *x, int incx, cuComplex *y, int incy);
cublasStatus_t cublasZcopy(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, cuDoubleComplex *y,
                           int incy);
cublasStatus_t cublasSswap(cublasHandle_t handle, int n, float *x, int incx, float *y, int incy);
cublasStatus_t cublasDswap(cublasHandle_t handle, int n, double *x, int incx, double *y, int incy);
cublasStatus_t cublasCswap(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy);
cublasStatus_t cublasZswap(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSrot(cublasHandle_t handle, int n, float *x, int incx, float *y, int incy, const float *c,
                          const float *s);
cublasStatus_t cublasDrot(cublasHandle_t handle, int n, double *x, int incx, double *y, int incy, const double *c,
                          const double *s);
cublasStatus_t cublasCrot(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy, const float *c,
                          const cuComplex *s);
cublasStatus_t cublasZrot(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy,
                          const double *c, const cuDoubleComplex *s);
cublasStatus_t cublasCsrot(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy, const float *c,
                           const float *s);
cublasStatus_t cublasZdrot(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy,
                           const double *c, const double *s);
cublasStatus_t cublasSdot(cublasHandle_t handle, int n, const float *x, int incx, const float *y, int incy,
                          float *result);
cublasStatus_t cublasDdot(cublasHandle_t handle, int n, const double *x, int incx, const double *y, int incy,
                          double *result);
cublasStatus_t cublasCdotu(cublasHandle_t handle, int n, const cuComplex *x, int incx, const cuComplex *y, int incy,
                           cuComplex *result);
cublasStatus_t cublasZdotu(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y,
                           int incy, cuDoubleComplex *result);
cublasStatus_t cublasCdotc(cublasHandle_t handle, int n, const cuComplex *x, int incx, const cuComplex *y, int incy,
                           cuComplex *result);
cublasStatus_t cublasZdotc(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y,
                           int incy, cuDoubleComplex *result);
cublasStatus_t cublasSnrm2(cublasHandle_t handle, int n, const float *x, int incx, float *result);
cublasStatus_t cublasDnrm2(cublasHandle_t handle, int n, const double *x, int incx, double *result);
cublasStatus_t cublasScnrm2(cublasHandle_t handle, int n, const cuComplex *x, int incx, float *result);
cublasStatus_t cublasDznrm2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, double *result);
cublasStatus_t cublasSasum(cublasHandle_t handle, int n, const float *x, int incx, float *result);
cublasStatus_t cublasDasum(cublasHandle_t handle, int n, const double *x, int incx, double *result);
cublasStatus_t cublasScasum(cublasHandle_t handle, int n, const cuComplex *x, int incx, float *result);
cublasStatus_t cublasDzasum(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, double *result);
cublasStatus_t cublasIsamax(cublasHandle_t handle, int n, const float *x, int incx, int *result);
cublasStatus_t cublasIdamax(cublasHandle_t handle, int n, const double *x, int incx, int *result);
cublasStatus_t cublasIcamax(cublasHandle_t handle, int n, const cuComplex *x, int incx, int *result);
cublasStatus_t cublasIzamax(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, int *result);
cublasStatus_t cublasIsamin(cublasHandle_t handle, int n, const float *x, int incx, int *result);
cublasStatus_t cublasIdamin(cublasHandle_t handle, int n, const double *x, int incx, int *result);
cublasStatus_t cublasIcamin(cublasHandle_t handle, int n, const cuComplex *x, int incx, int *result);
cublasStatus_t cublasIzamin(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, int *result);
cublasStatus_t cublasSgemv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const float *alpha,
                           const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
cublasStatus_t cublasDgemv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const double *alpha,
                           const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                           int incy);
cublasStatus_t cublasCgemv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const cuComplex *alpha,
                           const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta,
                           cuComplex *y, int incy);
cublasStatus_t cublasZgemv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx,
                           const cuDoubleComplex *beta, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSgbmv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
                           const float *alpha, const float *a, int lda, const float *x, int incx, const float *beta,
                           float *y, int incy);
cublasStatus_t cublasDgbmv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
                           const double *alpha, const double *a, int lda, const double *x, int incx, const double *beta,
                           double *y, int incy);
cublasStatus_t cublasCgbmv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
                           const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *x, int incx,
                           const cuComplex *beta, cuComplex *y, int incy);
cublasStatus_t cublasZgbmv(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
                           const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *x,
                           int incx, const cuDoubleComplex *beta, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSsymv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *a,
                           int lda, const float *x, int incx, const float *beta, float *y, int incy);
cublasStatus_t cublasDsymv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *a,
                           int lda, const double *x, int incx, const double *beta, double *y, int incy);
cublasStatus_t cublasCsymv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta,
                           cuComplex *y, int incy);
cublasStatus_t cublasZsymv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx,
                           const cuDoubleComplex *beta, cuDoubleComplex *y, int incy);
cublasStatus_t cublasChemv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta,
                           cuComplex *y, int incy);
cublasStatus_t cublasZhemv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx,
                           const cuDoubleComplex *beta, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSsbmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, int reach, const float *alpha,
                           const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
cublasStatus_t cublasDsbmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, int reach, const double *alpha,
                           const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                           int incy);
cublasStatus_t cublasChbmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, int reach, const cuComplex *alpha,
                           const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta,
                           cuComplex *y, int incy);
cublasStatus_t cublasZhbmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, int reach, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx,
                           const cuDoubleComplex *beta, cuDoubleComplex *y, int incy);
cublasStatus_t cublasSspmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *AP,
                           const float *x, int incx, const float *beta, float *y, int incy);
cublasStatus_t cublasDspmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *AP,
                           const double *x, int incx, const double *beta, double *y, int incy);
cublasStatus_t cublasChpmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *AP, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y,
                           int incy);
cublasStatus_t cublasZhpmv(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *AP, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta,
                           cuDoubleComplex *y, int incy);
cublasStatus_t cublasStrmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const float *a, int lda, float *x, int incx);
cublasStatus_t cublasDtrmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const double *a, int lda, double *x, int incx);
cublasStatus_t cublasCtrmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuComplex *a, int lda, cuComplex *x, int incx);
cublasStatus_t cublasZtrmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx);
cublasStatus_t cublasStbmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const float *a, int lda, float *x, int incx);
cublasStatus_t cublasDtbmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const double *a, int lda, double *x, int incx);
cublasStatus_t cublasCtbmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const cuComplex *a, int lda, cuComplex *x, int incx);
cublasStatus_t cublasZtbmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx);
cublasStatus_t cublasStpmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const float *AP, float *x, int incx);
cublasStatus_t cublasDtpmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const double *AP, double *x, int incx);
cublasStatus_t cublasCtpmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuComplex *AP, cuComplex *x, int incx);
cublasStatus_t cublasZtpmv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuDoubleComplex *AP, cuDoubleComplex *x, int incx);
cublasStatus_t cublasStrsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const float *a, int lda, float *x, int incx);
cublasStatus_t cublasDtrsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const double *a, int lda, double *x, int incx);
cublasStatus_t cublasCtrsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuComplex *a, int lda, cuComplex *x, int incx);
cublasStatus_t cublasZtrsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx);
cublasStatus_t cublasStbsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const float *a, int lda, float *x, int incx);
cublasStatus_t cublasDtbsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const double *a, int lda, double *x, int incx);
cublasStatus_t cublasCtbsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const cuComplex *a, int lda, cuComplex *x, int incx);
cublasStatus_t cublasZtbsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, int reach, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx);
cublasStatus_t cublasStpsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const float *AP, float *x, int incx);
cublasStatus_t cublasDtpsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const double *AP, double *x, int incx);
cublasStatus_t cublasCtpsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuComplex *AP, cuComplex *x, int incx);
cublasStatus_t cublasZtpsv(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, cublasDiagType_t diag,
                           int n, const cuDoubleComplex *AP, cuDoubleComplex *x, int incx);
cublasStatus_t cublasSger(cublasHandle_t handle, int m, int n, const float *alpha, const float *x, int incx,
                          const float *y, int incy, float *a, int lda);
cublasStatus_t cublasDger(cublasHandle_t handle, int m, int n, const double *alpha, const double *x, int incx,
                          const double *y, int incy, double *a, int lda);
cublasStatus_t cublasCgeru(cublasHandle_t handle, int m, int n, const cuComplex *alpha, const cuComplex *x, int incx,
                           const cuComplex *y, int incy, cuComplex *a, int lda);
cublasStatus_t cublasZgeru(cublasHandle_t handle, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x,
                           int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *a, int lda);
cublasStatus_t cublasCgerc(cublasHandle_t handle, int m, int n, const cuComplex *alpha, const cuComplex *x, int incx,
                           const cuComplex *y, int incy, cuComplex *a, int lda);
cublasStatus_t cublasZgerc(cublasHandle_t handle, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x,
                           int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *a, int lda);
cublasStatus_t cublasSsyr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
                          int incx, float *a, int lda);
cublasStatus_t cublasDsyr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *x,
                          int incx, double *a, int lda);
cublasStatus_t cublasCsyr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                          const cuComplex *x, int incx, cuComplex *a, int lda);
cublasStatus_t cublasZsyr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                          const cuDoubleComplex *x, int incx, cuDoubleComplex *a, int lda);
cublasStatus_t cublasCher(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const cuComplex *x,
                          int incx, cuComplex *a, int lda);
cublasStatus_t cublasZher(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
                          const cuDoubleComplex *x, int incx, cuDoubleComplex *a, int lda);
cublasStatus_t cublasSspr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
                          int incx, float *AP);
cublasStatus_t cublasDspr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *x,
                          int incx, double *AP);
cublasStatus_t cublasChpr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const cuComplex *x,
                          int incx, cuComplex *AP);
cublasStatus_t cublasZhpr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
                          const cuDoubleComplex *x, int incx, cuDoubleComplex *AP);
cublasStatus_t cublasSsyr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
                           int incx, const float *y, int incy, float *a, int lda);
cublasStatus_t cublasDsyr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *x,
                           int incx, const double *y, int incy, double *a, int lda);
cublasStatus_t cublasCsyr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *a, int lda);
cublasStatus_t cublasZsyr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *a,
                           int lda);
cublasStatus_t cublasCher2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *a, int lda);
cublasStatus_t cublasZher2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *a,
                           int lda);
cublasStatus_t cublasSspr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
                           int incx, const float *y, int incy, float *AP);
cublasStatus_t cublasDspr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha, const double *x,
                           int incx, const double *y, int incy, double *AP);
cublasStatus_t cublasChpr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
                           const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *AP);
cublasStatus_t cublasZhpr2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
                           const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *AP);
cublasStatus_t cublasHgemm(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           int k, const __half *alpha, const __half *a, int lda, const __half *b, int ldb,
                           const __half *beta, __half *c, int ldc);
cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                           const float *beta, float *c, int ldc);
cublasStatus_t cublasDgemm(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           int k, const double *alpha, const double *a, int lda, const double *b, int ldb,
                           const double *beta, double *c, int ldc);
cublasStatus_t cublasCgemm(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           int k, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                           const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZgemm(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda,
                           const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSsymm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                           float *c, int ldc);
cublasStatus_t cublasDsymm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const double *alpha, const double *a, int lda, const double *b, int ldb, const double *beta,
                           double *c, int ldc);
cublasStatus_t cublasCsymm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                           const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZsymm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                           int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasChemm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                           const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZhemm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
                           const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                           int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSsyrk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const float *alpha, const float *a, int lda, const float *beta, float *c, int ldc);
cublasStatus_t cublasDsyrk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const double *alpha, const double *a, int lda, const double *beta, double *c, int ldc);
cublasStatus_t cublasCsyrk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *beta, cuComplex *c,
                           int ldc);
cublasStatus_t cublasZsyrk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *beta,
                           cuDoubleComplex *c, int ldc);
cublasStatus_t cublasCherk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const float *alpha, const cuComplex *a, int lda, const float *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZherk(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                           const double *alpha, const cuDoubleComplex *a, int lda, const double *beta,
                           cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                            float *c, int ldc);
cublasStatus_t cublasDsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const double *alpha, const double *a, int lda, const double *b, int ldb, const double *beta,
                            double *c, int ldc);
cublasStatus_t cublasCsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                            const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                            int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasCherkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                            const float *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZherkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                            int ldb, const double *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSsyr2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                            float *c, int ldc);
cublasStatus_t cublasDsyr2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const double *alpha, const double *a, int lda, const double *b, int ldb, const double *beta,
                            double *c, int ldc);
cublasStatus_t cublasCsyr2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                            const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZsyr2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                            int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasCher2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                            const float *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZher2k(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
                            const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                            int ldb, const double *beta, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasStrmm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const float *alpha, const float *a, int lda,
                           const float *b, int ldb, float *c, int ldc);
cublasStatus_t cublasDtrmm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const double *alpha, const double *a, int lda,
                           const double *b, int ldb, double *c, int ldc);
cublasStatus_t cublasCtrmm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda,
                           const cuComplex *b, int ldb, cuComplex *c, int ldc);
cublasStatus_t cublasZtrmm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a,
                           int lda, const cuDoubleComplex *b, int ldb, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasStrsm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const float *alpha, const float *a, int lda, float *b,
                           int ldb);
cublasStatus_t cublasDtrsm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const double *alpha, const double *a, int lda,
                           double *b, int ldb);
cublasStatus_t cublasCtrsm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda,
                           cuComplex *b, int ldb);
cublasStatus_t cublasZtrsm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
                           cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a,
                           int lda, cuDoubleComplex *b, int ldb);
cublasStatus_t cublasSgeam(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           const float *alpha, const float *a, int lda, const float *beta, const float *b, int ldb,
                           float *c, int ldc);
cublasStatus_t cublasDgeam(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           const double *alpha, const double *a, int lda, const double *beta, const double *b, int ldb,
                           double *c, int ldc);
cublasStatus_t cublasCgeam(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *beta,
                           const cuComplex *b, int ldb, cuComplex *c, int ldc);
cublasStatus_t cublasZgeam(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                           const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *beta,
                           const cuDoubleComplex *b, int ldb, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSdgmm(cublasHandle_t handle, cublasSideMode_t side, int m, int n, const float *a, int lda,
                           const float *x, int incx, float *c, int ldc);
cublasStatus_t cublasDdgmm(cublasHandle_t handle, cublasSideMode_t side, int m, int n, const double *a, int lda,
                           const double *x, int incx, double *c, int ldc);
cublasStatus_t cublasCdgmm(cublasHandle_t handle, cublasSideMode_t side, int m, int n, const cuComplex *a, int lda,
                           const cuComplex *x, int incx, cuComplex *c, int ldc);
cublasStatus_t cublasZdgmm(cublasHandle_t handle, cublasSideMode_t side, int m, int n, const cuDoubleComplex *a,
                           int lda, const cuDoubleComplex *x, int incx, cuDoubleComplex *c, int ldc);
cublasStatus_t cublasSrotg(cublasHandle_t handle, float *first, float *second, float *cosine, float *sine);
cublasStatus_t cublasDrotg(cublasHandle_t handle, double *first, double *second, double *cosine, double *sine);
cublasStatus_t cublasCrotg(cublasHandle_t handle, cuComplex *first, cuComplex *second, float *cosine, cuComplex *sine);
cublasStatus_t cublasZrotg(cublasHandle_t handle, cuDoubleComplex *first, cuDoubleComplex *second, double *cosine,
                           cuDoubleComplex *sine);
cublasStatus_t cublasHgemmBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                  int n, int k, const __half *alpha, const __half *const *a, int lda,
                                  const __half *const *b, int ldb, const __half *beta, __half *const *c, int ldc,
                                  int batchCount);
cublasStatus_t cublasSgemmBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                  int n, int k, const float *alpha, const float *const *a, int lda,
                                  const float *const *b, int ldb, const float *beta, float *const *c, int ldc,
                                  int batchCount);
cublasStatus_t cublasDgemmBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                  int n, int k, const double *alpha, const double *const *a, int lda,
                                  const double *const *b, int ldb, const double *beta, double *const *c, int ldc,
                                  int batchCount);
cublasStatus_t cublasCgemmBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                  int n, int k, const cuComplex *alpha, const cuComplex *const *a, int lda,
                                  const cuComplex *const *b, int ldb, const cuComplex *beta, cuComplex *const *c,
                                  int ldc, int batchCount);
cublasStatus_t cublasZgemmBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                  int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *const *a, int lda,
                                  const cuDoubleComplex *const *b, int ldb, const cuDoubleComplex *beta,
                                  cuDoubleComplex *const *c, int ldc, int batchCount);
cublasStatus_t cublasSgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const float *alpha,
                                  const float *const *a, int lda, const float *const *x, int incx, const float *beta,
                                  float *const *y, int incy, int batchCount);
cublasStatus_t cublasDgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const double *alpha,
                                  const double *const *a, int lda, const double *const *x, int incx, const double *beta,
                                  double *const *y, int incy, int batchCount);
cublasStatus_t cublasCgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const cuComplex *alpha,
                                  const cuComplex *const *a, int lda, const cuComplex *const *x, int incx,
                                  const cuComplex *beta, cuComplex *const *y, int incy, int batchCount);
cublasStatus_t cublasZgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
                                  const cuDoubleComplex *alpha, const cuDoubleComplex *const *a, int lda,
                                  const cuDoubleComplex *const *x, int incx, const cuDoubleComplex *beta,
                                  cuDoubleComplex *const *y, int incy, int batchCount);
cublasStatus_t cublasStrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                                  cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const float *alpha,
                                  const float *const *a, int lda, float *const *b, int ldb, int batchCount);
cublasStatus_t cublasDtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                                  cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const double *alpha,
                                  const double *const *a, int lda, double *const *b, int ldb, int batchCount);
cublasStatus_t cublasCtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                                  cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuComplex *alpha,
                                  const cuComplex *const *a, int lda, cuComplex *const *b, int ldb, int batchCount);
cublasStatus_t cublasZtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                                  cublasOperation_t trans, cublasDiagType_t diag, int m, int n,
                                  const cuDoubleComplex *alpha, const cuDoubleComplex *const *a, int lda,
                                  cuDoubleComplex *const *b, int ldb, int batchCount);
cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                         int m, int n, int k, const __half *alpha, const __half *a, int lda,
                                         long long AStride, const __half *b, int ldb, long long BStride,
                                         const __half *beta, __half *c, int ldc, long long CStride, int batchCount);
cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                         int m, int n, int k, const float *alpha, const float *a, int lda,
                                         long long AStride, const float *b, int ldb, long long BStride,
                                         const float *beta, float *c, int ldc, long long CStride, int batchCount);
cublasStatus_t cublasDgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                         int m, int n, int k, const double *alpha, const double *a, int lda,
                                         long long AStride, const double *b, int ldb, long long BStride,
                                         const double *beta, double *c, int ldc, long long CStride, int batchCount);
cublasStatus_t cublasCgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                         int m, int n, int k, const cuComplex *alpha, const cuComplex *a, int lda,
                                         long long AStride, const cuComplex *b, int ldb, long long BStride,
                                         const cuComplex *beta, cuComplex *c, int ldc, long long CStride,
                                         int batchCount);
cublasStatus_t cublasZgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                         int m, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a,
                                         int lda, long long AStride, const cuDoubleComplex *b, int ldb,
                                         long long BStride, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc,
                                         long long CStride, int batchCount);
cublasStatus_t cublasSgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
                                         const float *alpha, const float *a, int lda, long long AStride, const float *x,
                                         int incx, long long xStride, const float *beta, float *y, int incy,
                                         long long yStride, int batchCount);
cublasStatus_t cublasDgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
                                         const double *alpha, const double *a, int lda, long long AStride,
                                         const double *x, int incx, long long xStride, const double *beta, double *y,
                                         int incy, long long yStride, int batchCount);
cublasStatus_t cublasCgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
                                         const cuComplex *alpha, const cuComplex *a, int lda, long long AStride,
                                         const cuComplex *x, int incx, long long xStride, const cuComplex *beta,
                                         cuComplex *y, int incy, long long yStride, int batchCount);
cublasStatus_t cublasZgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
                                         const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda,
                                         long long AStride, const cuDoubleComplex *x, int incx, long long xStride,
                                         const cuDoubleComplex *beta, cuDoubleComplex *y, int incy, long long yStride,
                                         int batchCount);
cublasStatus_t cublasCgemm3m(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                             int k, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb,
                             const cuComplex *beta, cuComplex *c, int ldc);
cublasStatus_t cublasZgemm3m(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                             int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda,
                             const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                             int ldc);
cublasStatus_t cublasSgemmEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                             int k, const float *alpha, const void *a, cudaDataType AType, int lda, const void *b,
                             cudaDataType BType, int ldb, const float *beta, void *c, cudaDataType CType, int ldc);
cublasStatus_t cublasCgemmEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                             int k, const cuComplex *alpha, const void *a, cudaDataType AType, int lda, const void *b,
                             cudaDataType BType, int ldb, const cuComplex *beta, void *c, cudaDataType CType, int ldc);
cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m, int n,
                            int k, const void *alpha, const void *a, cudaDataType AType, int lda, const void *b,
                            cudaDataType BType, int ldb, const void *beta, void *c, cudaDataType CType, int ldc,
                            cublasComputeType_t computeType, cublasGemmAlgo_t algo);
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                   int n, int k, const void *alpha, const void *a, cudaDataType AType, int lda,
                                   const void *b, cudaDataType BType, int ldb, const void *beta, void *c,
                                   cudaDataType CType, int ldc, int batchCount, cublasComputeType_t computeType,
                                   cublasGemmAlgo_t algo);
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                          int m, int n, int k, const void *alpha, const void *a, cudaDataType AType,
                                          int lda, long long AStride, const void *b, cudaDataType BType, int ldb,
                                          long long BStride, const void *beta, void *c, cudaDataType CType, int ldc,
                                          long long CStride, int batchCount, cublasComputeType_t computeType,
                                          cublasGemmAlgo_t algo);
cublasStatus_t cublasAxpyEx(cublasHandle_t handle, int n, const void *alpha, cudaDataType alphaType, const void *x,
                            cudaDataType xType, int incx, void *y, cudaDataType yType, int incy,
                            cudaDataType executionType);
cublasStatus_t cublasScalEx(cublasHandle_t handle, int n, const void *alpha, cudaDataType alphaType, void *x,
                            cudaDataType xType, int incx, cudaDataType executionType);
cublasStatus_t cublasCopyEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *y,
                            cudaDataType yType, int incy);
cublasStatus_t cublasSwapEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y,
                            cudaDataType yType, int incy);
cublasStatus_t cublasDotEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, const void *y,
                           cudaDataType yType, int incy, void *result, cudaDataType resultType,
                           cudaDataType executionType);
cublasStatus_t cublasDotcEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, const void *y,
                            cudaDataType yType, int incy, void *result, cudaDataType resultType,
                            cudaDataType executionType);
cublasStatus_t cublasNrm2Ex(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *result,
                            cudaDataType resultType, cudaDataType executionType);
cublasStatus_t cublasAsumEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *result,
                            cudaDataType resultType, cudaDataType executionType);
cublasStatus_t cublasIamaxEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, int *result);
cublasStatus_t cublasIaminEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, int *result);
cublasStatus_t cublasGemmExByDataType(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, int m,
                                      int n, int k, const void *alpha, const void *a, cudaDataType AType, int lda,
                                      const void *b, cudaDataType BType, int ldb, const void *beta, void *c,
                                      cudaDataType CType, int ldc, cudaDataType computeType, cublasGemmAlgo_t algo);
cublasStatus_t cublasGemmBatchedExByDataType(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                             int m, int n, int k, const void *alpha, const void *a, cudaDataType AType,
                                             int lda, const void *b, cudaDataType BType, int ldb, const void *beta,
                                             void *c, cudaDataType CType, int ldc, int batchCount,
                                             cudaDataType computeType, cublasGemmAlgo_t algo);
cublasStatus_t cublasGemmStridedBatchedExByDataType(cublasHandle_t handle, cublasOperation_t transA,
                                                    cublasOperation_t transB, int m, int n, int k, const void *alpha,
                                                    const void *a, cudaDataType AType, int lda, long long AStride,
                                                    const void *b, cudaDataType BType, int ldb, long long BStride,
                                                    const void *beta, void *c, cudaDataType CType, int ldc,
                                                    long long CStride, int batchCount, cudaDataType computeType,
                                                    cublasGemmAlgo_t algo);
cublasStatus_t cublasSgetrfBatched(cublasHandle_t handle, int n, float *const *a, int lda, int *ipiv, int *info,
                                   int batchCount);
cublasStatus_t cublasDgetrfBatched(cublasHandle_t handle, int n, double *const *a, int lda, int *ipiv, int *info,
                                   int batchCount);
cublasStatus_t cublasCgetrfBatched(cublasHandle_t handle, int n, cuComplex *const *a, int lda, int *ipiv, int *info,
                                   int batchCount);
cublasStatus_t cublasZgetrfBatched(cublasHandle_t handle, int n, cuDoubleComplex *const *a, int lda, int *ipiv,
                                   int *info, int batchCount);
cublasStatus_t cublasSgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                   const float *const *a, int lda, const int *ipiv, float *const *b, int ldb, int *zero,
                                   int batchCount);
cublasStatus_t cublasDgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                   const double *const *a, int lda, const int *ipiv, double *const *b, int ldb,
                                   int *zero, int batchCount);
cublasStatus_t cublasCgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                   const cuComplex *const *a, int lda, const int *ipiv, cuComplex *const *b, int ldb,
                                   int *zero, int batchCount);
cublasStatus_t cublasZgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                   const cuDoubleComplex *const *a, int lda, const int *ipiv, cuDoubleComplex *const *b,
                                   int ldb, int *zero, int batchCount);
cublasStatus_t cublasSgetriBatched(cublasHandle_t handle, int n, const float *const *a, int lda, const int *ipiv,
                                   float *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasDgetriBatched(cublasHandle_t handle, int n, const double *const *a, int lda, const int *ipiv,
                                   double *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasCgetriBatched(cublasHandle_t handle, int n, const cuComplex *const *a, int lda, const int *ipiv,
                                   cuComplex *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasZgetriBatched(cublasHandle_t handle, int n, const cuDoubleComplex *const *a, int lda,
                                   const int *ipiv, cuDoubleComplex *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasSmatinvBatched(cublasHandle_t handle, int n, const float *const *a, int lda, float *const *c,
                                    int ldc, int *info, int batchCount);
cublasStatus_t cublasDmatinvBatched(cublasHandle_t handle, int n, const double *const *a, int lda, double *const *c,
                                    int ldc, int *info, int batchCount);
cublasStatus_t cublasCmatinvBatched(cublasHandle_t handle, int n, const cuComplex *const *a, int lda,
                                    cuComplex *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasZmatinvBatched(cublasHandle_t handle, int n, const cuDoubleComplex *const *a, int lda,
                                    cuDoubleComplex *const *c, int ldc, int *info, int batchCount);
cublasStatus_t cublasSgeqrfBatched(cublasHandle_t handle, int m, int n, float *const *a, int lda, float *const *tau,
                                   int *zero, int batchCount);
cublasStatus_t cublasDgeqrfBatched(cublasHandle_t handle, int m, int n, double *const *a, int lda, double *const *tau,
                                   int *zero, int batchCount);
cublasStatus_t cublasCgeqrfBatched(cublasHandle_t handle, int m, int n, cuComplex *const *a, int lda,
                                   cuComplex *const *tau, int *zero, int batchCount);
cublasStatus_t cublasZgeqrfBatched(cublasHandle_t handle, int m, int n, cuDoubleComplex *const *a, int lda,
                                   cuDoubleComplex *const *tau, int *zero, int batchCount);
cublasStatus_t cublasSgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
                                  float *const *a, int lda, float *const *b, int ldb, int *zero, int *info,
                                  int batchCount);
cublasStatus_t cublasDgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
                                  double *const *a, int lda, double *const *b, int ldb, int *zero, int *info,
                                  int batchCount);
cublasStatus_t cublasCgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
                                  cuComplex *const *a, int lda, cuComplex *const *b, int ldb, int *zero, int *info,
                                  int batchCount);
cublasStatus_t cublasZgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
                                  cuDoubleComplex *const *a, int lda, cuDoubleComplex *const *b, int ldb, int *zero,
                                  int *info, int batchCount);
cublasStatus_t cublasLtCreate(cublasLtHandle_t *object);
cublasStatus_t cublasLtDestroy(cublasLtHandle_t object);
cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *object, cublasComputeType_t computeType,
                                        cudaDataType scaleType);
cublasStatus_t cublasLtMatmulDescInit(cublasLtMatmulDesc_t object, cublasComputeType_t computeType,
                                      cudaDataType scaleType);
cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t object, cublasLtMatmulDescAttributes_t attribute,
                                              const void *data, size_t size);
cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t object);
cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *object, cudaDataType type, size_t rows, size_t cols,
                                          long long ld);
cublasStatus_t cublasLtMatrixLayoutInit(cublasLtMatrixLayout_t object, cudaDataType type, size_t rows, size_t cols,
                                        long long ld);
cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t object,
                                                cublasLtMatrixLayoutAttribute_t attribute, const void *data,
                                                size_t size);
cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t object);
cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *object);
cublasStatus_t cublasLtMatmulPreferenceInit(cublasLtMatmulPreference_t object);
cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t object,
                                                    cublasLtMatmulPreferenceAttributes_t attribute, const void *data,
                                                    size_t size);
cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t object);
cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                                              cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
                                              cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
                                              cublasLtMatmulPreference_t preference, int requested,
                                              cublasLtMatmulHeuristicResult_t *results, int *returned);
cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation, const void *alpha, const void *a,
                              cublasLtMatrixLayout_t Adesc, const void *b, cublasLtMatrixLayout_t Bdesc,
                              const void *beta, const void *c, cublasLtMatrixLayout_t Cdesc, void *d,
                              cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t *algo, void *workspace,
                              size_t workspaceSize, cudaStream_t stream);
cublasStatus_t cublasXtCreate(cublasXtHandle_t *object);
cublasStatus_t cublasXtDestroy(cublasXtHandle_t object);
cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t handle, int count, const int *devices);
cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t object, int tileSize);
cublasStatus_t cublasXtGetBlockDim(cublasXtHandle_t object, int *tileSize);
cublasStatus_t cublasXtSetPinningMemMode(cublasXtHandle_t object, cublasXtPinnedMemMode_t pinning);
cublasStatus_t cublasXtGetPinningMemMode(cublasXtHandle_t object, cublasXtPinnedMemMode_t *pinning);
cublasStatus_t cublasXtSgemm(cublasXtHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, size_t m,
                             size_t n, size_t k, const float *alpha, const float *a, size_t lda, const float *b,
                             size_t ldb, const float *beta, float *c, size_t ldc);
cublasStatus_t cublasXtDgemm(cublasXtHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, size_t m,
                             size_t n, size_t k, const double *alpha, const double *a, size_t lda, const double *b,
                             size_t ldb, const double *beta, double *c, size_t ldc);
cublasStatus_t cublasXtCgemm(cublasXtHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, size_t m,
                             size_t n, size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda,
                             const cuComplex *b, size_t ldb, const cuComplex *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZgemm(cublasXtHandle_t handle, cublasOperation_t transA, cublasOperation_t transB, size_t m,
                             size_t n, size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                             const cuDoubleComplex *b, size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                             size_t ldc);
cublasStatus_t cublasXtSsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                             const float *beta, float *c, size_t ldc);
cublasStatus_t cublasXtDsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                             const double *beta, double *c, size_t ldc);
cublasStatus_t cublasXtCsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b, size_t ldb,
                             const cuComplex *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                             const cuDoubleComplex *b, size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                             size_t ldc);
cublasStatus_t cublasXtChemm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b, size_t ldb,
                             const cuComplex *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZhemm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m, size_t n,
                             const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                             const cuDoubleComplex *b, size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                             size_t ldc);
cublasStatus_t cublasXtSsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const float *alpha, const float *a, size_t lda, const float *beta, float *c,
                             size_t ldc);
cublasStatus_t cublasXtDsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const double *alpha, const double *a, size_t lda, const double *beta, double *c,
                             size_t ldc);
cublasStatus_t cublasXtCsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *beta,
                             cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                             const cuDoubleComplex *beta, cuDoubleComplex *c, size_t ldc);
cublasStatus_t cublasXtCherk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const float *alpha, const cuComplex *a, size_t lda, const float *beta,
                             cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZherk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                             size_t k, const double *alpha, const cuDoubleComplex *a, size_t lda, const double *beta,
                             cuDoubleComplex *c, size_t ldc);
cublasStatus_t cublasXtSsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                              const float *beta, float *c, size_t ldc);
cublasStatus_t cublasXtDsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                              const double *beta, double *c, size_t ldc);
cublasStatus_t cublasXtCsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b,
                              size_t ldb, const cuComplex *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                              const cuDoubleComplex *b, size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                              size_t ldc);
cublasStatus_t cublasXtCher2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b,
                              size_t ldb, const float *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZher2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                              const cuDoubleComplex *b, size_t ldb, const double *beta, cuDoubleComplex *c, size_t ldc);
cublasStatus_t cublasXtSsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                              const float *beta, float *c, size_t ldc);
cublasStatus_t cublasXtDsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                              const double *beta, double *c, size_t ldc);
cublasStatus_t cublasXtCsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b,
                              size_t ldb, const cuComplex *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                              const cuDoubleComplex *b, size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *c,
                              size_t ldc);
cublasStatus_t cublasXtCherkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuComplex *alpha, const cuComplex *a, size_t lda, const cuComplex *b,
                              size_t ldb, const float *beta, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZherkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
                              size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                              const cuDoubleComplex *b, size_t ldb, const double *beta, cuDoubleComplex *c, size_t ldc);
cublasStatus_t cublasXtStrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const float *alpha,
                             const float *a, size_t lda, float *b, size_t ldb);
cublasStatus_t cublasXtDtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const double *alpha,
                             const double *a, size_t lda, double *b, size_t ldb);
cublasStatus_t cublasXtCtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuComplex *alpha,
                             const cuComplex *a, size_t lda, cuComplex *b, size_t ldb);
cublasStatus_t cublasXtZtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n,
                             const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda, cuDoubleComplex *b,
                             size_t ldb);
cublasStatus_t cublasXtStrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const float *alpha,
                             const float *a, size_t lda, const float *b, size_t ldb, float *c, size_t ldc);
cublasStatus_t cublasXtDtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const double *alpha,
                             const double *a, size_t lda, const double *b, size_t ldb, double *c, size_t ldc);
cublasStatus_t cublasXtCtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuComplex *alpha,
                             const cuComplex *a, size_t lda, const cuComplex *b, size_t ldb, cuComplex *c, size_t ldc);
cublasStatus_t cublasXtZtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
                             cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n,
                             const cuDoubleComplex *alpha, const cuDoubleComplex *a, size_t lda,
                             const cuDoubleComplex *b, size_t ldb, cuDoubleComplex *c, size_t ldc);

#ifdef __cplusplus
}

static inline cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transA, cublasOperation_t transB,
                                          int m, int n, int k, const void *alpha, const void *a, cudaDataType AType,
                                          int lda, const void *b, cudaDataType BType, int ldb, const void *beta,
                                          void *c, cudaDataType CType, int ldc, cudaDataType computeType,
                                          cublasGemmAlgo_t algo) {
  return cublasGemmExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, b, BType, ldb, beta, c, CType,
                                ldc, computeType, algo);
}

static inline cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transA,
                                                 cublasOperation_t transB, int m, int n, int k, const void *alpha,
                                                 const void *a, cudaDataType AType, int lda, const void *b,
                                                 cudaDataType BType, int ldb, const void *beta, void *c,
                                                 cudaDataType CType, int ldc, int batchCount, cudaDataType computeType,
                                                 cublasGemmAlgo_t algo) {
  return cublasGemmBatchedExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, b, BType, ldb, beta, c,
                                       CType, ldc, batchCount, computeType, algo);
}

static inline cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transA,
                                                        cublasOperation_t transB, int m, int n, int k,
                                                        const void *alpha, const void *a, cudaDataType AType, int lda,
                                                        long long AStride, const void *b, cudaDataType BType, int ldb,
                                                        long long BStride, const void *beta, void *c,
                                                        cudaDataType CType, int ldc, long long CStride, int batchCount,
                                                        cudaDataType computeType, cublasGemmAlgo_t algo) {
  return cublasGemmStridedBatchedExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, AStride, b, BType,
                                              ldb, BStride, beta, c, CType, ldc, CStride, batchCount, computeType,
                                              algo);
}

#endif
