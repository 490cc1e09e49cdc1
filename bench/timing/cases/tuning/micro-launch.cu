// Blocks that do nothing: the rate at which they start.
extern "C" __global__ void nothing(unsigned *out) {
  if (threadIdx.x == 2000) *out = 1;
}
