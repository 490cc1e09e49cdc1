// Threads pass a value round through shared memory, with a barrier in each round.
extern "C" __global__ void exchange(unsigned *data, int rounds) {
  __shared__ unsigned box[2048];
  unsigned v = data[threadIdx.x], next = (threadIdx.x + 1) % blockDim.x;
#pragma unroll 1
  for (int r = 0; r < rounds; r++) {
    box[r % 2 * 1024 + threadIdx.x] = v;
    __syncthreads();
    v += box[r % 2 * 1024 + next];
  }
  data[threadIdx.x] = v;
}
