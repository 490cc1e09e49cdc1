// Most regions add to out[0] for every thing that they find wrong, and set out[1] once they have run.
#include <omp.h>

#define TRIPS 77
#define PRAGMA(text) _Pragma(#text)

// Every iteration must run once, and the last one must be known as the last.
#define LOOP(type, first, ...)                                                                                         \
  PRAGMA(omp for schedule(__VA_ARGS__) lastprivate(last))                                                              \
  for (type i = first; i < (type)(first) + trips; i++) {                                                               \
    hits[i - (type)(first)]++;                                                                                         \
    last = i - (type)(first);                                                                                          \
  }                                                                                                                    \
  PRAGMA(omp single) {                                                                                                 \
    out[0] += last != trips - 1;                                                                                       \
    last = -1;                                                                                                         \
    loops++;                                                                                                           \
  }

#define SCHEDULES(type, first)                                                                                         \
  LOOP(type, first, static) LOOP(type, first, static, 3) LOOP(type, first, static, 0x7fffffff)                         \
  LOOP(type, first, simd : static, 4) LOOP(type, first, dynamic, 5) LOOP(type, first, guided)                          \
  LOOP(type, first, auto) LOOP(type, first, runtime)

void schedules(int *out, int *hits, int trips) {
#pragma omp target thread_limit(192)
  {
    int last, loops = 0;
    omp_set_schedule(omp_sched_dynamic, 2);
#pragma omp parallel num_threads(128)
    {
      SCHEDULES(int, -40)
      SCHEDULES(unsigned, 0xffffff00u)
      SCHEDULES(long, -(1l << 40))
      SCHEDULES(unsigned long, 1ul << 63)
    }
    for (int i = 0; i < TRIPS; i++)
      out[0] += hits[i] != (i < trips ? 32 : 0);
    out[1] = loops == 32;
  }
}

// 70 threads leave a partial warp, and part of the block outside the region.
void reductions(int *out) {
#pragma omp target thread_limit(192)
  {
    double sum = 0;
    long product = 1;
    char most = 0;
#pragma omp parallel for num_threads(70) reduction(+ : sum) reduction(* : product) reduction(max : most)
    for (int i = 0; i < 100; i++) {
      sum += i + 0.5;
      product *= i % 3 ? 1 : 2;
      most = most > i ? most : i;
    }
    out[0] = (sum != 5000) + (product != 1l << 34) + (most != 99);
    out[1] = 1;
  }
}

// More teams than the reduction's buffer has slots.
void many_teams(int *out) {
#pragma omp target teams num_teams(1030) thread_limit(1) reduction(+ : out[1])
  out[1] += omp_get_team_num() ? 1 : -1028;
}

// Workers reduce into a variable that belongs to their team's main thread.
void nested_reduction(int sum) {
#pragma omp target teams distribute num_teams(2) thread_limit(128) reduction(+ : sum)
  for (int i = 0; i < 4; i++) {
#pragma omp parallel for reduction(+ : sum)
    for (int j = 0; j < 100; j++)
      sum += j;
  }
}

void in_order(int *out) {
#pragma omp target parallel num_threads(40)
  {
#pragma omp for ordered schedule(dynamic)
    for (int i = 0; i < 50; i++) {
#pragma omp ordered
      out[0] += out[2]++ != i;
    }
#pragma omp sections
    {
      out[3] = 1;
#pragma omp section
      out[4] = 2;
    }
#pragma omp masked filter(39)
    out[1] = out[2] + out[3] + out[4] == 53 && omp_get_thread_num() == 39;
  }
}

void tasks(int *out) {
#pragma omp target parallel num_threads(4)
#pragma omp single
  {
#pragma omp task untied depend(out : out[2])
    {
      out[2] = 1;
#pragma omp taskyield
      out[2] *= 2;
    }
    int sum = 0;
#pragma omp taskloop reduction(+ : sum)
    for (int i = 0; i < 10; i++)
      sum += i;
    out[2] += sum;
#pragma omp taskwait depend(in : out[2])
    out[1] = out[2] == 47;
  }
}

void critical(int *out) {
#pragma omp target parallel num_threads(256)
  {
#pragma omp critical
    out[2]++;
#pragma omp barrier
#pragma omp master
    out[1] = out[2] == 256;
  }
}

// One thread of each warp contends, since in lockstep a lane cannot wait for its neighbour.
void locks(int *out) {
#pragma omp target thread_limit(192)
  {
    omp_lock_t lock;
    omp_nest_lock_t nest;
    omp_init_lock(&lock), omp_init_nest_lock(&nest);
#pragma omp parallel num_threads(128)
    if (omp_get_thread_num() % 64 == 0) {
      omp_set_lock(&lock);
      out[0] += omp_test_lock(&lock);
      out[2]++;
      omp_unset_lock(&lock);
      omp_set_nest_lock(&nest);
      out[3] += omp_test_nest_lock(&nest);
      omp_unset_nest_lock(&nest), omp_unset_nest_lock(&nest);
    }
    out[1] = out[2] == 2 && out[3] == 4 && omp_test_lock(&lock);
  }
}
