// The system's header, and for a target region the functions that it leaves to the C library.
#include_next <complex.h>

#if defined(_OPENMP) && (defined(__NVPTX__) || defined(__AMDGCN__)) && !defined(__CUDA__) && !defined(__HIP__)
#pragma omp declare target
#include "../lanewise/complex-functions.h"
#pragma omp end declare target
#endif
