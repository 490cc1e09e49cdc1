#pragma once
#include <cublas_v2.h>
#include <stdint.h>

#include "../lanewise/api/cusolverDn.h"

typedef int cusolver_int_t;

#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 4
#define CUSOLVER_VERSION 11400

// The toolkit's include guards, which programs test.
#define CUSOLVER_COMMON_H_
#define CUSOLVERDN_H_
