#pragma once
#include <cuda_runtime_api.h>

// The toolkit's curand_kernel.h includes the curand.h beside it. That one's prototypes are the same as these.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<curand.h>)
#include_next <curand.h>
#else
#include "../lanewise/api/curand.h"

// The toolkit's include guard, which programs test.
#define CURAND_H_
#endif
