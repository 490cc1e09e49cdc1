// The nearest of 32 centres to each point in 16 dimensions. Points are stored one after another.
extern "C" __global__ void assign(const float *points, const float *centres, unsigned *nearest, int count, int dimensions) {
  int p = blockIdx.x * blockDim.x + threadIdx.x, best = 0;
  float least = 1e30f;
  for (int c = 0; c < count; c++) {
    float distance = 0;
    for (int d = 0; d < dimensions; d++) {
      float gap = points[p * dimensions + d] - centres[c * dimensions + d];
      distance = fmaf(gap, gap, distance);
    }
    if (distance < least) least = distance, best = c;
  }
  nearest[p] = best;
}
