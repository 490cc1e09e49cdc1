// The process: its end, and what it can learn of the system.
#include "simulator.h"

#include <errno.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <unistd.h>

#define TICKS_PER_SECOND 100
#define MEMORY_BYTES (16L << 30)
#define STACK_BYTES (8L << 20)

char __dso_handle;
static Destructor *exit_handlers;

/** The list is last in, first out. */
static void push_destructor(Destructor **list, void (*function)(void *), void *argument) {
  Destructor *added = __lanewise_library_allocate(sizeof *added);
  *added = (Destructor){function, argument, *list};
  while (!__atomic_compare_exchange_n(list, &added->next, added, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
}

static void run_destructors(Destructor **list) {
  for (Destructor *first; (first = *list);) {
    *list = first->next;
    first->function(first->argument);
    free(first);
  }
}

int __cxa_atexit(void (*function)(void *), void *argument, void *module) {
  push_destructor(&exit_handlers, function, argument);
  return 0;
}

int atexit(void (*function)(void)) { return __cxa_atexit((void (*)(void *))function, NULL, NULL); }

/** Set once any thread has a destructor of its own. */
static void (*end_thread)(void);

void exit(int status) {
  if (end_thread)
    end_thread();
  run_destructors(&exit_handlers);
  _exit(status);
}

void _Exit(int status) { _exit(status); }
void quick_exit(int status) { _exit(status); }

int getpid(void) { return 2; }
int getppid(void) { return 1; }
uid_t getuid(void) { return 1000; }
uid_t geteuid(void) { return getuid(); }
int getpagesize(void) { return 4096; }
int get_nprocs(void) { return PROCESSORS; }
int get_nprocs_conf(void) { return PROCESSORS; }
int sched_getcpu(void) { return 0; }

int uname(struct utsname *result) {
  *result = (struct utsname){"Linux", "lanewise", "6", "1", "x86_64"};
  return 0;
}

int gethostname(char *name, size_t size) {
  return snprintf(name, size, "lanewise") < size ? 0 : fail_with(ENAMETOOLONG);
}

int sched_getaffinity(pid_t process, size_t size, cpu_set_t *set) {
  memset(set, 0, size);
  set->__bits[0] = (1 << PROCESSORS) - 1;
  return 0;
}

int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *set) { return sched_getaffinity(0, size, set); }

int __sched_cpucount(size_t size, const cpu_set_t *set) {
  int count = 0;
  for (size_t i = 0; i < size; i++)
    count += __builtin_popcount(((const unsigned char *)set)[i]);
  return count;
}

int sysinfo(struct sysinfo *result) {
  *result = (struct sysinfo){.totalram = MEMORY_BYTES, .freeram = MEMORY_BYTES, .procs = 1, .mem_unit = 1};
  return 0;
}

// A program that only prepares for a jump can run. One that jumps is refused, since `longjmp` is not here.
int _setjmp(jmp_buf place) { return 0; }
int __sigsetjmp(jmp_buf place, int saves_mask) { return 0; }

// Frames have no addresses.
int backtrace(void **frames, int size) { return 0; }
char **backtrace_symbols(void *const *frames, int count) { return malloc(1); }
void backtrace_symbols_fd(void *const *frames, int count, int descriptor) {}

long sysconf(int name) {
  switch (name) {
  case _SC_PAGESIZE:
    return getpagesize();
  case _SC_CLK_TCK:
    return TICKS_PER_SECOND;
  case _SC_NPROCESSORS_CONF:
  case _SC_NPROCESSORS_ONLN:
    return PROCESSORS;
  case _SC_PHYS_PAGES:
  case _SC_AVPHYS_PAGES:
    return MEMORY_BYTES / getpagesize();
  case _SC_LEVEL1_DCACHE_LINESIZE:
    return 64;
  default:
    return fail_with(EINVAL);
  }
}

int getrlimit(__rlimit_resource_t resource, struct rlimit *limit) {
  limit->rlim_cur = resource == RLIMIT_STACK ? STACK_BYTES : RLIM_INFINITY;
  limit->rlim_max = limit->rlim_cur;
  return 0;
}

int setrlimit(__rlimit_resource_t resource, const struct rlimit *limit) {
  return resource == RLIMIT_STACK && limit->rlim_cur > STACK_BYTES ? fail_with(EPERM) : 0;
}

// Nothing outside sends a signal, so a handler runs only if the program raises one.

static sighandler_t signal_handlers[NSIG];

sighandler_t signal(int number, sighandler_t handler) {
  if (number <= 0 || number >= NSIG)
    return (sighandler_t)(long)fail_with(EINVAL);
  sighandler_t old = signal_handlers[number];
  signal_handlers[number] = handler;
  return old;
}

int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
  if (number <= 0 || number >= NSIG)
    return fail_with(EINVAL);
  if (old)
    *old = (struct sigaction){.sa_handler = signal_handlers[number]};
  if (action)
    signal_handlers[number] = action->sa_handler;
  return 0;
}

int sigemptyset(sigset_t *set) {
  memset(set, 0, sizeof *set);
  return 0;
}

int sigfillset(sigset_t *set) {
  memset(set, -1, sizeof *set);
  return 0;
}

int sigaddset(sigset_t *set, int number) {
  if (number <= 0 || number >= NSIG)
    return fail_with(EINVAL);
  ((unsigned char *)set)[(number - 1) / 8 % sizeof *set] |= 1 << (number - 1) % 8;
  return 0;
}

int raise(int number) {
  if (number <= 0 || number >= NSIG)
    return fail_with(EINVAL);
  if (signal_handlers[number] == SIG_DFL)
    abort();
  if (signal_handlers[number] != SIG_IGN)
    signal_handlers[number](number);
  return 0;
}

div_t div(int a, int b) { return (div_t){a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }
