// Standard input names a case that ends in std::terminate. With none, exceptions.txt is what this prints natively.
#include <cstdio>
#include <functional>
#include <stdexcept>
#include <typeinfo>
#include <vector>

#define NOINLINE __attribute__((noinline))

struct Noisy {
  const char *name;
  ~Noisy() { printf("~%s with %d in flight\n", name, std::uncaught_exceptions()); }
};

struct Code {
  int code = 7;
  virtual ~Code() {}
};
struct Left : virtual Code {};
struct Right : virtual Code {};
namespace app {
struct Failure : Left, Right, std::runtime_error {
  Failure(const char *text) : std::runtime_error(text) {}
};
} // namespace app
struct Hidden : private Code {};
enum Colour { RED, GREEN };

template <typename T> NOINLINE int fail(T value) { throw value; }

NOINLINE static double through_big_frame(int depth) {
  volatile char big[1 << 16];
  big[depth] = 1;
  Noisy frame = {"frame"};
  return depth == 0 ? fail(app::Failure("deep")) : through_big_frame(depth - 1) + big[depth];
}

NOINLINE static void classify(const std::function<void()> &action) {
  try {
    action();
    puts("nothing");
  } catch (const std::logic_error &error) {
    printf("logic_error: %s\n", error.what());
  } catch (Code &caught) {
    printf("Code %d: %s\n", caught.code, dynamic_cast<std::exception &>(caught).what());
  } catch (const std::exception &error) {
    printf("exception: %s\n", error.what());
  } catch (const char *text) {
    printf("text: %s\n", text ? text : "null");
  } catch (const Code *pointer) {
    printf("pointer to %d\n", pointer->code);
  } catch (long) {
    puts("long");
  } catch (Colour colour) {
    printf("colour %d\n", colour);
  } catch (...) {
    puts("something else");
  }
}

/** It handles an exception of its own while another is in flight. */
struct Careful {
  ~Careful() {
    classify([] { fail(1L); });
  }
};

static void wrap() try { fail(GREEN); } catch (...) {
  std::throw_with_nested(std::range_error("outer"));
}

NOINLINE static void promises_not_to_throw() noexcept { fail(3); }

int main() {
  switch (getchar()) {
  case 'u':
    throw app::Failure("nobody listens");
  case 'n':
    try {
      promises_not_to_throw();
    } catch (...) {}
  }
  static app::Failure kept("kept");
  classify([] {});
  classify([] { through_big_frame(1); });
  classify([] { (void)std::vector<int>(2).at(5); });
  classify([] { fail("words"); });
  classify([] { fail(nullptr); });
  classify([] { fail(&kept); });
  classify([] { fail(1); });
  classify([] { fail(Hidden()); });
  classify([] { std::function<void()>()(); });
  classify([] { (void)dynamic_cast<Hidden &>((Code &)kept); });
  classify([] { std::rethrow_exception(std::make_exception_ptr(std::length_error("made"))); });
  classify([] {
    Careful careful;
    fail(RED);
  });
  std::exception_ptr saved;
  try {
    try {
      wrap();
    } catch (const std::range_error &error) {
      classify([&] { std::rethrow_if_nested(error); });
      Noisy handler = {"handler"};
      throw;
    }
  } catch (...) {
    saved = std::current_exception();
  }
  for (int i = 0; i < 2; i++)
    classify([&] { std::rethrow_exception(saved); });
  printf("%d %d\n", std::uncaught_exceptions(), !std::current_exception());
}
