// Each thread stores three neighbouring fields of structures that are `words` long.
extern "C" __global__ void fields(unsigned *out, int words, int rounds) {
#pragma unroll 1
  for (int r = 0; r < rounds; r++) {
    unsigned *own = out + ((r * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x) * words;
    own[0] = r;
    own[1] = words;
    own[2] = rounds;
  }
}
