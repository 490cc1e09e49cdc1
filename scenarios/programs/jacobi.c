// Smooths an array on the device, where it stays between regions. Only the host knows the trip count.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 100;
  double now[n], next[n], sum = 0;
  for (int i = 0; i < n; i++) now[i] = next[i] = i == n / 2 ? 64 : 0;

#pragma omp target data map(tofrom : now) map(to : next)
  {
    for (int round = 0; round < 3; round++) {
#pragma omp target teams distribute parallel for
      for (int i = 1; i < n - 1; i++) next[i] = (now[i - 1] + 2 * now[i] + now[i + 1]) / 4;
#pragma omp target teams distribute parallel for
      for (int i = 0; i < n; i++) now[i] = next[i];
#pragma omp target update from(now[n / 2 : 1])
      printf("peak %g\n", now[n / 2]);
    }
#pragma omp target teams distribute parallel for reduction(+ : sum)
    for (int i = 0; i < n; i++) sum += now[i];
  }
  printf("sum %g\n", sum);
}
