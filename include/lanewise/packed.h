// Intrinsics on the two halves or four bytes of a word, and those for dynamic programming.
#pragma once

namespace __lanewise {
enum Operation {
  Add,
  Subtract,
  AddSaturated,
  SubtractSaturated,
  Minimum,
  Maximum,
  Distance,
  DistanceSaturated,
  Average,
  HalfSum,
  Equal,
  Unequal,
  Less,
  AtMost,
  Greater,
  AtLeast
};

template <class Type> LANEWISE_BOTH int saturated(int value) {
  const int ones = (1 << 8 * sizeof(Type)) - 1, least = Type(-1) < 0 ? ~(ones >> 1) : 0;
  return min(max(value, least), least + ones);
}

/** Takes elements of type Type, widened so that nothing overflows. */
template <class Type> LANEWISE_BOTH int apply(Operation operation, int x, int y) {
  switch (operation) {
  case Add:
    return x + y;
  case Subtract:
    return x - y;
  case AddSaturated:
    return saturated<Type>(x + y);
  case SubtractSaturated:
    return saturated<Type>(x - y);
  case Minimum:
    return min(x, y);
  case Maximum:
    return max(x, y);
  case Distance:
    return __builtin_abs(x - y);
  case DistanceSaturated:
    return saturated<Type>(__builtin_abs(x - y));
  case Average:
    return (x + y + (x + y >= 0)) >> 1;
  case HalfSum:
    return (x + y) >> 1;
  case Equal:
    return x == y;
  case Unequal:
    return x != y;
  case Less:
    return x < y;
  case AtMost:
    return x <= y;
  case Greater:
    return x > y;
  case AtLeast:
    return x >= y;
  }
}

template <class Type, Operation operation> LANEWISE_BOTH unsigned each(unsigned a, unsigned b) {
  const unsigned ones = (1 << 8 * sizeof(Type)) - 1;
  unsigned packed = 0;
  for (int at = 0; at < 32; at += 8 * sizeof(Type))
    packed |= (apply<Type>(operation, Type(a >> at), Type(b >> at)) & ones) << at;
  return packed;
}

template <class Type> LANEWISE_BOTH unsigned sum(unsigned packed) {
  unsigned sum = 0;
  for (int at = 0; at < 32; at += 8 * sizeof(Type))
    sum += Type(packed >> at);
  return sum;
}
} // namespace __lanewise

LANEWISE_BOTH unsigned __vadd2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Add>(a, b); }
LANEWISE_BOTH unsigned __vsub2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Subtract>(a, b); }
LANEWISE_BOTH unsigned __vhaddu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::HalfSum>(a, b); }
LANEWISE_BOTH unsigned __vabs2(unsigned a) { return __lanewise::each<short, __lanewise::Distance>(0, a); }
LANEWISE_BOTH unsigned __vabsss2(unsigned a) { return __lanewise::each<short, __lanewise::DistanceSaturated>(0, a); }
LANEWISE_BOTH unsigned __vneg2(unsigned a) { return __lanewise::each<short, __lanewise::Subtract>(0, a); }
LANEWISE_BOTH unsigned __vnegss2(unsigned a) { return __lanewise::each<short, __lanewise::SubtractSaturated>(0, a); }
LANEWISE_BOTH unsigned __vseteq2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Equal>(a, b); }
LANEWISE_BOTH unsigned __vcmpeq2(unsigned a, unsigned b) { return __vseteq2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetne2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Unequal>(a, b); }
LANEWISE_BOTH unsigned __vcmpne2(unsigned a, unsigned b) { return __vsetne2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vaddss2(unsigned a, unsigned b) {
  return __lanewise::each<short, __lanewise::AddSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vsubss2(unsigned a, unsigned b) {
  return __lanewise::each<short, __lanewise::SubtractSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vmins2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::Minimum>(a, b); }
LANEWISE_BOTH unsigned __vmaxs2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::Maximum>(a, b); }
LANEWISE_BOTH unsigned __vabsdiffs2(unsigned a, unsigned b) {
  return __lanewise::each<short, __lanewise::Distance>(a, b);
}
LANEWISE_BOTH unsigned __vavgs2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::Average>(a, b); }
LANEWISE_BOTH unsigned __vsetlts2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::Less>(a, b); }
LANEWISE_BOTH unsigned __vcmplts2(unsigned a, unsigned b) { return __vsetlts2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetles2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::AtMost>(a, b); }
LANEWISE_BOTH unsigned __vcmples2(unsigned a, unsigned b) { return __vsetles2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetgts2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::Greater>(a, b); }
LANEWISE_BOTH unsigned __vcmpgts2(unsigned a, unsigned b) { return __vsetgts2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetges2(unsigned a, unsigned b) { return __lanewise::each<short, __lanewise::AtLeast>(a, b); }
LANEWISE_BOTH unsigned __vcmpges2(unsigned a, unsigned b) { return __vsetges2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsads2(unsigned a, unsigned b) { return __lanewise::sum<ushort>(__vabsdiffs2(a, b)); }
LANEWISE_BOTH unsigned __vaddus2(unsigned a, unsigned b) {
  return __lanewise::each<ushort, __lanewise::AddSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vsubus2(unsigned a, unsigned b) {
  return __lanewise::each<ushort, __lanewise::SubtractSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vminu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Minimum>(a, b); }
LANEWISE_BOTH unsigned __vmaxu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Maximum>(a, b); }
LANEWISE_BOTH unsigned __vabsdiffu2(unsigned a, unsigned b) {
  return __lanewise::each<ushort, __lanewise::Distance>(a, b);
}
LANEWISE_BOTH unsigned __vavgu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Average>(a, b); }
LANEWISE_BOTH unsigned __vsetltu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::Less>(a, b); }
LANEWISE_BOTH unsigned __vcmpltu2(unsigned a, unsigned b) { return __vsetltu2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetleu2(unsigned a, unsigned b) { return __lanewise::each<ushort, __lanewise::AtMost>(a, b); }
LANEWISE_BOTH unsigned __vcmpleu2(unsigned a, unsigned b) { return __vsetleu2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetgtu2(unsigned a, unsigned b) {
  return __lanewise::each<ushort, __lanewise::Greater>(a, b);
}
LANEWISE_BOTH unsigned __vcmpgtu2(unsigned a, unsigned b) { return __vsetgtu2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsetgeu2(unsigned a, unsigned b) {
  return __lanewise::each<ushort, __lanewise::AtLeast>(a, b);
}
LANEWISE_BOTH unsigned __vcmpgeu2(unsigned a, unsigned b) { return __vsetgeu2(a, b) * 0xffff; }
LANEWISE_BOTH unsigned __vsadu2(unsigned a, unsigned b) { return __lanewise::sum<ushort>(__vabsdiffu2(a, b)); }

LANEWISE_BOTH unsigned __vadd4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Add>(a, b); }
LANEWISE_BOTH unsigned __vsub4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Subtract>(a, b); }
LANEWISE_BOTH unsigned __vhaddu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::HalfSum>(a, b); }
LANEWISE_BOTH unsigned __vabs4(unsigned a) { return __lanewise::each<signed char, __lanewise::Distance>(0, a); }
LANEWISE_BOTH unsigned __vabsss4(unsigned a) {
  return __lanewise::each<signed char, __lanewise::DistanceSaturated>(0, a);
}
LANEWISE_BOTH unsigned __vneg4(unsigned a) { return __lanewise::each<signed char, __lanewise::Subtract>(0, a); }
LANEWISE_BOTH unsigned __vnegss4(unsigned a) {
  return __lanewise::each<signed char, __lanewise::SubtractSaturated>(0, a);
}
LANEWISE_BOTH unsigned __vseteq4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Equal>(a, b); }
LANEWISE_BOTH unsigned __vcmpeq4(unsigned a, unsigned b) { return __vseteq4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetne4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Unequal>(a, b); }
LANEWISE_BOTH unsigned __vcmpne4(unsigned a, unsigned b) { return __vsetne4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vaddss4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::AddSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vsubss4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::SubtractSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vmins4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Minimum>(a, b);
}
LANEWISE_BOTH unsigned __vmaxs4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Maximum>(a, b);
}
LANEWISE_BOTH unsigned __vabsdiffs4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Distance>(a, b);
}
LANEWISE_BOTH unsigned __vavgs4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Average>(a, b);
}
LANEWISE_BOTH unsigned __vsetlts4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Less>(a, b);
}
LANEWISE_BOTH unsigned __vcmplts4(unsigned a, unsigned b) { return __vsetlts4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetles4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::AtMost>(a, b);
}
LANEWISE_BOTH unsigned __vcmples4(unsigned a, unsigned b) { return __vsetles4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetgts4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::Greater>(a, b);
}
LANEWISE_BOTH unsigned __vcmpgts4(unsigned a, unsigned b) { return __vsetgts4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetges4(unsigned a, unsigned b) {
  return __lanewise::each<signed char, __lanewise::AtLeast>(a, b);
}
LANEWISE_BOTH unsigned __vcmpges4(unsigned a, unsigned b) { return __vsetges4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsads4(unsigned a, unsigned b) { return __lanewise::sum<uchar>(__vabsdiffs4(a, b)); }
LANEWISE_BOTH unsigned __vaddus4(unsigned a, unsigned b) {
  return __lanewise::each<uchar, __lanewise::AddSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vsubus4(unsigned a, unsigned b) {
  return __lanewise::each<uchar, __lanewise::SubtractSaturated>(a, b);
}
LANEWISE_BOTH unsigned __vminu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Minimum>(a, b); }
LANEWISE_BOTH unsigned __vmaxu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Maximum>(a, b); }
LANEWISE_BOTH unsigned __vabsdiffu4(unsigned a, unsigned b) {
  return __lanewise::each<uchar, __lanewise::Distance>(a, b);
}
LANEWISE_BOTH unsigned __vavgu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Average>(a, b); }
LANEWISE_BOTH unsigned __vsetltu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Less>(a, b); }
LANEWISE_BOTH unsigned __vcmpltu4(unsigned a, unsigned b) { return __vsetltu4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetleu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::AtMost>(a, b); }
LANEWISE_BOTH unsigned __vcmpleu4(unsigned a, unsigned b) { return __vsetleu4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetgtu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::Greater>(a, b); }
LANEWISE_BOTH unsigned __vcmpgtu4(unsigned a, unsigned b) { return __vsetgtu4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsetgeu4(unsigned a, unsigned b) { return __lanewise::each<uchar, __lanewise::AtLeast>(a, b); }
LANEWISE_BOTH unsigned __vcmpgeu4(unsigned a, unsigned b) { return __vsetgeu4(a, b) * 0xff; }
LANEWISE_BOTH unsigned __vsadu4(unsigned a, unsigned b) { return __lanewise::sum<uchar>(__vabsdiffu4(a, b)); }

// For dynamic programming.
LANEWISE_BOTH int __vimin3_s32(int a, int b, int c) { return min(min(a, b), c); }
LANEWISE_BOTH int __viaddmin_s32(int a, int b, int c) { return min(int(0u + a + b), c); }
LANEWISE_BOTH int __vibmin_s32(int a, int b, bool *is_first) {
  *is_first = a <= b;
  return min(a, b);
}
LANEWISE_BOTH unsigned __vimin3_u32(unsigned a, unsigned b, unsigned c) { return min(min(a, b), c); }
LANEWISE_BOTH unsigned __viaddmin_u32(unsigned a, unsigned b, unsigned c) { return min(unsigned(0u + a + b), c); }
LANEWISE_BOTH unsigned __vibmin_u32(unsigned a, unsigned b, bool *is_first) {
  *is_first = a <= b;
  return min(a, b);
}
LANEWISE_BOTH unsigned __vimin3_s16x2(unsigned a, unsigned b, unsigned c) { return __vmins2(__vmins2(a, b), c); }
LANEWISE_BOTH unsigned __viaddmin_s16x2(unsigned a, unsigned b, unsigned c) { return __vmins2(__vadd2(a, b), c); }
LANEWISE_BOTH unsigned __vibmin_s16x2(unsigned a, unsigned b, bool *high, bool *low) {
  *high = short(a >> 16) <= short(b >> 16);
  *low = short(a) <= short(b);
  return __vmins2(a, b);
}
LANEWISE_BOTH unsigned __vimin3_u16x2(unsigned a, unsigned b, unsigned c) { return __vminu2(__vminu2(a, b), c); }
LANEWISE_BOTH unsigned __viaddmin_u16x2(unsigned a, unsigned b, unsigned c) { return __vminu2(__vadd2(a, b), c); }
LANEWISE_BOTH unsigned __vibmin_u16x2(unsigned a, unsigned b, bool *high, bool *low) {
  *high = ushort(a >> 16) <= ushort(b >> 16);
  *low = ushort(a) <= ushort(b);
  return __vminu2(a, b);
}
LANEWISE_BOTH int __vimin_s32_relu(int a, int b) { return max(min(a, b), 0); }
LANEWISE_BOTH int __vimin3_s32_relu(int a, int b, int c) { return max(__vimin3_s32(a, b, c), 0); }
LANEWISE_BOTH int __viaddmin_s32_relu(int a, int b, int c) { return max(__viaddmin_s32(a, b, c), 0); }
LANEWISE_BOTH unsigned __vimin_s16x2_relu(unsigned a, unsigned b) { return __vmaxs2(__vmins2(a, b), 0); }
LANEWISE_BOTH unsigned __vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return __vmaxs2(__vimin3_s16x2(a, b, c), 0);
}
LANEWISE_BOTH unsigned __viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return __vmaxs2(__viaddmin_s16x2(a, b, c), 0);
}

LANEWISE_BOTH int __vimax3_s32(int a, int b, int c) { return max(max(a, b), c); }
LANEWISE_BOTH int __viaddmax_s32(int a, int b, int c) { return max(int(0u + a + b), c); }
LANEWISE_BOTH int __vibmax_s32(int a, int b, bool *is_first) {
  *is_first = a >= b;
  return max(a, b);
}
LANEWISE_BOTH unsigned __vimax3_u32(unsigned a, unsigned b, unsigned c) { return max(max(a, b), c); }
LANEWISE_BOTH unsigned __viaddmax_u32(unsigned a, unsigned b, unsigned c) { return max(unsigned(0u + a + b), c); }
LANEWISE_BOTH unsigned __vibmax_u32(unsigned a, unsigned b, bool *is_first) {
  *is_first = a >= b;
  return max(a, b);
}
LANEWISE_BOTH unsigned __vimax3_s16x2(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vmaxs2(a, b), c); }
LANEWISE_BOTH unsigned __viaddmax_s16x2(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vadd2(a, b), c); }
LANEWISE_BOTH unsigned __vibmax_s16x2(unsigned a, unsigned b, bool *high, bool *low) {
  *high = short(a >> 16) >= short(b >> 16);
  *low = short(a) >= short(b);
  return __vmaxs2(a, b);
}
LANEWISE_BOTH unsigned __vimax3_u16x2(unsigned a, unsigned b, unsigned c) { return __vmaxu2(__vmaxu2(a, b), c); }
LANEWISE_BOTH unsigned __viaddmax_u16x2(unsigned a, unsigned b, unsigned c) { return __vmaxu2(__vadd2(a, b), c); }
LANEWISE_BOTH unsigned __vibmax_u16x2(unsigned a, unsigned b, bool *high, bool *low) {
  *high = ushort(a >> 16) >= ushort(b >> 16);
  *low = ushort(a) >= ushort(b);
  return __vmaxu2(a, b);
}
LANEWISE_BOTH int __vimax_s32_relu(int a, int b) { return max(max(a, b), 0); }
LANEWISE_BOTH int __vimax3_s32_relu(int a, int b, int c) { return max(__vimax3_s32(a, b, c), 0); }
LANEWISE_BOTH int __viaddmax_s32_relu(int a, int b, int c) { return max(__viaddmax_s32(a, b, c), 0); }
LANEWISE_BOTH unsigned __vimax_s16x2_relu(unsigned a, unsigned b) { return __vmaxs2(__vmaxs2(a, b), 0); }
LANEWISE_BOTH unsigned __vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return __vmaxs2(__vimax3_s16x2(a, b, c), 0);
}
LANEWISE_BOTH unsigned __viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) {
  return __vmaxs2(__viaddmax_s16x2(a, b, c), 0);
}

// Dot products.
LANEWISE_DEVICE int __dp4a(int a, int b, int c) {
  unsigned sum = c;
  for (int at = 0; at < 32; at += 8)
    sum += (signed char)(a >> at) * (signed char)(b >> at);
  return sum;
}
LANEWISE_DEVICE int __dp2a_lo(int a, int b, int c) {
  return 0u + c + (short)a * (signed char)b + (short)(a >> 16) * (signed char)(b >> 8);
}
LANEWISE_DEVICE int __dp2a_hi(int a, int b, int c) { return __dp2a_lo(a, b >> 16, c); }
LANEWISE_DEVICE int __dp4a(char4 a, char4 b, int c) {
  return __dp4a(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), c);
}
LANEWISE_DEVICE int __dp2a_lo(short2 a, char4 b, int c) {
  return __dp2a_lo(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), c);
}
LANEWISE_DEVICE int __dp2a_hi(short2 a, char4 b, int c) {
  return __dp2a_hi(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), c);
}
LANEWISE_DEVICE unsigned __dp4a(unsigned a, unsigned b, unsigned c) {
  unsigned sum = c;
  for (int at = 0; at < 32; at += 8)
    sum += (uchar)(a >> at) * (uchar)(b >> at);
  return sum;
}
LANEWISE_DEVICE unsigned __dp2a_lo(unsigned a, unsigned b, unsigned c) {
  return 0u + c + (ushort)a * (uchar)b + (ushort)(a >> 16) * (uchar)(b >> 8);
}
LANEWISE_DEVICE unsigned __dp2a_hi(unsigned a, unsigned b, unsigned c) { return __dp2a_lo(a, b >> 16, c); }
LANEWISE_DEVICE unsigned __dp4a(uchar4 a, uchar4 b, unsigned c) {
  return __dp4a(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), c);
}
LANEWISE_DEVICE unsigned __dp2a_lo(ushort2 a, uchar4 b, unsigned c) {
  return __dp2a_lo(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), c);
}
LANEWISE_DEVICE unsigned __dp2a_hi(ushort2 a, uchar4 b, unsigned c) {
  return __dp2a_hi(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), c);
}
