// Standard input names the case to run, so that one compilation serves them all. It runs on two devices.
#include <cublas_v2.h>
#include <curand.h>

__device__ int counter = 5;

__global__ void add(float *values, float amount) { values[threadIdx.x] += amount; }
__global__ void stop(cudaGraphConditionalHandle handle, float *values) { cudaGraphSetConditional(handle, ++*values < 3); }
__global__ void keep_or_use(float *values, float *kept) {
  if (*values)
    *kept = 1;
  else if (*kept > 0)
    values[1] = 1;
}
__global__ void give_block(void **block) { *block = malloc(4); }
__global__ void count() { counter++; }
__global__ void count_to(float *total, int limit) { while (atomicAdd(total, 1) < limit) {} }
__global__ void spin(int *flag) { while (!atomicAdd_system(flag, 0)) {} }
__global__ void raise_flag(int *flag) { atomicExch_system(flag, 1); }
__global__ void bump(int *total) { atomicAdd(total, 1); }
__global__ void bump_system(int *total) { atomicAdd_system(total, 1); }
__global__ void fetch(cudaTextureObject_t texture, float *out) { *out = tex1Dfetch<float>(texture, 0); }
__global__ void allocate(int *succeeded) {
  void *volatile block = malloc(16 << 20);
  *succeeded = block != nullptr;
}
__global__ void parent(float *values, bool writesAfter) {
  values[0] = 1;
  add<<<1, 1>>>(values, 1);
  if (writesAfter)
    values[0] = 3;
}
__global__ void passes_shared() {
  __shared__ float tile[4];
  add<<<1, 1>>>(tile, 1);
}
__device__ __noinline__ int recurse(int depth) {
  volatile char frame[64];
  frame[depth % 64] = depth;
  return depth ? recurse(depth - 1) + frame[depth % 64] : 0;
}
__global__ void deep(int *out) { *out = recurse(40); }

void CUDART_CB set_flag(void *flag) { *(volatile int *)flag = 1; }

void CUDART_CB throws(void *) { throw 1; }

struct Buffers { int unused; float *values; };

namespace cub::detail {
template <class Type> __global__ void overrun(Type *);
template <class Type> Type *allocate();
}

#define CASE(name) if (!strcmp(which, name))

int main() {
  char which[32];
  scanf("%s", which);
  float *first, *second, *managed, one = 1, host[4] = {1, 2, 3, 4};
  int *flag;
  cudaMallocHost(&flag, sizeof(int));
  *flag = 0;
  cudaMallocManaged(&managed, sizeof host);
  cudaMalloc(&first, sizeof host);
  cudaMemcpy(first, host, sizeof host, cudaMemcpyHostToDevice);
  cudaSetDevice(1);
  cudaMalloc(&second, sizeof host);
  cudaSetDevice(0);
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  cublasHandle_t blas;
  cublasCreate(&blas);
  cublasSetStream(blas, b);

  CASE("peer-copy") {
    cudaMemcpyPeer(second, 1, first, 0, sizeof host);
    cudaSetDevice(1);
    add<<<1, 4>>>(second, 10);
    cudaMemcpy(host, second, sizeof host, cudaMemcpyDeviceToHost);
    printf("%g", host[3]);
  }
  CASE("peer-access") {
    cudaSetDevice(1);
    cudaDeviceEnablePeerAccess(0, 0);
    add<<<1, 4>>>(first, 10);
    cudaMemcpy(host, first, sizeof host, cudaMemcpyDeviceToHost);
    printf("%g", host[0]);
  }
  CASE("no-peer-access") cudaSetDevice(1), add<<<1, 4>>>(first, 10);
  CASE("other-stream") cudaSetDevice(1), add<<<1, 4, 0, a>>>(second, 10);
  CASE("own-variables") {
    int values[3];
    count<<<1, 1>>>();
    cudaMemcpyFromSymbol(&values[0], counter, sizeof(int));
    cudaSetDevice(1);
    count<<<1, 1>>>();
    count<<<1, 1>>>();
    cudaMemcpyFromSymbol(&values[1], counter, sizeof(int));
    cudaDeviceReset();
    cudaMemcpyFromSymbol(&values[2], counter, sizeof(int));
    printf("%d %d %d", values[0], values[1], values[2]);
  }
  CASE("devices-overlap") spin<<<1, 1>>>(flag), cudaSetDevice(1), raise_flag<<<1, 1>>>(flag);
  CASE("system-atomics") bump_system<<<1, 1>>>(flag), cudaSetDevice(1), bump_system<<<1, 1>>>(flag);
  CASE("device-atomics") bump<<<1, 1>>>(flag), cudaSetDevice(1), bump<<<1, 1>>>(flag);

  CASE("lazy-loading") spin<<<1, 1, 0, a>>>(flag), raise_flag<<<1, 1, 0, b>>>(flag);
  CASE("eager-loading") {
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    spin<<<1, 1, 0, a>>>(flag);
    raise_flag<<<1, 1, 0, b>>>(flag);
  }
  CASE("full-queue") {
    for (int i = 0; i < 1100; i++)
      spin<<<1, 1>>>(flag);
    *(volatile int *)flag = 1;
  }
  CASE("late-callback") spin<<<1, 1, 0, a>>>(flag), cudaLaunchHostFunc(a, set_flag, flag);
  CASE("throwing-callback") cudaLaunchHostFunc(a, throws, nullptr);

  CASE("unwritten-managed") add<<<1, 4>>>(managed, 1);
  CASE("fresh-pinned") cudaMallocHost(&flag, sizeof(int)), printf("%d", *flag);
  CASE("unwritten-pinned") cudaFreeHost(flag), cudaMallocHost(&flag, sizeof(int)), bump<<<1, 1>>>(flag);
  CASE("written-managed") {
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    curandGenerateUniform(generator, managed, 1);
    cudaMemset(managed + 1, 0, sizeof(float));
    sscanf("7", "%f", managed + 2);
    cublasScopy(blas, 1, first, 1, managed + 3, 1);
    add<<<1, 4>>>(managed, 1);
    cudaDeviceSynchronize();
    printf("%g %g %g", managed[1], managed[2], managed[3]);
  }
  CASE("blas-race") add<<<1, 4, 0, a>>>(first, 1), cublasSscal(blas, 4, &one, first, 1);
  CASE("blas-overrun") cublasSscal(blas, 5, &one, first, 1);
  CASE("freed-async") {
    cudaMallocAsync(&second, sizeof host, a);
    cudaFreeAsync(second, a);
    cudaMemsetAsync(second, 0, sizeof host, a);
  }
  CASE("graph-race") {
    cudaGraph_t graph;
    cudaGraphExec_t pipeline;
    cudaGraphNode_t node;
    void *args[] = {&first, &one};
    cudaKernelNodeParams launch = {(void *)add, 1, 4, 0, args};
    cudaGraphCreate(&graph, 0);
    cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
    cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
    cudaGraphInstantiate(&pipeline, graph);
    cudaGraphLaunch(pipeline, a);
  }
  auto launch_loop = [&] {
    cudaGraph_t graph;
    cudaGraphExec_t loop;
    cudaGraphNode_t node;
    cudaGraphNodeParams params = {cudaGraphNodeTypeConditional};
    params.conditional = {0, cudaGraphCondTypeWhile, 1};
    cudaGraphCreate(&graph, 0);
    cudaGraphConditionalHandleCreate(&params.conditional.handle, graph, 1, cudaGraphCondAssignDefault);
    cudaGraphAddNode(&node, graph, nullptr, 0, &params);
    cudaStreamBeginCaptureToGraph(a, *params.conditional.phGraph_out, nullptr, nullptr, 0, cudaStreamCaptureModeGlobal);
    stop<<<1, 1, 0, a>>>(params.conditional.handle, managed);
    cudaStreamEndCapture(a, nullptr);
    cudaGraphInstantiate(&loop, graph);
    managed[0] = 0;
    cudaGraphLaunch(loop, a);
  };
  CASE("while-node") launch_loop(), cudaStreamSynchronize(a), printf("%g", managed[0]);
  CASE("while-node-race") launch_loop(), managed[0] = 1;
  CASE("free-race") {
    float *pooled;
    cudaMallocAsync(&pooled, sizeof host, b);
    cudaMemsetAsync(pooled, 0, sizeof host, b);
    cudaMemcpy(host, first, sizeof host, cudaMemcpyDeviceToHost);
    add<<<1, 4, 0, b>>>(pooled, 1);
    for (int i = 0; i < 8; i++)
      add<<<1, 4, 0, a>>>(first, 1);
    cudaFreeAsync(pooled, a);
  }
  auto allocate_behind_work = [&] {
    count_to<<<1, 1, 0, a>>>(first, 10000);
    cudaMallocAsync(&second, 1 << 20, a);
  };
  CASE("early-kernel") allocate_behind_work(), count_to<<<1, 1, 0, b>>>(second, 0);
  CASE("early-fill") allocate_behind_work(), cudaMemsetAsync(second, 0, 1 << 20, b);
  CASE("early-copy") allocate_behind_work(), cudaMemcpyAsync(second, host, sizeof host, cudaMemcpyDefault, b);
  CASE("early-free") allocate_behind_work(), cudaFreeAsync(second, b);
  CASE("unordered-allocation") {
    add<<<1, 4, 0, a>>>(first, 1);
    cudaMallocAsync(&second, sizeof host, a);
    managed[0] = 0;
    count_to<<<1, 1, 0, b>>>(managed, 10000);
    cudaMemsetAsync(second, 1, sizeof host, b);
  }
  CASE("awaited-allocation") {
    cudaEvent_t allocated;
    cudaEventCreate(&allocated);
    allocate_behind_work();
    cudaEventRecord(allocated, a);
    cudaStreamWaitEvent(b, allocated);
    cudaMemsetAsync(second, 0, 1 << 20, b);
    add<<<1, 4, 0, b>>>(second, 2);
    cudaMemcpy(host, second, sizeof host, cudaMemcpyDefault);
    printf("%g", host[0]);
  }
  CASE("registered-free") {
    float *block = (float *)malloc(sizeof host);
    cudaHostRegister(block, sizeof host, 0);
    cudaMemcpyAsync(block, first, sizeof host, cudaMemcpyDeviceToHost, a);
    for (volatile int i = 0; i < 10000; i++) {}
    free(block);
  }
  // Captures some work and launches it twice. Between the launches, `first` becomes zeros.
  auto replay = [&](auto work) {
    cudaGraph_t graph;
    cudaGraphExec_t twice;
    float *scratch;
    cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
    cudaMallocAsync(&scratch, sizeof host, a);
    work(scratch);
    cudaStreamEndCapture(a, &graph);
    cudaGraphInstantiate(&twice, graph);
    cudaGraphLaunch(twice, a);
    cudaMemsetAsync(first, 0, sizeof host, a);
    cudaGraphLaunch(twice, a);
    cudaStreamSynchronize(a);
  };
  CASE("graph-memory") {
    replay([&](float *scratch) {
      cudaMemcpyAsync(scratch, first, sizeof host, cudaMemcpyDefault, a);
      add<<<1, 4, 0, a>>>(scratch, 7);
      cudaMemcpyAsync(managed, scratch, sizeof host, cudaMemcpyDefault, a);
      cudaFreeAsync(scratch, a);
    });
    printf("%g", managed[3]);
  }
  CASE("graph-freed") replay([&](float *scratch) { cudaFreeAsync(scratch, a), add<<<1, 4, 0, a>>>(scratch, 1); });
  CASE("graph-stale") replay([&](float *scratch) { keep_or_use<<<1, 1, 0, a>>>(first, scratch), cudaFreeAsync(scratch, a); });
  CASE("ignored-status") cudaMemcpy2D(first, 4, host, 4, 8, 2, cudaMemcpyHostToDevice);
  CASE("checked-status") printf("%d", cudaSetDevice(7)), cudaSetDevice(8), cudaGetLastError();
  CASE("third-device") if (cudaSetDevice(2)) return 1;
  CASE("counted-devices") if (cudaGetDeviceCount(flag), *flag < 4) return 1;
  CASE("endless-while") {
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t loop;
    cudaGraphNodeParams params = {cudaGraphNodeTypeConditional};
    params.conditional = {0, cudaGraphCondTypeWhile, 1};
    cudaGraphCreate(&graph, 0);
    cudaGraphConditionalHandleCreate(&params.conditional.handle, graph, 1, cudaGraphCondAssignDefault);
    cudaGraphAddNode(&node, graph, nullptr, 0, &params);
    cudaGraphInstantiate(&loop, graph);
  }
  CASE("library-kernel") cub::detail::overrun<float><<<1, 1>>>(cub::detail::allocate<float>());
  CASE("two-callbacks") {
    cudaLaunchHostFunc(a, [](void *flag) { while (!__atomic_load_n((int *)flag, __ATOMIC_ACQUIRE)) {} }, flag);
    cudaLaunchHostFunc(b, set_flag, flag);
    cudaDeviceSynchronize();
  }
  CASE("symbol-argument") bump<<<1, 1>>>(&counter);
  CASE("symbol-copy") cudaMemcpy(&counter, flag, sizeof(int), cudaMemcpyHostToDevice);
  CASE("symbol-address") {
    int *address;
    cudaGetSymbolAddress((void **)&address, counter);
    bump<<<1, 1>>>(address);
    cudaMemcpy(flag, address, sizeof(int), cudaMemcpyDeviceToHost);
    printf("%d", *flag);
  }
  CASE("heap-copy") {
    give_block<<<1, 1>>>((void **)managed);
    cudaDeviceSynchronize();
    cudaMemcpy(*(void **)managed, host, 4, cudaMemcpyHostToDevice);
  }
  CASE("overlapping-copy") cudaMemcpy(first + 1, first, 12, cudaMemcpyDeviceToDevice);
  CASE("adjacent-copy") cudaMemcpy(first + 2, first, 8, cudaMemcpyDeviceToDevice);
  CASE("in-place-product") cublasSgemv(blas, CUBLAS_OP_N, 2, 2, &one, first, 2, first + 2, 1, &one, first + 2, 1);
  CASE("ignored-blas") cublasSgemv(blas, CUBLAS_OP_N, 2, 2, &one, first, 1, first, 1, &one, managed, 1);
  CASE("interprocess") {
    cudaIpcMemHandle_t handle;
    cudaIpcGetMemHandle(&handle, first);
  }
  CASE("texture-race") {
    cudaResourceDesc resource = {cudaResourceTypeLinear};
    resource.res.linear = {first, cudaCreateChannelDesc<float>(), sizeof host};
    cudaTextureDesc sampling = {};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
    add<<<1, 4, 0, a>>>(first, 1);
    fetch<<<1, 1, 0, b>>>(texture, managed);
  }
  CASE("child") parent<<<1, 1>>>(managed, false), cudaDeviceSynchronize(), printf("%g", managed[0]);
  CASE("child-race") parent<<<1, 1>>>(managed, true);
  CASE("child-shared") passes_shared<<<1, 1>>>();
  CASE("heap") allocate<<<1, 1>>>(flag), cudaDeviceSynchronize(), printf("%d", *flag);
  CASE("larger-heap") {
    cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20);
    allocate<<<1, 1>>>(flag);
    cudaDeviceSynchronize();
    printf("%d", *flag);
  }
  CASE("stack") deep<<<1, 1>>>(flag);
  CASE("larger-stack") cudaDeviceSetLimit(cudaLimitStackSize, 8192), deep<<<1, 1>>>(flag);
  CASE("named-by-parameter") {
    Buffers *buffers = new Buffers;
    cudaMalloc(&buffers->values, sizeof host);
    cudaMemset(buffers->values, 0, sizeof host);
    add<<<1, 5>>>(buffers->values, 1);
  }
  CASE("driver-version") {
    int version;
    cudaDriverGetVersion(&version), printf("%d", version);
  }
  CASE("other-generator") {
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32);
  }
}

#line 1 "/usr/include/cub/stand-in.cuh"
template <class Type> __global__ void cub::detail::overrun(Type *_) { _[1] = 0; }
template <class Type> Type *cub::detail::allocate() {
  Type *ret;
  cudaMalloc(&ret, sizeof(Type));
  return ret;
}
