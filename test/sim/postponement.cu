// Loops whose launches never meet the same data twice. The first line of input picks a case.
#include <cstdio>
#include <cstdlib>
#include <cstring>

constexpr int BLOCKS = 64, THREADS = 128, N = BLOCKS * THREADS, BYTES = N * sizeof(int), ROUNDS = 12;
#define INDEX (blockIdx.x * THREADS + threadIdx.x)
#define LAUNCH <<<BLOCKS, THREADS>>>

struct Step {
  int *data, amount, limit;
};
__constant__ int bias;
__device__ int total;

__device__ int mix(int x) {
#pragma unroll 1
  for (int round = 0; round < 16; round++) x = x * 3 + round;
  return x;
}
/** It is 1 in the last round alone. Each kernel that calls it counts the rounds in its data. */
__device__ int isLast(int *rounds) { return (rounds[INDEX] += 1 + (mix(INDEX) == 12345)) == ROUNDS; }
__noinline__ __device__ int same(int x) { return x; }
__noinline__ __device__ int valueAt(const int *at) { return *at; }

__global__ void add(const int *in, int *out) { out[INDEX] += mix(in[INDEX]) + bias; }
__global__ void scale(const int *in, int *out, int factor) { out[INDEX] = mix(in[INDEX]) * factor; }
__global__ void step(Step step) {
  if (INDEX < step.limit) step.data[INDEX] = mix(step.data[INDEX]) + step.amount;
}
__global__ void gather(const int *indices, int *out) { atomicAdd(out + indices[INDEX], mix(INDEX)); }
__global__ void sum(const int *in) { atomicAdd(&total, mix(in[INDEX])); }
__global__ void branchy(int *data) {
  int x = mix(data[INDEX]);
  if (x & 4) x = 1000 * sinf(cosf(x % 100)) + x / (x % 7 + 9);
  data[INDEX] = x;
}

__global__ void byIndex(int *rounds, int *out) { out[INDEX + isLast(rounds) * N] = 1; }
__global__ void byBranch(int *rounds, int *out) {
  if (isLast(rounds)) out[0] = INDEX;
}
__global__ void byJoin(int *rounds, int *out) {
  int offset = 0;
  if (isLast(rounds)) offset = N + 10 * sinf(cosf(INDEX)) / (INDEX + 9);
  out[INDEX + offset] = 1;
}
__global__ void byCall(int *rounds, int *out) {
  isLast(rounds);
  out[INDEX + same(valueAt(rounds + INDEX) == ROUNDS) * N] = 1;
}
__global__ void byShared(int *rounds, int *out) {
  __shared__ int last[THREADS];
  last[threadIdx.x] = isLast(rounds);
  __syncthreads();
  out[INDEX + last[threadIdx.x ^ 64] * N] = 1;
}
__global__ void byLocal(int *rounds, int *out) {
  int last[4] = {};
  last[INDEX % 4] = isLast(rounds);
  out[INDEX + last[INDEX / 4 % 4] * N] = 1;
}
__global__ void byShuffle(int *rounds, int *out) { out[INDEX + __shfl_xor_sync(~0u, isLast(rounds), 1) * N] = 1; }
__global__ void byVote(int *rounds, int *out) { out[INDEX + __syncthreads_or(isLast(rounds)) * N] = 1; }
__global__ void byAtomic(int *rounds, int *out) {
  out[INDEX + (atomicAdd(rounds + INDEX, 1 + (mix(INDEX) == 12345)) == ROUNDS - 1) * N] = 1;
}
__global__ void byOrder(int *rounds, int *out) {
  __shared__ int winner;
  if (threadIdx.x % 32 == 0) __atomic_store_n(&winner, threadIdx.x, __ATOMIC_RELAXED);
  isLast(rounds);
  __syncthreads();
  out[blockIdx.x * THREADS + (threadIdx.x ^ winner)] = 1;
}
__global__ void byTrap(int *rounds, int *) {
  if (isLast(rounds)) __trap();
}
__global__ void byLoop(int *rounds, int *out) {
  unsigned x = isLast(rounds);
  while (x % 2 == 1) x = same(x) * 3;
  out[INDEX] = x;
}
// Its threads write the same value, but for the last round.
__global__ void bySameValue(int *rounds, int *out) { out[blockIdx.x] = isLast(rounds) * INDEX; }
// The undefined value is masked out, but for the last round.
__global__ void byMask(int *rounds, int *out) {
  __shared__ int unset[THREADS];
  if (INDEX == N) unset[0] = 1;
  out[INDEX] = unset[threadIdx.x] & -isLast(rounds);
}

static int host[N];
static void show(const int *device) {
  static int copy[N];
  cudaMemcpy(copy, device, BYTES, cudaMemcpyDeviceToHost);
  unsigned sum = 0;
  for (int value : copy) sum = 31 * sum + (sum >> 7) + value;
  printf("%u\n", sum);
}

static int *upload() {
  int *device;
  cudaMalloc(&device, BYTES);
  cudaMemcpy(device, host, BYTES, cudaMemcpyHostToDevice);
  return device;
}

/** Mostly launches, among all that may read, change or drop their memory. */
static void randomSteps() {
  int seed, *buffers[] = {upload(), upload(), upload(), upload()};
  scanf("%d", &seed);
  srand(seed);
  for (int i = 0; i < 150; i++) {
    int which = rand() % 4, *&out = buffers[which], *in = buffers[which ^ (rand() % 8 ? 1 : 2)];
    switch (rand() % (i < 30 ? 24 : 34)) {
      case 24: cudaMemset(out, i % 3, BYTES); break;
      case 25: cudaMemset(out + 64, i, BYTES / 2); break;
      case 26: cudaMemcpy(out, in, BYTES, cudaMemcpyDeviceToDevice); break;
      case 27: cudaMemcpy(out, host, BYTES, cudaMemcpyHostToDevice); break;
      case 28: cudaMemcpyToSymbol(bias, &i, sizeof i); break;
      case 29: add<<<1, 32>>>(in, out); break;
      case 30: cudaMemcpy2D(out, 64, in, 128, 32, 8, cudaMemcpyDeviceToDevice); break;
      case 31: if (i > 120) cudaFree(out), out = upload(); break;
      case 32: show(out); break;
      default:
        if (rand() % 3 == 0) add LAUNCH(in, out);
        else if (rand() % 2) scale LAUNCH(in, out, rand() % 2 ? 3 : i | 1);
        else step LAUNCH({out, i, N});
    }
  }
  for (int *buffer : buffers) show(buffer);
}

int main() {
  char name[32];
  scanf("%31s", name);
  auto is = [&](const char *other) { return strcmp(name, other) == 0; };
  int *b = upload();
  for (int i = 0; i < N; i++) host[i] = i;
  int *a = upload(), *c = upload();
  if (is("random")) return randomSteps(), 0;

  for (int done = 0; is("endless") && !done; cudaMemcpy(&done, c, sizeof done, cudaMemcpyDeviceToHost)) add LAUNCH(a, b);

  for (int round = 0; round < ROUNDS; round++) {
    bool last = round == ROUNDS - 1;
    if (is("read") || is("unread") || is("overwritten") || is("input-freed")) add LAUNCH(a, b);
    if (is("read-often")) add LAUNCH(a, b), show(b);
    if (is("small-between")) add LAUNCH(a, b), add<<<1, 32>>>(b, a);
    if (is("argument")) scale LAUNCH(a, b, round);
    if (is("field")) step LAUNCH({b, round, N});
    if (is("variable")) sum LAUNCH(a);
    if (is("branchy")) branchy LAUNCH(b);
    if (is("ping-pong")) add LAUNCH(round % 2 ? a : b, round % 2 ? b : a);
    if (is("input-changed")) {
      cudaMemcpy(a + round, &round, sizeof round, cudaMemcpyHostToDevice);
      cudaMemcpyToSymbol(bias, &round, sizeof round);
      add LAUNCH(a, b);
    }
    if (is("indices") || is("bad-index")) {
      if (last && is("bad-index")) cudaMemset(a + 7, 1, 4);
      gather LAUNCH(a, b);
    }
    if (is("stray")) step LAUNCH({b + 1, round, N});
    if (is("bad-limit")) step LAUNCH({b + 1, round, N - 1 + last});
    if (is("undefined")) {
      int *fresh;
      cudaMalloc(&fresh, 4);
      if (last) cudaMemcpy(a, fresh, 4, cudaMemcpyDeviceToDevice);
      add LAUNCH(a, b);
    }
    if (is("freed")) {
      if (last) cudaFree(a);
      add LAUNCH(a, b);
    }
#define CASE(kernel) if (is(#kernel)) kernel LAUNCH(b, c);
    CASE(byIndex) CASE(byBranch) CASE(byJoin) CASE(byCall) CASE(byShared) CASE(byLocal) CASE(byShuffle) CASE(byVote)
    CASE(byAtomic) CASE(byOrder) CASE(byTrap) CASE(byLoop) CASE(bySameValue) CASE(byMask)
  }
  if (is("variable")) cudaMemcpyFromSymbol(host, total, sizeof total), printf("%d\n", host[0]);
  if (is("input-freed")) cudaFree(a);
  if (is("overwritten")) cudaMemset(b, 1, BYTES);
  if (!is("unread")) show(b);
  cudaFree(b);
}
