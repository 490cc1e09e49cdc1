// The nearest of 64 spheres along each ray.
__device__ unsigned mix(unsigned v) {
  v = (v ^ (v >> 15)) * 0x9e3779b1u;
  v = (v ^ (v >> 13)) * 0x7f4a7c15u;
  return v ^ (v >> 16);
}

extern "C" __global__ void trace(float *out, int count) {
  __shared__ float4 spheres[64];
  int own = threadIdx.y * 16 + threadIdx.x, x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  unsigned r = mix(own);
  if (own < count) spheres[own] = make_float4((r & 255) / 32.0f - 4, (r >> 8 & 255) / 64.0f - 2, 4 + (r >> 16 & 7), 0.8f);
  __syncthreads();
  float dx = x / 128.0f - 1, dy = y / 128.0f - 0.5f, dz = rsqrtf(dx * dx + dy * dy + 1), nearest = 1e9f;
  dx *= dz;
  dy *= dz;
  for (int i = 0; i < count; i++) {
    float4 s = spheres[i];
    float along = dx * s.x + dy * s.y + dz * s.z, gap = along * along - s.x * s.x - s.y * s.y - s.z * s.z + s.w * s.w;
    if (gap > 0) nearest = fminf(nearest, along - sqrtf(gap));
  }
  out[y * 256 + x] = nearest;
}
