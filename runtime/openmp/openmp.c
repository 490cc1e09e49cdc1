// OpenMP's constructs on the host, which has one thread. Offloading itself is in src/host/openmp.
#include <omp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

long __lanewise_now(void);

#define MAX_CAPTURES 64
#define MAX_LEVELS 64
#define EIGHT(at) at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]
#define WORDS void *, void *, void *, void *, void *, void *, void *, void *
#define CALL(result, name, ...) result __kmpc_##name(void *where, int thread, ##__VA_ARGS__)

/** A region's body. It takes as many of the words as it has captures. */
typedef void Body(int *thread, int *bound, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS);

static int level;

static void run(Body *body, int count, va_list captures) {
  void *w[MAX_CAPTURES] = {0};
  int thread = 0;
  for (int i = 0; i < count; i++) w[i] = va_arg(captures, void *);
  body(&thread, &thread, EIGHT(w), EIGHT((w + 8)), EIGHT((w + 16)), EIGHT((w + 24)), EIGHT((w + 32)), EIGHT((w + 40)), EIGHT((w + 48)), EIGHT((w + 56)));
}

#define FORK(name, levels) \
  void __kmpc_##name(void *where, int count, Body *body, ...) { \
    va_list captures; \
    va_start(captures, body); \
    level += levels; \
    run(body, count, captures); \
    level -= levels; \
  }
FORK(fork_call, 1)
FORK(fork_teams, 0)

int __kmpc_global_thread_num(void *where) { return 0; }
CALL(void, serialized_parallel) { level++; }
CALL(void, end_serialized_parallel) { level--; }
CALL(void, push_num_threads, int threads) {}
CALL(void, push_num_teams, int teams, int threads) {}
CALL(void, push_proc_bind, int policy) {}
CALL(void, set_thread_limit, int threads) {}

// The one thread has every iteration. A chunked loop comes back for more until it is past its bound.

#define LOOPS(suffix, Index, Step) \
  CALL(void, for_static_init_##suffix, int schedule, int *is_last, Index *first, Index *last, Step *stride, Step step, Step chunk) { \
    *is_last = 1; \
    *stride = *last - *first + 1; \
  } \
  static struct { Index first, last; int is_waiting; } loop_##suffix[MAX_LEVELS]; \
  CALL(void, dispatch_init_##suffix, int schedule, Index first, Index last, Step step, Step chunk) { \
    loop_##suffix[level].first = first, loop_##suffix[level].last = last, loop_##suffix[level].is_waiting = 1; \
  } \
  CALL(int, dispatch_next_##suffix, int *is_last, Index *first, Index *last, Step *step) { \
    if (!loop_##suffix[level].is_waiting) return 0; \
    loop_##suffix[level].is_waiting = 0; \
    *first = loop_##suffix[level].first, *last = loop_##suffix[level].last, *step = 1; \
    return *is_last = 1; \
  } \
  CALL(void, dispatch_fini_##suffix) {}
LOOPS(4, int32_t, int32_t)
LOOPS(4u, uint32_t, int32_t)
LOOPS(8, int64_t, int64_t)
LOOPS(8u, uint64_t, int64_t)
CALL(void, for_static_fini) {}
CALL(void, dispatch_deinit) {}

// It never has to wait for another.

void __kmpc_flush(void *where) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
CALL(void, barrier) {}
CALL(int, single) { return 1; }
CALL(int, master) { return 1; }
CALL(int, masked, int filter) { return filter == 0; }
CALL(void, ordered) {}
CALL(void, doacross_init, int dimensions, void *bounds) {}
CALL(void, doacross_wait, int64_t *iteration) {}
CALL(void, doacross_post, int64_t *iteration) {}
CALL(void, doacross_fini) {}
CALL(void, critical, void *lock) {}
CALL(void, critical_with_hint, void *lock, unsigned hint) {}
CALL(void, end_single) {}
CALL(void, end_master) {}
CALL(void, end_masked) {}
CALL(void, end_ordered) {}
CALL(void, end_critical, void *lock) {}
CALL(void, copyprivate, size_t size, void *data, void *copy, int is_source) {}
CALL(int, reduce, int count, size_t size, void *data, void *combine, void *lock) { return 1; }
CALL(int, reduce_nowait, int count, size_t size, void *data, void *combine, void *lock) { return 1; }
CALL(void, end_reduce, void *lock) {}
CALL(void, end_reduce_nowait, void *lock) {}

// A task runs as soon as it is made, which satisfies every dependence.

typedef struct Task {
  void *shared;
  int (*entry)(int thread, struct Task *task);
} Task;

CALL(Task *, omp_task_alloc, int flags, size_t size, size_t shared_size, void *entry) {
  Task *task = malloc(size);
  *task = (Task){malloc(shared_size), entry};
  return task;
}
CALL(Task *, omp_target_task_alloc, int flags, size_t size, size_t shared_size, void *entry, int64_t device) {
  return __kmpc_omp_task_alloc(where, thread, flags, size, shared_size, entry);
}
CALL(void, omp_task_begin_if0, Task *task) {}
CALL(void, omp_task_complete_if0, Task *task) {
  free(task->shared);
  free(task);
}
CALL(int, omp_task, Task *task) {
  task->entry(thread, task);
  __kmpc_omp_task_complete_if0(where, thread, task);
  return 0;
}
CALL(int, omp_task_with_deps, Task *task, int count, void *list, int unaliased_count, void *unaliased) { return __kmpc_omp_task(where, thread, task); }
CALL(void, taskloop, Task *task, int condition, uint64_t *first, uint64_t *last, int64_t step, int no_group, int schedule, uint64_t grain,
     void (*duplicate)(Task *to, Task *from, int is_last)) {
  if (duplicate) duplicate(task, task, 1);
  __kmpc_omp_task(where, thread, task);
}
CALL(void, omp_taskwait_deps_51, int count, void *list, int unaliased_count, void *unaliased, int no_wait) {}
CALL(int, omp_taskwait) { return 0; }
CALL(int, omp_taskyield, int is_end) { return 0; }
CALL(void, taskgroup) {}
CALL(void, end_taskgroup) {}

// So it can also reduce straight into the variable.
void *__kmpc_taskred_init(int thread, int count, void *items) { return NULL; }
CALL(void *, taskred_modifier_init, int is_loop, int count, void *items) { return NULL; }
CALL(void, task_reduction_modifier_fini, int is_loop) {}
void *__kmpc_task_reduction_get_th_data(int thread, void *group, void *variable) { return variable; }

// Cancellation is off.
CALL(int, cancel, int kind) { return 0; }
CALL(int, cancellationpoint, int kind) { return 0; }
CALL(int, cancel_barrier) { return 0; }
int omp_get_cancellation(void) { return 0; }

void *__kmpc_alloc(int thread, size_t size, void *allocator) { return malloc(size); }
void __kmpc_free(int thread, void *block, void *allocator) { free(block); }
void *omp_alloc(size_t size, omp_allocator_handle_t allocator) { return malloc(size); }
void omp_free(void *block, omp_allocator_handle_t allocator) { free(block); }

int omp_get_thread_num(void) { return 0; }
int omp_get_num_threads(void) { return 1; }
int omp_get_max_threads(void) { return 1; }
int omp_get_thread_limit(void) { return 1; }
int omp_get_num_procs(void) { return 1; }
int omp_get_team_num(void) { return 0; }
int omp_get_num_teams(void) { return 1; }
int omp_in_parallel(void) { return 0; }
int omp_get_level(void) { return level; }
int omp_get_active_level(void) { return 0; }
int omp_get_ancestor_thread_num(int wanted) { return wanted < 0 || wanted > level ? -1 : 0; }
int omp_get_team_size(int wanted) { return wanted < 0 || wanted > level ? -1 : 1; }
int omp_get_max_active_levels(void) { return 1; }
int omp_get_supported_active_levels(void) { return 1; }
int omp_get_max_task_priority(void) { return 0; }
int omp_get_num_places(void) { return 0; }
int omp_get_place_num(void) { return -1; }
omp_proc_bind_t omp_get_proc_bind(void) { return omp_proc_bind_false; }
int omp_get_dynamic(void) { return 0; }
int omp_get_nested(void) { return 0; }
void omp_set_num_threads(int threads) {}
void omp_set_dynamic(int enabled) {}
void omp_set_nested(int enabled) {}
void omp_set_max_active_levels(int levels) {}
int omp_get_num_devices(void) { return 1; }
int omp_get_initial_device(void) { return 1; }
int omp_get_device_num(void) { return 1; }
double omp_get_wtime(void) { return 1e-9 * __lanewise_now(); }
double omp_get_wtick(void) { return 1e-9; }

static omp_sched_t schedule_kind = omp_sched_static;
static int schedule_chunk;
void omp_set_schedule(omp_sched_t kind, int chunk) { schedule_kind = kind, schedule_chunk = chunk; }
void omp_get_schedule(omp_sched_t *kind, int *chunk) { *kind = schedule_kind, *chunk = schedule_chunk; }

// A nestable lock only counts, since its owner is the one thread.
void omp_init_nest_lock(omp_nest_lock_t *lock) { lock->depth = 0; }
void omp_destroy_nest_lock(omp_nest_lock_t *lock) {}
void omp_set_nest_lock(omp_nest_lock_t *lock) { lock->depth++; }
void omp_unset_nest_lock(omp_nest_lock_t *lock) { lock->depth--; }
int omp_test_nest_lock(omp_nest_lock_t *lock) { return ++lock->depth; }

void omp_init_lock(omp_lock_t *lock) { lock->word = NULL; }
void omp_destroy_lock(omp_lock_t *lock) {}
int omp_test_lock(omp_lock_t *lock) { return !__atomic_exchange_n(&lock->word, lock, __ATOMIC_ACQUIRE); }
void omp_unset_lock(omp_lock_t *lock) { __atomic_store_n(&lock->word, NULL, __ATOMIC_RELEASE); }
void omp_set_lock(omp_lock_t *lock) {
  while (!omp_test_lock(lock)) {}
}

#include "openmp-mappers.h"
