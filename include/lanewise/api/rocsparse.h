// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
#pragma once

typedef enum rocsparse_status {
  rocsparse_status_success = 0,
  rocsparse_status_invalid_handle = 1,
  rocsparse_status_not_implemented = 2,
  rocsparse_status_invalid_pointer = 3,
  rocsparse_status_invalid_size = 4,
  rocsparse_status_memory_error = 5,
  rocsparse_status_internal_error = 6,
  rocsparse_status_invalid_value = 7,
  rocsparse_status_arch_mismatch = 8,
  rocsparse_status_zero_pivot = 9,
  rocsparse_status_not_initialized = 10,
  rocsparse_status_type_mismatch = 11,
  rocsparse_status_requires_sorted_storage = 12,
  rocsparse_status_thrown_exception = 13,
  rocsparse_status_continue = 14,
} rocsparse_status;

typedef struct _rocsparse_handle *rocsparse_handle;

typedef enum rocsparse_pointer_mode {
  rocsparse_pointer_mode_host = 0,
  rocsparse_pointer_mode_device = 1,
} rocsparse_pointer_mode;

typedef struct _rocsparse_mat_descr *rocsparse_mat_descr;

typedef enum rocsparse_index_base {
  rocsparse_index_base_zero = 0,
  rocsparse_index_base_one = 1,
} rocsparse_index_base;

typedef enum rocsparse_matrix_type {
  rocsparse_matrix_type_general = 0,
  rocsparse_matrix_type_symmetric = 1,
  rocsparse_matrix_type_hermitian = 2,
  rocsparse_matrix_type_triangular = 3,
} rocsparse_matrix_type;

typedef enum rocsparse_fill_mode {
  rocsparse_fill_mode_lower = 0,
  rocsparse_fill_mode_upper = 1,
} rocsparse_fill_mode;

typedef enum rocsparse_diag_type {
  rocsparse_diag_type_non_unit = 0,
  rocsparse_diag_type_unit = 1,
} rocsparse_diag_type;

typedef enum rocsparse_storage_mode {
  rocsparse_storage_mode_sorted = 0,
  rocsparse_storage_mode_unsorted = 1,
} rocsparse_storage_mode;

typedef struct _rocsparse_mat_info *rocsparse_mat_info;

typedef struct _rocsparse_dnvec_descr *rocsparse_dnvec_descr;

typedef enum rocsparse_datatype {
  rocsparse_datatype_f32_r = 151,
  rocsparse_datatype_f64_r = 152,
  rocsparse_datatype_f32_c = 154,
  rocsparse_datatype_f64_c = 155,
  rocsparse_datatype_i8_r = 160,
  rocsparse_datatype_u8_r = 161,
  rocsparse_datatype_i32_r = 162,
  rocsparse_datatype_u32_r = 163,
} rocsparse_datatype;

typedef const struct _rocsparse_dnvec_descr *rocsparse_const_dnvec_descr;

typedef struct _rocsparse_dnmat_descr *rocsparse_dnmat_descr;

typedef enum rocsparse_order {
  rocsparse_order_row = 0,
  rocsparse_order_column = 1,
} rocsparse_order;

typedef const struct _rocsparse_dnmat_descr *rocsparse_const_dnmat_descr;

typedef struct _rocsparse_spvec_descr *rocsparse_spvec_descr;

typedef enum rocsparse_indextype {
  rocsparse_indextype_u16 = 1,
  rocsparse_indextype_i32 = 2,
  rocsparse_indextype_i64 = 3,
} rocsparse_indextype;

typedef const struct _rocsparse_spvec_descr *rocsparse_const_spvec_descr;

typedef struct _rocsparse_spmat_descr *rocsparse_spmat_descr;

typedef const struct _rocsparse_spmat_descr *rocsparse_const_spmat_descr;

typedef enum rocsparse_direction {
  rocsparse_direction_row = 0,
  rocsparse_direction_column = 1,
} rocsparse_direction;

typedef enum rocsparse_format {
  rocsparse_format_coo = 0,
  rocsparse_format_coo_aos = 1,
  rocsparse_format_csr = 2,
  rocsparse_format_csc = 3,
  rocsparse_format_ell = 4,
  rocsparse_format_bell = 5,
  rocsparse_format_bsr = 6,
} rocsparse_format;

typedef enum rocsparse_spmat_attribute {
  rocsparse_spmat_fill_mode = 0,
  rocsparse_spmat_diag_type = 1,
  rocsparse_spmat_matrix_type = 2,
  rocsparse_spmat_storage_mode = 3,
} rocsparse_spmat_attribute;

typedef enum rocsparse_operation {
  rocsparse_operation_none = 111,
  rocsparse_operation_transpose = 112,
  rocsparse_operation_conjugate_transpose = 113,
} rocsparse_operation;

typedef enum rocsparse_itilu0_alg {
  rocsparse_itilu0_alg_default = 0,
  rocsparse_itilu0_alg_async_inplace = 1,
  rocsparse_itilu0_alg_async_split = 2,
  rocsparse_itilu0_alg_sync_split = 3,
  rocsparse_itilu0_alg_sync_split_fusion = 4,
} rocsparse_itilu0_alg;

typedef enum rocsparse_analysis_policy {
  rocsparse_analysis_policy_reuse = 0,
  rocsparse_analysis_policy_force = 1,
} rocsparse_analysis_policy;

typedef enum rocsparse_solve_policy {
  rocsparse_solve_policy_auto = 0,
} rocsparse_solve_policy;

typedef enum rocsparse_gtsv_interleaved_alg {
  rocsparse_gtsv_interleaved_alg_default = 0,
  rocsparse_gtsv_interleaved_alg_thomas = 1,
  rocsparse_gtsv_interleaved_alg_lu = 2,
  rocsparse_gtsv_interleaved_alg_qr = 3,
} rocsparse_gtsv_interleaved_alg;

typedef enum rocsparse_gpsv_interleaved_alg {
  rocsparse_gpsv_interleaved_alg_default = 0,
  rocsparse_gpsv_interleaved_alg_qr = 1,
} rocsparse_gpsv_interleaved_alg;

typedef enum rocsparse_action {
  rocsparse_action_symbolic = 0,
  rocsparse_action_numeric = 1,
} rocsparse_action;

typedef enum rocsparse_spmv_alg {
  rocsparse_spmv_alg_default = 0,
  rocsparse_spmv_alg_coo = 1,
  rocsparse_spmv_alg_csr_adaptive = 2,
  rocsparse_spmv_alg_csr_stream = 3,
  rocsparse_spmv_alg_ell = 4,
  rocsparse_spmv_alg_coo_atomic = 5,
  rocsparse_spmv_alg_bsr = 6,
  rocsparse_spmv_alg_csr_lrb = 7,
} rocsparse_spmv_alg;

typedef enum rocsparse_spmv_stage {
  rocsparse_spmv_stage_buffer_size = 1,
  rocsparse_spmv_stage_preprocess = 2,
  rocsparse_spmv_stage_compute = 3,
} rocsparse_spmv_stage;

typedef enum rocsparse_spmm_alg {
  rocsparse_spmm_alg_default = 0,
  rocsparse_spmm_alg_csr = 1,
  rocsparse_spmm_alg_coo_segmented = 2,
  rocsparse_spmm_alg_coo_atomic = 3,
  rocsparse_spmm_alg_csr_row_split = 4,
  rocsparse_spmm_alg_csr_merge = 5,
  rocsparse_spmm_alg_coo_segmented_atomic = 6,
  rocsparse_spmm_alg_bell = 7,
  rocsparse_spmm_alg_bsr = 8,
  rocsparse_spmm_alg_csr_merge_path = 9,
} rocsparse_spmm_alg;

typedef enum rocsparse_spmm_stage {
  rocsparse_spmm_stage_buffer_size = 1,
  rocsparse_spmm_stage_preprocess = 2,
  rocsparse_spmm_stage_compute = 3,
} rocsparse_spmm_stage;

typedef enum rocsparse_spsv_alg {
  rocsparse_spsv_alg_default = 0,
} rocsparse_spsv_alg;

typedef enum rocsparse_spsv_stage {
  rocsparse_spsv_stage_buffer_size = 1,
  rocsparse_spsv_stage_preprocess = 2,
  rocsparse_spsv_stage_compute = 3,
} rocsparse_spsv_stage;

typedef enum rocsparse_spitsv_alg {
  rocsparse_spitsv_alg_default = 0,
} rocsparse_spitsv_alg;

typedef enum rocsparse_spitsv_stage {
  rocsparse_spitsv_stage_buffer_size = 1,
  rocsparse_spitsv_stage_preprocess = 2,
  rocsparse_spitsv_stage_compute = 3,
} rocsparse_spitsv_stage;

typedef enum rocsparse_spsm_alg {
  rocsparse_spsm_alg_default = 0,
} rocsparse_spsm_alg;

typedef enum rocsparse_spsm_stage {
  rocsparse_spsm_stage_buffer_size = 1,
  rocsparse_spsm_stage_preprocess = 2,
  rocsparse_spsm_stage_compute = 3,
} rocsparse_spsm_stage;

typedef enum rocsparse_spgemm_alg {
  rocsparse_spgemm_alg_default = 0,
} rocsparse_spgemm_alg;

typedef enum rocsparse_spgemm_stage {
  rocsparse_spgemm_stage_buffer_size = 1,
  rocsparse_spgemm_stage_nnz = 2,
  rocsparse_spgemm_stage_compute = 3,
  rocsparse_spgemm_stage_symbolic = 4,
  rocsparse_spgemm_stage_numeric = 5,
} rocsparse_spgemm_stage;

typedef enum rocsparse_sddmm_alg {
  rocsparse_sddmm_alg_default = 0,
  rocsparse_sddmm_alg_dense = 1,
} rocsparse_sddmm_alg;

typedef enum rocsparse_sparse_to_dense_alg {
  rocsparse_sparse_to_dense_alg_default = 0,
} rocsparse_sparse_to_dense_alg;

typedef enum rocsparse_dense_to_sparse_alg {
  rocsparse_dense_to_sparse_alg_default = 0,
} rocsparse_dense_to_sparse_alg;

typedef enum rocsparse_itilu0_option {
  rocsparse_itilu0_option_verbose = 1,
  rocsparse_itilu0_option_stopping_criteria = 2,
  rocsparse_itilu0_option_compute_nrm_correction = 4,
  rocsparse_itilu0_option_compute_nrm_residual = 8,
  rocsparse_itilu0_option_convergence_history = 16,
  rocsparse_itilu0_option_coo_format = 32,
} rocsparse_itilu0_option;

#ifdef LANEWISE_PER_THREAD_DEFAULT_STREAM
#pragma redefine_extname rocsparse_set_stream rocsparse_set_stream_ptsz
#endif

#ifdef __cplusplus
extern "C" {
#endif

rocsparse_status rocsparse_create_handle(rocsparse_handle *object);
rocsparse_status rocsparse_destroy_handle(rocsparse_handle object);
rocsparse_status rocsparse_set_stream(rocsparse_handle object, hipStream_t stream);
rocsparse_status rocsparse_get_stream(rocsparse_handle object, hipStream_t *stream);
rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle object, rocsparse_pointer_mode pointerMode);
rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle object, rocsparse_pointer_mode *pointerMode);
rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);
const char *rocsparse_get_status_name(rocsparse_status status);
const char *rocsparse_get_status_description(rocsparse_status status);
rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *object);
rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr target, rocsparse_mat_descr source);
rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr object);
rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr object, rocsparse_index_base base);
rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr object, rocsparse_matrix_type structure);
rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr object, rocsparse_fill_mode fill);
rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr object, rocsparse_diag_type diag);
rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr object, rocsparse_storage_mode sorting);
rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr object);
rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr object);
rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr object);
rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr object);
rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr object);
rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *object);
rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info target, rocsparse_mat_info source);
rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info object);
rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *object, int64_t size, const void *val,
                                              rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *object, int64_t size, const void *val,
                                                    rocsparse_datatype valType);
rocsparse_status rocsparse_dnvec_get(rocsparse_const_dnvec_descr object, int64_t *size, void **val,
                                     rocsparse_datatype *valType);
rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr object, int64_t *size, const void **val,
                                           rocsparse_datatype *valType);
rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *object, int64_t rows, int64_t cols, int64_t ld,
                                              const void *val, rocsparse_datatype valType, rocsparse_order order);
rocsparse_status rocsparse_create_const_dnmat_descr(rocsparse_const_dnmat_descr *object, int64_t rows, int64_t cols,
                                                    int64_t ld, const void *val, rocsparse_datatype valType,
                                                    rocsparse_order order);
rocsparse_status rocsparse_dnmat_get(rocsparse_const_dnmat_descr object, int64_t *rows, int64_t *cols, int64_t *ld,
                                     void **val, rocsparse_datatype *valType, rocsparse_order *order);
rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr object, int64_t *rows, int64_t *cols,
                                           int64_t *ld, const void **val, rocsparse_datatype *valType,
                                           rocsparse_order *order);
rocsparse_status rocsparse_create_spvec_descr(rocsparse_spvec_descr *object, int64_t cols, int64_t nnz, const void *ind,
                                              const void *val, rocsparse_indextype indType, rocsparse_index_base base,
                                              rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_spvec_descr(rocsparse_const_spvec_descr *object, int64_t cols, int64_t nnz,
                                                    const void *ind, const void *val, rocsparse_indextype indType,
                                                    rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_spvec_get(rocsparse_const_spvec_descr object, int64_t *cols, int64_t *nnz, void **ind,
                                     void **val, rocsparse_indextype *indType, rocsparse_index_base *base,
                                     rocsparse_datatype *valType);
rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr object, int64_t *cols, int64_t *nnz,
                                           const void **ind, const void **val, rocsparse_indextype *indType,
                                           rocsparse_index_base *base, rocsparse_datatype *valType);
rocsparse_status rocsparse_create_csr_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, int64_t nnz,
                                            const void *ptr, const void *ind, const void *val,
                                            rocsparse_indextype ptrType, rocsparse_indextype indType,
                                            rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_csr_descr(rocsparse_const_spmat_descr *object, int64_t rows, int64_t cols,
                                                  int64_t nnz, const void *ptr, const void *ind, const void *val,
                                                  rocsparse_indextype ptrType, rocsparse_indextype indType,
                                                  rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_csr_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **ptr, void **ind, void **val, rocsparse_indextype *ptrType,
                                   rocsparse_indextype *indType, rocsparse_index_base *base,
                                   rocsparse_datatype *valType);
rocsparse_status rocsparse_const_csr_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **ptr, const void **ind, const void **val,
                                         rocsparse_indextype *ptrType, rocsparse_indextype *indType,
                                         rocsparse_index_base *base, rocsparse_datatype *valType);
rocsparse_status rocsparse_create_csc_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, int64_t nnz,
                                            const void *ptr, const void *ind, const void *val,
                                            rocsparse_indextype ptrType, rocsparse_indextype indType,
                                            rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_csc_descr(rocsparse_const_spmat_descr *object, int64_t rows, int64_t cols,
                                                  int64_t nnz, const void *ptr, const void *ind, const void *val,
                                                  rocsparse_indextype ptrType, rocsparse_indextype indType,
                                                  rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_csc_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **ptr, void **ind, void **val, rocsparse_indextype *ptrType,
                                   rocsparse_indextype *indType, rocsparse_index_base *base,
                                   rocsparse_datatype *valType);
rocsparse_status rocsparse_const_csc_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **ptr, const void **ind, const void **val,
                                         rocsparse_indextype *ptrType, rocsparse_indextype *indType,
                                         rocsparse_index_base *base, rocsparse_datatype *valType);
rocsparse_status rocsparse_create_coo_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, int64_t nnz,
                                            const void *ptr, const void *ind, const void *val,
                                            rocsparse_indextype indType, rocsparse_index_base base,
                                            rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_coo_descr(rocsparse_const_spmat_descr *object, int64_t rows, int64_t cols,
                                                  int64_t nnz, const void *ptr, const void *ind, const void *val,
                                                  rocsparse_indextype indType, rocsparse_index_base base,
                                                  rocsparse_datatype valType);
rocsparse_status rocsparse_coo_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **ptr, void **ind, void **val, rocsparse_indextype *indType,
                                   rocsparse_index_base *base, rocsparse_datatype *valType);
rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **ptr, const void **ind, const void **val,
                                         rocsparse_indextype *indType, rocsparse_index_base *base,
                                         rocsparse_datatype *valType);
rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, int64_t nnz,
                                                const void *ind, const void *val, rocsparse_indextype indType,
                                                rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_coo_aos_descr(rocsparse_const_spmat_descr *object, int64_t rows, int64_t cols,
                                                      int64_t nnz, const void *ind, const void *val,
                                                      rocsparse_indextype indType, rocsparse_index_base base,
                                                      rocsparse_datatype valType);
rocsparse_status rocsparse_coo_aos_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, int64_t *nnz,
                                       void **ind, void **val, rocsparse_indextype *indType, rocsparse_index_base *base,
                                       rocsparse_datatype *valType);
rocsparse_status rocsparse_const_coo_aos_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols,
                                             int64_t *nnz, const void **ind, const void **val,
                                             rocsparse_indextype *indType, rocsparse_index_base *base,
                                             rocsparse_datatype *valType);
rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, const void *ind,
                                            const void *val, int64_t width, rocsparse_indextype indType,
                                            rocsparse_index_base base, rocsparse_datatype valType);
rocsparse_status rocsparse_create_const_ell_descr(rocsparse_const_spmat_descr *object, int64_t rows, int64_t cols,
                                                  const void *ind, const void *val, int64_t width,
                                                  rocsparse_indextype indType, rocsparse_index_base base,
                                                  rocsparse_datatype valType);
rocsparse_status rocsparse_ell_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols, void **ind,
                                   void **val, int64_t *width, rocsparse_indextype *indType, rocsparse_index_base *base,
                                   rocsparse_datatype *valType);
rocsparse_status rocsparse_const_ell_get(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols,
                                         const void **ind, const void **val, int64_t *width,
                                         rocsparse_indextype *indType, rocsparse_index_base *base,
                                         rocsparse_datatype *valType);
rocsparse_status rocsparse_create_bsr_descr(rocsparse_spmat_descr *object, int64_t rows, int64_t cols, int64_t nnz,
                                            rocsparse_direction order, int64_t blockRows, const void *ptr,
                                            const void *ind, const void *val, rocsparse_indextype ptrType,
                                            rocsparse_indextype indType, rocsparse_index_base base,
                                            rocsparse_datatype valType);
rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr object);
rocsparse_status rocsparse_spmat_get_values(rocsparse_const_spmat_descr object, void **val);
rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr object, const void **val);
rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr object, const void *val);
rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr object);
rocsparse_status rocsparse_spvec_get_values(rocsparse_const_spvec_descr object, void **val);
rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr object, const void **val);
rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr object, const void *val);
rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr object);
rocsparse_status rocsparse_dnmat_get_values(rocsparse_const_dnmat_descr object, void **val);
rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr object, const void **val);
rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr object, const void *val);
rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr object);
rocsparse_status rocsparse_dnvec_get_values(rocsparse_const_dnvec_descr object, void **val);
rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr object, const void **val);
rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr object, const void *val);
rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr object, const void *ptr, const void *ind,
                                            const void *val);
rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr object, const void *ptr, const void *ind,
                                            const void *val);
rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr object, const void *ptr, const void *ind,
                                            const void *val);
rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr object, const void *ptr, const void *ind,
                                            const void *val);
rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr object, const void *ind, const void *val);
rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr object, const void *ind, const void *val);
rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr object, int64_t *rows, int64_t *cols,
                                          int64_t *nnz);
rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr object, int64_t *nnz);
rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr object, rocsparse_format *format);
rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr object, rocsparse_index_base *base);
rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr object, rocsparse_index_base *base);
rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr object, rocsparse_spmat_attribute attribute,
                                               const void *data, size_t size);
rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr object, rocsparse_spmat_attribute attribute,
                                               void *data, size_t size);
rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr object, int *batchCount);
rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr object, int batchCount, int64_t stride);
rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr object, int batchCount, int64_t ptrStride,
                                                 int64_t stride);
rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr object, int batchCount, int64_t ptrStride,
                                                 int64_t stride);
rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr object, int batchCount, int64_t stride);
rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr object, int *batchCount,
                                                   int64_t *stride);
rocsparse_status rocsparse_saxpyi(rocsparse_handle handle, int nnzA, const float *alpha, const float *valA,
                                  const int *indA, float *y, rocsparse_index_base base);
rocsparse_status rocsparse_daxpyi(rocsparse_handle handle, int nnzA, const double *alpha, const double *valA,
                                  const int *indA, double *y, rocsparse_index_base base);
rocsparse_status rocsparse_caxpyi(rocsparse_handle handle, int nnzA, const rocsparse_float_complex *alpha,
                                  const rocsparse_float_complex *valA, const int *indA, rocsparse_float_complex *y,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_zaxpyi(rocsparse_handle handle, int nnzA, const rocsparse_double_complex *alpha,
                                  const rocsparse_double_complex *valA, const int *indA, rocsparse_double_complex *y,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_sdoti(rocsparse_handle handle, int nnzA, const float *valA, const int *indA, const float *y,
                                 float *result, rocsparse_index_base base);
rocsparse_status rocsparse_ddoti(rocsparse_handle handle, int nnzA, const double *valA, const int *indA,
                                 const double *y, double *result, rocsparse_index_base base);
rocsparse_status rocsparse_cdoti(rocsparse_handle handle, int nnzA, const rocsparse_float_complex *valA,
                                 const int *indA, const rocsparse_float_complex *y, rocsparse_float_complex *result,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_zdoti(rocsparse_handle handle, int nnzA, const rocsparse_double_complex *valA,
                                 const int *indA, const rocsparse_double_complex *y, rocsparse_double_complex *result,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_cdotci(rocsparse_handle handle, int nnzA, const rocsparse_float_complex *valA,
                                  const int *indA, const rocsparse_float_complex *y, rocsparse_float_complex *result,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_zdotci(rocsparse_handle handle, int nnzA, const rocsparse_double_complex *valA,
                                  const int *indA, const rocsparse_double_complex *y, rocsparse_double_complex *result,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_sgthr(rocsparse_handle handle, int nnzA, const float *y, float *valA, const int *indA,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_dgthr(rocsparse_handle handle, int nnzA, const double *y, double *valA, const int *indA,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_cgthr(rocsparse_handle handle, int nnzA, const rocsparse_float_complex *y,
                                 rocsparse_float_complex *valA, const int *indA, rocsparse_index_base base);
rocsparse_status rocsparse_zgthr(rocsparse_handle handle, int nnzA, const rocsparse_double_complex *y,
                                 rocsparse_double_complex *valA, const int *indA, rocsparse_index_base base);
rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, int nnzA, float *y, float *valA, const int *indA,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, int nnzA, double *y, double *valA, const int *indA,
                                  rocsparse_index_base base);
rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, int nnzA, rocsparse_float_complex *y,
                                  rocsparse_float_complex *valA, const int *indA, rocsparse_index_base base);
rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, int nnzA, rocsparse_double_complex *y,
                                  rocsparse_double_complex *valA, const int *indA, rocsparse_index_base base);
rocsparse_status rocsparse_ssctr(rocsparse_handle handle, int nnzA, const float *valA, const int *indA, float *y,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_dsctr(rocsparse_handle handle, int nnzA, const double *valA, const int *indA, double *y,
                                 rocsparse_index_base base);
rocsparse_status rocsparse_csctr(rocsparse_handle handle, int nnzA, const rocsparse_float_complex *valA,
                                 const int *indA, rocsparse_float_complex *y, rocsparse_index_base base);
rocsparse_status rocsparse_zsctr(rocsparse_handle handle, int nnzA, const rocsparse_double_complex *valA,
                                 const int *indA, rocsparse_double_complex *y, rocsparse_index_base base);
rocsparse_status rocsparse_sroti(rocsparse_handle handle, int nnzA, float *valA, const int *indA, float *y,
                                 const float *c, const float *s, rocsparse_index_base base);
rocsparse_status rocsparse_droti(rocsparse_handle handle, int nnzA, double *valA, const int *indA, double *y,
                                 const double *c, const double *s, rocsparse_index_base base);
rocsparse_status rocsparse_scoomv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const float *alpha, rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                  const int *indA, const float *x, const float *beta, float *y);
rocsparse_status rocsparse_dcoomv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const double *alpha, rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                  const int *indA, const double *x, const double *beta, double *y);
rocsparse_status rocsparse_ccoomv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                  const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);
rocsparse_status rocsparse_zcoomv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                  const rocsparse_double_complex *x, const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);
rocsparse_status rocsparse_sellmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, const float *alpha,
                                  rocsparse_mat_descr descrA, const float *valA, const int *indA, int nnzA,
                                  const float *x, const float *beta, float *y);
rocsparse_status rocsparse_dellmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const double *alpha, rocsparse_mat_descr descrA, const double *valA, const int *indA,
                                  int nnzA, const double *x, const double *beta, double *y);
rocsparse_status rocsparse_cellmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_float_complex *valA, const int *indA, int nnzA,
                                  const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *y);
rocsparse_status rocsparse_zellmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_double_complex *valA, const int *indA, int nnzA,
                                  const rocsparse_double_complex *x, const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *y);
rocsparse_status rocsparse_scsrmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const float *alpha, rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                  const int *indA, rocsparse_mat_info hints, const float *x, const float *beta,
                                  float *y);
rocsparse_status rocsparse_dcsrmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const double *alpha, rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                  const int *indA, rocsparse_mat_info hints, const double *x, const double *beta,
                                  double *y);
rocsparse_status rocsparse_ccsrmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                  rocsparse_mat_info hints, const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta, rocsparse_float_complex *y);
rocsparse_status rocsparse_zcsrmv(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                  const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                  rocsparse_mat_info hints, const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta, rocsparse_double_complex *y);
rocsparse_status rocsparse_scsrmv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                           rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                           const int *indA, rocsparse_mat_info info);
rocsparse_status rocsparse_dcsrmv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                           rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                           const int *indA, rocsparse_mat_info info);
rocsparse_status rocsparse_ccsrmv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                           const int *ptrA, const int *indA, rocsparse_mat_info info);
rocsparse_status rocsparse_zcsrmv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int n, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                           const int *ptrA, const int *indA, rocsparse_mat_info info);
rocsparse_status rocsparse_csrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                  int n, int nnzA, const float *alpha, rocsparse_mat_descr descrA, const float *valA,
                                  const int *ptrA, const int *indA, int blockA, rocsparse_mat_info hints,
                                  const float *x, const float *beta, float *y);
rocsparse_status rocsparse_dbsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                  int n, int nnzA, const double *alpha, rocsparse_mat_descr descrA, const double *valA,
                                  const int *ptrA, const int *indA, int blockA, rocsparse_mat_info hints,
                                  const double *x, const double *beta, double *y);
rocsparse_status rocsparse_cbsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                  int n, int nnzA, const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_float_complex *valA, const int *ptrA, const int *indA, int blockA,
                                  rocsparse_mat_info hints, const rocsparse_float_complex *x,
                                  const rocsparse_float_complex *beta, rocsparse_float_complex *y);
rocsparse_status rocsparse_zbsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                  int n, int nnzA, const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_double_complex *valA, const int *ptrA, const int *indA, int blockA,
                                  rocsparse_mat_info hints, const rocsparse_double_complex *x,
                                  const rocsparse_double_complex *beta, rocsparse_double_complex *y);
rocsparse_status rocsparse_sbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int n, int nnzA, rocsparse_mat_descr descrA, const float *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_dbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int n, int nnzA, rocsparse_mat_descr descrA, const double *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_cbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                           const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                           int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_zbsrmv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                           const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                           int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsrmv_ex(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                     int m, int n, int nnzA, const float *alpha, rocsparse_mat_descr descrA,
                                     const float *valA, const int *ptrA, const int *indA, int blockA,
                                     rocsparse_mat_info hints, const float *x, const float *beta, float *y);
rocsparse_status rocsparse_dbsrmv_ex(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                     int m, int n, int nnzA, const double *alpha, rocsparse_mat_descr descrA,
                                     const double *valA, const int *ptrA, const int *indA, int blockA,
                                     rocsparse_mat_info hints, const double *x, const double *beta, double *y);
rocsparse_status rocsparse_cbsrmv_ex(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                     int m, int n, int nnzA, const rocsparse_float_complex *alpha,
                                     rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                     const int *indA, int blockA, rocsparse_mat_info hints,
                                     const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
                                     rocsparse_float_complex *y);
rocsparse_status rocsparse_zbsrmv_ex(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                     int m, int n, int nnzA, const rocsparse_double_complex *alpha,
                                     rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                     const int *indA, int blockA, rocsparse_mat_info hints,
                                     const rocsparse_double_complex *x, const rocsparse_double_complex *beta,
                                     rocsparse_double_complex *y);
rocsparse_status rocsparse_sbsrmv_ex_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int n, int nnzA,
                                              rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                              const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_dbsrmv_ex_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int n, int nnzA,
                                              rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                              const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_cbsrmv_ex_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int n, int nnzA,
                                              rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                              const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_zbsrmv_ex_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int n, int nnzA,
                                              rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                              const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info);
rocsparse_status rocsparse_bsrmv_ex_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sgebsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                    int n, int nnzA, const float *alpha, rocsparse_mat_descr descrA, const float *valA,
                                    const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA, const float *x,
                                    const float *beta, float *y);
rocsparse_status rocsparse_dgebsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                    int n, int nnzA, const double *alpha, rocsparse_mat_descr descrA,
                                    const double *valA, const int *ptrA, const int *indA, int blockRowsA,
                                    int blockColumnsA, const double *x, const double *beta, double *y);
rocsparse_status rocsparse_cgebsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                    int n, int nnzA, const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                    const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const rocsparse_float_complex *x,
                                    const rocsparse_float_complex *beta, rocsparse_float_complex *y);
rocsparse_status rocsparse_zgebsrmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA, int m,
                                    int n, int nnzA, const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                    const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const rocsparse_double_complex *x,
                                    const rocsparse_double_complex *beta, rocsparse_double_complex *y);
rocsparse_status rocsparse_sbsrxmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                   int maskSize, int m, int n, int nnzA, const float *alpha, rocsparse_mat_descr descrA,
                                   const float *valA, const int *mask, const int *ptrA, const int *ends,
                                   const int *indA, int blockA, const float *x, const float *beta, float *y);
rocsparse_status rocsparse_dbsrxmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                   int maskSize, int m, int n, int nnzA, const double *alpha,
                                   rocsparse_mat_descr descrA, const double *valA, const int *mask, const int *ptrA,
                                   const int *ends, const int *indA, int blockA, const double *x, const double *beta,
                                   double *y);
rocsparse_status rocsparse_cbsrxmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                   int maskSize, int m, int n, int nnzA, const rocsparse_float_complex *alpha,
                                   rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *mask,
                                   const int *ptrA, const int *ends, const int *indA, int blockA,
                                   const rocsparse_float_complex *x, const rocsparse_float_complex *beta,
                                   rocsparse_float_complex *y);
rocsparse_status rocsparse_zbsrxmv(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                   int maskSize, int m, int n, int nnzA, const rocsparse_double_complex *alpha,
                                   rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *mask,
                                   const int *ptrA, const int *ends, const int *indA, int blockA,
                                   const rocsparse_double_complex *x, const rocsparse_double_complex *beta,
                                   rocsparse_double_complex *y);
rocsparse_status rocsparse_sgemvi(rocsparse_handle handle, rocsparse_operation transA, int m, int n, const float *alpha,
                                  const float *a, int lda, int nnzB, const float *valB, const int *indB,
                                  const float *beta, float *y, rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_dgemvi(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const double *alpha, const double *a, int lda, int nnzB, const double *valB,
                                  const int *indB, const double *beta, double *y, rocsparse_index_base base,
                                  void *buffer);
rocsparse_status rocsparse_cgemvi(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const rocsparse_float_complex *alpha, const rocsparse_float_complex *a, int lda,
                                  int nnzB, const rocsparse_float_complex *valB, const int *indB,
                                  const rocsparse_float_complex *beta, rocsparse_float_complex *y,
                                  rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_zgemvi(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                  const rocsparse_double_complex *alpha, const rocsparse_double_complex *a, int lda,
                                  int nnzB, const rocsparse_double_complex *valB, const int *indB,
                                  const rocsparse_double_complex *beta, rocsparse_double_complex *y,
                                  rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                              int nnzB, size_t *bytes);
rocsparse_status rocsparse_dgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                              int nnzB, size_t *bytes);
rocsparse_status rocsparse_cgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                              int nnzB, size_t *bytes);
rocsparse_status rocsparse_zgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int n,
                                              int nnzB, size_t *bytes);
rocsparse_status rocsparse_scsrmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int nrhs, int n, int nnzA, const float *alpha, rocsparse_mat_descr descrA,
                                  const float *valA, const int *ptrA, const int *indA, const float *b, int ldb,
                                  const float *beta, float *c, int ldc);
rocsparse_status rocsparse_dcsrmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int nrhs, int n, int nnzA, const double *alpha, rocsparse_mat_descr descrA,
                                  const double *valA, const int *ptrA, const int *indA, const double *b, int ldb,
                                  const double *beta, double *c, int ldc);
rocsparse_status rocsparse_ccsrmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int nrhs, int n, int nnzA, const rocsparse_float_complex *alpha,
                                  rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                  const int *indA, const rocsparse_float_complex *b, int ldb,
                                  const rocsparse_float_complex *beta, rocsparse_float_complex *c, int ldc);
rocsparse_status rocsparse_zcsrmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int nrhs, int n, int nnzA, const rocsparse_double_complex *alpha,
                                  rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                  const int *indA, const rocsparse_double_complex *b, int ldb,
                                  const rocsparse_double_complex *beta, rocsparse_double_complex *c, int ldc);
rocsparse_status rocsparse_sbsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                  rocsparse_operation transB, int m, int nrhs, int n, int nnzA, const float *alpha,
                                  rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                  int blockA, const float *b, int ldb, const float *beta, float *c, int ldc);
rocsparse_status rocsparse_dbsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                  rocsparse_operation transB, int m, int nrhs, int n, int nnzA, const double *alpha,
                                  rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                  int blockA, const double *b, int ldb, const double *beta, double *c, int ldc);
rocsparse_status rocsparse_cbsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                  rocsparse_operation transB, int m, int nrhs, int n, int nnzA,
                                  const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_float_complex *valA, const int *ptrA, const int *indA, int blockA,
                                  const rocsparse_float_complex *b, int ldb, const rocsparse_float_complex *beta,
                                  rocsparse_float_complex *c, int ldc);
rocsparse_status rocsparse_zbsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                  rocsparse_operation transB, int m, int nrhs, int n, int nnzA,
                                  const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                  const rocsparse_double_complex *valA, const int *ptrA, const int *indA, int blockA,
                                  const rocsparse_double_complex *b, int ldb, const rocsparse_double_complex *beta,
                                  rocsparse_double_complex *c, int ldc);
rocsparse_status rocsparse_sgebsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                    rocsparse_operation transB, int m, int nrhs, int n, int nnzA, const float *alpha,
                                    rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const float *b, int ldb, const float *beta,
                                    float *c, int ldc);
rocsparse_status rocsparse_dgebsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                    rocsparse_operation transB, int m, int nrhs, int n, int nnzA, const double *alpha,
                                    rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const double *b, int ldb, const double *beta,
                                    double *c, int ldc);
rocsparse_status rocsparse_cgebsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                    rocsparse_operation transB, int m, int nrhs, int n, int nnzA,
                                    const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                    const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const rocsparse_float_complex *b, int ldb,
                                    const rocsparse_float_complex *beta, rocsparse_float_complex *c, int ldc);
rocsparse_status rocsparse_zgebsrmm(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                    rocsparse_operation transB, int m, int nrhs, int n, int nnzA,
                                    const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                    const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                    int blockRowsA, int blockColumnsA, const rocsparse_double_complex *b, int ldb,
                                    const rocsparse_double_complex *beta, rocsparse_double_complex *c, int ldc);
rocsparse_status rocsparse_sgemmi(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int n, int k, int nnzB, const float *alpha, const float *a, int lda,
                                  rocsparse_mat_descr descrB, const float *valB, const int *ptrB, const int *indB,
                                  const float *beta, float *c, int ldc);
rocsparse_status rocsparse_dgemmi(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int n, int k, int nnzB, const double *alpha, const double *a, int lda,
                                  rocsparse_mat_descr descrB, const double *valB, const int *ptrB, const int *indB,
                                  const double *beta, double *c, int ldc);
rocsparse_status rocsparse_cgemmi(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int n, int k, int nnzB, const rocsparse_float_complex *alpha,
                                  const rocsparse_float_complex *a, int lda, rocsparse_mat_descr descrB,
                                  const rocsparse_float_complex *valB, const int *ptrB, const int *indB,
                                  const rocsparse_float_complex *beta, rocsparse_float_complex *c, int ldc);
rocsparse_status rocsparse_zgemmi(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  int m, int n, int k, int nnzB, const rocsparse_double_complex *alpha,
                                  const rocsparse_double_complex *a, int lda, rocsparse_mat_descr descrB,
                                  const rocsparse_double_complex *valB, const int *ptrB, const int *indB,
                                  const rocsparse_double_complex *beta, rocsparse_double_complex *c, int ldc);
rocsparse_status rocsparse_csritilu0_buffer_size(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                                 int limit, int m, int nnzA, const int *ptrA, const int *indA,
                                                 rocsparse_index_base base, rocsparse_datatype computeType,
                                                 size_t *bytes);
rocsparse_status rocsparse_csritilu0_preprocess(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                                int limit, int m, int nnzA, const int *ptrA, const int *indA,
                                                rocsparse_index_base base, rocsparse_datatype computeType, size_t size,
                                                void *buffer);
rocsparse_status rocsparse_scsritilu0_compute(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                              int *iterations, float goal, int m, int nnzA, const int *ptrA,
                                              const int *indA, const float *valA, float *valC,
                                              rocsparse_index_base base, size_t size, void *buffer);
rocsparse_status rocsparse_dcsritilu0_compute(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                              int *iterations, double goal, int m, int nnzA, const int *ptrA,
                                              const int *indA, const double *valA, double *valC,
                                              rocsparse_index_base base, size_t size, void *buffer);
rocsparse_status rocsparse_ccsritilu0_compute(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                              int *iterations, float goal, int m, int nnzA, const int *ptrA,
                                              const int *indA, const rocsparse_float_complex *valA,
                                              rocsparse_float_complex *valC, rocsparse_index_base base, size_t size,
                                              void *buffer);
rocsparse_status rocsparse_zcsritilu0_compute(rocsparse_handle handle, rocsparse_itilu0_alg algo, int options,
                                              int *iterations, double goal, int m, int nnzA, const int *ptrA,
                                              const int *indA, const rocsparse_double_complex *valA,
                                              rocsparse_double_complex *valC, rocsparse_index_base base, size_t size,
                                              void *buffer);
rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg algo, int *iterations,
                                              float *history, size_t size, void *buffer);
rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg algo, int *iterations,
                                              double *history, size_t size, void *buffer);
rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg algo, int *iterations,
                                              float *history, size_t size, void *buffer);
rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg algo, int *iterations,
                                              double *history, size_t size, void *buffer);
rocsparse_status rocsparse_scsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                              rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                              const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dcsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                              rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                              const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_ccsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                              rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                              const int *ptrA, const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_zcsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                              rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                              const int *ptrA, const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_scsrsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                           rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                           const int *indA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                           rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsrsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                           rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                           const int *indA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                           rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsrsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                           const int *ptrA, const int *indA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_zcsrsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                           const int *ptrA, const int *indA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr descrA,
                                            rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, rocsparse_mat_descr descrA, rocsparse_mat_info info);
rocsparse_status rocsparse_scsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                                const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dcsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                                const int *indA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_ccsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                                const int *ptrA, const int *indA, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status rocsparse_zcsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                                const int *ptrA, const int *indA, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status rocsparse_scsritsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                             const int *indA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsritsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                             const int *indA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsritsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                             const int *ptrA, const int *indA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_zcsritsv_analysis(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                             const int *ptrA, const int *indA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_descr descrA,
                                              rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, rocsparse_mat_descr descrA, rocsparse_mat_info info);
rocsparse_status rocsparse_scsrsv_solve(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                        const float *alpha, rocsparse_mat_descr descrA, const float *valA,
                                        const int *ptrA, const int *indA, rocsparse_mat_info info, const float *x,
                                        float *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsrsv_solve(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                        const double *alpha, rocsparse_mat_descr descrA, const double *valA,
                                        const int *ptrA, const int *indA, rocsparse_mat_info info, const double *x,
                                        double *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsrsv_solve(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                        const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                        const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                        rocsparse_mat_info info, const rocsparse_float_complex *x,
                                        rocsparse_float_complex *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsrsv_solve(rocsparse_handle handle, rocsparse_operation transA, int m, int nnzA,
                                        const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                        const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                        rocsparse_mat_info info, const rocsparse_double_complex *x,
                                        rocsparse_double_complex *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_scsritsv_solve(rocsparse_handle handle, int *iterations, const float *goal, float *history,
                                          rocsparse_operation transA, int m, int nnzA, const float *alpha,
                                          rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                          const int *indA, rocsparse_mat_info info, const float *x, float *y,
                                          rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsritsv_solve(rocsparse_handle handle, int *iterations, const double *goal, double *history,
                                          rocsparse_operation transA, int m, int nnzA, const double *alpha,
                                          rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                          const int *indA, rocsparse_mat_info info, const double *x, double *y,
                                          rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsritsv_solve(rocsparse_handle handle, int *iterations, const float *goal, float *history,
                                          rocsparse_operation transA, int m, int nnzA,
                                          const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                          const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                          rocsparse_mat_info info, const rocsparse_float_complex *x,
                                          rocsparse_float_complex *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsritsv_solve(rocsparse_handle handle, int *iterations, const double *goal, double *history,
                                          rocsparse_operation transA, int m, int nnzA,
                                          const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                          const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                          rocsparse_mat_info info, const rocsparse_double_complex *x,
                                          rocsparse_double_complex *y, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_sbsrsv_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int nnzA, rocsparse_mat_descr descrA,
                                              const float *valA, const int *ptrA, const int *indA, int blockA,
                                              rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dbsrsv_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int nnzA, rocsparse_mat_descr descrA,
                                              const double *valA, const int *ptrA, const int *indA, int blockA,
                                              rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_cbsrsv_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int nnzA, rocsparse_mat_descr descrA,
                                              const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                              int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_zbsrsv_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, int m, int nnzA, rocsparse_mat_descr descrA,
                                              const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                              int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_sbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int nnzA, rocsparse_mat_descr descrA, const float *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_dbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int nnzA, rocsparse_mat_descr descrA, const double *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_cbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int nnzA, rocsparse_mat_descr descrA,
                                           const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                           int blockA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                           rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           int m, int nnzA, rocsparse_mat_descr descrA,
                                           const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                           int blockA, rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                           rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsrsv_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        int m, int nnzA, const float *alpha, rocsparse_mat_descr descrA,
                                        const float *valA, const int *ptrA, const int *indA, int blockA,
                                        rocsparse_mat_info info, const float *x, float *y,
                                        rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dbsrsv_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        int m, int nnzA, const double *alpha, rocsparse_mat_descr descrA,
                                        const double *valA, const int *ptrA, const int *indA, int blockA,
                                        rocsparse_mat_info info, const double *x, double *y,
                                        rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_cbsrsv_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        int m, int nnzA, const rocsparse_float_complex *alpha,
                                        rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                        const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                        const rocsparse_float_complex *x, rocsparse_float_complex *y,
                                        rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zbsrsv_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        int m, int nnzA, const rocsparse_double_complex *alpha,
                                        rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                        const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                        const rocsparse_double_complex *x, rocsparse_double_complex *y,
                                        rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_scsrsm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                              rocsparse_operation transB, int m, int nrhs, int nnzA, const float *alpha,
                                              rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                              const int *indA, const float *b, int ldb, rocsparse_mat_info info,
                                              rocsparse_solve_policy policy, size_t *bytes);
rocsparse_status rocsparse_dcsrsm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                              rocsparse_operation transB, int m, int nrhs, int nnzA,
                                              const double *alpha, rocsparse_mat_descr descrA, const double *valA,
                                              const int *ptrA, const int *indA, const double *b, int ldb,
                                              rocsparse_mat_info info, rocsparse_solve_policy policy, size_t *bytes);
rocsparse_status rocsparse_ccsrsm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                              rocsparse_operation transB, int m, int nrhs, int nnzA,
                                              const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                              const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                              const rocsparse_float_complex *b, int ldb, rocsparse_mat_info info,
                                              rocsparse_solve_policy policy, size_t *bytes);
rocsparse_status rocsparse_zcsrsm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                              rocsparse_operation transB, int m, int nrhs, int nnzA,
                                              const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                              const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                              const rocsparse_double_complex *b, int ldb, rocsparse_mat_info info,
                                              rocsparse_solve_policy policy, size_t *bytes);
rocsparse_status rocsparse_scsrsm_analysis(rocsparse_handle handle, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA, const float *alpha,
                                           rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                           const int *indA, const float *b, int ldb, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_dcsrsm_analysis(rocsparse_handle handle, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA, const double *alpha,
                                           rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                           const int *indA, const double *b, int ldb, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_ccsrsm_analysis(rocsparse_handle handle, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                           const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                           const rocsparse_float_complex *b, int ldb, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_zcsrsm_analysis(rocsparse_handle handle, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                           const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                           const rocsparse_double_complex *b, int ldb, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_scsrsm_solve(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                        int m, int nrhs, int nnzA, const float *alpha, rocsparse_mat_descr descrA,
                                        const float *valA, const int *ptrA, const int *indA, float *b, int ldb,
                                        rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsrsm_solve(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                        int m, int nrhs, int nnzA, const double *alpha, rocsparse_mat_descr descrA,
                                        const double *valA, const int *ptrA, const int *indA, double *b, int ldb,
                                        rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsrsm_solve(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                        int m, int nrhs, int nnzA, const rocsparse_float_complex *alpha,
                                        rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                        const int *ptrA, const int *indA, rocsparse_float_complex *b, int ldb,
                                        rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsrsm_solve(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                        int m, int nrhs, int nnzA, const rocsparse_double_complex *alpha,
                                        rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                        const int *ptrA, const int *indA, rocsparse_double_complex *b, int ldb,
                                        rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_sbsrsm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, rocsparse_operation transB, int m, int nrhs,
                                              int nnzA, rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                              const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dbsrsm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, rocsparse_operation transB, int m, int nrhs,
                                              int nnzA, rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                              const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_cbsrsm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, rocsparse_operation transB, int m, int nrhs,
                                              int nnzA, rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                              const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                              size_t *bytes);
rocsparse_status rocsparse_zbsrsm_buffer_size(rocsparse_handle handle, rocsparse_direction dir,
                                              rocsparse_operation transA, rocsparse_operation transB, int m, int nrhs,
                                              int nnzA, rocsparse_mat_descr descrA,
                                              const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                              int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_sbsrsm_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                           const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_dbsrsm_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                           const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_cbsrsm_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_zbsrsm_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                           rocsparse_operation transB, int m, int nrhs, int nnzA,
                                           rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                           const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                           rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                           void *buffer);
rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsrsm_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        rocsparse_operation transB, int m, int nrhs, int nnzA, const float *alpha,
                                        rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                        int blockA, rocsparse_mat_info info, const float *b, int ldb, float *x, int ldx,
                                        rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dbsrsm_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        rocsparse_operation transB, int m, int nrhs, int nnzA, const double *alpha,
                                        rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                        const int *indA, int blockA, rocsparse_mat_info info, const double *b, int ldb,
                                        double *x, int ldx, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_cbsrsm_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        rocsparse_operation transB, int m, int nrhs, int nnzA,
                                        const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA,
                                        const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                        int blockA, rocsparse_mat_info info, const rocsparse_float_complex *b, int ldb,
                                        rocsparse_float_complex *x, int ldx, rocsparse_solve_policy policy,
                                        void *buffer);
rocsparse_status rocsparse_zbsrsm_solve(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation transA,
                                        rocsparse_operation transB, int m, int nrhs, int nnzA,
                                        const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA,
                                        const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                        int blockA, rocsparse_mat_info info, const rocsparse_double_complex *b, int ldb,
                                        rocsparse_double_complex *x, int ldx, rocsparse_solve_policy policy,
                                        void *buffer);
rocsparse_status rocsparse_scsrilu0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                                const float *valA, const int *ptrA, const int *indA,
                                                rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dcsrilu0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                                const double *valA, const int *ptrA, const int *indA,
                                                rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_ccsrilu0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                                const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                                rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_zcsrilu0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                                const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                                rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_scsrilu0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                             const float *valA, const int *ptrA, const int *indA,
                                             rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsrilu0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                             const double *valA, const int *ptrA, const int *indA,
                                             rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsrilu0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                             const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                             rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsrilu0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                             const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                             rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                             rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_scsric0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                               const float *valA, const int *ptrA, const int *indA,
                                               rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dcsric0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                               const double *valA, const int *ptrA, const int *indA,
                                               rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_ccsric0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                               const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                               rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_zcsric0_buffer_size(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                               const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                               rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_scsric0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                            const float *valA, const int *ptrA, const int *indA,
                                            rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                            rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsric0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                            const double *valA, const int *ptrA, const int *indA,
                                            rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                            rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsric0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                            const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                            rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                            rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsric0_analysis(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                            const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                            rocsparse_mat_info info, rocsparse_analysis_policy reuse,
                                            rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_scsrilu0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA, float *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_info info,
                                    rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsrilu0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA, double *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_info info,
                                    rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsrilu0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                    rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsrilu0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                    rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_scsric0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA, float *valA,
                                   const int *ptrA, const int *indA, rocsparse_mat_info info,
                                   rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dcsric0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA, double *valA,
                                   const int *ptrA, const int *indA, rocsparse_mat_info info,
                                   rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_ccsric0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                   rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                   rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_zcsric0(rocsparse_handle handle, int m, int nnzA, rocsparse_mat_descr descrA,
                                   rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                   rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const float *tolerance, const float *boost);
rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const double *tolerance, const double *boost);
rocsparse_status rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const float *tolerance, const rocsparse_float_complex *boost);
rocsparse_status rocsparse_zcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const double *tolerance, const rocsparse_double_complex *boost);
rocsparse_status rocsparse_sbsrilu0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                                const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dbsrilu0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                                const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_cbsrilu0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                                const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status rocsparse_zbsrilu0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                                rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                                const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status rocsparse_sbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                             const int *indA, int blockA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_dbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                             const int *indA, int blockA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_cbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                             const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_zbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                             rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                             const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                             rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                             void *buffer);
rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsric0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                               rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                               const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_dbsric0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                               rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                               const int *indA, int blockA, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_cbsric0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                               rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                               const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                               size_t *bytes);
rocsparse_status rocsparse_zbsric0_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                               rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                               const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                               size_t *bytes);
rocsparse_status rocsparse_sbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                            rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                            const int *indA, int blockA, rocsparse_mat_info info,
                                            rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                            void *buffer);
rocsparse_status rocsparse_dbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                            rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                            const int *indA, int blockA, rocsparse_mat_info info,
                                            rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                            void *buffer);
rocsparse_status rocsparse_cbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                            rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                            const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                            rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                            void *buffer);
rocsparse_status rocsparse_zbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                            rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                            const int *ptrA, const int *indA, int blockA, rocsparse_mat_info info,
                                            rocsparse_analysis_policy reuse, rocsparse_solve_policy policy,
                                            void *buffer);
rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, int *position);
rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info);
rocsparse_status rocsparse_sbsrilu0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                    rocsparse_mat_descr descrA, float *valA, const int *ptrA, const int *indA,
                                    int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dbsrilu0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                    rocsparse_mat_descr descrA, double *valA, const int *ptrA, const int *indA,
                                    int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_cbsrilu0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                    rocsparse_mat_descr descrA, rocsparse_float_complex *valA, const int *ptrA,
                                    const int *indA, int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy,
                                    void *buffer);
rocsparse_status rocsparse_zbsrilu0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                    rocsparse_mat_descr descrA, rocsparse_double_complex *valA, const int *ptrA,
                                    const int *indA, int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy,
                                    void *buffer);
rocsparse_status rocsparse_sbsric0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                   rocsparse_mat_descr descrA, float *valA, const int *ptrA, const int *indA,
                                   int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_dbsric0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                   rocsparse_mat_descr descrA, double *valA, const int *ptrA, const int *indA,
                                   int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy, void *buffer);
rocsparse_status rocsparse_cbsric0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                   rocsparse_mat_descr descrA, rocsparse_float_complex *valA, const int *ptrA,
                                   const int *indA, int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy,
                                   void *buffer);
rocsparse_status rocsparse_zbsric0(rocsparse_handle handle, rocsparse_direction dir, int m, int nnzA,
                                   rocsparse_mat_descr descrA, rocsparse_double_complex *valA, const int *ptrA,
                                   const int *indA, int blockA, rocsparse_mat_info info, rocsparse_solve_policy policy,
                                   void *buffer);
rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const float *tolerance, const float *boost);
rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const double *tolerance, const double *boost);
rocsparse_status rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const float *tolerance, const rocsparse_float_complex *boost);
rocsparse_status rocsparse_zbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info, int boosts,
                                                  const double *tolerance, const rocsparse_double_complex *boost);
rocsparse_status rocsparse_sgtsv(rocsparse_handle handle, int m, int nrhs, const float *dl, const float *d,
                                 const float *du, float *b, int ldb, void *buffer);
rocsparse_status rocsparse_dgtsv(rocsparse_handle handle, int m, int nrhs, const double *dl, const double *d,
                                 const double *du, double *b, int ldb, void *buffer);
rocsparse_status rocsparse_cgtsv(rocsparse_handle handle, int m, int nrhs, const rocsparse_float_complex *dl,
                                 const rocsparse_float_complex *d, const rocsparse_float_complex *du,
                                 rocsparse_float_complex *b, int ldb, void *buffer);
rocsparse_status rocsparse_zgtsv(rocsparse_handle handle, int m, int nrhs, const rocsparse_double_complex *dl,
                                 const rocsparse_double_complex *d, const rocsparse_double_complex *du,
                                 rocsparse_double_complex *b, int ldb, void *buffer);
rocsparse_status rocsparse_sgtsv_buffer_size(rocsparse_handle handle, int m, int nrhs, const float *dl, const float *d,
                                             const float *du, const float *b, int ldb, size_t *bytes);
rocsparse_status rocsparse_dgtsv_buffer_size(rocsparse_handle handle, int m, int nrhs, const double *dl,
                                             const double *d, const double *du, const double *b, int ldb,
                                             size_t *bytes);
rocsparse_status rocsparse_cgtsv_buffer_size(rocsparse_handle handle, int m, int nrhs,
                                             const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
                                             const rocsparse_float_complex *du, const rocsparse_float_complex *b,
                                             int ldb, size_t *bytes);
rocsparse_status rocsparse_zgtsv_buffer_size(rocsparse_handle handle, int m, int nrhs,
                                             const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
                                             const rocsparse_double_complex *du, const rocsparse_double_complex *b,
                                             int ldb, size_t *bytes);
rocsparse_status rocsparse_sgtsv_no_pivot(rocsparse_handle handle, int m, int nrhs, const float *dl, const float *d,
                                          const float *du, float *b, int ldb, void *buffer);
rocsparse_status rocsparse_dgtsv_no_pivot(rocsparse_handle handle, int m, int nrhs, const double *dl, const double *d,
                                          const double *du, double *b, int ldb, void *buffer);
rocsparse_status rocsparse_cgtsv_no_pivot(rocsparse_handle handle, int m, int nrhs, const rocsparse_float_complex *dl,
                                          const rocsparse_float_complex *d, const rocsparse_float_complex *du,
                                          rocsparse_float_complex *b, int ldb, void *buffer);
rocsparse_status rocsparse_zgtsv_no_pivot(rocsparse_handle handle, int m, int nrhs, const rocsparse_double_complex *dl,
                                          const rocsparse_double_complex *d, const rocsparse_double_complex *du,
                                          rocsparse_double_complex *b, int ldb, void *buffer);
rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(rocsparse_handle handle, int m, int nrhs, const float *dl,
                                                      const float *d, const float *du, const float *b, int ldb,
                                                      size_t *bytes);
rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(rocsparse_handle handle, int m, int nrhs, const double *dl,
                                                      const double *d, const double *du, const double *b, int ldb,
                                                      size_t *bytes);
rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(rocsparse_handle handle, int m, int nrhs,
                                                      const rocsparse_float_complex *dl,
                                                      const rocsparse_float_complex *d,
                                                      const rocsparse_float_complex *du,
                                                      const rocsparse_float_complex *b, int ldb, size_t *bytes);
rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(rocsparse_handle handle, int m, int nrhs,
                                                      const rocsparse_double_complex *dl,
                                                      const rocsparse_double_complex *d,
                                                      const rocsparse_double_complex *du,
                                                      const rocsparse_double_complex *b, int ldb, size_t *bytes);
rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(rocsparse_handle handle, int m, const float *dl, const float *d,
                                                        const float *du, float *x, int systems, int spacing,
                                                        void *buffer);
rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(rocsparse_handle handle, int m, const double *dl,
                                                        const double *d, const double *du, double *x, int systems,
                                                        int spacing, void *buffer);
rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(rocsparse_handle handle, int m,
                                                        const rocsparse_float_complex *dl,
                                                        const rocsparse_float_complex *d,
                                                        const rocsparse_float_complex *du, rocsparse_float_complex *x,
                                                        int systems, int spacing, void *buffer);
rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(rocsparse_handle handle, int m,
                                                        const rocsparse_double_complex *dl,
                                                        const rocsparse_double_complex *d,
                                                        const rocsparse_double_complex *du, rocsparse_double_complex *x,
                                                        int systems, int spacing, void *buffer);
rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle, int m, const float *dl,
                                                                    const float *d, const float *du, const float *x,
                                                                    int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(rocsparse_handle handle, int m, const double *dl,
                                                                    const double *d, const double *du, const double *x,
                                                                    int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, int m, const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
    const rocsparse_float_complex *du, const rocsparse_float_complex *x, int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, int m, const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
    const rocsparse_double_complex *du, const rocsparse_double_complex *x, int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_sgtsv_interleaved_batch(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                                   float *dl, float *d, float *du, float *x, int systems, int spacing,
                                                   void *buffer);
rocsparse_status rocsparse_dgtsv_interleaved_batch(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                                   double *dl, double *d, double *du, double *x, int systems,
                                                   int spacing, void *buffer);
rocsparse_status rocsparse_cgtsv_interleaved_batch(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                                   rocsparse_float_complex *dl, rocsparse_float_complex *d,
                                                   rocsparse_float_complex *du, rocsparse_float_complex *x, int systems,
                                                   int spacing, void *buffer);
rocsparse_status rocsparse_zgtsv_interleaved_batch(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                                   rocsparse_double_complex *dl, rocsparse_double_complex *d,
                                                   rocsparse_double_complex *du, rocsparse_double_complex *x,
                                                   int systems, int spacing, void *buffer);
rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg algo, int m,
                                                               const float *dl, const float *d, const float *du,
                                                               const float *x, int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gtsv_interleaved_alg algo, int m,
                                                               const double *dl, const double *d, const double *du,
                                                               const double *x, int systems, int spacing,
                                                               size_t *bytes);
rocsparse_status
rocsparse_cgtsv_interleaved_batch_buffer_size(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                              const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
                                              const rocsparse_float_complex *du, const rocsparse_float_complex *x,
                                              int systems, int spacing, size_t *bytes);
rocsparse_status
rocsparse_zgtsv_interleaved_batch_buffer_size(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg algo, int m,
                                              const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
                                              const rocsparse_double_complex *du, const rocsparse_double_complex *x,
                                              int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_sgpsv_interleaved_batch(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m,
                                                   float *ds, float *dl, float *d, float *du, float *dw, float *x,
                                                   int systems, int spacing, void *buffer);
rocsparse_status rocsparse_dgpsv_interleaved_batch(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m,
                                                   double *ds, double *dl, double *d, double *du, double *dw, double *x,
                                                   int systems, int spacing, void *buffer);
rocsparse_status rocsparse_cgpsv_interleaved_batch(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m,
                                                   rocsparse_float_complex *ds, rocsparse_float_complex *dl,
                                                   rocsparse_float_complex *d, rocsparse_float_complex *du,
                                                   rocsparse_float_complex *dw, rocsparse_float_complex *x, int systems,
                                                   int spacing, void *buffer);
rocsparse_status rocsparse_zgpsv_interleaved_batch(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m,
                                                   rocsparse_double_complex *ds, rocsparse_double_complex *dl,
                                                   rocsparse_double_complex *d, rocsparse_double_complex *du,
                                                   rocsparse_double_complex *dw, rocsparse_double_complex *x,
                                                   int systems, int spacing, void *buffer);
rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg algo, int m,
                                                               const float *ds, const float *dl, const float *d,
                                                               const float *du, const float *dw, const float *x,
                                                               int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(rocsparse_handle handle,
                                                               rocsparse_gpsv_interleaved_alg algo, int m,
                                                               const double *ds, const double *dl, const double *d,
                                                               const double *du, const double *dw, const double *x,
                                                               int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m, const rocsparse_float_complex *ds,
    const rocsparse_float_complex *dl, const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *dw, const rocsparse_float_complex *x, int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg algo, int m, const rocsparse_double_complex *ds,
    const rocsparse_double_complex *dl, const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *dw, const rocsparse_double_complex *x, int systems, int spacing, size_t *bytes);
rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                   rocsparse_index_base base);
rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const int *ptrA, int nnzA, int m, int *ptrC,
                                   rocsparse_index_base base);
rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, int m, int n, int nnzA, const int *ptrA,
                                               const int *indA, rocsparse_action action, size_t *bytes);
rocsparse_status rocsparse_scsr2csc(rocsparse_handle handle, int m, int n, int nnzA, const float *valA, const int *ptrA,
                                    const int *indA, float *valC, int *indC, int *ptrC, rocsparse_action action,
                                    rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_dcsr2csc(rocsparse_handle handle, int m, int n, int nnzA, const double *valA,
                                    const int *ptrA, const int *indA, double *valC, int *indC, int *ptrC,
                                    rocsparse_action action, rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_ccsr2csc(rocsparse_handle handle, int m, int n, int nnzA,
                                    const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_float_complex *valC, int *indC, int *ptrC, rocsparse_action action,
                                    rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_zcsr2csc(rocsparse_handle handle, int m, int n, int nnzA,
                                    const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_double_complex *valC, int *indC, int *ptrC, rocsparse_action action,
                                    rocsparse_index_base base, void *buffer);
rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, int m, rocsparse_mat_descr descrA, const int *ptrA,
                                         rocsparse_mat_descr descrC, int *total);
rocsparse_status rocsparse_scsr2ell(rocsparse_handle handle, int m, rocsparse_mat_descr descrA, const float *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_descr descrC, int nnzC, float *valC,
                                    int *indC);
rocsparse_status rocsparse_dcsr2ell(rocsparse_handle handle, int m, rocsparse_mat_descr descrA, const double *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_descr descrC, int nnzC,
                                    double *valC, int *indC);
rocsparse_status rocsparse_ccsr2ell(rocsparse_handle handle, int m, rocsparse_mat_descr descrA,
                                    const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_mat_descr descrC, int nnzC, rocsparse_float_complex *valC, int *indC);
rocsparse_status rocsparse_zcsr2ell(rocsparse_handle handle, int m, rocsparse_mat_descr descrA,
                                    const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                    rocsparse_mat_descr descrC, int nnzC, rocsparse_double_complex *valC, int *indC);
rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                       const int *indA, rocsparse_mat_descr descrC, int *ptrC, int *total);
rocsparse_status rocsparse_sell2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                    const float *valA, const int *indA, rocsparse_mat_descr descrC, float *valC,
                                    const int *ptrC, int *indC);
rocsparse_status rocsparse_dell2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                    const double *valA, const int *indA, rocsparse_mat_descr descrC, double *valC,
                                    const int *ptrC, int *indC);
rocsparse_status rocsparse_cell2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                    const rocsparse_float_complex *valA, const int *indA, rocsparse_mat_descr descrC,
                                    rocsparse_float_complex *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_zell2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                    const rocsparse_double_complex *valA, const int *indA, rocsparse_mat_descr descrC,
                                    rocsparse_double_complex *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_csr2bsr_nnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                       rocsparse_mat_descr descrA, const int *ptrA, const int *indA, int blockC,
                                       rocsparse_mat_descr descrC, int *ptrC, int *total);
rocsparse_status rocsparse_scsr2bsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockC, rocsparse_mat_descr descrC, float *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_dcsr2bsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockC, rocsparse_mat_descr descrC, double *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_ccsr2bsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                    const int *indA, int blockC, rocsparse_mat_descr descrC,
                                    rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zcsr2bsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                    const int *indA, int blockC, rocsparse_mat_descr descrC,
                                    rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_sbsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                    int blockA, rocsparse_mat_descr descrC, float *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_dbsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                    int blockA, rocsparse_mat_descr descrC, double *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_cbsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                    const int *indA, int blockA, rocsparse_mat_descr descrC,
                                    rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zbsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                    rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                    const int *indA, int blockA, rocsparse_mat_descr descrC,
                                    rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_sgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC, float *valC,
                                      int *ptrC, int *indC);
rocsparse_status rocsparse_dgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                      int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC, double *valC,
                                      int *ptrC, int *indC);
rocsparse_status rocsparse_cgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC,
                                      rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zgebsr2csr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                      const int *indA, int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC,
                                      rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_scsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                  rocsparse_mat_descr descrA, const float *valA, const int *ptrA,
                                                  const int *indA, int blockRowsC, int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_dcsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                  rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                                  const int *indA, int blockRowsC, int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_ccsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                  rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                                  const int *ptrA, const int *indA, int blockRowsC, int blockColumnsC,
                                                  size_t *bytes);
rocsparse_status rocsparse_zcsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                  rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                                  const int *ptrA, const int *indA, int blockRowsC, int blockColumnsC,
                                                  size_t *bytes);
rocsparse_status rocsparse_csr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                         rocsparse_mat_descr descrA, const int *ptrA, const int *indA,
                                         rocsparse_mat_descr descrC, int *ptrC, int blockRowsC, int blockColumnsC,
                                         int *total, void *buffer);
rocsparse_status rocsparse_scsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                      rocsparse_mat_descr descrC, float *valC, int *ptrC, int *indC, int blockRowsC,
                                      int blockColumnsC, void *buffer);
rocsparse_status rocsparse_dcsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const double *valA, const int *ptrA, const int *indA,
                                      rocsparse_mat_descr descrC, double *valC, int *ptrC, int *indC, int blockRowsC,
                                      int blockColumnsC, void *buffer);
rocsparse_status rocsparse_ccsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const rocsparse_float_complex *valA, const int *ptrA,
                                      const int *indA, rocsparse_mat_descr descrC, rocsparse_float_complex *valC,
                                      int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
rocsparse_status rocsparse_zcsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                      rocsparse_mat_descr descrA, const rocsparse_double_complex *valA, const int *ptrA,
                                      const int *indA, rocsparse_mat_descr descrC, rocsparse_double_complex *valC,
                                      int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
rocsparse_status rocsparse_sgebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                    int nnzA, rocsparse_mat_descr descrA, const float *valA,
                                                    const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                    int blockRowsC, int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_dgebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                    int nnzA, rocsparse_mat_descr descrA, const double *valA,
                                                    const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                                    int blockRowsC, int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_cgebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                    int nnzA, rocsparse_mat_descr descrA,
                                                    const rocsparse_float_complex *valA, const int *ptrA,
                                                    const int *indA, int blockRowsA, int blockColumnsA, int blockRowsC,
                                                    int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_zgebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                                    int nnzA, rocsparse_mat_descr descrA,
                                                    const rocsparse_double_complex *valA, const int *ptrA,
                                                    const int *indA, int blockRowsA, int blockColumnsA, int blockRowsC,
                                                    int blockColumnsC, size_t *bytes);
rocsparse_status rocsparse_gebsr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n, int nnzA,
                                           rocsparse_mat_descr descrA, const int *ptrA, const int *indA, int blockRowsA,
                                           int blockColumnsA, rocsparse_mat_descr descrC, int *ptrC, int blockRowsC,
                                           int blockColumnsC, int *total, void *buffer);
rocsparse_status rocsparse_sgebsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n, int nnzA,
                                        rocsparse_mat_descr descrA, const float *valA, const int *ptrA, const int *indA,
                                        int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC, float *valC,
                                        int *ptrC, int *indC, int blockRowsC, int blockColumnsC, void *buffer);
rocsparse_status rocsparse_dgebsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n, int nnzA,
                                        rocsparse_mat_descr descrA, const double *valA, const int *ptrA,
                                        const int *indA, int blockRowsA, int blockColumnsA, rocsparse_mat_descr descrC,
                                        double *valC, int *ptrC, int *indC, int blockRowsC, int blockColumnsC,
                                        void *buffer);
rocsparse_status rocsparse_cgebsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n, int nnzA,
                                        rocsparse_mat_descr descrA, const rocsparse_float_complex *valA,
                                        const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                        rocsparse_mat_descr descrC, rocsparse_float_complex *valC, int *ptrC, int *indC,
                                        int blockRowsC, int blockColumnsC, void *buffer);
rocsparse_status rocsparse_zgebsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, int m, int n, int nnzA,
                                        rocsparse_mat_descr descrA, const rocsparse_double_complex *valA,
                                        const int *ptrA, const int *indA, int blockRowsA, int blockColumnsA,
                                        rocsparse_mat_descr descrC, rocsparse_double_complex *valC, int *ptrC,
                                        int *indC, int blockRowsC, int blockColumnsC, void *buffer);
rocsparse_status rocsparse_snnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                rocsparse_mat_descr descrA, const float *a, int lda, int *counts, int *total);
rocsparse_status rocsparse_dnnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                rocsparse_mat_descr descrA, const double *a, int lda, int *counts, int *total);
rocsparse_status rocsparse_cnnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                rocsparse_mat_descr descrA, const rocsparse_float_complex *a, int lda, int *counts,
                                int *total);
rocsparse_status rocsparse_znnz(rocsparse_handle handle, rocsparse_direction dir, int m, int n,
                                rocsparse_mat_descr descrA, const rocsparse_double_complex *a, int lda, int *counts,
                                int *total);
rocsparse_status rocsparse_sdense2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC, const float *a,
                                      int lda, const int *counts, float *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_ddense2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const double *a, int lda, const int *counts, double *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_cdense2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_float_complex *a, int lda, const int *counts,
                                      rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zdense2csr(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_double_complex *a, int lda, const int *counts,
                                      rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_scsr2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const float *valA, const int *ptrA, const int *indA, float *b, int ldb);
rocsparse_status rocsparse_dcsr2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const double *valA, const int *ptrA, const int *indA, double *b, int ldb);
rocsparse_status rocsparse_ccsr2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_float_complex *b, int ldb);
rocsparse_status rocsparse_zcsr2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_double_complex *b, int ldb);
rocsparse_status rocsparse_csrsort_buffer_size(rocsparse_handle handle, int m, int n, int nnzA, const int *ptrA,
                                               const int *indA, size_t *bytes);
rocsparse_status rocsparse_sdense2csc(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC, const float *a,
                                      int lda, const int *counts, float *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_ddense2csc(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const double *a, int lda, const int *counts, double *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_cdense2csc(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_float_complex *a, int lda, const int *counts,
                                      rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zdense2csc(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_double_complex *a, int lda, const int *counts,
                                      rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_scsc2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const float *valA, const int *ptrA, const int *indA, float *b, int ldb);
rocsparse_status rocsparse_dcsc2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const double *valA, const int *ptrA, const int *indA, double *b, int ldb);
rocsparse_status rocsparse_ccsc2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_float_complex *b, int ldb);
rocsparse_status rocsparse_zcsc2dense(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA,
                                      const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_double_complex *b, int ldb);
rocsparse_status rocsparse_cscsort_buffer_size(rocsparse_handle handle, int m, int n, int nnzA, const int *ptrA,
                                               const int *indA, size_t *bytes);
rocsparse_status rocsparse_sdense2coo(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC, const float *a,
                                      int lda, const int *counts, float *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_ddense2coo(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const double *a, int lda, const int *counts, double *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_cdense2coo(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_float_complex *a, int lda, const int *counts,
                                      rocsparse_float_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_zdense2coo(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrC,
                                      const rocsparse_double_complex *a, int lda, const int *counts,
                                      rocsparse_double_complex *valC, int *ptrC, int *indC);
rocsparse_status rocsparse_scoo2dense(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                      const float *valA, const int *ptrA, const int *indA, float *b, int ldb);
rocsparse_status rocsparse_dcoo2dense(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                      const double *valA, const int *ptrA, const int *indA, double *b, int ldb);
rocsparse_status rocsparse_ccoo2dense(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                      const rocsparse_float_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_float_complex *b, int ldb);
rocsparse_status rocsparse_zcoo2dense(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                      const rocsparse_double_complex *valA, const int *ptrA, const int *indA,
                                      rocsparse_double_complex *b, int ldb);
rocsparse_status rocsparse_coosort_buffer_size(rocsparse_handle handle, int m, int n, int nnzA, const int *ptrA,
                                               const int *indA, size_t *bytes);
rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, int n, int *perm);
rocsparse_status rocsparse_csrsort(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                   const int *ptrA, int *indA, int *perm, void *buffer);
rocsparse_status rocsparse_cscsort(rocsparse_handle handle, int m, int n, int nnzA, rocsparse_mat_descr descrA,
                                   const int *ptrA, int *indA, int *perm, void *buffer);
rocsparse_status rocsparse_coosort_by_row(rocsparse_handle handle, int m, int n, int nnzA, int *ptrA, int *indA,
                                          int *perm, void *buffer);
rocsparse_status rocsparse_coosort_by_column(rocsparse_handle handle, int m, int n, int nnzA, int *ptrA, int *indA,
                                             int *perm, void *buffer);
rocsparse_status rocsparse_csrgeam_nnz(rocsparse_handle handle, int m, int n, rocsparse_mat_descr descrA, int nnzA,
                                       const int *ptrA, const int *indA, rocsparse_mat_descr descrB, int nnzB,
                                       const int *ptrB, const int *indB, rocsparse_mat_descr descrC, int *ptrC,
                                       int *total);
rocsparse_status rocsparse_scsrgeam(rocsparse_handle handle, int m, int n, const float *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const float *valA, const int *ptrA,
                                    const int *indA, const float *beta, rocsparse_mat_descr descrB, int nnzB,
                                    const float *valB, const int *ptrB, const int *indB, rocsparse_mat_descr descrC,
                                    float *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_dcsrgeam(rocsparse_handle handle, int m, int n, const double *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const double *valA, const int *ptrA,
                                    const int *indA, const double *beta, rocsparse_mat_descr descrB, int nnzB,
                                    const double *valB, const int *ptrB, const int *indB, rocsparse_mat_descr descrC,
                                    double *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_ccsrgeam(rocsparse_handle handle, int m, int n, const rocsparse_float_complex *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const rocsparse_float_complex *valA,
                                    const int *ptrA, const int *indA, const rocsparse_float_complex *beta,
                                    rocsparse_mat_descr descrB, int nnzB, const rocsparse_float_complex *valB,
                                    const int *ptrB, const int *indB, rocsparse_mat_descr descrC,
                                    rocsparse_float_complex *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_zcsrgeam(rocsparse_handle handle, int m, int n, const rocsparse_double_complex *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const rocsparse_double_complex *valA,
                                    const int *ptrA, const int *indA, const rocsparse_double_complex *beta,
                                    rocsparse_mat_descr descrB, int nnzB, const rocsparse_double_complex *valB,
                                    const int *ptrB, const int *indB, rocsparse_mat_descr descrC,
                                    rocsparse_double_complex *valC, const int *ptrC, int *indC);
rocsparse_status rocsparse_scsrgemm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                                rocsparse_operation transB, int m, int n, int k, const float *alpha,
                                                rocsparse_mat_descr descrA, int nnzA, const int *ptrA, const int *indA,
                                                rocsparse_mat_descr descrB, int nnzB, const int *ptrB, const int *indB,
                                                const float *beta, rocsparse_mat_descr descrD, int nnzD,
                                                const int *ptrD, const int *indD, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status rocsparse_dcsrgemm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                                rocsparse_operation transB, int m, int n, int k, const double *alpha,
                                                rocsparse_mat_descr descrA, int nnzA, const int *ptrA, const int *indA,
                                                rocsparse_mat_descr descrB, int nnzB, const int *ptrB, const int *indB,
                                                const double *beta, rocsparse_mat_descr descrD, int nnzD,
                                                const int *ptrD, const int *indD, rocsparse_mat_info info,
                                                size_t *bytes);
rocsparse_status
rocsparse_ccsrgemm_buffer_size(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB, int m,
                               int n, int k, const rocsparse_float_complex *alpha, rocsparse_mat_descr descrA, int nnzA,
                               const int *ptrA, const int *indA, rocsparse_mat_descr descrB, int nnzB, const int *ptrB,
                               const int *indB, const rocsparse_float_complex *beta, rocsparse_mat_descr descrD,
                               int nnzD, const int *ptrD, const int *indD, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_zcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB, int m, int n, int k,
    const rocsparse_double_complex *alpha, rocsparse_mat_descr descrA, int nnzA, const int *ptrA, const int *indA,
    rocsparse_mat_descr descrB, int nnzB, const int *ptrB, const int *indB, const rocsparse_double_complex *beta,
    rocsparse_mat_descr descrD, int nnzD, const int *ptrD, const int *indD, rocsparse_mat_info info, size_t *bytes);
rocsparse_status rocsparse_csrgemm_nnz(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                       int m, int n, int k, rocsparse_mat_descr descrA, int nnzA, const int *ptrA,
                                       const int *indA, rocsparse_mat_descr descrB, int nnzB, const int *ptrB,
                                       const int *indB, rocsparse_mat_descr descrD, int nnzD, const int *ptrD,
                                       const int *indD, rocsparse_mat_descr descrC, int *ptrC, int *total,
                                       rocsparse_mat_info info, void *buffer);
rocsparse_status rocsparse_scsrgemm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                    int m, int n, int k, const float *alpha, rocsparse_mat_descr descrA, int nnzA,
                                    const float *valA, const int *ptrA, const int *indA, rocsparse_mat_descr descrB,
                                    int nnzB, const float *valB, const int *ptrB, const int *indB, const float *beta,
                                    rocsparse_mat_descr descrD, int nnzD, const float *valD, const int *ptrD,
                                    const int *indD, rocsparse_mat_descr descrC, float *valC, const int *ptrC,
                                    int *indC, rocsparse_mat_info info, void *buffer);
rocsparse_status rocsparse_dcsrgemm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                    int m, int n, int k, const double *alpha, rocsparse_mat_descr descrA, int nnzA,
                                    const double *valA, const int *ptrA, const int *indA, rocsparse_mat_descr descrB,
                                    int nnzB, const double *valB, const int *ptrB, const int *indB, const double *beta,
                                    rocsparse_mat_descr descrD, int nnzD, const double *valD, const int *ptrD,
                                    const int *indD, rocsparse_mat_descr descrC, double *valC, const int *ptrC,
                                    int *indC, rocsparse_mat_info info, void *buffer);
rocsparse_status rocsparse_ccsrgemm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                    int m, int n, int k, const rocsparse_float_complex *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const rocsparse_float_complex *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_descr descrB, int nnzB,
                                    const rocsparse_float_complex *valB, const int *ptrB, const int *indB,
                                    const rocsparse_float_complex *beta, rocsparse_mat_descr descrD, int nnzD,
                                    const rocsparse_float_complex *valD, const int *ptrD, const int *indD,
                                    rocsparse_mat_descr descrC, rocsparse_float_complex *valC, const int *ptrC,
                                    int *indC, rocsparse_mat_info info, void *buffer);
rocsparse_status rocsparse_zcsrgemm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                    int m, int n, int k, const rocsparse_double_complex *alpha,
                                    rocsparse_mat_descr descrA, int nnzA, const rocsparse_double_complex *valA,
                                    const int *ptrA, const int *indA, rocsparse_mat_descr descrB, int nnzB,
                                    const rocsparse_double_complex *valB, const int *ptrB, const int *indB,
                                    const rocsparse_double_complex *beta, rocsparse_mat_descr descrD, int nnzD,
                                    const rocsparse_double_complex *valD, const int *ptrD, const int *indD,
                                    rocsparse_mat_descr descrC, rocsparse_double_complex *valC, const int *ptrC,
                                    int *indC, rocsparse_mat_info info, void *buffer);
rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha, rocsparse_const_spvec_descr spVec,
                                 const void *beta, rocsparse_const_dnvec_descr vecY);
rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr vecY,
                                  rocsparse_const_spvec_descr spVec);
rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr spVec,
                                   rocsparse_const_dnvec_descr vecY);
rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c, const void *s, rocsparse_const_spvec_descr spVec,
                               rocsparse_const_dnvec_descr vecY);
rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation transA, rocsparse_const_spvec_descr spVec,
                                rocsparse_const_dnvec_descr vecY, void *result, rocsparse_datatype computeType,
                                size_t *bytes, void *buffer);
rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation transA, const void *alpha,
                                rocsparse_const_spmat_descr spA, rocsparse_const_dnvec_descr vecX, const void *beta,
                                rocsparse_const_dnvec_descr vecY, rocsparse_datatype computeType,
                                rocsparse_spmv_alg algo, rocsparse_spmv_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spmv_ex(rocsparse_handle handle, rocsparse_operation transA, const void *alpha,
                                   rocsparse_const_spmat_descr spA, rocsparse_const_dnvec_descr vecX, const void *beta,
                                   rocsparse_const_dnvec_descr vecY, rocsparse_datatype computeType,
                                   rocsparse_spmv_alg algo, rocsparse_spmv_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                const void *alpha, rocsparse_const_spmat_descr spA, rocsparse_const_dnmat_descr dnB,
                                const void *beta, rocsparse_const_dnmat_descr dnC, rocsparse_datatype computeType,
                                rocsparse_spmm_alg algo, rocsparse_spmm_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation transA, const void *alpha,
                                rocsparse_const_spmat_descr spA, rocsparse_const_dnvec_descr vecX,
                                rocsparse_const_dnvec_descr vecY, rocsparse_datatype computeType,
                                rocsparse_spsv_alg algo, rocsparse_spsv_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spitsv(rocsparse_handle handle, int *iterations, const void *goal, void *history,
                                  rocsparse_operation transA, const void *alpha, rocsparse_const_spmat_descr spA,
                                  rocsparse_const_dnvec_descr vecX, rocsparse_const_dnvec_descr vecY,
                                  rocsparse_datatype computeType, rocsparse_spitsv_alg algo,
                                  rocsparse_spitsv_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spsm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                const void *alpha, rocsparse_const_spmat_descr spA, rocsparse_const_dnmat_descr dnB,
                                rocsparse_const_dnmat_descr dnC, rocsparse_datatype computeType,
                                rocsparse_spsm_alg algo, rocsparse_spsm_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                  const void *alpha, rocsparse_const_spmat_descr spA, rocsparse_const_spmat_descr spB,
                                  const void *beta, rocsparse_const_spmat_descr spD, rocsparse_const_spmat_descr spC,
                                  rocsparse_datatype computeType, rocsparse_spgemm_alg algo,
                                  rocsparse_spgemm_stage stage, size_t *bytes, void *buffer);
rocsparse_status rocsparse_sddmm_buffer_size(rocsparse_handle handle, rocsparse_operation transA,
                                             rocsparse_operation transB, const void *alpha,
                                             rocsparse_const_dnmat_descr dnA, rocsparse_const_dnmat_descr dnB,
                                             const void *beta, rocsparse_const_spmat_descr spC,
                                             rocsparse_datatype computeType, rocsparse_sddmm_alg algo, size_t *bytes);
rocsparse_status rocsparse_sddmm_preprocess(rocsparse_handle handle, rocsparse_operation transA,
                                            rocsparse_operation transB, const void *alpha,
                                            rocsparse_const_dnmat_descr dnA, rocsparse_const_dnmat_descr dnB,
                                            const void *beta, rocsparse_const_spmat_descr spC,
                                            rocsparse_datatype computeType, rocsparse_sddmm_alg algo, void *buffer);
rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation transA, rocsparse_operation transB,
                                 const void *alpha, rocsparse_const_dnmat_descr dnA, rocsparse_const_dnmat_descr dnB,
                                 const void *beta, rocsparse_const_spmat_descr spC, rocsparse_datatype computeType,
                                 rocsparse_sddmm_alg algo, void *buffer);
rocsparse_status rocsparse_sparse_to_dense(rocsparse_handle handle, rocsparse_const_spmat_descr spA,
                                           rocsparse_const_dnmat_descr dnB, rocsparse_sparse_to_dense_alg algo,
                                           size_t *bytes, void *buffer);
rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle, rocsparse_const_dnmat_descr dnA,
                                           rocsparse_const_spmat_descr spB, rocsparse_dense_to_sparse_alg algo,
                                           size_t *bytes, void *buffer);

#ifdef __cplusplus
}

#endif
