// Everyday mistakes with graphs, pools, textures and copies, and what the runtime makes of them.
#include <cstdio>
#include <cuda_runtime.h>

#define SHOW(...) (printf("%s: %d\n", #__VA_ARGS__, (int)(__VA_ARGS__)), cudaGetLastError())

__device__ int table[4];
__global__ void set(int *out, int value) { *out = value; }
__global__ void add(int *out, int value) { *out += value; }
__global__ void fetch(cudaTextureObject_t texture, int *out, int at) { *out = tex1Dfetch<int>(texture, at); }

cudaStream_t s, t;
int *device, *pinned;

template <class Work> cudaGraph_t captured(Work work) {
  cudaGraph_t graph;
  cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);
  work();
  SHOW(cudaStreamEndCapture(s, &graph));
  return graph;
}

int result() {
  int value;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, device, 4, cudaMemcpyDeviceToHost);
  return value;
}

void updates() {
  cudaGraphExec_t run;
  cudaGraphExecUpdateResultInfo info;
  int value = 3;
  cudaGraph_t graph = captured([&] { set<<<1, 1, 0, s>>>(device, value); });
  value = 4;
  cudaGraphInstantiate(&run, graph);
  cudaGraphLaunch(run, s);
  SHOW(result());
  SHOW(cudaGraphExecUpdate(run, captured([] { add<<<1, 1, 0, s>>>(device, 10); }), &info));
  cudaGraphLaunch(run, s);
  SHOW(result());
  SHOW(cudaGraphExecUpdate(run, captured([] { cudaMemsetAsync(device, 0, 4, s); }), &info));
  SHOW(info.result);
  SHOW(cudaGraphExecUpdate(run, captured([] {}), &info));
  SHOW(info.result);
  graph = captured([&] { cudaMemcpyAsync(device, &value, 4, cudaMemcpyHostToDevice, s); });
  cudaGraphInstantiate(&run, graph);
  cudaGraphDestroy(graph);
  value = 5;
  cudaGraphLaunch(run, s);
  cudaGraphExecDestroy(run);
  SHOW(result());
  SHOW(cudaGraphInstantiate(&run, nullptr));
  SHOW(cudaGraphLaunch(nullptr, s));
}

void graphMemory() {
  int *kept;
  cudaGraphExec_t run, second;
  cudaGraph_t clone, graph = captured([&] { cudaMallocAsync(&kept, 4, s); });
  SHOW(cudaGraphClone(&clone, graph));
  SHOW(cudaGraphInstantiate(&run, graph));
  SHOW(cudaGraphInstantiate(&second, graph));
  SHOW(cudaGraphLaunch(run, s));
  SHOW(cudaGraphLaunch(run, s));
  SHOW(cudaFreeAsync(kept, s));
  SHOW(cudaGraphLaunch(run, s));
  cudaStreamSynchronize(s);
  SHOW(cudaFree(kept));
  graph = captured([&] { cudaMallocAsync(&kept, 4, s); });
  SHOW(cudaGraphInstantiateWithFlags(&run, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch));
  SHOW(cudaGraphLaunch(run, s));
  SHOW(cudaGraphLaunch(run, s));
  cudaGraphExecDestroy(run);
  SHOW(cudaGraphInstantiate(&second, graph));
  SHOW(cudaGraphLaunch(second, s));
  cudaMallocAsync(&kept, 4, s);
  captured([&] { SHOW(cudaFreeAsync(kept, s)); });
}

void captures() {
  cudaEvent_t before, inside;
  cudaEventCreate(&before);
  cudaEventCreate(&inside);
  cudaEventRecord(before, t);
  captured([&] { SHOW(cudaStreamWaitEvent(s, before)); });
  captured([&] { SHOW(cudaStreamWaitEvent(s, before, cudaEventWaitExternal)); });
  captured([&] { SHOW(cudaEventQuery(before)); });
  captured([&] { SHOW(cudaMemset(device, 0, 4)); });
  captured([&] { SHOW(cudaFree(nullptr)); });
  captured([&] { SHOW(cudaFreeHost(nullptr)); });
  captured([&] { SHOW(cudaMemcpy2DAsync(device, 4, pinned, 4, 8, 2, cudaMemcpyDefault, s)); });
  captured([&] { SHOW(cudaStreamSynchronize(t)); });
  captured([&] { SHOW(cudaMemcpyToSymbol(table, pinned, 4)); });
  captured([&] { set<<<0, 1, 0, s>>>(device, 1), SHOW(cudaGetLastError() != cudaSuccess); });
  cudaGraphExec_t run;
  cudaGraphInstantiate(&run, captured([&] { cudaEventRecord(inside, s); }));
  captured([&] { SHOW(cudaGraphLaunch(run, s)); });
  float time;
  SHOW(cudaEventQuery(inside));
  SHOW(cudaEventSynchronize(inside));
  SHOW(cudaEventElapsedTime(&time, before, inside));
  SHOW(cudaStreamWaitEvent(t, inside));
}

void copies() {
  int host[8] = {};
  SHOW(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<int>(), three = cudaCreateChannelDesc(32, 32, 32, 0, format.f);
  SHOW(cudaMallocArray(&array, &three, 4, 2));
  SHOW(cudaMallocArray(&array, &format, 1 << 20, 2));
  SHOW(cudaMallocArray(&array, &format, 131073));
  SHOW(cudaMallocArray(&array, &format, 1, 65537));
  SHOW(cudaMalloc3DArray(&array, &format, make_cudaExtent(1, 1, 32768)));
  SHOW(cudaMalloc3DArray(&array, &format, make_cudaExtent(16385, 1, 1)));
  SHOW(cudaMalloc3DArray(&array, &format, make_cudaExtent(1, 1, 2049), cudaArrayLayered));
  SHOW(cudaMallocArray(&array, &format, 4, 2));
  SHOW(cudaMemcpy2DToArray(array, 0, 0, host, 4, 16, 2, cudaMemcpyHostToDevice));
  void *pointer;
  SHOW(cudaMallocManaged(&pointer, 0));
  SHOW(cudaMallocManaged(&pointer, 4, 0));
  SHOW(cudaMalloc(&pointer, (size_t)-4));
  SHOW(cudaMallocAsync(&pointer, (size_t)1 << 50, s));
  SHOW(cudaHostGetDevicePointer(&pointer, host, 0));
}

void textures() {
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear = {device, cudaCreateChannelDesc<int>(), 16};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture;
  cudaMemset(device, 1, 64);
  SHOW(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  for (int at = -1; at < 5; at += 5) {
    fetch<<<1, 1>>>(texture, device, at);
    SHOW(result());
  }
  resource.res.linear.devPtr = device + 1;
  SHOW(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
}

int main() {
  setvbuf(stdout, nullptr, _IONBF, 0);
  cudaStreamCreate(&s);
  cudaStreamCreate(&t);
  cudaMalloc(&device, 64);
  cudaMallocHost(&pinned, 64);
  updates();
  graphMemory();
  captures();
  copies();
  textures();
}
