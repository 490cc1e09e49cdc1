// One chain of shifts, logic and products in each of more and more warps: the knee between latency and throughput.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void chains(unsigned *data, int rounds) {
  unsigned v = data[threadIdx.x];
#pragma unroll 1
  for (int r = 0; r < rounds; r++) v = mix(mix(v) + r);
  data[threadIdx.x] = v;
}
