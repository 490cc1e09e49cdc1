// Host code alone: a loop with calls, rand, memcmp and std::sort.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

__attribute__((noinline)) static unsigned mix(unsigned state, unsigned value) { return (state ^ value) * 16777619u; }

int main(int argc, char **argv) {
  std::vector<int> keys(100000), last(keys.size());
  unsigned state = 0, repeats = 0;
  for (int round = argc > 1 ? atoi(argv[1]) : 200; round > 0; round--, keys.swap(last)) {
    for (int &key : keys) key = rand();
    std::sort(keys.begin(), keys.end());
    for (size_t i = 0; i + 4 <= keys.size(); i++) {
      state = mix(state, keys[i]);
      repeats += memcmp(&keys[i], &last[i], sizeof(int) * (1 + state % 4)) == 0;
    }
  }
  bool isRight = std::is_sorted(last.begin(), last.end()) && repeats < keys.size();
  puts(isRight ? "right" : "wrong");
  return !isRight;
}
