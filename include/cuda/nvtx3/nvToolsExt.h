// Markers for a profiler. They do nothing, as when none is attached.
#pragma once

static inline void nvtxMarkA(const char *text) {}
static inline int nvtxRangePushA(const char *text) { return -2; }
static inline int nvtxRangePop(void) { return -2; }
#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
