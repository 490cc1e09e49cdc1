// The routines of <omp.h> that ask about the team or the system, and memory allocation.

static Member *ancestor_at(int level) {
  Member *member = self();
  while (member && member->level != level)
    member = member->outer;
  return member;
}

int omp_get_thread_num(void) { return self()->number; }
int omp_get_num_threads(void) { return self()->team->size; }
int omp_get_thread_limit(void) { return MAX_THREADS; }
int omp_get_num_procs(void) { return PROCESSORS; }
int omp_get_team_num(void) { return 0; }
int omp_get_num_teams(void) { return 1; }
int omp_in_parallel(void) { return self()->active_level > 0; }
int omp_get_level(void) { return self()->level; }
int omp_get_active_level(void) { return self()->active_level; }
int omp_get_ancestor_thread_num(int level) { return ancestor_at(level) ? ancestor_at(level)->number : -1; }
int omp_get_team_size(int level) { return ancestor_at(level) ? ancestor_at(level)->team->size : -1; }
void omp_set_num_threads(int threads) { self()->default_threads = threads > 0 ? threads : 1; }

// The specification lets an implementation have one active level, fixed team sizes, no priorities and no places.
int omp_get_max_active_levels(void) { return 1; }
int omp_get_supported_active_levels(void) { return 1; }
void omp_set_max_active_levels(int levels) {}
int omp_get_nested(void) { return 0; }
void omp_set_nested(int enabled) {}
int omp_get_dynamic(void) { return 0; }
void omp_set_dynamic(int enabled) {}
int omp_get_max_task_priority(void) { return 0; }
int omp_get_num_places(void) { return 0; }
int omp_get_place_num(void) { return -1; }
omp_proc_bind_t omp_get_proc_bind(void) { return omp_proc_bind_false; }

int omp_get_num_devices(void) { return 1; }
int omp_get_initial_device(void) { return 1; }
int omp_get_device_num(void) { return 1; }
double omp_get_wtime(void) { return 1e-9 * __lanewise_now(); }
double omp_get_wtick(void) { return 1e-9; }

void *__kmpc_alloc(int thread, size_t size, void *allocator) { return malloc(size); }
void __kmpc_free(int thread, void *block, void *allocator) { free(block); }
void *omp_alloc(size_t size, omp_allocator_handle_t allocator) { return malloc(size); }
void omp_free(void *block, omp_allocator_handle_t allocator) { free(block); }
