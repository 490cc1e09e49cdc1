// Built-in variables, barriers, fences and clocks.
#pragma once

// NVPTX's own intrinsics tell the optimiser the range of each value.
#ifdef __HIP__
#define LANEWISE_DECLARE(register, axis) extern "C" LANEWISE_PURE unsigned __lanewise_special_##register##_##axis();
#define LANEWISE_READ(register, axis) __lanewise_special_##register##_##axis()
#else
#define LANEWISE_DECLARE(register, axis)
#define LANEWISE_READ(register, axis) __nvvm_read_ptx_sreg_##register##_##axis()
#endif

#define LANEWISE_AXIS(register, axis) \
  __declspec(property(get = __##axis)) unsigned axis; \
  LANEWISE_DEVICE unsigned __##axis() { return LANEWISE_READ(register, axis); }
#define LANEWISE_VARIABLE(name, register) \
  LANEWISE_DECLARE(register, x) LANEWISE_DECLARE(register, y) LANEWISE_DECLARE(register, z) \
  struct __lanewise_##name { \
    LANEWISE_AXIS(register, x) LANEWISE_AXIS(register, y) LANEWISE_AXIS(register, z) \
    LANEWISE_METHOD operator dim3() const { return dim3(x, y, z); } \
    LANEWISE_METHOD operator uint3() const { return {x, y, z}; } \
  }; \
  static constexpr __device__ __lanewise_##name name = {};
LANEWISE_VARIABLE(threadIdx, tid)
LANEWISE_VARIABLE(blockIdx, ctaid)
LANEWISE_VARIABLE(blockDim, ntid)
LANEWISE_VARIABLE(gridDim, nctaid)

static constexpr int warpSize = __LANEWISE_LANES__;

#ifdef __HIP__
__device__ void __syncthreads() __asm__("__lanewise_barrier");
#endif
__device__ int __syncthreads_count(int predicate) __asm__("__lanewise_barrier_count");
__device__ int __syncthreads_and(int predicate) __asm__("__lanewise_barrier_and");
__device__ int __syncthreads_or(int predicate) __asm__("__lanewise_barrier_or");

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
LANEWISE_DEVICE size_t __cvta_generic_to_shared(const void *pointer) {
  return (size_t)(const __attribute__((address_space(3))) void *)pointer;
}
LANEWISE_DEVICE size_t __cvta_generic_to_global(const void *pointer) { return (size_t)pointer; }

// Cache hints change nothing here.
#define LANEWISE_LOAD(name) template <class T> LANEWISE_DEVICE T name(const T *pointer) { return *pointer; }
#define LANEWISE_STORE(name) \
  template <class T> LANEWISE_DEVICE void name(T *pointer, typename __lanewise::Same<T>::type value) { *pointer = value; }
LANEWISE_LOAD(__ldg)
LANEWISE_LOAD(__ldca)
LANEWISE_LOAD(__ldcg)
LANEWISE_LOAD(__ldcs)
LANEWISE_LOAD(__ldlu)
template <class T> LANEWISE_DEVICE T __ldcv(const T *pointer) { return *(const volatile T *)pointer; }
LANEWISE_STORE(__stwb)
LANEWISE_STORE(__stcg)
LANEWISE_STORE(__stcs)
LANEWISE_STORE(__stwt)
