// A direct Fourier transform with the precise sine and cosine.
extern "C" __global__ void dft(const float *in, float *out, int n) {
  int k = blockIdx.x * blockDim.x + threadIdx.x;
  float real = 0, imaginary = 0;
  for (int i = 0; i < n; i++) {
    float angle = 6.2831853f * (k * i & 1023) / 1024;
    real += in[i] * cosf(angle);
    imaginary -= in[i] * sinf(angle);
  }
  out[k] = sqrtf(real * real + imaginary * imaginary);
}
