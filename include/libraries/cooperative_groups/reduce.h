#pragma once
#include <cooperative_groups/scan.h>

namespace cooperative_groups {

template <class Group, class Type, class Combine>
LANEWISE_DEVICE Type reduce(const Group &group, Type value, Combine combine) {
  return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

// A tile combines its values in the order that the toolkit's does, which decides how floats round.
template <unsigned Size, class Parent, class Type, class Combine>
LANEWISE_DEVICE Type reduce(const thread_block_tile<Size, Parent> &tile, Type value, Combine combine) {
  for (unsigned distance = Size / 2; distance > 0; distance /= 2)
    value = combine(value, tile.shfl_xor(value, distance));
  return value;
}

} // namespace cooperative_groups
