// Operations among the lanes of a warp. Those without a mask take the lanes that happen to be together.
#pragma once

struct __half2;
struct __nv_bfloat162;

namespace __lanewise {
typedef unsigned long long Bits;
#if defined(__CUDACC__) && __LANEWISE_LANES__ <= 32
typedef unsigned Mask;
#else
typedef Bits Mask;
#endif
} // namespace __lanewise

extern "C" {
__device__ __lanewise::Bits __lanewise_activemask();
__device__ void __lanewise_lanes_sync(__lanewise::Bits mask);
__device__ __lanewise::Bits __lanewise_lanes_ballot(__lanewise::Bits mask, int predicate);
__device__ int __lanewise_lanes_any(__lanewise::Bits mask, int predicate);
__device__ int __lanewise_lanes_all(__lanewise::Bits mask, int predicate);
__device__ int __lanewise_lanes_uniform(__lanewise::Bits mask, int predicate);
__device__ __lanewise::Bits __lanewise_lanes_match_any32(__lanewise::Bits mask, unsigned value);
__device__ __lanewise::Bits __lanewise_lanes_match_any64(__lanewise::Bits mask, __lanewise::Bits value);
__device__ __lanewise::Bits __lanewise_lanes_match_all32(__lanewise::Bits mask, unsigned value);
__device__ __lanewise::Bits __lanewise_lanes_match_all64(__lanewise::Bits mask, __lanewise::Bits value);
}

LANEWISE_DEVICE __lanewise::Mask __activemask() { return __lanewise_activemask(); }
LANEWISE_DEVICE void __syncwarp(__lanewise::Mask mask = -1) { __lanewise_lanes_sync(mask); }
LANEWISE_DEVICE __lanewise::Mask __ballot_sync(__lanewise::Mask mask, int predicate) {
  return __lanewise_lanes_ballot(mask, predicate);
}
LANEWISE_DEVICE __lanewise::Mask __ballot(int predicate) {
  return __lanewise_lanes_ballot(__lanewise_activemask(), predicate);
}

LANEWISE_DEVICE int __any_sync(__lanewise::Mask mask, int predicate) { return __lanewise_lanes_any(mask, predicate); }
LANEWISE_DEVICE int __any(int predicate) { return __lanewise_lanes_any(__lanewise_activemask(), predicate); }
LANEWISE_DEVICE int __all_sync(__lanewise::Mask mask, int predicate) { return __lanewise_lanes_all(mask, predicate); }
LANEWISE_DEVICE int __all(int predicate) { return __lanewise_lanes_all(__lanewise_activemask(), predicate); }
LANEWISE_DEVICE int __uni_sync(__lanewise::Mask mask, int predicate) {
  return __lanewise_lanes_uniform(mask, predicate);
}
LANEWISE_DEVICE int __uni(int predicate) { return __lanewise_lanes_uniform(__lanewise_activemask(), predicate); }

// A lane that no one reads from may pass a variable that it never set, and the optimiser must not mind.
#define LANEWISE_MAY_BE_UNSET __attribute__((maybe_undef))

namespace __lanewise {
struct ShuffleIndex {
  static __device__ unsigned word(Bits mask, unsigned value, int, int) __asm__("__lanewise_lanes_shuffle_index32");
  static __device__ Bits word(Bits mask, Bits value, int, int) __asm__("__lanewise_lanes_shuffle_index64");
};
struct ShuffleUp {
  static __device__ unsigned word(Bits mask, unsigned value, int, int) __asm__("__lanewise_lanes_shuffle_up32");
  static __device__ Bits word(Bits mask, Bits value, int, int) __asm__("__lanewise_lanes_shuffle_up64");
};
struct ShuffleDown {
  static __device__ unsigned word(Bits mask, unsigned value, int, int) __asm__("__lanewise_lanes_shuffle_down32");
  static __device__ Bits word(Bits mask, Bits value, int, int) __asm__("__lanewise_lanes_shuffle_down64");
};
struct ShuffleXor {
  static __device__ unsigned word(Bits mask, unsigned value, int, int) __asm__("__lanewise_lanes_shuffle_xor32");
  static __device__ Bits word(Bits mask, Bits value, int, int) __asm__("__lanewise_lanes_shuffle_xor64");
};

/** A value of any type travels as 32-bit words, or as one of 64. */
template <class Mode, class Type> LANEWISE_DEVICE Type shuffle(Bits mask, Type value, int lane, int width) {
  if constexpr (sizeof(Type) == 4) {
    return __builtin_bit_cast(Type, Mode::word(mask, __builtin_bit_cast(unsigned, value), lane, width));
  } else if constexpr (sizeof(Type) == 8) {
    return __builtin_bit_cast(Type, Mode::word(mask, __builtin_bit_cast(Bits, value), lane, width));
  } else {
    unsigned words[(sizeof(Type) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof value);
    for (unsigned &word : words)
      word = Mode::word(mask, word, lane, width);
    __builtin_memcpy(&value, words, sizeof value);
    return value;
  }
}

/** CUDA's overloads promote an integer that is narrower than an int. */
template <class Type, bool = __is_integral(Type) && (sizeof(Type) < 4)> struct Promoted : Same<Type> {};
template <class Type> struct Promoted<Type, true> : Same<int> {};
template <class Type> using Shuffled = typename Promoted<Type>::type;

/** CUDA shuffles numbers, pairs of halves, and whatever converts to a number. */
template <class Mode, class Type>
LANEWISE_DEVICE Shuffled<Type> shuffleNumber(Bits mask, Type value, int lane, int width) {
  static_assert(isHip || __is_convertible(Type, double) || IsOneOf<Type, __half2, __nv_bfloat162>::value,
                "nvcc has no shuffle for this type");
  return shuffle<Mode>(mask, Shuffled<Type>(value), lane, width);
}
} // namespace __lanewise

template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_sync(__lanewise::Mask mask, Type value LANEWISE_MAY_BE_UNSET,
                                                       int lane, int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleIndex>(mask, value, lane, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl(Type value LANEWISE_MAY_BE_UNSET, int lane, int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleIndex>(__lanewise_activemask(), value, lane, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_up_sync(__lanewise::Mask mask, Type value LANEWISE_MAY_BE_UNSET,
                                                          unsigned distance, int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleUp>(mask, value, distance, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_up(Type value LANEWISE_MAY_BE_UNSET, unsigned distance,
                                                     int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleUp>(__lanewise_activemask(), value, distance, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_down_sync(__lanewise::Mask mask, Type value LANEWISE_MAY_BE_UNSET,
                                                            unsigned distance, int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleDown>(mask, value, distance, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_down(Type value LANEWISE_MAY_BE_UNSET, unsigned distance,
                                                       int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleDown>(__lanewise_activemask(), value, distance, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_xor_sync(__lanewise::Mask mask, Type value LANEWISE_MAY_BE_UNSET,
                                                           int bits, int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleXor>(mask, value, bits, width);
}
template <class Type>
LANEWISE_DEVICE __lanewise::Shuffled<Type> __shfl_xor(Type value LANEWISE_MAY_BE_UNSET, int bits,
                                                      int width = warpSize) {
  return __lanewise::shuffleNumber<__lanewise::ShuffleXor>(__lanewise_activemask(), value, bits, width);
}

template <class Type> LANEWISE_DEVICE __lanewise::Mask __match_any_sync(__lanewise::Mask mask, Type value) {
  if constexpr (sizeof(Type) == 8)
    return __lanewise_lanes_match_any64(mask, __builtin_bit_cast(__lanewise::Bits, value));
  else
    return __lanewise_lanes_match_any32(mask, __builtin_bit_cast(unsigned, +value));
}
template <class Type> LANEWISE_DEVICE __lanewise::Mask __match_all_sync(__lanewise::Mask mask, Type value, int *equal) {
  __lanewise::Mask members;
  if constexpr (sizeof(Type) == 8)
    members = __lanewise_lanes_match_all64(mask, __builtin_bit_cast(__lanewise::Bits, value));
  else
    members = __lanewise_lanes_match_all32(mask, __builtin_bit_cast(unsigned, +value));
  *equal = members != 0;
  return members;
}
template <class Type> LANEWISE_DEVICE __lanewise::Mask __match_any(Type value) {
  return __match_any_sync(__activemask(), value);
}
template <class Type> LANEWISE_DEVICE __lanewise::Mask __match_all(Type value, int *equal) {
  return __match_all_sync(__activemask(), value, equal);
}

__device__ int __reduce_add_sync(__lanewise::Mask mask, int value) __asm__("__lanewise_lanes_reduce_add");
__device__ unsigned __reduce_add_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_add");
__device__ int __reduce_min_sync(__lanewise::Mask mask, int value) __asm__("__lanewise_lanes_reduce_smin");
__device__ unsigned __reduce_min_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_umin");
__device__ int __reduce_max_sync(__lanewise::Mask mask, int value) __asm__("__lanewise_lanes_reduce_smax");
__device__ unsigned __reduce_max_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_umax");
__device__ unsigned __reduce_and_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_and");
__device__ unsigned __reduce_or_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_or");
__device__ unsigned __reduce_xor_sync(__lanewise::Mask mask, unsigned value) __asm__("__lanewise_lanes_reduce_xor");

LANEWISE_DEVICE __lanewise::Mask __lanemask_eq() { return 1ull << __lane_id(); }
LANEWISE_DEVICE __lanewise::Mask __lanemask_lt() { return (1ull << __lane_id()) - 1; }
LANEWISE_DEVICE __lanewise::Mask __lanemask_gt() { return -2ull << __lane_id() & -1ull >> (64 - warpSize); }
