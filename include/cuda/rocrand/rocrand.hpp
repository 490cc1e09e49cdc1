// rocRAND's engines and distributions for C++. A distribution fills device memory from an engine, and errors are
// thrown.
#pragma once
#include <exception>
#include <random>
#include <rocrand/rocrand.h>
#include <string>

namespace rocrand_cpp {

class error : public std::exception {
public:
  typedef rocrand_status error_type;
  explicit error(error_type code) : code(code), text("rocRAND status " + std::to_string(code)) {}
  error_type error_code() const noexcept { return code; }
  std::string error_string() const { return text; }
  const char *what() const noexcept override { return text.c_str(); }

private:
  error_type code;
  std::string text;
};

namespace detail {

inline void check(rocrand_status status) {
  if (status != ROCRAND_STATUS_SUCCESS)
    throw error(status);
}

template <rocrand_rng_type Type> class engine {
public:
  typedef unsigned int result_type;
  typedef unsigned long long offset_type;

  engine(const engine &) = delete;
  engine &operator=(const engine &) = delete;
  ~engine() { rocrand_destroy_generator(generator); }

  static constexpr rocrand_rng_type type() { return Type; }
  void stream(hipStream_t value) { check(rocrand_set_stream(generator, value)); }
  void offset(offset_type value) { check(rocrand_set_offset(generator, value)); }
  void order(rocrand_ordering value) { check(rocrand_set_ordering(generator, value)); }
  void operator()(result_type *output, size_t size) { check(rocrand_generate(generator, output, size)); }

  rocrand_generator generator;

protected:
  explicit engine(offset_type start) {
    check(rocrand_create_generator(&generator, Type));
    offset(start);
  }
};

template <rocrand_rng_type Type, unsigned long long DefaultSeed> struct pseudo_engine : engine<Type> {
  typedef unsigned long long seed_type;
  static constexpr seed_type default_seed = DefaultSeed;

  pseudo_engine(seed_type value = DefaultSeed, unsigned long long offset = 0) : engine<Type>(offset) { seed(value); }
  void seed(seed_type value) { check(rocrand_set_seed(this->generator, value)); }
};

template <rocrand_rng_type Type> struct quasi_engine : engine<Type> {
  quasi_engine(unsigned count = 1, unsigned long long offset = 0) : engine<Type>(offset) { dimensions(count); }
  void dimensions(unsigned count) { check(rocrand_set_quasi_random_generator_dimensions(this->generator, count)); }
};

/** The calls for one type of number. */
template <class Real> struct calls;

template <> struct calls<float> {
  static constexpr auto uniform = rocrand_generate_uniform;
  static constexpr auto normal = rocrand_generate_normal, log_normal = rocrand_generate_log_normal;
};

template <> struct calls<double> {
  static constexpr auto uniform = rocrand_generate_uniform_double;
  static constexpr auto normal = rocrand_generate_normal_double, log_normal = rocrand_generate_log_normal_double;
};

template <class Value> struct distribution {
  typedef Value result_type;
  void reset() {}
};

} // namespace detail

typedef detail::pseudo_engine<ROCRAND_RNG_PSEUDO_XORWOW, 0> xorwow, default_random_engine;
typedef detail::pseudo_engine<ROCRAND_RNG_PSEUDO_PHILOX4_32_10, 0xdeadbeefdeadbeef> philox4x32_10;
typedef detail::pseudo_engine<ROCRAND_RNG_PSEUDO_MRG32K3A, 12345> mrg32k3a;
typedef detail::pseudo_engine<ROCRAND_RNG_PSEUDO_MTGP32, 0> mtgp32;
typedef detail::pseudo_engine<ROCRAND_RNG_PSEUDO_MT19937, 0> mt19937;
typedef detail::quasi_engine<ROCRAND_RNG_QUASI_SOBOL32> sobol32;
typedef detail::quasi_engine<ROCRAND_RNG_QUASI_SOBOL64> sobol64;
typedef std::random_device random_device;

template <class Integer = unsigned int> struct uniform_int_distribution : detail::distribution<Integer> {
  template <class Engine> void operator()(Engine &engine, Integer *output, size_t size) { engine(output, size); }
};

template <class Real = float> struct uniform_real_distribution : detail::distribution<Real> {
  template <class Engine> void operator()(Engine &engine, Real *output, size_t size) {
    detail::check(detail::calls<Real>::uniform(engine.generator, output, size));
  }
};

template <class Real = float> class normal_distribution : public detail::distribution<Real> {
  Real center, spread;

public:
  normal_distribution(Real mean = 0, Real stddev = 1) : center(mean), spread(stddev) {}
  Real mean() const { return center; }
  Real stddev() const { return spread; }
  template <class Engine> void operator()(Engine &engine, Real *output, size_t size) {
    detail::check(detail::calls<Real>::normal(engine.generator, output, size, center, spread));
  }
};

template <class Real = float> class lognormal_distribution : public detail::distribution<Real> {
  Real center, spread;

public:
  lognormal_distribution(Real m = 0, Real s = 1) : center(m), spread(s) {}
  Real m() const { return center; }
  Real s() const { return spread; }
  template <class Engine> void operator()(Engine &engine, Real *output, size_t size) {
    detail::check(detail::calls<Real>::log_normal(engine.generator, output, size, center, spread));
  }
};

template <class Integer = unsigned int> class poisson_distribution : public detail::distribution<Integer> {
  double lambda;

public:
  poisson_distribution(double mean = 1) : lambda(mean) {}
  double mean() const { return lambda; }
  template <class Engine> void operator()(Engine &engine, Integer *output, size_t size) {
    detail::check(rocrand_generate_poisson(engine.generator, output, size, lambda));
  }
};

} // namespace rocrand_cpp
