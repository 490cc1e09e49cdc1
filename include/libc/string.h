#pragma once
#include <stddef.h>

LANEWISE_BEGIN_C
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
int strcmp(const char *a, const char *b);
int strncmp(const char *a, const char *b, size_t limit);
size_t strlen(const char *text);
LANEWISE_END_C

static inline void *memchr(const void *data, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (((const char *)data)[i] == (char)byte) return (char *)data + i;
  return NULL;
}

static inline size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

static inline char *strncpy(char *to, const char *from, size_t size) {
  size_t length = strnlen(from, size);
  memset(to + length, 0, size - length);
  return (char *)memcpy(to, from, length);
}

static inline char *strchr(const char *text, int character) { return (char *)memchr(text, character, strlen(text) + 1); }
static inline char *strcpy(char *to, const char *from) { return (char *)memcpy(to, from, strlen(from) + 1); }

static inline char *strcat(char *to, const char *from) {
  strcpy(to + strlen(to), from);
  return to;
}
