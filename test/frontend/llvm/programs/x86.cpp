// What C leaves undefined and x86-64 defines. Standard input names the case.
#include <climits>
#include <cstdio>
#include <random>

static volatile int zero = 0;
static volatile double huge = 1e30;

__attribute__((noinline)) static const char *name_of(int n) {
  static const char *const NAMES[] = {"none", "one", "two", "three"};
  return NAMES[n];
}

int main() {
  int most_negative = INT_MIN + zero;
  switch (getchar()) {
  case 'd':
    return 100 / zero;
  case 'r':
    return 100ul % zero;
  case 'o':
    return most_negative / (zero - 1);
  }
  double nan = huge * zero / zero;
  printf("%d %d %d %ld\n", (int)huge, (int)-huge, (int)nan, (long)huge);
  printf("%u %u %d\n", (unsigned)(zero - 1.0), (unsigned)(zero + 5e9), (short)(zero + 70000.0));
  printf("%lu %lu\n", (unsigned long)(zero + 1e19), (unsigned long)(zero - 2.0));
  printf("%d %ld %d\n", 1 << (33 + zero), 1l << (65 + zero), most_negative / (zero + 2));
  asm volatile("pause; mfence" ::: "memory");
  puts(name_of(zero + 2));
  std::mt19937 twister(1);
  std::minstd_rand congruential(1);
  std::uniform_real_distribution<double> uniform;
  printf("%a %a\n", uniform(twister), uniform(congruential));
  printf("%a\n", std::uniform_real_distribution<float>()(twister));
}
