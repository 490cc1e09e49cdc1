#pragma once
#include "../lanewise/host.h"

#define LANEWISE_API(name) cuda##name
#define LANEWISE_ATTRIBUTE_NAME(name) cudaDevAttr##name
#include "../lanewise/runtime-api.h"
#undef LANEWISE_API
#undef LANEWISE_ATTRIBUTE_NAME

#define CUDART_VERSION 12000
#define CUDART_CB
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)

// The toolkit's include guards. Programs test them, as the helper_cuda.h of NVIDIA's samples does.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
