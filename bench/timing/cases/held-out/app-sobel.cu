// Edge strength from a tile with a halo in shared memory.
extern "C" __global__ void sobel(const unsigned char *in, unsigned char *out, int side) {
  __shared__ int tile[18][18];
  for (int i = threadIdx.y * 16 + threadIdx.x; i < 18 * 18; i += 256) {
    int x = blockIdx.x * 16 + i % 18 - 1, y = blockIdx.y * 16 + i / 18 - 1;
    tile[i / 18][i % 18] = x >= 0 && y >= 0 && x < side && y < side ? in[y * side + x] : 0;
  }
  __syncthreads();
  int x = threadIdx.x + 1, y = threadIdx.y + 1;
  int across = tile[y - 1][x + 1] + 2 * tile[y][x + 1] + tile[y + 1][x + 1] - tile[y - 1][x - 1] - 2 * tile[y][x - 1] - tile[y + 1][x - 1];
  int down = tile[y + 1][x - 1] + 2 * tile[y + 1][x] + tile[y + 1][x + 1] - tile[y - 1][x - 1] - 2 * tile[y - 1][x] - tile[y - 1][x + 1];
  out[(blockIdx.y * 16 + y - 1) * side + blockIdx.x * 16 + x - 1] = min(255, max(across, -across) + max(down, -down));
}
