// Programs that allocate more than the arena holds. The first line of input picks a case.
#include <cstdio>
#include <cstdlib>
#include <cstring>

// Three of these fit at once. Only a few of their words are used, so they take little real memory.
constexpr size_t BYTES = 1100u << 20, LAST = BYTES / sizeof(int) - 1;

__global__ void put(int *to, int value) { to[threadIdx.x] = to[LAST - threadIdx.x] = value + threadIdx.x; }
__global__ void putByte(char *to) { to[4097] = 1; }
__global__ void sum(int *to, const int *a, const int *b) { to[threadIdx.x] = a[threadIdx.x] + b[LAST - threadIdx.x]; }
__global__ void showByte(const char *from, int at, int *to) { *to = from[at]; }
__global__ void touch(int *to) { to[1000] = 1; }
__global__ void spin(volatile int *flag) {
  while (flag[5] != 0) {
  }
}
__global__ void walk(int *a, int *b, int *c, int *d, int rounds) {
  for (int i = 0; i < rounds; i++) a[i] = b[i] = c[i] = d[i] = i;
}

static int *device(size_t bytes = BYTES) {
  int *block;
  cudaMalloc(&block, bytes);
  return block;
}

// Pushes every other block out of the arena.
static void crowd(cudaStream_t stream = 0) {
  for (int i = 0; i < 3; i++) touch<<<1, 1, 0, stream>>>(device());
  cudaStreamSynchronize(stream);
}

static void show(const int *from) {
  int words[2];
  cudaMemcpy(words, from, sizeof words, cudaMemcpyDefault);
  printf("%d %d ", words[0], words[1]);
}

int main() {
  char name[32];
  scanf("%31s", name);
#define CASE(text) if (!strcmp(name, text))
  int *a = device(), *b = device();
  CASE("values") {
    int *host = (int *)malloc(BYTES), *c = device();
    host[LAST - 1] = 7, host[LAST] = 8;
    put<<<1, 32>>>(a, 10), put<<<1, 32>>>(b, 200);
    crowd();
    sum<<<1, 32>>>(c, a, b);
    show(c), show(host + LAST - 1);
  }
  CASE("unwritten") {
    putByte<<<1, 1>>>((char *)a);
    crowd();
    showByte<<<1, 1>>>((char *)a, 4097, b);
    showByte<<<1, 1>>>((char *)a, 4098, b), show(b);
  }
  CASE("race") {
    cudaStream_t one, other;
    cudaStreamCreate(&one), cudaStreamCreate(&other);
    put<<<1, 32, 0, one>>>(a, 1);
    crowd(other);
    sum<<<1, 32, 0, other>>>(b, a, a);
    cudaDeviceSynchronize();
  }
  CASE("hang") {
    put<<<1, 32>>>(a, 1);
    crowd();
    spin<<<1, 32>>>(a);
    cudaDeviceSynchronize();
  }
  CASE("untouched") {
    int count = 2;
    for (void *more; cudaMalloc(&more, BYTES) == cudaSuccess;) count++;
    printf("%d", count);
    cudaGetLastError();
  }
  CASE("too-large") device(4 * BYTES);
  CASE("all-at-once") walk<<<1, 1>>>(a, b, device(), device(), 1000), cudaDeviceSynchronize();
}
