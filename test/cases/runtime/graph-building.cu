// Graphs that are built node by node, changed and updated, and the edges of stream capture.
#include <cstdio>
#include <cuda_runtime.h>

#define SHOW(...) (printf("%s: %d\n", #__VA_ARGS__, (int)(__VA_ARGS__)), cudaGetLastError())

__global__ void add(int *x, int amount) { x[threadIdx.x] += amount; }
int result[4];
void CUDART_CB print(void *label) { printf("%s: %d %d %d %d\n", (char *)label, result[0], result[1], result[2], result[3]); }

cudaStream_t stream, other;
int *device;

void launch(cudaGraphExec_t executable) {
  cudaGraphLaunch(executable, stream);
  cudaStreamSynchronize(stream);
}

cudaGraph_t captured(int launches, int amount) {
  cudaGraph_t graph;
  int *scratch;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  if (launches == 3) {
    cudaMallocAsync(&scratch, 16, stream);
    cudaMemsetAsync(scratch, 0, 16, stream);
  }
  for (int i = 0; i < launches; i++)
    add<<<1, 4, 0, stream>>>(launches == 3 ? scratch : device, amount);
  cudaMemcpyAsync(result, launches == 3 ? scratch : device, 16, cudaMemcpyDeviceToHost, stream);
  if (launches == 3)
    cudaFreeAsync(scratch, stream);
  cudaLaunchHostFunc(stream, print, (void *)"captured");
  cudaStreamEndCapture(stream, &graph);
  return graph;
}

void built() {
  cudaGraph_t graph, clone, parent;
  cudaGraphExec_t executable;
  cudaGraphNode_t fill, kernel, copy, host, twin, child;
  cudaGraphCreate(&graph, 0);
  cudaMemsetParams pattern = {device, 0, 1000, 4, 4, 1};
  cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &pattern);
  int amount = 1;
  void *args[] = {&device, &amount};
  cudaKernelNodeParams launched = {(void *)add, dim3(1), dim3(3), 0, args, nullptr};
  cudaGraphAddKernelNode(&kernel, graph, &fill, 1, &launched);
  cudaGraphAddMemcpyNode1D(&copy, graph, &kernel, 1, result, device, 16, cudaMemcpyDeviceToHost);
  cudaHostNodeParams called = {print, (void *)"built"};
  cudaGraphAddHostNode(&host, graph, nullptr, 0, &called);
  SHOW(cudaGraphAddDependencies(graph, &copy, &host, nullptr, 1));
  SHOW(cudaGraphAddDependencies(graph, &copy, &host, nullptr, 1));
  cudaGraphInstantiate(&executable, graph, nullptr, nullptr, 0);
  launch(executable);
  amount = 20;
  SHOW(cudaGraphExecKernelNodeSetParams(executable, kernel, &launched));
  launch(executable);
  SHOW(cudaGraphNodeSetEnabled(executable, kernel, 0));
  launch(executable);

  cudaGraphClone(&clone, graph);
  cudaGraphNodeFindInClone(&twin, kernel, clone);
  cudaKernelNodeParams read;
  cudaGraphKernelNodeGetParams(twin, &read);
  printf("the clone adds %d with %u threads\n", *(int *)read.kernelParams[1], read.blockDim.x);
  SHOW(cudaGraphAddEmptyNode(&child, clone, &kernel, 1));
  cudaGraphCreate(&parent, 0);
  cudaGraphAddChildGraphNode(&child, parent, nullptr, 0, clone);
  cudaGraphInstantiate(&executable, parent);
  launch(executable);
  cudaGraphAddDependencies(graph, &host, &fill, nullptr, 1);
  SHOW(cudaGraphInstantiate(&executable, graph));
}

void updated() {
  cudaGraphExec_t executable;
  cudaGraphExecUpdateResultInfo info;
  cudaGraphInstantiate(&executable, captured(1, 1));
  SHOW(cudaGraphExecUpdate(executable, captured(1, 300), &info));
  launch(executable);
  SHOW(cudaGraphExecUpdate(executable, captured(2, 1), &info));
  printf("result %d\n", (int)info.result);
  cudaGraphInstantiate(&executable, captured(3, 5));
  launch(executable);
  launch(executable);
}

template <class Action> void whileCapturing(const char *what, Action action) {
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  add<<<1, 4, 0, stream>>>(device, 1);
  int error = action();
  printf("%s: %d, end %d\n", what, error, (int)cudaStreamEndCapture(stream, &graph));
  cudaGetLastError();
}
#define TRY(...) whileCapturing(#__VA_ARGS__, [&] { return __VA_ARGS__; })
void CUDART_CB callback(cudaStream_t, cudaError_t, void *) {}

int main() {
  cudaMalloc(&device, 16);
  cudaStreamCreate(&stream);
  cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
  built();
  updated();
  cudaEvent_t done, unused;
  cudaGraphExec_t executable;
  cudaStreamCaptureStatus status;
  void *pointer;
  cudaEventCreate(&done);
  cudaEventCreate(&unused);
  cudaEventRecord(done, other);
  cudaDeviceSynchronize();
  cudaGraphInstantiate(&executable, captured(1, 1));
  TRY(cudaStreamWaitEvent(stream, done));
  TRY(cudaStreamWaitEvent(stream, unused));
  TRY(cudaStreamSynchronize(other));
  TRY(cudaEventSynchronize(done));
  TRY(cudaEventQuery(done));
  TRY(cudaStreamQuery(other));
  TRY(cudaStreamIsCapturing(0, &status));
  TRY(cudaStreamAddCallback(stream, callback, nullptr, 0));
  TRY(cudaGraphLaunch(executable, stream));
  TRY(cudaMallocHost(&pointer, 4));
  TRY(cudaMallocAsync(&pointer, 4, other));
  TRY(cudaEventRecord(done, stream));
  SHOW(cudaEventSynchronize(done));
  SHOW(cudaStreamWaitEvent(other, done));
}
