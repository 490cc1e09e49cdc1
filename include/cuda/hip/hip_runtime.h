#pragma once
#include <hip/hip_runtime_api.h>

#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) \
  kernel<<<(grid), (block), (shared), (stream)>>>(__VA_ARGS__)
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(name) name
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

// ROCm's own compiler defines these, on both sides.
#ifndef __AMDGCN_WAVEFRONT_SIZE
#define __AMDGCN_WAVEFRONT_SIZE __LANEWISE_LANES__
#endif
#ifndef __AMDGCN_WAVEFRONT_SIZE__
#define __AMDGCN_WAVEFRONT_SIZE__ __LANEWISE_LANES__
#endif

#ifdef __HIP_DEVICE_COMPILE__
#define LANEWISE_ON_DEVICE 1
#else
#define LANEWISE_ON_DEVICE 0
#endif
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_DOUBLES__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_VOTE__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_BALLOT__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ LANEWISE_ON_DEVICE
#define __HIP_ARCH_HAS_3DGRID__ LANEWISE_ON_DEVICE

#ifdef __LANEWISE_HIP__
LANEWISE_DEVICE long long __clock() { return clock64(); }
LANEWISE_DEVICE long long __clock64() { return clock64(); }
LANEWISE_DEVICE unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
LANEWISE_DEVICE void atomicAddNoRet(float *address, float value) { atomicAdd(address, value); }
#endif
