// Blocks, tiles, coalesced groups and the grid.
#pragma once
#include <cooperative_groups/cluster.h>

namespace cooperative_groups {

struct thread_block {
  LANEWISE_DEVICE void sync() { __syncthreads(); }
  LANEWISE_DEVICE unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
  LANEWISE_DEVICE unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  LANEWISE_DEVICE unsigned num_threads() { return size(); }
  LANEWISE_DEVICE dim3 group_index() { return blockIdx; }
  LANEWISE_DEVICE dim3 thread_index() { return threadIdx; }
  LANEWISE_DEVICE dim3 group_dim() { return blockDim; }
  LANEWISE_DEVICE dim3 dim_threads() { return blockDim; }
};

// Any lanes of one warp, ranked from the lowest.
struct coalesced_group {
  __lanewise::Bits members;

  LANEWISE_METHOD void sync() const { __syncwarp(members); }
  LANEWISE_METHOD unsigned thread_rank() const { return __popcll(members & __lanemask_lt()); }
  LANEWISE_METHOD unsigned size() const { return __popcll(members); }
  LANEWISE_METHOD unsigned num_threads() const { return size(); }
  LANEWISE_METHOD int any(int predicate) const { return __any_sync(members, predicate); }
  LANEWISE_METHOD int all(int predicate) const { return __all_sync(members, predicate); }
  LANEWISE_METHOD __lanewise::Mask ballot(int predicate) const { return by_rank(__ballot_sync(members, predicate)); }
  template <class Type> LANEWISE_METHOD __lanewise::Mask match_any(Type value) const {
    return by_rank(__match_any_sync(members, value));
  }
  template <class Type> LANEWISE_METHOD Type shfl(Type value LANEWISE_MAY_BE_UNSET, unsigned rank) const {
    __lanewise::Bits rest = members;
    for (rank %= size(); rank > 0; rank--)
      rest &= rest - 1;
    return __lanewise::shuffle<__lanewise::ShuffleIndex>(members, value, __ffsll(rest) - 1, warpSize);
  }
  template <class Type> LANEWISE_METHOD Type shfl_up(Type value LANEWISE_MAY_BE_UNSET, unsigned distance) const {
    return shfl(value, thread_rank() - (distance <= thread_rank() ? distance : 0));
  }
  template <class Type> LANEWISE_METHOD Type shfl_down(Type value LANEWISE_MAY_BE_UNSET, unsigned distance) const {
    return shfl(value, thread_rank() + (thread_rank() + distance < size() ? distance : 0));
  }

  LANEWISE_METHOD __lanewise::Bits by_rank(__lanewise::Bits lanes) const {
    __lanewise::Bits ranks = 0, bit = 1;
    for (__lanewise::Bits rest = members; rest; rest &= rest - 1, bit <<= 1)
      ranks |= lanes & rest & -rest ? bit : 0;
    return ranks;
  }
};

LANEWISE_DEVICE __lanewise::Bits __tile_mask(unsigned size) { return -1ull >> (64 - size) << (__lane_id() & -size); }

template <unsigned Size, class Parent = void> struct thread_block_tile {
  static_assert(Size <= warpSize && (Size & (Size - 1)) == 0,
                "a tile's size is a power of two, and at most the device's warp size");
  unsigned parent_rank, parent_size;

  template <class Other> LANEWISE_METHOD operator thread_block_tile<Size, Other>() const {
    return {parent_rank, parent_size};
  }
  LANEWISE_METHOD operator coalesced_group() const { return {mask()}; }
  LANEWISE_DEVICE __lanewise::Bits mask() { return __tile_mask(Size); }
  LANEWISE_DEVICE void sync() { __syncwarp(mask()); }
  LANEWISE_DEVICE unsigned thread_rank() { return __lane_id() % Size; }
  LANEWISE_DEVICE constexpr unsigned size() { return Size; }
  LANEWISE_DEVICE constexpr unsigned num_threads() { return Size; }
  LANEWISE_METHOD unsigned meta_group_rank() const { return parent_rank / Size; }
  LANEWISE_METHOD unsigned meta_group_size() const { return (parent_size + Size - 1) / Size; }
  LANEWISE_DEVICE int any(int predicate) { return __any_sync(mask(), predicate); }
  LANEWISE_DEVICE int all(int predicate) { return __all_sync(mask(), predicate); }
  LANEWISE_DEVICE __lanewise::Mask ballot(int predicate) {
    return __ballot_sync(mask(), predicate) >> (__lane_id() & -Size);
  }
  template <class Type> LANEWISE_DEVICE __lanewise::Mask match_any(Type value) {
    return __match_any_sync(mask(), value) >> (__lane_id() & -Size);
  }
  template <class Type> LANEWISE_DEVICE Type shfl(Type value LANEWISE_MAY_BE_UNSET, int rank) {
    return __lanewise::shuffle<__lanewise::ShuffleIndex>(mask(), value, rank, Size);
  }
  template <class Type> LANEWISE_DEVICE Type shfl_up(Type value LANEWISE_MAY_BE_UNSET, unsigned distance) {
    return __lanewise::shuffle<__lanewise::ShuffleUp>(mask(), value, distance, Size);
  }
  template <class Type> LANEWISE_DEVICE Type shfl_down(Type value LANEWISE_MAY_BE_UNSET, unsigned distance) {
    return __lanewise::shuffle<__lanewise::ShuffleDown>(mask(), value, distance, Size);
  }
  template <class Type> LANEWISE_DEVICE Type shfl_xor(Type value LANEWISE_MAY_BE_UNSET, unsigned bits) {
    return __lanewise::shuffle<__lanewise::ShuffleXor>(mask(), value, bits, Size);
  }
};

// The block, or some lanes of a warp.
struct thread_group {
  __lanewise::Bits members;

  LANEWISE_METHOD thread_group(thread_block) : members(0) {}
  LANEWISE_METHOD thread_group(coalesced_group lanes) : members(lanes.members) {}
  template <unsigned Size, class Parent>
  LANEWISE_METHOD thread_group(thread_block_tile<Size, Parent> tile) : members(tile.mask()) {}
  LANEWISE_METHOD void sync() const { members ? __syncwarp(members) : __syncthreads(); }
  LANEWISE_METHOD unsigned thread_rank() const {
    return members ? coalesced_group{members}.thread_rank() : thread_block::thread_rank();
  }
  LANEWISE_METHOD unsigned size() const { return members ? __popcll(members) : thread_block::size(); }
  LANEWISE_METHOD unsigned num_threads() const { return size(); }
};

extern "C" LANEWISE_PURE unsigned __lanewise_special_cooperative();

// Like a cooperative launch, sync() needs every block to be resident. If one is not, the hang is reported.
struct grid_group {
  LANEWISE_DEVICE bool is_valid() { return __lanewise_special_cooperative(); }
  LANEWISE_DEVICE unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
  LANEWISE_DEVICE unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  LANEWISE_DEVICE unsigned long long size() { return num_blocks() * thread_block::size(); }
  LANEWISE_DEVICE unsigned long long num_threads() { return size(); }
  LANEWISE_DEVICE unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  LANEWISE_DEVICE dim3 group_dim() { return gridDim; }
  LANEWISE_DEVICE dim3 block_index() { return blockIdx; }
  LANEWISE_DEVICE void sync() {
    if (!is_valid())
      __assert_fail("grid.sync() needs a launch by cudaLaunchCooperativeKernel", __FILE__, __LINE__, __func__);
    // The arrivals of all blocks add up to the top bit, so that bit flips when the last one comes.
    static __device__ unsigned grid_arrivals;
    const unsigned top = 1u << 31, share = block_rank() == 0 ? top - (num_blocks() - 1) : 1;
    __syncthreads();
    if (thread_block::thread_rank() == 0) {
      unsigned before = __scoped_atomic_fetch_add(LANEWISE_SCOPED(&grid_arrivals, __MEMORY_SCOPE_DEVICE), share,
                                                  __ATOMIC_ACQ_REL, __MEMORY_SCOPE_DEVICE);
      while (((__scoped_atomic_load_n(LANEWISE_SCOPED(&grid_arrivals, __MEMORY_SCOPE_DEVICE), __ATOMIC_ACQUIRE,
                                      __MEMORY_SCOPE_DEVICE) ^
               before) &
              top) == 0) {}
    }
    __syncthreads();
  }
};

LANEWISE_DEVICE thread_block this_thread_block() { return {}; }
LANEWISE_DEVICE grid_group this_grid() { return {}; }
LANEWISE_DEVICE coalesced_group coalesced_threads() { return {__activemask()}; }
LANEWISE_DEVICE thread_block_tile<1> this_thread() { return {thread_block::thread_rank(), thread_block::size()}; }
template <class Group> LANEWISE_DEVICE void sync(const Group &group) { group.sync(); }
template <class Group, class Action, class... Args>
LANEWISE_DEVICE void invoke_one(const Group &group, Action action, Args... args) {
  if (group.thread_rank() == 0)
    action(args...);
}

template <unsigned Size, class Parent>
LANEWISE_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  return {parent.thread_rank(), parent.size()};
}
LANEWISE_DEVICE thread_group tiled_partition(thread_group, unsigned size) { return coalesced_group{__tile_mask(size)}; }
template <class Label> LANEWISE_DEVICE coalesced_group labeled_partition(coalesced_group parent, Label label) {
  return {__match_any_sync(parent.members, label)};
}
LANEWISE_DEVICE coalesced_group binary_partition(coalesced_group parent, bool side) {
  return labeled_partition(parent, side);
}

} // namespace cooperative_groups
