// 16-byte loads from shared memory.
extern "C" __global__ void wide(float *out, int stride, int rounds) {
  __shared__ float4 words[512];
  words[threadIdx.x] = make_float4(1, 2, 3, 4);
  __syncthreads();
  float sum = 0;
#pragma unroll 1
  for (int r = 0; r < rounds; r++)
#pragma unroll
    for (int i = 0; i < 8; i++) {
      float4 v = words[(threadIdx.x % 32 * stride + r % 32) + i * 32];
      sum += fmaf(v.x, v.y, v.z * v.w);
    }
  out[threadIdx.x] = sum;
}
