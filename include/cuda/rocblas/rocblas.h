// rocBLAS's commonest calls, for real numbers. They are hipBLAS's under other names, and the two share their
// enumerations.
#pragma once
#include <hipblas/hipblas.h>
#include <stdint.h>

typedef int32_t rocblas_int;
typedef int64_t rocblas_stride;
typedef float rocblas_float;
typedef double rocblas_double;
typedef hipblasHalf rocblas_half;
typedef hipblasHandle_t rocblas_handle;
typedef hipblasStatus_t rocblas_status;
typedef hipblasOperation_t rocblas_operation;
typedef hipblasPointerMode_t rocblas_pointer_mode;

#define rocblas_status_success HIPBLAS_STATUS_SUCCESS
#define rocblas_status_invalid_handle HIPBLAS_STATUS_NOT_INITIALIZED
#define rocblas_status_invalid_value HIPBLAS_STATUS_INVALID_VALUE
#define rocblas_status_not_implemented HIPBLAS_STATUS_NOT_SUPPORTED
#define rocblas_status_memory_error HIPBLAS_STATUS_ALLOC_FAILED
#define rocblas_status_internal_error HIPBLAS_STATUS_INTERNAL_ERROR
#define rocblas_operation_none HIPBLAS_OP_N
#define rocblas_operation_transpose HIPBLAS_OP_T
#define rocblas_operation_conjugate_transpose HIPBLAS_OP_C
#define rocblas_pointer_mode_host HIPBLAS_POINTER_MODE_HOST
#define rocblas_pointer_mode_device HIPBLAS_POINTER_MODE_DEVICE

#define rocblas_create_handle hipblasCreate
#define rocblas_destroy_handle hipblasDestroy
#define rocblas_status_to_string hipblasGetStatusString
#define rocblas_set_stream hipblasSetStream
#define rocblas_get_stream hipblasGetStream
#define rocblas_set_pointer_mode hipblasSetPointerMode
#define rocblas_get_pointer_mode hipblasGetPointerMode
#define rocblas_set_vector hipblasSetVector
#define rocblas_get_vector hipblasGetVector
#define rocblas_set_matrix hipblasSetMatrix
#define rocblas_get_matrix hipblasGetMatrix
#define rocblas_set_vector_async hipblasSetVectorAsync
#define rocblas_get_vector_async hipblasGetVectorAsync
#define rocblas_set_matrix_async hipblasSetMatrixAsync
#define rocblas_get_matrix_async hipblasGetMatrixAsync

#define rocblas_hgemm hipblasHgemm
#define rocblas_sgemm hipblasSgemm
#define rocblas_dgemm hipblasDgemm
#define rocblas_sgemm_strided_batched hipblasSgemmStridedBatched
#define rocblas_dgemm_strided_batched hipblasDgemmStridedBatched
#define rocblas_sgeam hipblasSgeam
#define rocblas_dgeam hipblasDgeam
#define rocblas_sgemv hipblasSgemv
#define rocblas_dgemv hipblasDgemv
#define rocblas_sger hipblasSger
#define rocblas_dger hipblasDger
#define rocblas_saxpy hipblasSaxpy
#define rocblas_daxpy hipblasDaxpy
#define rocblas_sscal hipblasSscal
#define rocblas_dscal hipblasDscal
#define rocblas_scopy hipblasScopy
#define rocblas_dcopy hipblasDcopy
#define rocblas_sswap hipblasSswap
#define rocblas_dswap hipblasDswap
#define rocblas_sdot hipblasSdot
#define rocblas_ddot hipblasDdot
#define rocblas_snrm2 hipblasSnrm2
#define rocblas_dnrm2 hipblasDnrm2
#define rocblas_sasum hipblasSasum
#define rocblas_dasum hipblasDasum
#define rocblas_isamax hipblasIsamax
#define rocblas_idamax hipblasIdamax
#define rocblas_isamin hipblasIsamin
#define rocblas_idamin hipblasIdamin
