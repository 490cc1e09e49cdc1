// std::terminate, which ends the run with a finding that says what was thrown, and where.
#pragma once
#include "unwinding.h"

#include <cstdio>
#include <typeinfo>

/** Its report gives the line at which `thrown` was allocated. */
extern "C" [[noreturn]] void __lanewise_terminate(const char *message, void *thrown) noexcept;

/** A mangled type as the source spells it, without template arguments. One of another form stays as it is. */
static const char *spell(const char *mangled, char *text, size_t size) {
  constexpr const char *COMMON[][2] = {{"i", "int"}, {"l", "long"}, {"d", "double"}, {"PKc", "const char *"}};
  for (const auto &[code, name] : COMMON) {
    if (__builtin_strcmp(mangled, code) == 0)
      return name;
  }
  const char *rest = mangled + (*mangled == '*');
  rest += *rest == 'N';
  bool in_std = rest[0] == 'S' && rest[1] == 't';
  size_t used = snprintf(text, size, "%s", in_std ? "std" : "");
  for (rest += in_std ? 2 : 0; *rest >= '1' && *rest <= '9' && used < size;) {
    int length = 0;
    while (*rest >= '0' && *rest <= '9')
      length = 10 * length + *rest++ - '0';
    used += snprintf(text + used, size - used, "%s%.*s", used ? "::" : "", length, rest);
    rest += length;
  }
  return used ? text : mangled;
}

[[noreturn]] static void report_termination() {
  if (!being_handled)
    __lanewise_terminate("The host calls std::terminate, with no exception active.", nullptr);
  void *object = being_handled->object;
  const Type *type = header_of(object)->type;
  const char *what = nullptr;
  if (is_named(type, "PKc"))
    what = *(const char **)object;
  if (handles((const Type *)&typeid(std::exception), type, object))
    what = ((std::exception *)object)->what();
  char name[256];
  char message[2048];
  snprintf(message, sizeof message, "The host throws %s, and nothing catches it%s%s",
           spell(type->name, name, sizeof name), what ? ": " : ".", what ? what : "");
  __lanewise_terminate(message, being_handled);
}

static std::terminate_handler on_terminate = report_termination;

namespace std {

terminate_handler get_terminate() noexcept { return __atomic_load_n(&on_terminate, __ATOMIC_ACQUIRE); }

terminate_handler set_terminate(terminate_handler handler) noexcept {
  return __atomic_exchange_n(&on_terminate, handler ? handler : report_termination, __ATOMIC_ACQ_REL);
}

void terminate() noexcept {
  get_terminate()();
  report_termination();
}

} // namespace std
