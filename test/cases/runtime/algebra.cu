// The conventions of cuBLAS, cuSOLVER, cuSPARSE and cuRAND: where results go, in what order, and what counts from 1.
#include <cmath>
#include <cstdio>
#include <cstring>
#include <cublasLt.h>
#include <cublas_v2.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <initializer_list>

template <class Value> Value *with(std::initializer_list<Value> values, size_t count = 64) {
  Value *array;
  cudaDeviceSynchronize();
  cudaMallocManaged(&array, count * sizeof(Value));
  memset(array, 0, count * sizeof(Value));
  memcpy(array, values.begin(), values.size() * sizeof(Value));
  return array;
}

template <class Value> void show(const char *name, const Value *values, int count, bool has_signs = true) {
  cudaDeviceSynchronize();
  printf("%s:", name);
  for (int i = 0; i < count; i++)
    printf(" %.10g", round((has_signs ? values[i] : fabs(values[i])) * 1e3) / 1e3 + 0.);
  printf("\n");
}

const double one = 1, zero = 0;
const int WORK = 1 << 18;
double *square() { return with<double>({2, 4, 1, 3, -1, 5, 7, 2, 6}); }
double *positive() { return with<double>({4, 1, 2, 9, 5, 3, 9, 9, 6}); }

void blas() {
  cublasHandle_t handle;
  cublasCreate(&handle);
  double rotation[] = {3, -4, 0, 0};
  cublasDrotg(handle, rotation, rotation + 1, rotation + 2, rotation + 3);
  show("rotg", rotation, 4);
  double *z = with<double>({1, 2, 3, -1}), *a = with<double>({1, 5, 9, 9, 2, 1, 3, 5});
  cublasZher(handle, CUBLAS_FILL_MODE_UPPER, 2, &one, (cuDoubleComplex *)z, 1, (cuDoubleComplex *)a, 2);
  show("her", a, 8);
  double *y = with<double>({});
  cublasDgbmv(handle, CUBLAS_OP_T, 3, 3, 1, 1, &one, square(), 3, z, -1, &zero, y, 1);
  show("gbmv", y, 3);
  int *pivots = with<int>({}), *info = with<int>({}), status;
  a = square();
  cublasDgetrfBatched(handle, 3, with<double *>({a, with<double>({1, 2, 4, 2, 4, 8, 0, 1, 1})}), 3, pivots, info, 2);
  show("getrf", a, 9), show("pivots", pivots, 3), show("info", info, 2);
  a = square(), y = with<double>({1, 2, 3});
  cublasDgelsBatched(handle, CUBLAS_OP_N, 3, 2, 1, with<double *>({a}), 3, with<double *>({y}), 3, &status, info, 1);
  show("gels", y, 2);
}

void epilogue(const char *name, cublasLtEpilogue_t which, cublasOperation_t trans) {
  cublasLtHandle_t handle;
  cublasLtMatmulDesc_t product;
  cublasLtMatrixLayout_t layout;
  float *a = with<float>({1, .5f, 0, -1, 2, 0, .25f}), *bias = with<float>({1, -1}), *aux = with<float>({.5f, -1, 2}),
        *d = with<float>({});
  const float unit = 1, none = 0;
  const int64_t leading = 8;
  cublasLtCreate(&handle);
  cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSB, &trans, sizeof trans);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &which, sizeof which);
  if (which != CUBLASLT_EPILOGUE_DGELU)
    cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, &bias, sizeof bias);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, &aux, sizeof aux);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, &leading, sizeof leading);
  cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 8, 8, 8);
  cublasLtMatmul(handle, product, &unit, a, layout, a, layout, &none, d, layout, d, layout, nullptr,
                 with<char>({}, WORK), WORK, 0);
  show(name, d, 4), show("bias", bias, 4), show("aux", aux, 4);
}

void solvers() {
  cusolverDnHandle_t handle;
  cusolverDnCreate(&handle);
  double *work = with<double>({}, WORK), *a = square(), *w = with<double>({}), *u = with<double>({}),
         *v = with<double>({});
  int *info = with<int>({}), found;
  cusolverDnDgeqrf(handle, 3, 3, a, 3, w, work, WORK, info);
  show("geqrf", a, 9), show("tau", w, 3);
  cusolverDnDpotrf(handle, CUBLAS_FILL_MODE_LOWER, 3, a = positive(), 3, work, WORK, info);
  show("potrf", a, 9);
  cusolverDnDpotrf(handle, CUBLAS_FILL_MODE_UPPER, 3, positive(), 3, work, WORK, info);
  show("not positive", info, 1);
  cusolverDnDsygvd(handle, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, 3, a = square(), 3,
                   positive(), 3, w, work, WORK, info);
  show("sygvd", w, 3), show("vectors", a, 9, false);
  cusolverDnDsyevdx(handle, CUSOLVER_EIG_MODE_VECTOR, CUSOLVER_EIG_RANGE_I, CUBLAS_FILL_MODE_LOWER, 3, a = square(), 3,
                    0, 0, 2, 3, &found, w, work, WORK, info);
  show("syevdx", w, found), show("vectors", a, 6, false);
  cusolverDnDgesvd(handle, 'A', 'A', 3, 3, square(), 3, w, u, 3, v, 3, work, WORK, nullptr, info);
  show("gesvd", w, 3), show("u", u, 9, false), show("vt", v, 9, false);
  gesvdjInfo_t limits;
  cusolverDnCreateGesvdjInfo(&limits);
  cusolverDnDgesvdj(handle, CUSOLVER_EIG_MODE_VECTOR, 1, 2, 3, square(), 2, w, u, 2, v, 3, work, WORK, info, limits);
  show("gesvdj", w, 2), show("v", v, 6, false);
}

void sparse() {
  cusparseHandle_t handle;
  cusparseMatDescr_t from_one;
  cusparseCreate(&handle);
  cusparseCreateMatDescr(&from_one);
  cusparseSetMatIndexBase(from_one, CUSPARSE_INDEX_BASE_ONE);
  int *starts = with<int>({1, 3, 6, 8}), *columns = with<int>({1, 2, 1, 2, 3, 2, 3}), *p = with<int>({}),
      *q = with<int>({}), count;
  double *values = with<double>({2, 1, 4, 3, 5, 6, 7}), *result = with<double>({});
  void *work = with<char>({}, WORK);
  cusparseXcsr2bsrNnz(handle, CUSPARSE_DIRECTION_COLUMN, 3, 3, from_one, starts, columns, 2, from_one, p, &count);
  cusparseDcsr2bsr(handle, CUSPARSE_DIRECTION_COLUMN, 3, 3, from_one, values, starts, columns, 2, from_one, result, p,
                   q);
  show("bsr", result, 4 * count), show("starts", p, 3), show("columns", q, count);

  cusparseSpMatDescr_t matrix, blocked;
  cusparseDnMatDescr_t b, c;
  cusparseSpSMDescr_t plan;
  cusparseFillMode_t upper = CUSPARSE_FILL_MODE_UPPER;
  const cusparseOperation_t N = CUSPARSE_OPERATION_NON_TRANSPOSE, T = CUSPARSE_OPERATION_TRANSPOSE;
  size_t bytes;
  cusparseCreateCsr(&matrix, 3, 3, 7, starts, columns, values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                    CUSPARSE_INDEX_BASE_ONE, CUDA_R_64F);
  cusparseCreateDnMat(&b, 2, 3, 3, square(), CUDA_R_64F, CUSPARSE_ORDER_ROW);
  cusparseCreateDnMat(&c, 3, 2, 2, result, CUDA_R_64F, CUSPARSE_ORDER_ROW);
  cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, &upper, sizeof upper);
  cusparseSpSM_createDescr(&plan);
  cusparseSpSM_bufferSize(handle, T, T, &one, matrix, b, c, CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT, plan, &bytes);
  cusparseSpSM_analysis(handle, T, T, &one, matrix, b, c, CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT, plan, work);
  cusparseSpSM_solve(handle, T, T, &one, matrix, b, c, CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT, plan);
  show("spsm", result, 6);

  cusparseCreateBlockedEll(&blocked, 2, 4, 2, 4, with<int>({0, 1}), square(), CUSPARSE_INDEX_32I,
                           CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
  cusparseCreateDnMat(&b, 4, 2, 4, positive(), CUDA_R_64F, CUSPARSE_ORDER_COL);
  cusparseCreateDnMat(&c, 2, 2, 2, result, CUDA_R_64F, CUSPARSE_ORDER_COL);
  cusparseSpMM(handle, N, N, &one, blocked, b, &zero, c, CUDA_R_64F, CUSPARSE_SPMM_ALG_DEFAULT, work);
  show("blocked ell", result, 4);

  csrilu02Info_t info;
  cusparseCreateCsrilu02Info(&info);
  values = with<double>({2, 1, 4, 2, 5, 6, 7});
  cusparseDcsrilu02_bufferSize(handle, 3, 7, from_one, values, starts, columns, info, &count);
  cusparseDcsrilu02_analysis(handle, 3, 7, from_one, values, starts, columns, info, CUSPARSE_SOLVE_POLICY_NO_LEVEL,
                             work);
  cusparseDcsrilu02(handle, 3, 7, from_one, values, starts, columns, info, CUSPARSE_SOLVE_POLICY_NO_LEVEL, work);
  const int status = cusparseXcsrilu02_zeroPivot(handle, info, &count);
  printf("zero pivot: %d %d\n", status, count);

  int *order = with<int>({0, 1, 2, 3});
  cusparseXcoosortByRow(handle, 2, 3, 4, p = with<int>({1, 0, 1, 0}), q = with<int>({2, 1, 0, 0}), order, work);
  show("sorted", q, 4), show("order", order, 4);
}

void generator(const char *name, curandRngType_t type, int dimensions, int count) {
  curandGenerator_t source;
  curandCreateGenerator(&source, type);
  if (dimensions > 0)
    curandSetQuasiRandomGeneratorDimensions(source, dimensions);
  else
    curandSetPseudoRandomGeneratorSeed(source, 1234);
  float *values = with<float>({}, count);
  for (int call = 0; call < 2; call++)
    curandGenerateUniform(source, values, count), show(name, values, 4), show("last", values + count - 4, 4);
  if (dimensions > 0)
    curandGenerateNormal(source, values, count, 0, 1), show("normal", values, 4);
}

int main() {
  blas();
  epilogue("gelu", CUBLASLT_EPILOGUE_GELU_AUX_BIAS, CUBLAS_OP_N);
  epilogue("dgelu", CUBLASLT_EPILOGUE_DGELU, CUBLAS_OP_N);
  epilogue("bgradb", CUBLASLT_EPILOGUE_BGRADB, CUBLAS_OP_T);
  solvers();
  sparse();
  generator("sobol32", CURAND_RNG_QUASI_SOBOL32, 21, 21 * 100);
  generator("sobol64", CURAND_RNG_QUASI_SOBOL64, 3, 3 * 100);
  generator("mrg32k3a", CURAND_RNG_PSEUDO_MRG32K3A, 0, 90000);
}
