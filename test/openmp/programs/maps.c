// Standard input names the case to run, so that one compilation serves them all.
#include <complex.h>
#include <omp.h>
#include <stdio.h>
#include <string.h>

#define CASE(name) if (!strcmp(which, name))

int global = 1;
#pragma omp declare target(global)

struct List {
  int length, *items;
};

#pragma omp declare mapper(deep : struct List list) map(list, list.items[0 : list.length])

int main(void) {
  char which[32];
  scanf("%s", which);
  int a[8] = {0, 1, 2, 3, 4, 5, 6, 7}, result = 0;
  CASE("counts") {
#pragma omp target enter data map(to : a[2 : 4])
    a[3] = 100;
#pragma omp target map(tofrom : a[2 : 2])
    a[3]++;
    printf("%d ", a[3]);
#pragma omp target map(always, from : a[3 : 1])
    a[3]++;
    printf("%d %d ", a[3], omp_target_is_present(a + 2, 0));
#pragma omp target exit data map(delete : a[2 : 4])
    printf("%d", omp_target_is_present(a + 2, 0));
  }
  CASE("pointers") {
    struct List list = {8, a};
#pragma omp target map(list, list.items[0 : 8])
    list.items[--list.length] *= 2;
    printf("%d %d %d", list.length, a[7], list.items == a);
  }
  CASE("mapper") {
    struct List lists[2] = {{3, a}, {4, a + 4}}, *first = lists;
#pragma omp target map(mapper(deep), tofrom : lists[0 : 2])
    lists[0].items[2] += lists[1].items[3];
#pragma omp target enter data map(mapper(deep), to : first[0])
#pragma omp target
    first->items[1] = 20;
#pragma omp target update from(mapper(deep) : first[0])
#pragma omp target exit data map(mapper(deep), delete : first[0])
    printf("%d %d %d %d", a[1], a[2], lists[1].items == a + 4, omp_target_is_present(a, 0));
  }
  CASE("global") {
    global = 5;
#pragma omp target map(from : result) firstprivate(a)
    result = global++ + a[2]++;
#pragma omp target update from(global)
    printf("%d %d %d", result, global, a[2]);
  }
  CASE("complex") {
#pragma omp target map(from : result)
    result = cabs((a[5] + 10 * I) / (a[2] + I) * csqrt(-a[4]) + a[6] - 3);
    printf("%d", result);
  }
  CASE("barrier") {
#pragma omp target parallel num_threads(64)
    if (omp_get_thread_num() < 40) {
#pragma omp barrier
    }
  }
  CASE("spin") {
#pragma omp target map(result)
    while (__atomic_load_n(&result, __ATOMIC_RELAXED) != -7) {}
  }
  CASE("trips") {
#pragma omp target teams distribute parallel for map(from : result)
    for (int i = 0; i < 32 * a[5]; i++)
      if (i == 0) result = omp_get_num_teams();
    printf("%d", result);
  }
  CASE("serial-update") {
#pragma omp target map(result, a)
    {
#pragma omp parallel for
      for (int i = 0; i < 8; i++) a[i]++;
      for (int i = 0; i < 8; i++) result = result || a[i] != i + 1;
      result += a[5];
    }
    printf("%d", result);
  }
  CASE("many-threads") {
#pragma omp target parallel num_threads(2000 * a[5]) map(from : result)
    {
      // These are all live at once, which takes more registers than a full block can have.
      volatile double source = 1;
      double held[64];
#pragma unroll
      for (int i = 0; i < 64; i++) held[i] = source;
#pragma unroll
      for (int i = 0; i < 64; i++) source = held[i];
      if (omp_get_thread_num() == 0) result = omp_get_num_threads();
    }
    printf("%d", result);
  }
  CASE("host") {
#pragma omp target parallel for reduction(+ : result) if (target : a[0]) nowait
    for (int i = 0; i < 8; i++) result += a[i] * omp_is_initial_device();
#pragma omp taskwait
    printf("%d", result);
  }
  CASE("critical") {
#pragma omp target teams distribute parallel for map(result)
    for (int i = 0; i < 64; i++)
#pragma omp critical
      result++;
  }
  CASE("unmapped") {
    static int outside[4];
    int *pointer = outside;
#pragma omp target
    pointer[1] = 1;
  }
  CASE("short-section") {
#pragma omp target map(a[0 : 4])
    a[a[3] + 1] = 1;
  }
}
