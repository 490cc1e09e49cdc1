// Standard input names the case to run, so that one compilation serves them all.
#include <cublasLt.h>
#include <cufft.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <curand.h>
#include <npp.h>
#include <nvjpeg.h>
#include <rocblas/rocblas.h>
#include <rocfft/rocfft.h>
#include <rocsparse/rocsparse.h>

#define CASE(name) if (!strcmp(which, name))

template <class Value> Value *managed(int count, std::initializer_list<Value> values = {}) {
  Value *array;
  cudaMallocManaged(&array, count * sizeof(Value));
  memcpy(array, values.begin(), values.size() * sizeof(Value));
  return array;
}

void show(const float *values, int count) {
  cudaDeviceSynchronize();
  for (int i = 0; i < count; i++)
    printf("%s%g", i ? " " : "", roundf(values[i] * 100) / 100 + 0.f);
}

/** The greatest difference between a transform of two arrays of rows × columns and the sum that defines it. */
double fft_error(int rows, int columns) {
  const int count = rows * columns, half = columns / 2 + 1;
  int lengths[] = {rows, columns};
  double *real = managed<double>(2 * count), *back = managed<double>(2 * count), error = 0;
  double2 *spectrum = managed<double2>(2 * rows * half);
  for (int i = 0; i < 2 * count; i++)
    real[i] = rand() % 9;
  cufftHandle forward, inverse;
  cufftPlanMany(&forward, 2, lengths, nullptr, 1, 0, nullptr, 1, 0, CUFFT_D2Z, 2);
  cufftPlanMany(&inverse, 2, lengths, nullptr, 1, 0, nullptr, 1, 0, CUFFT_Z2D, 2);
  cufftExecD2Z(forward, real, spectrum);
  cufftExecZ2D(inverse, spectrum, back);
  cudaDeviceSynchronize();
  for (int k = 0; k < 2 * rows * half; k++) {
    double2 rest = spectrum[k];
    for (int i = 0; i < count; i++) {
      double angle = -2 * M_PI * (1. * (i / columns) * (k / half % rows) / rows + 1. * (i % columns) * (k % half) / columns);
      rest.x -= real[k / (rows * half) * count + i] * cos(angle);
      rest.y -= real[k / (rows * half) * count + i] * sin(angle);
    }
    error = fmax(error, hypot(rest.x, rest.y));
  }
  for (int i = 0; i < 2 * count; i++)
    error = fmax(error, fabs(back[i] - count * real[i]));
  return error;
}

/** Multiplies by the matrix [1 0 2; 0 3 0], or by its transpose, from indices that count from 1. */
void multiply_sparse(bool is_transposed, int last_column, float *values, float *y) {
  cusparseHandle_t sparse;
  cusparseSpMatDescr_t matrix;
  cusparseDnVecDescr_t from, to;
  int *columns = managed<int>(3, {1, last_column, 2});
  float two = 2, zero = 0;
  cusparseCreate(&sparse);
  if (is_transposed)
    cusparseCreateCoo(&matrix, 2, 3, 3, managed<int>(3, {1, 1, 2}), columns, values, CUSPARSE_INDEX_32I,
                      CUSPARSE_INDEX_BASE_ONE, CUDA_R_32F);
  else
    cusparseCreateCsr(&matrix, 2, 3, 3, managed<int>(3, {1, 3, 4}), columns, values, CUSPARSE_INDEX_32I,
                      CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ONE, CUDA_R_32F);
  cusparseCreateDnVec(&from, 3 - is_transposed, values + 3, CUDA_R_32F);
  cusparseCreateDnVec(&to, 2 + is_transposed, y, CUDA_R_32F);
  cusparseSpMV(sparse, (cusparseOperation_t)is_transposed, &two, matrix, from, &zero, to, CUDA_R_32F,
               CUSPARSE_SPMV_ALG_DEFAULT, nullptr);
  show(y, 2 + is_transposed);
}

__global__ void fill(float *element, float value) { *element = value; }

/** Solves [4 2; 2 5] x = (8, 12). Meanwhile a kernel on another stream may write one element of the matrix. */
void solve_cholesky(float *a, int written) {
  cusolverDnHandle_t solver;
  cudaStream_t streams[2];
  float *b = managed<float>(2, {8, 12});
  int *info = managed<int>(1);
  a[0] = 4, a[1] = 2, a[3] = 5;
  for (cudaStream_t &stream : streams)
    cudaStreamCreate(&stream);
  cusolverDnCreate(&solver);
  cusolverDnSetStream(solver, streams[0]);
  if (written >= 0)
    fill<<<1, 1, 0, streams[1]>>>(a + written, 2);
  cusolverDnSpotrf(solver, CUBLAS_FILL_MODE_LOWER, 2, a, 2, nullptr, 0, info);
  cusolverDnSpotrs(solver, CUBLAS_FILL_MODE_LOWER, 2, 1, a, 2, b, 2, info);
  show(b, 2);
  printf(", %d", *info);
}

/** Factors [2 1; 4 corner] and prints what rocSPARSE says of its pivots. */
void factor_sparse(float corner) {
  rocsparse_handle sparse;
  rocsparse_mat_descr properties;
  rocsparse_mat_info info;
  float *values = managed<float>(4, {2, 1, 4, corner});
  int position;
  rocsparse_create_handle(&sparse);
  rocsparse_create_mat_descr(&properties);
  rocsparse_create_mat_info(&info);
  rocsparse_scsrilu0(sparse, 2, 4, properties, values, managed<int>(3, {0, 2, 4}), managed<int>(4, {0, 1, 0, 1}), info,
                     rocsparse_solve_policy_auto, nullptr);
  const rocsparse_status status = rocsparse_csrilu0_zero_pivot(sparse, info, &position);
  show(values, 4);
  printf(", %s %d", rocsparse_get_status_name(status), position);
}

__global__ void hand_over(int *flag, float *data, bool is_wide) {
  if (blockIdx.x == 0) {
    data[0] = 5;
    if (is_wide)
      __nv_atomic_store_n(flag, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
    else
      __nv_atomic_fetch_add(flag, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
    return;
  }
  for (int expected = 1; !__nv_atomic_compare_exchange_n(flag, &expected, 2, false, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELAXED);)
    expected = 1;
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST);
  data[1] = data[0] + __nv_atomic_load_n(flag, __NV_ATOMIC_RELAXED);
}

__global__ void count_arguments(float *count) { *count = printf("%s%d ", "x", 12345); }

int main() {
  char which[32];
  scanf("%s", which);
  float *a = managed<float>(6, {1, 2, 3, 4, 5, 6}), *b = managed<float>(6, {1, 0, -1, 2, 1, 0});
  float *fresh = managed<float>(8), zero = 0, one = 1, two = 2;
  cublasHandle_t blas;
  cublasCreate(&blas);
  cufftHandle plan;

  CASE("swap") rocblas_sswap((rocblas_handle)blas, 3, a, 2, b, -1), show(a, 6), printf(", "), show(b, 3);
  CASE("mixed-types") {
    double *wide = managed<double>(3, {1, 2, 3}), sum;
    cublasAxpyEx(blas, 3, &two, CUDA_R_32F, a, CUDA_R_32F, 2, b, CUDA_R_32F, 1, CUDA_R_32F), show(b, 3);
    cublasDotEx(blas, 3, wide, CUDA_R_64F, 1, wide, CUDA_R_64F, -1, &sum, CUDA_R_64F, CUDA_R_64F), printf(", %g", sum);
  }
  CASE("geam") cublasSgeam(blas, CUBLAS_OP_T, CUBLAS_OP_N, 3, 2, &two, a, 2, &one, b, 3, fresh, 3), show(fresh, 6);
  CASE("geam-of-one") cublasSgeam(blas, CUBLAS_OP_T, CUBLAS_OP_N, 3, 2, &one, a, 2, &zero, nullptr, 3, fresh, 3), show(fresh, 6);
  CASE("long-gemm") cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 6, &two, a, 1, b, 6, &zero, fresh, 1), show(fresh, 1);
  CASE("zero-on-device") {
    cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE);
    cublasSgemv(blas, CUBLAS_OP_N, 2, 3, b, a, 2, b, 1, b + 1, fresh, 1);
    show(fresh, 2);
  }
  CASE("unwritten-input") cublasSaxpy(blas, 6, &one, fresh, 1, a, 1);
  CASE("unwritten-sum") cublasSgemv(blas, CUBLAS_OP_N, 2, 3, &one, a, 2, b, 1, &one, fresh, 1);
  CASE("matmul") {
    cublasLtHandle_t lt;
    cublasLtMatmulDesc_t product;
    cublasLtMatrixLayout_t tall, square;
    cublasOperation_t transposed = CUBLAS_OP_T;
    cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_RELU_BIAS;
    cublasLtCreate(&lt);
    cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &transposed, sizeof transposed);
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue);
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &b, sizeof b);
    cublasLtMatrixLayoutCreate(&tall, CUDA_R_32F, 3, 2, 3);
    cublasLtMatrixLayoutCreate(&square, CUDA_R_32F, 2, 2, 2);
    cublasLtMatmul(lt, product, &one, a, tall, b, tall, &two, a, square, fresh, square, nullptr, nullptr, 0, 0);
    show(fresh, 4);
  }
  CASE("fft") printf("%d %d %d", fft_error(4, 8) < 1e-9, fft_error(3, 7) < 1e-9, fft_error(1, 6) < 1e-9);
  CASE("fft-in-place") cufftPlan1d(&plan, 4, CUFFT_R2C, 1), cufftExecR2C(plan, a, (cufftComplex *)a), show(a, 6);
  CASE("fft-of-columns") {
    int length = 2;
    float *matrix = managed<float>(8, {1, 0, 2, 0, 3, 0, 5, 0});
    cufftPlanMany(&plan, 1, &length, &length, 2, 1, &length, 1, 2, CUFFT_C2C, 2);
    cufftExecC2C(plan, (cufftComplex *)matrix, (cufftComplex *)fresh, CUFFT_INVERSE);
    show(fresh, 8);
  }
  CASE("fft-overrun") cufftPlan1d(&plan, 6, CUFFT_R2C, 1), cufftExecR2C(plan, a, (cufftComplex *)b);
  CASE("fft-race") cufftPlan1d(&plan, 6, CUFFT_R2C, 1), cufftExecR2C(plan, a, (cufftComplex *)fresh), a[0] = 0;
  CASE("sparse") multiply_sparse(false, 3, a, fresh), printf(", "), multiply_sparse(true, 3, a, fresh);
  CASE("sparse-overrun") multiply_sparse(false, 4, a, fresh);
  CASE("cholesky") solve_cholesky(fresh, -1);
  CASE("other-triangle") solve_cholesky(fresh, 2);
  CASE("cholesky-race") solve_cholesky(fresh, 1);
  CASE("ilu") factor_sparse(5);
  CASE("zero-pivot") factor_sparse(2);
  CASE("pointer-batch") {
    // The pointers are not there until the stream gets to the call.
    float **lefts = managed<float *>(2), *given[] = {a + 2, a};
    cudaMemcpyAsync(lefts, managed<float *>(2, {given[0], given[1]}), sizeof given, cudaMemcpyDefault);
    cublasSgemmBatched(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 2, &one, lefts, 1, managed<float *>(2, {a, b + 3}), 2, &zero,
                       managed<float *>(2, {fresh, fresh + 1}), 1, 2);
    show(fresh, 2);
  }
  CASE("bad-size") printf("%d", cublasSgemv(blas, CUBLAS_OP_N, 2, 3, &one, a, 1, b, 1, &zero, fresh, 1));
  CASE("bad-fill") cublasSsyr(blas, CUBLAS_FILL_MODE_FULL, 2, &one, a, 1, b, 2);
  CASE("host-operand") cublasSscal(blas, 1, &two, &one, 1);
  CASE("sobol") {
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_QUASI_SOBOL32);
    curandSetQuasiRandomGeneratorDimensions(generator, 2);
    curandGenerateUniform(generator, fresh, 8);
    show(fresh, 8);
  }
  CASE("rocfft") {
    rocfft_plan transform;
    size_t length = 4;
    rocfft_plan_create(&transform, rocfft_placement_notinplace, rocfft_transform_type_real_forward, rocfft_precision_single,
                       1, &length, 1, nullptr);
    rocfft_execute(transform, (void **)&a, (void **)&fresh, nullptr);
    show(fresh, 6);
  }
  CASE("atomics") hand_over<<<2, 1>>>(managed<int>(1, {0}), fresh, true), show(fresh, 2);
  CASE("narrow-atomics") hand_over<<<2, 1>>>(managed<int>(1, {0}), fresh, false);
  CASE("printf") count_arguments<<<1, 1>>>(fresh), show(fresh, 1);
}
