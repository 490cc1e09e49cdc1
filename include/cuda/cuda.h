#pragma once
#include <cuda_runtime_api.h>
#include <stdint.h>

#define CUDA_VERSION 12000
