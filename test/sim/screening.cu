// Each case has its fault, if any, in a late block, where a plain run screens. Standard input names the case.
#include <cstdio>
#include <cstdlib>
#include <cstring>

const int BLOCKS = 12, THREADS = 64, N = BLOCKS * THREADS, LATE = BLOCKS - 2;

#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
#define IS_LATE (faulty && blockIdx.x == LATE)

__global__ void inPlace(int *data, int *, bool faulty) { data[INDEX + (IS_LATE && threadIdx.x == 5)] += INDEX; }

// Its grid is larger than the device.
__global__ void wide(int *out) {
  if (blockIdx.x == gridDim.x - 1) *out = threadIdx.x;
}

__global__ void firstBlock(int *data, int *out, bool faulty) {
  out[INDEX] = data[IS_LATE ? threadIdx.x : INDEX];
  data[INDEX] = 7 + INDEX;
}

__global__ void laterBlock(int *data, int *out, bool faulty) {
  out[INDEX] = data[faulty && blockIdx.x == 0 ? N - 1 : INDEX];
  data[INDEX] = 7 + INDEX;
}

__global__ void barrier(int *data, int *out, bool faulty) {
  __shared__ int tile[THREADS];
  tile[threadIdx.x] = data[INDEX];
  if (!IS_LATE) __syncthreads();
  out[INDEX] = tile[THREADS - 1 - threadIdx.x];
}

__global__ void nextRound(int *data, int *out, bool faulty) {
  __shared__ int tile[THREADS];
  int sum = 0;
  for (int round = 0; round < data[0] + 3; round++) {
    tile[threadIdx.x] = INDEX + round;
    __syncthreads();
    sum += tile[(threadIdx.x + 32) % THREADS];
    if (!IS_LATE) __syncthreads();
  }
  out[INDEX] = sum;
}

__global__ void warpSync(int *data, int *out, bool faulty) {
  __shared__ volatile int tile[THREADS];
  tile[threadIdx.x] = data[INDEX];
  __syncwarp();
  out[INDEX] = tile[threadIdx.x ^ (IS_LATE ? 32 : 1)];
}

__global__ void divergentBarrier(int *data, int *out, bool faulty) {
  if (IS_LATE && threadIdx.x < 32) {
    out[INDEX] = 1;
    __syncthreads();
  } else {
    __syncthreads();
    data[INDEX] = 2;
  }
}

__global__ void earlyReturn(int *data, int *out, bool faulty) {
  __shared__ int tile[THREADS];
  if (threadIdx.x >= 20 + 3 * blockIdx.x) return;
  tile[threadIdx.x] = data[INDEX];
  int count = __syncthreads_count(threadIdx.x % 3);
  out[INDEX] = count + tile[IS_LATE ? THREADS - 1 : threadIdx.x / 2];
}

__global__ void unsetLocal(int *data, int *out, bool faulty) {
  int values[8];
  for (int i = 0; i < (IS_LATE ? 4 : 8) + data[0]; i++) values[i] = i * INDEX;
  out[INDEX] = values[data[INDEX] % 8];
}


__global__ void unsetGlobal(int *data, int *out, bool faulty) {
  if (IS_LATE) data[INDEX] = out[INDEX];
  else out[INDEX] = INDEX;
}

__global__ void absentLane(int *data, int *out, bool faulty) {
  int lanes = IS_LATE ? 16 : 32;
  if (threadIdx.x % 32 < lanes) out[INDEX] = __shfl_down_sync(~0u >> (32 - lanes), data[INDEX], 1);
}

__global__ void outOfBounds(int *data, int *, bool faulty) { data[IS_LATE ? N + threadIdx.x : INDEX] *= 3; }

__global__ void counter(int *data, int *, bool faulty) {
  atomicAdd(&data[threadIdx.x % 4], 1);
  if (IS_LATE && threadIdx.x == 0) data[3] = 0;
}

__global__ void narrowScope(int *data, int *, bool faulty) {
  if (IS_LATE) atomicAdd_block(data, 1);
  else atomicAdd(data, 1);
}

__global__ void bytes(int *data, int *, bool faulty) {
  ((char *)data)[INDEX] = 1 + INDEX % 100;
  if (IS_LATE && threadIdx.x == 0) ((short *)data)[INDEX / 2] = -1;
}

__global__ void sameValue(int *data, int *, bool faulty) { data[faulty && blockIdx.x >= LATE ? N - 1 : INDEX] = -1; }

__global__ void oneWord(int *data, int *, bool faulty) { data[INDEX - (IS_LATE ? threadIdx.x % 32 : 0)] = INDEX + 1; }

__global__ void copies(int *data, int *, bool faulty) {
  memset((char *)data + 4 * INDEX, 9, IS_LATE ? 5 : 3 + threadIdx.x % 2);
}

// The first block waits for the last, in loops that do more than poll.
__global__ void countedWait(int *data, int *out, bool) {
  if (threadIdx.x != 0) return;
  int rounds = 0;
  if (blockIdx.x == BLOCKS - 1) atomicAdd(data, 1);
  while (blockIdx.x == 0 && atomicAdd(data, 0) == 0) out[1] = ++rounds > 100000;
}

__global__ void plainWait(int *data, int *out, bool) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == BLOCKS - 1) *data = 1;
  for (unsigned rounds = 0; blockIdx.x == 0 && *data == 0; rounds++) out[rounds % 2] = rounds;
}

struct Step {
  int action, firstBlock, lastBlock, firstThread, lastThread, stride, offset, perBlock, gap;
};
struct Steps {
  Step all[6];
};

__global__ void scripted(int *data, int *out, Steps steps) {
  __shared__ __align__(8) int tile[8 * THREADS];
  for (int i = 0; i < 8; i++) tile[i * THREADS + threadIdx.x] = i + INDEX;
  __syncthreads();
  int sum = 0;
  for (int i = 0; i < 6; i++) {
    Step step = steps.all[i];
    if (blockIdx.x < step.firstBlock || blockIdx.x > step.lastBlock) continue;
    if (step.action == 0) __syncthreads();
    if (step.action == 1) __syncwarp();
    if (threadIdx.x < step.firstThread || threadIdx.x > step.lastThread) continue;
    int near = step.stride * threadIdx.x + step.gap * (threadIdx.x / 16) + step.offset, far = near + step.perBlock * blockIdx.x;
    if (step.action == 2) sum += tile[near];
    if (step.action == 3) tile[near] = sum + INDEX + 1000 * i;
    if (step.action == 4) atomicAdd(&tile[near], 1);
    if (step.action == 5) sum += data[far];
    if (step.action == 6) data[far] = sum + INDEX + 1000 * i;
    if (step.action == 7) atomicAdd(&data[far], 1);
    int pair = 2 * (step.stride * threadIdx.x + step.offset / 2);
    if (step.action == 8) sum += *(long *)&tile[pair] % 1001;
    if (step.action == 9) *(long *)&tile[pair] = 0x100000001 * (sum + INDEX + 1000 * i);
  }
  out[INDEX] = sum;
}

Steps randomSteps() {
  Steps steps;
  for (Step &step : steps.all) {
    step = {rand() % 10, 1, BLOCKS, 0, THREADS, 1, 0, 4 * THREADS};
    if (rand() % 3 == 0) step.firstBlock = rand() % BLOCKS, step.lastBlock = step.firstBlock + rand() % 3;
    if (rand() % 3 == 0) step.firstThread = rand() % THREADS, step.lastThread = step.firstThread + rand() % 3 * 9;
    if (rand() % 5 == 0) step.stride = rand() % 3;
    if (rand() % 3 == 0) step.offset = rand() % 2 ? rand() % 3 : rand() % 3 * 32;
    if (rand() % 6 == 0) step.gap = rand() % 17;
    if (rand() % 12 == 0) step.perBlock = rand() % 2 * THREADS;
  }
  return steps;
}

#define CASE(kernel) \
  if (strcmp(name, #kernel) == 0) kernel<<<BLOCKS, THREADS>>>(data, out, number)

int main() {
  char name[32];
  int number, *data, *out;
  if (scanf("%31s %d", name, &number) != 2) return 2;
  static int host[5 * N];
  bool isScripted = strcmp(name, "scripted") == 0;
  int size = isScripted ? 4 * N : N;
  for (int i = 0; i < size; i++) host[i] = i;
  cudaMalloc(&data, size * sizeof(int));
  cudaMalloc(&out, N * sizeof(int));
  cudaMemcpy(data, host, size * sizeof(int), cudaMemcpyHostToDevice);
  if (strcmp(name, "unsetGlobal") != 0) cudaMemset(out, 0, N * sizeof(int));
  srand(number);
  if (isScripted) scripted<<<BLOCKS, THREADS>>>(data, out, randomSteps());
  if (strcmp(name, "wide") == 0) wide<<<2000, 1024>>>(out);
  CASE(inPlace);
  CASE(firstBlock);
  CASE(laterBlock);
  CASE(barrier);
  CASE(nextRound);
  CASE(warpSync);
  CASE(divergentBarrier);
  CASE(earlyReturn);
  CASE(unsetLocal);
  CASE(unsetGlobal);
  CASE(absentLane);
  CASE(outOfBounds);
  CASE(counter);
  CASE(narrowScope);
  CASE(bytes);
  CASE(sameValue);
  CASE(oneWord);
  CASE(copies);
  CASE(countedWait);
  CASE(plainWait);
  cudaMemcpy(host, data, size * sizeof(int), cudaMemcpyDeviceToHost);
  cudaMemcpy(host + size, out, N * sizeof(int), cudaMemcpyDeviceToHost);
  unsigned hash = 0;
  for (int i = 0; i < size + N; i++) hash = hash * 31 + host[i];
  printf("%u\n", hash);
}
