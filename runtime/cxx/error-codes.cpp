// <system_error>, and the exceptions that carry its codes.
#include <cstring>
#include <future>
#include <ios>
#include <system_error>

namespace std {

error_category::~error_category() = default;
__cow_string error_category::_M_message(int code) const { return __cow_string(message(code)); }
error_condition error_category::default_error_condition(int code) const noexcept { return {code, *this}; }
error_condition error_code::default_error_condition() const noexcept {
  return category().default_error_condition(value());
}

bool error_category::equivalent(int code, const error_condition &condition) const noexcept {
  return default_error_condition(code) == condition;
}

bool error_category::equivalent(const error_code &code, int condition) const noexcept {
  return code.category() == *this && code.value() == condition;
}

namespace {

struct GenericCategory : error_category {
  const char *name() const noexcept override { return "generic"; }
  string message(int code) const override { return strerror(code); }
};

struct SystemCategory : GenericCategory {
  const char *name() const noexcept override { return "system"; }
  error_condition default_error_condition(int code) const noexcept override { return {code, generic_category()}; }
};

struct StreamCategory : error_category {
  const char *name() const noexcept override { return "iostream"; }
  string message(int code) const override { return code == (int)io_errc::stream ? "iostream error" : "Unknown error"; }
};

struct FutureCategory : error_category {
  const char *name() const noexcept override { return "future"; }
  string message(int code) const override {
    switch ((future_errc)code) {
    case future_errc::future_already_retrieved:
      return "Future already retrieved";
    case future_errc::promise_already_satisfied:
      return "Promise already satisfied";
    case future_errc::no_state:
      return "No associated state";
    case future_errc::broken_promise:
      return "Broken promise";
    }
    return "Unknown error";
  }
};

[[clang::no_destroy]] const GenericCategory GENERIC;
[[clang::no_destroy]] const SystemCategory SYSTEM;
[[clang::no_destroy]] const StreamCategory STREAM;
[[clang::no_destroy]] const FutureCategory FUTURE;

} // namespace

inline namespace _V2 {
const error_category &generic_category() noexcept { return GENERIC; }
const error_category &system_category() noexcept { return SYSTEM; }
} // namespace _V2

const error_category &iostream_category() noexcept { return STREAM; }
const error_category &future_category() noexcept { return FUTURE; }

system_error::~system_error() noexcept = default;
void __throw_system_error(int code) { throw system_error(error_code(code, generic_category())); }

future_error::~future_error() noexcept = default;
const char *future_error::what() const noexcept { return logic_error::what(); }
void __throw_future_error(int code) { throw future_error((future_errc)code); }

ios_base::failure::failure(const string &text) : failure(text, io_errc::stream) {}
ios_base::failure::failure(const string &text, const error_code &code) : system_error(code, text) {}
ios_base::failure::failure(const char *text, const error_code &code) : system_error(code, text) {}
ios_base::failure::~failure() throw() {}
const char *ios_base::failure::what() const throw() { return runtime_error::what(); }
void __throw_ios_failure(const char *text) { throw ios_base::failure(text); }
void __throw_ios_failure(const char *text, int code) {
  throw ios_base::failure(text, error_code(code, system_category()));
}

} // namespace std
