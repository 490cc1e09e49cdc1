// The part of the CUDA and HIP runtime API that needs nothing of the simulator. The rest is in src/host/cuda.
#include <limits.h>
#include <stddef.h>
#include <string.h>

struct dim3 {
  unsigned x, y, z;
};

extern "C" {
int __lanewise_device_limit(const char *name);
void __lanewise_device_text(const char *name, char *result);
/** Whether the streams with the handles 0 to 2 have work. Another stream's handle, or an event's, points to such a word. */
int __lanewise_stream_is_busy[3];
}

static bool is_busy(const void *word) { return __atomic_load_n((const int *)word, __ATOMIC_RELAXED); }

#define LANEWISE_PREFIX "cuda"
#define LANEWISE_API(name) cuda##name
#define LANEWISE_ATTRIBUTE_NAME(name) cudaDevAttr##name
#include "runtime-functions.h"
#undef LANEWISE_PREFIX
#undef LANEWISE_API
#undef LANEWISE_ATTRIBUTE_NAME

#define LANEWISE_PREFIX "hip"
#define LANEWISE_API(name) hip##name
#define LANEWISE_ATTRIBUTE_NAME(name) hipDeviceAttribute##name
#include "runtime-functions.h"
