// Ways of getting memory that are built on malloc, whose blocks have every alignment and start as zeros.
#include "simulator.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

int posix_memalign(void **result, size_t align, size_t size) {
  if (align < sizeof(void *) || (align & (align - 1)))
    return EINVAL;
  void *block = malloc(size);
  if (!block)
    return ENOMEM;
  *result = block;
  return 0;
}

void *reallocarray(void *block, size_t count, size_t size) {
  size_t bytes;
  return realloc(block, __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes);
}

/** A mapping of a file is a copy of it. */
void *mmap(void *hint, size_t size, int protection, int flags, int descriptor, off_t offset) {
  int has_file = !(flags & MAP_ANONYMOUS);
  if (flags & MAP_FIXED)
    __lanewise_refuse("mmap with MAP_FIXED is not supported");
  if (has_file && flags & MAP_SHARED && protection & PROT_WRITE)
    __lanewise_refuse("mmap of a file for writing is not supported");
  if (size == 0)
    return (void *)(long)fail_with(EINVAL);
  size_t page = getpagesize();
  void *block = malloc((size + page - 1) / page * page);
  if (block && (!has_file || pread(descriptor, block, size, offset) >= 0))
    return block;
  free(block);
  return MAP_FAILED;
}

int munmap(void *block, size_t size) {
  if ((uint32_t)(size_t)block != 0)
    __lanewise_refuse("munmap of part of a mapping is not supported");
  free(block);
  return 0;
}

// Nothing is ever paged out.
int madvise(void *block, size_t size, int advice) { return 0; }
int mlock(const void *block, size_t size) { return 0; }
int munlock(const void *block, size_t size) { return 0; }
int posix_madvise(void *block, size_t size, int advice) { return 0; }
int mlockall(int flags) { return 0; }
int munlockall(void) { return 0; }

// The heap has nothing to tune.
int mallopt(int parameter, int value) { return 1; }
int malloc_trim(size_t padding) { return 0; }
