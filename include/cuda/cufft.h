#pragma once
#include <cuComplex.h>
#include <cuda_runtime_api.h>

// With the toolkit's own header a program's other calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<cufft.h>)
#include_next <cufft.h>
#else

typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

#include "../lanewise/api/cufft.h"

// The toolkit's include guard, which programs test.
#define _CUFFT_H_
#endif
