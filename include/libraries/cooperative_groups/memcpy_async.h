// Copies by a whole group. As in the toolkit, only one from global to shared memory on sm_80 or later is asynchronous.
#pragma once
#include <cooperative_groups.h>

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 800
#define LANEWISE_ASYNC_COPIES
#endif

namespace cooperative_groups {

template <class Type> LANEWISE_DEVICE void __start_copy(Type *to, const Type *from) {
#ifdef LANEWISE_ASYNC_COPIES
  constexpr unsigned piece = alignof(Type) < 16 ? alignof(Type) : 16;
  if constexpr (piece >= 4) {
    if (__isShared(to) && __isGlobal(from)) {
      for (unsigned at = 0; at < sizeof(Type); at += piece) {
        unsigned target = __cvta_generic_to_shared(to) + at;
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(target), "l"((const char *)from + at), "n"(piece)
                     : "memory");
      }
      return;
    }
  }
#endif
  *to = *from;
}

template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, const Type *from, size_t bytes) {
  size_t whole = bytes / sizeof(Type);
  for (size_t i = group.thread_rank(); i < whole; i += group.size())
    __start_copy(to + i, from + i);
  if (group.thread_rank() == 0)
    __builtin_memcpy(to + whole, from + whole, bytes % sizeof(Type));
#ifdef LANEWISE_ASYNC_COPIES
  asm volatile("cp.async.commit_group;");
#endif
}
template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, size_t room, const Type *from, size_t count) {
  memcpy_async(group, to, from, min(room, count) * sizeof(Type));
}

/** Waits for all but the last `Pending` copies. */
template <unsigned Pending, class Group> LANEWISE_DEVICE void wait_prior(const Group &group) {
#ifdef LANEWISE_ASYNC_COPIES
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
#endif
  group.sync();
}
template <class Group> LANEWISE_DEVICE void wait(const Group &group) { wait_prior<0>(group); }

} // namespace cooperative_groups
