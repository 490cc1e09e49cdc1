texture<float> line;
static texture<uchar4, cudaTextureType2D, cudaReadModeNormalizedFloat> image;

__device__ float second(texture<float> reference) { return tex1Dfetch(reference, 1); }
__global__ void fetch(float *out) { *out = second(line) + tex2D(image, 1.5f, 0.5f).y; }

int main() {
  float numbers[] = {1, 2, 3, 4}, *data, *out;
  cudaMalloc(&data, 1024);
  cudaMallocManaged(&out, 2 * sizeof *out);
  cudaMemcpy(data, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  cudaMemcpy(data + 128, numbers + 2, 2 * sizeof *numbers, cudaMemcpyHostToDevice);
  uchar4 pixels[] = {{}, {0, 255}};
  cudaArray *array;
  cudaMallocArray(&array, &image.channelDesc, 2, 1);
  cudaMemcpyToArray(array, 0, 0, pixels, sizeof pixels, cudaMemcpyHostToDevice);
  image.addressMode[0] = cudaAddressModeBorder;
  cudaBindTextureToArray(image, array);
  for (int i = 0; i < 2; i++) {
    cudaBindTexture(0, line, data + 128 * i);
    fetch<<<1, 1>>>(out + i);
    cudaUnbindTexture(line);
  }
  cudaDeviceSynchronize();
  printf("%g %g\n", out[0], out[1]);
  return cudaGetLastError();
}
