// One Jacobi step of a five-point stencil, straight from global memory.
extern "C" __global__ void stencil(const float *in, float *out, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x == 0 || y == 0 || x >= width - 1 || y >= height - 1) return;
  int at = y * width + x;
  out[at] = 0.25f * (in[at - 1] + in[at + 1] + in[at - width] + in[at + width]);
}
