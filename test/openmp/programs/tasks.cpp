// Standard input names the case to run, and a 1 after it leaves out the clause or the wait that makes it right.
#include <memory>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CASE(name) if (!strcmp(which, name))
#define IN_A_TEAM _Pragma("omp parallel") _Pragma("omp single")

int a[64], b[64], counted;
#pragma omp threadprivate(counted)

int fibonacci(int n) {
  if (n < 2) return n;
  int x, y;
#pragma omp task shared(x) final(n < 6)
  x = fibonacci(n - 1);
#pragma omp task shared(y) untied
  y = fibonacci(n - 2);
#pragma omp taskwait
  return x + y;
}

void tasks(const char *which, int broken) {
  int x = 0, y = 0, z = 0;
  CASE("recursion") IN_A_TEAM printf("%d", fibonacci(12));
  CASE("alone") printf("%d", fibonacci(12));
  CASE("siblings") IN_A_TEAM {
    int &named = broken ? z : x;
#pragma omp task depend(out : x) shared(x) affinity(x)
    x = omp_in_explicit_task();
#pragma omp task depend(in : named) depend(out : y) shared(x, y)
    y = x + 1;
#pragma omp taskwait depend(in : y)
    printf("%d", y);
  }
  CASE("inherited") {
    omp_set_default_device(omp_get_initial_device());
    IN_A_TEAM {
      omp_set_num_threads(3);
#pragma omp task shared(x, z)
      x = omp_get_max_threads(), z = omp_get_default_device();
    }
#pragma omp target nowait map(from : y)
    y = omp_is_initial_device();
    omp_set_default_device(0);
#pragma omp taskwait
    printf("%d %d %d", x, y, z);
  }
  CASE("readers") IN_A_TEAM {
    int &named = broken ? z : x;
    for (int i = 0; i < 3; i++) {
#pragma omp task depend(in : x) shared(x)
      a[i] = x + 1;
    }
#pragma omp task depend(inout : named) shared(x)
    x = 7;
#pragma omp task depend(inout : omp_all_memory) shared(x)
    printf("%d", x + a[0] + a[1] + a[2]);
  }
  CASE("sets") IN_A_TEAM {
    for (int i = 0; i < 3; i++) {
#pragma omp task depend(inoutset : x)
      a[broken ? 0 : i] = i;
    }
    for (int i = 0; i < 3; i++) {
#pragma omp task depend(mutexinoutset : x) shared(x)
      x += a[i];
    }
#pragma omp task depend(in : x) if (0) shared(x)
    printf("%d", x);
  }
  CASE("grandchild") IN_A_TEAM {
#pragma omp taskgroup
    {
#pragma omp task shared(x)
#pragma omp task shared(x)
      x = 5;
#pragma omp taskwait
      if (broken) y = x;
    }
    printf("%d", x);
  }
  CASE("loop") IN_A_TEAM {
#pragma omp taskloop grainsize(5) reduction(+ : y) lastprivate(z)
    for (int i = 3; i < 64; i += 2) {
      a[broken ? 0 : i] = z = i;
      y += i;
    }
#pragma omp taskloop num_tasks(3)
    for (int i = 0; i < x; i++) abort();
    printf("%d %d", y, z);
  }
  CASE("reductions") {
#pragma omp parallel reduction(task, + : x)
#pragma omp task in_reduction(+ : x)
    x += 2;
    IN_A_TEAM
#pragma omp taskgroup task_reduction(max : y)
    for (int i = 0; i < 9; i++) {
#pragma omp task in_reduction(max : y)
#pragma omp task in_reduction(max : y)
      y = y > i ? y : i;
    }
    printf("%d %d", x, y);
  }
  CASE("by-thread") {
#pragma omp parallel reduction(+ : x)
    {
#pragma omp single
      for (int i = 0; i < 600; i++) {
#pragma omp task
        a[omp_get_thread_num()]++, counted++;
      }
      x = a[omp_get_thread_num()] + counted;
    }
    printf("%d", x);
  }
  CASE("destructors") {
    auto owner = std::make_shared<int>(3);
#pragma omp parallel
#pragma omp masked
#pragma omp taskloop firstprivate(owner)
    for (int i = 0; i < 8; i++) a[i] = *owner;
    printf("%ld %d", owner.use_count(), a[7]);
  }
  CASE("lock") IN_A_TEAM {
    omp_lock_t lock;
    omp_init_lock(&lock);
    omp_set_lock(&lock);
#pragma omp task shared(lock)
    omp_set_lock(&lock);
    if (!broken) omp_unset_lock(&lock);
#pragma omp taskwait
    printf("done");
  }
  CASE("barrier") {
#pragma omp parallel
    if (!broken || omp_get_thread_num() > 0) {
#pragma omp barrier
    }
    printf("done");
  }
}

void targets(const char *which, int broken) {
  int x = 0, y = 0;
  CASE("taskwait") {
#pragma omp target map(from : a) nowait
    a[1] = 4;
    if (!broken) {
#pragma omp taskwait
    }
    printf("%d", a[1]);
  }
  CASE("pipeline") {
    int &named = broken ? y : x;
#pragma omp target enter data map(to : a, b) nowait depend(out : x, y)
#pragma omp target nowait depend(inout : x)
    a[1] = 4;
#pragma omp target nowait depend(inout : named)
    b[1] = a[1] + 1;
#pragma omp target exit data map(from : b) map(delete : a) depend(in : x, y)
    printf("%d", b[1]);
  }
  CASE("update") {
#pragma omp target data map(to : a)
    {
#pragma omp target nowait depend(out : x)
      a[1] = 4;
      int &named = broken ? y : x;
#pragma omp target update from(a) depend(in : named)
#pragma omp taskwait
    }
    printf("%d", a[1]);
  }
  CASE("one-map") {
    for (int i = 0; i < 12; i++) {
#pragma omp target nowait
      a[broken ? 0 : i] += b[0] + i;
    }
#pragma omp taskwait
    for (int i = 0; i < 12; i++) x += a[i];
    printf("%d", x);
  }
  CASE("threads") {
#pragma omp target data map(a)
#pragma omp parallel for reduction(+ : x)
    for (int i = 0; i < 4; i++) {
      int sum = 0;
#pragma omp target teams distribute num_teams(2) thread_limit(32) reduction(+ : sum)
      for (int j = 0; j < 2; j++) sum += a[broken ? j : 2 * i + j] += i;
      x += sum;
    }
    printf("%d", x);
  }
  CASE("exit") {
#pragma omp target nowait
    printf("late");
  }
}

int main() {
  char which[32];
  int broken = 0;
  scanf("%s %d", which, &broken);
  tasks(which, broken);
  targets(which, broken);
}
