// As in <cmath>, a math function takes integers and mixed arguments as doubles.
#pragma once

namespace __lanewise {
template <class Result, unsigned Count, class... Type>
using IfNumbers = typename If<sizeof...(Type) == Count && (__is_arithmetic(Type) && ...), Result>::type;
}

template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> sin(Type... x) {
  return sin(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cos(Type... x) {
  return cos(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> tan(Type... x) {
  return tan(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> asin(Type... x) {
  return asin(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> acos(Type... x) {
  return acos(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> atan(Type... x) {
  return atan(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> sinh(Type... x) {
  return sinh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cosh(Type... x) {
  return cosh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> tanh(Type... x) {
  return tanh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> asinh(Type... x) {
  return asinh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> acosh(Type... x) {
  return acosh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> atanh(Type... x) {
  return atanh(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> exp(Type... x) {
  return exp(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> exp2(Type... x) {
  return exp2(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> exp10(Type... x) {
  return exp10(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> expm1(Type... x) {
  return expm1(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> log(Type... x) {
  return log(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> log2(Type... x) {
  return log2(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> log10(Type... x) {
  return log10(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> log1p(Type... x) {
  return log1p(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> logb(Type... x) {
  return logb(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> sqrt(Type... x) {
  return sqrt(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cbrt(Type... x) {
  return cbrt(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> erf(Type... x) {
  return erf(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> erfc(Type... x) {
  return erfc(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> lgamma(Type... x) {
  return lgamma(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> tgamma(Type... x) {
  return tgamma(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> fabs(Type... x) {
  return fabs(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> floor(Type... x) {
  return floor(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> ceil(Type... x) {
  return ceil(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> trunc(Type... x) {
  return trunc(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> round(Type... x) {
  return round(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> rint(Type... x) {
  return rint(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> nearbyint(Type... x) {
  return nearbyint(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> pow(Type... x) {
  return pow(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> atan2(Type... x) {
  return atan2(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> hypot(Type... x) {
  return hypot(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> fmod(Type... x) {
  return fmod(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> remainder(Type... x) {
  return remainder(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> fmin(Type... x) {
  return fmin(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> fmax(Type... x) {
  return fmax(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> fdim(Type... x) {
  return fdim(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> copysign(Type... x) {
  return copysign(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> nextafter(Type... x) {
  return nextafter(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 3, Type...> fma(Type... x) {
  return fma(double(x)...);
}
template <class Type, class Exponent>
LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type, Exponent> ldexp(Type x, Exponent n) {
  return ldexp(double(x), int(n));
}
template <class Type, class Exponent>
LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type, Exponent> scalbn(Type x, Exponent n) {
  return scalbn(double(x), int(n));
}
template <class Type, class Exponent>
LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type, Exponent> scalbln(Type x, Exponent n) {
  return scalbln(double(x), long(n));
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<int, 1, Type...> ilogb(Type... x) {
  return ilogb(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<long, 1, Type...> lrint(Type... x) {
  return lrint(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<long, 1, Type...> lround(Type... x) {
  return lround(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<long long, 1, Type...> llrint(Type... x) {
  return llrint(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<long long, 1, Type...> llround(Type... x) {
  return llround(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> rsqrt(Type... x) {
  return rsqrt(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> rcbrt(Type... x) {
  return rcbrt(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> sinpi(Type... x) {
  return sinpi(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cospi(Type... x) {
  return cospi(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> normcdf(Type... x) {
  return normcdf(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> erfinv(Type... x) {
  return erfinv(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> erfcinv(Type... x) {
  return erfcinv(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> erfcx(Type... x) {
  return erfcx(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> normcdfinv(Type... x) {
  return normcdfinv(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cyl_bessel_i0(Type... x) {
  return cyl_bessel_i0(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 1, Type...> cyl_bessel_i1(Type... x) {
  return cyl_bessel_i1(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 2, Type...> rhypot(Type... x) {
  return rhypot(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 3, Type...> norm3d(Type... x) {
  return norm3d(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 3, Type...> rnorm3d(Type... x) {
  return rnorm3d(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 4, Type...> norm4d(Type... x) {
  return norm4d(double(x)...);
}
template <class... Type> LANEWISE_DEVICE __lanewise::IfNumbers<double, 4, Type...> rnorm4d(Type... x) {
  return rnorm4d(double(x)...);
}
