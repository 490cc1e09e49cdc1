// Keeps 96 values live across a barrier that needs every block to be resident.
__device__ unsigned arrived;

__global__ void hungry(volatile float *data) {
  float kept[96];
#pragma unroll
  for (int i = 0; i < 96; i++)
    kept[i] = data[i];
  if (threadIdx.x == 0) {
    atomicAdd(&arrived, 1);
    while (atomicAdd(&arrived, 0) < gridDim.x) {}
  }
  __syncthreads();
  float sum = 0;
#pragma unroll
  for (int i = 0; i < 96; i++)
    sum = sum * kept[i] + data[96];
  if (sum == 1)
    data[97] = sum;
}
