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
