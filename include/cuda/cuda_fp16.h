#pragma once
#include "../lanewise/narrow-float.h"

typedef _Float16 __half, half, __nv_half, nv_half;
LANEWISE_NARROW_FLOAT(__half, __half2, half)
typedef __half2 half2, __nv_half2, nv_half2;
