// One hang of each kind that needs host code or compiled C++. Standard input names the case.
#include <chrono>
#include <cstdio>
#include <cstring>
#include <cuda_runtime.h>
#include <pthread.h>
#include <unistd.h>

__device__ unsigned mix(unsigned key) { return (key ^ key >> 15) * 2654435761u; }

template <class Counter> __global__ void insert(unsigned *table, Counter slots) {
  unsigned key = slots + 1 + blockIdx.x * blockDim.x + threadIdx.x;
  for (Counter i = mix(key) >> 8;; i++)
    if (atomicCAS(&table[i % slots], 0, key) == 0) break;
}

struct Slot {
  int key, value;
};

__global__ void find(const Slot *table, int slots, int *out) {
  int key = threadIdx.x * 300, slot = key % slots;
  while (table[slot].key != key && table[slot].key != -1)
    if (++slot == slots) slot = 0;
  out[threadIdx.x] = table[slot].value;
}

__global__ void fill(unsigned *table, unsigned slots) {
  for (unsigned i = threadIdx.x; i < slots; i += blockDim.x) table[i] = i + 1;
}

__global__ void wait_loudly(int *flag) {
  for (int polls = 0; atomicAdd(flag, 0) == 0; polls++) printf("thread %d: poll %d\n", threadIdx.x, polls);
}

__global__ void wait_a_second(int *flag, int *failed) {
  long long start = clock64();
  while (atomicAdd(flag, 0) == 0) {
    if (clock64() - start > 2000000000LL) {
      *failed = 1;
      return;
    }
    __nanosleep(100);
  }
}

__global__ void pause_then_set(int *flag) {
  for (long long until = clock64() + 2000000000LL; clock64() < until;) {
  }
  atomicExch(flag, 1);
}

__global__ void wait_for(int *flag) {
  while (atomicAdd(flag, 0) == 0) {
  }
}

__global__ void set(int *flag) { atomicExch(flag, 1); }

__global__ void expand(int *depth, int level, int *changed) {
  if (depth[threadIdx.x] != level || threadIdx.x == 63) return;
  depth[threadIdx.x + 64] = level + 1;
  *changed = 1;
}

__global__ void count_down(int *left, int *more) { *more = --*left > 0; }

pthread_mutex_t accounts = PTHREAD_MUTEX_INITIALIZER, journal = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t ready = PTHREAD_COND_INITIALIZER;
pthread_barrier_t both;

void *audit(void *) {
  pthread_mutex_lock(&journal);
  pthread_barrier_wait(&both);
  pthread_mutex_lock(&accounts);
  return nullptr;
}

void *keep_lock(void *) { return pthread_mutex_lock(&journal), nullptr; }

int main() {
  char kind[32];
  scanf("%31s", kind);
  auto is = [&](const char *name) { return strcmp(kind, name) == 0; };
  int *flag, *data, seen = 0;
  cudaMalloc(&flag, 4), cudaMalloc(&data, 65536);
  cudaMemset(flag, 0, 4), cudaMemset(data, 0, 65536);
  unsigned *table = (unsigned *)data;
  pthread_t other;

  if (strncmp(kind, "insert", 6) == 0) fill<<<1, 64>>>(table, is("insert-last") ? 4998 : 5000);
  if (is("insert-int")) insert<int><<<2, 64>>>(table, 5000);
  if (is("insert-unsigned")) insert<unsigned><<<2, 64>>>(table, 5000);
  if (is("insert-long")) insert<unsigned long><<<2, 64>>>(table, 5000);
  if (is("insert-last")) insert<unsigned><<<1, 2>>>(table, 5000);
  if (is("find")) find<<<1, 64>>>((Slot *)data, 4096, data + 8192);
  if (is("prints")) wait_loudly<<<1, 64>>>(flag);
  if (is("time-out")) wait_a_second<<<1, 64>>>(flag, data);
  if (is("delay")) pause_then_set<<<1, 64>>>(flag);
  if (is("same-stream")) wait_for<<<1, 1>>>(flag), set<<<1, 1>>>(flag);
  if (is("lazy-loading")) {
    cudaStream_t first, second;
    cudaStreamCreate(&first), cudaStreamCreate(&second);
    wait_for<<<1, 1, 0, first>>>(flag);
    set<<<1, 1, 0, second>>>(flag);
  }
  if (is("host-delay")) {
    auto until = std::chrono::steady_clock::now() + std::chrono::seconds(600);
    while (std::chrono::steady_clock::now() < until) {
    }
    sleep(600);
  }
  if (is("host-time-out")) {
    wait_for<<<1, 1>>>(flag);
    auto start = std::chrono::steady_clock::now();
    while (cudaStreamQuery(0) == cudaErrorNotReady) {
      if (std::chrono::steady_clock::now() - start > std::chrono::seconds(600)) return 1;
    }
  }
  if (is("host-prints")) {
    wait_for<<<1, 1>>>(flag);
    for (int polls = 0; cudaStreamQuery(0) == cudaErrorNotReady; polls++) printf("%d\n", polls), usleep(100);
  }
  if (is("never-reset")) {
    int level = 0;
    do {
      expand<<<1, 64>>>(data, level++, flag);
      cudaMemcpy(&seen, flag, 4, cudaMemcpyDeviceToHost);
      printf("level %d\n", level);
    } while (seen);
  }
  if (is("always-set")) {
    int rounds = 0;
    do {
      cudaMemset(flag, 0, 4);
      expand<<<1, 64>>>(data, 0, flag);
      cudaMemcpy(&seen, flag, 4, cudaMemcpyDeviceToHost);
      if (++rounds % 100 == 0) printf("round %d\n", rounds);
    } while (seen);
  }
  if (is("converges")) {
    int left = 100;
    cudaMemcpy(data, &left, 4, cudaMemcpyHostToDevice);
    do {
      count_down<<<1, 1>>>(data, flag);
      cudaMemcpy(&seen, flag, 4, cudaMemcpyDeviceToHost);
    } while (seen);
  }
  if (is("lock-order")) {
    pthread_barrier_init(&both, nullptr, 2);
    pthread_create(&other, nullptr, audit, nullptr);
    pthread_mutex_lock(&accounts);
    pthread_barrier_wait(&both);
    pthread_mutex_lock(&journal);
  }
  if (is("abandoned-lock")) {
    pthread_create(&other, nullptr, keep_lock, nullptr);
    pthread_join(other, nullptr);
    pthread_mutex_lock(&journal);
  }
  if (is("lost-signal")) {
    pthread_cond_signal(&ready);
    pthread_mutex_lock(&accounts);
    pthread_cond_wait(&ready, &accounts);
  }
  return cudaDeviceSynchronize();
}
