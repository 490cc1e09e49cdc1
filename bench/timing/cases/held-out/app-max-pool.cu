// The largest of each 2 x 2 square.
extern "C" __global__ void pool(const float *in, float *out, int side) {
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  const float *corner = in + 2 * y * side + 2 * x;
  out[y * side / 2 + x] = fmaxf(fmaxf(corner[0], corner[1]), fmaxf(corner[side], corner[side + 1]));
}
