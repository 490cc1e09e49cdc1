// Standard input names the case to run.
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <thread>

#define CASE(name) if (strcmp(chosen, name) == 0)
#define NOINLINE __attribute__((noinline))
constexpr int N = 4000;

__global__ void fill(int *values) { values[N - 7] = 1; }

template <class First, class Second> void together(First first, Second second) {
  std::thread other(second);
  first();
  other.join();
}

int depths[100002];

NOINLINE void descend(int depth, int limit) {
  if (depth != limit)
    descend(depth + 1, limit);
  depths[depth % 100001] = depths[depth % 100001 + 1] + 1;
}

NOINLINE int *escape(int *pointer) {
  int *volatile kept = pointer;
  return kept;
}

NOINLINE int *dangling() {
  int gone = 1;
  return escape(&gone);
}

NOINLINE int element(const int *values, int index) { return values[index]; }

NOINLINE int total(const int *values, int count) {
  int sum = 0;
#pragma nounroll
  for (int i = 0; i < count; i++)
    sum += values[i]; // one of the total
  return sum;
}

NOINLINE int *totalled(int count, int *sum) {
  int gone[3] = {1, 2, count};
  *sum += total(gone, count);
  return escape(gone);
}

struct Pair {
  double real;
  short halves[5];
};

NOINLINE Pair shuffled(Pair pair, unsigned by) {
  short scratch[5];
  for (unsigned i = 0; i < 5; i++)
    scratch[(i + by) % 5] = pair.halves[i] + by;
  memcpy(pair.halves, scratch, sizeof scratch);
  pair.real = pair.real / 3 + by;
  return pair;
}

NOINLINE unsigned fibonacci(unsigned n, int *calls) {
  int own = 0;
  ++*calls;
  return n < 2 ? n : fibonacci(n - 1, &own) + fibonacci(n - 2, calls) + own;
}

NOINLINE unsigned twice(unsigned n, int *) { return 2 * n; }

/** Has loops, recursion, indirect calls, locals, copies, atomics and natives. */
unsigned mixture(int *shared) {
  unsigned (*volatile functions[])(unsigned, int *) = {fibonacci, twice};
  Pair pair = {1, {1, 2, 3, 4, 5}};
  unsigned sum = 0;
  for (int i = 0; i < 150; i++) {
    int calls = 0;
    sum = sum * 31 + functions[i % 2](i % 7, &calls) + calls;
    pair = shuffled(pair, sum);
    for (int j = 0; j < i % 9; j++)
      sum += pair.halves[j % 5] + (unsigned long)pair.real;
    if (i % 16 == 0)
      free(escape((int *)malloc(i)));
    __atomic_fetch_add(shared, 1, __ATOMIC_RELAXED);
  }
  return sum;
}

int main() {
  char chosen[32];
  scanf("%31s", chosen);
  static int values[N];
  std::mutex first_lock, second_lock;
  int counter = 0;
  int *managed;
  cudaMallocManaged(&managed, sizeof values);

  CASE("mixture") {
    unsigned sums[2];
    together([&] { sums[0] = mixture(&counter); }, [&] { sums[1] = mixture(&counter); });
    printf("%d %d\n", sums[0] == sums[1], counter);
  }
  CASE("deep") {
    descend(0, 100000);
    printf("%d\n", depths[0]);
  }
  CASE("endless") descend(0, -1);
  CASE("dangling") counter = *dangling();
  CASE("hot-overrun") {
    for (int i = 0; i <= N; i++)
      counter += element(values, i);
    printf("%d\n", counter);
  }
  CASE("hot-underrun") {
    for (int i = N - 1; i >= -1; i--)
      counter += escape(values)[0] + values[i]; // from the end
    printf("%d\n", counter);
  }
  CASE("hot-straddle") printf("%d\n", total((int *)calloc(4 * N - 1, 1), N));
  CASE("hot-freed") {
    int *block = (int *)calloc(N, sizeof(int));
    for (int i = 0; i < N; i++) {
      counter += total(block, 1 + i % 3);
      if (i == N - 2)
        free(escape(block));
    }
    printf("%d\n", counter);
  }
  CASE("hot-dangling") {
    for (int i = 0; i < N; i++) {
      const int *stale = totalled(1 + i % 3, &counter);
      counter += total(i == N - 1 ? stale : values, 1 + i % 2);
    }
    printf("%d\n", counter);
  }
  CASE("hot-alternating") {
    int *blocks[] = {values, (int *)calloc(3, sizeof(int)), managed};
    for (int i = 0; i < 3; i++)
      blocks[i][0] = blocks[i][1] = 1 << 8 * i;
    for (int i = 0; i < 300; i++)
      counter += total(blocks[i % 3], 1 + i % 2);
    printf("%x\n", counter);
  }
  CASE("hot-device-race") {
    fill<<<1, 1>>>(managed);
    for (int i = 0; i < N; i++)
      managed[i] = i * i; // before the synchronise
    cudaDeviceSynchronize();
  }
  CASE("hot-after-synchronise") {
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < N; i++)
        managed[i * 37 % N] = i;
      fill<<<1, 1>>>(managed);
      if (round < 2)
        cudaDeviceSynchronize();
    }
    for (int i = 0; i < N; i++)
      counter += managed[i * 37 % N]; // with no third synchronise
    printf("%d\n", counter);
  }
  CASE("hot-thread-race") {
    auto square = [&](int start, int end) {
      for (int i = start; i < end; i++)
        values[i] = i * i; // the halves overlap
    };
    together([&] { square(0, N / 2 + 1); }, [&] { square(N / 2, N); });
    printf("%d\n", element(values, 5));
  }
  CASE("hot-stripes") {
    auto stripes = [&](int own) {
      for (int start = 50 * own; start < N; start += 100)
#pragma nounroll
        for (int i = start; i < start + 50; i++)
          values[i] += i;
    };
    together([&] { stripes(0); }, [&] { stripes(1); });
    printf("%d\n", element(values, N - 1));
  }
  CASE("hot-downward-race") {
    auto square = [&](int start, int end) {
#pragma nounroll
      for (int i = end - 1; i >= start; i--)
        values[i] = i * i + start; // downward
    };
    together([&] { square(N / 2 - 1, N); }, [&] { square(0, N / 2); });
    printf("%d\n", element(values, 5));
  }
  CASE("hot-column-race") {
    auto columns = [&](int start, int end) {
      for (int column = start; column < end; column++)
        for (int row = 0; row < N / 100; row++)
          values[100 * row + column + (row == 30 && column == 49)] = row; // one strays into the other half
    };
    together([&] { columns(0, 50); }, [&] { columns(50, 100); });
    printf("%d\n", element(values, 5));
  }
  CASE("hot-unwritten") {
    int *partly;
    cudaMallocManaged(&partly, N * sizeof(int));
    for (int i = 0; i < N - 1; i++)
      partly[i * 37 % N] = i;
    for (int i = 0; i < N; i++)
      counter += element(partly, i * 37 % N); // the last was never written
    printf("%d\n", counter);
  }
  CASE("library-orders-nothing") {
    auto count = [&] {
      free(escape((int *)malloc(4)));
      printf("%d", rand() * 0);
      counter++; // between two calls
      puts("");
    };
    together(count, count);
  }
  CASE("lock-order") {
    volatile int held[2] = {};
    auto take = [&](int own, std::mutex &first, std::mutex &second) {
      std::lock_guard<std::mutex> outer(first);
      __atomic_store_n(&held[own], 1, __ATOMIC_SEQ_CST);
      while (!__atomic_load_n(&held[1 - own], __ATOMIC_SEQ_CST)) {}
      std::lock_guard<std::mutex> inner(second);
    };
    together([&] { take(0, first_lock, second_lock); }, [&] { take(1, second_lock, first_lock); });
  }
  CASE("lost-wake-up") {
    std::condition_variable changed;
    std::thread([&] { changed.notify_one(); }).join();
    std::unique_lock<std::mutex> held(first_lock);
    changed.wait(held);
  }
  CASE("delay") for (volatile int i = 0; i < 3000000; i = i + 1) {}
  CASE("many-sleeps") {
    using namespace std::chrono;
    const auto start = steady_clock::now();
    std::thread([] {
      for (int i = 0; i < 200; i++)
        std::this_thread::sleep_for(milliseconds(50));
    }).join();
    printf("%d", (int)duration_cast<seconds>(steady_clock::now() - start).count());
  }
  CASE("sleepy-spin") {
    std::thread([&] { escape(&counter); }).join();
    while (!__atomic_load_n(&counter, __ATOMIC_ACQUIRE)) // sleepy
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  CASE("lock-in-callback") {
    std::lock_guard<std::mutex> held(first_lock);
    cudaLaunchHostFunc(0, [](void *lock) { std::lock_guard<std::mutex> wanted(*(std::mutex *)lock); }, &first_lock);
    cudaDeviceSynchronize();
  }
  CASE("spin")
  together([&] { escape(&counter); },
           [&] {
             while (!__atomic_load_n(&counter, __ATOMIC_ACQUIRE)) {}
           });
}
