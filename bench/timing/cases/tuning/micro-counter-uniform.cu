// Every thread adds to a word whose address the compiler can see is uniform.
extern "C" __global__ void add(unsigned *out, int rounds) {
  for (int i = 0; i < rounds; i++) atomicAdd(out, threadIdx.x + i);
}
