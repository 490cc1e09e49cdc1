// Many waves of short blocks that touch no memory: the time for one block to follow another.
extern "C" __global__ void waves(unsigned *data, int rounds) {
  unsigned v = threadIdx.x + blockIdx.x;
#pragma unroll 1
  for (int r = 0; r < rounds; r++) v = v * v + 1;
  if (v == 3) *data = v;
}
