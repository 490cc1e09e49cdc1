// Every C and C++ file for the device starts with this.
#pragma once
#pragma clang system_header

// The optimiser takes NVPTX's warp to have 32 lanes, and <gpuintrin.h> asks it.
#if defined(__NVPTX__) && __LANEWISE_LANES__ != 32
#define __nvvm_read_ptx_sreg_warpsize() __LANEWISE_LANES__
#endif
