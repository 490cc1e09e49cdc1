#pragma once
#include <hip/hip_runtime.h>

/** A launch between two events, either of which may be null. Its flags could only let it start sooner. */
#define hipExtLaunchKernelGGL(kernel, grid, block, shared, stream, start, stop, flags, ...) \
  do { \
    hipStream_t __stream = (stream); \
    if (hipEvent_t __event = (start)) \
      hipEventRecord(__event, __stream); \
    kernel<<<(grid), (block), (shared), __stream>>>(__VA_ARGS__); \
    if (hipEvent_t __event = (stop)) \
      hipEventRecord(__event, __stream); \
  } while (0)
