// Loops whose rounds allocate their buffers anew. The first line of input picks a case.
#include <cstdint>
#include <cstdio>
#include <cstring>

constexpr int BLOCKS = 64, THREADS = 128, N = BLOCKS * THREADS, BYTES = N * sizeof(int);
#define INDEX (blockIdx.x * THREADS + threadIdx.x)

struct Pair {
  const int *in;
  int *out;
};
__device__ const int *kept;

__device__ int mix(int x) {
#pragma unroll 1
  for (int round = 0; round < 8; round++) x = x * 3 + round;
  return x;
}
__noinline__ __device__ int highOf(const int *at) { return (uintptr_t)at >> 32; }
__noinline__ __device__ int valueAt(const int *at) { return *at; }

__global__ void plain(const int *in, int *out) { out[INDEX] = mix(in[INDEX]); }
__global__ void byCall(const int *in, int *out) { out[INDEX] = mix(valueAt(in + INDEX)); }
__global__ void byPair(Pair pair) { pair.out[INDEX] = mix(pair.in[INDEX]); }
__global__ void aligned(const int *in, int *out) { out[INDEX] = mix(in[INDEX]) + (uintptr_t)in % 16; }
__global__ void shifted(const int *in, int *out) { out[INDEX] = mix(in[(INDEX + 4000) % N]); }
__global__ void even(const int *in, int *out) {
  if (INDEX % 2 == 0) out[INDEX] = mix(in[INDEX]);
}
__global__ void storesPointer(const int *in, int *out) {
  if (INDEX > 1) out[INDEX] = mix(in[INDEX]);
  if (INDEX == 0) *(const int **)out = in;
}
__global__ void highByCall(const int *in, int *out) { out[INDEX] = mix(in[INDEX]) + highOf(in); }
__global__ void highOfField(Pair pair) { pair.out[INDEX] = mix(pair.in[INDEX]) + ((int *)&pair)[1]; }
__global__ void compares(const int *in, int *out) { out[INDEX] = mix(in[INDEX]) + (in == kept); }
__global__ void readsKept(const int *in, int *out) { out[INDEX] = mix(in[INDEX]) + kept[0]; }
__device__ int phase;
__global__ void flips(const int *in, int *out) {
  out[INDEX] = mix(in[INDEX]);
  if (INDEX == 0) out[0] = phase ^= 1;
}

static int host[N + 4], results[N];

int main() {
  char name[32];
  scanf("%31s", name);
  auto is = [&](const char *other) { return strcmp(name, other) == 0; };
  for (int i = 0; i < N; i++) host[i] = i;
  for (int round = 0; round < 8; round++) {
    int *in, *out;
    cudaMalloc(&in, sizeof host);
    cudaMalloc(&out, is("smaller") && round == 7 ? BYTES - 4 : BYTES);
    if (is("changed") && round == 6) host[5]++;
    if (!is("unwritten") || round < 7) cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
    if (round == 0) cudaMemcpyToSymbol(kept, &in, sizeof in);
    if (is("compares") && round == 7) cudaMemcpyToSymbol(kept, &in, sizeof in);

    if (is("call")) byCall<<<BLOCKS, THREADS>>>(in, out);
    else if (is("field")) byPair<<<BLOCKS, THREADS>>>({in, out});
    else if (is("aligned")) aligned<<<BLOCKS, THREADS>>>(in + (round == 7), out);
    else if (is("alias")) shifted<<<BLOCKS, THREADS>>>(in, round == 7 ? in : out);
    else if (is("even") || is("odd-used")) even<<<BLOCKS, THREADS>>>(in, out);
    else if (is("stored")) storesPointer<<<BLOCKS, THREADS>>>(in, out);
    else if (is("high")) highByCall<<<BLOCKS, THREADS>>>(in, out);
    else if (is("high-field")) highOfField<<<BLOCKS, THREADS>>>({in, out});
    else if (is("compares")) compares<<<BLOCKS, THREADS>>>(in, out);
    else if (is("stale")) readsKept<<<BLOCKS, THREADS>>>(in, out);
    else if (is("alternates")) flips<<<BLOCKS, THREADS>>>(in, out);
    else plain<<<BLOCKS, THREADS>>>(in, out);

    // A kernel's load of the result is checked, so it must find what the repeated launch defined, and no more.
    plain<<<1, 1>>>(out + (is("odd-used") && round == 7 ? 4097 : 4096), in);
    cudaMemcpy(results, out, BYTES, cudaMemcpyDeviceToHost);
    unsigned sum = 0, high = (uintptr_t)in >> 32;
    if (is("stored")) results[1] -= high;
    if (is("high") || is("high-field")) for (int &value : results) value -= high;
    for (int i = 0; i < N; i += is("even") || is("odd-used") ? 2 : 1) sum = 31 * sum + results[i];
    printf("%u\n", sum);
    cudaFree(in), cudaFree(out);
  }
}
