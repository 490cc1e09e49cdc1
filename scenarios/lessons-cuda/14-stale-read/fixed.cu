#include <cuda/atomic>

using Flag = cuda::atomic_ref<unsigned, cuda::thread_scope_device>;

__global__ void claim(unsigned *wants, unsigned *inside, unsigned *clashes) {
  unsigned me = blockIdx.x;
  Flag(wants[me]).store(1, cuda::memory_order_relaxed);
  __threadfence();
  unsigned rival = Flag(wants[1 - me]).load(cuda::memory_order_relaxed);
  if (rival == 0 && atomicAdd(inside, 1) > 0) *clashes = 1;
}
