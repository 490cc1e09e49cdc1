// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum rocblas_status {
  rocblas_status_success = 0,
  rocblas_status_invalid_handle = 1,
  rocblas_status_not_implemented = 2,
  rocblas_status_invalid_pointer = 3,
  rocblas_status_invalid_size = 4,
  rocblas_status_memory_error = 5,
  rocblas_status_internal_error = 6,
  rocblas_status_perf_degraded = 7,
  rocblas_status_size_query_mismatch = 8,
  rocblas_status_size_increased = 9,
  rocblas_status_size_unchanged = 10,
  rocblas_status_invalid_value = 11,
  rocblas_status_continue = 12,
  rocblas_status_check_numerics_fail = 13,
  rocblas_status_excluded_from_build = 14,
  rocblas_status_arch_mismatch = 15,
} rocblas_status;

typedef struct _rocblas_handle *rocblas_handle;

typedef enum rocblas_pointer_mode {
  rocblas_pointer_mode_host = 0,
  rocblas_pointer_mode_device = 1,
} rocblas_pointer_mode;

typedef enum rocblas_atomics_mode {
  rocblas_atomics_not_allowed = 0,
  rocblas_atomics_allowed = 1,
} rocblas_atomics_mode;

typedef enum rocblas_operation {
  rocblas_operation_none = 111,
  rocblas_operation_transpose = 112,
  rocblas_operation_conjugate_transpose = 113,
} rocblas_operation;

typedef enum rocblas_fill {
  rocblas_fill_upper = 121,
  rocblas_fill_lower = 122,
  rocblas_fill_full = 123,
} rocblas_fill;

typedef enum rocblas_diagonal {
  rocblas_diagonal_non_unit = 131,
  rocblas_diagonal_unit = 132,
} rocblas_diagonal;

typedef enum rocblas_side {
  rocblas_side_left = 141,
  rocblas_side_right = 142,
  rocblas_side_both = 143,
} rocblas_side;

typedef enum rocblas_datatype {
  rocblas_datatype_f16_r = 150,
  rocblas_datatype_f32_r = 151,
  rocblas_datatype_f64_r = 152,
  rocblas_datatype_f32_c = 154,
  rocblas_datatype_f64_c = 155,
  rocblas_datatype_i8_r = 160,
  rocblas_datatype_u8_r = 161,
  rocblas_datatype_i32_r = 162,
  rocblas_datatype_u32_r = 163,
  rocblas_datatype_bf16_r = 168,
} rocblas_datatype;

typedef enum rocblas_gemm_algo {
  rocblas_gemm_algo_standard = 0,
  rocblas_gemm_algo_solution_index = 1,
} rocblas_gemm_algo;

typedef enum rocblas_gemm_flags {
  rocblas_gemm_flags_none = 0,
  rocblas_gemm_flags_use_cu_efficiency = 2,
} rocblas_gemm_flags;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname rocblas_set_stream rocblas_set_stream_ptsz
#pragma redefine_extname rocblas_set_vector_async rocblas_set_vector_async_ptsz
#pragma redefine_extname rocblas_set_matrix_async rocblas_set_matrix_async_ptsz
#pragma redefine_extname rocblas_get_vector_async rocblas_get_vector_async_ptsz
#pragma redefine_extname rocblas_get_matrix_async rocblas_get_matrix_async_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

rocblas_status rocblas_create_handle(rocblas_handle *object);
rocblas_status rocblas_destroy_handle(rocblas_handle handle);
rocblas_status rocblas_set_stream(rocblas_handle object, hipStream_t stream);
rocblas_status rocblas_get_stream(rocblas_handle object, hipStream_t *stream);
rocblas_status rocblas_set_pointer_mode(rocblas_handle object, rocblas_pointer_mode pointerMode);
rocblas_status rocblas_get_pointer_mode(rocblas_handle object, rocblas_pointer_mode *pointerMode);
rocblas_status rocblas_set_atomics_mode(rocblas_handle object, rocblas_atomics_mode atomicsMode);
rocblas_status rocblas_get_atomics_mode(rocblas_handle object, rocblas_atomics_mode *atomicsMode);
rocblas_status rocblas_set_device_memory_size(rocblas_handle object, size_t memorySize);
rocblas_status rocblas_set_workspace(rocblas_handle handle, void *workspace, size_t size);
const char *rocblas_status_to_string(rocblas_status status);
rocblas_status rocblas_set_vector(int n, int elemSize, const void *x, int incx, void *y, int incy);
rocblas_status rocblas_set_matrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
rocblas_status rocblas_set_vector_async(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                        hipStream_t stream);
rocblas_status rocblas_set_matrix_async(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                        hipStream_t stream);
rocblas_status rocblas_get_vector(int n, int elemSize, const void *x, int incx, void *y, int incy);
rocblas_status rocblas_get_matrix(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb);
rocblas_status rocblas_get_vector_async(int n, int elemSize, const void *x, int incx, void *y, int incy,
                                        hipStream_t stream);
rocblas_status rocblas_get_matrix_async(int rows, int cols, int elemSize, const void *a, int lda, void *b, int ldb,
                                        hipStream_t stream);
rocblas_status rocblas_saxpy(rocblas_handle handle, int n, const float *alpha, const float *x, int incx, float *y,
                             int incy);
rocblas_status rocblas_daxpy(rocblas_handle handle, int n, const double *alpha, const double *x, int incx, double *y,
                             int incy);
rocblas_status rocblas_caxpy(rocblas_handle handle, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, rocblas_float_complex *y, int incy);
rocblas_status rocblas_zaxpy(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, rocblas_double_complex *y, int incy);
rocblas_status rocblas_saxpy_batched(rocblas_handle handle, int n, const float *alpha, const float *const *x, int incx,
                                     float *const *y, int incy, int batchCount);
rocblas_status rocblas_daxpy_batched(rocblas_handle handle, int n, const double *alpha, const double *const *x,
                                     int incx, double *const *y, int incy, int batchCount);
rocblas_status rocblas_caxpy_batched(rocblas_handle handle, int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, int incx, rocblas_float_complex *const *y,
                                     int incy, int batchCount);
rocblas_status rocblas_zaxpy_batched(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, int incx, rocblas_double_complex *const *y,
                                     int incy, int batchCount);
rocblas_status rocblas_saxpy_strided_batched(rocblas_handle handle, int n, const float *alpha, const float *x, int incx,
                                             long long xStride, float *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_daxpy_strided_batched(rocblas_handle handle, int n, const double *alpha, const double *x,
                                             int incx, long long xStride, double *y, int incy, long long yStride,
                                             int batchCount);
rocblas_status rocblas_caxpy_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, int incx, long long xStride,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zaxpy_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *x, int incx, long long xStride,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_sscal(rocblas_handle handle, int n, const float *alpha, float *x, int incx);
rocblas_status rocblas_dscal(rocblas_handle handle, int n, const double *alpha, double *x, int incx);
rocblas_status rocblas_cscal(rocblas_handle handle, int n, const rocblas_float_complex *alpha, rocblas_float_complex *x,
                             int incx);
rocblas_status rocblas_zscal(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                             rocblas_double_complex *x, int incx);
rocblas_status rocblas_sscal_batched(rocblas_handle handle, int n, const float *alpha, float *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_dscal_batched(rocblas_handle handle, int n, const double *alpha, double *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_cscal_batched(rocblas_handle handle, int n, const rocblas_float_complex *alpha,
                                     rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_zscal_batched(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                                     rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_sscal_strided_batched(rocblas_handle handle, int n, const float *alpha, float *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_dscal_strided_batched(rocblas_handle handle, int n, const double *alpha, double *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_cscal_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *alpha,
                                             rocblas_float_complex *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_zscal_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *alpha,
                                             rocblas_double_complex *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_csscal(rocblas_handle handle, int n, const float *alpha, rocblas_float_complex *x, int incx);
rocblas_status rocblas_zdscal(rocblas_handle handle, int n, const double *alpha, rocblas_double_complex *x, int incx);
rocblas_status rocblas_csscal_batched(rocblas_handle handle, int n, const float *alpha, rocblas_float_complex *const *x,
                                      int incx, int batchCount);
rocblas_status rocblas_zdscal_batched(rocblas_handle handle, int n, const double *alpha,
                                      rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_csscal_strided_batched(rocblas_handle handle, int n, const float *alpha,
                                              rocblas_float_complex *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_zdscal_strided_batched(rocblas_handle handle, int n, const double *alpha,
                                              rocblas_double_complex *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_scopy(rocblas_handle handle, int n, const float *x, int incx, float *y, int incy);
rocblas_status rocblas_dcopy(rocblas_handle handle, int n, const double *x, int incx, double *y, int incy);
rocblas_status rocblas_ccopy(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                             rocblas_float_complex *y, int incy);
rocblas_status rocblas_zcopy(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                             rocblas_double_complex *y, int incy);
rocblas_status rocblas_scopy_batched(rocblas_handle handle, int n, const float *const *x, int incx, float *const *y,
                                     int incy, int batchCount);
rocblas_status rocblas_dcopy_batched(rocblas_handle handle, int n, const double *const *x, int incx, double *const *y,
                                     int incy, int batchCount);
rocblas_status rocblas_ccopy_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zcopy_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                     rocblas_double_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_scopy_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                             float *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_dcopy_strided_batched(rocblas_handle handle, int n, const double *x, int incx, long long xStride,
                                             double *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_ccopy_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                             long long xStride, rocblas_float_complex *y, int incy, long long yStride,
                                             int batchCount);
rocblas_status rocblas_zcopy_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                             long long xStride, rocblas_double_complex *y, int incy, long long yStride,
                                             int batchCount);
rocblas_status rocblas_sswap(rocblas_handle handle, int n, float *x, int incx, float *y, int incy);
rocblas_status rocblas_dswap(rocblas_handle handle, int n, double *x, int incx, double *y, int incy);
rocblas_status rocblas_cswap(rocblas_handle handle, int n, rocblas_float_complex *x, int incx, rocblas_float_complex *y,
                             int incy);
rocblas_status rocblas_zswap(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                             rocblas_double_complex *y, int incy);
rocblas_status rocblas_sswap_batched(rocblas_handle handle, int n, float *const *x, int incx, float *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_dswap_batched(rocblas_handle handle, int n, double *const *x, int incx, double *const *y,
                                     int incy, int batchCount);
rocblas_status rocblas_cswap_batched(rocblas_handle handle, int n, rocblas_float_complex *const *x, int incx,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zswap_batched(rocblas_handle handle, int n, rocblas_double_complex *const *x, int incx,
                                     rocblas_double_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_sswap_strided_batched(rocblas_handle handle, int n, float *x, int incx, long long xStride,
                                             float *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_dswap_strided_batched(rocblas_handle handle, int n, double *x, int incx, long long xStride,
                                             double *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_cswap_strided_batched(rocblas_handle handle, int n, rocblas_float_complex *x, int incx,
                                             long long xStride, rocblas_float_complex *y, int incy, long long yStride,
                                             int batchCount);
rocblas_status rocblas_zswap_strided_batched(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                                             long long xStride, rocblas_double_complex *y, int incy, long long yStride,
                                             int batchCount);
rocblas_status rocblas_srot(rocblas_handle handle, int n, float *x, int incx, float *y, int incy, const float *c,
                            const float *s);
rocblas_status rocblas_drot(rocblas_handle handle, int n, double *x, int incx, double *y, int incy, const double *c,
                            const double *s);
rocblas_status rocblas_crot(rocblas_handle handle, int n, rocblas_float_complex *x, int incx, rocblas_float_complex *y,
                            int incy, const float *c, const rocblas_float_complex *s);
rocblas_status rocblas_zrot(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                            rocblas_double_complex *y, int incy, const double *c, const rocblas_double_complex *s);
rocblas_status rocblas_srot_batched(rocblas_handle handle, int n, float *const *x, int incx, float *const *y, int incy,
                                    const float *c, const float *s, int batchCount);
rocblas_status rocblas_drot_batched(rocblas_handle handle, int n, double *const *x, int incx, double *const *y,
                                    int incy, const double *c, const double *s, int batchCount);
rocblas_status rocblas_crot_batched(rocblas_handle handle, int n, rocblas_float_complex *const *x, int incx,
                                    rocblas_float_complex *const *y, int incy, const float *c,
                                    const rocblas_float_complex *s, int batchCount);
rocblas_status rocblas_zrot_batched(rocblas_handle handle, int n, rocblas_double_complex *const *x, int incx,
                                    rocblas_double_complex *const *y, int incy, const double *c,
                                    const rocblas_double_complex *s, int batchCount);
rocblas_status rocblas_srot_strided_batched(rocblas_handle handle, int n, float *x, int incx, long long xStride,
                                            float *y, int incy, long long yStride, const float *c, const float *s,
                                            int batchCount);
rocblas_status rocblas_drot_strided_batched(rocblas_handle handle, int n, double *x, int incx, long long xStride,
                                            double *y, int incy, long long yStride, const double *c, const double *s,
                                            int batchCount);
rocblas_status rocblas_crot_strided_batched(rocblas_handle handle, int n, rocblas_float_complex *x, int incx,
                                            long long xStride, rocblas_float_complex *y, int incy, long long yStride,
                                            const float *c, const rocblas_float_complex *s, int batchCount);
rocblas_status rocblas_zrot_strided_batched(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                                            long long xStride, rocblas_double_complex *y, int incy, long long yStride,
                                            const double *c, const rocblas_double_complex *s, int batchCount);
rocblas_status rocblas_csrot(rocblas_handle handle, int n, rocblas_float_complex *x, int incx, rocblas_float_complex *y,
                             int incy, const float *c, const float *s);
rocblas_status rocblas_zdrot(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                             rocblas_double_complex *y, int incy, const double *c, const double *s);
rocblas_status rocblas_csrot_batched(rocblas_handle handle, int n, rocblas_float_complex *const *x, int incx,
                                     rocblas_float_complex *const *y, int incy, const float *c, const float *s,
                                     int batchCount);
rocblas_status rocblas_zdrot_batched(rocblas_handle handle, int n, rocblas_double_complex *const *x, int incx,
                                     rocblas_double_complex *const *y, int incy, const double *c, const double *s,
                                     int batchCount);
rocblas_status rocblas_csrot_strided_batched(rocblas_handle handle, int n, rocblas_float_complex *x, int incx,
                                             long long xStride, rocblas_float_complex *y, int incy, long long yStride,
                                             const float *c, const float *s, int batchCount);
rocblas_status rocblas_zdrot_strided_batched(rocblas_handle handle, int n, rocblas_double_complex *x, int incx,
                                             long long xStride, rocblas_double_complex *y, int incy, long long yStride,
                                             const double *c, const double *s, int batchCount);
rocblas_status rocblas_sdot(rocblas_handle handle, int n, const float *x, int incx, const float *y, int incy,
                            float *result);
rocblas_status rocblas_ddot(rocblas_handle handle, int n, const double *x, int incx, const double *y, int incy,
                            double *result);
rocblas_status rocblas_sdot_batched(rocblas_handle handle, int n, const float *const *x, int incx,
                                    const float *const *y, int incy, int batchCount, float *result);
rocblas_status rocblas_ddot_batched(rocblas_handle handle, int n, const double *const *x, int incx,
                                    const double *const *y, int incy, int batchCount, double *result);
rocblas_status rocblas_sdot_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                            const float *y, int incy, long long yStride, int batchCount, float *result);
rocblas_status rocblas_ddot_strided_batched(rocblas_handle handle, int n, const double *x, int incx, long long xStride,
                                            const double *y, int incy, long long yStride, int batchCount,
                                            double *result);
rocblas_status rocblas_cdotu(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                             const rocblas_float_complex *y, int incy, rocblas_float_complex *result);
rocblas_status rocblas_zdotu(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                             const rocblas_double_complex *y, int incy, rocblas_double_complex *result);
rocblas_status rocblas_cdotu_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                     const rocblas_float_complex *const *y, int incy, int batchCount,
                                     rocblas_float_complex *result);
rocblas_status rocblas_zdotu_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *const *y, int incy, int batchCount,
                                     rocblas_double_complex *result);
rocblas_status rocblas_cdotu_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *y, int incy,
                                             long long yStride, int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotu_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *y, int incy,
                                             long long yStride, int batchCount, rocblas_double_complex *result);
rocblas_status rocblas_cdotc(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                             const rocblas_float_complex *y, int incy, rocblas_float_complex *result);
rocblas_status rocblas_zdotc(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                             const rocblas_double_complex *y, int incy, rocblas_double_complex *result);
rocblas_status rocblas_cdotc_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                     const rocblas_float_complex *const *y, int incy, int batchCount,
                                     rocblas_float_complex *result);
rocblas_status rocblas_zdotc_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *const *y, int incy, int batchCount,
                                     rocblas_double_complex *result);
rocblas_status rocblas_cdotc_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *y, int incy,
                                             long long yStride, int batchCount, rocblas_float_complex *result);
rocblas_status rocblas_zdotc_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *y, int incy,
                                             long long yStride, int batchCount, rocblas_double_complex *result);
rocblas_status rocblas_snrm2(rocblas_handle handle, int n, const float *x, int incx, float *result);
rocblas_status rocblas_dnrm2(rocblas_handle handle, int n, const double *x, int incx, double *result);
rocblas_status rocblas_snrm2_batched(rocblas_handle handle, int n, const float *const *x, int incx, int batchCount,
                                     float *result);
rocblas_status rocblas_dnrm2_batched(rocblas_handle handle, int n, const double *const *x, int incx, int batchCount,
                                     double *result);
rocblas_status rocblas_snrm2_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                             int batchCount, float *result);
rocblas_status rocblas_dnrm2_strided_batched(rocblas_handle handle, int n, const double *x, int incx, long long xStride,
                                             int batchCount, double *result);
rocblas_status rocblas_scnrm2(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx, float *result);
rocblas_status rocblas_dznrm2(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx, double *result);
rocblas_status rocblas_scnrm2_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                      int batchCount, float *result);
rocblas_status rocblas_dznrm2_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                      int batchCount, double *result);
rocblas_status rocblas_scnrm2_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                              long long xStride, int batchCount, float *result);
rocblas_status rocblas_dznrm2_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                              long long xStride, int batchCount, double *result);
rocblas_status rocblas_sasum(rocblas_handle handle, int n, const float *x, int incx, float *result);
rocblas_status rocblas_dasum(rocblas_handle handle, int n, const double *x, int incx, double *result);
rocblas_status rocblas_sasum_batched(rocblas_handle handle, int n, const float *const *x, int incx, int batchCount,
                                     float *result);
rocblas_status rocblas_dasum_batched(rocblas_handle handle, int n, const double *const *x, int incx, int batchCount,
                                     double *result);
rocblas_status rocblas_sasum_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                             int batchCount, float *result);
rocblas_status rocblas_dasum_strided_batched(rocblas_handle handle, int n, const double *x, int incx, long long xStride,
                                             int batchCount, double *result);
rocblas_status rocblas_scasum(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx, float *result);
rocblas_status rocblas_dzasum(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx, double *result);
rocblas_status rocblas_scasum_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                      int batchCount, float *result);
rocblas_status rocblas_dzasum_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                      int batchCount, double *result);
rocblas_status rocblas_scasum_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                              long long xStride, int batchCount, float *result);
rocblas_status rocblas_dzasum_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                              long long xStride, int batchCount, double *result);
rocblas_status rocblas_isamax(rocblas_handle handle, int n, const float *x, int incx, int *result);
rocblas_status rocblas_idamax(rocblas_handle handle, int n, const double *x, int incx, int *result);
rocblas_status rocblas_icamax(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx, int *result);
rocblas_status rocblas_izamax(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx, int *result);
rocblas_status rocblas_isamax_batched(rocblas_handle handle, int n, const float *const *x, int incx, int batchCount,
                                      int *result);
rocblas_status rocblas_idamax_batched(rocblas_handle handle, int n, const double *const *x, int incx, int batchCount,
                                      int *result);
rocblas_status rocblas_icamax_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                      int batchCount, int *result);
rocblas_status rocblas_izamax_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                      int batchCount, int *result);
rocblas_status rocblas_isamax_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                              int batchCount, int *result);
rocblas_status rocblas_idamax_strided_batched(rocblas_handle handle, int n, const double *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_icamax_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_izamax_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_isamin(rocblas_handle handle, int n, const float *x, int incx, int *result);
rocblas_status rocblas_idamin(rocblas_handle handle, int n, const double *x, int incx, int *result);
rocblas_status rocblas_icamin(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx, int *result);
rocblas_status rocblas_izamin(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx, int *result);
rocblas_status rocblas_isamin_batched(rocblas_handle handle, int n, const float *const *x, int incx, int batchCount,
                                      int *result);
rocblas_status rocblas_idamin_batched(rocblas_handle handle, int n, const double *const *x, int incx, int batchCount,
                                      int *result);
rocblas_status rocblas_icamin_batched(rocblas_handle handle, int n, const rocblas_float_complex *const *x, int incx,
                                      int batchCount, int *result);
rocblas_status rocblas_izamin_batched(rocblas_handle handle, int n, const rocblas_double_complex *const *x, int incx,
                                      int batchCount, int *result);
rocblas_status rocblas_isamin_strided_batched(rocblas_handle handle, int n, const float *x, int incx, long long xStride,
                                              int batchCount, int *result);
rocblas_status rocblas_idamin_strided_batched(rocblas_handle handle, int n, const double *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_icamin_strided_batched(rocblas_handle handle, int n, const rocblas_float_complex *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_izamin_strided_batched(rocblas_handle handle, int n, const rocblas_double_complex *x, int incx,
                                              long long xStride, int batchCount, int *result);
rocblas_status rocblas_sgemv(rocblas_handle handle, rocblas_operation trans, int m, int n, const float *alpha,
                             const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
rocblas_status rocblas_dgemv(rocblas_handle handle, rocblas_operation trans, int m, int n, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
rocblas_status rocblas_cgemv(rocblas_handle handle, rocblas_operation trans, int m, int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *beta,
                             rocblas_float_complex *y, int incy);
rocblas_status rocblas_zgemv(rocblas_handle handle, rocblas_operation trans, int m, int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *beta,
                             rocblas_double_complex *y, int incy);
rocblas_status rocblas_sgemv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, const float *alpha,
                                     const float *const *a, int lda, const float *const *x, int incx, const float *beta,
                                     float *const *y, int incy, int batchCount);
rocblas_status rocblas_dgemv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, const double *alpha,
                                     const double *const *a, int lda, const double *const *x, int incx,
                                     const double *beta, double *const *y, int incy, int batchCount);
rocblas_status rocblas_cgemv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zgemv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_sgemv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                             const float *alpha, const float *a, int lda, long long AStride,
                                             const float *x, int incx, long long xStride, const float *beta, float *y,
                                             int incy, long long yStride, int batchCount);
rocblas_status rocblas_dgemv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                             const double *alpha, const double *a, int lda, long long AStride,
                                             const double *x, int incx, long long xStride, const double *beta,
                                             double *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_cgemv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zgemv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_sgbmv(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                             const float *alpha, const float *a, int lda, const float *x, int incx, const float *beta,
                             float *y, int incy);
rocblas_status rocblas_dgbmv(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                             const double *alpha, const double *a, int lda, const double *x, int incx,
                             const double *beta, double *y, int incy);
rocblas_status rocblas_cgbmv(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *beta,
                             rocblas_float_complex *y, int incy);
rocblas_status rocblas_zgbmv(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *beta,
                             rocblas_double_complex *y, int incy);
rocblas_status rocblas_sgbmv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                                     const float *alpha, const float *const *a, int lda, const float *const *x,
                                     int incx, const float *beta, float *const *y, int incy, int batchCount);
rocblas_status rocblas_dgbmv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                                     const double *alpha, const double *const *a, int lda, const double *const *x,
                                     int incx, const double *beta, double *const *y, int incy, int batchCount);
rocblas_status rocblas_cgbmv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zgbmv_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl, int ku,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_sgbmv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl,
                                             int ku, const float *alpha, const float *a, int lda, long long AStride,
                                             const float *x, int incx, long long xStride, const float *beta, float *y,
                                             int incy, long long yStride, int batchCount);
rocblas_status rocblas_dgbmv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl,
                                             int ku, const double *alpha, const double *a, int lda, long long AStride,
                                             const double *x, int incx, long long xStride, const double *beta,
                                             double *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_cgbmv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl,
                                             int ku, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zgbmv_strided_batched(rocblas_handle handle, rocblas_operation trans, int m, int n, int kl,
                                             int ku, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *a, int lda, long long AStride,
                                             const rocblas_double_complex *x, int incx, long long xStride,
                                             const rocblas_double_complex *beta, rocblas_double_complex *y, int incy,
                                             long long yStride, int batchCount);
rocblas_status rocblas_ssymv(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *a,
                             int lda, const float *x, int incx, const float *beta, float *y, int incy);
rocblas_status rocblas_dsymv(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *a,
                             int lda, const double *x, int incx, const double *beta, double *y, int incy);
rocblas_status rocblas_csymv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *a, int lda, const rocblas_float_complex *x, int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y, int incy);
rocblas_status rocblas_zsymv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *a, int lda, const rocblas_double_complex *x, int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y, int incy);
rocblas_status rocblas_ssymv_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                     const float *const *a, int lda, const float *const *x, int incx, const float *beta,
                                     float *const *y, int incy, int batchCount);
rocblas_status rocblas_dsymv_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                     const double *const *a, int lda, const double *const *x, int incx,
                                     const double *beta, double *const *y, int incy, int batchCount);
rocblas_status rocblas_csymv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zsymv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_ssymv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                             const float *a, int lda, long long AStride, const float *x, int incx,
                                             long long xStride, const float *beta, float *y, int incy,
                                             long long yStride, int batchCount);
rocblas_status rocblas_dsymv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                             const double *a, int lda, long long AStride, const double *x, int incx,
                                             long long xStride, const double *beta, double *y, int incy,
                                             long long yStride, int batchCount);
rocblas_status rocblas_csymv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zsymv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_chemv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *a, int lda, const rocblas_float_complex *x, int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y, int incy);
rocblas_status rocblas_zhemv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *a, int lda, const rocblas_double_complex *x, int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y, int incy);
rocblas_status rocblas_chemv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zhemv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_chemv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zhemv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_ssbmv(rocblas_handle handle, rocblas_fill uplo, int n, int reach, const float *alpha,
                             const float *a, int lda, const float *x, int incx, const float *beta, float *y, int incy);
rocblas_status rocblas_dsbmv(rocblas_handle handle, rocblas_fill uplo, int n, int reach, const double *alpha,
                             const double *a, int lda, const double *x, int incx, const double *beta, double *y,
                             int incy);
rocblas_status rocblas_ssbmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach, const float *alpha,
                                     const float *const *a, int lda, const float *const *x, int incx, const float *beta,
                                     float *const *y, int incy, int batchCount);
rocblas_status rocblas_dsbmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach, const double *alpha,
                                     const double *const *a, int lda, const double *const *x, int incx,
                                     const double *beta, double *const *y, int incy, int batchCount);
rocblas_status rocblas_ssbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                             const float *alpha, const float *a, int lda, long long AStride,
                                             const float *x, int incx, long long xStride, const float *beta, float *y,
                                             int incy, long long yStride, int batchCount);
rocblas_status rocblas_dsbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                             const double *alpha, const double *a, int lda, long long AStride,
                                             const double *x, int incx, long long xStride, const double *beta,
                                             double *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_chbmv(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *beta,
                             rocblas_float_complex *y, int incy);
rocblas_status rocblas_zhbmv(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *beta,
                             rocblas_double_complex *y, int incy);
rocblas_status rocblas_chbmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zhbmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_chbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zhbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, int reach,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_sspmv(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *AP,
                             const float *x, int incx, const float *beta, float *y, int incy);
rocblas_status rocblas_dspmv(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *AP,
                             const double *x, int incx, const double *beta, double *y, int incy);
rocblas_status rocblas_sspmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                     const float *const *AP, const float *const *x, int incx, const float *beta,
                                     float *const *y, int incy, int batchCount);
rocblas_status rocblas_dspmv_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                     const double *const *AP, const double *const *x, int incx, const double *beta,
                                     double *const *y, int incy, int batchCount);
rocblas_status rocblas_sspmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                             const float *AP, long long APStride, const float *x, int incx,
                                             long long xStride, const float *beta, float *y, int incy,
                                             long long yStride, int batchCount);
rocblas_status rocblas_dspmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                             const double *AP, long long APStride, const double *x, int incx,
                                             long long xStride, const double *beta, double *y, int incy,
                                             long long yStride, int batchCount);
rocblas_status rocblas_chpmv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *AP, const rocblas_float_complex *x, int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y, int incy);
rocblas_status rocblas_zhpmv(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *AP, const rocblas_double_complex *x, int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y, int incy);
rocblas_status rocblas_chpmv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *AP,
                                     const rocblas_float_complex *const *x, int incx, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, int incy, int batchCount);
rocblas_status rocblas_zhpmv_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *AP,
                                     const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *y, int incy,
                                     int batchCount);
rocblas_status rocblas_chpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *AP,
                                             long long APStride, const rocblas_float_complex *x, int incx,
                                             long long xStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_zhpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *AP,
                                             long long APStride, const rocblas_double_complex *x, int incx,
                                             long long xStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *y, int incy, long long yStride, int batchCount);
rocblas_status rocblas_strmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const float *a, int lda, float *x, int incx);
rocblas_status rocblas_dtrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const double *a, int lda, double *x, int incx);
rocblas_status rocblas_ctrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_float_complex *a, int lda, rocblas_float_complex *x, int incx);
rocblas_status rocblas_ztrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_double_complex *a, int lda, rocblas_double_complex *x, int incx);
rocblas_status rocblas_strmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const float *const *a, int lda, float *const *x,
                                     int incx, int batchCount);
rocblas_status rocblas_dtrmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const double *const *a, int lda, double *const *x,
                                     int incx, int batchCount);
rocblas_status rocblas_ctrmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_float_complex *const *a, int lda,
                                     rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztrmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_double_complex *const *a, int lda,
                                     rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_strmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const float *a, int lda, long long AStride,
                                             float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const double *a, int lda, long long AStride,
                                             double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_float_complex *a, int lda,
                                             long long AStride, rocblas_float_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_ztrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_double_complex *a, int lda,
                                             long long AStride, rocblas_double_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_stbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const float *a, int lda, float *x, int incx);
rocblas_status rocblas_dtbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const double *a, int lda, double *x, int incx);
rocblas_status rocblas_ctbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const rocblas_float_complex *a, int lda, rocblas_float_complex *x,
                             int incx);
rocblas_status rocblas_ztbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const rocblas_double_complex *a, int lda, rocblas_double_complex *x,
                             int incx);
rocblas_status rocblas_stbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const float *const *a, int lda,
                                     float *const *x, int incx, int batchCount);
rocblas_status rocblas_dtbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const double *const *a, int lda,
                                     double *const *x, int incx, int batchCount);
rocblas_status rocblas_ctbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const rocblas_float_complex *const *a,
                                     int lda, rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const rocblas_double_complex *const *a,
                                     int lda, rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_stbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const float *a, int lda,
                                             long long AStride, float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const double *a, int lda,
                                             long long AStride, double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const rocblas_float_complex *a,
                                             int lda, long long AStride, rocblas_float_complex *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_ztbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const rocblas_double_complex *a,
                                             int lda, long long AStride, rocblas_double_complex *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_stpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const float *AP, float *x, int incx);
rocblas_status rocblas_dtpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const double *AP, double *x, int incx);
rocblas_status rocblas_ctpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_float_complex *AP, rocblas_float_complex *x, int incx);
rocblas_status rocblas_ztpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_double_complex *AP, rocblas_double_complex *x, int incx);
rocblas_status rocblas_stpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const float *const *AP, float *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_dtpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const double *const *AP, double *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_ctpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_float_complex *const *AP,
                                     rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_double_complex *const *AP,
                                     rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_stpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const float *AP, long long APStride,
                                             float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const double *AP, long long APStride,
                                             double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_float_complex *AP,
                                             long long APStride, rocblas_float_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_ztpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_double_complex *AP,
                                             long long APStride, rocblas_double_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_strsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const float *a, int lda, float *x, int incx);
rocblas_status rocblas_dtrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const double *a, int lda, double *x, int incx);
rocblas_status rocblas_ctrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_float_complex *a, int lda, rocblas_float_complex *x, int incx);
rocblas_status rocblas_ztrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_double_complex *a, int lda, rocblas_double_complex *x, int incx);
rocblas_status rocblas_strsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const float *const *a, int lda, float *const *x,
                                     int incx, int batchCount);
rocblas_status rocblas_dtrsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const double *const *a, int lda, double *const *x,
                                     int incx, int batchCount);
rocblas_status rocblas_ctrsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_float_complex *const *a, int lda,
                                     rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztrsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_double_complex *const *a, int lda,
                                     rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_strsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const float *a, int lda, long long AStride,
                                             float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const double *a, int lda, long long AStride,
                                             double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_float_complex *a, int lda,
                                             long long AStride, rocblas_float_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_ztrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_double_complex *a, int lda,
                                             long long AStride, rocblas_double_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_stbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const float *a, int lda, float *x, int incx);
rocblas_status rocblas_dtbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const double *a, int lda, double *x, int incx);
rocblas_status rocblas_ctbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const rocblas_float_complex *a, int lda, rocblas_float_complex *x,
                             int incx);
rocblas_status rocblas_ztbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, int reach, const rocblas_double_complex *a, int lda, rocblas_double_complex *x,
                             int incx);
rocblas_status rocblas_stbsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const float *const *a, int lda,
                                     float *const *x, int incx, int batchCount);
rocblas_status rocblas_dtbsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const double *const *a, int lda,
                                     double *const *x, int incx, int batchCount);
rocblas_status rocblas_ctbsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const rocblas_float_complex *const *a,
                                     int lda, rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztbsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, int reach, const rocblas_double_complex *const *a,
                                     int lda, rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_stbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const float *a, int lda,
                                             long long AStride, float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const double *a, int lda,
                                             long long AStride, double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const rocblas_float_complex *a,
                                             int lda, long long AStride, rocblas_float_complex *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_ztbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, int reach, const rocblas_double_complex *a,
                                             int lda, long long AStride, rocblas_double_complex *x, int incx,
                                             long long xStride, int batchCount);
rocblas_status rocblas_stpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const float *AP, float *x, int incx);
rocblas_status rocblas_dtpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const double *AP, double *x, int incx);
rocblas_status rocblas_ctpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_float_complex *AP, rocblas_float_complex *x, int incx);
rocblas_status rocblas_ztpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
                             int n, const rocblas_double_complex *AP, rocblas_double_complex *x, int incx);
rocblas_status rocblas_stpsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const float *const *AP, float *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_dtpsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const double *const *AP, double *const *x, int incx,
                                     int batchCount);
rocblas_status rocblas_ctpsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_float_complex *const *AP,
                                     rocblas_float_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_ztpsv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                     rocblas_diagonal diag, int n, const rocblas_double_complex *const *AP,
                                     rocblas_double_complex *const *x, int incx, int batchCount);
rocblas_status rocblas_stpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const float *AP, long long APStride,
                                             float *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_dtpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const double *AP, long long APStride,
                                             double *x, int incx, long long xStride, int batchCount);
rocblas_status rocblas_ctpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_float_complex *AP,
                                             long long APStride, rocblas_float_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_ztpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, int n, const rocblas_double_complex *AP,
                                             long long APStride, rocblas_double_complex *x, int incx, long long xStride,
                                             int batchCount);
rocblas_status rocblas_sger(rocblas_handle handle, int m, int n, const float *alpha, const float *x, int incx,
                            const float *y, int incy, float *a, int lda);
rocblas_status rocblas_dger(rocblas_handle handle, int m, int n, const double *alpha, const double *x, int incx,
                            const double *y, int incy, double *a, int lda);
rocblas_status rocblas_sger_batched(rocblas_handle handle, int m, int n, const float *alpha, const float *const *x,
                                    int incx, const float *const *y, int incy, float *const *a, int lda,
                                    int batchCount);
rocblas_status rocblas_dger_batched(rocblas_handle handle, int m, int n, const double *alpha, const double *const *x,
                                    int incx, const double *const *y, int incy, double *const *a, int lda,
                                    int batchCount);
rocblas_status rocblas_sger_strided_batched(rocblas_handle handle, int m, int n, const float *alpha, const float *x,
                                            int incx, long long xStride, const float *y, int incy, long long yStride,
                                            float *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_dger_strided_batched(rocblas_handle handle, int m, int n, const double *alpha, const double *x,
                                            int incx, long long xStride, const double *y, int incy, long long yStride,
                                            double *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_cgeru(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *y, int incy,
                             rocblas_float_complex *a, int lda);
rocblas_status rocblas_zgeru(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *y, int incy,
                             rocblas_double_complex *a, int lda);
rocblas_status rocblas_cgeru_batched(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, int incx,
                                     const rocblas_float_complex *const *y, int incy, rocblas_float_complex *const *a,
                                     int lda, int batchCount);
rocblas_status rocblas_zgeru_batched(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *const *y, int incy, rocblas_double_complex *const *a,
                                     int lda, int batchCount);
rocblas_status rocblas_cgeru_strided_batched(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, int incx, long long xStride,
                                             const rocblas_float_complex *y, int incy, long long yStride,
                                             rocblas_float_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_zgeru_strided_batched(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *x, int incx, long long xStride,
                                             const rocblas_double_complex *y, int incy, long long yStride,
                                             rocblas_double_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_cgerc(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *y, int incy,
                             rocblas_float_complex *a, int lda);
rocblas_status rocblas_zgerc(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *y, int incy,
                             rocblas_double_complex *a, int lda);
rocblas_status rocblas_cgerc_batched(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, int incx,
                                     const rocblas_float_complex *const *y, int incy, rocblas_float_complex *const *a,
                                     int lda, int batchCount);
rocblas_status rocblas_zgerc_batched(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, int incx,
                                     const rocblas_double_complex *const *y, int incy, rocblas_double_complex *const *a,
                                     int lda, int batchCount);
rocblas_status rocblas_cgerc_strided_batched(rocblas_handle handle, int m, int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, int incx, long long xStride,
                                             const rocblas_float_complex *y, int incy, long long yStride,
                                             rocblas_float_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_zgerc_strided_batched(rocblas_handle handle, int m, int n, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *x, int incx, long long xStride,
                                             const rocblas_double_complex *y, int incy, long long yStride,
                                             rocblas_double_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_ssyr(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *x,
                            int incx, float *a, int lda);
rocblas_status rocblas_dsyr(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *x,
                            int incx, double *a, int lda);
rocblas_status rocblas_csyr(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                            const rocblas_float_complex *x, int incx, rocblas_float_complex *a, int lda);
rocblas_status rocblas_zsyr(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                            const rocblas_double_complex *x, int incx, rocblas_double_complex *a, int lda);
rocblas_status rocblas_ssyr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                    const float *const *x, int incx, float *const *a, int lda, int batchCount);
rocblas_status rocblas_dsyr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                    const double *const *x, int incx, double *const *a, int lda, int batchCount);
rocblas_status rocblas_csyr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                                    const rocblas_float_complex *const *x, int incx, rocblas_float_complex *const *a,
                                    int lda, int batchCount);
rocblas_status rocblas_zsyr_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                    const rocblas_double_complex *alpha, const rocblas_double_complex *const *x,
                                    int incx, rocblas_double_complex *const *a, int lda, int batchCount);
rocblas_status rocblas_ssyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                            const float *x, int incx, long long xStride, float *a, int lda,
                                            long long AStride, int batchCount);
rocblas_status rocblas_dsyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                            const double *x, int incx, long long xStride, double *a, int lda,
                                            long long AStride, int batchCount);
rocblas_status rocblas_csyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                            const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                            int incx, long long xStride, rocblas_float_complex *a, int lda,
                                            long long AStride, int batchCount);
rocblas_status rocblas_zsyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                            const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                                            int incx, long long xStride, rocblas_double_complex *a, int lda,
                                            long long AStride, int batchCount);
rocblas_status rocblas_cher(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                            const rocblas_float_complex *x, int incx, rocblas_float_complex *a, int lda);
rocblas_status rocblas_zher(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                            const rocblas_double_complex *x, int incx, rocblas_double_complex *a, int lda);
rocblas_status rocblas_cher_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                    const rocblas_float_complex *const *x, int incx, rocblas_float_complex *const *a,
                                    int lda, int batchCount);
rocblas_status rocblas_zher_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                    const rocblas_double_complex *const *x, int incx, rocblas_double_complex *const *a,
                                    int lda, int batchCount);
rocblas_status rocblas_cher_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                            const rocblas_float_complex *x, int incx, long long xStride,
                                            rocblas_float_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_zher_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                            const rocblas_double_complex *x, int incx, long long xStride,
                                            rocblas_double_complex *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_sspr(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *x,
                            int incx, float *AP);
rocblas_status rocblas_dspr(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *x,
                            int incx, double *AP);
rocblas_status rocblas_sspr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                    const float *const *x, int incx, float *const *AP, int batchCount);
rocblas_status rocblas_dspr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                    const double *const *x, int incx, double *const *AP, int batchCount);
rocblas_status rocblas_sspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                            const float *x, int incx, long long xStride, float *AP, long long APStride,
                                            int batchCount);
rocblas_status rocblas_dspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                            const double *x, int incx, long long xStride, double *AP,
                                            long long APStride, int batchCount);
rocblas_status rocblas_chpr(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                            const rocblas_float_complex *x, int incx, rocblas_float_complex *AP);
rocblas_status rocblas_zhpr(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                            const rocblas_double_complex *x, int incx, rocblas_double_complex *AP);
rocblas_status rocblas_chpr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                    const rocblas_float_complex *const *x, int incx, rocblas_float_complex *const *AP,
                                    int batchCount);
rocblas_status rocblas_zhpr_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                    const rocblas_double_complex *const *x, int incx, rocblas_double_complex *const *AP,
                                    int batchCount);
rocblas_status rocblas_chpr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                            const rocblas_float_complex *x, int incx, long long xStride,
                                            rocblas_float_complex *AP, long long APStride, int batchCount);
rocblas_status rocblas_zhpr_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                            const rocblas_double_complex *x, int incx, long long xStride,
                                            rocblas_double_complex *AP, long long APStride, int batchCount);
rocblas_status rocblas_ssyr2(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *x,
                             int incx, const float *y, int incy, float *a, int lda);
rocblas_status rocblas_dsyr2(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *x,
                             int incx, const double *y, int incy, double *a, int lda);
rocblas_status rocblas_csyr2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *y, int incy,
                             rocblas_float_complex *a, int lda);
rocblas_status rocblas_zsyr2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *y, int incy,
                             rocblas_double_complex *a, int lda);
rocblas_status rocblas_ssyr2_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                     const float *const *x, int incx, const float *const *y, int incy, float *const *a,
                                     int lda, int batchCount);
rocblas_status rocblas_dsyr2_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                     const double *const *x, int incx, const double *const *y, int incy,
                                     double *const *a, int lda, int batchCount);
rocblas_status rocblas_csyr2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *x,
                                     int incx, const rocblas_float_complex *const *y, int incy,
                                     rocblas_float_complex *const *a, int lda, int batchCount);
rocblas_status rocblas_zsyr2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *x,
                                     int incx, const rocblas_double_complex *const *y, int incy,
                                     rocblas_double_complex *const *a, int lda, int batchCount);
rocblas_status rocblas_ssyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                             const float *x, int incx, long long xStride, const float *y, int incy,
                                             long long yStride, float *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_dsyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                             const double *x, int incx, long long xStride, const double *y, int incy,
                                             long long yStride, double *a, int lda, long long AStride, int batchCount);
rocblas_status rocblas_csyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                             int incx, long long xStride, const rocblas_float_complex *y, int incy,
                                             long long yStride, rocblas_float_complex *a, int lda, long long AStride,
                                             int batchCount);
rocblas_status rocblas_zsyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                                             int incx, long long xStride, const rocblas_double_complex *y, int incy,
                                             long long yStride, rocblas_double_complex *a, int lda, long long AStride,
                                             int batchCount);
rocblas_status rocblas_cher2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *y, int incy,
                             rocblas_float_complex *a, int lda);
rocblas_status rocblas_zher2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *y, int incy,
                             rocblas_double_complex *a, int lda);
rocblas_status rocblas_cher2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *x,
                                     int incx, const rocblas_float_complex *const *y, int incy,
                                     rocblas_float_complex *const *a, int lda, int batchCount);
rocblas_status rocblas_zher2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *x,
                                     int incx, const rocblas_double_complex *const *y, int incy,
                                     rocblas_double_complex *const *a, int lda, int batchCount);
rocblas_status rocblas_cher2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                             int incx, long long xStride, const rocblas_float_complex *y, int incy,
                                             long long yStride, rocblas_float_complex *a, int lda, long long AStride,
                                             int batchCount);
rocblas_status rocblas_zher2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                                             int incx, long long xStride, const rocblas_double_complex *y, int incy,
                                             long long yStride, rocblas_double_complex *a, int lda, long long AStride,
                                             int batchCount);
rocblas_status rocblas_sspr2(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha, const float *x,
                             int incx, const float *y, int incy, float *AP);
rocblas_status rocblas_dspr2(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha, const double *x,
                             int incx, const double *y, int incy, double *AP);
rocblas_status rocblas_sspr2_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                     const float *const *x, int incx, const float *const *y, int incy, float *const *AP,
                                     int batchCount);
rocblas_status rocblas_dspr2_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                     const double *const *x, int incx, const double *const *y, int incy,
                                     double *const *AP, int batchCount);
rocblas_status rocblas_sspr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const float *alpha,
                                             const float *x, int incx, long long xStride, const float *y, int incy,
                                             long long yStride, float *AP, long long APStride, int batchCount);
rocblas_status rocblas_dspr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n, const double *alpha,
                                             const double *x, int incx, long long xStride, const double *y, int incy,
                                             long long yStride, double *AP, long long APStride, int batchCount);
rocblas_status rocblas_chpr2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *x, int incx, const rocblas_float_complex *y, int incy,
                             rocblas_float_complex *AP);
rocblas_status rocblas_zhpr2(rocblas_handle handle, rocblas_fill uplo, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *x, int incx, const rocblas_double_complex *y, int incy,
                             rocblas_double_complex *AP);
rocblas_status rocblas_chpr2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *x,
                                     int incx, const rocblas_float_complex *const *y, int incy,
                                     rocblas_float_complex *const *AP, int batchCount);
rocblas_status rocblas_zhpr2_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *x,
                                     int incx, const rocblas_double_complex *const *y, int incy,
                                     rocblas_double_complex *const *AP, int batchCount);
rocblas_status rocblas_chpr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                             int incx, long long xStride, const rocblas_float_complex *y, int incy,
                                             long long yStride, rocblas_float_complex *AP, long long APStride,
                                             int batchCount);
rocblas_status rocblas_zhpr2_strided_batched(rocblas_handle handle, rocblas_fill uplo, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                                             int incx, long long xStride, const rocblas_double_complex *y, int incy,
                                             long long yStride, rocblas_double_complex *AP, long long APStride,
                                             int batchCount);
rocblas_status rocblas_hgemm(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             int k, const rocblas_half *alpha, const rocblas_half *a, int lda, const rocblas_half *b,
                             int ldb, const rocblas_half *beta, rocblas_half *c, int ldc);
rocblas_status rocblas_sgemm(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                             const float *beta, float *c, int ldc);
rocblas_status rocblas_dgemm(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             int k, const double *alpha, const double *a, int lda, const double *b, int ldb,
                             const double *beta, double *c, int ldc);
rocblas_status rocblas_cgemm(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *b, int ldb, const rocblas_float_complex *beta,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zgemm(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             int k, const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *b, int ldb, const rocblas_double_complex *beta,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_hgemm_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, int k, const rocblas_half *alpha, const rocblas_half *const *a, int lda,
                                     const rocblas_half *const *b, int ldb, const rocblas_half *beta,
                                     rocblas_half *const *c, int ldc, int batchCount);
rocblas_status rocblas_sgemm_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, int k, const float *alpha, const float *const *a, int lda,
                                     const float *const *b, int ldb, const float *beta, float *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_dgemm_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, int k, const double *alpha, const double *const *a, int lda,
                                     const double *const *b, int ldb, const double *beta, double *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_cgemm_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, int k, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *b, int ldb, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zgemm_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, int k, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *a, int lda,
                                     const rocblas_double_complex *const *b, int ldb,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_hgemm_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, int k, const rocblas_half *alpha, const rocblas_half *a,
                                             int lda, long long AStride, const rocblas_half *b, int ldb,
                                             long long BStride, const rocblas_half *beta, rocblas_half *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_sgemm_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, int k, const float *alpha, const float *a, int lda,
                                             long long AStride, const float *b, int ldb, long long BStride,
                                             const float *beta, float *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dgemm_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, int k, const double *alpha, const double *a, int lda,
                                             long long AStride, const double *b, int ldb, long long BStride,
                                             const double *beta, double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_cgemm_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, int k, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *a, int lda, long long AStride,
                                             const rocblas_float_complex *b, int ldb, long long BStride,
                                             const rocblas_float_complex *beta, rocblas_float_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_zgemm_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, int k, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *a, int lda, long long AStride,
                                             const rocblas_double_complex *b, int ldb, long long BStride,
                                             const rocblas_double_complex *beta, rocblas_double_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_ssymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                             float *c, int ldc);
rocblas_status rocblas_dsymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const double *alpha, const double *a, int lda, const double *b, int ldb,
                             const double *beta, double *c, int ldc);
rocblas_status rocblas_csymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *b, int ldb, const rocblas_float_complex *beta,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zsymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *b, int ldb, const rocblas_double_complex *beta,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_ssymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const float *alpha, const float *const *a, int lda, const float *const *b, int ldb,
                                     const float *beta, float *const *c, int ldc, int batchCount);
rocblas_status rocblas_dsymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const double *alpha, const double *const *a, int lda, const double *const *b,
                                     int ldb, const double *beta, double *const *c, int ldc, int batchCount);
rocblas_status rocblas_csymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *b, int ldb, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zsymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *b, int ldb,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_ssymm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const float *alpha, const float *a, int lda, long long AStride,
                                             const float *b, int ldb, long long BStride, const float *beta, float *c,
                                             int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dsymm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const double *alpha, const double *a, int lda, long long AStride,
                                             const double *b, int ldb, long long BStride, const double *beta, double *c,
                                             int ldc, long long CStride, int batchCount);
rocblas_status rocblas_csymm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                             long long BStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zsymm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *b, int ldb,
                                             long long BStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_chemm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *b, int ldb, const rocblas_float_complex *beta,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zhemm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *b, int ldb, const rocblas_double_complex *beta,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_chemm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *b, int ldb, const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zhemm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *b, int ldb,
                                     const rocblas_double_complex *beta, rocblas_double_complex *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_chemm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                             long long BStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zhemm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int m, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *b, int ldb,
                                             long long BStride, const rocblas_double_complex *beta,
                                             rocblas_double_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_ssyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const float *alpha, const float *a, int lda, const float *beta, float *c, int ldc);
rocblas_status rocblas_dsyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const double *alpha, const double *a, int lda, const double *beta, double *c, int ldc);
rocblas_status rocblas_csyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *beta, rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zsyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *beta, rocblas_double_complex *c, int ldc);
rocblas_status rocblas_ssyrk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const float *alpha, const float *const *a, int lda, const float *beta,
                                     float *const *c, int ldc, int batchCount);
rocblas_status rocblas_dsyrk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const double *alpha, const double *const *a, int lda, const double *beta,
                                     double *const *c, int ldc, int batchCount);
rocblas_status rocblas_csyrk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *beta, rocblas_float_complex *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_zsyrk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *beta, rocblas_double_complex *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_ssyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const float *alpha, const float *a, int lda, long long AStride,
                                             const float *beta, float *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dsyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const double *alpha, const double *a, int lda, long long AStride,
                                             const double *beta, double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_csyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *beta,
                                             rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zsyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *a, int lda, long long AStride,
                                             const rocblas_double_complex *beta, rocblas_double_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_cherk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const float *alpha, const rocblas_float_complex *a, int lda, const float *beta,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zherk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                             const double *alpha, const rocblas_double_complex *a, int lda, const double *beta,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_cherk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const float *alpha, const rocblas_float_complex *const *a, int lda,
                                     const float *beta, rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zherk_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                     const double *alpha, const rocblas_double_complex *const *a, int lda,
                                     const double *beta, rocblas_double_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_cherk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const float *alpha, const rocblas_float_complex *a, int lda,
                                             long long AStride, const float *beta, rocblas_float_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_zherk_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                             int k, const double *alpha, const rocblas_double_complex *a, int lda,
                                             long long AStride, const double *beta, rocblas_double_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_ssyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                              float *c, int ldc);
rocblas_status rocblas_dsyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const double *alpha, const double *a, int lda, const double *b, int ldb,
                              const double *beta, double *c, int ldc);
rocblas_status rocblas_csyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                              const rocblas_float_complex *b, int ldb, const rocblas_float_complex *beta,
                              rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zsyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                              const rocblas_double_complex *b, int ldb, const rocblas_double_complex *beta,
                              rocblas_double_complex *c, int ldc);
rocblas_status rocblas_ssyrkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const float *alpha, const float *const *a, int lda, const float *const *b,
                                      int ldb, const float *beta, float *const *c, int ldc, int batchCount);
rocblas_status rocblas_dsyrkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const double *alpha, const double *const *a, int lda, const double *const *b,
                                      int ldb, const double *beta, double *const *c, int ldc, int batchCount);
rocblas_status rocblas_csyrkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_float_complex *alpha, const rocblas_float_complex *const *a,
                                      int lda, const rocblas_float_complex *const *b, int ldb,
                                      const rocblas_float_complex *beta, rocblas_float_complex *const *c, int ldc,
                                      int batchCount);
rocblas_status rocblas_zsyrkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                      int lda, const rocblas_double_complex *const *b, int ldb,
                                      const rocblas_double_complex *beta, rocblas_double_complex *const *c, int ldc,
                                      int batchCount);
rocblas_status rocblas_ssyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const float *alpha, const float *a, int lda, long long AStride,
                                              const float *b, int ldb, long long BStride, const float *beta, float *c,
                                              int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dsyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const double *alpha, const double *a, int lda, long long AStride,
                                              const double *b, int ldb, long long BStride, const double *beta,
                                              double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_csyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                              int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                              long long BStride, const rocblas_float_complex *beta,
                                              rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zsyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_double_complex *alpha,
                                              const rocblas_double_complex *a, int lda, long long AStride,
                                              const rocblas_double_complex *b, int ldb, long long BStride,
                                              const rocblas_double_complex *beta, rocblas_double_complex *c, int ldc,
                                              long long CStride, int batchCount);
rocblas_status rocblas_cherkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                              const rocblas_float_complex *b, int ldb, const float *beta, rocblas_float_complex *c,
                              int ldc);
rocblas_status rocblas_zherkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                              const rocblas_double_complex *b, int ldb, const double *beta, rocblas_double_complex *c,
                              int ldc);
rocblas_status rocblas_cherkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_float_complex *alpha, const rocblas_float_complex *const *a,
                                      int lda, const rocblas_float_complex *const *b, int ldb, const float *beta,
                                      rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zherkx_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                      int lda, const rocblas_double_complex *const *b, int ldb, const double *beta,
                                      rocblas_double_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_cherkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                              int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                              long long BStride, const float *beta, rocblas_float_complex *c, int ldc,
                                              long long CStride, int batchCount);
rocblas_status rocblas_zherkx_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_double_complex *alpha,
                                              const rocblas_double_complex *a, int lda, long long AStride,
                                              const rocblas_double_complex *b, int ldb, long long BStride,
                                              const double *beta, rocblas_double_complex *c, int ldc, long long CStride,
                                              int batchCount);
rocblas_status rocblas_ssyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const float *alpha, const float *a, int lda, const float *b, int ldb, const float *beta,
                              float *c, int ldc);
rocblas_status rocblas_dsyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const double *alpha, const double *a, int lda, const double *b, int ldb,
                              const double *beta, double *c, int ldc);
rocblas_status rocblas_csyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                              const rocblas_float_complex *b, int ldb, const rocblas_float_complex *beta,
                              rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zsyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                              const rocblas_double_complex *b, int ldb, const rocblas_double_complex *beta,
                              rocblas_double_complex *c, int ldc);
rocblas_status rocblas_ssyr2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const float *alpha, const float *const *a, int lda, const float *const *b,
                                      int ldb, const float *beta, float *const *c, int ldc, int batchCount);
rocblas_status rocblas_dsyr2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const double *alpha, const double *const *a, int lda, const double *const *b,
                                      int ldb, const double *beta, double *const *c, int ldc, int batchCount);
rocblas_status rocblas_csyr2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_float_complex *alpha, const rocblas_float_complex *const *a,
                                      int lda, const rocblas_float_complex *const *b, int ldb,
                                      const rocblas_float_complex *beta, rocblas_float_complex *const *c, int ldc,
                                      int batchCount);
rocblas_status rocblas_zsyr2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                      int lda, const rocblas_double_complex *const *b, int ldb,
                                      const rocblas_double_complex *beta, rocblas_double_complex *const *c, int ldc,
                                      int batchCount);
rocblas_status rocblas_ssyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const float *alpha, const float *a, int lda, long long AStride,
                                              const float *b, int ldb, long long BStride, const float *beta, float *c,
                                              int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dsyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const double *alpha, const double *a, int lda, long long AStride,
                                              const double *b, int ldb, long long BStride, const double *beta,
                                              double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_csyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                              int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                              long long BStride, const rocblas_float_complex *beta,
                                              rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zsyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_double_complex *alpha,
                                              const rocblas_double_complex *a, int lda, long long AStride,
                                              const rocblas_double_complex *b, int ldb, long long BStride,
                                              const rocblas_double_complex *beta, rocblas_double_complex *c, int ldc,
                                              long long CStride, int batchCount);
rocblas_status rocblas_cher2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                              const rocblas_float_complex *b, int ldb, const float *beta, rocblas_float_complex *c,
                              int ldc);
rocblas_status rocblas_zher2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                              const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                              const rocblas_double_complex *b, int ldb, const double *beta, rocblas_double_complex *c,
                              int ldc);
rocblas_status rocblas_cher2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_float_complex *alpha, const rocblas_float_complex *const *a,
                                      int lda, const rocblas_float_complex *const *b, int ldb, const float *beta,
                                      rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zher2k_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n, int k,
                                      const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                      int lda, const rocblas_double_complex *const *b, int ldb, const double *beta,
                                      rocblas_double_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_cher2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                              int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                              long long BStride, const float *beta, rocblas_float_complex *c, int ldc,
                                              long long CStride, int batchCount);
rocblas_status rocblas_zher2k_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int n,
                                              int k, const rocblas_double_complex *alpha,
                                              const rocblas_double_complex *a, int lda, long long AStride,
                                              const rocblas_double_complex *b, int ldb, long long BStride,
                                              const double *beta, rocblas_double_complex *c, int ldc, long long CStride,
                                              int batchCount);
rocblas_status rocblas_strmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const float *alpha, const float *a, int lda,
                             const float *b, int ldb, float *c, int ldc);
rocblas_status rocblas_dtrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const double *alpha, const double *a, int lda,
                             const double *b, int ldb, double *c, int ldc);
rocblas_status rocblas_ctrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *a, int lda, const rocblas_float_complex *b, int ldb,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_ztrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *a, int lda, const rocblas_double_complex *b, int ldb,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_strmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n, const float *alpha,
                                     const float *const *a, int lda, const float *const *b, int ldb, float *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_dtrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n, const double *alpha,
                                     const double *const *a, int lda, const double *const *b, int ldb, double *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_ctrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *b, int ldb, rocblas_float_complex *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_ztrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *const *b, int ldb,
                                     rocblas_double_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_strmm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const float *alpha, const float *a, int lda, long long AStride,
                                             const float *b, int ldb, long long BStride, float *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_dtrmm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const double *alpha, const double *a, int lda, long long AStride,
                                             const double *b, int ldb, long long BStride, double *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_ctrmm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, const rocblas_float_complex *b, int ldb,
                                             long long BStride, rocblas_float_complex *c, int ldc, long long CStride,
                                             int batchCount);
rocblas_status rocblas_ztrmm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, const rocblas_double_complex *b, int ldb,
                                             long long BStride, rocblas_double_complex *c, int ldc, long long CStride,
                                             int batchCount);
rocblas_status rocblas_strsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const float *alpha, const float *a, int lda, float *b,
                             int ldb);
rocblas_status rocblas_dtrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const double *alpha, const double *a, int lda,
                             double *b, int ldb);
rocblas_status rocblas_ctrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *a, int lda, rocblas_float_complex *b, int ldb);
rocblas_status rocblas_ztrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, int m, int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *a, int lda, rocblas_double_complex *b, int ldb);
rocblas_status rocblas_strsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n, const float *alpha,
                                     const float *const *a, int lda, float *const *b, int ldb, int batchCount);
rocblas_status rocblas_dtrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n, const double *alpha,
                                     const double *const *a, int lda, double *const *b, int ldb, int batchCount);
rocblas_status rocblas_ctrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                     const rocblas_float_complex *alpha, const rocblas_float_complex *const *a, int lda,
                                     rocblas_float_complex *const *b, int ldb, int batchCount);
rocblas_status rocblas_ztrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                     const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, rocblas_double_complex *const *b, int ldb, int batchCount);
rocblas_status rocblas_strsm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const float *alpha, const float *a, int lda, long long AStride, float *b,
                                             int ldb, long long BStride, int batchCount);
rocblas_status rocblas_dtrsm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const double *alpha, const double *a, int lda, long long AStride,
                                             double *b, int ldb, long long BStride, int batchCount);
rocblas_status rocblas_ctrsm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const rocblas_float_complex *alpha, const rocblas_float_complex *a,
                                             int lda, long long AStride, rocblas_float_complex *b, int ldb,
                                             long long BStride, int batchCount);
rocblas_status rocblas_ztrsm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag, int m, int n,
                                             const rocblas_double_complex *alpha, const rocblas_double_complex *a,
                                             int lda, long long AStride, rocblas_double_complex *b, int ldb,
                                             long long BStride, int batchCount);
rocblas_status rocblas_sgeam(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             const float *alpha, const float *a, int lda, const float *beta, const float *b, int ldb,
                             float *c, int ldc);
rocblas_status rocblas_dgeam(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             const double *alpha, const double *a, int lda, const double *beta, const double *b,
                             int ldb, double *c, int ldc);
rocblas_status rocblas_cgeam(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *a, int lda,
                             const rocblas_float_complex *beta, const rocblas_float_complex *b, int ldb,
                             rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zgeam(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *a, int lda,
                             const rocblas_double_complex *beta, const rocblas_double_complex *b, int ldb,
                             rocblas_double_complex *c, int ldc);
rocblas_status rocblas_sgeam_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, const float *alpha, const float *const *a, int lda, const float *beta,
                                     const float *const *b, int ldb, float *const *c, int ldc, int batchCount);
rocblas_status rocblas_dgeam_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, const double *alpha, const double *const *a, int lda, const double *beta,
                                     const double *const *b, int ldb, double *const *c, int ldc, int batchCount);
rocblas_status rocblas_cgeam_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, const rocblas_float_complex *alpha, const rocblas_float_complex *const *a,
                                     int lda, const rocblas_float_complex *beta, const rocblas_float_complex *const *b,
                                     int ldb, rocblas_float_complex *const *c, int ldc, int batchCount);
rocblas_status rocblas_zgeam_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                     int n, const rocblas_double_complex *alpha, const rocblas_double_complex *const *a,
                                     int lda, const rocblas_double_complex *beta,
                                     const rocblas_double_complex *const *b, int ldb, rocblas_double_complex *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_sgeam_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, const float *alpha, const float *a, int lda,
                                             long long AStride, const float *beta, const float *b, int ldb,
                                             long long BStride, float *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_dgeam_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, const double *alpha, const double *a, int lda,
                                             long long AStride, const double *beta, const double *b, int ldb,
                                             long long BStride, double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_cgeam_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *a, int lda, long long AStride,
                                             const rocblas_float_complex *beta, const rocblas_float_complex *b, int ldb,
                                             long long BStride, rocblas_float_complex *c, int ldc, long long CStride,
                                             int batchCount);
rocblas_status rocblas_zgeam_strided_batched(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                                             int m, int n, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *a, int lda, long long AStride,
                                             const rocblas_double_complex *beta, const rocblas_double_complex *b,
                                             int ldb, long long BStride, rocblas_double_complex *c, int ldc,
                                             long long CStride, int batchCount);
rocblas_status rocblas_sdgmm(rocblas_handle handle, rocblas_side side, int m, int n, const float *a, int lda,
                             const float *x, int incx, float *c, int ldc);
rocblas_status rocblas_ddgmm(rocblas_handle handle, rocblas_side side, int m, int n, const double *a, int lda,
                             const double *x, int incx, double *c, int ldc);
rocblas_status rocblas_cdgmm(rocblas_handle handle, rocblas_side side, int m, int n, const rocblas_float_complex *a,
                             int lda, const rocblas_float_complex *x, int incx, rocblas_float_complex *c, int ldc);
rocblas_status rocblas_zdgmm(rocblas_handle handle, rocblas_side side, int m, int n, const rocblas_double_complex *a,
                             int lda, const rocblas_double_complex *x, int incx, rocblas_double_complex *c, int ldc);
rocblas_status rocblas_sdgmm_batched(rocblas_handle handle, rocblas_side side, int m, int n, const float *const *a,
                                     int lda, const float *const *x, int incx, float *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_ddgmm_batched(rocblas_handle handle, rocblas_side side, int m, int n, const double *const *a,
                                     int lda, const double *const *x, int incx, double *const *c, int ldc,
                                     int batchCount);
rocblas_status rocblas_cdgmm_batched(rocblas_handle handle, rocblas_side side, int m, int n,
                                     const rocblas_float_complex *const *a, int lda,
                                     const rocblas_float_complex *const *x, int incx, rocblas_float_complex *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_zdgmm_batched(rocblas_handle handle, rocblas_side side, int m, int n,
                                     const rocblas_double_complex *const *a, int lda,
                                     const rocblas_double_complex *const *x, int incx, rocblas_double_complex *const *c,
                                     int ldc, int batchCount);
rocblas_status rocblas_sdgmm_strided_batched(rocblas_handle handle, rocblas_side side, int m, int n, const float *a,
                                             int lda, long long AStride, const float *x, int incx, long long xStride,
                                             float *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_ddgmm_strided_batched(rocblas_handle handle, rocblas_side side, int m, int n, const double *a,
                                             int lda, long long AStride, const double *x, int incx, long long xStride,
                                             double *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_cdgmm_strided_batched(rocblas_handle handle, rocblas_side side, int m, int n,
                                             const rocblas_float_complex *a, int lda, long long AStride,
                                             const rocblas_float_complex *x, int incx, long long xStride,
                                             rocblas_float_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_zdgmm_strided_batched(rocblas_handle handle, rocblas_side side, int m, int n,
                                             const rocblas_double_complex *a, int lda, long long AStride,
                                             const rocblas_double_complex *x, int incx, long long xStride,
                                             rocblas_double_complex *c, int ldc, long long CStride, int batchCount);
rocblas_status rocblas_srotg(rocblas_handle handle, float *first, float *second, float *cosine, float *sine);
rocblas_status rocblas_drotg(rocblas_handle handle, double *first, double *second, double *cosine, double *sine);
rocblas_status rocblas_crotg(rocblas_handle handle, rocblas_float_complex *first, rocblas_float_complex *second,
                             float *cosine, rocblas_float_complex *sine);
rocblas_status rocblas_zrotg(rocblas_handle handle, rocblas_double_complex *first, rocblas_double_complex *second,
                             double *cosine, rocblas_double_complex *sine);
rocblas_status rocblas_axpy_ex(rocblas_handle handle, int n, const void *alpha, rocblas_datatype alphaType,
                               const void *x, rocblas_datatype xType, int incx, void *y, rocblas_datatype yType,
                               int incy, rocblas_datatype computeType);
rocblas_status rocblas_axpy_batched_ex(rocblas_handle handle, int n, const void *alpha, rocblas_datatype alphaType,
                                       const void *x, rocblas_datatype xType, int incx, void *y, rocblas_datatype yType,
                                       int incy, int batchCount, rocblas_datatype computeType);
rocblas_status rocblas_axpy_strided_batched_ex(rocblas_handle handle, int n, const void *alpha,
                                               rocblas_datatype alphaType, const void *x, rocblas_datatype xType,
                                               int incx, long long xStride, void *y, rocblas_datatype yType, int incy,
                                               long long yStride, int batchCount, rocblas_datatype computeType);
rocblas_status rocblas_scal_ex(rocblas_handle handle, int n, const void *alpha, rocblas_datatype alphaType, void *x,
                               rocblas_datatype xType, int incx, rocblas_datatype computeType);
rocblas_status rocblas_scal_batched_ex(rocblas_handle handle, int n, const void *alpha, rocblas_datatype alphaType,
                                       void *x, rocblas_datatype xType, int incx, int batchCount,
                                       rocblas_datatype computeType);
rocblas_status rocblas_scal_strided_batched_ex(rocblas_handle handle, int n, const void *alpha,
                                               rocblas_datatype alphaType, void *x, rocblas_datatype xType, int incx,
                                               long long xStride, int batchCount, rocblas_datatype computeType);
rocblas_status rocblas_dot_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                              const void *y, rocblas_datatype yType, int incy, void *result,
                              rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_dot_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                                      const void *y, rocblas_datatype yType, int incy, int batchCount, void *result,
                                      rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_dot_strided_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType,
                                              int incx, long long xStride, const void *y, rocblas_datatype yType,
                                              int incy, long long yStride, int batchCount, void *result,
                                              rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_dotc_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                               const void *y, rocblas_datatype yType, int incy, void *result,
                               rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_dotc_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                                       const void *y, rocblas_datatype yType, int incy, int batchCount, void *result,
                                       rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_dotc_strided_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType,
                                               int incx, long long xStride, const void *y, rocblas_datatype yType,
                                               int incy, long long yStride, int batchCount, void *result,
                                               rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_nrm2_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                               void *result, rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_nrm2_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType, int incx,
                                       int batchCount, void *result, rocblas_datatype resultType,
                                       rocblas_datatype computeType);
rocblas_status rocblas_nrm2_strided_batched_ex(rocblas_handle handle, int n, const void *x, rocblas_datatype xType,
                                               int incx, long long xStride, int batchCount, void *result,
                                               rocblas_datatype resultType, rocblas_datatype computeType);
rocblas_status rocblas_gemm_ex(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m, int n,
                               int k, const void *alpha, const void *a, rocblas_datatype AType, int lda, const void *b,
                               rocblas_datatype BType, int ldb, const void *beta, const void *c, rocblas_datatype CType,
                               int ldc, void *d, rocblas_datatype DType, int ldd, rocblas_datatype computeType,
                               rocblas_gemm_algo algo, int solutionIndex, int flags);
rocblas_status rocblas_gemm_batched_ex(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int m,
                                       int n, int k, const void *alpha, const void *a, rocblas_datatype AType, int lda,
                                       const void *b, rocblas_datatype BType, int ldb, const void *beta, const void *c,
                                       rocblas_datatype CType, int ldc, void *d, rocblas_datatype DType, int ldd,
                                       int batchCount, rocblas_datatype computeType, rocblas_gemm_algo algo,
                                       int solutionIndex, int flags);
rocblas_status rocblas_gemm_strided_batched_ex(rocblas_handle handle, rocblas_operation transA,
                                               rocblas_operation transB, int m, int n, int k, const void *alpha,
                                               const void *a, rocblas_datatype AType, int lda, long long AStride,
                                               const void *b, rocblas_datatype BType, int ldb, long long BStride,
                                               const void *beta, const void *c, rocblas_datatype CType, int ldc,
                                               long long CStride, void *d, rocblas_datatype DType, int ldd,
                                               long long DStride, int batchCount, rocblas_datatype computeType,
                                               rocblas_gemm_algo algo, int solutionIndex, int flags);

#ifdef __cplusplus
}

#endif
