#pragma once
#include <rocblas/rocblas.h>

#include "../../lanewise/api/rocsolver.h"

#define ROCSOLVER_VERSION_MAJOR 3
#define ROCSOLVER_VERSION_MINOR 26
