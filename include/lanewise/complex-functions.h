// C's complex functions by the plain formulas, which do not recover an infinity from a NaN. The host's C library and
// OpenMP's device code both have them. Each gets its name from a label, so that it need not match a system header's.
#pragma once

__attribute__((always_inline, nodebug)) static inline _Complex double __lanewise_rectangular(double real,
                                                                                             double imaginary) {
  return __builtin_complex(real, imaginary);
}

_Complex double __lanewise___muldc3(double a, double b, double c, double d) __asm__("__muldc3");
__attribute__((weak, nodebug)) _Complex double __lanewise___muldc3(double a, double b, double c, double d) {
  return __lanewise_rectangular(a * c - b * d, a * d + b * c);
}

_Complex double __lanewise___divdc3(double a, double b, double c, double d) __asm__("__divdc3");
__attribute__((weak, nodebug)) _Complex double __lanewise___divdc3(double a, double b, double c, double d) {
  double scale = __builtin_fmax(__builtin_fabs(c), __builtin_fabs(d)), x = c / scale, y = d / scale,
         norm = c * x + d * y;
  return __lanewise_rectangular((a * x + b * y) / norm, (b * x - a * y) / norm);
}

double __lanewise_cabs(_Complex double z) __asm__("cabs");
__attribute__((weak, nodebug)) double __lanewise_cabs(_Complex double z) {
  return __builtin_hypot(__real__ z, __imag__ z);
}

double __lanewise_carg(_Complex double z) __asm__("carg");
__attribute__((weak, nodebug)) double __lanewise_carg(_Complex double z) {
  return __builtin_atan2(__imag__ z, __real__ z);
}

_Complex double __lanewise_cexp(_Complex double z) __asm__("cexp");
__attribute__((weak, nodebug)) _Complex double __lanewise_cexp(_Complex double z) {
  double size = __builtin_exp(__real__ z);
  return __lanewise_rectangular(size * __builtin_cos(__imag__ z), size * __builtin_sin(__imag__ z));
}

_Complex double __lanewise_clog(_Complex double z) __asm__("clog");
__attribute__((weak, nodebug)) _Complex double __lanewise_clog(_Complex double z) {
  return __lanewise_rectangular(__builtin_log(__lanewise_cabs(z)), __lanewise_carg(z));
}

_Complex double __lanewise_cpow(_Complex double z, _Complex double power) __asm__("cpow");
__attribute__((weak, nodebug)) _Complex double __lanewise_cpow(_Complex double z, _Complex double power) {
  if (z == 0)
    return power == 0;
  _Complex double logarithm = __lanewise_clog(z);
  return __lanewise_cexp(__lanewise___muldc3(__real__ power, __imag__ power, __real__ logarithm, __imag__ logarithm));
}

_Complex double __lanewise_csqrt(_Complex double z) __asm__("csqrt");
__attribute__((weak, nodebug)) _Complex double __lanewise_csqrt(_Complex double z) {
  double x = __real__ z, y = __imag__ z, large = __builtin_sqrt((__builtin_hypot(x, y) + __builtin_fabs(x)) / 2);
  double small = large ? __builtin_fabs(y) / (2 * large) : 0;
  return __lanewise_rectangular(x < 0 ? small : large, __builtin_copysign(x < 0 ? large : small, y));
}

_Complex double __lanewise_csin(_Complex double z) __asm__("csin");
__attribute__((weak, nodebug)) _Complex double __lanewise_csin(_Complex double z) {
  return __lanewise_rectangular(__builtin_sin(__real__ z) * __builtin_cosh(__imag__ z),
                                __builtin_cos(__real__ z) * __builtin_sinh(__imag__ z));
}

_Complex double __lanewise_ccos(_Complex double z) __asm__("ccos");
__attribute__((weak, nodebug)) _Complex double __lanewise_ccos(_Complex double z) {
  return __lanewise_rectangular(__builtin_cos(__real__ z) * __builtin_cosh(__imag__ z),
                                -__builtin_sin(__real__ z) * __builtin_sinh(__imag__ z));
}

__attribute__((always_inline, nodebug)) static inline _Complex float __lanewise_rectangularf(float real,
                                                                                             float imaginary) {
  return __builtin_complex(real, imaginary);
}

_Complex float __lanewise___mulsc3(float a, float b, float c, float d) __asm__("__mulsc3");
__attribute__((weak, nodebug)) _Complex float __lanewise___mulsc3(float a, float b, float c, float d) {
  return __lanewise_rectangularf(a * c - b * d, a * d + b * c);
}

_Complex float __lanewise___divsc3(float a, float b, float c, float d) __asm__("__divsc3");
__attribute__((weak, nodebug)) _Complex float __lanewise___divsc3(float a, float b, float c, float d) {
  double scale = __builtin_fmax(__builtin_fabs(c), __builtin_fabs(d)), x = c / scale, y = d / scale,
         norm = c * x + d * y;
  return __lanewise_rectangularf((a * x + b * y) / norm, (b * x - a * y) / norm);
}

float __lanewise_cabsf(_Complex float z) __asm__("cabsf");
__attribute__((weak, nodebug)) float __lanewise_cabsf(_Complex float z) {
  return __builtin_hypot(__real__ z, __imag__ z);
}

float __lanewise_cargf(_Complex float z) __asm__("cargf");
__attribute__((weak, nodebug)) float __lanewise_cargf(_Complex float z) {
  return __builtin_atan2(__imag__ z, __real__ z);
}

_Complex float __lanewise_cexpf(_Complex float z) __asm__("cexpf");
__attribute__((weak, nodebug)) _Complex float __lanewise_cexpf(_Complex float z) {
  double size = __builtin_exp(__real__ z);
  return __lanewise_rectangularf(size * __builtin_cos(__imag__ z), size * __builtin_sin(__imag__ z));
}

_Complex float __lanewise_clogf(_Complex float z) __asm__("clogf");
__attribute__((weak, nodebug)) _Complex float __lanewise_clogf(_Complex float z) {
  return __lanewise_rectangularf(__builtin_log(__lanewise_cabsf(z)), __lanewise_cargf(z));
}

_Complex float __lanewise_cpowf(_Complex float z, _Complex float power) __asm__("cpowf");
__attribute__((weak, nodebug)) _Complex float __lanewise_cpowf(_Complex float z, _Complex float power) {
  if (z == 0)
    return power == 0;
  _Complex float logarithm = __lanewise_clogf(z);
  return __lanewise_cexpf(__lanewise___mulsc3(__real__ power, __imag__ power, __real__ logarithm, __imag__ logarithm));
}

_Complex float __lanewise_csqrtf(_Complex float z) __asm__("csqrtf");
__attribute__((weak, nodebug)) _Complex float __lanewise_csqrtf(_Complex float z) {
  double x = __real__ z, y = __imag__ z, large = __builtin_sqrt((__builtin_hypot(x, y) + __builtin_fabs(x)) / 2);
  double small = large ? __builtin_fabs(y) / (2 * large) : 0;
  return __lanewise_rectangularf(x < 0 ? small : large, __builtin_copysign(x < 0 ? large : small, y));
}

_Complex float __lanewise_csinf(_Complex float z) __asm__("csinf");
__attribute__((weak, nodebug)) _Complex float __lanewise_csinf(_Complex float z) {
  return __lanewise_rectangularf(__builtin_sin(__real__ z) * __builtin_cosh(__imag__ z),
                                 __builtin_cos(__real__ z) * __builtin_sinh(__imag__ z));
}

_Complex float __lanewise_ccosf(_Complex float z) __asm__("ccosf");
__attribute__((weak, nodebug)) _Complex float __lanewise_ccosf(_Complex float z) {
  return __lanewise_rectangularf(__builtin_cos(__real__ z) * __builtin_cosh(__imag__ z),
                                 -__builtin_sin(__real__ z) * __builtin_sinh(__imag__ z));
}
