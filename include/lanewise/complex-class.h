// The complex numbers of AMD's libraries: pairs as in hip_complex.h, which in C++ also have constructors and
// arithmetic.
#pragma once
#include <hip/hip_complex.h>

#ifdef __cplusplus

template <class Pair, class Real> struct __lanewise_complex : Pair {
  typedef __lanewise_complex Self;
  typedef Real value_type;

  __lanewise_complex() = default;
  __host__ __device__ constexpr __lanewise_complex(Real re, Real im = 0) : Pair{re, im} {}
  __host__ __device__ constexpr __lanewise_complex(const Pair &pair) : Pair(pair) {}
  /** From std::complex. */
  template <class Other, class = typename Other::value_type, class = decltype(Other().imag())>
  __host__ __device__ constexpr __lanewise_complex(const Other &other) : Pair{Real(other.real()), Real(other.imag())} {}

  __host__ __device__ constexpr Real real() const { return this->x; }
  __host__ __device__ constexpr Real imag() const { return this->y; }
  __host__ __device__ void real(Real re) { this->x = re; }
  __host__ __device__ void imag(Real im) { this->y = im; }

  __host__ __device__ Self operator-() const { return {-real(), -imag()}; }
  __host__ __device__ Self &operator+=(Self b) { return *this = Self(real() + b.x, imag() + b.y); }
  __host__ __device__ Self &operator-=(Self b) { return *this += -b; }
  __host__ __device__ Self &operator*=(Self b) {
    return *this = Self(real() * b.x - imag() * b.y, real() * b.y + imag() * b.x);
  }
  __host__ __device__ Self &operator/=(Self b) {
    const Real squared = b.x * b.x + b.y * b.y;
    return *this *= Self(b.x / squared, -b.y / squared);
  }

  friend __host__ __device__ Self operator+(Self a, Self b) { return a += b; }
  friend __host__ __device__ Self operator-(Self a, Self b) { return a -= b; }
  friend __host__ __device__ Self operator*(Self a, Self b) { return a *= b; }
  friend __host__ __device__ Self operator/(Self a, Self b) { return a /= b; }
  friend __host__ __device__ bool operator==(Self a, Self b) { return a.x == b.x && a.y == b.y; }
  friend __host__ __device__ bool operator!=(Self a, Self b) { return !(a == b); }
};

typedef __lanewise_complex<float2, float> __lanewise_float_complex;
typedef __lanewise_complex<double2, double> __lanewise_double_complex;

#else

typedef float2 __lanewise_float_complex;
typedef double2 __lanewise_double_complex;

#endif
