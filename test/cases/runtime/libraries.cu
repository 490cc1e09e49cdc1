// cuBLAS and cuRAND's host generators. The matrices hold small integers, so that no sum depends on its order.
#include <cstdio>
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <curand.h>

float *a, *b, *c;

void show(const char *what, int status, int count = 12) {
  cudaDeviceSynchronize();
  printf("%s: status %d:", what, status);
  for (int i = 0; i < count; i++)
    printf(" %g", c[i]);
  printf("\n");
  for (int i = 0; i < 24; i++)
    c[i] = i % 3;
}

void blas() {
  cudaMallocManaged(&a, 24 * sizeof(float));
  cudaMallocManaged(&b, 24 * sizeof(float));
  cudaMallocManaged(&c, 24 * sizeof(float));
  for (int i = 0; i < 24; i++) {
    a[i] = i - 7;
    b[i] = i * i % 5 + 1;
    c[i] = i % 3;
  }
  cublasHandle_t handle;
  cublasCreate(&handle);
  float two = 2, minusOne = -1, zero = 0, result;
  int index;
  show("gemm", cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 3, 4, &two, a, 3, b, 5, &minusOne, c, 4));
  show("gemm, transposed", cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_T, 2, 3, 4, &two, a, 4, b, 3, &zero, c, 2));
  show("gemm, short columns", cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 4, 3, 2, &two, a, 3, b, 2, &zero, c, 4));
  show("batched", cublasSgemmStridedBatched(handle, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 3, &two, a, 2, 7, b, 2, 0, &minusOne, c, 2, 5, 2));
  show("gemv", cublasSgemv(handle, CUBLAS_OP_N, 3, 4, &two, a, 4, b, 2, &minusOne, c, 3));
  show("gemv, transposed", cublasSgemv(handle, CUBLAS_OP_T, 3, 4, &two, a, 4, b, -1, &zero, c, 1));
  show("axpy", cublasSaxpy(handle, 4, &two, a, 3, c, -2));
  show("ger", cublasSger(handle, 2, 3, &two, a, 1, b, 1, c, 3));
  show("scal", cublasSscal(handle, 5, &minusOne, c + 1, 3));
  cublasSdot(handle, 10, a, 1, b, 2, &result);
  printf("dot %g\n", result);
  cublasSasum(handle, 10, a, 1, &result);
  cublasIsamax(handle, 12, a, 1, &index);
  printf("asum %g, amax at %d\n", result, index);

  __half *halves;
  cudaMallocManaged(&halves, 8 * sizeof(__half));
  for (int i = 0; i < 8; i++)
    halves[i] = __float2half(i / 2.0f);
  show("halves", cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &two, halves, CUDA_R_16F, 2, halves + 4, CUDA_R_16F, 2, &zero, c, CUDA_R_32F, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
  show("dot on the device", cublasSdot(handle, 10, a, 1, b, 2, c + 1));
  show("axpy by a scalar on the device", cublasSaxpy(handle, 4, b + 2, a, 1, c, 1));
  cublasDestroy(handle);
}

void random(const char *name, curandRngType_t type) {
  const int count = 5000;
  void *memory;
  cudaMallocManaged(&memory, count * sizeof(double));
  unsigned *words = (unsigned *)memory;
  float *floats = (float *)memory;
  double *doubles = (double *)memory;
  auto fresh = [=](unsigned long long offset = 0) {
    curandGenerator_t generator;
    curandCreateGenerator(&generator, type);
    curandSetPseudoRandomGeneratorSeed(generator, 0x1234567890ull);
    curandSetGeneratorOffset(generator, offset);
    return generator;
  };
  curandGenerator_t generator = fresh();
  for (int round = 0; round < 2; round++) {
    curandGenerate(generator, words, count - 1);
    cudaDeviceSynchronize();
    printf("%s words: %x %x %x %x %x\n", name, words[0], words[1], words[5], words[4096], words[count - 2]);
  }
  curandGenerateUniform(fresh(4099), floats, count);
  cudaDeviceSynchronize();
  printf("%s uniform: %.9g %.9g %.9g\n", name, floats[0], floats[1], floats[count - 1]);
  curandGenerateUniformDouble(fresh(), doubles, count);
  cudaDeviceSynchronize();
  printf("%s doubles: %.17g %.17g %.17g %.17g\n", name, doubles[0], doubles[1], doubles[2], doubles[count - 1]);
  curandGenerateNormal(fresh(), floats, count, 1, 2);
  cudaDeviceSynchronize();
  printf("%s normal: %.3f %.3f %.3f %.3f\n", name, floats[0], floats[1], floats[2], floats[count - 1]);
  curandGenerateNormalDouble(fresh(), doubles, count, 1, 2);
  cudaDeviceSynchronize();
  printf("%s normal doubles: %.9f %.9f %.9f %.9f\n", name, doubles[0], doubles[1], doubles[2], doubles[count - 1]);
  printf("%s odd count: %d\n", name, (int)curandGenerateNormal(fresh(), floats, 3, 0, 1));
}

int main() {
  blas();
  random("xorwow", CURAND_RNG_PSEUDO_DEFAULT);
  random("philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
}
