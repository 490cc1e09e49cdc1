// A task runs as soon as it is made, on the thread that makes it, which satisfies every dependence.

typedef struct Task {
  void *shared;
  int (*entry)(int thread, struct Task *task);
} Task;

Task *__kmpc_omp_task_alloc(void *where, int thread, int flags, size_t size, size_t shared_size, void *entry) {
  Task *task = malloc(size);
  *task = (Task){malloc(shared_size), entry};
  return task;
}

Task *__kmpc_omp_target_task_alloc(void *where, int thread, int flags, size_t size, size_t shared_size, void *entry,
                                   int64_t device) {
  return __kmpc_omp_task_alloc(where, thread, flags, size, shared_size, entry);
}

void __kmpc_omp_task_begin_if0(void *where, int thread, Task *task) {}

void __kmpc_omp_task_complete_if0(void *where, int thread, Task *task) {
  free(task->shared);
  free(task);
}

int __kmpc_omp_task(void *where, int thread, Task *task) {
  task->entry(thread, task);
  __kmpc_omp_task_complete_if0(where, thread, task);
  return 0;
}

int __kmpc_omp_task_with_deps(void *where, int thread, Task *task, int count, void *list, int unaliased_count,
                              void *unaliased) {
  return __kmpc_omp_task(where, thread, task);
}

void __kmpc_taskloop(void *where, int thread, Task *task, int condition, uint64_t *first, uint64_t *last, int64_t step,
                     int no_group, int schedule, uint64_t grain, void (*duplicate)(Task *to, Task *from, int is_last)) {
  if (duplicate)
    duplicate(task, task, 1);
  __kmpc_omp_task(where, thread, task);
}

void __kmpc_omp_taskwait_deps_51(void *where, int thread, int count, void *list, int unaliased_count, void *unaliased,
                                 int no_wait) {}
int __kmpc_omp_taskwait(void *where, int thread) { return 0; }
int __kmpc_omp_taskyield(void *where, int thread, int is_end) { return 0; }
void __kmpc_taskgroup(void *where, int thread) {}
void __kmpc_end_taskgroup(void *where, int thread) {}

// So it can also reduce straight into the variable.
void *__kmpc_taskred_init(int thread, int count, void *items) { return NULL; }
void *__kmpc_taskred_modifier_init(void *where, int thread, int is_loop, int count, void *items) { return NULL; }
void __kmpc_task_reduction_modifier_fini(void *where, int thread, int is_loop) {}
void *__kmpc_task_reduction_get_th_data(int thread, void *group, void *variable) { return variable; }
