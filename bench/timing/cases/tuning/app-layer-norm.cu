// Normalises rows of 2048 values, one block for each row, with 16-byte accesses.
__device__ float total(float v, float *box) {
  for (int step = 16; step > 0; step /= 2) v += __shfl_xor_sync(0xffffffffu, v, step);
  if (threadIdx.x % 32 == 0) box[threadIdx.x / 32] = v;
  __syncthreads();
  v = 0;
  for (int i = 0; i < 8; i++) v += box[i];
  return v;
}

extern "C" __global__ void normalise(const float4 *in, float4 *out, int n) {
  __shared__ float sums[8], squares[8];
  in += blockIdx.x * n / 4;
  out += blockIdx.x * n / 4;
  float sum = 0, square = 0;
  for (int i = threadIdx.x; i < n / 4; i += blockDim.x) {
    float4 v = in[i];
    sum += v.x + v.y + v.z + v.w;
    square += v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w;
  }
  float mean = total(sum, sums) / n, scale = rsqrtf(fabsf(total(square, squares) / n - mean * mean) + 1);
  for (int i = threadIdx.x; i < n / 4; i += blockDim.x) {
    float4 v = in[i];
    out[i] = make_float4((v.x - mean) * scale, (v.y - mean) * scale, (v.z - mean) * scale, (v.w - mean) * scale);
  }
}
