// Standard input names the case to run, so that one compilation serves them all.
#include <cublasLt.h>
#include <cufft.h>
#include <cusparse.h>
#include <rocblas/rocblas.h>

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
  CASE("too-large") for (int i = 0; i < 3; i++) printf("%p", malloc(3 << 29));
  CASE("atomics") hand_over<<<2, 1>>>(managed<int>(1, {0}), fresh, true), show(fresh, 2);
  CASE("narrow-atomics") hand_over<<<2, 1>>>(managed<int>(1, {0}), fresh, false);
  CASE("printf") count_arguments<<<1, 1>>>(fresh), show(fresh, 1);
}
