// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum cusolverStatus_t {
  CUSOLVER_STATUS_SUCCESS = 0,
  CUSOLVER_STATUS_NOT_INITIALIZED = 1,
  CUSOLVER_STATUS_ALLOC_FAILED = 2,
  CUSOLVER_STATUS_INVALID_VALUE = 3,
  CUSOLVER_STATUS_ARCH_MISMATCH = 4,
  CUSOLVER_STATUS_MAPPING_ERROR = 5,
  CUSOLVER_STATUS_EXECUTION_FAILED = 6,
  CUSOLVER_STATUS_INTERNAL_ERROR = 7,
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
  CUSOLVER_STATUS_NOT_SUPPORTED = 9,
  CUSOLVER_STATUS_ZERO_PIVOT = 10,
  CUSOLVER_STATUS_INVALID_LICENSE = 11,
} cusolverStatus_t;

typedef struct cusolverDnContext *cusolverDnHandle_t;

typedef struct syevjInfo *syevjInfo_t;

typedef struct gesvdjInfo *gesvdjInfo_t;

typedef struct cusolverDnParams *cusolverDnParams_t;

typedef enum cusolverEigMode_t {
  CUSOLVER_EIG_MODE_NOVECTOR = 0,
  CUSOLVER_EIG_MODE_VECTOR = 1,
} cusolverEigMode_t;

typedef enum cusolverEigRange_t {
  CUSOLVER_EIG_RANGE_ALL = 1001,
  CUSOLVER_EIG_RANGE_I = 1002,
  CUSOLVER_EIG_RANGE_V = 1003,
} cusolverEigRange_t;

typedef enum cusolverEigType_t {
  CUSOLVER_EIG_TYPE_1 = 1,
  CUSOLVER_EIG_TYPE_2 = 2,
  CUSOLVER_EIG_TYPE_3 = 3,
} cusolverEigType_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname cusolverDnSetStream cusolverDnSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t *object);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t object);
cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t object, cudaStream_t stream);
cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t object, cudaStream_t *stream);
cusolverStatus_t cusolverDnCreateSyevjInfo(syevjInfo_t *object);
cusolverStatus_t cusolverDnDestroySyevjInfo(syevjInfo_t object);
cusolverStatus_t cusolverDnXsyevjSetTolerance(syevjInfo_t object, double tolerance);
cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(syevjInfo_t object, int maxSweeps);
cusolverStatus_t cusolverDnXsyevjSetSortEig(syevjInfo_t object, int sorts);
cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t handle, syevjInfo_t info, double *value);
cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t handle, syevjInfo_t info, int *value);
cusolverStatus_t cusolverDnCreateGesvdjInfo(gesvdjInfo_t *object);
cusolverStatus_t cusolverDnDestroyGesvdjInfo(gesvdjInfo_t object);
cusolverStatus_t cusolverDnXgesvdjSetTolerance(gesvdjInfo_t object, double tolerance);
cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t object, int maxSweeps);
cusolverStatus_t cusolverDnXgesvdjSetSortEig(gesvdjInfo_t object, int sorts);
cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t handle, gesvdjInfo_t info, double *value);
cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t handle, gesvdjInfo_t info, int *value);
cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t *object);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t object);
cusolverStatus_t cusolverDnSpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *a, int lda,
                                  float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *a, int lda,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnCpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *a, int lda,
                                  cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda,
                                  cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnSpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float *a,
                                             int lda, int *lworkOut);
cusolverStatus_t cusolverDnDpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double *a,
                                             int lda, int *lworkOut);
cusolverStatus_t cusolverDnCpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
                                             const cuComplex *a, int lda, int *lworkOut);
cusolverStatus_t cusolverDnZpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
                                             const cuDoubleComplex *a, int lda, int *lworkOut);
cusolverStatus_t cusolverDnSpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *a, int lda,
                                  float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *a, int lda,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnCpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *a, int lda,
                                  cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda,
                                  cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnSpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float *a,
                                             int lda, int *lworkOut);
cusolverStatus_t cusolverDnDpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double *a,
                                             int lda, int *lworkOut);
cusolverStatus_t cusolverDnCpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
                                             const cuComplex *a, int lda, int *lworkOut);
cusolverStatus_t cusolverDnZpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
                                             const cuDoubleComplex *a, int lda, int *lworkOut);
cusolverStatus_t cusolverDnSgeqrf(cusolverDnHandle_t handle, int m, int n, float *a, int lda, float *tau, float *work,
                                  int lwork, int *info);
cusolverStatus_t cusolverDnDgeqrf(cusolverDnHandle_t handle, int m, int n, double *a, int lda, double *tau,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnCgeqrf(cusolverDnHandle_t handle, int m, int n, cuComplex *a, int lda, cuComplex *tau,
                                  cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZgeqrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *a, int lda,
                                  cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const float *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const double *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const cuComplex *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const cuDoubleComplex *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t handle, int m, int n, int k, float *a, int lda, const float *tau,
                                  float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t handle, int m, int n, int k, double *a, int lda, const double *tau,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const float *a, int lda,
                                             const float *tau, int *lworkOut);
cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const double *a, int lda,
                                             const double *tau, int *lworkOut);
cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t handle, int m, int n, int k, cuComplex *a, int lda,
                                  const cuComplex *tau, cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuComplex *a,
                                             int lda, const cuComplex *tau, int *lworkOut);
cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex *a,
                                             int lda, const cuDoubleComplex *tau, int *lworkOut);
cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
                                  int n, int k, const float *a, int lda, const float *tau, float *b, int ldb,
                                  float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
                                  int n, int k, const double *a, int lda, const double *tau, double *b, int ldb,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans,
                                             int m, int n, int k, const float *a, int lda, const float *tau,
                                             const float *b, int ldb, int *lworkOut);
cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans,
                                             int m, int n, int k, const double *a, int lda, const double *tau,
                                             const double *b, int ldb, int *lworkOut);
cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
                                  int n, int k, const cuComplex *a, int lda, const cuComplex *tau, cuComplex *b,
                                  int ldb, cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
                                  int n, int k, const cuDoubleComplex *a, int lda, const cuDoubleComplex *tau,
                                  cuDoubleComplex *b, int ldb, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans,
                                             int m, int n, int k, const cuComplex *a, int lda, const cuComplex *tau,
                                             const cuComplex *b, int ldb, int *lworkOut);
cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans,
                                             int m, int n, int k, const cuDoubleComplex *a, int lda,
                                             const cuDoubleComplex *tau, const cuDoubleComplex *b, int ldb,
                                             int *lworkOut);
cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  float *a, int lda, float *w, float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  double *a, int lda, double *w, double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const float *a, int lda, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const double *a, int lda, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  cuComplex *a, int lda, float *w, cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  cuDoubleComplex *a, int lda, double *w, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const cuComplex *a, int lda, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const cuDoubleComplex *a, int lda, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
                                   cublasFillMode_t uplo, int n, float *a, int lda, float vl, float vu, int il, int iu,
                                   int *nev, float *w, float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
                                   cublasFillMode_t uplo, int n, double *a, int lda, double vl, double vu, int il,
                                   int iu, int *nev, double *w, double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                              cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float *a,
                                              int lda, float vl, float vu, int il, int iu, int *nev, const float *w,
                                              int *lworkOut);
cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                              cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double *a,
                                              int lda, double vl, double vu, int il, int iu, int *nev, const double *w,
                                              int *lworkOut);
cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
                                   cublasFillMode_t uplo, int n, cuComplex *a, int lda, float vl, float vu, int il,
                                   int iu, int *nev, float *w, cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cusolverEigRange_t range,
                                   cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda, double vl, double vu,
                                   int il, int iu, int *nev, double *w, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                              cusolverEigRange_t range, cublasFillMode_t uplo, int n,
                                              const cuComplex *a, int lda, float vl, float vu, int il, int iu, int *nev,
                                              const float *w, int *lworkOut);
cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                              cusolverEigRange_t range, cublasFillMode_t uplo, int n,
                                              const cuDoubleComplex *a, int lda, double vl, double vu, int il, int iu,
                                              int *nev, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                  float *work, int lwork, int *info);
cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                  double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const float *a, int lda, const float *b,
                                             int ldb, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const double *a, int lda, const double *b,
                                             int ldb, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, cuComplex *a, int lda, cuComplex *b, int ldb, float *w,
                                  cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda, cuDoubleComplex *b,
                                  int ldb, double *w, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const cuComplex *a, int lda,
                                             const cuComplex *b, int ldb, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const cuDoubleComplex *a, int lda,
                                             const cuDoubleComplex *b, int ldb, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnSsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                   cusolverEigRange_t range, cublasFillMode_t uplo, int n, float *a, int lda, float *b,
                                   int ldb, float vl, float vu, int il, int iu, int *nev, float *w, float *work,
                                   int lwork, int *info);
cusolverStatus_t cusolverDnDsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                   cusolverEigRange_t range, cublasFillMode_t uplo, int n, double *a, int lda,
                                   double *b, int ldb, double vl, double vu, int il, int iu, int *nev, double *w,
                                   double *work, int lwork, int *info);
cusolverStatus_t cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
                                              cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo,
                                              int n, const float *a, int lda, const float *b, int ldb, float vl,
                                              float vu, int il, int iu, int *nev, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
                                              cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo,
                                              int n, const double *a, int lda, const double *b, int ldb, double vl,
                                              double vu, int il, int iu, int *nev, const double *w, int *lworkOut);
cusolverStatus_t cusolverDnChegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                   cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex *a, int lda,
                                   cuComplex *b, int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                   cuComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnZhegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                   cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda,
                                   cuDoubleComplex *b, int ldb, double vl, double vu, int il, int iu, int *nev,
                                   double *w, cuDoubleComplex *work, int lwork, int *info);
cusolverStatus_t cusolverDnChegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
                                              cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo,
                                              int n, const cuComplex *a, int lda, const cuComplex *b, int ldb, float vl,
                                              float vu, int il, int iu, int *nev, const float *w, int *lworkOut);
cusolverStatus_t cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
                                              cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo,
                                              int n, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b,
                                              int ldb, double vl, double vu, int il, int iu, int *nev, const double *w,
                                              int *lworkOut);
cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  float *a, int lda, float *w, float *work, int lwork, int *info, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  double *a, int lda, double *w, double *work, int lwork, int *info,
                                  syevjInfo_t jacobi);
cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const float *a, int lda, const float *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const double *a, int lda, const double *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  cuComplex *a, int lda, float *w, cuComplex *work, int lwork, int *info,
                                  syevjInfo_t jacobi);
cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
                                  cuDoubleComplex *a, int lda, double *w, cuDoubleComplex *work, int lwork, int *info,
                                  syevjInfo_t jacobi);
cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const cuComplex *a, int lda, const float *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                             int n, const cuDoubleComplex *a, int lda, const double *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                         int n, float *a, int lda, float *w, float *work, int lwork, int *info,
                                         syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                         int n, double *a, int lda, double *w, double *work, int lwork, int *info,
                                         syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                    cublasFillMode_t uplo, int n, const float *a, int lda,
                                                    const float *w, int *lworkOut, syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                    cublasFillMode_t uplo, int n, const double *a, int lda,
                                                    const double *w, int *lworkOut, syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                         int n, cuComplex *a, int lda, float *w, cuComplex *work, int lwork, int *info,
                                         syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
                                         int n, cuDoubleComplex *a, int lda, double *w, cuDoubleComplex *work,
                                         int lwork, int *info, syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                    cublasFillMode_t uplo, int n, const cuComplex *a, int lda,
                                                    const float *w, int *lworkOut, syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                    cublasFillMode_t uplo, int n, const cuDoubleComplex *a, int lda,
                                                    const double *w, int *lworkOut, syevjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                  float *work, int lwork, int *info, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                  double *work, int lwork, int *info, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const float *a, int lda, const float *b,
                                             int ldb, const float *w, int *lworkOut, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const double *a, int lda, const double *b,
                                             int ldb, const double *w, int *lworkOut, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, cuComplex *a, int lda, cuComplex *b, int ldb, float *w,
                                  cuComplex *work, int lwork, int *info, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int n, cuDoubleComplex *a, int lda, cuDoubleComplex *b,
                                  int ldb, double *w, cuDoubleComplex *work, int lwork, int *info, syevjInfo_t jacobi);
cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const cuComplex *a, int lda,
                                             const cuComplex *b, int ldb, const float *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
                                             cublasFillMode_t uplo, int n, const cuDoubleComplex *a, int lda,
                                             const cuDoubleComplex *b, int ldb, const double *w, int *lworkOut,
                                             syevjInfo_t jacobi);
cusolverStatus_t cusolverDnSgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, float *a,
                                   int lda, float *s, float *u, int ldu, float *v, int ldv, float *work, int lwork,
                                   int *info, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnDgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n, double *a,
                                   int lda, double *s, double *u, int ldu, double *v, int ldv, double *work, int lwork,
                                   int *info, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnCgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                   cuComplex *a, int lda, float *s, cuComplex *u, int ldu, cuComplex *v, int ldv,
                                   cuComplex *work, int lwork, int *info, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnZgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                   cuDoubleComplex *a, int lda, double *s, cuDoubleComplex *u, int ldu,
                                   cuDoubleComplex *v, int ldv, cuDoubleComplex *work, int lwork, int *info,
                                   gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                              const float *a, int lda, const float *s, const float *u, int ldu,
                                              const float *v, int ldv, int *lworkOut, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                              const double *a, int lda, const double *s, const double *u, int ldu,
                                              const double *v, int ldv, int *lworkOut, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                              const cuComplex *a, int lda, const float *s, const cuComplex *u, int ldu,
                                              const cuComplex *v, int ldv, int *lworkOut, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m, int n,
                                              const cuDoubleComplex *a, int lda, const double *s,
                                              const cuDoubleComplex *u, int ldu, const cuDoubleComplex *v, int ldv,
                                              int *lworkOut, gesvdjInfo_t jacobi);
cusolverStatus_t cusolverDnSgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, float *a,
                                          int lda, float *s, float *u, int ldu, float *v, int ldv, float *work,
                                          int lwork, int *info, gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnDgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, double *a,
                                          int lda, double *s, double *u, int ldu, double *v, int ldv, double *work,
                                          int lwork, int *info, gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnCgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n, cuComplex *a,
                                          int lda, float *s, cuComplex *u, int ldu, cuComplex *v, int ldv,
                                          cuComplex *work, int lwork, int *info, gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnZgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
                                          cuDoubleComplex *a, int lda, double *s, cuDoubleComplex *u, int ldu,
                                          cuDoubleComplex *v, int ldv, cuDoubleComplex *work, int lwork, int *info,
                                          gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
                                                     const float *a, int lda, const float *s, const float *u, int ldu,
                                                     const float *v, int ldv, int *lworkOut, gesvdjInfo_t jacobi,
                                                     int batchCount);
cusolverStatus_t cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
                                                     const double *a, int lda, const double *s, const double *u,
                                                     int ldu, const double *v, int ldv, int *lworkOut,
                                                     gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
                                                     const cuComplex *a, int lda, const float *s, const cuComplex *u,
                                                     int ldu, const cuComplex *v, int ldv, int *lworkOut,
                                                     gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
                                                     const cuDoubleComplex *a, int lda, const double *s,
                                                     const cuDoubleComplex *u, int ldu, const cuDoubleComplex *v,
                                                     int ldv, int *lworkOut, gesvdjInfo_t jacobi, int batchCount);
cusolverStatus_t cusolverDnSgetrf(cusolverDnHandle_t handle, int m, int n, float *a, int lda, float *work, int *ipiv,
                                  int *info);
cusolverStatus_t cusolverDnDgetrf(cusolverDnHandle_t handle, int m, int n, double *a, int lda, double *work, int *ipiv,
                                  int *info);
cusolverStatus_t cusolverDnCgetrf(cusolverDnHandle_t handle, int m, int n, cuComplex *a, int lda, cuComplex *work,
                                  int *ipiv, int *info);
cusolverStatus_t cusolverDnZgetrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *a, int lda,
                                  cuDoubleComplex *work, int *ipiv, int *info);
cusolverStatus_t cusolverDnSgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const float *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnDgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const double *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnCgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const cuComplex *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnZgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, const cuDoubleComplex *a, int lda,
                                             int *lworkOut);
cusolverStatus_t cusolverDnSgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float *a,
                                  int lda, const int *ipiv, float *b, int ldb, int *info);
cusolverStatus_t cusolverDnDgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double *a,
                                  int lda, const int *ipiv, double *b, int ldb, int *info);
cusolverStatus_t cusolverDnCgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                  const cuComplex *a, int lda, const int *ipiv, cuComplex *b, int ldb, int *info);
cusolverStatus_t cusolverDnZgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs,
                                  const cuDoubleComplex *a, int lda, const int *ipiv, cuDoubleComplex *b, int ldb,
                                  int *info);
cusolverStatus_t cusolverDnSpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float *a,
                                  int lda, float *b, int ldb, int *info);
cusolverStatus_t cusolverDnDpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double *a,
                                  int lda, double *b, int ldb, int *info);
cusolverStatus_t cusolverDnCpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const cuComplex *a,
                                  int lda, cuComplex *b, int ldb, int *info);
cusolverStatus_t cusolverDnZpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
                                  const cuDoubleComplex *a, int lda, cuDoubleComplex *b, int ldb, int *info);
cusolverStatus_t cusolverDnSpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *const *a,
                                         int lda, int *info, int batchCount);
cusolverStatus_t cusolverDnDpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *const *a,
                                         int lda, int *info, int batchCount);
cusolverStatus_t cusolverDnCpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *const *a,
                                         int lda, int *info, int batchCount);
cusolverStatus_t cusolverDnZpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
                                         cuDoubleComplex *const *a, int lda, int *info, int batchCount);
cusolverStatus_t cusolverDnSpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
                                         float *const *a, int lda, float *const *b, int ldb, int *info, int batchCount);
cusolverStatus_t cusolverDnDpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
                                         double *const *a, int lda, double *const *b, int ldb, int *info,
                                         int batchCount);
cusolverStatus_t cusolverDnCpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
                                         cuComplex *const *a, int lda, cuComplex *const *b, int ldb, int *info,
                                         int batchCount);
cusolverStatus_t cusolverDnZpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
                                         cuDoubleComplex *const *a, int lda, cuDoubleComplex *const *b, int ldb,
                                         int *info, int batchCount);
cusolverStatus_t cusolverDnSgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobv, int m, int n, float *a,
                                  int lda, float *s, float *u, int ldu, float *v, int ldv, float *work, int lwork,
                                  float *rwork, int *info);
cusolverStatus_t cusolverDnDgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                  double *a, int lda, double *s, double *u, int ldu, double *v, int ldv, double *work,
                                  int lwork, double *rwork, int *info);
cusolverStatus_t cusolverDnCgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                  cuComplex *a, int lda, float *s, cuComplex *u, int ldu, cuComplex *v, int ldv,
                                  cuComplex *work, int lwork, float *rwork, int *info);
cusolverStatus_t cusolverDnZgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                  cuDoubleComplex *a, int lda, double *s, cuDoubleComplex *u, int ldu,
                                  cuDoubleComplex *v, int ldv, cuDoubleComplex *work, int lwork, double *rwork,
                                  int *info);
cusolverStatus_t cusolverDnSgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int *lworkOut);
cusolverStatus_t cusolverDnDgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int *lworkOut);
cusolverStatus_t cusolverDnCgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int *lworkOut);
cusolverStatus_t cusolverDnZgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, int *lworkOut);
cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda, int *ipiv,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSSgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda,
                                             int *ipiv, const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSHgesv(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda, int *ipiv,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSHgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda,
                                             int *ipiv, const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSBgesv(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda, int *ipiv,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSBgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda,
                                             int *ipiv, const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSXgesv(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda, int *ipiv,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSXgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const float *a, int lda,
                                             int *ipiv, const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDDgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda,
                                             int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDSgesv(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDSgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda,
                                             int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDHgesv(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDHgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda,
                                             int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDBgesv(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDBgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda,
                                             int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDXgesv(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDXgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const double *a, int lda,
                                             int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda, int *ipiv,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCCgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda,
                                             int *ipiv, const cuComplex *b, int ldb, cuComplex *x, int ldx,
                                             void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnCKgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda, int *ipiv,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCKgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda,
                                             int *ipiv, const cuComplex *b, int ldb, cuComplex *x, int ldx,
                                             void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnCEgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda, int *ipiv,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCEgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda,
                                             int *ipiv, const cuComplex *b, int ldb, cuComplex *x, int ldx,
                                             void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnCYgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda, int *ipiv,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCYgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuComplex *a, int lda,
                                             int *ipiv, const cuComplex *b, int ldb, cuComplex *x, int ldx,
                                             void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx,
                                  void *buffer, size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZZgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a,
                                             int lda, int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                             int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZCgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx,
                                  void *buffer, size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZCgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a,
                                             int lda, int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                             int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZKgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx,
                                  void *buffer, size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZKgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a,
                                             int lda, int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                             int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZEgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx,
                                  void *buffer, size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZEgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a,
                                             int lda, int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                             int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZYgesv(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx,
                                  void *buffer, size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZYgesv_bufferSize(cusolverDnHandle_t handle, int n, int nrhs, const cuDoubleComplex *a,
                                             int lda, int *ipiv, const cuDoubleComplex *b, int ldb, cuDoubleComplex *x,
                                             int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSSgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                             const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSHgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSHgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                             const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSBgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSBgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                             const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnSXgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnSXgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                             const float *b, int ldb, float *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDDgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a,
                                             int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDSgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDSgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a,
                                             int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDHgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDHgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a,
                                             int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDBgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDBgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a,
                                             int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnDXgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
cusolverStatus_t cusolverDnDXgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const double *a,
                                             int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a, int lda,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCCgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a,
                                             int lda, const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnCKgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a, int lda,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCKgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a,
                                             int lda, const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnCEgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a, int lda,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCEgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a,
                                             int lda, const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnCYgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a, int lda,
                                  const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
cusolverStatus_t cusolverDnCYgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuComplex *a,
                                             int lda, const cuComplex *b, int ldb, cuComplex *x, int ldx, void *buffer,
                                             size_t *bytesOut);
cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZZgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs,
                                             const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb,
                                             cuDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZCgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZCgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs,
                                             const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb,
                                             cuDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZKgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZKgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs,
                                             const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb,
                                             cuDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZEgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZEgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs,
                                             const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb,
                                             cuDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnZYgels(cusolverDnHandle_t handle, int m, int n, int nrhs, const cuDoubleComplex *a, int lda,
                                  const cuDoubleComplex *b, int ldb, cuDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
cusolverStatus_t cusolverDnZYgels_bufferSize(cusolverDnHandle_t handle, int m, int n, int nrhs,
                                             const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb,
                                             cuDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
                                  cudaDataType AType, void *a, int64_t lda, int64_t *ipiv, cudaDataType computeType,
                                  void *buffer, size_t bytes, void *hostBuffer, size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
                                             cudaDataType AType, const void *a, int64_t lda, cudaDataType computeType,
                                             size_t *bytesOut, size_t *hostBytesOut);
cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasOperation_t trans,
                                  int64_t n, int64_t nrhs, cudaDataType AType, const void *a, int64_t lda,
                                  const int64_t *ipiv, cudaDataType BType, void *b, int64_t ldb, int *info);
cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo,
                                  int64_t n, cudaDataType AType, void *a, int64_t lda, cudaDataType computeType,
                                  void *buffer, size_t bytes, void *hostBuffer, size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
                                             cublasFillMode_t uplo, int64_t n, cudaDataType AType, const void *a,
                                             int64_t lda, cudaDataType computeType, size_t *bytesOut,
                                             size_t *hostBytesOut);
cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo,
                                  int64_t n, int64_t nrhs, cudaDataType AType, const void *a, int64_t lda,
                                  cudaDataType BType, void *b, int64_t ldb, int *info);
cusolverStatus_t cusolverDnXtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag, int64_t n,
                                  cudaDataType AType, void *a, int64_t lda, void *buffer, size_t bytes,
                                  void *hostBuffer, size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag,
                                             int64_t n, cudaDataType AType, const void *a, int64_t lda,
                                             size_t *bytesOut, size_t *hostBytesOut);
cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
                                  cudaDataType AType, void *a, int64_t lda, cudaDataType tauType, void *tau,
                                  cudaDataType computeType, void *buffer, size_t bytes, void *hostBuffer,
                                  size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
                                             cudaDataType AType, const void *a, int64_t lda, cudaDataType tauType,
                                             const void *tau, cudaDataType computeType, size_t *bytesOut,
                                             size_t *hostBytesOut);
cusolverStatus_t cusolverDnXsyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
                                  cublasFillMode_t uplo, int64_t n, cudaDataType AType, void *a, int64_t lda,
                                  cudaDataType WType, void *w, cudaDataType computeType, void *buffer, size_t bytes,
                                  void *hostBuffer, size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
                                             cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n,
                                             cudaDataType AType, const void *a, int64_t lda, cudaDataType WType,
                                             const void *w, cudaDataType computeType, size_t *bytesOut,
                                             size_t *hostBytesOut);
cusolverStatus_t cusolverDnXgesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu,
                                  signed char jobv, int64_t m, int64_t n, cudaDataType AType, void *a, int64_t lda,
                                  cudaDataType SType, void *s, cudaDataType UType, void *u, int64_t ldu,
                                  cudaDataType VType, void *v, int64_t ldv, cudaDataType computeType, void *buffer,
                                  size_t bytes, void *hostBuffer, size_t hostBytes, int *info);
cusolverStatus_t cusolverDnXgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu,
                                             signed char jobv, int64_t m, int64_t n, cudaDataType AType, const void *a,
                                             int64_t lda, cudaDataType SType, const void *s, cudaDataType UType,
                                             const void *u, int64_t ldu, cudaDataType VType, const void *v, int64_t ldv,
                                             cudaDataType computeType, size_t *bytesOut, size_t *hostBytesOut);

#ifdef __cplusplus
}

#endif
