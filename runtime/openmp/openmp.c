// OpenMP's constructs on the host, behind the entry points that clang calls in LLVM's libomp. Offloading itself is in
// src/openmp/host. The files are one translation unit.
#include "../libc/simulator.h"

#include <errno.h>
#include <omp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Later files use the types and static functions of earlier ones.
// clang-format off
#include "teams.c"
#include "loops.c"
#include "exclusion.c"
#include "tasks.c"
#include "task-groups.c"
#include "routines.c"
#include "mappers.c"
// clang-format on
