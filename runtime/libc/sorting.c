// A merge sort, so that equal elements keep their order as they do in glibc.
#include <stdlib.h>
#include <string.h>

typedef struct {
  size_t size;
  __compar_d_fn_t compare;
  void *context;
  char *scratch;
} Sort;

static inline void copy_element(char *to, const char *from, size_t size) {
  if (size == 4)
    __builtin_memcpy(to, from, 4);
  else if (size == 8)
    __builtin_memcpy(to, from, 8);
  else
    memcpy(to, from, size);
}

static void merge_sort(const Sort *sort, char *items, size_t count) {
  if (count < 2)
    return;
  Sort own = *sort;
  char *middle = items + count / 2 * own.size;
  char *end = items + count * own.size;
  merge_sort(sort, items, count / 2);
  merge_sort(sort, middle, count - count / 2);
  char *out = own.scratch;
  for (char *left = items, *right = middle; left < middle; out += own.size) {
    if (right == end || own.compare(left, right, own.context) <= 0) {
      copy_element(out, left, own.size);
      left += own.size;
    } else {
      copy_element(out, right, own.size);
      right += own.size;
    }
  }
  memcpy(items, own.scratch, out - own.scratch);
}

void qsort_r(void *items, size_t count, size_t size, __compar_d_fn_t compare, void *context) {
  Sort sort = {size, compare, context, malloc(count * size)};
  merge_sort(&sort, items, count);
  free(sort.scratch);
}

/** A function ignores arguments that it does not take. */
void qsort(void *items, size_t count, size_t size, __compar_fn_t compare) {
  qsort_r(items, count, size, (__compar_d_fn_t)compare, NULL);
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, __compar_fn_t compare) {
  for (size_t low = 0; low < count;) {
    size_t middle = (low + count) / 2;
    int order = compare(key, (char *)items + middle * size);
    if (order == 0)
      return (char *)items + middle * size;
    if (order < 0)
      count = middle;
    else
      low = middle + 1;
  }
  return NULL;
}
