// Complex arithmetic by the plain formulas, which do not recover an infinity from a NaN.

#define COMPLEX(T, suffix, code) \
  _Complex T __mul##code##c3(T a, T b, T c, T d) { return __builtin_complex(a * c - b * d, a * d + b * c); } \
  _Complex T __div##code##c3(T a, T b, T c, T d) { \
    double scale = __builtin_fmax(__builtin_fabs(c), __builtin_fabs(d)), x = c / scale, y = d / scale, norm = c * x + d * y; \
    return __builtin_complex((T)((a * x + b * y) / norm), (T)((b * x - a * y) / norm)); \
  } \
  T cabs##suffix(_Complex T z) { return __builtin_hypot(__real__ z, __imag__ z); } \
  T carg##suffix(_Complex T z) { return __builtin_atan2(__imag__ z, __real__ z); } \
  _Complex T cexp##suffix(_Complex T z) { return polar(__builtin_exp(__real__ z), __imag__ z); } \
  _Complex T clog##suffix(_Complex T z) { return __builtin_complex((T)__builtin_log(cabs(z)), carg##suffix(z)); } \
  _Complex T cpow##suffix(_Complex T z, _Complex T power) { return z == 0 ? power == 0 : cexp(power * clog(z)); } \
  _Complex T csqrt##suffix(_Complex T z) { return complex_root(__real__ z, __imag__ z); } \
  _Complex T csin##suffix(_Complex T z) { return mix(__builtin_sin(__real__ z), __builtin_cos(__real__ z), __imag__ z); } \
  _Complex T ccos##suffix(_Complex T z) { return mix(__builtin_cos(__real__ z), -__builtin_sin(__real__ z), __imag__ z); }

static _Complex double polar(double size, double angle) { return __builtin_complex(size * __builtin_cos(angle), size * __builtin_sin(angle)); }
static _Complex double mix(double even, double odd, double y) { return __builtin_complex(even * __builtin_cosh(y), odd * __builtin_sinh(y)); }

static _Complex double complex_root(double x, double y) {
  double large = __builtin_sqrt((__builtin_hypot(x, y) + __builtin_fabs(x)) / 2), small = large ? __builtin_fabs(y) / (2 * large) : 0;
  return __builtin_complex(x < 0 ? small : large, __builtin_copysign(x < 0 ? large : small, y));
}

COMPLEX(double, , d)
COMPLEX(float, f, s)
