// Parallel regions. An outermost one starts its threads and joins them, and a nested one has a team of one. What the
// runtime keeps is in unchecked memory, so only the constructs' own barriers and locks order the program's accesses.

#define MAX_CAPTURES 64
#define MAX_THREADS 1024
#define EIGHT(at) (at)[0], (at)[1], (at)[2], (at)[3], (at)[4], (at)[5], (at)[6], (at)[7]
#define WORDS void *, void *, void *, void *, void *, void *, void *, void *

/** A region's body. It takes as many of the words as it has captures. */
typedef void Body(int *thread, int *bound, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS, WORDS);

/** A loop whose iterations are handed out as threads ask for them. */
typedef struct SharedLoop {
  uint64_t next;
  /** The iteration whose `ordered` region may run. Its address is also a lock, and that of `next` a condition. */
  uint64_t turn;
  struct SharedLoop *following;
} SharedLoop;

typedef struct {
  int size;
  Body *body;
  void *captures[MAX_CAPTURES];
  /** How many `single` constructs have been claimed. */
  unsigned singles;
  void *broadcast;
  SharedLoop *first_loop;
  /** Only its address is used. */
  char reduction_lock;
} Team;

/** Iterations are counted from 0 up to `count`. */
typedef struct {
  uint64_t first;
  int64_t step;
  uint64_t count;
  uint64_t chunk;
  int schedule;
  /** How many chunks the thread has had, and the iteration that it is in. */
  uint64_t chunks_taken;
  uint64_t current;
  int is_ordered;
  SharedLoop *shared;
} Loop;

typedef struct Task Task;
typedef struct Group Group;

/** A thread's place in a team. */
typedef struct Member {
  Team *team;
  int number;
  int level;
  int active_level;
  struct Member *outer;
  /** From `omp_set_num_threads`, and from the next region's `num_threads` clause. Zero if there was none. */
  int default_threads;
  int clause_threads;
  unsigned singles;
  int is_in_doacross;
  Loop loop;
  /** The explicit task that it is running, and the innermost `taskgroup` around it. */
  struct Header *task;
  Group *group;
  /** Only in a thread's outermost record: the control blocks of its workers, which keep `threadprivate` variables. */
  Thread **workers;
} Member;

// A thread runs the team's tasks while it waits at a barrier, or for the end of the region. See tasks.c.
void __lanewise_region_fork(Team *team, int size);
void __lanewise_region_enter(Team *team);
Task *__lanewise_team_barrier(void);
Task *__lanewise_region_wait(void);
void __lanewise_region_leave(void);
static void run_tasks(Task *first);

static Team *new_team(int size) {
  Team *team = __lanewise_library_allocate(sizeof *team);
  team->size = size;
  return team;
}

static Member *self(void) {
  Thread *thread = current_thread();
  if (!thread->openmp) {
    thread->openmp = __lanewise_library_allocate(sizeof(Member));
    thread->openmp->team = new_team(1);
  }
  return thread->openmp;
}

static Member *new_member(Team *team, int number, Member *outer) {
  Member *member = __lanewise_library_allocate(sizeof *member);
  member->team = team;
  member->number = number;
  member->level = outer->level + 1;
  member->active_level = outer->active_level + (team->size > 1);
  member->outer = outer;
  member->default_threads = outer->default_threads;
  return member;
}

static void free_team(Team *team) {
  for (SharedLoop *loop = team->first_loop, *next; loop; loop = next) {
    next = loop->following;
    free(loop);
  }
  free(team);
}

static void run_body(Body *body, void **w) {
  int thread = 0;
  body(&thread, &thread, EIGHT(w), EIGHT(w + 8), EIGHT(w + 16), EIGHT(w + 24), EIGHT(w + 32), EIGHT(w + 40),
       EIGHT(w + 48), EIGHT(w + 56));
}

static void end_region(void) {
  run_tasks(__lanewise_region_wait());
  __lanewise_region_leave();
}

static void run_member(void *team, void *member) {
  Member *before = current_thread()->openmp;
  current_thread()->openmp = member;
  __lanewise_region_enter(team);
  run_body(((Team *)team)->body, ((Team *)team)->captures);
  end_region();
  current_thread()->openmp = before;
  free(member);
}

static void read_captures(void **captures, int count, va_list values) {
  if (count > MAX_CAPTURES)
    __lanewise_refuse("a region on the host that uses more than 64 outer variables is not supported");
  for (int i = 0; i < count; i++)
    captures[i] = va_arg(values, void *);
}

int omp_get_max_threads(void) {
  if (self()->default_threads > 0)
    return self()->default_threads;
  const char *setting = getenv("OMP_NUM_THREADS");
  return setting && atoi(setting) > 0 ? atoi(setting) : PROCESSORS;
}

static Thread **workers_of(Member *member) {
  while (member->outer)
    member = member->outer;
  if (!member->workers)
    member->workers = __lanewise_library_allocate(MAX_THREADS * sizeof(Thread *));
  return member->workers;
}

extern char __libc_single_threaded;

void __kmpc_fork_call(void *where, int count, Body *body, ...) {
  Member *outer = self();
  int asked = outer->clause_threads > 0 ? outer->clause_threads : omp_get_max_threads();
  Team *team = new_team(outer->active_level > 0 ? 1 : asked < MAX_THREADS ? asked : MAX_THREADS);
  outer->clause_threads = 0;
  team->body = body;
  va_list values;
  va_start(values, body);
  read_captures(team->captures, count, values);
  Thread **workers = workers_of(outer);
  __lanewise_region_fork(team, team->size);
  for (int i = 1; i < team->size; i++) {
    __libc_single_threaded = 0;
    workers[i] = __lanewise_thread_start(run_member, team, new_member(team, i, outer), workers[i]);
  }
  run_member(team, new_member(team, 0, outer));
  for (int i = 1; i < team->size; i++)
    __lanewise_thread_join(workers[i]);
  free_team(team);
}

/** The host has one team. */
void __kmpc_fork_teams(void *where, int count, Body *body, ...) {
  void *captures[MAX_CAPTURES];
  va_list values;
  va_start(values, body);
  read_captures(captures, count, values);
  run_body(body, captures);
}

void __kmpc_serialized_parallel(void *where, int thread) {
  Member *outer = self();
  outer->clause_threads = 0;
  current_thread()->openmp = new_member(new_team(1), 0, outer);
  __lanewise_region_fork(self()->team, 1);
  __lanewise_region_enter(self()->team);
}

void __kmpc_end_serialized_parallel(void *where, int thread) {
  Member *member = self();
  end_region();
  current_thread()->openmp = member->outer;
  free_team(member->team);
  free(member);
}

/** The runtime knows a thread by its control block, and not by this number. */
int __kmpc_global_thread_num(void *where) { return 0; }
void __kmpc_push_num_threads(void *where, int thread, int threads) { self()->clause_threads = threads; }
void __kmpc_push_num_teams(void *where, int thread, int teams, int threads) {}
void __kmpc_push_proc_bind(void *where, int thread, int policy) {}
void __kmpc_set_thread_limit(void *where, int thread, int threads) {}

void __kmpc_barrier(void *where, int thread) { run_tasks(__lanewise_team_barrier()); }

// Cancellation is off, as it is unless OMP_CANCELLATION is set.
int __kmpc_cancel(void *where, int thread, int kind) { return 0; }
int __kmpc_cancellationpoint(void *where, int thread, int kind) { return 0; }
int omp_get_cancellation(void) { return 0; }

int __kmpc_cancel_barrier(void *where, int thread) {
  __kmpc_barrier(where, thread);
  return 0;
}
