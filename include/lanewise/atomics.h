// Relaxed atomics at each scope. They are templates, so a program's own overload for a type takes precedence.
#pragma once

// For NVPTX, clang drops the scope of its atomic builtins. So the address carries it, from a call that becomes nothing.
#ifdef __NVPTX__
extern "C" LANEWISE_PURE void *__lanewise_scoped(const volatile void *address, int scope);
#define LANEWISE_SCOPED(address, scope) ((decltype(+(address)))__lanewise_scoped(address, scope))
#else
#define LANEWISE_SCOPED(address, scope) (address)
#endif

namespace __lanewise {
template <int Scope> struct Atomic {
  template <class Type> LANEWISE_DEVICE Type fetchAdd(Type *address, Given<Type> value) {
    static_assert(isHip ||
                      IsOneOf<__remove_volatile(Type), int, unsigned, Bits, float, double, _Float16, __bf16>::value,
                  "nvcc has no atomicAdd for this type");
    return __scoped_atomic_fetch_add(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  // Each element is atomic by itself.
  LANEWISE_DEVICE float2 fetchAdd(float2 *address, float2 value) {
    return {fetchAdd(&address->x, value.x), fetchAdd(&address->y, value.y)};
  }
  LANEWISE_DEVICE float4 fetchAdd(float4 *address, float4 value) {
    return {fetchAdd(&address->x, value.x), fetchAdd(&address->y, value.y), fetchAdd(&address->z, value.z),
            fetchAdd(&address->w, value.w)};
  }
  template <class Type> LANEWISE_DEVICE Type fetchSub(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned>::value,
                  "nvcc has no atomicSub for this type");
    return __scoped_atomic_fetch_sub(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type fetchMin(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, long long, Bits>::value,
                  "nvcc has no atomicMin for this type");
    return __scoped_atomic_fetch_min(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type fetchMax(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, long long, Bits>::value,
                  "nvcc has no atomicMax for this type");
    return __scoped_atomic_fetch_max(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type fetchAnd(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, long long, Bits>::value,
                  "nvcc has no atomicAnd for this type");
    return __scoped_atomic_fetch_and(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type fetchOr(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, long long, Bits>::value,
                  "nvcc has no atomicOr for this type");
    return __scoped_atomic_fetch_or(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type fetchXor(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, long long, Bits>::value,
                  "nvcc has no atomicXor for this type");
    return __scoped_atomic_fetch_xor(LANEWISE_SCOPED(address, Scope), value, __ATOMIC_RELAXED, Scope);
  }
  template <class Type> LANEWISE_DEVICE Type exchange(Type *address, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, Bits, float>::value,
                  "nvcc has no atomicExch for this type");
    __remove_volatile(Type) old, given = value;
    __scoped_atomic_exchange(LANEWISE_SCOPED(address, Scope), &given, &old, __ATOMIC_RELAXED, Scope);
    return old;
  }
  template <class Type> LANEWISE_DEVICE Type compareAndSwap(Type *address, Given<Type> compare, Given<Type> value) {
    static_assert(isHip || IsOneOf<__remove_volatile(Type), int, unsigned, Bits, unsigned short>::value,
                  "nvcc has no atomicCAS for this type");
    __remove_volatile(Type) old = compare, given = value;
    __scoped_atomic_compare_exchange(LANEWISE_SCOPED(address, Scope), &old, &given, false, __ATOMIC_RELAXED,
                                     __ATOMIC_RELAXED, Scope);
    return old;
  }
};
typedef Atomic<__MEMORY_SCOPE_DEVICE> DeviceAtomic;
typedef Atomic<__MEMORY_SCOPE_WRKGRP> BlockAtomic;
typedef Atomic<__MEMORY_SCOPE_SYSTEM> SystemAtomic;
} // namespace __lanewise

template <class Type> LANEWISE_DEVICE Type atomicAdd(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchAdd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicSub(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchSub(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMin(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchMin(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMax(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchMax(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicAnd(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchAnd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicOr(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchOr(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicXor(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::fetchXor(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicExch(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::exchange(address, value);
}
template <class Type>
LANEWISE_DEVICE Type atomicCAS(Type *address, __lanewise::Given<Type> compare, __lanewise::Given<Type> value) {
  return __lanewise::DeviceAtomic::compareAndSwap(address, compare, value);
}
__device__ unsigned atomicInc(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_inc_device");
__device__ unsigned atomicDec(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_dec_device");

template <class Type> LANEWISE_DEVICE Type atomicAdd_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchAdd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicSub_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchSub(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMin_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchMin(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMax_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchMax(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicAnd_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchAnd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicOr_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchOr(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicXor_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::fetchXor(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicExch_block(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::exchange(address, value);
}
template <class Type>
LANEWISE_DEVICE Type atomicCAS_block(Type *address, __lanewise::Given<Type> compare, __lanewise::Given<Type> value) {
  return __lanewise::BlockAtomic::compareAndSwap(address, compare, value);
}
__device__ unsigned atomicInc_block(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_inc_block");
__device__ unsigned atomicDec_block(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_dec_block");

template <class Type> LANEWISE_DEVICE Type atomicAdd_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchAdd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicSub_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchSub(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMin_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchMin(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicMax_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchMax(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicAnd_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchAnd(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicOr_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchOr(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicXor_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::fetchXor(address, value);
}
template <class Type> LANEWISE_DEVICE Type atomicExch_system(Type *address, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::exchange(address, value);
}
template <class Type>
LANEWISE_DEVICE Type atomicCAS_system(Type *address, __lanewise::Given<Type> compare, __lanewise::Given<Type> value) {
  return __lanewise::SystemAtomic::compareAndSwap(address, compare, value);
}
__device__ unsigned atomicInc_system(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_inc_system");
__device__ unsigned atomicDec_system(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_dec_system");

#ifdef __LANEWISE_HIP__
template <class Type> LANEWISE_DEVICE Type unsafeAtomicAdd(Type *address, __lanewise::Given<Type> value) {
  return atomicAdd(address, value);
}
template <class Type> LANEWISE_DEVICE Type safeAtomicAdd(Type *address, __lanewise::Given<Type> value) {
  return atomicAdd(address, value);
}
#endif

// nvcc's built-in atomics, which take an order and a scope. The default scope is the system.
#ifdef __LANEWISE_CUDA__
enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST,
};
enum {
  __NV_THREAD_SCOPE_THREAD = __MEMORY_SCOPE_SINGLE,
  __NV_THREAD_SCOPE_BLOCK = __MEMORY_SCOPE_WRKGRP,
  __NV_THREAD_SCOPE_DEVICE = __MEMORY_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM = __MEMORY_SCOPE_SYSTEM,
};

// `__threadfence` is seq_cst, and would hide what a weaker fence lets through.
#define LANEWISE_FENCE(scope) \
  __device__ void scope##Acquire() __asm__("__lanewise_acquire_fence_" #scope); \
  __device__ void scope##Release() __asm__("__lanewise_release_fence_" #scope); \
  __device__ void scope##Both() __asm__("__lanewise_acq_rel_fence_" #scope); \
  LANEWISE_DEVICE void scope##Fence(int order) { \
    if (order == __ATOMIC_ACQUIRE || order == __ATOMIC_CONSUME) \
      scope##Acquire(); \
    else if (order == __ATOMIC_RELEASE) \
      scope##Release(); \
    else if (order == __ATOMIC_ACQ_REL) \
      scope##Both(); \
  }

namespace __lanewise {
LANEWISE_FENCE(block)
LANEWISE_FENCE(device)
LANEWISE_FENCE(system)

LANEWISE_DEVICE void threadFence(int order, int scope) {
  const bool isTotal = order == __ATOMIC_SEQ_CST;
  if (scope == __MEMORY_SCOPE_WRKGRP)
    isTotal ? __threadfence_block() : blockFence(order);
  else if (scope == __MEMORY_SCOPE_DEVICE)
    isTotal ? __threadfence() : deviceFence(order);
  else if (scope != __MEMORY_SCOPE_SINGLE)
    isTotal ? __threadfence_system() : systemFence(order);
}

template <int Order, int Scope = __MEMORY_SCOPE_SYSTEM> struct Ordering {
  enum { order = Order, scope = Scope };
  LANEWISE_DEVICE void fence() { threadFence(Order, Scope); }
};
} // namespace __lanewise

// `operands` are in brackets, and each has a comma after it.
#define LANEWISE_UNBRACKET(...) __VA_ARGS__
#define LANEWISE_NV_ATOMIC(operation, address, operands, ...) \
  __scoped_atomic_##operation(LANEWISE_SCOPED(address, (__lanewise::Ordering<__VA_ARGS__>::scope)), \
                              LANEWISE_UNBRACKET operands __lanewise::Ordering<__VA_ARGS__>::order, \
                              __lanewise::Ordering<__VA_ARGS__>::scope)

#define __nv_atomic_thread_fence(...) __lanewise::Ordering<__VA_ARGS__>::fence()
#define __nv_atomic_load_n(address, ...) LANEWISE_NV_ATOMIC(load_n, address, (), __VA_ARGS__)
#define __nv_atomic_load(address, value, ...) LANEWISE_NV_ATOMIC(load, address, (value, ), __VA_ARGS__)
#define __nv_atomic_store(address, value, ...) LANEWISE_NV_ATOMIC(store, address, (value, ), __VA_ARGS__)
#define __nv_atomic_store_n(address, value, ...) LANEWISE_NV_ATOMIC(store_n, address, (value, ), __VA_ARGS__)
#define __nv_atomic_exchange_n(address, value, ...) LANEWISE_NV_ATOMIC(exchange_n, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_add(address, value, ...) LANEWISE_NV_ATOMIC(fetch_add, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_sub(address, value, ...) LANEWISE_NV_ATOMIC(fetch_sub, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_and(address, value, ...) LANEWISE_NV_ATOMIC(fetch_and, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_or(address, value, ...) LANEWISE_NV_ATOMIC(fetch_or, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_xor(address, value, ...) LANEWISE_NV_ATOMIC(fetch_xor, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_min(address, value, ...) LANEWISE_NV_ATOMIC(fetch_min, address, (value, ), __VA_ARGS__)
#define __nv_atomic_fetch_max(address, value, ...) LANEWISE_NV_ATOMIC(fetch_max, address, (value, ), __VA_ARGS__)
#define __nv_atomic_add(...) (void)__nv_atomic_fetch_add(__VA_ARGS__)
#define __nv_atomic_sub(...) (void)__nv_atomic_fetch_sub(__VA_ARGS__)
#define __nv_atomic_and(...) (void)__nv_atomic_fetch_and(__VA_ARGS__)
#define __nv_atomic_or(...) (void)__nv_atomic_fetch_or(__VA_ARGS__)
#define __nv_atomic_xor(...) (void)__nv_atomic_fetch_xor(__VA_ARGS__)
#define __nv_atomic_min(...) (void)__nv_atomic_fetch_min(__VA_ARGS__)
#define __nv_atomic_max(...) (void)__nv_atomic_fetch_max(__VA_ARGS__)
#define __nv_atomic_exchange(address, value, old, ...) \
  LANEWISE_NV_ATOMIC(exchange, address, (value, old, ), __VA_ARGS__)
#define __nv_atomic_compare_exchange(address, expected, value, weak, success, ...) \
  LANEWISE_NV_ATOMIC(compare_exchange, address, (expected, value, weak, success, ), __VA_ARGS__)
#define __nv_atomic_compare_exchange_n(address, expected, value, weak, success, ...) \
  LANEWISE_NV_ATOMIC(compare_exchange_n, address, (expected, value, weak, success, ), __VA_ARGS__)
#endif
