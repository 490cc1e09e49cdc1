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
#include "../../include/lanewise/strings.h"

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
