// Standard input names the case to run, so that one compilation serves them all.
#include <cooperative_groups.h>
#include <cuComplex.h>
#include <initializer_list>
#include <unistd.h>

__device__ int counter;
__constant__ int table[4];
__managed__ int total;

__global__ void add(int *values, int amount) { values[threadIdx.x] += amount + table[1]; }
__global__ void count() { atomicAdd(&counter, 1), atomicAdd(&total, 2); }
__global__ void await(int *flag) { while (!atomicAdd_system(flag, 0)) {} }
__global__ void raise_flag(int *flag) { atomicExch_system(flag, 1); }
__global__ void meet() { cooperative_groups::this_grid().sync(); }
__global__ void greet(int n) { printf("device %d\n", n); }

#define CASE(name) if (!strcmp(which, name))

int main(int argc, char **argv) {
  char which[32];
  scanf("%s", which);
  int *device, *managed, *pinned, local[4] = {1, 2, 3, 4}, *heap = (int *)calloc(4, sizeof(int));
  cudaMalloc(&device, sizeof local);
  cudaMallocManaged(&managed, sizeof local);
  cudaMallocHost(&pinned, sizeof local);
  memset(managed, 0, sizeof local);
  cudaStream_t one, two, loner;
  cudaStreamCreate(&one), cudaStreamCreate(&two), cudaStreamCreateWithFlags(&loner, cudaStreamNonBlocking);
  cudaEvent_t event;
  cudaEventCreate(&event);
  cudaFuncAttributes loaded;
  cudaFuncGetAttributes(&loaded, raise_flag);
  CASE("uninitialised") add<<<1, 4>>>(device, 1);
  else cudaMemcpy(device, local, sizeof local, cudaMemcpyHostToDevice);

  CASE("symbols") {
    cudaMemcpyToSymbol(table, local, sizeof local);
    add<<<1, 4>>>(device, 10);
    for (int i = 0; i < 150; i++) count<<<2, 3>>>();
    cudaMemcpy(local, device, sizeof local, cudaMemcpyDeviceToHost);
    cudaMemcpyFromSymbol(heap, counter, sizeof(int));
    printf("%d %d %d", local[3], *heap, total);
  }
  CASE("printing") {
    printf("%s %s\n", argv[0], argv[1]);
    greet<<<1, 1>>>(argc);
    cudaDeviceSynchronize();
    puts("host");
    exit(3);
  }
  CASE("overlap") await<<<1, 1, 0, one>>>(managed), raise_flag<<<1, 1, 0, two>>>(managed);
  CASE("non-blocking") await<<<1, 1, 0, loner>>>(managed), raise_flag<<<1, 1>>>(managed);
  CASE("default-stream") await<<<1, 1, 0, one>>>(managed), raise_flag<<<1, 1>>>(managed);
  CASE("unordered") add<<<1, 4, 0, one>>>(managed, 1), add<<<1, 4, 0, two>>>(managed, 1);
  CASE("event") {
    add<<<1, 4, 0, one>>>(device, 1);
    cudaEventRecord(event, one);
    cudaStreamWaitEvent(two, event);
    add<<<1, 4, 0, two>>>(device, 1);
    cudaMemcpyAsync(pinned, device, sizeof local, cudaMemcpyDeviceToHost, two);
    cudaEventRecord(event, two);
    while (cudaEventQuery(event) == cudaErrorNotReady) {}
    printf("%d", pinned[0]);
  }
  CASE("registered") {
    cudaHostRegister(heap, sizeof local, 0);
    add<<<1, 4>>>(heap, 5);
    cudaStreamSynchronize(0);
    printf("%d", heap[3]);
  }
  CASE("errors") {
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    add<<<1, properties.maxThreadsPerBlock + 1>>>(device, 1);
    cudaError_t error = cudaGetLastError();
    printf("%s %d %d %d.%d", cudaGetErrorName(error), cudaGetLastError(), cudaSetDevice(1), properties.major, properties.minor);
  }
  CASE("boxes") {
    char text[] = "abcdefgh", back[9] = {};
    cudaPitchedPtr box;
    cudaExtent all = make_cudaExtent(2, 2, 2);
    cudaMalloc3D(&box, all);
    cudaMemcpy3DParms copy = {.srcPtr = make_cudaPitchedPtr(text, 2, 2, 2), .dstPtr = box, .extent = all, .kind = cudaMemcpyDefault};
    cudaMemcpy3D(&copy);
    cudaMemset2DAsync(box.ptr, box.pitch, '.', 1, 3, cudaStreamPerThread);
    while (cudaStreamQuery(cudaStreamPerThread)) {}
    cudaMemcpy2DAsync(back, 2, box.ptr, box.pitch, 2, 4, cudaMemcpyDeviceToHost, loner);
    printf("%s", back);
  }
  CASE("tall-box") {
    char *box, column[100];
    cudaMalloc(&box, 2 * sizeof column);
    cudaMemset2D(box, 2, 'a', 1, sizeof column);
    cudaMemcpy2D(box + 1, 2, box, 2, 1, sizeof column, cudaMemcpyDeviceToDevice);
    cudaMemcpy2D(column, 1, box + 1, 2, 1, sizeof column, cudaMemcpyDeviceToHost);
    printf("%.*s", (int)sizeof column, column);
  }
  CASE("queries") {
    cudaPointerAttributes attributes;
    for (int *pointer : {heap, pinned, device, managed}) cudaPointerGetAttributes(&attributes, pointer), printf("%d ", attributes.type);
    size_t size;
    cudaGetSymbolSize(&size, table);
    cudaDeviceGetAttribute(local, cudaDevAttrMaxBlockDimZ, 0);
    printf("%zu %d %g", size, local[0], cuCimag(cuCdiv(make_cuDoubleComplex(-5, 10), make_cuDoubleComplex(1, 2))));
  }
  CASE("unchecked-launch") add<<<0, 1>>>(device, 1);
  CASE("polling") { await<<<1, 1>>>(pinned); while (cudaStreamQuery(0) != cudaSuccess) usleep(10); }
  CASE("free-waits") await<<<1, 1, 0, loner>>>(pinned), cudaFree(device), *pinned = 1;
  CASE("host-reads") printf("%d", device[2]);
  CASE("host-reads-symbol") printf("%d", *(volatile int *)&counter);
  CASE("device-reads") add<<<1, 4>>>(heap, 1);
  CASE("device-reads-stack") add<<<1, 4>>>(local, 1);
  CASE("long-copy") cudaMemcpy(device + 1, local, sizeof local, cudaMemcpyHostToDevice);
  CASE("swapped") cudaMemcpy(local, device, sizeof local, cudaMemcpyHostToDevice);
  CASE("early-read") add<<<1, 4>>>(managed, 1), printf("%d", managed[0]);
  CASE("freed") cudaFree(device), add<<<1, 4>>>(device, 2);
  CASE("wrong-free") cudaFree(heap);
  CASE("cooperative") cudaLaunchCooperativeKernel((void *)meet, 2, 32, nullptr), cudaDeviceSynchronize();
  CASE("uncooperative") meet<<<2, 32>>>(), cudaDeviceSynchronize();
  CASE("missing") fork(), alarm(1);
}
