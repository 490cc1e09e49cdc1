// The counting pass of stream compaction: a ballot and one atomic for each warp.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void compact(const unsigned *in, unsigned *count, unsigned *flags) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned kept = __ballot_sync(0xffffffffu, mix(in[i]) % 3 == 0);
  if (threadIdx.x % 32 == 0) {
    flags[i / 32] = kept;
    atomicAdd(count, __popc(kept));
  }
}
