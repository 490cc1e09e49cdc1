// What libc++'s headers leave to its compiled library, for strings, containers, shared pointers, sorting and clocks.
#include "../../../../runtime/libc/simulator.h"

#include <algorithm>
#include <chrono>
#include <cstdarg>
#include <cstdio>
#include <memory>
#include <string>
#include <unordered_map>

#include "../../../../runtime/cxx/new.cpp"

template class std::basic_string<char>;
template std::string std::operator+(const char *, const std::string &);

_LIBCPP_BEGIN_NAMESPACE_STD

// Without exceptions, this is how a container reports an error.
void __libcpp_verbose_abort(const char *format, ...) noexcept {
  va_list values;
  va_start(values, format);
  vfprintf(stderr, format, values);
  abort();
}

__shared_count::~__shared_count() {}
__shared_weak_count::~__shared_weak_count() {}
const void *__shared_weak_count::__get_deleter(const type_info &) const noexcept { return nullptr; }

// Both counts are one less than the number of owners, and all the strong owners together are one weak owner.
void __shared_weak_count::__release_weak() noexcept {
  if (--__shared_weak_owners_ < 0)
    __on_zero_shared_weak();
}
__shared_weak_count *__shared_weak_count::lock() noexcept { return use_count() > 0 ? __add_shared(), this : nullptr; }

chrono::system_clock::time_point chrono::system_clock::now() noexcept {
  return time_point(chrono::duration_cast<duration>(chrono::nanoseconds(__lanewise_now())));
}
chrono::steady_clock::time_point chrono::steady_clock::now() noexcept { return time_point(duration(__lanewise_now())); }

template <class Order, class Iterator> void __sort(Iterator first, Iterator last, Order) {
  make_heap(first, last);
  sort_heap(first, last);
}

#define FOR_NUMBER(Type, format)                                                                                       \
  template void __sort<__less<Type> &, Type *>(Type *, Type *, __less<Type> &);                                        \
  string to_string(Type value) {                                                                                       \
    char text[400];                                                                                                    \
    return string(text, snprintf(text, sizeof text, format, value));                                                   \
  }
FOR_NUMBER(int, "%d")
FOR_NUMBER(unsigned, "%u")
FOR_NUMBER(long, "%ld")
FOR_NUMBER(unsigned long, "%lu")
FOR_NUMBER(long long, "%lld")
FOR_NUMBER(unsigned long long, "%llu")
FOR_NUMBER(float, "%f")
FOR_NUMBER(double, "%f")

int stoi(const string &text, size_t *length, int base) {
  char *end;
  int value = strtol(text.c_str(), &end, base);
  if (end == text.c_str())
    __libcpp_verbose_abort("stoi: no conversion\n");
  if (length)
    *length = end - text.c_str();
  return value;
}

size_t __next_prime(size_t number) {
  for (size_t divisor = 2; divisor * divisor <= number;)
    divisor = number % divisor ? divisor + 1 : (number++, 2);
  return number;
}

size_t __hash_memory(_LIBCPP_NOESCAPE const void *bytes, size_t size) noexcept { return __murmur2_or_cityhash<size_t>()(bytes, size); }

_LIBCPP_END_NAMESPACE_STD
