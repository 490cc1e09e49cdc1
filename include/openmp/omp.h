/* The OpenMP API, so that offload programs compile without libomp. */
#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum omp_sched_t {
  omp_sched_static = 1,
  omp_sched_dynamic,
  omp_sched_guided,
  omp_sched_auto,
  omp_sched_monotonic = 0x80000000
} omp_sched_t;
typedef enum omp_proc_bind_t {
  omp_proc_bind_false,
  omp_proc_bind_true,
  omp_proc_bind_primary,
  omp_proc_bind_master = omp_proc_bind_primary,
  omp_proc_bind_close,
  omp_proc_bind_spread
} omp_proc_bind_t;
typedef enum omp_sync_hint_t {
  omp_sync_hint_none = 0,
  omp_sync_hint_uncontended = 1,
  omp_sync_hint_contended = 2,
  omp_sync_hint_nonspeculative = 4,
  omp_sync_hint_speculative = 8
} omp_sync_hint_t,
    omp_lock_hint_t;
typedef enum omp_allocator_handle_t {
  omp_null_allocator,
  omp_default_mem_alloc,
  omp_large_cap_mem_alloc,
  omp_const_mem_alloc,
  omp_high_bw_mem_alloc,
  omp_low_lat_mem_alloc,
  omp_cgroup_mem_alloc,
  omp_pteam_mem_alloc,
  omp_thread_mem_alloc,
  __omp_widest_allocator = __UINTPTR_MAX__
} omp_allocator_handle_t;
typedef struct omp_lock_t {
  void *word;
} omp_lock_t;
typedef struct omp_nest_lock_t {
  unsigned word, owner, depth;
} omp_nest_lock_t;
typedef void *omp_depend_t;

int omp_get_thread_num(void);
int omp_get_num_threads(void);
int omp_get_max_threads(void);
int omp_get_thread_limit(void);
void omp_set_num_threads(int threads);
int omp_get_team_num(void);
int omp_get_num_teams(void);
int omp_get_max_teams(void);
void omp_set_num_teams(int teams);
int omp_get_teams_thread_limit(void);
void omp_set_teams_thread_limit(int threads);

int omp_in_parallel(void);
int omp_in_final(void);
int omp_in_explicit_task(void);
int omp_get_level(void);
int omp_get_active_level(void);
int omp_get_ancestor_thread_num(int level);
int omp_get_team_size(int level);
int omp_get_max_active_levels(void);
int omp_get_supported_active_levels(void);
void omp_set_max_active_levels(int levels);
int omp_get_dynamic(void);
void omp_set_dynamic(int enabled);
int omp_get_nested(void);
void omp_set_nested(int enabled);
void omp_get_schedule(omp_sched_t *kind, int *chunk);
void omp_set_schedule(omp_sched_t kind, int chunk);
int omp_get_cancellation(void);
int omp_get_max_task_priority(void);
omp_proc_bind_t omp_get_proc_bind(void);
int omp_get_num_places(void);
int omp_get_place_num(void);
int omp_get_num_procs(void);

void omp_init_lock(omp_lock_t *lock);
void omp_destroy_lock(omp_lock_t *lock);
void omp_set_lock(omp_lock_t *lock);
void omp_unset_lock(omp_lock_t *lock);
int omp_test_lock(omp_lock_t *lock);
void omp_init_nest_lock(omp_nest_lock_t *lock);
void omp_destroy_nest_lock(omp_nest_lock_t *lock);
void omp_set_nest_lock(omp_nest_lock_t *lock);
void omp_unset_nest_lock(omp_nest_lock_t *lock);
int omp_test_nest_lock(omp_nest_lock_t *lock);

double omp_get_wtime(void);
double omp_get_wtick(void);
void *omp_alloc(size_t size, omp_allocator_handle_t allocator);
void omp_free(void *block, omp_allocator_handle_t allocator);

int omp_get_num_devices(void);
int omp_get_device_num(void);
int omp_get_initial_device(void);
int omp_get_default_device(void);
void omp_set_default_device(int device);
void *omp_target_alloc(size_t size, int device);
void omp_target_free(void *block, int device);
int omp_target_is_present(const void *host, int device);
void *omp_get_mapped_ptr(const void *host, int device);
int omp_target_memcpy(void *to, const void *from, size_t size, size_t to_offset, size_t from_offset, int to_device,
                      int from_device);

#if defined(__NVPTX__) || defined(__AMDGCN__)
static inline __attribute__((always_inline, nodebug)) int omp_is_initial_device(void) { return 0; }
#else
static inline int omp_is_initial_device(void) { return 1; }
#endif

#ifdef __cplusplus
}
#endif
