// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum rocblas_svect {
  rocblas_svect_all = 191,
  rocblas_svect_singular = 192,
  rocblas_svect_overwrite = 193,
  rocblas_svect_none = 194,
} rocblas_svect;

typedef enum rocblas_workmode {
  rocblas_outofplace = 201,
  rocblas_inplace = 202,
} rocblas_workmode;

typedef enum rocblas_evect {
  rocblas_evect_original = 211,
  rocblas_evect_tridiagonal = 212,
  rocblas_evect_none = 213,
} rocblas_evect;

typedef enum rocblas_erange {
  rocblas_erange_all = 231,
  rocblas_erange_value = 232,
  rocblas_erange_index = 233,
} rocblas_erange;

typedef enum rocblas_esort {
  rocblas_esort_none = 251,
  rocblas_esort_ascending = 252,
} rocblas_esort;

typedef enum rocblas_eform {
  rocblas_eform_ax = 221,
  rocblas_eform_abx = 222,
  rocblas_eform_bax = 223,
} rocblas_eform;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#endif

#ifdef __cplusplus
extern "C" {
#endif

rocblas_status rocsolver_sgetrf(rocblas_handle handle, int m, int n, float *a, int lda, int *ipiv, int *info);
rocblas_status rocsolver_dgetrf(rocblas_handle handle, int m, int n, double *a, int lda, int *ipiv, int *info);
rocblas_status rocsolver_cgetrf(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda, int *ipiv,
                                int *info);
rocblas_status rocsolver_zgetrf(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda, int *ipiv,
                                int *info);
rocblas_status rocsolver_sgetrf_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_dgetrf_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_cgetrf_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a, int lda,
                                        int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_zgetrf_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a, int lda,
                                        int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_sgetrf_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_dgetrf_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_cgetrf_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zgetrf_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_sgetf2(rocblas_handle handle, int m, int n, float *a, int lda, int *ipiv, int *info);
rocblas_status rocsolver_dgetf2(rocblas_handle handle, int m, int n, double *a, int lda, int *ipiv, int *info);
rocblas_status rocsolver_cgetf2(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda, int *ipiv,
                                int *info);
rocblas_status rocsolver_zgetf2(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda, int *ipiv,
                                int *info);
rocblas_status rocsolver_sgetf2_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_dgetf2_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_cgetf2_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a, int lda,
                                        int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_zgetf2_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a, int lda,
                                        int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_sgetf2_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_dgetf2_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_cgetf2_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zgetf2_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_sgetrf_npvt(rocblas_handle handle, int m, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dgetrf_npvt(rocblas_handle handle, int m, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cgetrf_npvt(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda, int *info);
rocblas_status rocsolver_zgetrf_npvt(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                     int *info);
rocblas_status rocsolver_sgetrf_npvt_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_dgetrf_npvt_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_cgetrf_npvt_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a,
                                             int lda, int *info, int batchCount);
rocblas_status rocsolver_zgetrf_npvt_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a,
                                             int lda, int *info, int batchCount);
rocblas_status rocsolver_sgetrf_npvt_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dgetrf_npvt_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cgetrf_npvt_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a,
                                                     int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_zgetrf_npvt_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a,
                                                     int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_sgetf2_npvt(rocblas_handle handle, int m, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dgetf2_npvt(rocblas_handle handle, int m, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cgetf2_npvt(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda, int *info);
rocblas_status rocsolver_zgetf2_npvt(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                     int *info);
rocblas_status rocsolver_sgetf2_npvt_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_dgetf2_npvt_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_cgetf2_npvt_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a,
                                             int lda, int *info, int batchCount);
rocblas_status rocsolver_zgetf2_npvt_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a,
                                             int lda, int *info, int batchCount);
rocblas_status rocsolver_sgetf2_npvt_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dgetf2_npvt_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cgetf2_npvt_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a,
                                                     int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_zgetf2_npvt_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a,
                                                     int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_sgetrs(rocblas_handle handle, rocblas_operation trans, int n, int nrhs, const float *a,
                                int lda, const int *ipiv, float *b, int ldb);
rocblas_status rocsolver_dgetrs(rocblas_handle handle, rocblas_operation trans, int n, int nrhs, const double *a,
                                int lda, const int *ipiv, double *b, int ldb);
rocblas_status rocsolver_cgetrs(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                const rocblas_float_complex *a, int lda, const int *ipiv, rocblas_float_complex *b,
                                int ldb);
rocblas_status rocsolver_zgetrs(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                const rocblas_double_complex *a, int lda, const int *ipiv, rocblas_double_complex *b,
                                int ldb);
rocblas_status rocsolver_sgetrs_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                        const float *const *a, int lda, const int *ipiv, long long ipivStride,
                                        float *const *b, int ldb, int batchCount);
rocblas_status rocsolver_dgetrs_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                        const double *const *a, int lda, const int *ipiv, long long ipivStride,
                                        double *const *b, int ldb, int batchCount);
rocblas_status rocsolver_cgetrs_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                        const rocblas_float_complex *const *a, int lda, const int *ipiv,
                                        long long ipivStride, rocblas_float_complex *const *b, int ldb, int batchCount);
rocblas_status rocsolver_zgetrs_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                        const rocblas_double_complex *const *a, int lda, const int *ipiv,
                                        long long ipivStride, rocblas_double_complex *const *b, int ldb,
                                        int batchCount);
rocblas_status rocsolver_sgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                                const float *a, int lda, long long AStride, const int *ipiv,
                                                long long ipivStride, float *b, int ldb, long long BStride,
                                                int batchCount);
rocblas_status rocsolver_dgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                                const double *a, int lda, long long AStride, const int *ipiv,
                                                long long ipivStride, double *b, int ldb, long long BStride,
                                                int batchCount);
rocblas_status rocsolver_cgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                                const rocblas_float_complex *a, int lda, long long AStride,
                                                const int *ipiv, long long ipivStride, rocblas_float_complex *b,
                                                int ldb, long long BStride, int batchCount);
rocblas_status rocsolver_zgetrs_strided_batched(rocblas_handle handle, rocblas_operation trans, int n, int nrhs,
                                                const rocblas_double_complex *a, int lda, long long AStride,
                                                const int *ipiv, long long ipivStride, rocblas_double_complex *b,
                                                int ldb, long long BStride, int batchCount);
rocblas_status rocsolver_sgesv(rocblas_handle handle, int n, int nrhs, float *a, int lda, int *ipiv, float *b, int ldb,
                               int *info);
rocblas_status rocsolver_dgesv(rocblas_handle handle, int n, int nrhs, double *a, int lda, int *ipiv, double *b,
                               int ldb, int *info);
rocblas_status rocsolver_cgesv(rocblas_handle handle, int n, int nrhs, rocblas_float_complex *a, int lda, int *ipiv,
                               rocblas_float_complex *b, int ldb, int *info);
rocblas_status rocsolver_zgesv(rocblas_handle handle, int n, int nrhs, rocblas_double_complex *a, int lda, int *ipiv,
                               rocblas_double_complex *b, int ldb, int *info);
rocblas_status rocsolver_sgesv_batched(rocblas_handle handle, int n, int nrhs, float *const *a, int lda, int *ipiv,
                                       long long ipivStride, float *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_dgesv_batched(rocblas_handle handle, int n, int nrhs, double *const *a, int lda, int *ipiv,
                                       long long ipivStride, double *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_cgesv_batched(rocblas_handle handle, int n, int nrhs, rocblas_float_complex *const *a, int lda,
                                       int *ipiv, long long ipivStride, rocblas_float_complex *const *b, int ldb,
                                       int *info, int batchCount);
rocblas_status rocsolver_zgesv_batched(rocblas_handle handle, int n, int nrhs, rocblas_double_complex *const *a,
                                       int lda, int *ipiv, long long ipivStride, rocblas_double_complex *const *b,
                                       int ldb, int *info, int batchCount);
rocblas_status rocsolver_sgesv_strided_batched(rocblas_handle handle, int n, int nrhs, float *a, int lda,
                                               long long AStride, int *ipiv, long long ipivStride, float *b, int ldb,
                                               long long BStride, int *info, int batchCount);
rocblas_status rocsolver_dgesv_strided_batched(rocblas_handle handle, int n, int nrhs, double *a, int lda,
                                               long long AStride, int *ipiv, long long ipivStride, double *b, int ldb,
                                               long long BStride, int *info, int batchCount);
rocblas_status rocsolver_cgesv_strided_batched(rocblas_handle handle, int n, int nrhs, rocblas_float_complex *a,
                                               int lda, long long AStride, int *ipiv, long long ipivStride,
                                               rocblas_float_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_zgesv_strided_batched(rocblas_handle handle, int n, int nrhs, rocblas_double_complex *a,
                                               int lda, long long AStride, int *ipiv, long long ipivStride,
                                               rocblas_double_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_sgetri(rocblas_handle handle, int n, float *a, int lda, const int *ipiv, int *info);
rocblas_status rocsolver_dgetri(rocblas_handle handle, int n, double *a, int lda, const int *ipiv, int *info);
rocblas_status rocsolver_cgetri(rocblas_handle handle, int n, rocblas_float_complex *a, int lda, const int *ipiv,
                                int *info);
rocblas_status rocsolver_zgetri(rocblas_handle handle, int n, rocblas_double_complex *a, int lda, const int *ipiv,
                                int *info);
rocblas_status rocsolver_sgetri_batched(rocblas_handle handle, int n, float *const *a, int lda, const int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_dgetri_batched(rocblas_handle handle, int n, double *const *a, int lda, const int *ipiv,
                                        long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_cgetri_batched(rocblas_handle handle, int n, rocblas_float_complex *const *a, int lda,
                                        const int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_zgetri_batched(rocblas_handle handle, int n, rocblas_double_complex *const *a, int lda,
                                        const int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_sgetri_strided_batched(rocblas_handle handle, int n, float *a, int lda, long long AStride,
                                                const int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_dgetri_strided_batched(rocblas_handle handle, int n, double *a, int lda, long long AStride,
                                                const int *ipiv, long long ipivStride, int *info, int batchCount);
rocblas_status rocsolver_cgetri_strided_batched(rocblas_handle handle, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, const int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zgetri_strided_batched(rocblas_handle handle, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, const int *ipiv, long long ipivStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_sgetri_npvt(rocblas_handle handle, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dgetri_npvt(rocblas_handle handle, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cgetri_npvt(rocblas_handle handle, int n, rocblas_float_complex *a, int lda, int *info);
rocblas_status rocsolver_zgetri_npvt(rocblas_handle handle, int n, rocblas_double_complex *a, int lda, int *info);
rocblas_status rocsolver_sgetri_npvt_batched(rocblas_handle handle, int n, float *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_dgetri_npvt_batched(rocblas_handle handle, int n, double *const *a, int lda, int *info,
                                             int batchCount);
rocblas_status rocsolver_cgetri_npvt_batched(rocblas_handle handle, int n, rocblas_float_complex *const *a, int lda,
                                             int *info, int batchCount);
rocblas_status rocsolver_zgetri_npvt_batched(rocblas_handle handle, int n, rocblas_double_complex *const *a, int lda,
                                             int *info, int batchCount);
rocblas_status rocsolver_sgetri_npvt_strided_batched(rocblas_handle handle, int n, float *a, int lda, long long AStride,
                                                     int *info, int batchCount);
rocblas_status rocsolver_dgetri_npvt_strided_batched(rocblas_handle handle, int n, double *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cgetri_npvt_strided_batched(rocblas_handle handle, int n, rocblas_float_complex *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_zgetri_npvt_strided_batched(rocblas_handle handle, int n, rocblas_double_complex *a, int lda,
                                                     long long AStride, int *info, int batchCount);
rocblas_status rocsolver_sgetri_outofplace(rocblas_handle handle, int n, const float *a, int lda, const int *ipiv,
                                           float *c, int ldc, int *info);
rocblas_status rocsolver_dgetri_outofplace(rocblas_handle handle, int n, const double *a, int lda, const int *ipiv,
                                           double *c, int ldc, int *info);
rocblas_status rocsolver_cgetri_outofplace(rocblas_handle handle, int n, const rocblas_float_complex *a, int lda,
                                           const int *ipiv, rocblas_float_complex *c, int ldc, int *info);
rocblas_status rocsolver_zgetri_outofplace(rocblas_handle handle, int n, const rocblas_double_complex *a, int lda,
                                           const int *ipiv, rocblas_double_complex *c, int ldc, int *info);
rocblas_status rocsolver_sgetri_outofplace_batched(rocblas_handle handle, int n, const float *const *a, int lda,
                                                   const int *ipiv, long long ipivStride, float *const *c, int ldc,
                                                   int *info, int batchCount);
rocblas_status rocsolver_dgetri_outofplace_batched(rocblas_handle handle, int n, const double *const *a, int lda,
                                                   const int *ipiv, long long ipivStride, double *const *c, int ldc,
                                                   int *info, int batchCount);
rocblas_status rocsolver_cgetri_outofplace_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *a,
                                                   int lda, const int *ipiv, long long ipivStride,
                                                   rocblas_float_complex *const *c, int ldc, int *info, int batchCount);
rocblas_status rocsolver_zgetri_outofplace_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *a,
                                                   int lda, const int *ipiv, long long ipivStride,
                                                   rocblas_double_complex *const *c, int ldc, int *info,
                                                   int batchCount);
rocblas_status rocsolver_sgetri_outofplace_strided_batched(rocblas_handle handle, int n, const float *a, int lda,
                                                           long long AStride, const int *ipiv, long long ipivStride,
                                                           float *c, int ldc, long long CStride, int *info,
                                                           int batchCount);
rocblas_status rocsolver_dgetri_outofplace_strided_batched(rocblas_handle handle, int n, const double *a, int lda,
                                                           long long AStride, const int *ipiv, long long ipivStride,
                                                           double *c, int ldc, long long CStride, int *info,
                                                           int batchCount);
rocblas_status rocsolver_cgetri_outofplace_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *a,
                                                           int lda, long long AStride, const int *ipiv,
                                                           long long ipivStride, rocblas_float_complex *c, int ldc,
                                                           long long CStride, int *info, int batchCount);
rocblas_status rocsolver_zgetri_outofplace_strided_batched(rocblas_handle handle, int n,
                                                           const rocblas_double_complex *a, int lda, long long AStride,
                                                           const int *ipiv, long long ipivStride,
                                                           rocblas_double_complex *c, int ldc, long long CStride,
                                                           int *info, int batchCount);
rocblas_status rocsolver_sgetri_npvt_outofplace(rocblas_handle handle, int n, const float *a, int lda, float *c,
                                                int ldc, int *info);
rocblas_status rocsolver_dgetri_npvt_outofplace(rocblas_handle handle, int n, const double *a, int lda, double *c,
                                                int ldc, int *info);
rocblas_status rocsolver_cgetri_npvt_outofplace(rocblas_handle handle, int n, const rocblas_float_complex *a, int lda,
                                                rocblas_float_complex *c, int ldc, int *info);
rocblas_status rocsolver_zgetri_npvt_outofplace(rocblas_handle handle, int n, const rocblas_double_complex *a, int lda,
                                                rocblas_double_complex *c, int ldc, int *info);
rocblas_status rocsolver_sgetri_npvt_outofplace_batched(rocblas_handle handle, int n, const float *const *a, int lda,
                                                        float *const *c, int ldc, int *info, int batchCount);
rocblas_status rocsolver_dgetri_npvt_outofplace_batched(rocblas_handle handle, int n, const double *const *a, int lda,
                                                        double *const *c, int ldc, int *info, int batchCount);
rocblas_status rocsolver_cgetri_npvt_outofplace_batched(rocblas_handle handle, int n,
                                                        const rocblas_float_complex *const *a, int lda,
                                                        rocblas_float_complex *const *c, int ldc, int *info,
                                                        int batchCount);
rocblas_status rocsolver_zgetri_npvt_outofplace_batched(rocblas_handle handle, int n,
                                                        const rocblas_double_complex *const *a, int lda,
                                                        rocblas_double_complex *const *c, int ldc, int *info,
                                                        int batchCount);
rocblas_status rocsolver_sgetri_npvt_outofplace_strided_batched(rocblas_handle handle, int n, const float *a, int lda,
                                                                long long AStride, float *c, int ldc, long long CStride,
                                                                int *info, int batchCount);
rocblas_status rocsolver_dgetri_npvt_outofplace_strided_batched(rocblas_handle handle, int n, const double *a, int lda,
                                                                long long AStride, double *c, int ldc,
                                                                long long CStride, int *info, int batchCount);
rocblas_status rocsolver_cgetri_npvt_outofplace_strided_batched(rocblas_handle handle, int n,
                                                                const rocblas_float_complex *a, int lda,
                                                                long long AStride, rocblas_float_complex *c, int ldc,
                                                                long long CStride, int *info, int batchCount);
rocblas_status rocsolver_zgetri_npvt_outofplace_strided_batched(rocblas_handle handle, int n,
                                                                const rocblas_double_complex *a, int lda,
                                                                long long AStride, rocblas_double_complex *c, int ldc,
                                                                long long CStride, int *info, int batchCount);
rocblas_status rocsolver_strtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n, float *a,
                                int lda, int *info);
rocblas_status rocsolver_dtrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n, double *a,
                                int lda, int *info);
rocblas_status rocsolver_ctrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                rocblas_float_complex *a, int lda, int *info);
rocblas_status rocsolver_ztrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                rocblas_double_complex *a, int lda, int *info);
rocblas_status rocsolver_strtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                        float *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_dtrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                        double *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_ctrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                        rocblas_float_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_ztrtri_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                        rocblas_double_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_strtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                                float *a, int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dtrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                                double *a, int lda, long long AStride, int *info, int batchCount);
rocblas_status rocsolver_ctrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                                rocblas_float_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_ztrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag, int n,
                                                rocblas_double_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_spotrf(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dpotrf(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cpotrf(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_zpotrf(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_spotrf_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_dpotrf_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_cpotrf_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_float_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_zpotrf_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_double_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_spotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_float_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zpotrf_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_double_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_spotf2(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dpotf2(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cpotf2(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_zpotf2(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_spotf2_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_dpotf2_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_cpotf2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_float_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_zpotf2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_double_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_spotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_float_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zpotf2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_double_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_spotrs(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, const float *a, int lda,
                                float *b, int ldb);
rocblas_status rocsolver_dpotrs(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, const double *a, int lda,
                                double *b, int ldb);
rocblas_status rocsolver_cpotrs(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                const rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb);
rocblas_status rocsolver_zpotrs(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                const rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb);
rocblas_status rocsolver_spotrs_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                        const float *const *a, int lda, float *const *b, int ldb, int batchCount);
rocblas_status rocsolver_dpotrs_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                        const double *const *a, int lda, double *const *b, int ldb, int batchCount);
rocblas_status rocsolver_cpotrs_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                        const rocblas_float_complex *const *a, int lda, rocblas_float_complex *const *b,
                                        int ldb, int batchCount);
rocblas_status rocsolver_zpotrs_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                        const rocblas_double_complex *const *a, int lda,
                                        rocblas_double_complex *const *b, int ldb, int batchCount);
rocblas_status rocsolver_spotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                                const float *a, int lda, long long AStride, float *b, int ldb,
                                                long long BStride, int batchCount);
rocblas_status rocsolver_dpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                                const double *a, int lda, long long AStride, double *b, int ldb,
                                                long long BStride, int batchCount);
rocblas_status rocsolver_cpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                                const rocblas_float_complex *a, int lda, long long AStride,
                                                rocblas_float_complex *b, int ldb, long long BStride, int batchCount);
rocblas_status rocsolver_zpotrs_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                                const rocblas_double_complex *a, int lda, long long AStride,
                                                rocblas_double_complex *b, int ldb, long long BStride, int batchCount);
rocblas_status rocsolver_sposv(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, float *a, int lda, float *b,
                               int ldb, int *info);
rocblas_status rocsolver_dposv(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, double *a, int lda, double *b,
                               int ldb, int *info);
rocblas_status rocsolver_cposv(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, rocblas_float_complex *a,
                               int lda, rocblas_float_complex *b, int ldb, int *info);
rocblas_status rocsolver_zposv(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, rocblas_double_complex *a,
                               int lda, rocblas_double_complex *b, int ldb, int *info);
rocblas_status rocsolver_sposv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, float *const *a,
                                       int lda, float *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_dposv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, double *const *a,
                                       int lda, double *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_cposv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                       rocblas_float_complex *const *a, int lda, rocblas_float_complex *const *b,
                                       int ldb, int *info, int batchCount);
rocblas_status rocsolver_zposv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                       rocblas_double_complex *const *a, int lda, rocblas_double_complex *const *b,
                                       int ldb, int *info, int batchCount);
rocblas_status rocsolver_sposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, float *a,
                                               int lda, long long AStride, float *b, int ldb, long long BStride,
                                               int *info, int batchCount);
rocblas_status rocsolver_dposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs, double *a,
                                               int lda, long long AStride, double *b, int ldb, long long BStride,
                                               int *info, int batchCount);
rocblas_status rocsolver_cposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                               rocblas_float_complex *a, int lda, long long AStride,
                                               rocblas_float_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_zposv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int nrhs,
                                               rocblas_double_complex *a, int lda, long long AStride,
                                               rocblas_double_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_spotri(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda, int *info);
rocblas_status rocsolver_dpotri(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda, int *info);
rocblas_status rocsolver_cpotri(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_zpotri(rocblas_handle handle, rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                int *info);
rocblas_status rocsolver_spotri_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_dpotri_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *const *a, int lda,
                                        int *info, int batchCount);
rocblas_status rocsolver_cpotri_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_float_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_zpotri_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                        rocblas_double_complex *const *a, int lda, int *info, int batchCount);
rocblas_status rocsolver_spotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, float *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_dpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, double *a, int lda,
                                                long long AStride, int *info, int batchCount);
rocblas_status rocsolver_cpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_float_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zpotri_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                                rocblas_double_complex *a, int lda, long long AStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_sgeqrf(rocblas_handle handle, int m, int n, float *a, int lda, float *tau);
rocblas_status rocsolver_dgeqrf(rocblas_handle handle, int m, int n, double *a, int lda, double *tau);
rocblas_status rocsolver_cgeqrf(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                rocblas_float_complex *tau);
rocblas_status rocsolver_zgeqrf(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                rocblas_double_complex *tau);
rocblas_status rocsolver_sgeqrf_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, float *tau,
                                        long long tauStride, int batchCount);
rocblas_status rocsolver_dgeqrf_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, double *tau,
                                        long long tauStride, int batchCount);
rocblas_status rocsolver_cgeqrf_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a, int lda,
                                        rocblas_float_complex *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_zgeqrf_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a, int lda,
                                        rocblas_double_complex *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_sgeqrf_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                long long AStride, float *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_dgeqrf_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                long long AStride, double *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_cgeqrf_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, rocblas_float_complex *tau, long long tauStride,
                                                int batchCount);
rocblas_status rocsolver_zgeqrf_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, rocblas_double_complex *tau, long long tauStride,
                                                int batchCount);
rocblas_status rocsolver_sgeqr2(rocblas_handle handle, int m, int n, float *a, int lda, float *tau);
rocblas_status rocsolver_dgeqr2(rocblas_handle handle, int m, int n, double *a, int lda, double *tau);
rocblas_status rocsolver_cgeqr2(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                rocblas_float_complex *tau);
rocblas_status rocsolver_zgeqr2(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                rocblas_double_complex *tau);
rocblas_status rocsolver_sgeqr2_batched(rocblas_handle handle, int m, int n, float *const *a, int lda, float *tau,
                                        long long tauStride, int batchCount);
rocblas_status rocsolver_dgeqr2_batched(rocblas_handle handle, int m, int n, double *const *a, int lda, double *tau,
                                        long long tauStride, int batchCount);
rocblas_status rocsolver_cgeqr2_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *const *a, int lda,
                                        rocblas_float_complex *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_zgeqr2_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *const *a, int lda,
                                        rocblas_double_complex *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_sgeqr2_strided_batched(rocblas_handle handle, int m, int n, float *a, int lda,
                                                long long AStride, float *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_dgeqr2_strided_batched(rocblas_handle handle, int m, int n, double *a, int lda,
                                                long long AStride, double *tau, long long tauStride, int batchCount);
rocblas_status rocsolver_cgeqr2_strided_batched(rocblas_handle handle, int m, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, rocblas_float_complex *tau, long long tauStride,
                                                int batchCount);
rocblas_status rocsolver_zgeqr2_strided_batched(rocblas_handle handle, int m, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, rocblas_double_complex *tau, long long tauStride,
                                                int batchCount);
rocblas_status rocsolver_sgels(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs, float *a,
                               int lda, float *b, int ldb, int *info);
rocblas_status rocsolver_dgels(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs, double *a,
                               int lda, double *b, int ldb, int *info);
rocblas_status rocsolver_cgels(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                               rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb, int *info);
rocblas_status rocsolver_zgels(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                               rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb, int *info);
rocblas_status rocsolver_sgels_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                       float *const *a, int lda, float *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_dgels_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                       double *const *a, int lda, double *const *b, int ldb, int *info, int batchCount);
rocblas_status rocsolver_cgels_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                       rocblas_float_complex *const *a, int lda, rocblas_float_complex *const *b,
                                       int ldb, int *info, int batchCount);
rocblas_status rocsolver_zgels_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                       rocblas_double_complex *const *a, int lda, rocblas_double_complex *const *b,
                                       int ldb, int *info, int batchCount);
rocblas_status rocsolver_sgels_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                               float *a, int lda, long long AStride, float *b, int ldb,
                                               long long BStride, int *info, int batchCount);
rocblas_status rocsolver_dgels_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                               double *a, int lda, long long AStride, double *b, int ldb,
                                               long long BStride, int *info, int batchCount);
rocblas_status rocsolver_cgels_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                               rocblas_float_complex *a, int lda, long long AStride,
                                               rocblas_float_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_zgels_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int nrhs,
                                               rocblas_double_complex *a, int lda, long long AStride,
                                               rocblas_double_complex *b, int ldb, long long BStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_sgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n, float *a,
                                int lda, float *s, float *u, int ldu, float *v, int ldv, float *e,
                                rocblas_workmode workmode, int *info);
rocblas_status rocsolver_dgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n, double *a,
                                int lda, double *s, double *u, int ldu, double *v, int ldv, double *e,
                                rocblas_workmode workmode, int *info);
rocblas_status rocsolver_cgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                rocblas_float_complex *a, int lda, float *s, rocblas_float_complex *u, int ldu,
                                rocblas_float_complex *v, int ldv, float *e, rocblas_workmode workmode, int *info);
rocblas_status rocsolver_zgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                rocblas_double_complex *a, int lda, double *s, rocblas_double_complex *u, int ldu,
                                rocblas_double_complex *v, int ldv, double *e, rocblas_workmode workmode, int *info);
rocblas_status rocsolver_sgesvd_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                        float *const *a, int lda, float *s, long long SStride, float *u, int ldu,
                                        long long UStride, float *v, int ldv, long long VStride, float *e,
                                        long long EStride, rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_dgesvd_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                        double *const *a, int lda, double *s, long long SStride, double *u, int ldu,
                                        long long UStride, double *v, int ldv, long long VStride, double *e,
                                        long long EStride, rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_cgesvd_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                        rocblas_float_complex *const *a, int lda, float *s, long long SStride,
                                        rocblas_float_complex *u, int ldu, long long UStride, rocblas_float_complex *v,
                                        int ldv, long long VStride, float *e, long long EStride,
                                        rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_zgesvd_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                        rocblas_double_complex *const *a, int lda, double *s, long long SStride,
                                        rocblas_double_complex *u, int ldu, long long UStride,
                                        rocblas_double_complex *v, int ldv, long long VStride, double *e,
                                        long long EStride, rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_sgesvd_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                int n, float *a, int lda, long long AStride, float *s,
                                                long long SStride, float *u, int ldu, long long UStride, float *v,
                                                int ldv, long long VStride, float *e, long long EStride,
                                                rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_dgesvd_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                int n, double *a, int lda, long long AStride, double *s,
                                                long long SStride, double *u, int ldu, long long UStride, double *v,
                                                int ldv, long long VStride, double *e, long long EStride,
                                                rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_cgesvd_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                int n, rocblas_float_complex *a, int lda, long long AStride, float *s,
                                                long long SStride, rocblas_float_complex *u, int ldu, long long UStride,
                                                rocblas_float_complex *v, int ldv, long long VStride, float *e,
                                                long long EStride, rocblas_workmode workmode, int *info,
                                                int batchCount);
rocblas_status rocsolver_zgesvd_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                int n, rocblas_double_complex *a, int lda, long long AStride, double *s,
                                                long long SStride, rocblas_double_complex *u, int ldu,
                                                long long UStride, rocblas_double_complex *v, int ldv,
                                                long long VStride, double *e, long long EStride,
                                                rocblas_workmode workmode, int *info, int batchCount);
rocblas_status rocsolver_sgesvdj(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n, float *a,
                                 int lda, float abstol, float *residual, int maxSweeps, int *sweeps, float *s, float *u,
                                 int ldu, float *v, int ldv, int *info);
rocblas_status rocsolver_dgesvdj(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n, double *a,
                                 int lda, double abstol, double *residual, int maxSweeps, int *sweeps, double *s,
                                 double *u, int ldu, double *v, int ldv, int *info);
rocblas_status rocsolver_cgesvdj(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                 rocblas_float_complex *a, int lda, float abstol, float *residual, int maxSweeps,
                                 int *sweeps, float *s, rocblas_float_complex *u, int ldu, rocblas_float_complex *v,
                                 int ldv, int *info);
rocblas_status rocsolver_zgesvdj(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                 rocblas_double_complex *a, int lda, double abstol, double *residual, int maxSweeps,
                                 int *sweeps, double *s, rocblas_double_complex *u, int ldu, rocblas_double_complex *v,
                                 int ldv, int *info);
rocblas_status rocsolver_sgesvdj_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                         float *const *a, int lda, float abstol, float *residual, int maxSweeps,
                                         int *sweeps, float *s, long long SStride, float *u, int ldu, long long UStride,
                                         float *v, int ldv, long long VStride, int *info, int batchCount);
rocblas_status rocsolver_dgesvdj_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                         double *const *a, int lda, double abstol, double *residual, int maxSweeps,
                                         int *sweeps, double *s, long long SStride, double *u, int ldu,
                                         long long UStride, double *v, int ldv, long long VStride, int *info,
                                         int batchCount);
rocblas_status rocsolver_cgesvdj_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                         rocblas_float_complex *const *a, int lda, float abstol, float *residual,
                                         int maxSweeps, int *sweeps, float *s, long long SStride,
                                         rocblas_float_complex *u, int ldu, long long UStride, rocblas_float_complex *v,
                                         int ldv, long long VStride, int *info, int batchCount);
rocblas_status rocsolver_zgesvdj_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m, int n,
                                         rocblas_double_complex *const *a, int lda, double abstol, double *residual,
                                         int maxSweeps, int *sweeps, double *s, long long SStride,
                                         rocblas_double_complex *u, int ldu, long long UStride,
                                         rocblas_double_complex *v, int ldv, long long VStride, int *info,
                                         int batchCount);
rocblas_status rocsolver_sgesvdj_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                 int n, float *a, int lda, long long AStride, float abstol,
                                                 float *residual, int maxSweeps, int *sweeps, float *s,
                                                 long long SStride, float *u, int ldu, long long UStride, float *v,
                                                 int ldv, long long VStride, int *info, int batchCount);
rocblas_status rocsolver_dgesvdj_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                 int n, double *a, int lda, long long AStride, double abstol,
                                                 double *residual, int maxSweeps, int *sweeps, double *s,
                                                 long long SStride, double *u, int ldu, long long UStride, double *v,
                                                 int ldv, long long VStride, int *info, int batchCount);
rocblas_status rocsolver_cgesvdj_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                 int n, rocblas_float_complex *a, int lda, long long AStride,
                                                 float abstol, float *residual, int maxSweeps, int *sweeps, float *s,
                                                 long long SStride, rocblas_float_complex *u, int ldu,
                                                 long long UStride, rocblas_float_complex *v, int ldv,
                                                 long long VStride, int *info, int batchCount);
rocblas_status rocsolver_zgesvdj_strided_batched(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, int m,
                                                 int n, rocblas_double_complex *a, int lda, long long AStride,
                                                 double abstol, double *residual, int maxSweeps, int *sweeps, double *s,
                                                 long long SStride, rocblas_double_complex *u, int ldu,
                                                 long long UStride, rocblas_double_complex *v, int ldv,
                                                 long long VStride, int *info, int batchCount);
rocblas_status rocsolver_ssyev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n, float *a, int lda,
                               float *w, float *e, int *info);
rocblas_status rocsolver_dsyev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n, double *a, int lda,
                               double *w, double *e, int *info);
rocblas_status rocsolver_ssyev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                       float *const *a, int lda, float *w, long long WStride, float *e,
                                       long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsyev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                       double *const *a, int lda, double *w, long long WStride, double *e,
                                       long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssyev_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                               float *a, int lda, long long AStride, float *w, long long WStride,
                                               float *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsyev_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                               double *a, int lda, long long AStride, double *w, long long WStride,
                                               double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssyevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n, float *a, int lda,
                                float *w, float *e, int *info);
rocblas_status rocsolver_dsyevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n, double *a, int lda,
                                double *w, double *e, int *info);
rocblas_status rocsolver_ssyevd_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                        float *const *a, int lda, float *w, long long WStride, float *e,
                                        long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsyevd_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                        double *const *a, int lda, double *w, long long WStride, double *e,
                                        long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssyevd_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                                float *a, int lda, long long AStride, float *w, long long WStride,
                                                float *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsyevd_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                                double *a, int lda, long long AStride, double *w, long long WStride,
                                                double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssyevdx(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range, rocblas_fill uplo,
                                 int n, float *a, int lda, float vl, float vu, int il, int iu, int *nev, float *w,
                                 float *z, int ldz, int *info);
rocblas_status rocsolver_dsyevdx(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range, rocblas_fill uplo,
                                 int n, double *a, int lda, double vl, double vu, int il, int iu, int *nev, double *w,
                                 double *z, int ldz, int *info);
rocblas_status rocsolver_ssyevdx_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                         rocblas_fill uplo, int n, float *const *a, int lda, float vl, float vu, int il,
                                         int iu, int *nev, float *w, long long WStride, float *const *z, int ldz,
                                         int *info, int batchCount);
rocblas_status rocsolver_dsyevdx_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                         rocblas_fill uplo, int n, double *const *a, int lda, double vl, double vu,
                                         int il, int iu, int *nev, double *w, long long WStride, double *const *z,
                                         int ldz, int *info, int batchCount);
rocblas_status rocsolver_ssyevdx_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                                 rocblas_fill uplo, int n, float *a, int lda, long long AStride,
                                                 float vl, float vu, int il, int iu, int *nev, float *w,
                                                 long long WStride, float *z, int ldz, long long ZStride, int *info,
                                                 int batchCount);
rocblas_status rocsolver_dsyevdx_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                                 rocblas_fill uplo, int n, double *a, int lda, long long AStride,
                                                 double vl, double vu, int il, int iu, int *nev, double *w,
                                                 long long WStride, double *z, int ldz, long long ZStride, int *info,
                                                 int batchCount);
rocblas_status rocsolver_ssyevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz, rocblas_fill uplo,
                                int n, float *a, int lda, float abstol, float *residual, int maxSweeps, int *sweeps,
                                float *w, int *info);
rocblas_status rocsolver_dsyevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz, rocblas_fill uplo,
                                int n, double *a, int lda, double abstol, double *residual, int maxSweeps, int *sweeps,
                                double *w, int *info);
rocblas_status rocsolver_ssyevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, float *const *a, int lda, float abstol,
                                        float *residual, int maxSweeps, int *sweeps, float *w, long long WStride,
                                        int *info, int batchCount);
rocblas_status rocsolver_dsyevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, double *const *a, int lda, double abstol,
                                        double *residual, int maxSweeps, int *sweeps, double *w, long long WStride,
                                        int *info, int batchCount);
rocblas_status rocsolver_ssyevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, float *a, int lda, long long AStride,
                                                float abstol, float *residual, int maxSweeps, int *sweeps, float *w,
                                                long long WStride, int *info, int batchCount);
rocblas_status rocsolver_dsyevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, double *a, int lda, long long AStride,
                                                double abstol, double *residual, int maxSweeps, int *sweeps, double *w,
                                                long long WStride, int *info, int batchCount);
rocblas_status rocsolver_ssygv(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo, int n,
                               float *a, int lda, float *b, int ldb, float *w, float *e, int *info);
rocblas_status rocsolver_dsygv(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo, int n,
                               double *a, int lda, double *b, int ldb, double *w, double *e, int *info);
rocblas_status rocsolver_ssygv_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                       rocblas_fill uplo, int n, float *const *a, int lda, float *const *b, int ldb,
                                       float *w, long long WStride, float *e, long long EStride, int *info,
                                       int batchCount);
rocblas_status rocsolver_dsygv_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                       rocblas_fill uplo, int n, double *const *a, int lda, double *const *b, int ldb,
                                       double *w, long long WStride, double *e, long long EStride, int *info,
                                       int batchCount);
rocblas_status rocsolver_ssygv_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                               rocblas_fill uplo, int n, float *a, int lda, long long AStride, float *b,
                                               int ldb, long long BStride, float *w, long long WStride, float *e,
                                               long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsygv_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                               rocblas_fill uplo, int n, double *a, int lda, long long AStride,
                                               double *b, int ldb, long long BStride, double *w, long long WStride,
                                               double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssygvd(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, float *a, int lda, float *b, int ldb, float *w, float *e, int *info);
rocblas_status rocsolver_dsygvd(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, double *a, int lda, double *b, int ldb, double *w, double *e, int *info);
rocblas_status rocsolver_ssygvd_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, float *const *a, int lda, float *const *b, int ldb,
                                        float *w, long long WStride, float *e, long long EStride, int *info,
                                        int batchCount);
rocblas_status rocsolver_dsygvd_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, double *const *a, int lda, double *const *b, int ldb,
                                        double *w, long long WStride, double *e, long long EStride, int *info,
                                        int batchCount);
rocblas_status rocsolver_ssygvd_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, float *a, int lda, long long AStride,
                                                float *b, int ldb, long long BStride, float *w, long long WStride,
                                                float *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_dsygvd_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, double *a, int lda, long long AStride,
                                                double *b, int ldb, long long BStride, double *w, long long WStride,
                                                double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_ssygvdx(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_erange range,
                                 rocblas_fill uplo, int n, float *a, int lda, float *b, int ldb, float vl, float vu,
                                 int il, int iu, int *nev, float *w, float *z, int ldz, int *info);
rocblas_status rocsolver_dsygvdx(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_erange range,
                                 rocblas_fill uplo, int n, double *a, int lda, double *b, int ldb, double vl, double vu,
                                 int il, int iu, int *nev, double *w, double *z, int ldz, int *info);
rocblas_status rocsolver_ssygvdx_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                         rocblas_erange range, rocblas_fill uplo, int n, float *const *a, int lda,
                                         float *const *b, int ldb, float vl, float vu, int il, int iu, int *nev,
                                         float *w, long long WStride, float *const *z, int ldz, int *info,
                                         int batchCount);
rocblas_status rocsolver_dsygvdx_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                         rocblas_erange range, rocblas_fill uplo, int n, double *const *a, int lda,
                                         double *const *b, int ldb, double vl, double vu, int il, int iu, int *nev,
                                         double *w, long long WStride, double *const *z, int ldz, int *info,
                                         int batchCount);
rocblas_status rocsolver_ssygvdx_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                 rocblas_erange range, rocblas_fill uplo, int n, float *a, int lda,
                                                 long long AStride, float *b, int ldb, long long BStride, float vl,
                                                 float vu, int il, int iu, int *nev, float *w, long long WStride,
                                                 float *z, int ldz, long long ZStride, int *info, int batchCount);
rocblas_status rocsolver_dsygvdx_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                 rocblas_erange range, rocblas_fill uplo, int n, double *a, int lda,
                                                 long long AStride, double *b, int ldb, long long BStride, double vl,
                                                 double vu, int il, int iu, int *nev, double *w, long long WStride,
                                                 double *z, int ldz, long long ZStride, int *info, int batchCount);
rocblas_status rocsolver_ssygvj(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, float *a, int lda, float *b, int ldb, float abstol, float *residual,
                                int maxSweeps, int *sweeps, float *w, int *info);
rocblas_status rocsolver_dsygvj(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, double *a, int lda, double *b, int ldb, double abstol, double *residual,
                                int maxSweeps, int *sweeps, double *w, int *info);
rocblas_status rocsolver_ssygvj_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, float *const *a, int lda, float *const *b, int ldb,
                                        float abstol, float *residual, int maxSweeps, int *sweeps, float *w,
                                        long long WStride, int *info, int batchCount);
rocblas_status rocsolver_dsygvj_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, double *const *a, int lda, double *const *b, int ldb,
                                        double abstol, double *residual, int maxSweeps, int *sweeps, double *w,
                                        long long WStride, int *info, int batchCount);
rocblas_status rocsolver_ssygvj_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, float *a, int lda, long long AStride,
                                                float *b, int ldb, long long BStride, float abstol, float *residual,
                                                int maxSweeps, int *sweeps, float *w, long long WStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_dsygvj_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, double *a, int lda, long long AStride,
                                                double *b, int ldb, long long BStride, double abstol, double *residual,
                                                int maxSweeps, int *sweeps, double *w, long long WStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_cheev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                               rocblas_float_complex *a, int lda, float *w, float *e, int *info);
rocblas_status rocsolver_zheev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                               rocblas_double_complex *a, int lda, double *w, double *e, int *info);
rocblas_status rocsolver_cheev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                       rocblas_float_complex *const *a, int lda, float *w, long long WStride, float *e,
                                       long long EStride, int *info, int batchCount);
rocblas_status rocsolver_zheev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                       rocblas_double_complex *const *a, int lda, double *w, long long WStride,
                                       double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_cheev_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                               rocblas_float_complex *a, int lda, long long AStride, float *w,
                                               long long WStride, float *e, long long EStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_zheev_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                               rocblas_double_complex *a, int lda, long long AStride, double *w,
                                               long long WStride, double *e, long long EStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_cheevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                rocblas_float_complex *a, int lda, float *w, float *e, int *info);
rocblas_status rocsolver_zheevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                rocblas_double_complex *a, int lda, double *w, double *e, int *info);
rocblas_status rocsolver_cheevd_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                        rocblas_float_complex *const *a, int lda, float *w, long long WStride, float *e,
                                        long long EStride, int *info, int batchCount);
rocblas_status rocsolver_zheevd_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                        rocblas_double_complex *const *a, int lda, double *w, long long WStride,
                                        double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_cheevd_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                                rocblas_float_complex *a, int lda, long long AStride, float *w,
                                                long long WStride, float *e, long long EStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zheevd_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo, int n,
                                                rocblas_double_complex *a, int lda, long long AStride, double *w,
                                                long long WStride, double *e, long long EStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_cheevdx(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range, rocblas_fill uplo,
                                 int n, rocblas_float_complex *a, int lda, float vl, float vu, int il, int iu, int *nev,
                                 float *w, rocblas_float_complex *z, int ldz, int *info);
rocblas_status rocsolver_zheevdx(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range, rocblas_fill uplo,
                                 int n, rocblas_double_complex *a, int lda, double vl, double vu, int il, int iu,
                                 int *nev, double *w, rocblas_double_complex *z, int ldz, int *info);
rocblas_status rocsolver_cheevdx_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                         rocblas_fill uplo, int n, rocblas_float_complex *const *a, int lda, float vl,
                                         float vu, int il, int iu, int *nev, float *w, long long WStride,
                                         rocblas_float_complex *const *z, int ldz, int *info, int batchCount);
rocblas_status rocsolver_zheevdx_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                         rocblas_fill uplo, int n, rocblas_double_complex *const *a, int lda, double vl,
                                         double vu, int il, int iu, int *nev, double *w, long long WStride,
                                         rocblas_double_complex *const *z, int ldz, int *info, int batchCount);
rocblas_status rocsolver_cheevdx_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                                 rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                                 long long AStride, float vl, float vu, int il, int iu, int *nev,
                                                 float *w, long long WStride, rocblas_float_complex *z, int ldz,
                                                 long long ZStride, int *info, int batchCount);
rocblas_status rocsolver_zheevdx_strided_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_erange range,
                                                 rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                                 long long AStride, double vl, double vu, int il, int iu, int *nev,
                                                 double *w, long long WStride, rocblas_double_complex *z, int ldz,
                                                 long long ZStride, int *info, int batchCount);
rocblas_status rocsolver_cheevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_float_complex *a, int lda, float abstol, float *residual, int maxSweeps,
                                int *sweeps, float *w, int *info);
rocblas_status rocsolver_zheevj(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_double_complex *a, int lda, double abstol, double *residual,
                                int maxSweeps, int *sweeps, double *w, int *info);
rocblas_status rocsolver_cheevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_float_complex *const *a, int lda,
                                        float abstol, float *residual, int maxSweeps, int *sweeps, float *w,
                                        long long WStride, int *info, int batchCount);
rocblas_status rocsolver_zheevj_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_double_complex *const *a, int lda,
                                        double abstol, double *residual, int maxSweeps, int *sweeps, double *w,
                                        long long WStride, int *info, int batchCount);
rocblas_status rocsolver_cheevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, float abstol, float *residual, int maxSweeps,
                                                int *sweeps, float *w, long long WStride, int *info, int batchCount);
rocblas_status rocsolver_zheevj_strided_batched(rocblas_handle handle, rocblas_esort esort, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, double abstol, double *residual, int maxSweeps,
                                                int *sweeps, double *w, long long WStride, int *info, int batchCount);
rocblas_status rocsolver_chegv(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo, int n,
                               rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb, float *w, float *e,
                               int *info);
rocblas_status rocsolver_zhegv(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo, int n,
                               rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb, double *w,
                               double *e, int *info);
rocblas_status rocsolver_chegv_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                       rocblas_fill uplo, int n, rocblas_float_complex *const *a, int lda,
                                       rocblas_float_complex *const *b, int ldb, float *w, long long WStride, float *e,
                                       long long EStride, int *info, int batchCount);
rocblas_status rocsolver_zhegv_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                       rocblas_fill uplo, int n, rocblas_double_complex *const *a, int lda,
                                       rocblas_double_complex *const *b, int ldb, double *w, long long WStride,
                                       double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_chegv_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                               rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                               long long AStride, rocblas_float_complex *b, int ldb, long long BStride,
                                               float *w, long long WStride, float *e, long long EStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_zhegv_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                               rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                               long long AStride, rocblas_double_complex *b, int ldb, long long BStride,
                                               double *w, long long WStride, double *e, long long EStride, int *info,
                                               int batchCount);
rocblas_status rocsolver_chegvd(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb, float *w,
                                float *e, int *info);
rocblas_status rocsolver_zhegvd(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb,
                                double *w, double *e, int *info);
rocblas_status rocsolver_chegvd_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_float_complex *const *a, int lda,
                                        rocblas_float_complex *const *b, int ldb, float *w, long long WStride, float *e,
                                        long long EStride, int *info, int batchCount);
rocblas_status rocsolver_zhegvd_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_double_complex *const *a, int lda,
                                        rocblas_double_complex *const *b, int ldb, double *w, long long WStride,
                                        double *e, long long EStride, int *info, int batchCount);
rocblas_status rocsolver_chegvd_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, rocblas_float_complex *b, int ldb, long long BStride,
                                                float *w, long long WStride, float *e, long long EStride, int *info,
                                                int batchCount);
rocblas_status rocsolver_zhegvd_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, rocblas_double_complex *b, int ldb,
                                                long long BStride, double *w, long long WStride, double *e,
                                                long long EStride, int *info, int batchCount);
rocblas_status rocsolver_chegvdx(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_erange range,
                                 rocblas_fill uplo, int n, rocblas_float_complex *a, int lda, rocblas_float_complex *b,
                                 int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                 rocblas_float_complex *z, int ldz, int *info);
rocblas_status rocsolver_zhegvdx(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_erange range,
                                 rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                 rocblas_double_complex *b, int ldb, double vl, double vu, int il, int iu, int *nev,
                                 double *w, rocblas_double_complex *z, int ldz, int *info);
rocblas_status rocsolver_chegvdx_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                         rocblas_erange range, rocblas_fill uplo, int n,
                                         rocblas_float_complex *const *a, int lda, rocblas_float_complex *const *b,
                                         int ldb, float vl, float vu, int il, int iu, int *nev, float *w,
                                         long long WStride, rocblas_float_complex *const *z, int ldz, int *info,
                                         int batchCount);
rocblas_status rocsolver_zhegvdx_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                         rocblas_erange range, rocblas_fill uplo, int n,
                                         rocblas_double_complex *const *a, int lda, rocblas_double_complex *const *b,
                                         int ldb, double vl, double vu, int il, int iu, int *nev, double *w,
                                         long long WStride, rocblas_double_complex *const *z, int ldz, int *info,
                                         int batchCount);
rocblas_status rocsolver_chegvdx_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                 rocblas_erange range, rocblas_fill uplo, int n,
                                                 rocblas_float_complex *a, int lda, long long AStride,
                                                 rocblas_float_complex *b, int ldb, long long BStride, float vl,
                                                 float vu, int il, int iu, int *nev, float *w, long long WStride,
                                                 rocblas_float_complex *z, int ldz, long long ZStride, int *info,
                                                 int batchCount);
rocblas_status rocsolver_zhegvdx_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                 rocblas_erange range, rocblas_fill uplo, int n,
                                                 rocblas_double_complex *a, int lda, long long AStride,
                                                 rocblas_double_complex *b, int ldb, long long BStride, double vl,
                                                 double vu, int il, int iu, int *nev, double *w, long long WStride,
                                                 rocblas_double_complex *z, int ldz, long long ZStride, int *info,
                                                 int batchCount);
rocblas_status rocsolver_chegvj(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb,
                                float abstol, float *residual, int maxSweeps, int *sweeps, float *w, int *info);
rocblas_status rocsolver_zhegvj(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz, rocblas_fill uplo,
                                int n, rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb,
                                double abstol, double *residual, int maxSweeps, int *sweeps, double *w, int *info);
rocblas_status rocsolver_chegvj_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_float_complex *const *a, int lda,
                                        rocblas_float_complex *const *b, int ldb, float abstol, float *residual,
                                        int maxSweeps, int *sweeps, float *w, long long WStride, int *info,
                                        int batchCount);
rocblas_status rocsolver_zhegvj_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                        rocblas_fill uplo, int n, rocblas_double_complex *const *a, int lda,
                                        rocblas_double_complex *const *b, int ldb, double abstol, double *residual,
                                        int maxSweeps, int *sweeps, double *w, long long WStride, int *info,
                                        int batchCount);
rocblas_status rocsolver_chegvj_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_float_complex *a, int lda,
                                                long long AStride, rocblas_float_complex *b, int ldb, long long BStride,
                                                float abstol, float *residual, int maxSweeps, int *sweeps, float *w,
                                                long long WStride, int *info, int batchCount);
rocblas_status rocsolver_zhegvj_strided_batched(rocblas_handle handle, rocblas_eform itype, rocblas_evect jobz,
                                                rocblas_fill uplo, int n, rocblas_double_complex *a, int lda,
                                                long long AStride, rocblas_double_complex *b, int ldb,
                                                long long BStride, double abstol, double *residual, int maxSweeps,
                                                int *sweeps, double *w, long long WStride, int *info, int batchCount);
rocblas_status rocsolver_sorgqr(rocblas_handle handle, int m, int n, int k, float *a, int lda, const float *tau);
rocblas_status rocsolver_dorgqr(rocblas_handle handle, int m, int n, int k, double *a, int lda, const double *tau);
rocblas_status rocsolver_sorg2r(rocblas_handle handle, int m, int n, int k, float *a, int lda, const float *tau);
rocblas_status rocsolver_dorg2r(rocblas_handle handle, int m, int n, int k, double *a, int lda, const double *tau);
rocblas_status rocsolver_cungqr(rocblas_handle handle, int m, int n, int k, rocblas_float_complex *a, int lda,
                                const rocblas_float_complex *tau);
rocblas_status rocsolver_zungqr(rocblas_handle handle, int m, int n, int k, rocblas_double_complex *a, int lda,
                                const rocblas_double_complex *tau);
rocblas_status rocsolver_cung2r(rocblas_handle handle, int m, int n, int k, rocblas_float_complex *a, int lda,
                                const rocblas_float_complex *tau);
rocblas_status rocsolver_zung2r(rocblas_handle handle, int m, int n, int k, rocblas_double_complex *a, int lda,
                                const rocblas_double_complex *tau);
rocblas_status rocsolver_sormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const float *a, int lda, const float *tau, float *b, int ldb);
rocblas_status rocsolver_dormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const double *a, int lda, const double *tau, double *b, int ldb);
rocblas_status rocsolver_sorm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const float *a, int lda, const float *tau, float *b, int ldb);
rocblas_status rocsolver_dorm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const double *a, int lda, const double *tau, double *b, int ldb);
rocblas_status rocsolver_cunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const rocblas_float_complex *a, int lda, const rocblas_float_complex *tau,
                                rocblas_float_complex *b, int ldb);
rocblas_status rocsolver_zunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const rocblas_double_complex *a, int lda, const rocblas_double_complex *tau,
                                rocblas_double_complex *b, int ldb);
rocblas_status rocsolver_cunm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const rocblas_float_complex *a, int lda, const rocblas_float_complex *tau,
                                rocblas_float_complex *b, int ldb);
rocblas_status rocsolver_zunm2r(rocblas_handle handle, rocblas_side side, rocblas_operation trans, int m, int n, int k,
                                const rocblas_double_complex *a, int lda, const rocblas_double_complex *tau,
                                rocblas_double_complex *b, int ldb);

#ifdef __cplusplus
}

#endif
