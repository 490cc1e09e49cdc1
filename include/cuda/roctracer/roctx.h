// Markers for AMD's profilers. They do nothing, as when none is attached.
#pragma once
#include <stdint.h>

typedef uint64_t roctx_range_id_t;

static inline void roctxMarkA(const char *text) {}
static inline int roctxRangePushA(const char *text) { return 0; }
static inline int roctxRangePop(void) { return 0; }
static inline roctx_range_id_t roctxRangeStartA(const char *text) { return 0; }
static inline void roctxRangeStop(roctx_range_id_t range) {}
static inline int roctxProfilerPause(uint64_t thread) { return 0; }
static inline int roctxProfilerResume(uint64_t thread) { return 0; }
static inline int roctxNameOsThread(const char *name) { return 0; }

#define roctxMark roctxMarkA
#define roctxRangePush roctxRangePushA
#define roctxRangeStart roctxRangeStartA
