// HIP's vectors have arithmetic, element by element. CUDA's do not, and its programs define their own.
#pragma once

namespace __lanewise {
template <class Vector>
struct IsVector
    : IsOneOf<Vector, char1, char2, char3, char4, uchar1, uchar2, uchar3, uchar4, short1, short2, short3, short4,
              ushort1, ushort2, ushort3, ushort4, int1, int2, int3, int4, uint1, uint2, uint3, uint4, long1, long2,
              long3, long4, ulong1, ulong2, ulong3, ulong4, longlong1, longlong2, longlong3, longlong4, ulonglong1,
              ulonglong2, ulonglong3, ulonglong4, float1, float2, float3, float4, double1, double2, double3, double4> {
};
template <class Vector> using Element = typename If<IsVector<Vector>::value, decltype(Vector::x)>::type;

template <class Vector> LANEWISE_BOTH constexpr int length() { return sizeof(Vector) / sizeof(Vector::x); }
template <class Vector> LANEWISE_BOTH Element<Vector> &at(Vector &vector, int i) {
  return ((Element<Vector> *)&vector)[i];
}
template <class Vector> LANEWISE_BOTH Vector splat(Element<Vector> value) {
  Vector vector;
  for (int i = 0; i < length<Vector>(); i++)
    at(vector, i) = value;
  return vector;
}

template <class Vector, class... Values> LANEWISE_BOTH constexpr Vector vectorOf(Values... values) {
  return {Element<Vector>(values)...};
}
} // namespace __lanewise

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator+=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) += __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator+=(Vector &a, __lanewise::Element<Vector> b) {
  return a += __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator+(Vector a, Vector b) {
  return a += b;
}
template <class Vector> LANEWISE_BOTH Vector operator+(Vector a, __lanewise::Element<Vector> b) { return a += b; }
template <class Vector> LANEWISE_BOTH Vector operator+(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) + b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator-=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) -= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator-=(Vector &a, __lanewise::Element<Vector> b) {
  return a -= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator-(Vector a, Vector b) {
  return a -= b;
}
template <class Vector> LANEWISE_BOTH Vector operator-(Vector a, __lanewise::Element<Vector> b) { return a -= b; }
template <class Vector> LANEWISE_BOTH Vector operator-(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) - b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator*=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) *= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator*=(Vector &a, __lanewise::Element<Vector> b) {
  return a *= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator*(Vector a, Vector b) {
  return a *= b;
}
template <class Vector> LANEWISE_BOTH Vector operator*(Vector a, __lanewise::Element<Vector> b) { return a *= b; }
template <class Vector> LANEWISE_BOTH Vector operator*(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) * b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator/=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) /= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator/=(Vector &a, __lanewise::Element<Vector> b) {
  return a /= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator/(Vector a, Vector b) {
  return a /= b;
}
template <class Vector> LANEWISE_BOTH Vector operator/(Vector a, __lanewise::Element<Vector> b) { return a /= b; }
template <class Vector> LANEWISE_BOTH Vector operator/(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) / b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator%=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) %= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator%=(Vector &a, __lanewise::Element<Vector> b) {
  return a %= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator%(Vector a, Vector b) {
  return a %= b;
}
template <class Vector> LANEWISE_BOTH Vector operator%(Vector a, __lanewise::Element<Vector> b) { return a %= b; }
template <class Vector> LANEWISE_BOTH Vector operator%(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) % b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator&=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) &= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator&=(Vector &a, __lanewise::Element<Vector> b) {
  return a &= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator&(Vector a, Vector b) {
  return a &= b;
}
template <class Vector> LANEWISE_BOTH Vector operator&(Vector a, __lanewise::Element<Vector> b) { return a &= b; }
template <class Vector> LANEWISE_BOTH Vector operator&(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) & b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator|=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) |= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator|=(Vector &a, __lanewise::Element<Vector> b) {
  return a |= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator|(Vector a, Vector b) {
  return a |= b;
}
template <class Vector> LANEWISE_BOTH Vector operator|(Vector a, __lanewise::Element<Vector> b) { return a |= b; }
template <class Vector> LANEWISE_BOTH Vector operator|(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) | b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator^=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) ^= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator^=(Vector &a, __lanewise::Element<Vector> b) {
  return a ^= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator^(Vector a, Vector b) {
  return a ^= b;
}
template <class Vector> LANEWISE_BOTH Vector operator^(Vector a, __lanewise::Element<Vector> b) { return a ^= b; }
template <class Vector> LANEWISE_BOTH Vector operator^(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) ^ b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator<<=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) <<= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator<<=(Vector &a, __lanewise::Element<Vector> b) {
  return a <<= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator<<(Vector a, Vector b) {
  return a <<= b;
}
template <class Vector> LANEWISE_BOTH Vector operator<<(Vector a, __lanewise::Element<Vector> b) { return a <<= b; }
template <class Vector> LANEWISE_BOTH Vector operator<<(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) << b;
}

template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector &operator>>=(Vector &a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    __lanewise::at(a, i) >>= __lanewise::at(b, i);
  return a;
}
template <class Vector> LANEWISE_BOTH Vector &operator>>=(Vector &a, __lanewise::Element<Vector> b) {
  return a >>= __lanewise::splat<Vector>(b);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator>>(Vector a, Vector b) {
  return a >>= b;
}
template <class Vector> LANEWISE_BOTH Vector operator>>(Vector a, __lanewise::Element<Vector> b) { return a >>= b; }
template <class Vector> LANEWISE_BOTH Vector operator>>(__lanewise::Element<Vector> a, Vector b) {
  return __lanewise::splat<Vector>(a) >> b;
}

template <class Vector, class Type = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator-(Vector a) {
  return a *= Type(-1);
}
template <class Vector, class Type = __lanewise::Element<Vector>> LANEWISE_BOTH Vector operator~(Vector a) {
  return a ^= Type(-1);
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH bool operator==(Vector a, Vector b) {
  for (int i = 0; i < __lanewise::length<Vector>(); i++)
    if (__lanewise::at(a, i) != __lanewise::at(b, i))
      return false;
  return true;
}
template <class Vector, class = __lanewise::Element<Vector>> LANEWISE_BOTH bool operator!=(Vector a, Vector b) {
  return !(a == b);
}
