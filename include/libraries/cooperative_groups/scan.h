#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {

template <class Type> struct plus {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return a + b; }
};
template <class Type> struct less {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return b < a ? b : a; }
};
template <class Type> struct greater {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return a < b ? b : a; }
};
template <class Type> struct bit_and {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return a & b; }
};
template <class Type> struct bit_or {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return a | b; }
};
template <class Type> struct bit_xor {
  LANEWISE_METHOD Type operator()(Type a, Type b) const { return a ^ b; }
};

template <class Group, class Type, class Combine = plus<Type>>
LANEWISE_DEVICE Type inclusive_scan(const Group &group, Type value, Combine combine = {}) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    Type lower = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance)
      value = combine(lower, value);
  }
  return value;
}

template <class Group, class Type, class Combine = plus<Type>>
LANEWISE_DEVICE Type exclusive_scan(const Group &group, Type value, Combine combine = {}) {
  Type lower = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? Type() : lower;
}

} // namespace cooperative_groups
