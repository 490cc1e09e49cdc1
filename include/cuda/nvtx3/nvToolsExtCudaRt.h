#pragma once
#include "nvToolsExt.h"
#include <cuda_runtime_api.h>

static inline void nvtxNameCudaDeviceA(int device, const char *name) {}
static inline void nvtxNameCudaStreamA(cudaStream_t stream, const char *name) {}
static inline void nvtxNameCudaEventA(cudaEvent_t event, const char *name) {}
