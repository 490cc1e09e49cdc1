#pragma once
#include <hip/hip_runtime_api.h>
#include <stdint.h>

#include "../../lanewise/complex-class.h"

#define ROCSPARSE_VERSION_MAJOR 3
#define ROCSPARSE_VERSION_MINOR 2
#define ROCSPARSE_VERSION_PATCH 0

typedef int32_t rocsparse_int;
typedef __lanewise_float_complex rocsparse_float_complex;
typedef __lanewise_double_complex rocsparse_double_complex;

#include "../../lanewise/api/rocsparse.h"
