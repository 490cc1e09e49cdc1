// `taskgroup`, its reductions, and `taskloop`.

/** The compiler's description of a variable that tasks reduce into. */
typedef struct {
  void *shared;
  void *original;
  size_t size;
  void (*initialise)(void *copy, void *original);
  void (*destroy)(void *copy);
  void (*combine)(void *into, void *copy);
  int flags;
} Reduction;

/** What one thread's tasks have added to a reduction. */
typedef struct Partial {
  Reduction *reduction;
  Thread *thread;
  void *value;
  struct Partial *next;
} Partial;

struct Group {
  Group *outer;
  int count;
  Reduction *reductions;
  Partial *partials;
};

void __kmpc_taskgroup(void *where, int thread) {
  Group *group = __lanewise_library_allocate(sizeof *group);
  group->outer = self()->group;
  self()->group = group;
  __lanewise_group_begin();
}

void __kmpc_end_taskgroup(void *where, int thread) {
  run_tasks(__lanewise_group_wait());
  Group *group = self()->group;
  for (Partial *partial = group->partials, *next; partial; partial = next) {
    next = partial->next;
    partial->reduction->combine(partial->reduction->shared, partial->value);
    if (partial->reduction->destroy)
      partial->reduction->destroy(partial->value);
    free(partial->value);
    free(partial);
  }
  self()->group = group->outer;
  free(group->reductions);
  free(group);
}

void *__kmpc_taskred_init(int thread, int count, Reduction *reductions) {
  Group *group = self()->group;
  group->count = count;
  group->reductions = __lanewise_library_allocate(count * sizeof *reductions);
  memcpy(group->reductions, reductions, count * sizeof *reductions);
  return group;
}

/** For `reduction(task, …)`. Each thread's tasks reduce into its own copy, which the construct then reduces as usual.
 */
void *__kmpc_taskred_modifier_init(void *where, int thread, int is_loop, int count, Reduction *reductions) {
  __kmpc_taskgroup(where, thread);
  return __kmpc_taskred_init(thread, count, reductions);
}

void __kmpc_task_reduction_modifier_fini(void *where, int thread, int is_loop) { __kmpc_end_taskgroup(where, thread); }

/** A task that another of the reduction's tasks made knows the variable by that one's copy. */
static Reduction *reduction_of(Group *group, void *variable) {
  for (Reduction *reduction = group->reductions; reduction < group->reductions + group->count; reduction++)
    if (reduction->shared == variable || reduction->original == variable)
      return reduction;
  for (Partial *partial = group->partials; partial; partial = partial->next)
    if (partial->value == variable)
      return partial->reduction;
  return NULL;
}

static void *partial_value(Group *group, Reduction *reduction) {
  for (Partial *partial = group->partials; partial; partial = partial->next)
    if (partial->reduction == reduction && partial->thread == current_thread())
      return partial->value;
  Partial *added = __lanewise_library_allocate(sizeof *added);
  *added = (Partial){reduction, current_thread(), calloc(1, reduction->size), group->partials};
  if (reduction->initialise)
    reduction->initialise(added->value, reduction->original ? reduction->original : reduction->shared);
  while (!__atomic_compare_exchange_n(&group->partials, &added->next, added, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
  return added->value;
}

void *__kmpc_task_reduction_get_th_data(int thread, Group *group, void *variable) {
  for (group = group ? group : self()->group; group; group = group->outer) {
    Reduction *reduction = reduction_of(group, variable);
    if (reduction)
      return partial_value(group, reduction);
  }
  __lanewise_refuse("no enclosing construct reduces the variable of this in_reduction clause");
}

enum { BY_DEFAULT, BY_GRAIN_SIZE, BY_TASK_COUNT };
/** libomp's default. */
#define TASKS_PER_THREAD 10

/** Makes the private variables of `to`, and tells it whether it has the last iteration. */
typedef void Duplicator(Task *to, Task *from, int is_last);

static Task *copy_task(Task *pattern) {
  Header *header = header_of(pattern);
  Task *task = __kmpc_omp_task_alloc(NULL, 0, header->flags, header->size, header->shared_size, pattern->entry);
  memcpy(task, pattern, header->size + header->shared_size);
  task->shared = (char *)task + header->size;
  return task;
}

/** Clang makes the group itself. `first` and `last` point into `pattern`, which is copied for each task and never runs.
 */
void __kmpc_taskloop_5(void *where, int thread, Task *pattern, int is_deferred, uint64_t *first, uint64_t *last,
                       int64_t step, int no_group, int schedule, uint64_t amount, int is_strict,
                       Duplicator *duplicate) {
  uint64_t left = (int64_t)(*last - *first) / step < 0 ? 0 : (int64_t)(*last - *first) / step + 1;
  uint64_t tasks = schedule == BY_DEFAULT      ? TASKS_PER_THREAD * self()->team->size
                   : schedule == BY_TASK_COUNT ? amount
                                               : left / amount;
  for (uint64_t next = *first; left > 0; tasks--) {
    uint64_t share = is_strict && schedule == BY_GRAIN_SIZE ? amount : tasks > 1 ? (left + tasks - 1) / tasks : left;
    share = share < left ? share : left;
    Task *task = copy_task(pattern);
    *(uint64_t *)((char *)task + ((char *)first - (char *)pattern)) = next;
    *(uint64_t *)((char *)task + ((char *)last - (char *)pattern)) = next + (share - 1) * step;
    next += share * step;
    left -= share;
    if (duplicate)
      duplicate(task, pattern, left == 0);
    if (is_deferred)
      spawn(task, 0, NULL);
    else
      run_undeferred(task);
  }
  free_task(pattern);
}

void __kmpc_taskloop(void *where, int thread, Task *pattern, int is_deferred, uint64_t *first, uint64_t *last,
                     int64_t step, int no_group, int schedule, uint64_t amount, Duplicator *duplicate) {
  __kmpc_taskloop_5(where, thread, pattern, is_deferred, first, last, step, no_group, schedule, amount, 0, duplicate);
}
