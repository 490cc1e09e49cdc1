// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

#define hipblasSaxpy_v2 hipblasSaxpy
#define hipblasDaxpy_v2 hipblasDaxpy
#define hipblasCaxpy_v2 hipblasCaxpy
#define hipblasZaxpy_v2 hipblasZaxpy
#define hipblasSscal_v2 hipblasSscal
#define hipblasDscal_v2 hipblasDscal
#define hipblasCscal_v2 hipblasCscal
#define hipblasZscal_v2 hipblasZscal
#define hipblasCsscal_v2 hipblasCsscal
#define hipblasZdscal_v2 hipblasZdscal
#define hipblasScopy_v2 hipblasScopy
#define hipblasDcopy_v2 hipblasDcopy
#define hipblasCcopy_v2 hipblasCcopy
#define hipblasZcopy_v2 hipblasZcopy
#define hipblasSswap_v2 hipblasSswap
#define hipblasDswap_v2 hipblasDswap
#define hipblasCswap_v2 hipblasCswap
#define hipblasZswap_v2 hipblasZswap
#define hipblasSrot_v2 hipblasSrot
#define hipblasDrot_v2 hipblasDrot
#define hipblasCrot_v2 hipblasCrot
#define hipblasZrot_v2 hipblasZrot
#define hipblasCsrot_v2 hipblasCsrot
#define hipblasZdrot_v2 hipblasZdrot
#define hipblasSdot_v2 hipblasSdot
#define hipblasDdot_v2 hipblasDdot
#define hipblasCdotu_v2 hipblasCdotu
#define hipblasZdotu_v2 hipblasZdotu
#define hipblasCdotc_v2 hipblasCdotc
#define hipblasZdotc_v2 hipblasZdotc
#define hipblasSnrm2_v2 hipblasSnrm2
#define hipblasDnrm2_v2 hipblasDnrm2
#define hipblasScnrm2_v2 hipblasScnrm2
#define hipblasDznrm2_v2 hipblasDznrm2
#define hipblasSasum_v2 hipblasSasum
#define hipblasDasum_v2 hipblasDasum
#define hipblasScasum_v2 hipblasScasum
#define hipblasDzasum_v2 hipblasDzasum
#define hipblasIsamax_v2 hipblasIsamax
#define hipblasIdamax_v2 hipblasIdamax
#define hipblasIcamax_v2 hipblasIcamax
#define hipblasIzamax_v2 hipblasIzamax
#define hipblasIsamin_v2 hipblasIsamin
#define hipblasIdamin_v2 hipblasIdamin
#define hipblasIcamin_v2 hipblasIcamin
#define hipblasIzamin_v2 hipblasIzamin
#define hipblasSgemv_v2 hipblasSgemv
#define hipblasDgemv_v2 hipblasDgemv
#define hipblasCgemv_v2 hipblasCgemv
#define hipblasZgemv_v2 hipblasZgemv
#define hipblasSgbmv_v2 hipblasSgbmv
#define hipblasDgbmv_v2 hipblasDgbmv
#define hipblasCgbmv_v2 hipblasCgbmv
#define hipblasZgbmv_v2 hipblasZgbmv
#define hipblasSsymv_v2 hipblasSsymv
#define hipblasDsymv_v2 hipblasDsymv
#define hipblasCsymv_v2 hipblasCsymv
#define hipblasZsymv_v2 hipblasZsymv
#define hipblasChemv_v2 hipblasChemv
#define hipblasZhemv_v2 hipblasZhemv
#define hipblasSsbmv_v2 hipblasSsbmv
#define hipblasDsbmv_v2 hipblasDsbmv
#define hipblasChbmv_v2 hipblasChbmv
#define hipblasZhbmv_v2 hipblasZhbmv
#define hipblasSspmv_v2 hipblasSspmv
#define hipblasDspmv_v2 hipblasDspmv
#define hipblasChpmv_v2 hipblasChpmv
#define hipblasZhpmv_v2 hipblasZhpmv
#define hipblasStrmv_v2 hipblasStrmv
#define hipblasDtrmv_v2 hipblasDtrmv
#define hipblasCtrmv_v2 hipblasCtrmv
#define hipblasZtrmv_v2 hipblasZtrmv
#define hipblasStbmv_v2 hipblasStbmv
#define hipblasDtbmv_v2 hipblasDtbmv
#define hipblasCtbmv_v2 hipblasCtbmv
#define hipblasZtbmv_v2 hipblasZtbmv
#define hipblasStpmv_v2 hipblasStpmv
#define hipblasDtpmv_v2 hipblasDtpmv
#define hipblasCtpmv_v2 hipblasCtpmv
#define hipblasZtpmv_v2 hipblasZtpmv
#define hipblasStrsv_v2 hipblasStrsv
#define hipblasDtrsv_v2 hipblasDtrsv
#define hipblasCtrsv_v2 hipblasCtrsv
#define hipblasZtrsv_v2 hipblasZtrsv
#define hipblasStbsv_v2 hipblasStbsv
#define hipblasDtbsv_v2 hipblasDtbsv
#define hipblasCtbsv_v2 hipblasCtbsv
#define hipblasZtbsv_v2 hipblasZtbsv
#define hipblasStpsv_v2 hipblasStpsv
#define hipblasDtpsv_v2 hipblasDtpsv
#define hipblasCtpsv_v2 hipblasCtpsv
#define hipblasZtpsv_v2 hipblasZtpsv
#define hipblasSger_v2 hipblasSger
#define hipblasDger_v2 hipblasDger
#define hipblasCgeru_v2 hipblasCgeru
#define hipblasZgeru_v2 hipblasZgeru
#define hipblasCgerc_v2 hipblasCgerc
#define hipblasZgerc_v2 hipblasZgerc
#define hipblasSsyr_v2 hipblasSsyr
#define hipblasDsyr_v2 hipblasDsyr
#define hipblasCsyr_v2 hipblasCsyr
#define hipblasZsyr_v2 hipblasZsyr
#define hipblasCher_v2 hipblasCher
#define hipblasZher_v2 hipblasZher
#define hipblasSspr_v2 hipblasSspr
#define hipblasDspr_v2 hipblasDspr
#define hipblasChpr_v2 hipblasChpr
#define hipblasZhpr_v2 hipblasZhpr
#define hipblasSsyr2_v2 hipblasSsyr2
#define hipblasDsyr2_v2 hipblasDsyr2
#define hipblasCsyr2_v2 hipblasCsyr2
#define hipblasZsyr2_v2 hipblasZsyr2
#define hipblasCher2_v2 hipblasCher2
#define hipblasZher2_v2 hipblasZher2
#define hipblasSspr2_v2 hipblasSspr2
#define hipblasDspr2_v2 hipblasDspr2
#define hipblasChpr2_v2 hipblasChpr2
#define hipblasZhpr2_v2 hipblasZhpr2
#define hipblasHgemm_v2 hipblasHgemm
#define hipblasSgemm_v2 hipblasSgemm
#define hipblasDgemm_v2 hipblasDgemm
#define hipblasCgemm_v2 hipblasCgemm
#define hipblasZgemm_v2 hipblasZgemm
#define hipblasSsymm_v2 hipblasSsymm
#define hipblasDsymm_v2 hipblasDsymm
#define hipblasCsymm_v2 hipblasCsymm
#define hipblasZsymm_v2 hipblasZsymm
#define hipblasChemm_v2 hipblasChemm
#define hipblasZhemm_v2 hipblasZhemm
#define hipblasSsyrk_v2 hipblasSsyrk
#define hipblasDsyrk_v2 hipblasDsyrk
#define hipblasCsyrk_v2 hipblasCsyrk
#define hipblasZsyrk_v2 hipblasZsyrk
#define hipblasCherk_v2 hipblasCherk
#define hipblasZherk_v2 hipblasZherk
#define hipblasSsyrkx_v2 hipblasSsyrkx
#define hipblasDsyrkx_v2 hipblasDsyrkx
#define hipblasCsyrkx_v2 hipblasCsyrkx
#define hipblasZsyrkx_v2 hipblasZsyrkx
#define hipblasCherkx_v2 hipblasCherkx
#define hipblasZherkx_v2 hipblasZherkx
#define hipblasSsyr2k_v2 hipblasSsyr2k
#define hipblasDsyr2k_v2 hipblasDsyr2k
#define hipblasCsyr2k_v2 hipblasCsyr2k
#define hipblasZsyr2k_v2 hipblasZsyr2k
#define hipblasCher2k_v2 hipblasCher2k
#define hipblasZher2k_v2 hipblasZher2k
#define hipblasStrmm_v2 hipblasStrmm
#define hipblasDtrmm_v2 hipblasDtrmm
#define hipblasCtrmm_v2 hipblasCtrmm
#define hipblasZtrmm_v2 hipblasZtrmm
#define hipblasStrsm_v2 hipblasStrsm
#define hipblasDtrsm_v2 hipblasDtrsm
#define hipblasCtrsm_v2 hipblasCtrsm
#define hipblasZtrsm_v2 hipblasZtrsm
#define hipblasSgeam_v2 hipblasSgeam
#define hipblasDgeam_v2 hipblasDgeam
#define hipblasCgeam_v2 hipblasCgeam
#define hipblasZgeam_v2 hipblasZgeam
#define hipblasSdgmm_v2 hipblasSdgmm
#define hipblasDdgmm_v2 hipblasDdgmm
#define hipblasCdgmm_v2 hipblasCdgmm
#define hipblasZdgmm_v2 hipblasZdgmm
#define hipblasSrotg_v2 hipblasSrotg
#define hipblasDrotg_v2 hipblasDrotg
#define hipblasCrotg_v2 hipblasCrotg
#define hipblasZrotg_v2 hipblasZrotg
#define hipblasCreate_v2 hipblasCreate
#define hipblasDestroy_v2 hipblasDestroy
#define hipblasSetStream_v2 hipblasSetStream
#define hipblasGetStream_v2 hipblasGetStream
#define hipblasSetPointerMode_v2 hipblasSetPointerMode
#define hipblasGetPointerMode_v2 hipblasGetPointerMode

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

typedef enum hipblasAtomicsMode_t {
  HIPBLAS_ATOMICS_NOT_ALLOWED = 0,
  HIPBLAS_ATOMICS_ALLOWED = 1,
} hipblasAtomicsMode_t;

typedef enum hipblasOperation_t {
  HIPBLAS_OP_N = 0,
  HIPBLAS_OP_T = 1,
  HIPBLAS_OP_C = 2,
} hipblasOperation_t;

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

typedef enum hipblasGemmAlgo_t {
  HIPBLAS_GEMM_DEFAULT = -1,
  HIPBLAS_GEMM_DFALT = -1,
  HIPBLAS_GEMM_ALGO0 = 0,
  HIPBLAS_GEMM_ALGO1 = 1,
  HIPBLAS_GEMM_ALGO2 = 2,
  HIPBLAS_GEMM_ALGO3 = 3,
  HIPBLAS_GEMM_ALGO4 = 4,
  HIPBLAS_GEMM_ALGO5 = 5,
  HIPBLAS_GEMM_ALGO6 = 6,
  HIPBLAS_GEMM_ALGO7 = 7,
  HIPBLAS_GEMM_ALGO8 = 8,
  HIPBLAS_GEMM_ALGO9 = 9,
  HIPBLAS_GEMM_ALGO10 = 10,
  HIPBLAS_GEMM_ALGO11 = 11,
  HIPBLAS_GEMM_ALGO12 = 12,
  HIPBLAS_GEMM_ALGO13 = 13,
  HIPBLAS_GEMM_ALGO14 = 14,
  HIPBLAS_GEMM_ALGO15 = 15,
  HIPBLAS_GEMM_ALGO16 = 16,
  HIPBLAS_GEMM_ALGO17 = 17,
  HIPBLAS_GEMM_ALGO18 = 18,
  HIPBLAS_GEMM_ALGO19 = 19,
  HIPBLAS_GEMM_ALGO20 = 20,
  HIPBLAS_GEMM_ALGO21 = 21,
  HIPBLAS_GEMM_ALGO22 = 22,
  HIPBLAS_GEMM_ALGO23 = 23,
  HIPBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  HIPBLAS_GEMM_DFALT_TENSOR_OP = 99,
  HIPBLAS_GEMM_ALGO0_TENSOR_OP = 100,
  HIPBLAS_GEMM_ALGO1_TENSOR_OP = 101,
  HIPBLAS_GEMM_ALGO2_TENSOR_OP = 102,
  HIPBLAS_GEMM_ALGO3_TENSOR_OP = 103,
  HIPBLAS_GEMM_ALGO4_TENSOR_OP = 104,
  HIPBLAS_GEMM_ALGO5_TENSOR_OP = 105,
  HIPBLAS_GEMM_ALGO6_TENSOR_OP = 106,
  HIPBLAS_GEMM_ALGO7_TENSOR_OP = 107,
  HIPBLAS_GEMM_ALGO8_TENSOR_OP = 108,
  HIPBLAS_GEMM_ALGO9_TENSOR_OP = 109,
  HIPBLAS_GEMM_ALGO10_TENSOR_OP = 110,
  HIPBLAS_GEMM_ALGO11_TENSOR_OP = 111,
  HIPBLAS_GEMM_ALGO12_TENSOR_OP = 112,
  HIPBLAS_GEMM_ALGO13_TENSOR_OP = 113,
  HIPBLAS_GEMM_ALGO14_TENSOR_OP = 114,
  HIPBLAS_GEMM_ALGO15_TENSOR_OP = 115,
} hipblasGemmAlgo_t;

typedef struct hipblasLtContext *hipblasLtHandle_t;

typedef struct hipblasLtMatmulDescOpaque_t {
  unsigned long long data[32];
} hipblasLtMatmulDescOpaque_t;

typedef hipblasLtMatmulDescOpaque_t *hipblasLtMatmulDesc_t;

typedef enum hipblasLtMatmulDescAttributes_t {
  HIPBLASLT_MATMUL_DESC_SCALE_TYPE = 1,
  HIPBLASLT_MATMUL_DESC_POINTER_MODE = 2,
  HIPBLASLT_MATMUL_DESC_TRANSA = 3,
  HIPBLASLT_MATMUL_DESC_TRANSB = 4,
  HIPBLASLT_MATMUL_DESC_EPILOGUE = 7,
  HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 8,
  HIPBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,
  HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13,
  HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 17,
  HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 18,
  HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER = 19,
  HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER = 20,
  HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER = 21,
  HIPBLASLT_MATMUL_DESC_FAST_ACCUM = 25,
  HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,
} hipblasLtMatmulDescAttributes_t;

typedef struct hipblasLtMatrixLayoutOpaque_t {
  unsigned long long data[8];
} hipblasLtMatrixLayoutOpaque_t;

typedef hipblasLtMatrixLayoutOpaque_t *hipblasLtMatrixLayout_t;

typedef enum hipblasLtMatrixLayoutAttribute_t {
  HIPBLASLT_MATRIX_LAYOUT_TYPE = 0,
  HIPBLASLT_MATRIX_LAYOUT_ORDER = 1,
  HIPBLASLT_MATRIX_LAYOUT_ROWS = 2,
  HIPBLASLT_MATRIX_LAYOUT_COLS = 3,
  HIPBLASLT_MATRIX_LAYOUT_LD = 4,
  HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,
  HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6,
} hipblasLtMatrixLayoutAttribute_t;

typedef struct hipblasLtMatmulPreferenceOpaque_t {
  unsigned long long data[8];
} hipblasLtMatmulPreferenceOpaque_t;

typedef hipblasLtMatmulPreferenceOpaque_t *hipblasLtMatmulPreference_t;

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

typedef struct hipblasXtContext *hipblasXtHandle_t;

typedef enum hipblasXtPinnedMemMode_t {
  HIPBLASXT_PINNING_DISABLED = 0,
  HIPBLASXT_PINNING_ENABLED = 1,
} hipblasXtPinnedMemMode_t;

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
  HIPBLASLT_EPILOGUE_DGELU_BGRAD = 208,
  HIPBLASLT_EPILOGUE_BGRADA = 256,
  HIPBLASLT_EPILOGUE_BGRADB = 512,
  HIPBLASLT_EPILOGUE_RELU_AUX = 130,
  HIPBLASLT_EPILOGUE_RELU_AUX_BIAS = 134,
  HIPBLASLT_EPILOGUE_DRELU = 136,
  HIPBLASLT_EPILOGUE_DRELU_BGRAD = 152,
} hipblasLtEpilogue_t;

typedef enum hipblasLtPointerMode_t {
  HIPBLASLT_POINTER_MODE_HOST = 0,
  HIPBLASLT_POINTER_MODE_DEVICE = 1,
} hipblasLtPointerMode_t;

typedef enum hipblasLtOrder_t {
  HIPBLASLT_ORDER_COL = 0,
  HIPBLASLT_ORDER_ROW = 1,
  HIPBLASLT_ORDER_COL32 = 2,
  HIPBLASLT_ORDER_COL4_4R2_8C = 3,
  HIPBLASLT_ORDER_COL32_2R_4R4 = 4,
} hipblasLtOrder_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipblasSetStream hipblasSetStream_ptsz
#pragma redefine_extname hipblasSetVectorAsync hipblasSetVectorAsync_ptsz
#pragma redefine_extname hipblasSetMatrixAsync hipblasSetMatrixAsync_ptsz
#pragma redefine_extname hipblasGetVectorAsync hipblasGetVectorAsync_ptsz
#pragma redefine_extname hipblasGetMatrixAsync hipblasGetMatrixAsync_ptsz
#pragma redefine_extname hipblasLtMatmul hipblasLtMatmul_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipblasStatus_t hipblasCreate(hipblasHandle_t *object);
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle);
hipblasStatus_t hipblasSetStream(hipblasHandle_t object, hipStream_t stream);
hipblasStatus_t hipblasGetStream(hipblasHandle_t object, hipStream_t *stream);
hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t object, hipblasPointerMode_t pointerMode);
hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t object, hipblasPointerMode_t *pointerMode);
hipblasStatus_t hipblasSetMathMode(hipblasHandle_t object, hipblasMath_t mathMode);
hipblasStatus_t hipblasGetMathMode(hipblasHandle_t object, hipblasMath_t *mathMode);
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t object, hipblasAtomicsMode_t atomicsMode);
hipblasStatus_t hipblasGetAtomicsMode(hipblasHandle_t object, hipblasAtomicsMode_t *atomicsMode);
hipblasStatus_t hipblasSetSmCountTarget(hipblasHandle_t object, int smCountTarget);
hipblasStatus_t hipblasGetSmCountTarget(hipblasHandle_t object, int *smCountTarget);
hipblasStatus_t hipblasSetWorkspace(hipblasHandle_t handle, void *workspace, size_t size);
hipblasStatus_t hipblasGetVersion(hipblasHandle_t handle, int *version);
const char *hipblasGetStatusName(hipblasStatus_t status);
const char *hipblasGetStatusString(hipblasStatus_t status);
hipblasStatus_t hipblasSetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasSetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
hipblasStatus_t hipblasSetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                      hipStream_t stream);
hipblasStatus_t hipblasSetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                      hipStream_t stream);
hipblasStatus_t hipblasGetVector(int n, int elemSize, const void *x, int incx, void *y, int incy);
hipblasStatus_t hipblasGetMatrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
hipblasStatus_t hipblasGetVectorAsync(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                      hipStream_t stream);
hipblasStatus_t hipblasGetMatrixAsync(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                      hipStream_t stream);
hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float *alpha, const float *x, int incx, float *y,
                             int incy);
hipblasStatus_t hipblasDaxpy(hipblasHandle_t handle, int n, const double *alpha, const double *x, int incx, double *y,
                             int incy);
hipblasStatus_t hipblasCaxpy(hipblasHandle_t handle, int n, const hipComplex *alpha, const hipComplex *x, int incx,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZaxpy(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *x,
                             int incx, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSscal(hipblasHandle_t handle, int n, const float *alpha, float *x, int incx);
hipblasStatus_t hipblasDscal(hipblasHandle_t handle, int n, const double *alpha, double *x, int incx);
hipblasStatus_t hipblasCscal(hipblasHandle_t handle, int n, const hipComplex *alpha, hipComplex *x, int incx);
hipblasStatus_t hipblasZscal(hipblasHandle_t handle, int n, const hipDoubleComplex *alpha, hipDoubleComplex *x,
                             int incx);
hipblasStatus_t hipblasCsscal(hipblasHandle_t handle, int n, const float *alpha, hipComplex *x, int incx);
hipblasStatus_t hipblasZdscal(hipblasHandle_t handle, int n, const double *alpha, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasScopy(hipblasHandle_t handle, int n, const float *x, int incx, float *y, int incy);
hipblasStatus_t hipblasDcopy(hipblasHandle_t handle, int n, const double *x, int incx, double *y, int incy);
hipblasStatus_t hipblasCcopy(hipblasHandle_t handle, int n, const hipComplex *x, int incx, hipComplex *y, int incy);
hipblasStatus_t hipblasZcopy(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx, hipDoubleComplex *y,
                             int incy);
hipblasStatus_t hipblasSswap(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy);
hipblasStatus_t hipblasDswap(hipblasHandle_t handle, int n, double *x, int incx, double *y, int incy);
hipblasStatus_t hipblasCswap(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y, int incy);
hipblasStatus_t hipblasZswap(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y,
                             int incy);
hipblasStatus_t hipblasSrot(hipblasHandle_t handle, int n, float *x, int incx, float *y, int incy, const float *c,
                            const float *s);
hipblasStatus_t hipblasDrot(hipblasHandle_t handle, int n, double *x, int incx, double *y, int incy, const double *c,
                            const double *s);
hipblasStatus_t hipblasCrot(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y, int incy,
                            const float *c, const hipComplex *s);
hipblasStatus_t hipblasZrot(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y, int incy,
                            const double *c, const hipDoubleComplex *s);
hipblasStatus_t hipblasCsrot(hipblasHandle_t handle, int n, hipComplex *x, int incx, hipComplex *y, int incy,
                             const float *c, const float *s);
hipblasStatus_t hipblasZdrot(hipblasHandle_t handle, int n, hipDoubleComplex *x, int incx, hipDoubleComplex *y,
                             int incy, const double *c, const double *s);
hipblasStatus_t hipblasSdot(hipblasHandle_t handle, int n, const float *x, int incx, const float *y, int incy,
                            float *result);
hipblasStatus_t hipblasDdot(hipblasHandle_t handle, int n, const double *x, int incx, const double *y, int incy,
                            double *result);
hipblasStatus_t hipblasCdotu(hipblasHandle_t handle, int n, const hipComplex *x, int incx, const hipComplex *y,
                             int incy, hipComplex *result);
hipblasStatus_t hipblasZdotu(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *result);
hipblasStatus_t hipblasCdotc(hipblasHandle_t handle, int n, const hipComplex *x, int incx, const hipComplex *y,
                             int incy, hipComplex *result);
hipblasStatus_t hipblasZdotc(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *y, int incy, hipDoubleComplex *result);
hipblasStatus_t hipblasSnrm2(hipblasHandle_t handle, int n, const float *x, int incx, float *result);
hipblasStatus_t hipblasDnrm2(hipblasHandle_t handle, int n, const double *x, int incx, double *result);
hipblasStatus_t hipblasScnrm2(hipblasHandle_t handle, int n, const hipComplex *x, int incx, float *result);
hipblasStatus_t hipblasDznrm2(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx, double *result);
hipblasStatus_t hipblasSasum(hipblasHandle_t handle, int n, const float *x, int incx, float *result);
hipblasStatus_t hipblasDasum(hipblasHandle_t handle, int n, const double *x, int incx, double *result);
hipblasStatus_t hipblasScasum(hipblasHandle_t handle, int n, const hipComplex *x, int incx, float *result);
hipblasStatus_t hipblasDzasum(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx, double *result);
hipblasStatus_t hipblasIsamax(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamax(hipblasHandle_t handle, int n, const double *x, int incx, int *result);
hipblasStatus_t hipblasIcamax(hipblasHandle_t handle, int n, const hipComplex *x, int incx, int *result);
hipblasStatus_t hipblasIzamax(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx, int *result);
hipblasStatus_t hipblasIsamin(hipblasHandle_t handle, int n, const float *x, int incx, int *result);
hipblasStatus_t hipblasIdamin(hipblasHandle_t handle, int n, const double *x, int incx, int *result);
hipblasStatus_t hipblasIcamin(hipblasHandle_t handle, int n, const hipComplex *x, int incx, int *result);
hipblasStatus_t hipblasIzamin(hipblasHandle_t handle, int n, const hipDoubleComplex *x, int incx, int *result);
hipblasStatus_t hipblasSgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float *alpha,
                             const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
hipblasStatus_t hipblasCgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const hipComplex *alpha,
                             const hipComplex *a, int lda, const hipComplex *x, int incx, const hipComplex *beta,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZgemv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta, hipDoubleComplex *y,
                             int incy);
hipblasStatus_t hipblasSgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku,
                             const float *alpha, const float *a, int lda, const float *x, int incx, const float *beta,
                             float *y, int incy);
hipblasStatus_t hipblasDgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku,
                             const double *alpha, const double *a, int lda, const double *x, int incx,
                             const double *beta, double *y, int incy);
hipblasStatus_t hipblasCgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku,
                             const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *x, int incx,
                             const hipComplex *beta, hipComplex *y, int incy);
hipblasStatus_t hipblasZgbmv(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int kl, int ku,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta, hipDoubleComplex *y,
                             int incy);
hipblasStatus_t hipblasSsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *a,
                             int lda, const float *x, int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
hipblasStatus_t hipblasCsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *a, int lda, const hipComplex *x, int incx, const hipComplex *beta,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZsymv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *a, int lda, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *beta, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasChemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *a, int lda, const hipComplex *x, int incx, const hipComplex *beta,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZhemv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *a, int lda, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *beta, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasSsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int reach, const float *alpha,
                             const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDsbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int reach, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
hipblasStatus_t hipblasChbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int reach, const hipComplex *alpha,
                             const hipComplex *a, int lda, const hipComplex *x, int incx, const hipComplex *beta,
                             hipComplex *y, int incy);
hipblasStatus_t hipblasZhbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, int reach,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *beta, hipDoubleComplex *y,
                             int incy);
hipblasStatus_t hipblasSspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *AP,
                             const float *x, int incx, const float *beta, float *y, int incy);
hipblasStatus_t hipblasDspmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                             const double *AP, const double *x, int incx, const double *beta, double *y, int incy);
hipblasStatus_t hipblasChpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *AP, const hipComplex *x, int incx, const hipComplex *beta, hipComplex *y,
                             int incy);
hipblasStatus_t hipblasZhpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *AP, const hipDoubleComplex *x, int incx,
                             const hipDoubleComplex *beta, hipDoubleComplex *y, int incy);
hipblasStatus_t hipblasStrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const float *a, int lda, float *x, int incx);
hipblasStatus_t hipblasDtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const double *a, int lda, double *x, int incx);
hipblasStatus_t hipblasCtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipComplex *a, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtrmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipDoubleComplex *a, int lda, hipDoubleComplex *x,
                             int incx);
hipblasStatus_t hipblasStbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const float *a, int lda, float *x, int incx);
hipblasStatus_t hipblasDtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const double *a, int lda, double *x, int incx);
hipblasStatus_t hipblasCtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const hipComplex *a, int lda, hipComplex *x,
                             int incx);
hipblasStatus_t hipblasZtbmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const hipDoubleComplex *a, int lda,
                             hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const float *AP, float *x, int incx);
hipblasStatus_t hipblasDtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const double *AP, double *x, int incx);
hipblasStatus_t hipblasCtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipComplex *AP, hipComplex *x, int incx);
hipblasStatus_t hipblasZtpmv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipDoubleComplex *AP, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const float *a, int lda, float *x, int incx);
hipblasStatus_t hipblasDtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const double *a, int lda, double *x, int incx);
hipblasStatus_t hipblasCtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipComplex *a, int lda, hipComplex *x, int incx);
hipblasStatus_t hipblasZtrsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipDoubleComplex *a, int lda, hipDoubleComplex *x,
                             int incx);
hipblasStatus_t hipblasStbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const float *a, int lda, float *x, int incx);
hipblasStatus_t hipblasDtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const double *a, int lda, double *x, int incx);
hipblasStatus_t hipblasCtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const hipComplex *a, int lda, hipComplex *x,
                             int incx);
hipblasStatus_t hipblasZtbsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, int reach, const hipDoubleComplex *a, int lda,
                             hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasStpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const float *AP, float *x, int incx);
hipblasStatus_t hipblasDtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const double *AP, double *x, int incx);
hipblasStatus_t hipblasCtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipComplex *AP, hipComplex *x, int incx);
hipblasStatus_t hipblasZtpsv(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans,
                             hipblasDiagType_t diag, int n, const hipDoubleComplex *AP, hipDoubleComplex *x, int incx);
hipblasStatus_t hipblasSger(hipblasHandle_t handle, int m, int n, const float *alpha, const float *x, int incx,
                            const float *y, int incy, float *a, int lda);
hipblasStatus_t hipblasDger(hipblasHandle_t handle, int m, int n, const double *alpha, const double *x, int incx,
                            const double *y, int incy, double *a, int lda);
hipblasStatus_t hipblasCgeru(hipblasHandle_t handle, int m, int n, const hipComplex *alpha, const hipComplex *x,
                             int incx, const hipComplex *y, int incy, hipComplex *a, int lda);
hipblasStatus_t hipblasZgeru(hipblasHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy,
                             hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasCgerc(hipblasHandle_t handle, int m, int n, const hipComplex *alpha, const hipComplex *x,
                             int incx, const hipComplex *y, int incy, hipComplex *a, int lda);
hipblasStatus_t hipblasZgerc(hipblasHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy,
                             hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasSsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *x,
                            int incx, float *a, int lda);
hipblasStatus_t hipblasDsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha, const double *x,
                            int incx, double *a, int lda);
hipblasStatus_t hipblasCsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                            const hipComplex *x, int incx, hipComplex *a, int lda);
hipblasStatus_t hipblasZsyr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                            const hipDoubleComplex *x, int incx, hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasCher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha,
                            const hipComplex *x, int incx, hipComplex *a, int lda);
hipblasStatus_t hipblasZher(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                            const hipDoubleComplex *x, int incx, hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasSspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *x,
                            int incx, float *AP);
hipblasStatus_t hipblasDspr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha, const double *x,
                            int incx, double *AP);
hipblasStatus_t hipblasChpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha,
                            const hipComplex *x, int incx, hipComplex *AP);
hipblasStatus_t hipblasZhpr(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                            const hipDoubleComplex *x, int incx, hipDoubleComplex *AP);
hipblasStatus_t hipblasSsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *x,
                             int incx, const float *y, int incy, float *a, int lda);
hipblasStatus_t hipblasDsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                             const double *x, int incx, const double *y, int incy, double *a, int lda);
hipblasStatus_t hipblasCsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, const hipComplex *y, int incy, hipComplex *a, int lda);
hipblasStatus_t hipblasZsyr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy,
                             hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasCher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, const hipComplex *y, int incy, hipComplex *a, int lda);
hipblasStatus_t hipblasZher2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy,
                             hipDoubleComplex *a, int lda);
hipblasStatus_t hipblasSspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const float *alpha, const float *x,
                             int incx, const float *y, int incy, float *AP);
hipblasStatus_t hipblasDspr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const double *alpha,
                             const double *x, int incx, const double *y, int incy, double *AP);
hipblasStatus_t hipblasChpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipComplex *alpha,
                             const hipComplex *x, int incx, const hipComplex *y, int incy, hipComplex *AP);
hipblasStatus_t hipblasZhpr2(hipblasHandle_t handle, hipblasFillMode_t uplo, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *x, int incx, const hipDoubleComplex *y, int incy,
                             hipDoubleComplex *AP);
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             int k, const __half *alpha, const __half *a, int lda, const __half *b, int ldb,
                             const __half *beta, __half *c, int ldc);
hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                             const float *beta, float *c, int ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             int k, const double *alpha, const double *a, int lda, const double *b, int ldb,
                             const double *beta, double *c, int ldc);
hipblasStatus_t hipblasCgemm(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             int k, const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                             const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZgemm(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             int k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                             int ldc);
hipblasStatus_t hipblasSsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                             float *c, int ldc);
hipblasStatus_t hipblasDsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const double *alpha, const double *a, int lda, const double *b, int ldb,
                             const double *beta, double *c, int ldc);
hipblasStatus_t hipblasCsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                             const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                             int ldc);
hipblasStatus_t hipblasChemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                             const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZhemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                             int ldc);
hipblasStatus_t hipblasSsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const float *alpha, const float *a, int lda, const float *beta, float *c, int ldc);
hipblasStatus_t hipblasDsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const double *alpha, const double *a, int lda, const double *beta, double *c, int ldc);
hipblasStatus_t hipblasCsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *beta,
                             hipComplex *c, int ldc);
hipblasStatus_t hipblasZsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *beta, hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasCherk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const float *alpha, const hipComplex *a, int lda, const float *beta, hipComplex *c,
                             int ldc);
hipblasStatus_t hipblasZherk(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                             const double *alpha, const hipDoubleComplex *a, int lda, const double *beta,
                             hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasSsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                              float *c, int ldc);
hipblasStatus_t hipblasDsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const double *alpha, const double *a, int lda, const double *b, int ldb,
                              const double *beta, double *c, int ldc);
hipblasStatus_t hipblasCsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                              const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                              const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                              int ldc);
hipblasStatus_t hipblasCherkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                              const float *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZherkx(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                              const hipDoubleComplex *b, int ldb, const double *beta, hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasSsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                              float *c, int ldc);
hipblasStatus_t hipblasDsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const double *alpha, const double *a, int lda, const double *b, int ldb,
                              const double *beta, double *c, int ldc);
hipblasStatus_t hipblasCsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                              const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                              const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                              int ldc);
hipblasStatus_t hipblasCher2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b, int ldb,
                              const float *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZher2k(hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
                              const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                              const hipDoubleComplex *b, int ldb, const double *beta, hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float *alpha,
                             const float *a, int lda, const float *b, int ldb, float *c, int ldc);
hipblasStatus_t hipblasDtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double *alpha,
                             const double *a, int lda, const double *b, int ldb, double *c, int ldc);
hipblasStatus_t hipblasCtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                             const hipComplex *a, int lda, const hipComplex *b, int ldb, hipComplex *c, int ldc);
hipblasStatus_t hipblasZtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *b, int ldb, hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasStrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float *alpha,
                             const float *a, int lda, float *b, int ldb);
hipblasStatus_t hipblasDtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double *alpha,
                             const double *a, int lda, double *b, int ldb);
hipblasStatus_t hipblasCtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                             const hipComplex *a, int lda, hipComplex *b, int ldb);
hipblasStatus_t hipblasZtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda, hipDoubleComplex *b,
                             int ldb);
hipblasStatus_t hipblasSgeam(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             const float *alpha, const float *a, int lda, const float *beta, const float *b, int ldb,
                             float *c, int ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             const double *alpha, const double *a, int lda, const double *beta, const double *b,
                             int ldb, double *c, int ldc);
hipblasStatus_t hipblasCgeam(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *beta,
                             const hipComplex *b, int ldb, hipComplex *c, int ldc);
hipblasStatus_t hipblasZgeam(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                             const hipDoubleComplex *beta, const hipDoubleComplex *b, int ldb, hipDoubleComplex *c,
                             int ldc);
hipblasStatus_t hipblasSdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const float *a, int lda,
                             const float *x, int incx, float *c, int ldc);
hipblasStatus_t hipblasDdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const double *a, int lda,
                             const double *x, int incx, double *c, int ldc);
hipblasStatus_t hipblasCdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipComplex *a, int lda,
                             const hipComplex *x, int incx, hipComplex *c, int ldc);
hipblasStatus_t hipblasZdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n, const hipDoubleComplex *a,
                             int lda, const hipDoubleComplex *x, int incx, hipDoubleComplex *c, int ldc);
hipblasStatus_t hipblasSrotg(hipblasHandle_t handle, float *first, float *second, float *cosine, float *sine);
hipblasStatus_t hipblasDrotg(hipblasHandle_t handle, double *first, double *second, double *cosine, double *sine);
hipblasStatus_t hipblasCrotg(hipblasHandle_t handle, hipComplex *first, hipComplex *second, float *cosine,
                             hipComplex *sine);
hipblasStatus_t hipblasZrotg(hipblasHandle_t handle, hipDoubleComplex *first, hipDoubleComplex *second, double *cosine,
                             hipDoubleComplex *sine);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                                    int n, int k, const __half *alpha, const __half *const *a, int lda,
                                    const __half *const *b, int ldb, const __half *beta, __half *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                                    int n, int k, const float *alpha, const float *const *a, int lda,
                                    const float *const *b, int ldb, const float *beta, float *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                                    int n, int k, const double *alpha, const double *const *a, int lda,
                                    const double *const *b, int ldb, const double *beta, double *const *c, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasCgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                                    int n, int k, const hipComplex *alpha, const hipComplex *const *a, int lda,
                                    const hipComplex *const *b, int ldb, const hipComplex *beta, hipComplex *const *c,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasZgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                                    int n, int k, const hipDoubleComplex *alpha, const hipDoubleComplex *const *a,
                                    int lda, const hipDoubleComplex *const *b, int ldb, const hipDoubleComplex *beta,
                                    hipDoubleComplex *const *c, int ldc, int batchCount);
hipblasStatus_t hipblasSgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const float *alpha,
                                    const float *const *a, int lda, const float *const *x, int incx, const float *beta,
                                    float *const *y, int incy, int batchCount);
hipblasStatus_t hipblasDgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, const double *alpha,
                                    const double *const *a, int lda, const double *const *x, int incx,
                                    const double *beta, double *const *y, int incy, int batchCount);
hipblasStatus_t hipblasCgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const hipComplex *alpha, const hipComplex *const *a, int lda,
                                    const hipComplex *const *x, int incx, const hipComplex *beta, hipComplex *const *y,
                                    int incy, int batchCount);
hipblasStatus_t hipblasZgemvBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *a, int lda,
                                    const hipDoubleComplex *const *x, int incx, const hipDoubleComplex *beta,
                                    hipDoubleComplex *const *y, int incy, int batchCount);
hipblasStatus_t hipblasStrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const *a, int lda, float *const *b, int ldb, int batchCount);
hipblasStatus_t hipblasDtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const *a, int lda, double *const *b, int ldb, int batchCount);
hipblasStatus_t hipblasCtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                                    const hipComplex *alpha, const hipComplex *const *a, int lda, hipComplex *const *b,
                                    int ldb, int batchCount);
hipblasStatus_t hipblasZtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *a, int lda,
                                    hipDoubleComplex *const *b, int ldb, int batchCount);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                           int m, int n, int k, const __half *alpha, const __half *a, int lda,
                                           long long AStride, const __half *b, int ldb, long long BStride,
                                           const __half *beta, __half *c, int ldc, long long CStride, int batchCount);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                           int m, int n, int k, const float *alpha, const float *a, int lda,
                                           long long AStride, const float *b, int ldb, long long BStride,
                                           const float *beta, float *c, int ldc, long long CStride, int batchCount);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                           int m, int n, int k, const double *alpha, const double *a, int lda,
                                           long long AStride, const double *b, int ldb, long long BStride,
                                           const double *beta, double *c, int ldc, long long CStride, int batchCount);
hipblasStatus_t hipblasCgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                           int m, int n, int k, const hipComplex *alpha, const hipComplex *a, int lda,
                                           long long AStride, const hipComplex *b, int ldb, long long BStride,
                                           const hipComplex *beta, hipComplex *c, int ldc, long long CStride,
                                           int batchCount);
hipblasStatus_t hipblasZgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                           int m, int n, int k, const hipDoubleComplex *alpha,
                                           const hipDoubleComplex *a, int lda, long long AStride,
                                           const hipDoubleComplex *b, int ldb, long long BStride,
                                           const hipDoubleComplex *beta, hipDoubleComplex *c, int ldc,
                                           long long CStride, int batchCount);
hipblasStatus_t hipblasSgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                           const float *alpha, const float *a, int lda, long long AStride,
                                           const float *x, int incx, long long xStride, const float *beta, float *y,
                                           int incy, long long yStride, int batchCount);
hipblasStatus_t hipblasDgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                           const double *alpha, const double *a, int lda, long long AStride,
                                           const double *x, int incx, long long xStride, const double *beta, double *y,
                                           int incy, long long yStride, int batchCount);
hipblasStatus_t hipblasCgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                           const hipComplex *alpha, const hipComplex *a, int lda, long long AStride,
                                           const hipComplex *x, int incx, long long xStride, const hipComplex *beta,
                                           hipComplex *y, int incy, long long yStride, int batchCount);
hipblasStatus_t hipblasZgemvStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                                           long long AStride, const hipDoubleComplex *x, int incx, long long xStride,
                                           const hipDoubleComplex *beta, hipDoubleComplex *y, int incy,
                                           long long yStride, int batchCount);
hipblasStatus_t hipblasCgemm3m(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                               int n, int k, const hipComplex *alpha, const hipComplex *a, int lda, const hipComplex *b,
                               int ldb, const hipComplex *beta, hipComplex *c, int ldc);
hipblasStatus_t hipblasZgemm3m(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                               int n, int k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, int lda,
                               const hipDoubleComplex *b, int ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                               int ldc);
hipblasStatus_t hipblasSgemmEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                               int n, int k, const float *alpha, const void *a, hipDataType AType, int lda,
                               const void *b, hipDataType BType, int ldb, const float *beta, void *c, hipDataType CType,
                               int ldc);
hipblasStatus_t hipblasCgemmEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                               int n, int k, const hipComplex *alpha, const void *a, hipDataType AType, int lda,
                               const void *b, hipDataType BType, int ldb, const hipComplex *beta, void *c,
                               hipDataType CType, int ldc);
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m,
                              int n, int k, const void *alpha, const void *a, hipDataType AType, int lda, const void *b,
                              hipDataType BType, int ldb, const void *beta, void *c, hipDataType CType, int ldc,
                              hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                     int m, int n, int k, const void *alpha, const void *a, hipDataType AType, int lda,
                                     const void *b, hipDataType BType, int ldb, const void *beta, void *c,
                                     hipDataType CType, int ldc, int batchCount, hipblasComputeType_t computeType,
                                     hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                            hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                            const void *a, hipDataType AType, int lda, long long AStride, const void *b,
                                            hipDataType BType, int ldb, long long BStride, const void *beta, void *c,
                                            hipDataType CType, int ldc, long long CStride, int batchCount,
                                            hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasAxpyEx(hipblasHandle_t handle, int n, const void *alpha, hipDataType alphaType, const void *x,
                              hipDataType xType, int incx, void *y, hipDataType yType, int incy,
                              hipDataType executionType);
hipblasStatus_t hipblasScalEx(hipblasHandle_t handle, int n, const void *alpha, hipDataType alphaType, void *x,
                              hipDataType xType, int incx, hipDataType executionType);
hipblasStatus_t hipblasCopyEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, void *y,
                              hipDataType yType, int incy);
hipblasStatus_t hipblasSwapEx(hipblasHandle_t handle, int n, void *x, hipDataType xType, int incx, void *y,
                              hipDataType yType, int incy);
hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, const void *y,
                             hipDataType yType, int incy, void *result, hipDataType resultType,
                             hipDataType executionType);
hipblasStatus_t hipblasDotcEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, const void *y,
                              hipDataType yType, int incy, void *result, hipDataType resultType,
                              hipDataType executionType);
hipblasStatus_t hipblasNrm2Ex(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, void *result,
                              hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasAsumEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, void *result,
                              hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasIamaxEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, int *result);
hipblasStatus_t hipblasIaminEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType, int incx, int *result);
hipblasStatus_t hipblasGemmExByDataType(hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB,
                                        int m, int n, int k, const void *alpha, const void *a, hipDataType AType,
                                        int lda, const void *b, hipDataType BType, int ldb, const void *beta, void *c,
                                        hipDataType CType, int ldc, hipDataType computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmBatchedExByDataType(hipblasHandle_t handle, hipblasOperation_t transA,
                                               hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                               const void *a, hipDataType AType, int lda, const void *b,
                                               hipDataType BType, int ldb, const void *beta, void *c, hipDataType CType,
                                               int ldc, int batchCount, hipDataType computeType,
                                               hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedExByDataType(hipblasHandle_t handle, hipblasOperation_t transA,
                                                      hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                                      const void *a, hipDataType AType, int lda, long long AStride,
                                                      const void *b, hipDataType BType, int ldb, long long BStride,
                                                      const void *beta, void *c, hipDataType CType, int ldc,
                                                      long long CStride, int batchCount, hipDataType computeType,
                                                      hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t handle, int n, float *const *a, int lda, int *ipiv, int *info,
                                     int batchCount);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double *const *a, int lda, int *ipiv, int *info,
                                     int batchCount);
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t handle, int n, hipComplex *const *a, int lda, int *ipiv, int *info,
                                     int batchCount);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *a, int lda, int *ipiv,
                                     int *info, int batchCount);
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                     const float *const *a, int lda, const int *ipiv, float *const *b, int ldb,
                                     int *zero, int batchCount);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                     const double *const *a, int lda, const int *ipiv, double *const *b, int ldb,
                                     int *zero, int batchCount);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                     const hipComplex *const *a, int lda, const int *ipiv, hipComplex *const *b,
                                     int ldb, int *zero, int batchCount);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                     const hipDoubleComplex *const *a, int lda, const int *ipiv,
                                     hipDoubleComplex *const *b, int ldb, int *zero, int batchCount);
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t handle, int n, const float *const *a, int lda, const int *ipiv,
                                     float *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, const double *const *a, int lda, const int *ipiv,
                                     double *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t handle, int n, const hipComplex *const *a, int lda,
                                     const int *ipiv, hipComplex *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *const *a, int lda,
                                     const int *ipiv, hipDoubleComplex *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasSmatinvBatched(hipblasHandle_t handle, int n, const float *const *a, int lda, float *const *c,
                                      int ldc, int *info, int batchCount);
hipblasStatus_t hipblasDmatinvBatched(hipblasHandle_t handle, int n, const double *const *a, int lda, double *const *c,
                                      int ldc, int *info, int batchCount);
hipblasStatus_t hipblasCmatinvBatched(hipblasHandle_t handle, int n, const hipComplex *const *a, int lda,
                                      hipComplex *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasZmatinvBatched(hipblasHandle_t handle, int n, const hipDoubleComplex *const *a, int lda,
                                      hipDoubleComplex *const *c, int ldc, int *info, int batchCount);
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t handle, int m, int n, float *const *a, int lda, float *const *tau,
                                     int *zero, int batchCount);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t handle, int m, int n, double *const *a, int lda,
                                     double *const *tau, int *zero, int batchCount);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t handle, int m, int n, hipComplex *const *a, int lda,
                                     hipComplex *const *tau, int *zero, int batchCount);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t handle, int m, int n, hipDoubleComplex *const *a, int lda,
                                     hipDoubleComplex *const *tau, int *zero, int batchCount);
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
                                    float *const *a, int lda, float *const *b, int ldb, int *zero, int *info,
                                    int batchCount);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
                                    double *const *a, int lda, double *const *b, int ldb, int *zero, int *info,
                                    int batchCount);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
                                    hipComplex *const *a, int lda, hipComplex *const *b, int ldb, int *zero, int *info,
                                    int batchCount);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n, int nrhs,
                                    hipDoubleComplex *const *a, int lda, hipDoubleComplex *const *b, int ldb, int *zero,
                                    int *info, int batchCount);
hipblasStatus_t hipblasLtCreate(hipblasLtHandle_t *object);
hipblasStatus_t hipblasLtDestroy(hipblasLtHandle_t object);
hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *object, hipblasComputeType_t computeType,
                                          hipDataType scaleType);
hipblasStatus_t hipblasLtMatmulDescInit(hipblasLtMatmulDesc_t object, hipblasComputeType_t computeType,
                                        hipDataType scaleType);
hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t object, hipblasLtMatmulDescAttributes_t attribute,
                                                const void *data, size_t size);
hipblasStatus_t hipblasLtMatmulDescDestroy(hipblasLtMatmulDesc_t object);
hipblasStatus_t hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *object, hipDataType type, size_t rows, size_t cols,
                                            long long ld);
hipblasStatus_t hipblasLtMatrixLayoutInit(hipblasLtMatrixLayout_t object, hipDataType type, size_t rows, size_t cols,
                                          long long ld);
hipblasStatus_t hipblasLtMatrixLayoutSetAttribute(hipblasLtMatrixLayout_t object,
                                                  hipblasLtMatrixLayoutAttribute_t attribute, const void *data,
                                                  size_t size);
hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t object);
hipblasStatus_t hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *object);
hipblasStatus_t hipblasLtMatmulPreferenceInit(hipblasLtMatmulPreference_t object);
hipblasStatus_t hipblasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t object,
                                                      hipblasLtMatmulPreferenceAttributes_t attribute, const void *data,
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
hipblasStatus_t hipblasXtCreate(hipblasXtHandle_t *object);
hipblasStatus_t hipblasXtDestroy(hipblasXtHandle_t object);
hipblasStatus_t hipblasXtDeviceSelect(hipblasXtHandle_t handle, int count, const int *devices);
hipblasStatus_t hipblasXtSetBlockDim(hipblasXtHandle_t object, int tileSize);
hipblasStatus_t hipblasXtGetBlockDim(hipblasXtHandle_t object, int *tileSize);
hipblasStatus_t hipblasXtSetPinningMemMode(hipblasXtHandle_t object, hipblasXtPinnedMemMode_t pinning);
hipblasStatus_t hipblasXtGetPinningMemMode(hipblasXtHandle_t object, hipblasXtPinnedMemMode_t *pinning);
hipblasStatus_t hipblasXtSgemm(hipblasXtHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, size_t m,
                               size_t n, size_t k, const float *alpha, const float *a, size_t lda, const float *b,
                               size_t ldb, const float *beta, float *c, size_t ldc);
hipblasStatus_t hipblasXtDgemm(hipblasXtHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, size_t m,
                               size_t n, size_t k, const double *alpha, const double *a, size_t lda, const double *b,
                               size_t ldb, const double *beta, double *c, size_t ldc);
hipblasStatus_t hipblasXtCgemm(hipblasXtHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, size_t m,
                               size_t n, size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda,
                               const hipComplex *b, size_t ldb, const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZgemm(hipblasXtHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, size_t m,
                               size_t n, size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               const hipDoubleComplex *b, size_t ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                               size_t ldc);
hipblasStatus_t hipblasXtSsymm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                               const float *beta, float *c, size_t ldc);
hipblasStatus_t hipblasXtDsymm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                               const double *beta, double *c, size_t ldc);
hipblasStatus_t hipblasXtCsymm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                               size_t ldb, const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZsymm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               const hipDoubleComplex *b, size_t ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                               size_t ldc);
hipblasStatus_t hipblasXtChemm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                               size_t ldb, const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZhemm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, size_t m,
                               size_t n, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               const hipDoubleComplex *b, size_t ldb, const hipDoubleComplex *beta, hipDoubleComplex *c,
                               size_t ldc);
hipblasStatus_t hipblasXtSsyrk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const float *alpha, const float *a, size_t lda, const float *beta, float *c,
                               size_t ldc);
hipblasStatus_t hipblasXtDsyrk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const double *alpha, const double *a, size_t lda, const double *beta,
                               double *c, size_t ldc);
hipblasStatus_t hipblasXtCsyrk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda,
                               const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZsyrk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               const hipDoubleComplex *beta, hipDoubleComplex *c, size_t ldc);
hipblasStatus_t hipblasXtCherk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const float *alpha, const hipComplex *a, size_t lda, const float *beta,
                               hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZherk(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                               size_t k, const double *alpha, const hipDoubleComplex *a, size_t lda, const double *beta,
                               hipDoubleComplex *c, size_t ldc);
hipblasStatus_t hipblasXtSsyr2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                                const float *beta, float *c, size_t ldc);
hipblasStatus_t hipblasXtDsyr2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                                const double *beta, double *c, size_t ldc);
hipblasStatus_t hipblasXtCsyr2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                                size_t ldb, const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZsyr2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                                const hipDoubleComplex *b, size_t ldb, const hipDoubleComplex *beta,
                                hipDoubleComplex *c, size_t ldc);
hipblasStatus_t hipblasXtCher2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                                size_t ldb, const float *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZher2k(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                                const hipDoubleComplex *b, size_t ldb, const double *beta, hipDoubleComplex *c,
                                size_t ldc);
hipblasStatus_t hipblasXtSsyrkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const float *alpha, const float *a, size_t lda, const float *b, size_t ldb,
                                const float *beta, float *c, size_t ldc);
hipblasStatus_t hipblasXtDsyrkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const double *alpha, const double *a, size_t lda, const double *b, size_t ldb,
                                const double *beta, double *c, size_t ldc);
hipblasStatus_t hipblasXtCsyrkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                                size_t ldb, const hipComplex *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZsyrkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                                const hipDoubleComplex *b, size_t ldb, const hipDoubleComplex *beta,
                                hipDoubleComplex *c, size_t ldc);
hipblasStatus_t hipblasXtCherkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                                size_t ldb, const float *beta, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZherkx(hipblasXtHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, size_t n,
                                size_t k, const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                                const hipDoubleComplex *b, size_t ldb, const double *beta, hipDoubleComplex *c,
                                size_t ldc);
hipblasStatus_t hipblasXtStrsm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n, const float *alpha,
                               const float *a, size_t lda, float *b, size_t ldb);
hipblasStatus_t hipblasXtDtrsm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const double *alpha, const double *a, size_t lda, double *b, size_t ldb);
hipblasStatus_t hipblasXtCtrsm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const hipComplex *alpha, const hipComplex *a, size_t lda, hipComplex *b, size_t ldb);
hipblasStatus_t hipblasXtZtrsm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               hipDoubleComplex *b, size_t ldb);
hipblasStatus_t hipblasXtStrmm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n, const float *alpha,
                               const float *a, size_t lda, const float *b, size_t ldb, float *c, size_t ldc);
hipblasStatus_t hipblasXtDtrmm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const double *alpha, const double *a, size_t lda, const double *b, size_t ldb, double *c,
                               size_t ldc);
hipblasStatus_t hipblasXtCtrmm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const hipComplex *alpha, const hipComplex *a, size_t lda, const hipComplex *b,
                               size_t ldb, hipComplex *c, size_t ldc);
hipblasStatus_t hipblasXtZtrmm(hipblasXtHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                               hipblasOperation_t trans, hipblasDiagType_t diag, size_t m, size_t n,
                               const hipDoubleComplex *alpha, const hipDoubleComplex *a, size_t lda,
                               const hipDoubleComplex *b, size_t ldb, hipDoubleComplex *c, size_t ldc);

#ifdef __cplusplus
}

static inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                            hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                            const void *a, hipDataType AType, int lda, const void *b, hipDataType BType,
                                            int ldb, const void *beta, void *c, hipDataType CType, int ldc,
                                            hipDataType computeType, hipblasGemmAlgo_t algo) {
  return hipblasGemmExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, b, BType, ldb, beta, c, CType,
                                 ldc, computeType, algo);
}

static inline hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                                   hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                                                   const void *a, hipDataType AType, int lda, const void *b,
                                                   hipDataType BType, int ldb, const void *beta, void *c,
                                                   hipDataType CType, int ldc, int batchCount, hipDataType computeType,
                                                   hipblasGemmAlgo_t algo) {
  return hipblasGemmBatchedExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, b, BType, ldb, beta, c,
                                        CType, ldc, batchCount, computeType, algo);
}

static inline hipblasStatus_t hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                                          hipblasOperation_t transB, int m, int n, int k,
                                                          const void *alpha, const void *a, hipDataType AType, int lda,
                                                          long long AStride, const void *b, hipDataType BType, int ldb,
                                                          long long BStride, const void *beta, void *c,
                                                          hipDataType CType, int ldc, long long CStride, int batchCount,
                                                          hipDataType computeType, hipblasGemmAlgo_t algo) {
  return hipblasGemmStridedBatchedExByDataType(handle, transA, transB, m, n, k, alpha, a, AType, lda, AStride, b, BType,
                                               ldb, BStride, beta, c, CType, ldc, CStride, batchCount, computeType,
                                               algo);
}

#endif
