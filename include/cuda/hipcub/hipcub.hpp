// On an NVIDIA device hipCUB is CUB under another name, and so it is here.
#pragma once
#ifdef __HIP__
#error "hipCUB runs here as CUB, which needs an NVIDIA device. Use --device h100."
#endif
#include <hip/hip_runtime.h>

#include <cub/cub.cuh>

namespace hipcub = cub;
