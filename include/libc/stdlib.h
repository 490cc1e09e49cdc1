#pragma once
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

#ifdef __cplusplus
extern "C" {
#endif
void *malloc(size_t size);
void free(void *block);
__attribute__((noreturn)) void exit(int status);
__attribute__((noreturn)) void abort(void);
int system(const char *command);
int abs(int value);
long labs(long value);
long long llabs(long long value);
#ifdef __cplusplus
}
#endif

static inline void *calloc(size_t count, size_t size) {
  size_t total;
  void *block = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
  return block ? __builtin_memset(block, 0, total) : NULL;
}

static inline long atol(const char *text) {
  while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
    text++;
  long sign = *text == '-' ? -1 : 1, value = 0;
  for (text += *text == '-' || *text == '+'; *text >= '0' && *text <= '9'; text++)
    value = 10 * value + sign * (*text - '0');
  return value;
}

static inline int atoi(const char *text) { return (int)atol(text); }
