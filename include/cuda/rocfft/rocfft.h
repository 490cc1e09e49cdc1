#pragma once
#include <hip/hip_runtime_api.h>

#include "../../lanewise/api/rocfft.h"
