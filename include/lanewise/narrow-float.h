// What cuda_fp16.h and cuda_bf16.h build on. A half or a bfloat is normally the compiler's own 16-bit type.
#pragma once

#ifndef LANEWISE_DEVICE
#include "host.h"
#endif

namespace __lanewise {
/** Rounds toward `direction`, by stepping from the nearest value if that lies on the other side. */
template <class Type> LANEWISE_BOTH Type narrowed(double exact, double direction) {
  Type nearest = exact;
  if (!(direction < exact ? (double)nearest > exact : direction > exact && (double)nearest < exact))
    return nearest;
  short bits = __builtin_bit_cast(short, nearest);
  return __builtin_bit_cast(Type, short((bits < 0) == (direction < exact) ? bits + 1 : bits - 1));
}

template <class Type> LANEWISE_BOTH Type narrowedDown(double exact) { return narrowed<Type>(exact, -__builtin_inf()); }
template <class Type> LANEWISE_BOTH Type narrowedUp(double exact) { return narrowed<Type>(exact, __builtin_inf()); }

template <class Type> LANEWISE_BOTH Type fused(Type a, Type b, Type c) { return __builtin_elementwise_fma(a, b, c); }

LANEWISE_BOTH unsigned masks(bool low, bool high) { return 0xffff * low + 0xffff0000 * high; }

/** A 16-bit float's encoding. */
template <class Type> struct Raw {
  unsigned short x;
  __host__ LANEWISE_METHOD operator Type() const { return __builtin_bit_cast(Type, x); }
};
} // namespace __lanewise
