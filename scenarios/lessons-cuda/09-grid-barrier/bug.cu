__global__ void sum(unsigned *arrivals, unsigned *partial, unsigned *total) {
  atomicAdd(partial, 2);
  __threadfence();
  atomicAdd(arrivals, 1);
  while (atomicAdd(arrivals, 0) < gridDim.x) {}
  __threadfence();
  if (blockIdx.x == 0) *total = *partial;
}
