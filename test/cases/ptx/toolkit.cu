// Kernels on the CUDA toolkit's own libraries, which only nvcc can build. Each takes a buffer of 32-bit integers.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cuda/atomic>
#include <cuda/barrier>

namespace cg = cooperative_groups;

constexpr int THREADS = 128;

// Lane 0 of each warp gets the sum of its first 20 lanes, and the others a prefix sum within their group of 8.
__global__ void warp_primitives(int *out) {
  using Reduce = cub::WarpReduce<float>;
  using Scan = cub::WarpScan<int, 8>;
  __shared__ Reduce::TempStorage reducing[THREADS / 32];
  __shared__ Scan::TempStorage scanning[THREADS / 8];
  int t = threadIdx.x, prefix;
  float sum = Reduce(reducing[t / 32]).Sum(t, 20);
  Scan(scanning[t / 8]).InclusiveSum(t, prefix);
  out[t] = t % 32 == 0 ? sum : prefix;
}

__global__ void block_sort(int *out) {
  using Sort = cub::BlockRadixSort<int, THREADS, 2>;
  __shared__ Sort::TempStorage storage;
  int t = threadIdx.x, keys[2] = {(2 * t * 37) % 256 - 100, ((2 * t + 1) * 37) % 256 - 100};
  Sort(storage).Sort(keys);
  cub::StoreDirectBlocked(t, out, keys);
}

// Thread 0 gets the total, and the others the sum of the threads before them.
__global__ void block_sums(int *out) {
  using Scan = cub::BlockScan<long long, THREADS>;
  using Reduce = cub::BlockReduce<double, THREADS>;
  __shared__ Scan::TempStorage scanning;
  __shared__ Reduce::TempStorage reducing;
  long long t = threadIdx.x, before;
  Scan(scanning).ExclusiveSum(t << 32, before);
  double total = Reduce(reducing).Sum(t);
  out[t] = t == 0 ? total : before >> 32;
}

__global__ void tiles(int *out) {
  auto block = cg::this_thread_block();
  auto small = cg::tiled_partition<16>(block);
  auto large = cg::tiled_partition<64>(block);
  int t = block.thread_rank();
  auto alike = cg::labeled_partition(cg::tiled_partition<32>(block), t % 3);
  out[t] = cg::inclusive_scan(small, 1) + 100 * cg::reduce(large, t, cg::greater<int>()) + 100000 * alike.size();
}

// Each thread reads what the next block wrote.
__global__ void grid_sync(int *out) {
  auto grid = cg::this_grid();
  int t = grid.thread_rank();
  out[t] = t;
  grid.sync();
  int next = out[(t + THREADS) % grid.size()];
  grid.sync();
  out[t] = next;
}

// The first block waits for the second, and then all count under a lock.
__global__ void atomics(int *out) {
  using Atomic = cuda::atomic_ref<int, cuda::thread_scope_device>;
  Atomic ready(out[0]), lock(out[1]);
  if (blockIdx.x == 0) ready.wait(0);
  else if (threadIdx.x == 0) ready.store(1, cuda::memory_order_release);
  if (threadIdx.x % 16 == 0) {
    for (int free = 0; !lock.compare_exchange_weak(free, 1, cuda::memory_order_acquire);) free = 0;
    out[2]++;
    lock.store(0, cuda::memory_order_release);
  }
  Atomic(out[3]).fetch_max(threadIdx.x, cuda::memory_order_relaxed);
  ((cuda::atomic<short, cuda::thread_scope_device> *)&out[4])->fetch_add(3);
}

// Values move one thread down in each of three rounds.
#pragma nv_diag_suppress static_var_with_dynamic_init
__global__ void split_barrier(int *out) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ int ring[THREADS];
  int t = threadIdx.x, value = t;
  if (t == 0) init(&barrier, THREADS);
  __syncthreads();
  for (int round = 0; round < 3; round++) {
    ring[t] = value;
    barrier.wait(barrier.arrive());
    value = ring[(t + 1) % THREADS];
    barrier.arrive_and_wait();
  }
  out[t] = value;
}

__global__ void async_copy(int *out) {
  __shared__ int staged[THREADS];
  auto block = cg::this_thread_block();
  int t = threadIdx.x;
  out[t] = t;
  block.sync();
  cg::memcpy_async(block, staged, out, sizeof staged);
  cg::wait(block);
  out[t] = staged[THREADS - 1 - t];
}

__global__ void halves(int *out) {
  int t = threadIdx.x;
  __half2 pair = __hfma2(__floats2half2_rn(t, 1), __float2half2_rn(2), __float2half2_rn(3));
  out[t] = __half2int_rn(__hadd(pair.x, pair.y)) + __bfloat162int_rn(__hmul(__int2bfloat16_rn(t), __int2bfloat16_rn(4)));
}

struct Shape {
  __device__ virtual int area(int side) = 0;
};
struct Square : Shape {
  __device__ int area(int side) override { return side * side; }
};
struct Strip : Shape {
  __device__ int area(int side) override { return side; }
};

__global__ void virtual_calls(int *out) {
  Square square;
  Strip strip;
  Shape *volatile shape = threadIdx.x % 2 ? (Shape *)&square : &strip;
  out[threadIdx.x] = shape->area(threadIdx.x);
}
