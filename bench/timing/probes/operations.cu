// The latency and throughput of arithmetic, and the spread of memory latencies, timed with clock64:
//   nvcc -arch=sm_90 -O3 -std=c++17 operations.cu
#include <algorithm>
#include <cstdio>
#include <vector>

using u64 = unsigned long long;
constexpr int ROUNDS = 32, UNROLL = 8;
__managed__ long long elapsed;
__managed__ unsigned latencies[4096];
__device__ double sink;

// One chain of dependent steps in each thread. The first pass warms the instruction cache.
template <class Op, class T> __global__ void chain(T v, T k, int rounds, int passes) {
  v += threadIdx.x & 1;
#pragma unroll 1
  for (int pass = 0; pass < passes; pass++) {
    __syncthreads();
    long long start = clock64();
#pragma unroll 1
    for (int r = 0; r < rounds; r++) {
#pragma unroll
      for (int i = 0; i < UNROLL; i++) v = Op::step(v, k);
    }
    if (v == T(12345)) sink = v;
    __syncthreads();
    if (threadIdx.x == 0 && pass == passes - 1) elapsed = clock64() - start;
  }
}

template <class Op, class T> double cycles(int threads, T v, T k) {
  chain<Op><<<1, threads>>>(v, k, ROUNDS, 2);
  cudaDeviceSynchronize();
  return double(elapsed) / (ROUNDS * UNROLL);
}

// 32 warps give each of the four schedulers eight.
template <class Op, class T> int measure(const char *name, T v, T k) {
  double latency = cycles<Op>(32, v, k), interval = cycles<Op>(1024, v, k) / 8;
  return printf("%-44s latency %6.1f  interval %6.1f\n", name, latency, interval);
}

std::vector<int (*)()> probes;
template <int Line> struct Step;
#define PROBE(T, first, constant, ...) \
  template <> struct Step<__LINE__> { \
    __device__ static T step(T v, T k) { return __VA_ARGS__; } \
    static int run() { return measure<Step, T>(#T " " #__VA_ARGS__, first, constant); } \
    static inline auto added = probes.emplace_back(run); \
  };

PROBE(float, 1.25f, 1.5f, v + k)
PROBE(float, 1.25f, 1.5f, fmaxf(v, k) * k)
PROBE(float, 1.25f, 1.5f, k / v)
PROBE(float, 1.25f, 1.5f, 1 / v + k)
PROBE(float, 1.25f, 1.5f, __fdividef(k, v))
PROBE(float, 1.25f, 1.5f, sqrtf(v) + k)
PROBE(float, 1.25f, 1.5f, rsqrtf(v) + k)
PROBE(float, 1.25f, 1.5f, floorf(v) * k)
PROBE(float, 1.25f, 1.5f, roundf(v) * k)
PROBE(float, 1.25f, 1.5f, (float)(int)v * k)
PROBE(float, 1.25f, 1.5f, (float)((double)v * 1.000001))
PROBE(float, 1.25f, 1.5f, __expf(-v) + k)
PROBE(float, 1.25f, 1.5f, __logf(v) + k)
PROBE(float, 1.25f, 1.5f, __sinf(v) + k)
PROBE(float, 1.25f, 1.5f, __powf(v, 0.3f) + k)
PROBE(float, 1.25, 1.5, sinf(v) + k)
PROBE(float, 1.25, 1.5, cosf(v) + k)
PROBE(float, 1.25, 0.0, tanf(v * 0.5f) + k)
PROBE(float, 1.25, 1.5, atanf(v) + k)
PROBE(float, 1.25, 1.5, tanhf(v) + k)
PROBE(float, 1.25, 1.5, logf(v) + k)
PROBE(float, 1.25, 1.5, log2f(v) + k)
PROBE(float, 1.25, 1.5, log10f(v) + k)
PROBE(float, 1.25, 1.5, log1pf(v) + k)
PROBE(float, 1.25, 1.5, cbrtf(v) + k)
PROBE(float, 1.25, 1.5, erff(v) + k)
PROBE(float, 1.25, 1.5, erfcf(v) + k)
PROBE(float, 1.25, 1.5, asinhf(v) + k)
PROBE(float, 1.25, 1.5, expf(-v) + k)
PROBE(float, 1.25, 1.5, exp2f(-v) + k)
PROBE(float, 1.25, 1.5, expm1f(-v) + k)
PROBE(float, 1.25, 1.5, asinf(v * 0.25f) + k)
PROBE(float, 1.25, 1.5, sinhf(v * 0.25f) + k)
PROBE(float, 1.25, 1.5, powf(v, k - 1) + k)
PROBE(float, 1.25, 1.5, atan2f(v, k) + k)
PROBE(float, 1.25, 1.5, hypotf(v, k) * 0.5f)
PROBE(float, 1.25, 1.5, fmodf(v * 9, k) + k)
PROBE(float, 1.25, 1.5, lgammaf(v) + k)
PROBE(double, 1.25, 1.5, sin(v) + k)
PROBE(double, 1.25, 1.5, cos(v) + k)
PROBE(double, 1.25, 0.0, tan(v * 0.5) + k)
PROBE(double, 1.25, 1.5, atan(v) + k)
PROBE(double, 1.25, 1.5, tanh(v) + k)
PROBE(double, 1.25, 1.5, log(v) + k)
PROBE(double, 1.25, 1.5, log2(v) + k)
PROBE(double, 1.25, 1.5, log10(v) + k)
PROBE(double, 1.25, 1.5, log1p(v) + k)
PROBE(double, 1.25, 1.5, cbrt(v) + k)
PROBE(double, 1.25, 1.5, erf(v) + k)
PROBE(double, 1.25, 1.5, erfc(v) + k)
PROBE(double, 1.25, 1.5, asinh(v) + k)
PROBE(double, 1.25, 1.5, exp(-v) + k)
PROBE(double, 1.25, 1.5, exp2(-v) + k)
PROBE(double, 1.25, 1.5, expm1(-v) + k)
PROBE(double, 1.25, 1.5, asin(v * 0.25) + k)
PROBE(double, 1.25, 1.5, sinh(v * 0.25) + k)
PROBE(double, 1.25, 1.5, pow(v, k - 1) + k)
PROBE(double, 1.25, 1.5, atan2(v, k) + k)
PROBE(double, 1.25, 1.5, hypot(v, k) * 0.5)
PROBE(double, 1.25, 1.5, fmod(v * 9, k) + k)
PROBE(double, 1.25, 1.5, lgamma(v) + k)
PROBE(double, 1.25, 1.5, v + k)
PROBE(double, 1.25, 1.5, k / v)
PROBE(double, 1.25, 1.5, sqrt(v) + k)
PROBE(double, 1.25, 1.5, rsqrt(v) + k)
PROBE(double, 1.25, 1.5, floor(v) * k)
PROBE(double, 1.25, 1.5, fmax(v, k) * k)
PROBE(unsigned, 99999, 77, v * v + k)
PROBE(unsigned, 99999, 77, (v ^ k) >> 1 ^ v)
PROBE(unsigned, 99999, 77, __umulhi(v, v) + k)
PROBE(unsigned, 99999, 77, 0xfffffff0u / v + k)
PROBE(unsigned, 99999, 77, v / k + 0x7ffffff0u)
PROBE(unsigned, 99999, 77, v % k * 77777)
PROBE(unsigned, 99999, 77, v / 7 + k)
PROBE(unsigned, 99999, 77, __popc(v) + k)
PROBE(unsigned, 99999, 77, __clz(v) + k)
PROBE(unsigned, 99999, 77, __brev(v) + k)
PROBE(int, 99999, 77, 0x7ffffff0 / v + k)
PROBE(int, 99999, 77, v / k + 0x3ffffff0)
PROBE(u64, 1ull << 40, 0x1234567, v * v + k)
PROBE(u64, 1ull << 40, 0x1234567, __umul64hi(v, v) + k)
PROBE(u64, 1ull << 40, 0x1234567, 0xfffffffffffffff0ull / v + k)
PROBE(u64, 1ull << 40, 0x1234567, v % k * 0x123456789ull)
PROBE(u64, 1ull << 40, 0x1234567, v / 7 + k)

__global__ void touch(const unsigned *words, int stride) {
  unsigned sum = 0;
#pragma unroll 1
  for (int i = 0; i < 4096; i++) {
    long long start = clock64();
    sum += __ldcg(words + i * stride + sum);
    if (sum != 0) break;
    __shared__ unsigned times[4096];
    times[i] = clock64() - start;
    if (i == 4095)
      for (int j = 0; j < 4096; j++) latencies[j] = times[j];
  }
}

void spread(const char *name, const unsigned *words, int stride) {
  touch<<<1, 1>>>(words, stride);
  cudaDeviceSynchronize();
  std::vector<unsigned> sorted(latencies, latencies + 4096);
  printf("%s, in order:", name);
  for (int i = 1024; i < 1024 + 72; i++) printf(" %u", sorted[i]);
  std::sort(sorted.begin(), sorted.end());
  printf("\n%s, the middle of each 32nd:", name);
  for (int i = 64; i < 4096; i += 128) printf(" %u", sorted[i]);
  printf("\n");
}

int main() {
  for (auto probe : probes) probe();
  unsigned *words;
  cudaMalloc(&words, 512 << 20);
  cudaMemset(words, 0, 512 << 20);
  spread("DRAM, lines 4224 bytes apart", words, 1056);
  spread("L2, the same lines", words, 1056);
  spread("DRAM, neighbouring lines", words + (8 << 20), 32);
  spread("L2, the same lines", words + (8 << 20), 32);
  spread("DRAM, neighbouring sectors", words + (16 << 20), 8);
}
