// Conditional nodes of each kind, and the memory that allocation nodes hold.
#include <cstdio>

__global__ void set(cudaGraphConditionalHandle handle, const int *value) { cudaGraphSetConditional(handle, *value); }
__global__ void append(int *digits, int digit) { *digits = 10 * *digits + digit; }
__global__ void countDown(cudaGraphConditionalHandle handle, int *left) { cudaGraphSetConditional(handle, --*left > 0); }

cudaStream_t stream;
int *value, *digits;

template <class Launches> void fill(cudaGraph_t graph, cudaGraphNode_t *after, Launches launches) {
  cudaStreamBeginCaptureToGraph(stream, graph, after, nullptr, after != nullptr, cudaStreamCaptureModeGlobal);
  launches();
  cudaStreamEndCapture(stream, &graph);
}

void run(const char *name, cudaGraphConditionalNodeType type, unsigned bodies) {
  bool loops = type == cudaGraphCondTypeWhile;
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphConditionalHandle handle;
  cudaGraphConditionalHandleCreate(&handle, graph, 1, loops ? cudaGraphCondAssignDefault : 0);
  cudaGraphNode_t first, node;
  void *args[] = {&handle, &value};
  cudaGraphNodeParams setter = {loops ? cudaGraphNodeTypeEmpty : cudaGraphNodeTypeKernel};
  if (!loops) {
    setter.kernel.func = (void *)set;
    setter.kernel.gridDim = setter.kernel.blockDim = dim3(1);
    setter.kernel.kernelParams = args;
  }
  cudaGraphAddNode(&first, graph, nullptr, nullptr, 0, &setter);
  cudaGraphNodeParams params = {cudaGraphNodeTypeConditional};
  params.conditional.handle = handle;
  params.conditional.type = type;
  params.conditional.size = bodies;
  printf("%s: %d", name, cudaGraphAddNode(&node, graph, &first, nullptr, 1, &params));
  if (cudaGetLastError())
    return (void)puts("");
  for (unsigned i = 0; i < bodies; i++) {
    fill(params.conditional.phGraph_out[i], nullptr, [&] {
      append<<<1, 1, 0, stream>>>(digits, i + 1);
      if (loops)
        countDown<<<1, 1, 0, stream>>>(handle, value);
    });
  }
  fill(graph, &node, [] { append<<<1, 1, 0, stream>>>(digits, 9); });
  cudaGraphExec_t executable;
  cudaGraphInstantiate(&executable, graph, 0);
  for (int i = 0; i < 4; i++) {
    *value = i;
    *digits = 0;
    cudaGraphLaunch(executable, stream);
    cudaStreamSynchronize(stream);
    printf(" %d", *digits);
  }
  puts("");
}

void footprint(const char *when) {
  printf("%s:", when);
  for (int attribute = 0; attribute < 4; attribute++) {
    size_t bytes;
    cudaDeviceGetGraphMemAttribute(0, (cudaGraphMemAttributeType)attribute, &bytes);
    printf(" %zu", bytes >> 20);
  }
  puts("");
}

int main() {
  cudaStreamCreate(&stream);
  cudaMallocManaged(&value, sizeof(int));
  cudaMallocManaged(&digits, sizeof(int));
  run("if", cudaGraphCondTypeIf, 1);
  run("if and else", cudaGraphCondTypeIf, 2);
  run("switch", cudaGraphCondTypeSwitch, 3);
  run("while", cudaGraphCondTypeWhile, 1);
  run("while with two bodies", cudaGraphCondTypeWhile, 2);

  cudaGraphExec_t executables[2];
  for (cudaGraphExec_t &executable : executables) {
    cudaGraph_t graph;
    void *block;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    cudaMallocAsync(&block, 40 << 20, stream);
    cudaFreeAsync(block, stream);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&executable, graph, 0);
    footprint("instantiated");
    cudaGraphLaunch(executable, stream);
    cudaStreamSynchronize(stream);
    footprint("launched");
  }
  cudaDeviceGraphMemTrim(0);
  footprint("trimmed");

  cudaDeviceProp p;
  cudaGetDeviceProperties(&p, 0);
  printf("%d %d %d %d %d %d %d %d\n", p.maxTexture2DGather[1], p.maxTexture3DAlt[0], p.maxTexture3DAlt[2],
         p.maxTextureCubemapLayered[1], p.maxSurface1DLayered[1], p.maxSurface2DLayered[2],
         p.maxSurfaceCubemapLayered[1], p.clusterLaunch);
}
