// Address modes, normalised reads, filtering in one and three dimensions, layers, cubemaps and surfaces.
#include <cstdio>
#include <cuda_runtime.h>

__constant__ float at[12] = {-1.3f, -0.25f, -0.01f, 0, 0.1f, 0.3f, 0.55f, 0.7f, 0.99f, 1, 1.2f, 2.6f};
float *out;

__global__ void line(cudaTextureObject_t t, float *out) { out[threadIdx.x] = tex1D<float>(t, at[threadIdx.x]); }
__global__ void fetch(cudaTextureObject_t t, float *out) { out[threadIdx.x] = tex1Dfetch<float>(t, (int)threadIdx.x - 2); }
__global__ void volume(cudaTextureObject_t t, float *out) {
  int i = threadIdx.x;
  out[i] = tex3D<float>(t, at[i], at[(i + 3) % 12], at[(i + 7) % 12]);
}
__global__ void plane(cudaTextureObject_t t, float *out) {
  int i = threadIdx.x;
  out[i] = tex2D<float>(t, at[i], at[(i + 3) % 12]);
}
__global__ void layers(cudaTextureObject_t t, float *out) {
  out[threadIdx.x] = tex2DLayered<float>(t, 0.6f, 0.3f, threadIdx.x / 2);
}
__global__ void cube(cudaTextureObject_t t, float *out) {
  int i = threadIdx.x;
  float v[3] = {0.5f, -0.4f, i & 1 ? 0.3f : -0.3f};
  v[i / 4] = i & 2 ? -1 : 1;
  out[i] = texCubemap<float>(t, v[0], v[1], v[2]);
}
__global__ void paint(cudaSurfaceObject_t s) { surf2Dwrite(10.0f * threadIdx.x, s, 4 * (threadIdx.x % 4), threadIdx.x / 4, cudaBoundaryModeZero); }
__global__ void look(cudaSurfaceObject_t s, float *out, cudaSurfaceBoundaryMode mode) {
  surf2Dread(out + threadIdx.x, s, 4 * ((int)threadIdx.x - 4), 1, mode);
}

void show(const char *what) {
  printf("%s: error %d:", what, (int)cudaDeviceSynchronize());
  for (int i = 0; i < 12; i++)
    printf(" %.7g", out[i]);
  printf("\n");
}

template <class T> cudaResourceDesc arrayOf(T *values, int width, int height, int depth, unsigned flags = 0) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  cudaMalloc3DArray(&resource.res.array.array, &format, make_cudaExtent(width, height, depth), flags);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(values, width * sizeof(T), width, height ? height : 1);
  copy.dstArray = resource.res.array.array;
  copy.extent = make_cudaExtent(width, height ? height : 1, depth ? depth : 1);
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
  return resource;
}

cudaTextureObject_t textureOf(cudaResourceDesc resource, int address, int filter, int normalised = 1, int read = 0) {
  cudaTextureDesc how = {};
  for (cudaTextureAddressMode &mode : how.addressMode)
    mode = (cudaTextureAddressMode)address;
  how.filterMode = (cudaTextureFilterMode)filter;
  how.readMode = (cudaTextureReadMode)read;
  how.normalizedCoords = normalised;
  how.borderColor[0] = 7;
  cudaTextureObject_t texture = 0;
  if (int error = cudaCreateTextureObject(&texture, &resource, &how, nullptr))
    printf("refused with %d\n", error);
  return texture;
}

int main() {
  float values[32], *linear;
  for (int i = 0; i < 32; i++)
    values[i] = 256 * (i + 1) * (i + 1);
  cudaMallocManaged(&out, 12 * sizeof(float));
  const char *names[] = {"wrap", "clamp", "mirror", "border"};
  cudaResourceDesc row = arrayOf(values, 5, 0, 0);
  for (int address = 0; address < 4; address++) {
    for (int filter = 0; filter < 2; filter++) {
      line<<<1, 12>>>(textureOf(row, address, filter), out);
      show(names[address]);
    }
  }
  line<<<1, 12>>>(textureOf(row, cudaAddressModeWrap, 1, 0), out);
  show("wrap without normalised coordinates");
  plane<<<1, 12>>>(textureOf(arrayOf(values, 5, 3, 0), cudaAddressModeWrap, 1), out);
  show("plane, linear");
  cudaResourceDesc box = arrayOf(values, 4, 3, 2);
  volume<<<1, 12>>>(textureOf(box, cudaAddressModeWrap, 0), out);
  show("volume, point");
  volume<<<1, 12>>>(textureOf(box, cudaAddressModeWrap, 1), out);
  show("volume, linear");
  layers<<<1, 12>>>(textureOf(arrayOf(values, 2, 2, 4, cudaArrayLayered), cudaAddressModeClamp, 0), out);
  show("layers");
  cube<<<1, 12>>>(textureOf(arrayOf(values, 2, 2, 6, cudaArrayCubemap), cudaAddressModeClamp, 0), out);
  show("cubemap");

  unsigned char bytes[5] = {0, 51, 128, 200, 255};
  short shorts[5] = {-32768, -32767, 0, 1000, 32767};
  line<<<1, 12>>>(textureOf(arrayOf(bytes, 5, 0, 0), cudaAddressModeClamp, 0, 1, 1), out);
  show("bytes as floats");
  line<<<1, 12>>>(textureOf(arrayOf(shorts, 5, 0, 0), cudaAddressModeClamp, 0, 1, 1), out);
  show("shorts as floats");
  line<<<1, 12>>>(textureOf(arrayOf(bytes, 5, 0, 0), cudaAddressModeClamp, 1, 1, 1), out);
  show("bytes as floats, linear");
  textureOf(row, cudaAddressModeClamp, 0, 1, 1);

  cudaMalloc(&linear, sizeof values);
  cudaMemcpy(linear, values, sizeof values, cudaMemcpyHostToDevice);
  cudaResourceDesc memory = {};
  memory.resType = cudaResourceTypeLinear;
  memory.res.linear = {linear, cudaCreateChannelDesc<float>(), 8 * sizeof(float)};
  fetch<<<1, 12>>>(textureOf(memory, cudaAddressModeClamp, 0, 0), out);
  show("linear memory");
  memory.res.linear.devPtr = linear + 1;
  textureOf(memory, cudaAddressModeClamp, 0, 0);

  cudaResourceDesc canvas = arrayOf(values, 4, 2, 0, cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t surface;
  cudaCreateSurfaceObject(&surface, &canvas);
  paint<<<1, 12>>>(surface);
  look<<<1, 12>>>(surface, out, cudaBoundaryModeZero);
  show("surface, zero");
  look<<<1, 12>>>(surface, out, cudaBoundaryModeClamp);
  show("surface, clamp");
  printf("surface without its flag: %d\n", (int)cudaCreateSurfaceObject(&surface, &row));
}
