// operator new and operator delete. Every block of malloc's has every alignment.
#include <bits/functexcept.h>
#include <cstdlib>
#include <new>

using std::align_val_t;
using std::nothrow_t;

void *operator new(size_t size) {
  void *block = malloc(size);
  if (!block)
    std::__throw_bad_alloc();
  return block;
}

void *operator new[](size_t size) { return operator new(size); }
void *operator new(size_t size, align_val_t) { return operator new(size); }
void *operator new[](size_t size, align_val_t) { return operator new(size); }
void *operator new(size_t size, const nothrow_t &) noexcept { return malloc(size); }
void *operator new[](size_t size, const nothrow_t &) noexcept { return malloc(size); }
void *operator new(size_t size, align_val_t, const nothrow_t &) noexcept { return malloc(size); }
void *operator new[](size_t size, align_val_t, const nothrow_t &) noexcept { return malloc(size); }

void operator delete(void *block) noexcept { free(block); }
void operator delete[](void *block) noexcept { operator delete(block); }
void operator delete(void *block, size_t) noexcept { operator delete(block); }
void operator delete[](void *block, size_t) noexcept { operator delete(block); }
void operator delete(void *block, align_val_t) noexcept { operator delete(block); }
void operator delete[](void *block, align_val_t) noexcept { operator delete(block); }
void operator delete(void *block, size_t, align_val_t) noexcept { operator delete(block); }
void operator delete[](void *block, size_t, align_val_t) noexcept { operator delete(block); }
void operator delete(void *block, const nothrow_t &) noexcept { operator delete(block); }
void operator delete[](void *block, const nothrow_t &) noexcept { operator delete(block); }

const nothrow_t std::nothrow{};
