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
#include <time.h>
#include <unistd.h>

typedef struct FILE FILE;
FILE *stdin = (FILE *)1, *stdout = (FILE *)2, *stderr = (FILE *)3;
int fprintf(FILE *file, const char *format, ...);
int snprintf(char *text, size_t size, const char *format, ...);
int vsnprintf(char *text, size_t size, const char *format, va_list values);
int fgetc(FILE *file);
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
int isatty(int descriptor) { return 0; }
int fileno(FILE *file) { return (long)file - 1; }
_Noreturn void _Exit(int status) { _exit(status); }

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
int setvbuf(FILE *file, char *buffer, int mode, size_t size) { return 0; }
void setbuf(FILE *file, char *buffer) {}

long getdelim(char **line, size_t *room, int delimiter, FILE *file) {
  size_t length = 0;
  if (!*line) *room = 0;
  for (int next = ~delimiter; next != delimiter && (next = fgetc(file)) >= 0; (*line)[length] = 0) {
    if (length + 2 > *room) *line = realloc(*line, *room = 2 * length + 120);
    (*line)[length++] = next;
  }
  return length > 0 ? length : -1;
}

long __getdelim(char **line, size_t *room, int delimiter, FILE *file) { return getdelim(line, room, delimiter, file); }
long getline(char **line, size_t *room, FILE *file) { return getdelim(line, room, '\n', file); }

int asprintf(char **text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  int size = vsnprintf(NULL, 0, format, values) + 1;
  va_start(values, format);
  return vsnprintf(*text = malloc(size), size, format, values);
}

#define DIVIDE(name, T) \
  struct name { T quotient, rest; } name(T a, T b) { return (struct name){a / b, a % b}; }
DIVIDE(div, int) DIVIDE(ldiv, long) DIVIDE(lldiv, long long)

int posix_memalign(void **result, size_t align, size_t size) { return (*result = malloc(size)) ? 0 : ENOMEM; }

#include "libc-complex.h"
#include "libc-time.h"
#include "libc-types.h"

// Random numbers, in the sequences that glibc gives: x[i] = x[i - 3] + x[i - 31], seeded by a Lehmer generator.

static uint32_t lagged[31];
static int oldest = -1;
void srandom(unsigned seed);

long random(void) {
  if (oldest < 0) srandom(1);
  uint32_t next = lagged[(oldest + 3) % 31] += lagged[oldest];
  oldest = (oldest + 1) % 31;
  return next >> 1;
}

void srandom(unsigned seed) {
  long word = seed ? (int)seed : 1;
  for (int i = 0; i < 31; i++) {
    lagged[i] = word;
    word = (16807 * word % INT32_MAX + INT32_MAX) % INT32_MAX;
  }
  oldest = 0;
  for (int i = 0; i < 310; i++) random();
}

int rand(void) { return random(); }
void srand(unsigned seed) { srandom(seed); }

static uint64_t state48;
static uint64_t next48(void) { return state48 = (0x5deece66d * state48 + 11) % (1L << 48); }
void srand48(long seed) { state48 = (uint64_t)(uint32_t)seed << 16 | 0x330e; }
double drand48(void) { return next48() * 0x1p-48; }
long lrand48(void) { return next48() >> 17; }
long mrand48(void) { return (int)(next48() >> 16); }

/** 11, 10 and 10 bits, from three steps of a linear congruence. */
int rand_r(unsigned *seed) {
  int result = 0;
  for (int i = 0; i < 3; i++) {
    *seed = *seed * 1103515245 + 12345;
    result = result << 10 ^ (*seed >> 16) % (i == 0 ? 2048 : 1024);
  }
  return result;
}

// Characters, in the C locale

int isdigit(int c) { return c >= '0' && c <= '9'; }
int islower(int c) { return c >= 'a' && c <= 'z'; }
int isupper(int c) { return c >= 'A' && c <= 'Z'; }
int isalpha(int c) { return islower(c) || isupper(c); }
int isalnum(int c) { return isalpha(c) || isdigit(c); }
int isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
int isblank(int c) { return c == ' ' || c == '\t'; }
int isprint(int c) { return c >= ' ' && c <= '~'; }
int isgraph(int c) { return isprint(c) && c != ' '; }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }
int iscntrl(int c) { return c >= 0 && c < 128 && !isprint(c); }
int tolower(int c) { return isupper(c) ? c - 'A' + 'a' : c; }
int toupper(int c) { return islower(c) ? c - 'a' + 'A' : c; }
int isxdigit(int c) { return isdigit(c) || (tolower(c) >= 'a' && tolower(c) <= 'f'); }

// Strings. The front end supplies those that compare and measure.

#define LANEWISE_STRING
#include "../lanewise/strings.h"

int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
void bzero(void *data, size_t size) { memset(data, 0, size); }
char *stpcpy(char *to, const char *from) { return strcpy(to, from) + strlen(from); }
char *strdup(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }

char *strncat(char *to, const char *from, size_t limit) {
  size_t start = strlen(to), length = strnlen(from, limit);
  memcpy(to + start, from, length);
  to[start + length] = 0;
  return to;
}

char *strrchr(const char *text, int character) {
  for (size_t i = strlen(text) + 1; i-- > 0;)
    if (text[i] == (char)character) return (char *)text + i;
  return NULL;
}

char *strstr(const char *text, const char *part) {
  for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++)
    if (!*text) return NULL;
  return (char *)text;
}

int strncasecmp(const char *a, const char *b, size_t limit) {
  for (; limit > 0 && *a && tolower(*a) == tolower(*b); limit--) a++, b++;
  return limit > 0 ? tolower((unsigned char)*a) - tolower((unsigned char)*b) : 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }

static size_t span(const char *text, const char *set, int inside) {
  size_t length = 0;
  while (text[length] && (strchr(set, text[length]) != NULL) == inside) length++;
  return length;
}

size_t strspn(const char *text, const char *set) { return span(text, set, 1); }
size_t strcspn(const char *text, const char *set) { return span(text, set, 0); }

char *strpbrk(const char *text, const char *set) { return *(text += strcspn(text, set)) ? (char *)text : NULL; }

char *strndup(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  char *copy = memcpy(malloc(length + 1), text, length);
  return copy[length] = 0, copy;
}

char *strsep(char **rest, const char *separators) {
  char *token = *rest;
  if (token && (*rest = strpbrk(token, separators))) *(*rest)++ = 0;
  return token;
}

char *strtok_r(char *text, const char *separators, char **rest) {
  char *token = text ? text : *rest;
  token += strspn(token, separators);
  *rest = token + strcspn(token, separators);
  if (**rest) *(*rest)++ = 0;
  return *token ? token : NULL;
}

char *strtok(char *text, const char *separators) {
  static char *rest;
  return strtok_r(text, separators, &rest);
}

// A merge sort, so that equal elements keep their order as they do in glibc.

typedef int Compare(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, Compare *compare, char *scratch) {
  if (count < 2) return;
  char *middle = items + count / 2 * size, *end = items + count * size, *left = items, *right = middle, *out = scratch;
  merge_sort(items, count / 2, size, compare, scratch);
  merge_sort(middle, count - count / 2, size, compare, scratch);
  for (; left < middle; out += size) {
    int takes_left = right == end || compare(left, right) <= 0;
    memcpy(out, takes_left ? left : right, size);
    takes_left ? (left += size) : (right += size);
  }
  memcpy(items, scratch, out - scratch);
}

void qsort(void *items, size_t count, size_t size, Compare *compare) {
  char *scratch = malloc(count * size);
  merge_sort(items, count, size, compare, scratch);
  free(scratch);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, Compare *compare) {
  for (size_t low = 0; low < count;) {
    size_t middle = (low + count) / 2;
    int order = compare(key, (char *)items + middle * size);
    if (order == 0) return (char *)items + middle * size;
    order < 0 ? (count = middle) : (low = middle + 1);
  }
  return NULL;
}

// Options. They end at the first argument that is not one, as POSIX has it.

char *optarg;
int optind = 1, opterr = 1, optopt;

static int long_option(int argc, char *const *argv, const struct option *options, int *index) {
  char *name = argv[optind++] + 2;
  size_t length = strcspn(name, "=");
  const struct option *found = NULL;
  for (const struct option *option = options; option->name; option++)
    if (strncmp(option->name, name, length) == 0 && (!found || !option->name[length])) found = option;
  if (name[length]) optarg = name + length + 1;
  else if (found && found->has_arg == required_argument && optind < argc) optarg = argv[optind++];
  if (!found || found->has_arg == (optarg ? no_argument : required_argument)) {
    if (opterr) fprintf(stderr, "%s: invalid option '--%s'\n", argv[0], name);
    return '?';
  }
  if (index) *index = found - options;
  return found->flag ? (*found->flag = found->val, 0) : found->val;
}

int getopt_long(int argc, char *const *argv, const char *letters, const struct option *options, int *index) {
  static char *rest = "";
  optarg = NULL;
  if (!*rest) {
    char *word = optind < argc ? argv[optind] : "";
    if (word[0] != '-' || !word[1]) return -1;
    if (word[1] == '-' && !word[2]) return optind++, -1;
    if (word[1] == '-' && options) return long_option(argc, argv, options, index);
    rest = word + 1;
  }
  optopt = *rest++;
  const char *rule = optopt == ':' ? NULL : strchr(letters, optopt);
  int takes_value = rule && rule[1] == ':', needs_value = takes_value && rule[2] != ':';
  if (takes_value && *rest) optarg = rest, rest = "";
  if (!*rest) optind++;
  if (needs_value && !optarg && optind < argc) optarg = argv[optind++];
  if (rule && (optarg || !needs_value)) return optopt;
  if (opterr && *letters != ':') fprintf(stderr, "%s: %s -- '%c'\n", argv[0], rule ? "option requires an argument" : "invalid option", optopt);
  return rule && *letters == ':' ? ':' : '?';
}

int getopt(int argc, char *const *argv, const char *letters) { return getopt_long(argc, argv, letters, NULL, NULL); }
