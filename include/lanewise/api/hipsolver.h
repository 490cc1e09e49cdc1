// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum hipsolverStatus_t {
  HIPSOLVER_STATUS_SUCCESS = 0,
  HIPSOLVER_STATUS_NOT_INITIALIZED = 1,
  HIPSOLVER_STATUS_ALLOC_FAILED = 2,
  HIPSOLVER_STATUS_INVALID_VALUE = 3,
  HIPSOLVER_STATUS_MAPPING_ERROR = 4,
  HIPSOLVER_STATUS_EXECUTION_FAILED = 5,
  HIPSOLVER_STATUS_INTERNAL_ERROR = 6,
  HIPSOLVER_STATUS_NOT_SUPPORTED = 7,
  HIPSOLVER_STATUS_ARCH_MISMATCH = 8,
  HIPSOLVER_STATUS_HANDLE_IS_NULLPTR = 9,
  HIPSOLVER_STATUS_INVALID_ENUM = 10,
  HIPSOLVER_STATUS_UNKNOWN = 11,
  HIPSOLVER_STATUS_ZERO_PIVOT = 12,
  HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 13,
} hipsolverStatus_t;

typedef struct hipsolverContext *hipsolverHandle_t;

typedef struct hipsolverSyevjInfo *hipsolverSyevjInfo_t;

typedef struct hipsolverGesvdjInfo *hipsolverGesvdjInfo_t;

typedef enum hipsolverEigMode_t {
  HIPSOLVER_EIG_MODE_NOVECTOR = 201,
  HIPSOLVER_EIG_MODE_VECTOR = 202,
} hipsolverEigMode_t;

typedef enum hipsolverEigRange_t {
  HIPSOLVER_EIG_RANGE_ALL = 221,
  HIPSOLVER_EIG_RANGE_V = 222,
  HIPSOLVER_EIG_RANGE_I = 223,
} hipsolverEigRange_t;

typedef enum hipsolverEigType_t {
  HIPSOLVER_EIG_TYPE_1 = 211,
  HIPSOLVER_EIG_TYPE_2 = 212,
  HIPSOLVER_EIG_TYPE_3 = 213,
} hipsolverEigType_t;

typedef struct hipsolverDnParams *hipsolverDnParams_t;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname hipsolverSetStream hipsolverSetStream_ptsz
#pragma redefine_extname hipsolverDnSetStream hipsolverDnSetStream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

hipsolverStatus_t hipsolverCreate(hipsolverHandle_t *object);
hipsolverStatus_t hipsolverDestroy(hipsolverHandle_t object);
hipsolverStatus_t hipsolverSetStream(hipsolverHandle_t object, hipStream_t stream);
hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t object, hipStream_t *stream);
hipsolverStatus_t hipsolverCreateSyevjInfo(hipsolverSyevjInfo_t *object);
hipsolverStatus_t hipsolverDestroySyevjInfo(hipsolverSyevjInfo_t object);
hipsolverStatus_t hipsolverXsyevjSetTolerance(hipsolverSyevjInfo_t object, double tolerance);
hipsolverStatus_t hipsolverXsyevjSetMaxSweeps(hipsolverSyevjInfo_t object, int maxSweeps);
hipsolverStatus_t hipsolverXsyevjSetSortEig(hipsolverSyevjInfo_t object, int sorts);
hipsolverStatus_t hipsolverXsyevjGetResidual(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, double *value);
hipsolverStatus_t hipsolverXsyevjGetSweeps(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, int *value);
hipsolverStatus_t hipsolverCreateGesvdjInfo(hipsolverGesvdjInfo_t *object);
hipsolverStatus_t hipsolverDestroyGesvdjInfo(hipsolverGesvdjInfo_t object);
hipsolverStatus_t hipsolverXgesvdjSetTolerance(hipsolverGesvdjInfo_t object, double tolerance);
hipsolverStatus_t hipsolverXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t object, int maxSweeps);
hipsolverStatus_t hipsolverXgesvdjSetSortEig(hipsolverGesvdjInfo_t object, int sorts);
hipsolverStatus_t hipsolverXgesvdjGetResidual(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, double *value);
hipsolverStatus_t hipsolverXgesvdjGetSweeps(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, int *value);
hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *a, int lda,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *a, int lda,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                  hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *a,
                                             int lda, int *lworkOut);
hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *a,
                                             int lda, int *lworkOut);
hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                             const hipComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                             const hipDoubleComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *a, int lda,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *a, int lda,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                  hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *a,
                                             int lda, int *lworkOut);
hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *a,
                                             int lda, int *lworkOut);
hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                             const hipComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                             const hipDoubleComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t handle, int m, int n, float *a, int lda, float *tau, float *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t handle, int m, int n, double *a, int lda, double *tau, double *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t handle, int m, int n, hipComplex *a, int lda, hipComplex *tau,
                                  hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *a, int lda,
                                  hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const float *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const double *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipComplex *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipDoubleComplex *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *a, int lda, const float *tau,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *a, int lda, const double *tau,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const float *a, int lda,
                                             const float *tau, int *lworkOut);
hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const double *a, int lda,
                                             const double *tau, int *lworkOut);
hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t handle, int m, int n, int k, hipComplex *a, int lda,
                                  const hipComplex *tau, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex *a, int lda,
                                  const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipComplex *a,
                                             int lda, const hipComplex *tau, int *lworkOut);
hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex *a,
                                             int lda, const hipDoubleComplex *tau, int *lworkOut);
hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                  int n, int k, const float *a, int lda, const float *tau, float *b, int ldb,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                  int n, int k, const double *a, int lda, const double *tau, double *b, int ldb,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
                                             int m, int n, int k, const float *a, int lda, const float *tau,
                                             const float *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
                                             int m, int n, int k, const double *a, int lda, const double *tau,
                                             const double *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                  int n, int k, const hipComplex *a, int lda, const hipComplex *tau, hipComplex *b,
                                  int ldb, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                  int n, int k, const hipDoubleComplex *a, int lda, const hipDoubleComplex *tau,
                                  hipDoubleComplex *b, int ldb, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
                                             int m, int n, int k, const hipComplex *a, int lda, const hipComplex *tau,
                                             const hipComplex *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans,
                                             int m, int n, int k, const hipDoubleComplex *a, int lda,
                                             const hipDoubleComplex *tau, const hipDoubleComplex *b, int ldb,
                                             int *lworkOut);
hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  float *a, int lda, float *w, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  double *a, int lda, double *w, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const float *a, int lda, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const double *a, int lda, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  hipComplex *a, int lda, float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const hipComplex *a, int lda, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const hipDoubleComplex *a, int lda, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipblasFillMode_t uplo, int n, float *a, int lda, float vl, float vu, int il, int iu,
                                   int *nev, float *w, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipblasFillMode_t uplo, int n, double *a, int lda, double vl, double vu, int il,
                                   int iu, int *nev, double *w, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const float *a,
                                              int lda, float vl, float vu, int il, int iu, int *nev, const float *w,
                                              int *lworkOut);
hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, const double *a,
                                              int lda, double vl, double vu, int il, int iu, int *nev, const double *w,
                                              int *lworkOut);
hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipblasFillMode_t uplo, int n, hipComplex *a, int lda, float vl, float vu, int il,
                                   int iu, int *nev, float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, double vl, double vu,
                                   int il, int iu, int *nev, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                              const hipComplex *a, int lda, float vl, float vu, int il, int iu,
                                              int *nev, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                              const hipDoubleComplex *a, int lda, double vl, double vu, int il, int iu,
                                              int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *a,
                                             int lda, const float *b, int ldb, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *a,
                                             int lda, const double *b, int ldb, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, hipComplex *a, int lda, hipComplex *b, int ldb,
                                  float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, hipDoubleComplex *b,
                                  int ldb, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                             const hipComplex *a, int lda, const hipComplex *b, int ldb, const float *w,
                                             int *lworkOut);
hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                             const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                             const double *w, int *lworkOut);
hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float *a, int lda,
                                   float *b, int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                   float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double *a, int lda,
                                   double *b, int ldb, double vl, double vu, int il, int iu, int *nev, double *w,
                                   double *work, int lwork, int *info);
hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipblasFillMode_t uplo, int n, const float *a, int lda, const float *b,
                                              int ldb, float vl, float vu, int il, int iu, int *nev, const float *w,
                                              int *lworkOut);
hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipblasFillMode_t uplo, int n, const double *a, int lda, const double *b,
                                              int ldb, double vl, double vu, int il, int iu, int *nev, const double *w,
                                              int *lworkOut);
hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                   hipComplex *b, int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                   hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex *a,
                                   int lda, hipDoubleComplex *b, int ldb, double vl, double vu, int il, int iu,
                                   int *nev, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                              const hipComplex *b, int ldb, float vl, float vu, int il, int iu,
                                              int *nev, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                              const hipDoubleComplex *b, int ldb, double vl, double vu, int il, int iu,
                                              int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  float *a, int lda, float *w, float *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  double *a, int lda, double *w, double *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const float *a, int lda, const float *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const double *a, int lda, const double *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  hipComplex *a, int lda, float *w, hipComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                  hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const hipComplex *a, int lda, const float *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                             int n, const hipDoubleComplex *a, int lda, const double *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                         int n, float *a, int lda, float *w, float *work, int lwork, int *info,
                                         hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                         int n, double *a, int lda, double *w, double *work, int lwork, int *info,
                                         hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                    hipblasFillMode_t uplo, int n, const float *a, int lda,
                                                    const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                    int batchCount);
hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                    hipblasFillMode_t uplo, int n, const double *a, int lda,
                                                    const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                    int batchCount);
hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                         int n, hipComplex *a, int lda, float *w, hipComplex *work, int lwork,
                                         int *info, hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                         int n, hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work,
                                         int lwork, int *info, hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                    hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                                    const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                    int batchCount);
hipsolverStatus_t hipsolverZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                    hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                                    const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                    int batchCount);
hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                  float *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                  double *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *a,
                                             int lda, const float *b, int ldb, const float *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *a,
                                             int lda, const double *b, int ldb, const double *w, int *lworkOut,
                                             hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, hipComplex *a, int lda, hipComplex *b, int ldb,
                                  float *w, hipComplex *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                  hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, hipDoubleComplex *b,
                                  int ldb, double *w, hipDoubleComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                             const hipComplex *a, int lda, const hipComplex *b, int ldb, const float *w,
                                             int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                             const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                             const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, float *a,
                                   int lda, float *s, float *u, int ldu, float *v, int ldv, float *work, int lwork,
                                   int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n, double *a,
                                   int lda, double *s, double *u, int ldu, double *v, int ldv, double *work, int lwork,
                                   int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                   hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v, int ldv,
                                   hipComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                   hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                   hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, int *info,
                                   hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                              const float *a, int lda, const float *s, const float *u, int ldu,
                                              const float *v, int ldv, int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                              const double *a, int lda, const double *s, const double *u, int ldu,
                                              const double *v, int ldv, int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                              const hipComplex *a, int lda, const float *s, const hipComplex *u,
                                              int ldu, const hipComplex *v, int ldv, int *lworkOut,
                                              hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                              const hipDoubleComplex *a, int lda, const double *s,
                                              const hipDoubleComplex *u, int ldu, const hipDoubleComplex *v, int ldv,
                                              int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float *a,
                                          int lda, float *s, float *u, int ldu, float *v, int ldv, float *work,
                                          int lwork, int *info, hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double *a,
                                          int lda, double *s, double *u, int ldu, double *v, int ldv, double *work,
                                          int lwork, int *info, hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                          hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v,
                                          int ldv, hipComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t jacobi,
                                          int batchCount);
hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                          hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                          hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, int *info,
                                          hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                     const float *a, int lda, const float *s, const float *u, int ldu,
                                                     const float *v, int ldv, int *lworkOut,
                                                     hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                     const double *a, int lda, const double *s, const double *u,
                                                     int ldu, const double *v, int ldv, int *lworkOut,
                                                     hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                     const hipComplex *a, int lda, const float *s, const hipComplex *u,
                                                     int ldu, const hipComplex *v, int ldv, int *lworkOut,
                                                     hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                     const hipDoubleComplex *a, int lda, const double *s,
                                                     const hipDoubleComplex *u, int ldu, const hipDoubleComplex *v,
                                                     int ldv, int *lworkOut, hipsolverGesvdjInfo_t jacobi,
                                                     int batchCount);
hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t handle, int m, int n, float *a, int lda, float *work, int lwork,
                                  int *ipiv, int *info);
hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t handle, int m, int n, double *a, int lda, double *work, int lwork,
                                  int *ipiv, int *info);
hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t handle, int m, int n, hipComplex *a, int lda, hipComplex *work,
                                  int lwork, int *ipiv, int *info);
hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *a, int lda,
                                  hipDoubleComplex *work, int lwork, int *ipiv, int *info);
hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const float *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const double *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipComplex *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipDoubleComplex *a, int lda,
                                             int *lworkOut);
hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float *a,
                                  int lda, const int *ipiv, float *b, int ldb, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const double *a,
                                  int lda, const int *ipiv, double *b, int ldb, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                  const hipComplex *a, int lda, const int *ipiv, hipComplex *b, int ldb,
                                  hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                  const hipDoubleComplex *a, int lda, const int *ipiv, hipDoubleComplex *b, int ldb,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                             const float *a, int lda, const int *ipiv, const float *b, int ldb,
                                             int *lworkOut);
hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                             const double *a, int lda, const int *ipiv, const double *b, int ldb,
                                             int *lworkOut);
hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                             const hipComplex *a, int lda, const int *ipiv, const hipComplex *b,
                                             int ldb, int *lworkOut);
hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                             const hipDoubleComplex *a, int lda, const int *ipiv,
                                             const hipDoubleComplex *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float *a,
                                  int lda, float *b, int ldb, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double *a,
                                  int lda, double *b, int ldb, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                  const hipComplex *a, int lda, hipComplex *b, int ldb, hipComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                  const hipDoubleComplex *a, int lda, hipDoubleComplex *b, int ldb,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                             const float *a, int lda, const float *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                             const double *a, int lda, const double *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                             const hipComplex *a, int lda, const hipComplex *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                             const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                             int *lworkOut);
hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *const *a,
                                         int lda, float *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *const *a,
                                         int lda, double *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex *const *a,
                                         int lda, hipComplex *work, int lwork, int *info, int batchCount);
hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                         hipDoubleComplex *const *a, int lda, hipDoubleComplex *work, int lwork,
                                         int *info, int batchCount);
hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                                    float *const *a, int lda, int *lworkOut, int batchCount);
hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                                    double *const *a, int lda, int *lworkOut, int batchCount);
hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                                    hipComplex *const *a, int lda, int *lworkOut, int batchCount);
hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                                    hipDoubleComplex *const *a, int lda, int *lworkOut, int batchCount);
hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, float *a,
                                  int lda, float *s, float *u, int ldu, float *v, int ldv, float *work, int lwork,
                                  float *rwork, int *info);
hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n, double *a,
                                  int lda, double *s, double *u, int ldu, double *v, int ldv, double *work, int lwork,
                                  double *rwork, int *info);
hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                  hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v, int ldv,
                                  hipComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                  hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                  hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, double *rwork,
                                  int *info);
hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                             int *lworkOut);
hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                             int *lworkOut);
hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                             int *lworkOut);
hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                             int *lworkOut);
hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t handle, int n, int nrhs, float *a, int lda, int *ipiv,
                                  const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float *a, int lda, int *ipiv,
                                             const float *b, int ldb, float *x, int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float *a, int lda, const float *b,
                                  int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, float *a, int lda,
                                             const float *b, int ldb, float *x, int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t handle, int n, int nrhs, double *a, int lda, int *ipiv,
                                  const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                  int *info);
hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double *a, int lda, int *ipiv,
                                             const double *b, int ldb, double *x, int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double *a, int lda, const double *b,
                                  int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, double *a, int lda,
                                             const double *b, int ldb, double *x, int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipComplex *a, int lda, int *ipiv,
                                  const hipComplex *b, int ldb, hipComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipComplex *a, int lda,
                                             int *ipiv, const hipComplex *b, int ldb, hipComplex *x, int ldx,
                                             size_t *bytesOut);
hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipComplex *a, int lda,
                                  const hipComplex *b, int ldb, hipComplex *x, int ldx, void *buffer, size_t bytes,
                                  int *zero, int *info);
hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipComplex *a, int lda,
                                             const hipComplex *b, int ldb, hipComplex *x, int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *a, int lda, int *ipiv,
                                  const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *a, int lda,
                                             int *ipiv, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x,
                                             int ldx, size_t *bytesOut);
hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *a, int lda,
                                  const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx, void *buffer,
                                  size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, hipDoubleComplex *a,
                                             int lda, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx,
                                             size_t *bytesOut);
hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t *object);
hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t object);
hipsolverStatus_t hipsolverDnSetStream(hipsolverHandle_t object, hipStream_t stream);
hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t object, hipStream_t *stream);
hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t *object);
hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t object);
hipsolverStatus_t hipsolverDnXsyevjSetTolerance(hipsolverSyevjInfo_t object, double tolerance);
hipsolverStatus_t hipsolverDnXsyevjSetMaxSweeps(hipsolverSyevjInfo_t object, int maxSweeps);
hipsolverStatus_t hipsolverDnXsyevjSetSortEig(hipsolverSyevjInfo_t object, int sorts);
hipsolverStatus_t hipsolverDnXsyevjGetResidual(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, double *value);
hipsolverStatus_t hipsolverDnXsyevjGetSweeps(hipsolverHandle_t handle, hipsolverSyevjInfo_t info, int *value);
hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t *object);
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t object);
hipsolverStatus_t hipsolverDnXgesvdjSetTolerance(hipsolverGesvdjInfo_t object, double tolerance);
hipsolverStatus_t hipsolverDnXgesvdjSetMaxSweeps(hipsolverGesvdjInfo_t object, int maxSweeps);
hipsolverStatus_t hipsolverDnXgesvdjSetSortEig(hipsolverGesvdjInfo_t object, int sorts);
hipsolverStatus_t hipsolverDnXgesvdjGetResidual(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, double *value);
hipsolverStatus_t hipsolverDnXgesvdjGetSweeps(hipsolverHandle_t handle, hipsolverGesvdjInfo_t info, int *value);
hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *object);
hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t object);
hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *a, int lda,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *a, int lda,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                    hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *a,
                                    int lda, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                               const hipComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                               const hipDoubleComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *a, int lda,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *a, int lda,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                    hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, hipDoubleComplex *a,
                                    int lda, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const float *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, const double *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                               const hipComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                               const hipDoubleComplex *a, int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t handle, int m, int n, float *a, int lda, float *tau, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t handle, int m, int n, double *a, int lda, double *tau,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t handle, int m, int n, hipComplex *a, int lda, hipComplex *tau,
                                    hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *a, int lda,
                                    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const float *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const double *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipComplex *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipDoubleComplex *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *a, int lda, const float *tau,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *a, int lda,
                                    const double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const float *a, int lda,
                                               const float *tau, int *lworkOut);
hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const double *a, int lda,
                                               const double *tau, int *lworkOut);
hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t handle, int m, int n, int k, hipComplex *a, int lda,
                                    const hipComplex *tau, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t handle, int m, int n, int k, hipDoubleComplex *a, int lda,
                                    const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipComplex *a,
                                               int lda, const hipComplex *tau, int *lworkOut);
hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k, const hipDoubleComplex *a,
                                               int lda, const hipDoubleComplex *tau, int *lworkOut);
hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                    int n, int k, const float *a, int lda, const float *tau, float *b, int ldb,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                    int n, int k, const double *a, int lda, const double *tau, double *b, int ldb,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
                                               hipblasOperation_t trans, int m, int n, int k, const float *a, int lda,
                                               const float *tau, const float *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
                                               hipblasOperation_t trans, int m, int n, int k, const double *a, int lda,
                                               const double *tau, const double *b, int ldb, int *lworkOut);
hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                    int n, int k, const hipComplex *a, int lda, const hipComplex *tau, hipComplex *b,
                                    int ldb, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t handle, hipblasSideMode_t side, hipblasOperation_t trans, int m,
                                    int n, int k, const hipDoubleComplex *a, int lda, const hipDoubleComplex *tau,
                                    hipDoubleComplex *b, int ldb, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
                                               hipblasOperation_t trans, int m, int n, int k, const hipComplex *a,
                                               int lda, const hipComplex *tau, const hipComplex *b, int ldb,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t handle, hipblasSideMode_t side,
                                               hipblasOperation_t trans, int m, int n, int k, const hipDoubleComplex *a,
                                               int lda, const hipDoubleComplex *tau, const hipDoubleComplex *b, int ldb,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    float *a, int lda, float *w, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    double *a, int lda, double *w, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const float *a, int lda, const float *w,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const double *a, int lda, const double *w,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    hipComplex *a, int lda, float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                               const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                               const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipblasFillMode_t uplo, int n, float *a, int lda, float vl, float vu, int il,
                                     int iu, int *nev, float *w, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipblasFillMode_t uplo, int n, double *a, int lda, double vl, double vu, int il,
                                     int iu, int *nev, double *w, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                                const float *a, int lda, float vl, float vu, int il, int iu, int *nev,
                                                const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                                const double *a, int lda, double vl, double vu, int il, int iu,
                                                int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipblasFillMode_t uplo, int n, hipComplex *a, int lda, float vl, float vu, int il,
                                     int iu, int *nev, float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, double vl, double vu,
                                     int il, int iu, int *nev, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                                const hipComplex *a, int lda, float vl, float vu, int il, int iu,
                                                int *nev, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipblasFillMode_t uplo, int n,
                                                const hipDoubleComplex *a, int lda, double vl, double vu, int il,
                                                int iu, int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *a,
                                               int lda, const float *b, int ldb, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *a,
                                               int lda, const double *b, int ldb, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, hipComplex *a, int lda, hipComplex *b, int ldb,
                                    float *w, hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, hipDoubleComplex *b,
                                    int ldb, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                               const hipComplex *a, int lda, const hipComplex *b, int ldb,
                                               const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                               const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                               const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, float *a, int lda,
                                     float *b, int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                     float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, double *a, int lda,
                                     double *b, int ldb, double vl, double vu, int il, int iu, int *nev, double *w,
                                     double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipblasFillMode_t uplo, int n, const float *a, int lda, const float *b,
                                                int ldb, float vl, float vu, int il, int iu, int *nev, const float *w,
                                                int *lworkOut);
hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipblasFillMode_t uplo, int n, const double *a, int lda,
                                                const double *b, int ldb, double vl, double vu, int il, int iu,
                                                int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipComplex *a, int lda,
                                     hipComplex *b, int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                     hipComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipblasFillMode_t uplo, int n, hipDoubleComplex *a,
                                     int lda, hipDoubleComplex *b, int ldb, double vl, double vu, int il, int iu,
                                     int *nev, double *w, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                                const hipComplex *b, int ldb, float vl, float vu, int il, int iu,
                                                int *nev, const float *w, int *lworkOut);
hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                                const hipDoubleComplex *b, int ldb, double vl, double vu, int il,
                                                int iu, int *nev, const double *w, int *lworkOut);
hipsolverStatus_t hipsolverDnSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    float *a, int lda, float *w, float *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    double *a, int lda, double *w, double *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const float *a, int lda, const float *w,
                                               int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const double *a, int lda, const double *w,
                                               int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    hipComplex *a, int lda, float *w, hipComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                    hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work, int lwork,
                                    int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                               const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                               const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                           int n, float *a, int lda, float *w, float *work, int lwork, int *info,
                                           hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                           int n, double *a, int lda, double *w, double *work, int lwork, int *info,
                                           hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                      hipblasFillMode_t uplo, int n, const float *a, int lda,
                                                      const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                      int batchCount);
hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                      hipblasFillMode_t uplo, int n, const double *a, int lda,
                                                      const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                      int batchCount);
hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                           int n, hipComplex *a, int lda, float *w, hipComplex *work, int lwork,
                                           int *info, hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, hipblasFillMode_t uplo,
                                           int n, hipDoubleComplex *a, int lda, double *w, hipDoubleComplex *work,
                                           int lwork, int *info, hipsolverSyevjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                      hipblasFillMode_t uplo, int n, const hipComplex *a, int lda,
                                                      const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                      int batchCount);
hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                      hipblasFillMode_t uplo, int n, const hipDoubleComplex *a, int lda,
                                                      const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi,
                                                      int batchCount);
hipsolverStatus_t hipsolverDnSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, float *a, int lda, float *b, int ldb, float *w,
                                    float *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, double *a, int lda, double *b, int ldb, double *w,
                                    double *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const float *a,
                                               int lda, const float *b, int ldb, const float *w, int *lworkOut,
                                               hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n, const double *a,
                                               int lda, const double *b, int ldb, const double *w, int *lworkOut,
                                               hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, hipComplex *a, int lda, hipComplex *b, int ldb,
                                    float *w, hipComplex *work, int lwork, int *info, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype, hipsolverEigMode_t jobz,
                                    hipblasFillMode_t uplo, int n, hipDoubleComplex *a, int lda, hipDoubleComplex *b,
                                    int ldb, double *w, hipDoubleComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                               const hipComplex *a, int lda, const hipComplex *b, int ldb,
                                               const float *w, int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipblasFillMode_t uplo, int n,
                                               const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                               const double *w, int *lworkOut, hipsolverSyevjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                     float *a, int lda, float *s, float *u, int ldu, float *v, int ldv, float *work,
                                     int lwork, int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                     double *a, int lda, double *s, double *u, int ldu, double *v, int ldv,
                                     double *work, int lwork, int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                     hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v, int ldv,
                                     hipComplex *work, int lwork, int *info, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m, int n,
                                     hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                     hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, int *info,
                                     hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
                                                int n, const float *a, int lda, const float *s, const float *u, int ldu,
                                                const float *v, int ldv, int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
                                                int n, const double *a, int lda, const double *s, const double *u,
                                                int ldu, const double *v, int ldv, int *lworkOut,
                                                hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
                                                int n, const hipComplex *a, int lda, const float *s,
                                                const hipComplex *u, int ldu, const hipComplex *v, int ldv,
                                                int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ, int m,
                                                int n, const hipDoubleComplex *a, int lda, const double *s,
                                                const hipDoubleComplex *u, int ldu, const hipDoubleComplex *v, int ldv,
                                                int *lworkOut, hipsolverGesvdjInfo_t jacobi);
hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, float *a,
                                            int lda, float *s, float *u, int ldu, float *v, int ldv, float *work,
                                            int lwork, int *info, hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n, double *a,
                                            int lda, double *s, double *u, int ldu, double *v, int ldv, double *work,
                                            int lwork, int *info, hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                            hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v,
                                            int ldv, hipComplex *work, int lwork, int *info,
                                            hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                            hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                            hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, int *info,
                                            hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                       const float *a, int lda, const float *s, const float *u, int ldu,
                                                       const float *v, int ldv, int *lworkOut,
                                                       hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                       const double *a, int lda, const double *s, const double *u,
                                                       int ldu, const double *v, int ldv, int *lworkOut,
                                                       hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                       const hipComplex *a, int lda, const float *s,
                                                       const hipComplex *u, int ldu, const hipComplex *v, int ldv,
                                                       int *lworkOut, hipsolverGesvdjInfo_t jacobi, int batchCount);
hipsolverStatus_t hipsolverDnZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                                       const hipDoubleComplex *a, int lda, const double *s,
                                                       const hipDoubleComplex *u, int ldu, const hipDoubleComplex *v,
                                                       int ldv, int *lworkOut, hipsolverGesvdjInfo_t jacobi,
                                                       int batchCount);
hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t handle, int m, int n, float *a, int lda, float *work, int *ipiv,
                                    int *info);
hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t handle, int m, int n, double *a, int lda, double *work, int *ipiv,
                                    int *info);
hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t handle, int m, int n, hipComplex *a, int lda, hipComplex *work,
                                    int *ipiv, int *info);
hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *a, int lda,
                                    hipDoubleComplex *work, int *ipiv, int *info);
hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const float *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const double *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipComplex *a, int lda,
                                               int *lworkOut);
hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, const hipDoubleComplex *a,
                                               int lda, int *lworkOut);
hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs, const float *a,
                                    int lda, const int *ipiv, float *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                    const double *a, int lda, const int *ipiv, double *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                    const hipComplex *a, int lda, const int *ipiv, hipComplex *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                                    const hipDoubleComplex *a, int lda, const int *ipiv, hipDoubleComplex *b, int ldb,
                                    int *info);
hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const float *a,
                                    int lda, float *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs, const double *a,
                                    int lda, double *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                    const hipComplex *a, int lda, hipComplex *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                    const hipDoubleComplex *a, int lda, hipDoubleComplex *b, int ldb, int *info);
hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, float *const *a,
                                           int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, double *const *a,
                                           int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                           hipComplex *const *a, int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n,
                                           hipDoubleComplex *const *a, int lda, int *info, int batchCount);
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                           float *const *a, int lda, float *const *b, int ldb, int *info,
                                           int batchCount);
hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                           double *const *a, int lda, double *const *b, int ldb, int *info,
                                           int batchCount);
hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                           hipComplex *const *a, int lda, hipComplex *const *b, int ldb, int *info,
                                           int batchCount);
hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t handle, hipblasFillMode_t uplo, int n, int nrhs,
                                           hipDoubleComplex *const *a, int lda, hipDoubleComplex *const *b, int ldb,
                                           int *info, int batchCount);
hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                    float *a, int lda, float *s, float *u, int ldu, float *v, int ldv, float *work,
                                    int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                    double *a, int lda, double *s, double *u, int ldu, double *v, int ldv, double *work,
                                    int lwork, double *rwork, int *info);
hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                    hipComplex *a, int lda, float *s, hipComplex *u, int ldu, hipComplex *v, int ldv,
                                    hipComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv, int m, int n,
                                    hipDoubleComplex *a, int lda, double *s, hipDoubleComplex *u, int ldu,
                                    hipDoubleComplex *v, int ldv, hipDoubleComplex *work, int lwork, double *rwork,
                                    int *info);
hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lworkOut);
hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lworkOut);
hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lworkOut);
hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lworkOut);
hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t handle, int n, int nrhs, const float *a, int lda, int *ipiv,
                                    const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                    int *info);
hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, const float *a, int lda,
                                               int *ipiv, const float *b, int ldb, float *x, int ldx, void *buffer,
                                               size_t *bytesOut);
hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int nrhs, const double *a, int lda, int *ipiv,
                                    const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                    int *info);
hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, const double *a, int lda,
                                               int *ipiv, const double *b, int ldb, double *x, int ldx, void *buffer,
                                               size_t *bytesOut);
hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t handle, int n, int nrhs, const hipComplex *a, int lda, int *ipiv,
                                    const hipComplex *b, int ldb, hipComplex *x, int ldx, void *buffer, size_t bytes,
                                    int *zero, int *info);
hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, const hipComplex *a, int lda,
                                               int *ipiv, const hipComplex *b, int ldb, hipComplex *x, int ldx,
                                               void *buffer, size_t *bytesOut);
hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t handle, int n, int nrhs, const hipDoubleComplex *a, int lda,
                                    int *ipiv, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx,
                                    void *buffer, size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, const hipDoubleComplex *a,
                                               int lda, int *ipiv, const hipDoubleComplex *b, int ldb,
                                               hipDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, const float *a, int lda,
                                    const float *b, int ldb, float *x, int ldx, void *buffer, size_t bytes, int *zero,
                                    int *info);
hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, const float *a,
                                               int lda, const float *b, int ldb, float *x, int ldx, void *buffer,
                                               size_t *bytesOut);
hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, const double *a, int lda,
                                    const double *b, int ldb, double *x, int ldx, void *buffer, size_t bytes, int *zero,
                                    int *info);
hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, const double *a,
                                               int lda, const double *b, int ldb, double *x, int ldx, void *buffer,
                                               size_t *bytesOut);
hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t handle, int m, int n, int nrhs, const hipComplex *a, int lda,
                                    const hipComplex *b, int ldb, hipComplex *x, int ldx, void *buffer, size_t bytes,
                                    int *zero, int *info);
hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs, const hipComplex *a,
                                               int lda, const hipComplex *b, int ldb, hipComplex *x, int ldx,
                                               void *buffer, size_t *bytesOut);
hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t handle, int m, int n, int nrhs, const hipDoubleComplex *a,
                                    int lda, const hipDoubleComplex *b, int ldb, hipDoubleComplex *x, int ldx,
                                    void *buffer, size_t bytes, int *zero, int *info);
hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                               const hipDoubleComplex *a, int lda, const hipDoubleComplex *b, int ldb,
                                               hipDoubleComplex *x, int ldx, void *buffer, size_t *bytesOut);
hipsolverStatus_t hipsolverDnXgetrf(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m, int64_t n,
                                    hipDataType AType, void *a, int64_t lda, int64_t *ipiv, hipDataType computeType,
                                    void *buffer, size_t bytes, void *hostBuffer, size_t hostBytes, int *info);
hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params, int64_t m,
                                               int64_t n, hipDataType AType, const void *a, int64_t lda,
                                               hipDataType computeType, size_t *bytesOut, size_t *hostBytesOut);
hipsolverStatus_t hipsolverDnXgetrs(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasOperation_t trans,
                                    int64_t n, int64_t nrhs, hipDataType AType, const void *a, int64_t lda,
                                    const int64_t *ipiv, hipDataType BType, void *b, int64_t ldb, int *info);

#ifdef __cplusplus
}

#endif
