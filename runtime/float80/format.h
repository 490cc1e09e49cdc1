// x87's 80-bit format, and the way to and from `Wide`.
#pragma once
#include "wide.h"

constexpr int BIAS = 16383;
constexpr int MAX_FIELD = 0x7fff;
constexpr u64 SIGN = 0x8000;
constexpr u64 QUIET = 1ul << 62;

/** A `long double` as lowered code passes it: in two registers, which is how this struct is passed too. */
struct Float80 {
  u64 significand;
  u64 sign_and_exponent;

  INLINE int field() const { return sign_and_exponent & MAX_FIELD; }
  INLINE bool is_negative() const { return sign_and_exponent & SIGN; }
  INLINE bool is_finite() const { return field() != MAX_FIELD; }
  INLINE bool is_nan() const { return !is_finite() && significand << 1 != 0; }
  INLINE bool is_zero() const { return significand == 0; }
  INLINE Float80 quieted() const { return {significand | QUIET, sign_and_exponent}; }
  INLINE Wide widened() const { return {u128(significand) << 64, (field() ? field() : 1) - BIAS, is_negative()}; }
};

static INLINE Float80 zero(bool negative) { return {0, negative ? SIGN : 0}; }
static INLINE Float80 infinity(bool negative) { return {TOP_BIT, (negative ? SIGN : 0) | MAX_FIELD}; }

/** What x87 gives for an invalid operation. */
constexpr Float80 INDEFINITE = {TOP_BIT | QUIET, SIGN | MAX_FIELD};

/** A rounded significand with its leading bit, and its biased exponent, which is 0 for a subnormal. */
struct Rounded {
  u64 significand;
  int field;
};

/** Rounds to nearest, ties to even, for a format with `precision` bits whose exponents have this bias. */
static INLINE Rounded round_to(Wide value, int precision, int bias) {
  u64 leading = 1ul << (precision - 1);
  int field = value.exponent + bias;
  u128 bits = shift_sticky(value.significand, 64 - precision);
  if (value.is_zero())
    return {0, 0};
  if (field < 1) {
    bits = shift_sticky(bits, 1 - field);
    field = 1;
  }
  u64 kept = bits >> 64;
  if (((u64)bits | (kept & 1)) > TOP_BIT && ++kept == leading << 1) {
    kept = leading;
    field++;
  }
  if (field > 2 * bias)
    return {leading, 2 * bias + 1};
  return {kept, kept & leading ? field : 0};
}

static INLINE Float80 rounded(Wide value) {
  Rounded result = round_to(value, 64, BIAS);
  return {result.significand, (value.negative ? SIGN : 0) | result.field};
}

static INLINE Float80 bits_of(long double value) {
  Float80 bits = {};
  __builtin_memcpy(&bits, &value, 10);
  return bits;
}

static INLINE long double from_bits(Float80 bits) {
  long double value;
  __builtin_memcpy(&value, &bits, 10);
  return value;
}

static INLINE Wide widen(long double value) { return bits_of(value).widened(); }
static INLINE long double narrow(Wide value) { return from_bits(rounded(value)); }

/** Neither zero, infinite nor a NaN. */
static INLINE bool is_ordinary(long double value) { return bits_of(value).is_finite() && !bits_of(value).is_zero(); }
