// On an NVIDIA device hipCUB is CUB under another name, and so it is here.
#pragma once
#include <hip/hip_runtime.h>

#include <cub/cub.cuh>

namespace hipcub = cub;
