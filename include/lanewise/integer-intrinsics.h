// Integer intrinsics.
#pragma once

LANEWISE_PURE int __clz(int) __asm__("__nv_clz");
LANEWISE_PURE int __clzll(long long) __asm__("__nv_clzll");
LANEWISE_PURE int __ffs(int) __asm__("__nv_ffs");
LANEWISE_PURE int __ffsll(long long) __asm__("__nv_ffsll");
LANEWISE_PURE int __popc(unsigned) __asm__("__nv_popc");
LANEWISE_PURE int __popcll(unsigned long long) __asm__("__nv_popcll");
LANEWISE_PURE unsigned __brev(unsigned) __asm__("__nv_brev");
LANEWISE_PURE unsigned long long __brevll(unsigned long long) __asm__("__nv_brevll");
LANEWISE_PURE unsigned __byte_perm(unsigned, unsigned, unsigned) __asm__("__nv_byte_perm");
LANEWISE_PURE int __mulhi(int, int) __asm__("__nv_mulhi");
LANEWISE_PURE long long __mul64hi(long long, long long) __asm__("__nv_mul64hi");
LANEWISE_PURE int __mul24(int, int) __asm__("__nv_mul24");
LANEWISE_PURE unsigned __sad(int, int, unsigned) __asm__("__nv_sad");
LANEWISE_PURE int __hadd(int, int) __asm__("__nv_hadd");
LANEWISE_PURE int __rhadd(int, int) __asm__("__nv_rhadd");
LANEWISE_PURE unsigned __umulhi(unsigned, unsigned) __asm__("__nv_umulhi");
LANEWISE_PURE unsigned long long __umul64hi(unsigned long long, unsigned long long) __asm__("__nv_umul64hi");
LANEWISE_PURE unsigned __umul24(unsigned, unsigned) __asm__("__nv_umul24");
LANEWISE_PURE unsigned __usad(unsigned, unsigned, unsigned) __asm__("__nv_usad");
LANEWISE_PURE unsigned __uhadd(unsigned, unsigned) __asm__("__nv_uhadd");
LANEWISE_PURE unsigned __urhadd(unsigned, unsigned) __asm__("__nv_urhadd");

LANEWISE_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned count) {
  return ((unsigned long long)high << 32 | low) << (count < 32 ? count : 32) >> 32;
}
LANEWISE_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned count) {
  return ((unsigned long long)high << 32 | low) >> (count < 32 ? count : 32);
}
LANEWISE_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned count) {
  return __funnelshift_lc(low, high, count & 31);
}
LANEWISE_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned count) {
  return __funnelshift_rc(low, high, count & 31);
}

/** The position of the offset-th set bit from `base`, upward or downward, or all ones. */
LANEWISE_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0)
    return mask >> base & 1 ? base : -1;
  for (int step = offset > 0 ? 1 : -1; base < 32; base += step)
    if (mask >> base & 1 && (offset -= step) == 0)
      return base;
  return -1;
}

#ifdef __LANEWISE_HIP__
LANEWISE_DEVICE unsigned __bitextract_u32(unsigned x, unsigned at, unsigned bits) {
  return x >> (at & 31) & (1u << (bits & 31)) - 1;
}
LANEWISE_DEVICE unsigned __bitinsert_u32(unsigned x, unsigned field, unsigned at, unsigned bits) {
  unsigned mask = (1u << (bits & 31)) - 1 << (at & 31);
  return x & ~mask | field << (at & 31) & mask;
}
#endif

LANEWISE_DEVICE int abs(int x) { return __builtin_abs(x); }
LANEWISE_DEVICE long abs(long x) { return __builtin_labs(x); }
LANEWISE_DEVICE long long abs(long long x) { return __builtin_llabs(x); }
LANEWISE_DEVICE long labs(long x) { return __builtin_labs(x); }
LANEWISE_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }

namespace __lanewise {
template <class Left, class Right, class... None>
using Common =
    typename If<__is_arithmetic(decltype(Left() + Right())) && sizeof...(None) == 0, decltype(Left() + Right())>::type;
}

// Templates over two types and an empty pack, so that std::min, CuTe's and a program's own are all better matches.
template <class Left, class Right, class... None, class Type = __lanewise::Common<Left, Right, None...>>
LANEWISE_BOTH Type min(Left a, Right b, None...) {
  if constexpr (__is_floating_point(Type))
    return __builtin_elementwise_min((Type)a, (Type)b);
  else
    return (Type)a < (Type)b ? a : b;
}
LANEWISE_BOTH unsigned umin(unsigned a, unsigned b) { return min(a, b); }
LANEWISE_BOTH long long llmin(long long a, long long b) { return min(a, b); }
LANEWISE_BOTH unsigned long long ullmin(unsigned long long a, unsigned long long b) { return min(a, b); }

template <class Left, class Right, class... None, class Type = __lanewise::Common<Left, Right, None...>>
LANEWISE_BOTH Type max(Left a, Right b, None...) {
  if constexpr (__is_floating_point(Type))
    return __builtin_elementwise_max((Type)a, (Type)b);
  else
    return (Type)a > (Type)b ? a : b;
}
LANEWISE_BOTH unsigned umax(unsigned a, unsigned b) { return max(a, b); }
LANEWISE_BOTH long long llmax(long long a, long long b) { return max(a, b); }
LANEWISE_BOTH unsigned long long ullmax(unsigned long long a, unsigned long long b) { return max(a, b); }
