// Written by scripts/generate-api.ts. Do not edit it: docs/cuda.md says how to add a call.
// The part of the runtime API that is written in terms of the rest.
#pragma once

#define hipStreamLegacy ((hipStream_t)1)
#define hipStreamPerThread ((hipStream_t)2)

typedef const struct hipArray *hipArray_const_t;
typedef hipLaunchAttributeID hipStreamAttrID, hipKernelNodeAttrID;
typedef hipLaunchAttributeValue hipStreamAttrValue, hipKernelNodeAttrValue;
typedef hipDataType hipDataType_t;

LANEWISE_BOTH hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
  hipExtent extent = {width, height, depth};
  return extent;
}

LANEWISE_BOTH hipPos make_hipPos(size_t x, size_t y, size_t z) {
  hipPos position = {x, y, z};
  return position;
}

LANEWISE_BOTH hipPitchedPtr make_hipPitchedPtr(void *start, size_t pitch, size_t width, size_t height) {
  hipPitchedPtr pointer = {start, pitch, width, height};
  return pointer;
}

static inline hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  hipChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

typedef struct hipMemcpy3DPeerParms {
  hipArray_t srcArray;
  hipPos srcPos;
  hipPitchedPtr srcPtr;
  int srcDevice;
  hipArray_t dstArray;
  hipPos dstPos;
  hipPitchedPtr dstPtr;
  int dstDevice;
  hipExtent extent;
} hipMemcpy3DPeerParms;

static inline hipError_t hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms *peer,
                                              hipStream_t stream LANEWISE_DEFAULT(0)) {
  hipMemcpy3DParms copy = {peer->srcArray, peer->srcPos, peer->srcPtr, peer->dstArray,
                           peer->dstPos,   peer->dstPtr, peer->extent, hipMemcpyDefault};
  return hipMemcpy3DAsync(&copy, stream);
}

static inline hipError_t hipMemcpy3DPeer(const hipMemcpy3DPeerParms *peer) { return hipMemcpy3DPeerAsync(peer, 0); }

#ifdef __cplusplus

struct hipGraphNodeParams {
  hipGraphNodeType type;
  union {
    long long reserved[29];
    hipKernelNodeParams kernel;
    struct {
      int flags;
      hipMemcpy3DParms copyParams;
    } memcpy;
    hipMemsetParams memset;
    hipHostNodeParams host;
    struct {
      hipGraph_t graph;
    } graph;
    struct {
      hipEvent_t event;
    } eventWait, eventRecord;
    hipMemAllocNodeParams alloc;
    struct {
      void *dptr;
    } free;
    hipConditionalNodeParams conditional;
  };
};

static inline hipError_t hipGraphAddNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                                         size_t count, hipGraphNodeParams *params) {
  switch (params->type) {
  case hipGraphNodeTypeKernel:
    return hipGraphAddKernelNode(node, graph, after, count, &params->kernel);
  case hipGraphNodeTypeMemcpy:
    return hipGraphAddMemcpyNode(node, graph, after, count, &params->memcpy.copyParams);
  case hipGraphNodeTypeMemset:
    return hipGraphAddMemsetNode(node, graph, after, count, &params->memset);
  case hipGraphNodeTypeHost:
    return hipGraphAddHostNode(node, graph, after, count, &params->host);
  case hipGraphNodeTypeGraph:
    return hipGraphAddChildGraphNode(node, graph, after, count, params->graph.graph);
  case hipGraphNodeTypeEmpty:
    return hipGraphAddEmptyNode(node, graph, after, count);
  case hipGraphNodeTypeWaitEvent:
    return hipGraphAddEventWaitNode(node, graph, after, count, params->eventWait.event);
  case hipGraphNodeTypeEventRecord:
    return hipGraphAddEventRecordNode(node, graph, after, count, params->eventRecord.event);
  case hipGraphNodeTypeMemAlloc:
    return hipGraphAddMemAllocNode(node, graph, after, count, &params->alloc);
  case hipGraphNodeTypeMemFree:
    return hipGraphAddMemFreeNode(node, graph, after, count, params->free.dptr);
  default:
    return hipGraphAddConditionalNode(node, graph, after, count, &params->conditional);
  }
}

/** CUDA 13's form. */
static inline hipError_t hipGraphAddNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                                         const struct hipGraphEdgeData *, size_t count, hipGraphNodeParams *params) {
  return hipGraphAddNode(node, graph, after, count, params);
}

#if defined(__HIP__) || defined(__HIP__)
LANEWISE_DEVICE void hipGraphSetConditional(hipGraphConditionalHandle handle, unsigned value) {
  __atomic_store_n((unsigned *)handle, value, __ATOMIC_RELAXED);
}
#endif

template <class Value> static inline hipChannelFormatDesc hipCreateChannelDesc() {
  typedef typename __lanewise::Texel<Value>::Channel Channel;
  int channels = sizeof(Value) / sizeof(Channel);
  int bits = 8 * sizeof(Channel);
  hipChannelFormatKind kind = Channel(-1) < Channel(0) ? hipChannelFormatKindSigned : hipChannelFormatKindUnsigned;
  if (Channel(0.5) != Channel(0))
    kind = hipChannelFormatKindFloat;
  return hipCreateChannelDesc(bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf() {
  return hipCreateChannelDesc(16, 0, 0, 0, hipChannelFormatKindFloat);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf2() {
  return hipCreateChannelDesc(16, 16, 0, 0, hipChannelFormatKindFloat);
}

static inline hipChannelFormatDesc hipCreateChannelDescHalf4() {
  return hipCreateChannelDesc(16, 16, 16, 16, hipChannelFormatKindFloat);
}

/** Finds the largest block with which the most threads are resident. */
template <class Kernel, class SharedBytes>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeVariableSMem(int *minGridSize, int *blockSize, Kernel func,
                                                                       SharedBytes sharedBytesFor, int limit = 0) {
  int device, warp, multiprocessors;
  hipFuncAttributes attributes;
  if (hipError_t error = hipFuncGetAttributes(&attributes, (const void *)func))
    return error;
  hipGetDevice(&device);
  hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, device);
  hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiProcessorCount, device);
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock)
    limit = attributes.maxThreadsPerBlock;
  int best = 0;
  *minGridSize = *blockSize = 0;
  for (int threads = limit; threads > 0; threads = (threads - 1) / warp * warp) {
    int blocks = 0;
    hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, (const void *)func, threads, sharedBytesFor(threads));
    if (blocks * threads > best) {
      best = blocks * threads;
      *blockSize = threads;
      *minGridSize = blocks * multiprocessors;
    }
  }
  return hipSuccess;
}

template <class Kernel>
static inline hipError_t hipOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, Kernel func,
                                                           size_t sharedBytes = 0, int limit = 0) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMem(
      minGridSize, blockSize, func, [=](int) { return sharedBytes; }, limit);
}

template <class Kernel>
static inline hipError_t hipOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize, int *blockSize, Kernel func,
                                                                    size_t sharedBytes = 0, int limit = 0,
                                                                    unsigned = 0) {
  return hipOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, sharedBytes, limit);
}

template <class... Parameters, class... Arguments>
static inline hipError_t hipLaunchKernelEx(const hipLaunchConfig_t *config, void (*kernel)(Parameters...),
                                           Arguments &&...arguments) {
  auto launch = [&](Parameters... converted) {
    void *pointers[] = {(void *)&converted..., nullptr};
    return hipLaunchKernelExC(config, (const void *)kernel, pointers);
  };
  return launch(static_cast<Arguments &&>(arguments)...);
}

#endif
