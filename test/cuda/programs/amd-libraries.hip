// AMD's spellings, on the matrix [1 2; 0 3]. Each result is compared with one that was worked out by hand.
#include <cstdio>
#include <cstring>
#include <hip/hip_runtime.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>
#include <initializer_list>
#include <rocfft/rocfft.h>
#include <rocsolver/rocsolver.h>
#include <rocsparse/rocsparse.h>
#include <tuple>

#define EXPECT(found, ...) expect(__LINE__, found, {__VA_ARGS__})

template <class Value> Value *managed(std::initializer_list<Value> values = {}) {
  Value *array;
  hipMallocManaged(&array, 16 * sizeof(Value));
  memcpy(array, values.begin(), values.size() * sizeof(Value));
  return array;
}

template <class Value> void expect(int line, const Value *found, std::initializer_list<double> wanted) {
  hipDeviceSynchronize();
  for (double value : wanted)
    if (!(fabs(*found++ - value) < 1e-12))
      printf("line %d has %g for %g\n", line, (double)found[-1], value);
}

const double zero = 0, one = 1, two = 2;
int *starts, *columns, *new_starts, *new_columns, count;
double *values, *result;

void conversions(rocsparse_handle handle, rocsparse_mat_descr plain) {
  const auto BASE = rocsparse_index_base_zero;
  int *padded = managed<int>(), *rows = managed<int>();
  double *other = managed<double>();
  rocsparse_csr2ell_width(handle, 2, plain, starts, plain, &count);
  rocsparse_dcsr2ell(handle, 2, plain, values, starts, columns, plain, count, other, padded);
  EXPECT(other, 1, 3, 2, 0), EXPECT(padded, 0, 1, 1, -1);
  rocsparse_ell2csr_nnz(handle, 2, 2, plain, 2, padded, plain, new_starts, &count);
  rocsparse_dell2csr(handle, 2, 2, plain, 2, other, padded, plain, result, new_starts, new_columns);
  EXPECT(&count, 3), EXPECT(result, 1, 2, 3);
  rocsparse_dcsr2csc(handle, 2, 2, 3, values, starts, columns, result, rows, new_starts, rocsparse_action_numeric, BASE,
                     nullptr);
  EXPECT(rows, 0, 0, 1), EXPECT(new_starts, 0, 1, 3);
  rocsparse_csr2coo(handle, starts, 3, 2, rows, BASE);
  rocsparse_coo2csr(handle, rows, 3, 2, new_starts, BASE);
  rocsparse_dcoo2dense(handle, 2, 2, 3, plain, values, rows, columns, other, 2);
  EXPECT(new_starts, 0, 2, 3), EXPECT(other, 1, 0, 2, 3);
  rocsparse_dnnz(handle, rocsparse_direction_row, 2, 2, plain, other, 2, rows, &count);
  rocsparse_ddense2csr(handle, 2, 2, plain, other, 2, rows, result, new_starts, new_columns);
  EXPECT(rows, 2, 1), EXPECT(new_columns, 0, 1, 1);
}

void sums_and_products(rocsparse_handle handle, rocsparse_mat_descr plain) {
  const auto N = rocsparse_operation_none;
  rocsparse_mat_info info;
  size_t bytes;
  rocsparse_create_mat_info(&info);
  rocsparse_csrgeam_nnz(handle, 2, 2, plain, 3, starts, columns, plain, 3, starts, columns, plain, new_starts, &count);
  rocsparse_dcsrgeam(handle, 2, 2, &one, plain, 3, values, starts, columns, &two, plain, 3, values, starts, columns,
                     plain, result, new_starts, new_columns);
  EXPECT(&count, 3), EXPECT(result, 3, 6, 9);
  rocsparse_dcsrgemm_buffer_size(handle, N, N, 2, 2, 2, &one, plain, 3, starts, columns, plain, 3, starts, columns, 0,
                                 0, 0, 0, 0, info, &bytes);
  rocsparse_csrgemm_nnz(handle, N, N, 2, 2, 2, plain, 3, starts, columns, plain, 3, starts, columns, 0, 0, 0, 0, plain,
                        new_starts, &count, info, nullptr);
  rocsparse_dcsrgemm(handle, N, N, 2, 2, 2, &one, plain, 3, values, starts, columns, plain, 3, values, starts, columns,
                     0, 0, 0, 0, 0, 0, plain, result, new_starts, new_columns, info, nullptr);
  EXPECT(result, 1, 8, 9);

  const auto [INDEX, BASE, TYPE] =
      std::tuple(rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f64_r);
  rocsparse_spmat_descr a, c;
  rocsparse_create_csr_descr(&a, 2, 2, 3, starts, columns, values, INDEX, INDEX, BASE, TYPE);
  rocsparse_create_csr_descr(&c, 2, 2, 0, new_starts, new_columns, result, INDEX, INDEX, BASE, TYPE);
  for (auto stage : {rocsparse_spgemm_stage_nnz, rocsparse_spgemm_stage_compute})
    rocsparse_spgemm(handle, N, N, &one, a, a, &two, a, c, TYPE, rocsparse_spgemm_alg_default, stage, &bytes, nullptr);
  EXPECT(result, 3, 12, 15);

  rocsparse_spvec_descr x;
  rocsparse_dnvec_descr y;
  double *dense = managed({1., 2., 3.}), sum;
  rocsparse_create_spvec_descr(&x, 3, 2, managed<int64_t>({0, 2}), values, rocsparse_indextype_i64, BASE, TYPE);
  rocsparse_create_dnvec_descr(&y, 3, dense, TYPE);
  rocsparse_spvv(handle, N, x, y, &sum, TYPE, &bytes, result);
  rocsparse_axpby(handle, &one, x, &two, y);
  EXPECT(&sum, 7), EXPECT(dense, 3, 4, 8);
}

void hip_spellings() {
  hipsparseHandle_t sparse;
  hipsparseMatDescr_t plain;
  hipsparseCreate(&sparse);
  hipsparseCreateMatDescr(&plain);
  hipsparseDcsrmv(sparse, HIPSPARSE_OPERATION_TRANSPOSE, 2, 2, 3, &one, plain, values, starts, columns, values, &zero,
                  result);
  EXPECT(result, 1, 8);
  double *sides = managed({4., 3., 5., 6.});
  hipsparseDgtsvInterleavedBatch(sparse, 0, 2, managed({0., 0., 1., 0.}), managed({2., 1., 2., 2.}),
                                 managed({1., 1., 0., 0.}), sides, 2, nullptr);
  EXPECT(sides, 1, 0, 2, 3);

  hipsolverHandle_t solver;
  double *a = managed({0., 1., 2., 3.}), *b = managed({4., 7.});
  int64_t *pivots = managed<int64_t>();
  hipsolverDnCreate(&solver);
  hipsolverDnXgetrf(solver, nullptr, 2, 2, HIP_R_64F, a, 2, pivots, HIP_R_64F, nullptr, 0, nullptr, 0, new_starts);
  hipsolverDnXgetrs(solver, nullptr, HIPSOLVER_OP_N, 2, 1, HIP_R_64F, a, 2, pivots, HIP_R_64F, b, 2, new_starts);
  EXPECT(pivots, 2, 2), EXPECT(b, 1, 2);
}

void dense() {
  const auto [N, TYPE] = std::pair(rocblas_operation_none, rocblas_datatype_f64_r);
  rocblas_handle handle;
  double *a = managed({1., 0., 2., 3., 1., 0., 2., 3.}), *sides = managed({5., 6., 3., 3.}), sums[2];
  rocblas_double_complex i(0, 1), *z = managed<rocblas_double_complex>({{1, 2}});
  rocblas_create_handle(&handle);
  rocblas_gemm_ex(handle, N, N, 2, 2, 2, &one, a, TYPE, 2, a, TYPE, 2, &two, a, TYPE, 2, result, TYPE, 2, TYPE,
                  rocblas_gemm_algo_standard, 0, 0);
  rocblas_ddot_strided_batched(handle, 2, a, 1, 2, a, 1, 2, 2, sums);
  rocblas_zscal(handle, 1, &i, z, 1);
  rocsolver_dgesv_strided_batched(handle, 2, 1, a, 2, 4, new_columns, 2, sides, 2, 2, new_starts, 2);
  EXPECT(result, 3, 0, 12, 15), EXPECT(sums, 1, 13), EXPECT((double *)z, -2, 1), EXPECT(sides, 1, 2, 1, 1);
}

/** Transforms [1 2; 3 4], of which each column is a brick. */
void bricks() {
  rocfft_plan_description description;
  rocfft_field field;
  rocfft_plan plan;
  rocfft_plan_description_create(&description);
  rocfft_field_create(&field);
  for (size_t column = 0; column < 2; column++) {
    const size_t lower[] = {column, 0, 0}, upper[] = {column + 1, 2, 1}, strides[] = {1, 1, 2};
    rocfft_brick brick;
    rocfft_brick_create(&brick, lower, upper, strides, 3, 0);
    rocfft_field_add_brick(field, brick);
  }
  rocfft_plan_description_add_infield(description, field);
  const size_t lengths[] = {2, 2};
  void *inputs[] = {managed({1., 0., 3., 0.}), managed({2., 0., 4., 0.})};
  rocfft_plan_create(&plan, rocfft_placement_notinplace, rocfft_transform_type_complex_forward, rocfft_precision_double,
                     2, lengths, 1, description);
  rocfft_execute(plan, inputs, (void **)&result, nullptr);
  EXPECT(result, 10, 0, -2, 0, -4, 0, 0, 0);
}

int main() {
  starts = managed({0, 2, 3}), columns = managed({0, 1, 1}), values = managed({1., 2., 3.});
  new_starts = managed<int>(), new_columns = managed<int>(), result = managed<double>();
  rocsparse_handle handle;
  rocsparse_mat_descr plain;
  rocsparse_create_handle(&handle);
  rocsparse_create_mat_descr(&plain);
  conversions(handle, plain);
  sums_and_products(handle, plain);
  hip_spellings();
  dense();
  bricks();
  printf("checked");
}
