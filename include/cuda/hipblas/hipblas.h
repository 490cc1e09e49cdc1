#pragma once
#include <hip/hip_fp16.h>
#include <hip/hip_runtime_api.h>

#include "../../lanewise/api/hipblas.h"

typedef __half hipblasHalf;
typedef long long hipblasStride;
#define hipblasStatusToString hipblasGetStatusString
