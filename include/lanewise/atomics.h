// Relaxed atomics at each scope. They are templates, so a program's own overload for a type takes precedence.
#pragma once

#define LANEWISE_FETCH(name, operation, scope) \
  template <class T> LANEWISE_DEVICE T name(T *address, typename __lanewise::Same<T>::type value) { \
    return __scoped_atomic_fetch_##operation(address, value, __ATOMIC_RELAXED, scope); \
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
    __scoped_atomic_exchange(address, &given, &old, __ATOMIC_RELAXED, scope); \
    return old; \
  } \
  template <class T> \
  LANEWISE_DEVICE T atomicCAS##suffix(T *address, typename __lanewise::Same<T>::type compare, typename __lanewise::Same<T>::type value) { \
    __remove_volatile(T) old = compare, given = value; \
    __scoped_atomic_compare_exchange(address, &old, &given, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); \
    return old; \
  } \
  __device__ unsigned atomicInc##suffix(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_inc_" #word); \
  __device__ unsigned atomicDec##suffix(unsigned *address, unsigned limit) __asm__("__lanewise_atomic_dec_" #word);

LANEWISE_ATOMICS(, __MEMORY_SCOPE_DEVICE, device)
LANEWISE_ATOMICS(_block, __MEMORY_SCOPE_WRKGRP, block)
LANEWISE_ATOMICS(_system, __MEMORY_SCOPE_SYSTEM, system)

// For NVPTX, clang drops the scope of the builtins above, and the race checker would take these for system-wide.
#ifdef __NVPTX__
#define LANEWISE_BLOCK_ATOMIC(name, operation, type, tag, ...) \
  __device__ type __lanewise_##name(type *, __VA_ARGS__) __asm__("__lanewise_atomic_" #operation "_block_" #tag);
#define LANEWISE_BLOCK_UPDATE(name, operation, type, tag) \
  LANEWISE_BLOCK_ATOMIC(name, operation, type, tag, type) \
  template <> LANEWISE_DEVICE type name##_block<type>(type *address, type value) { return __lanewise_##name(address, value); }
#define LANEWISE_BLOCK_INTEGER(type, sign, tag) \
  LANEWISE_BLOCK_UPDATE(atomicAdd, add, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicSub, sub, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicMin, sign##min, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicMax, sign##max, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicAnd, and, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicOr, or, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicXor, xor, type, tag) \
  LANEWISE_BLOCK_UPDATE(atomicExch, exchange, type, tag) \
  LANEWISE_BLOCK_ATOMIC(atomicCAS, cas, type, tag, type, type) \
  template <> LANEWISE_DEVICE type atomicCAS_block<type>(type *address, type compare, type value) { \
    return __lanewise_atomicCAS(address, compare, value); \
  }

LANEWISE_BLOCK_INTEGER(int, s, s32)
LANEWISE_BLOCK_INTEGER(unsigned, u, u32)
LANEWISE_BLOCK_INTEGER(long long, s, s64)
LANEWISE_BLOCK_INTEGER(unsigned long long, u, u64)
LANEWISE_BLOCK_UPDATE(atomicAdd, fadd, float, f32)
LANEWISE_BLOCK_UPDATE(atomicAdd, fadd, double, f64)
LANEWISE_BLOCK_UPDATE(atomicExch, exchange, float, f32)
#endif

#ifdef __LANEWISE_HIP__
LANEWISE_FETCH(unsafeAtomicAdd, add, __MEMORY_SCOPE_DEVICE)
LANEWISE_FETCH(safeAtomicAdd, add, __MEMORY_SCOPE_DEVICE)
#endif
