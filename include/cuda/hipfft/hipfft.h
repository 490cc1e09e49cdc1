#pragma once
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>

typedef float hipfftReal;
typedef double hipfftDoubleReal;
typedef hipComplex hipfftComplex;
typedef hipDoubleComplex hipfftDoubleComplex;

#include "../../lanewise/api/hipfft.h"

#define HIPFFT_BACKWARD HIPFFT_INVERSE
