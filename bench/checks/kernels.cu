// Each launch is a million threads over 64 MiB: two buffers of 32 MiB.
#define THREADS (1 << 20)
#define FOR_EACH(i, type) for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < (32 << 20) / sizeof(type); i += THREADS)

extern "C" __global__ void saxpy(float *y, const float *x) {
  FOR_EACH(i, float) y[i] += 2 * x[i];
}

// Every input has several readers.
extern "C" __global__ void stencil(float *y, const float *x) {
  FOR_EACH(i, float) y[i] += x[i] + x[i ^ 1] + x[i ^ 4096];
}

// A warp's access covers a quarter of a line.
extern "C" __global__ void bytes(unsigned char *y, const unsigned char *x) {
  FOR_EACH(i, char) y[i] += x[i] + x[i ^ 1];
}

// Fields of an array of structures leave gaps between the lanes.
extern "C" __global__ void fields(float3 *y, const float3 *x) {
  FOR_EACH(i, float3) y[i].x += x[i].y * x[i].z;
}

// Every thread fences and takes a ticket, so the counter's clock has a million entries.
extern "C" __global__ void tickets(unsigned *y, unsigned *x) {
  FOR_EACH(i, int) y[i] = i;
  __threadfence();
  if (atomicAdd(x, 1) != THREADS - 1) return;
  __threadfence();
  x[1] = y[0] + y[THREADS / 2];
}
