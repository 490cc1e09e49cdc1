// The midpoint rule in double precision, with a division and a square root at each point.
extern "C" __global__ void integrate(double *out, int points) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  double sum = 0, width = 1.0 / (points * gridDim.x * blockDim.x);
  for (int i = 0; i < points; i++) {
    double x = (t * points + i + 0.5) * width;
    sum += sqrt(1 + x) / (1 + x * x);
  }
  out[t] = sum * width;
}
