// Throwing and catching (Itanium C++ ABI, exception handling, section 2.5), and std::exception_ptr.
#pragma once
#include "types.h"

#include <cstdlib>
#include <exception>

/** Stands before each thrown object, which lives until no throw, handler or exception_ptr refers to it. */
struct alignas(16) Header {
  int references;
  const Type *type;
  void (*destroy)(void *);
};

/** One throw, from `throw` to the end of its handler. Throwing an object again makes another. */
struct Throw {
  void *object;
  /** What the handler binds: a base of the object, or the pointer that it holds. */
  void *bound;
  Throw *enclosing;
};

/** The throw that a function has just returned with. */
static __thread Throw *in_flight;
static __thread Throw *being_handled;
static __thread int uncaught_count;

static Header *header_of(void *object) { return (Header *)object - 1; }

static void retain(void *object) { __atomic_add_fetch(&header_of(object)->references, 1, __ATOMIC_RELAXED); }

static void release(void *object) {
  Header *header = header_of(object);
  if (__atomic_sub_fetch(&header->references, 1, __ATOMIC_ACQ_REL) > 0)
    return;
  if (header->destroy)
    header->destroy(object);
  free(header);
}

/** Built into the front end: the call returns with the status of having thrown. */
extern "C" [[noreturn]] void __lanewise_unwind();

[[noreturn]] static void start_throw(void *object) {
  retain(object);
  in_flight = (Throw *)malloc(sizeof(Throw));
  *in_flight = {object, object, nullptr};
  uncaught_count++;
  __lanewise_unwind();
}

namespace __cxxabiv1 {
extern "C" {

void *__cxa_allocate_exception(size_t size) noexcept { return (Header *)malloc(sizeof(Header) + size) + 1; }
void __cxa_free_exception(void *object) noexcept { free(header_of(object)); }

__cxa_refcounted_exception *__cxa_init_primary_exception(void *object, std::type_info *type,
                                                         void (*destroy)(void *)) noexcept {
  *header_of(object) = {0, (const Type *)type, destroy};
  return (__cxa_refcounted_exception *)header_of(object);
}

[[noreturn]] void __cxa_throw(void *object, std::type_info *type, void (*destroy)(void *)) {
  __cxa_init_primary_exception(object, type, destroy);
  start_throw(object);
}

[[noreturn]] void __cxa_rethrow() {
  if (!being_handled)
    std::terminate();
  start_throw(being_handled->object);
}

void *__cxa_get_exception_ptr(void *thrown) noexcept { return ((Throw *)thrown)->bound; }

void *__cxa_begin_catch(void *thrown) noexcept {
  ((Throw *)thrown)->enclosing = being_handled;
  being_handled = (Throw *)thrown;
  uncaught_count--;
  return being_handled->bound;
}

void __cxa_end_catch() {
  Throw *ended = being_handled;
  being_handled = ended->enclosing;
  release(ended->object);
  free(ended);
}

std::type_info *__cxa_current_exception_type() noexcept {
  return being_handled ? (std::type_info *)header_of(being_handled->object)->type : nullptr;
}

[[noreturn]] void __cxa_call_unexpected(void *thrown) {
  __cxa_begin_catch(thrown);
  std::terminate();
}

// What `landingpad` and `resume` are lowered to.

Throw *__lanewise_landing() noexcept { return in_flight; }
void __lanewise_resume(Throw *thrown) noexcept { in_flight = thrown; }

/** Tries one clause of a landing pad, unless an earlier one has been selected. A null handler is `catch (...)`. */
int __lanewise_select(Throw *thrown, int selected, const Type *handler, int selector) noexcept {
  if (selected)
    return selected;
  void *bound = thrown->object;
  if (handler && !handles(handler, header_of(bound)->type, bound))
    return 0;
  thrown->bound = bound;
  return selector;
}

/** The linker calls this where a throw reaches code that cannot pass it on. */
[[noreturn]] void __lanewise_uncaught() noexcept { __cxa_call_unexpected(in_flight); }

} // extern "C"
} // namespace __cxxabiv1

namespace std {

int uncaught_exceptions() noexcept { return uncaught_count; }
bool uncaught_exception() noexcept { return uncaught_count > 0; }

exception_ptr::exception_ptr(void *object) noexcept : _M_exception_object(object) {
  if (object)
    retain(object);
}

void exception_ptr::_M_addref() noexcept { retain(_M_exception_object); }
void exception_ptr::_M_release() noexcept { release(_M_exception_object); }

const type_info *exception_ptr::__cxa_exception_type() const noexcept {
  return (const type_info *)header_of(_M_exception_object)->type;
}

exception_ptr current_exception() noexcept { return exception_ptr(being_handled ? being_handled->object : nullptr); }
void rethrow_exception(exception_ptr pointer) { start_throw(pointer._M_exception_object); }

} // namespace std
