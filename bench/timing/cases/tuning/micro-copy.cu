// Copies 4, 16 or 48 MiB as structures, which clang moves in 8-byte pieces: reads and write-backs share DRAM.
struct __attribute__((aligned(16))) Piece {
  float x, y, z, w;
};

extern "C" __global__ void copy(const Piece *in, Piece *out, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) out[i] = in[i];
}
