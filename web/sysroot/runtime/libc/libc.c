// Our C library, against musl's headers. It is written for glibc's, so their differences are bridged first.
#define __NO_INLINE__

// musl declares these otherwise.
#define stdin musl_stdin
#define stdout musl_stdout
#define stderr musl_stderr
#define __lldata __pos
#define strerror_r musl_strerror_r
#define basename musl_basename
#pragma clang diagnostic ignored "-Wmacro-redefined"
#include <ctype.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#undef stdin
#undef stdout
#undef stderr
#undef strerror_r
#undef basename
extern FILE *stdin, *stdout, *stderr;
char *basename(const char *path);

// And has these as macros.
#undef isalpha
#undef isascii
#undef isdigit
#undef isgraph
#undef islower
#undef isprint
#undef isspace
#undef isupper
#undef pthread_equal

#define _SC_LEVEL1_DCACHE_LINESIZE 190
typedef int __rlimit_resource_t, __rusage_who_t;
typedef int (*__compar_fn_t)(const void *, const void *);
typedef int (*__compar_d_fn_t)(const void *, const void *, void *);

#include "../../../../runtime/libc/libc.c"
