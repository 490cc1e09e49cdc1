// musl includes this once for each set of types that it needs. On Linux the 64-bit integers are `long`.
#ifndef __DEFINED_int64_t
#define __DEFINED_int64_t
#define __DEFINED_uint64_t
#define __DEFINED_intmax_t
#define __DEFINED_uintmax_t
#define __DEFINED_time_t
#define __DEFINED_suseconds_t
#define __DEFINED_clock_t
#define __DEFINED_clockid_t
#define __DEFINED_off_t
typedef long int64_t, intmax_t, time_t, suseconds_t, clock_t, off_t;
typedef unsigned long uint64_t, uintmax_t;
typedef int clockid_t;

// runtime/libc looks inside these, by glibc's names.
#define __DEFINED_pthread_mutex_t
#define __DEFINED_pthread_mutexattr_t
#define __DEFINED_pthread_barrier_t
typedef struct {
  struct {
    int __state[4], __kind, __rest[5];
  } __data;
} pthread_mutex_t;
typedef struct {
  int __align;
} pthread_mutexattr_t;
typedef struct {
  long __align, __rest[3];
} pthread_barrier_t;
#endif

#include_next <bits/alltypes.h>
