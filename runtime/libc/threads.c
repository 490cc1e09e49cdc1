// Threads, and what each has of its own. A pthread_t is the address of the thread's control block.
#include "simulator.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/** libstdc++ does without atomics while this is set. */
char __libc_single_threaded = 1;

static ThreadValue *find_value(ThreadValue *list, const void *key) {
  while (list && list->key != key)
    list = list->next;
  return list;
}

static void add_value(ThreadValue **list, const void *key, void *value) {
  ThreadValue *added = __lanewise_library_allocate(sizeof *added);
  *added = (ThreadValue){key, value, *list};
  *list = added;
}

unsigned __lanewise_special_tid_y(void);

/** The front end calls this for each use of a thread-local variable. See src/sim/process/thread-locals.ts. */
void *__lanewise_thread_local(const void *image) {
  return (void *)((size_t)image + ((size_t)__lanewise_special_tid_y() << 32));
}

static void (*key_destructors[PTHREAD_KEYS_MAX])(void *);
static unsigned key_count;

int pthread_key_create(pthread_key_t *key, void (*destructor)(void *)) {
  unsigned made = __atomic_fetch_add(&key_count, 1, __ATOMIC_RELAXED);
  if (made >= PTHREAD_KEYS_MAX)
    return EAGAIN;
  key_destructors[made] = destructor;
  *key = made;
  return 0;
}

int pthread_key_delete(pthread_key_t key) {
  key_destructors[key] = NULL;
  return 0;
}

void *pthread_getspecific(pthread_key_t key) {
  ThreadValue *found = find_value(current_thread()->keys, &key_destructors[key]);
  return found ? found->value : NULL;
}

int pthread_setspecific(pthread_key_t key, const void *value) {
  ThreadValue *found = find_value(current_thread()->keys, &key_destructors[key]);
  if (found)
    found->value = (void *)value;
  else
    add_value(&current_thread()->keys, &key_destructors[key], (void *)value);
  return 0;
}

static void destroy_variables(void) { run_destructors(&current_thread()->destructors); }

void __lanewise_at_thread_exit(void (*function)(void *), void *argument) {
  end_thread = destroy_variables;
  push_destructor(&current_thread()->destructors, function, argument);
}

int __cxa_thread_atexit(void (*function)(void *), void *variable, void *module) {
  __lanewise_at_thread_exit(function, variable);
  return 0;
}

static void destroy_keys(Thread *thread) {
  for (int round = 0; round < PTHREAD_DESTRUCTOR_ITERATIONS; round++) {
    for (ThreadValue *entry = thread->keys; entry; entry = entry->next) {
      void (*destructor)(void *) = *(void (**)(void *))entry->key;
      void *value = entry->value;
      entry->value = NULL;
      if (value && destructor)
        destructor(value);
    }
  }
}

/** The process ends with its last thread. */
void pthread_exit(void *result) {
  Thread *thread = current_thread();
  thread->result = result;
  destroy_variables();
  destroy_keys(thread);
  if (__lanewise_thread_count() == 1)
    exit(0);
  __lanewise_thread_exit();
}

static void run_thread(void *function, void *argument) { pthread_exit(((void *(*)(void *))function)(argument)); }

typedef struct {
  int detach_state;
  size_t stack_size;
} Attributes;

int pthread_create(pthread_t *id, const pthread_attr_t *attributes, void *(*function)(void *), void *argument) {
  __libc_single_threaded = 0;
  Thread *thread = __lanewise_thread_start(run_thread, function, argument, NULL);
  *id = (pthread_t)thread;
  if (attributes && ((Attributes *)attributes)->detach_state == PTHREAD_CREATE_DETACHED)
    __lanewise_thread_detach(thread);
  return 0;
}

int pthread_join(pthread_t id, void **result) {
  int error = __lanewise_thread_join((Thread *)id);
  if (!error && result)
    *result = ((Thread *)id)->result;
  return error;
}

int pthread_detach(pthread_t id) { return __lanewise_thread_detach((Thread *)id); }
pthread_t pthread_self(void) { return (pthread_t)current_thread(); }
int pthread_equal(pthread_t a, pthread_t b) { return a == b; }

int pthread_attr_init(pthread_attr_t *attributes) {
  *(Attributes *)attributes = (Attributes){PTHREAD_CREATE_JOINABLE, STACK_BYTES};
  return 0;
}

int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state) {
  ((Attributes *)attributes)->detach_state = state;
  return 0;
}

int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) {
  ((Attributes *)attributes)->stack_size = size;
  return 0;
}

int pthread_attr_getstacksize(const pthread_attr_t *attributes, size_t *size) {
  *size = ((Attributes *)attributes)->stack_size;
  return 0;
}

int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }

// These change only speed, or what a debugger shows.
int pthread_attr_setscope(pthread_attr_t *attributes, int scope) { return 0; }
int pthread_attr_setaffinity_np(pthread_attr_t *attributes, size_t size, const cpu_set_t *set) { return 0; }
int pthread_setaffinity_np(pthread_t id, size_t size, const cpu_set_t *set) { return 0; }
int sched_setaffinity(pid_t process, size_t size, const cpu_set_t *set) { return 0; }
int pthread_setconcurrency(int level) { return 0; }
int pthread_setname_np(pthread_t id, const char *name) { return 0; }
