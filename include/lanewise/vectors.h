// Vector types, with CUDA's alignments.
#pragma once

#define LANEWISE_VECTORS(name, T) \
  typedef struct name##1 { T x; } name##1; \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2; \
  typedef struct name##3 { T x, y, z; } name##3; \
  typedef struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; } name##4; \
  LANEWISE_BOTH name##1 make_##name##1(T x) { return (name##1){x}; } \
  LANEWISE_BOTH name##2 make_##name##2(T x, T y) { return (name##2){x, y}; } \
  LANEWISE_BOTH name##3 make_##name##3(T x, T y, T z) { return (name##3){x, y, z}; } \
  LANEWISE_BOTH name##4 make_##name##4(T x, T y, T z, T w) { return (name##4){x, y, z, w}; } \
  LANEWISE_OPERATORS(name, T)

// HIP's vectors have arithmetic. CUDA's do not, and its programs define their own.
#ifdef __LANEWISE_HIP__
namespace __lanewise {
template <class V> struct Vector {};
}
#define LANEWISE_VECTOR(V, T, n) template <> struct __lanewise::Vector<V> { typedef T element; enum { length = n }; };
#define LANEWISE_OPERATORS(name, T) \
  LANEWISE_VECTOR(name##1, T, 1) LANEWISE_VECTOR(name##2, T, 2) LANEWISE_VECTOR(name##3, T, 3) LANEWISE_VECTOR(name##4, T, 4)
#define LANEWISE_OPERATOR(op) \
  template <class V, class T = typename __lanewise::Vector<V>::element> LANEWISE_BOTH V &operator op##=(V &a, V b) { \
    for (int i = 0; i < __lanewise::Vector<V>::length; i++) ((T *)&a)[i] op##= ((T *)&b)[i]; \
    return a; \
  } \
  template <class V> LANEWISE_BOTH V &operator op##=(V &a, typename __lanewise::Vector<V>::element b) { \
    for (int i = 0; i < __lanewise::Vector<V>::length; i++) ((decltype(b) *)&a)[i] op##= b; \
    return a; \
  } \
  template <class V, class T = typename __lanewise::Vector<V>::element> LANEWISE_BOTH V operator op(V a, V b) { return a op##= b; } \
  template <class V> LANEWISE_BOTH V operator op(V a, typename __lanewise::Vector<V>::element b) { return a op##= b; } \
  template <class V> LANEWISE_BOTH V operator op(typename __lanewise::Vector<V>::element a, V b) { \
    for (int i = 0; i < __lanewise::Vector<V>::length; i++) ((decltype(a) *)&b)[i] = a op ((decltype(a) *)&b)[i]; \
    return b; \
  }
LANEWISE_OPERATOR(+)
LANEWISE_OPERATOR(-)
LANEWISE_OPERATOR(*)
LANEWISE_OPERATOR(/)
LANEWISE_OPERATOR(%)
LANEWISE_OPERATOR(&)
LANEWISE_OPERATOR(|)
LANEWISE_OPERATOR(^)
LANEWISE_OPERATOR(<<)
LANEWISE_OPERATOR(>>)
template <class V, class T = typename __lanewise::Vector<V>::element> LANEWISE_BOTH V operator-(V a) { return a *= T(-1); }
template <class V, class T = typename __lanewise::Vector<V>::element> LANEWISE_BOTH bool operator==(V a, V b) {
  for (int i = 0; i < __lanewise::Vector<V>::length; i++)
    if (((T *)&a)[i] != ((T *)&b)[i]) return false;
  return true;
}
template <class V, class T = typename __lanewise::Vector<V>::element> LANEWISE_BOTH bool operator!=(V a, V b) { return !(a == b); }
#else
#define LANEWISE_OPERATORS(name, T)
#endif

LANEWISE_VECTORS(char, signed char)
LANEWISE_VECTORS(uchar, unsigned char)
LANEWISE_VECTORS(short, short)
LANEWISE_VECTORS(ushort, unsigned short)
LANEWISE_VECTORS(int, int)
LANEWISE_VECTORS(uint, unsigned)
LANEWISE_VECTORS(long, long)
LANEWISE_VECTORS(ulong, unsigned long)
LANEWISE_VECTORS(longlong, long long)
LANEWISE_VECTORS(ulonglong, unsigned long long)
LANEWISE_VECTORS(float, float)
LANEWISE_VECTORS(double, double)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __host__ LANEWISE_METHOD constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __host__ LANEWISE_METHOD constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ LANEWISE_METHOD constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;
