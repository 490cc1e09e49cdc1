// What libstdc++'s headers leave to its compiled library for containers, clocks and start-up.
#include "../libc/simulator.h"

#include <chrono>
#include <ios>
#include <random>

#include "hashing.cpp"
#include "lists.cpp"
#include "new.cpp"
#include "trees.cpp"

template class std::allocator<char>;

namespace std {

// The standard streams have constructors of their own.
ios_base::Init::Init() {}
ios_base::Init::~Init() {}

chrono::system_clock::time_point chrono::system_clock::now() noexcept { return time_point(duration(__lanewise_now())); }
chrono::steady_clock::time_point chrono::steady_clock::now() noexcept { return time_point(duration(__lanewise_now())); }

// A run must repeat, so the device gives the same numbers in each: the high half of a SplitMix64 sequence.
void random_device::_M_init(const string &) {}
void random_device::_M_fini() {}
double random_device::_M_getentropy() const noexcept { return 0; }

random_device::result_type random_device::_M_getval() {
  static size_t count;
  size_t mixed = __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
  return (mixed ^ mixed >> 27) * 0x94d049bb133111eb >> 32;
}

} // namespace std
