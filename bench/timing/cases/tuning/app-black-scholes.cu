// European call prices with the precise logarithm, exponential, square root and division.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

__device__ float normal(float d) {
  float k = 1 / (1 + 0.2316419f * fabsf(d));
  float tail = 0.39894228f * expf(-0.5f * d * d) * k *
               (0.31938153f + k * (-0.35656378f + k * (1.7814779f + k * (-1.821256f + k * 1.3302744f))));
  return d > 0 ? 1 - tail : tail;
}

extern "C" __global__ void price(const unsigned *in, float *out, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    unsigned r = mix(in[i]);
    float spot = 20 + (r & 31), strike = 20 + (r >> 8 & 31), years = 1 + (r >> 16 & 7), root = 0.3f * sqrtf(years);
    float d = (logf(spot / strike) + 0.065f * years) / root;
    out[i] = spot * normal(d) - strike * expf(-0.02f * years) * normal(d - root);
  }
}
