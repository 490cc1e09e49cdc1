// Tasks. The simulator keeps their dependences and says which thread runs each: see src/openmp/host/tasking.ts. The
// team's threads run ordinary tasks while they wait, and a `nowait` target construct gets a thread of its own.

/** The start of what the compiler lays out. The task's private variables follow, and then pointers to its shared ones.
 */
struct Task {
  void *shared;
  int (*entry)(int thread, Task *task);
  int part;
  int (*destroy)(int thread, Task *task);
};

enum { TASK_FINAL = 2, TASK_HAS_DESTRUCTORS = 8 };

/** It comes just before the task, and leaves that aligned. */
typedef struct __attribute__((aligned(64))) Header {
  unsigned size;
  unsigned shared_size;
  int flags;
  int is_target;
  /** Set when an untied task has run one of its parts, and asks for the next. */
  int has_more;
  Group *group;
  /** A task starts with its maker's `omp_set_num_threads`, and its own calls end with it. */
  int default_threads;
  /** What its thread was doing before it. */
  struct Header *below;
  Group *group_below;
  int default_threads_below;
} Header;

// Each call that gives a task has begun it. The thread must run it and end it, which may give another.

/** @param helper is null, or what a new thread calls to run the task. */
Task *__lanewise_task_defer(Task *task, int count, void *dependences, void (*helper)(Task *));
/** Begins a child that is not deferred. */
void __lanewise_task_begin(void);
Task *__lanewise_task_end(void);
Task *__lanewise_task_yield(void);
/** These wait for all children, for those that a task with these dependences would follow, and for the innermost group.
 */
Task *__lanewise_task_wait(void);
Task *__lanewise_task_wait_for(int count, void *dependences);
Task *__lanewise_group_wait(void);
void __lanewise_group_begin(void);

static Header *header_of(Task *task) { return (Header *)task - 1; }

int omp_in_final(void) { return self()->task && self()->task->flags & TASK_FINAL; }
int omp_in_explicit_task(void) { return self()->task != NULL; }

Task *__kmpc_omp_task_alloc(void *where, int thread, int flags, size_t size, size_t shared_size, void *entry) {
  size = (size + 7) & -8;
  Header *header = malloc(sizeof *header + size + shared_size);
  *header = (Header){size, shared_size, flags | (omp_in_final() ? TASK_FINAL : 0), .group = self()->group,
                     .default_threads = self()->default_threads};
  Task *task = (Task *)(header + 1);
  *task = (Task){(char *)task + size, entry};
  return task;
}

Task *__kmpc_omp_target_task_alloc(void *where, int thread, int flags, size_t size, size_t shared_size, void *entry,
                                   int64_t device) {
  Task *task = __kmpc_omp_task_alloc(where, thread, flags, size, shared_size, entry);
  header_of(task)->is_target = 1;
  return task;
}

static void free_task(Task *task) {
  if (header_of(task)->flags & TASK_HAS_DESTRUCTORS)
    task->destroy(0, task);
  free(header_of(task));
}

static void enter_task(Task *task) {
  Member *member = self();
  Header *header = header_of(task);
  header->below = member->task;
  header->group_below = member->group;
  header->default_threads_below = member->default_threads;
  member->default_threads = header->default_threads;
  member->task = header;
  member->group = header->group;
}

static Task *finish_task(Task *task) {
  Header *header = header_of(task);
  while (header->has_more) {
    header->has_more = 0;
    task->entry(0, task);
  }
  self()->task = header->below;
  self()->group = header->group_below;
  self()->default_threads = header->default_threads_below;
  free_task(task);
  return __lanewise_task_end();
}

static void run_tasks(Task *task) {
  for (; task; task = finish_task(task)) {
    enter_task(task);
    task->entry(0, task);
  }
}

static void run_undeferred(Task *task) {
  __lanewise_task_begin();
  run_tasks(task);
}

static void run_target_task(Task *task) {
  run_tasks(task);
  free_team(self()->team);
  free(self());
}

/** The program is an implicit parallel region, whose end waits for its tasks. */
static void wait_at_exit(void) {
  if (self()->level == 0 && !self()->task)
    run_tasks(__lanewise_region_wait());
}

static int has_deferred, has_targets;

static void spawn(Task *task, int count, void *dependences) {
  Header *header = header_of(task);
  if (header == self()->task) {
    header->has_more = 1;
  } else if (omp_in_final() || (self()->team->size == 1 && !header->is_target)) {
    if (count > 0)
      run_tasks(__lanewise_task_wait_for(count, dependences));
    run_undeferred(task);
  } else {
    if (header->is_target && !__atomic_exchange_n(&has_targets, 1, __ATOMIC_RELAXED))
      atexit(wait_at_exit);
    has_deferred = 1;
    __libc_single_threaded = 0;
    run_tasks(__lanewise_task_defer(task, count, dependences, header->is_target ? run_target_task : NULL));
  }
}

int __kmpc_omp_task(void *where, int thread, Task *task) {
  spawn(task, 0, NULL);
  return 0;
}

/** Clang leaves the second list empty. */
int __kmpc_omp_task_with_deps(void *where, int thread, Task *task, int count, void *list, int unaliased_count,
                              void *unaliased) {
  spawn(task, count, list);
  return 0;
}

/** It is a hint, and all memory here is as near as any other. */
int __kmpc_omp_reg_task_with_affinity(void *where, int thread, Task *task, int count, void *list) { return 0; }

void __kmpc_omp_task_begin_if0(void *where, int thread, Task *task) {
  __lanewise_task_begin();
  enter_task(task);
}

void __kmpc_omp_task_complete_if0(void *where, int thread, Task *task) { finish_task(task); }

void __kmpc_omp_taskwait_deps_51(void *where, int thread, int count, void *list, int unaliased_count, void *unaliased,
                                 int no_wait) {
  run_tasks(__lanewise_task_wait_for(count, list));
}

int __kmpc_omp_taskwait(void *where, int thread) {
  run_tasks(__lanewise_task_wait());
  return 0;
}

/** A call to the simulator changes the state, which would keep a loop that only yields from being proved to hang. */
int __kmpc_omp_taskyield(void *where, int thread, int is_end) {
  if (has_deferred)
    run_tasks(__lanewise_task_yield());
  return 0;
}
