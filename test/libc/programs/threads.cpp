// Every way of waiting for another thread, in a program that has no race and one possible output.
#include <atomic>
#include <barrier>
#include <cerrno>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <iostream>
#include <latch>
#include <memory>
#include <mutex>
#include <omp.h>
#include <pthread.h>
#include <semaphore.h>
#include <shared_mutex>
#include <thread>
#include <vector>
using namespace std::chrono_literals;

template <class Body> void on_threads(int count, Body body) {
  std::vector<std::thread> threads;
  for (int i = 0; i < count; i++)
    threads.emplace_back(body, i);
  for (auto &thread : threads)
    thread.join();
}

struct Farewell {
  int *count = nullptr;
  ~Farewell() { ++*count; }
};

void locks() {
  std::recursive_mutex recursive;
  std::shared_mutex shared;
  std::once_flag once;
  std::atomic<int> atomic = 0;
  auto owned = std::make_shared<int>(5);
  int total = 0, table = 0, calls = 0, farewells[3] = {};
  on_threads(3, [&, owned](int i) {
    static std::vector<int> squares = {0, 1, 4};
    thread_local int own = 10;
    thread_local Farewell farewell;
    thread_local std::vector<int> scratch(4, 1);
    scratch.push_back(i);
    own += scratch.size() + scratch.back() - 5 - i;
    farewell.count = &farewells[i];
    errno = i;
    std::call_once(once, [&] { calls++; });
    for (int round = 0; round < 60; round++) {
      std::scoped_lock outer(recursive);
      std::scoped_lock inner(recursive);
      total += squares[i] * calls;
      own++;
    }
    {
      std::unique_lock writing(shared);
      table += *owned;
    }
    std::shared_lock reading(shared);
    atomic += (table > 0) + own + errno;
    std::cout << "";
  });
  printf("%d %d %d %d %d\n", total, table, calls, atomic.load(), farewells[0] + farewells[1] + farewells[2]);
}

void signals() {
  std::mutex mutex;
  std::condition_variable changed;
  std::barrier barrier(3);
  std::latch latch(3);
  pthread_barrier_t plain;
  pthread_barrier_init(&plain, nullptr, 3);
  sem_t posted;
  sem_init(&posted, 0, 0);
  int turn = 0, order = 0, slots[3], seen[3], message = 0;
  on_threads(3, [&](int i) {
    {
      std::unique_lock held(mutex);
      changed.wait(held, [&] { return turn == 2 - i; });
      order = 10 * order + i + 1;
      turn++;
      changed.notify_all();
    }
    slots[i] = i + 1;
    barrier.arrive_and_wait();
    seen[i] = slots[(i + 1) % 3];
    pthread_barrier_wait(&plain);
    slots[i] = seen[(i + 1) % 3];
    latch.arrive_and_wait();
    if (i == 2) {
      message = slots[0];
      sem_post(&posted);
    } else if (i == 0) {
      sem_wait(&posted);
      message *= 7;
    }
  });
  printf("%d %d\n", order, message);
}

void futures() {
  std::promise<int> promise;
  auto promised = promise.get_future();
  bool is_early = promised.wait_for(5ms) == std::future_status::timeout;
  auto worker = std::async(std::launch::async, [&] {
    unsigned mixed = 1;
    for (int i = 0; i < 200000; i++)
      mixed = mixed * 31 + i;
    promise.set_value(mixed % 1000);
    throw std::runtime_error("thrown across threads");
  });
  bool is_in_time = promised.wait_for(1h) == std::future_status::ready;
  printf("%d %d %d ", is_early, is_in_time, promised.get());
  try {
    worker.get();
  } catch (const std::exception &error) {
    printf("%s; ", error.what());
  }
  try {
    std::thread().join();
  } catch (const std::system_error &error) {
    puts(error.what());
  }
  std::thread([] { std::this_thread::sleep_for(1h); }).detach();
}

int persistent;
#pragma omp threadprivate(persistent)

void openmp() {
  int sum = 0, last = 0, sections = 0, order = 0, singles = 0, critical = 0, owners[10], copies = 0, kept = 0;
#pragma omp parallel num_threads(3) reduction(+ : copies)
  {
    persistent = omp_get_thread_num();
#pragma omp for schedule(static, 2)
    for (int i = 0; i < 10; i++)
      owners[i] = omp_get_thread_num();
#pragma omp for schedule(dynamic, 3) reduction(+ : sum) lastprivate(last)
    for (long i = 100; i > 0; i -= 3) {
      sum += i * owners[i % 10];
      last = i;
    }
#pragma omp for schedule(guided) ordered
    for (unsigned i = 1; i < 9; i++) {
      if (i % 3)
#pragma omp ordered
        order = 10 * order + i;
    }
#pragma omp sections reduction(+ : sections)
    {
      sections += 1;
#pragma omp section
      sections += 2;
    }
    int copied = 0;
#pragma omp single copyprivate(copied)
    copied = ++singles + 4;
    copies += copied;
#pragma omp critical
    critical += omp_get_num_threads();
  }
#pragma omp parallel num_threads(3)
#pragma omp atomic
  kept += persistent;
  printf("%d %d %d %d %d %d %d %d\n", sum, last, order, sections, singles, copies, critical, kept);
}

int main() {
  locks();
  signals();
  futures();
  openmp();
}
