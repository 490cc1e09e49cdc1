// Launches that read memory which they do not write, and launches that repeat. The first line of input picks a case.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cublas_v2.h>

constexpr int BLOCKS = 256, THREADS = 128, N = BLOCKS * THREADS, BYTES = N * sizeof(int);
#define INDEX (blockIdx.x * THREADS + threadIdx.x)

struct Pair {
  const int *in;
  int *out;
};
__constant__ int bias;
__device__ int *target;

__device__ int mix(int x) {
#pragma unroll 1
  for (int round = 0; round < 8; round++) x = x * 3 + round;
  return x;
}
__noinline__ __device__ void put(int *at, int value) { *at = value; }

__global__ void shift(const int *in, int *out) { out[INDEX] = mix(in[(INDEX + 4000) % N]) + bias; }
__global__ void longShift(const int *in, int *out, int first) { out[first + INDEX] = mix(mix(mix(mix(in[INDEX])))); }
__global__ void shiftPair(Pair pair) { pair.out[INDEX] = pair.in[(INDEX + 4000) % N]; }
__global__ void shiftByCall(const int *in, int *out) { put(out + INDEX, in[(INDEX + 4000) % N]); }
__global__ void shiftToTarget(const int *in) { target[INDEX] = in[(INDEX + 4000) % N]; }
__global__ void accumulate(const int *in, int *out) { out[INDEX] += mix(in[INDEX]); }
__global__ void timed(const int *in, int *out) { out[INDEX] = mix(in[INDEX]) + (clock64() < 0); }
__global__ void clampOdd(int *data) {
  if (data[INDEX] & 1) data[INDEX] = 7;
}
__global__ void copyEven(const int *in, int *out) {
  if (~in[INDEX] & 1) out[INDEX] = in[INDEX] / 2;
}
__global__ void count(const int *in, int *out) { atomicAdd(out + (in[INDEX] & 63), 1); }
// The only write comes after all the reads.
__global__ void lateWrite(const int *in, int *out) {
  int value = in[INDEX];
  if (value == N - 1) out[N / 2] = value;
}

static int host[N];
static void show(const int *device) {
  cudaMemcpy(host, device, BYTES, cudaMemcpyDeviceToHost);
  unsigned sum = 0;
  for (int value : host) sum = 31 * sum + (sum >> 7) + value;
  printf("%u\n", sum);
}

/** Loops of a few steps each, on three buffers. */
static void randomLoops() {
  int seed, *buffers[3];
  scanf("%d", &seed);
  cudaMalloc(buffers, BYTES), cudaMalloc(buffers + 1, BYTES), cudaMallocManaged(buffers + 2, BYTES);
  for (int *buffer : buffers) cudaMemcpy(buffer, host, BYTES, cudaMemcpyDefault);
  for (int loop = 0; loop < 4; loop++) {
    for (int round = 0; round < 5; round++) {
      srand(100 * seed + loop);
      for (int steps = 1 + rand() % 4; steps > 0; steps--) {
        int which = rand() % 3, *out = buffers[which], *in = buffers[(which + 1 + rand() % 2) % 3];
        switch (rand() % 12) {
          case 0: shift<<<BLOCKS, THREADS>>>(in, out); break;
          case 1: accumulate<<<BLOCKS, THREADS>>>(in, out); break;
          case 2: clampOdd<<<BLOCKS, THREADS>>>(out); break;
          case 3: copyEven<<<BLOCKS, THREADS>>>(in, out); break;
          case 4: count<<<BLOCKS, THREADS>>>(in, out); break;
          case 5: shiftPair<<<BLOCKS, THREADS>>>({in, out}); break;
          case 6: cudaMemset(out, rand() % 2 ? round / 3 : 2, BYTES); break;
          case 7: cudaMemset(out + 64, 1, BYTES / 2); break;
          case 8: cudaMemcpy(out, in, BYTES, cudaMemcpyDefault); break;
          case 9: cudaMemcpy(out, host, BYTES, cudaMemcpyHostToDevice); break;
          case 10: cudaDeviceSynchronize(), buffers[2][N / 2] = round / 3; break;
          default: show(out);
        }
      }
    }
  }
  for (int *buffer : buffers) show(buffer);
}

/** Products whose factor, input and output each change in one round, after several that are alike. */
static void libraryLoop() {
  static float numbers[N];
  for (int i = 0; i < N; i++) numbers[i] = 1.f / (i % 97 + 1);
  float *in, *out;
  cudaMalloc(&in, BYTES), cudaMalloc(&out, BYTES);
  cudaMemcpy(in, numbers, BYTES, cudaMemcpyHostToDevice);
  cublasHandle_t handle;
  cublasCreate(&handle);
  for (int round = 0; round < 15; round++) {
    float alpha = round < 3 ? 1 : 3, beta = round >= 12;
    if (round == 6) cudaMemset(in, 0, 64);
    if (round == 9) cudaMemset(out, 0, BYTES);
    cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 128, 256, 8, &alpha, in, 128, in, 8, &beta, out, 128);
    show((int *)out);
  }
}

int main() {
  char name[32];
  scanf("%31s", name);
  auto is = [&](const char *other) { return strcmp(name, other) == 0; };
  int *a, *b, *managed;
  cudaMalloc(&a, BYTES), cudaMalloc(&b, BYTES), cudaMallocManaged(&managed, BYTES);
  for (int i = 0; i < N; i++) host[i] = managed[i] = i;
  cudaMemcpy(a, host, BYTES, cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(target, &a, sizeof a);

  if (is("random")) randomLoops();
  if (is("library")) libraryLoop();
  if (is("alias")) lateWrite<<<BLOCKS, THREADS>>>(a, a);
  if (is("field")) shiftPair<<<BLOCKS, THREADS>>>({a, a});
  if (is("call")) shiftByCall<<<BLOCKS, THREADS>>>(a, a);
  if (is("loaded")) shiftToTarget<<<BLOCKS, THREADS>>>(a);
  if (is("host-early") || is("host-late")) {
    shift<<<BLOCKS, THREADS>>>(managed, b);
    for (int call = 0; is("host-late") && call < 50; call++) cudaGetLastError();
    managed[N / 2] = 1;
  }
#ifdef NON_BLOCKING
  if (is("stream")) {
    shift<<<BLOCKS, THREADS>>>(a, b);
    for (int call = 0; call < 50; call++) cudaGetLastError();
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMemsetAsync(a + N / 2, 0, 4, stream);
  }
  cudaStream_t one, other;
  cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking), cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
  if (is("own-stream") || is("repeat-then-other") || is("other-then-repeat")) {
    for (int round = 0; round < 12; round++) {
      if (round == 11 && is("other-then-repeat")) {
        cudaMemcpyAsync(managed, b, 4, cudaMemcpyDefault, other);
        for (int call = 0; call < 50; call++) cudaGetLastError();
      }
      shift<<<BLOCKS, THREADS, 0, one>>>(a, b);
      if (round == 11 && is("repeat-then-other")) cudaMemsetAsync(a, 0, BYTES, other);
      cudaStreamSynchronize(one);
    }
    show(b);
  }
  if (is("burst") || is("burst-then-other")) {
    for (int round = 0; round < 40; round++) shift<<<BLOCKS, THREADS, 0, one>>>(a, b);
    if (is("burst-then-other")) cudaMemsetAsync(a, 0, BYTES, other);
    cudaStreamSynchronize(one);
    show(b);
  }
  if (is("burst-polled")) {
    for (int round = 0; round < 4; round++) shift<<<BLOCKS, THREADS, 0, one>>>(a, b);
    while (cudaStreamQuery(one) != cudaSuccess) {}
    show(b);
  }
  if (is("copy-then-other")) {
    cudaMemcpyAsync(b, a, BYTES, cudaMemcpyDeviceToDevice, one);
    for (int call = 0; call < 50; call++) cudaGetLastError();
    cudaMemsetAsync(a, 0, BYTES, other);
  }
#endif

  for (int round = 0; round < 12; round++) {
    if (is("same") || is("copy") || is("constant") || is("kernel") || is("unwritten")) {
      if (round == 8 && is("copy")) cudaMemcpy(a + N - 1, host + 5, 4, cudaMemcpyHostToDevice);
      if (round == 8 && is("constant")) cudaMemcpyToSymbol(bias, &round, sizeof round);
      if (round == 8 && is("kernel")) accumulate<<<1, 1>>>(b, a);
      if (round == 0 && is("unwritten")) cudaMemset(a, 0, BYTES);
      if (round == 8 && is("unwritten")) {
        int *fresh;
        cudaMalloc(&fresh, BYTES);
        cudaMemcpy(a, fresh, BYTES, cudaMemcpyDeviceToDevice);
      }
      shift<<<BLOCKS, THREADS>>>(a, b);
    } else if (is("reset") || is("sum")) {
      if (round == 0 || is("reset")) cudaMemset(b, 0, BYTES);
      accumulate<<<BLOCKS, THREADS>>>(a, b);
    } else if (is("upload") || is("upload-read")) {
      if (round == 11) host[N - 1]++;
      cudaMemcpy(b, host, BYTES, cudaMemcpyHostToDevice);
      accumulate<<<BLOCKS, THREADS>>>(a, b);
      int first;
      if (is("upload-read")) cudaMemcpy(&first, b, sizeof first, cudaMemcpyDeviceToHost);
    } else if (is("overwritten") || is("half-written")) {
      host[round] = -1;
      if (round > 0) cudaMemcpy(b, host, BYTES, cudaMemcpyHostToDevice);
      longShift<<<is("half-written") ? BLOCKS / 2 : BLOCKS, THREADS>>>(a, b, is("half-written") ? N / 2 : 0);
      if (round > 0) show(b);
    } else if (is("loaded-pointer")) {
      if (round == 0) cudaMemcpyToSymbol(target, &b, sizeof b);
      shiftToTarget<<<BLOCKS, THREADS>>>(a);
    } else if (is("clock")) {
      timed<<<BLOCKS, THREADS>>>(a, b);
    } else if (is("managed-output")) {
      accumulate<<<BLOCKS, THREADS>>>(a, managed);
      cudaMemcpy(b, managed, BYTES, cudaMemcpyDefault);
      cudaDeviceSynchronize();
      for (int i = 0; i < N - 1; i++) managed[i] = 0;
    } else if (is("managed")) {
      managed[7] = round / 8;
      shift<<<BLOCKS, THREADS>>>(managed, b);
      cudaDeviceSynchronize();
    } else {
      return cudaDeviceSynchronize();
    }
  }
  show(b);
}
