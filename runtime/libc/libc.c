// The part of the host's C library that is written in C, against glibc's headers. What needs the simulator (streams,
// the heap, conversions of numbers, blocking) is in src/libc/host. The files are one translation unit, since each
// unit costs a run of clang.
#define _GNU_SOURCE
// Otherwise glibc's headers have bodies of their own for some of these functions.
#define __NO_INLINE__

// Later files use the static functions of earlier ones.
// clang-format off
#include "characters.c"
#include "errors.c"
#include "files.c"
#include "folders.c"
#include "math.c"
#include "memory.c"
#include "options.c"
#include "process.c"
#include "random.c"
#include "sorting.c"
#include "strings.c"
#include "threads.c"
#include "sync.c"
#include "time.c"
// clang-format on
