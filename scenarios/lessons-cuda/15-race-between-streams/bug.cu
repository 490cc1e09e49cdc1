__global__ void produce(int *data) {
  data[threadIdx.x] = threadIdx.x + 1;
}

__global__ void consume(const int *data, int *doubled) {
  doubled[threadIdx.x] = 2 * data[threadIdx.x];
}

int main() {
  int *data, *doubled, result[4];
  cudaMalloc(&data, sizeof result);
  cudaMalloc(&doubled, sizeof result);
  cudaMemset(data, 0, sizeof result);
  cudaStream_t s1, s2;
  cudaStreamCreate(&s1);
  cudaStreamCreate(&s2);

  produce<<<1, 4, 0, s1>>>(data);
  consume<<<1, 4, 0, s2>>>(data, doubled);

  cudaMemcpy(result, doubled, sizeof result, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n", result[0], result[1], result[2], result[3]);
}
