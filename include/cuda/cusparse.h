#pragma once
#include <cuComplex.h>
#include <cuda_runtime_api.h>

// With the toolkit's own header a program's other calls compile too, and are refused only if it makes them.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<cusparse.h>)
#include_next <cusparse.h>
#else
#include "../lanewise/api/cusparse.h"

typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;

// Programs test this to see whether the header was included.
#define CUSPARSEAPI
#endif
