#pragma once
#include <cooperative_groups/scan.h>

namespace cooperative_groups {

template <class Group, class T, class Combine> LANEWISE_DEVICE T reduce(const Group &group, T value, Combine combine) {
  return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

}
