// The blocks of a cluster. cooperative_groups.h includes this.
#pragma once

#ifdef __CUDA__
namespace cooperative_groups {

struct cluster_group {
  struct arrival_token {};

  LANEWISE_DEVICE arrival_token barrier_arrive() { return __cluster_barrier_arrive(), arrival_token{}; }
  LANEWISE_DEVICE void barrier_wait(arrival_token && = {}) { __cluster_barrier_wait(); }
  LANEWISE_DEVICE void sync() { barrier_wait(barrier_arrive()); }
  LANEWISE_DEVICE unsigned block_rank() { return __clusterRelativeBlockRank(); }
  LANEWISE_DEVICE dim3 block_index() { return __clusterRelativeBlockIdx(); }
  LANEWISE_DEVICE unsigned num_blocks() { return __clusterSizeInBlocks(); }
  LANEWISE_DEVICE dim3 dim_blocks() { return __clusterDim(); }
  LANEWISE_DEVICE unsigned num_threads() { return num_blocks() * blockDim.x * blockDim.y * blockDim.z; }
  LANEWISE_DEVICE unsigned size() { return num_threads(); }
  LANEWISE_DEVICE unsigned thread_rank() {
    return ((block_rank() * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  LANEWISE_DEVICE dim3 dim_threads() {
    dim3 blocks = dim_blocks();
    return dim3(blocks.x * blockDim.x, blocks.y * blockDim.y, blocks.z * blockDim.z);
  }
  LANEWISE_DEVICE dim3 thread_index() {
    dim3 at = block_index();
    return dim3(at.x * blockDim.x + threadIdx.x, at.y * blockDim.y + threadIdx.y, at.z * blockDim.z + threadIdx.z);
  }
  LANEWISE_DEVICE unsigned query_shared_rank(const void *pointer) { return __cluster_query_shared_rank(pointer); }
  template <class Type> LANEWISE_DEVICE Type *map_shared_rank(Type *pointer, int rank) {
    return (Type *)__cluster_map_shared_rank((const void *)pointer, rank);
  }
};

LANEWISE_DEVICE cluster_group this_cluster() { return {}; }

} // namespace cooperative_groups
#endif
