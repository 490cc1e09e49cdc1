// Operations among the lanes of a warp. Those without a mask take the lanes that happen to be together.
#pragma once

namespace __lanewise {
typedef unsigned long long Bits;
#if defined(__LANEWISE_CUDA__) && __LANEWISE_LANES__ <= 32
typedef unsigned Mask;
#else
typedef Bits Mask;
#endif
}

extern "C" {
__device__ __lanewise::Bits __lanewise_activemask();
__device__ void __lanewise_lanes_sync(__lanewise::Bits mask);
__device__ __lanewise::Bits __lanewise_lanes_ballot(__lanewise::Bits mask, int predicate);
}

LANEWISE_DEVICE __lanewise::Mask __activemask() { return __lanewise_activemask(); }
LANEWISE_DEVICE void __syncwarp(__lanewise::Mask mask = -1) { __lanewise_lanes_sync(mask); }
LANEWISE_DEVICE __lanewise::Mask __ballot_sync(__lanewise::Mask mask, int predicate) { return __lanewise_lanes_ballot(mask, predicate); }
LANEWISE_DEVICE __lanewise::Mask __ballot(int predicate) { return __lanewise_lanes_ballot(__lanewise_activemask(), predicate); }

#define LANEWISE_VOTE(name, operation) \
  extern "C" __device__ int __lanewise_lanes_##operation(__lanewise::Bits mask, int predicate); \
  LANEWISE_DEVICE int __##name##_sync(__lanewise::Mask mask, int predicate) { return __lanewise_lanes_##operation(mask, predicate); } \
  LANEWISE_DEVICE int __##name(int predicate) { return __lanewise_lanes_##operation(__lanewise_activemask(), predicate); }
LANEWISE_VOTE(any, any)
LANEWISE_VOTE(all, all)
LANEWISE_VOTE(uni, uniform)

// A lane that no one reads from may pass a variable that it never set, and the optimiser must not mind.
#define LANEWISE_MAY_BE_UNSET __attribute__((maybe_undef))

// A value of any type travels as 32-bit words, or as one of 64.
#define LANEWISE_SHUFFLE(name, mode, Lane) \
  __device__ unsigned __lanewise_##name(__lanewise::Bits, unsigned, int, int) __asm__("__lanewise_lanes_shuffle_" #mode "32"); \
  __device__ __lanewise::Bits __lanewise_##name(__lanewise::Bits, __lanewise::Bits, int, int) \
      __asm__("__lanewise_lanes_shuffle_" #mode "64"); \
  template <class T> LANEWISE_DEVICE T __lanewise_move_##name(__lanewise::Bits mask, T value, int lane, int width) { \
    if constexpr (sizeof(T) == 4) \
      return __builtin_bit_cast(T, __lanewise_##name(mask, __builtin_bit_cast(unsigned, value), lane, width)); \
    else if constexpr (sizeof(T) == 8) \
      return __builtin_bit_cast(T, __lanewise_##name(mask, __builtin_bit_cast(__lanewise::Bits, value), lane, width)); \
    else { \
      unsigned words[(sizeof(T) + 3) / 4] = {}; \
      __builtin_memcpy(words, &value, sizeof value); \
      for (unsigned &word : words) word = __lanewise_##name(mask, word, lane, width); \
      __builtin_memcpy(&value, words, sizeof value); \
      return value; \
    } \
  } \
  template <class T> LANEWISE_DEVICE T __##name##_sync(__lanewise::Mask mask, T value LANEWISE_MAY_BE_UNSET, Lane lane, int width = warpSize) { \
    return __lanewise_move_##name(mask, value, lane, width); \
  } \
  template <class T> LANEWISE_DEVICE T __##name(T value LANEWISE_MAY_BE_UNSET, Lane lane, int width = warpSize) { \
    return __lanewise_move_##name(__lanewise_activemask(), value, lane, width); \
  }
LANEWISE_SHUFFLE(shfl, index, int)
LANEWISE_SHUFFLE(shfl_up, up, unsigned)
LANEWISE_SHUFFLE(shfl_down, down, unsigned)
LANEWISE_SHUFFLE(shfl_xor, xor, int)

#define LANEWISE_MATCH(mode) \
  extern "C" __device__ __lanewise::Bits __lanewise_lanes_match_##mode##32(__lanewise::Bits mask, unsigned value); \
  extern "C" __device__ __lanewise::Bits __lanewise_lanes_match_##mode##64(__lanewise::Bits mask, __lanewise::Bits value); \
  template <class T> LANEWISE_DEVICE __lanewise::Mask __lanewise_match_##mode(__lanewise::Bits mask, T value) { \
    if constexpr (sizeof(T) == 8) return __lanewise_lanes_match_##mode##64(mask, __builtin_bit_cast(__lanewise::Bits, value)); \
    else return __lanewise_lanes_match_##mode##32(mask, __builtin_bit_cast(unsigned, +value)); \
  }
LANEWISE_MATCH(any)
LANEWISE_MATCH(all)
template <class T> LANEWISE_DEVICE __lanewise::Mask __match_any_sync(__lanewise::Mask mask, T value) {
  return __lanewise_match_any(mask, value);
}
template <class T> LANEWISE_DEVICE __lanewise::Mask __match_all_sync(__lanewise::Mask mask, T value, int *equal) {
  __lanewise::Mask members = __lanewise_match_all(mask, value);
  *equal = members != 0;
  return members;
}
template <class T> LANEWISE_DEVICE __lanewise::Mask __match_any(T value) { return __match_any_sync(__activemask(), value); }
template <class T> LANEWISE_DEVICE __lanewise::Mask __match_all(T value, int *equal) {
  return __match_all_sync(__activemask(), value, equal);
}

#define LANEWISE_REDUCE(name, T, operation) \
  __device__ T __reduce_##name##_sync(__lanewise::Mask mask, T value) __asm__("__lanewise_lanes_reduce_" #operation);
LANEWISE_REDUCE(add, int, add)
LANEWISE_REDUCE(add, unsigned, add)
LANEWISE_REDUCE(min, int, smin)
LANEWISE_REDUCE(min, unsigned, umin)
LANEWISE_REDUCE(max, int, smax)
LANEWISE_REDUCE(max, unsigned, umax)
LANEWISE_REDUCE(and, unsigned, and)
LANEWISE_REDUCE(or, unsigned, or)
LANEWISE_REDUCE(xor, unsigned, xor)

LANEWISE_DEVICE __lanewise::Mask __lanemask_eq() { return 1ull << __lane_id(); }
LANEWISE_DEVICE __lanewise::Mask __lanemask_lt() { return (1ull << __lane_id()) - 1; }
LANEWISE_DEVICE __lanewise::Mask __lanemask_gt() { return -2ull << __lane_id() & -1ull >> (64 - warpSize); }
