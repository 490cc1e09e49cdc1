#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {

#define LANEWISE_FUNCTOR(name, result) template <class T> struct name { LANEWISE_METHOD T operator()(T a, T b) const { return result; } };
LANEWISE_FUNCTOR(plus, a + b)
LANEWISE_FUNCTOR(less, b < a ? b : a)
LANEWISE_FUNCTOR(greater, a < b ? b : a)
LANEWISE_FUNCTOR(bit_and, a & b)
LANEWISE_FUNCTOR(bit_or, a | b)
LANEWISE_FUNCTOR(bit_xor, a ^ b)

template <class Group, class T, class Combine = plus<T>>
LANEWISE_DEVICE T inclusive_scan(const Group &group, T value, Combine combine = {}) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    T lower = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance) value = combine(lower, value);
  }
  return value;
}

template <class Group, class T, class Combine = plus<T>>
LANEWISE_DEVICE T exclusive_scan(const Group &group, T value, Combine combine = {}) {
  T lower = group.shfl_up(inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? T() : lower;
}

}
