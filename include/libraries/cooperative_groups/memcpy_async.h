// Copies by a whole group. As in the toolkit, only one from global to shared memory on sm_80 or later is asynchronous.
#pragma once
#include <cooperative_groups.h>
#include <cuda_pipeline_primitives.h>

namespace cooperative_groups {

template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, const Type *from, size_t bytes) {
  __copy_share(to, from, bytes, group.thread_rank(), group.size());
  __pipeline_commit();
}
template <class Group, class Type>
LANEWISE_DEVICE void memcpy_async(const Group &group, Type *to, size_t room, const Type *from, size_t count) {
  memcpy_async(group, to, from, min(room, count) * sizeof(Type));
}

/** Waits for all but the last `Pending` copies. */
template <unsigned Pending, class Group> LANEWISE_DEVICE void wait_prior(const Group &group) {
  __pipeline_wait_prior(Pending);
  group.sync();
}
template <class Group> LANEWISE_DEVICE void wait(const Group &group) { wait_prior<0>(group); }

} // namespace cooperative_groups
