// Locks, condition variables, barriers and semaphores. The simulator keeps their state, and blocks the thread.
// A wait with a deadline tries again and again instead, so that it is never taken for a hang.
#include "simulator.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdarg.h>
#include <string.h>
#include <sys/syscall.h>

#define NEVER (-1L)

static long nanoseconds_in(const struct timespec *time) {
  if (time->tv_sec < 0)
    return 0;
  return time->tv_sec >= LONG_MAX / SECOND ? LONG_MAX : SECOND * time->tv_sec + time->tv_nsec;
}

/** `attempt` takes LOCK_TRY among its mode, and then gives EBUSY where it would have waited. */
static int wait_until(long deadline, int attempt(void *, int), void *object, int mode) {
  if (deadline == NEVER)
    return attempt(object, mode);
  int error;
  while ((error = attempt(object, mode | LOCK_TRY)) == EBUSY && !__lanewise_timer_expired(deadline))
    __lanewise_sleep(0);
  __lanewise_timer_stop();
  return error == EBUSY ? ETIMEDOUT : error;
}

static int reset(void *object, size_t size) {
  memset(object, 0, size);
  __lanewise_sync_forget(object);
  return 0;
}

// Mutexes

static int mode_of(const pthread_mutex_t *mutex) {
  int kind = mutex->__data.__kind;
  return kind == PTHREAD_MUTEX_RECURSIVE    ? LOCK_RECURSIVE | LOCK_CHECKED
         : kind == PTHREAD_MUTEX_ERRORCHECK ? LOCK_CHECKED
                                            : 0;
}

int pthread_mutexattr_init(pthread_mutexattr_t *attributes) { return pthread_mutexattr_settype(attributes, 0); }
int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) { return 0; }

int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int kind) {
  attributes->__align = kind;
  return 0;
}

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
  reset(mutex, sizeof *mutex);
  mutex->__data.__kind = attributes ? attributes->__align : PTHREAD_MUTEX_NORMAL;
  return 0;
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) { return 0; }
int pthread_mutex_lock(pthread_mutex_t *mutex) { return __lanewise_sync_lock(mutex, mode_of(mutex)); }
int pthread_mutex_trylock(pthread_mutex_t *mutex) { return __lanewise_sync_lock(mutex, mode_of(mutex) | LOCK_TRY); }
int pthread_mutex_unlock(pthread_mutex_t *mutex) { return __lanewise_sync_unlock(mutex, mode_of(mutex)); }

int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *deadline) {
  return wait_until(nanoseconds_in(deadline), __lanewise_sync_lock, mutex, mode_of(mutex));
}

int pthread_mutex_clocklock(pthread_mutex_t *mutex, clockid_t clock, const struct timespec *deadline) {
  return pthread_mutex_timedlock(mutex, deadline);
}

int pthread_spin_init(pthread_spinlock_t *lock, int is_shared) { return reset((void *)lock, sizeof *lock); }
int pthread_spin_destroy(pthread_spinlock_t *lock) { return 0; }
int pthread_spin_lock(pthread_spinlock_t *lock) { return __lanewise_sync_lock((void *)lock, 0); }
int pthread_spin_trylock(pthread_spinlock_t *lock) { return __lanewise_sync_lock((void *)lock, LOCK_TRY); }
int pthread_spin_unlock(pthread_spinlock_t *lock) { return __lanewise_sync_unlock((void *)lock, 0); }

// Locks for readers and writers

#define READING (LOCK_CHECKED | LOCK_SHARED)
#define WRITING LOCK_CHECKED

int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes) {
  return reset(lock, sizeof *lock);
}
int pthread_rwlock_destroy(pthread_rwlock_t *lock) { return 0; }
int pthread_rwlock_rdlock(pthread_rwlock_t *lock) { return __lanewise_sync_lock(lock, READING); }
int pthread_rwlock_wrlock(pthread_rwlock_t *lock) { return __lanewise_sync_lock(lock, WRITING); }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return __lanewise_sync_lock(lock, READING | LOCK_TRY); }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { return __lanewise_sync_lock(lock, WRITING | LOCK_TRY); }
int pthread_rwlock_unlock(pthread_rwlock_t *lock) { return __lanewise_sync_unlock(lock, LOCK_CHECKED); }

int pthread_rwlock_timedrdlock(pthread_rwlock_t *lock, const struct timespec *deadline) {
  return wait_until(nanoseconds_in(deadline), __lanewise_sync_lock, lock, READING);
}

int pthread_rwlock_timedwrlock(pthread_rwlock_t *lock, const struct timespec *deadline) {
  return wait_until(nanoseconds_in(deadline), __lanewise_sync_lock, lock, WRITING);
}

int pthread_rwlock_clockrdlock(pthread_rwlock_t *lock, clockid_t clock, const struct timespec *deadline) {
  return pthread_rwlock_timedrdlock(lock, deadline);
}

int pthread_rwlock_clockwrlock(pthread_rwlock_t *lock, clockid_t clock, const struct timespec *deadline) {
  return pthread_rwlock_timedwrlock(lock, deadline);
}

// Condition variables. There is one clock.

/** For a thread that has entered the condition. A signal that comes just as the time runs out is not lost. */
static int await_signal(void *condition, long deadline) {
  int error = wait_until(deadline, __lanewise_sync_await, condition, 0);
  return error && __lanewise_sync_leave(condition) ? error : 0;
}

static int wait_unlocked(pthread_cond_t *condition, pthread_mutex_t *mutex, long deadline) {
  __lanewise_sync_enter(condition);
  pthread_mutex_unlock(mutex);
  int error = await_signal(condition, deadline);
  pthread_mutex_lock(mutex);
  return error;
}

int pthread_condattr_init(pthread_condattr_t *attributes) { return 0; }
int pthread_condattr_setclock(pthread_condattr_t *attributes, clockid_t clock) { return 0; }
int pthread_condattr_destroy(pthread_condattr_t *attributes) { return 0; }
int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
  return reset(condition, sizeof *condition);
}
int pthread_cond_destroy(pthread_cond_t *condition) { return 0; }
int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
  return wait_unlocked(condition, mutex, NEVER);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *deadline) {
  return wait_unlocked(condition, mutex, nanoseconds_in(deadline));
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                           const struct timespec *deadline) {
  return pthread_cond_timedwait(condition, mutex, deadline);
}

int pthread_cond_signal(pthread_cond_t *condition) {
  __lanewise_sync_signal(condition, 1);
  return 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition) {
  __lanewise_sync_signal(condition, INT_MAX);
  return 0;
}

// Futexes, on which libstdc++ builds futures, latches and the waits of atomics

int __lanewise_futex_wait(unsigned *word, unsigned expected, long deadline) {
  __lanewise_sync_enter(word);
  if (__atomic_load_n(word, __ATOMIC_RELAXED) == expected)
    return await_signal(word, deadline);
  return __lanewise_sync_leave(word) ? EAGAIN : 0;
}

static long futex(va_list values) {
  unsigned *word = va_arg(values, unsigned *);
  int operation = va_arg(values, int) & FUTEX_CMD_MASK;
  unsigned value = va_arg(values, unsigned);
  if (operation == FUTEX_WAKE || operation == FUTEX_WAKE_BITSET)
    return __lanewise_sync_signal(word, value);
  if (operation != FUTEX_WAIT && operation != FUTEX_WAIT_BITSET)
    __lanewise_refuse("a futex can only be waited on and woken");
  const struct timespec *time = va_arg(values, const struct timespec *);
  long deadline = time ? nanoseconds_in(time) + (operation == FUTEX_WAIT ? __lanewise_now() : 0) : NEVER;
  int error = __lanewise_futex_wait(word, value, deadline);
  return error ? fail_with(error) : 0;
}

pid_t gettid(void) { return __lanewise_special_tid_x(); }

long syscall(long number, ...) {
  va_list values;
  va_start(values, number);
  if (number != SYS_futex && number != SYS_gettid)
    __lanewise_refuse("syscall is supported only for futex and gettid");
  return number == SYS_futex ? futex(values) : gettid();
}

// Barriers and semaphores

int pthread_barrier_init(pthread_barrier_t *barrier, const pthread_barrierattr_t *attributes, unsigned threads) {
  reset(barrier, sizeof *barrier);
  barrier->__align = threads;
  return threads ? 0 : EINVAL;
}

int pthread_barrier_destroy(pthread_barrier_t *barrier) { return 0; }

int pthread_barrier_wait(pthread_barrier_t *barrier) {
  return __lanewise_sync_barrier(barrier, barrier->__align) ? PTHREAD_BARRIER_SERIAL_THREAD : 0;
}

static int take_until(sem_t *semaphore, long deadline) {
  int error = wait_until(deadline, __lanewise_sync_take, semaphore, 0);
  return error ? fail_with(error) : 0;
}

int sem_init(sem_t *semaphore, int is_shared, unsigned value) {
  reset(semaphore, sizeof *semaphore);
  __lanewise_sync_post(semaphore, value);
  return 0;
}

int sem_destroy(sem_t *semaphore) { return 0; }
int sem_wait(sem_t *semaphore) { return take_until(semaphore, NEVER); }
int sem_trywait(sem_t *semaphore) { return __lanewise_sync_take(semaphore, LOCK_TRY) ? fail_with(EAGAIN) : 0; }
int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
  return take_until(semaphore, nanoseconds_in(deadline));
}
int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline) {
  return sem_timedwait(semaphore, deadline);
}

int sem_post(sem_t *semaphore) {
  __lanewise_sync_post(semaphore, 1);
  return 0;
}

int sem_getvalue(sem_t *semaphore, int *value) {
  *value = __lanewise_sync_post(semaphore, 0);
  return 0;
}

// Things that are done once: pthread_once, and the initialisers of C++'s static locals. The first byte says "done".

int __cxa_guard_acquire(char *guard) {
  __lanewise_sync_lock(guard, 0);
  if (!__atomic_load_n(guard, __ATOMIC_RELAXED))
    return 1;
  __lanewise_sync_unlock(guard, 0);
  return 0;
}

void __cxa_guard_abort(char *guard) { __lanewise_sync_unlock(guard, 0); }

void __cxa_guard_release(char *guard) {
  __atomic_store_n(guard, 1, __ATOMIC_RELEASE);
  __lanewise_sync_unlock(guard, 0);
}

int pthread_once(pthread_once_t *once, void (*function)(void)) {
  char *guard = (char *)once;
  if (!__atomic_load_n(guard, __ATOMIC_ACQUIRE) && __cxa_guard_acquire(guard)) {
    function();
    __cxa_guard_release(guard);
  }
  return 0;
}
