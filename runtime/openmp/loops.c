// Worksharing loops. Bounds are inclusive, and clang has made each loop count upwards from zero.

/** libomp's numbers for schedules. Those of `ordered` loops are 32 more, and modifiers are in the high bits. */
enum {
  STATIC_CHUNKED = 33,
  STATIC = 34,
  DYNAMIC = 35,
  GUIDED = 36,
  RUNTIME = 37,
  STATIC_SIMD = 45,
  ORDERED = 32,
  DISTRIBUTE_CHUNKED = 91,
  DISTRIBUTE = 92,
  MODIFIERS = 3 << 29,
};

static omp_sched_t runtime_kind = omp_sched_static;
static int runtime_chunk;

void omp_set_schedule(omp_sched_t kind, int chunk) {
  runtime_kind = kind;
  runtime_chunk = chunk;
}

void omp_get_schedule(omp_sched_t *kind, int *chunk) {
  *kind = runtime_kind;
  *chunk = runtime_chunk;
}

/** Iterations from `start` up to `end`. */
typedef struct {
  uint64_t start;
  uint64_t end;
} Span;

static uint64_t smaller(uint64_t a, uint64_t b) { return a < b ? a : b; }

/** The first threads get one iteration more than the others. */
static Span even_share(uint64_t count, int number, int threads) {
  uint64_t start = number * (count / threads) + smaller(number, count % threads);
  return (Span){start, start + count / threads + (number < count % threads)};
}

/** A thread's first chunk of a static loop, and the distance to its next. The compiled code cuts a chunk to the loop's
 * end. */
static Span static_share(uint64_t count, int schedule, int64_t chunk, uint64_t *stride, int *is_last) {
  Member *member = self();
  int kind = schedule & ~MODIFIERS;
  int is_whole = kind == DISTRIBUTE || kind == DISTRIBUTE_CHUNKED || member->is_in_doacross;
  int threads = is_whole ? 1 : member->team->size;
  int number = is_whole && !member->is_in_doacross ? 0 : member->number;
  if (threads > 1 && (kind == STATIC_CHUNKED || kind == STATIC_SIMD) && chunk > 0) {
    *stride = chunk * threads;
    *is_last = (count - 1) / chunk % threads == number;
    return (Span){number * chunk, (number + 1) * chunk};
  }
  Span share = number < threads ? even_share(count, number, threads) : (Span){count, count};
  *stride = count;
  *is_last = share.start < count && share.end == count;
  return share;
}

void __kmpc_for_static_fini(void *where, int thread) {}

/** The team's record of the thread's next loop. Whichever thread comes to a loop first makes it. */
static SharedLoop *next_shared_loop(Member *member) {
  SharedLoop **link = member->loop.shared ? &member->loop.shared->following : &member->team->first_loop;
  SharedLoop *found = NULL;
  SharedLoop *made = __lanewise_library_allocate(sizeof *made);
  if (__atomic_compare_exchange_n(link, &found, made, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
    return made;
  free(made);
  return found;
}

static void start_loop(int schedule, uint64_t first, uint64_t count, int64_t step, int64_t chunk) {
  Member *member = self();
  int kind = schedule & ~MODIFIERS;
  int is_ordered = kind > 2 * ORDERED;
  kind -= is_ordered * ORDERED;
  if (kind == RUNTIME) {
    int chosen = runtime_kind & ~omp_sched_monotonic;
    chunk = runtime_chunk;
    kind = chosen == omp_sched_static    ? (chunk > 0 ? STATIC_CHUNKED : STATIC)
           : chosen == omp_sched_dynamic ? DYNAMIC
                                         : GUIDED;
  }
  SharedLoop *shared = next_shared_loop(member);
  member->loop = (Loop){first, step, count, chunk > 0 ? chunk : 1, kind, .is_ordered = is_ordered, .shared = shared};
}

static Span claim_chunk(Member *member) {
  Loop *loop = &member->loop;
  int threads = member->team->size;
  uint64_t round = loop->chunks_taken++;
  if (threads == 1 || member->is_in_doacross)
    return (Span){0, round == 0 && member->number == 0 ? loop->count : 0};
  if (loop->schedule == STATIC)
    return round == 0 ? even_share(loop->count, member->number, threads) : (Span){0, 0};
  uint64_t size = loop->chunk;
  uint64_t start = (round * threads + member->number) * size;
  if (loop->schedule != STATIC_CHUNKED) {
    uint64_t left = loop->count - smaller(loop->count, __atomic_load_n(&loop->shared->next, __ATOMIC_RELAXED));
    if (loop->schedule != DYNAMIC && left / (2 * threads) > size)
      size = left / (2 * threads);
    start = __atomic_fetch_add(&loop->shared->next, size, __ATOMIC_RELAXED);
  }
  return (Span){start, smaller(start + size, loop->count)};
}

/** Says whether there was another chunk. */
static int next_chunk(int *is_last, uint64_t *first, uint64_t *last) {
  Loop *loop = &self()->loop;
  Span chunk = claim_chunk(self());
  if (chunk.start >= chunk.end)
    return 0;
  loop->current = chunk.start;
  *first = loop->first + chunk.start * loop->step;
  *last = loop->first + (chunk.end - 1) * loop->step;
  *is_last = chunk.end == loop->count;
  return 1;
}

void __kmpc_dispatch_deinit(void *where, int thread) {}

/** Waits until every earlier iteration has ended. */
void __kmpc_ordered(void *where, int thread) {
  Loop *loop = &self()->loop;
  SharedLoop *shared = loop->shared;
  if (!loop->is_ordered || self()->team->size == 1)
    return;
  __lanewise_sync_lock(&shared->turn, 0);
  while (shared->turn != loop->current) {
    __lanewise_sync_enter(&shared->next);
    __lanewise_sync_unlock(&shared->turn, 0);
    __lanewise_sync_await(&shared->next, 0);
    __lanewise_sync_lock(&shared->turn, 0);
  }
  __lanewise_sync_unlock(&shared->turn, 0);
}

void __kmpc_end_ordered(void *where, int thread) {}

/** An iteration of an ordered loop passes the turn on, whether or not it ran the region. */
static void end_iteration(void) {
  Loop *loop = &self()->loop;
  if (self()->team->size == 1)
    return;
  __kmpc_ordered(NULL, 0);
  __lanewise_sync_lock(&loop->shared->turn, 0);
  loop->shared->turn = ++loop->current;
  __lanewise_sync_unlock(&loop->shared->turn, 0);
  __lanewise_sync_signal(&loop->shared->next, MAX_THREADS);
}

// One thread runs all of a loop with dependences between its iterations, which satisfies them.
void __kmpc_doacross_init(void *where, int thread, int dimensions, void *bounds) { self()->is_in_doacross = 1; }
void __kmpc_doacross_fini(void *where, int thread) { self()->is_in_doacross = 0; }
void __kmpc_doacross_wait(void *where, int thread, int64_t *iteration) {}
void __kmpc_doacross_post(void *where, int thread, int64_t *iteration) {}

// The same three entry points for each type of index.

#define STATIC_INIT(name, Index, Step) \
  void name(void *where, int thread, int schedule, int *is_last, Index *first, Index *last, Step *stride, Step step, \
            Step chunk) { \
    uint64_t distance; \
    Span share = static_share((uint64_t)(*last - *first) / step + 1, schedule, chunk, &distance, is_last); \
    *last = *first + (share.end - 1) * step; \
    *first += share.start * step; \
    *stride = distance * step; \
  }

#define DISPATCH_INIT(name, Index, Step) \
  void name(void *where, int thread, int schedule, Index first, Index last, Step step, Step chunk) { \
    start_loop(schedule, first, last < first ? 0 : (uint64_t)(last - first) / step + 1, step, chunk); \
  }

#define DISPATCH_NEXT(name, Index, Step) \
  int name(void *where, int thread, int *is_last, Index *first, Index *last, Step *step) { \
    uint64_t bounds[2]; \
    if (!next_chunk(is_last, &bounds[0], &bounds[1])) \
      return 0; \
    *first = bounds[0]; \
    *last = bounds[1]; \
    *step = self()->loop.step; \
    return 1; \
  }

STATIC_INIT(__kmpc_for_static_init_4, int32_t, int32_t)
STATIC_INIT(__kmpc_for_static_init_4u, uint32_t, int32_t)
STATIC_INIT(__kmpc_for_static_init_8, int64_t, int64_t)
STATIC_INIT(__kmpc_for_static_init_8u, uint64_t, int64_t)

DISPATCH_INIT(__kmpc_dispatch_init_4, int32_t, int32_t)
DISPATCH_INIT(__kmpc_dispatch_init_4u, uint32_t, int32_t)
DISPATCH_INIT(__kmpc_dispatch_init_8, int64_t, int64_t)
DISPATCH_INIT(__kmpc_dispatch_init_8u, uint64_t, int64_t)

DISPATCH_NEXT(__kmpc_dispatch_next_4, int32_t, int32_t)
DISPATCH_NEXT(__kmpc_dispatch_next_4u, uint32_t, int32_t)
DISPATCH_NEXT(__kmpc_dispatch_next_8, int64_t, int64_t)
DISPATCH_NEXT(__kmpc_dispatch_next_8u, uint64_t, int64_t)

void __kmpc_dispatch_fini_4(void *where, int thread) { end_iteration(); }
void __kmpc_dispatch_fini_4u(void *where, int thread) { end_iteration(); }
void __kmpc_dispatch_fini_8(void *where, int thread) { end_iteration(); }
void __kmpc_dispatch_fini_8u(void *where, int thread) { end_iteration(); }
