#include <omp.h>

// The setting belongs to OpenMP's runtime, so this lesson has a target region in place of a CUDA kernel.
void settings(int *seen) {
#pragma omp target parallel num_threads(8) map(tofrom : seen[0 : 8])
  {
    if (omp_get_thread_num() == 3) omp_set_num_threads(5);
#pragma omp barrier
    seen[omp_get_thread_num()] = omp_get_max_threads();
  }
}
