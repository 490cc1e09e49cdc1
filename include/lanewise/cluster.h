// Clusters of blocks. Without a cluster launch, each block is a cluster of its own.
#pragma once

#ifdef __CUDA__
#define __cluster_dims__(...) __attribute__((annotate("lanewise.cluster", ##__VA_ARGS__)))

#define LANEWISE_CLUSTER_REGISTER(name) \
  ({ \
    unsigned value; \
    asm("mov.u32 %0, %%" name ";" : "=r"(value)); \
    value; \
  })
#define LANEWISE_CLUSTER_DIM3(name) \
  dim3(LANEWISE_CLUSTER_REGISTER(name ".x"), LANEWISE_CLUSTER_REGISTER(name ".y"), LANEWISE_CLUSTER_REGISTER(name ".z"))

LANEWISE_DEVICE dim3 __clusterDim() { return LANEWISE_CLUSTER_DIM3("cluster_nctaid"); }
LANEWISE_DEVICE dim3 __clusterRelativeBlockIdx() { return LANEWISE_CLUSTER_DIM3("cluster_ctaid"); }
LANEWISE_DEVICE dim3 __clusterGridDimInClusters() { return LANEWISE_CLUSTER_DIM3("nclusterid"); }
LANEWISE_DEVICE dim3 __clusterIdx() { return LANEWISE_CLUSTER_DIM3("clusterid"); }
LANEWISE_DEVICE unsigned __clusterRelativeBlockRank() { return LANEWISE_CLUSTER_REGISTER("cluster_ctarank"); }
LANEWISE_DEVICE unsigned __clusterSizeInBlocks() { return LANEWISE_CLUSTER_REGISTER("cluster_nctarank"); }
LANEWISE_DEVICE unsigned __clusterDimIsSpecified() { return LANEWISE_CLUSTER_REGISTER("is_explicit_cluster"); }

LANEWISE_DEVICE void __cluster_barrier_arrive() { asm volatile("barrier.cluster.arrive;" ::: "memory"); }
LANEWISE_DEVICE void __cluster_barrier_arrive_relaxed() {
  asm volatile("barrier.cluster.arrive.relaxed;" ::: "memory");
}
LANEWISE_DEVICE void __cluster_barrier_wait() { asm volatile("barrier.cluster.wait;" ::: "memory"); }
LANEWISE_DEVICE void __threadfence_cluster() { asm volatile("fence.sc.cluster;" ::: "memory"); }

LANEWISE_DEVICE void *__cluster_map_shared_rank(const void *pointer, unsigned rank) {
  void *mapped;
  asm("mapa.u64 %0, %1, %2;" : "=l"(mapped) : "l"(pointer), "r"(rank));
  return mapped;
}
LANEWISE_DEVICE unsigned __cluster_query_shared_rank(const void *pointer) {
  unsigned rank;
  asm("getctarank.u64 %0, %1;" : "=r"(rank) : "l"(pointer));
  return rank;
}
LANEWISE_DEVICE unsigned __isCtaShared(const void *pointer) {
  return __isShared(pointer) && __cluster_query_shared_rank(pointer) == __clusterRelativeBlockRank();
}
#endif
