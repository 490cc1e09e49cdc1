// The part of the runtime API that is written in terms of the rest.
#pragma once

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

typedef const struct cudaArray *cudaArray_const_t;
typedef cudaLaunchAttributeID cudaStreamAttrID, cudaKernelNodeAttrID;
typedef cudaLaunchAttributeValue cudaStreamAttrValue, cudaKernelNodeAttrValue;
typedef cudaDataType cudaDataType_t;

LANEWISE_BOTH cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  cudaExtent extent = {width, height, depth};
  return extent;
}

LANEWISE_BOTH cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  cudaPos position = {x, y, z};
  return position;
}

LANEWISE_BOTH cudaPitchedPtr make_cudaPitchedPtr(void *start, size_t pitch, size_t width, size_t height) {
  cudaPitchedPtr pointer = {start, pitch, width, height};
  return pointer;
}

static inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
  cudaChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

typedef struct cudaMemcpy3DPeerParms {
  cudaArray_t srcArray;
  cudaPos srcPos;
  cudaPitchedPtr srcPtr;
  int srcDevice;
  cudaArray_t dstArray;
  cudaPos dstPos;
  cudaPitchedPtr dstPtr;
  int dstDevice;
  cudaExtent extent;
} cudaMemcpy3DPeerParms;

static inline cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *peer,
                                                cudaStream_t stream LANEWISE_DEFAULT(0)) {
  cudaMemcpy3DParms copy = {peer->srcArray, peer->srcPos, peer->srcPtr, peer->dstArray,
                            peer->dstPos,   peer->dstPtr, peer->extent, cudaMemcpyDefault};
  return cudaMemcpy3DAsync(&copy, stream);
}

static inline cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *peer) { return cudaMemcpy3DPeerAsync(peer, 0); }

#ifdef __cplusplus

struct cudaGraphNodeParams {
  cudaGraphNodeType type;
  union {
    long long reserved[29];
    cudaKernelNodeParams kernel;
    struct {
      int flags;
      cudaMemcpy3DParms copyParams;
    } memcpy;
    cudaMemsetParams memset;
    cudaHostNodeParams host;
    struct {
      cudaGraph_t graph;
    } graph;
    struct {
      cudaEvent_t event;
    } eventWait, eventRecord;
    cudaMemAllocNodeParams alloc;
    struct {
      void *dptr;
    } free;
    cudaConditionalNodeParams conditional;
  };
};

static inline cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                                           size_t count, cudaGraphNodeParams *params) {
  switch (params->type) {
  case cudaGraphNodeTypeKernel:
    return cudaGraphAddKernelNode(node, graph, after, count, &params->kernel);
  case cudaGraphNodeTypeMemcpy:
    return cudaGraphAddMemcpyNode(node, graph, after, count, &params->memcpy.copyParams);
  case cudaGraphNodeTypeMemset:
    return cudaGraphAddMemsetNode(node, graph, after, count, &params->memset);
  case cudaGraphNodeTypeHost:
    return cudaGraphAddHostNode(node, graph, after, count, &params->host);
  case cudaGraphNodeTypeGraph:
    return cudaGraphAddChildGraphNode(node, graph, after, count, params->graph.graph);
  case cudaGraphNodeTypeEmpty:
    return cudaGraphAddEmptyNode(node, graph, after, count);
  case cudaGraphNodeTypeWaitEvent:
    return cudaGraphAddEventWaitNode(node, graph, after, count, params->eventWait.event);
  case cudaGraphNodeTypeEventRecord:
    return cudaGraphAddEventRecordNode(node, graph, after, count, params->eventRecord.event);
  case cudaGraphNodeTypeMemAlloc:
    return cudaGraphAddMemAllocNode(node, graph, after, count, &params->alloc);
  case cudaGraphNodeTypeMemFree:
    return cudaGraphAddMemFreeNode(node, graph, after, count, params->free.dptr);
  default:
    return cudaGraphAddConditionalNode(node, graph, after, count, &params->conditional);
  }
}

/** CUDA 13's form. */
static inline cudaError_t cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                                           const struct cudaGraphEdgeData *, size_t count,
                                           cudaGraphNodeParams *params) {
  return cudaGraphAddNode(node, graph, after, count, params);
}

#if defined(__CUDA__) || defined(__HIP__)
LANEWISE_DEVICE void cudaGraphSetConditional(cudaGraphConditionalHandle handle, unsigned value) {
  __atomic_store_n((unsigned *)handle, value, __ATOMIC_RELAXED);
}
#endif

template <class Value> static inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  typedef typename __lanewise::Texel<Value>::Channel Channel;
  int channels = sizeof(Value) / sizeof(Channel);
  int bits = 8 * sizeof(Channel);
  cudaChannelFormatKind kind = Channel(-1) < Channel(0) ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned;
  if (Channel(0.5) != Channel(0))
    kind = cudaChannelFormatKindFloat;
  return cudaCreateChannelDesc(bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind);
}

static inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat);
}

static inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat);
}

static inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat);
}

/** Finds the largest block with which the most threads are resident. */
template <class Kernel, class SharedBytes>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *minGridSize, int *blockSize, Kernel func,
                                                                         SharedBytes sharedBytesFor, int limit = 0) {
  int device, warp, multiprocessors;
  cudaFuncAttributes attributes;
  if (cudaError_t error = cudaFuncGetAttributes(&attributes, (const void *)func))
    return error;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock)
    limit = attributes.maxThreadsPerBlock;
  int best = 0;
  *minGridSize = *blockSize = 0;
  for (int threads = limit; threads > 0; threads = (threads - 1) / warp * warp) {
    int blocks = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, (const void *)func, threads, sharedBytesFor(threads));
    if (blocks * threads > best) {
      best = blocks * threads;
      *blockSize = threads;
      *minGridSize = blocks * multiprocessors;
    }
  }
  return cudaSuccess;
}

template <class Kernel>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, Kernel func,
                                                             size_t sharedBytes = 0, int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMem(
      minGridSize, blockSize, func, [=](int) { return sharedBytes; }, limit);
}

template <class Kernel>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize, int *blockSize, Kernel func,
                                                                      size_t sharedBytes = 0, int limit = 0,
                                                                      unsigned = 0) {
  return cudaOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, sharedBytes, limit);
}

template <class... Parameters, class... Arguments>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(Parameters...),
                                             Arguments &&...arguments) {
  auto launch = [&](Parameters... converted) {
    void *pointers[] = {(void *)&converted..., nullptr};
    return cudaLaunchKernelExC(config, (const void *)kernel, pointers);
  };
  return launch(static_cast<Arguments &&>(arguments)...);
}

#endif
