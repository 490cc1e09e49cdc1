// Relaxed atomics at each scope. They are templates, so a program's own overload for a type takes precedence.
#pragma once

// For NVPTX, clang drops the scope of its atomic builtins. So the address carries it, from a call that becomes nothing.
#ifdef __NVPTX__
extern "C" LANEWISE_PURE void *__lanewise_scoped(const volatile void *address, int scope);
#define LANEWISE_SCOPED(address, scope) ((decltype(+(address)))__lanewise_scoped(address, scope))
#else
#define LANEWISE_SCOPED(address, scope) (address)
#endif

#define LANEWISE_FETCH(name, operation, scope) \
  template <class T> LANEWISE_DEVICE T name(T *address, typename __lanewise::Same<T>::type value) { \
    return __scoped_atomic_fetch_##operation(LANEWISE_SCOPED(address, scope), value, __ATOMIC_RELAXED, scope); \
  }

#define LANEWISE_ATOMICS(suffix, scope, word) \
  LANEWISE_FETCH(atomicAdd##suffix, add, scope) \
  LANEWISE_FETCH(atomicSub##suffix, sub, scope) \
  LANEWISE_FETCH(atomicMin##suffix, min, scope) \
  LANEWISE_FETCH(atomicMax##suffix, max, scope) \
  LANEWISE_FETCH(atomicAnd##suffix, and, scope) \
  LANEWISE_FETCH(atomicOr##suffix, or, scope) \
  LANEWISE_FETCH(atomicXor##suffix, xor, scope) \
  template <class T> LANEWISE_DEVICE T atomicExch##suffix(T *address, typename __lanewise::Same<T>::type value) { \
    __remove_volatile(T) old, given = value; \
    __scoped_atomic_exchange(LANEWISE_SCOPED(address, scope), &given, &old, __ATOMIC_RELAXED, scope); \
    return old; \
  } \
  template <class T> \
  LANEWISE_DEVICE T atomicCAS##suffix(T *address, typename __lanewise::Same<T>::type compare, typename __lanewise::Same<T>::type value) { \
    __remove_volatile(T) old = compare, given = value; \
    __scoped_atomic_compare_exchange(LANEWISE_SCOPED(address, scope), &old, &given, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); \
    return old; \
  } \
  __device__ unsigned atomicInc##suffix(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_inc_" #word); \
  __device__ unsigned atomicDec##suffix(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_dec_" #word);

LANEWISE_ATOMICS(, __MEMORY_SCOPE_DEVICE, device)
LANEWISE_ATOMICS(_block, __MEMORY_SCOPE_WRKGRP, block)
LANEWISE_ATOMICS(_system, __MEMORY_SCOPE_SYSTEM, system)

#ifdef __LANEWISE_HIP__
LANEWISE_FETCH(unsafeAtomicAdd, add, __MEMORY_SCOPE_DEVICE)
LANEWISE_FETCH(safeAtomicAdd, add, __MEMORY_SCOPE_DEVICE)
#endif
