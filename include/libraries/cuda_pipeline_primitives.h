// The C interface of cp.async. Before sm_80, and on other vendors' devices, a copy is done at once.
#pragma once

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 800
#define LANEWISE_ASYNC_COPIES
#endif
#ifdef __CUDA__
#include <cuda_awbarrier_primitives.h>
#endif

/** Copies 4, 8 or 16 bytes from global to shared memory. The last `zeros` of them are cleared, and not read. */
LANEWISE_DEVICE void __pipeline_memcpy_async(void *to, const void *from, size_t bytes, size_t zeros = 0) {
#ifdef LANEWISE_ASYNC_COPIES
  unsigned target = __cvta_generic_to_shared(to), read = bytes - zeros;
#define LANEWISE_COPY(size) \
  if (bytes == size && zeros == 0) \
    asm volatile("cp.async.ca.shared.global [%0], [%1], " #size ";" ::"r"(target), "l"(from) : "memory"); \
  else if (bytes == size) \
    asm volatile("cp.async.ca.shared.global [%0], [%1], " #size ", %2;" ::"r"(target), "l"(from), "r"(read) \
                 : "memory"); \
  else
  LANEWISE_COPY(16)
  LANEWISE_COPY(8) LANEWISE_COPY(4) __assert_fail("a copy has 4, 8 or 16 bytes", __FILE__, __LINE__, __func__);
#undef LANEWISE_COPY
#else
  __builtin_memcpy(to, from, bytes - zeros);
  __builtin_memset((char *)to + bytes - zeros, 0, zeros);
#endif
}

LANEWISE_DEVICE void __pipeline_commit() {
#ifdef LANEWISE_ASYNC_COPIES
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

/** The instruction takes a constant. As in the toolkit, at most 8 groups stay in flight. */
template <unsigned Tried = 0> LANEWISE_DEVICE void __pipeline_wait_prior(size_t pending) {
#ifdef LANEWISE_ASYNC_COPIES
  if constexpr (Tried < 8) {
    if (pending > Tried)
      return __pipeline_wait_prior<Tried + 1>(pending);
  }
  asm volatile("cp.async.wait_group %0;" ::"n"(Tried) : "memory");
#endif
}

/** Keeps the barrier's phase open until the thread's copies so far are done. */
LANEWISE_DEVICE void __pipeline_arrive_on(__UINT64_TYPE__ *barrier) {
#ifdef LANEWISE_ASYNC_COPIES
  asm volatile("cp.async.mbarrier.arrive.b64 [%0];" ::"l"(barrier) : "memory");
#endif
}

/** The share of one of `threads` in a copy. Only whole words from global to shared memory go asynchronously. */
LANEWISE_DEVICE void __copy_share(void *to, const void *from, size_t bytes, size_t rank, size_t threads) {
  size_t alignment = (size_t)to | (size_t)from | bytes;
  bool isAsync = alignment % 4 == 0 && __isShared(to) && __isGlobal(from);
  size_t piece = alignment % 16 == 0 ? 16 : alignment % 4 == 0 ? 4 : 1;
  for (size_t at = rank * piece; at < bytes; at += threads * piece) {
    if (isAsync)
      __pipeline_memcpy_async((char *)to + at, (const char *)from + at, piece);
    else
      __builtin_memcpy((char *)to + at, (const char *)from + at, piece);
  }
}
