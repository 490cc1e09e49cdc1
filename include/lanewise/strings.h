// String functions for both the device and the host. Whoever includes this gives their linkage as LANEWISE_STRING.

LANEWISE_STRING void *memchr(const void *data, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (((const char *)data)[i] == (char)byte)
      return (char *)data + i;
  return NULL;
}

LANEWISE_STRING size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length])
    length++;
  return length;
}

LANEWISE_STRING char *strncpy(char *to, const char *from, size_t size) {
  size_t length = strnlen(from, size);
  memset(to + length, 0, size - length);
  return (char *)memcpy(to, from, length);
}

LANEWISE_STRING char *strchr(const char *text, int character) {
  return (char *)memchr(text, character, strlen(text) + 1);
}
LANEWISE_STRING char *strcpy(char *to, const char *from) { return (char *)memcpy(to, from, strlen(from) + 1); }

LANEWISE_STRING char *strcat(char *to, const char *from) {
  strcpy(to + strlen(to), from);
  return to;
}
