// What the simulator does for the host's libraries. src/libc/host has the other side of each function.
#pragma once
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The processors that the program is told of. */
#define PROCESSORS 4
#define SECOND 1000000000L

typedef struct Destructor {
  void (*function)(void *);
  void *argument;
  struct Destructor *next;
} Destructor;

/** A thread's value of a key. */
typedef struct ThreadValue {
  const void *key;
  void *value;
  struct ThreadValue *next;
} ThreadValue;

/** A thread's control block. The simulator makes it, with room for 64 bytes, and knows only that errno is first. */
typedef struct Thread {
  int error;
  void *result;
  ThreadValue *keys;
  Destructor *destructors;
  struct Member *openmp;
} Thread;

unsigned __lanewise_special_tid_x(void);

/** On the host, the register `tid.x` holds the control block's allocation id. */
static inline Thread *current_thread(void) { return (Thread *)((size_t)__lanewise_special_tid_x() << 32); }

/** Ends the run with an error about the program's line, for something that is not supported. */
__attribute__((noreturn)) void __lanewise_refuse(const char *message);

/** Zeroed memory whose accesses are not checked for races, and order nothing. It is given back with `free`. */
void *__lanewise_library_allocate(size_t size);

/** Runs `entry(first, second)` on a new thread, which takes over `block` if that is the control block of a joined one.
 */
Thread *__lanewise_thread_start(void (*entry)(void *, void *), void *first, void *second, Thread *block);
/** These give 0 or an error number. */
int __lanewise_thread_join(Thread *thread);
int __lanewise_thread_detach(Thread *thread);
__attribute__((noreturn)) void __lanewise_thread_exit(void);
int __lanewise_thread_count(void);
void __lanewise_at_thread_exit(void (*function)(void *), void *argument);

enum { LOCK_TRY = 1, LOCK_RECURSIVE = 2, LOCK_CHECKED = 4, LOCK_SHARED = 8 };

// Each object is known by its address. A call that would wait gives EBUSY if it only tries.
int __lanewise_sync_lock(void *lock, int mode);
int __lanewise_sync_unlock(void *lock, int mode);
/** How many times the calling thread holds it. */
int __lanewise_sync_depth(void *lock);
void __lanewise_sync_forget(void *object);
void __lanewise_sync_enter(void *condition);
int __lanewise_sync_await(void *condition, int only_tries);
/** Says whether the thread was still waiting. */
int __lanewise_sync_leave(void *condition);
/** Gives the number of threads that it woke. */
int __lanewise_sync_signal(void *condition, int most);
/** Gives 1 to the last to arrive. */
int __lanewise_sync_barrier(void *barrier, unsigned threads);
/** Gives the semaphore's new value. */
int __lanewise_sync_post(void *semaphore, unsigned count);
int __lanewise_sync_take(void *semaphore, int only_tries);

long __lanewise_timer_deadline(long duration);
/** Asked in each round of a timed wait. The deadline is in nanoseconds. */
int __lanewise_timer_expired(long deadline);
void __lanewise_timer_stop(void);

/** Lets other agents run, and moves the thread's clock on. */
void __lanewise_sleep(unsigned nanoseconds);
/** In nanoseconds. */
long __lanewise_now(void);
/** Sleeps while `*word` is `expected`, until a deadline unless that is negative. It gives 0 or an error number. */
int __lanewise_futex_wait(unsigned *word, unsigned expected, long deadline);

#ifdef __cplusplus
}
#endif
