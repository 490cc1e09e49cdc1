// Intrinsics on the two halves or four bytes of a word, and those for dynamic programming.
#pragma once

// x, y and z are the elements of a, b and c, read as a T and widened so that nothing overflows.
#define LANEWISE_EACH(T, accumulate) \
  for (int at = 0; at < 32; at += 8 * sizeof(T)) { \
    int x = (T)(a >> at), y = (T)(b >> at), z = (T)(c >> at), ones = (1 << 8 * sizeof(T)) - 1; \
    int least = T(-1) < 0 ? ~(ones >> 1) : 0, most = least + ones; \
    accumulate; \
  }
#define LANEWISE_PACKED(name, T, result, ...) \
  LANEWISE_BOTH unsigned __v##name(__VA_ARGS__) { \
    unsigned packed = 0; \
    LANEWISE_EACH(T, packed |= unsigned((result) & ones) << at) \
    return packed; \
  }
#define LANEWISE_PACKED1(name, T, result) LANEWISE_PACKED(name, T, result, unsigned a, __lanewise::Nothing b = {}, __lanewise::Nothing c = {})
#define LANEWISE_PACKED2(name, T, result) LANEWISE_PACKED(name, T, result, unsigned a, unsigned b, __lanewise::Nothing c = {})
#define LANEWISE_PACKED3(name, T, result) LANEWISE_PACKED(name, T, result, unsigned a, unsigned b, unsigned c)
#define LANEWISE_CLAMP(value) min(max(value, least), most)

namespace __lanewise {
/** An operand that a function does not have. */
enum Nothing {};
typedef signed char Byte;
}

#define LANEWISE_RELATION(name, T, relation) LANEWISE_PACKED2(cmp##name, T, -(x relation y)) LANEWISE_PACKED2(set##name, T, x relation y)
#define LANEWISE_PACKED_SIGN(sign, count, T) \
  LANEWISE_PACKED2(add##sign##s##count, T, LANEWISE_CLAMP(x + y)) LANEWISE_PACKED2(sub##sign##s##count, T, LANEWISE_CLAMP(x - y)) \
  LANEWISE_PACKED2(min##sign##count, T, min(x, y)) LANEWISE_PACKED2(max##sign##count, T, max(x, y)) \
  LANEWISE_PACKED2(absdiff##sign##count, T, __builtin_abs(x - y)) LANEWISE_PACKED2(avg##sign##count, T, (x + y + (x + y >= 0)) >> 1) \
  LANEWISE_RELATION(lt##sign##count, T, <) LANEWISE_RELATION(le##sign##count, T, <=) \
  LANEWISE_RELATION(gt##sign##count, T, >) LANEWISE_RELATION(ge##sign##count, T, >=) \
  LANEWISE_BOTH unsigned __vsad##sign##count(unsigned a, unsigned b) { \
    unsigned c = 0, sum = 0; \
    LANEWISE_EACH(T, sum += __builtin_abs(x - y)) \
    return sum; \
  }
#define LANEWISE_PACKED_WIDTH(count, S, U) \
  LANEWISE_PACKED_SIGN(s, count, S) LANEWISE_PACKED_SIGN(u, count, U) \
  LANEWISE_PACKED2(add##count, U, x + y) LANEWISE_PACKED2(sub##count, U, x - y) LANEWISE_PACKED2(haddu##count, U, (x + y) >> 1) \
  LANEWISE_PACKED1(abs##count, S, __builtin_abs(x)) LANEWISE_PACKED1(absss##count, S, LANEWISE_CLAMP(__builtin_abs(x))) \
  LANEWISE_PACKED1(neg##count, S, -x) LANEWISE_PACKED1(negss##count, S, LANEWISE_CLAMP(-x)) \
  LANEWISE_RELATION(eq##count, U, ==) LANEWISE_RELATION(ne##count, U, !=)
LANEWISE_PACKED_WIDTH(2, short, ushort)
LANEWISE_PACKED_WIDTH(4, __lanewise::Byte, uchar)

#define LANEWISE_DYNAMIC(name, relation) \
  LANEWISE_DYNAMIC_WORD(name, relation, s32, int) LANEWISE_DYNAMIC_WORD(name, relation, u32, unsigned) \
  LANEWISE_DYNAMIC_PAIR(name, relation, s16x2, short) LANEWISE_DYNAMIC_PAIR(name, relation, u16x2, ushort) \
  LANEWISE_BOTH int __vi##name##_s32_relu(int a, int b) { return max(name(a, b), 0); } \
  LANEWISE_BOTH int __vi##name##3_s32_relu(int a, int b, int c) { return max(__vi##name##3_s32(a, b, c), 0); } \
  LANEWISE_BOTH int __viadd##name##_s32_relu(int a, int b, int c) { return max(__viadd##name##_s32(a, b, c), 0); } \
  LANEWISE_PACKED2(i##name##_s16x2_relu, short, max(name(x, y), 0)) \
  LANEWISE_PACKED3(i##name##3_s16x2_relu, short, max(name(name(x, y), z), 0)) \
  LANEWISE_PACKED3(iadd##name##_s16x2_relu, short, max(name(short(x + y), z), 0))
#define LANEWISE_DYNAMIC_WORD(name, relation, suffix, T) \
  LANEWISE_BOTH T __vi##name##3_##suffix(T a, T b, T c) { return name(name(a, b), c); } \
  LANEWISE_BOTH T __viadd##name##_##suffix(T a, T b, T c) { return name(T(0u + a + b), c); } \
  LANEWISE_BOTH T __vib##name##_##suffix(T a, T b, bool *is_first) { return (*is_first = a relation b) ? a : b; }
#define LANEWISE_DYNAMIC_PAIR(name, relation, suffix, T) \
  LANEWISE_PACKED3(i##name##3_##suffix, T, name(name(x, y), z)) \
  LANEWISE_PACKED3(iadd##name##_##suffix, T, name(T(x + y), z)) \
  LANEWISE_BOTH unsigned __vib##name##_##suffix(unsigned a, unsigned b, bool *high, bool *low) { \
    *high = T(a >> 16) relation T(b >> 16), *low = T(a) relation T(b); \
    return __vi##name##3_##suffix(a, b, b); \
  }
LANEWISE_DYNAMIC(min, <=)
LANEWISE_DYNAMIC(max, >=)

#define LANEWISE_DOT(T, Byte, Half, Bytes, Halves) \
  LANEWISE_DEVICE T __dp4a(T a, T b, T c) { \
    unsigned sum = c; \
    LANEWISE_EACH(Byte, sum += x * y) \
    return sum; \
  } \
  LANEWISE_DEVICE T __dp2a_lo(T a, T b, T c) { return 0u + c + Half(a) * Byte(b) + Half(a >> 16) * Byte(b >> 8); } \
  LANEWISE_DEVICE T __dp2a_hi(T a, T b, T c) { return __dp2a_lo(a, b >> 16, c); } \
  LANEWISE_DEVICE T __dp4a(Bytes a, Bytes b, T c) { return __dp4a(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), c); } \
  LANEWISE_DEVICE T __dp2a_lo(Halves a, Bytes b, T c) { return __dp2a_lo(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), c); } \
  LANEWISE_DEVICE T __dp2a_hi(Halves a, Bytes b, T c) { return __dp2a_hi(__builtin_bit_cast(T, a), __builtin_bit_cast(T, b), c); }
LANEWISE_DOT(int, __lanewise::Byte, short, char4, short2)
LANEWISE_DOT(unsigned, uchar, ushort, uchar4, ushort2)
