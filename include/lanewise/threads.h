// Built-in variables, barriers, fences and clocks.
#pragma once

#ifdef __HIP__
extern "C" {
LANEWISE_PURE unsigned __lanewise_special_tid_x();
LANEWISE_PURE unsigned __lanewise_special_tid_y();
LANEWISE_PURE unsigned __lanewise_special_tid_z();
LANEWISE_PURE unsigned __lanewise_special_ctaid_x();
LANEWISE_PURE unsigned __lanewise_special_ctaid_y();
LANEWISE_PURE unsigned __lanewise_special_ctaid_z();
LANEWISE_PURE unsigned __lanewise_special_ntid_x();
LANEWISE_PURE unsigned __lanewise_special_ntid_y();
LANEWISE_PURE unsigned __lanewise_special_ntid_z();
LANEWISE_PURE unsigned __lanewise_special_nctaid_x();
LANEWISE_PURE unsigned __lanewise_special_nctaid_y();
LANEWISE_PURE unsigned __lanewise_special_nctaid_z();
}
#else
// NVPTX's own intrinsics tell the optimiser the range of each value.
#define __lanewise_special_tid_x __nvvm_read_ptx_sreg_tid_x
#define __lanewise_special_tid_y __nvvm_read_ptx_sreg_tid_y
#define __lanewise_special_tid_z __nvvm_read_ptx_sreg_tid_z
#define __lanewise_special_ctaid_x __nvvm_read_ptx_sreg_ctaid_x
#define __lanewise_special_ctaid_y __nvvm_read_ptx_sreg_ctaid_y
#define __lanewise_special_ctaid_z __nvvm_read_ptx_sreg_ctaid_z
#define __lanewise_special_ntid_x __nvvm_read_ptx_sreg_ntid_x
#define __lanewise_special_ntid_y __nvvm_read_ptx_sreg_ntid_y
#define __lanewise_special_ntid_z __nvvm_read_ptx_sreg_ntid_z
#define __lanewise_special_nctaid_x __nvvm_read_ptx_sreg_nctaid_x
#define __lanewise_special_nctaid_y __nvvm_read_ptx_sreg_nctaid_y
#define __lanewise_special_nctaid_z __nvvm_read_ptx_sreg_nctaid_z
#endif

struct __lanewise_threadIdx {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;
  LANEWISE_DEVICE unsigned __x() { return __lanewise_special_tid_x(); }
  LANEWISE_DEVICE unsigned __y() { return __lanewise_special_tid_y(); }
  LANEWISE_DEVICE unsigned __z() { return __lanewise_special_tid_z(); }
  LANEWISE_METHOD operator dim3() const { return dim3(x, y, z); }
  LANEWISE_METHOD operator uint3() const { return {x, y, z}; }
};

struct __lanewise_blockIdx {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;
  LANEWISE_DEVICE unsigned __x() { return __lanewise_special_ctaid_x(); }
  LANEWISE_DEVICE unsigned __y() { return __lanewise_special_ctaid_y(); }
  LANEWISE_DEVICE unsigned __z() { return __lanewise_special_ctaid_z(); }
  LANEWISE_METHOD operator dim3() const { return dim3(x, y, z); }
  LANEWISE_METHOD operator uint3() const { return {x, y, z}; }
};

struct __lanewise_blockDim {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;
  LANEWISE_DEVICE unsigned __x() { return __lanewise_special_ntid_x(); }
  LANEWISE_DEVICE unsigned __y() { return __lanewise_special_ntid_y(); }
  LANEWISE_DEVICE unsigned __z() { return __lanewise_special_ntid_z(); }
  LANEWISE_METHOD operator dim3() const { return dim3(x, y, z); }
  LANEWISE_METHOD operator uint3() const { return {x, y, z}; }
};

struct __lanewise_gridDim {
  __declspec(property(get = __x)) unsigned x;
  __declspec(property(get = __y)) unsigned y;
  __declspec(property(get = __z)) unsigned z;
  LANEWISE_DEVICE unsigned __x() { return __lanewise_special_nctaid_x(); }
  LANEWISE_DEVICE unsigned __y() { return __lanewise_special_nctaid_y(); }
  LANEWISE_DEVICE unsigned __z() { return __lanewise_special_nctaid_z(); }
  LANEWISE_METHOD operator dim3() const { return dim3(x, y, z); }
  LANEWISE_METHOD operator uint3() const { return {x, y, z}; }
};

#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
// On the host's side a __host__ __device__ function may name these, and cuRAND declares them again with their real
// types.
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
#else
static constexpr __device__ __lanewise_threadIdx threadIdx = {};
static constexpr __device__ __lanewise_blockIdx blockIdx = {};
static constexpr __device__ __lanewise_blockDim blockDim = {};
static constexpr __device__ __lanewise_gridDim gridDim = {};
#endif

static constexpr int warpSize = __LANEWISE_LANES__;

#ifdef __HIP__
__device__ void __syncthreads() __asm__("__lanewise_barrier");
#endif
__device__ int __syncthreads_count(int predicate) __asm__("__lanewise_barrier_count");
__device__ int __syncthreads_and(int predicate) __asm__("__lanewise_barrier_and");
__device__ int __syncthreads_or(int predicate) __asm__("__lanewise_barrier_or");

#ifndef __HIP__
LANEWISE_DEVICE void __barrier_sync(unsigned id) { __nvvm_barrier_sync(id); }
LANEWISE_DEVICE void __barrier_sync_count(unsigned id, unsigned threads) { __nvvm_barrier_sync_cnt(id, threads); }
#endif

__device__ void __threadfence_block() __asm__("__lanewise_fence_block");
__device__ void __threadfence() __asm__("__lanewise_fence_device");
__device__ void __threadfence_system() __asm__("__lanewise_fence_system");

__device__ long clock() __asm__("__lanewise_clock");
__device__ long long clock64() __asm__("__lanewise_clock");
__device__ long long wall_clock64() __asm__("__lanewise_clock");
__device__ void __nanosleep(unsigned nanoseconds) __asm__("__lanewise_sleep");

LANEWISE_PURE unsigned __lane_id() __asm__("__lanewise_special_laneid");
LANEWISE_PURE unsigned __smid() __asm__("__lanewise_special_smid");

LANEWISE_PURE unsigned __isGlobal(const void *pointer) __asm__("__lanewise_is_global");
LANEWISE_PURE unsigned __isShared(const void *pointer) __asm__("__lanewise_is_shared");
LANEWISE_PURE unsigned __isLocal(const void *pointer) __asm__("__lanewise_is_private");
LANEWISE_DEVICE unsigned __isClusterShared(const void *pointer) { return __isShared(pointer); }
LANEWISE_DEVICE size_t __cvta_generic_to_shared(const void *pointer) {
  return (size_t)(const __attribute__((address_space(3))) void *)pointer;
}
// nvcc's older name for that. The toolkit's cuda_pipeline.h and cuda_awbarrier.h declare it and call it.
extern "C" LANEWISE_METHOD unsigned __nvvm_get_smem_pointer(void *pointer) { return __cvta_generic_to_shared(pointer); }
LANEWISE_DEVICE size_t __cvta_generic_to_global(const void *pointer) { return (size_t)pointer; }
LANEWISE_DEVICE void *__cvta_shared_to_generic(size_t address) {
  return (void *)(__attribute__((address_space(3))) void *)address;
}
LANEWISE_DEVICE void *__cvta_global_to_generic(size_t address) { return (void *)address; }

// A kernel never starts before the one ahead of it in its stream has ended, which is what these two would allow.
LANEWISE_DEVICE void cudaGridDependencySynchronize() {}
LANEWISE_DEVICE void cudaTriggerProgrammaticLaunchCompletion() {}

// Cache hints change nothing here.
template <class Type> LANEWISE_DEVICE Type __ldg(const Type *pointer) { return *pointer; }
template <class Type> LANEWISE_DEVICE Type __ldca(const Type *pointer) { return *pointer; }
template <class Type> LANEWISE_DEVICE Type __ldcg(const Type *pointer) { return *pointer; }
template <class Type> LANEWISE_DEVICE Type __ldcs(const Type *pointer) { return *pointer; }
template <class Type> LANEWISE_DEVICE Type __ldlu(const Type *pointer) { return *pointer; }
template <class Type> LANEWISE_DEVICE Type __ldcv(const Type *pointer) { return *(const volatile Type *)pointer; }
template <class Type> LANEWISE_DEVICE void __stwb(Type *pointer, __lanewise::Given<Type> value) { *pointer = value; }
template <class Type> LANEWISE_DEVICE void __stcg(Type *pointer, __lanewise::Given<Type> value) { *pointer = value; }
template <class Type> LANEWISE_DEVICE void __stcs(Type *pointer, __lanewise::Given<Type> value) { *pointer = value; }
template <class Type> LANEWISE_DEVICE void __stwt(Type *pointer, __lanewise::Given<Type> value) { *pointer = value; }
