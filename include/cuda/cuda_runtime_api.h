#pragma once
#include "../lanewise/host.h"

#include "../lanewise/api/cuda-runtime.h"

#include "../lanewise/api/cuda-inline.h"

#if defined(__CUDA__) && defined(__CLANG_RDC__)
#include "../lanewise/api/device-runtime.h"
#endif

typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;

#define CUDART_VERSION 12000
#define CUDART_CB
#define CUDARTAPI

// The toolkit's include guards. Programs test them, as the helper_cuda.h of NVIDIA's samples does.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __LIBRARY_TYPES_H__
