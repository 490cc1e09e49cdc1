// Sum of each block in shared memory, with the active threads packed into the first warps.
extern "C" __global__ void reduce(const unsigned *in, unsigned *out) {
  __shared__ unsigned box[256];
  unsigned t = threadIdx.x, at = blockIdx.x * blockDim.x * 2 + t;
  box[t] = in[at] + in[at + blockDim.x];
  __syncthreads();
  for (unsigned step = blockDim.x / 2; step > 0; step /= 2) {
    if (t < step) box[t] += box[t + step];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = box[0];
}
