__global__ void sum(unsigned *arrivals, unsigned *partial, unsigned *total) {
  atomicAdd(partial, 2);
  __threadfence();
  unsigned earlier = atomicAdd(arrivals, 1);
  __threadfence();
  if (earlier == gridDim.x - 1) *total = *partial;
}
