// A seven-point stencil in which each thread marches through the planes.
extern "C" __global__ void stencil(const float *in, float *out, int side, int depth) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y, plane = side * side;
  if (x == 0 || y == 0 || x == side - 1 || y == side - 1) return;
  for (int z = 1; z < depth - 1; z++) {
    int at = z * plane + y * side + x;
    out[at] = in[at - 1] + in[at + 1] + in[at - side] + in[at + side] + in[at - plane] + in[at + plane] - 4 * in[at];
  }
}
