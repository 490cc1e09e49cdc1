// Escape times on a 256 x 256 grid.
extern "C" __global__ void mandelbrot(unsigned *out, int width, int limit) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, steps = 0;
  float cr = x * 3.0f / width - 2, ci = y * 3.0f / width - 1.5f, zr = 0, zi = 0;
  while (steps < limit && zr * zr + zi * zi < 4) {
    float next = zr * zr - zi * zi + cr;
    zi = 2 * zr * zi + ci;
    zr = next;
    steps++;
  }
  out[y * width + x] = steps;
}
