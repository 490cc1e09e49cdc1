// The constructs that one thread does at a time, or alone.

void __kmpc_flush(void *where) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

int __kmpc_master(void *where, int thread) { return self()->number == 0; }
int __kmpc_masked(void *where, int thread, int filter) { return self()->number == filter; }
void __kmpc_end_master(void *where, int thread) {}
void __kmpc_end_masked(void *where, int thread) {}
void __kmpc_end_single(void *where, int thread) {}

int __kmpc_single(void *where, int thread) {
  Member *member = self();
  unsigned claimed = member->singles++;
  return __atomic_compare_exchange_n(&member->team->singles, &claimed, claimed + 1, 0, __ATOMIC_RELAXED,
                                     __ATOMIC_RELAXED);
}

void __kmpc_copyprivate(void *where, int thread, size_t size, void *data, void copy(void *, void *), int is_source) {
  Team *team = self()->team;
  if (is_source)
    team->broadcast = data;
  __kmpc_barrier(where, thread);
  if (!is_source)
    copy(data, team->broadcast);
  __kmpc_barrier(where, thread);
}

void __kmpc_critical(void *where, int thread, void *lock) { __lanewise_sync_lock(lock, 0); }
void __kmpc_critical_with_hint(void *where, int thread, void *lock, unsigned hint) { __lanewise_sync_lock(lock, 0); }
void __kmpc_end_critical(void *where, int thread, void *lock) { __lanewise_sync_unlock(lock, 0); }

/** The result tells the compiled code to add the thread's values to the originals itself, which it does under a lock.
 */
int __kmpc_reduce_nowait(void *where, int thread, int count, size_t size, void *data, void *combine, void *lock) {
  __lanewise_sync_lock(&self()->team->reduction_lock, 0);
  return 1;
}

int __kmpc_reduce(void *where, int thread, int count, size_t size, void *data, void *combine, void *lock) {
  return __kmpc_reduce_nowait(where, thread, count, size, data, combine, lock);
}

void __kmpc_end_reduce_nowait(void *where, int thread, void *lock) {
  __lanewise_sync_unlock(&self()->team->reduction_lock, 0);
}

void __kmpc_end_reduce(void *where, int thread, void *lock) {
  __kmpc_end_reduce_nowait(where, thread, lock);
  __kmpc_barrier(where, thread);
}

void omp_init_lock(omp_lock_t *lock) { __lanewise_sync_forget(lock); }
void omp_destroy_lock(omp_lock_t *lock) {}
void omp_set_lock(omp_lock_t *lock) { __lanewise_sync_lock(lock, 0); }
void omp_unset_lock(omp_lock_t *lock) { __lanewise_sync_unlock(lock, 0); }
int omp_test_lock(omp_lock_t *lock) { return __lanewise_sync_lock(lock, LOCK_TRY) == 0; }

void omp_init_nest_lock(omp_nest_lock_t *lock) { __lanewise_sync_forget(lock); }
void omp_destroy_nest_lock(omp_nest_lock_t *lock) {}
void omp_set_nest_lock(omp_nest_lock_t *lock) { __lanewise_sync_lock(lock, LOCK_RECURSIVE); }
void omp_unset_nest_lock(omp_nest_lock_t *lock) { __lanewise_sync_unlock(lock, 0); }

int omp_test_nest_lock(omp_nest_lock_t *lock) {
  return __lanewise_sync_lock(lock, LOCK_RECURSIVE | LOCK_TRY) == 0 ? __lanewise_sync_depth(lock) : 0;
}
