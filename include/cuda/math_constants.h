#pragma once

// The toolkit's header has many more.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<math_constants.h>)
#include_next <math_constants.h>
#else

#define CUDART_INF_F __builtin_inff()
#define CUDART_NAN_F __builtin_nanf("")
#define CUDART_MAX_NORMAL_F __FLT_MAX__
#define CUDART_PI_F 3.14159265f
#define CUDART_SQRT_TWO_F 1.41421356f
#define CUDART_INF __builtin_inf()
#define CUDART_NAN __builtin_nan("")
#define CUDART_PI 3.141592653589793
#define CUDART_SQRT_TWO 1.4142135623730951

#endif
