#pragma once
#include <cufft.h>

// cufft.h declares these calls too, unless it is the toolkit's own.
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<cufftXt.h>)
#include_next <cufftXt.h>
#endif
