// The part of the host's C library that needs nothing of the simulator. The rest is in src/host/libc.
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/types.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

typedef struct FILE FILE;
FILE *stdin = (FILE *)1, *stdout = (FILE *)2, *stderr = (FILE *)3;
int fprintf(FILE *file, const char *format, ...);
int snprintf(char *text, size_t size, const char *format, ...);
int vsnprintf(char *text, size_t size, const char *format, va_list values);
void *malloc(size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
int strncmp(const char *a, const char *b, size_t limit);
size_t strlen(const char *text);
void __lanewise_sleep(unsigned nanoseconds);

// The process

typedef struct {
  void (*function)(void *);
  void *argument;
} Handler;
static Handler *handlers;
static size_t handler_count;
char __dso_handle;
char __libc_single_threaded = 1;
int __lanewise_errno;

int __cxa_atexit(void (*function)(void *), void *argument, void *module) {
  handlers = realloc(handlers, ++handler_count * sizeof(Handler));
  handlers[handler_count - 1] = (Handler){function, argument};
  return 0;
}

int atexit(void (*function)(void)) { return __cxa_atexit((void (*)(void *))function, NULL, NULL); }

_Noreturn void exit(int status) {
  while (handler_count > 0) {
    Handler last = handlers[--handler_count];
    last.function(last.argument);
  }
  _exit(status);
}

int *__errno_location(void) { return &__lanewise_errno; }
char *getenv(const char *name) { return NULL; }
int getpid(void) { return 2; }
int getpagesize(void) { return 4096; }
_Noreturn void _Exit(int status) { _exit(status); }

int uname(struct utsname *result) { return *result = (struct utsname){"Linux", "lanewise", "6", "1", "x86_64"}, 0; }

// No signal is ever sent.
void *signal(int number, void *handler) { return NULL; }

#define TICKS_PER_SECOND 100

long sysconf(int name) {
  switch (name) {
  case _SC_PAGESIZE: return getpagesize();
  case _SC_CLK_TCK: return TICKS_PER_SECOND;
  case _SC_NPROCESSORS_CONF:
  case _SC_NPROCESSORS_ONLN: return 1;
  default: return errno = EINVAL, -1;
  }
}

// A mutex is a word. With one thread, locking one that is held is a hang, and is proved as any other.
int pthread_mutex_init(int *mutex, const void *attributes) { return memset(mutex, 0, sizeof(pthread_mutex_t)), 0; }
int pthread_mutex_destroy(int *mutex) { return 0; }
int pthread_mutex_unlock(int *mutex) { return *mutex = 0; }
int pthread_mutex_trylock(int *mutex) {
  int is_recursive = ((pthread_mutex_t *)mutex)->__data.__kind == 1;
  return __atomic_exchange_n(mutex, 1, __ATOMIC_ACQUIRE) && !is_recursive ? EBUSY : 0;
}
int pthread_mutex_lock(int *mutex) {
  while (pthread_mutex_trylock(mutex)) {}
  return 0;
}

char *strerror(int code) {
  switch (code) {
  case 0: return "Success";
  case ENOENT: return "No such file or directory";
  case ERANGE: return "Numerical result out of range";
  default: return "Unknown error";
  }
}

void perror(const char *text) { fprintf(stderr, "%s%s%s\n", text ? text : "", text && *text ? ": " : "", strerror(errno)); }

// No stream is buffered.
#define DIVIDE(name, T) \
  struct name { T quotient, rest; } name(T a, T b) { return (struct name){a / b, a % b}; }
DIVIDE(div, int) DIVIDE(ldiv, long) DIVIDE(lldiv, long long)

int posix_memalign(void **result, size_t align, size_t size) { return (*result = malloc(size)) ? 0 : ENOMEM; }

#include "../../include/lanewise/complex-functions.h"
#include "files.h"
#include "strings.h"
#include "options.h"
#include "random.h"
#include "sorting.h"
#include "time.h"
#include "types.h"
