// A copy happens at once, and waiting for it is a barrier.
#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {

template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, const Type *from, size_t bytes) {
  size_t whole = bytes / sizeof(Type);
  for (size_t i = group.thread_rank(); i < whole; i += group.size())
    to[i] = from[i];
  if (group.thread_rank() == 0)
    __builtin_memcpy(to + whole, from + whole, bytes % sizeof(Type));
}
template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, size_t room, const Type *from, size_t count) {
  memcpy_async(group, to, from, min(room, count) * sizeof(Type));
}
template <class Group> LANEWISE_DEVICE void wait(const Group &group) { group.sync(); }
template <unsigned Pending, class Group> LANEWISE_DEVICE void wait_prior(const Group &group) { group.sync(); }

} // namespace cooperative_groups
