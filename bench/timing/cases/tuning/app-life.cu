// Conway's game of life on a 32 x 32 torus of bytes in shared memory.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void life(unsigned *cells, int generations) {
  __shared__ unsigned char board[32][32];
  int x = threadIdx.x, y = threadIdx.y, at = blockIdx.x * 1024 + y * 32 + x, alive = mix(cells[at]) & 1;
  for (int g = 0; g < generations; g++) {
    board[y][x] = alive;
    __syncthreads();
    int near = -alive;
    for (int dy = -1; dy <= 1; dy++)
      for (int dx = -1; dx <= 1; dx++) near += board[(y + dy) & 31][(x + dx) & 31];
    alive = near == 3 || (alive && near == 2);
    __syncthreads();
  }
  cells[at] = alive;
}
