// What libstdc++'s headers leave to its compiled library for threads and futures. It is all built on pthreads.
#include "../libc/simulator.h"

#include <cerrno>
#include <climits>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include "error-codes.cpp"

/** Futures catch this, which would stand for a cancelled thread. Its destructor brings its type information. */
__cxxabiv1::__forced_unwind::~__forced_unwind() throw() {}

namespace std {

static void check(int error) {
  if (error)
    __throw_system_error(error);
}

thread::_State::~_State() = default;
unsigned thread::hardware_concurrency() noexcept { return PROCESSORS; }

void thread::_M_start_thread(_State_ptr state, void (*)()) {
  auto run = [](void *state) -> void * {
    _State_ptr((_State *)state)->_M_run();
    return nullptr;
  };
  check(pthread_create(&_M_id._M_thread, nullptr, run, state.release()));
}

void thread::join() {
  check(joinable() ? pthread_join(_M_id._M_thread, nullptr) : EINVAL);
  _M_id = id();
}

void thread::detach() {
  check(joinable() ? pthread_detach(_M_id._M_thread) : EINVAL);
  _M_id = id();
}

condition_variable::condition_variable() noexcept = default;
condition_variable::~condition_variable() noexcept = default;
void condition_variable::notify_one() noexcept { pthread_cond_signal(native_handle()); }
void condition_variable::notify_all() noexcept { pthread_cond_broadcast(native_handle()); }
void condition_variable::wait(unique_lock<mutex> &lock) noexcept(_GLIBCXX_RELEASE < 12) {
  pthread_cond_wait(native_handle(), lock.mutex()->native_handle());
}

// call_once leaves its callable in these two.
__thread void *__once_callable;
__thread void (*__once_call)();
extern "C" void __once_proxy() { __once_call(); }

bool __atomic_futex_unsigned_base::_M_futex_wait_until(unsigned *word, unsigned expected, bool has_timeout,
                                                       chrono::seconds seconds, chrono::nanoseconds rest) {
  bool is_endless = !has_timeout || seconds.count() >= LONG_MAX / SECOND;
  long deadline = is_endless ? -1 : max(0L, SECOND * seconds.count() + rest.count());
  return __lanewise_futex_wait(word, expected, deadline) != ETIMEDOUT;
}

bool __atomic_futex_unsigned_base::_M_futex_wait_until_steady(unsigned *word, unsigned expected, bool has_timeout,
                                                              chrono::seconds seconds, chrono::nanoseconds rest) {
  return _M_futex_wait_until(word, expected, has_timeout, seconds, rest);
}

void __atomic_futex_unsigned_base::_M_futex_notify_all(unsigned *word) { __lanewise_sync_signal(word, INT_MAX); }

__future_base::_Result_base::_Result_base() = default;
__future_base::_Result_base::~_Result_base() = default;

void __future_base::_State_baseV2::_Make_ready::_M_set() { __lanewise_at_thread_exit(_S_run, this); }

void __future_base::_State_baseV2::_Make_ready::_S_run(void *self) {
  unique_ptr<_Make_ready> owned((_Make_ready *)self);
  if (auto state = owned->_M_shared_state.lock())
    state->_M_status._M_store_notify_all(_Status::__ready, memory_order_release);
}

} // namespace std
