// <string.h> and <strings.h>. Copies and fills are instructions.
#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LANEWISE_STRING
#include "../../include/lanewise/strings.h"

/** Past this, a call to the simulator costs less than a loop here. */
#define LONG_COMPARISON 1024

int __lanewise_compare(const void *a, const void *b, size_t size);

static inline uint64_t word_at(const unsigned char *bytes) {
  uint64_t word;
  __builtin_memcpy(&word, bytes, sizeof word);
  return word;
}

int memcmp(const void *first, const void *second, size_t size) {
  const unsigned char *a = first;
  const unsigned char *b = second;
  size_t i = 0;
  while (i + 8 <= size && word_at(a + i) == word_at(b + i)) {
    i += 8;
    if (i == 64 && size > LONG_COMPARISON)
      return __lanewise_compare(a, b, size);
  }
  while (i < size && a[i] == b[i])
    i++;
  return i < size ? a[i] - b[i] : 0;
}

int strncmp(const char *a, const char *b, size_t limit) {
  size_t i = 0;
  while (i < limit && a[i] && a[i] == b[i])
    i++;
  return i < limit ? (unsigned char)a[i] - (unsigned char)b[i] : 0;
}

size_t strlen(const char *text) { return strnlen(text, SIZE_MAX); }
int strcmp(const char *a, const char *b) { return strncmp(a, b, SIZE_MAX); }
int strcoll(const char *a, const char *b) { return strcmp(a, b); }
int bcmp(const void *a, const void *b, size_t size) { return memcmp(a, b, size); }
void bzero(void *data, size_t size) { memset(data, 0, size); }
void bcopy(const void *from, void *to, size_t size) { memmove(to, from, size); }
void *mempcpy(void *to, const void *from, size_t size) { return (char *)memcpy(to, from, size) + size; }
char *stpcpy(char *to, const char *from) { return strcpy(to, from) + strlen(from); }
char *strdup(const char *text) { return strcpy(malloc(strlen(text) + 1), text); }
char *strrchr(const char *text, int character) { return memrchr(text, character, strlen(text) + 1); }
char *index(const char *text, int character) { return strchr(text, character); }
char *rindex(const char *text, int character) { return strrchr(text, character); }
int ffs(int value) { return value ? __builtin_ctz(value) + 1 : 0; }
int ffsl(long value) { return value ? __builtin_ctzl(value) + 1 : 0; }
int ffsll(long long value) { return ffsl(value); }

void *memrchr(const void *data, int byte, size_t size) {
  while (size-- > 0) {
    if (((const char *)data)[size] == (char)byte)
      return (char *)data + size;
  }
  return NULL;
}

char *strncat(char *to, const char *from, size_t limit) {
  size_t start = strlen(to);
  size_t length = strnlen(from, limit);
  memcpy(to + start, from, length);
  to[start + length] = 0;
  return to;
}

int strncasecmp(const char *a, const char *b, size_t limit) {
  size_t i = 0;
  while (i < limit && a[i] && tolower(a[i]) == tolower(b[i]))
    i++;
  return i < limit ? tolower((unsigned char)a[i]) - tolower((unsigned char)b[i]) : 0;
}

int strcasecmp(const char *a, const char *b) { return strncasecmp(a, b, SIZE_MAX); }

static char *find_text(const char *text, const char *part, int compare(const char *, const char *, size_t)) {
  for (size_t length = strlen(part); compare(text, part, length) != 0; text++) {
    if (!*text)
      return NULL;
  }
  return (char *)text;
}

char *strstr(const char *text, const char *part) { return find_text(text, part, strncmp); }
char *strcasestr(const char *text, const char *part) { return find_text(text, part, strncasecmp); }

static size_t span(const char *text, const char *set, int inside) {
  size_t length = 0;
  while (text[length] && (strchr(set, text[length]) != NULL) == inside)
    length++;
  return length;
}

size_t strspn(const char *text, const char *set) { return span(text, set, 1); }
size_t strcspn(const char *text, const char *set) { return span(text, set, 0); }

char *strpbrk(const char *text, const char *set) {
  text += strcspn(text, set);
  return *text ? (char *)text : NULL;
}

char *strndup(const char *text, size_t limit) {
  size_t length = strnlen(text, limit);
  char *copy = memcpy(malloc(length + 1), text, length);
  copy[length] = 0;
  return copy;
}

char *strsep(char **rest, const char *separators) {
  char *token = *rest;
  if (token && (*rest = strpbrk(token, separators)))
    *(*rest)++ = 0;
  return token;
}

char *strtok_r(char *text, const char *separators, char **rest) {
  char *token = text ? text : *rest;
  token += strspn(token, separators);
  *rest = token + strcspn(token, separators);
  if (**rest)
    *(*rest)++ = 0;
  return *token ? token : NULL;
}

char *strtok(char *text, const char *separators) {
  static char *rest;
  return strtok_r(text, separators, &rest);
}

/** GNU's form, from <string.h>. */
char *basename(const char *path) {
  char *slash = strrchr(path, '/');
  return slash ? slash + 1 : (char *)path;
}

static void trim_slashes(char *path) {
  for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
    path[--length] = 0;
}

/** POSIX's form, from <libgen.h>. */
char *__xpg_basename(char *path) {
  if (!path || !*path)
    return ".";
  trim_slashes(path);
  return path[1] ? basename(path) : path;
}

char *dirname(char *path) {
  if (!path)
    return ".";
  trim_slashes(path);
  char *slash = strrchr(path, '/');
  if (!slash)
    return ".";
  slash[1] = 0;
  trim_slashes(path);
  return path;
}

void __lanewise_strtold(const char *text, char **end, long double *result);

long double strtold(const char *text, char **end) {
  long double result;
  __lanewise_strtold(text, end, &result);
  return result;
}

char *strchrnul(const char *text, int wanted) {
  while (*text && *text != (char)wanted)
    text++;
  return (char *)text;
}

char *stpncpy(char *to, const char *from, size_t size) { return strncpy(to, from, size) + strnlen(from, size); }

void *memccpy(void *to, const void *from, int last, size_t size) {
  const char *found = memchr(from, last, size);
  char *end = mempcpy(to, from, found ? found + 1 - (const char *)from : size);
  return found ? end : NULL;
}

void *memmem(const void *within, size_t size, const void *wanted, size_t wanted_size) {
  for (size_t at = 0; at + wanted_size <= size; at++) {
    if (memcmp((const char *)within + at, wanted, wanted_size) == 0)
      return (char *)within + at;
  }
  return NULL;
}

unsigned htonl(unsigned value) { return __builtin_bswap32(value); }
unsigned ntohl(unsigned value) { return __builtin_bswap32(value); }
unsigned short htons(unsigned short value) { return __builtin_bswap16(value); }
unsigned short ntohs(unsigned short value) { return __builtin_bswap16(value); }
